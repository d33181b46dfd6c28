"""The programs of one deployment: each has a log, and none may end unnoticed."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, STDOUT, Popen
from typing import Any, TypeVar

from ...protocol import LOG_TAIL_BYTES
from ...scratch import Launch, Scratch

LOOPBACK = "127.0.0.1"
_START_SECONDS = 300
_Found = TypeVar("_Found")


class Trouble(Exception):
    """Something went wrong that is no verdict of Airflow's."""


class Programs:
    def __init__(self) -> None:
        self._scratch = Scratch()
        self.folder = self._scratch.folder
        self._started: dict[str, Popen[bytes]] = {}
        self._services: list[str] = []

    def start(self, name: str, how: Launch, **options: Any) -> None:
        with self._log_file(name).open("wb") as log:
            self._started[name] = self._scratch.start(how, stdin=DEVNULL, stdout=log, stderr=STDOUT, **options)

    def serve(self, name: str, how: Launch, **options: Any) -> None:
        """Starts a program that must keep running."""
        self.start(name, how, **options)
        self._services.append(name)

    def output(self, name: str) -> str:
        """Waits for a program to succeed."""
        program = self._started[name]
        self.wait_for(f"`{name}` to end", lambda: program.poll() is not None)
        if program.returncode:
            raise self._ended(name)
        return self._log_file(name).read_text(errors="replace")

    def wait_for(
        self, what: str, look: Callable[[], _Found | None], deadline: float | None = None, every: float = 0.1
    ) -> _Found:
        """The first true value that `look` gives. The deadline is on the monotonic clock."""
        began = time.monotonic()
        deadline = deadline or began + _START_SECONDS
        while True:
            self.check()
            if found := look():
                return found
            if time.monotonic() > deadline:
                raise Trouble(f"timed out waiting for {what}")
            # A long wait means a busy machine, and each look adds to its work.
            time.sleep(every * min(1 + (time.monotonic() - began) / 2, 4))

    def check(self) -> None:
        for name in self._services:
            if self._started[name].poll() is not None:
                raise self._ended(name)

    def log(self, name: str) -> str:
        try:
            return self._log_file(name).read_bytes()[-LOG_TAIL_BYTES:].decode(errors="replace").strip()
        except FileNotFoundError:  # it has gone with the scratch folder
            return ""

    def close(self) -> None:
        self._scratch.remove()

    def _ended(self, name: str) -> Trouble:
        log, status = self.log(name), self._started[name].returncode
        if status > 0 and len(log.splitlines()) == 1:
            return Trouble(log)
        return Trouble(f"`{name}` ended with status {status}\n{log}".strip())

    def _log_file(self, name: str) -> Path:
        return self.folder / f"{name}.log"


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]
