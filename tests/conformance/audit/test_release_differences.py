"""The search for what a release does differently must find all that trying every what-if finds."""

from itertools import product
from random import Random

import pytest

from trigger_rules.dags.diff.model_search import ModelSearch, ends_of
from trigger_rules.dags.diff.starting_point import without_failures
from trigger_rules.dags.what_if.caveats import every_state
from trigger_rules.dags.what_if.variants import OpenChoices
from trigger_rules.random_cases.graphs import any_graph
from trigger_rules.releases.models import SPEC, model_of
from trigger_rules.releases.recorded import RELEASES
from trigger_rules.scenarios.features import FEATURES
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules.solver import WhatIfRun, simulate
from trigger_rules_ref import RULES, RefusedGraph


def searches(release, count, seed=0):
    """Small graphs that a defect of the release can affect."""
    random, features = Random(f"{release} {seed}"), frozenset(FEATURES) - {"loops", "fail_fast"}
    while count:
        graph = any_graph(random.choice, features, RULES)
        if len(graph.tasks) > 5 or sum(task.skips_others for task in graph.tasks.values()) > 1:
            continue
        try:
            space = without_failures(GraphScenario(id="drawn", place=NOWHERE, graph=graph))
            search = ModelSearch(space, SPEC, model_of(release), lambda lost, gained: bool(gained))
        except RefusedGraph:
            continue
        if sum(map(len, space.dag.indexes.values())) and not any(map(space.picks_several, space.options)):
            count -= 1
            yield space, search


def tasks_with_a_new_state(space, release):
    options = OpenChoices(space.scenario, space.options).space.options
    events = [(), *((one,) for one in space.failures_and_skips_by_index(space.dag.order))]
    model, found = model_of(release).without_chance(), set()
    for choices, forced in product(product(*options.values()), events):
        graph = space.graph_in(WhatIfRun(dict(zip(options, choices, strict=True)), forced))
        by_spec, on_release = simulate(graph), simulate(model.applied_to(graph))
        for name, states in by_spec.states.items():
            if every_state(ends_of(on_release, name)) - every_state(states):
                found.add(name)
    return found


@pytest.mark.parametrize("release", RELEASES)
def test_every_task_that_can_end_in_a_new_state_is_found(release, count=12, seed=0):
    for space, search in searches(release, count, seed):
        found = {name for difference in search.differences() for name in difference.ends}
        assert not search.gaps, space.dag.graph
        assert tasks_with_a_new_state(space, release) <= found, space.dag.graph
