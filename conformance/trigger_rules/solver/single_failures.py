"""How some tasks, and the run, might end after each of many single failures."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from trigger_rules_ref import ENDS_AS, FINAL_STATES

from .conditions import any_of
from .situations import Situation, Situations
from .sweeps import sweeps


class AfterFailure(NamedTuple):
    """`ends` has the states that some index of each task might end in, and under None the run's. Never too few."""

    situation: Situation
    # Whether the task is sure to get to run, and so to fail.
    is_sure: bool
    ends: dict[str | None, list[str]]
    # A task might fail for want of a value from one that failed or skipped itself, which may have pushed it first.
    lacks_a_value: bool


def after_each_failure(
    situations: Situations, names: Collection[str], listed: Iterable[Situation]
) -> Iterator[AfterFailure]:
    """Each situation has one act, a failure. Only the runs in which that failure happens count."""
    tasks = situations.dag.tasks
    reads = [
        (name, source, {"failed", *(ENDS_AS[action] for action in tasks[source].actions)} - {"success"})
        for name, task in tasks.items()
        for source in task.reads
    ]
    for sweep in sweeps(situations, listed):
        bounds = sweep.bounds
        failing = [situation.acts[0].name for situation in sweep.listed]
        possible = [at for at, name in enumerate(failing) if bounds.might_end(name, "failed") >> at & 1]
        sure = {at for at in possible if bounds.must_end(failing[at], "failed") >> at & 1}
        if len(sure) < len(possible):
            del sweep.bounds
            sweep.suppose_the_failures_happen()
            bounds = sweep.bounds

        where: dict[str | None, dict[str, set[int]]] = {
            name: {state: set(sweep.positions(bounds.might_end(name, state))) for state in (*FINAL_STATES, "waiting")}
            for name in names
        }
        where[None] = {state: set(sweep.positions(bits)) for state, bits in bounds.run_might_end().items()}
        both_fail = (bounds.might_end(name, "failed") & bounds.might_end(source, *ends) for name, source, ends in reads)
        lacking = set(sweep.positions(any_of(both_fail)))
        for at in possible:
            ends = {name: [state for state in states if at in states[state]] for name, states in where.items()}
            yield AfterFailure(sweep.listed[at], at in sure, ends, at in lacking)
        del sweep.bounds, bounds  # they refer to each other, and hold much memory
