"""`simulate --when` and an invariant, on large graphs. A row has the time and the peak memory."""

from pathlib import Path
from random import Random

from inputs import branches, graph_file, layers, tables
from measuring import BIN, KIT, once
from targets import AIRFLOW

_MAPPED_GROUPS = """
from airflow.sdk import DAG, task, task_group

@task
def work(value=None):
    return value

@task_group
def steps(item):
    work(work(work(item)))

with DAG("mapped"):
    end = work.override(task_id="end")()
    for n in range(60):
        group = steps.override(group_id=f"g{n}").expand(item=work.override(task_id=f"list{n}")())
        group >> work.override(task_id=f"sum{n}", trigger_rule="none_failed")() >> end
"""


def reverse_questions():
    for seed in (1, 2):
        file = graph_file(_models(10_000, Random(seed)), f"models{seed}")
        yield _row(f"--when, 10,000 models, seed {seed}", [KIT, "simulate", file, "--when", "end"])
    Path("test_it.py").write_text(f"def test(what_if): what_if.for_each_failure({file!r}).expect(run='failed')")
    yield _row("an invariant on the same, through pytest", [BIN / "pytest", "-q", "test_it.py"])
    for size in (1_000, 10_000):
        file = graph_file(tables(size), f"tables{size}")
        yield _row(f"--when, {size:,} tasks in tables", [KIT, "simulate", file, "--when", "end"])
        invariant = f"for_each_failure({file!r}).expect(end='upstream_failed')"
        Path("test_tables.py").write_text(f"def test(what_if): what_if.{invariant}")
        yield _row("an invariant on the same, through pytest", [BIN / "pytest", "-q", "test_tables.py"])
    tasks = branches(10_000, count=5)
    yield _row("--when, 5 long branches", [KIT, "simulate", graph_file(tasks, "branches"), "--when", list(tasks)[-1]])
    Path("mapped.py").write_text(_MAPPED_GROUPS)
    yield _row(
        "--when, a DAG file of 60 mapped groups", [KIT, "simulate", "mapped.py", "--when", "end", "--engine", AIRFLOW]
    )


def _models(size, random):
    """Ten layers, with sensors that can skip in the first, and five branches."""
    tasks = layers(size, width=size // 10, parents=2)
    models = list(tasks)
    for fields in tasks.values():
        if random.random() < 0.2:
            fields |= {"rule": "none_failed"} if fields["after"] else {"can_skip": True}
    for n in range(5):
        arms = {f"{arm}{n}": {"after": [f"pick{n}"]} for arm in "ab"}
        tasks |= {f"pick{n}": {"after": [random.choice(models)], "chooses": "one"}, **arms}
        tasks[f"join{n}"] = {"after": list(arms), "rule": "none_failed_min_one_success"}
    return tasks | {"end": {"after": [*models[-size // 10 :], *(f"join{n}" for n in range(5))], "rule": "none_failed"}}


def _row(work, command):
    cost = once(command)
    return work, f"{cost.seconds:.2g} s", f"{cost.megabytes:.0f} MB", ""
