"""Mapped tasks: when one expands into its indexes, and when it ends without doing so."""

from .dag import Dag
from .model import TaskInstance, sources_of
from .overrides import overridable
from .reasons import Reason, Seen
from .rules import Rule, State
from .setups import DIRECT
from .states import Changes, StateChange, States, has_value, instances_of, seen_as
from .upstreams import by_rule, upstreams

# A group's member with one of these rules leaves the decision to its indexes, once an upstream in the group has them.
NEEDS_A_SUCCESS: frozenset[Rule] = frozenset({"none_failed_min_one_success", "all_done_min_one_success"})
# How a map ends after each way to lose a source. A failure comes before a skip.
_AFTER_LOSS: dict[State, State] = {
    "failed": "upstream_failed",
    "upstream_failed": "upstream_failed",
    "skipped": "skipped",
}


# [map-expands]
@overridable
def decide_unexpanded(dag: Dag, states: States, name: str, latest: States) -> Changes:
    """Its source and its group's expansions are read from `latest`, and all else from `states`."""
    whole = dag.whole[name]
    verdict = with_lost_source(rule_of_unexpanded(dag, states, name, latest), lost_source(dag, latest, name))
    if verdict is None:
        return {}
    if verdict.state != "queued":
        return {whole: verdict}
    if name in dag.held:  # [past-holds]
        return {}
    return expand(dag, latest, name)


def expand(dag: Dag, latest: States, name: str) -> Changes:
    """For a map that nothing holds back any more. Without a list, or with an empty one, it ends as a whole."""
    whole, sources = dag.whole[name], dag.sources.get(name, ())
    if any(source in dag.mapped_group for source in sources):  # [nested-no-list]
        return {whole: StateChange("upstream_failed", Reason("nested"))}
    if unfinished := [part for source in sources for part in unfinished_parts(dag, latest, source)]:  # [map-no-list]
        return {whole: StateChange("upstream_failed", Reason("no_list", [Seen("upstream", "running", unfinished)]))}
    length = list_length(dag, latest, name)
    if not length:  # [map-empty]
        return {whole: StateChange("skipped", Reason("empty_list"))}
    return {whole: StateChange(None), **dict.fromkeys(dag.indexes[name][:length], StateChange("waiting"))}


# [clear-revises-map]
@overridable
def revise(dag: Dag, states: States, name: str) -> Changes:
    """As a cleared index is queued, its map takes the length that its list has by now."""
    if any(unfinished_parts(dag, states, source) for source in dag.sources[name]):
        return {}
    length, indexes = list_length(dag, states, name), dag.indexes[name]
    grown = StateChange("queued", Reason("noted", note="its map's list has grown"))
    gone = StateChange("removed", Reason("noted", note="its map's list has become shorter"))
    changes = {one: grown for one in indexes[:length] if one not in states}
    return changes | {one: gone for one in indexes[length:] if states.get(one, "removed") != "removed"}


@overridable
def is_past_its_list(dag: Dag, states: States, instance: TaskInstance) -> bool:
    """A cleared index can run while its mapped source runs again, and has given fewer items so far."""
    name, index = instance
    if not (dag.is_reopened and sources_of(dag.tasks[name])) or index is None:
        return False
    return index >= list_length(dag, states, name)


@overridable
def unfinished_parts(dag: Dag, states: States, source: str) -> list[TaskInstance]:
    if (source in dag.missing or dag.left_nothing(dag.whole[source])) and source not in dag.indexes:
        return [dag.whole[source]]
    return [part for part in instances_of(dag, states, source) if seen_as(states[part]) == "running"]


# [map-length-over-map] [lists-length]
def list_length(dag: Dag, states: States, name: str) -> int:
    def items(source: str) -> int:
        if source in dag.indexes:
            returning = dag.indexes[source][: dag.tasks[source].items]
            return sum(has_value(dag, states, part) for part in returning if part in states)
        return dag.graph.most_items(source)

    mapped = dag.graph.map_of(dag.tasks[name])
    if mapped.map_lists is not None:
        return mapped.map_lists.length(items)
    return items(mapped.map_over) if mapped.map_over in dag.indexes else len(dag.indexes[name])


@overridable
def rule_of_unexpanded(dag: Dag, states: States, name: str, latest: States) -> StateChange | None:
    seen = upstreams(dag, states, dag.whole[name])
    in_group = (parent for parent in dag.parents[name] if dag.share_indexes(name, parent))
    # [group-needs-a-success]
    has_expanded_parent = dag.lacks_a_parent(name) or any(dag.whole[one] not in latest for one in in_group)
    if has_expanded_parent and leaves_decision_to_indexes(dag, name):
        seen = [one for one in seen if one.role not in DIRECT]  # its setups still count
    return by_rule(dag, dag.whole[name], seen)


@overridable
def leaves_decision_to_indexes(dag: Dag, name: str) -> bool:
    return dag.tasks[name].rule in NEEDS_A_SUCCESS


# [map-source-lost] [lists-source-lost]
@overridable
def lost_source(dag: Dag, states: States, name: str) -> StateChange | None:
    """A source that ends without a list takes the map with it."""
    for state, end in _AFTER_LOSS.items():
        for source in map(TaskInstance, dag.sources.get(name, ())):
            if states.get(source) == state:
                return StateChange(end, Reason("source", [Seen("upstream", state, [source])]))
    return None


def with_lost_source(verdict: StateChange | None, lost: StateChange | None) -> StateChange | None:
    """A lost source overrides what the rule says, unless that is upstream_failed."""
    if verdict and verdict.state == "upstream_failed":
        return verdict
    return lost or verdict
