"""Defects of clearing and marking tasks, and of what a cleared task leaves behind."""

from copy import copy
from itertools import islice

from trigger_rules_ref import (
    Dag,
    Intervention,
    RefusedGraph,
    State,
    States,
    Step,
    Stop,
    TaskInstance,
    has_value,
    instances_of,
)
from trigger_rules_ref.seams import (
    Changes,
    clear,
    decide_task,
    is_past_its_list,
    list_length,
    loses_xcoms,
    mark,
    rule_of_unexpanded,
    skip_by_choice,
    stop_run,
    unfinished_parts,
    with_earlier_xcoms,
    within_reach,
)

from ..shapes import STOPPED_RUN
from .defect import Defect, Usual, Verdict, change_to
from .mapping import cleared_sources
from .stopping import Stopped

clear_of_index_takes_every_index = Defect(
    name="clear-of-index-takes-every-index",
    about="A clear of one index with downstream clears every index of the tasks below it in its mapped group.",
    link="https://github.com/apache/airflow/issues/41278",
    until="3.2.0",
    affects=["cleared-map"],
    witness="clear-one-index-of-group",
)


@clear_of_index_takes_every_index.override(clear)
def _every_index_below(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    changes = usual(dag, states, dag.whole[target.task], downstream, only_failed)
    is_setup_of_cleared_work = downstream and dag.tasks[target.task].role == "setup" and _has_work(dag, target.task)
    return changes if is_setup_of_cleared_work else _at_its_own_index(changes, target)


def _has_work(dag: Dag, setup: str) -> bool:
    work = tuple(dag.whole[name] for name in dag.descendants([setup]) if dag.tasks[name].role is None)
    return setup in within_reach(dag, Intervention(clear=work))


def _at_its_own_index(changes: Changes, target: TaskInstance) -> Changes:
    """Without the other indexes of the target's task."""
    others = {one for one in changes if one.task == target.task and target.map_index not in (None, one.map_index)}
    return {one: change for one, change in changes.items() if one not in others}


clear_of_setup_index_leaves_others = Defect(
    name="clear-of-setup-index-leaves-others",
    about="A clear of one index of a setup with downstream leaves its other indexes, which the cleared work needs too.",
    until="3.0.0",
    affects=["cleared-setup"],
    witness="clear-index-of-setup-takes-it-whole",
)


@clear_of_setup_index_leaves_others.override(clear)
def _one_index_of_the_target(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    return _at_its_own_index(usual(dag, states, target, downstream, only_failed), target)


clear_of_index_takes_whole_task = Defect(
    name="clear-of-index-takes-whole-task",
    about="A clear of one index that takes any other task along clears every index of its own task too.",
    link="https://github.com/apache/airflow/pull/56346",
    since="3.0.0",
    until="3.1.1",
    affects=["cleared-map"],
    witness="clear-one-index",
)


@clear_of_index_takes_whole_task.override(clear)
def _whole_task(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    takes_others = len(within_reach(dag, Intervention(clear=(target,), downstream=downstream))) > 1
    return usual(dag, states, dag.whole[target.task] if takes_others else target, downstream, only_failed)


clear_leaves_setups = Defect(
    name="clear-leaves-setups",
    about="A clear without downstream takes no setup or teardown along.",
    since="3.1.1",
    until="3.3.0",
    affects=["cleared-setup"],
    witness="clear-work-takes-setup-and-teardown",
)


@clear_leaves_setups.override(clear)
def _target_alone(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    changes = usual(dag, states, target, downstream, only_failed)
    return {one: change for one, change in changes.items() if downstream or one.task == target.task}


clear_of_index_leaves_setups = Defect(
    name="clear-of-index-leaves-setups",
    about="A clear of one index with downstream does not take along the setups and teardowns of its group's members.",
    since="3.2.0",
    until="3.3.0",
    affects=["cleared-setup"],
    witness="clear-index-takes-whole-setup",
)


@clear_of_index_leaves_setups.override(clear)
def _only_those_of_tasks_outside(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    changes = usual(dag, states, target, downstream, only_failed)
    if target.map_index is None or not downstream:
        return changes
    below = dag.descendants([target.task])
    kept = {target, *(TaskInstance(name, target.map_index) for name in below)}
    for name in (name for name in below if not dag.share_indexes(target.task, name)):
        kept.update(usual(dag, states, dag.whole[name], downstream, only_failed))
    return {one: change for one, change in changes.items() if one in kept}


index_keeps_its_xcoms = Defect(
    name="cleared-map-keeps-its-length",
    about=(
        "An index that runs again keeps its old XComs. If it now fails, a map over it keeps its length;"
        " if it is a short circuit that now passes, it still skips."
    ),
    since="3.0.0",
    until="3.1.0",
    affects=["cleared-map"],
    witness="clear-shortens-map-over-map",
)


@index_keeps_its_xcoms.override(loses_xcoms)
def _only_by_writing_new_ones(usual: Usual[bool], dag: Dag, instance: TaskInstance, step: Step) -> bool:
    if not usual(dag, instance, step):
        return False
    if instance.map_index is None or not dag.left_xcoms[instance]:
        return True
    writes_no_choice = dag.tasks[instance.task].short_circuit and not dag.rejected_by(instance)
    return step.changes[instance].state == "success" and not writes_no_choice


removed_index_runs = Defect(
    name="removed-index-runs",
    about="The first cleared index of a map runs even if its list has become too short for it.",
    until="3.1.1",
    affects=["cleared-map"],
    witness="clear-removes-the-only-cleared-index",
)


@removed_index_runs.override(decide_task)
def _queue_the_first(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    changes = usual(dag, states, name, latest)
    if not any(change.state == "removed" and one.map_index is not None for one, change in changes.items()):
        return changes
    # A run that was never cleared does not revise its maps.
    unrevised = copy(dag)
    unrevised.is_reopened = False
    queued = (item for item in usual(unrevised, states, name, latest).items() if item[1].state == "queued")
    return changes | dict(islice(queued, 1))


@removed_index_runs.override(is_past_its_list)
def _start_the_list_again(usual: Usual[bool], dag: Dag, states: States, instance: TaskInstance) -> bool:
    return usual(dag, states, instance) and not list_length(dag, states, instance.task)


cleared_task_keeps_its_xcoms = Defect(
    name="cleared-task-keeps-its-xcoms",
    about=(
        "A cleared task keeps its value, list and choice until it starts again,"
        " so the tasks after it still use them if it does not run."
    ),
    until="3.4.1",
    affects=["cleared-map", "cleared-skipper", "cleared-value"],
    witness="clear-takes-the-value-of-a-task-that-does-not-run",
)


@cleared_task_keeps_its_xcoms.override(with_earlier_xcoms)
def _keep_them(usual: Usual[Dag], dag: Dag, earlier: Dag, before: States, states: States) -> Dag:
    dag = usual(dag, earlier, before, states)
    stale = [one for one, state in states.items() if state == "waiting" and has_value(earlier, before, one)]
    choices = {one: earlier.rejected_in_xcom(one) for one in stale if dag.tasks[one.task].skips_others}
    return dag.remembering({**dag.left_xcoms, **dict.fromkeys(stale, True)}, {**dag.past_choices, **choices})


@cleared_task_keeps_its_xcoms.override(skip_by_choice)
def _once_the_skipper_has_ended(usual: Usual[Verdict], dag: Dag, states: States, instance: TaskInstance) -> Verdict:
    """A choice is looked up only once the skipper has ended, at any of its indexes."""
    for skipper in dag.skippers[instance.task] if dag.is_reopened else ():
        parts = instances_of(dag, states, skipper)
        if all(states[one] in ("waiting", "queued", "running") for one in parts):
            dag = dag.with_xcoms({**dag.left_xcoms, **dict.fromkeys(parts, False)})
    return usual(dag, states, instance)


@cleared_task_keeps_its_xcoms.override(unfinished_parts)
def _old_list_counts(usual: Usual[list[TaskInstance]], dag: Dag, states: States, source: str) -> list[TaskInstance]:
    return [] if dag.left_xcoms.get(dag.whole[source]) else usual(dag, states, source)


@cleared_task_keeps_its_xcoms.override(cleared_sources)
def _old_length_counts(usual: Usual[list[str]], dag: Dag, states: States, name: str) -> list[str]:
    """The length of a plain task's list outlasts its XComs, which it loses as it starts."""
    return [source for source in usual(dag, states, name) if states.get(dag.whole[source]) != "running"]


mark_of_task_reaches_teardowns = Defect(
    name="mark-of-task-reaches-teardowns",
    about="Marking a task with downstream marks the teardowns below it too.",
    until="3.3.0",
    affects=["cleared-teardown"],
    witness="mark-with-downstream-spares-teardown",
)


@mark_of_task_reaches_teardowns.override(mark)
def _teardowns_too(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    below = (
        name for name in dag.descendants([target.task] if downstream else ()) if dag.tasks[name].role == "teardown"
    )
    marked = change_to(state, "it was marked so")
    teardowns = {one: marked for name in below for one in instances_of(dag, states, name) if states[one] != state}
    if not teardowns:
        return usual(dag, states, target, state, downstream)
    states = {**states, **dict.fromkeys(teardowns, state)}
    return teardowns | _as_if_it_changed(usual, dag, states, target, state, downstream)


mark_without_change_clears_failures = Defect(
    name="mark-without-change-clears-failures",
    about="Marking a task with the state that it has already still clears the failures below it.",
    until="3.0.0",
    affects=["marked-parent"],
    witness="mark-that-changes-nothing-clears-nothing",
)


@mark_without_change_clears_failures.override(mark)
def _as_if_it_changed(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    if changes := usual(dag, states, target, state, downstream):
        return changes
    own = instances_of(dag, states, target.task) if target.map_index is None else [target]
    changes = usual(dag, {**states, **dict.fromkeys(own, "waiting")}, target, state, downstream)
    return {one: change for one, change in changes.items() if one not in own}


mark_removes_empty_map = Defect(
    name="mark-removes-empty-map",
    about="A mark of any task, or of the run, turns a map over an empty literal list into removed.",
    until="3.0.0",
    affects=["marked-empty-map", STOPPED_RUN],
    witness="pair-nested-map-above-mark",
)


@mark_removes_empty_map.override(mark)
def _remove_them_first(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    empty = _removals(dag, states)
    return empty | usual(dag, {**states, **dict.fromkeys(empty, "removed")}, target, state, downstream)


@mark_removes_empty_map.override(within_reach)
def _with_empty_maps(usual: Usual[set[str]], dag: Dag, step: Intervention) -> set[str]:
    return usual(dag, step).union(_empty_literal_maps(dag) if step.mark else ())


@mark_removes_empty_map.override(stop_run)
def _with_the_run_too(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    # The run is marked by marking its tasks: all of its work success, or what is running failed.
    if stop.how == "success" and any(task.role != "teardown" for task in dag.tasks.values()):
        return _removals(dag, states) | changes, run
    marks_a_task = any(change.state == "failed" for change in changes.values())
    return changes | _removals(dag, states) if marks_a_task else changes, run


@mark_removes_empty_map.override(rule_of_unexpanded)
def _wait_for_a_removed_source(usual: Usual[Verdict], dag: Dag, states: States, name: str, latest: States) -> Verdict:
    verdict = usual(dag, states, name, latest)
    has_removed_source = any(states.get(dag.whole[source]) == "removed" for source in dag.sources.get(name, ()))
    return None if has_removed_source and verdict and verdict.state == "queued" else verdict


def _removals(dag: Dag, states: States) -> Changes:
    removed = change_to("removed", "a mark found that its list is empty")
    return {dag.whole[name]: removed for name in _empty_literal_maps(dag) if dag.whole[name] in states}


def _empty_literal_maps(dag: Dag) -> list[str]:
    return [name for name, indexes in dag.indexes.items() if not indexes and name not in dag.sources]


cannot_mark_skipped = Defect(
    name="cannot-mark-skipped",
    about="Marking a task skipped raises an error, and changes nothing.",
    until="2.9.3",
    affects=["marked-task"],
    witness="mark-source-skipped-then-clear-map",
)


@cannot_mark_skipped.override(mark)
def _refuse_the_mark(
    usual: Usual[Changes], dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    if state == "skipped":
        raise RefusedGraph(f"before Airflow 2.9.3, marking `{target}` skipped raises an error")
    return usual(dag, states, target, state, downstream)
