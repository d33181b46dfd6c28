"""Defects of clearing and marking tasks, and of what a cleared task leaves behind."""

from collections.abc import Callable

from trigger_rules_ref import Dag, Intervention, State, States, TaskInstance, has_value, instances_of
from trigger_rules_ref.seams import (
    Changes,
    StateChange,
    clear,
    mark,
    revise,
    skip_in_a_pass,
    unfinished_parts,
    with_earlier_xcoms,
    within_reach,
)

from .defect import Defect, change_to

Change = Callable[..., Changes]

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
    usual: Change, dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    changes = usual(dag, states, dag.whole[target.task], downstream, only_failed)
    return {
        one: change
        for one, change in changes.items()
        if one.task != target.task or target.map_index in (None, one.map_index)
    }


clear_of_index_takes_whole_task = Defect(
    name="clear-of-index-takes-whole-task",
    about="A clear of one index with downstream clears every index of that task too.",
    link="https://github.com/apache/airflow/pull/56346",
    since="3.0.0",
    until="3.1.0",
    affects=["cleared-map"],
    witness="clear-one-index",
)


@clear_of_index_takes_whole_task.override(clear)
def _whole_task(
    usual: Change, dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    return usual(dag, states, dag.whole[target.task] if downstream else target, downstream, only_failed)


clear_leaves_setups = Defect(
    name="clear-leaves-setups",
    about="A clear without downstream takes no setup or teardown along.",
    since="3.1.0",
    until="3.3.0",
    affects=["cleared-setup"],
    witness="clear-work-takes-setup-and-teardown",
)


@clear_leaves_setups.override(clear)
def _target_alone(
    usual: Change, dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool
) -> Changes:
    changes = usual(dag, states, target, downstream, only_failed)
    return {one: change for one, change in changes.items() if downstream or one.task == target.task}


cleared_map_keeps_its_length = Defect(
    name="cleared-map-keeps-its-length",
    about="A cleared map over a map keeps its length though an index of its source now fails.",
    since="3.0.0",
    until="3.1.0",
    affects=["cleared-map"],
    witness="clear-shortens-map-over-map",
)


@cleared_map_keeps_its_length.override(revise)
def _no_index_is_removed(usual: Change, dag: Dag, states: States, name: str) -> Changes:
    return {one: change for one, change in usual(dag, states, name).items() if change.state != "removed"}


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
def _keep_them(usual: Callable[..., Dag], dag: Dag, earlier: Dag, before: States, states: States) -> Dag:
    dag = usual(dag, earlier, before, states)
    stale = [one for one, state in states.items() if state == "waiting" and has_value(earlier, before, one)]
    choices = {one: earlier.rejected_in_xcom(one) for one in stale if dag.tasks[one.task].skips_others}
    return dag.remembering({**dag.left_xcoms, **dict.fromkeys(stale, True)}, {**dag.past_choices, **choices})


@cleared_task_keeps_its_xcoms.override(skip_in_a_pass)
def _once_the_skipper_has_ended(
    usual: Callable[..., StateChange | None], dag: Dag, states: States, instance: TaskInstance
) -> StateChange | None:
    if dag.is_reopened and dag.skippers[instance.task]:
        skippers = (one for name in dag.skippers[instance.task] for one in instances_of(dag, states, name))
        unfinished = dict.fromkeys((one for one in skippers if states[one] in ("waiting", "queued")), False)
        dag = dag.with_xcoms({**dag.left_xcoms, **unfinished}) if unfinished else dag
    return usual(dag, states, instance)


@cleared_task_keeps_its_xcoms.override(unfinished_parts)
def _old_list_counts(
    usual: Callable[..., list[TaskInstance]], dag: Dag, states: States, source: str
) -> list[TaskInstance]:
    return [] if dag.left_xcoms.get(dag.whole[source]) else usual(dag, states, source)


mark_of_task_reaches_teardowns = Defect(
    name="mark-of-task-reaches-teardowns",
    about="Marking a task with downstream marks the teardowns below it too.",
    until="3.3.0",
    affects=["cleared-teardown"],
    witness="mark-with-downstream-spares-teardown",
)


@mark_of_task_reaches_teardowns.override(mark)
def _teardowns_too(
    usual: Change, dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    below = (
        name for name in dag.descendants([target.task] if downstream else ()) if dag.tasks[name].role == "teardown"
    )
    marked = change_to(state, "it was marked so")
    teardowns = {one: marked for name in below for one in instances_of(dag, states, name) if states[one] != state}
    return teardowns | usual(dag, {**states, **dict.fromkeys(teardowns, state)}, target, state, downstream)


mark_without_change_clears_failures = Defect(
    name="mark-without-change-clears-failures",
    about="Marking a task with the state that it has already still clears the failures below it.",
    until="3.0.0",
    affects=["marked-parent"],
    witness="mark-that-changes-nothing-clears-nothing",
)


@mark_without_change_clears_failures.override(mark)
def _as_if_it_changed(
    usual: Change, dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    if changes := usual(dag, states, target, state, downstream):
        return changes
    own = instances_of(dag, states, target.task) if target.map_index is None else [target]
    changes = usual(dag, {**states, **dict.fromkeys(own, "waiting")}, target, state, downstream)
    return {one: change for one, change in changes.items() if one not in own}


mark_removes_empty_map = Defect(
    name="mark-removes-empty-map",
    about="Any mark turns a map over an empty literal list from skipped to removed.",
    until="3.0.0",
    affects=["marked-empty-map"],
    witness="pair-nested-map-above-mark",
)


@mark_removes_empty_map.override(mark)
def _remove_them_first(
    usual: Change, dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool
) -> Changes:
    removed = change_to("removed", "a mark found that its list is empty")
    empty = {dag.whole[name]: removed for name in _empty_literal_maps(dag) if dag.whole[name] in states}
    return empty | usual(dag, {**states, **dict.fromkeys(empty, "removed")}, target, state, downstream)


@mark_removes_empty_map.override(within_reach)
def _with_empty_maps(usual: Callable[..., set[str]], dag: Dag, step: Intervention) -> set[str]:
    return usual(dag, step).union(_empty_literal_maps(dag) if step.mark else ())


def _empty_literal_maps(dag: Dag) -> list[str]:
    return [name for name, indexes in dag.indexes.items() if not indexes and name not in dag.sources]
