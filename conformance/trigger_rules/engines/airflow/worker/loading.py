"""Loads the DAG file that the kit wrote for a graph, and tells Airflow's verdicts from faults of the kit's own."""

from __future__ import annotations

import re
import runpy
import traceback
from pathlib import Path
from typing import Any

from airflow import settings

from . import harness, release

_MODULE = "dag_of_a_graph"
_ITEM_LOOKUPS = (".expandinput", ".xcom_arg", ".lazy_sequence")
# The last DAG file. The worker deletes no file that it did not write.
_written: list[Path] = []


class RefusedDag(Exception):
    """Airflow rejects the DAG."""


class UnsupportedRun(Exception):
    """This release lacks something that the DAG file uses, or crashes on the run."""


class LoadedDag:
    """`question` is a run as the kit sends it. Raises `RefusedDag` and `UnsupportedRun`."""

    def __init__(self, question: dict[str, Any]) -> None:
        source = question["dag_file"]["source"]
        for code, why in release.MISSING_CODE.items():
            if code in source:
                raise UnsupportedRun(why)
        self.tasks: dict[str, Any] = question["graph"]["tasks"]
        self.ids: dict[str, str] = question["dag_file"]["task_ids"]
        self.names = {task_id: name for name, task_id in self.ids.items()}
        path = _as_only_dag_file(question["dag_id"], source)
        harness.reset()
        release.forget_map_lengths()
        try:
            self.dag = runpy.run_path(str(path), run_name=_MODULE)["dag"]
            self.dag.validate()
            self.serialized = release.as_scheduler_sees(self.dag)
        except Exception as error:
            release.forget_open_groups()
            if (objection := _objection(error)) is None:
                raise
            with_names = re.sub(r"(task|group)_\d+", lambda id_: self.names.get(id_[0], id_[0]), str(objection))
            raise RefusedDag(with_names) from error

    def is_expected(self, task_id: str, error: BaseException) -> bool:
        """Whether a task's error is one that the file raises on purpose, or a verdict of Airflow's."""
        if isinstance(error, (release.AirflowException, release.AirflowSensorTimeout)):
            return True
        if type(error) in (RuntimeError, AssertionError) and _raised_in(error) == _MODULE:
            return True
        # An index whose list is gone fails as Airflow looks up its item.
        is_mapped = self.tasks[self.names[task_id]]["map"] is not None
        if is_mapped and _raised_in(error).endswith(_ITEM_LOOKUPS):
            return True
        # Airflow checks a branch's choice only as the branch runs.
        is_branch = self.tasks[self.names[task_id]]["branch"] is not None
        return is_branch and _objection(error) is not None


def is_airflow_crash(error: BaseException) -> bool:
    """Whether it is one of the errors that are known to escape from Airflow's scheduler, API or task runner."""
    is_known = (
        type(error).__name__ == "NotFullyPopulated"  # it counts the indexes of a group that has no list
        or "email_on_failure" in str(error)  # 3.0 reports the failure of an index without an item
    )
    # Before 2.9.3, a mark of `skipped` takes that for the state of a run too.
    is_bad_mark = isinstance(error, ValueError) and "is not a valid DagRunState" in str(error)
    # It clears one index above a nested group. The error may come from `copy`, which Airflow calls.
    is_bad_clear = isinstance(error, ReferenceError)
    return is_bad_mark or is_bad_clear or (is_known and _raised_in(error).startswith("airflow."))


def _as_only_dag_file(dag_id: str, source: str) -> Path:
    """Serialization reads the source of some tasks from their file, and from 3.1 `dag.test()` parses the folder."""
    folder = Path(settings.DAGS_FOLDER)
    folder.mkdir(exist_ok=True)
    while _written:
        _written.pop().unlink()
    _written.append(path := folder / f"{dag_id}.py")
    path.write_text(source, encoding="utf-8")
    return path


def _objection(error: BaseException) -> BaseException | None:
    """The error with which Airflow rejects a DAG, if this is one. A mistake in the file raises something else."""
    while earlier := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        error = earlier  # serialization wraps whatever goes wrong
    is_about_a_rule = type(error).__name__.endswith("DagInvalidTriggerRule")
    is_a_rejection = is_about_a_rule or isinstance(error, (ValueError, NotImplementedError))
    return error if is_a_rejection and _raised_in(error).startswith("airflow.") else None


def _raised_in(error: BaseException) -> str:
    """The name of the module."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return str(frame.f_globals["__name__"])
