import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from airflows import BOTH_MAJORS
from trigger_rules.dags.audit import KINDS

ROOT = Path(__file__).parents[3]
HEAD = """\
from airflow import DAG
from airflow.decorators import task
from airflow.models.baseoperator import BaseOperator as Op
"""
HIDING = HEAD + 'with DAG("d"):\n    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done")\n'
COMMENTED = """
with DAG("call"):
    Op(task_id="work") >> Op(
        task_id="end",
        trigger_rule="all_done",  # trigger-rules: accept[never-runs, hidden-failure] see #12
    )
with DAG("decorator"):
    @task(trigger_rule="all_done")
    def end():  # trigger-rules: accept[hidden-failure] best effort
        print()
    Op(task_id="work") >> end()
with DAG("above"):
    # trigger-rules: accept[hidden-failure] best effort
    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done")
with DAG("string"):
    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done", doc="# trigger-rules: accept[hidden-failure] no")
with DAG("other_kind"):
    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done")  # trigger-rules: accept[never-runs] no
with DAG("no_reason"):
    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done")  # trigger-rules: accept[hidden-failure] # noqa
with DAG("unknown"):
    Op(task_id="work") >> Op(task_id="end", trigger_rule="all_done")  # trigger-rules: accept[hiden-failure] typo
"""


def graph(dag, line=7, hidden=("work",), file="lib/make.py"):
    tasks = {name: {} for name in hidden}
    tasks["end"] = {"rule": "all_done", "after": list(hidden), "defined_at": f"{file}:{line}"}
    return {"id": dag, "tasks": tasks}


@pytest.fixture
def audit(write, command):
    def audit(graphs, *words):
        write("g.yaml", json.dumps({"version": 2, "scenarios": graphs}))
        return command("audit", "g.yaml", *words)

    return audit


def test_fail_on_error_passes_a_warning_and_fails_an_error_or_a_gap(audit):
    assert audit([graph("a")]).exit_code == 1
    warned = audit([graph("a")], "--fail-on=error")
    assert (warned.exit_code, "(warning)" in warned.stdout) == (0, True)
    assert audit([{**graph("a"), "gaps": [{"task": "end", "why": "unread"}]}], "--fail-on=error").exit_code == 1
    join = {
        "x": {},
        "ok": {"after": ["x"]},
        "bad": {"after": ["x"], "rule": "all_failed"},
        "both": {"after": ["ok", "bad"]},
    }
    assert audit([{"id": "a", "tasks": join}], "--fail-on=error").exit_code == 1


def test_text_fits_the_terminal_and_has_the_example_on_request(audit, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    text = audit([graph("a")]).stdout
    assert max(map(len, text.splitlines())) <= 60
    assert "audit --explain hidden-failure" in text
    assert "tasks:" not in text
    assert "tasks:" in audit([graph("a")], "--examples").stdout


def test_fail_on_takes_kinds(audit):
    assert audit([graph("a")], "--fail-on=never-runs").exit_code == 0
    assert audit([graph("a")], "--fail-on=never-runs", "--fail-on=hidden-failure").exit_code == 1
    with_a_gap = {**graph("a"), "gaps": [{"task": "end", "why": "unread"}]}
    assert audit([with_a_gap], "--fail-on=never-runs").exit_code == 1
    assert "'never-runs'" in audit([graph("a")], "--fail-on=never-run").stderr


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_is_explained_without_a_path_or_a_link(command, kind):
    result = command("audit", "--explain", kind)
    assert (result.exit_code, result.stdout.startswith(f"# {kind}\n"), "](" in result.stdout) == (0, True, False)


def test_an_explanation_has_the_recipes_code(command):
    assert "as_teardown(setups=cluster)" in command("audit", "--explain", "hidden-failure").stdout


def test_annotations_have_errors_first_and_their_place(audit):
    dead = {"id": "b", "tasks": {"x": {"can_fail": False}, "y": {"after": "x", "rule": "one_failed"}}}
    wrong_id = {"id": "c", "tasks": {"pick": {"can_choose": [["a"]], "bad_targets": ["aa"]}, "a": {"after": "pick"}}}
    doubtful = {"id": "d", "tasks": {"x": {}, "y": {"after": "x", "rule": "all_skipped"}}}
    *lines, _summary = audit([graph("a"), doubtful, wrong_id, dead], "--format=github").stdout.splitlines()
    levels = [line.split()[0] for line in lines]
    assert levels == ["::error"] * 2 + ["::warning"] * (len(lines) - 2)
    assert "::lib/make.py:7: `work` can fail" in "".join(lines)


def test_annotations_are_escaped(audit, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    line, _summary = audit([graph("a", file="5%,b.py")], "--format=github").stdout.splitlines()
    assert line.startswith("::warning file=5%25%2Cb.py,line=7,title=hidden-failure%3A end in a::")
    assert "%0AFix: " in line


def test_one_baseline_entry_accepts_a_line_wherever_it_moves(audit):
    assert audit([graph("a"), graph("b")], "--baseline=b.yaml", "--record").exit_code == 0
    assert Path("b.yaml").read_text().count("hidden-failure") == 1
    assert audit([graph(dag, line=30) for dag in "abc"], "--baseline=b.yaml").exit_code == 0
    assert audit([graph("a"), graph("c", line=30)], "--baseline=b.yaml").exit_code == 1
    more = audit([graph("a"), graph("b", hidden=("work", "load"))], "--baseline=b.yaml", "--format=json")
    assert "New since the baseline: `load`" in json.loads(more.stdout)["findings"][0]["problem"]
    audit([graph("a")], "--baseline=b.yaml", "--record")
    assert audit([graph("b")], "--baseline=b.yaml").exit_code == 0


def test_a_setting_accepts_what_a_file_makes(audit, write):
    write("pyproject.toml", '[tool.trigger-rules.audit]\naccept = [{ file = "lib/make.py", task = "end" }]')
    assert audit([graph("a"), graph("b")]).exit_code == 0
    assert audit([graph("a", file="other.py")]).exit_code == 1


@pytest.mark.airflow
@pytest.mark.parametrize("release", BOTH_MAJORS)
def test_comments_accept_findings(command, write, installed, release):
    installed(release)
    write("d.py", HEAD + COMMENTED)
    result = command("audit", "d.py", f"--engine=airflow=={release}", "--format=json")
    answer = json.loads(result.stdout)
    assert {one["dag"] for one in answer["findings"]} == {"string", "other_kind", "no_reason", "unknown"}
    no_reason, unknown = answer["problems"]
    assert no_reason.startswith("d.py:23: give a reason")
    assert "did you mean `hidden-failure`" in unknown
    assert result.exit_code == 2


@pytest.mark.slow
def test_pre_commit_runs_the_hook(write, tmp_path):
    def try_hook():
        subprocess.run(["git", "add", "dags"], check=True)
        words = [sys.executable, "-m", "pre_commit", "try-repo", ROOT, "trigger-rules-audit"]
        return subprocess.run(words, capture_output=True, text=True, env={**os.environ, "PYTHONPATH": ""})

    subprocess.run(["git", "init", "-q"], check=True)
    write("dags/d.py", HIDING)
    refused = try_hook()
    assert (refused.returncode, "dags/d.py:5: hidden-failure" in refused.stdout) == (1, True), refused.stdout
    write("dags/d.py", HIDING.rstrip() + "  # trigger-rules: accept[hidden-failure] best effort\n")
    passed = try_hook()
    assert (passed.returncode, "Passed" in passed.stdout) == (0, True), passed.stdout


@pytest.mark.slow
def test_the_workflow_passes_actionlint(write):
    if not shutil.which("actionlint") and not os.environ.get("CI"):
        pytest.skip("needs actionlint")
    workflow = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/auditing.md").read_text(), re.DOTALL)[-1]
    subprocess.run(["actionlint", write("workflow.yml", workflow)], check=True)
