"""Shapes of graph, by which a known defect says what it `affects`.

A shape errs on the side of matching. It aims fuzzing, and tells an audit where to compare a release with the spec; it
never makes a case pass. Shapes look at structure and choices alone, so a match holds whichever tasks fail or skip.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from trigger_rules_ref import STARTS_ON_ONE, Intervention, Structure, Task, rejected_tasks

from ..solver import Choice, choosing

# Whether a graph has the shape at one of its tasks.
Shape = Callable[[Structure, str, Task], bool]
STOPPED_RUN = "stopped-run"


def places_of(
    shapes: Iterable[str],
    structure: Structure,
    then: Sequence[Intervention] = (),
    options: Mapping[str, Sequence[Choice]] | None = None,
) -> list[str]:
    """The tasks at which the graph has one of these shapes. A branch with `options` may make any of those choices."""
    tests = [SHAPES[shape] for shape in shapes if counts_with(shape, then)]

    def has_one(name: str, task: Task) -> bool:
        versions = (choosing(task, choice) for choice in options[name]) if options and name in options else [task]
        return any(test(structure, name, version) for version in versions for test in tests)

    return [name for name, task in structure.graph.tasks.items() if has_one(name, task)] if tests else []


def counts_with(shape: str, then: Sequence[Intervention]) -> bool:
    """A `cleared-` shape counts only in a run that is cleared or marked, and a `marked-` one only with a mark."""
    if shape.startswith("marked-"):
        return any(step.mark for step in then)
    return bool(then) or not shape.startswith("cleared-")


def rejected_in_any_index(structure: Structure, name: str, task: Task) -> Iterator[str]:
    if not task.skips_others:
        return
    passes = task.short_circuit.passes if task.short_circuit else True
    for index in range(len((task.choices or [()]) if isinstance(passes, bool) else passes)):
        yield from rejected_tasks(structure, name, task, index)


def _is_mapped(structure: Structure, name: str) -> bool:
    return structure.graph.map_length(structure.graph.tasks[name]) is not None


def _follows_in_group(structure: Structure, name: str, task: Task) -> bool:
    graph = structure.graph
    group = graph.mapped_group(task)
    return group is not None and any(graph.mapped_group(graph.tasks[one]) == group for one in structure.parents[name])


def _follows_in_group_over_task(structure: Structure, name: str, task: Task) -> bool:
    return bool(structure.graph.map_sources(task)) and _follows_in_group(structure, name, task)


def _skip_in_mapped_group(structure: Structure, name: str, task: Task) -> bool:
    return structure.graph.mapped_group(task) is not None and any(
        True for _ in rejected_in_any_index(structure, name, task)
    )


def _skip_of_mapped_child(structure: Structure, name: str, task: Task) -> bool:
    return any(
        _is_mapped(structure, one) and name in structure.parents[one]
        for one in rejected_in_any_index(structure, name, task)
    )


def _short_circuit_of_mapped_join(structure: Structure, name: str, task: Task) -> bool:
    """With no other upstream and a rule that waits, an index cannot be decided before the skip."""
    rejected = rejected_in_any_index(structure, name, task) if task.short_circuit else ()
    return any(
        _is_mapped(structure, one) and (len(structure.parents[one]) > 1 or structure.graph.tasks[one].rule == "always")
        for one in rejected
    )


def _skip_of_mapped_descendant(structure: Structure, name: str, task: Task) -> bool:
    rejected = rejected_in_any_index(structure, name, task)
    return any(_is_mapped(structure, one) and name not in structure.parents[one] for one in rejected)


def _skip_of_early_starter(structure: Structure, name: str, task: Task) -> bool:
    return any(
        structure.graph.tasks[one].rule in (*STARTS_ON_ONE, "always")
        for one in rejected_in_any_index(structure, name, task)
    )


def _skip_of_running_child(structure: Structure, name: str, task: Task) -> bool:
    """In a mapped group, Airflow also looks further up than an index's parents."""
    tasks, in_mapped_group = structure.graph.tasks, structure.graph.mapped_group(task) is not None
    rejected = (
        one for one in rejected_in_any_index(structure, name, task) if in_mapped_group or name in structure.parents[one]
    )
    return any(
        tasks[one].rule == "always" or (tasks[one].rule in STARTS_ON_ONE and structure.parents[one] != [name])
        for one in rejected
    )


def _skip_replaces_failure(structure: Structure, name: str, task: Task) -> bool:
    """Another upstream can make a skipped task upstream_failed first, and its child has a rule that then runs."""
    rejected = set(rejected_in_any_index(structure, name, task))
    has_other_upstream = {one for one in rejected if not rejected.issuperset(set(structure.parents[one]) - {name})}
    exposed = has_other_upstream | (structure.descendants(has_other_upstream, up_to=rejected) & rejected)
    children = (structure.graph.tasks[child] for one in exposed for child in structure.children[one])
    return any(child.rule in ("one_failed", "all_failed", "none_skipped") for child in children)


def _one_rule_in_mapped_group(structure: Structure, name: str, task: Task) -> bool:
    return task.rule in STARTS_ON_ONE and _follows_in_group(structure, name, task)


def _unexpanded_member_needs_one(structure: Structure, name: str, task: Task) -> bool:
    """Such a member can be blocked in different ways at different indexes, by its rule or by a setup."""
    waits_to_expand = structure.graph.map_sources(task) or structure.graph.map_length(task) == 0
    lacks_a_parent = any(not structure.graph.tasks[parent].has_instance for parent in structure.parents[name])
    if not (waits_to_expand and (lacks_a_parent or _follows_in_group(structure, name, task))):
        return False
    if task.rule in ("one_failed", "one_done"):
        return any(structure.graph.tasks[one].role == "setup" for one in structure.ancestors([name]))
    return task.rule in ("one_success", "none_failed_min_one_success", "all_done_min_one_success")


def _member_can_expand_last(structure: Structure, name: str, task: Task) -> bool:
    """A child that waits for this task alone is sure to be unfinished when it expands."""
    graph = structure.graph
    has_mapped_skipper = any(
        graph.tasks[one].skips_others and _is_mapped(structure, one) for one in structure.parents[name]
    )
    if not (graph.map_sources(task) and (has_mapped_skipper or _follows_in_group(structure, name, task))):
        return False
    children = (child for child in structure.children[name] if graph.tasks[child].rule != "always")
    is_awaited = any(_waits_only_for(structure, child, name) for child in children)
    return (graph.map_length(task) or 0) > 1 and not is_awaited


def _waits_only_for(structure: Structure, child: str, member: str) -> bool:
    """By the time that a member expands, the sources of its list have succeeded."""
    graph, others = structure.graph, set(structure.parents[child]) - {member}
    sources = {one for one in graph.map_sources(graph.tasks[member]) if not graph.tasks[one].skips_others}
    return not others or (others <= sources and graph.tasks[child].rule in ("all_success", "none_failed", "all_done"))


def _teardown_of_wide_scope(structure: Structure, name: str, task: Task) -> bool:
    """In a plain chain, the teardown's parent ends last in any case."""
    if task.role != "teardown":
        return False
    tasks = structure.graph.tasks
    setups = [one for one in structure.parents[name] if tasks[one].role == "setup"]
    scope = structure.descendants(setups, up_to=[name]) & structure.ancestors([name], back_to=setups)
    return not scope.issubset(structure.parents[name]) and any(
        len(structure.parents[one]) > 1 or tasks[one].rule == "always" or _is_mapped(structure, one) for one in scope
    )


def _lenient_map_over_task(structure: Structure, name: str, task: Task) -> bool:
    """Under all_success, a task that follows its source directly takes on the failure or skip by its rule alone."""
    by_rule = structure.parents[name] if task.rule == "all_success" else ()
    return any(source not in by_rule for source in structure.graph.map_sources(task))


def _mapped_choice_above_map(structure: Structure, name: str, task: Task) -> bool:
    """Some releases skip the same index of what a mapped branch or short circuit rejects, however it was made."""
    rejected = rejected_in_any_index(structure, name, replace(task, classic=True)) if task.map is not None else ()
    return any(_is_mapped(structure, one) for one in rejected)


def _sensor_or_map_below_skipper(structure: Structure, name: str, task: Task) -> bool:
    below = structure.children[name] if task.branch is not None else rejected_in_any_index(structure, name, task)
    return any(one.sensor or one.map is not None for one in map(structure.graph.tasks.__getitem__, below))


def _after_group_over_task(structure: Structure, name: str, task: Task) -> bool:
    graph = structure.graph
    parents = (graph.tasks[parent] for parent in structure.parents[name])
    return any(
        graph.mapped_group(one) not in (None, graph.mapped_group(task)) and graph.map_sources(one) for one in parents
    )


def _read_by(task: Task) -> tuple[str, ...]:
    """An index of a map over several lists reads each of them."""
    return task.reads + (task.map_lists.sources if task.map_lists else ())


SHAPES: dict[str, Shape] = {
    # Every graph.
    "any-graph": lambda structure, name, task: name == structure.order[0],
    # A task outside a group that is mapped over a task, after one of its members.
    "after-group-over-task": _after_group_over_task,
    # A task with that rule.
    "all-done-min-one-success": lambda structure, name, task: task.rule == "all_done_min_one_success",
    # `always` on a mapped task or in a mapped group.
    "always-in-mapped-group": lambda structure, name, task: task.rule == "always" and _is_mapped(structure, name),
    # A branch that chooses nothing, and one that chooses a group.
    "branch-chooses-nothing": lambda structure, name, task: () in task.choices,
    "branch-chooses-group": lambda structure, name, task: any(
        one in structure.graph.groups for choice in task.choices for one in choice
    ),
    # In a run that is cleared or marked: a map, a setup, a branch or short circuit, a teardown, a reader of a value.
    "cleared-map": lambda structure, name, task: _is_mapped(structure, name),
    "cleared-setup": lambda structure, name, task: task.role == "setup",
    "cleared-skipper": lambda structure, name, task: task.skips_others,
    "cleared-teardown": lambda structure, name, task: task.role == "teardown",
    "cleared-value": lambda structure, name, task: bool(task.reads),
    # A map over an empty literal list, with no upstream.
    "empty-map-without-upstreams": lambda structure, name, task: (
        not structure.parents[name] and structure.graph.map_length(task) == 0
    ),
    # A task or group member that is mapped over a task, with a rule other than `all_success`.
    "lenient-map-over-task": _lenient_map_over_task,
    # A loop.
    "loop": lambda structure, name, task: name in structure.gates,
    # A mapped branch or short circuit that rejects a mapped task.
    "mapped-choice-above-map": _mapped_choice_above_map,
    # In a run with a mark: an empty map, a task with a child, any task.
    "marked-empty-map": lambda structure, name, task: structure.graph.map_length(task) == 0,
    "marked-parent": lambda structure, name, task: bool(structure.children[name]),
    "marked-task": lambda structure, name, task: name == structure.order[0],
    # A task that is mapped over a task, after a member of its group or a mapped branch or short circuit, with no
    # child that waits for it alone.
    "member-can-expand-last": _member_can_expand_last,
    # As the next, in a plain group inside the mapped one.
    "one-rule-in-inner-group": lambda structure, name, task: (
        _one_rule_in_mapped_group(structure, name, task) and task.group != structure.graph.mapped_group(task)
    ),
    # `one_success`, `one_failed` or `one_done` after a task of the same mapped group.
    "one-rule-in-mapped-group": _one_rule_in_mapped_group,
    # A task that reads a value of a branch.
    "reads-from-branch": lambda structure, name, task: any(
        structure.graph.tasks[source].branch is not None for source in task.reads
    ),
    # A task that reads the value of a mapped task or of a mapped group's member, or has it among several lists.
    "reads-from-map": lambda structure, name, task: any(_is_mapped(structure, source) for source in _read_by(task)),
    # A sensor or a mapped task that is a branch's child, or that a short circuit skips.
    "sensor-or-map-below-skipper": _sensor_or_map_below_skipper,
    # A mapped task that a short circuit skips, and that another upstream can decide first.
    "short-circuit-of-mapped-join": _short_circuit_of_mapped_join,
    # A branch or short circuit in a mapped group that skips something.
    "skip-in-mapped-group": _skip_in_mapped_group,
    # A skipped task with `always` or a `one_` rule.
    "skip-of-early-starter": _skip_of_early_starter,
    # A mapped task that is skipped by its parent, and one that is skipped from further up.
    "skip-of-mapped-child": _skip_of_mapped_child,
    "skip-of-mapped-descendant": _skip_of_mapped_descendant,
    # A task that can be running when its parent skips it.
    "skip-of-running-child": _skip_of_running_child,
    # A skipped task that can be `upstream_failed` first, with a child that runs on that.
    "skip-replaces-failure": _skip_replaces_failure,
    # A sensor with `soft_fail`.
    "soft-fail-sensor": lambda structure, name, task: task.sensor == "soft_fail",
    # No graph has this one: it is the question that stops a run, by a timeout or a mark.
    STOPPED_RUN: lambda structure, name, task: False,
    # A graph with `fail_fast`.
    "fail-fast": lambda structure, name, task: structure.graph.fail_fast,
    # `fail_fast`, and a task after another in a group that is mapped over a task.
    "fail-fast-before-member-expands": lambda structure, name, task: (
        structure.graph.fail_fast and _follows_in_group_over_task(structure, name, task)
    ),
    # A teardown whose parents can end before the rest of its scope.
    "teardown-of-wide-scope": _teardown_of_wide_scope,
    # A rule that needs one upstream of some kind, in a group that is mapped over a task, after another member or a
    # task without an instance.
    "unexpanded-member-needs-one": _unexpanded_member_needs_one,
}
