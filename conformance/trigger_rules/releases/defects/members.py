"""Defects of the members of a mapped group: which indexes one sees, and how it is judged before it expands."""

from trigger_rules_ref import (
    NEEDS_A_SUCCESS,
    STARTS_ON_ONE,
    Dag,
    Rule,
    State,
    States,
    TaskInstance,
    TaskState,
    each_state,
)
from trigger_rules_ref.seams import (
    DIRECT,
    Changes,
    StateChange,
    by_rule,
    decide_task,
    decide_unexpanded,
    expand,
    instances_of,
    lost_source,
    rule_of_unexpanded,
    sees_every_index,
    task_state,
    upstreams,
)

from ...solver import Bounds, EndConditions, add, all_of, other_decisions
from .defect import Defect, Usual, Verdict, change_to

_MIN_ONE_SUCCESS: Rule = "none_failed_min_one_success"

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
def _at_each_index_too(usual: Usual[bool], dag: Dag, instance: TaskInstance) -> bool:
    name = instance.task
    return (dag.tasks[name].rule in STARTS_ON_ONE and not _is_in_inner_group(dag, name)) or usual(dag, instance)


one_rules_decided_before_expansion = Defect(
    name="one-rules-decided-before-expansion",
    about="In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.",
    link="https://github.com/apache/airflow/issues/34023",
    until="2.10.5",
    affects=["one-rule-in-mapped-group"],
    witness="group-one-failed",
)


@one_rules_decided_before_expansion.override(sees_every_index)
def _not_in_the_mapped_group(usual: Usual[bool], dag: Dag, instance: TaskInstance) -> bool:
    return _is_in_inner_group(dag, instance.task) and usual(dag, instance)


one_rules_in_inner_group_decided_before_expansion = Defect(
    name="one-rules-in-inner-group-decided-before-expansion",
    about=(
        "In a plain group inside a group that is mapped over a task, one_success, one_failed and one_done"
        " are decided before the outer group expands."
    ),
    until="3.3.1",
    affects=["one-rule-in-inner-group"],
    witness="alert-in-inner-group-sees-its-index",
)


@one_rules_in_inner_group_decided_before_expansion.override(sees_every_index)
def _not_in_an_inner_group(usual: Usual[bool], dag: Dag, instance: TaskInstance) -> bool:
    return not _is_in_inner_group(dag, instance.task) and usual(dag, instance)


@one_rules_decided_before_expansion.override(rule_of_unexpanded)
@one_rules_in_inner_group_decided_before_expansion.override(rule_of_unexpanded)
def _skip_with_none_to_count(usual: Usual[Verdict], dag: Dag, states: States, name: str, latest: States) -> Verdict:
    if dag.tasks[name].rule in STARTS_ON_ONE:
        return _by_its_rule_alone(dag, states, name)
    return usual(dag, states, name, latest)


def _is_in_inner_group(dag: Dag, name: str) -> bool:
    return dag.tasks[name].group != dag.mapped_group.get(name)


unexpanded_member_judged_whole = Defect(
    name="unexpanded-member-judged-whole",
    about=(
        "In a group mapped over a task, a member whose rule needs a success is judged before it expands,"
        " without its upstreams' indexes, and can be blocked at all of its own."
    ),
    link="https://github.com/apache/airflow/pull/69377",
    until="3.4.1",
    affects=["unexpanded-member-needs-one"],
    witness="order-member-expands-before-outside-upstream-ends",
)


@unexpanded_member_judged_whole.override(rule_of_unexpanded)
def _not_left_to_its_indexes(usual: Usual[Verdict], dag: Dag, states: States, name: str, latest: States) -> Verdict:
    if dag.tasks[name].rule in NEEDS_A_SUCCESS:
        return _by_its_rule_alone(dag, states, name)
    return usual(dag, states, name, latest)


def _by_its_rule_alone(dag: Dag, states: States, name: str) -> Verdict:
    """It may see no instance at all of its upstreams, once they have expanded. That blocks it."""
    whole = dag.whole[name]
    seen = upstreams(dag, states, whole)
    if not dag.parents[name] or any(one.role in DIRECT for one in seen):
        return by_rule(dag, whole, seen)
    verdict = by_rule(dag, whole, seen)
    if verdict and verdict.state != "queued":  # by a setup
        return verdict
    return change_to(_with_none_to_count(dag, name), "it had not expanded, and saw no index of its upstreams")


def _with_none_to_count(dag: Dag, name: str) -> State:
    return "upstream_failed" if dag.tasks[name].rule == "all_done_min_one_success" else "skipped"


@one_rules_decided_before_expansion.override(other_decisions)
@one_rules_in_inner_group_decided_before_expansion.override(other_decisions)
@unexpanded_member_judged_whole.override(other_decisions)
def _may_have_none_to_count(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance
) -> EndConditions:
    decisions, name = dict(usual(dag, bounds, instance)), instance.task
    if bounds.is_unexpanded(instance) and dag.parents[name] and dag.tasks[name].rule in STARTS_ON_ONE | NEEDS_A_SUCCESS:
        seen = (other for role, other in bounds.watched(instance) if role in DIRECT)
        add(decisions, _with_none_to_count(dag, name), all_of(bounds.might_show(one, "expanded") for one in seen))
    return decisions


unexpanded_member_sees_every_index = Defect(
    name="unexpanded-member-sees-every-index",
    about="Until it expands, a none_failed_min_one_success member is judged by every index of its upstreams.",
    link="https://github.com/apache/airflow/pull/69377",
    since="3.3.1",
    until="3.4.1",
    affects=["unexpanded-member-needs-one"],
    witness="mapped-group-min-one-success-every-index-blocked",
)


@unexpanded_member_sees_every_index.override(sees_every_index)
def _for_this_rule_too(usual: Usual[bool], dag: Dag, instance: TaskInstance) -> bool:
    return (instance.map_index is None and dag.tasks[instance.task].rule == _MIN_ONE_SUCCESS) or usual(dag, instance)


@unexpanded_member_sees_every_index.override(rule_of_unexpanded)
def _by_all_that_it_sees(usual: Usual[Verdict], dag: Dag, states: States, name: str, latest: States) -> Verdict:
    if dag.tasks[name].rule == _MIN_ONE_SUCCESS:
        return _by_its_rule_alone(dag, states, name)
    return usual(dag, states, name, latest)


unexpanded_member_skipped = Defect(
    name="unexpanded-member-skipped",
    about=(
        "In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands,"
        " and its indexes inherit that state."
    ),
    link="https://github.com/apache/airflow/issues/39801",
    until="3.0.0",
    affects=["unexpanded-member-needs-one"],
    witness="group-min-one-success",
)


@unexpanded_member_skipped.override(decide_unexpanded)
def _expand_although_skipped(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    if _is_skipped_and_passes(dag, states, name, latest):
        return expand(dag, latest, name)
    return usual(dag, states, name, latest)


@unexpanded_member_skipped.override(decide_task)
def _skip_each_index(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    """The pass goes on to check the new indexes, and can still find that one is upstream_failed."""
    changes = usual(dag, states, name, latest)
    if not (_expands(dag, name, changes) and _is_skipped_and_passes(dag, states, name, latest)):
        return changes
    skipped = change_to("skipped", "it was skipped before it expanded")
    return {one: change if change.state in (None, "upstream_failed") else skipped for one, change in changes.items()}


def _is_skipped_and_passes(dag: Dag, states: States, name: str, latest: States) -> bool:
    """If it sees no upstream but skipped ones, the rule's check skips the member, and yet lets it go on."""
    if dag.tasks[name].rule != _MIN_ONE_SUCCESS or not dag.parents[name] or name in dag.held:
        return False
    seen = upstreams(dag, states, dag.whole[name])
    is_skipped = all(one.state == ("skipped" if one.role in DIRECT else "success") for one in seen)
    return is_skipped and not lost_source(dag, latest, name)


def _expands(dag: Dag, name: str, changes: Changes) -> bool:
    return changes.get(dag.whole[name]) == StateChange(None)


skipped_member_stays_beside_indexes = Defect(
    name="skipped-member-stays-beside-indexes",
    about=(
        "In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands."
        " That instance stays beside its indexes, so the tasks after it are skipped or wait for ever."
    ),
    link="https://github.com/apache/airflow/issues/39801",
    since="3.0.0",
    until="3.3.0",
    affects=["unexpanded-member-needs-one"],
    witness="task-after-member-that-needs-a-success",
)


@skipped_member_stays_beside_indexes.override(decide_unexpanded)
def _expand_if_it_can(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    if _is_skipped_and_passes(dag, states, name, latest) and _expands(dag, name, changes := expand(dag, latest, name)):
        return changes
    return usual(dag, states, name, latest)


@skipped_member_stays_beside_indexes.override(decide_task)
def _keep_the_instance(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    """It is skipped until the pass that queues an index. That pass finds it outside the list, and removes it."""
    changes, whole = usual(dag, states, name, latest), dag.whole[name]
    if _expands(dag, name, changes) and _is_skipped_and_passes(dag, states, name, latest):
        changes[whole] = change_to("skipped", "it was skipped before it expanded, and stayed beside its indexes")
    elif not _has_both(dag, states, name):
        return changes
    elif states[whole] == "waiting":  # it was cleared
        changes.pop(whole, None)
        if verdict := rule_of_unexpanded(dag, states, name, latest):
            changes[whole] = StateChange(None) if verdict.state == "queued" else verdict
    is_there = changes[whole].state if whole in changes else states[whole] != "removed"
    if is_there and any(change.state == "queued" for change in changes.values()):
        changes[whole] = change_to("removed", "it stayed beside its indexes")
    return changes


@skipped_member_stays_beside_indexes.override(instances_of)
def _indexes_and_then_it(usual: Usual[list[TaskInstance]], dag: Dag, states: States, name: str) -> list[TaskInstance]:
    if _has_both(dag, states, name):
        return [*(one for one in dag.indexes[name] if one in states), dag.whole[name]]
    return usual(dag, states, name)


@skipped_member_stays_beside_indexes.override(task_state)
def _listed_unless_removed(usual: Usual[TaskState], dag: Dag, states: States, name: str) -> TaskState:
    if not _has_both(dag, states, name):
        return usual(dag, states, name)
    whole = dag.whole[name]
    of_indexes = each_state(usual(dag, {one: states[one] for one in dag.indexes[name] if one in states}, name))
    return of_indexes if states[whole] == "removed" else (*of_indexes, *each_state(usual(dag, states, name)))


def _has_both(dag: Dag, states: States, name: str) -> bool:
    return name in dag.sources and dag.whole[name] in states and TaskInstance(name, 0) in states
