"""What a task may do and a branch may choose, and that the sweeps over those agree with the reference."""

from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trigger_rules import simulate
from trigger_rules.dags.audit.kinds.hidden_failure import hidden_failures
from trigger_rules.dags.audit.kinds.never_runs import tasks_that_never_run
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules.solver import (
    BitSweep,
    WhatIfRun,
    WhatIfSpace,
    choice_combinations,
    choice_text,
    ends_under_any_choices,
)
from trigger_rules.solver.possible import possible_states
from trigger_rules.strategies import graphs
from trigger_rules_ref import Graph, Structure, Task, evaluate

ARMS = Graph({"pick": Task(branch=()), **{name: Task(after=("pick",)) for name in "abc"}})


def space_of(graph, **traits):
    scenario = GraphScenario(id="drawn", place=NOWHERE, graph=graph, traits=traits)
    return WhatIfSpace(scenario, scenario.open_choices)


def test_a_branch_has_only_the_choices_that_its_code_can_return():
    space = space_of(ARMS, pick=Traits(open_choice=True, chooses="any", can_choose=(("a",), ("a", "b"))))
    assert choice_combinations(space).choices == [{"pick": ("a",)}, {"pick": ("a", "b")}]
    assert ends_under_any_choices(space).states == {
        "pick": ("success",),
        "a": ("success",),
        "b": ("skipped", "success"),
        "c": ("skipped",),
    }
    assert tasks_that_never_run(space).found == ["c"]


def test_a_bad_target_fails_the_branch():
    space = space_of(ARMS, pick=Traits(open_choice=True, can_choose=(("a",),), bad_targets=("typo",)))
    _, bad = choice_combinations(space).choices
    assert choice_text("pick", bad["pick"]) == "pick=typo"
    result = evaluate(space.graph_in(WhatIfRun(bad)))
    assert (result.tasks["pick"], result.tasks["a"], result.run) == ("failed", "upstream_failed", "failed")


def test_a_sensor_that_skips_on_an_error_can_still_fail_by_a_timeout():
    def space(sensor):
        graph = Graph({"sensor": Task(sensor=sensor), "tidy": Task(after=("sensor",), rule="all_done")})
        return space_of(graph, sensor=Traits(never_fails=True))

    assert space("never_fail").may_do("sensor") == ["fail", "skip"]
    assert hidden_failures(space("never_fail")).found.keys() == {"tidy"}
    # As on 2.9, where `soft_fail` covers both.
    assert space("soft_fail").may_do("sensor") == ["skip"]
    assert hidden_failures(space("soft_fail")).found == {}


def test_a_branch_that_is_given_no_choice_might_spare_or_skip_each_arm():
    bounds = BitSweep(space_of(ARMS, pick=Traits(open_choice=True)), [WhatIfRun({})]).bounds
    assert [set(possible_states(bounds)[arm]) for arm in "abc"] == [{"skipped", "success"}] * 3


@settings(max_examples=60)
@given(graphs(["skip", "branch", "reads", "missing_instance", "mapping"], max_tasks=5), st.data())
def test_the_sweeps_allow_all_that_each_choice_leads_to(graph, data):
    children = Structure(graph).children
    branches = [name for name, task in graph.tasks.items() if children[name] and task.map is None]
    sources = {task.map_over for task in graph.tasks.values()}
    assume(branches := [name for name in branches if name not in sources])
    pick = data.draw(st.sampled_from(branches))
    graph = Graph({**graph.tasks, pick: replace(graph.tasks[pick], branch=())})
    choices = st.lists(st.sampled_from(children[pick]), unique=True).map(tuple)
    can_choose = tuple(data.draw(st.lists(choices, max_size=3)))
    bad_targets = ("typo",) if not can_choose or data.draw(st.booleans()) else ()
    traits = Traits(open_choice=True, can_choose=can_choose, bad_targets=bad_targets)
    space = space_of(graph, **{pick: traits})

    possible = ends_under_any_choices(space)
    with_no_choice = possible_states(BitSweep(space, [WhatIfRun({})]).bounds)
    for choice in space.options[pick]:
        what_if = WhatIfRun({pick: choice})
        simulation = simulate(space.graph_in(what_if))
        assert set(simulation.run) <= set(possible.run)
        for name, states in simulation.states.items():
            assert set(states) <= set(possible.states[name]) <= set(with_no_choice[name])
