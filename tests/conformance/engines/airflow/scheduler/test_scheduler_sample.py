"""A fixed sample of the spec under a real scheduler, through the command line and through pytest."""

import pytest

from airflows import BOTH_MAJORS, NEWEST

pytestmark = [pytest.mark.airflow, pytest.mark.slow]

PASSING = [
    "race-skip-against-failure",
    "race-between-indexes",
    "race-early-child-of-branch",
    "race-always-below-short-circuit",
    "race-failed-setup-against-skip",
    # One graph, which ends three ways by its order alone.
    "order-skip-then-failure",
    "order-failure-then-skip",
    "order-both-in-one-pass",
    "order-running-child-finishes",
    "map-waits-for-every-index",
    "lists-concat-adds",
    "mapped-classic-branch-skips-same-index",
    "marked-failed-ends-green",
    "fail-fast-fails-what-runs",
    "retry-succeeds-and-no-alert-fires",
    "sensor-time-out-with-never-fail-fails",
    "refused-all-done-after-setup",
    "refused-map-in-mapped-group",
]
# Whether it shows depends on the order.
RECORDED = "mapped-group-later-index-fails-the-run"
UNSUPPORTED = ["order-queued-child-is-skipped", "all_done_min_one_success-no-upstream"]


def options(prefix, ids):
    return [f"--{prefix}id={one}" for one in ids]


@pytest.mark.parametrize("release", BOTH_MAJORS)
def test_the_sample(release, installed, needs_postgres, check_json):
    installed(release)
    needs_postgres(release)
    report = check_json(f"--engine=airflow=={release}+scheduler", *options("", [*PASSING, RECORDED, *UNSUPPORTED]))
    assert report["findings"] == []
    assert report["summary"] == {"passed": len(PASSING), "failed": 0, "known": 1, "unsupported": 2, "error": 0}
    assert any("must stay queued" in one["why"] for one in report["unsupported"])


def test_loops(installed, check_json):
    installed(NEWEST)
    ids = ["loop-condition-never-met", "loop-edge-from-a-member"]
    assert check_json(f"--engine=airflow=={NEWEST}+scheduler", *options("", ids))["summary"]["passed"] == len(ids)


WRONG = """\
scenarios:
  - id: wrong-state
    tasks: {a: {does: fail}, b: {after: [a]}}
    expect: {tasks: {b: success}}
  - id: wrong-start
    tasks: {a: {}, b: {after: [a]}, early: {after: [b], rule: always}}
    expect: {tasks: {early: success}, starts_after: {early: [b]}}
  - id: wrongly-refused
    tasks: {a: {}}
    expect: refused
  - id: right
    tasks: {a: {does: fail}, b: {after: [a]}}
    expect: {tasks: {b: upstream_failed}}
"""


def test_pytest_fails_the_wrong_expectations_alone(installed, pytester):
    (pytester.path / "own.scenarios.yaml").write_text(WRONG)
    engine = ["--trigger-engine=airflow+scheduler", f"--trigger-python={installed(NEWEST)}"]
    result = pytester.runpytest_subprocess(*engine, "own.scenarios.yaml", "-v")
    result.assert_outcomes(passed=1, failed=3)
    result.stdout.fnmatch_lines(["*::right PASSED*", "4 cases: 1 passed, 3 failed (2 verdict, 0 label, 1 timing), *"])


def test_clearing_and_marking_through_the_rest_api(installed, needs_postgres, check_json):
    installed(NEWEST)
    needs_postgres(NEWEST)
    ids = ["clear-with-downstream", "mark-success-resumes-the-run"]
    report = check_json(f"--engine=airflow=={NEWEST}+scheduler", *options("", ids))
    assert report["summary"] == {"passed": 2, "failed": 0, "known": 0, "unsupported": 0, "error": 0}
