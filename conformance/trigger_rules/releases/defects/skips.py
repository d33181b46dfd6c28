"""Defects of branches and short circuits: what they can choose, and which task instances their skips reach."""

from dataclasses import replace

from trigger_rules_ref import Dag, InstanceState, States, Step, Structure, Task, TaskInstance
from trigger_rules_ref.seams import (
    choices_looked_up,
    fails_to_choose,
    own_end,
    pass_looks_up_choices,
    reached_at_once,
    rejected_tasks,
    skippable_states,
)

from ...solver import NEVER, Bounds, EndConditions, add, other_decisions
from .defect import Defect, Usual, is_sensor

branch_cannot_choose_group = Defect(
    name="branch-cannot-choose-group",
    about="A branch that names a task group fails.",
    link="https://github.com/apache/airflow/issues/34526",
    until="2.10.0",
    affects=["branch-chooses-group"],
    witness="branch-chooses-group",
)


@branch_cannot_choose_group.override(fails_to_choose)
def _fail_on_a_group(usual: Usual[bool], structure: Structure, task: Task, index: int | None = None) -> bool:
    return any(name in structure.members for name in _choice(task, index) or ()) or usual(structure, task, index)


branch_cannot_choose_nothing = Defect(
    name="branch-cannot-choose-nothing",
    about="A branch that returns None fails, with versions 1.5.0 and 1.6.0 of the standard provider.",
    since="3.0.4",
    until="3.1.0",
    affects=["branch-chooses-nothing"],
    witness="branch-chooses-none",
)


@branch_cannot_choose_nothing.override(fails_to_choose)
def _fail_on_nothing(usual: Usual[bool], structure: Structure, task: Task, index: int | None = None) -> bool:
    return _choice(task, index) == () or usual(structure, task, index)


failed_branch_gives_values = Defect(
    name="failed-branch-gives-values",
    about="A branch whose choice is refused fails only once its code has run, so its XComs can still be read.",
    affects=["reads-from-branch"],
    witness=None,
)


@failed_branch_gives_values.override(own_end)
def _read_what_it_gave_first(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    failed = (one for one in dag.values_read(instance) if states.get(one) == "failed" and one not in dag.left_xcoms)
    given = {one: True for one in failed if _fails_on_its_choice(dag, one)}
    return usual(dag.with_xcoms({**dag.left_xcoms, **given}) if given else dag, states, instance)


def _fails_on_its_choice(dag: Dag, branch: TaskInstance) -> bool:
    task, index = dag.tasks[branch.task], dag.entry(branch)
    return task.action(index) == "succeed" and fails_to_choose(dag, task, index)


@failed_branch_gives_values.override(other_decisions)
def _reader_may_go_on(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    for branch in (one for one in dag.tasks[instance.task].reads if dag.tasks[one].branch is not None):
        for end in ("success", "skipped") if not bounds.is_unexpanded(instance) else ():
            add(decided, end, decided.get("run", NEVER) & bounds.might_end(branch, "failed"))
    return decided


skips_overlook_sensors_and_maps = Defect(
    name="skips-overlook-sensors-and-maps",
    about=(
        "With versions 1.0.0 to 1.4.0 of the standard provider, a short circuit skips no sensor and no mapped task."
        " A branch skips them even if it chose them, unless it has no other children."
    ),
    link="https://github.com/apache/airflow/pull/53455",
    since="3.0.0",
    until="3.0.4",
    affects=["sensor-or-map-below-skipper"],
    witness="branch-chooses-sensor",
)


@skips_overlook_sensors_and_maps.override(rejected_tasks)
def _without_seeing_them(
    usual: Usual[list[str]], structure: Structure, name: str, task: Task, index: int | None = None
) -> list[str]:
    """A branch lists what it follows, and a short circuit what it skips. Neither list has sensors or maps."""
    rejected = [other for other in usual(structure, name, task, index) if not _is_overlooked(structure, other)]
    if task.branch is None or (task.map is not None and not task.classic):
        return rejected
    overlooked = [child for child in structure.children[name] if _is_overlooked(structure, child)]
    return [] if overlooked == structure.children[name] else rejected + overlooked


@skips_overlook_sensors_and_maps.override(reached_at_once)
def _none_at_once(usual: Usual[list[TaskInstance]], dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    return [] if _is_overlooked(dag, name) else usual(dag, skipper, name)


def _is_overlooked(structure: Structure, name: str) -> bool:
    task = structure.graph.tasks[name]
    return is_sensor(task) or task.map is not None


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
def _skip_any_state(usual: Usual[tuple[InstanceState, ...]], dag: Dag) -> tuple[InstanceState, ...]:
    return *usual(dag), "running", "success", "failed", "removed"


decorated_mapped_choice_skips = Defect(
    name="decorated-mapped-choice-skips",
    about=(
        "A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child,"
        " as a classic one does."
    ),
    link="https://github.com/apache/airflow/issues/43883",
    since="2.10.5",
    until="3.0.0",
    affects=["mapped-choice-above-map"],
    witness="mapped-decorated-short-circuit-skips-nothing",
)


@decorated_mapped_choice_skips.override(rejected_tasks)
def _as_if_classic(
    usual: Usual[list[str]], structure: Structure, name: str, task: Task, index: int | None = None
) -> list[str]:
    return usual(structure, name, task if task.map is None else replace(task, classic=True), index)


mapped_choice_skips_nothing = Defect(
    name="mapped-choice-skips-nothing",
    about="A mapped branch or short circuit does not skip the same index of a mapped child.",
    link="https://github.com/apache/airflow/issues/43883",
    until="2.10.5",
    affects=["mapped-choice-above-map", "skip-in-mapped-group"],
    witness="mapped-classic-branch-skips-same-index",
)


@mapped_choice_skips_nothing.override(rejected_tasks)
def _nothing_if_mapped(
    usual: Usual[list[str]], structure: Structure, name: str, task: Task, index: int | None = None
) -> list[str]:
    return usual(structure, name, task, index) if task.map is None else []


@mapped_choice_skips_nothing.override(choices_looked_up)
def _not_of_mapped_skippers(usual: Usual[list[TaskInstance]], dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task not in dag.indexes]


rejected_map_expands_first = Defect(
    name="rejected-map-expands-first",
    about=(
        "The scheduler does not look up a choice, so a rejected index or cleared task goes by its rule,"
        " and is skipped only as it starts."
    ),
    until="2.10.5",
    affects=["skip-of-mapped-child", "cleared-skipper"],
    witness="clear-rejected-unexpanded-map",
)


@rejected_map_expands_first.override(pass_looks_up_choices)
def _only_the_worker_does(usual: Usual[bool], dag: Dag) -> bool:
    return False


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
def _not_of_members(usual: Usual[list[TaskInstance]], dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task not in dag.mapped_group]


mapped_branch_skips_at_once = Defect(
    name="mapped-branch-skips-at-once",
    about="A mapped branch skips the same index of a child as it succeeds, and not in the next pass.",
    until="3.0.0",
    affects=["skip-in-mapped-group", "mapped-choice-above-map"],
    witness=None,
)


@mapped_branch_skips_at_once.override(reached_at_once)
def _same_index_at_once(
    usual: Usual[list[TaskInstance]], dag: Dag, skipper: TaskInstance, name: str
) -> list[TaskInstance]:
    if skipper.map_index is None or dag.tasks[skipper.task].branch is None:
        return usual(dag, skipper, name)
    return dag.indexes.get(name, [])[skipper.map_index : skipper.map_index + 1]


short_circuit_skips_every_index = Defect(
    name="short-circuit-in-mapped-group-skips-every-index",
    about="A short circuit that closes at one index of a mapped group skips the other indexes too.",
    link="https://github.com/apache/airflow/issues/48845",
    until="2.10.5",
    affects=["skip-in-mapped-group"],
    witness="short-in-mapped-group",
)


@short_circuit_skips_every_index.override(reached_at_once)
def _as_if_not_mapped(
    usual: Usual[list[TaskInstance]], dag: Dag, skipper: TaskInstance, name: str
) -> list[TaskInstance]:
    return usual(dag, dag.whole[skipper.task] if dag.tasks[skipper.task].short_circuit else skipper, name)


short_circuit_skips_children_only = Defect(
    name="short-circuit-in-mapped-group-skips-children-only",
    about="In a mapped group, a short circuit skips its children but not the tasks after them.",
    link="https://github.com/apache/airflow/issues/55225",
    since="2.10.5",
    until="3.2.0",
    affects=["skip-in-mapped-group"],
    witness="short-in-mapped-group",
)


@short_circuit_skips_children_only.override(choices_looked_up)
def _of_parents_only(usual: Usual[list[TaskInstance]], dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    return [skipper for skipper in usual(dag, instance) if skipper.task in dag.parents[instance.task]]


branch_misses_mapped_child = Defect(
    name="branch-misses-mapped-child",
    about="A branch does not skip the indexes of a mapped child. On Airflow 3, nor does a short circuit.",
    link="https://github.com/apache/airflow/issues/62118",
    since="2.10.5",
    until="3.2.0",
    affects=["skip-of-mapped-child"],
    witness="branch-mapped-child",
)


@branch_misses_mapped_child.override(choices_looked_up)
def _at_the_same_index_only(usual: Usual[list[TaskInstance]], dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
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
def _no_index_of_a_descendant(
    usual: Usual[list[TaskInstance]], dag: Dag, skipper: TaskInstance, name: str
) -> list[TaskInstance]:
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
def _no_index_of_a_child(
    usual: Usual[list[TaskInstance]], dag: Dag, skipper: TaskInstance, name: str
) -> list[TaskInstance]:
    return [one for one in usual(dag, skipper, name) if one.map_index is None or skipper.task not in dag.parents[name]]
