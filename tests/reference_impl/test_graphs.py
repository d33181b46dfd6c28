import ast
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trigger_rules_ref
from trigger_rules.strategies import graphs
from trigger_rules_ref import (
    Event,
    Graph,
    ImpossibleOrder,
    InvalidGraph,
    RefusedGraph,
    Task,
    evaluate,
    label,
    simulate,
)


def race(number, after=()):
    return {
        f"skips{number}": Task(after, does="skip"),
        f"fails{number}": Task(after, does="fail"),
        f"join{number}": Task((f"skips{number}", f"fails{number}")),
    }


def chain(length, first):
    return {"t0": first} | {f"t{n}": Task((f"t{n - 1}",)) for n in range(1, length)}


def test_a_long_chain_meets_no_recursion_limit():
    simulation = simulate(Graph(chain(10_000, Task(does="fail"))))
    assert simulation.complete
    assert simulation.states["t9999"] == ("upstream_failed",)
    assert simulation.results[0].reasons["t1"] == "upstream_failed: all_success, and `t0` failed"


@pytest.mark.parametrize(
    "bystanders",
    [
        {f"t{n}": Task() for n in range(2_000)},
        {f"t{n}": Task(("join0",), "none_failed") for n in range(2_000)},
        chain(2_000, Task(("join0",))),
    ],
    ids=["beside", "fanned out below", "chained below"],
)
def test_tasks_whose_order_cannot_matter_add_no_results(bystanders):
    simulation = simulate(Graph(race(0) | bystanders))
    assert simulation.complete
    assert [result.tasks["join0"] for result in simulation.results] == ["skipped", "upstream_failed"]


def test_a_wide_race_has_two_results():
    upstream = {f"t{n}": Task(does=("succeed", "fail", "skip")[n % 3]) for n in range(900)}
    simulation = simulate(Graph(upstream | {"join": Task(tuple(upstream))}))
    assert (simulation.complete, len(simulation.results)) == (True, 2)


def test_six_races_are_listed_whole():
    simulation = simulate(Graph({name: task for n in range(6) for name, task in race(n).items()}))
    assert simulation.complete
    assert len({tuple(result.tasks.values()) for result in simulation.results}) == 64


def test_thirty_races_are_thirty_tasks_with_two_states_and_a_partial_list():
    tasks = {"start": Task()} | {name: task for n in range(30) for name, task in race(n, ("start",)).items()}
    simulation = simulate(Graph(tasks))
    assert (simulation.complete, len(simulation.results)) == (False, 100)
    racing = {name: states for name, states in simulation.states.items() if len(states) > 1}
    assert racing == {f"join{n}": ("skipped", "upstream_failed") for n in range(30)}
    assert simulation.run == ("failed", "success")
    assert all(evaluate(Graph(tasks), result.order) == result for result in simulation.results)


@given(graphs())
def test_every_state_has_its_reason(graph):
    result = evaluate(graph)
    for name, whole in result.tasks.items():
        for index, state in [(None, whole)] if isinstance(whole, str) else enumerate(whole):
            opening, _, why = result.reasons[label(name, index)].partition(": ")
            assert (opening, bool(why)) == (state, True)


@given(graphs(), st.randoms())
def test_the_order_of_writing_is_irrelevant(graph, random):
    tasks = [(name, replace(task, after=task.after[::-1])) for name, task in graph.tasks.items()]
    original, shuffled = simulate(graph), simulate(Graph(dict(random.sample(tasks, len(tasks))), graph.groups))
    assert original.states == shuffled.states or not (original.complete and shuffled.complete)


def test_bad_graphs_and_orders_are_told_apart():
    with pytest.raises(InvalidGraph, match="a cycle: `a` after `b` after `a`"):
        evaluate(Graph({"a": Task(("b",)), "b": Task(("a",))}))
    with pytest.raises(RefusedGraph, match="follows the setup `s` directly"):
        evaluate(Graph({"s": Task(role="setup"), "a": Task(("s",), "all_done")}))
    with pytest.raises(ImpossibleOrder, match="`t1` is not queued"):
        evaluate(Graph(chain(2, Task())), [Event("pass"), Event("finish", "t1")])


def test_the_evaluator_imports_the_standard_library_alone():
    files = Path(trigger_rules_ref.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names
