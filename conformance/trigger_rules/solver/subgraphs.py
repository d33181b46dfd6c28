"""Parts of a graph: all that one task depends on, and the least that still shows something."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from trigger_rules_ref import Graph, Group, InvalidGraph, RefusedGraph, Structure, Task, held_tasks, sources_of

Member = TypeVar("Member", Task, Group)


def above(structure: Structure, names: Collection[str]) -> Graph:
    """The part of the graph that decides how these tasks end."""
    if structure.graph.fail_fast:
        return structure.graph
    kept: set[str] = set()
    fresh = set(names)
    while fresh:
        fresh = (fresh | structure.ancestors(fresh)) - kept
        kept |= fresh
        fresh = {other for name in fresh for other in _needed_below(structure, name)} - kept
    return keeping(structure, kept)


def between(structure: Structure, names: Collection[str]) -> set[str]:
    """These tasks, the teardowns of the setups among them, and all that lies on a path from one to another."""
    kept: set[str] = set()
    fresh = set(names)
    while fresh:
        kept |= fresh
        kept |= structure.descendants(kept, up_to=kept) & structure.ancestors(kept, back_to=kept)
        fresh = {other for name in kept for other in _needed_below(structure, name)} - kept
    return kept


def _needed_below(structure: Structure, name: str) -> Iterator[str]:
    """A setup's scope ends at its teardowns, and a branch without its chosen arm would choose nothing.

    A loop's gate decides whether its members run again, and a map over several lists needs them all.
    """
    graph = structure.graph
    if name in structure.loop:
        yield graph.loops[structure.loop[name]].gate
    if (lists := graph.map_of(graph.tasks[name]).map_lists) is not None:
        yield from lists.sources
    if graph.tasks[name].role == "setup":
        yield from (child for child in structure.children[name] if graph.tasks[child].role == "teardown")
    for chosen in {one for choice in graph.tasks[name].choices for one in choice}:
        yield from structure.first_tasks(chosen)


def keeping(structure: Structure, kept: Collection[str], graph: Graph | None = None) -> Graph:
    """Only these tasks. An edge through tasks that are left out becomes a direct one, where that means the same.

    `graph` may give the tasks other doings and choices than the structure's own.
    """
    graph = graph or structure.graph
    leads_to: dict[str, dict[str, None]] = {}
    for name in sorted(structure.ancestors(kept, back_to=kept).union(kept), key=structure.rank.__getitem__):
        leads_to[name] = {}
        for parent in structure.parents[name]:
            if parent not in kept:
                leads_to[name] |= leads_to.get(parent, {})
            elif name in kept or not _singles_out_children(graph.tasks[parent]):
                leads_to[name][parent] = None
    order = sorted(kept, key=structure.rank.__getitem__)
    groups = {group: graph.groups[group] for name in order for group in graph.groups_around(graph.tasks[name])}
    names = {*kept, *groups}
    if any(task.previous != "success" for task in graph.tasks.values()):
        graph = _each_held_by_itself(structure, graph)
    return replace(
        graph,
        tasks={name: _task(graph.tasks[name], tuple(leads_to[name]), names) for name in order},
        groups={name: _over(group, names) for name, group in groups.items()},
    )


def _each_held_by_itself(structure: Structure, graph: Graph) -> Graph:
    """The same tasks held by the past, in a way that does not hang on which children they have."""
    held = held_tasks(structure)
    tasks = {
        name: replace(task, wait_for_downstream=False, previous="failed" if name in held else "success")
        for name, task in graph.tasks.items()
    }
    return replace(graph, tasks=tasks)


def smallest(structure: Structure, focus: list[str], shows: Callable[[Graph], bool]) -> Graph:
    """A graph that has the `focus` tasks and `shows` the point, and from which no other task can be taken."""

    def trial(structure: Structure, kept: Iterable[str]) -> Structure | None:
        try:
            smaller = keeping(structure, {*focus, *kept})
            # A branch that lost its chosen arm would show something else.
            arms_kept = all(one.branch or not structure.graph.tasks[n].branch for n, one in smaller.tasks.items())
            return Structure(smaller) if arms_kept and shows(smaller) else None
        except (InvalidGraph, RefusedGraph):
            return None

    # What matters is mostly close by, so a large graph is seldom tried whole.
    best = next(filter(None, (trial(structure, near) for near in _ever_further(structure, focus))), structure)
    size = len(best.order)
    while size:
        size //= 2
        others = [name for name in best.order if name not in focus]
        for start in range(0, len(others), size or 1):
            dropped = set(others[start : start + (size or 1)])
            best = trial(best, (name for name in best.order if name not in dropped)) or best
        if not size and len(best.order) < len(others) + len(focus):
            size = 1
    flat = replace(
        best.graph, tasks={name: replace(task, group=None) for name, task in best.graph.tasks.items()}, groups={}
    )
    plain_groups = all(group == Group(group=group.group) for group in best.graph.groups.values())
    names_no_group = all(one in flat.tasks for task in flat.tasks.values() for choice in task.choices for one in choice)
    return flat if plain_groups and names_no_group else best.graph


def _ever_further(structure: Structure, focus: list[str]) -> Iterator[list[str]]:
    near = list(dict.fromkeys(focus))
    seen, size = set(near), 6
    for position, name in enumerate(near):
        fresh = [parent for parent in structure.parents[name] if parent not in seen]
        seen.update(fresh)
        near += fresh
        if position == size:
            yield near[:size]
            size *= 4
    yield near


def _singles_out_children(task: Task) -> bool:
    soft_gate = task.short_circuit is not None and task.short_circuit.skips == "children"
    return soft_gate or task.branch is not None or task.role == "setup"


def _over(mapped: Member, names: Collection[str]) -> Member:
    """A map that loses a source becomes a literal one."""
    has_all = all(source in names for source in sources_of(mapped))
    return mapped if has_all else replace(mapped, map_over=None, map_lists=None)


def _task(task: Task, after: tuple[str, ...], names: Collection[str]) -> Task:
    def left(choice: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(
            one if isinstance(one, str) else left(one) for one in choice if isinstance(one, tuple) or one in names
        )

    branch = None if task.branch is None else left(task.branch)
    return replace(_over(task, names), after=after, branch=branch, reads=left(task.reads))
