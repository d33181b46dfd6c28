"""Defects of branches and short circuits: what they can choose, and which task instances their skips reach."""

from collections.abc import Callable
from dataclasses import replace

from trigger_rules_ref import Dag, InstanceState, Structure, Task, TaskInstance
from trigger_rules_ref.seams import (
    choices_looked_up,
    fails_to_choose,
    reached_at_once,
    rejected_tasks,
    skippable_states,
)

from .defect import Defect

Instances = Callable[..., list[TaskInstance]]

branch_cannot_choose_group = Defect(
    name="branch-cannot-choose-group",
    about="A branch that names a task group fails.",
    link="https://github.com/apache/airflow/issues/34526",
    until="2.10.0",
    affects=["branch-chooses-group"],
    witness="branch-chooses-group",
)


@branch_cannot_choose_group.override(fails_to_choose)
def _fail_on_a_group(usual: Callable[..., bool], structure: Structure, task: Task, index: int | None = None) -> bool:
    return any(name in structure.members for name in _choice(task, index) or ()) or usual(structure, task, index)


branch_cannot_choose_nothing = Defect(
    name="branch-cannot-choose-nothing",
    about="A branch that returns None fails.",
    since="3.0.0",
    until="3.1.0",
    affects=["branch-chooses-nothing"],
    witness="branch-chooses-none",
)


@branch_cannot_choose_nothing.override(fails_to_choose)
def _fail_on_nothing(usual: Callable[..., bool], structure: Structure, task: Task, index: int | None = None) -> bool:
    return _choice(task, index) == () or usual(structure, task, index)


def _choice(task: Task, index: int | None) -> tuple[str, ...] | None:
    return None if task.branch is None else task.choices[(index or 0) % len(task.choices)]


skip_overwrites_finished_task = Defect(
    name="skip-overwrites-finished-task",
    about="The skip from a branch or short circuit overwrites a task that started early, even one that has ended.",
    link="https://github.com/apache/airflow/pull/43368",
    until="3.2.0",
    affects=["skip-of-early-starter", "cleared-skipper"],
    witness="order-early-child-finishes-first",
)


@skip_overwrites_finished_task.override(skippable_states)
def _skip_any_state(usual: Callable[..., tuple[InstanceState, ...]], dag: Dag) -> tuple[InstanceState, ...]:
    return *usual(dag), "running", "success", "failed", "removed"


decorated_mapped_choice_skips = Defect(
    name="decorated-mapped-choice-skips",
    about=(
        "A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child,"
        " as a classic one does."
    ),
    link="https://github.com/apache/airflow/issues/43883",
    since="2.10.4",
    until="3.0.0",
    affects=["mapped-choice-above-map"],
    witness="mapped-short-circuit-ignored",
)


@decorated_mapped_choice_skips.override(rejected_tasks)
def _as_if_classic(
    usual: Callable[..., list[str]], structure: Structure, name: str, task: Task, index: int | None = None
) -> list[str]:
    return usual(structure, name, task if task.map is None else replace(task, classic=True), index)


mapped_choice_skips_nothing = Defect(
    name="mapped-choice-skips-nothing",
    about="A mapped branch or short circuit does not skip the same index of a mapped child.",
    link="https://github.com/apache/airflow/issues/43883",
    until="2.10.4",
    affects=["mapped-choice-above-map", "skip-in-mapped-group"],
    witness="mapped-classic-branch-skips-same-index",
)


@mapped_choice_skips_nothing.override(rejected_tasks)
def _nothing_if_mapped(
    usual: Callable[..., list[str]], structure: Structure, name: str, task: Task, index: int | None = None
) -> list[str]:
    return usual(structure, name, task, index) if task.map is None else []


@mapped_choice_skips_nothing.override(choices_looked_up)
def _not_of_mapped_skippers(usual: Instances, dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task not in dag.indexes]


skip_in_mapped_group_ignored = Defect(
    name="skip-in-mapped-group-ignored",
    about="A branch or short circuit in a mapped group skips nothing.",
    link="https://github.com/apache/airflow/issues/67265",
    since="3.2.0",
    until="3.4.1",
    affects=["skip-in-mapped-group"],
    witness="mapped-group-branch-by-index",
)


@skip_in_mapped_group_ignored.override(choices_looked_up)
def _not_of_members(usual: Instances, dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task not in dag.mapped_group]


mapped_branch_skips_at_once = Defect(
    name="mapped-branch-skips-at-once",
    about="A mapped branch skips the same index of a child as it succeeds, and not in the next pass.",
    until="3.0.0",
    affects=["skip-in-mapped-group", "mapped-choice-above-map"],
    witness=None,
)


@mapped_branch_skips_at_once.override(reached_at_once)
def _same_index_at_once(usual: Instances, dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    if skipper.map_index is None or dag.tasks[skipper.task].branch is None:
        return usual(dag, skipper, name)
    return dag.indexes.get(name, [])[skipper.map_index : skipper.map_index + 1]


short_circuit_skips_every_index = Defect(
    name="short-circuit-in-mapped-group-skips-every-index",
    about="A short circuit that closes at one index of a mapped group skips the other indexes too.",
    link="https://github.com/apache/airflow/issues/48845",
    until="2.10.4",
    affects=["skip-in-mapped-group"],
    witness="short-in-mapped-group",
)


@short_circuit_skips_every_index.override(reached_at_once)
def _as_if_not_mapped(usual: Instances, dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    return usual(dag, dag.whole[skipper.task] if dag.tasks[skipper.task].short_circuit else skipper, name)


short_circuit_skips_children_only = Defect(
    name="short-circuit-in-mapped-group-skips-children-only",
    about="In a mapped group, a short circuit skips its children but not the tasks after them.",
    link="https://github.com/apache/airflow/issues/55225",
    since="2.10.4",
    until="3.2.0",
    affects=["skip-in-mapped-group"],
    witness="short-in-mapped-group",
)


@short_circuit_skips_children_only.override(choices_looked_up)
def _of_parents_only(usual: Instances, dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task in dag.parents[instance.task]]


branch_misses_mapped_child = Defect(
    name="branch-misses-mapped-child",
    about="A branch does not skip the indexes of a mapped child. On Airflow 3, nor does a short circuit.",
    link="https://github.com/apache/airflow/issues/62118",
    since="2.10.4",
    until="3.2.0",
    affects=["skip-of-mapped-child"],
    witness="branch-mapped-child",
)


@branch_misses_mapped_child.override(choices_looked_up)
def _at_the_same_index_only(usual: Instances, dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.map_index == instance.map_index]


short_circuit_misses_mapped_descendant = Defect(
    name="short-circuit-misses-mapped-descendant",
    about="A short circuit does not skip the indexes of a mapped task below its children.",
    link="https://github.com/apache/airflow/issues/55225",
    since="3.0.0",
    until="3.4.1",
    affects=["skip-of-mapped-descendant"],
    witness="short-circuit-skips-mapped-descendant",
)


@short_circuit_misses_mapped_descendant.override(reached_at_once)
def _no_index_of_a_descendant(usual: Instances, dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    return [one for one in usual(dag, skipper, name) if one.map_index is None or skipper.task in dag.parents[name]]


short_circuit_reaches_index_late = Defect(
    name="short-circuit-reaches-index-late",
    about=(
        "A short circuit's skip reaches the indexes of a mapped child only in the next pass,"
        " so one that is queued or upstream_failed stays so."
    ),
    link="https://github.com/apache/airflow/issues/55225",
    since="3.0.0",
    until="3.4.1",
    affects=["short-circuit-of-mapped-join", "skip-of-mapped-child"],
    witness="order-short-circuit-replaces-failure-of-index",
)


@short_circuit_reaches_index_late.override(reached_at_once)
def _no_index_of_a_child(usual: Instances, dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    return [one for one in usual(dag, skipper, name) if one.map_index is None or skipper.task not in dag.parents[name]]
