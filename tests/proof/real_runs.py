"""`python real_runs.py KIT HOME MODE FILE...`, in Airflow's Python: runs each file's own DAG, and prints how it ended.

MODE is `step`, for Airflow's scheduler code and task runner in a random order, or `execute`, for `dag.test()`. A
stepped run never finishes the task that a file names in `STILL_RUNNING`. Of the kit it uses only the adapter's
isolation and its queue: nothing here reads a DAG as the kit does, or builds a graph.
"""

import gc
import importlib
import json
import os
import random
import runpy
import shutil
import sys
import time
import types
from datetime import datetime, timedelta, timezone
from pathlib import Path
from unittest.mock import patch

kit, home, mode, *files = sys.argv[1:]
# The worker's folder as a package of its own, since the packages around it need the kit's dependencies.
sys.modules["worker"] = types.ModuleType("worker")
sys.modules["worker"].__path__ = [str(Path(kit, "engines", "airflow", "worker"))]
output = importlib.import_module("worker.isolation").start_airflow(Path(home))

from airflow import settings  # noqa: E402
from worker import database, endings, release, stepping  # noqa: E402

# A task's own dates are judged against a run of today.
stepping.runs.DATE = datetime.now(timezone.utc) - timedelta(minutes=1)


class FileRun(stepping.SteppedRun):
    def finish(self, instance):
        """Here a task's own code may raise anything."""
        if worker := self._workers.pop(instance, None):
            if error := worker.finish():
                self.errors[instance[0]] = repr(error)
            self._end_step()

    def play_at_random(self, chooser, held):
        self.errors, pass_odds = {}, chooser.choice([0.1, 0.5, 1])
        idle_passes = 0
        while self._run_state == "running" or self._workers:
            if not self._may_go_on(held) or chooser.random() < pass_odds:
                self.scheduler_pass()
            if instances := self._may_go_on(held):
                instance, idle_passes = chooser.choice(instances), 0
                self.start(instance)
                if chooser.random() < 0.7:
                    self.finish(instance)
            elif (idle_passes := idle_passes + 1) > 50:
                break
        return self._run_state

    def _may_go_on(self, held):
        return [instance for instance in self.in_progress() if instance[0] != held]


def step(dag, held):
    both = types.SimpleNamespace(dag=dag, serialized=release.as_scheduler_sees(dag))
    run_id = stepping.runs.start_run(session, both.serialized, stepping.runs.register(session, dag.dag_id)).id
    try:
        run = FileRun(session, both, run_id, None)
        return run.play_at_random(random.Random(dag.dag_id), held), run.states(), run.errors
    finally:
        database.delete_runs(session, dag.dag_id)


def execute(dag, path):
    # From 3.1, `dag.test()` looks for its DAG in the DAGs folder.
    Path(settings.DAGS_FOLDER).mkdir(exist_ok=True)
    shutil.copy(path, Path(settings.DAGS_FOLDER, "under_test.py"))
    sleep = time.sleep
    with patch("time.sleep", lambda seconds: sleep(min(seconds, 0.01))):
        run = dag.test()
    with settings.engine.connect() as connection:
        return run.state, database.states(connection, dag.dag_id), {}


def ending(path):
    module = runpy.run_path(path)
    dag = module["dag"]
    dag.validate()
    random.seed(dag.dag_id)
    run_state, states, errors = step(dag, module.get("STILL_RUNNING")) if mode == "step" else execute(dag, path)
    rows = {task_id: {} for task_id in dag.task_ids}
    for (task_id, index), state in sorted(states.items()):
        rows[task_id][index] = state or "waiting"
    return {
        "tasks": {task_id: endings._task_state(row) if row else None for task_id, row in rows.items()},
        "run": getattr(run_state, "value", run_state),
        "below": {task.task_id: sorted(task.get_flat_relative_ids(upstream=False)) for task in dag.tasks},
        "errors": errors,
    }


database.create()
session = database.sole_session() if mode == "step" else None
gc.freeze()
gc.enable()
for file in files:
    try:
        answer = ending(file)
    except Exception as error:
        release.forget_open_groups()
        answer = {"error": repr(error)}
    output.write(json.dumps(answer).encode() + b"\n")
output.flush()
os._exit(0)
