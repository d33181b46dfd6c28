"""Branches and short circuits: the tasks that they skip, whatever those tasks' rules say."""

from .dag import Dag
from .model import TaskInstance
from .overrides import overridable
from .reasons import Reason, Seen
from .states import Changes, InstanceState, StateChange, States, has_value


# [skip-at-once]
def skips_at_once(dag: Dag, states: States, skipper: TaskInstance) -> Changes:
    """What a branch or short circuit skips as it succeeds."""
    return {
        instance: _skipped_by(dag, skipper)
        for name in dag.rejected_by(skipper)
        for instance in reached_at_once(dag, skipper, name)
        if states.get(instance) in skippable_states(dag)
    }


@overridable
def skippable_states(dag: Dag) -> tuple[InstanceState, ...]:
    return "waiting", "queued", "upstream_failed"


@overridable
def worker_ignores_skips(dag: Dag) -> bool:
    """Whether a task that is skipped while it runs goes on, and writes a state of its own when it ends."""
    return False


@overridable
def reached_at_once(dag: Dag, skipper: TaskInstance, name: str) -> list[TaskInstance]:
    """Of a task that it rejects. A mapped skipper reaches nothing at once, and a branch does not reach indexes."""
    if skipper.map_index is not None and skipper.task not in dag.loop:
        return []
    if skipper.task in dag.loop and dag.share_indexes(skipper.task, name):  # [loop-skips]
        return [TaskInstance(name, skipper.map_index)]
    reaches_indexes = dag.tasks[skipper.task].short_circuit or name in dag.loop
    return [dag.whole[name], *(dag.indexes.get(name, ()) if reaches_indexes else ())]


def skip_in_a_pass(dag: Dag, states: States, instance: TaskInstance) -> StateChange | None:
    return skip_by_choice(dag, states, instance) if pass_looks_up_choices(dag) else None


@overridable
def pass_looks_up_choices(dag: Dag) -> bool:
    return True


# [skip-in-pass] [skip-needs-success]
@overridable
def skip_by_choice(dag: Dag, states: States, instance: TaskInstance) -> StateChange | None:
    for skipper in choices_looked_up(dag, instance) if dag.skippers[instance.task] else ():
        if has_value(dag, states, skipper) and instance.task in dag.rejected_in_xcom(skipper):
            return _skipped_by(dag, skipper)
    return None


# [mapped-choice-same-index]
@overridable
def choices_looked_up(dag: Dag, instance: TaskInstance) -> list[TaskInstance]:
    """A pass looks up what the task's skippers chose: a mapped one at the same index, any other as a whole."""
    found = []
    for name in dag.skippers[instance.task]:
        if name not in dag.indexes:
            found.append(dag.whole[name])
        elif name in dag.loop or instance.task not in dag.loop:  # an iteration is no map index
            found.append(TaskInstance(name, instance.map_index))
    return found


def _skipped_by(dag: Dag, skipper: TaskInstance) -> StateChange:
    causes = [Seen("upstream", "success", [skipper])]
    return StateChange(
        "skipped", Reason("short_circuit" if dag.tasks[skipper.task].short_circuit else "branch", causes)
    )
