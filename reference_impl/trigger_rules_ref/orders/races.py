"""The parts of a graph in which timing can change a result. Everywhere else, one order is as good as any."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..nodes import Node, Watch
from ..plan import Plan
from ..run import Nodes
from .bounds import Bounds
from .views import may_block


@dataclass(frozen=True)
class Race:
    """Nodes whose steps must be tried in every order. Separate races do not affect each other."""

    nodes: Nodes
    racing: list[Node]
    # The nodes whose moment of finishing matters. The others may finish as soon as they are queued: that only lets
    # tasks into the queue sooner, where they can still be held back.
    timed: frozenset[Node]


def find_races(plan: Plan, bounds: Bounds, as_one: bool) -> tuple[list[Race], bool]:
    """The races, and whether they lie still until a timed node finishes, so that each can have the run to itself."""
    timed, decided = _where_timing_matters(bounds)
    structure = plan.structure
    # An empty map that waits for nothing is skipped by the very first pass, whatever else is held back.
    maps = (node for node in decided if node.expansion)
    if as_one or any(node.task.rule == "always" or not structure.parents[node.name] for node in maps):
        return [Race(dict.fromkeys(plan.nodes), list(bounds.racing), frozenset(timed))], False

    core = {node.name for node in timed | decided}
    between = core | (structure.descendants(core) & structure.ancestors(core))
    part_of = _connected_parts(plan, between)
    parts: dict[str, list[Node]] = {}
    for node in plan.nodes:
        if node.name in part_of:
            parts.setdefault(part_of[node.name], []).append(node)
    return [
        Race(
            dict.fromkeys(nodes),
            [node for node in nodes if node in bounds.racing],
            frozenset(timed.intersection(nodes)),
        )
        for nodes in parts.values()
    ], True


def _where_timing_matters(bounds: Bounds) -> tuple[set[Node], set[Node]]:
    """The nodes that matter by when they finish, and those that matter by when the scheduler decides them."""
    timed: set[Node] = set()
    decided = set(bounds.racing)
    pending = list(bounds.racing)
    visited: set[tuple[Watch, bool]] = set()
    while pending:
        node = pending.pop()
        # For most nodes, being let into the queue early closes no door. For these it does.
        delicate = bool(node.expansion or (node.index is not None and node.rejected_by) or bounds.sees_overwrite(node))
        if node.rejected_by or delicate:
            timed.add(node)
        for other, its_finish_matters in _inputs(node, delicate, visited):
            if its_finish_matters:
                timed.add(other)
            if other not in decided and (other.expansion or other in bounds.blockable):
                decided.add(other)
                pending.append(other)
    return timed, decided


def _inputs(node: Node, delicate: bool, visited: set[tuple[Watch, bool]]) -> Iterator[tuple[Node, bool]]:
    for watch in (*node.watches, node.expansion.source) if node.expansion else node.watches:
        if (watch, delicate) not in visited:
            visited.add((watch, delicate))
            for member, role in watch.members:
                yield member, delicate or may_block(node.task.rule, role, member.ends_as)
    yield from ((skipper, True) for skipper in node.rejected_by)
    if node.placeholder:
        yield node.placeholder, False


def _connected_parts(plan: Plan, tasks: Iterable[str]) -> dict[str, str]:
    """For each of the tasks, the first of those that it is joined to by edges among them."""
    structure, inside = plan.structure, set(tasks)
    part_of: dict[str, str] = {}
    for first in structure.order:
        pending = [first]
        while pending:
            name = pending.pop()
            if name in inside and name not in part_of:
                part_of[name] = first
                pending += structure.parents[name] + structure.children[name]
    return part_of
