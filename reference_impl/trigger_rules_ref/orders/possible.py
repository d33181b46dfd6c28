"""Bounds read as the states that a task, or the run, might end in."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from typing import TypeVar

from ..model import RunState, TaskState
from ..nodes import SEEN_AS
from ..plan import Plan
from ..rules import FAILURES, STATES, State
from .bounds import Bounds
from .worlds import any_of, union

T = TypeVar("T")
MOST_RESULTS = 100

# Where a mapped task's indexes can end in too many ways to list, each index has its own possible states.
PerIndex = tuple[tuple[State, ...], ...]
States = dict[str, tuple[TaskState | PerIndex, ...]]


def possible_states(plan: Plan, bounds: Bounds) -> States:
    return {name: tuple(_task_states(plan, bounds, name)) for name in plan.graph.tasks}


def possible_runs(plan: Plan, bounds: Bounds) -> dict[RunState, int]:
    """For each state that the run might end in, the worlds in which it might."""
    leaves = [bounds.final[node] for node in plan.leaves]
    doomed = union(any_of(masks, FAILURES) & ~any_of(masks, masks.keys() - FAILURES) for masks in leaves)
    runs: dict[RunState, int] = {
        "failed": union(any_of(masks, FAILURES) for masks in leaves),
        "success": bounds.every & ~doomed,
    }
    return {state: worlds for state, worlds in runs.items() if worlds}


def distinct(states: Iterable[T]) -> tuple[T, ...]:
    return tuple(sorted(set(states), key=str))


def _task_states(plan: Plan, bounds: Bounds, name: str) -> Iterator[TaskState | PerIndex]:
    whole = bounds.final[plan.whole[name]] if name in plan.whole else {"expanded"}
    yield from distinct(state for state in STATES if state in whole)
    if "expanded" not in whole:
        return
    indexes = [bounds.final[node] for node in plan.indexes[name]]
    if prod(map(len, indexes)) > MOST_RESULTS:
        yield tuple(distinct(state for state in STATES if state in phases) for phases in indexes)
    else:
        yield from distinct(tuple(SEEN_AS[one] for one in mix if one != "absent") for mix in product(*indexes))
