"""Which gaps bear on a task, and where to put a new one."""

from collections.abc import Collection, Iterable

from trigger_rules_ref import Structure

from ..scenarios.model import Gap


def reaching(gaps: Iterable[Gap], structure: Structure, task: str) -> list[Gap]:
    """The gaps of the whole DAG, of the task, and of those above it. Every gap reaches the run."""
    # In a loop, all of one iteration is above the next.
    last = structure.graph.loops[structure.loop[task]].gate if task in structure.loop else task
    if structure.graph.fail_fast:  # any task's failure can stop any other
        return list(gaps)
    above = {None, last, *structure.ancestors([last])}
    return [gap for gap in gaps if gap.task in above]


def placed(structure: Structure, tasks: Collection[str], why: str, settle: str) -> list[Gap]:
    """The fewest gaps that reach these tasks, and nothing that is not below one of them."""
    topmost = set(tasks) - structure.descendants(tasks)
    if len(topmost) > 1 and topmost == {name for name in structure.order if not structure.parents[name]}:
        return [Gap(None, why, settle)]
    return [Gap(name, why, settle) for name in structure.order if name in topmost]


def with_all_below(structure: Structure, tasks: Collection[str]) -> set[str]:
    return {*tasks, *structure.descendants(tasks)}


def meeting(structure: Structure, places: Collection[str], tasks: Collection[str]) -> set[str]:
    """The places whose effects can meet those of the tasks: some task is at or below one of each."""
    below = with_all_below(structure, tasks)
    return (below | structure.ancestors(below)).intersection(places)
