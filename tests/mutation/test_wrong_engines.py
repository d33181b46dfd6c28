"""The spec, by itself, rejects engines that are wrong in one cell, and the mistakes that real engines make."""

from collections import defaultdict
from itertools import combinations

import pytest

from trigger_rules import Adapter, Capabilities, Ended, open_engine
from trigger_rules.running import check
from trigger_rules.scenarios import expand, load_spec
from trigger_rules_ref import OUTCOMES, RULES, STATES, decide

STATE_SETS = [frozenset(states) for size in range(len(STATES) + 1) for states in combinations(STATES, size)]
# Airflow deadlocks here. The spec records that as a quirk, and holds no other engine to it.
QUIRKS = {("all_skipped", frozenset({"removed"})), ("all_skipped", frozenset({"removed", "skipped"}))}


@pytest.fixture(scope="module")
def cases():
    return [case for scenario in load_spec() for case in expand(scenario)]


def failures(engine, cases):
    with open_engine(engine) as running:
        results = check(running, cases)
    assert not [result.why for result in results if result.status == "error"]
    return [result for result in results if result.status == "failed"]


def wrong_in(cell, outcome):
    return lambda rule, upstream: outcome if (rule, frozenset(upstream)) == cell else decide(rule, upstream)


def test_every_single_cell_mutant_is_rejected_but_for_the_quirks(cases):
    # A mutant answers all other cases as the right engine does, so only the cases of its own cell need to run.
    by_cell = defaultdict(list)
    for case in cases:
        if hasattr(case.question, "upstream"):
            by_cell[case.question.rule, frozenset(case.question.upstream)].append(case)
    cells = [(rule, states) for rule in RULES for states in STATE_SETS]
    mutants = [(cell, outcome) for cell in cells for outcome in OUTCOMES if outcome != decide(*cell)]
    accepted = [cell for cell, outcome in mutants if not failures(wrong_in(cell, outcome), by_cell[cell])]
    assert (len(mutants), len(accepted), set(accepted)) == (2496, 6, QUIRKS)


def changed(rule, when, outcome):
    return lambda asked, upstream: outcome if asked == rule and when(upstream) else decide(asked, upstream)


def always_waits(rule, upstream):
    return "wait" if "running" in upstream else decide(rule, upstream)


def swapped_labels(rule, upstream):
    outcome = decide(rule, upstream)
    return {"skipped": "upstream_failed", "upstream_failed": "skipped"}.get(outcome, outcome)


def runs_past_a_skip(rule, upstream):
    lenient = rule == "all_done_min_one_success"
    return decide(rule, ["failed" if lenient and state == "skipped" else state for state in upstream])


def none_failed_as_all_done(rule, upstream):
    return decide("all_done" if rule == "none_failed" else rule, upstream)


WRONG_RULES = {
    "waits where Airflow has decided": (always_waits, "timing"),
    "skipped and upstream_failed swapped": (swapped_labels, "label"),
    "one_done counts upstream_failed": (changed("one_done", lambda up: "upstream_failed" in up, "run"), "verdict"),
    "one_done counts skipped": (changed("one_done", lambda up: "skipped" in up, "run"), "verdict"),
    "all_done_min_one_success runs past a skip": (runs_past_a_skip, "verdict"),
    "exactly one success": (changed("one_success", lambda up: up.count("success") > 1, "skipped"), "verdict"),
    "exactly one failure": (changed("one_failed", lambda up: up.count("failed") > 1, "skipped"), "verdict"),
    "exactly one done": (changed("one_done", lambda up: up.count("success") > 1, "skipped"), "verdict"),
    "no upstreams is false": (lambda rule, up: decide(rule, up) if up else "skipped", "verdict"),
    "none_failed as all_done": (none_failed_as_all_done, "verdict"),
}


@pytest.mark.parametrize("mistake", WRONG_RULES)
def test_a_real_mistake_in_a_rule_is_rejected(cases, mistake):
    engine, kind = WRONG_RULES[mistake]
    assert kind in {result.kind for result in failures(engine, cases)}


class Sequential(Adapter):
    """A right rule function inside a plain engine, which declares every limit that could excuse it."""

    capabilities = Capabilities(
        states=("success", "failed", "skipped"),
        features=("skip", "branch"),
        always_waits=True,
        any_failure_fails_run=True,
    )

    def decide(self, decision):
        return decide(decision.rule, decision.upstream)

    def run(self, run):
        tasks, states, chosen_by = run.graph.tasks, {}, {}
        for name, task in tasks.items():
            chosen_by[name] = {other for other in tasks if name in (tasks[other].branch or ())}
            chosen_by[name].update(*(chosen_by[parent] for parent in task.after))
            branches = {one for one in task.after if tasks[one].branch is not None and states[one] == "success"}
            states[name] = self.end(task, states, rejected=bool(branches - chosen_by[name]))
        return Ended(states, "failed" if "failed" in states.values() else "success")

    def end(self, task, states, rejected):
        outcome = "skipped" if rejected else decide(task.rule, [states[parent] for parent in task.after])
        return {"succeed": "success", "fail": "failed", "skip": "skipped"}[task.does] if outcome == "run" else outcome


class FailureTurnsIntoASkip(Sequential):
    def end(self, task, states, rejected):
        return super().end(task, states, rejected).replace("upstream_failed", "skipped")


class OnlyAllSuccessObeysABranch(Sequential):
    def end(self, task, states, rejected):
        return super().end(task, states, rejected and task.rule == "all_success")


class StopsAtTheFirstFailure(Sequential):
    def end(self, task, states, rejected):
        return "upstream_failed" if "failed" in states.values() else super().end(task, states, rejected)


@pytest.mark.parametrize("engine", [decide, Sequential])
def test_the_engines_pass_without_their_mistakes(cases, engine):
    assert [result.case.id for result in failures(engine, cases)] == []


@pytest.mark.parametrize("engine", [FailureTurnsIntoASkip, OnlyAllSuccessObeysABranch, StopsAtTheFirstFailure])
def test_a_real_mistake_around_a_right_rule_function_is_rejected_by_graphs(cases, engine):
    failed = failures(engine, cases)
    assert "verdict" in {result.kind for result in failed}
    assert all(hasattr(result.case.question, "graph") for result in failed)
