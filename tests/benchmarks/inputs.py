"""Graphs of a given size in several shapes, as scenario files and as DAG files."""

import json
from pathlib import Path
from random import Random


def chain(size):
    return {f"t{n}": {"after": [f"t{n - 1}"] * (n > 0)} for n in range(size)}


def fan(size):
    middle = {f"t{n}": {"after": ["first"]} for n in range(size - 2)}
    return {"first": {}, **middle, "last": {"after": list(middle), "rule": "all_done"}}


def layers(size, width=20, parents=3):
    random = Random(0)

    def above(n):
        return [f"t{(n // width - 1) * width + k}" for k in random.sample(range(width), parents)] if n >= width else []

    return {f"t{n}": {"after": above(n)} for n in range(size)}


def dense(size):
    return layers(size, width=50, parents=25)


def branches(size, count=20):
    """One branch after another, each with two long arms and a join. The last join has the default rule."""
    tasks, length = {}, max(size // count // 2 - 1, 1)
    for n in range(count):
        tasks[f"pick{n}"] = {"after": [f"join{n - 1}"] * (n > 0), "branch": [f"a{n}_0"]}
        for arm in "ab":
            tasks |= {f"{arm}{n}_{k}": {"after": [f"{arm}{n}_{k - 1}" if k else f"pick{n}"]} for k in range(length)}
        rule = "all_success" if n == count - 1 else "none_failed_min_one_success"
        tasks[f"join{n}"] = {"after": [f"{arm}{n}_{length - 1}" for arm in "ab"], "rule": rule}
    return tasks


def many_branches(size):
    return branches(size, count=size // 4)


def tables(size):
    """For each table a sensor that can skip, a branch, two arms and a join. A watcher follows every task."""
    tasks, count = {"start": {"can_fail": False}}, size // 5
    for n in range(count):
        arms = [f"full{n}", f"delta{n}"]
        tasks[f"wait{n}"] = {"after": ["start"], "can_skip": True}
        tasks[f"pick{n}"] = {"after": [f"wait{n}"], "can_choose": [[arm] for arm in arms]}
        tasks |= {arm: {"after": [f"pick{n}"]} for arm in arms}
        tasks[f"join{n}"] = {"after": arms, "rule": "none_failed_min_one_success"}
    tasks["end"] = {"after": [f"join{n}" for n in range(count)]}
    return tasks | {"watcher": {"after": list(tasks), "rule": "one_failed", "does": "fail"}}


def large_maps(size):
    each = {"map": size // 2, "map_over": "source"}
    return {"source": {}, "a": each, "b": {**each, "after": ["a"]}, "last": {"after": ["b"], "rule": "all_done"}}


SHAPES = [chain, fan, dense, branches, many_branches, large_maps]


def graph_file(tasks, name):
    lines = "".join(f"      {task}: {json.dumps(fields)}\n" for task, fields in tasks.items())
    return _written(f"{name}.yaml", f"scenarios:\n  - id: {name}\n    expect: {{run: success}}\n    tasks:\n{lines}")


def export_file(states, name):
    """As `airflow tasks states-for-dag-run -o json` prints a run."""
    rows = [
        {"dag_id": name, "task_id": task, "state": state, "map_index": "" if index is None else str(index)}
        for (task, index), state in states
    ]
    return _written(f"{name}.json", json.dumps(rows))


def decisions_file(count, upstream="[success, failed]"):
    lines = (f"  - {{id: case-{n}, rule: always, upstream: {upstream}, expect: run}}\n" for n in range(count))
    return _written(f"decisions-{count}.yaml", "scenarios:\n" + "".join(lines))


def dag_file(tasks, name):
    return _written(f"{name}.py", _DAG.format(name=name, tasks=tasks))


def _written(name, text):
    Path(name).write_text(text)
    return name


_DAG = """
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator
from airflow.sdk import DAG

with DAG("{name}") as dag:
    for name, fields in {tasks}.items():
        kind = BranchPythonOperator if "branch" in fields else PythonOperator
        task = kind(task_id=name, python_callable=print, trigger_rule=fields.get("rule", "all_success"))
        task.set_upstream([dag.get_task(parent) for parent in fields.get("after", [])])
"""
