"""Defects by which a scheduler pass ends a run that still has work to do."""

from collections.abc import Iterable, Iterator

from trigger_rules_ref import FAILURES, Dag, Reason, States, Step, TaskInstance
from trigger_rules_ref.seams import StateChange, by_rule, possible_passes, scheduler_pass, skip_in_a_pass, upstreams

from ...solver import ALWAYS, BLOCKED, NEVER, Bounds, Condition, add, any_of, left_unfinished
from .defect import Defect, Usual
from .members import might_keep_its_instance

Unfinished = dict[TaskInstance, Condition]
_IN_PROGRESS = ("queued", "running")
# Why a task instance is `waiting` in the model where Airflow shows it as scheduled. It never starts.
LEFT_IN_THE_QUEUE = Reason("noted", note="the run ended in the pass that scheduled it")

run_ends_as_member_expands = Defect(
    name="run-ends-as-member-expands",
    about=(
        "If a mapped task is the last one left, and its first index is blocked as it expands,"
        " the run ends without its other indexes."
    ),
    affects=["member-can-expand-last"],
    witness="mapped-group-later-index-fails-the-run",
)


@run_ends_as_member_expands.override(scheduler_pass)
def _usual_pass_may_end(usual: Usual[Step], dag: Dag, states: States, among: Iterable[str] | None = None) -> Step:
    return _ending_on_first_indexes(dag, states, usual(dag, states, among))


@run_ends_as_member_expands.override(possible_passes)
def _any_pass_may_end(usual: Usual[Iterator[Step]], dag: Dag, states: States, first: Step) -> Iterator[Step]:
    return (_ending_on_first_indexes(dag, states, step) for step in usual(dag, states, first))


def _ending_on_first_indexes(dag: Dag, states: States, step: Step) -> Step:
    """The pass judges the run by the rows that it began with. The row of a map that expands becomes its first index."""
    if all(one in states for one in step.changes) or dag.loop:
        return step
    ends = {}
    for row, state in states.items():
        if row in step.changes:
            state = step.changes[row].state or step.changes[TaskInstance(row.task, 0)].state or state
        if state == "waiting" or state in _IN_PROGRESS:
            return step
        ends[row] = state
    if not _is_whole_run(dag, states):
        return step
    leaves = set(dag.leaves())
    has_failed = any(row.task in leaves and state in FAILURES for row, state in ends.items())
    left = {
        one: StateChange("waiting", LEFT_IN_THE_QUEUE)
        for one, change in step.changes.items()
        if change.state == "queued"
    }
    return step._replace(changes=step.changes | left, ends_run="failed" if has_failed else "success")


@run_ends_as_member_expands.override(left_unfinished)
def _later_indexes(usual: Usual[Unfinished], dag: Dag, bounds: Bounds) -> Unfinished:
    left = usual(dag, bounds)
    for name in (name for name in dag.sources if dag.indexes[name] and name not in dag.missing):
        first, *later = dag.indexes[name]
        # Where its own instance stays beside its indexes, the run counts none of those.
        uncounted = might_keep_its_instance(dag, bounds, name)
        if not ((later or uncounted) and _may_expand_late(dag, bounds, name)):
            continue
        is_last = bounds.might_show(dag.whole[name], "expanded") & _children_might_end_first(dag, bounds, name)
        for index in dag.indexes[name]:
            add(left, index, is_last & uncounted)
        for index in later:
            # If it is blocked as the first is, the run ends as it would have.
            fails_alone = bounds.might_show(first, "skipped") & bounds.might_show(index, "upstream_failed")
            add(left, index, is_last & bounds.might_show(first, *BLOCKED) & (bounds.runs[index] | fails_alone))
    return left


def _may_expand_late(dag: Dag, bounds: Bounds, name: str) -> bool:
    """After an upstream that its indexes see each in their own way."""
    by_index = [other for other in dag.watched[name] if dag.share_indexes(name, other)]
    by_index += [skipper for skipper in dag.skippers[name] if skipper in dag.indexes]
    return not all(bounds.expand_together(name, other) for other in by_index)


def _children_might_end_first(dag: Dag, bounds: Bounds, name: str) -> Condition:
    """A child that expands in the same pass counts by its first index."""
    where = ALWAYS
    for child in dag.children[name] if not dag.graph.fail_fast else ():
        if child not in dag.missing and where:
            ends = any_of(bounds.might_end_without(one, name) for one in bounds.instances(child)[:2])
            where &= ends | might_keep_its_instance(dag, bounds, child)
    return where


run_deadlocks_after_mid_run_skip = Defect(
    name="run-deadlocks-after-mid-run-skip",
    about=(
        "If the scheduler skips a task that is queued or running, and has nothing else to start,"
        " it takes that for a deadlock and fails the run."
    ),
    affects=["skip-of-running-child", "skip-replaces-failure"],
    witness="order-run-goes-on-after-running-alert-loses-its-cause",
)


@run_deadlocks_after_mid_run_skip.override(scheduler_pass)
def _skip_all_in_progress(usual: Usual[Step], dag: Dag, states: States, among: Iterable[str] | None = None) -> Step:
    """A pass that has nothing else to do checks those tasks until one needs no change. If all do, nothing is left."""
    step = usual(dag, states, among)
    if step.changes or not any(dag.skippers.values()):
        return step
    in_progress = [one for one, state in states.items() if state in _IN_PROGRESS]
    if not (
        in_progress and all(_would_be_skipped(dag, states, one) for one in in_progress) and _is_whole_run(dag, states)
    ):
        return step
    waiting = [one for one, state in states.items() if state == "waiting"]
    # The pass counts the unfinished tasks again after a skip by a rule, but not after one by a choice.
    seem_unfinished = waiting or all(skip_in_a_pass(dag, states, one) for one in in_progress)
    is_deadlock = seem_unfinished and not any(dag.tasks[one.task].depends_on_past for one in waiting + in_progress)
    skips = dict.fromkeys(in_progress, StateChange("skipped", Reason("mid_run")))
    return step._replace(changes=skips, ends_run="failed" if is_deadlock else None)


@run_deadlocks_after_mid_run_skip.override(possible_passes)
def _no_chance_in_that(usual: Usual[Iterator[Step]], dag: Dag, states: States, first: Step) -> Iterator[Step]:
    skips_all = bool(first.changes) and all(states.get(one) in _IN_PROGRESS for one in first.changes)
    return iter([first]) if skips_all else usual(dag, states, first)


def _would_be_skipped(dag: Dag, states: States, instance: TaskInstance) -> bool:
    verdict = skip_in_a_pass(dag, states, instance) or by_rule(dag, instance, upstreams(dag, states, instance))
    return verdict is not None and verdict.state == "skipped"


@run_deadlocks_after_mid_run_skip.override(left_unfinished)
def _all_below_the_skipped(usual: Usual[Unfinished], dag: Dag, bounds: Bounds) -> Unfinished:
    left = usual(dag, bounds)
    waits: dict[str, Condition] = {}
    for instance, where in bounds.interrupted.items():
        add(waits, instance.task, where)
        if instance in bounds.skippers:  # it is skipped, but fails the run as a task that is left waiting does
            add(left, instance, where)
    for name in sorted(dag.descendants(waits), key=dag.rank.__getitem__):
        add(waits, name, where := any_of(waits.get(parent, NEVER) for parent in dag.parents[name]))
        for instance in bounds.instances(name):
            add(left, instance, where)
    return left


def _is_whole_run(dag: Dag, states: States) -> bool:
    """A search may hold only a part of a run, and cannot tell from that whether the run ends."""
    return len({one.task for one in states}) + len(dag.missing) == len(dag.tasks)
