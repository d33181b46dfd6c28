"""Engines with one mistake each get one finding, which names the feature and the clause."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from changed_questions import MISTAKES as CHANGED_QUESTIONS
from changed_questions import each_step, each_task
from toy_engines import Whole
from trigger_rules import Ended, GraphRun, open_engine
from trigger_rules.checking import check
from trigger_rules.checking.diagnosis import diagnose
from trigger_rules.checking.output.failures import headline, reason
from trigger_rules.scenarios import expand, load_spec
from trigger_rules_ref import ImpossibleOrder, ImpossibleStop, InvalidGraph, Lists

GRAPHS = [case for scenario in load_spec() for case in expand(scenario) if isinstance(case.question, GraphRun)]


def each_group(change):
    def changed(run):
        groups = {name: change(group) for name, group in run.graph.groups.items()}
        return replace(run, graph=replace(run.graph, groups=groups))

    return changed


def iterations_off_by(more):
    def change(loop):
        until = max(1, loop.until + more) if isinstance(loop.until, int) else loop.until
        return replace(loop, max_iterations=max(1, loop.max_iterations + more), until=until)

    def cycled(task, graph):
        if isinstance(task.does, str) or not graph.loop_group(task):
            return task
        return replace(task, does=(task.does * 2)[: graph.loops[graph.loop_group(task)].max_iterations])

    return lambda run: each_task(cycled)(each_group(lambda one: replace(one, loop=one.loop and change(one.loop)))(run))


def zip_as_longest(task, graph):
    if not task.map_lists or task.map_lists.join != "zip":
        return task
    lists = Lists("zip_longest", task.map_lists.parts)
    more = lists.length(graph.most_items) - len(task.map)
    return replace(task, map_lists=lists, map=task.map + ("succeed",) * more)


def changing(applies, **fields):
    return each_task(lambda task, _: replace(task, **fields) if applies(task) else task)


MISTAKES = {
    **CHANGED_QUESTIONS,
    "an iteration too many": iterations_off_by(1),
    "an iteration too few": iterations_off_by(-1),
    "an index too many": each_task(lambda task, _: replace(task, map=task.map and (*task.map, "succeed"))),
    "an index too few": each_task(
        lambda task, _: replace(task, map=task.map and task.map[: max(1, len(task.map) - 1)])
    ),
    "a retry too few": each_task(lambda task, _: replace(task, retries=max(0, task.retries - 1))),
    "a retry too many": each_task(lambda task, _: replace(task, retries=task.retries + 1)),
    "zip takes the longest": each_task(zip_as_longest),
    "ignores soft_fail": changing(lambda task: task.sensor, sensor="plain"),
    "ignores fails_run": changing(lambda task: task.fails_run, fails_run=False),
    "ignores the past": changing(lambda task: True, previous="success"),
    "ignores reads": changing(lambda task: task.reads, reads=()),
    "ignores fail_fast": lambda run: replace(run, graph=replace(run.graph, fail_fast=False)),
    "ignores downstream in a clear": each_step(
        lambda step, _: replace(step, downstream=bool(step.mark) and step.downstream)
    ),
    "short circuits skip only children": each_task(
        lambda task, _: replace(
            task, short_circuit=task.short_circuit and replace(task.short_circuit, skips="children")
        )
    ),
}


def engine_with(mistake):
    class Engine(Whole):
        def run(self, run):
            right = super().run(run)
            try:
                return super().run(mistake(run)) if isinstance(right, Ended) else right
            except (InvalidGraph, ImpossibleOrder, ImpossibleStop):  # the mistake cannot be written as a question
                return right

    return Engine()


# The feature and the clause that each mistake's finding names first.
CAUSES = {
    "clears only the first task": ("clearing", "clear-resets"),
    "marks only the first task": ("clearing", "mark-sets"),
    "marks only the children": ("clearing", "mark-downstream"),
    "only_failed takes skips": ("clearing", "clear-only-failed"),
    "ignores downstream in a clear": ("clearing", "clear-downstream"),
    "no retry in a mapped group": ("retries", "retry-unseen"),
    "no retry in a loop": ("retries", "retry-unseen"),
    "no retry under fail_fast": ("retries", "retry-unseen"),
    "no retry of a teardown": ("retries", "retry-unseen"),
    "a retry too few": ("retries", "retry-unseen"),
    "a retry too many": ("retries", "retry-needs-retries"),
    "ignores soft_fail": ("retries", "sensor-time-out"),
    "any child releases wait_for_downstream": ("past", "past-downstream"),
    "ignores the past": ("past", "past-holds"),
    "three iterations at most": ("loops", "loop-gate"),
    "an iteration too many": ("loops", "loop-gate"),
    "an iteration too few": ("loops", "loop-gate"),
    "joins only two lists": ("map_lists", "lists-length"),
    "zip takes the longest": ("map_lists", "lists-length"),
    "sorts indexes as text": ("mapping", "task-runs"),
    "sixteen indexes at most": ("mapping", "map-length-over-map"),
    "an index too many": ("mapping", "map-length-over-map"),
    "an index too few": ("mapping", "map-length-over-map"),
    "stops only two tasks": ("stop", "stop-marked"),
    "ignores fails_run": ("setup_teardown", "run-leaves"),
    "ignores reads": ("reads", "reads-value"),
    "ignores fail_fast": ("fail_fast", "fail-fast-stops"),
    "short circuits skip only children": ("short_circuit", "short-circuit-rejects"),
}


def findings(adapter, cases=GRAPHS):
    with open_engine(adapter) as engine:
        return diagnose(check(engine, cases))


@pytest.mark.parametrize("mistake", CAUSES)
def test_one_mistake_is_one_finding(mistake):
    found = findings(engine_with(MISTAKES[mistake]))
    assert [(one.features[0], one.clauses[0].id) for one in found] == [CAUSES[mistake]]


def test_a_mistake_where_two_features_meet_names_both():
    [found] = findings(engine_with(MISTAKES["no retry in a loop"]))
    assert headline(found).startswith("retries with loops: lets other tasks see a try that is retried (")


@pytest.mark.parametrize(
    ("mistake", "case", "why"),
    [
        ("an iteration too many", "loop-met-before-the-limit", "the loop of `a` ends after 2 iterations"),
        ("an index too many", "accepted-map-after-mapped-group", "`outside` maps over 3 items"),
    ],
)
def test_the_reason_for_a_wrong_length_is_the_right_length(mistake, case, why):
    [found] = findings(engine_with(MISTAKES[mistake]), [one for one in GRAPHS if one.id == case])
    assert reason(found.results[0]) == why


def test_two_mistakes_are_two_findings():
    first, second = MISTAKES["an iteration too many"], MISTAKES["a retry too few"]
    found = findings(engine_with(lambda run: first(second(run))))
    assert sorted(one.features[0] for one in found) == ["loops", "retries"]


def test_no_feature_is_blamed_for_a_wrong_rule():
    mistake = changing(lambda task: task.rule == "none_failed", rule="all_done")
    decisions = [
        case for scenario in load_spec() if scenario.id.startswith("none_failed-") for case in expand(scenario)
    ]

    class Engine(type(engine_with(mistake))):
        def decide(self, decision):
            return super().decide(replace(decision, rule="all_done"))

    assert [(one.features, one.clauses[0].id) for one in findings(Engine(), decisions + GRAPHS)] == [
        ((), "rule-none-failed")
    ]


def __getattr__(name):
    """Lets `--engine` name a mistake."""
    by_name = {words.replace(" ", "_"): mistake for words, mistake in MISTAKES.items()}
    if name not in by_name:
        raise AttributeError(name)
    return engine_with(by_name[name])


@pytest.mark.parametrize(
    "mistake", ["an iteration too many", "an index too few", "a retry too few", "ignores reads", "ignores fail_fast"]
)
def test_fuzzing_names_the_feature_and_the_clause(command, monkeypatch, mistake):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(Path(__file__).parent), str(Path(__file__).parents[2])]))
    engine = f"--engine=test_findings:{mistake.replace(' ', '_')}"
    finding = json.loads(command("fuzz", engine, "--seed=1", "--budget=2000", "--format=json").stdout)["finding"]
    feature, clause = CAUSES[mistake]
    assert (finding["features"][0], finding["clauses"]) == (feature, [clause])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda ended: replace(ended, reruns=()), "has no `reruns`"),
        (lambda ended: replace(ended, trace=()), "has no `trace`"),
        (lambda ended: replace(ended, run=None), "has no `run`"),
        (lambda ended: replace(ended, tasks={}), "has no state for the task"),
    ],
)
def test_a_field_that_the_answers_lack_is_named(change, said):
    class Engine(Whole):
        def run(self, run):
            answer = super().run(run)
            return change(answer) if isinstance(answer, Ended) else answer

    [found] = findings(Engine())
    assert said in found.title
