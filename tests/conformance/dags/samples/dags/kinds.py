"""Airflow's kinds of task. Each DAG's tasks should all be read alike."""

from contextlib import suppress
from functools import partial

import airflow
import either as a
from airflow.exceptions import AirflowException, AirflowFailException, AirflowSkipException
from shared import checks


class Dice(a.BaseBranchOperator):
    def choose_branch(self, context):
        return [face for face in "abc" if face in context["run_id"]]


class Picky(a.BaseOperator):
    def execute(self, context):
        checks.require_rows(context)


class Watcher(a.BaseOperator):
    def execute(self, context):
        raise AirflowFailException("something upstream failed")


class Forgiving(a.PythonOperator):
    def execute(self, context):
        try:
            return super().execute(context)
        except ValueError:
            return None


class NothingNew(AirflowSkipException):
    pass


def one() -> list[str]:
    return ["a"]


def named(name) -> str:
    return name


def collected(names):
    chosen = []
    chosen += names
    return chosen


def annotated(names) -> list[str]:
    return names


def maybe_skips(rows=0):
    if not rows:
        raise NothingNew


def raises():
    print("about to fail")
    raise ValueError


def may_return(fine=True):
    if fine:
        return True
    raise ValueError


def skips():
    raise AirflowSkipException


def python(task_id, function, **more):
    return a.PythonOperator(task_id=task_id, python_callable=function, **more)


with a.DAG("chooses_one", schedule=None):
    a.task.branch(named)("{{ ds }}")
    with suppress(AirflowException):  # Airflow 2 has this one only if virtualenv is installed
        a.task.branch_virtualenv(task_id="virtualenv")(named)("{{ ds }}")
    a.task.branch_external_python(task_id="external", python="/usr/bin/python3")(named)("{{ ds }}")

with a.DAG("chooses_any", schedule=None):
    a.BranchPythonOperator(task_id="built_in", python_callable=print)
    a.task.branch(collected)(["{{ ds }}"])
    a.task.branch(annotated)(["{{ ds }}"])
    Dice(task_id="subclass")

with a.DAG("chooses_all_or_none", schedule=None):
    a.LatestOnlyOperator(task_id="latest")

with a.DAG("skips_descendants", schedule=None):
    a.ShortCircuitOperator(task_id="classic", python_callable=bool)
    a.task.short_circuit(one)()

with a.DAG("skips_children", schedule=None):
    a.ShortCircuitOperator(task_id="classic", python_callable=bool, ignore_downstream_trigger_rules=False)
    a.task.short_circuit(ignore_downstream_trigger_rules=False)(one)()

with a.DAG("can_skip", schedule=None):
    a.PythonSensor(task_id="soft_fail", python_callable=may_return, soft_fail=True)
    a.BashOperator(task_id="own_code", bash_command="./load", skip_on_exit_code=3)
    a.BashOperator(task_id="default_code_given", bash_command="./load", skip_on_exit_code=99)
    a.BashOperator(task_id="default_code_used", bash_command="test -f data || exit 99")
    a.task(maybe_skips)()
    python("through_helper", lambda: checks.require_rows(0))
    python("through_partial", partial(maybe_skips, 1))
    python("through_hook", one, pre_execute=maybe_skips)
    Picky(task_id="subclass")
    if hasattr(type(a.task), "skip_if"):  # from 2.10
        a.task.skip_if(bool)(a.task(task_id="skip_if")(one))()
        a.task.run_if(bool)(a.task(task_id="run_if")(one))()

with a.DAG("plain", schedule=None):
    a.PythonSensor(task_id="sensor", python_callable=bool, mode="reschedule")
    a.BashOperator(task_id="bash", bash_command="./load || exit 1", retries=3, pool="small")
    a.BashOperator(task_id="quoted", bash_command="echo 'a; exit 1'")
    a.task(may_return)()
    python("past", one, depends_on_past=True)
    python("own_priority", one, weight_rule="plugin.Strategy")
    python("own_executor", one, **({} if airflow.__version__.startswith("2.9") else {"executor": "CeleryExecutor"}))
    Forgiving(task_id="caught", python_callable=raises)

with a.DAG("always_fails", schedule=None):
    a.task(raises)()
    a.BashOperator(task_id="exit", bash_command="echo 'a task failed' && exit 1")
    a.BashOperator(task_id="false", bash_command="false")
    Watcher(task_id="subclass")

with a.DAG("always_skips", schedule=None):
    a.task(skips)()
    a.BashOperator(task_id="exit", bash_command="exit 99")

with a.DAG("cannot_fail", schedule=None):
    a.EmptyOperator(task_id="empty")
