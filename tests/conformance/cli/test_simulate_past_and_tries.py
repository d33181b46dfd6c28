"""The previous run, retries and time-outs, from DAG files on real Airflow and from scenario files."""

import json

import pytest

from airflows import BOTH_MAJORS

GRAPH = """\
scenarios:
  - id: g
    tasks:
      wait: {sensor: never_fail, never_fails: true}
      stage: {after: wait, wait_for_downstream: true, retries: 1}
      load: {after: stage}
      alert: {after: [stage, load], rule: one_failed}
      far: {sensor: soft_fail, deferrable: true}
"""
DAG = """\
from airflow import DAG

try:
    from airflow.providers.standard.operators.python import PythonOperator
    from airflow.providers.standard.sensors.python import PythonSensor
except ImportError:
    from airflow.operators.python import PythonOperator
    from airflow.sensors.python import PythonSensor

with DAG("g", schedule=None, default_args={"retries": 2}):
    PythonSensor(task_id="wait", python_callable=lambda params: params["there"], never_fail=True)
    PythonOperator(task_id="flaky", python_callable=lambda: 1)
    stage = PythonOperator(task_id="stage", python_callable=lambda: 1, wait_for_downstream=True)
    stage >> PythonOperator(task_id="load", python_callable=lambda: 1)
"""


@pytest.fixture
def ask(command, tmp_path):
    (graph := tmp_path / "g.yaml").write_text(GRAPH)

    def ask(*options, path=graph):
        return json.loads(command("simulate", str(path), "--format=json", *options).stdout)["scenarios"][0]

    return ask


def test_the_answer_says_what_holds_the_run_and_what_releases_it(ask):
    found = ask("--previous=load=failed")
    assert (found["states"]["stage"], found["run"], found["complete"]) == (["waiting"], ["running"], True)
    (result,) = found["results"]
    assert result["reasons"]["stage"] == "waiting: it has wait_for_downstream, and in the previous run `load` failed"
    assert "holds back `stage`; to release this run, `load` must succeed" in result["run_reason"]


def test_a_previous_state_that_no_task_looks_at_is_noted(ask):
    found = ask("--previous=wait=failed")
    assert found["run"] == ["success"]
    assert "`wait` plays no part" in found["notes"][0]


def test_an_alert_fires_on_a_first_try_only_without_retries(ask):
    assert ask("--fail-once=stage")["states"]["alert"] == ["skipped"]
    found = ask("--fail-once=load")
    assert found["states"]["alert"] == ["success"]
    assert "`load` has no retries" in found["notes"][0]


def test_never_fail_covers_an_error_but_not_a_time_out(ask):
    assert ask("--fail=wait")["states"]["wait"] == ["skipped"]
    assert ask("--time-out=wait")["states"]["wait"] == ["failed"]


def test_a_deferred_time_out_is_a_gap(ask):
    assert [gap["task"] for gap in ask("--time-out=far")["gaps"]] == ["far"]


def test_the_question_is_saved(ask, tmp_path):
    saved = tmp_path / "saved.yaml"
    found = ask("--previous=load=none", "--time-out=far", f"--save={saved}")
    assert ask(path=saved) == found


@pytest.mark.airflow
@pytest.mark.parametrize("release", BOTH_MAJORS)
def test_the_settings_are_read_from_a_dag_file(ask, release, installed, tmp_path):
    (path := tmp_path / "g.py").write_text(DAG)
    options = ["--time-out=wait", "--fail-once=flaky", "--previous=load=failed"]
    found = ask(f"--python={installed(release)}", *options, path=path)
    assert found["states"] == {"wait": ["failed"], "flaky": ["success"], "stage": ["waiting"], "load": ["waiting"]}
    assert found["run"] == ["running"]
