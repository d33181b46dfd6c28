"""How some tasks, and the run, might end after each of many single failures."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from trigger_rules_ref import ENDS_AS, FINAL_STATES

from .bounds import Bounds
from .conditions import NEVER, Condition
from .diagrams import by_what_if, in_one_what_if
from .sweeps import BitSweep
from .what_ifs import WhatIfRun


class AfterFailure(NamedTuple):
    """Each condition is a diagram of the choices that the sweep follows, and so ALWAYS or NEVER if it follows none."""

    what_if: WhatIfRun
    # Where the task might get to run, and so fail. The rest means nothing anywhere else.
    might_fail: Condition
    must_fail: Condition
    # Where some index of each task might end in each state, and under None the run. Never too few.
    ends: dict[str | None, dict[str, Condition]]
    # Where a task might fail for lack of a value from one that failed or skipped itself. That one may have pushed the
    # value first, so `ends` is then in doubt.
    lacks_a_value: Condition


def after_each_failure(sweeps: Iterable[BitSweep], names: Collection[str]) -> Iterator[AfterFailure]:
    """Each what-if forces one failure, and nothing else. Only the runs in which that failure happens count."""
    for sweep in sweeps:
        bounds, count = sweep.bounds, len(sweep.what_ifs)
        failing = [what_if.forced[0].name for what_if in sweep.what_ifs]
        might_fail = [in_one_what_if(bounds.might_end(name, "failed"), at) for at, name in enumerate(failing)]
        must_fail = [in_one_what_if(bounds.must_end(name, "failed"), at) for at, name in enumerate(failing)]
        if might_fail != must_fail:
            del sweep.bounds  # to have them computed again
            sweep.assume_the_failures_happen()
            bounds = sweep.bounds

        where: dict[str | None, dict[str, dict[int, Condition]]] = {
            name: {state: by_what_if(bounds.might_end(name, state), count) for state in FINAL_STATES} for name in names
        }
        where[None] = {state: by_what_if(ends, count) for state, ends in bounds.run_might_end().items()}
        lacking = by_what_if(reader_fails_with_its_source(bounds), count)
        for at in (at for at in range(count) if might_fail[at]):
            ends = {name: {state: each[at] for state, each in its.items() if at in each} for name, its in where.items()}
            yield AfterFailure(sweep.what_ifs[at], might_fail[at], must_fail[at], ends, lacking.get(at, NEVER))
        del sweep.bounds, bounds  # the two refer to each other, so their memory would be freed late


def reader_fails_with_its_source(bounds: Bounds) -> Condition:
    """Where a task might fail while one whose value it reads has failed, or has skipped itself."""
    tasks, found = bounds.dag.tasks, NEVER
    for name, task in tasks.items():
        for source in task.reads:
            own_ends = [ENDS_AS[action] for action in tasks[source].actions if action != "succeed"]
            found |= bounds.might_end(name, "failed") & bounds.might_end(source, "failed", *own_ends)
    return found
