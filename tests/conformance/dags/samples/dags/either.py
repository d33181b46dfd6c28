"""The same names on Airflow 2 and 3."""

import airflow

if airflow.__version__.startswith("2."):
    from airflow import DAG
    from airflow.decorators import setup, task, task_group, teardown
    from airflow.hooks.base import BaseHook
    from airflow.models import BaseOperator, Variable
    from airflow.models.skipmixin import SkipMixin
    from airflow.operators.bash import BashOperator
    from airflow.operators.branch import BaseBranchOperator
    from airflow.operators.datetime import BranchDateTimeOperator
    from airflow.operators.empty import EmptyOperator
    from airflow.operators.latest_only import LatestOnlyOperator
    from airflow.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
    from airflow.operators.weekday import BranchDayOfWeekOperator
    from airflow.sensors.python import PythonSensor
    from airflow.utils.task_group import TaskGroup
else:
    from airflow.hooks.base import BaseHook
    from airflow.providers.standard.operators.bash import BashOperator
    from airflow.providers.standard.operators.branch import BaseBranchOperator
    from airflow.providers.standard.operators.datetime import BranchDateTimeOperator
    from airflow.providers.standard.operators.empty import EmptyOperator
    from airflow.providers.standard.operators.latest_only import LatestOnlyOperator
    from airflow.providers.standard.operators.python import (
        BranchPythonOperator,
        PythonOperator,
        ShortCircuitOperator,
        SkipMixin,
    )
    from airflow.providers.standard.operators.weekday import BranchDayOfWeekOperator
    from airflow.providers.standard.sensors.python import PythonSensor
    from airflow.sdk import DAG, BaseOperator, TaskGroup, Variable, setup, task, task_group, teardown

__all__ = [
    "DAG", "BaseBranchOperator", "BaseHook", "BaseOperator", "BashOperator", "BranchDateTimeOperator",
    "BranchDayOfWeekOperator", "BranchPythonOperator", "EmptyOperator", "LatestOnlyOperator", "PythonOperator",
    "PythonSensor", "ShortCircuitOperator", "SkipMixin", "TaskGroup", "Variable", "setup", "task", "task_group",
    "teardown",
]  # fmt: skip
