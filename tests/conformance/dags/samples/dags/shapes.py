"""Airflow's groups, maps, setups and teardowns."""

import either as a


@a.task
def items():
    return [1, 2, 3]


@a.task
def work(x=None, y=None):
    return x


def named(task_id, **more):
    return work.override(task_id=task_id, **more)


with a.DAG("groups", schedule=None):
    with a.TaskGroup("outer") as outer:
        with a.TaskGroup("inner"):
            deep = named("deep")()
        with a.TaskGroup("bare", prefix_group_id=False):
            deep >> named("unprefixed", trigger_rule="none_failed")()
    named("start")() >> outer

with a.DAG("resources", schedule=None):
    create = a.setup(named("create"))()
    delete = a.teardown(on_failure_fail_dagrun=True)(named("delete"))()
    create >> named("use")() >> delete
    create >> delete
    delete >> named("rule_alone", trigger_rule="all_done_setup_success")()

with a.DAG("maps", schedule=None):
    source, other = items(), items.override(task_id="other")()
    literal = named("product").expand(x=[1, 2], y={"a": 1, "b": 2, "c": 3})
    named("kwargs").expand_kwargs([{"x": 1}, {"x": 2, "y": 3}, {}])
    named("empty").expand(x=[])
    named("over_literal").expand(x=literal)
    generated = named("generated", trigger_rule="all_done").expand(x=source)
    named("second_order").expand(x=generated.map(str))
    named("crossed").expand(x=source, y=[1, 2])
    named("generated_kwargs").expand_kwargs(source)
    named("zipped").expand(x=source.zip(other))
    named("doubled").expand(x=literal, y=[1, 2])
    named("of_results").expand(x=[source, other])

with a.DAG("mapped_branch", schedule=None):
    a.task.branch(task_id="pick")(lambda x: None).expand(x=[1, 2])
    a.ShortCircuitOperator.partial(task_id="gate", python_callable=bool).expand(op_args=[[0], [1]])

with a.DAG("mapped_groups", schedule=None):

    @a.task_group
    def each(x):
        named("pick")(x) >> named("keep", trigger_rule="none_failed")()

    each.expand(x=items())
    each.override(group_id="three").expand(x=[1, 2, 3])

with a.DAG("always_in_group", schedule=None):

    @a.task_group(group_id="each")
    def noted(x):
        a.EmptyOperator(task_id="work") >> a.EmptyOperator(task_id="note", trigger_rule="always")

    noted.expand(x=[1])
