"""Starts Airflow in a scratch home, cut off from the user's configuration, plugins and database."""

from __future__ import annotations

import gc
import importlib
import importlib.util
import os
import sys
import warnings
from pathlib import Path
from typing import Any, BinaryIO

OLDEST_RELEASE = (2, 9)
SETTINGS = {
    "AIRFLOW__CORE__LAZY_DISCOVER_PROVIDERS": "True",  # or Airflow loads the plugins that providers list
    "AIRFLOW__CORE__LOAD_EXAMPLES": "False",
    "AIRFLOW__LOGGING__LOGGING_LEVEL": "CRITICAL",
}


def start_airflow(home: Path) -> BinaryIO:
    """Import Airflow, and return the real standard output: whatever else is printed goes to standard error."""
    output = _take_standard_output()
    database = home / "airflow.db"
    _enter(home, database)
    _disarm_extensions()
    _import_airflow(database)
    return output


def _take_standard_output() -> BinaryIO:
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return output


def _enter(home: Path, database: Path) -> None:
    # The kit passes none of these on, but a `.pth` file or `sitecustomize` may have set some since.
    for name in [name for name in os.environ if name.startswith(("AIRFLOW", "_AIRFLOW"))]:
        del os.environ[name]
    os.environ.update(SETTINGS, AIRFLOW_HOME=str(home), AIRFLOW__DATABASE__SQL_ALCHEMY_CONN=f"sqlite:///{database}")


def _disarm_extensions() -> None:
    """Local settings, policies and plugins can each redirect the database, change a task or report a run."""
    sys.modules["airflow_local_settings"] = None  # type: ignore[assignment]  # makes its import fail as not found
    for library in ("importlib.metadata", "importlib_metadata"):  # Airflow reads entry points through either
        if importlib.util.find_spec(library):
            _disarm_entry_points(importlib.import_module(library).EntryPoint)


def _disarm_entry_points(entry_point_class: Any) -> None:
    load = entry_point_class.load

    def load_if_harmless(entry_point: Any) -> Any:
        if entry_point.group in ("airflow.plugins", "airflow.policy"):
            return object()  # neither a plugin nor a hook
        return load(entry_point)

    entry_point_class.load = load_if_harmless


def _import_airflow(database: Path) -> None:
    if not importlib.util.find_spec("airflow"):
        sys.exit(
            f"Airflow is not installed in {sys.executable}; name a release, as in `airflow==3.3.2`, or use --python"
        )
    gc.disable()  # imports make many objects and little garbage; `serving` turns it on again
    warnings.simplefilter("ignore")
    import airflow

    if tuple(int(part) for part in airflow.__version__.split(".")[:2]) < OLDEST_RELEASE:
        sys.exit(f"{sys.executable} has Airflow {airflow.__version__}, and the oldest supported release is 2.9")
    url = airflow.settings.engine.url
    if (url.get_backend_name(), url.database) != ("sqlite", str(database)):
        sys.exit(
            f"Airflow in {sys.executable} is set to use {url!r} instead of the scratch database, so nothing was run."
            " Does a `.pth` file or `sitecustomize` import or configure Airflow?"
        )
