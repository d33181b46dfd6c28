"""Defects of mapped tasks: how a map ends without expanding, and what is read from one."""

from trigger_rules_ref import (
    Dag,
    InstanceState,
    Reason,
    Seen,
    States,
    Step,
    TaskInstance,
    has_value,
    instances_of,
    overridable,
)
from trigger_rules_ref.seams import StateChange, first_states, inside_group, lost_source, own_end, unfinished_parts

from ...solver import NEVER, Bounds, EndConditions, add, other_decisions
from .defect import Defect, Usual, Verdict

map_forgets_its_source = Defect(
    name="map-forgets-its-source",
    about="The scheduler does not pass the failure or skip of a source on to the task that maps over it.",
    link="https://github.com/apache/airflow/issues/37091",
    since="3.0.0",
    until="3.1.0",
    affects=["lenient-map-over-task"],
    witness="map-source-skipped",
)


@map_forgets_its_source.override(lost_source)
def _no_source_is_lost(usual: Usual[Verdict], dag: Dag, states: States, name: str) -> Verdict:
    return None


@map_forgets_its_source.override(unfinished_parts)
def _nor_has_it_a_list(usual: Usual[list[TaskInstance]], dag: Dag, states: States, source: str) -> list[TaskInstance]:
    return [dag.whole[source]] if _gave_no_list(dag, states, source) else usual(dag, states, source)


def has_a_list(dag: Dag, states: States, name: str) -> bool:
    """Whether Airflow can count the indexes of a task that maps over others."""
    return not any(
        one in dag.mapped_group or _gave_no_list(dag, states, one) or unfinished_parts(dag, states, one)
        for one in dag.sources[name]
    )


@overridable
def cleared_sources(dag: Dag, states: States, name: str) -> list[str]:
    """Those of a task's sources whose lists Airflow cannot count, after a clear, until they have run again."""
    return [source for source in dag.sources.get(name, ()) if dag.is_reopened and unfinished_parts(dag, states, source)]


def _gave_no_list(dag: Dag, states: States, source: str) -> bool:
    return source not in dag.indexes and not has_value(dag, states, dag.whole[source])


member_sees_every_index_without_list = Defect(
    name="member-sees-every-index-without-list",
    about=(
        "While the source of a mapped group is cleared, a member is judged by every index of its upstreams in the"
        " group, and not only by its own."
    ),
    affects=["cleared-map"],
    witness="clear-of-source-keeps-indexes-apart",
)


@member_sees_every_index_without_list.override(inside_group)
def _at_every_index(usual: Usual[list[Seen]], dag: Dag, states: States, instance: TaskInstance) -> list[Seen]:
    if not cleared_sources(dag, states, instance.task):
        return usual(dag, states, instance)
    return [seen for one in dag.indexes[instance.task] or [instance] for seen in usual(dag, states, one)]


empty_map_skipped_by_first_pass = Defect(
    name="empty-map-skipped-by-first-pass",
    about=(
        "An empty map with no upstreams is skipped only by the scheduler's first pass,"
        " so a quick failure can reach a task below it first."
    ),
    until="3.4.1",
    affects=["empty-map-without-upstreams"],
    witness="race-empty-group-against-failure",
)


@empty_map_skipped_by_first_pass.override(first_states)
def _all_waiting(usual: Usual[States], dag: Dag) -> dict[TaskInstance, InstanceState]:
    return dict.fromkeys(usual(dag), "waiting")


no_values_from_map_fails_reader = Defect(
    name="no-values-from-map-fails-reader",
    about=(
        "A task that reads a keyed XCom from a mapped task fails if no index gave one,"
        " instead of getting an empty list."
    ),
    until="3.0.0",
    affects=["reads-from-map"],
    witness="reads-empty-list-from-map",
)


@no_values_from_map_fails_reader.override(own_end)
def _fail_without_values(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    return _failing_without_values(dag, states, usual(dag, states, instance), _maps_read_by(dag, instance.task))


@no_values_from_map_fails_reader.override(other_decisions)
def _reader_may_fail(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    return _with_failure(usual(dag, bounds, instance, decided), bounds, instance, _maps_read_by(dag, instance.task))


group_without_list_fails_reader = Defect(
    name="group-without-list-fails-reader",
    about=(
        "A task that reads a keyed XCom from a mapped group which has no list fails, instead of getting an empty list."
    ),
    since="3.1.3",
    until="3.2.0",
    affects=["reads-from-map"],
    witness="reads-empty-list-from-group-without-a-list",
)


@group_without_list_fails_reader.override(own_end)
def _fail_without_a_list(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    over_tasks = (one for one in _members_read_by(dag, instance.task) if one in dag.sources)
    members = [one for one in over_tasks if not has_a_list(dag, states, one)]
    return _failing_without_values(dag, states, usual(dag, states, instance), members)


@group_without_list_fails_reader.override(other_decisions)
def _reader_of_group_may_fail(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    return _with_failure(usual(dag, bounds, instance, decided), bounds, instance, _members_read_by(dag, instance.task))


reader_of_group_takes_its_own_index = Defect(
    name="reader-of-group-takes-its-own-index",
    about=(
        "A task that reads a keyed XCom from a mapped group looks only at its own map index there,"
        " so one that is not mapped always fails."
    ),
    since="3.0.0",
    until="3.0.1",
    affects=["reads-from-map"],
    witness="reads-empty-list-from-group",
)


@reader_of_group_takes_its_own_index.override(own_end)
def _fail_without_that_index(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    members = _members_read_by(dag, instance.task)
    same_index = (TaskInstance(member, instance.map_index) for member in members)
    visible = {one: states[one] for one in same_index if one in states and one.map_index is not None}
    return _failing_without_values(dag, visible, usual(dag, states, instance), members)


@reader_of_group_takes_its_own_index.override(other_decisions)
def _any_reader_of_group_may_fail(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    if _members_read_by(dag, instance.task) and not bounds.is_unexpanded(instance):
        add(decided, "failed", decided.get("run", NEVER))
    return decided


def _members_read_by(dag: Dag, name: str) -> list[str]:
    return [one for one in _maps_read_by(dag, name) if one in dag.mapped_group]


def _maps_read_by(dag: Dag, name: str) -> list[str]:
    """An index of a map over several lists reads each of them."""
    task = dag.tasks[name]
    read = task.reads + (task.map_lists.sources if task.map_lists else ())
    return [source for source in read if source in dag.indexes and not dag.share_indexes(name, source)]


def _failing_without_values(dag: Dag, states: States, step: Step, sources: list[str]) -> Step:
    for source in sources:
        if not any(has_value(dag, states, one) for one in instances_of(dag, states, source)):
            reason = Reason("no_value", [Seen("upstream", "running", [dag.whole[source]])], ran="failed")
            reader = TaskInstance(str(step.event.task), step.event.index)
            return step._replace(changes={reader: StateChange("failed", reason)})
    return step


def _with_failure(decided: EndConditions, bounds: Bounds, reader: TaskInstance, sources: list[str]) -> EndConditions:
    for source in sources if not bounds.is_unexpanded(reader) else ():
        add(decided, "failed", bounds.might_run_without_a_success(reader, source))
    return decided
