"""Airflow loads these DAGs, but a graph does not say all that they do."""

import airflow
import either as a

AIRFLOW_2 = airflow.__version__.startswith("2.")


@a.task
def work(x=None, y=None):
    return [x]


class SkipsAtWill(a.BaseOperator, a.SkipMixin):
    def execute(self, context):
        self.skip(context["ti"], self.downstream_list[:1])


with a.DAG("hasty", schedule=None, **{"fail_stop" if AIRFLOW_2 else "fail_fast": True}):
    work()

with a.DAG("own_skips", schedule=None):
    SkipsAtWill(task_id="gate") >> work()

with a.DAG("branch_as_source", schedule=None):
    work.override(task_id="both", trigger_rule="all_done").expand(
        x=work(), y=a.task.branch(task_id="pick")(work.function)()
    )

with a.DAG("nested_maps", schedule=None):

    @a.task_group
    def inner(x):
        work(x)

    @a.task_group
    def outer(x):
        inner.expand(x=[1, 2])

    outer.expand(x=[1, 2])


with a.DAG("too_long", schedule=None):
    work.expand(x=list(range(10_001)))

with a.DAG("sets_states", schedule=None):
    work.override(on_failure_callback=lambda context: context["ti"].set_state("success"))()

with a.DAG("no_list", schedule=None):
    work.override(task_id="each").expand(x=work.override(do_xcom_push=False)())
