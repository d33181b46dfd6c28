"""The scratch database, and the few rows that the worker itself reads and writes."""

from __future__ import annotations

from typing import Any

from airflow import settings
from airflow.models import import_all_models
from airflow.models.base import Base
from airflow.utils.db import add_default_pool_if_not_exists, synchronize_log_template
from sqlalchemy import event

from . import release


def create() -> None:
    """Airflow's tables, from its models. `airflow db migrate` would also load every migration, to stamp the last."""
    event.listen(settings.engine, "connect", _give_up_durability)
    import_all_models()
    release.complete_schema(Base.metadata)
    Base.metadata.create_all(settings.engine)
    add_default_pool_if_not_exists()
    synchronize_log_template()


def _give_up_durability(connection: Any, _record: Any) -> None:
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


def states(connection: Any, dag_id: str) -> dict[tuple[str, int], str | None]:
    """By task id and map index."""
    query = "SELECT task_id, map_index, state FROM task_instance WHERE dag_id = ?"
    return {(task_id, index): state for task_id, index, state in connection.connection.execute(query, (dag_id,))}


def state(connection: Any, dag_id: str, instance: tuple[str, int]) -> str | None:
    query = "SELECT state FROM task_instance WHERE dag_id = ? AND task_id = ? AND map_index = ?"
    return next((state for (state,) in connection.connection.execute(query, (dag_id, *instance))), None)


def change_state(connection: Any, dag_id: str, instance: tuple[str, int], old: str | None, new: str) -> bool:
    """False, and no change, if the task instance is not in the `old` state."""
    query = "UPDATE task_instance SET state = ? WHERE dag_id = ? AND task_id = ? AND map_index = ? AND state IS ?"
    return bool(connection.connection.execute(query, (new, dag_id, *instance, old)).rowcount)


def delete_runs(session: Any, dag_id: str) -> None:
    """Their task instances, XComs and map lengths go with them, so that later cases stay as quick as the first."""
    session.rollback()
    session.expunge_all()
    session.connection().exec_driver_sql("DELETE FROM dag_run WHERE dag_id = ?", (dag_id,))
    session.commit()
