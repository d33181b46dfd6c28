"""Parts of a graph: all that one task depends on, or the fewest tasks that still show a finding."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from trigger_rules_ref import Graph, Group, InvalidGraph, RefusedGraph, Structure, Task, held_tasks, sources_of

_TaskOrGroup = TypeVar("_TaskOrGroup", Task, Group)


def above(structure: Structure, names: Collection[str]) -> Graph:
    """The part of the graph that decides how these tasks end."""
    if structure.graph.fail_fast:
        return structure.graph
    kept: set[str] = set()
    new = set(names)
    while new:
        new = (new | structure.ancestors(new)) - kept
        kept |= new
        new = {other for name in new for other in _also_needed(structure, name)} - kept
    return keeping(structure, kept)


def between(structure: Structure, names: Collection[str]) -> set[str]:
    """These tasks, the teardowns of the setups among them, and all that lies on a path from one to another."""
    kept: set[str] = set()
    new = set(names)
    while new:
        kept |= new
        kept |= structure.descendants(kept, up_to=kept) & structure.ancestors(kept, back_to=kept)
        new = {other for name in kept for other in _also_needed(structure, name)} - kept
    return kept


def _also_needed(structure: Structure, name: str) -> Iterator[str]:
    """The tasks without which this one would behave differently, though they need not be upstream of it.

    They are the rest of its loop, the sources of its lists, a setup's teardowns, and the arms that a branch chooses.
    """
    graph = structure.graph
    if name in structure.loop:
        yield from structure.members[structure.loop[name]]
    if (lists := graph.map_of(graph.tasks[name]).map_lists) is not None:
        yield from lists.sources
    if graph.tasks[name].role == "setup":
        yield from (child for child in structure.children[name] if graph.tasks[child].role == "teardown")
    for chosen in {one for choice in graph.tasks[name].choices for one in choice}:
        yield from structure.first_tasks(chosen)


def keeping(structure: Structure, kept: Collection[str], graph: Graph | None = None) -> Graph:
    """Only these tasks. An edge through tasks that are left out becomes a direct one, where that means the same.

    `graph` may give the tasks other results and choices than the structure's own.
    """
    graph = graph or structure.graph
    kept_parents: dict[str, dict[str, None]] = {}
    for name in sorted(structure.ancestors(kept, back_to=kept).union(kept), key=structure.rank.__getitem__):
        kept_parents[name] = {}
        for parent in structure.parents[name]:
            if parent not in kept:
                kept_parents[name] |= kept_parents.get(parent, {})
            elif name in kept or not _affects_direct_children(graph.tasks[parent]):
                kept_parents[name][parent] = None
    order = sorted(kept, key=structure.rank.__getitem__)
    groups = {group: graph.groups[group] for name in order for group in graph.groups_around(graph.tasks[name])}
    names = {*kept, *groups}
    if any(task.previous != "success" for task in graph.tasks.values()):
        graph = _without_wait_for_downstream(structure, graph)
    return replace(
        graph,
        tasks={name: _task_in_part(graph.tasks[name], tuple(kept_parents[name]), names) for name in order},
        groups={name: _with_sources_among(group, names) for name, group in groups.items()},
    )


def _without_wait_for_downstream(structure: Structure, graph: Graph) -> Graph:
    """The previous run holds back the same tasks, but that no longer depends on which children they have."""
    held = held_tasks(structure)
    tasks = {
        name: replace(task, wait_for_downstream=False, previous="failed" if name in held else "success")
        for name, task in graph.tasks.items()
    }
    return replace(graph, tasks=tasks)


def smallest(structure: Structure, focus: list[str], shows: Callable[[Graph], bool]) -> Graph:
    """A part of the graph that has the `focus` tasks, for which `shows` is true, and that has no task to spare."""

    def if_it_shows(structure: Structure, kept: Iterable[str]) -> Structure | None:
        try:
            smaller = keeping(structure, {*focus, *kept})
            # A branch that lost its chosen arm would show something else.
            arms_kept = all(one.branch or not structure.graph.tasks[n].branch for n, one in smaller.tasks.items())
            return Structure(smaller) if arms_kept and shows(smaller) else None
        except (InvalidGraph, RefusedGraph):
            return None

    # What matters is mostly close by, so a large graph is seldom tried whole.
    best = next(
        filter(None, (if_it_shows(structure, near) for near in _growing_neighbourhoods(structure, focus))), structure
    )
    # Drops chunks of tasks, of half the size in each round, and then single tasks until none can go.
    size = len(best.order)
    while size:
        size //= 2
        others = [name for name in best.order if name not in focus]
        for start in range(0, len(others), size or 1):
            dropped = set(others[start : start + (size or 1)])
            best = if_it_shows(best, (name for name in best.order if name not in dropped)) or best
        if not size and len(best.order) < len(others) + len(focus):
            size = 1
    return _without_needless_groups(best.graph)


def _without_needless_groups(graph: Graph) -> Graph:
    flat = replace(graph, tasks={name: replace(task, group=None) for name, task in graph.tasks.items()}, groups={})
    plain_groups = all(group == Group(group=group.group) for group in graph.groups.values())
    names_no_group = all(one in flat.tasks for task in flat.tasks.values() for choice in task.choices for one in choice)
    return flat if plain_groups and names_no_group else graph


def _growing_neighbourhoods(structure: Structure, focus: list[str]) -> Iterator[list[str]]:
    """The focus, with more and more of the tasks upstream of it, nearest first."""
    near = list(dict.fromkeys(focus))
    seen, size = set(near), 6
    for position, name in enumerate(near):
        new = [parent for parent in structure.parents[name] if parent not in seen]
        seen.update(new)
        near += new
        if position == size:
            yield near[:size]
            size *= 4
    yield near


def _affects_direct_children(task: Task) -> bool:
    """Whether a new edge from this task would mean more than that the child waits for it."""
    skips_children_only = task.short_circuit is not None and task.short_circuit.skips == "children"
    return skips_children_only or task.branch is not None or task.role == "setup"


def _with_sources_among(mapped: _TaskOrGroup, names: Collection[str]) -> _TaskOrGroup:
    """A map that loses a source becomes a literal one."""
    has_all = all(source in names for source in sources_of(mapped))
    return mapped if has_all else replace(mapped, map_over=None, map_lists=None)


def _task_in_part(task: Task, after: tuple[str, ...], names: Collection[str]) -> Task:
    def still_there(choice: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(
            one if isinstance(one, str) else still_there(one)
            for one in choice
            if isinstance(one, tuple) or one in names
        )

    branch = None if task.branch is None else still_there(task.branch)
    return replace(_with_sources_among(task, names), after=after, branch=branch, reads=still_there(task.reads))
