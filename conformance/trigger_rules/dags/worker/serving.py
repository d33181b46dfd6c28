"""Answers the kit's requests, one line each: the DAG files in a folder, or the DAGs in a file."""

from __future__ import annotations

import gc
import importlib
import json
import multiprocessing
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from ...engines.airflow.worker.release import VERSION
from .by_release import dag_files, prepare
from .faults import one_line
from .loading import load


def serve(arguments: list[str], requests: BinaryIO, output: BinaryIO) -> None:
    def send(message: dict[str, Any]) -> None:
        output.write(json.dumps(message).encode() + b"\n")
        output.flush()

    [home] = arguments
    forget_last_file = prepare(Path(home))
    send({"release": VERSION})
    wanted: list[str] = []
    for line in requests:
        request = json.loads(line)
        if "folder" in request:
            send(_list(request["folder"]))
            continue
        _import_ahead(wanted)
        forget_last_file()
        answer = _read_in_fork(request, output)
        wanted = answer.pop("imported")
        send(answer)


def _list(folder: str) -> dict[str, Any]:
    try:
        return {"files": dag_files(folder)}
    except Exception as error:
        return {"files": [], "error": f"cannot list its DAG files on Airflow {VERSION}: {one_line(error)}"}


def _import_ahead(modules: list[str]) -> None:
    """A provider can take seconds to import, and the next file is likely to want those that the last one did."""
    for name in modules:
        with suppress(Exception):
            importlib.import_module(name)


def _read_in_fork(request: dict[str, Any], output: BinaryIO) -> dict[str, Any]:
    answer: dict[str, Any] = {"miss": [], "error": [], "dag": [], "fault": [], "imported": [], "done": []}
    # A file and not a pipe, which a process that the DAG file leaves behind would hold open.
    with tempfile.TemporaryFile(buffering=0) as reports:
        fork = multiprocessing.get_context("fork").Process(target=_read, args=(request, reports, output))
        fork.start()
        fork.join(request["timeout"])
        status = fork.exitcode
        fork.kill()
        fork.join()
        reports.seek(0)
        *lines, _unfinished = reports.read().split(b"\n")
    for kind, value in map(json.loads, lines):
        answer[kind].append(value)
    return {**answer, "done": bool(answer["done"]), "status": status}


def _read(request: dict[str, Any], reports: BinaryIO, output: BinaryIO) -> None:
    def report(kind: str, value: Any) -> None:
        if os.getpid() == own_id:  # the DAG file may fork as well
            reports.write(json.dumps([kind, value]).encode() + b"\n")

    own_id, known = os.getpid(), set(sys.modules)
    # What the file prints may hold secrets, and what it reads or writes must not be the kit's lines.
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2, output.fileno()):
        os.dup2(nothing, descriptor)
    gc.freeze()
    gc.enable()
    try:
        load(request, report)
    except Exception as error:  # the file's own come as reports
        report("fault", one_line(error))
    for name in list(sys.modules):
        if name not in known and name.startswith("airflow.") and "example_dags" not in name:
            report("imported", name)
    report("done", True)
    os._exit(0)  # without waiting for threads that the file started
