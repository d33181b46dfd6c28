"""The `tasks` and `groups` of a scenario, as a checked graph and its traits."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from trigger_rules_ref import Graph, Group, InvalidGraph, Loop, Script, ShortCircuit, Structure, Task, TaskInstance

from .. import limits
from ..errors import UserError, suggestion
from . import syntax, words
from .document import At, Fault
from .lengths import Lengths
from .model import STAND_IN_ITERATIONS, UNKNOWN, Traits
from .validation import listed, read_word_or_words, read_words, word

_SUCCEEDS: tuple[Script, ...] = ("succeed",)
_NO_TRAITS = Traits()
_TRAIT_WORDS: dict[str, words.Vocabulary[Any]] = {
    "annotated": words.FLAG,
    "can_fail": words.FLAG,
    "can_raise": words.FLAG,
    "can_skip": words.FLAG,
    "can_succeed": words.FLAG,
    "chooses": words.CHOOSES,
    "deferrable": words.FLAG,
    "never_fails": words.FLAG,
    "picks_several": words.FLAG,
    "retry_policy": words.FLAG,
}


class InstanceCount:
    """Counts a file's task instances as they are read, since a few characters can stand for thousands of them."""

    def __init__(self) -> None:
        self.count = 0

    def add(self, count: int, at: At) -> None:
        self.count += count
        if self.count > limits.TASK_INSTANCES:
            raise Fault(at, f"more than the limit of {limits.TASK_INSTANCES:,} task instances, with maps expanded")


def read_graph(written: syntax.Graph, instances: InstanceCount, at: At) -> tuple[Graph, dict[str, Traits]]:
    if len(written.tasks) + len(written.groups) > limits.TASKS:
        raise Fault((*at, "tasks"), f"more than the limit of {limits.TASKS:,} tasks and groups")
    written_tasks = {name: syntax.Task() if isinstance(task, str) else task for name, task in written.tasks.items()}
    tasks: dict[str, Task] = {}
    groups, traits, lengths = {}, {}, Lengths(written_tasks, at)
    for name, group in written.groups.items():
        group = syntax.Group() if isinstance(group, str) else group
        here: At = (*at, "groups", name)
        groups[name] = Group(
            lengths.of_map(group, here), group.map_over, group.group, map_lists=lengths.lists(group, here)
        )
        is_nested = group.nested_map is not None and word(group.nested_map, words.FLAG, (*here, "nested_map"))
        traits[name] = Traits(open_length=lengths.is_open(group), nested_map=is_nested, defined_at=group.defined_at)
        if group.loop:
            groups[name] = replace(groups[name], loop=_loop(group.loop, (*at, "groups", name, "loop")))
            traits[name] = replace(traits[name], open_until=group.loop.until == UNKNOWN)
    _check_nesting(groups, at)

    fail_fast = written.fail_fast is not None and word(written.fail_fast, words.FLAG, (*at, "fail_fast"))
    graph = Graph(tasks, groups, fail_fast=fail_fast)
    for name, task in written_tasks.items():
        here = (*at, "tasks", name)
        length = lengths.of_map(task, here)
        tasks[name], traits[name] = _task(task, length, lengths, here), _traits(task, lengths, here)
        if task.group is not None and task.group not in groups:
            raise Fault((*here, "group"), f"`{name}`: {unknown('group', task.group, groups)}")
        for chosen in chain.from_iterable(traits[name].can_choose or ()):
            if chosen not in written_tasks and chosen not in groups:
                problem = unknown("task or group", chosen, [*written_tasks, *groups])
                raise Fault((*here, "can_choose"), f"`{name}`: {problem}")
        instances.add(max(length or 1, graph.map_length(tasks[name]) or graph.iterations(tasks[name]) or 1), here)
    _check_structure(graph, at)
    return graph, {name: own for name, own in traits.items() if own is not _NO_TRAITS and own != _NO_TRAITS}


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    hint = "; write several names as a list, in [brackets]" if "," in name else suggestion(name, known)
    return f"unknown {kind} `{name}`{hint}"


def name_and_index(graph: Graph, text: str) -> tuple[str, int | None]:
    """Splits `load[2]`, unless that is a task's own name."""
    indexed = None if text in graph.tasks else re.fullmatch(r"(.+)\[([0-9]{1,9})\]", text, re.DOTALL)
    return (indexed[1], int(indexed[2])) if indexed else (text, None)


def length_of(mapped: Task | Group) -> int:
    """The length of its own map, or 0 if it has none."""
    return len(mapped.map) if isinstance(mapped.map, tuple) else mapped.map or 0


def instance_named(graph: Graph, text: str) -> TaskInstance:
    """A task, or one index of it. Raises `UserError` if the run has no such instance."""
    name, index = name_and_index(graph, text)
    if name not in graph.tasks:
        raise UserError(unknown("task", name, graph.tasks))
    if not graph.tasks[name].has_instance:
        raise UserError(f"`{name}` has no instance in this run")
    if index is not None and index >= (graph.map_length(graph.tasks[name]) or 0):
        raise UserError(f"`{name}` has no index {index}")
    return TaskInstance(name, index)


def _task(task: syntax.Task, length: int | None, lengths: Lengths, at: At) -> Task:
    rule = "all_success" if task.rule is None else word(task.rule, words.RULE, (*at, "rule"))
    role = None if task.role is None else word(task.role, words.ROLE, (*at, "role"))
    if role == "teardown" and task.rule is not None and rule != "all_done_setup_success":
        raise Fault((*at, "rule"), f"a teardown's rule is always all_done_setup_success, not {rule}")
    indexes: tuple[Script, ...] | None = None
    if length is not None:
        indexes = read_words(task.map, words.ACTION, (*at, "map")) if isinstance(task.map, list) else _SUCCEEDS * length
    return Task(
        after=listed(task.after),
        rule=rule,
        does=read_word_or_words(task.does, words.ACTION, (*at, "does")),
        branch=_branch(task),
        short_circuit=_short_circuit(task.short_circuit, (*at, "short_circuit")) if task.short_circuit else None,
        role=role,
        fails_run=task.fails_run is not None and word(task.fails_run, words.FLAG, (*at, "fails_run")),
        map=indexes,
        map_over=task.map_over,
        group=task.group,
        map_lists=lengths.lists(task, at),
        items=lengths.items(task, length, at),
        classic=task.classic is not None and word(task.classic, words.FLAG, (*at, "classic")),
        reads=listed(task.reads),
        has_instance=task.has_instance is None or word(task.has_instance, words.FLAG, (*at, "has_instance")),
        retries=_retries(task.retries or "0", (*at, "retries")),
        sensor=None if task.sensor is None else word(task.sensor, words.SENSOR, (*at, "sensor")),
        depends_on_past=word(task.depends_on_past or "false", words.FLAG, (*at, "depends_on_past")),
        wait_for_downstream=word(task.wait_for_downstream or "false", words.FLAG, (*at, "wait_for_downstream")),
        previous=word(task.previous or "success", words.STATE, (*at, "previous")),
    )


def _retries(digits: str, at: At) -> int:
    if not digits.isdecimal() or len(digits) > 18:
        raise Fault(at, f"`retries` must be a whole number of up to 18 digits, not `{digits}`")
    return int(digits)


def _branch(task: syntax.Task) -> tuple[str | tuple[str, ...], ...] | None:
    if task.branch is None:
        return None if task.chooses is None and task.can_choose is None else ()
    if isinstance(task.branch, str):
        return (task.branch,)
    return tuple(choice if isinstance(choice, str) else tuple(choice) for choice in task.branch)


def _short_circuit(written: syntax.ShortCircuit, at: At) -> ShortCircuit:
    passes = True if written.passes is None else read_word_or_words(written.passes, words.FLAG, (*at, "passes"))
    return ShortCircuit(passes, word(written.skips, words.SKIPS, (*at, "skips")))


def _traits(task: syntax.Task, lengths: Lengths, at: At) -> Traits:
    given: dict[str, Any] = {}
    for key, vocabulary in _TRAIT_WORDS.items():
        if (text := getattr(task, key)) is not None:
            given[key] = word(text, vocabulary, (*at, key))
    if task.can_choose is not None:
        given["can_choose"] = tuple(map(listed, task.can_choose))
        if not task.can_choose and not task.bad_targets:
            raise Fault((*at, "can_choose"), "`can_choose` is empty; write `[[]]` for a branch that chooses nothing")
    if task.bad_targets:
        given["bad_targets"] = listed(task.bad_targets)
        if _branch(task) is None:
            raise Fault((*at, "bad_targets"), "only a branch has `bad_targets`")
    is_open_branch = task.branch is None and _branch(task) is not None
    if is_open_branch or (task.short_circuit and task.short_circuit.passes is None):
        given["open_choice"] = True
    if task.items == UNKNOWN:
        given["open_items"] = True
    if lengths.is_open(task):
        given["open_length"] = True
    if task.defined_at:
        given["defined_at"] = task.defined_at
    return Traits(**given) if given else _NO_TRAITS


def _loop(written: syntax.Loop, at: At) -> Loop:
    def number(key: str, text: str, others: str = "") -> int:
        if not (text.isdecimal() and len(text) < 19):
            raise Fault((*at, key), f"`{key}` must be a number of iterations{others}, not `{text}`")
        return int(text)

    loop = Loop(written.gate, number("max_iterations", written.max_iterations))
    if written.until == UNKNOWN:
        loop = replace(loop, until=min(STAND_IN_ITERATIONS, loop.max_iterations))
    elif written.until == "never":
        loop = replace(loop, until="never")
    elif written.until is not None:
        loop = replace(loop, until=number("until", written.until, f", `never` or `{UNKNOWN}`"))
    if loop.iterations > limits.ITERATIONS:
        raise Fault(at, f"a loop longer than the limit of {limits.ITERATIONS:,} iterations")
    return loop


def _check_nesting(groups: dict[str, Group], at: At) -> None:
    for name, group in groups.items():
        if group.group is not None and group.group not in groups:
            raise Fault((*at, "groups", name, "group"), f"`{name}`: {unknown('group', group.group, groups)}")
    for name, group in groups.items():
        around = list(islice(Graph({}, groups).groups_around(group), limits.NESTING))
        if len(set(around)) < len(around):
            raise Fault((*at, "groups", name, "group"), f"`{name}`: a cycle: `{around[-1]}` is nested in itself")
        if len(around) == limits.NESTING:
            raise Fault((*at, "groups", name), f"groups nested deeper than the limit of {limits.NESTING} levels")


def _check_structure(graph: Graph, at: At) -> None:
    try:
        Structure(graph)
    except InvalidGraph as error:
        here: At = (*at, "tasks" if error.name in graph.tasks else "groups", error.name, error.field)
        if error.unknown is None:
            raise Fault(here, str(error)) from None
        if error.field == "after":
            here = (*here, graph.tasks[error.name].after.index(error.unknown))
        kind, known = (
            ("task or group", {**graph.tasks, **graph.groups}) if error.field == "branch" else ("task", graph.tasks)
        )
        problem = unknown(kind, error.unknown, known)
        if error.unknown in graph.groups:
            problem = f"`{error.unknown}` is a group, and `{error.field}` names tasks"
        raise Fault(here, f"`{error.name}`: {problem}") from None
