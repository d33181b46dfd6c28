"""How one task might end after each of many single events, and under which choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trigger_rules_ref import FINAL_STATES, Action, FinalState

from .conditions import ALWAYS, NEVER, Condition, add, any_of
from .diagrams import by_what_if
from .every_choice import EveryChoice
from .rule_bounds import must_be
from .single_failures import reader_fails_with_its_source
from .sweeps import BitSweep
from .what_ifs import ForcedResult


class TaskEnds(NamedTuple):
    """Each condition is a diagram of choices."""

    # Where some index of the task might end in each state.
    states: dict[FinalState, Condition]
    # Where `states` may hold too many.
    unsure: Condition


def ends_in_each(every: EveryChoice, name: str, events: Sequence[tuple[ForcedResult, ...]]) -> Iterator[TaskEnds]:
    for sweep in every.sweeps(events):
        count = len(sweep.what_ifs)
        might_end = {state: sweep.bounds.might_end(name, state) for state in FINAL_STATES}
        if unsure := sweep.bounds.has_several_ends(name):
            shown = _shown_by_holding_back(sweep, name)
            if shown:
                unsure &= any_of(where & ~shown.get(state, NEVER) for state, where in might_end.items())
        del sweep.bounds  # the two refer to each other, so their memory would be freed late
        by_state = {state: by_what_if(where, count) for state, where in might_end.items()}
        is_unsure = by_what_if(unsure, count)
        for at in range(count):
            yield TaskEnds({state: its[at] for state, its in by_state.items() if at in its}, is_unsure.get(at, NEVER))


def _shown_by_holding_back(sweep: BitSweep, name: str) -> dict[str, Condition]:
    """Where the task really can end in each state, since it must if the failures come last, or if they come first."""
    dag = sweep.dag
    if dag.graph.fail_fast or dag.loop or name in dag.indexes:
        return {}
    upstream = sorted(dag.ancestors([name]), key=dag.rank.__getitem__, reverse=True)
    failing: dict[str, Condition] = {}
    skipping: dict[str, Condition] = {}
    beside_the_failure: dict[str, Condition] = {}
    leads_to_a_failure: dict[str, Condition] = {}
    for other in upstream:
        fails = _where_it_does(sweep, other, "fail")
        below = (leads_to_a_failure.get(child, NEVER) for child in dag.children[other])
        leads_to_a_failure[other] = fails | any_of(below)
        if other not in dag.indexes:
            skips = ALWAYS if dag.tasks[other].skips_others else _where_it_does(sweep, other, "skip")
            # A failure can come first only if the tasks above it finish.
            beside_the_failure[other] = ~leads_to_a_failure[other]
            failing[other], skipping[other] = fails, skips & beside_the_failure[other]

    shown: dict[str, Condition] = {}
    is_modelled = ~reader_fails_with_its_source(sweep.bounds)
    for last in (failing, skipping, beside_the_failure):
        ends = sweep.with_these_last(last).bounds.final[dag.whole[name]]
        for state in ends:
            add(shown, state, must_be(ends, [state]) & is_modelled)
    return shown


def _where_it_does(sweep: BitSweep, name: str, action: Action) -> Condition:
    if action in sweep.dag.tasks[name].actions:
        return ALWAYS
    indexes = [None, *(part.map_index for part in sweep.dag.indexes.get(name, ()))]
    return any_of(sweep.forced.get(ForcedResult(name, index, action), NEVER) for index in indexes)
