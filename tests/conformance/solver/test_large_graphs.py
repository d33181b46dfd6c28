from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trigger_rules import simulate
from trigger_rules.strategies import graphs
from trigger_rules_ref import Graph, Task, evaluate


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


@settings(max_examples=40)
@given(graphs(max_tasks=5), st.randoms())
def test_the_order_of_writing_is_irrelevant(graph, random):
    tasks = [(name, replace(task, after=task.after[::-1])) for name, task in graph.tasks.items()]
    original, shuffled = simulate(graph), simulate(replace(graph, tasks=dict(random.sample(tasks, len(tasks)))))
    assert original.states == shuffled.states or not (original.complete and shuffled.complete)
