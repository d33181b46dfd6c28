"""The two proofs by which `diff` settles a race without a search, held to the reference's search of every order."""

from dataclasses import replace
from random import Random

import pytest

from racing import FEATURES, racing_graph
from trigger_rules.releases.models import model_of
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules.solver import BitSweep, WhatIfRun, WhatIfSpace
from trigger_rules.solver.held_back import HeldBack, orders_to_try
from trigger_rules.solver.influence import Influence
from trigger_rules_ref import RULES, Graph, RefusedGraph, Task, refusal, simulate

MODELS = [None, None, "2.9.3", "2.10.5", "3.1.6", "3.3.2"]


def sweep_of(graph):
    return BitSweep(WhatIfSpace(GraphScenario(id="g", place=NOWHERE, graph=graph), ()), [WhatIfRun({})])


def photo_finish(seed):
    """A skip and a failure go to the last tasks by ways of several lengths, so that a single pass can decide."""
    random, tasks = Random(seed), {"t0": Task()}
    for position in range(1, 8):
        near = list(tasks)[-4:]
        after = tuple(random.sample(near, min(len(near), random.choice([1, 1, 2, 2]))))
        tasks[f"t{position}"] = Task(after, random.choice(["all_success"] * 7 + ["none_failed"]))
    skips, fails = random.choice(["t0", "t0", "t1", "t2"]), random.choice(["t1", "t2", "t3", "t4"])
    chosen = tuple(name for name, task in tasks.items() if skips in task.after and random.random() < 0.5)
    tasks[skips] = replace(tasks[skips], **random.choice([{"branch": chosen}, {"branch": chosen}, {"does": "skip"}]))
    return Graph({**tasks, fails: replace(tasks[fails], does="fail")})


def edits(graph, random):
    for name in (name for name, task in graph.tasks.items() if task.after and not task.role):
        rule = random.choice([*RULES, "all_done", "none_failed", "none_failed_min_one_success"])
        yield name, replace(graph, tasks={**graph.tasks, name: replace(graph.tasks[name], rule=rule)})


def check_influence(graph, seed):
    old, before = sweep_of(graph), simulate(graph).states
    for edited, other in edits(graph, Random(seed)):
        try:
            new = sweep_of(other)
        except RefusedGraph:
            continue
        if old.dag.watched == new.dag.watched:
            affected = Influence(old, new, [edited]).on_tasks(look_closely_at=graph.tasks)
            if spared := [name for name in before if not affected.get(name, 0) & 1]:
                after = simulate(other).states
                assert [before[name] for name in spared] == [after[name] for name in spared], (edited, other)


def check_sure_ends(graph):
    sweep, real = sweep_of(graph), simulate(graph)
    for held in orders_to_try(sweep.dag, list(graph.tasks)[:1]):
        order = HeldBack(sweep, sweep.dag, held)
        assert {end for end, where in order.sure_run_ends().items() if where & 1} <= set(real.run)
        for name in real.states.keys() - sweep.dag.indexes.keys():
            sure = order.sure_ends(sweep.dag.whole[name])
            assert {end for end, where in sure.items() if where & 1} <= set(real.states[name]), name


def check(graph, seed):
    if release := MODELS[seed % len(MODELS)]:
        graph = model_of(release).applied_to(graph)
    if not refusal(graph):
        check_influence(graph, seed)
        check_sure_ends(graph)


@pytest.mark.parametrize("feature", FEATURES)
def test_in_each_feature(feature):
    for seed in range(len(MODELS)):
        check(racing_graph(feature, seed), seed)


def test_where_one_pass_decides():
    for seed in range(60):
        check(photo_finish(seed), seed)


def test_a_skipper_that_runs_in_one_version_only():
    """It overwrites the failure that would otherwise have reached `last` first."""
    tasks = {"fails": Task(does="fail"), "pick": Task(("fails",), branch=())}
    graph = Graph({**tasks, "arm": Task(("fails", "pick")), "last": Task(("arm",))})
    edited = Graph({**graph.tasks, "pick": replace(tasks["pick"], rule="all_done")})
    assert simulate(graph).states["last"] != simulate(edited).states["last"]
    assert Influence(sweep_of(graph), sweep_of(edited), ["pick"]).on_tasks(look_closely_at=["last"])["last"]
