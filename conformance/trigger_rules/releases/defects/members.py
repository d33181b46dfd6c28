"""Defects of the members of a mapped group: which indexes one sees, and how it is judged before it expands."""

from trigger_rules_ref import (
    NEEDS_A_SUCCESS,
    STARTS_ON_ONE,
    Dag,
    Role,
    Rule,
    Seen,
    State,
    States,
    TaskInstance,
    TaskState,
    decide,
    each_state,
    overridable,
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
    leaves_decision_to_indexes,
    lost_source,
    rule_of_unexpanded,
    sees_every_index,
    task_state,
    tasks_in_doubt,
    upstreams,
    views_in_a_pass,
)

from ...solver import (
    NEVER,
    Bounds,
    Condition,
    EndConditions,
    add,
    all_of,
    any_of,
    kept_beside_indexes,
    might_not_be,
    other_decisions,
    other_upstreams,
)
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


@unexpanded_member_judged_whole.override(leaves_decision_to_indexes)
def _it_never_does(usual: Usual[bool], dag: Dag, name: str) -> bool:
    return False


@one_rules_decided_before_expansion.override(rule_of_unexpanded)
@one_rules_in_inner_group_decided_before_expansion.override(rule_of_unexpanded)
@unexpanded_member_judged_whole.override(rule_of_unexpanded)
def _block_with_none_to_count(usual: Usual[Verdict], dag: Dag, states: States, name: str, latest: States) -> Verdict:
    """Once its upstreams have expanded, it may see no instance of them at all."""
    verdict = usual(dag, states, name, latest)
    is_blocked_by_a_setup = verdict and verdict.state != "queued"
    if is_blocked_by_a_setup or not (end := _end_with_none_to_count(dag, name)):
        return verdict
    if any(one.role in DIRECT for one in upstreams(dag, states, dag.whole[name])):
        return verdict
    return change_to(end, "it had not expanded, and saw no index of its upstreams")


@one_rules_decided_before_expansion.override(other_decisions)
@one_rules_in_inner_group_decided_before_expansion.override(other_decisions)
@unexpanded_member_judged_whole.override(other_decisions)
def _may_have_none_to_count(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    if bounds.is_unexpanded(instance) and (end := _end_with_none_to_count(dag, instance.task)):
        add(decided, end, all_of(bounds.might_show(one, "expanded") for one in _direct(bounds, instance)))
    return decided


def _end_with_none_to_count(dag: Dag, name: str) -> State | None:
    rule = dag.tasks[name].rule
    if not dag.parents[name] or rule not in STARTS_ON_ONE | NEEDS_A_SUCCESS or leaves_decision_to_indexes(dag, name):
        return None
    return "upstream_failed" if rule == "all_done_min_one_success" else "skipped"


def _direct(bounds: Bounds, instance: TaskInstance) -> list[TaskInstance]:
    return [other for role, other in bounds.watched(instance) if role in DIRECT]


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


@unexpanded_member_sees_every_index.override(leaves_decision_to_indexes)
def _not_with_this_rule(usual: Usual[bool], dag: Dag, name: str) -> bool:
    return dag.tasks[name].rule != _MIN_ONE_SUCCESS and usual(dag, name)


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


@unexpanded_member_skipped.override(other_decisions)
def _each_index_may_be_skipped(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided, name = usual(dag, bounds, instance, decided), instance.task
    if not _can_be_skipped_and_pass(dag, name):
        return decided
    if instance.map_index is None:
        if not set(dag.sources.get(name, ())) <= set(dag.parents[name]):  # it may go on before there is a list
            add(
                decided,
                "upstream_failed",
                all_of(bounds.might_show(one, "skipped") for one in _direct(bounds, instance)),
            )
        return _expanding_although_skipped(dag, bounds, name, decided)
    might, must = _where_skipped_and_passes(dag, bounds, name)
    # An index can find a failure only if its upstream has run before the member expands.
    kept = () if _expands_with_its_upstreams(dag, bounds, name) else ("upstream_failed",)
    decided = {decision: where if decision in kept else where & ~must for decision, where in decided.items()}
    add(decided, "skipped", might)
    return decided


def _expanding_although_skipped(dag: Dag, bounds: Bounds, name: str, decided: EndConditions) -> EndConditions:
    might, must = _where_skipped_and_passes(dag, bounds, name)
    add(decided, "run", might)
    return {**decided, "skipped": decided.get("skipped", NEVER) & ~must}


def _where_skipped_and_passes(dag: Dag, bounds: Bounds, name: str) -> tuple[Condition, Condition]:
    """Where it might, and where it must, with a list to expand over."""
    watched = bounds.watched(dag.whole[name])
    direct = _direct(bounds, dag.whole[name])
    might = all_of(bounds.might_show(one, "expanded", "skipped", "absent") for one in direct)
    if len(direct) < len(watched) or name in dag.stand_ins or other_upstreams(dag, bounds, dag.whole[name]):
        return might, NEVER
    has_its_list = any_of(bounds.must_show(one, "expanded") for one in direct if dag.share_indexes(name, one.task))
    return might, has_its_list & all_of(bounds.must_show(one, "expanded", "skipped") for one in direct)


def _expands_with_its_upstreams(dag: Dag, bounds: Bounds, name: str) -> bool:
    return all(bounds.expand_together(name, other) for other in dag.watched[name])


def _can_be_skipped_and_pass(dag: Dag, name: str) -> bool:
    has_the_rule = dag.tasks[name].rule == _MIN_ONE_SUCCESS and bool(dag.parents[name])
    return has_the_rule and dag.expands_in_the_run(name) and name not in dag.held and name not in dag.missing


def _is_skipped_and_passes(dag: Dag, states: States, name: str, latest: States) -> bool:
    """If it sees no upstream but skipped ones, the rule's check skips the member, and yet lets it go on."""
    if not _can_be_skipped_and_pass(dag, name):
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


@skipped_member_stays_beside_indexes.override(decide_task)
def _see_its_removal(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    """Unlike any other change, that shows to the tasks that come later in the same pass."""
    wholes = (dag.whole[other] for other in dag.watched[name] if latest is not states)
    removed = [one for one in wholes if latest.get(one) == "removed" and states.get(one) == "skipped"]
    return usual(dag, {**states, **dict.fromkeys(removed, "removed")} if removed else states, name, latest)


@skipped_member_stays_beside_indexes.override(tasks_in_doubt)
def _with_those_after_it(usual: Usual[set[str]], dag: Dag, states: States, changes: Changes) -> set[str]:
    return usual(dag, states, changes).union(*(dag.readers[name] for name in removed_wholes(changes)))


def removed_wholes(changes: Changes) -> list[str]:
    return [one.task for one, change in changes.items() if one.map_index is None and change.state == "removed"]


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


@overridable
def might_keep_its_instance(dag: Dag, bounds: Bounds, name: str) -> Condition:
    return NEVER


@skipped_member_stays_beside_indexes.override(might_keep_its_instance)
def _if_skipped_as_it_expands(usual: Usual[Condition], dag: Dag, bounds: Bounds, name: str) -> Condition:
    if not _can_be_skipped_and_pass(dag, name):
        return NEVER
    return _where_skipped_and_passes(dag, bounds, name)[0] & bounds.might_show(dag.whole[name], "expanded")


@skipped_member_stays_beside_indexes.override(other_decisions)
def _may_expand(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    if instance.map_index is None and _can_be_skipped_and_pass(dag, instance.task):
        return _expanding_although_skipped(dag, bounds, instance.task, decided)
    return decided


@skipped_member_stays_beside_indexes.override(other_upstreams)
def _the_kept_instances(
    usual: Usual[dict[str, EndConditions]], dag: Dag, bounds: Bounds, instance: TaskInstance
) -> dict[str, EndConditions]:
    found = usual(dag, bounds, instance)
    for other, role in dag.watched[instance.task].items() if dag.sources else ():
        if other in dag.sources and (might := might_keep_its_instance(dag, bounds, other)):
            must = _where_skipped_and_passes(dag, bounds, other)[1] & bounds.must_show(dag.whole[other], "expanded")
            ends = {"skipped": might}
            add(ends, "absent", ~must)
            for state in _what_removed_is_like(dag, bounds, instance, other, role):
                add(ends, state, might & bounds.might_run(other))
            found[other] = ends
    return found


def _what_removed_is_like(dag: Dag, bounds: Bounds, instance: TaskInstance, member: str, role: Role) -> tuple[str, ...]:
    """To a task after the member, once the member's own instance is `removed`. Bounds know no such state."""
    rule = dag.tasks[instance.task].rule
    if role != "upstream":
        return "absent", "waiting", "upstream_failed"
    is_decided_sooner = decide(rule, ["skipped", "running"]) == "skipped" and instance.task not in dag.sources
    if is_decided_sooner and _is_seen_skipped_first(dag, bounds, member, instance.task):
        return ()
    if by_rule(dag, instance, [Seen("upstream", "removed", [])]) is None:
        return ("waiting",)
    return ("absent", "success", "upstream_failed") if rule in ("one_success", *NEEDS_A_SUCCESS) else ("absent",)


def _is_seen_skipped_first(dag: Dag, bounds: Bounds, member: str, reader: str) -> bool:
    """If it expands with its upstreams, the next pass finds it skipped, unless that pass queues an index first."""
    if not _expands_with_its_upstreams(dag, bounds, member):
        return False
    if any(dag.share_indexes(member, one) for parent in dag.parents[member] for one in dag.parents[parent]):
        return True  # its upstreams have yet to be queued
    whole = dag.whole[member]
    views = views_in_a_pass(dag, {whole: "skipped"}, reader, {whole: StateChange("removed")})
    return all(view[whole] == "skipped" for view in views)


@skipped_member_stays_beside_indexes.override(kept_beside_indexes)
def _if_no_index_is_queued(usual: Usual[dict[str, Condition]], dag: Dag, bounds: Bounds) -> dict[str, Condition]:
    kept = usual(dag, bounds)
    for name in dag.sources:
        if might := might_keep_its_instance(dag, bounds, name):
            unqueued = (
                might_not_be(bounds.decided[one], ["run"]) | bounds.might_show(one, "absent")
                for one in dag.indexes[name]
            )
            add(kept, name, might & all_of(unqueued))
    return kept
