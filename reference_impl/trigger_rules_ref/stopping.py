"""A run that times out, or that someone marks failed or success, before it has ended."""

from .dag import Dag
from .model import RunState, Stop, TaskInstance
from .overrides import overridable
from .reasons import Reason
from .states import Changes, StateChange, States, instances_of


class ImpossibleStop(ValueError):
    """The tasks that a stop names are not running together."""


def held_by(dag: Dag, stop: Stop) -> set[TaskInstance]:
    """The task instances that do not finish before the stop."""
    if dag.loop:
        raise ImpossibleStop("stopping a run that has a loop is not modelled")
    indexes = (index for one in stop.running if one.map_index is None for index in dag.indexes.get(one.task, ()))
    return {*stop.running, *indexes}


# [stop-moment]
def why_not_running(dag: Dag, states: States, stop: Stop) -> str | None:
    for named in stop.running:
        instances = instances_of(dag, states, named.task)
        for one in instances if named.map_index is None or instances == [dag.whole[named.task]] else [named]:
            if (state := states.get(one)) == "waiting":
                above = dag.ancestors([one.task])
                awaited = next((other for other in stop.running if other.task in above), None)
                return f"`{one}` waits for `{awaited}`" if awaited else f"`{one}` is still waiting by then"
            if state not in ("queued", "running"):
                return f"`{one}` is {state} by then" if state else f"there is no `{one}` in this run"
        if not instances:
            return f"there is no `{named}` in this run"
    return None


@overridable
def stop_run(dag: Dag, states: States, stop: Stop) -> tuple[Changes, RunState | None]:
    """What changes, and the run's state, which is None if the run goes on."""
    unfinished = [one for one, state in states.items() if state in ("waiting", "queued", "running")]
    if stop.how == "timeout":  # [stop-timeout]
        return dict.fromkeys(unfinished, StateChange("skipped", Reason("noted", note="the run timed out"))), "failed"

    # [stop-marked]
    work = [one for one in unfinished if dag.tasks[one.task].role != "teardown"]
    marked = f"the run was marked {stop.how}"
    changes = dict.fromkeys(work, StateChange("skipped", Reason("noted", note=f"{marked} before it started")))
    for name in dict.fromkeys(one.task for one in work if states[one] == "running"):
        for one in instances_of(dag, states, name):  # [stop-marks-every-index]
            if states[one] != stop.how:
                whose = "it" if states[one] == "running" else "another index of it"
                changes[one] = StateChange(stop.how, Reason("noted", note=f"{marked} while {whose} ran"))
    return changes, stop.how if work == unfinished else None  # [stop-spares-teardowns]
