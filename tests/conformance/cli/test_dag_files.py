"""`simulate` and `audit` from a DAG file, with real Airflow."""

import json

import pytest

from airflows import NEWEST_2, WITH_MAPPING_DEFECTS
from sample_dag import ETL
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import load_file

pytestmark = pytest.mark.airflow


@pytest.fixture
def on(command, write, installed):
    write("dags/etl.py", ETL)

    def on(release, *words):
        installed(release)
        result = command(*words, f"--engine=airflow=={release}", "--format=json")
        return {**json.loads(result.stdout), "exit": result.exit_code}

    return on


def test_what_if_from_a_folder_with_a_broken_file_and_then_without_airflow(on, command, write):
    write("dags/broken.py", "import airflow, no_such_provider  # dag")
    report = on(NEWEST, "simulate", "dags", "--fail=extract", "--save=etl.scenarios.yaml")
    [etl] = report["scenarios"]
    assert (etl["states"]["alert"], etl["states"]["publish"], etl["run"]) == (
        ["success"],
        ["upstream_failed"],
        ["failed"],
    )
    assert (report["exit"], "no_such_provider" in report["problems"][0], etl["notes"]) == (2, True, [])

    saved = json.loads(command("simulate", "etl.scenarios.yaml", "--format=json").stdout)
    assert saved["scenarios"][0]["states"] == etl["states"]


@pytest.mark.parametrize(("release", "large"), [(NEWEST_2, "skipped"), (WITH_MAPPING_DEFECTS, "success")])
def test_the_answer_is_the_users_releases_own(on, command, release, large):
    words = ["--choose=each.pick=each.small", "--save=saved.yaml"]
    [found] = on(release, "simulate", "dags/etl.py", *words)["scenarios"]
    assert found["states"]["each.large"] == [[large, large]]
    assert any("`skip-in-mapped-group-ignored`" in note for note in found["notes"]) == (large == "success")
    [saved] = json.loads(command("simulate", "saved.yaml", "--format=json").stdout)["scenarios"]
    assert saved["states"] == found["states"]


def test_an_upgrade_is_audited_and_its_example_reproduces(on, write, check_json, installed):
    installed(WITH_MAPPING_DEFECTS)
    never, finding = on(NEWEST_2, "audit", "dags", f"--upgrade={WITH_MAPPING_DEFECTS}")["findings"]
    assert never["problem"] == "`each.large` can never run: the branch `each.pick` never chooses it."
    assert (finding["kind"], finding["dag"], finding["release"]) == (
        "release-difference",
        "per_file",
        WITH_MAPPING_DEFECTS,
    )
    assert finding["place"].startswith("dags/etl.py:")
    example = write("example.yaml", finding["example"])
    assert len(load_file(example)[0].graph.tasks) == 3  # the branch and its two arms
    assert check_json(example, f"--engine=airflow=={WITH_MAPPING_DEFECTS}")["summary"]["failed"] == 1
    assert check_json(example)["exit"] == 0
