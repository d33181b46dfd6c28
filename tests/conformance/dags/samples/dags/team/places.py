"""Where Airflow tasks are defined. The tests find the lines by their `at:` comments."""

import either as a
from factories import alerting

first = alerting("first")  # at: first
second = alerting("second")


@a.task(trigger_rule="all_done")  # at: decorator
def report(item=None):
    pass


with a.DAG("places", schedule=None) as dag:  # at: dag
    report()
    report.override(task_id="renamed")()
    report.override(task_id="overridden", trigger_rule="none_failed")()  # at: override
    report.override(task_id="expanded").expand(item=[1])
    copies = a.BashOperator.partial(task_id="copies", trigger_rule="all_done")  # at: partial
    copies.expand(bash_command=["a", "b"])
    with a.TaskGroup("group"):  # at: group
        a.EmptyOperator(task_id="inside")  # at: inside

late = a.EmptyOperator(task_id="late")  # at: late
dag.add_task(late)
