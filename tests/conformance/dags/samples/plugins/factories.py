import either as a


class Alert(a.EmptyOperator):
    def __init__(self, **kwargs):
        super().__init__(task_id="alert", **kwargs)


def alerting(dag_id):
    with a.DAG(dag_id, schedule=None) as dag:
        a.EmptyOperator(task_id="work") >> Alert(trigger_rule="one_failed")  # at: factory
    return dag
