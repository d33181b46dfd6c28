"""How a random DAG file really ends is among the states that the kit lists, or under a gap."""

import json

import pytest

from airflows import NEWEST, NEWEST_2
from proof.checking import faults, kit_answers, real_endings, write
from proof.random_dags import Sample, random_dag

pytestmark = pytest.mark.airflow

# The kit is not told that `extract` fails, and its code does not show it.
UNTOLD = """
from airflow.sdk import DAG, task

with DAG("untold") as dag:
    @task
    def extract(params=None):
        return params["missing"]
    @task
    def load(rows): ...
    @task
    def aside(): ...
    load(extract()), aside()
"""


def _tried(samples, folder, release, mode="step"):
    paths = write(samples, folder)
    return list(zip(real_endings(paths, release, mode), kit_answers(samples, paths, release), strict=True))


@pytest.fixture(scope="module")
def tried(installed, tmp_path_factory):
    """The real ending and the kit's answer: for the untold failure, and then for some random DAGs."""
    installed(NEWEST)
    samples = [Sample("untold", UNTOLD), *(random_dag(seed, NEWEST) for seed in range(12))]
    return _tried(samples, tmp_path_factory.mktemp("dags"), NEWEST)


def test_no_answer_is_false(tried):
    assert [faults(real, answer) for real, answer in tried[1:]] == [[]] * 12
    assert sum(answer["complete"] for _, answer in tried[1:]) > 6


def test_a_false_answer_is_caught(tried):
    assert faults(*tried[0]) == [
        "`extract` ended failed, and the kit lists ['success']",
        "`load` ended upstream_failed, and the kit lists ['success']",
        "the run ended failed, and the kit lists ['success']",
    ]


@pytest.mark.parametrize(("task", "left"), [(None, 0), ("extract", 0), ("load", 1), ("aside", 2)])
def test_a_gap_excuses_only_what_it_reaches(tried, task, left):
    real, answer = tried[0]
    assert len(faults(real, {**answer, "complete": False, "gaps": [{"task": task}]})) == left


def test_a_complete_answer_must_have_the_whole_result(tried):
    real, answer = tried[0]
    states = {task: [state, "success"] for task, state in real["tasks"].items()}
    assert "no result" in faults(real, {**answer, "states": states, "run": ["failed", "success"]})[0]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["step", "execute"])
@pytest.mark.parametrize("release", [NEWEST_2, NEWEST])
def test_no_answer_is_false_on_either_major_or_under_dag_test(installed, tmp_path, release, mode):
    installed(release)
    samples = [random_dag(seed, release, mode) for seed in range(12, 32 if mode == "step" else 17)]
    assert [fault for both in _tried(samples, tmp_path, release, mode) for fault in faults(*both)] == []


@pytest.mark.slow
def test_the_answer_that_is_checked_is_the_command_s(installed, command, tmp_path):
    installed(NEWEST)
    sample = Sample("untold", UNTOLD, fail=["extract"])
    paths = write([sample], tmp_path)
    printed = command("simulate", *paths, f"--engine=airflow=={NEWEST}", "--fail=extract", "--format=json").stdout
    assert json.loads(printed)["scenarios"] == kit_answers([sample], paths, NEWEST)
