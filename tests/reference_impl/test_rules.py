"""Properties of one decision. The cells themselves are in the spec, which `test_spec_on_engines` runs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trigger_rules.strategies import decisions
from trigger_rules_ref import RULES, STATES, decide, explain

ENDS = [state for state in STATES if state != "running"]


@given(decisions(), st.randoms())
def test_order_is_irrelevant(decision, random):
    shuffled = random.sample(decision.upstream, len(decision.upstream))
    assert decide(decision.rule, shuffled) == decide(decision.rule, decision.upstream)


@given(decisions(), st.integers(1, 8))
def test_repeats_change_nothing(decision, count):
    repeated = decision.upstream + decision.upstream[:count]
    assert decide(decision.rule, repeated) == decide(decision.rule, decision.upstream)


@given(decisions(states=["success", "failed", "upstream_failed", "skipped"]))
def test_nothing_waits_once_all_upstreams_have_ended(decision):
    assert decide(decision.rule, decision.upstream) != "wait"


@given(decisions(), st.data())
def test_a_verdict_stands_however_the_running_upstreams_end(decision, data):
    ended = [data.draw(st.sampled_from(ENDS)) if state == "running" else state for state in decision.upstream]
    early, late = decide(decision.rule, decision.upstream), decide(decision.rule, ended)
    # The one race among the rules: a skip that comes before a failure.
    assert early in ("wait", late) or (decision.rule, early, late) == ("all_success", "skipped", "upstream_failed")


@given(decisions(rules=[rule for rule in RULES if rule != "one_done"]))
def test_only_one_done_tells_the_two_failures_apart(decision):
    direct = ["failed" if state == "upstream_failed" else state for state in decision.upstream]
    assert decide(decision.rule, direct) == decide(decision.rule, decision.upstream)


@given(decisions())
def test_the_reason_opens_with_the_outcome(decision):
    outcome = decide(decision.rule, decision.upstream)
    assert explain(decision.rule, decision.upstream).startswith(f"{outcome}: {decision.rule}")


def test_the_reason_names_only_the_upstreams_that_decide():
    reason = explain("all_success", {"extract": "success", "load": "failed", "audit": "running"})
    assert reason == "upstream_failed: all_success, and `load` failed"


@pytest.mark.parametrize(("rule", "state"), [("all_succes", "success"), ("all_done", "done")])
def test_an_unknown_name_is_an_error(rule, state):
    with pytest.raises(ValueError, match="not a rule or a state"):
        decide(rule, [state])
