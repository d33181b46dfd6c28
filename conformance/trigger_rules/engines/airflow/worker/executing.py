"""Runs a graph for real, through `dag.test()`: slow, and the proof that stepping is faithful."""

from __future__ import annotations

import itertools
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from airflow import settings

from . import database
from .dags import GraphDag
from .endings import Trace, ending

# From 3.1, `dag.test()` looks for its DAG in the DAGs folder. The one file there finds it here.
under_test: list[Any] = []
_DAG_FILE = f"# An Airflow DAG file\nfrom {__name__} import under_test\n\n(dag,) = under_test\n"


class Executor:
    def __init__(self) -> None:
        # Airflow remembers the DAGs that it has parsed, so no id serves twice.
        self._dag_ids = (f"executed_{number}" for number in itertools.count())
        folder = Path(settings.DAGS_FOLDER)
        folder.mkdir(exist_ok=True)
        (folder / "under_test.py").write_text(_DAG_FILE)

    def run(self, question: dict[str, Any]) -> Any:
        if question["order"]:
            return {"unsupported": "`dag.test()` chooses its own order"}
        dag_id, trace = next(self._dag_ids), Trace()

        def states() -> dict[database.Instance, str | None]:
            with settings.engine.connect() as connection:
                return database.states(connection, dag_id)

        def on_start(task_id: str, index: int) -> None:
            trace.note_ends(states())
            trace.note_start((task_id, index))

        graph = GraphDag(dag_id, question["graph"], on_start)
        under_test[:] = [graph.dag]
        # `dag.test()` idles for a second after each pass that schedules nothing, though nothing else is running.
        sleep = time.sleep
        with patch("time.sleep", lambda seconds: sleep(min(seconds, 0.01))):
            run = graph.dag.test()
        return ending(graph, run.state, states(), trace if question["wants_trace"] else None)
