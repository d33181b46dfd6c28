"""Hazards that only a rare combination shows, and a search that is cut short."""

import json

import pytest

from trigger_rules import limits


@pytest.fixture
def found(command, write):
    def found(tasks):
        file = write("dag.yaml", json.dumps({"scenarios": [{"id": "dag", "tasks": tasks}]}))
        return json.loads(command("audit", file, "--format=json").stdout)["findings"]

    return found


def branches(count):
    tasks = {f"pick{n}": {"chooses": "one", "can_fail": False} for n in range(count)}
    return tasks | {f"{arm}{n}": {"after": f"pick{n}", "can_fail": False} for n in range(count) for arm in "xyz"}


RARE = branches(12) | {
    "rare": {"after": [f"z{n}" for n in range(12)], "rule": "none_skipped"},
    "tidy": {"after": "rare", "rule": "all_done", "can_fail": False},
}


def test_a_failure_that_one_combination_in_half_a_million_hides(found):
    assert [(one["kind"], one["hidden"]) for one in found(RARE)] == [("hidden-failure", ["rare"])]


def test_a_contradiction_that_takes_two_branches(found):
    tasks = branches(2) | {
        "both_x": {"after": ["x0", "x1"], "rule": "none_skipped", "can_fail": False},
        "any_y": {"after": ["y0", "y1"], "rule": "one_success", "can_fail": False},
        "never": {"after": ["both_x", "any_y"], "can_fail": False},
    }
    assert [(one["kind"], one["task"]) for one in found(tasks)] == [("never-runs", "never")]


def test_a_race_with_a_failure_far_from_it(found):
    tasks = {f"near{n}": {} for n in range(40)}
    tasks |= {"all": {"after": list(tasks), "rule": "all_done", "can_fail": False}, "far0": {}}
    tasks |= {f"far{n}": {"after": f"far{n - 1}", "can_fail": False} for n in range(1, 5)}
    tasks |= {"sensor": {"can_skip": True, "can_fail": False}, "join": {"after": ["all", "far4", "sensor"]}}
    [race] = (one for one in found(tasks) if one["kind"] == "order-dependent")
    assert (race["task"], race["problem"].split()[0]) == ("sensor", "`join`")


def test_a_search_that_is_cut_short_is_a_finding(found, monkeypatch):
    monkeypatch.setattr(limits, "WITNESS_WORK", 0)
    assert {one["kind"] for one in found(RARE)} == {"unchecked"}
