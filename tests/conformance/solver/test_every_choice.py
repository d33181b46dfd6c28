"""`--when`, invariants and the states of a graph with open choices, held to a simulation of each combination."""

import re
from itertools import product
from random import Random

import pytest

from racing import FEATURES, racing_graph
from trigger_rules import budgets, simulate
from trigger_rules.dags.audit.kinds.hidden_failure import HiddenFailure
from trigger_rules.dags.audit.subject import AuditedDag
from trigger_rules.dags.what_if.invariants import Invariant, check_invariant
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.when import when
from trigger_rules.releases.models import SPEC, model_of
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules.solver import WhatIfRun, WhatIfSpace, choice_text, ends_in_each, holds, under_every_choice
from trigger_rules.solver.diagrams import example
from trigger_rules_ref import Graph, ShortCircuit, Task, each_state, refusal
from trigger_rules_ref import simulate as every_order

RULES = ["all_success"] * 3 + ["none_failed", "none_failed_min_one_success", "one_success", "all_done", "one_failed"]


def scenario_of(tasks, **traits):
    graph = tasks if isinstance(tasks, Graph) else Graph(tasks)
    traits = {name: Traits(open_choice=True) for name, task in graph.tasks.items() if task.skips_others} | traits
    return GraphScenario(id="drawn", place=NOWHERE, graph=graph, traits=traits)


def drawn(seed):
    """Two branches and a short circuit, side by side or one after another, and tasks that join them."""
    random, tasks = Random(seed), {"wait": Task()}

    def after(*counts):
        return tuple(random.sample(list(tasks), min(random.choice(counts), len(tasks))))

    tasks["gate"] = Task(
        after=after(0, 1), short_circuit=ShortCircuit(True, random.choice(["children", "descendants"]))
    )
    for pick in "pq":
        tasks[pick] = Task(after=after(0, 1), branch=())
        tasks |= {f"{pick}{arm}": Task(after=(pick,)) for arm in "12"}
    tasks["join"] = Task(after=after(2), rule=random.choice(RULES))
    tasks["end"] = Task(after=tuple({"join": 0, **dict.fromkeys(after(1, 2))}), rule=random.choice(RULES))
    q = Traits(open_choice=True, chooses=random.choice(["one", "any"]), bad_targets=("typo",) * (seed % 4 == 0))
    return scenario_of(tasks, wait=Traits(can_skip=True), q=q)


def tables(count):
    tasks = {}
    for n in range(count):
        tasks[f"pick{n}"] = Task(branch=())
        tasks |= {f"{arm}{n}": Task(after=(f"pick{n}",)) for arm in ("full", "delta")}
        tasks[f"join{n}"] = Task(after=(f"full{n}", f"delta{n}"), rule="none_failed_min_one_success")
    return tasks | {"end": Task(after=tuple(f"join{n}" for n in range(count)))}


def combinations(space):
    return [dict(zip(space.options, each, strict=True)) for each in product(*space.options.values())]


def states_of(simulation, name):
    return {one for state in simulation.states[name] for one in each_state(state)}


def meets(condition, choices):
    def is_made(text):
        if "=" in text:
            return text in {choice_text(*choice) for choice in choices.items()}
        chosen = choices[text.split()[0]]
        parts = re.findall(r"(including|excluding) (\S+)", text)
        return all((one in chosen) == (word == "including") for word, names in parts for one in names.split(","))

    return not condition or any(all(map(is_made, way.split(" and "))) for way in condition.split(" or "))


@pytest.mark.parametrize("seed", range(8))
def test_the_rows_of_when_hold_under_each_combination(seed, monkeypatch):
    monkeypatch.setattr("trigger_rules.dags.what_if.when._MOST_WAYS", 100)
    scenario = drawn(seed)
    found, space = when(scenario, "end"), WhatIfSpace(scenario, scenario.open_choices)
    assert not found.gaps
    events = space.failures_and_skips(space.dag.ancestors(["end"]))
    happening = set()
    for choices in combinations(space):
        as_it_is = simulate(space.graph_in(WhatIfRun(choices)))
        running = [(one,) for one in events if states_of(as_it_is, one.name) & {"success", "failed"}]
        for event in [(), *running]:
            key = (event[0].action, event[0].name) if event else (None, None)
            rows = [row for row in found.effects if row.action == key[0] and key[1] in (row.tasks or [None])]
            [ends] = [row.ends for row in rows if meets(row.condition, choices)]
            assert set(ends) == states_of(simulate(space.graph_in(WhatIfRun(choices, event))), "end"), (choices, event)
            happening.add((*key, ends))
    assert happening == {(row.action, name, row.ends) for row in found.effects for name in row.tasks or [None]}


@pytest.mark.parametrize("seed", range(16, 20))
def test_an_invariant_is_broken_by_just_the_failures_that_break_it_under_some_combination(seed):
    scenario = drawn(seed)
    space = WhatIfSpace(scenario, scenario.open_choices)
    breaking = {}
    for choices, failure in product(combinations(space), space.failures_and_skips(space.dag.order, ["fail"])):
        results = simulate(space.graph_in(WhatIfRun(choices, (failure,)))).results
        if any(one.tasks[failure.name] == "failed" and one.run != "failed" for one in results):
            breaking.setdefault(failure, []).append(choices)
    found = check_invariant(scenario, None, Invariant({None: "failed"}), ["*"], [])
    assert (found.gaps, found.counterexamples.keys()) == ([], breaking.keys())
    for failure, (named, _) in found.counterexamples.items():
        condition = " and ".join(choice_text(*choice) for choice in named.items())
        meeting = [one for one in combinations(space) if meets(condition, one)]
        assert meeting
        assert all(one in breaking[failure] for one in meeting)


@pytest.mark.parametrize("feature", FEATURES)
def test_ends_that_the_sweep_is_sure_of_are_those_of_the_reference(feature):
    for seed, model in enumerate([SPEC, SPEC, *map(model_of, ("3.1.8", "3.3.2"))]):
        scenario = scenario_of(model.applied_to(racing_graph(feature, seed)))
        if refusal(scenario.graph):  # the release lacks the feature
            continue
        space = WhatIfSpace(scenario, scenario.open_choices)
        present = [name for name in space.dag.order if name not in space.dag.missing]
        events = [(), *((one,) for one in space.failures_and_skips(present[:3], ["fail"]))]
        every = under_every_choice(space, lambda every: every)
        swept = {name: list(ends_in_each(every, name, events)) for name in present}
        for choices, (nth, event) in product(combinations(space), enumerate(events)):
            simulation, picks = every_order(space.graph_in(WhatIfRun(choices, event))), example(every.where(choices))
            for name in present:
                states = {state for state, where in swept[name][nth].states.items() if holds(where, picks)}
                seen = states_of(simulation, name)
                assert seen <= states if holds(swept[name][nth].unsure, picks) else seen == states, (seed, name, event)


def test_a_failure_that_only_the_bounds_allow_is_no_counterexample():
    """`a` and `b` seem free to end differently, but both follow one race. So `never` cannot run."""
    tasks = {"skips": Task(does="skip"), "fails": Task(does="fail"), "race": Task(after=("skips", "fails"))}
    tasks |= {"a": Task(after=("race",), rule="all_skipped"), "b": Task(after=("race",), rule="all_failed")}
    scenario = scenario_of(tasks | {"never": Task(after=("a", "b"))})
    found = check_invariant(scenario, None, Invariant({"skips": "success"}), ["*"], [])
    assert {failure.name for failure in found.counterexamples} == {"fails", "a", "b"}


def test_independent_branches_leave_no_gap():
    scenario = scenario_of(tables(40))
    found = when(scenario, "end")
    rows = [(row.action, len(row.tasks), row.condition, row.ends) for row in found.effects]
    assert (found.gaps, rows) == ((), [(None, 0, "", ("success",)), ("fail", 160, "", ("upstream_failed",))])
    proof = check_invariant(scenario, None, Invariant({"end": "upstream_failed"}), ["*"], [])
    assert (len(proof.tried), proof.counterexamples, proof.gaps) == (160, {}, [])
    assert predict(scenario).states["end"] == ("success",)


def test_a_condition_names_only_the_choices_that_matter():
    tasks = tables(40) | {"rare": Task(after=("end", "full3", "delta17"))}
    rows = {row.ends: row.condition for row in when(scenario_of(tasks), "rare").effects if row.action is None}
    assert rows[("success",)] == "pick3=full3 and pick17=delta17"
    assert set(rows[("skipped",)].split(" or ")) == {"pick3=delta3", "pick17=full17"}


def test_a_branch_that_picks_any_of_many_children_leaves_no_gap():
    tasks = {"pick": Task(branch=()), **{f"arm{n}": Task(after=("pick",)) for n in range(30)}}
    tasks |= {
        "without": Task(after=("arm7",), rule="all_skipped"),
        "end": Task(after=("arm3", "without"), rule="none_skipped"),
    }
    found = when(scenario_of(tasks, pick=Traits(open_choice=True, chooses="any")), "end")
    [runs] = [row.condition for row in found.effects if row.action is None and row.ends == ("success",)]
    assert (runs, found.gaps) == ("pick including arm3 but excluding arm7", ())


def test_under_fail_fast_a_rare_task_is_found_and_one_that_never_runs_is_no_gap():
    tasks = {name: task for name, task in tables(12).items() if not name.startswith(("join", "end"))}
    tasks |= {"rare": Task(after=tuple(f"delta{n}" for n in range(12))), "never": Task(after=("full0", "delta0"))}
    tasks["end"] = Task(after=("rare", "never"))
    found = list(HiddenFailure.check(AuditedDag(scenario_of(Graph(tasks, fail_fast=True)), ())))
    assert {type(one) for one in found} == {HiddenFailure}
    assert {name for one in found for name in one.hidden} & {"rare", "never"} == {"rare"}


def test_a_long_condition_says_that_it_is_cut():
    tasks = tables(10) | {"end": Task(after=tuple(f"full{n}" for n in range(10)))}
    found = when(scenario_of(tasks), "end")
    rows = {row.ends: row.condition for row in found.effects if row.action is None}
    assert not found.gaps
    assert re.fullmatch(r"(pick\d=full\d and ){6}4 more choices", rows[("success",)])
    assert re.fullmatch(r"(pick\d=delta\d or ){3}other choices", rows[("skipped",)])


def test_diagrams_that_outgrow_their_budget_leave_a_gap_and_no_state_out(monkeypatch):
    monkeypatch.setattr(budgets, "DIAGRAM_STEPS", 0)
    scenario = scenario_of(tables(8) | {"end": Task(after=tuple(f"full{n}" for n in range(8)))})
    found = when(scenario, "end")
    assert ["too many combinations" in gap.why for gap in found.gaps] == [True]
    assert [row.ends for row in found.effects if row.action is None] == [("success", "skipped")]
    assert check_invariant(scenario, None, Invariant({"end": "upstream_failed"}), ["full0"], []).counterexamples
