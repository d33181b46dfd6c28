"""Defects of a run that times out, or is marked failed or success."""

from collections.abc import Callable

from trigger_rules_ref import Dag, RunState, States, Stop
from trigger_rules_ref.seams import Changes, stop_run

from ..shapes import STOPPED_RUN
from .defect import Defect, change_to

Stopped = tuple[Changes, RunState | None]
StopRun = Callable[..., Stopped]

success_mark_reaches_every_task = Defect(
    name="success-mark-reaches-every-task",
    about="Marking a run success marks all of its work success, even tasks that had failed or not started.",
    until="3.3.0",
    affects=[STOPPED_RUN],
    witness="marked-success",
)


@success_mark_reaches_every_task.override(stop_run)
def _mark_all_work(usual: StopRun, dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    if stop.how != "success":
        return changes, run
    work = (one for one, state in states.items() if dag.tasks[one.task].role != "teardown" and state != "success")
    return dict.fromkeys(work, change_to("success", "the run was marked success")), run


mark_drops_teardowns = Defect(
    name="mark-drops-teardowns",
    about="Marking a run ends it at once, so a teardown never runs, or is marked with the rest.",
    link="https://github.com/apache/airflow/pull/45530",
    until="2.10.5",
    affects=[STOPPED_RUN],
    witness="marked-failed-runs-teardown",
)


@mark_drops_teardowns.override(stop_run)
def _end_at_once(usual: StopRun, dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    if stop.how == "timeout":
        return changes, run
    running = {one.task for one, state in states.items() if state == "running"}
    for one, state in states.items():
        if (
            dag.tasks[one.task].role == "teardown"
            and state != stop.how
            and (stop.how == "success" or one.task in running)
        ):
            changes[one] = change_to(stop.how, f"the run was marked {stop.how}")
    return changes, stop.how


time_out_leaves_waiting_tasks = Defect(
    name="time-out-leaves-waiting-tasks",
    about="When a run times out, the tasks that had no state yet are left without one.",
    until="3.2.0",
    affects=[STOPPED_RUN],
    witness="timeout-runs-no-cleanup",
)


@time_out_leaves_waiting_tasks.override(stop_run)
def _not_after_a_timeout(usual: StopRun, dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    return _sparing_the_waiting(changes, states) if stop.how == "timeout" else changes, run


failed_mark_leaves_waiting_tasks = Defect(
    name="failed-mark-leaves-waiting-tasks",
    about="Marking a run failed leaves the tasks that had no state yet without one.",
    link="https://github.com/apache/airflow/issues/43475",
    until="2.10.3",
    affects=[STOPPED_RUN],
    witness="marked-failed",
)


@failed_mark_leaves_waiting_tasks.override(stop_run)
def _not_after_a_mark(usual: StopRun, dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    return _sparing_the_waiting(changes, states) if stop.how == "failed" else changes, run


def _sparing_the_waiting(changes: Changes, states: States) -> Changes:
    return {one: change for one, change in changes.items() if (states[one], change.state) != ("waiting", "skipped")}
