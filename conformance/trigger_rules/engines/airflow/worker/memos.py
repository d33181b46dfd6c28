"""Spares the scheduler's code from looking up again, at every pass, what cannot have changed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from airflow.utils.state import State
from sqlalchemy.orm.attributes import set_committed_value

from . import database


def remember_setups(dag: Any) -> None:
    """Each waiting task walks the whole DAG to find its setups, which takes minutes on a large one."""

    def once(find: Callable[[], Iterable[Any]]) -> Callable[[], Iterable[Any]]:
        return cache(lambda: tuple(find()))

    any_setup = any(task.is_setup for task in dag.tasks)
    for task in dag.tasks:
        vars(task)["get_upstreams_only_setups"] = once(task.get_upstreams_only_setups) if any_setup else tuple


def remember_task_instances(run: Any) -> None:
    """Each pass loads all task instances. While the same rows exist, only their states need reading again."""
    load = run.get_task_instances
    loaded: dict[tuple[str, int], Any] = {}

    def get_task_instances(state: Any = None, **arguments: Any) -> Any:
        if state is not State.task_states:
            return load(state=state, **arguments)
        session = arguments["session"]
        states = database.states(session.connection(), run.dag_id)
        if states.keys() == loaded.keys() and all(instance in session for instance in loaded.values()):
            for key, instance in loaded.items():
                if instance.state != states[key]:
                    set_committed_value(instance, "state", states[key])
        else:
            session.flush()
            session.expunge_all()
            session.add(run)
            loaded.clear()
            loaded.update({(each.task_id, each.map_index): each for each in load(state=state, session=session)})
        return list(loaded.values())

    run.get_task_instances = get_task_instances
