"""Every way that a graph can end: its races, searched one by one and then combined."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, product
from math import prod

from trigger_rules_ref import (
    MOST_RESULTS,
    Dag,
    Event,
    Graph,
    Intervention,
    Life,
    PossibleStates,
    Result,
    Run,
    RunState,
    Simulation,
    States,
    Stop,
    every_order,
)

from .. import limits
from .bounds import Bounds, Doings
from .conditions import ALWAYS
from .fail_fast import bounds_of
from .possible import possible_runs, possible_states
from .race_search import RaceSearch
from .races import find_races, whole_race
from .resumed import ResumedBounds, can_resume
from .stopping import Stopped


def simulate(
    graph: Graph,
    order: Sequence[Event] = (),
    *,
    states: States | None = None,
    stop: Stop | None = None,
    then: Sequence[Intervention] = (),
) -> Simulation:
    """Every way that a run can end.

    Its first attempt begins in `states`, opens with the events of `order`, and may be ended by `stop`. Each step of
    `then` is followed by a run to the end.
    """
    first = _first_attempt(Dag(graph), states, order, stop)
    return Life(first, then, _attempt) if then else first


def simulate_briefly(graph: Graph) -> Simulation:
    """For one of many questions: it gives up on a large race sooner."""
    return _ByRaces(Dag(graph), None, work=limits.BRIEF_RACE_WORK)


def runs(simulation: Simulation, name: str) -> bool:
    """Whether the task is let run in some finish order."""
    return any(one.task == name and why.ran for result in simulation.results for one, why in result.why.items())


def _first_attempt(dag: Dag, states: States | None, order: Sequence[Event], stop: Stop | None) -> Simulation:
    if stop is not None:
        return Stopped(dag, order, stop, states)
    return _attempt(dag, states, order)


def _attempt(dag: Dag, states: States | None, order: Sequence[Event] = ()) -> Simulation:
    if states is not None and not can_resume(dag, states):
        return every_order(dag, states, order)
    return _ByRaces(dag, states, order)


class _ByRaces(Simulation):
    def __init__(self, dag: Dag, states: States | None, order: Sequence[Event] = (), work: int = 0) -> None:
        self._doings, self._opened, self._given = Doings(dag), Run(dag, states), states
        bounds = self._sweep()
        if states is None:
            races, can_be_cut_out = find_races(bounds, as_one=bool(order))
        else:
            # The first pass may race already, so no part of the run can be settled beforehand.
            races, can_be_cut_out = [whole_race(bounds)] if bounds.racing or order else [], False
        if can_be_cut_out:
            self._opened.settle(held={instance for race in races for instance in race.timed})

        budget = max((work or limits.RACE_WORK) // max(len(races), 1), limits.LEAST_RACE_WORK)
        self._searches = [RaceSearch(bounds, race, self._opened.states, order, budget) for race in races]
        self._paths = [list(search.ends.values()) for search in self._searches]
        are_few = prod(map(len, self._paths)) <= MOST_RESULTS
        super().__init__(dag, (), complete=are_few and all(search.complete for search in self._searches))

    @cached_property
    def examples(self) -> tuple[Result, ...]:
        most = min(max(map(len, self._paths), default=1), MOST_RESULTS)
        return tuple(map(self._play, islice(self._combinations(), most)))

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return (*self.examples, *map(self._play, islice(self._combinations(), len(self.examples), MOST_RESULTS)))

    @cached_property
    def states(self) -> PossibleStates:
        return super().states if self.complete else possible_states(self._bounds)

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        return super().run if self.complete else possible_runs(self._bounds)

    @cached_property
    def _bounds(self) -> Bounds:
        """Without the ends that a full search has ruled out."""
        for search in (search for search in self._searches if search.complete):
            for instance, ends in zip(search.race.racing, zip(*search.ends, strict=True), strict=True):
                self._doings.only_ends[instance] = dict.fromkeys(ends, ALWAYS)
        return self._sweep()

    def _sweep(self) -> Bounds:
        return bounds_of(self._doings) if self._given is None else ResumedBounds(self._doings, self._given)

    def _combinations(self) -> Iterator[tuple[int, ...]]:
        """Which path to take in each race: first the nth in every race at once, then the other combinations."""
        counts = list(map(len, self._paths))
        first = [tuple(min(nth, count - 1) for count in counts) for nth in range(max(counts, default=1))]
        return chain(first, (choice for choice in product(*map(range, counts)) if choice not in first))

    def _play(self, combination: tuple[int, ...]) -> Result:
        run = self._opened.copy()
        for search, paths, nth in zip(self._searches, self._paths, combination, strict=True):
            for found in paths[nth]:
                # The search saw only what its steps do inside the race.
                changes = run.step_for(found.event).changes
                beyond = {one: change for one, change in changes.items() if one.task not in search.race.tasks}
                run.take(found._replace(changes=found.changes | beyond))
        run.settle()
        return run.result()
