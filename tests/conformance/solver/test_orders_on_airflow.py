"""The two promises of `simulate`, held against real Airflow, stepped in chosen orders."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trigger_rules import simulate
from trigger_rules.checking import ask
from trigger_rules.questions import Ended, GraphRun
from trigger_rules.releases.causes import affecting, release_causes
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import load_spec
from trigger_rules.strategies import graphs, orders
from trigger_rules_ref import Result, Structure, refusal

pytestmark = pytest.mark.airflow


def sound(graph):
    return not refusal(graph) and not affecting(release_causes(NEWEST), Structure(graph))


def stepped(engine, graph, order):
    [(answer, log)] = ask(engine, [GraphRun(graph, order)])
    assert isinstance(answer, Ended), (answer, log)
    return Result(dict(answer.tasks), answer.run)


@pytest.fixture(scope="module")
def racing():
    """The spec's graphs that can end in more than one way."""
    written = (scenario.graph for scenario in load_spec() if hasattr(scenario, "graph"))
    return [graph for graph in written if sound(graph) and len(simulate(graph).results) > 1]


@pytest.mark.slow
def test_every_listed_order_of_the_specs_races_gives_its_result(airflow, racing):
    listed = [(graph, result) for graph in racing for result in simulate(graph).results if result.repeatable]
    assert len(listed) > 20
    assert [result for graph, result in listed if stepped(airflow(NEWEST), graph, result.order) != result] == []


@settings(max_examples=30)
@given(graphs().filter(lambda graph: len(simulate(graph).results) > 1))
def test_every_listed_order_of_a_drawn_race_gives_its_result(airflow, graph):
    assume(sound(graph))
    for result in simulate(graph).results[:6]:
        assert not result.repeatable or stepped(airflow(NEWEST), graph, result.order) == result


@settings(max_examples=150)
@given(data=st.data())
@pytest.mark.slow
def test_nothing_that_airflow_does_in_a_race_is_missing(airflow, racing, data):
    graph = data.draw(st.sampled_from(racing))
    assert stepped(airflow(NEWEST), graph, data.draw(orders(graph))) in simulate(graph).results
