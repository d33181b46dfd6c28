"""Shrinks a case by taking away one thing at a time."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import TypeVar

from trigger_rules_ref import (
    Graph,
    Group,
    Intervention,
    InvalidGraph,
    Loop,
    Script,
    Structure,
    Task,
    TaskInstance,
    from_then_on,
    refusal,
)

from ...questions import Decision, GraphRun, Question
from ...scenarios.features import features_of
from ...solver import keeping

T = TypeVar("T")
WithFields = TypeVar("WithFields", Task, Group, Intervention)


def shrink(question: Question, disagrees: Callable[[Question], bool]) -> None:
    """The last case that `disagrees` accepts is the smallest."""
    while simpler := next(filter(disagrees, _simpler(question)), None):
        question = simpler


def _simpler(question: Question) -> Iterator[Question]:
    if isinstance(question, Decision):
        yield from (replace(question, upstream=fewer) for fewer in _each_without_a_slice(question.upstream))
        return
    yield from (replace(question, then=simpler) for simpler in _simpler_steps(question.then))
    if stop := question.stop:
        yield replace(question, stop=None)
        yield from (
            replace(question, stop=replace(stop, running=rest)) for rest in _each_without_one(stop.running) if rest
        )
    if order := question.order:
        yield replace(question, order=())
    for smaller in filter(_can_run, _smaller_graphs(question.graph)):
        if _has_all_that_is_named(smaller, question):
            kept = tuple(event for event in order if event.task is None or event.task in smaller.tasks)
            yield replace(question, graph=smaller, order=kept)
    yield from (replace(question, order=shorter) for shorter in reversed(_each_without_one(order)))


def _simpler_steps(then: tuple[Intervention, ...]) -> Iterator[tuple[Intervention, ...]]:
    yield from _each_without_one(then)
    for at, step in enumerate(then):
        edits = [replace(step, clear=fewer) for fewer in _each_without_one(step.clear)]
        edits += [replace(step, mark=fewer) for fewer in _each_without_one(step.mark)]
        for edit in (*_with_one_default(step, Intervention()), *edits):
            if edit.clear or (edit.mark and not edit.only_failed):
                yield (*then[:at], edit, *then[at + 1 :])


def _has_all_that_is_named(graph: Graph, run: GraphRun) -> bool:
    """Whether the run's stop and steps still fit this smaller graph."""
    named = list(run.stop.running if run.stop else ())
    for step in run.then:
        named += [*step.clear, *dict(step.mark), *map(TaskInstance, step.does)]
    for name, index in named:
        if name not in graph.tasks or (index is not None and index >= (graph.map_length(graph.tasks[name]) or 0)):
            return False
    branches = {name for name, task in graph.tasks.items() if task.branch is not None}
    short_circuits = {name for name, task in graph.tasks.items() if task.short_circuit}
    return all(
        step.branch.keys() <= branches and step.passes.keys() <= short_circuits and _can_run(from_then_on(graph, step))
        for step in run.then
    )


def _smaller_graphs(graph: Graph) -> Iterator[Graph]:
    structure = Structure(graph)
    yield from (keeping(structure, others) for others in _each_without_one(tuple(graph.tasks)) if others)
    if graph.fail_fast:
        yield replace(graph, fail_fast=False)
    for name, group in graph.groups.items():
        if group.map and "map_lists" not in features_of(graph):
            yield _without_last_index(graph, group)
        if group.loop and group.loop.max_iterations > 1:
            yield _without_last_iteration(graph, name, group.loop)
        yield from (
            replace(graph, groups={**graph.groups, name: plainer}) for plainer in _with_one_default(group, Group())
        )
    for name, task in graph.tasks.items():
        for edit in _simpler_tasks(task):
            tasks = {**graph.tasks, name: edit}
            used = {group for one in tasks.values() for group in graph.groups_around(one)}
            yield replace(
                graph, tasks=tasks, groups={other: group for other, group in graph.groups.items() if other in used}
            )


def _simpler_tasks(task: Task) -> Iterator[Task]:
    yield from _with_one_default(task, Task())
    if task.map is not None:
        yield replace(task, map=None, map_over=None, map_lists=None, classic=False, items=None)
    if task.rule not in ("all_success", "all_done") and task.role != "teardown":
        yield replace(task, rule="all_done")
    yield from (replace(task, after=fewer) for fewer in _each_without_one(task.after))
    yield from (replace(task, reads=fewer) for fewer in _each_without_one(task.reads))
    yield from (replace(task, map=fewer) for fewer in _each_without_one(task.map or ()))
    if not isinstance(task.does, str):
        yield from (replace(task, does=action) for action in dict.fromkeys(task.does))
    for at, script in enumerate(task.scripts):
        if script != "succeed" and (task.map or not isinstance(task.does, str)):
            scripts: tuple[Script, ...] = (*task.scripts[:at], "succeed", *task.scripts[at + 1 :])
            yield replace(task, map=scripts) if task.map else replace(task, does=scripts)


def _without_last_iteration(graph: Graph, name: str, loop: Loop) -> Graph:
    most = loop.max_iterations - 1
    shorter = replace(
        loop, max_iterations=most, until=min(loop.until, most) if isinstance(loop.until, int) else loop.until
    )
    tasks = {
        member: _first_indexes(task, shorter.iterations) if graph.loop_group(task) == name else task
        for member, task in graph.tasks.items()
    }
    return replace(graph, tasks=tasks, groups={**graph.groups, name: replace(graph.groups[name], loop=shorter)})


def _without_last_index(graph: Graph, group: Group) -> Graph:
    """Without the last index of this mapped group, and of whatever else maps over the same list."""
    length = (group.map or 1) - 1

    def shares_the_list(mapped: Task | Group) -> bool:
        return mapped is group or (group.map_over is not None and mapped.map_over == group.map_over)

    groups = {name: replace(one, map=length) if shares_the_list(one) else one for name, one in graph.groups.items()}
    tasks = {
        name: _first_indexes(task, length) if shares_the_list(graph.map_of(task)) else task
        for name, task in graph.tasks.items()
    }
    return replace(graph, tasks=tasks, groups=groups)


def _first_indexes(task: Task, length: int) -> Task:
    """Cuts each field that has an entry for each index."""
    if task.map is not None:
        task = replace(task, map=task.map[:length])
    if not isinstance(task.does, str):
        task = replace(task, does=task.does[:length] or "succeed")
    if task.branch and not isinstance(task.branch[0], str):
        task = replace(task, branch=task.branch[:length])
    if task.short_circuit and not isinstance(passes := task.short_circuit.passes, bool):
        task = replace(task, short_circuit=replace(task.short_circuit, passes=passes[:length] or True))
    return task


def _with_one_default(member: WithFields, plain: WithFields) -> Iterator[WithFields]:
    """With one field back at its default."""
    for field in fields(member):
        if (edit := replace(member, **{field.name: getattr(plain, field.name)})) != member:
            yield edit


def _each_without_one(items: tuple[T, ...]) -> list[tuple[T, ...]]:
    return [items[:at] + items[at + 1 :] for at in range(len(items))]


def _each_without_a_slice(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    """Each different way to leave out a half, then a quarter and so on, since a fan-in can be very wide."""
    lengths = (len(items) >> halvings or 1 for halvings in range(1, len(items).bit_length() + 1))
    yield from dict.fromkeys(items[:at] + items[at + n :] for n in lengths for at in range(0, len(items), n))


def _can_run(graph: Graph) -> bool:
    try:
        return refusal(graph) is None
    except InvalidGraph:
        return False
