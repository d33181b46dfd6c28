"""Imported by the DAGs whose tasks hold until they are told to finish."""

import os
import sys
import time
from pathlib import Path

try:
    from airflow.sdk import get_current_context
except ImportError:
    from airflow.operators.python import get_current_context

    # Airflow 2 forks a process for each task, which would end with a pass that the forced order does not have.
    os.environ["AIRFLOW__SCHEDULER__SCHEDULE_AFTER_TASK_EXECUTION"] = "False"


def hold() -> None:
    """Makes a file that is named after the task instance, and waits until the kit removes it."""
    instance = get_current_context()["ti"]
    folder = Path(os.environ["AIRFLOW_HOME"], "holding", instance.dag_id)
    (sign := folder / f"{instance.map_index} {instance.task_id}").touch()
    while sign.exists():
        time.sleep(0.05)
    if not folder.exists():
        sys.exit("nobody is waiting for this run any more")


def is_rerun() -> bool:
    """Whether the kit has cleared or marked something in this run."""
    return Path(os.environ["AIRFLOW_HOME"], "holding", f"{get_current_context()['ti'].dag_id}.again").exists()
