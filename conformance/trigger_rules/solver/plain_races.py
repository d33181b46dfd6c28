"""The commonest race, a skip against a failure, proved for thousands of tasks at once.

If a task must end upstream_failed while the task that skips has not finished, and must end skipped while the task that
fails has not, then both ends can happen. The bounds prove each half. This is only a shortcut: it never shows that there
is no race, so the tasks that it leaves go to the SAT solver.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from .. import budgets
from .ancestry import inherited_marks
from .conditions import Condition, add, any_of, as_bits, positions
from .sweeps import BitSweep
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace

# The pairs of a skip and a failure in one batch. Each batch takes three sweeps.
_BATCH_SIZE = 2**13
# The pairs that are tried for each task in each round. The nearest two show most races.
_PAIRS_PER_ROUND = (2, 200)


class _SkipSource(NamedTuple):
    """A task, and a what-if in which it skips itself or others. The branches that it does not name choose as usual."""

    name: str
    what_if: WhatIfRun


class PlainRace(NamedTuple):
    skipping: str
    failing: str
    what_if: WhatIfRun


def find_plain_races(space: WhatIfSpace, suspects: Collection[str]) -> dict[str, PlainRace]:
    """Some of the suspects at which such a race starts."""
    dag = space.dag
    if dag.graph.fail_fast or not (sources := list(islice(_skip_sources(space), _BATCH_SIZE))):
        return {}
    # In the integers below, each bit stands for the source at that position.
    bounds = BitSweep(space, [source.what_if for source in sources], usual=space.usual_choices).bounds
    every = (1 << len(sources)) - 1
    skipped = {name: as_bits(bounds.must_end(name, "skipped")) & every for name in dag.order}
    succeeds = {name: as_bits(bounds.must_end(name, "success")) & every for name in dag.order}
    own: dict[str, int] = {}
    for position, source in enumerate(sources):
        own[source.name] = own.get(source.name, 0) | 1 << position
    at_or_above = inherited_marks(dag, own)

    def pairs(name: str) -> Iterator[tuple[int, str]]:
        """Each source that skips the task, with the nearest tasks upstream that can fail before the source ends."""
        pending = [(parent, skipped[name]) for parent in dag.parents[name]]
        tried: dict[str, int] = {}
        for other, bits in pending:
            if bits := bits & succeeds[other] & ~tried.get(other, 0):
                tried[other] = tried.get(other, 0) | bits
                if other not in dag.indexes and "fail" in space.may_do(other):
                    yield from ((nth, other) for nth in positions(bits & ~at_or_above[other], len(sources)))
                pending += [(parent, bits & at_or_above[other]) for parent in dag.parents[other]]

    # A task that a skipper skips directly is left out, since that skip can overwrite its upstream_failed.
    untried = {
        name: pairs(name) for name in suspects if name not in dag.indexes and dag.whole[name] not in bounds.skippers
    }
    found: dict[str, PlainRace] = {}
    for most in _PAIRS_PER_ROUND:
        per_task = min(most, max(1, _BATCH_SIZE // max(len(untried), 1)))
        races = []
        for nth, failing in sorted({pair for left in untried.values() for pair in islice(left, per_task)}):
            skipping, what_if = sources[nth]
            forced = (ForcedResult(failing, None, "fail"), *what_if.forced)
            races.append(PlainRace(skipping, failing, what_if._replace(forced=forced)))
        for start in range(0, len(races), _BATCH_SIZE):
            found |= _proved(space, races[start : start + _BATCH_SIZE], untried)
            untried = {name: left for name, left in untried.items() if name not in found}
    return found


def _skip_sources(space: WhatIfSpace) -> Iterator[_SkipSource]:
    """Choices come first, since they need nothing to go wrong."""
    dag = space.dag
    for name, options in space.options.items():
        for choice in options[: budgets.LISTED_COMBINATIONS] if name not in dag.indexes else ():
            yield _SkipSource(name, WhatIfRun({name: choice}))
    for skip in space.failures_and_skips((name for name in dag.order if name not in dag.indexes), ["skip"]):
        yield _SkipSource(skip.name, WhatIfRun({}, (skip,)))


def _proved(space: WhatIfSpace, races: list[PlainRace], names: Collection[str]) -> dict[str, PlainRace]:
    """For each of these tasks, the first of the races that the bounds prove to start there."""
    dag, usual = space.dag, space.usual_choices
    sweep = BitSweep(space, [race.what_if for race in races], usual=usual)

    def must_end(state: str, held: list[str]) -> dict[str, Condition]:
        where_held: dict[str, Condition] = {}
        for position, name in enumerate(held):
            add(where_held, name, 1 << position)
        bounds = sweep.holding(where_held).bounds
        return {name: bounds.must_end(name, state) for name in names}

    fails = must_end("upstream_failed", [race.skipping for race in races])
    skips = must_end("skipped", [race.failing for race in races])
    bounds = sweep.bounds
    found = {}
    for name in names:
        if (both := fails[name] & skips[name]) and dag.whole[name] not in bounds.skippers:
            starts_here = both & ~any_of(map(bounds.has_several_ends, dag.parents[name]))
            if (first := next(positions(starts_here, len(races)), None)) is not None:
                what_if = races[first].what_if
                found[name] = races[first]._replace(what_if=what_if._replace(choices={**usual, **what_if.choices}))
    return found
