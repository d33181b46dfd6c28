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

from airflow import settings
from airflow.utils.file import list_py_file_paths

from .describing import release
from .loading import AIRFLOW_2, load


def serve(home: Path, requests: BinaryIO, output: BinaryIO) -> None:
    def send(message: dict[str, Any]) -> None:
        output.write(json.dumps(message).encode() + b"\n")
        output.flush()

    # Only on Airflow 2 may a DAG file use the database. Each one finds it empty.
    empty_database = _create_database(home) if AIRFLOW_2 else b""
    send({"release": release()})
    wanted: list[str] = []
    for line in requests:
        request = json.loads(line)
        if "folder" in request:
            send(_list(request["folder"]))
            continue
        _import_ahead(wanted)
        (home / "airflow.db").write_bytes(empty_database)
        answer = _read_in_fork(request, output)
        wanted = answer.pop("imported")
        send(answer)


def _create_database(home: Path) -> bytes:
    from .. import database

    database.create()
    settings.Session.remove()
    settings.engine.dispose()
    return (home / "airflow.db").read_bytes()


def _list(folder: str) -> dict[str, Any]:
    try:
        return {"files": sorted(list_py_file_paths(folder, safe_mode=True))}
    except Exception as error:
        return {"files": [], "error": f"{type(error).__name__}: {error}"}


def _import_ahead(modules: list[str]) -> None:
    """A provider can take seconds to import, and the next file is likely to want those that the last one did."""
    for name in modules:
        with suppress(Exception):
            importlib.import_module(name)


def _read_in_fork(request: dict[str, Any], output: BinaryIO) -> dict[str, Any]:
    answer: dict[str, Any] = {"miss": [], "error": [], "dag": [], "imported": [], "done": []}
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
    load(request, report)
    for name in list(sys.modules):
        if name not in known and name.startswith("airflow.") and "example_dags" not in name:
            report("imported", name)
    report("done", True)
    os._exit(0)  # without waiting for threads that the file started
