"""Defects of mapped tasks and groups: which indexes a member sees, and how a map ends without expanding."""

from collections.abc import Callable

from trigger_rules_ref import (
    NEEDS_A_SUCCESS,
    STARTS_ON_ONE,
    Dag,
    InstanceState,
    Reason,
    Seen,
    States,
    Step,
    TaskInstance,
    has_value,
    instances_of,
)
from trigger_rules_ref.seams import (
    DIRECT,
    Changes,
    StateChange,
    by_rule,
    decide_task,
    finish,
    first_states,
    lost_source,
    rule_of_unexpanded,
    sees_every_index,
    upstreams,
)

from ...solver import ALWAYS, BLOCKED, Bounds, EndConditions, other_decisions
from .defect import Defect, change_to

Verdict = Callable[..., StateChange | None]
Decisions = Callable[..., EndConditions]

one_rules_see_every_index = Defect(
    name="one-rules-see-every-index",
    about="In a mapped group, one_success, one_failed and one_done look at every index, not their own.",
    link="https://github.com/apache/airflow/issues/50210",
    since="2.10.5",
    until="3.3.0",
    affects=["one-rule-in-mapped-group"],
    witness="mapped-group-rules-by-index",
)


@one_rules_see_every_index.override(sees_every_index)
def _at_each_index_too(usual: Callable[..., bool], dag: Dag, instance: TaskInstance) -> bool:
    """Airflow looks only at the task's own group, so a member of a plain group inside the mapped one is spared."""
    task = dag.tasks[instance.task]
    return task.rule in STARTS_ON_ONE and task.group == dag.mapped_group.get(instance.task)


one_rules_decided_before_expansion = Defect(
    name="one-rules-decided-before-expansion",
    about="In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.",
    link="https://github.com/apache/airflow/issues/34023",
    until="2.10.5",
    affects=["one-rule-in-mapped-group"],
    witness="group-one-failed",
)


@one_rules_decided_before_expansion.override(sees_every_index)
def _never(usual: Callable[..., bool], dag: Dag, instance: TaskInstance) -> bool:
    return False


@one_rules_decided_before_expansion.override(rule_of_unexpanded)
@one_rules_see_every_index.override(rule_of_unexpanded)
def _skip_with_none_to_count(usual: Verdict, dag: Dag, states: States, name: str, latest: States) -> StateChange | None:
    verdict = usual(dag, states, name, latest)
    is_let_go = verdict and verdict.state == "queued"
    if is_let_go and dag.tasks[name].rule in STARTS_ON_ONE and _has_none_to_count(dag, states, name):
        return change_to("skipped", "it had not expanded, and saw no index of its upstreams")
    return verdict


@one_rules_decided_before_expansion.override(other_decisions)
@one_rules_see_every_index.override(other_decisions)
def _one_rule_may_skip(usual: Decisions, dag: Dag, bounds: Bounds, instance: TaskInstance) -> EndConditions:
    is_one_rule = dag.tasks[instance.task].rule in STARTS_ON_ONE
    if is_one_rule and _is_unexpanded_follower(dag, bounds, instance) and not sees_every_index(dag, instance):
        return dict.fromkeys(BLOCKED, ALWAYS)
    return usual(dag, bounds, instance)


def _has_none_to_count(dag: Dag, states: States, name: str) -> bool:
    return bool(dag.parents[name]) and not any(one.role in DIRECT for one in upstreams(dag, states, dag.whole[name]))


def _is_unexpanded_follower(dag: Dag, bounds: Bounds, instance: TaskInstance) -> bool:
    name = instance.task
    follows = dag.lacks_a_parent(name) or any(dag.share_indexes(name, parent) for parent in dag.parents[name])
    return bounds.is_unexpanded(instance) and follows


unexpanded_member_skipped = Defect(
    name="unexpanded-member-skipped",
    about="In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.",
    link="https://github.com/apache/airflow/issues/39801",
    until="3.0.0",
    affects=["unexpanded-member-needs-one"],
    witness="group-min-one-success",
)


@unexpanded_member_skipped.override(rule_of_unexpanded)
def _expand_although_skipped(usual: Verdict, dag: Dag, states: States, name: str, latest: States) -> StateChange | None:
    if dag.tasks[name].rule != "none_failed_min_one_success":
        return usual(dag, states, name, latest)
    verdict = by_rule(dag, dag.whole[name], upstreams(dag, states, dag.whole[name]))
    is_skipped_by_rule = verdict and verdict.state == "skipped" and verdict.reason and verdict.reason.kind == "rule"
    return StateChange("queued") if is_skipped_by_rule else verdict


@unexpanded_member_skipped.override(decide_task)
def _skip_each_index(usual: Callable[..., Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    changes, whole = usual(dag, states, name, latest), dag.whole[name]
    expands = whole in changes and changes[whole].state is None
    if not (expands and dag.tasks[name].rule == "none_failed_min_one_success" and dag.parents[name]):
        return changes
    if any(one.state != "skipped" for one in upstreams(dag, states, whole) if one.role in DIRECT):
        return changes
    skipped = change_to("skipped", "it was skipped before it expanded")
    return {one: change if change.state in (None, "upstream_failed") else skipped for one, change in changes.items()}


unexpanded_member_judged_whole = Defect(
    name="unexpanded-member-judged-whole",
    about=(
        "Until it expands, a member of a group mapped over a task is judged by the wrong indexes,"
        " and can be blocked at all of them."
    ),
    link="https://github.com/apache/airflow/pull/69377",
    since="3.0.0",
    until="3.4.1",
    affects=["unexpanded-member-needs-one"],
    witness="order-member-expands-before-outside-upstream-ends",
)


@unexpanded_member_judged_whole.override(rule_of_unexpanded)
def _by_its_rule_alone(usual: Verdict, dag: Dag, states: States, name: str, latest: States) -> StateChange | None:
    rule, whole = dag.tasks[name].rule, dag.whole[name]
    if rule not in NEEDS_A_SUCCESS:
        return usual(dag, states, name, latest)
    seen = upstreams(dag, states, whole)
    if rule == "all_done_min_one_success" and _has_none_to_count(dag, states, name):
        seen.append(Seen("upstream", "upstream_failed", []))
    return by_rule(dag, whole, seen)


@unexpanded_member_skipped.override(other_decisions)
@unexpanded_member_judged_whole.override(other_decisions)
def _member_may_be_blocked(usual: Decisions, dag: Dag, bounds: Bounds, instance: TaskInstance) -> EndConditions:
    name = instance.task
    if dag.tasks[name].rule in NEEDS_A_SUCCESS and dag.expands_in_the_run(name):
        return dict.fromkeys([*BLOCKED, "run"] if bounds.is_unexpanded(instance) else ["skipped"], ALWAYS)
    return usual(dag, bounds, instance)


nfmos_sees_every_index = Defect(
    name="unexpanded-member-sees-every-index",
    about="Until it expands, a none_failed_min_one_success member is judged by every index of its upstreams.",
    link="https://github.com/apache/airflow/pull/69377",
    since="3.3.0",
    until="3.4.1",
    affects=["unexpanded-member-needs-one"],
    witness="mapped-group-min-one-success-by-index",
)


@nfmos_sees_every_index.override(sees_every_index)
def _for_this_rule_too(usual: Callable[..., bool], dag: Dag, instance: TaskInstance) -> bool:
    is_unexpanded = instance.map_index is None
    return usual(dag, instance) or (is_unexpanded and dag.tasks[instance.task].rule == "none_failed_min_one_success")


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
def _no_source_is_lost(usual: Verdict, dag: Dag, states: States, name: str) -> StateChange | None:
    return None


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
def _all_waiting(usual: Callable[..., States], dag: Dag) -> dict[TaskInstance, InstanceState]:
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


@no_values_from_map_fails_reader.override(finish)
def _fail_without_values(usual: Callable[..., Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    step = usual(dag, states, instance)
    for source in _maps_read_by(dag, instance.task):
        if not any(has_value(dag, states, one) for one in instances_of(dag, states, source)):
            reason = Reason("noted", ran="failed", note=f"no index of `{source}` gave it a value")
            return step._replace(changes={instance: StateChange("failed", reason)})
    return step


@no_values_from_map_fails_reader.override(other_decisions)
def _reader_may_fail(usual: Decisions, dag: Dag, bounds: Bounds, instance: TaskInstance) -> EndConditions:
    if _maps_read_by(dag, instance.task):
        return {**usual(dag, bounds, instance), "failed": ALWAYS}
    return usual(dag, bounds, instance)


def _maps_read_by(dag: Dag, name: str) -> list[str]:
    return [source for source in dag.tasks[name].reads if source in dag.indexes and not dag.share_indexes(name, source)]
