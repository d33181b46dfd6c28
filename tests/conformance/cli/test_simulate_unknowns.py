"""What only a run would show is a gap where it matters, and nowhere else."""

import json

import pytest

READS = "{pick: {branch: [a]}, a: {after: pick}, b: {after: pick}, join: {after: [a, b], rule: all_done, reads: [%s]}}"


@pytest.fixture
def gaps(command, write):
    def gaps(graph, *what_if):
        file = write("dag.yaml", f"scenarios: [{{id: dag, {graph}}}]")
        [answer] = json.loads(command("simulate", file, "--format=json", *what_if).stdout)["scenarios"]
        return [gap["task"] for gap in answer["gaps"]]

    return gaps


def test_a_task_that_fails_may_have_pushed_what_another_reads(gaps):
    assert gaps(f"tasks: {READS % 'a'}", "--fail=a") == ["join"]


def test_a_task_that_never_ran_has_pushed_nothing(gaps):
    assert gaps(f"tasks: {READS % 'b'}") == []


def test_three_arms_in_a_group_of_unknown_length_can_all_run(gaps):
    arms = ", ".join(
        f"{arm}: {{after: pick, group: g}}, any_{arm}: {{after: {arm}, rule: one_success}}" for arm in "abc"
    )
    tasks = f"{{list: {{}}, pick: {{chooses: one, group: g}}, {arms}, all: {{after: [any_a, any_b, any_c]}}}}"
    graph = f"tasks: {tasks}, groups: {{g: {{map: unknown, map_over: list}}}}"
    assert gaps(graph) == ["all"]
    assert gaps(graph, "--length=g=2") == []
