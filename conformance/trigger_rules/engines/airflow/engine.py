"""Finds the Python that an engine name stands for, and starts the worker in it."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import UserError
from ...questions import Question
from ...releases.recorded import NEWEST, pins_for
from ..process import Launch, ProcessEngine
from .environments import python_with, resolve
from .worker_requests import batch_request, startup_argument

if TYPE_CHECKING:
    from .scheduler import SchedulerEngine

_WORKER = Path(__file__).with_name("worker")
_NAME = re.compile(r"airflow(==(?P<release>[^+]*))?(\+(?P<mode>execute|scheduler))?")


class AirflowEngine(ProcessEngine):
    """The Airflow that `python` has. It steps the scheduler's code or, with `execute`, runs `dag.test()`."""

    is_airflow = True
    # Each copy takes seconds to start and some 200 MB, so more than a few gain nothing.
    default_jobs = min(os.cpu_count() or 1, 4)

    def __init__(self, name: str, python: Path, execute: bool = False) -> None:
        def launch(scratch: Path) -> Launch:
            return worker_launch(python, scratch, "engines.airflow.worker.serving", startup_argument(execute))

        super().__init__(name, launch, timeout=60 if execute else 30, start_timeout=180)
        self.python, self._execute = python, execute

    def _request(self, batch: Sequence[Question], first_id: int) -> bytes:
        return batch_request(batch, first_id, self._execute)


def open_airflow(name: str, python: str | Path | None = None) -> "AirflowEngine | SchedulerEngine":
    """The engine `airflow` or `airflow==X`, either with a mode, not yet started. Installs X if need be."""
    parts = _parts_of(name, python)
    interpreter = _find(python or sys.executable) if parts["release"] is None else python_with(parts["release"])
    if parts["mode"] == "scheduler":
        from .scheduler import SchedulerEngine  # slow to import, and seldom wanted

        return SchedulerEngine(name, interpreter)
    return AirflowEngine(name, interpreter, execute=parts["mode"] == "execute")


def release_of(name: str, python: str | Path | None = None) -> str:
    """The version that the engine has, without installing or starting it."""
    if (named := _parts_of(name, python)["release"]) is not None:
        pins_for(release := resolve(named))  # refuses what is no release
        return release
    interpreter = _find(python or sys.executable)
    program = "from importlib.metadata import version; print(version('apache-airflow'))"
    asked = subprocess.run([interpreter, "-E", "-c", program], capture_output=True, text=True, errors="replace")
    if asked.returncode:
        raise UserError(f"{interpreter} has no Airflow: name a release, as in `airflow=={NEWEST}`, or another Python")
    return asked.stdout.strip()


def _parts_of(name: str, python: str | Path | None) -> re.Match[str]:
    if not (parts := _NAME.fullmatch(name)):
        names = f"`airflow` or `airflow=={NEWEST}`, alone or followed by `+execute` or `+scheduler`"
        raise UserError(f"unknown engine `{name}`: write {names}")
    if parts["release"] is not None and python is not None:
        raise UserError(f"`{name}` has a Python of its own; for the Airflow in {python}, use the engine `airflow`")
    return parts


def worker_launch(python: Path, scratch: Path, program: str, *arguments: str) -> Launch:
    """The worker, with `scratch` as its Airflow home, and none of the variables that lead to the user's own."""
    private = ("AIRFLOW", "_AIRFLOW", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if not name.startswith(private)}
    # Not `-I`, which would also hide an Airflow that was installed with `pip install --user`.
    return Launch([str(python), "-E", str(_WORKER), str(scratch), program, *arguments], env, cwd=scratch)


def _find(python: str | Path) -> Path:
    if not (found := shutil.which(Path(python).expanduser() if os.sep in str(python) else python)):
        raise UserError(f"`{python}` is not a program; give the path of a Python, such as `.venv/bin/python`")
    # Not resolved: a virtual environment's Python is a link, and only the link has the environment's packages.
    return Path(found).absolute()
