"""Tasks that can now start before another has ended. The states at the end of a run do not show that."""

from collections.abc import Iterator
from dataclasses import replace

from trigger_rules_ref import STARTS_ON_ONE, Dag

from ...solver import GaveUp, TwoVersions, WhatIfSpace, any_of, cut_short, several, with_open_choices
from .changes import Comparison, EarlyStart


def early_starts(old: WhatIfSpace, new: WhatIfSpace) -> Comparison:
    """For each task, the first that it waited for and no longer does, in a what-if in which both run."""
    found, dag = Comparison(), new.scenario.id
    suspects = {name: others for name in new.dag.order if (others := list(_may_not_wait_for(old.dag, new.dag, name)))}
    if not suspects:
        return found
    versions = TwoVersions(_without_fail_fast(old), _without_fail_fast(new))
    circuit, awaited = versions.circuit, dict.fromkeys(other for others in suspects.values() for other in others)
    is_held = {other: circuit.variable() for other in awaited}
    circuit.require_any([~several(is_held.values())])
    before, after = (sweep.holding(is_held).bounds for sweep in versions.sweeps)
    ran_before = versions.sweeps[0].bounds
    for name, others in suspects.items():
        one_is_running = any_of(is_held[other] & after.must_run(other) for other in others)
        is_early = one_is_running & after.must_run(name) & ~before.might_run(name) & ran_before.might_run(name)
        try:
            if versions.find_smallest(is_early):
                other = next(other for other in others if circuit.holds(is_held[other]))
                what_if, empty_lists = versions.found_for(is_early, given=is_held[other])
                found.starts_early.append(EarlyStart(dag, name, other, what_if, empty_lists))
        except GaveUp:
            found.add_gaps(dag, cut_short([name]))
    return found


def _may_not_wait_for(old: Dag, new: Dag, name: str) -> Iterator[str]:
    """Of the tasks that it followed: those that it has lost, or all of them if its new rule needs only one."""
    if name not in old.tasks or name in new.missing:
        return
    rule = new.tasks[name].rule
    waits_less = rule != old.tasks[name].rule and rule in (*STARTS_ON_ONE, "always")
    has_more_to_start_on = rule in STARTS_ON_ONE and not set(new.parents[name]).issubset(old.parents[name])
    followed = list(old.watched[name])
    for other in followed:
        if other not in new.tasks:
            followed += (further for further in old.watched[other] if further not in followed)
        elif waits_less or has_more_to_start_on or other not in new.watched[name]:
            yield other


def _without_fail_fast(space: WhatIfSpace) -> WhatIfSpace:
    """It stops tasks, and starts none."""
    graph = space.scenario.graph
    return (
        with_open_choices(replace(space.scenario, graph=replace(graph, fail_fast=False))) if graph.fail_fast else space
    )
