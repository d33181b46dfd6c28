"""Where a graph first went wrong, and which features and clauses decide what happens there.

The evaluator helps to find the place. It has no say in whether a case failed.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from trigger_rules_ref import (
    Graph,
    ImpossibleOrder,
    ImpossibleStop,
    Intervention,
    RefusedGraph,
    Result,
    Structure,
    Task,
    TaskInstance,
    evaluate,
)

from ..questions import Ended, GraphRun, TaskEnd, each_end
from ..scenarios.features import TABLE, Feature
from ..solver import simulate
from .results import CaseResult


class Suspect(NamedTuple):
    feature: Feature
    clause: str | None = None
    # Whether the wrong state itself points to the clause. Otherwise the clause only applies to the task.
    is_evident: bool = False


@dataclass(frozen=True)
class WrongTask:
    name: str
    task: Task
    expected: TaskEnd
    got: TaskEnd
    # The first of its indexes or iterations that is wrong, counted from 0.
    position: int
    # The kind of the evaluator's reason for the state that was expected there.
    reason: str

    @property
    def has_wrong_length(self) -> bool:
        lengths = {None if isinstance(end, str) else len(end) for end in (self.expected, self.got)}
        return len(lengths) > 1

    @property
    def states(self) -> set[str]:
        """The one that was expected at `position`, and the one that it got."""
        return {state for end in (self.expected, self.got) for state in each_end(end)[self.position :][:1]}

    @property
    def is_wrong_about_tries(self) -> bool:
        """Whether it ran as it should, with a script that tries decide, and ended otherwise."""
        script, states = self.task.script(self.position), self.states
        return (script == "fail_once" and states == {"success", "failed"}) or (
            script == "time_out" and states in ({"skipped", "failed"}, {"success", "failed"})
        )


_BY_REASON: dict[str, tuple[Feature, str]] = {
    "setup": ("setup_teardown", "setup-guards-scope"),
    "branch": ("branch", "branch-rejects"),
    "bad_group": ("branch", "branch-to-group"),
    "short_circuit": ("short_circuit", "short-circuit-rejects"),
    "source": ("mapping", "map-source-lost"),
    "no_list": ("mapping", "map-no-list"),
    "empty_list": ("mapping", "map-empty"),
    "nested": ("nested_maps", "nested-no-list"),
    "no_item": ("clearing", "clear-revises-map"),
    "no_value": ("reads", "reads-value"),
    "fail_fast": ("fail_fast", "fail-fast-stops"),
    "never_met": ("loops", "loop-never-met"),
    "waiting": ("missing_instance", "missing-never-ends"),
}
# The most particular first.
_BLAMABLE = sorted(
    (feature for feature in reversed(TABLE) if TABLE[feature].can_be_blamed),
    key=lambda feature: not TABLE[feature].overrides_rules,
)


def first_wrong_task(result: CaseResult, run: GraphRun, ended: Ended) -> WrongTask | None:
    """It may be one that the scenario does not check. None if every task ended as it may."""
    wrong = {one.task for one in result.differences if one.about == "task" and one.task}
    try:
        usual = evaluate(run.graph, run.order, stop=run.stop, then=run.then)
        simulation = simulate(run.graph, run.order, stop=run.stop, then=run.then)
    except (RefusedGraph, ImpossibleStop, ImpossibleOrder):
        return None
    for name, end in ended.tasks.items() if simulation.complete else ():
        if _in_few_words(end) not in (_in_few_words(one.tasks.get(name, ())) for one in simulation.results):
            wrong.add(name)
    found = [_wrong_task(name, run.graph, usual, ended.tasks[name]) for name in wrong]
    rank = Structure(run.graph).rank

    def when(one: WrongTask) -> tuple[bool, int, int, int]:
        """A loop goes wrong an iteration at a time. Under `fail_fast`, a lost retry also ends earlier tasks."""
        loop = run.graph.loop_group(one.task)
        members = [name for name, task in run.graph.tasks.items() if loop and run.graph.loop_group(task) == loop]
        last = max(rank[name] for name in members or [one.name])
        return not one.is_wrong_about_tries, last, one.position, rank[one.name]

    return min(found, key=when, default=None)


def _in_few_words(end: TaskEnd) -> tuple[bool, list[str]]:
    """An engine may have only one label for a blocked or unfinished task. That is no fault where no check says so."""
    alike = {"upstream_failed": "skipped", "waiting": "running", "never_started": "running"}
    return isinstance(end, str), [alike.get(state, state) for state in each_end(end)]


def _wrong_task(name: str, graph: Graph, usual: Result, got: TaskEnd) -> WrongTask:
    expected = usual.tasks.get(name, "waiting")
    pairs = zip_longest(each_end(expected), each_end(got))
    position = next((number for number, (right, seen) in enumerate(pairs) if right != seen), 0)
    index = None if isinstance(expected, str) else position + (name in usual.in_loops)
    reason = usual.why.get(TaskInstance(name, index))
    return WrongTask(name, graph.tasks[name], expected, got, position, reason.kind if reason else "")


def suspects(result: CaseResult, run: GraphRun, wrong: WrongTask | None) -> dict[Feature, Suspect]:
    """One for each feature of the case that can be blamed, the likeliest first."""
    found: dict[Feature, Suspect] = {}
    for suspect in (*_in_order(run, wrong), *map(Suspect, _BLAMABLE)):
        if suspect.feature in result.case.features:
            found.setdefault(suspect.feature, suspect)
    return found


def _in_order(run: GraphRun, wrong: WrongTask | None) -> Iterator[Suspect]:
    if wrong and wrong.is_wrong_about_tries:
        clause = "retry-unseen" if wrong.task.retries else "retry-needs-retries"
        yield Suspect("retries", "sensor-time-out" if wrong.task.script(wrong.position) == "time_out" else clause, True)
    if run.then:
        yield Suspect("clearing", _clause_of_step(run.then[-1]))
    if run.stop:
        yield Suspect("stop", "stop-timeout" if run.stop.how == "timeout" else "stop-marked")
    if wrong:
        yield from _evident(run.graph, wrong)
        yield from _around(run.graph, wrong)
    else:
        yield Suspect("past", "past-run-stays-open")
        yield Suspect("fail_fast", "fail-fast-run")
        yield Suspect("setup_teardown", "run-leaves")
        yield from (Suspect(feature, "run-by-leaves") for feature in _BLAMABLE)


def _clause_of_step(step: Intervention) -> str:
    if step.mark:
        return "mark-downstream" if step.downstream else "mark-sets"
    if step.only_failed:
        return "clear-only-failed"
    if any(target.map_index is not None for target in step.clear):
        return "clear-index"
    return "clear-downstream" if step.downstream else "clear-resets"


def _evident(graph: Graph, wrong: WrongTask) -> Iterator[Suspect]:
    task = wrong.task
    kind_of_map: Feature = "mapped_groups" if graph.mapped_group(task) else "mapping"
    is_held_wrongly = task.depends_on_past and wrong.reason == "rule" and "waiting" in each_end(wrong.got)
    if wrong.reason == "past" or is_held_wrongly:
        yield Suspect("past", "past-downstream" if task.wait_for_downstream else "past-holds", True)
    if wrong.has_wrong_length and graph.loop_group(task):
        yield Suspect("loops", "loop-gate", True)
    elif wrong.has_wrong_length and isinstance(wrong.expected, str) and wrong.reason in ("rule", "setup"):
        yield Suspect(kind_of_map, "map-expands", True)
    elif wrong.has_wrong_length and wrong.reason not in ("source", "no_list", "nested", "branch", "short_circuit"):
        if graph.map_of(task).map_lists:
            yield Suspect("map_lists", "lists-length", True)
        yield Suspect(kind_of_map, "map-length-over-map", True)
    elif graph.map_length(task) and wrong.states == {"success", "failed"} and not task.reads:
        yield Suspect(kind_of_map, "task-runs", True)
    if wrong.reason == "source" and graph.map_of(task).map_lists:
        yield Suspect("map_lists", "lists-source-lost", True)
    if wrong.reason in _BY_REASON:
        feature, clause = _BY_REASON[wrong.reason]
        yield Suspect(kind_of_map if feature == "mapping" else feature, clause, True)


def _around(graph: Graph, wrong: WrongTask) -> Iterator[Suspect]:
    task = wrong.task
    parents = [graph.tasks[name] for name in Structure(graph).parents[wrong.name]]
    applies: Mapping[Suspect, object] = {
        Suspect("missing_instance", "missing-no-state"): not task.has_instance,
        Suspect("missing_instance", "missing-never-ends"): True,
        Suspect("reads", "reads-value"): task.reads,
        Suspect("past", "past-downstream"): task.wait_for_downstream,
        Suspect("past", "past-holds"): task.depends_on_past,
        Suspect("fail_fast", "fail-fast-spares"): task.role == "teardown",
        Suspect("fail_fast", "fail-fast-stops"): True,
        Suspect("setup_teardown", "teardown-rule"): task.role == "teardown",
        Suspect("loops", "loop-iterations"): graph.loop_group(task),
        Suspect("loops", "loop-exit"): any(map(graph.loop_group, parents)),
        Suspect("mapped_choices", "mapped-choice-same-index"): any(one.map and one.skips_others for one in parents),
        Suspect("mapped_groups", "group-same-index"): graph.mapped_group(task),
        Suspect("mapping", "map-indexes-upstream"): task.map or any(one.map for one in parents),
        Suspect("mapped_groups", "map-indexes-upstream"): any(map(graph.mapped_group, parents)),
        Suspect("branch", "branch-rejects"): True,
        Suspect("short_circuit", "short-circuit-rejects"): True,
        Suspect("setup_teardown", "setup-scope"): True,
        Suspect("retries", "retry-unseen"): True,
    }
    return (suspect for suspect, does_apply in applies.items() if does_apply)
