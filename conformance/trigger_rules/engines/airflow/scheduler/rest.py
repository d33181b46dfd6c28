"""Airflow's REST API. What is used here is alike in version 1, of Airflow 2, and version 2."""

import json
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .programs import DeploymentError

_SECONDS = 120
_PAGE = 100


class UnixConnection(HTTPConnection):
    def __init__(self, path: Path) -> None:
        super().__init__("localhost", timeout=_SECONDS)
        self._path = path

    def connect(self) -> None:
        self.sock = socket.socket(socket.AF_UNIX)
        self.sock.settimeout(self.timeout)
        self.sock.connect(str(self._path))


class Rest:
    def __init__(self, connection: Callable[[], HTTPConnection], prefix: str) -> None:
        self._connection, self._prefix = connection, prefix
        self._headers = {"Content-Type": "application/json"}
        # On SQLite, two requests that write can block each other within the server.
        self._writing = threading.Lock()

    def is_listening(self) -> bool:
        try:
            with closing(self._connection()) as connection:
                connection.connect()
        except (ConnectionRefusedError, FileNotFoundError):
            return False
        return True

    def log_in(self, username: str, password: str) -> None:
        answer = self._call("POST", "/auth/token", {"username": username, "password": password})
        self._headers["Authorization"] = f"Bearer {answer['access_token']}"

    def run(self, dag_id: str) -> Any:
        """The DAG's one run, or None if it has none yet."""
        return next(iter(self._list(f"dags/{dag_id}/dagRuns", "dag_runs")), None)

    def task_instances(self, run: Any) -> list[Any]:
        return self._list(f"dags/{run['dag_id']}/dagRuns/{quote(run['dag_run_id'])}/taskInstances", "task_instances")

    def import_errors(self) -> dict[str, str]:
        """By the name of the file, without its suffix."""
        errors = self._list("importErrors", "import_errors")
        return {Path(error["filename"]).stem: error["stack_trace"] for error in errors}

    def set_paused(self, dag_id: str, is_paused: bool) -> None:
        with self._writing:
            self._call("PATCH", f"{self._prefix}/dags/{dag_id}?update_mask=is_paused", {"is_paused": is_paused})

    def clear(self, run: Any, targets: Sequence[str | tuple[str, int]], downstream: bool, only_failed: bool) -> None:
        body = {"dag_run_id": run["dag_run_id"], "task_ids": targets, "dry_run": False}
        body |= {"include_downstream": downstream, "only_failed": only_failed}
        with self._writing:
            self._call("POST", f"{self._prefix}/dags/{run['dag_id']}/clearTaskInstances", body)

    def mark(self, run: Any, task_id: str, index: int | None, state: str, downstream: bool) -> None:
        path = f"{self._prefix}/dags/{run['dag_id']}/dagRuns/{quote(run['dag_run_id'])}/taskInstances/{task_id}"
        with self._writing:
            body = {"new_state": state, "include_downstream": downstream}
            self._call("PATCH", path if index is None else f"{path}/{index}", body)

    def mark_run(self, run: Any, state: str) -> None:
        path = f"{self._prefix}/dags/{run['dag_id']}/dagRuns/{quote(run['dag_run_id'])}"
        with self._writing:
            self._call("PATCH", path, {"state": state})

    def _list(self, path: str, key: str) -> list[Any]:
        found: list[Any] = []
        while page := self._call("GET", f"{self._prefix}/{path}?limit={_PAGE}&offset={len(found)}"):
            found += page[key]
            if not page[key] or len(found) >= page["total_entries"]:
                break
        return found

    def _call(self, method: str, path: str, body: object = None) -> Any:
        """None if there is nothing to get or to change."""
        try:
            with closing(self._connection()) as connection:
                connection.timeout = _SECONDS
                connection.request(method, path, None if body is None else json.dumps(body), self._headers)
                response = connection.getresponse()
                text = response.read()
        except (OSError, HTTPException) as error:
            raise DeploymentError(f"Airflow's API did not answer {method} {path}: {error}") from None
        if (method, response.status) == ("GET", 404):
            return None
        if response.status == 409 and b"is already in" in text:  # a mark that would change nothing
            return None
        if response.status >= 300:
            raise DeploymentError(f"Airflow's API answered {method} {path} with {response.status}: {text[:300]!r}")
        return json.loads(text)
