"""The DAGs whose runs are exported beside this file."""

import time
from datetime import datetime

from airflow.exceptions import AirflowSkipException

try:
    from airflow.sdk import DAG, task, task_group
except ImportError:
    from airflow import DAG
    from airflow.decorators import task, task_group

ONCE = {"schedule": "@once", "start_date": datetime(2025, 1, 1)}


def work(*_):
    pass


def crash():
    raise OSError("the source is down")


def give_up():
    raise AirflowSkipException("nothing new")


def check(table):
    if table == "users":
        raise ValueError("a column is missing")


def step(name, does=work, rule="all_success"):
    return task(task_id=name, trigger_rule=rule)(does)


with DAG("etl", **ONCE):
    load = step("load")()
    step("extract", crash)() >> step("transform")() >> load >> step("alert", rule="one_failed")()

    mode = task.branch(task_id="mode")(lambda: "delta")()
    full, delta = step("full")(), step("delta")()
    mode >> [full, delta]
    full >> step("vacuum")()
    [full, delta] >> step("merge", rule="none_failed_min_one_success")()

    step("poll", give_up)() >> step("fetch")()
    task.short_circuit(task_id="is_monday")(lambda: False)() >> step("weekly")() >> step("mail", rule="all_done")()

    tables = step("tables", lambda: ["orders", "users", "items"])()
    step("check", check).expand(table=tables) >> step("publish")()
    step("resize", lambda image: None).expand(image=step("images", lambda: [])())

with DAG("slow", **ONCE):
    step("begin")() >> step("copy", lambda: time.sleep(600))() >> step("index")() >> step("announce")()

if hasattr(task_group(work), "loop"):
    with DAG("rounds", **ONCE):

        def train(*, loop):
            if loop.index == 2:
                raise ValueError("out of memory")

        @task_group
        def tune():
            step("train", train)() >> step("score")()

        tune.loop(max_iterations=3) >> step("ship")()
