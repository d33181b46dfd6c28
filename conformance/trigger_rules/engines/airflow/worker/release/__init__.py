"""What differs between Airflow's releases in building and running a DAG.

This module has what a DAG's author uses. `runs` creates a run, and `airflow_2` and `airflow_3` run its tasks.
"""

from __future__ import annotations

from datetime import datetime, timezone
from importlib.util import find_spec
from typing import Any

import airflow
from airflow.serialization import serialized_objects

VERSION: str = airflow.__version__
AIRFLOW_2 = VERSION.startswith("2.")
HAS_NEVER_FAIL = not VERSION.startswith("2.9.")
HAS_LOOPS = not AIRFLOW_2 and find_spec("airflow.sdk.definitions.loop") is not None  # 3.4

if AIRFLOW_2:
    from airflow import DAG
    from airflow.decorators import task, task_group
    from airflow.exceptions import AirflowException, AirflowSensorTimeout, AirflowSkipException
    from airflow.models.baseoperator import BaseOperator
    from airflow.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
    from airflow.sensors.python import PythonSensor
    from airflow.utils.task_group import TaskGroup, TaskGroupContext
else:
    from airflow.exceptions import AirflowException, AirflowSensorTimeout, AirflowSkipException
    from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
    from airflow.providers.standard.sensors.python import PythonSensor
    from airflow.sdk import DAG, BaseOperator, TaskGroup, task, task_group
    from airflow.sdk.definitions._internal.contextmanager import TaskGroupContext

try:
    from airflow.task.trigger_rule import TriggerRule
except ImportError:  # before 3.1
    from airflow.utils.trigger_rule import TriggerRule

__all__ = [
    "DAG",
    "AirflowException",
    "AirflowSensorTimeout",
    "AirflowSkipException",
    "BaseOperator",
    "BranchPythonOperator",
    "PythonOperator",
    "ShortCircuitOperator",
    "TaskGroup",
    "TriggerRule",
    "task",
    "task_group",
]

_Serialization = getattr(serialized_objects, "DagSerialization", None) or serialized_objects.SerializedDAG  # 3.2
FAIL_FAST = "fail_stop" if AIRFLOW_2 else "fail_fast"
DATE = datetime(2024, 1, 1, tzinfo=timezone.utc)
PREVIOUS_DATE = datetime(2023, 12, 31, tzinfo=timezone.utc)


def new_dag(dag_id: str, fail_fast: bool = False) -> Any:
    return DAG(dag_id, schedule=None, start_date=PREVIOUS_DATE if AIRFLOW_2 else None, **{FAIL_FAST: fail_fast})


def time_out(kind: str) -> None:
    """Raises what a sensor raises when it runs out of time. As a call, this serves a branch or one index too."""
    setting = {} if kind == "plain" else {kind: True}
    PythonSensor(task_id="sensor", python_callable=lambda: False, timeout=0, poke_interval=0, **setting).execute({})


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
