"""What can happen in a run of a given graph: an order of events, a stop, and clears and marks."""

from dataclasses import replace
from typing import Literal

from trigger_rules_ref import Dag, Event, Graph, Intervention, Run, Stop, Structure, TaskInstance, walk

from ..questions import GraphRun
from ..scenarios.stops import HOWS
from .graphs import SIZES
from .picking import Pick, one_in, sample

_MARKS: tuple[Literal["success", "failed", "skipped"], ...] = ("success", "success", "failed", "skipped")


def order(pick: Pick, graph: Graph) -> tuple[Event, ...]:
    return tuple(walk(graph, lambda count: pick(range(count))))


def stopped(pick: Pick, graph: Graph) -> GraphRun:
    """A run with a stop, and an order up to a moment when the stop's tasks run together. Not if no task ever runs."""
    run, events, moments = Run(Dag(graph)), order(pick, graph), []
    for count, event in enumerate(events, 1):
        run.follow([event])
        moments += [(events[:count], list(run.in_progress))] if run.in_progress else []
    if not moments or graph.loops:
        return GraphRun(graph)
    opening, running = pick(moments)
    return GraphRun(graph, opening, stop=Stop(pick(HOWS), sample(pick, running, pick([1, 1, 2, 3]))))


def steps(pick: Pick, graph: Graph) -> tuple[Intervention, ...]:
    if graph.loops or not any(task.has_instance for task in graph.tasks.values()):
        return ()
    return tuple(_step(pick, graph) for _ in range(pick([1, 1, 1, 2, 2, 3])))


def _step(pick: Pick, graph: Graph) -> Intervention:
    step = Intervention(downstream=one_in(pick, 2))
    kind = pick(["clear"] * 5 + ["mark"] * 4 + ["both"])
    if kind != "mark":
        step = replace(step, clear=_targets(pick, graph), only_failed=one_in(pick, 4))
    if kind != "clear":
        state = pick(_MARKS)
        step = replace(step, mark=tuple((target, state) for target in _targets(pick, graph)))
    return _with_new_results(pick, graph, step)


def _targets(pick: Pick, graph: Graph) -> tuple[TaskInstance, ...]:
    """Mostly one or two tasks or indexes. In a large graph, at times many."""
    every: list[TaskInstance] = []
    for name, task in graph.tasks.items():
        indexes = [TaskInstance(name, index) for index in range(graph.map_length(task) or 0)]
        if task.has_instance:
            every += indexes if indexes and one_in(pick, 2) else [TaskInstance(name)]
    many = max(size for size in (1, *SIZES) if size <= len(every))
    return sample(pick, every, pick([1, 1, 1, 2, many]))


def _with_new_results(pick: Pick, graph: Graph, step: Intervention) -> Intervention:
    """At times a task fails from this step on, a branch chooses again, or a short circuit changes its mind."""
    children = Structure(graph).children
    if one_in(pick, 4):
        step = replace(step, does={pick([name for name, task in graph.tasks.items() if task.has_instance]): "fail"})
    for name, task in graph.tasks.items():
        if task.branch is not None and children[name] and one_in(pick, 3):
            step = replace(step, branch={**step.branch, name: (pick(children[name]),)})
        if task.short_circuit and one_in(pick, 3):
            step = replace(step, passes={**step.passes, name: task.short_circuit.passes is not True})
    return step
