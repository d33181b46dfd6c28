"""Runs a graph by stepping the scheduler's own code. The worker stands in only for the executor and the callables."""

from __future__ import annotations

from typing import Any

from airflow.models.taskmap import TaskMap

from . import database, memos, release
from .dags import GraphDag
from .endings import NO_INDEX, Trace, ending

DAG_ID = "stepped"
# `scheduled` serves as the queue: to the code that decides, it and `queued` are alike.
QUEUED = "scheduled"
CALLED_OFF = ("skipped", "upstream_failed", "removed")


class Stepper:
    def __init__(self, session: Any) -> None:
        self._session = session
        self._registration = release.register(session, DAG_ID)

    def run(self, question: dict[str, Any]) -> Any:
        graph = GraphDag(DAG_ID, question["graph"])
        memos.remember_setups(graph.serialized)
        try:
            dag_run = release.start_run(self._session, graph.serialized, self._registration)
            memos.remember_task_instances(dag_run)
            run = _Run(self._session, graph, dag_run, Trace() if question["wants_trace"] else None)
            for event in question["order"]:
                run.follow(event)
            return run.play_out()
        finally:
            database.delete_runs(self._session, DAG_ID)


class _Run:
    def __init__(self, session: Any, graph: GraphDag, run: Any, trace: Trace | None) -> None:
        self._session, self._graph, self._run, self._trace = session, graph, run, trace

    def follow(self, event: dict[str, Any]) -> None:
        if event["kind"] == "pass":
            return self._pass()
        index = event["index"]
        instance = (self._graph.ids[event["task"]], NO_INDEX if index is None else index)
        state = self._states().get(instance)
        if state not in (QUEUED, "running", *CALLED_OFF) or (state, event["kind"]) == ("running", "start"):
            task = event["task"] if index is None else f"{event['task']}[{index}]"
            why = "is not queued yet" if state is None else f"is already in the state `{state}`"
            raise ValueError(f"the order cannot be followed: `{task}` {why} when it should {event['kind']}")
        self._start(instance)
        if event["kind"] == "finish":
            self._finish(instance)

    def play_out(self) -> Any:
        """Go on in waves: a pass, then all queued tasks start, then all running ones finish."""
        before = None
        while True:
            self._pass()
            states = self._states()
            if self._run.state != "running":
                return ending(self._graph, self._run, states, self._trace)
            if states == before:
                raise RuntimeError("the run never ends: Airflow keeps it running and has nothing left to schedule")
            before = states
            wave = sorted(instance for instance, state in states.items() if state in (QUEUED, "running"))
            for instance in wave:
                self._start(instance)
            for instance in wave:
                self._finish(instance)

    def _pass(self) -> None:
        if self._run.state != "running":
            return
        self._session.add(self._run)
        ready, _ = self._run.update_state(session=self._session, execute_callbacks=False)
        self._run.schedule_tis(ready, session=self._session)
        self._session.flush()
        self._note_ends()

    def _start(self, instance: tuple[str, int]) -> None:
        if self._state(instance) == QUEUED:
            release.recheck_skips(self._session, self._run, self._graph.dag.task_dict[instance[0]], instance[1])
        if self._change(instance, QUEUED, "running") and self._trace:
            self._note_ends()
            self._trace.note_start(instance)

    def _finish(self, instance: tuple[str, int]) -> None:
        # As the API does, take a result only from a task that is still running.
        if self._state(instance) == "running":
            self._change(instance, "running", self._work(*instance))
            self._note_ends()

    def _work(self, task_id: str, index: int) -> str:
        operator = self._graph.dag.task_dict[task_id]
        try:
            if isinstance(operator, (release.BranchPythonOperator, release.ShortCircuitOperator)):
                release.execute_and_skip(self._session, self._run, operator, index)
            elif (items := self._graph.act(self._graph.names[task_id], index)) is not None:
                self._supply(task_id, index, items)
        except release.AirflowSkipException:
            return "skipped"
        except release.AirflowException:  # any other error is ours, and must not pass for a failed task
            return "failed"
        return "success"

    def _supply(self, task_id: str, index: int, items: list[int]) -> None:
        """Airflow finds a map's length by counting a mapped source's XComs, and in a `TaskMap` for any other."""
        release.push_xcom(self._session, self._run, (task_id, index), "return_value", items)
        if index == NO_INDEX:
            self._session.add(TaskMap(DAG_ID, task_id, self._run.run_id, index, length=len(items), keys=None))
            self._session.flush()

    def _states(self) -> dict[tuple[str, int], str | None]:
        return database.states(self._session.connection(), DAG_ID)

    def _state(self, instance: tuple[str, int]) -> str | None:
        return database.state(self._session.connection(), DAG_ID, instance)

    def _change(self, instance: tuple[str, int], old: str, new: str) -> bool:
        return database.change_state(self._session.connection(), DAG_ID, instance, old, new)

    def _note_ends(self) -> None:
        if self._trace:
            self._trace.note_ends(self._states())
