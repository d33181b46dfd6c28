"""Edits to a task's rule that change nothing, and why. Whoever made one takes it for a fix."""

from collections.abc import Iterator
from dataclasses import replace

from trigger_rules_ref import refusal

from ...solver import (
    Bounds,
    Condition,
    FormulaSweep,
    Goals,
    TwoVersions,
    WhatIfSpace,
    any_of,
    differences,
    with_open_choices,
)
from ..gaps import with_all_below
from .changes import Comparison, Edit, NoEffect
from .start_order import early_starts


def edits_without_effect(old: WhatIfSpace, new: WhatIfSpace, edits: list[Edit], found: Comparison) -> list[NoEffect]:
    """`found` has what all the edits together change."""
    tasks = new.dag.tasks
    old_rules = {
        name: task.rule
        for name, task in old.dag.tasks.items()
        if name in tasks and task.rule != tasks[name].rule and "teardown" not in (task.role, tasks[name].role)
    }
    if not old_rules or found.gaps:
        return []
    changed = {change.task for change in found.changes}
    if len(edits) > len(old_rules):
        # Other edits may change the same tasks. So the new version is compared with itself under the old rules.
        reverted = {name: replace(tasks[name], rule=rule) for name, rule in old_rules.items()}
        graph = replace(new.dag.graph, tasks={**tasks, **reverted})
        if refusal(graph):
            return []
        old = with_open_choices(replace(new.scenario, graph=graph))
        answer = differences(old, new, old_rules, with_all_below(new.dag, old_rules))
        changed = {name for example in answer.found for name in example.changed} | {gap.task for gap in answer.gaps}
    # A rule can leave its own task as it was and yet decide it sooner, which can change a task after it.
    first_changed = changed - new.dag.descendants(tasks.keys() & changed) - old_rules.keys()
    changed |= new.dag.ancestors(tasks.keys() & first_changed)
    idle = [name for name in old_rules if name not in changed]
    for timing in (early_starts(old, new), early_starts(new, old)) if idle else ():
        retimed = {one.task for one in timing.starts_early}
        idle = [] if timing.gaps else [name for name in idle if name not in retimed]
    return [
        NoEffect(new.scenario.id, name, old_rules[name], tasks[name].rule, why) for name, why in _whys(old, new, idle)
    ]


def _whys(old: WhatIfSpace, new: WhatIfSpace, names: list[str]) -> Iterator[tuple[str, str]]:
    if not names:
        return
    before, after = TwoVersions(old, new).sweeps
    bounds = after.bounds
    skips = (
        skip.might for name in names for one in bounds.instances(name) for skip in bounds.skippers.get(one, {}).values()
    )
    after.circuit.make_readable([*skips, *(bounds.might_end(name, "success") for name in new.options)])
    goals = Goals(after, {name: _rules_disagree(before.bounds, bounds, name) for name in names})
    whys: dict[str, str] = {}
    for _, met in goals.candidates():
        for name in met:
            whys[name] = _what_overrides(after, name)
            goals.close(name)
    for name in (name for name in names if name not in goals.given_up):
        has_upstreams = bool(new.dag.parents[name])
        same = "both rules decide alike on all that its upstreams can do" if has_upstreams else "it has no upstreams"
        yield name, whys.get(name, same)


def _rules_disagree(old: Bounds, new: Bounds, name: str) -> Condition:
    queued = ((old.might_be_queued(one), new.might_be_queued(one)) for one in new.parts(name))
    return any_of((before & ~after) | (after & ~before) for before, after in queued)


def _what_overrides(sweep: FormulaSweep, name: str) -> str:
    """In the what-if just found."""
    bounds, holds = sweep.bounds, sweep.circuit.holds
    for instance in bounds.instances(name):
        for skipper, skip in bounds.skippers.get(instance, {}).items():
            if holds(skip.might):
                kind = "short circuit" if sweep.dag.tasks[skipper.task].short_circuit else "branch"
                return f"the {kind} `{skipper.task}` skips it whatever its rule"
    if sources := sweep.dag.sources.get(name):
        return f"without a list from `{sources[0]}` it cannot run, whatever its rule"
    return "where the two rules differ, something other than its rule decides it"
