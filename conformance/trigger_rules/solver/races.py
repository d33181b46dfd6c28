"""The parts of a graph in which timing can change a result. Everywhere else, one order is as good as any."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trigger_rules_ref import ENDS_AS, Dag, TaskInstance

from .bounds import Bounds
from .rule_bounds import may_block


@dataclass(frozen=True)
class Race:
    """Tasks whose steps must be tried in every order. Separate races do not affect each other."""

    tasks: frozenset[str]
    racing: list[TaskInstance]
    # Those whose moment of finishing matters. The others may finish as soon as they are queued: that only queues
    # their children sooner, and a queued task can still be held back.
    timed: frozenset[TaskInstance]


def find_races(bounds: Bounds, as_one: bool) -> tuple[list[Race], bool]:
    """The races, and whether nothing happens in them until a timed task finishes, so that each can be cut out."""
    dag = bounds.dag
    timed, decided = _where_timing_matters(bounds)
    if _is_loop_in_a_race(bounds, {instance.task for instance in timed | decided}):
        every = [instance for name in dag.order for instance in bounds.instances(name)]
        racing = [instance for instance in every if len(bounds.final[instance]) > 1]
        bearing = {instance.task for instance in racing}
        bearing |= dag.ancestors(bearing)
        timed.update(instance for instance in every if instance.task in bearing)
        return [Race(frozenset(dag.tasks), racing, frozenset(timed.intersection(every)))], False
    if bounds.stoppable:  # a failure reaches every task, so all is one race
        racing = [instance for instance, ends in bounds.final.items() if len(ends) > 1]
        return [Race(frozenset(dag.tasks), racing, frozenset(timed | bounds.stoppable))], False
    # An empty map that waits for nothing is skipped whatever is held back.
    maps = [instance.task for instance in decided if bounds.is_unexpanded(instance)]
    ends_unprompted = any(dag.tasks[name].rule == "always" or not dag.parents[name] for name in maps)
    # So may be a task that watches a missing one.
    if as_one or ends_unprompted or any(instance.task in dag.stand_ins for instance in decided):
        return [Race(frozenset(dag.tasks), list(bounds.racing), frozenset(timed))], False

    core = {instance.task for instance in timed | decided}
    races = []
    for tasks in _connected_parts(dag, core | (dag.descendants(core) & dag.ancestors(core))):
        instances = [instance for name in tasks for instance in bounds.instances(name)]
        racing = [instance for instance in instances if instance in bounds.racing]
        races.append(Race(frozenset(tasks), racing, frozenset(timed.intersection(instances))))
    return races, True


def _is_loop_in_a_race(bounds: Bounds, core: set[str]) -> bool:
    """Then no race can be cut out, since the end of one iteration decides whether there is another."""
    dag = bounds.dag
    if not dag.loop:
        return False
    is_between = not dag.loop.keys().isdisjoint(core | (dag.descendants(core) & dag.ancestors(core)))
    return is_between or any(bounds.is_open(name) for name in dag.loop)


def whole_race(bounds: Bounds) -> Race:
    """The whole graph as one race, for a run in which tasks may be in progress from the start."""
    timed, _ = _where_timing_matters(bounds)
    return Race(frozenset(bounds.dag.tasks), list(bounds.racing), frozenset(timed.union(bounds.racing)))


def _where_timing_matters(bounds: Bounds) -> tuple[set[TaskInstance], set[TaskInstance]]:
    """The task instances that matter by when they finish, and those that matter by when a pass decides them."""
    timed: set[TaskInstance] = set()
    decided = set(bounds.racing)
    pending = list(bounds.racing)
    visited: set[tuple[object, bool]] = set()
    while pending:
        instance = pending.pop()
        is_rejected = instance in bounds.skippers
        # For these it matters that they were let go early: a map expands, an index or a child escapes a skip, or a
        # value is not there yet.
        minds_successes = bool(
            bounds.is_unexpanded(instance)
            or (instance.map_index is not None and is_rejected)
            or bounds.sees_replaced(instance)
            or bounds.reads_too_soon(instance)
        )
        if is_rejected or minds_successes:
            timed.add(instance)
        for other, its_finish_matters in _inputs(bounds, instance, minds_successes, visited):
            if its_finish_matters:
                timed.add(other)
            if other not in decided and (bounds.is_unexpanded(other) or other in bounds.blockable):
                decided.add(other)
                pending.append(other)
    return timed, decided


def _inputs(
    bounds: Bounds, instance: TaskInstance, minds_successes: bool, visited: set[tuple[object, bool]]
) -> Iterator[tuple[TaskInstance, bool]]:
    dag, name = bounds.dag, instance.task
    # Outside a mapped group, all indexes of a task watch the same.
    if (key := (instance if name in dag.mapped_group or name in dag.loop else name, minds_successes)) not in visited:
        visited.add(key)
        for role, other in bounds.watched(instance):
            ends = [ENDS_AS[dag.tasks[other.task].action(dag.entry(other))]]
            ends += ["failed"] if "failed" in bounds.final.get(other, ()) else []
            yield other, minds_successes or any(may_block(dag.tasks[name].rule, role, end) for end in ends)
    yield from ((skipper, True) for skipper in bounds.skippers.get(instance, ()))
    if bounds.is_unexpanded(instance):
        yield from ((part, True) for source in dag.sources.get(name, ()) for part in bounds.instances(source))
    if dag.expands_in_the_run(name):
        yield dag.whole[name], False
        expanded_first = (other for other in dag.watched[name] if dag.share_indexes(name, other))
        yield from ((dag.whole[other], False) for other in expanded_first if other not in dag.missing)


def _connected_parts(dag: Dag, tasks: Iterable[str]) -> Iterator[list[str]]:
    left = set(tasks)
    for first in sorted(left, key=dag.rank.__getitem__):
        part, pending = [], [first]
        while pending:
            if (name := pending.pop()) in left:
                left.remove(name)
                part.append(name)
                pending += dag.parents[name] + dag.children[name]
        if part:
            yield sorted(part, key=dag.rank.__getitem__)
