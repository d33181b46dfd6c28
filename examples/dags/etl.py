"""A DAG with the usual surprises, for docs/guide-dags.md. It needs Airflow 3."""

from airflow.sdk import dag, task


@dag
def etl():
    @task
    def extract(): ...

    @task.branch
    def pick(logical_date):
        return "weekday" if logical_date.weekday() < 5 else "weekend"

    @task
    def weekday(): ...

    @task
    def weekend(): ...

    @task(trigger_rule="none_failed_min_one_success")
    def load(): ...

    @task
    def summary(): ...

    @task(trigger_rule="all_failed")
    def rollback(): ...

    arms = [weekday(), weekend()]
    extract() >> pick() >> arms >> load() >> rollback()
    arms >> summary()


etl()
