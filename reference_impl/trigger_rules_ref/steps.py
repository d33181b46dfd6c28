"""The three steps of a run. Each is a pure function of the states, and says what changes."""

from collections.abc import Iterable
from typing import NamedTuple

from .choices import fails_to_choose
from .dag import Dag
from .fail_fast import stopped_by
from .loops import gate_succeeds
from .mapping import decide_unexpanded, is_past_its_list, lost_source, revise, with_lost_source
from .model import ENDS_AS, Action, Event, RunState, Task, TaskInstance
from .overrides import overridable
from .reasons import Reason, Seen
from .skips import skip_in_a_pass, skips_at_once
from .states import Changes, StateChange, States, has_value, instances_of
from .upstreams import by_rule, inside_group, outside_group

PASS = Event("pass")


class Step(NamedTuple):
    event: Event
    changes: Changes
    # False for a pass that Airflow may decide differently, whatever the finish order.
    repeatable: bool = True
    is_stop: bool = False
    # The run's state, if the step ends it whatever its tasks are in. Only a stop does that.
    ends_run: RunState | None = None


# [pass-decides]
@overridable
def scheduler_pass(dag: Dag, states: States, among: Iterable[str] | None = None) -> Step:
    """Decides all waiting task instances at once, each from the states before the pass."""
    changes: Changes = {}
    for name in dag.order if among is None else among:
        changes.update(decide_task(dag, states, name, latest=states))
    return Step(PASS, changes)


@overridable
def decide_task(dag: Dag, states: States, name: str, latest: States) -> Changes:
    # [pass-decides-once]
    waiting = [instance for instance in instances_of(dag, states, name) if states[instance] == "waiting"]
    changes: Changes = {}
    if name in dag.indexes and waiting == [dag.whole[name]]:
        if skip := skip_in_a_pass(dag, states, dag.whole[name]):
            return {dag.whole[name]: skip}
        changes = decide_unexpanded(dag, states, name, latest)
        waiting = [instance for instance, change in changes.items() if change.state == "waiting"]
    outside = outside_group(dag, states, name) if waiting else []
    # [clear-map-source-lost] Only after a clear or a mark can an index find that its source is lost.
    lost = lost_source(dag, latest, name) if waiting and name in dag.sources else None
    for instance in waiting:
        seen = outside + inside_group(dag, states, instance)
        change = skip_in_a_pass(dag, states, instance) or with_lost_source(by_rule(dag, instance, seen), lost)
        if change and not (change.state == "queued" and name in dag.held):  # [past-holds] [past-still-decided]
            changes[instance] = change
    is_cleared_map = dag.is_reopened and name in dag.sources and dag.whole[name] not in states
    if is_cleared_map and any(change.state == "queued" for change in changes.values()):
        changes |= revise(dag, states, name)
    return changes


# [task-runs]
def start(instance: TaskInstance) -> Step:
    return Step(Event("start", *instance), {instance: StateChange("running")})


def worker_starts(dag: Dag, states: States, instance: TaskInstance) -> Step:
    end = end_at_start(dag, states, instance)
    return Step(Event("start", *instance), {instance: end}) if end else start(instance)


@overridable
def end_at_start(dag: Dag, states: States, instance: TaskInstance) -> StateChange | None:
    """A worker that takes a task from the queue checks nothing, so the task always starts."""
    return None


def finish(dag: Dag, states: States, instance: TaskInstance) -> Step:
    if states[instance] == "queued" and end_at_start(dag, states, instance):
        return worker_starts(dag, states, instance)
    step = own_end(dag, states, instance)
    if dag.graph.fail_fast and step.changes[instance].state == "failed":
        return step._replace(changes=step.changes | stopped_by(dag, states, instance))
    return step


@overridable
def action_of(dag: Dag, task: Task, index: int | None) -> Action:
    """What the task's code comes to, after any retries."""
    return task.action(index)


# [task-runs] [skip-needs-success]
@overridable
def own_end(dag: Dag, states: States, instance: TaskInstance) -> Step:
    task = dag.tasks[instance.task]
    event, state = Event("finish", *instance), ENDS_AS[action_of(dag, task, dag.entry(instance))]
    if unread := [one for one in dag.values_read(instance) if not has_value(dag, states, one)]:  # [reads-value]
        reason = Reason("no_value", [Seen("upstream", "running", unread)], ran="failed")
        return Step(event, {instance: StateChange("failed", reason)})
    if is_past_its_list(dag, states, instance):
        return Step(event, {instance: StateChange("failed", Reason("no_item", ran="failed"))})
    if state == "success" and fails_to_choose(dag, task, dag.entry(instance)):
        return Step(event, {instance: StateChange("failed", Reason("bad_group", ran="failed"))})
    if state == "success" and instance.task in dag.gates:
        return Step(event, gate_succeeds(dag, instance))
    skips = skips_at_once(dag, states, instance) if task.skips_others and state == "success" else {}
    return Step(event, {instance: StateChange(state), **skips})


@overridable
def loses_xcoms(dag: Dag, instance: TaskInstance, step: Step) -> bool:
    """What a task instance has left from an earlier attempt is gone as it runs again."""
    return instance == (step.event.task, step.event.index) and instance in step.changes
