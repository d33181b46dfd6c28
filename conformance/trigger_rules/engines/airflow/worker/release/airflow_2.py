"""Runs a task as Airflow 2 does: the worker checks its dependencies again, and writes its result to the database."""

from __future__ import annotations

import logging
from types import SimpleNamespace
from typing import Any

from airflow.models.taskinstance import TaskInstance

from .runs import OneDag


class Worker:
    """One queued task instance, from the moment that the executor takes it."""

    def __init__(self, session: Any, dag: Any, serialized: Any, row: Any) -> None:
        self._session, self._serialized = session, serialized
        self._operator = dag.task_dict[row.task_id]
        self._key = {"dag_id": row.dag_id, "task_id": row.task_id, "map_index": row.map_index, "run_id": row.run_id}

    def start(self) -> bool:
        """False if Airflow does not let the task run after all."""
        instance = self._load()
        if instance.check_and_change_state_before_execution(verbose=False, session=self._session):
            return True
        self._report_exit(instance)
        return False

    def finish(self) -> BaseException | None:
        """What the task raised, if it failed."""
        try:
            self._load()._run_raw_task(session=self._session)
        except Exception as error:
            if type(error).__name__ == "NotFullyPopulated":  # it escapes before Airflow gives the task a state
                raise
            return error
        return None

    def _load(self) -> Any:
        instance = self._session.query(TaskInstance).filter_by(**self._key).one()
        instance.task = self._operator
        return instance

    def _report_exit(self, instance: Any) -> None:
        """The scheduler hears that the worker has exited, and decides about a task that is still queued."""
        from airflow.jobs.scheduler_job_runner import SchedulerJobRunner

        events = {instance.key: ("success", None)}
        executor = SimpleNamespace(get_event_buffer=lambda: events, has_task=lambda _: False)
        log = logging.getLogger("airflow.jobs")
        scheduler = SimpleNamespace(
            job=SimpleNamespace(id=instance.queued_by_job_id, executor=executor),
            dagbag=OneDag(self._serialized),
            log=log,
            _task_context_logger=SimpleNamespace(error=lambda *message, ti: log.error(*message)),  # 2.9
            _standalone_dag_processor=True,
        )
        process_events = SchedulerJobRunner._process_executor_events
        if "executor" in process_events.__code__.co_varnames:  # from 2.10
            process_events(scheduler, executor, session=self._session)
        else:
            process_events(scheduler, session=self._session)
