"""Run by Airflow's Python: imports each DAG file of a folder, and writes down what Airflow made of it."""

import inspect
import json
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

from airflow.serialization import serialized_objects

try:
    from airflow.sdk import DAG
    from airflow.sdk.definitions._internal.contextmanager import TaskGroupContext

    open_group, close_group = TaskGroupContext.get_current, TaskGroupContext.pop
except ImportError:
    from airflow import DAG
    from airflow.utils.task_group import TaskGroupContext

    open_group, close_group = (
        lambda: TaskGroupContext.get_current_task_group(None),
        TaskGroupContext.pop_context_managed_task_group,
    )

SERIALIZATION = getattr(serialized_objects, "DagSerialization", None) or serialized_objects.SerializedDAG


def load(file):
    made = []
    enter = DAG.__enter__
    DAG.__enter__ = lambda dag: made.append(dag) or enter(dag)
    try:
        runpy.run_path(str(file))
    finally:
        DAG.__enter__ = enter
        while open_group():  # a mapped group that raises stays open
            close_group()
    made[0].validate()
    SERIALIZATION.serialize_dag(made[0])
    return made[0]


def call(task, index):
    given = {"item": index, "copy": index, "ti": SimpleNamespace(map_index=index)}
    try:
        return task.python_callable(
            **{name: given[name] for name in inspect.signature(task.python_callable).parameters}
        )
    except Exception as error:
        return type(error).__name__


def expansion(arguments):
    """The task that it is mapped over, and its length."""
    source, length = None, 1
    for value in arguments.values():
        if not isinstance(value, list):
            source = value.operator
            value = call(source, 0) if not hasattr(source, "op_kwargs_expand_input") else None
        # Only a source that succeeds tells its length.
        length = length * len(value) if isinstance(value, list) and length is not None else None
    return [source and source.task_id, length]


def describe_task(task):
    mapped = getattr(task, "op_kwargs_expand_input", None)
    return {
        "after": sorted(task.upstream_task_ids),
        "rule": getattr(task.trigger_rule, "value", task.trigger_rule),
        "role": "setup" if task.is_setup else "teardown" if task.is_teardown else None,
        "fails_run": task.on_failure_fail_dagrun,
        "group": task.task_group.group_id,
        "map": None if mapped is None else expansion(mapped.value),
        "kind": task.operator_name,
        "skips_descendants": getattr(task, "ignore_downstream_trigger_rules", None),
    }


def describe(file, indexes):
    try:
        dag = load(file)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    if indexes is None:
        return {}
    groups = {
        name: {
            "group": group.parent_group.group_id,
            "map": expansion(group._expand_input.value) if hasattr(group, "_expand_input") else None,
        }
        for name, group in dag.task_group_dict.items()
    }
    calls = {task.task_id: [call(task, index) for index in range(indexes[task.task_id])] for task in dag.tasks}
    return {"tasks": {task.task_id: describe_task(task) for task in dag.tasks}, "groups": groups, "calls": calls}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    asked = json.loads((folder / "indexes.json").read_text())
    described = {name: describe(folder / f"{name}.py", indexes) for name, indexes in asked.items()}
    (folder / "described.json").write_text(json.dumps(described))
