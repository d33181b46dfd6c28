"""What bounds allow, in the form of a simulation's answer."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from trigger_rules_ref import (
    FINAL_STATES,
    MOST_RESULTS,
    FinalState,
    PerIndex,
    PossibleStates,
    RunState,
    TaskState,
    distinct,
)

from .bounds import Bounds
from .conditions import ALWAYS


def possible_states(bounds: Bounds) -> PossibleStates:
    return {name: tuple(_task_states(bounds, name)) for name in bounds.dag.tasks if name not in bounds.dag.missing}


def possible_runs(bounds: Bounds) -> tuple[RunState, ...]:
    return distinct(state for state, condition in bounds.run_might_end().items() if condition)


def _iteration_states(bounds: Bounds, name: str) -> Iterator[TaskState | PerIndex]:
    """For each number of iterations after which the loop might end."""
    each = [bounds.final[instance] for instance in bounds.dag.indexes[name]]
    so_far: list[tuple[FinalState, ...]] = []
    for ends, following in zip(each, [*each[1:], {"absent": ALWAYS}], strict=True):
        so_far.append(tuple(state for state in FINAL_STATES if state in ends))
        if "absent" in following:
            yield from product(*so_far) if prod(map(len, so_far)) <= MOST_RESULTS else [tuple(so_far)]


def _task_states(bounds: Bounds, name: str) -> Iterator[TaskState | PerIndex]:
    if name in bounds.dag.loop:
        yield from _iteration_states(bounds, name)
        return
    whole = bounds.final.get(bounds.dag.whole[name], {"expanded"})
    yield from (state for state in FINAL_STATES if state in whole)
    if "expanded" not in whole:
        return
    indexes: list[Any] = [bounds.final[instance] for instance in bounds.dag.indexes[name]]
    if prod(map(len, indexes)) > MOST_RESULTS:
        yield tuple(tuple(state for state in FINAL_STATES if state in ends) for ends in indexes)
    else:
        mixes = (tuple(state for state in mix if state != "absent") for mix in product(*indexes))
        yield from distinct(filter(None, mixes))
