"""Which task instances decide a task instance, and what its rule makes of them."""

from collections.abc import Iterable, Sequence

from .dag import Dag
from .loops import seen_from_outside
from .model import TaskInstance
from .overrides import overridable
from .reasons import Reason, Seen
from .rules import STARTS_ON_ONE, State
from .setups import Role, judge
from .states import StateChange, States, instances_of, seen_as


def upstreams(dag: Dag, states: States, instance: TaskInstance) -> list[Seen]:
    return outside_group(dag, states, instance.task) + inside_group(dag, states, instance)


# [map-indexes-upstream]
def outside_group(dag: Dag, states: States, name: str) -> list[Seen]:
    """Every index of a task sees all instances of the upstreams that are not in its mapped group."""
    watched = (item for item in dag.watched[name].items() if not dag.share_indexes(name, item[0]))
    seen = _seen(states, ((role, seen_from_outside(dag, states, other)) for other, role in watched))
    return seen + dag.stand_ins.get(name, [])


# [group-same-index] [group-unexpanded-sees]
@overridable
def inside_group(dag: Dag, states: States, instance: TaskInstance) -> list[Seen]:
    name, index = instance
    if name not in dag.mapped_group and name not in dag.loop:  # [loop-iterations]
        return []

    def visible(other: str) -> list[TaskInstance]:
        if sees_every_index(dag, instance):
            return instances_of(dag, states, other)
        # The same index, or the upstream as a whole while it has not expanded.
        return [one for one in {dag.whole[other], TaskInstance(other, index)} if one in states]

    watched = (item for item in dag.watched[name].items() if dag.share_indexes(name, item[0]))
    return _seen(states, ((role, visible(other)) for other, role in watched))


@overridable
def sees_every_index(dag: Dag, instance: TaskInstance) -> bool:
    """Of its upstreams in the same mapped group."""
    return instance.map_index is None and dag.tasks[instance.task].rule in STARTS_ON_ONE


@overridable
def by_rule(dag: Dag, instance: TaskInstance, seen: Sequence[Seen]) -> StateChange | None:
    """None while the task must wait."""
    rule = dag.tasks[instance.task].rule
    outcome, cause = judge(rule, frozenset([(role, state) for role, state, _ in seen]))
    if outcome == "wait":
        return None
    causes = [one for one in seen if (one.role, one.state) in cause]
    is_by_setup = bool(causes) and causes[0].role == "guard"
    return StateChange(
        "queued" if outcome == "run" else outcome, Reason("setup" if is_by_setup else "rule", causes, rule)
    )


def _seen(states: States, watched: Iterable[tuple[Role, list[TaskInstance]]]) -> list[Seen]:
    alike: dict[tuple[Role, State], list[TaskInstance]] = {}
    for role, instances in watched:
        for instance in instances:
            alike.setdefault((role, seen_as(states[instance])), []).append(instance)
    return [Seen(role, state, instances) for (role, state), instances in alike.items()]
