"""Two lists of graphs, paired by id and compared."""

import re
from collections.abc import Callable, Iterator, Sequence

from trigger_rules_ref import Dag, RefusedGraph

from ...scenarios.model import Gap, GraphScenario
from ...solver import RUN, ChangeExample, WhatIfSpace, differences, with_open_choices
from ...text import some_names, some_of
from ..gaps import sharing_a_descendant, with_all_below
from .changes import Change, Comparison, DagOrTask, Edit
from .edits import changed_settings, command_for, edits_between, has_other_choices, is_tried
from .rule_edits import edits_without_effect
from .start_order import early_starts


def compare(
    old: Sequence[GraphScenario], new: Sequence[GraphScenario], advance: Callable[[int], None] = lambda done: None
) -> Comparison:
    before, after = ({scenario.id: scenario for scenario in side} for side in (old, new))
    found = Comparison(removed=[DagOrTask(dag) for dag in before if dag not in after])
    for dag, scenario in after.items():
        found.add(compare_graphs(before[dag], scenario) if dag in before else Comparison(added=[DagOrTask(dag)]))
        advance(1)
    return found


def compare_graphs(before: GraphScenario, after: GraphScenario, briefly: bool = False) -> Comparison:
    """`briefly` leaves out when tasks start and which edits have no effect, and searches for less long."""
    dag, found = after.id, Comparison(compared=1)
    found.added = [DagOrTask(dag, name) for name in after.graph.tasks if name not in before.graph.tasks]
    found.removed = [DagOrTask(dag, name) for name in before.graph.tasks if name not in after.graph.tasks]
    try:
        old, new = with_open_choices(before), with_open_choices(after)
    except RefusedGraph as refusal:
        if before.graph != after.graph:
            found.add_gaps(dag, [Gap(None, f"Airflow would refuse one version: {refusal}", "fix it")])
        return found
    edits = list(edits_between(old, new))
    found.add_gaps(dag, _untried_edits(old, new, edits))
    found.add_gaps(dag, [*_gaps_near_edits(old, new, edits), *_gaps_near_edits(new, old, edits)])
    if not edits:
        return found
    edited = dict.fromkeys(edit.task for edit in edits if edit.task is not None)
    reached = _reached(old.dag, edits) | _reached(new.dag, edits)
    answer = differences(old, new, edited, reached, briefly)
    below = {edit: _reached(old.dag, [edit]) | _reached(new.dag, [edit]) for edit in edits if answer.found}
    found.changes = [change for example in answer.found for change in _changes(dag, example, below)]
    if tasks := sorted((gap.task for gap in answer.gaps), key=bool):
        which = some_of([f"`{task}`" if task else "the run" for task in tasks])
        why = f"the search was cut short, and there may be further changes to {which}"
        found.add_gaps(dag, [Gap(None, why, "ask `simulate --when` about both versions")])
    if not briefly:
        found.add(early_starts(old, new))
        found.no_effect = edits_without_effect(old, new, edits, found)
    return found


def _reached(dag: Dag, edits: Sequence[Edit]) -> set[str]:
    """The tasks that these edits can affect."""
    if edits and (dag.graph.fail_fast or any(edit.task is None for edit in edits)):
        return set(dag.tasks)
    edited = {edit.task for edit in edits if edit.task is not None and edit.task in dag.tasks}
    # A teardown ends the scope of its setups, and so decides which tasks watch them.
    if any(task.role == "setup" for task in dag.tasks.values()):
        teardowns = [name for name in with_all_below(dag, edited) if dag.tasks[name].role == "teardown"]
        setups = {one for name in teardowns for one in dag.parents[name] if dag.tasks[one].role == "setup"}
        edited |= dag.descendants(setups)
    loops = {dag.loop[name] for name in with_all_below(dag, edited) if name in dag.loop}
    return with_all_below(dag, edited | {name for name, loop in dag.loop.items() if loop in loops})


def _changes(dag: str, example: ChangeExample, below: dict[Edit, set[str]]) -> Iterator[Change]:
    """A change is blamed on the edits upstream whose own tasks end differently, or else on all edits upstream."""
    for name, (before, after) in example.changed.items():
        above = [edit for edit, reached in below.items() if name == RUN or name in reached] or list(below)
        edits = [edit for edit in above if edit.task is None or edit.task in example.changed_edits] or above
        yield Change(dag, name or None, example.what_if, before, after, tuple(edits), example.empty_lists)


def _untried_edits(old: WhatIfSpace, new: WhatIfSpace, edits: list[Edit]) -> Iterator[Gap]:
    """The edits that matter only in what-ifs which the comparison does not try."""
    by_setting: dict[str, list[str]] = {}
    for name in dict.fromkeys(edit.task for edit in edits):
        if name is not None and name in old.dag.tasks and name in new.dag.tasks:
            for setting in dict.fromkeys(one for one, _ in changed_settings(old, new, name) if not is_tried(one)):
                by_setting.setdefault(setting, []).append(name)
            if name in old.options and name in new.options and has_other_choices(old, new, name):
                why = f"`{name}` has other choices now, and only those of both versions were tried"
                yield Gap(name, why, "try the others with `simulate --choose`")
    for setting, names in by_setting.items():
        why = f"`{setting}` differs for {some_names(names)}, which the comparison does not try out"
        yield Gap(names[0], why, f"ask both versions with `{command_for(setting)}`")
    old_events, new_events = ((one.order, one.states, one.stop, one.then) for one in (old.scenario, new.scenario))
    if old_events != new_events or (edits and any(new_events)):
        yield Gap(None, "its `order`, `states`, `stop` and `then` are not compared", "`simulate` both versions")


def _identity(gap: Gap) -> tuple[str | None, str]:
    """The gap without the files and lines that it names, since an edit moves those."""
    return gap.task, re.sub(r"\S+\.py(:\d+)?", "", gap.why)


def _gaps_near_edits(side: WhatIfSpace, other: WhatIfSpace, edits: list[Edit]) -> Iterator[Gap]:
    """The gaps that the other version lacks, and those whose effects can meet an edit's."""
    dag, scenario = side.dag, side.scenario
    gaps = list(scenario.gaps)
    shared = set(map(_identity, other.scenario.gaps))
    yield from (gap for gap in gaps if _identity(gap) not in shared)
    if not edits:
        return
    for group in scenario.nested_maps:
        gaps.append(Gap(None, f"`{group}` is mapped inside a mapped group, which is not modelled", "check it by hand"))
    for group, loop in dag.graph.loops.items():
        if scenario.traits_of(group).open_until:
            why = f"the loop `{group}` was tried with {loop.iterations} iterations only"
            gaps.append(Gap(loop.gate, why, f"ask both versions with `{command_for('loop')}`"))
    met = sharing_a_descendant(dag, [gap.task for gap in gaps if gap.task], _reached(dag, edits)) if gaps else set()
    yield from (gap for gap in gaps if gap.task is None or gap.task in met)
