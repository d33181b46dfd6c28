"""Questions that a release's model answers, once the graph is read."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from measuring import timed

from trigger_rules.dags.audit import audit
from trigger_rules.dags.what_if.invariants import Invariant, check_invariant
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.release import Release
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.errors import UserError
from trigger_rules.random_cases import runs
from trigger_rules.random_cases.graphs import any_graph
from trigger_rules.scenarios import load_file
from trigger_rules.scenarios.model import NOWHERE, GraphScenario
from trigger_rules_ref import refusal


def _chains(count):
    """The members of a group, in which `after` names members too."""
    return {f"c{n}_{k}": {"after": [f"c{n}_{k - 1}"] * (k > 0)} for n in range(count) for k in range(3)}


_BRANCH = {
    "pick": {"after": [], "chooses": "one"},
    "a": {"after": ["pick"]},
    "b": {"after": ["pick"]},
    "join": {"after": ["a", "b"], "rule": "none_failed_min_one_success"},
}


def _groups(count, members):
    """Each is mapped over a list of its own, and one task follows them all."""
    tasks, followed = {}, {parent for one in members.values() for parent in one["after"]}
    for n in range(count):
        tasks[f"list{n}"] = {}
        for name, one in members.items():
            after = [f"g{n}.{parent}" for parent in one["after"]] or [f"list{n}"]
            tasks[f"g{n}.{name}"] = one | {"after": after, "group": f"g{n}"}
    tasks["end"] = {"after": [f"g{n}.{name}" for n in range(count) for name in members if name not in followed]}
    groups = {f"g{n}": {"map": "unknown", "map_over": f"list{n}"} for n in range(count)}
    Path("groups.yaml").write_text(json.dumps({"scenarios": [{"id": "groups", "tasks": tasks, "groups": groups}]}))
    return load_file("groups.yaml")[0]


def mapped_groups():
    shapes = {"six chains": (1, _chains(6)), "six groups": (6, _chains(1)), "three groups with a branch": (3, _BRANCH)}
    for shape, (count, members) in shapes.items():
        for version in ("2.11.2", "3.2.2", "3.4.1"):
            yield f"{shape} on {version}: audit; invariant", *_both(_groups(count, members), Release(version)), ""


def _both(scenario, release):
    audited = timed(lambda: audit(scenario, [release]))
    proved = timed(lambda: check_invariant(scenario, release, Invariant({None: "failed"}), ["*"], []))
    return f"{audited.seconds:.2g} s", f"{proved.seconds:.2g} s"


def interventions():
    """Drawn graphs, a third of them stopped and the others cleared or marked."""
    pick, release, can = Random(21).choice, Release("2.11.2"), ReferenceEngine().capabilities
    seconds, with_a_gap = [], []
    while len(seconds) < 100:
        graph = any_graph(pick, can.features, can.rules)
        if refusal(modelled := release.model.applied_to(graph)):
            continue
        scenario = GraphScenario(id="drawn", place=NOWHERE, graph=graph)
        if len(seconds) % 3:
            scenario = replace(scenario, then=runs.steps(pick, graph))
        else:
            scenario = replace(scenario, stop=runs.stopped(pick, modelled).stop)
        if scenario.then or scenario.stop:
            try:
                seconds.append(timed(lambda asked=scenario: with_a_gap.append(predict(asked, release).gaps)).seconds)
            except UserError:  # the tasks of its stop never run together
                continue
    gaps = f"{sum(map(bool, with_a_gap))} with a gap"
    yield "100 clears, marks, stops on 2.11.2: all; slowest", f"{sum(seconds):.2g} s", f"{max(seconds):.2g} s", gaps
