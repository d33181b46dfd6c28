"""The imports of a DAG file: only those that it needs, each in the forms of Airflow 3 and Airflow 2."""

from collections.abc import Sequence

from trigger_rules_ref import Graph, Task

from . import source


def imports(attempts: Sequence[Graph], *, has_sleeps: bool, has_timeout: bool, has_harness: bool) -> list[str]:
    graph = attempts[0]
    scripts = {script for attempt in attempts for task in attempt.tasks.values() for script in task.scripts}
    standard = ["from datetime import datetime, timedelta" if has_timeout else "from datetime import datetime"]
    if has_sleeps:
        standard.append("from time import sleep")
    return source.paragraphs(
        standard,
        ["from airflow.exceptions import AirflowSkipException"] if "skip" in scripts else [],
        ["from trigger_rules_harness import steps_taken, task_started"] if has_harness else [],
        _dag_imports(graph, has_sensor="time_out" in scripts),
        _operator_imports(graph),
    )


def classic_operator(task: Task) -> str:
    return "ShortCircuitOperator" if task.short_circuit else "BranchPythonOperator"


def is_sensor(task: Task) -> bool:
    """No operator is both a sensor and a branch or short circuit."""
    return task.sensor is not None and not task.skips_others


def _dag_imports(graph: Graph, has_sensor: bool) -> list[str]:
    are_plain = [group.map is None and group.loop is None for group in graph.groups.values()]
    decorators = "task" if all(are_plain) else "task, task_group"
    airflow_3 = [f"from airflow.sdk import DAG, {'TaskGroup, ' if any(are_plain) else ''}{decorators}"]
    airflow_2 = ["from airflow import DAG", f"from airflow.decorators import {decorators}"]
    if has_sensor:
        airflow_3.insert(0, "from airflow.providers.standard.sensors.python import PythonSensor")
        airflow_2.append("from airflow.sensors.python import PythonSensor")
    if any(map(is_sensor, graph.tasks.values())):
        airflow_3.append("from airflow.sdk.bases.sensor import PokeReturnValue")
        airflow_2.append("from airflow.sensors.base import PokeReturnValue")
    if any(are_plain):
        airflow_2.append("from airflow.utils.task_group import TaskGroup")
    if graph.fail_fast:
        airflow_3 += ["", 'FAIL_FAST = {"fail_fast": True}']
        airflow_2 += ["", 'FAIL_FAST = {"fail_stop": True}']
    return _either(airflow_3, airflow_2)


def _operator_imports(graph: Graph) -> list[str]:
    operators = ", ".join(sorted({classic_operator(task) for task in graph.tasks.values() if task.classic}))
    if not operators:
        return []
    return _either(
        [f"from airflow.providers.standard.operators.python import {operators}"],
        [f"from airflow.operators.python import {operators}"],
    )


def _either(airflow_3: list[str], airflow_2: list[str]) -> list[str]:
    return ["try:", *source.indented(airflow_3), "except ImportError:  # Airflow 2", *source.indented(airflow_2)]
