"""What a task may do and a branch may choose, and that the sweeps over those agree with the reference."""

from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trigger_rules import simulate
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules.solver import (
    Situation,
    Situations,
    choice_combinations,
    choice_text,
    ends_in_each,
    hidden_failures,
    in_any_way,
    tasks_that_never_run,
)
from trigger_rules.strategies import graphs
from trigger_rules_ref import Graph, Structure, Task, each_state, evaluate

ARMS = Graph({"pick": Task(branch=()), **{name: Task(after=("pick",)) for name in "abc"}})


def situations_of(graph, **traits):
    scenario = GraphScenario(id="drawn", place=NOWHERE, graph=graph, traits=traits)
    return Situations(scenario, scenario.open_choices)


def test_a_branch_has_only_the_choices_that_its_code_can_return():
    situations = situations_of(ARMS, pick=Traits(open_choice=True, chooses="any", can_choose=(("a",), ("a", "b"))))
    assert choice_combinations(situations).choices == [{"pick": ("a",)}, {"pick": ("a", "b")}]
    assert in_any_way(situations).states == {
        "pick": ("success",),
        "a": ("success",),
        "b": ("skipped", "success"),
        "c": ("skipped",),
    }
    assert tasks_that_never_run(situations).found == ["c"]


def test_a_bad_target_fails_the_branch():
    situations = situations_of(ARMS, pick=Traits(open_choice=True, can_choose=(("a",),), bad_targets=("typo",)))
    _, bad = choice_combinations(situations).choices
    assert choice_text("pick", bad["pick"]) == "pick=typo"
    result = evaluate(situations.graph_in(Situation(bad)))
    assert (result.tasks["pick"], result.tasks["a"], result.run) == ("failed", "upstream_failed", "failed")


def test_a_sensor_that_skips_on_an_error_can_still_fail_by_a_time_out():
    def situations(sensor):
        graph = Graph({"sensor": Task(sensor=sensor), "tidy": Task(after=("sensor",), rule="all_done")})
        return situations_of(graph, sensor=Traits(never_fails=True))

    assert situations("never_fail").may_do("sensor") == ["fail", "skip"]
    assert hidden_failures(situations("never_fail")).found.keys() == {"tidy"}
    # As on 2.9, where `soft_fail` covers both.
    assert situations("soft_fail").may_do("sensor") == ["skip"]
    assert hidden_failures(situations("soft_fail")).found == {}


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
    situations = situations_of(graph, **{pick: traits})

    possible = in_any_way(situations)
    for choice in situations.options[pick]:
        situation = Situation({pick: choice})
        simulation = simulate(situations.graph_in(situation))
        assert set(simulation.run) <= set(possible.run)
        for name, states in simulation.states.items():
            assert set(states) <= set(possible.states[name])
            [ends] = ends_in_each(situations, name, [situation])
            seen = {one for state in states for one in each_state(state)}
            assert seen == set(ends.states) if ends.exact else seen <= set(ends.states)
