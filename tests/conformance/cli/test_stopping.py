"""`--stop` and `fail_fast`, through `simulate`, `audit` and the `what_if` fixture."""

import json

import pytest
from click.testing import CliRunner

from airflows import NEWEST_2
from trigger_rules.cli import cli
from trigger_rules.errors import UserError

TRAINING = """
scenarios:
  - id: training
    tasks:
      create: {role: setup}
      train: {after: create}
      publish: {after: train}
      delete: {after: [create, publish], role: teardown}
"""
HASTY = """
scenarios:
  - id: hasty
    fail_fast: true
    tasks:
      extract: {}
      beside: {}
      load: {after: [extract, beside]}
"""


@pytest.fixture
def ask(tmp_path):
    def ask(command, text, *options):
        (path := tmp_path / "own.scenarios.yaml").write_text(text)
        result = CliRunner().invoke(cli, [command, str(path), "--format=json", *options], catch_exceptions=False)
        return json.loads(result.stdout) if result.stdout else result.stderr

    return ask


def test_a_time_out_skips_the_teardown(ask):
    (answer,) = ask("simulate", TRAINING, "--stop=timeout", "--while=train")["scenarios"]
    (result,) = answer["results"]
    assert result["tasks"] == {"create": "success", "train": "skipped", "publish": "skipped", "delete": "skipped"}
    assert (result["run"], result["run_reason"], answer["complete"]) == ("failed", "it timed out", True)
    assert result["reasons"]["delete"] == "skipped: the run timed out"


def test_a_saved_stop_gives_the_same_answer(ask, tmp_path):
    saved = tmp_path / "saved.yaml"
    (first,) = ask("simulate", TRAINING, "--stop=failed", "--while=train", f"--save={saved}")["scenarios"]
    (again,) = ask("simulate", saved.read_text())["scenarios"]
    assert first["states"]["train"] == ["failed"]
    assert again["results"] == first["results"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--stop=timeout", "--while=train", "--while=publish"], "`publish` waits for `train`"),
        (["--stop=timeout", "--while=publish", "--fail=train"], "`publish` is upstream_failed by then"),
        (["--stop=timeout", "--while=trian"], "no task `trian`"),
        (["--stop=timeout", "--while=train[1]"], "`train` is not mapped"),
        (["--stop=timeout", "--while=train", "--when=delete"], "nobody stops"),
        (["--stop=timeout"], "needs both"),
        (["--while=train"], "needs both"),
    ],
)
def test_a_stop_that_cannot_happen_is_an_error(ask, options, message):
    try:
        said = ask("simulate", TRAINING, *options)
    except UserError as error:
        said = str(error)
    assert message in said


def test_a_stop_rules_out_the_choices_that_skip_its_task(ask):
    text = "scenarios: [{id: x, tasks: {pick: {chooses: one}, a: {after: pick}, b: {after: pick}}}]"
    (answer,) = ask("simulate", text, "--stop=success", "--while=a")["scenarios"]
    assert answer["states"] == {"pick": ["success"], "a": ["success"], "b": ["skipped"]}


def test_the_fixture_takes_a_stop(what_if, tmp_path):
    (path := tmp_path / "own.yaml").write_text(TRAINING)
    what_if(path, stop="failed", while_running="train").expect(train="failed", delete="success", run="success")


@pytest.mark.airflow
def test_a_release_that_differs_is_stepped(ask, installed):
    installed(NEWEST_2)
    options = ["--stop=timeout", "--while=train", f"--engine=airflow=={NEWEST_2}"]
    (answer,) = ask("simulate", TRAINING, *options)["scenarios"]
    assert (answer["states"]["delete"], answer["complete"]) == (["waiting"], True)


def test_fail_fast_acts_only_after_the_last_try(ask):
    text = HASTY.replace("extract: {}", "extract: {retries: 1}")
    assert ask("simulate", text, "--fail-once=extract")["scenarios"][0]["states"]["load"] == ["success"]
    assert ask("simulate", text, "--fail=extract")["scenarios"][0]["states"]["load"] == ["skipped"]


def test_when_tries_the_failures_of_tasks_that_are_not_upstream(ask):
    (answer,) = ask("simulate", HASTY, "--when=beside")["scenarios"]
    assert any(effect["tasks"] == ["extract"] and "skipped" in effect["ends"] for effect in answer["when"])


def test_the_audit_finds_the_green_run_and_no_race(ask):
    (finding,) = ask("audit", HASTY)["findings"]
    assert (finding["kind"], finding["task"]) == ("hidden-failure", "load")
    assert "`extract`" in str(finding) and "`beside`" in str(finding)
    assert ask("audit", HASTY.replace("fail_fast: true", "fail_fast: false"))["findings"] == []


def test_a_teardown_that_fails_the_run_shows_the_failure_of_its_setup_alone(ask):
    text = TRAINING.replace("tasks:", "fail_fast: true\n    tasks:").replace("teardown}", "teardown, fails_run: true}")
    (finding,) = ask("audit", text)["findings"]
    assert "`train`" in str(finding) and "`create`" not in str(finding)
