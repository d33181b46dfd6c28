"""Variables and Connections come from the environment alone, and every miss is told."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable
from typing import Any

from airflow.secrets.environment_variables import EnvironmentVariablesBackend


def watch_lookups(on_miss: Callable[[str, str], None]) -> None:
    """`on_miss` gets `Variable` or `Connection`, and the name. Every way to look one up asks this backend first."""

    def watch(kind: str, method: str, parameter: str) -> None:
        look_up = getattr(EnvironmentVariablesBackend, method)

        def watched(backend: Any, *args: Any, **kwargs: Any) -> Any:
            value = look_up(backend, *args, **kwargs)
            if value is None and not _is_writing():
                on_miss(kind, str(args[0] if args else kwargs[parameter]))
            return value

        setattr(EnvironmentVariablesBackend, method, watched)

    watch("Variable", "get_variable", "key")
    watch("Connection", "get_conn_value", "conn_id")


def _is_writing() -> bool:
    """`Variable.set` looks in the backends too, only to warn of a clash."""
    callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(None)}
    return not callers.isdisjoint(["check_for_write_conflict", "_set_variable"])


class EmptyServer:
    """Stands where Airflow 3's DAG processor has its line to the API server, and has nothing stored."""

    def send(self, msg: Any) -> Any:
        from airflow.sdk.exceptions import ErrorType
        from airflow.sdk.execution_time.comms import ErrorResponse

        request = type(msg).__name__
        if request == "GetVariable":
            return ErrorResponse(error=ErrorType.VARIABLE_NOT_FOUND, detail={"key": msg.key})
        if request == "GetConnection":
            return ErrorResponse(error=ErrorType.CONNECTION_NOT_FOUND, detail={"conn_id": msg.conn_id})
        if request == "PutVariable":
            os.environ.setdefault(f"AIRFLOW_VAR_{msg.key.upper()}", msg.value)
        return None
