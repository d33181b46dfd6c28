"""A fix, with all else that it changes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...scenarios.model import Gap, GraphScenario
from ...solver import GaveUp, SideEffects, WhatIfSpace, cut_short, with_open_choices
from ..diff import Change, Edit, compare_graphs
from ..gaps import with_all_below
from .edits import edited
from .search import Edits


@dataclass(frozen=True)
class Fix:
    # As it is before the edits.
    scenario: GraphScenario
    edits: Edits
    also_changes: list[Change]
    # Where `also_changes` may lack something.
    gaps: list[Gap]


def fix_from(scenario: GraphScenario, edits: Edits, is_the_point: Callable[[Change], bool]) -> Fix:
    """The changes for which the fix was made are left out of `also_changes`."""
    after = edited(scenario, edits)
    found = compare_graphs(scenario, after, briefly=True)
    causes = tuple(Edit(edit.task, edit.words()) for edit in edits)
    gaps, harms = found.gaps.get(scenario.id, []), list[Change]()
    try:
        harms += _harms(with_open_choices(scenario), with_open_choices(after), causes)
    except GaveUp:
        gaps += cut_short([None])
    changes = {(one.task, one.before, one.after): one for one in (*harms, *found.changes) if not is_the_point(one)}
    return Fix(scenario, edits, list(changes.values()), gaps)


def _harms(old: WhatIfSpace, new: WhatIfSpace, causes: tuple[Edit, ...]) -> Iterator[Change]:
    """`diff` has one what-if for each task, which is often the wanted one. These must not be lost behind it."""
    effects, names = SideEffects(old, new), tasks_to_watch(old, new)
    starts = effects.work_starts(names, only_after_a_failure=True)
    found = effects.failed_run_turns_green(), effects.work_stops(names), starts
    for (what_if, changed, _, empty_lists), _graph in filter(None, found):
        for name, (before, after) in changed.items():
            yield Change(old.scenario.id, name or None, what_if, before, after, causes, empty_lists)


def tasks_to_watch(old: WhatIfSpace, new: WhatIfSpace) -> list[str]:
    """Those of both versions that the edits can reach."""
    changed = [name for name, task in new.dag.tasks.items() if task != old.dag.tasks.get(name)]
    reached = with_all_below(new.dag, changed)
    return [name for name in new.dag.order if name in reached and name in old.dag.tasks]
