"""Exports the runs of etl.py from a real scheduler: `python record.py PYTHON`, where PYTHON has Airflow."""

import json
import sys
from functools import partial
from pathlib import Path

from trigger_rules.engines.airflow.scheduler.deployment import Deployment

HERE = Path(__file__).parent
ABOUT_THE_MACHINE = ("hostname", "unixname", "pid")


def is_ready(airflow, dag_id):
    if not (run := airflow.rest.run(dag_id)):
        return False
    if dag_id == "slow":
        return any((row["task_id"], row["state"]) == ("copy", "running") for row in airflow.rest.task_instances(run))
    return run["state"] in ("success", "failed")


def export(airflow, dag_id):
    airflow.programs.wait_for(f"the run of {dag_id}", partial(is_ready, airflow, dag_id))
    run, stem = airflow.rest.run(dag_id), f"{dag_id}-{airflow.release}"
    rows = [row | dict.fromkeys(ABOUT_THE_MACHINE) for row in airflow.rest.task_instances(run)]
    (HERE / f"{stem}-rest.json").write_text(json.dumps({"task_instances": rows, "total_entries": len(rows)}) + "\n")
    command = airflow._module("airflow", "tasks", "states-for-dag-run", dag_id, run["dag_run_id"], "-o", "json")
    airflow.programs.start(stem, command)
    [line] = [line for line in airflow.programs.output(stem).splitlines() if line.startswith("[{")]
    (HERE / f"{stem}-cli.json").write_text(line + "\n")


if __name__ == "__main__":
    airflow = Deployment(Path(sys.argv[1]))
    try:
        airflow.start()
        airflow.add_dag_file("etl", (HERE / "etl.py").read_text())
        for dag_id in ["etl", "slow"] + ["rounds"] * airflow.release.startswith("3."):
            export(airflow, dag_id)
    finally:
        airflow.programs.close()
