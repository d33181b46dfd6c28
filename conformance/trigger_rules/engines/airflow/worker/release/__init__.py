"""What differs between Airflow's releases in loading and running a DAG.

This module has the imports that moved. `runs` creates a run, and `airflow_2` and `airflow_3` run its tasks.
"""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import airflow
from airflow.exceptions import AirflowException, AirflowSensorTimeout
from airflow.serialization import serialized_objects

VERSION: str = airflow.__version__
AIRFLOW_2 = VERSION.startswith("2.")
HAS_LOOPS = not AIRFLOW_2 and find_spec("airflow.sdk.definitions.loop") is not None  # 3.4
# Pieces of a DAG file that this release cannot run, each with the reason.
MISSING_CODE: dict[str, str] = {}
if VERSION.startswith("2.9."):
    MISSING_CODE["never_fail=True"] = "sensors have `never_fail` from Airflow 2.10"
    MISSING_CODE[".concat("] = "lists have `concat` from Airflow 2.10"

if AIRFLOW_2:
    from airflow import DAG
    from airflow.models.baseoperator import BaseOperator
    from airflow.operators.python import get_current_context
    from airflow.utils.task_group import TaskGroup, TaskGroupContext
else:
    from airflow.sdk import DAG, BaseOperator, TaskGroup, get_current_context
    from airflow.sdk.definitions._internal.contextmanager import TaskGroupContext

try:
    from airflow.task.trigger_rule import TriggerRule
except ImportError:  # before 3.1
    from airflow.utils.trigger_rule import TriggerRule

__all__ = [
    "DAG",
    "AirflowException",
    "AirflowSensorTimeout",
    "BaseOperator",
    "TaskGroup",
    "TriggerRule",
    "get_current_context",
]

_Serialization = getattr(serialized_objects, "DagSerialization", None) or serialized_objects.SerializedDAG  # 3.2
FAIL_FAST = "fail_stop" if AIRFLOW_2 else "fail_fast"


def as_scheduler_sees(dag: Any) -> Any:
    return _Serialization.deserialize_dag(_Serialization.serialize_dag(dag))


def forget_open_groups() -> None:
    """A mapped group that raises while it is being built stays open, and would swallow the next DAG's tasks."""
    if AIRFLOW_2:
        while TaskGroupContext.get_current_task_group(None):
            TaskGroupContext.pop_context_managed_task_group()
    else:
        while TaskGroupContext.get_current():
            TaskGroupContext.pop()


def forget_map_lengths() -> None:
    """2.9.0 caches each task's length for the whole process, where a task of the next DAG can pass for it."""
    if VERSION == "2.9.0":
        from airflow.models.mappedoperator import MappedOperator

        for operator in (BaseOperator, MappedOperator):
            operator.get_parse_time_mapped_ti_count.cache_clear()
