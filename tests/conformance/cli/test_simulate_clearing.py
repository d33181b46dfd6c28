"""`simulate --clear` and `--mark`."""

import json

import pytest

DAG = """scenarios:
  - id: dag
    tasks: {pull: {}, load: {after: pull, map: 2}, alert: {after: load, rule: one_failed}, push: {after: load}}
"""


@pytest.fixture
def dag(write):
    return write("dag.yaml", DAG)


@pytest.fixture
def answer(command):
    return lambda *options: json.loads(command("simulate", "--format=json", *options).stdout)["scenarios"][0]


@pytest.mark.parametrize(
    ("options", "reruns", "alert", "run"),
    [
        ("--clear=load[1]", ["load[1]"], "success", "failed"),
        ("--clear=load --downstream", ["load[0]", "load[1]", "push"], "skipped", "success"),
        ("--clear=pull --downstream --only-failed", ["load[1]", "push"], "success", "success"),
        ("--mark=load[1]=success", ["push"], "success", "success"),
    ],
)
def test_what_runs_again(answer, dag, options, reruns, alert, run):
    got = answer(dag, "--fail=load[1]", *options.split())
    assert (got["reruns"], got["states"]["alert"], got["run"], got["complete"]) == (reruns, [alert], [run], True)


def test_the_text_keeps_the_first_attempts_reasons(command, dag):
    text = command("simulate", dag, "--fail=pull", "--clear=pull").stdout
    assert "runs again: pull\n" in text
    assert "`pull` failed" in text


def test_a_saved_question_has_the_same_answer(answer, dag, tmp_path):
    saved = tmp_path / "saved.yaml"
    asked = answer(dag, "--fail=pull", "--mark=pull=success", "--clear=load[0]", "--downstream", f"--save={saved}")
    assert answer(saved) == asked


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--downstream", "name a task to clear or mark"),
        ("--mark=pull=success --only-failed", "name a task to clear"),
        ("--clear=pul", "did you mean `pull`"),
        ("--clear=load[2]", "no `load[2]`"),
        ("--mark=pull=running", "unknown mark `running`"),
        ("--clear=pull --when=push", "first attempt"),
    ],
)
def test_bad_questions(command, dag, options, message):
    ended = command("simulate", dag, *options.split())
    assert message in ended.stderr


def test_an_engine_that_does_not_declare_clearing_is_not_asked(check_json):
    summary = check_json("--engine=toy_engines:Sequential", "--id=clear-only-failed")["summary"]
    assert (summary["unsupported"], summary["failed"]) == (1, 0)
