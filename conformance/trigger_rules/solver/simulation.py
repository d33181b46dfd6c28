"""Every way that a graph can end: its races are searched one by one, and their results are combined."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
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

from .. import budgets
from .bounds import Bounds, TaskResults
from .conditions import ALWAYS
from .fail_fast import bounds_of
from .possible import possible_runs, possible_states
from .race_search import WORK_PER_STEP, RaceSearch
from .races import Race, find_races, whole_race
from .resumed import ResumedBounds, can_resume
from .stopping import StoppedSimulation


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
    dag = Dag(graph)
    first = _attempt(dag, states, order) if stop is None else StoppedSimulation(dag, order, stop, states)
    return Life(first, then, _attempt) if then else first


def gets_to_run(simulation: Simulation, name: str) -> bool:
    """Whether the task runs in some finish order."""
    return any(one.task == name and why.ran for result in simulation.results for one, why in result.why.items())


def _attempt(dag: Dag, states: States | None, order: Sequence[Event] = ()) -> Simulation:
    if states is not None and not can_resume(dag, states):
        return every_order(dag, states, order, most_steps=budgets.SIMULATION_WORK / (WORK_PER_STEP + 4 * len(states)))
    return RaceSimulation(dag, budgets.SIMULATION_WORK, states, order)


class RaceSimulation(Simulation):
    """The searches of its races share `work`. `work_done` is how much they took."""

    def __init__(self, dag: Dag, work: int, states: States | None = None, order: Sequence[Event] = ()) -> None:
        self._task_results, self._given = TaskResults(dag), states
        bounds = self._sweep()
        if states is None:
            races = find_races(bounds, as_one=bool(order))
        else:
            # The very first pass may be part of a race, so none can be cut out.
            races = [whole_race(bounds)] if bounds.racing or order else []
        self._before_races = Run(dag, states)
        if states is None and all(race.can_be_cut_out for race in races):
            self._before_races.settle(held={instance for race in races for instance in race.timed})

        # However many races there are, each gets enough for a dozen tasks.
        share = max(work // max(len(races), 1), budgets.BRIEF_WORK // 4)
        self._searches = [self._search(bounds, race, order, share) for race in races]
        self.work_done = sum(share - search.budget.left for search in self._searches)
        self._paths = [list(search.paths.values()) for search in self._searches]
        can_list_all = prod(map(len, self._paths)) <= MOST_RESULTS
        super().__init__(dag, (), complete=can_list_all and all(search.complete for search in self._searches))

    @cached_property
    def examples(self) -> tuple[Result, ...]:
        count = min(max(map(len, self._paths), default=1), MOST_RESULTS)
        return tuple(map(self._replay, islice(self._combinations(), count)))

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return (*self.examples, *map(self._replay, islice(self._combinations(), len(self.examples), MOST_RESULTS)))

    @cached_property
    def states(self) -> PossibleStates:
        return super().states if self.complete else possible_states(self._narrowed_bounds)

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        return super().run if self.complete else possible_runs(self._narrowed_bounds)

    @cached_property
    def _narrowed_bounds(self) -> Bounds:
        """Without the ends that the complete search of a race has ruled out."""
        for search in (search for search in self._searches if search.complete):
            by_instance = zip(*(end.states for end in search.paths), strict=True)
            for instance, ends in zip(search.race.racing, by_instance, strict=True):
                self._task_results.only_ends[instance] = dict.fromkeys(ends, ALWAYS)
        return self._sweep()

    def _search(self, bounds: Bounds, race: Race, order: Sequence[Event], work: int) -> RaceSearch:
        search = RaceSearch(bounds, race, self._before_races.states, order, work)
        while search.could_delay_the_end:
            race = replace(race, timed=race.timed | search.could_delay_the_end)
            search = RaceSearch(bounds, race, self._before_races.states, order, work)
        return search

    def _sweep(self) -> Bounds:
        return bounds_of(self._task_results) if self._given is None else ResumedBounds(self._task_results, self._given)

    def _combinations(self) -> Iterator[tuple[int, ...]]:
        """Which path to take in each race: first the nth in every race at once, then the other combinations."""
        counts = list(map(len, self._paths))
        first = [tuple(min(nth, count - 1) for count in counts) for nth in range(max(counts, default=1))]
        return chain(first, (choice for choice in product(*map(range, counts)) if choice not in first))

    def _replay(self, combination: tuple[int, ...]) -> Result:
        run = self._before_races.copy()
        for search, paths, nth in zip(self._searches, self._paths, combination, strict=True):
            for step in paths[nth]:
                # The search saw only what the step changes inside its race.
                changes = run.step_for(step.event).changes
                outside = {one: change for one, change in changes.items() if one.task not in search.race.tasks}
                run.take(step._replace(changes=step.changes | outside))
        run.settle()
        return run.result()
