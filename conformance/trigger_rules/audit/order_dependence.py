"""Tasks whose end hangs on the finish order, for the same choices, failure and skip."""

from collections.abc import Iterator
from itertools import islice

from trigger_rules_ref import Graph, Structure, label, simulate
from trigger_rules_ref.orders.worlds import several, union

from ..analysis.subgraphs import above, smallest
from ..analysis.sweep import Sweep, World
from ..running.differences import state_text
from .findings import Finding
from .subject import Subject

# For each task that may be in a race: how many combinations of choices and a skip are tried, with how many of the
# nearest failures, and how many of the races that these suggest are then worked through in full.
_SETTINGS, _FAILURES, _TRIES = 12, 16, 4


def order_dependence(subject: Subject) -> Iterator[Finding]:
    candidates: dict[str, list[World]] = {}
    for sweep in subject.explorer.sweeps(_likely_worlds(subject)):
        for name, mask in _races_starting_at(sweep).items():
            candidates.setdefault(name, []).extend(sweep.where(mask))
    for name in filter(candidates.__contains__, subject.structure.order):
        for world in sorted(candidates[name], key=lambda world: len(world.acts))[:_TRIES]:
            graph = above(Structure(subject.graph_in(world)), [name])
            if states := _states_by_order(graph, name):
                yield _finding(subject, name, world, graph, states)
                break


def _likely_worlds(subject: Subject) -> Iterator[World]:
    """First every way, alone and with each skip, is swept with any failures at all. Few tasks race even then."""
    settings = (
        World(way, skips)
        for position, way in enumerate(subject.ways)
        for skips in ((), *((skip,) for skip in subject.skips(subject.running(position))))
    )
    racing: dict[str, list[World]] = {}
    for sweep in subject.explorer.sweeps(settings, freely=["fail"]):
        for node, mask in sweep.bounds.racing.items():
            racing.setdefault(node.name, []).extend(sweep.where(mask))

    failures: dict[int, tuple[World, dict[str, None]]] = {}
    rank = subject.structure.rank
    for name, worlds in racing.items():
        # No skip at all comes first, and then the skips nearest to the task.
        worlds.sort(key=lambda world: -rank[world.acts[0].name] if world.acts else -len(rank))
        nearest = dict.fromkeys(islice(filter(subject.can_fail, _upwards(subject.structure, name)), _FAILURES))
        for world in worlds[: _SETTINGS + len(subject.ways)]:
            failures.setdefault(id(world), (world, {}))[1].update(nearest)
    for world, names in failures.values():
        yield world
        skipped = {act.name for act in world.acts}
        for failure in subject.failures(names):
            # One index can fail while the others skip themselves, but not in a map that is skipped for being empty.
            if failure.name not in skipped or (failure.index is not None and subject.skips_itself(failure.name)):
                yield World(world.choices, (*world.acts, failure))


def _upwards(structure: Structure, name: str) -> Iterator[str]:
    """A task's ancestors, nearest first."""
    found, seen = [name], {name}
    for one in found:
        for parent in structure.parents[one]:
            if parent not in seen:
                seen.add(parent)
                found.append(parent)
                yield parent


def _races_starting_at(sweep: Sweep) -> dict[str, int]:
    """The worlds in which each task might race, although the tasks before it end in one way only."""
    plan, bounds = sweep.explorer.plan, sweep.bounds
    races: dict[str, int] = {}
    for node, mask in bounds.racing.items():
        parents = (part for parent in plan.structure.parents[node.name] for part in plan.parts(parent))
        races[node.name] = races.get(node.name, 0) | mask & ~union(several(bounds.final[part]) for part in parents)
    return {name: mask for name, mask in races.items() if mask}


def _states_by_order(graph: Graph, name: str) -> list[str]:
    """The task's states if it has several, for a reason that does not lie with its upstreams' own."""
    results = simulate(graph).results
    if any(len({one.tasks[parent] for one in results}) > 1 for parent in Structure(graph).parents[name]):
        return []
    states = sorted({state_text(one.tasks[name]) for one in results})
    return states if len(states) > 1 else []


def _finding(subject: Subject, name: str, world: World, graph: Graph, states: list[str]) -> Finding:
    task = subject.task(name)
    events = " and ".join(f"`{label(act.name, act.index)}` {act.action}s" for act in world.acts)
    problem = f"`{name}` ({task.rule}) ends {' or '.join(states)}, by which task finishes first"
    problem += f", if {events}." if events else "."
    if any(state.count("success") for state in states):
        fix = "It can start before a branch, short circuit or list above it is done. Give it a rule that waits for all."
    elif task.rule == "all_success":
        fix = "A skip races a failure. With none_failed or none_failed_min_one_success, the failure always wins."
    else:
        fix = "A skip from above races a failure. Put the task that can fail before the one that decides on the skip."

    def example() -> Graph:
        return smallest(Structure(graph), [name], lambda smaller: bool(_states_by_order(smaller, name)))

    return Finding("order-dependent", subject.original, name, problem, fix, example)
