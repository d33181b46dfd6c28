"""Runs a graph for real, through `dag.test()`. That is slow, and shows that stepping gives the same answers."""

from __future__ import annotations

import time
from typing import Any
from unittest.mock import patch

from airflow import settings

from . import database, harness, release
from .endings import InstanceKey, Trace, ending
from .loading import LoadedDag


def execute(question: dict[str, Any]) -> dict[str, Any]:
    if question["order"]:
        return {"unsupported": "`dag.test()` chooses its own order"}
    loaded, trace = LoadedDag(question), Trace()
    started_after_the_end: list[str] = []

    def states() -> dict[InstanceKey, str | None]:
        with settings.engine.connect() as connection:
            return database.states(connection, loaded.dag.dag_id)

    def note_ends() -> None:
        now = states()
        trace.note_ends(now, may_be_unseen=[instance for instance, state in now.items() if state == "failed"])

    def note_start() -> None:
        instance = release.get_current_context()["ti"]
        note_ends()
        trace.note_starts([(instance.task_id, instance.map_index)])
        with settings.engine.connect() as connection:
            if database.has_ended(connection, loaded.dag.dag_id):
                started_after_the_end.append(instance.task_id)

    harness.on_start = note_start
    # `dag.test()` idles for a second after each pass that schedules nothing, though nothing else is running.
    sleep = time.sleep
    with patch("time.sleep", lambda seconds: sleep(min(seconds, 0.01))):
        run = loaded.dag.test()
    if started_after_the_end:
        return {"unsupported": "`dag.test()` started a task after the run had ended, which no scheduler does"}
    note_ends()
    return ending(loaded.ids, run.state, states(), trace if question["wants_trace"] else None)
