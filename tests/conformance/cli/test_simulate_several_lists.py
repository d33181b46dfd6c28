"""Maps over several lists, mapped choices and nested mapped groups, from a DAG file to an answer."""

import json

import pytest

from airflows import NEWEST, NEWEST_2

ORDERS = """
    scenarios:
      - id: orders
        tasks:
          fresh: {items: unknown}
          late: {items: unknown}
          send: {map_lists: {concat: [fresh, late]}}
          label: {map: unknown, map_over: send}
          chase: {map: unknown, map_over: late}
          pair: {map_lists: {product: [{zip: [fresh, late]}, 3]}}
"""
DAGS = """
    from datetime import datetime

    from airflow import DAG
    from airflow.decorators import task, task_group

    def work(x=None, y=None):
        return [x, y]

    def named(name):
        return task(task_id=name)(work)

    with DAG("lists", start_date=datetime(2024, 1, 1), schedule=None):
        a, b = named("a")(), named("b")()
        named("joined").expand(x=a.concat(b).map(str))
        named("padded").expand(x=a.zip(b, fillvalue=None), y=[1, 2])
        named("short").expand(x=a.zip(b))
        gate = task.short_circuit(task_id="gate")(work).expand(x=b)
        named("haul").expand(x=gate)

        @task_group
        def inner(y):
            named("count")(y)

        @task_group
        def outer(x):
            inner.expand(y=named("shelves")(x))

        outer.expand(x=b)
"""


@pytest.fixture
def simulated(command):
    def simulated(*words):
        (answer,) = json.loads(command("simulate", *words, "--format=json").stdout)["scenarios"]
        (result,) = answer["results"]
        return result["tasks"], answer["gaps"]

    return simulated


def lengths(tasks):
    return {name: len(state) for name, state in tasks.items() if isinstance(state, list)}


def test_a_sources_length_holds_for_every_map_over_it(write, simulated):
    tasks, _ = simulated(write("o.scenarios.yaml", ORDERS), "--length=fresh=1", "--length=late=3")
    assert lengths(tasks) == {"send": 4, "label": 4, "chase": 3, "pair": 3}


def test_a_length_for_the_map_is_shared_out(write, simulated, command):
    path = write("o.scenarios.yaml", ORDERS)
    tasks, _ = simulated(path, "--length=send=5", "--length=late=1")
    assert lengths(tasks) == {"send": 5, "label": 5, "chase": 1, "pair": 3}
    assert "give a length for each source" in command("simulate", path, "--length=pair=4").stderr


@pytest.mark.parametrize("options", [["--length=fresh=0"], ["--fail=send[5]"]])
def test_a_saved_answer_opens_and_holds(write, simulated, command, options):
    tasks, _ = simulated(write("o.scenarios.yaml", ORDERS), *options, "--save=saved.scenarios.yaml")
    assert simulated("saved.scenarios.yaml")[0] == tasks


@pytest.mark.parametrize(
    ("task", "message"),
    [
        ("{map_lists: {zip: [a, nobody]}}", "unknown task `nobody`"),
        ("{map_lists: {zip: [a, 2]}}", "neither a literal list nor a product"),
        ("{map_lists: {zip: [a], concat: [a]}}", "exactly one of"),
        ("{map_lists: {zip: [a, plain]}}", "give `plain` its `items`"),
        ("{map_lists: {concat: [a, a]}, map: 3}", "has 4 indexes, not 3"),
        ("{map_lists: {product: [a, 9000]}}", "limit"),
        ("{map_lists: {zip: [a, m]}}", "a cycle"),
    ],
)
def test_bad_lists_are_named(write, command, task, message):
    text = f"scenarios:\n- id: bad\n  tasks: {{a: {{items: 2}}, plain: {{}}, m: {task}}}\n"
    assert message in command("simulate", write("bad.scenarios.yaml", text)).stderr


@pytest.mark.airflow
@pytest.mark.parametrize(("release", "dropped"), [(NEWEST, "success"), (NEWEST_2, "skipped")])
def test_from_a_dag_file(write, installed, simulated, release, dropped):
    installed(release)
    choices = ["--choose=gate[0]=true", "--choose=gate[1]=false"]
    options = ["--length=a=0", "--length=b=2", *choices, f"--engine=airflow=={release}"]
    tasks, gaps = simulated(write("lists.py", DAGS), *options)
    assert lengths(tasks) == {"joined": 2, "padded": 4, "gate": 2, "haul": 2, "outer.shelves": 2}
    assert (tasks["short"], tasks["haul"]) == ("skipped", ["success", dropped])
    assert tasks["outer.inner.count"] == "upstream_failed"
    assert "outer.inner.count" in [gap["task"] for gap in gaps]


def test_a_nested_mapped_group_is_a_finding_and_a_gap(write, command, simulated):
    path = write(
        "n.scenarios.yaml",
        """
        scenarios:
          - id: nested
            groups: {outer: {map: 2}, inner: {map: 2, map_over: shelves, group: outer}}
            tasks: {shelves: {group: outer}, count: {group: inner}}
        """,
    )
    findings = json.loads(command("audit", path, "--format=json").stdout)["findings"]
    assert ("nested-mapped-group", "count") in [(finding["kind"], finding["task"]) for finding in findings]
    assert [gap["task"] for gap in simulated(path)[1]] == ["count"]
