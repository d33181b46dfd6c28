"""Defects of a run that times out, or is marked failed or success."""

from trigger_rules_ref import Dag, RunState, States, Stop
from trigger_rules_ref.seams import Changes, stop_run

from ..shapes import STOPPED_RUN
from .defect import Defect, Usual, change_to

Stopped = tuple[Changes, RunState | None]

success_mark_reaches_every_task = Defect(
    name="success-mark-reaches-every-task",
    about="Marking a run success marks all of its work success, even tasks that had failed or not started.",
    until="3.3.1",
    affects=[STOPPED_RUN],
    witness="marked-success",
)


@success_mark_reaches_every_task.override(stop_run)
def _mark_all_work(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    if stop.how != "success":
        return changes, run
    work = (one for one, state in states.items() if dag.tasks[one.task].role != "teardown" and state != "success")
    return dict.fromkeys(work, change_to("success", "the run was marked success")), run


success_mark_overwrites_teardown = Defect(
    name="success-mark-overwrites-teardown",
    about="Marking a run success marks a teardown that has ended success too, even one that failed.",
    since="3.0.1",
    until="3.3.1",
    affects=[STOPPED_RUN],
    witness="marked-success-leaves-failed-teardown",
)


@success_mark_overwrites_teardown.override(stop_run)
def _mark_ended_teardowns(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    if stop.how != "success":
        return changes, run
    unfinished = {one.task for one, state in states.items() if state in ("waiting", "queued", "running")}
    ended = (one for one in states if dag.tasks[one.task].role == "teardown" and one.task not in unfinished)
    marked = change_to("success", "the run was marked success")
    return changes | {one: marked for one in ended if states[one] != "success"}, run


success_mark_leaves_run_open = Defect(
    name="success-mark-leaves-run-open",
    about="If the DAG has a teardown, marking a run success does not end it, so a teardown that failed can fail it.",
    since="2.10.5",
    until="3.0.1",
    affects=[STOPPED_RUN],
    witness="marked-success-after-teardown-that-fails-the-run",
)


@success_mark_leaves_run_open.override(stop_run)
def _go_on_with_any_teardown(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    goes_on = stop.how == "success" and any(task.role == "teardown" for task in dag.tasks.values())
    return changes, None if goes_on else run


mark_drops_teardowns = Defect(
    name="mark-drops-teardowns",
    about="Marking a run ends it at once, so a teardown never runs, or is marked with the rest.",
    link="https://github.com/apache/airflow/pull/45530",
    until="2.10.5",
    affects=[STOPPED_RUN],
    witness="marked-failed-runs-teardown",
)


@mark_drops_teardowns.override(stop_run)
def _end_at_once(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    if stop.how == "timeout":
        return changes, run
    running = {one.task for one, state in states.items() if state == "running"}
    for one, state in states.items():
        if dag.tasks[one.task].role != "teardown" or state == stop.how:
            continue
        if stop.how == "success" or one.task in running:
            changes[one] = change_to(stop.how, f"the run was marked {stop.how}")
        elif state in ("waiting", "queued"):
            changes[one] = change_to("skipped", "the run was marked failed before it started")
    return changes, stop.how


time_out_leaves_waiting_tasks = Defect(
    name="time-out-leaves-waiting-tasks",
    about="When a run times out, the tasks that had no state yet are left without one.",
    until="3.2.0",
    affects=[STOPPED_RUN],
    witness="timeout-runs-no-cleanup",
)


@time_out_leaves_waiting_tasks.override(stop_run)
def _not_after_a_timeout(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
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
def _not_after_a_mark(usual: Usual[Stopped], dag: Dag, states: States, stop: Stop) -> Stopped:
    changes, run = usual(dag, states, stop)
    return _sparing_the_waiting(changes, states) if stop.how == "failed" else changes, run


def _sparing_the_waiting(changes: Changes, states: States) -> Changes:
    return {one: change for one, change in changes.items() if (states[one], change.state) != ("waiting", "skipped")}
