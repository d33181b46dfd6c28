"""The process that reads DAG files in Airflow's Python, started again if a DAG file takes it down."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..engines.airflow.engine import worker_launch
from ..engines.child import Child
from ..engines.protocol import ProtocolError
from ..errors import UserError

# For starting Airflow, and for what the worker does between two files.
_WORKER_SECONDS = 180
_JOBS = min(os.cpu_count() or 1, 8)
# Each costs a new start of Airflow, so after this many nothing is shared.
_MOST_SPOILT = 6

Request = dict[str, Any]


class Reader:
    def __init__(self, python: Path) -> None:
        self._python = python
        self._child: Child | None = None
        # The imports that the files to come have in common, and whether the present process has made them.
        self._shared: list[list[str]] = []
        self._has_shared = False
        self.release = self._start()

    def ask(self, request: Request) -> Any:
        """Raises `ProtocolError`."""
        self._send(request)
        return self._receive(_WORKER_SECONDS)

    def read(self, requests: list[Request]) -> Iterator[tuple[int, Any]]:
        """As each file is done, its position, and the worker's answer or the `ProtocolError` that the file caused."""
        left = dict(enumerate(requests))
        if self._has_shared:
            self.close()
        plan = self._plan(requests)
        apart = {nth: left.pop(nth) for nth in plan["apart"]}
        yield from self._load(apart)
        self._shared, again = plan["shared"], {}
        for nth, answer in self._load(left):
            if isinstance(answer, ProtocolError) or not answer["unsuited"]:
                yield nth, answer
            else:
                again[nth] = requests[nth]
        self._shared = []
        if again:
            self.close()
            yield from self._load(again)

    def _plan(self, requests: list[Request]) -> Any:
        try:
            return self.ask({"plan": requests})
        except ProtocolError:  # each file then imports for itself, and the one at fault is reported
            return {"apart": [], "shared": []}

    def _load(self, requests: dict[int, Request]) -> Iterator[tuple[int, Any]]:
        left, suspects = dict(requests), 0
        while left:
            # After the worker has died, the files that were under way go one by one, to find which it was.
            batch = list(left.items())[: 1 if suspects else None]
            suspects = max(suspects - 1, 0)
            first = batch[0][1]
            self._share(first)
            try:
                self._send({"load": batch, "jobs": _JOBS})
                for _ in batch:
                    nth, answer = self._receive(first["timeout"] + _WORKER_SECONDS)
                    del left[nth]
                    yield nth, answer
            except ProtocolError as error:
                if len(batch) > 1:
                    suspects = _JOBS
                else:
                    del left[batch[0][0]]
                    yield batch[0][0], error

    def _share(self, request: Request) -> None:
        """An import that fails, hangs or leaves traces spoils the process. The next does without that package."""
        spoilt = 0
        while self._shared and not self._has_shared:
            for module, name in self._shared:
                if not self._can_share(module, name, request):
                    self.close()
                    spoilt += 1
                    others = [one for one in self._shared if _package(one[0]) != _package(module)]
                    self._shared = others if spoilt < _MOST_SPOILT else []
                    break
            else:
                self._has_shared = True

    def _can_share(self, module: str, name: str, request: Request) -> bool:
        try:
            self._send({**request, "share": [module, name]})
            return bool(self._receive(request["timeout"]))
        except ProtocolError:
            return False

    def _send(self, request: Request) -> None:
        if self._child is None:
            self._start()
        assert self._child
        self._child.send(json.dumps(request).encode() + b"\n")

    def _receive(self, seconds: float) -> Any:
        assert self._child
        try:
            return json.loads(self._child.receive(seconds))
        except ProtocolError as error:
            last_words = self._last_words()
            self.close()
            raise ProtocolError(f"{error}: {last_words}" if last_words else str(error)) from None

    def close(self) -> None:
        self._has_shared = False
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


def _package(module: str) -> list[str]:
    """Each of Airflow's providers counts as one."""
    return module.split(".")[: 3 if module.startswith("airflow.") else 1]
