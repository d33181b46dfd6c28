"""The states that bounds allow, in the form of a simulation's `states` and `run`."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import cast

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
from .rule_bounds import EndConditions


def possible_states(bounds: Bounds) -> PossibleStates:
    return {name: tuple(_task_states(bounds, name)) for name in bounds.dag.tasks if name not in bounds.dag.missing}


def possible_runs(bounds: Bounds) -> tuple[RunState, ...]:
    return distinct(state for state, condition in bounds.run_might_end().items() if condition)


def _task_states(bounds: Bounds, name: str) -> Iterator[TaskState | PerIndex]:
    if name in bounds.dag.loop:
        yield from _loop_states(bounds, name)
        return
    # A map over a literal list has its indexes from the start.
    whole = bounds.final.get(bounds.dag.whole[name], {"expanded": ALWAYS})
    yield from _final_states(whole)
    if "expanded" not in whole:
        return
    indexes = [bounds.final[instance] for instance in bounds.dag.indexes[name]]
    yield from _index_states(indexes)
    if name in bounds.kept_beside_indexes:
        yield from _index_states([*indexes, {"skipped": ALWAYS}])


def _index_states(indexes: list[EndConditions]) -> Iterator[TaskState | PerIndex]:
    if prod(map(len, indexes)) > MOST_RESULTS:
        yield tuple(map(_final_states, indexes))
    else:
        combinations = (tuple(end for end in ends if end != "absent") for ends in product(*indexes))
        yield from cast("tuple[TaskState, ...]", distinct(filter(None, combinations)))


def _loop_states(bounds: Bounds, name: str) -> Iterator[TaskState | PerIndex]:
    """For each number of iterations after which the loop might end."""
    iterations = [bounds.final[instance] for instance in bounds.dag.indexes[name]]
    so_far: list[tuple[FinalState, ...]] = []
    for ends, following in zip(iterations, [*iterations[1:], {"absent": ALWAYS}], strict=True):
        so_far.append(_final_states(ends))
        if "absent" in following:
            yield from product(*so_far) if prod(map(len, so_far)) <= MOST_RESULTS else [tuple(so_far)]


def _final_states(ends: EndConditions) -> tuple[FinalState, ...]:
    return tuple(state for state in FINAL_STATES if state in ends)
