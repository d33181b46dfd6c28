"""Hazards that only a rare combination shows, and a search that is cut short."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from airflows import NEWEST
from trigger_rules import budgets
from trigger_rules.dags.audit import audit
from trigger_rules.dags.audit.kinds.hidden_failure import hidden_failures
from trigger_rules.dags.diff.starting_point import without_failures
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules.solver import WhatIfRun
from trigger_rules_ref import FAILURES, RULES, Graph, ShortCircuit, Task, each_state, refusal, simulate


@pytest.fixture
def found(command, write):
    def found(tasks):
        file = write("dag.yaml", json.dumps({"scenarios": [{"id": "dag", "tasks": tasks}]}))
        return json.loads(command("audit", file, "--format=json").stdout)["findings"]

    return found


def branches(count):
    tasks = {f"pick{n}": {"chooses": "one", "can_fail": False} for n in range(count)}
    return tasks | {f"{arm}{n}": {"after": f"pick{n}", "can_fail": False} for n in range(count) for arm in "xyz"}


RARE = branches(12) | {
    "rare": {"after": [f"z{n}" for n in range(12)], "rule": "none_skipped"},
    "tidy": {"after": "rare", "rule": "all_done", "can_fail": False},
}


def test_a_failure_that_one_combination_in_half_a_million_hides(found):
    assert [(one["kind"], one["hidden"]) for one in found(RARE)] == [("hidden-failure", ["rare"])]


def test_a_failure_that_races_a_skip_twice_is_reported_where_it_stops_if_it_comes_last(found):
    tasks = {"work": {}, "first": {"after": ["slow", "work"]}}
    tasks |= {"slow": {"after": "wait"}, "slower": {"after": "slow"}, "second": {"after": ["first", "slower"]}}
    tasks |= {"pick": {"chooses": "one"}, "wait": {"after": "pick"}, "aside": {"after": "pick"}}
    hiding = {one["task"]: one["hidden"] for one in found(tasks) if one["kind"] == "hidden-failure"}
    assert hiding == {"first": ["work"]}


def test_a_contradiction_that_takes_two_branches(found):
    tasks = branches(2) | {
        "both_x": {"after": ["x0", "x1"], "rule": "none_skipped", "can_fail": False},
        "any_y": {"after": ["y0", "y1"], "rule": "one_success", "can_fail": False},
        "never": {"after": ["both_x", "any_y"], "can_fail": False},
    }
    assert [(one["kind"], one["task"]) for one in found(tasks)] == [("never-runs", "never"), ("starts-early", "any_y")]


def test_a_race_with_a_failure_far_from_it(found):
    tasks = {f"near{n}": {} for n in range(40)}
    tasks |= {"all": {"after": list(tasks), "rule": "all_done", "can_fail": False}, "far0": {}}
    tasks |= {f"far{n}": {"after": f"far{n - 1}", "can_fail": False} for n in range(1, 5)}
    tasks |= {"sensor": {"can_skip": True, "can_fail": False}, "join": {"after": ["all", "far4", "sensor"]}}
    [race] = (one for one in found(tasks) if one["kind"] == "order-dependent")
    assert (race["task"], race["problem"].split()[0]) == ("sensor", "`join`")


def test_a_race_just_after_a_loop(command, write):
    tasks = {name: {"group": "each", "can_fail": False} for name in ("work", "gate")}
    tasks |= {"wait": {"can_skip": True}, "load": {}, "join": {"after": ["work", "wait", "load"], "map": 2}}
    scenario = {"id": "dag", "tasks": tasks, "groups": {"each": {"loop": {"gate": "gate", "max_iterations": 2}}}}
    result = command("audit", write("dag.yaml", json.dumps({"version": 2, "scenarios": [scenario]})))
    assert "order-dependent" in result.stdout


def test_a_search_that_is_cut_short_is_a_finding(found, monkeypatch):
    monkeypatch.setattr(budgets, "DIAGRAM_STEPS", 0)
    assert [one["hidden"] for one in found(RARE)] == [["rare"]]  # by the SAT solver
    monkeypatch.setattr(budgets, "QUESTION_WORK", 0)
    assert {one["kind"] for one in found(RARE)} == {"unchecked"}


def test_under_fail_fast_a_failure_that_was_not_simulated_is_unchecked(monkeypatch):
    tasks = {"work": Task(), "tidy": Task(("work",), role="teardown", fails_run=True)}
    scenario = GraphScenario(id="dag", place=NOWHERE, graph=Graph(tasks, fail_fast=True))
    assert [one.kind for one in audit(scenario)] == ["hidden-failure"]
    monkeypatch.setattr(budgets, "QUESTION_WORK", 0)
    assert [(one.kind, one.about) for one in audit(scenario)] == [("unchecked", "hidden-failure")]


def hidden_by(findings):
    return {name for one in findings if one["kind"] == "hidden-failure" for name in one["hidden"]}


def test_of_two_failures_that_stop_at_the_same_task_only_one_may_lose_the_race(found):
    """`load` sees the failure of `work` before `handler` can run. That of `fetch` reaches it a pass later."""
    tasks = {
        "fetch": {},
        "work": {"after": "fetch"},
        "handler": {"after": ["fetch", "work"], "rule": "one_failed", "chooses": "one", "can_fail": False},
        "load": {"after": ["work", "handler"], "map": ["succeed", "succeed"]},
    }
    assert hidden_by(found(tasks)) == {"fetch"}


def test_a_task_that_never_runs_has_no_failure_to_hide(found):
    tasks = {
        "first": {},
        "files": {"after": "first"},
        "load": {"after": "first", "rule": "one_done", "map": "unknown", "map_over": "files"},
        "tidy": {"after": "load", "role": "teardown", "fails_run": True},
    }
    findings = found(tasks)
    assert [one["task"] for one in findings if one["kind"] == "never-runs"] == ["load"]
    assert hidden_by(findings) == {"first", "files"}


TIDY = {"work": {"after": "start"}, "tidy": {"after": "work", "role": "teardown", "fails_run": True}}


@pytest.mark.parametrize(
    ("tasks", "assumes"),
    [
        ({}, ""),
        ({"start": {"chooses": "any", "can_choose": [["work"]], "can_fail": False}}, ""),
        ({"start": {"chooses": "any", "can_fail": False}}, "`start=work` can be chosen"),
        ({"start": {"short_circuit": {"passes": True}, "can_fail": False}}, "`start=true` can be chosen"),
        ({"verdict": {"after": "tidy", "can_fail": False}}, "nor a task after it raises"),
        ({"verdict": {"after": "work", "rule": "all_done", "can_fail": False}}, "no other task raises"),
    ],
)
def test_a_hidden_failure_is_an_error_only_without_assumptions(command, write, tasks, assumes):
    scenario = {"id": "dag", "airflow": NEWEST, "tasks": {"start": {"can_fail": False}} | TIDY | tasks}
    file = write("dag.yaml", json.dumps({"version": 2, "scenarios": [scenario]}))
    findings = json.loads(command("audit", file, "--engine=reference", "--format=json").stdout)["findings"]
    [finding] = (one for one in findings if (one["kind"], one["task"]) == ("hidden-failure", "tidy"))
    assert finding["severity"] == ("warning" if assumes else "error")
    assert assumes in finding["assumes"]


def random_subject(seed):
    random, tasks = Random(seed), {}
    for name in "abcde":
        after = tuple(
            random.sample(list(tasks), min(len(tasks), random.choice([1, 1, 2, 2, 3]) if name != "b" else seed % 2))
        )
        # A failure that one_success falls back from is left out on purpose.
        task = Task(
            after, random.choice(["all_success", random.choice([one for one in RULES if one != "one_success"])])
        )
        source = random.choice([None, *(one for one in after if not tasks[one].skips_others)])
        tasks[name] = random.choice(
            [
                *[task] * 3,
                *[replace(task, branch=())] * 2,
                replace(task, short_circuit=ShortCircuit(True)),
                replace(task, map=("succeed",), map_over=source),
                replace(task, role="teardown", fails_run=True),
            ]
        )
    graph = Graph(tasks)
    return None if refusal(graph) else without_failures(GraphScenario(id="drawn", place=NOWHERE, graph=graph))


def successful_runs_with_the_failure(subject, what_if):
    """By the reference's search of every order."""
    simulation = simulate(subject.graph_in(what_if))
    assert simulation.complete
    failing = what_if.forced[0].name
    return [one for one in simulation.results if one.run == "success" and "failed" in each_state(one.tasks[failing])]


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 500), marks=pytest.mark.slow)])
def test_exactly_the_failures_that_some_green_run_has_are_hidden(seeds):
    for seed, subject in ((seed, one) for seed in seeds if (one := random_subject(seed))):
        dag, answer = subject.dag, hidden_failures(subject)
        combinations = [dict(zip(subject.options, each, strict=True)) for each in product(*subject.options.values())]
        in_a_successful_run = {
            failure.name
            for failure in subject.failures_and_skips(
                (name for name in dag.order if dag.tasks[name].role != "teardown"), ["fail"]
            )
            if any(
                successful_runs_with_the_failure(subject, WhatIfRun(choices, (failure,))) for choices in combinations
            )
        }
        assert ({name for names in answer.found.values() for name in names}, answer.gaps) == (
            in_a_successful_run,
            (),
        ), seed
        for hiding_task, hidden in answer.found.items():
            for name, what_if in hidden.items():
                assert hiding_task in dag.descendants([name]), seed
                assert any(
                    FAILURES.isdisjoint(each_state(run.tasks[hiding_task]))
                    and any(FAILURES.intersection(each_state(run.tasks[parent])) for parent in dag.parents[hiding_task])
                    for run in successful_runs_with_the_failure(subject, what_if)
                ), seed
