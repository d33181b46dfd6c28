"""The audit's fixes: held to the reference's search of everything, and written into DAG files for real Airflow."""

import json
import textwrap
from itertools import product
from pathlib import Path

import pytest

from airflows import NEWEST
from small_dags import random_scenario
from trigger_rules import budgets
from trigger_rules.dags.audit import audit
from trigger_rules.dags.fixes.edits import edited
from trigger_rules.scenarios import dump
from trigger_rules.solver import ForcedResult, WhatIfRun, with_open_choices
from trigger_rules_ref import simulate


def what_ifs(space):
    """Each combination of choices, with at most one failure and any skips."""
    events = space.failures_and_skips(space.dag.order)
    skips = [[(), (one,)] for one in events if one.action == "skip"]
    failures = [(), *((one,) for one in events if one.action == "fail")]
    for choices, failure, *skipping in product(product(*space.options.values()), failures, *skips):
        forced = (*(one for some in skipping for one in some), *failure)
        yield WhatIfRun(dict(zip(space.options, choices, strict=True)), forced)


def who_ran(simulation):
    return {one.task for result in simulation.results for one, why in result.why.items() if why.ran}


def assert_does_no_harm(finding, fix):
    old, new = with_open_choices(fix.scenario), with_open_choices(edited(fix.scenario, fix.edits))
    at_and_below = {finding.task, *finding.affected, *old.dag.descendants([finding.task])}
    may_stop = at_and_below if "stop work" in finding.fix_may else set()
    for what_if in what_ifs(old):
        before, after = (simulate(space.graph_in(what_if)) for space in (old, new))
        stopped = who_ran(before) - who_ran(after)
        if not any(ForcedResult(name, None, "fail") in what_if.forced for name in stopped & may_stop):
            assert before.run != ("failed",) or after.run == ("failed",), what_if
        if all(one.action != "fail" for one in what_if.forced):
            assert stopped <= may_stop, what_if


def test_each_fix_removes_its_finding_adds_none_and_does_no_harm():
    kinds = set()
    for scenario in map(random_scenario, range(50)):
        findings = audit(scenario)
        for finding in findings:
            fix, why_no_fix = finding.advice()
            assert bool(fix) != bool(why_no_fix)
            if fix:
                kinds.add(finding.kind)
                left = {(one.kind, one.task) for one in audit(edited(scenario, fix.edits))}
                assert left <= {(one.kind, one.task) for one in findings if one is not finding}, dump([scenario])
                assert_does_no_harm(finding, fix)
    assert len(kinds) >= 5


@pytest.fixture
def findings(write, command):
    def findings(tasks, *words):
        file = write("dag.yaml", f"scenarios: [{{id: dag, tasks: {{{tasks}}}}}]")
        return json.loads(command("audit", file, "--format=json", *words).stdout)["findings"]

    return findings


def test_a_cleanup_that_now_runs_must_not_hide_the_failure(findings):
    [finding] = findings("create_vm: {}, job: {after: create_vm}, delete_vm: {after: job}")
    assert [edit["field"] for edit in finding["fixes"][0]["edits"]] == ["as_teardown", "empty_task"]


def test_where_there_is_no_fix_it_says_so(write, command):
    file = write("dag.yaml", "scenarios: [{id: dag, tasks: {a: {can_fail: false}, b: {after: a, rule: one_failed}}}]")
    text = command("audit", file).stdout
    assert ("Fix:" in text, "No fix was found" in text) == (False, True)


def test_a_large_dag_gets_its_fixes_on_request(findings, monkeypatch):
    monkeypatch.setattr(budgets, "MOST_TASKS_TO_FIX", 1)
    tasks = "a: {}, b: {after: a, rule: all_done}"
    [finding] = findings(tasks)
    assert (finding["fixes"], "--all-fixes" in finding["fix"]) == ([], True)
    assert findings(tasks, "--all-fixes")[0]["fixes"]


HEAD = """
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator as Op, ShortCircuitOperator as Gate
from airflow.sdk import DAG, task

with DAG("dag") as dag:
"""
# Each DAG, with a what-if and states that are wrong before the audit's fix and right after it.
DAGS = {
    "gates": (
        """
        monday = Gate(task_id="monday", python_callable=bool)
        month = Gate(task_id="month", python_callable=bool)
        weekly, monthly = Op(task_id="weekly", python_callable=int), Op(task_id="monthly", python_callable=int)
        upload = Op(task_id="upload", python_callable=int)
        monday >> weekly >> upload
        month >> monthly >> upload
        """,
        "--choose monday=true --choose month=false",
        {"tasks": {"upload": "success"}},
    ),
    "cluster": (
        """
        create_vm = Op(task_id="create_vm", python_callable=int)
        job = Op(task_id="job", python_callable=int)
        delete_vm = Op(task_id="delete_vm", python_callable=int)
        create_vm >> job >> delete_vm
        """,
        "--fail job",
        {"tasks": {"delete_vm": "success"}, "run": "failed"},
    ),
    "hidden": (
        """
        Op(task_id="load-it", python_callable=int) >> Op(task_id="tell", python_callable=int, trigger_rule="all_done")
        """,
        "--fail load-it",
        {"tasks": {"tell": "success"}, "run": "failed"},
    ),
}


def with_the_code_of(fix, source):
    """As a reader would write it: an argument into the call on its line, and a statement at the end."""
    lines = source.splitlines()
    for edit in fix["edits"]:
        if edit["field"] in ("trigger_rule", "ignore_downstream_trigger_rules"):
            at = int(edit["place"].rpartition(":")[2]) - 1
            lines[at] = f"{lines[at].removesuffix(')')}, {edit['code'][0]})"
        else:
            lines += (f"    {line}" for line in edit["code"])
    return "\n".join(lines)


@pytest.mark.airflow
@pytest.mark.slow
@pytest.mark.parametrize(("body", "what_if", "expect"), DAGS.values(), ids=DAGS)
def test_the_code_of_a_fix_works_on_real_airflow(write, command, check_json, installed, body, what_if, expect):
    python = ["--python", installed(NEWEST)]
    source = HEAD + textwrap.indent(textwrap.dedent(body), "    ")
    first, *_ = json.loads(command("audit", write("dag.py", source), *python, "--format=json").stdout)["findings"]
    write("dag.py", with_the_code_of(first["fixes"][0], source))
    assert command("simulate", "dag.py", *python, *what_if.split(), "--save", "fixed.yaml").exit_code == 0
    with Path("fixed.yaml").open("a", encoding="utf-8") as file:
        file.write(f"    expect: {json.dumps(expect)}\n")
    assert check_json("fixed.yaml", f"--engine=airflow=={NEWEST}")["summary"]["passed"] == 1
