"""What correct engines with few rules, few features or an excuse can claim, and what nearly correct ones cannot."""

from dataclasses import replace
from importlib import import_module
from unittest.mock import patch

import pytest

from toy_engines import Whole
from trigger_rules import FEATURES, Ended, Unsupported, open_engine
from trigger_rules.checking import CheckedRun, check
from trigger_rules.checking.output.badge import badge_svg
from trigger_rules.checking.output.claims import claims
from trigger_rules.checking.saved import load_results, save_results
from trigger_rules.cli import progress
from trigger_rules.scenarios import expand
from trigger_rules.scenarios.profiles import bundled_scenarios, load_profiles, profile_of
from trigger_rules_ref import each_state
from trigger_rules_ref.setups import judge

upstreams = import_module("trigger_rules_ref.upstreams")
TWO = ("all_success", "all_done")
SIX = ("all_success", "all_failed", "all_done", "one_success", "one_failed", "none_failed")
CASES = [case for scenario in bundled_scenarios() for case in expand(scenario)]
GRAPHS = [case for case in CASES if not isinstance(case.expect, str)]
OF_FEATURES = [name for name, profile in load_profiles().items() if profile.cases and profile.cases.features]


def checked_on(adapter=Whole, cases=CASES, **declared):
    engine = adapter()
    engine.capabilities = replace(engine.capabilities, **declared)
    with open_engine(engine) as running:
        return CheckedRun(running.info, check(running, cases))


def unearned(checked):
    return {name for name, claim in checked.profiles.items() if claim != "conforms"}


@pytest.fixture(scope="module")
def two_rules():
    return checked_on(rules=TWO, features=("mapping",), answers=("graphs",), any_failure_fails_run=True)


@pytest.mark.parametrize(("rules", "left"), [(SIX, {"all_rules"}), (TWO, {"core", "all_rules"})])
def test_an_engine_with_few_rules_earns_every_feature(rules, left):
    checked = checked_on(rules=rules)
    assert unearned(checked) == left
    assert {checked.claims[name].rules for name in OF_FEATURES} == {rules}
    assert claims(checked)[0].endswith(f"profiles, for {', '.join(rules)}.")


@pytest.mark.parametrize("name", OF_FEATURES)
def test_the_least_engine_earns_a_feature_and_not_on_a_few_cases(name):
    """Any engine that conforms is asked at least these cases."""
    features = tuple(one for one in load_profiles()[name].needs if one in FEATURES)
    cases = [case for case in CASES if profile_of(case) == name]
    least = {"rules": TWO, "features": features, "answers": ("graphs",), "states": ("success", "failed")}
    result = checked_on(cases=cases, **least).claims[name]
    assert result.claim == "conforms"
    assert result.cases["passed"] >= 5
    assert result.cases.total() + result.not_asked.total() == len(cases)
    for less in ({"features": features[1:]}, {"rules": ("all_success", "one_failed")}, {"answers": ("decisions",)}):
        assert checked_on(cases=cases, **least | less).claims[name].claim == "partial"


def test_a_failure_where_two_features_meet_counts():
    class Engine(Whole):
        def run(self, run):
            tasks = run.graph.tasks.values()
            meets = any(task.branch for task in tasks) and any(task.map for task in tasks)
            return Ended(dict.fromkeys(run.graph.tasks, "failed"), "failed") if meets else super().run(run)

    assert checked_on(Engine, GRAPHS, rules=TWO, features=("mapping",)).profiles["mapping"] == "conforms"
    assert checked_on(Engine, GRAPHS, rules=TWO, features=("mapping", "branch")).profiles["mapping"] == "fails"


def test_a_case_that_the_adapter_declines_withholds_the_claim():
    class Engine(Whole):
        def run(self, run):
            return Unsupported("no") if any(task.map == () for task in run.graph.tasks.values()) else super().run(run)

    assert checked_on(Engine, GRAPHS, rules=TWO).profiles["mapping"] == "partial"


def test_two_rules_are_two_claims(two_rules):
    rules = {name for name, one in two_rules.claims.items() if one.claim == "conforms"} - two_rules.profiles.keys()
    assert rules == set(TWO)
    assert two_rules.unmet(["all_done", "mapping", "one_failed", "core"]) == ["one_failed", "core"]


def test_a_wrong_rule_fails_its_own_claim_and_no_other_rules():
    class Engine(Whole):
        def run(self, run):
            tasks = {
                name: replace(task, rule="all_done") if task.rule == "one_failed" else task
                for name, task in run.graph.tasks.items()
            }
            return super().run(replace(run, graph=replace(run.graph, tasks=tasks)))

    checked = checked_on(Engine, [case for case in GRAPHS if case.features <= {"skip"}])
    assert {name for name in SIX if checked.claims[name].claim == "fails"} == {"one_failed"}


def test_a_rule_is_not_claimed_on_the_few_cases_that_need_no_other():
    cases = [case for case in CASES if case.scenario.id.startswith("one_failed")]
    assert checked_on(cases=cases, rules=("one_failed",), answers=("graphs",)).claims["one_failed"].claim == "partial"


def test_a_badge_and_saved_results_say_what_a_claim_rests_on(two_rules, command, tmp_path):
    mapping, core = two_rules.claims["mapping"], two_rules.claims["core"]
    terms = "for all_success, all_done; excused: any_failure_fails_run<"
    asked = f"{mapping.cases.total()} of {mapping.cases.total() + mapping.not_asked.total()} asked"
    assert f">mapping: conforms, {asked}; {terms}" in badge_svg(two_rules, "mapping", "")
    assert f">core: partial, {core.cases['passed']} of {core.cases.total()} passed; {terms}" in badge_svg(
        two_rules, "core", ""
    )
    assert ">loops: not asked<" in badge_svg(two_rules, "loops", "")

    save_results(path := tmp_path / "r.json", two_rules, "again")
    assert load_results(path).claims == two_rules.claims
    assert '"mapping":{"claim":"conforms","rules":["all_success","all_done"]' in path.read_text()
    table = command("table", "all_done", "--results", path).output
    assert asked in table
    assert "all_success, all_done" in table
    assert "any_failure_fails_run" in table
    assert "loops" not in table


class Excused(Whole):
    """Does just what its declarations say."""

    def run(self, run):
        declared = self.capabilities
        with patch.object(upstreams, "judge", judge_by_waiting if declared.always_waits else judge):
            ended = super().run(run)
        if not isinstance(ended, Ended):
            return ended
        if declared.any_failure_fails_run and any("failed" in each_state(one) for one in ended.tasks.values()):
            ended = replace(ended, run="failed")
        if "upstream_failed" not in declared.states:
            ended = replace(ended, tasks={name: as_skipped(one) for name, one in ended.tasks.items()})
        return ended


def judge_by_waiting(rule, seen):
    return ("wait", frozenset()) if any(state == "running" for _, state in seen) else judge(rule, seen)


def as_skipped(end):
    return end.replace("upstream_failed", "skipped") if isinstance(end, str) else tuple(map(as_skipped, end))


EXCUSES = [
    {"always_waits": True},
    {"any_failure_fails_run": True},
    {"states": ("success", "failed", "skipped", "removed", "running")},
]


@pytest.mark.parametrize("excuse", [*EXCUSES, {key: value for one in EXCUSES for key, value in one.items()}])
def test_an_excused_answer_is_never_a_failure(excuse):
    checked = checked_on(Excused, GRAPHS, **excuse)
    assert [
        (one.case.id, one.differences, one.why) for one in checked.results if one.status in ("failed", "error")
    ] == []
    assert len(checked.claims["loops"].excuses) == len(excuse)


def test_waiting_is_no_excuse_for_a_loop_that_ends_early():
    class Engine(Whole):
        def run(self, run):
            ended = super().run(run)
            return replace(
                ended, tasks={name: one if isinstance(one, str) else one[:1] for name, one in ended.tasks.items()}
            )

    [case] = [case for case in GRAPHS if case.id == "loop-met-before-the-limit"]
    assert checked_on(Engine, [case], always_waits=True).profiles["loops"] == "fails"


def test_an_excuse_withholds_the_claims_that_are_about_it():
    checked = checked_on(always_waits=True, rules=TWO)
    assert checked.claims["early_decisions"].cases.keys() == {"passed"}
    assert (checked.profiles["early_decisions"], checked.profiles["mapping"]) == ("partial", "conforms")


def test_progress_counts_the_cases_that_are_sent(monkeypatch):
    class Engine(Whole):
        capabilities = replace(Whole.capabilities, rules=TWO, features=("mapping",), answers=("graphs",))

        def run(self, run):
            sent.append(run)
            return super().run(run)

    sent, shown = [], []
    monkeypatch.setattr(progress._Log, "advance", lambda log, done: shown.append((done, log._total)))
    with open_engine(Engine()) as engine:
        progress.check_with_progress(engine, [CASES[:3000], CASES[3000:]])
    assert sum(done for done, _ in shown) == shown[0][1] == len(sent) > 100
