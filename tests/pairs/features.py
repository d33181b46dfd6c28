"""The features that can meet, each with the way to take it out of a run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from trigger_rules import GraphRun


class Feature(NamedTuple):
    # The clause that a drawn scenario names for it, and what `fuzz` must be offered to draw it.
    clause: str
    drawn_with: tuple[str, ...]


FEATURES = {
    "skip": Feature("task-runs", ("skip",)),
    "branch": Feature("branch-rejects", ("branch",)),
    "short circuit": Feature("short-circuit-rejects", ("short_circuit",)),
    "mapped choice": Feature("mapped-choice-same-index", ("mapped_choices", "mapping", "branch", "short_circuit")),
    "setup": Feature("setup-guards-scope", ("setup_teardown",)),
    "teardown": Feature("teardown-rule", ("setup_teardown",)),
    "read": Feature("reads-value", ("reads",)),
    "missing instance": Feature("missing-never-ends", ("missing_instance",)),
    "retry": Feature("retry-unseen", ("retries",)),
    "soft_fail": Feature("sensor-time-out", ("retries",)),
    "past": Feature("past-holds", ("past",)),
    "map": Feature("map-expands", ("mapping",)),
    "lists": Feature("lists-length", ("map_lists", "mapping", "mapped_groups")),
    "group": Feature("graph-edges", ("groups",)),
    "mapped group": Feature("group-same-index", ("mapped_groups",)),
    "nested map": Feature("nested-no-list", ("nested_maps", "mapped_groups")),
    "loop": Feature("loop-iterations", ("loops",)),
    "fail_fast": Feature("fail-fast-stops", ("fail_fast",)),
    "stop": Feature("stop-moment", ("stop", "order")),
    "clear": Feature("clear-resets", ("clearing",)),
    "mark": Feature("mark-sets", ("clearing",)),
    "order": Feature("order-forced", ("order",)),
    "trace": Feature("order-trace", ("trace",)),
}


class Use(NamedTuple):
    feature: str
    # The tasks that have it. None for a forced order, which is at the tasks that it changes and their parents.
    tasks: set[str] | None
    # The run without it. None for one that shows in the shape of the answer, or that must change nothing.
    without: Callable[[GraphRun], GraphRun] | None = None


def _without_skips(task):
    scripts = tuple("succeed" if script == "skip" else script for script in task.scripts)
    return with_scripts(task, scripts)


def with_scripts(task, scripts):
    if task.map is not None:
        return replace(task, map=scripts if task.map else ())
    return replace(task, does=scripts[0] if isinstance(task.does, str) else scripts)


_TASK_WITHOUT = {
    "skip": _without_skips,
    "branch": lambda task: replace(task, branch=None) if task.map is None else task,
    "short circuit": lambda task: replace(task, short_circuit=None) if task.map is None else task,
    "mapped choice": lambda task: replace(task, classic=False),
    "setup": lambda task: replace(task, role=None) if task.role == "setup" else task,
    "teardown": lambda task: (
        replace(task, role=None, rule="all_success", fails_run=False) if task.role == "teardown" else task
    ),
    "read": lambda task: replace(task, after=(*task.after, *task.reads), reads=()),
    "missing instance": lambda task: replace(task, has_instance=True),
    "retry": lambda task: replace(task, retries=0),
    "soft_fail": lambda task: replace(task, sensor="plain") if task.sensor == "soft_fail" else task,
    "past": lambda task: replace(task, depends_on_past=False, wait_for_downstream=False),
}


def _is_in_plain_group(graph, task):
    return task.group and graph.groups[task.group].map is None and not graph.groups[task.group].loop


_IS_IN = {
    "map": lambda graph, task: task.map is not None,
    "lists": lambda graph, task: graph.map_of(task).map_lists,
    "group": _is_in_plain_group,
    "mapped group": lambda graph, task: graph.mapped_group(task),
    "nested map": lambda graph, task: graph.mapped_group(task) and graph.mapped_group(graph.map_of(task)),
    "loop": lambda graph, task: graph.loop_group(task),
}


def uses(run, expect):
    """Each place where the run has a feature."""
    graph = run.graph
    for name, task in graph.tasks.items():
        for feature, without in _TASK_WITHOUT.items():
            if without(task) != task:
                yield Use(feature, {name}, partial(with_task, name=name, edit=without))
        yield from (Use(feature, {name}) for feature, is_in in _IS_IN.items() if is_in(graph, task))
    if graph.fail_fast:
        yield Use("fail_fast", set(graph.tasks), lambda run: replace(run, graph=replace(run.graph, fail_fast=False)))
    if run.stop:
        yield Use("stop", set(graph.tasks), partial(replace, stop=None))
    if run.order:
        yield Use("order", None, partial(replace, order=()))
    if timed := {name for one in expect for name in one.starts_after}:
        yield Use("trace", timed)
    for at, step in enumerate(run.then):
        if step.clear:
            yield Use("clear", {one.task for one in step.clear}, partial(with_step, at=at, clear=()))
        if step.mark:
            yield Use("mark", {one.task for one, _ in step.mark}, partial(with_step, at=at, mark=()))


def with_task(run, name, edit):
    return replace(run, graph=replace(run.graph, tasks={**run.graph.tasks, name: edit(run.graph.tasks[name])}))


def with_step(run, at, **fields):
    return replace(run, then=(*run.then[:at], replace(run.then[at], **fields), *run.then[at + 1 :]))
