from itertools import islice, permutations
from random import Random

import pytest

from trigger_rules import GraphRun
from trigger_rules.checking.fuzzing.cases import drawn
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.scenarios import expand, load_spec
from trigger_rules.scenarios.features import TABLE
from trigger_rules.scenarios.model import QUIRK, GraphScenario
from trigger_rules_ref import Graph, Structure, Task, evaluate

from .covered import Size, above, covered_by, covered_by_all, expected, together
from .drawing import draw_for_missing
from .features import FEATURES, uses
from .goals import EVERY_GOAL, IMPOSSIBLE, missing
from .quirks import rests_on_a_quirk, run_state_is_a_quirk

SPEC = load_spec()
SIZES = {way for ways in EVERY_GOAL.values() for way in ways if isinstance(way, Size)}


@pytest.fixture(scope="module")
def covered():
    return covered_by_all(SPEC)


def test_the_spec_has_every_pair_and_size(covered):
    """`python -m pairs`, in tests/, draws what is missing."""
    assert missing(covered) == []


def test_what_is_called_impossible_is_not_in_the_spec(covered):
    assert [goal for goal in IMPOSSIBLE if not EVERY_GOAL[goal].isdisjoint(covered)] == []


def test_every_feature_of_the_table_is_paired():
    """But for refusals, as a graph that is refused does not run."""
    assert {one for feature in FEATURES.values() for one in feature.drawn_with} == TABLE.keys() - {"refusal"}


@pytest.mark.parametrize(("does", "counts"), [("fail_once", True), ("succeed", False)])
def test_a_feature_counts_only_where_it_matters(does, counts):
    run = GraphRun(Graph({"first": Task(does=does, retries=1), "second": Task(("first",), map=("succeed",))}))
    assert (above("retry", "map") in covered_by(run, [expected(evaluate(run.graph), run)])) == counts


def test_every_quirk_of_the_spec_is_kept_out_of_drawn_scenarios():
    quirks = [case for one in SPEC if isinstance(one, GraphScenario) and QUIRK in one.tags for case in expand(one)]
    assert quirks
    for case in quirks:
        run = case.question
        result = evaluate(run.graph, run.order, then=run.then, stop=run.stop)
        assert rests_on_a_quirk(run, result) or run_state_is_a_quirk(run, result), case.id


@pytest.mark.slow
def test_fuzz_draws_every_pair_at_one_task_or_across_an_edge():
    found = {together("trace", other) for other in FEATURES}  # it is a way to ask, and not part of a graph
    for run in islice(drawn(ReferenceEngine.capabilities, Random(0)), 10_000):
        if isinstance(run, GraphRun):
            parents = Structure(run.graph).parents
            for one, other in permutations(uses(run, ()), 2):
                if not (one.tasks and other.tasks) or one.tasks & other.tasks:
                    found.add(together(one.feature, other.feature))
                elif any(one.tasks.intersection(parents[name]) for name in other.tasks):
                    found.add(above(one.feature, other.feature))
    assert missing(found | SIZES) == []


@pytest.mark.slow
def test_fuzz_draws_every_size_so_that_its_last_one_matters():
    pairs = {way for ways in EVERY_GOAL.values() for way in ways} - SIZES
    found = {way for one in draw_for_missing(pairs, rounds=30) for way in one.covers}
    assert missing(pairs | found) == []
