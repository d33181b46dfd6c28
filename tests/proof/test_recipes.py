"""The recipes' own code, and that of their mistakes, ends on real Airflow as their tables say."""

from textwrap import indent

import pytest

from airflows import BOTH_MAJORS, NEWEST
from proof.checking import real_endings, write
from proof.random_dags import Sample
from trigger_rules import simulate
from trigger_rules.tables.recipes import load_recipes

IMPORTS = {
    "2": "from airflow import DAG\nfrom airflow.decorators import task\nfrom airflow.utils.task_group import TaskGroup",
    "3": "from airflow.sdk import DAG, TaskGroup, task",
}
DAG_FILE = """
import functools
{imports}

def as_in_the_row(name, function):
    @functools.wraps(function)
    def run(**context):
        function(**context)
        if name in {what_if.fail!r}:
            raise RuntimeError(name)
        return {returns!r}.get(name)
    return run

with DAG({dag_id!r}, schedule=None) as dag:
{own_tasks}
{code}

for one in dag.tasks:
    one.python_callable = as_in_the_row(one.python_callable.__name__, one.python_callable)
    if one.python_callable.__name__ == {what_if.still_running!r}:
        STILL_RUNNING = one.task_id
"""


def dag_file(dag_id, code, graph, what_if, release):
    """Each function of the code is really called. Only what it returns, or that it then fails, comes from the row."""
    returns = {name: what_if.chooses for name, task in graph.tasks.items() if task.branch is not None}
    returns |= {name: what_if.passes for name, task in graph.tasks.items() if task.short_circuit}
    own_tasks = "".join(f"@task\ndef {name}(): ...\n" for name in graph.tasks if f"def {name}(" not in code)
    source = DAG_FILE.format(
        imports=IMPORTS[release[0]],
        dag_id=dag_id,
        what_if=what_if,
        returns=returns,
        own_tasks=indent(own_tasks, "    "),
        code=indent(code, "    "),
    )
    return Sample(dag_id, source)


def without_group(task_id):
    return task_id.rpartition(".")[2]


def descendants(graph, name):
    children = [child for child, task in graph.tasks.items() if name in task.after]
    return {*children, *(one for child in children for one in descendants(graph, child))}


@pytest.mark.airflow
@pytest.mark.parametrize("release", BOTH_MAJORS)
@pytest.mark.slow
def test_every_row_holds_on_real_airflow(release, installed, tmp_path):
    installed(release)
    rows = [
        (f"{scenario.id}-{nth}", code, scenario.graph, what_if)
        for recipe in load_recipes().values()
        for code, scenario in [(recipe.code, recipe.scenario), (recipe.mistaken_code, recipe.mistaken_scenario)]
        for nth, what_if in enumerate(recipe.what_ifs.values())
        # As its recipe says, Airflow 2 lacks this rule.
        if release == NEWEST or "all_done_min_one_success" not in code
    ]
    endings = real_endings(write([dag_file(*row, release) for row in rows], tmp_path), release)

    for (dag_id, _, graph, what_if), real in zip(rows, endings, strict=True):
        assert "error" not in real, (dag_id, real)
        below = {without_group(name): set(map(without_group, others)) for name, others in real["below"].items()}
        assert below == {name: descendants(graph, name) for name in graph.tasks}, dag_id

        shown = what_if.result(graph)
        states = {without_group(name): state for name, state in real["tasks"].items()}
        if what_if.still_running:
            states[what_if.still_running] = shown.tasks[what_if.still_running]
        assert (states, real["run"]) == (shown.tasks, shown.run), dag_id


@pytest.mark.parametrize("recipe", load_recipes().values(), ids=lambda recipe: recipe.id)
def test_the_table_shows_what_the_mistake_changes(recipe):
    [table] = recipe.table().tables
    assert {row[-1] for row in table.rows} - {"the same"}


@pytest.mark.parametrize("recipe", load_recipes().values(), ids=lambda recipe: recipe.id)
def test_no_row_depends_on_the_order(recipe):
    for scenario in (recipe.scenario, recipe.mistaken_scenario):
        for words, what_if in recipe.what_ifs.items():
            possible = simulate(what_if.applied(scenario.graph)).states
            assert {len(states) for states in possible.values()} == {1}, (scenario.id, words)
