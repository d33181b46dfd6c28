"""Everything that differs between Airflow's releases."""

from __future__ import annotations

from datetime import datetime, timezone
from types import SimpleNamespace
from typing import Any

import airflow
from airflow.models.dagrun import DagRun
from airflow.serialization import serialized_objects
from sqlalchemy import Column, Integer, Table

VERSION: str = airflow.__version__
AIRFLOW_2 = VERSION.startswith("2.")

if AIRFLOW_2:
    from airflow import DAG
    from airflow.decorators import task, task_group
    from airflow.exceptions import AirflowException, AirflowSkipException
    from airflow.models.baseoperator import BaseOperator
    from airflow.models.xcom import XCom
    from airflow.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
    from airflow.ti_deps.dep_context import DepContext
    from airflow.ti_deps.deps.not_previously_skipped_dep import NotPreviouslySkippedDep
    from airflow.utils.context import Context
    from airflow.utils.task_group import TaskGroup, TaskGroupContext
else:
    from airflow.exceptions import AirflowException, AirflowSkipException, DownstreamTasksSkipped
    from airflow.models.dag import DagModel
    from airflow.models.dag_version import DagVersion
    from airflow.models.dagbundle import DagBundleModel
    from airflow.models.xcom import XComModel as XCom
    from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
    from airflow.sdk import DAG, BaseOperator, TaskGroup, task, task_group
    from airflow.sdk.definitions._internal.contextmanager import TaskGroupContext

try:
    from airflow.task.trigger_rule import TriggerRule
except ImportError:  # before 3.1
    from airflow.utils.trigger_rule import TriggerRule

__all__ = [
    "DAG",
    "AirflowException",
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
_DATE = datetime(2024, 1, 1, tzinfo=timezone.utc)
_BUNDLE = "dags-folder"


def complete_schema(metadata: Any) -> None:
    """On 2.x, notes refer to the web server's users, whose models take a second to import."""
    if AIRFLOW_2 and "ab_user" not in metadata.tables:
        Table("ab_user", metadata, Column("id", Integer, primary_key=True))


def new_dag(dag_id: str) -> Any:
    return DAG(dag_id, schedule=None, start_date=_DATE if AIRFLOW_2 else None)


def as_scheduler_sees(dag: Any) -> Any:
    return _Serialization.deserialize_dag(_Serialization.serialize_dag(dag))


def register(session: Any, dag_id: str) -> dict[str, Any]:
    """Write the rows that a DAG's runs refer to. The result is for `start_run`."""
    if AIRFLOW_2:
        return {}
    session.merge(DagBundleModel(name=_BUNDLE))
    session.flush()
    session.add(DagModel(dag_id=dag_id, bundle_name=_BUNDLE))
    session.flush()
    version = DagVersion.write_dag(dag_id=dag_id, bundle_name=_BUNDLE, session=session)
    session.commit()
    return {"dag_version_id": version.id}


def start_run(session: Any, dag: Any, registration: dict[str, Any]) -> Any:
    """A running run of a serialized DAG, with the task instances that Airflow creates for it."""
    dates = dict.fromkeys(["execution_date"] if AIRFLOW_2 else ["logical_date", "run_after"], _DATE)
    run = DagRun(dag.dag_id, "run", run_type="manual", state="running", start_date=_DATE, **dates)
    run.log_template_id = 1
    session.add(run)
    session.flush()
    run.dag = dag
    run.verify_integrity(session=session, **registration)
    return run


def push_xcom(session: Any, run: Any, instance: tuple[str, int], key: str, value: Any) -> None:
    # On 3.x the API stores the value as it came; `XCom.set` would encode it twice.
    stored = XCom.serialize_value(value) if AIRFLOW_2 else value
    row = {"dag_run_id": run.id, "dag_id": run.dag_id, "run_id": run.run_id, "key": key, "value": stored}
    session.execute(XCom.__table__.insert(), {**row, "task_id": instance[0], "map_index": instance[1]})


def recheck_skips(session: Any, run: Any, operator: Any, index: int) -> None:
    """A 2.x worker looks at its parents' skips again before it starts, now knowing which parents are branches."""
    if AIRFLOW_2 and any(isinstance(up, (BranchPythonOperator, ShortCircuitOperator)) for up in operator.upstream_list):
        instance = _worker_instance(session, run, operator, index)
        NotPreviouslySkippedDep().is_met(ti=instance, session=session, dep_context=DepContext())
        session.flush()


def execute_and_skip(session: Any, run: Any, operator: Any, index: int) -> None:
    """Execute a branch or short circuit, and let Airflow apply the skips that it asks for."""
    operator = operator.prepare_for_execution()  # a copy, as `execute` leaves this index's context in the operator
    if AIRFLOW_2:
        instance = _worker_instance(session, run, operator, index)
        session.commit()  # the operator uses this same session, and rolls it back if it fails
        operator.execute(Context(ti=instance, task=operator, dag_run=run))
        return

    def xcom_push(key: str, value: Any) -> None:
        push_xcom(session, run, (operator.task_id, index), key, value)

    try:
        instance = SimpleNamespace(task=operator, map_index=index, xcom_push=xcom_push)
        operator.execute({"ti": instance, "task": operator, "dag_run": run})
    except DownstreamTasksSkipped as skipped:
        from airflow.api_fastapi.execution_api.routes import task_instances as api  # slow, and often not needed

        instance_id = run.get_task_instance(operator.task_id, map_index=index, session=session).id
        api.ti_skip_downstream(instance_id, api.TISkippedDownstreamTasksStatePayload(tasks=skipped.tasks), session)


def _worker_instance(session: Any, run: Any, operator: Any, index: int) -> Any:
    session.expunge_all()
    session.add(run)
    instance = run.get_task_instance(operator.task_id, map_index=index, session=session)
    instance.task = operator
    return instance


def forget_open_groups() -> None:
    """A mapped group that raises while it is being built stays open, and would swallow the next DAG's tasks."""
    while TaskGroupContext.get_current_task_group(None) if AIRFLOW_2 else TaskGroupContext.get_current():
        TaskGroupContext.pop_context_managed_task_group() if AIRFLOW_2 else TaskGroupContext.pop()
