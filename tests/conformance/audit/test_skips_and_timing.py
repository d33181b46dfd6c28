"""The kinds about skips, early starts and cleanups, and the patterns on which the audit must stay quiet."""

import json

import pytest

from airflows import NEWEST

HARD, SOFT = "{short_circuit: {}}", "{short_circuit: {skips: children}}"
SAFE = "none_failed_min_one_success"


def two_gates(gate, rule):
    return f"g: {gate}, h: {gate}, a: {{after: g}}, b: {{after: h}}, join: {{after: [a, b], rule: {rule}}}"


def cluster(delete="{after: job}", name="cluster"):
    return f"create_{name}: {{}}, job: {{after: create_{name}}}, delete_{name}: {delete}"


# The tasks, the kind that is asked about, and the tasks on which it is reported.
CASES = {
    "two short circuits": (two_gates(HARD, "all_success"), "unwanted-skip", ["join"]),
    "two short circuits, and only a rule": (two_gates(HARD, SAFE), "unwanted-skip", ["join"]),
    "two short circuits, fixed": (two_gates(SOFT, SAFE), "unwanted-skip", []),
    "two tasks that skip": ("a: {can_skip: true}, b: {can_skip: true}, j: {after: [a, b]}", "unwanted-skip", ["j"]),
    "two soft sensors": (
        "a: {sensor: soft_fail, can_skip: true}, b: {sensor: soft_fail, can_skip: true}, j: {after: [a, b]}",
        "unwanted-skip",
        [],
    ),
    "one gate": (f"g: {HARD}, a: {{after: g}}, b: {{}}, j: {{after: [a, b]}}", "unwanted-skip", []),
    "two gates in a row": (
        f"g: {HARD}, a: {{after: g}}, h: {{after: a, short_circuit: {{}}}}, b: {{after: h}}, j: {{after: [a, b]}}",
        "unwanted-skip",
        [],
    ),
    "overridden": (
        f"g: {HARD}, a: {{after: g}}, b: {{}}, j: {{after: [a, b], rule: all_done}}",
        "unwanted-skip",
        ["j"],
    ),
    "chosen": ("p: {can_choose: [[a], [j]]}, a: {after: p}, j: {after: [p, a]}", "unwanted-skip", ["j"]),
    "chosen, fixed": (
        f"p: {{can_choose: [[a], [j]]}}, a: {{after: p}}, j: {{after: [p, a], rule: {SAFE}}}",
        "unwanted-skip",
        [],
    ),
    "rule below a gate": (
        f"g: {HARD}, a: {{after: g}}, b: {{after: a, rule: none_failed}}",
        "rule-without-effect",
        ["b"],
    ),
    "rule that needs a success": (
        f"a: {{can_skip: true}}, b: {{after: a, rule: {SAFE}}}",
        "rule-without-effect",
        ["b"],
    ),
    "rule that sees no skip": ("a: {}, b: {after: a, rule: none_failed}", "rule-without-effect", []),
    "rule that matters only for two skips": (
        f"g: {HARD}, x: {{after: g, can_skip: true}}, y: {{after: g, can_skip: true}}, "
        f"a: {{after: [x, y], rule: {SAFE}}}, b: {{after: a, rule: none_failed}}",
        "rule-without-effect",
        [],
    ),
    "plain sensor": ("s: {sensor: plain}, b: {after: s, rule: none_skipped}", "rule-without-effect", ["b"]),
    "soft sensor": (
        "s: {sensor: soft_fail, can_skip: true}, b: {after: s, rule: none_skipped}",
        "rule-without-effect",
        [],
    ),
    "always": ("a: {}, b: {after: a, rule: always}, c: {rule: always}", "starts-early", ["b"]),
    "first of two": ("a: {}, b: {}, j: {after: [a, b], rule: one_done}", "starts-early", ["j"]),
    "first of two sensors": (
        "a: {sensor: plain}, b: {sensor: plain}, j: {after: [a, b], rule: one_success}",
        "starts-early",
        [],
    ),
    "arms of a branch that was not read": (
        "p: {chooses: one}, a: {after: p}, b: {after: p}, j: {after: [a, b], rule: one_success}",
        "starts-early",
        [],
    ),
    "cluster": (cluster(), "blocked-cleanup", ["delete_cluster"]),
    "cluster, fixed": (cluster("{after: job, rule: all_done}"), "blocked-cleanup", []),
    "cluster with a handler": (cluster() + ", stop_cluster: {after: job, rule: one_failed}", "blocked-cleanup", []),
    "table": (cluster(name="table"), "blocked-cleanup", []),
    "optional step": (f"g: {SOFT}, a: {{after: g}}, b: {{after: a, rule: none_failed}}", "gate-leak", []),
    "race for the run": ("s: {can_skip: true}, a: {}, j: {after: [s, a]}", "order-dependent", ["s"]),
    "race for a label": ("s: {can_skip: true}, a: {}, j: {after: [s, a]}, end: {after: a}", "order-dependent", []),
    "race for an alert": (
        "s: {can_skip: true}, a: {}, j: {after: [s, a]}, end: {after: a}, alert: {after: j, rule: one_failed}",
        "order-dependent",
        ["s"],
    ),
    "race that only a far failure makes matter": (
        "s: {can_skip: true}, near: {}, end: {after: near}, far: {}, mid: {after: far, can_fail: false}, "
        "j: {after: [s, near, mid]}",
        "order-dependent",
        ["s"],
    ),
}


@pytest.fixture
def findings(write, command):
    def findings(tasks, kind):
        file = write("dag.yaml", f"version: 3\nscenarios: [{{id: dag, airflow: {NEWEST}, tasks: {{{tasks}}}}}]")
        return [
            one for one in json.loads(command("audit", file, "--format=json").stdout)["findings"] if one["kind"] == kind
        ]

    return findings


@pytest.mark.parametrize(("tasks", "kind", "expected"), CASES.values(), ids=CASES)
def test_a_pattern_is_found_or_left_alone(findings, tasks, kind, expected):
    found = findings(tasks, kind)
    assert [one["task"] for one in found] == expected
    assert all(one["fixes"] for one in found)


def test_a_skip_from_an_empty_list_is_blamed_on_the_list(findings):
    [race] = findings(
        "files: {}, load: {map: unknown, map_over: files}, a: {}, j: {after: [load, a]}", "order-dependent"
    )
    assert "the list of `load` is empty" in race["problem"]
    assert "skips" not in race["problem"]


RAISING = """
from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowSkipException

def insist(value):
    assert value

def checks(value):
    insist(value)

def skips(value):
    if not value:
        raise AirflowSkipException

for code in (checks, skips):
    with DAG(code.__name__) as globals()[f"dag_{code.__name__}"]:
        task(task_id="last", trigger_rule="all_done")(code)(task(task_id="probe")(lambda: 1)())
"""


@pytest.mark.airflow
@pytest.mark.parametrize(("dag", "can_raise"), [("checks", True), ("skips", False)])
def test_a_task_that_can_raise_may_be_there_to_fail_the_run(write, command, installed, dag, can_raise):
    result = command("audit", write("dag.py", RAISING), "--python", installed(NEWEST), "--dag", dag, "--format=json")
    [finding] = json.loads(result.stdout)["findings"]
    assert ("The code of `last` can raise an error" in finding["assumes"]) == can_raise
