"""A scenario's graph as an ordinary Airflow DAG. dagprobe imports this with its own stand-in for `airflow`."""

from contextlib import nullcontext

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG
from airflow.utils.task_group import TaskGroup


def build(graph):
    """Each task's id ends with its position, since a scenario's names can be any text."""
    operators, groups = {}, {}

    def body(task):
        if task["does"] != "succeed":
            raise AirflowSkipException() if task["does"] == "skip" else RuntimeError("as the scenario says")
        if task["branch"] is not None:
            return [groups[name].group_id if name in groups else operators[name].task_id for name in task["branch"]]
        return task["short_circuit"] and task["short_circuit"]["passes"]

    def group(name):
        if name is not None and name not in groups:
            with group(graph["groups"][name]["group"]):
                groups[name] = TaskGroup(f"group_{list(graph['groups']).index(name)}")
        return groups.get(name, nullcontext())

    with DAG("scenario"):
        for position, (name, task) in enumerate(graph["tasks"].items()):
            kind, options = PythonOperator if task["branch"] is None else BranchPythonOperator, {}
            if gate := task["short_circuit"]:
                kind = ShortCircuitOperator
                options = {"ignore_downstream_trigger_rules": gate["skips"] == "descendants"}
            with group(task["group"]):
                operators[name] = kind(
                    task_id=f"task_{position}",
                    python_callable=lambda task=task: body(task),
                    trigger_rule=task["rule"],
                    **options,
                )
            operators[name].set_upstream([operators[parent] for parent in task["after"]])
