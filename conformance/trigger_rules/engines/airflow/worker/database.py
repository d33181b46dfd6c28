"""The scratch database, and the few rows that the worker itself reads and writes."""

from __future__ import annotations

from typing import Any

from airflow import settings
from airflow.models import import_all_models
from airflow.models.base import Base
from airflow.models.taskinstance import TaskInstance
from airflow.utils.db import add_default_pool_if_not_exists, synchronize_log_template
from sqlalchemy import bindparam, event, text

from .endings import InstanceKey
from .release import runs

_IN_THE_RUN = f"dag_id = ? AND run_id != '{runs.PREVIOUS}' AND {runs.IS_LATEST_TRY}"
_columns = TaskInstance.__table__.columns
_ROW = TaskInstance.__table__.select().where(
    _columns.dag_id == bindparam("dag"),
    _columns.run_id != runs.PREVIOUS,
    text(runs.IS_LATEST_TRY),
    _columns.task_id == bindparam("task"),
    _columns[runs.INDEX_COLUMN] == bindparam("index"),
)


def create() -> None:
    """Airflow's tables, from its models. `airflow db migrate` would also load every migration, to stamp the last."""
    event.listen(settings.engine, "connect", _skip_disk_syncs)
    import_all_models()
    runs.complete_schema(Base.metadata)
    Base.metadata.create_all(settings.engine)
    add_default_pool_if_not_exists()
    synchronize_log_template()


def _skip_disk_syncs(connection: Any, _record: Any) -> None:
    connection.execute("PRAGMA synchronous=OFF")


def session() -> Any:
    return settings.Session()


def sole_session() -> Any:
    """Airflow's own session, from now on tied to one connection, which has the database to itself."""
    settings.Session.remove()
    settings.engine.dispose()
    connection = settings.engine.connect()
    connection.connection.execute("PRAGMA journal_mode=MEMORY")
    connection.connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    settings.Session.configure(bind=connection)
    return session()


def states(connection: Any, dag_id: str) -> dict[InstanceKey, str | None]:
    query = f"SELECT task_id, {runs.INDEX_COLUMN}, state FROM task_instance WHERE {_IN_THE_RUN}"
    return {(task_id, index): state for task_id, index, state in connection.connection.execute(query, (dag_id,))}


def has_ended(connection: Any, dag_id: str) -> bool:
    query = f"SELECT state FROM dag_run WHERE dag_id = ? AND run_id != '{runs.PREVIOUS}'"
    return any(state in ("success", "failed") for (state,) in connection.connection.execute(query, (dag_id,)))


def row(session: Any, dag_id: str, instance: InstanceKey) -> Any:
    return session.execute(_ROW, {"dag": dag_id, "task": instance[0], "index": instance[1]}).one()


def set_state(connection: Any, dag_id: str, instance: InstanceKey, state: str | None) -> None:
    query = f"UPDATE task_instance SET state = ? WHERE {_IN_THE_RUN} AND task_id = ? AND {runs.INDEX_COLUMN} = ?"
    connection.connection.execute(query, (state, dag_id, *instance))


def delete_runs(session: Any, dag_id: str) -> None:
    """Their task instances, XComs and map lengths go with them, so that later cases stay as quick as the first."""
    session.rollback()
    session.expunge_all()
    session.connection().exec_driver_sql("DELETE FROM dag_run WHERE dag_id = ?", (dag_id,))
    session.commit()
