"""Builds a virtual environment for an Airflow release, once, in the user's cache."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...errors import UserError
from .releases import Pins, pins_for

_OLDEST_PYTHON = "3.10"


def cache_folder() -> Path:
    if chosen := os.environ.get("TRIGGER_RULES_CACHE"):
        return Path(chosen).expanduser().absolute()
    shared = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".cache") / "trigger-rules"


def python_with(release: str) -> Path:
    """The Python of the release's environment. An environment that exists under its final name is complete."""
    pins = pins_for(release)
    environment = cache_folder() / f"airflow-{release}-{pins.day or 'unpinned'}"
    python = environment / "bin" / "python"
    # A link, so this is also false once the Python behind it has been uninstalled.
    if not python.exists():
        try:
            with _progress(f"Installing Airflow {release}, for this and later runs"), _lock(environment) as lock:
                if not python.exists():
                    _build(environment, release, pins, lock)
        except OSError as error:
            problem = f"cannot install Airflow {release} in {environment.parent}: {error}"
            raise UserError(f"{problem}; TRIGGER_RULES_CACHE moves the cache") from None
    return python


def _build(environment: Path, release: str, pins: Pins, lock: int) -> None:
    from uv import find_uv_bin

    def uv(*arguments: str | Path) -> None:
        # uv shares the lock, so that one that outlives us cannot write into the next attempt.
        command = [find_uv_bin(), *arguments, "--quiet", "--color=never"]
        done = subprocess.run(
            command, cwd=environment.parent, pass_fds=[lock], capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise UserError(f"could not install Airflow {release}. uv says:\n{done.stderr.strip()}")

    draft = environment.with_name(f".{environment.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # what a killed run left
    try:
        uv("venv", "--no-project", "--relocatable", "--python", _base_python(pins), draft)
        cutoff = [f"--exclude-newer={pins.day}T23:59:59Z"] if pins.day else []
        uv("pip", "install", "--python", draft, "--compile-bytecode", *cutoff, f"apache-airflow=={release}")
        shutil.rmtree(environment, ignore_errors=True)
        draft.rename(environment)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _base_python(pins: Pins) -> str:
    """Our own if it will do, since the machine may have no other. Otherwise uv finds or downloads one."""
    if sys.version_info[:2] <= pins.newest_python:
        return sys.executable
    major, minor = pins.newest_python
    return f">={_OLDEST_PYTHON},<{major}.{minor + 1}"


@contextmanager
def _lock(environment: Path) -> Iterator[int]:
    """Waits for any other run that is building the same environment."""
    environment.parent.mkdir(parents=True, exist_ok=True)
    with environment.with_name(f".{environment.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock.fileno()


@contextmanager
def _progress(doing: str) -> Iterator[None]:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = SpinnerColumn(), doing, TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        progress.add_task(doing, total=None)
        yield
