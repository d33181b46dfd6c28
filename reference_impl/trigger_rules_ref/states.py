"""The state of a run: a plain mapping from task instance to state."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .dag import Dag
from .model import FinalState, RunState, TaskInstance, TaskState, each_state
from .overrides import overridable
from .reasons import Reason
from .rules import FAILURES, State

InstanceState = State | Literal["waiting", "queued"]
States = Mapping[TaskInstance, InstanceState]


class StateChange(NamedTuple):
    # None removes the instance: a mapped task that expands gives way to its indexes.
    state: InstanceState | None
    reason: Reason | None = None


Changes = dict[TaskInstance, StateChange]


# [map-first-instances]
@overridable
def first_states(dag: Dag) -> dict[TaskInstance, InstanceState]:
    states: dict[TaskInstance, InstanceState] = {}
    for name in dag.order:
        if name in dag.missing:  # [missing-no-state]
            continue
        if name in dag.loop:  # [loop-iterations]
            states[dag.indexes[name][0]] = "waiting"
        elif name in dag.indexes and not dag.expands_in_the_run(name):
            states.update(dict.fromkeys(dag.indexes[name], "waiting"))
        else:
            is_empty_root = name in dag.indexes and not dag.parents[name]
            is_skipped = is_empty_root and not dag.tasks[name].depends_on_past  # [past-holds]
            states[dag.whole[name]] = "skipped" if is_skipped else "waiting"
    return states


def apply(changes: Changes, states: dict[TaskInstance, InstanceState]) -> None:
    for instance, (state, _) in changes.items():
        if state is None:
            del states[instance]
        else:
            states[instance] = state


@overridable
def instances_of(dag: Dag, states: States, name: str) -> list[TaskInstance]:
    if (whole := dag.whole[name]) in states:
        return [whole]
    return [instance for instance in dag.indexes.get(name, ()) if instance in states]


def has_value(dag: Dag, states: States, instance: TaskInstance) -> bool:
    """Whether its XComs are there. A mark changes its state, and not those."""
    return dag.left_xcoms.get(instance, states.get(instance) == "success")


def seen_as(state: InstanceState) -> State:
    """To the tasks downstream, all that have not ended are alike."""
    return "running" if state == "waiting" or state == "queued" else state


def final_state(state: InstanceState) -> FinalState:
    return "running" if state == "queued" else state


@overridable
def task_state(dag: Dag, states: States, name: str) -> TaskState:
    if (whole := dag.whole[name]) in states:
        return final_state(states[whole])
    return tuple(final_state(states[instance]) for instance in instances_of(dag, states, name))


# [run-by-leaves]
def run_state(dag: Dag, states: States) -> RunState:
    """Of a run in which nothing more can happen. One that is left with a waiting task is deadlocked, and fails."""
    if any(state == "waiting" and dag.tasks[one.task].depends_on_past for one, state in states.items()):
        return "running"  # [past-run-stays-open]
    leaves = {state for name in dag.leaves() for state in each_state(task_state(dag, states, name))}
    return "failed" if leaves & FAILURES or "waiting" in states.values() else "success"
