"""The solver prunes orders in many ways. On small graphs, the reference's search of every order must agree with it."""

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import trigger_rules_ref
from trigger_rules import simulate
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules.solver import WhatIfSpace, ends_under_any_choices
from trigger_rules.strategies import graphs, loop_graphs, mapped_group_graphs, orders
from trigger_rules_ref import Graph, Group, Task, evaluate

seeded = settings(max_examples=200)
any_graph = graphs(max_tasks=6) | mapped_group_graphs(max_tasks=5) | loop_graphs(max_tasks=5)
# The inner member is upstream_failed although nothing has failed yet.
NESTED_MAP_UNDER_FAIL_FAST = Graph(
    {"bad": Task(does="fail"), "files": Task(group="outer"), "copy": Task(group="inner")},
    {"outer": Group(1), "inner": Group(1, "files", group="outer")},
    fail_fast=True,
)


def instances(graph):
    return sum(graph.map_length(task) or graph.iterations(task) or 1 for task in graph.tasks.values())


def outcomes(simulation):
    return sorted((str(result.tasks), result.run) for result in simulation.results)


@seeded
@given(any_graph)
@example(NESTED_MAP_UNDER_FAIL_FAST)
def test_pruning_loses_no_result_and_invents_none(graph):
    assume(instances(graph) <= 8)
    unpruned, pruned = trigger_rules_ref.simulate(graph), simulate(graph)
    assume(unpruned.complete)
    assert pruned.complete
    assert outcomes(pruned) == outcomes(unpruned)

    bounds = ends_under_any_choices(WhatIfSpace(GraphScenario(id="drawn", place=NOWHERE, graph=graph), ()))
    assert set(unpruned.run) <= set(bounds.run)
    assert {name: set(states) - set(bounds.states[name]) for name, states in unpruned.states.items()} == {
        name: set() for name, task in graph.tasks.items() if task.has_instance
    }


@seeded
@given(any_graph)
def test_each_listed_order_leads_to_its_result(graph):
    for one in simulate(graph).results:
        assert not one.repeatable or evaluate(graph, one.order) == one


@seeded
@given(st.data())
def test_any_order_ends_in_a_listed_result(data):
    graph = data.draw(any_graph)
    simulation, one = simulate(graph), evaluate(graph, data.draw(orders(graph)))
    assert one.run in simulation.run
    assert one in simulation.results or not simulation.complete
