"""An audit says "no findings" only of what it looked at, and a baseline accepts only what it recorded."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from airflows import NEWEST_2, WITH_MAPPING_DEFECTS
from trigger_rules.releases.recorded import NEWEST

ARMS = "a: {after: pick}, b: {after: pick}, join: {after: [a, b]}"
CLOSED_GATE = "gate: {short_circuit: {}}, mid: {after: gate}, purge: {after: mid, rule: none_failed, map: 2}"
RECORD = "--baseline=base.yaml", "--record"


@pytest.fixture
def graph(write):
    def graph(tasks, more="", version=2, name="g"):
        return write(f"{name}.yaml", f"{{version: {version}, scenarios: [{{id: {name}, tasks: {{{tasks}}}, {more}}}]}}")

    return graph


@pytest.fixture
def found(command):
    def found(*words):
        result = command("audit", "--format=json", *words)
        findings = json.loads(result.stdout)["findings"]
        assert result.exit_code == (1 if findings else 0)
        return {f"{one['kind']}:{one['task']}": f"{one['problem']} {one['assumes']}".strip() for one in findings}

    return found


def test_a_gap_is_a_finding_and_casts_doubt_on_what_it_reaches(graph, found):
    tasks = f"pick: {{chooses: one}}, {ARMS}, aside: {{}}"
    findings = found(graph(tasks, "gaps: [{task: aside, why: it waits on the past, settle: ask Airflow}]"))
    assert "it waits on the past" in findings["unchecked:aside"]
    assert "may not hold" in findings["hidden-failure:join"]
    assert "may not hold" not in findings["never-runs:join"]
    assert "may not hold" in found(graph(tasks, "gaps: [{task: a, why: odd}]"))["never-runs:join"]


def test_accepting_one_gap_does_not_accept_the_next(graph, found):
    assert found(graph("a: {}", "gaps: [{why: one thing}]"), *RECORD) == {}
    findings = found(graph("a: {}", "gaps: [{why: one thing}, {why: another}]"), RECORD[0])
    assert findings == {"unchecked:a": "Cannot tell how this DAG ends: another."}


@pytest.mark.parametrize(
    ("pick", "version", "options", "never_runs"),
    [
        ("chooses: any", 2, [], "assumed"),
        ("chooses: any", 2, ["--picks-several=pick"], None),
        ("chooses: any, picks_several: true", 2, [], None),
        ("chooses: any", 1, [], None),
        ("chooses: one", 1, [], "assumed"),
        ("can_choose: [[a], [b]]", 2, [], "certain"),
        ("can_choose: [[a], [a, b]]", 2, [], None),
    ],
)
def test_one_arm_is_assumed_only_of_a_branch_that_was_not_read(graph, found, pick, version, options, never_runs):
    findings = found(graph(f"pick: {{{pick}}}, {ARMS}", f"airflow: '{NEWEST}'", version), *options)
    problem = findings.get("never-runs:join")
    assert (problem and ("assumed" if "assumes" in problem else "certain")) == never_runs


def test_a_hidden_failure_states_that_the_hiding_task_does_not_raise(graph, found):
    findings = found(graph("a: {}, judge: {after: a, rule: all_done}"))
    assert "assumes that neither `judge` nor a task after it raises" in findings["hidden-failure:judge"]


def test_a_newly_hidden_task_is_a_new_finding_unless_the_entry_is_of_version_1(graph, found, write):
    def hiding(names):
        return graph(f"a: {{}}, b: {{}}, end: {{after: [{names}], rule: all_done}}")

    write("base.yaml", "{version: 1, accepted: [{dag: g, task: end, kind: hidden-failure}]}")
    found(graph("a: {}", name="other"), *RECORD)
    assert found(hiding("a, b"), RECORD[0]) == {}
    found(hiding("a"), *RECORD)
    assert "New since the baseline: `b`." in found(hiding("a, b"), RECORD[0])["hidden-failure:end"]
    found(hiding("a, b"), *RECORD)
    assert found(hiding("b"), RECORD[0]) == {}


def test_recording_keeps_what_was_not_looked_at_and_drops_what_was_fixed(graph, found, write):
    entries = [
        f"{{dag: g, task: purge, kind: release-difference, release: {WITH_MAPPING_DEFECTS}}}",
        f"{{dag: g, task: purge, kind: release-difference, release: {NEWEST_2}}}",
        "{dag: g, task: fixed, kind: never-runs}",
    ]
    baseline = write("base.yaml", f"{{version: 2, accepted: [{', '.join(entries)}]}}")
    found(graph(CLOSED_GATE, f"airflow: '{WITH_MAPPING_DEFECTS}'"), "--engine=reference", *RECORD)
    assert [entry in baseline.read_text() for entry in entries] == [True, True, False]


def test_runs_that_record_at_once_keep_each_others_entries(graph, found):
    files = [graph("a: {}, end: {after: a, rule: all_done}", name=f"g{n}") for n in range(4)]
    runs = [subprocess.Popen([sys.executable, "-m", "trigger_rules", "audit", file, *RECORD]) for file in files]
    assert [run.wait() for run in runs] == [0] * 4
    assert found(*files, RECORD[0]) == {}


def test_a_saved_dag_is_audited_for_its_release_unless_the_spec_is_asked(graph, found):
    saved = graph(CLOSED_GATE, f"airflow: '{WITH_MAPPING_DEFECTS}'")
    assert "`gate` closes" in found(saved)["release-difference:purge"]
    assert "release-difference:purge" not in found(saved, "--engine=reference")


def test_a_release_with_no_model_is_unchecked(graph, found):
    assert "no model of Airflow 9.9.9" in found(graph(CLOSED_GATE, "airflow: 9.9.9"))["unchecked:gate"]


def test_differences_are_found_far_below_their_cause(graph, found):
    between = [f"w{n}" for n in range(13)]
    tasks = ["gate: {short_circuit: {}}", *(f"{name}: {{after: gate, can_fail: false}}" for name in between)]
    tasks += [f"{name}: {{after: [{', '.join(between)}], rule: none_failed, map: 2}}" for name in ("x", "y")]
    findings = found(graph(", ".join(tasks)), f"--upgrade={WITH_MAPPING_DEFECTS}")
    assert set(findings) == {
        f"{kind}:{name}" for kind in ("release-difference", "rule-without-effect") for name in "xy"
    }


@pytest.mark.airflow
def test_files_that_do_not_load_are_counted_and_so_is_one_that_the_upgrade_cannot_load(command, write, installed):
    installed(NEWEST_2), installed(NEWEST)
    dag = """
        from airflow import DAG
        from airflow.operators.empty import EmptyOperator
        with DAG("old", schedule_interval=None):
            EmptyOperator(task_id="only")
    """
    write("dags/old.py", dag)
    write("dags/broken.py", "from airflow import DAG\nraise ValueError")
    result = command("audit", Path("dags"), f"--engine=airflow=={NEWEST_2}", f"--upgrade={NEWEST}")
    assert f"Airflow {NEWEST} cannot load dags/old.py:" in result.stdout
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        2,
        "1 finding in 1 graph; 1 error; 1 file did not load",
    )


@pytest.mark.airflow
def test_a_branch_seen_to_return_a_list_is_not_taken_to_pick_one(command, write, installed):
    installed(NEWEST)
    source = """
        from airflow.sdk import DAG, task

        def unread(params): return params["arm"]
        def annotated(params) -> list[str]: return params["arms"]
        def listing(params): return [arm for arm in params["arms"]]

        for function in (unread, annotated, listing):
            with DAG(function.__name__):
                a, b, join = (task(task_id=name)(lambda: None)() for name in ("a", "b", "join"))
                task.branch(function)() >> [a, b] >> join
    """
    result = command("audit", write("dag.py", source), f"--engine=airflow=={NEWEST}", "--format=json")
    [never] = (one for one in json.loads(result.stdout)["findings"] if one["kind"] == "never-runs")
    assert (never["dag"], never["also"], "assumes" in never["assumes"]) == ("unread", [], True)
