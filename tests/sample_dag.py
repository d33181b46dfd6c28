"""A DAG file's text, for the tests that go from a DAG file to an answer. It loads on Airflow 2 and 3."""

ETL = """
try:
    from airflow.sdk import DAG, task, task_group
except ImportError:
    from airflow import DAG
    from airflow.decorators import task, task_group


def step(name, **options):
    return task(task_id=name, **options)(lambda: [1, 2])()


with DAG("etl", schedule=None) as etl:
    extract, load = step("extract"), step("load")
    extract >> load >> step("publish")
    [extract, load] >> step("alert", trigger_rule="one_failed")

with DAG("per_file", schedule=None):

    @task_group
    def each(item):
        @task.branch
        def pick():
            return "each.small"

        pick() >> [step("small"), step("large")]

    each.expand(item=[1, 2])
"""
