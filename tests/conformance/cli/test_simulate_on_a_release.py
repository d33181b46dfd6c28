"""On a release, `simulate` answers from its model, with no Airflow installed, and names the defects that show."""

import json

import pytest

from airflows import NEWEST_2
from trigger_rules.releases.recorded import MODELLED, NEWEST

SLOW_INDEX = """
    tasks:
      files: {}
      connect: {after: files}
      fetch: {group: each, does: [skip, fail]}
      store: {group: each, after: [fetch, connect]}
    groups:
      each: {map: 2, map_over: files}
"""
EARLY_CHILD = """
    tasks:
      ready: {}
      route: {branch: [batch]}
      batch: {after: route}
      stream: {after: [route, ready], rule: one_success}
"""
ALERT = """
    tasks:
      probe: {does: fail}
      route: {branch: [batch]}
      batch: {after: route}
      stream: {after: [route, probe]}
      page: {after: stream, rule: one_failed}
"""
MAPPED_ARM = """
    tasks:
      route: {branch: [other]}
      other: {after: route}
      each: {after: route, map: 2}
"""


@pytest.fixture
def answer(command, write, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIGGER_RULES_CACHE", str(tmp_path / "cache"))

    def answer(graph, release, *options):
        file = write("graph.yaml", f"scenarios:\n  - id: graph{graph}")
        result = command("simulate", file, f"--engine=airflow=={release}", "--format=json", *options)
        assert not (tmp_path / "cache").exists()
        return json.loads(result.stdout)["scenarios"][0]

    return answer


@pytest.mark.parametrize(
    ("release", "graph", "task", "states", "run"),
    [
        (NEWEST, SLOW_INDEX, "fetch", [["skipped", "failed"]], ["failed", "success"]),
        (NEWEST_2, SLOW_INDEX, "fetch", [["skipped", "failed"]], ["failed", "success"]),
        (NEWEST_2, EARLY_CHILD, "stream", ["skipped", "success"], ["success"]),
        (NEWEST, EARLY_CHILD, "stream", ["skipped", "success"], ["failed", "success"]),
        (NEWEST_2, ALERT, "page", ["failed", "skipped", "success"], ["failed", "success"]),
    ],
)
def test_results_that_only_some_orders_give_are_listed(answer, release, graph, task, states, run):
    found = answer(graph, release)
    assert (found["states"][task], found["run"], found["complete"]) == (states, run, True)


@pytest.mark.parametrize("release", MODELLED)
def test_every_release_is_answered_in_full(answer, release):
    found = answer(MAPPED_ARM, release)
    misses_indexes = MODELLED.index("2.10.5") <= MODELLED.index(release) <= MODELLED.index("3.1.8")
    assert (found["states"]["each"], found["gaps"]) == ([["success" if misses_indexes else "skipped"] * 2], [])
    assert bool(found["notes"]) == misses_indexes


def test_a_note_names_the_defect_and_the_release_that_fixes_it(answer):
    [note] = answer(MAPPED_ARM, "3.1.6")["notes"]
    assert "`branch-misses-mapped-child`" in note
    assert "fixed in Airflow 3.2.0" in note


def test_so_does_the_answer_to_when(answer):
    assert "`branch-misses-mapped-child`" in answer(MAPPED_ARM, "3.1.6", "--when=each")["notes"][-1]


def test_a_stop_and_a_clear_are_answered_for_the_release(answer):
    chain = "\n    tasks: {first: {}, last: {after: first}}"
    stopped = answer(chain, NEWEST_2, "--stop=timeout", "--while=first")
    assert (stopped["states"]["last"], stopped["gaps"]) == (["waiting"], [])
    assert "`time-out-leaves-waiting-tasks`" in stopped["notes"][-1]
    cleared = answer(MAPPED_ARM, NEWEST_2, "--clear=route", "--downstream")
    assert (cleared["states"]["each"], cleared["gaps"]) == ([["success"] * 2], [])


def test_a_rule_that_the_release_lacks_is_refused(answer):
    assert "came with Airflow 3.1" in answer("\n    tasks: {a: {rule: all_done_min_one_success}}", NEWEST_2)["refused"]
