"""Has Airflow load one DAG file. It changes the process for good, so each file gets a fork."""

from __future__ import annotations

import os
import re
import sys
import traceback
from collections.abc import Callable
from typing import Any

from airflow import settings

from ...engines.airflow.worker.release import DAG
from .by_release import MEMBER_CLASSES, DagBag
from .describing import describe
from .lookups import watch_lookups
from .places import Places

_SETTINGS = {
    "AIRFLOW__CORE__DAGBAG_IMPORT_TIMEOUT": "0",  # the worker's own time-out cannot be caught
    "AIRFLOW__CORE__DAGBAG_IMPORT_ERROR_TRACEBACK_DEPTH": "1000",
    "PYTHONDONTWRITEBYTECODE": "1",
}
_FRAME = re.compile(r'^  File "(.*)", line (\d+).*\n(?:  (?!File ").*\n)*', re.MULTILINE)


def load(request: dict[str, Any], report: Callable[[str, Any], None]) -> None:
    """Reports each `miss`, `error` and `dag` as it comes, since the file may end the process at any moment."""
    file = request["file"]
    places = Places(file, request["working_folder"])
    enter_project(request)
    # Last, as in Airflow, so that a file named like an installed package does not hide it.
    sys.path += request["import_paths"]
    places.watch(DAG, MEMBER_CLASSES)
    watch_lookups(
        lambda kind, name: report("miss", {"kind": kind, "name": name, "place": places.here()}),
        request.get("stand_ins", False),
    )
    # A file may end in a call that tries the DAG out, and not every author guards it.
    DAG.test = DAG.run = DAG.cli = lambda *_args, **_kwargs: None
    bag = DagBag(dag_folder=request["dag_folder"], collect_dags=False)
    try:
        dags = bag.process_file(file, safe_mode=not request["named"])
        errors = list(bag.import_errors.values())
    except BaseException:  # Airflow 2 lets `sys.exit` through
        dags, errors = [], [traceback.format_exc()]
    for error in errors:
        report("error", _without_frames(error, places))
    # Airflow lists a DAG twice if it gains a task after its `with` block, which changes its hash.
    for dag in {id(dag): dag for dag in dags}.values():
        report("dag", describe(dag, places))


def enter_project(request: dict[str, Any]) -> None:
    sys.dont_write_bytecode = True
    os.environ.update(_SETTINGS, **request["environment"], AIRFLOW__CORE__DAGS_FOLDER=request["dag_folder"])
    settings.DAGS_FOLDER = request["dag_folder"]
    os.chdir(request["working_folder"])


def _without_frames(error: str, places: Places) -> dict[str, Any]:
    """The exception that ends a traceback, and the innermost place in the user's code that led to it."""
    frames = list(_FRAME.finditer(error))
    own = [places.name(frame[1], int(frame[2])) for frame in frames if places.is_own(frame[1])]
    return {"text": error[frames[-1].end() if frames else 0 :].strip(), "place": own[-1] if own else None}
