"""Answers the kit's requests, one line each: to list DAG files, to plan and share their imports, or to load them."""

from __future__ import annotations

import gc
import importlib
import json
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from ...engines.airflow.worker.release import VERSION
from .by_release import dag_files, prepare
from .faults import one_line
from .imports import Imports
from .loading import enter_project, load
from .sharing import Shared

_REPORTS = "reports"
_POLL_SECONDS = 0.002


def serve(arguments: list[str], requests: BinaryIO, output: BinaryIO) -> None:
    def send(message: Any) -> None:
        output.write(json.dumps(message).encode() + b"\n")
        output.flush()

    [home] = arguments
    store_in, shared = prepare(Path(home)), Shared()
    send({"release": VERSION})

    def read(request: dict[str, Any], folder: Path) -> None:
        _go_silent(0, 1, 2, output.fileno())
        store_in(folder)
        _read(request, folder / _REPORTS, shared)

    for line in requests:
        request = json.loads(line)
        if "folder" in request:
            send(_list(request["folder"]))
        elif "plan" in request:
            send(_plan(request["plan"]))
        elif "share" in request:
            _go_silent(1, 2)
            enter_project(request)
            send(shared.add(*request["share"]))
        else:
            for nth, answer in _in_forks(read, request["load"], request["jobs"]):
                imported = answer.pop("imported")
                send([nth, answer])
                _import_ahead(imported)


def _list(folder: str) -> dict[str, Any]:
    try:
        return {"files": dag_files(folder)}
    except Exception as error:
        return {"files": [], "error": f"cannot list its DAG files on Airflow {VERSION}: {one_line(error)}"}


def _plan(requests: list[dict[str, Any]]) -> dict[str, Any]:
    """The files that must do their own importing, and the imports that two or more of the others make."""
    each = [Imports(request["file"], request["import_paths"]) for request in requests if len(requests) > 1]
    wanted = [imports.installed for imports in each if not imports.come_after_set_up]
    files = Counter(module for installed in wanted for module in {module for module, _ in installed})
    shared = {one: None for installed in wanted for one in installed if files[one[0]] > 1}
    return {"apart": [nth for nth, imports in enumerate(each) if imports.come_after_set_up], "shared": list(shared)}


def _import_ahead(modules: list[str]) -> None:
    """Airflow imports much of itself only when it is first needed, and the next file will need the same."""
    for name in modules:
        with suppress(Exception):
            importlib.import_module(name)


def _in_forks(
    read: Callable[[dict[str, Any], Path], None], requests: list[tuple[int, dict[str, Any]]], jobs: int
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Reads `jobs` files at a time, and gives each answer when it is ready."""
    waiting = deque(requests)
    running: dict[Any, tuple[int, Path, float]] = {}
    while waiting or running:
        while waiting and len(running) < jobs:
            nth, request = waiting.popleft()
            folder = Path(tempfile.mkdtemp())
            # A file and not a pipe, which a process that the DAG file leaves behind would hold open.
            (folder / _REPORTS).touch()
            fork = multiprocessing.get_context("fork").Process(target=read, args=(request, folder))
            fork.start()
            running[fork] = nth, folder, time.monotonic() + request["timeout"]
        time.sleep(_POLL_SECONDS)
        for fork, (nth, folder, deadline) in list(running.items()):
            if (status := fork.exitcode) is not None or time.monotonic() > deadline:
                fork.kill()
                fork.join()
                del running[fork]
                yield nth, _answer(folder, status)


def _answer(folder: Path, status: int | None) -> dict[str, Any]:
    answer: dict[str, Any] = {kind: [] for kind in ("miss", "error", "dag", "fault", "imported", "unsuited", "done")}
    *lines, _unfinished = (folder / _REPORTS).read_bytes().split(b"\n")
    shutil.rmtree(folder, ignore_errors=True)
    for kind, value in map(json.loads, lines):
        answer[kind].append(value)
    return {**answer, "done": bool(answer["done"]), "status": status}


def _go_silent(*descriptors: int) -> None:
    """What the user's code prints may hold secrets, and what a file reads or writes must not be the kit's lines."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nothing, descriptor)
    os.close(nothing)


def _read(request: dict[str, Any], file: Path, shared: Shared) -> None:
    def report(kind: str, value: Any) -> None:
        if os.getpid() == own_id:  # the DAG file may fork as well
            reports.write(json.dumps([kind, value]).encode() + b"\n")

    own_id, reports, known = os.getpid(), file.open("wb", buffering=0), len(sys.modules)
    gc.freeze()
    gc.enable()
    shared.watch_variables(lambda: report("unsuited", True))
    try:
        load(request, report)
    except Exception as error:  # the file's own come as reports
        report("fault", one_line(error))
    if not shared.suits_path():
        report("unsuited", True)
    for name in list(sys.modules)[known:]:
        if name.startswith("airflow.") and not name.startswith(("airflow.providers.", "airflow.example_dags")):
            report("imported", name)
    report("done", True)
    os._exit(0)  # without waiting for threads that the file started
