"""A real run as the first attempt of a what-if."""

from dataclasses import replace

from ...errors import UserError
from ...scenarios.model import GraphScenario
from ..what_if import WhatIf
from .export import Export
from .fitting import RealRun, fit
from .tracing import Tracer


def as_first_attempt(scenario: GraphScenario, export: Export, what_if: WhatIf) -> GraphScenario:
    """The scenario, beginning in the run's states. The what-if is checked against them, and not applied."""
    run = fit(scenario, export)
    _check(run, what_if)
    # A list that was empty stays so. A map over a mapped task is as long as that task turns out.
    empty = {
        run.dag.mapped_group.get(name, name): 0
        for name, sources in Tracer(run).empty_maps.items()
        if len(sources) == 1 and sources[0] not in run.dag.indexes
    }
    return replace(WhatIf(lengths=empty).applied(run.scenario), states=run.states, order=(), then=(), stop=None)


def _check(run: RealRun, what_if: WhatIf) -> None:
    has_ended = {"waiting", "queued", "running"}.isdisjoint(run.states.values())
    if has_ended and (what_if.does or what_if.choose or what_if.stop) and not what_if.then.targets:
        raise UserError(
            f"the run in {run.export.source} has ended, so nothing runs again unless you clear or mark a task"
        )
    expanded = {one.task for one in run.states if one.map_index is not None}
    settled = {
        other
        for name in expanded
        for other in (name, run.dag.mapped_group.get(name), run.dag.loop.get(name), *run.dag.sources.get(name, ()))
    }
    for name in (*what_if.lengths, *what_if.iterations):
        if name in settled:
            raise UserError(f"`{name}` takes its length from the run in {run.export.source}")
