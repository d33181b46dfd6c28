"""Under each release's overrides, the solver and its bounds are held to the reference's search of every order."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import racing
import trigger_rules_ref as reference
from trigger_rules.checking.fuzzing.cases import drawn
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.questions import GraphRun
from trigger_rules.releases.models import model_of
from trigger_rules.releases.recorded import MODELLED
from trigger_rules.releases.shapes import STOPPED_RUN
from trigger_rules.scenarios import dump
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules.solver import WhatIfSpace, ends_under_any_choices, simulate
from trigger_rules_ref import Graph, Group, Task

# One release for each different list of defects.
RELEASES = list({model_of(release): release for release in MODELLED}.values())
RUNS = 15
MOST_INSTANCES = 7
# Only the newest release has loops, and they seldom meet its defects.
CAPABILITIES = replace(
    ReferenceEngine.capabilities, features=frozenset(ReferenceEngine.capabilities.features) - {"loops"}
)


def small_runs(release, seed):
    """Most are aimed at the release's defects, and some at races."""
    random = Random(f"{release} {seed}")
    for run in drawn(CAPABILITIES, random, model_of(release)):
        if random.random() < 0.1:
            yield GraphRun(racing.racing_graph(random.choice(list(racing.FEATURES)), random.randrange(10**6)))
        elif isinstance(run, GraphRun) and size(run.graph) <= MOST_INSTANCES:
            yield replace(run, order=())


def size(graph):
    return sum(graph.map_length(task) or 1 for task in graph.tasks.values())


def outcomes(simulation):
    return {(tuple(result.tasks.items()), result.run, result.reruns) for result in simulation.results}


def allows(possible, end):
    """Whether one of a task's possible states is this one, or lists it index by index."""
    by_index = (one for one in possible if not isinstance(one, str) and not isinstance(one[0], str))
    return end in possible or any(
        not isinstance(end, str) and all(map(tuple.__contains__, one, end)) for one in by_index
    )


def bounds_of(graph):
    return ends_under_any_choices(WhatIfSpace(GraphScenario(id="drawn", place=NOWHERE, graph=graph), ()))


def fault(release, run):
    """What is wrong, or None. "differs" for a run that is right, and that the release ends otherwise than the spec."""
    model, asked = model_of(release), {"stop": run.stop, "then": run.then}
    graph = model.applied_to(run.graph)
    try:
        every_order = reference.simulate(graph, **asked)
    except (reference.RefusedGraph, reference.ImpossibleStop):
        return None
    if not every_order.complete:
        return None
    solved = simulate(graph, **asked)
    if not solved.complete or outcomes(solved) != outcomes(every_order):
        lost, invented = outcomes(every_order) - outcomes(solved), outcomes(solved) - outcomes(every_order)
        return f"the solver (complete: {solved.complete}) lost {lost} and invented {invented}"
    if not (run.stop or run.then):
        bounds = bounds_of(graph)
        if not set(every_order.run) <= set(bounds.run):
            return f"the bounds allow the run only {bounds.run}"
        for name, ends in every_order.states.items():
            if lost := [end for end in ends if not allows(bounds.states[name], end)]:
                return f"the bounds of `{name}`, {bounds.states[name]}, lack {lost}"
    if run.stop and any(STOPPED_RUN in defect.affects for defect in model.defects):
        return None
    try:
        by_spec = simulate(run.graph, **asked)
    except reference.ImpossibleStop:
        return None
    if not by_spec.complete or not (new := outcomes(every_order) - outcomes(by_spec)):
        return None
    return "differs" if model.places(reference.Structure(run.graph), run.then) else f"no shape covers {new}"


def as_yaml(run):
    return dump([GraphScenario(id="drawn", place=NOWHERE, graph=run.graph, stop=run.stop, then=run.then)])


@pytest.mark.parametrize("release", RELEASES)
def test_the_solver_loses_no_result_and_the_shapes_cover_each_difference(release):
    for run in islice(small_runs(release, seed=0), RUNS):
        assert fault(release, run) in (None, "differs"), as_yaml(run)


def test_the_runs_that_are_drawn_meet_defects():
    """A defect's shape is only where it can show, so most runs that have one still end as the spec says."""
    found = [fault(release, run) for release in RELEASES for run in islice(small_runs(release, seed=0), RUNS)]
    assert found.count("differs") >= len(found) / 50


BRANCH_AND_JOIN = Graph(
    {
        "list": Task(),
        "choose": Task(group="each", branch=(("full",), ("quick",))),
        "full": Task(after=("choose",), group="each"),
        "quick": Task(after=("choose",), group="each"),
        "rejoin": Task(after=("full", "quick"), rule="none_failed_min_one_success", group="each"),
        "report": Task(after=("rejoin",)),
    },
    {"each": Group(map=2, map_over="list")},
)
READERS = Graph(
    {
        "list": Task(),
        "load": Task(map=("succeed", "fail"), map_over="list"),
        "count": Task(reads=("load",), rule="all_done"),
        "publish": Task(reads=("load",)),
    }
)


@pytest.mark.parametrize("graph", [BRANCH_AND_JOIN, READERS], ids=["branch-and-join", "readers"])
@pytest.mark.parametrize("release", RELEASES)
def test_the_bounds_of_an_ordinary_dag_need_no_search(release, graph):
    graph = model_of(release).without_chance().applied_to(graph)
    exact = reference.simulate(graph)
    assert (bounds_of(graph).states, bounds_of(graph).run) == (exact.states, exact.run)


def test_a_mark_that_changes_only_a_teardown_clears_it_on_airflow_2():
    """As real Airflow 2.9.3 did."""
    graph = Graph({"work": Task(), "drop": Task(role="teardown", reads=("work",))})
    mark = reference.Intervention(mark=((reference.TaskInstance("work"), "failed"),))
    [result] = simulate(model_of("2.9.3").applied_to(graph), then=[mark, replace(mark, downstream=True)]).results
    assert (result.tasks, result.run) == ({"work": "failed", "drop": "success"}, "failed")
