"""Builds a virtual environment for an Airflow release, once, in the user's cache."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...releases.recorded import Pins, pins_for, release_numbers

# uv ignores a release that needs a later Python than the one that it resolves for.
_ANY_PYTHON = "3.99"
# For each series of releases, an upper bound for every dependency: its newest version on the pinned date.
CONSTRAINTS = Path(__file__).with_name("constraints")
# Releases that a dependency had already broken by their series' day.
_OLDER_DEPENDENCIES = {"3.1.0": ["structlog<25.5"], "3.1.1": ["structlog<25.5"]}
# Branches and short circuits are this provider's code on 3.0. Each release gets the version that was newest on its day.
_STANDARD_PROVIDER = {"3.0.0": "1.0.0", "3.0.1": "1.1.0", "3.0.2": "1.2.0", "3.0.3": "1.4.0", "3.0.4": "1.5.0"}
# Airflow 2.9.2 pins uv 0.2.2. That refuses these as options, and ignores them as variables.
_UV_SETTINGS = {"UV_NO_PROJECT": "1", "UV_VENV_RELOCATABLE": "1"}


def cache_folder() -> Path:
    if chosen := os.environ.get("TRIGGER_RULES_CACHE"):
        return Path(chosen).expanduser().absolute()
    shared = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".cache") / "trigger-rules"


def resolve(release: str) -> str:
    """The version that the X of `airflow==X` stands for."""
    return _latest() if release == "latest" else release


def is_cached(release: str) -> bool:
    return (_environment(release) / "bin" / "python").exists()


def _environment(release: str) -> Path:
    provider = f"-standard-{_STANDARD_PROVIDER[release]}" if release in _STANDARD_PROVIDER else ""
    return cache_folder() / f"airflow-{release}-{pins_for(release).day or 'unpinned'}{provider}"


def python_with(release: str) -> Path:
    """The Python of the release's environment. An environment that exists under its final name is complete."""
    release = resolve(release)
    pins = pins_for(release)
    environment = _environment(release)
    python = environment / "bin" / "python"
    # A link, so this is also false once the Python behind it has been uninstalled.
    if not python.exists():
        with (
            _using_cache(f"install Airflow {release}"),
            spinner(f"Installing Airflow {release}, for this and later runs"),
            _lock(environment) as lock,
        ):
            if not python.exists():
                _build(environment, release, pins, lock)
    return python


def postgres_driver(python: Path) -> Path:
    """psycopg2, in a folder to put on that Python's path. Its environment may be the user's, and is left alone."""
    folder = cache_folder() / f"psycopg2-{hashlib.sha256(bytes(python.resolve())).hexdigest()[:12]}"
    goal = "install psycopg2"
    with _using_cache(goal), _lock(folder) as lock:
        if not folder.exists():
            draft = folder.with_name(f".{folder.name}.draft")
            shutil.rmtree(draft, ignore_errors=True)  # what a killed run left
            _uv(goal, "pip", "install", "--python", python, "--target", draft, "psycopg2-binary", pass_fds=[lock])
            draft.rename(folder)
    return folder


@cache
def _latest() -> str:
    """Asked once, so that a run has one release throughout."""
    goal = "find the latest Airflow on your package index"
    with _using_cache(goal):
        pythons = "--python", sys.executable, "--python-version", _ANY_PYTHON
        pinned = _uv(goal, "pip", "compile", "-", "--no-deps", "--resolution=highest", *pythons, input="apache-airflow")
    # A vendor's build, such as 3.4.1+acme, is installed under its public version.
    return str(re.findall(r"^apache-airflow==([\w.]+)", pinned, re.MULTILINE)[0])


def _build(environment: Path, release: str, pins: Pins, lock: int) -> None:
    def uv(*arguments: str | Path, with_one_of: list[list[str]]) -> None:
        """Tries each list of options until one works."""
        errors = []
        for options in with_one_of:
            try:
                # uv shares the lock, so that one that outlives us cannot write into the next attempt.
                _uv(f"install Airflow {release}", *arguments, *options, "--quiet", pass_fds=[lock])
                return
            except UserError as error:
                errors.append(str(error))
        raise UserError("\n".join(dict.fromkeys(errors)))

    draft = environment.with_name(f".{environment.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # what a killed run left
    try:
        uv("venv", draft, with_one_of=[["--python", python] for python in _base_pythons(pins)])
        cutoffs: list[list[str]] = [[]]
        if pins.day:
            major, minor, _ = release_numbers(release)
            shutil.copy(CONSTRAINTS / f"{major}.{minor}.txt", draft / "constraints.txt")
            # Private mirrors often give no upload times, and uv then takes every file to be too new.
            # The path is relative, since uv splits that option's value at spaces.
            cutoffs = [[f"--exclude-newer={pins.day}T23:59:59Z"], [f"--constraint={draft.name}/constraints.txt"]]
        python = draft / "bin" / "python"
        packages = [f"apache-airflow=={release}", *_OLDER_DEPENDENCIES.get(release, [])]
        if provider := _STANDARD_PROVIDER.get(release):
            packages.append(f"apache-airflow-providers-standard=={provider}")
        uv("pip", "install", "--python", python, "--compile-bytecode", *packages, with_one_of=cutoffs)
        shutil.rmtree(environment, ignore_errors=True)
        draft.rename(environment)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _uv(goal: str, *arguments: str | Path, **options: Any) -> str:
    from uv import find_uv_bin

    command = [find_uv_bin(), *arguments, "--color=never"]
    options |= {"cwd": cache_folder(), "env": os.environ | _UV_SETTINGS}
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    if done.returncode:
        raise UserError(f"could not {goal}. uv says:\n{done.stderr.strip()}")
    return str(done.stdout)


def _base_pythons(pins: Pins) -> list[str]:
    """Our own if it is in range, since the machine may have no other. If not, uv finds or downloads one."""
    if pins.oldest_python <= sys.version_info[:2] <= pins.newest_python:
        return [sys.executable]
    oldest, newest = pins.oldest_python[1], pins.newest_python[1]
    return [f">=3.{oldest},<3.{newest + 1}", f"3.{oldest}"]  # uv 0.2.2 takes no range


@contextmanager
def _using_cache(goal: str) -> Iterator[None]:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise UserError(f"cannot {goal} in {cache_folder()}: {error}; TRIGGER_RULES_CACHE moves the cache") from None


@contextmanager
def _lock(environment: Path) -> Iterator[int]:
    """Waits for any other run that is building the same environment."""
    with environment.with_name(f".{environment.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock.fileno()


@contextmanager
def spinner(message: str) -> Iterator[None]:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = SpinnerColumn(), message, TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        progress.add_task(message, total=None)
        yield
