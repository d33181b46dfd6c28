"""Mapped tasks: when one expands into its indexes, and when it ends without doing so."""

from .dag import Dag
from .model import TaskInstance
from .reasons import Reason, Seen
from .rules import FAILURES, Rule
from .setups import DIRECT
from .states import Change, Changes, States, instances_of, seen_as
from .upstreams import by_rule, upstreams

# A group's member with one of these rules leaves the decision to its indexes, once an upstream in the group has them.
NEEDS_A_SUCCESS: frozenset[Rule] = frozenset({"none_failed_min_one_success", "all_done_min_one_success"})


# [map-expands]
def decide_unexpanded(dag: Dag, states: States, name: str, latest: States) -> Changes:
    """Its source and its group's expansions are read from `latest`, and all else from `states`."""
    whole = dag.whole[name]
    verdict = rule_of_unexpanded(dag, states, name, latest)
    if not (verdict and verdict.state == "upstream_failed") and (lost := lost_source(dag, latest, name)):
        return {whole: lost}
    if verdict is None:
        return {}
    if verdict.state != "queued":
        return {whole: verdict}
    if name in dag.held:  # [past-holds]
        return {}

    length = len(dag.indexes[name])
    if (source := dag.source.get(name)) is not None:
        parts = instances_of(dag, latest, source)
        unfinished = [part for part in parts if seen_as(latest[part]) == "running"]
        if (source in dag.missing or dag.left_nothing(dag.whole[source])) and source not in dag.indexes:
            unfinished = [dag.whole[source]]
        if unfinished:  # [map-no-list]
            return {whole: Change("upstream_failed", Reason("no_list", [Seen("upstream", "running", unfinished)]))}
        if source in dag.indexes:  # [map-length-over-map]
            length = sum(latest[part] == "success" for part in parts)
    if not length:  # [map-empty]
        return {whole: Change("skipped", Reason("empty_list"))}
    return {whole: Change(None), **dict.fromkeys(dag.indexes[name][:length], Change("waiting"))}


def rule_of_unexpanded(dag: Dag, states: States, name: str, latest: States) -> Change | None:
    rule, seen = dag.tasks[name].rule, upstreams(dag, states, dag.whole[name])
    in_group = (parent for parent in dag.parents[name] if dag.share_indexes(name, parent) and parent not in dag.missing)
    # [group-needs-a-success]
    if rule in NEEDS_A_SUCCESS and any(dag.whole[parent] not in latest for parent in in_group):
        seen = [one for one in seen if one.role not in DIRECT]  # its setups still count
    return by_rule(rule, seen)


# [map-source-lost]
def lost_source(dag: Dag, states: States, name: str) -> Change | None:
    """A source that ends without a list takes the map with it."""
    if name not in dag.source:
        return None
    source = TaskInstance(dag.source[name])
    state = seen_as(states.get(source, "running"))
    if state not in (*FAILURES, "skipped"):
        return None
    reason = Reason("source", [Seen("upstream", state, [source])])
    return Change("skipped" if state == "skipped" else "upstream_failed", reason)
