"""`simulate` prunes orders in many ways. On small graphs, trying every single order must find the same results."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trigger_rules.strategies import graphs, orders
from trigger_rules_ref import evaluate, simulate
from trigger_rules_ref.evaluation import result
from trigger_rules_ref.orders.bounds import Bounds
from trigger_rules_ref.orders.chance import passes
from trigger_rules_ref.plan import Plan
from trigger_rules_ref.run import Run

seeded = settings(max_examples=250)


def every_end(plan):
    """The result and the nodes' phases at each end of the run, with no pruning."""
    run, everything = Run(plan), dict.fromkeys(plan.nodes)
    seen, pending = set(), [(tuple(run.phase.values()), [])]
    while pending:
        phases, path = pending.pop()
        run.rewind(zip(plan.nodes, phases, strict=True))
        steps = [step for step in passes(run, everything) if step.changes]
        steps += [run.finish(node) for node in run.active]
        steps += [run.start(node) for node in run.active if node.rejected_by and run.phase[node] == "queued"]
        if not steps:
            yield result(run, path), dict(run.phase)
        for step in steps:
            after = tuple(step.changes[node][0] if node in step.changes else run.phase[node] for node in plan.nodes)
            if after not in seen:
                seen.add(after)
                pending.append((after, [*path, step]))


def outcome(result):
    return tuple(result.tasks.items()), result.run


@seeded
@given(graphs())
def test_pruning_loses_no_result_and_invents_none(graph):
    plan = Plan(graph)
    assume(len(plan.nodes) <= 12)
    ends, bounds, simulation = list(every_end(plan)), Bounds(plan), simulate(graph)

    assert all(phase in bounds.final[node] for _, phases in ends for node, phase in phases.items())
    assume(len(ends) <= 100)
    assert simulation.complete
    assert sorted(map(outcome, simulation.results), key=str) == sorted({outcome(one) for one, _ in ends}, key=str)


@seeded
@given(graphs())
def test_each_listed_order_leads_to_its_result(graph):
    for one in simulate(graph).results:
        assert not one.repeatable or evaluate(graph, one.order) == one


@seeded
@given(st.data())
def test_any_order_ends_in_a_listed_result(data):
    graph = data.draw(graphs())
    simulation, one = simulate(graph), evaluate(graph, data.draw(orders(graph)))
    assert one.run in simulation.run
    assert one in simulation.results or not simulation.complete
