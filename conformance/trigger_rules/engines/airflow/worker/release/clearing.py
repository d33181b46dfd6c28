"""Clears and marks task instances with the code behind the buttons of Airflow's UI."""

from __future__ import annotations

from collections.abc import Container
from inspect import signature
from typing import Any
from unittest.mock import MagicMock, patch

from ..endings import InstanceKey
from . import AIRFLOW_2, as_scheduler_sees
from .runs import DATE, OneDag, request_for


def take_step(
    session: Any, dag: Any, run: Any, step: dict[str, Any], task_ids: dict[str, str], instances: Container[InstanceKey]
) -> None:
    """Each request gets a copy of the DAG, since taking a part of one spoils its nested groups for the scheduler."""
    run_id, downstream = run.run_id, step["downstream"]
    _pin_version(session, run)

    def has_button(name: str, index: int | None) -> bool:
        """The UI has none for an index that the run lacks."""
        return index is None or (task_ids[name], index) in instances

    for (name, index), state in step["mark"]:
        if has_button(name, index):
            _mark(session, as_scheduler_sees(dag), run_id, task_ids[name], index, state, downstream)
            session.commit()
    for name, index in step["clear"]:
        if has_button(name, index):
            _clear(session, as_scheduler_sees(dag), run_id, task_ids[name], index, downstream, step["only_failed"])
            session.commit()


def _pin_version(session: Any, run: Any) -> None:
    """A real run has a version. Airflow 3 would move one without it to the latest version as it clears it."""
    if not AIRFLOW_2:
        from airflow.models.dag_version import DagVersion

        run.created_dag_version_id = DagVersion.get_latest_version(run.dag_id, session=session).id
        session.commit()


def _mark(session: Any, dag: Any, run_id: str, task_id: str, index: int | None, state: str, downstream: bool) -> None:
    indexes = None if index is None else [index]
    changed = dag.set_task_instance_state(
        task_id=task_id, map_indexes=indexes, run_id=run_id, state=state, downstream=downstream, session=session
    )
    if not (changed or AIRFLOW_2):
        session.rollback()  # as Airflow 3's API does, which then answers 409


def _clear(
    session: Any, dag: Any, run_id: str, task_id: str, index: int | None, downstream: bool, only_failed: bool
) -> None:
    target = task_id if index is None else (task_id, index)
    if AIRFLOW_2:
        # The view needs a web server around it. These are the two calls that it makes.
        part = dag.partial_subset([task_id], include_downstream=downstream, include_upstream=False)
        targets = [target, *(other for other in part.task_dict if other != task_id)]
        part.clear(start_date=DATE, end_date=DATE, task_ids=targets, only_failed=only_failed, session=session)
        return

    from airflow.api_fastapi.core_api.routes.public import task_instances as routes

    body = routes.ClearTaskInstancesBody(
        dry_run=False, dag_run_id=run_id, task_ids=[target], include_downstream=downstream, only_failed=only_failed
    )
    given = {"dag_id": dag.dag_id, "dag_bag": OneDag(dag), "body": body, "session": session}
    given["request"] = request_for(given["dag_bag"])
    route = routes.post_clear_task_instances
    # The other arguments, such as the user, and the classes of the reply serve only to describe what was done.
    replies = ("TaskInstanceCollectionResponse", "task_coordinate_responses")
    with patch.multiple(routes, **{name: MagicMock() for name in replies if hasattr(routes, name)}):
        route(**{name: given.get(name, MagicMock()) for name in signature(route).parameters})
