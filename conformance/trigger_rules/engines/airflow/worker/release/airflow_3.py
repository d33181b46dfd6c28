"""Runs a task as Airflow 3 does: the task runner talks to its supervisor, which calls the execution API."""

from __future__ import annotations

import os
from contextlib import nullcontext
from datetime import datetime, timezone
from typing import Any

from airflow.sdk.api.client import ServerResponseError
from airflow.sdk.api.datamodels._generated import TaskInstance
from airflow.sdk.execution_time import supervisor

from .execution_api import ExecutionApi
from .runs import INDEX_COLUMN, OneDag

_CONFLICT = 409
_api = ExecutionApi()

if hasattr(supervisor, "InProcessTestSupervisor"):  # from 3.0.2

    class _Supervisor(supervisor.InProcessTestSupervisor):  # type: ignore[misc]
        @staticmethod
        def _api_client(*_for: Any) -> Any:
            return _api.client

        def _setup_subprocess_socket(self) -> Any:
            """No task here starts a process of its own, so none needs a socket and a thread to reach the supervisor."""
            return nullcontext()

    def _run_task(instance: Any, operator: Any) -> Any:
        return _Supervisor.start(what=instance, task=operator).error

else:
    from . import early_supervisor

    def _run_task(instance: Any, operator: Any) -> Any:
        return early_supervisor.run_task(_api.client, instance, operator)


class Worker:
    """One queued task instance, from the moment that the executor takes it."""

    def __init__(self, session: Any, dag: Any, serialized: Any, row: Any) -> None:
        self._session, self._dags = session, OneDag(serialized)
        self._operator = dag.task_dict[row.task_id]
        fields = {name: getattr(row, name) for name in TaskInstance.model_fields if name in row._fields}
        # In a loop, that column holds the iteration.
        is_mapped = self._operator.is_mapped or self._operator.get_closest_mapped_task_group()
        self._instance = TaskInstance(**{**fields, "map_index": getattr(row, INDEX_COLUMN) if is_mapped else -1})
        self._start_response: Any = None

    def start(self) -> bool:
        """False if Airflow does not let the task run after all."""
        _api.expect_requests(self._session, self._dags, self._instance.id)
        try:
            _api.client.task_instances.start(self._instance.id, os.getpid(), datetime.now(timezone.utc))
        except ServerResponseError as error:
            if error.response.status_code != _CONFLICT:
                raise
            return False
        self._start_response = _api.last_response
        return True

    def finish(self) -> BaseException | None:
        """What the task raised, if it failed."""
        # The supervisor begins by asking whether it may start. That was asked and answered in `start`.
        _api.expect_requests(self._session, self._dags, self._instance.id, first_response=self._start_response)
        error: BaseException | None = None
        try:
            error = _run_task(self._instance, self._operator)
        except ServerResponseError as refusal:
            # The API rejects the result of a task that was skipped while it ran.
            if refusal.response.status_code != _CONFLICT:
                raise
        _api.raise_if_broken()
        return error
