"""Steps only the part of a graph that a release can change, and takes the rest from the spec's answer."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from trigger_rules_ref import FAILURES, STARTS_ON_ONE, Dag, Result, RunState, Simulation, TaskState, each_state

from .... import budgets
from ....budgets import Budget
from ....engines import Engine
from ....releases.causes import release_causes
from ....releases.shapes import SHAPES, counts_with
from ....solver import above, between, keeping, simulate
from ...gaps import with_all_below
from .stepped import Stepped, racing_tasks, step

# Each takes an upstream that starts early or does not succeed: to end a teardown's parent before the rest of its scope,
# to block a member's first index, or to leave a map without a value.
_NEED_TROUBLE = {"teardown-of-wide-scope", "member-can-expand-last", "reads-from-map"}
# These change only their place and what is below it. Others can end the whole run too soon.
_STAY_BELOW = {
    "lenient-map-over-task",
    "mapped-choice-above-map",
    "one-rule-in-mapped-group",
    "reads-from-map",
    "short-circuit-of-mapped-join",
    "skip-in-mapped-group",
    "skip-of-mapped-child",
    "skip-of-mapped-descendant",
    "teardown-of-wide-scope",
    "unexpanded-member-needs-one",
}

# The places of each shape.
TasksByDefect = Mapping[str, Collection[str]]


def live_places(version: str, by_spec: Simulation) -> TasksByDefect:
    """Where a release may depart in this very run, which is from the start, and not stopped, cleared or marked."""
    structure, tasks = by_spec.structure, by_spec.structure.graph.tasks
    causes = release_causes(version)
    shapes = {"any-graph"} if causes is None else {shape for cause in causes.values() for shape in cause.affects}
    if "any-graph" in shapes:
        return {"any-graph": structure.order}
    found = {
        shape: {name for name, task in tasks.items() if SHAPES[shape](structure, name, task)}
        for shape in shapes
        if counts_with(shape, then=())
    }
    trouble = {name for name in tasks if not _is_calm(by_spec, name)}
    trouble = trouble.union(*(places for shape, places in found.items() if shape not in _NEED_TROUBLE))
    reached = tasks.keys() if trouble and structure.graph.fail_fast else with_all_below(structure, trouble)
    return {shape: live for shape, places in found.items() if (live := places.intersection(reached))}


def _is_calm(by_spec: Simulation, name: str) -> bool:
    """It waits for all its upstreams, and succeeds."""
    ends = by_spec.states.get(name, ())
    succeeds = bool(ends) and all(end == "success" or set(end) == {"success"} for end in ends)
    return succeeds and by_spec.structure.graph.tasks[name].rule not in (*STARTS_ON_ONE, "always")


def step_part(engine: Engine, by_spec: Simulation, live: TasksByDefect, budget: Budget) -> Stepped:
    structure, places = by_spec.structure, {name for names in live.values() for name in names}
    is_large = len(structure.order) > budgets.STEPPED_WHOLE
    if is_large and by_spec.complete and live.keys() <= _STAY_BELOW and not (structure.held or structure.missing):
        # With every race in the part, the rest has one end.
        part = simulate(above(structure, with_all_below(structure, places) | racing_tasks(by_spec)))
        if _agrees_after_calm_start(engine, part, places, budget):
            return Stepped(by_spec.results, True, ())
        stepped = step(engine, part, places=places, budget=budget)
        if all(one.run == _by_leaves(part.structure, one.tasks) for one in stepped.results):
            return replace(
                stepped,
                results=tuple(_whole(by_spec, one) for one in stepped.results),
                departures=tuple((_whole(by_spec, got), _whole(by_spec, near)) for got, near in stepped.departures),
                untried_run=by_spec.run if stepped.untried_run else (),
            )
    return step(engine, by_spec, places=places, budget=budget)


def _agrees_after_calm_start(engine: Engine, part: Simulation, places: Collection[str], budget: Budget) -> bool:
    """Plain tasks that succeed before anything else happens only put the rest off, and each costs a pass.

    An order found without them is no order of the whole graph, so this can confirm the spec's answer but not amend it.
    """
    dag, graph = part.structure, part.structure.graph
    special = {
        name
        for name, task in graph.tasks.items()
        if not _is_calm(part, name) or task.skips_others or name in dag.loop or graph.map_length(task) is not None
    }
    rest = with_all_below(dag, special.union(places))
    kept = between(dag, rest.union(*(dag.parents[name] for name in rest)))
    if len(kept) * 2 > len(graph.tasks) or not part.complete or len(part.results) > 1:
        return False
    stepped = step(engine, simulate(keeping(dag, kept)), places=places, budget=budget)
    return stepped.complete and not stepped.departures and len(stepped.results) == 1


def _whole(by_spec: Simulation, part: Result) -> Result:
    rest = by_spec.results[0]
    tasks = {**rest.tasks, **part.tasks}
    why = {**{one: reason for one, reason in rest.why.items() if one.task not in part.tasks}, **part.why}
    return replace(part, tasks=tasks, run=_by_leaves(by_spec.structure, tasks), why=why, in_loops=rest.in_loops)


def _by_leaves(structure: Dag, tasks: Mapping[str, TaskState]) -> RunState:
    """A part has other leaves than the whole graph, so its run's state does not carry over."""
    is_stuck = any("waiting" in each_state(state) for state in tasks.values())
    fails = any(state in FAILURES for name in structure.leaves() for state in each_state(tasks[name]))
    return "failed" if fails or is_stuck else "success"
