"""What only a run would show is a gap where it matters, and nowhere else."""

import json

import pytest

from trigger_rules import budgets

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


@pytest.mark.parametrize(("rule", "expected"), [("one_success", ["load"]), ("all_done", [])])
def test_a_cleared_group_may_start_while_its_source_has_no_list(gaps, rule, expected):
    tasks = f"tasks: {{list: {{}}, other: {{}}, load: {{after: other, rule: {rule}, group: each}}}}"
    graph = f"{tasks}, groups: {{each: {{map: 2, map_over: list}}}}"
    assert gaps(graph, "--clear=list", "--downstream") == expected


def test_three_arms_in_a_group_of_unknown_length_can_all_run(gaps):
    arms = ", ".join(
        f"{arm}: {{after: pick, group: g}}, any_{arm}: {{after: {arm}, rule: one_success}}" for arm in "abc"
    )
    tasks = f"{{list: {{}}, pick: {{chooses: one, group: g}}, {arms}, all: {{after: [any_a, any_b, any_c]}}}}"
    graph = f"tasks: {tasks}, groups: {{g: {{map: unknown, map_over: list}}}}"
    assert gaps(graph) == ["all"]
    assert gaps(graph, "--length=g=2") == []


def test_when_has_a_gap_if_it_runs_out_of_work(gaps, monkeypatch):
    graph = "tasks: {a: {does: skip}, b: {}, join: {after: [a, b], map: 2}}"  # no sweep settles the race of a map
    assert gaps(graph, "--when=join") == []
    monkeypatch.setattr(budgets, "SINGLE_EVENT_WORK", 3)
    monkeypatch.setattr(budgets, "OPTIONAL_EVENT_WORK", 0)
    assert gaps(graph, "--when=join") == ["join"]


def test_when_has_a_gap_if_a_search_of_orders_is_cut_short(gaps, monkeypatch):
    graph = "tasks: {a: {does: skip}, b: {}, join: {after: [a, b], map: 2}}"
    monkeypatch.setattr(budgets, "SIMULATION_WORK", 0)
    monkeypatch.setattr(budgets, "BRIEF_WORK", 0)
    assert gaps(graph, "--when=join") == ["join"]


def test_when_has_the_gap_of_a_deferred_timeout(gaps):
    graph = "tasks: {wait: {sensor: soft_fail, deferrable: true}, load: {after: wait}}"
    assert gaps(graph, "--time-out=wait", "--when=load") == ["wait"]


def test_the_choices_that_an_order_rules_out_are_left_out(command, write):
    tasks = "{pick: {chooses: one}, a: {after: pick}, b: {after: pick}, c: {after: a, rule: all_done}}"
    # `c` is queued by the second pass only if `a` was skipped.
    file = write("dag.yaml", f"scenarios: [{{id: dag, tasks: {tasks}, order: [pass, finish pick, pass, finish c]}}]")
    [answer] = json.loads(command("simulate", file, "--format=json").stdout)["scenarios"]
    assert [result["choices"] for result in answer["results"]] == [{"pick": ["b"]}]
    assert "can follow its `order`" in answer["notes"][0]
