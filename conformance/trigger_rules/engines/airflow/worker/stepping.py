"""Runs a graph a step at a time, through Airflow's scheduler and worker code. Only the executor's queue is ours."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from airflow.models.dagrun import DagRun

from . import database, harness, release
from .endings import InstanceKey, Trace, ending, index_of, key_of
from .loading import LoadedDag, UnsupportedRun, is_airflow_crash
from .release import clearing, runs, stopping

if release.AIRFLOW_2:
    from .release.airflow_2 import Worker
else:
    from .release.airflow_3 import Worker  # type: ignore[assignment]

# The states in which a `start` or `finish` of a forced order has nothing to do.
_WILL_NOT_RUN = ("skipped", "upstream_failed", "removed")


class Stepper:
    def __init__(self, session: Any) -> None:
        self._session = session
        self._register = cache(partial(runs.register, session))

    def run(self, question: dict[str, Any]) -> dict[str, Any]:
        with self.opened(question) as run:
            if question["stop"]:
                run.stop(question["stop"])
            answer = run.run_to_end()
            for step in question["then"]:
                harness.steps += 1
                run.clear_and_mark(step)
                answer = {**run.run_to_end(), "reruns": run.reruns()}
            return answer

    @contextmanager
    def opened(self, question: dict[str, Any]) -> Iterator[SteppedRun]:
        """A run of the question's graph that has followed its forced order."""
        graph = LoadedDag(question)
        registration = self._register(question["dag_id"])
        _cache_setups(graph.serialized)
        _cache_setups(graph.dag)
        try:
            if any(task["depends_on_past"] for task in graph.tasks.values()):
                previous = {graph.ids[name]: task["previous"] for name, task in graph.tasks.items()}
                runs.add_previous_run(self._session, graph.serialized, registration, previous)
            run_id = runs.start_run(self._session, graph.serialized, registration).id
            run = SteppedRun(self._session, graph, run_id, Trace() if question["wants_trace"] else None)
            for event in question["order"]:
                run.follow(event)
            yield run
        except Exception as error:
            if not is_airflow_crash(error):
                raise
            self._session.rollback()
            raise UnsupportedRun(f"Airflow itself crashes on this run: {type(error).__name__}") from error
        finally:
            database.delete_runs(self._session, question["dag_id"])


class SteppedRun:
    def __init__(self, session: Any, graph: LoadedDag, run_id: int, trace: Trace | None) -> None:
        self._session, self.graph, self._run_id, self._trace = session, graph, run_id, trace
        self._dag_id = graph.dag.dag_id
        self._run_state = "running"
        # Whatever the database says of a task by now, its worker goes on until the task has finished.
        self._workers: dict[InstanceKey, Worker] = {}
        # Those that have started since the first clear or mark. None until then.
        self._reruns: set[InstanceKey] | None = None

    def follow(self, event: dict[str, Any]) -> None:
        if event["kind"] == "pass":
            return self.scheduler_pass()
        index = event["index"]
        instance = key_of(self.graph.ids[event["task"]], index)
        states = self.states()
        state = states.get(instance)
        # A map that was skipped before it expanded has no index to start or finish.
        if instance not in states and states.get(key_of(self.graph.ids[event["task"]], None)) == "skipped":
            return
        if state not in ("scheduled", "running", *_WILL_NOT_RUN) or (state, event["kind"]) == ("running", "start"):
            task = event["task"] if index is None else f"{event['task']}[{index}]"
            why = "is not queued yet" if state is None else f"is already in the state `{state}`"
            raise ValueError(f"the order cannot be followed: `{task}` {why} when it should {event['kind']}")
        self.start(instance)
        if event["kind"] == "finish":
            self.finish(instance)

    def run_to_end(self) -> dict[str, Any]:
        """Goes on in waves: a pass, then all queued tasks start, then all running ones finish."""
        before = None
        while True:
            self.scheduler_pass()
            states = self.states()
            has_ended = self._run_state != "running" and not self._workers
            # If a wave changes nothing, Airflow would keep the run open for ever.
            if has_ended or states == before:
                return ending(self.graph.ids, self._run_state, states, self._trace)
            before = states
            for instance in sorted(instance for instance, state in states.items() if state == "scheduled"):
                self.start(instance)
            for instance in sorted(self._workers):
                self._finish_try(instance)
            if "up_for_retry" in self.states().values():
                before = None

    def scheduler_pass(self) -> None:
        if self._run_state != "running":
            return
        run = self._dag_run()
        run.dag = self.graph.serialized
        ready, _ = run.update_state(session=self._session, execute_callbacks=False)
        run.schedule_tis(ready, session=self._session)
        self._run_state = run.state
        self._end_step()

    def start(self, instance: InstanceKey) -> None:
        # The scheduler hands no task of a run that has ended to the executor.
        if self._run_state != "running":
            return
        row = database.row(self._session, self._dag_id, instance)
        if row.state != "scheduled":
            return
        database.set_state(self._session.connection(), self._dag_id, instance, "queued")
        self._session.commit()
        worker = Worker(self._session, self.graph.dag, self.graph.serialized, row)
        has_started = worker.start()
        self._end_step()
        if has_started:
            self._workers[instance] = worker
            if self._reruns is not None:
                self._reruns.add(instance)
            if self._trace:
                self._trace.note_starts([instance])

    def finish(self, instance: InstanceKey) -> None:
        """Takes all of its tries. A forced order has no pass between them, so each retry is scheduled alone."""
        self._finish_try(instance)
        has_retries = self.graph.tasks[self.graph.names[instance[0]]]["retries"]
        while has_retries and self._run_state == "running" and self.states().get(instance) == "up_for_retry":
            run = self._dag_run()
            run.dag = self.graph.serialized
            rows = run.get_task_instances(state=["up_for_retry"], session=self._session)
            (row,) = (one for one in rows if (one.task_id, getattr(one, runs.INDEX_COLUMN)) == instance)
            row.task = run.dag.get_task(row.task_id)
            run.schedule_tis([row], session=self._session)
            self._end_step()
            self.start(instance)
            self._finish_try(instance)

    def _finish_try(self, instance: InstanceKey) -> None:
        if worker := self._workers.pop(instance, None):
            error = worker.finish()
            # A fault of the kit's must not pass for a failed task.
            if error and not self.graph.is_expected(instance[0], error):
                raise error
            self._end_step()
            if error and getattr(self.graph.dag, release.FAIL_FAST):
                self._kill_workers_in("failed")

    def stop(self, stop: dict[str, Any]) -> None:
        """Goes on in waves, without finishing the stop's tasks, and stops the run once nothing else can end."""
        named = {(self.graph.ids[task], index) for task, index in stop["running"]}

        def is_held(instance: InstanceKey) -> bool:
            return instance in named or (instance[0], None) in named

        before = None
        while (now := self.fingerprint()) != before:
            before = now
            self.scheduler_pass()
            for instance in self.in_progress():
                self.start(instance)
            for instance in sorted(one for one in self._workers if not is_held(one)):
                self.finish(instance)
        held = [state for instance, state in self.states().items() if is_held(instance)]
        if set(held) != {"running"} or len(held) < len(named):
            raise ValueError(f"the tasks of the stop are not running together: their states are {held}")
        self._run_state = stopping.stop(self._session, self.graph.serialized, self._run_id, stop["how"])
        self._end_step()
        self._kill_workers_in("failed", "skipped", "success")

    def clear_and_mark(self, step: dict[str, Any]) -> None:
        """Takes a step of `then`, as a user of Airflow's UI would."""
        self._reruns = self._reruns or set()
        clearing.take_step(self._session, self.graph.dag, self._dag_run(), step, self.graph.ids, self.states())
        self._end_step()
        run = self._dag_run()
        if run.state == "queued":  # the scheduler starts such a run
            run.state = "running"
        self._run_state = run.state
        self._end_step()

    def reruns(self) -> list[tuple[str, int | None]]:
        return [(self.graph.names[instance[0]], index_of(instance)) for instance in sorted(self._reruns or ())]

    def _kill_workers_in(self, *ended: str) -> None:
        """At its next heartbeat, a worker finds that its task was ended from outside, and kills it."""
        states = self.states()
        self._workers = {one: worker for one, worker in self._workers.items() if states.get(one) not in ended}

    def states(self) -> dict[InstanceKey, str | None]:
        return database.states(self._session.connection(), self._dag_id)

    def fingerprint(self) -> object:
        """From two points with the same fingerprint, a run can go on in the same ways."""
        return frozenset(self.states().items()), frozenset(self._workers), self._run_state

    def in_progress(self) -> list[InstanceKey]:
        """The task instances that can start or finish now."""
        is_open = self._run_state == "running"
        queued = [instance for instance, state in self.states().items() if is_open and state == "scheduled"]
        return sorted({*queued, *self._workers})

    def _dag_run(self) -> Any:
        return self._session.get(DagRun, self._run_id)

    def _end_step(self) -> None:
        """In a real Airflow, steps happen in separate processes, which share nothing but the database."""
        self._session.commit()
        self._session.close()
        if self._trace:
            self._trace.note_ends(self.states())


def _cache_setups(dag: Any) -> None:
    """At every pass, each waiting task walks the DAG to find its setups. Airflow's first answer never changes."""
    for task in dag.tasks:
        vars(task)["get_upstreams_only_setups"] = cache(lambda find=task.get_upstreams_only_setups: tuple(find()))
