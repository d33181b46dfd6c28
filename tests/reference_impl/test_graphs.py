import ast
import sys
from pathlib import Path

import pytest
from hypothesis import given

import trigger_rules_ref
from trigger_rules.strategies import graphs
from trigger_rules_ref import (
    Event,
    Graph,
    Group,
    ImpossibleOrder,
    InvalidGraph,
    RefusedGraph,
    Structure,
    Task,
    TaskInstance,
    evaluate,
    label,
    simulate,
)

RACE = {"skips": Task(does="skip"), "fails": Task(does="fail"), "join": Task(("skips", "fails"))}


def test_a_run_can_begin_in_any_state():
    graph = Graph({"a": Task(does="fail"), "b": Task(("a",)), "c": Task(("b",), "one_failed")})
    states = {TaskInstance("a"): "success", TaskInstance("b"): "running", TaskInstance("c"): "waiting"}
    assert evaluate(graph, states=states).tasks == {"a": "success", "b": "success", "c": "skipped"}


def test_a_run_that_cannot_go_on_fails():
    graph = Graph({"a": Task(), "b": Task(("a",), "all_skipped")})
    result = evaluate(graph, states={TaskInstance("a"): "removed", TaskInstance("b"): "waiting"})
    assert (result.tasks["b"], result.run) == ("waiting", "failed")


def test_a_search_that_is_cut_short_says_so_and_leaves_nothing_out():
    simulation = simulate(Graph(RACE | {f"t{n}": Task() for n in range(400)}))
    assert not simulation.complete
    assert {"skipped", "upstream_failed"} <= set(simulation.states["join"])
    assert simulation.run == ("failed", "success")


@given(graphs())
def test_every_state_has_its_reason(graph):
    result = evaluate(graph)
    for name, whole in result.tasks.items():
        for index, state in [(None, whole)] if isinstance(whole, str) else enumerate(whole):
            opening, _, why = result.reasons[label(name, index)].partition(": ")
            assert (opening, bool(why)) == (state, True)


def test_bad_graphs_and_orders_are_told_apart():
    with pytest.raises(InvalidGraph, match="a cycle: `a` after `b` after `a`"):
        evaluate(Graph({"a": Task(("b",)), "b": Task(("a",))}))
    with pytest.raises(RefusedGraph, match="follows the setup `s` directly"):
        evaluate(Graph({"s": Task(role="setup"), "a": Task(("s",), "all_done")}))
    with pytest.raises(ImpossibleOrder, match="`t1` is not queued"):
        evaluate(Graph({"t0": Task(), "t1": Task(("t0",))}), [Event("pass"), Event("finish", "t1")])


def test_the_evaluator_imports_the_standard_library_alone():
    files = Path(trigger_rules_ref.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names


def test_a_task_that_follows_an_inner_groups_source_does_not_follow_the_outer_one():
    tasks = {"list": Task(), "split": Task(group="outer"), "load": Task(group="inner")}
    groups = {"outer": Group(1, "list"), "inner": Group(1, "split", group="outer")}
    assert Structure(Graph(tasks, groups)).parents == {"list": [], "split": ["list"], "load": ["split"]}
