"""Runs a task in this process on 3.0.0 and 3.0.1, whose supervisor knows only how to fork one.

The task runner and the supervisor are Airflow's. Only the sockets between them are replaced.
"""

from __future__ import annotations

import os
from collections import deque
from datetime import datetime, timezone
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import structlog  # type: ignore[import-not-found]
from airflow.sdk.execution_time import task_runner
from airflow.sdk.execution_time.supervisor import ActivitySubprocess


class _Supervisor(ActivitySubprocess):  # type: ignore[misc]
    def _monitor_subprocess(self) -> None:
        """The task has ended by the time that anything waits for it."""
        self._exit_code = 0

    def _upload_logs(self) -> None:
        """There are none."""


def run_task(client: Any, instance: Any, operator: Any) -> BaseException | None:
    """What the task raised, if it failed."""
    log, now = structlog.get_logger(logger_name="task"), datetime.now(timezone.utc)
    replies: deque[bytes] = deque()
    to_task = SimpleNamespace(sendall=replies.append, readline=replies.popleft)
    supervisor = _Supervisor(
        id=instance.id, pid=os.getpid(), client=client, stdin=to_task, process=None, requests_fd=-1, process_log=log
    )
    requests = supervisor.handle_requests(log)
    next(requests)
    comms = task_runner.CommsDecoder(input=to_task)
    comms.request_socket = SimpleNamespace(write=requests.send)

    from_server = client.task_instances.start(instance.id, supervisor.pid, now)
    running = task_runner.RuntimeTaskInstance.model_construct(
        **instance.model_dump(exclude_unset=True),
        task=operator,
        _ti_context_from_server=from_server,
        max_tries=from_server.max_tries,
        start_date=now,
    )
    error: BaseException | None
    with patch.object(task_runner, "SUPERVISOR_COMMS", comms, create=True):
        context = running.get_template_context()
        state, _, error = task_runner.run(running, context, log)
        task_runner.finalize(running, state, context, log, error)
    supervisor.wait()  # reports a failure or a skip
    return error
