"""The parts of a graph in which timing can change a result. Everywhere else, one order is as good as any."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from trigger_rules_ref import ENDS_AS, Dag, TaskInstance
from trigger_rules_ref.seams import action_of

from .bounds import Bounds, other_upstreams
from .rule_bounds import may_block


@dataclass(frozen=True)
class Race:
    """Tasks whose steps must be tried in every order. Separate races do not affect each other."""

    tasks: frozenset[str]
    # The task instances whose end might depend on the order.
    racing: list[TaskInstance]
    # Those for which it matters when they finish. The others may finish as soon as they are queued: that only queues
    # their children sooner, and a queued task can still finish late.
    timed: frozenset[TaskInstance]
    # Whether nothing happens in it until a timed task finishes, so that all that comes before can be run just once.
    can_be_cut_out: bool = False


class _Timing(NamedTuple):
    # The task instances for which it matters when they finish.
    timed: set[TaskInstance]
    # Those for which it matters when a scheduler pass decides them.
    decided: set[TaskInstance]


def find_races(bounds: Bounds, as_one: bool) -> list[Race]:
    """Either races that can each be cut out, or a single one that has the whole graph. `as_one` asks for that."""
    dag = bounds.dag
    timed, decided = _where_timing_matters(bounds)
    involved = _with_tasks_between(dag, {instance.task for instance in timed | decided})
    if not dag.loop.keys().isdisjoint(involved) or any(bounds.has_several_ends(name) for name in dag.loop):
        return [_race_with_a_loop(bounds, timed)]
    if bounds.stoppable:  # under `fail_fast` a failure reaches every task
        racing = [instance for instance, ends in bounds.final.items() if len(ends) > 1]
        return [Race(frozenset(dag.tasks), racing, frozenset(timed | bounds.stoppable))]
    if as_one or bounds.left_unfinished or any(_may_end_by_itself(bounds, instance) for instance in decided):
        return [Race(frozenset(dag.tasks), list(bounds.racing), frozenset(timed))]

    races = []
    for tasks in _connected_parts(dag, involved):
        instances = [instance for name in tasks for instance in bounds.instances(name)]
        racing = [instance for instance in instances if instance in bounds.racing]
        races.append(Race(frozenset(tasks), racing, frozenset(timed.intersection(instances)), can_be_cut_out=True))
    return races


def whole_race(bounds: Bounds) -> Race:
    """The whole graph as one race, for a run in which tasks may be in progress from the start."""
    timed = _where_timing_matters(bounds).timed
    return Race(frozenset(bounds.dag.tasks), list(bounds.racing), frozenset(timed.union(bounds.racing)))


def _race_with_a_loop(bounds: Bounds, timed: set[TaskInstance]) -> Race:
    """It has the whole graph, since the end of one iteration decides whether there is another."""
    dag = bounds.dag
    every = [instance for name in dag.order for instance in bounds.instances(name)]
    racing = [instance for instance in every if len(bounds.final[instance]) > 1]
    relevant = {instance.task for instance in racing}
    relevant |= dag.ancestors(relevant)
    return Race(frozenset(dag.tasks), racing, frozenset(one for one in every if one in timed or one.task in relevant))


def _may_end_by_itself(bounds: Bounds, instance: TaskInstance) -> bool:
    """Before any task finishes, a pass can skip an empty map that waits for nothing, or a child of a missing task."""
    dag, name = bounds.dag, instance.task
    waits_for_nothing = dag.tasks[name].rule == "always" or not dag.parents[name]
    return (bounds.is_unexpanded(instance) and waits_for_nothing) or name in dag.stand_ins


def _where_timing_matters(bounds: Bounds) -> _Timing:
    """Goes upstream from the racing task instances, through those that their own upstreams can block."""
    dag = bounds.dag
    timed: set[TaskInstance] = set()
    # A pass can end the run early as it skips one of the interrupted, even if that has only one end.
    pending = [*bounds.racing, *(bounds.interrupted if bounds.left_unfinished else ())]
    decided = set(pending)
    visited: set[tuple[object, bool]] = set()
    while pending:
        instance = pending.pop()
        may_be_skipped = instance in bounds.skippers
        # If it is queued early, a map expands, an index or a child escapes a skip, or a value is not there yet.
        early_start_matters = bool(
            bounds.is_unexpanded(instance)
            or (instance.map_index is not None and may_be_skipped)
            or bounds.sees_overwritten_state(instance)
            or bounds.reads_too_soon(instance)
            or instance in bounds.overridden
            or instance in bounds.left_unfinished
        )
        if may_be_skipped or early_start_matters:
            timed.add(instance)
        inputs = list(_other_inputs(bounds, instance))
        # Outside mapped groups and loops, all indexes of a task watch the same, so one look is enough.
        watcher = instance if instance.task in dag.mapped_group or instance.task in dag.loop else instance.task
        if (watcher, early_start_matters) not in visited:
            visited.add((watcher, early_start_matters))
            inputs += _watched_inputs(bounds, instance, early_start_matters)
        for other, its_finish_matters in inputs:
            if its_finish_matters:
                timed.add(other)
            if other not in decided and (bounds.is_unexpanded(other) or other in bounds.blockable):
                decided.add(other)
                pending.append(other)
    return _Timing(timed, decided)


def _watched_inputs(
    bounds: Bounds, instance: TaskInstance, early_start_matters: bool
) -> Iterator[tuple[TaskInstance, bool]]:
    """Each task instance that this one watches, and whether it matters when that finishes."""
    dag = bounds.dag
    for role, other in bounds.watched(instance):
        ends = [ENDS_AS[action_of(dag, dag.tasks[other.task], dag.entry(other))]]
        ends += ["failed"] if "failed" in bounds.final.get(other, ()) else []
        yield other, early_start_matters or any(may_block(dag.tasks[instance.task].rule, role, end) for end in ends)


def _other_inputs(bounds: Bounds, instance: TaskInstance) -> Iterator[tuple[TaskInstance, bool]]:
    """Likewise for its skippers, the sources of its list, and the maps that must expand before it."""
    dag, name = bounds.dag, instance.task
    yield from ((skipper, True) for skipper in bounds.skippers.get(instance, ()))
    if bounds.is_unexpanded(instance):
        yield from ((part, True) for source in dag.sources.get(name, ()) for part in bounds.instances(source))
    if instance in bounds.overridden:
        # An override may ask whether an upstream has expanded yet, or whether an index of it has been queued.
        maps = (other for other in dag.watched[name] if other in dag.sources and other not in dag.missing)
        yield from ((dag.whole[other], False) for other in maps)
        indexes = (part for other in other_upstreams(dag, bounds, instance) for part in bounds.parts(other))
        yield from ((upstream, True) for part in indexes for _, upstream in bounds.watched(part))
    if dag.expands_in_the_run(name):
        yield dag.whole[name], False
        in_its_group = (other for other in dag.watched[name] if dag.share_indexes(name, other))
        yield from ((dag.whole[other], False) for other in in_its_group if other not in dag.missing)


def _with_tasks_between(dag: Dag, tasks: set[str]) -> set[str]:
    return tasks | (dag.descendants(tasks) & dag.ancestors(tasks))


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
