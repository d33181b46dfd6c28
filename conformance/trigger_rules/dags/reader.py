"""The process that reads DAG files in Airflow's Python, started again if a DAG file takes it down."""

import json
from pathlib import Path
from typing import Any

from ..engines.airflow.engine import worker_launch
from ..engines.child import Child
from ..engines.protocol import ProtocolError
from ..errors import UserError

# For starting Airflow, and for what the worker does between two files.
_WORKER_SECONDS = 180


class Reader:
    def __init__(self, python: Path) -> None:
        self._python = python
        self._child: Child | None = None
        self.release = self._start()

    def ask(self, request: dict[str, Any]) -> Any:
        """Raises `ProtocolError`."""
        if self._child is None:
            self._start()
        assert self._child
        try:
            self._child.send(json.dumps(request).encode() + b"\n")
            return json.loads(self._child.receive(request.get("timeout", 0) + _WORKER_SECONDS))
        except ProtocolError as error:
            last_words = self._last_words()
            self.close()
            raise ProtocolError(f"{error}: {last_words}" if last_words else str(error)) from None

    def close(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _start(self) -> str:
        try:
            child = self._child = Child(
                lambda scratch: worker_launch(self._python, scratch, "dags.worker.serving", str(scratch))
            )
        except OSError as error:
            raise UserError(f"cannot start {self._python}: {error}") from None
        try:
            return str(json.loads(child.receive(_WORKER_SECONDS))["release"])
        except (ProtocolError, ValueError) as error:
            why = self._last_words() or error
            self.close()
            raise UserError(f"cannot read DAGs: {why}") from None

    def _last_words(self) -> str:
        """The worker says why it stops in its last line. Before that come Airflow's warnings, or a traceback."""
        assert self._child
        return self._child.log.strip().rpartition("\n")[2]
