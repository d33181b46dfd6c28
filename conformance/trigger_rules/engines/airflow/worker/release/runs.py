"""The tables and rows that a run needs before the scheduler first looks at it."""

from __future__ import annotations

from datetime import datetime, timezone
from types import SimpleNamespace
from typing import Any

from airflow.models.dag import DagModel
from airflow.models.dagrun import DagRun
from airflow.models.taskinstance import TaskInstance
from sqlalchemy import Column, Integer, Table

from . import AIRFLOW_2

# Neither run may come before the `start_date` of the kit's DAG files.
PREVIOUS_DATE = datetime(2024, 1, 1, tzinfo=timezone.utc)
DATE = datetime(2024, 1, 2, tzinfo=timezone.utc)
INDEX_COLUMN = "region_index" if "region_index" in TaskInstance.__table__.columns else "map_index"  # 3.4
# From 3.4, earlier tries stay in the same table.
IS_LATEST_TRY = "working_set" if "working_set" in TaskInstance.__table__.columns else "1"
PREVIOUS = "previous"
_BUNDLE = "dags-folder"


def complete_schema(metadata: Any) -> None:
    """On 2.x, notes refer to the web server's users, whose models take a second to import."""
    if AIRFLOW_2 and "ab_user" not in metadata.tables:
        Table("ab_user", metadata, Column("id", Integer, primary_key=True))


def register(session: Any, dag_id: str) -> dict[str, Any]:
    """Write the rows that a DAG's runs refer to. The result is for `start_run`."""
    if AIRFLOW_2:
        session.add(DagModel(dag_id=dag_id))
        session.commit()
        return {}
    from airflow.models.dag_version import DagVersion
    from airflow.models.dagbundle import DagBundleModel

    session.merge(DagBundleModel(name=_BUNDLE))
    session.flush()
    session.add(DagModel(dag_id=dag_id, bundle_name=_BUNDLE))
    session.flush()
    version = DagVersion.write_dag(dag_id=dag_id, bundle_name=_BUNDLE, session=session)
    session.commit()
    return {"dag_version_id": version.id}


def start_run(session: Any, dag: Any, registration: dict[str, Any]) -> Any:
    """A running run of a serialized DAG, with the task instances that Airflow creates for it."""
    return _new_run(session, dag, registration, "run", "manual", DATE)


def add_previous_run(session: Any, dag: Any, registration: dict[str, Any], states: dict[str, str]) -> None:
    """The scheduled run of the day before, with each task's instances in its state."""
    run = _new_run(session, dag, registration, PREVIOUS, "scheduled", PREVIOUS_DATE)
    for instance in run.get_task_instances(session=session):
        instance.state = states[instance.task_id]
    session.commit()


def _new_run(session: Any, dag: Any, registration: dict[str, Any], run_id: str, kind: str, date: Any) -> Any:
    dates = dict.fromkeys(["execution_date"] if AIRFLOW_2 else ["logical_date", "run_after"], date)
    run = DagRun(
        dag.dag_id, run_id, run_type=kind, state="running", start_date=date, data_interval=(date, date), **dates
    )
    run.log_template_id = 1
    if hasattr(DagModel, "fail_fast"):  # from 3.2, where the execution API looks for it
        session.get(DagModel, dag.dag_id).fail_fast = dag.fail_fast
    session.add(run)
    session.flush()
    if hasattr(dag, "dag_version_id"):  # as Airflow's store sets it. A loop's tasks find their DAG by it.
        dag.dag_version_id = registration["dag_version_id"]
    run.dag = dag
    run.verify_integrity(session=session, **registration)
    session.commit()
    return run


class OneDag:
    """Stands in for Airflow's store of serialized DAGs, which would only give back the DAG that was put in."""

    def __init__(self, serialized: Any) -> None:
        self._serialized = serialized

    def get_dag(self, *_which: Any, **_how: Any) -> Any:
        return self._serialized

    get_dag_for_run = get_latest_version_of_dag = get_dag


def request_for(dags: OneDag) -> Any:
    """Before 3.0.2, a route finds the store of DAGs through its request."""
    return SimpleNamespace(app=SimpleNamespace(state=SimpleNamespace(dag_bag=dags)))
