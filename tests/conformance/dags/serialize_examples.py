"""Run by Airflow's Python: writes the example DAGs' folders, and each DAG as Airflow serializes it."""

import json
import sys
from pathlib import Path

import airflow
from airflow.models.dagbag import DagBag
from airflow.serialization import serialized_objects

if AIRFLOW_2 := airflow.__version__.startswith("2."):
    from airflow.utils.db import initdb

    initdb(load_connections=False)  # dataset aliases and SubDAGs look in the database as they load

serialization = getattr(serialized_objects, "DagSerialization", None) or serialized_objects.SerializedDAG
folders = [str(folder) for folder in Path(airflow.__file__).parent.rglob("example_dags")]
dags, broken, looping = {}, [], []
for folder in folders:
    bag = DagBag(folder, **({"include_examples": False} if AIRFLOW_2 else {}))
    broken += [Path(file).name for file in bag.import_errors]
    for dag_id, dag in bag.dags.items():
        if any(type(task).__name__ == "LoopGateOperator" for task in dag.tasks):
            looping.append(dag_id)
        dags[dag_id] = {
            task.task_id: {
                "after": sorted(task.upstream_task_ids),
                "rule": getattr(task.trigger_rule, "value", task.trigger_rule),
                "role": "setup" if task.is_setup else "teardown" if task.is_teardown else None,
                "group": task.task_group.group_id,
                "mapped": "Mapped" in type(task).__name__,
                "in_mapped_group": task.get_closest_mapped_task_group() is not None,
                "can_fail": not task.inherits_from_empty_operator,
            }
            for task in serialization.from_dict(serialization.to_dict(dag)).tasks
        }
Path(sys.argv[1]).write_text(json.dumps({"folders": folders, "dags": dags, "broken": broken, "looping": looping}))
