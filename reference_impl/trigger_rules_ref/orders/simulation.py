"""Every way that a graph can end: the races, searched one by one and then combined."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice, product
from math import prod
from typing import TypeVar

from ..evaluation import forced_step, result, settle
from ..model import Event, Graph, Result, RunState, TaskState
from ..nodes import SEEN_AS, Node, Phase
from ..plan import Plan
from ..rules import FAILURES, STATES, State
from ..run import Run, Step
from .bounds import Bounds
from .races import Race, find_races
from .search import Search

MOST_RESULTS = 100
# The work that the searches share, which is a second or two, and the least that each of them gets.
_BUDGET, _LEAST_BUDGET = 20_000_000, 200_000

# Where a mapped task's indexes can end in too many ways to list, each index has its own possible states.
PerIndex = tuple[tuple[State, ...], ...]
T = TypeVar("T")


def simulate(graph: Graph, order: Sequence[Event] = ()) -> "Simulation":
    """Every way that a run can end, if it opens with the events of `order`."""
    return Simulation(Plan(graph), order)


class Simulation:
    def __init__(self, plan: Plan, order: Sequence[Event]) -> None:
        self._plan, self._run = plan, Run(plan)
        bounds = Bounds(plan)
        races, at_rest = find_races(plan, bounds, as_one=bool(order))
        held = {node for race in races for node in race.timed}
        self._opening = list(settle(self._run, held)) if at_rest else []
        self._after_opening = dict(self._run.phase)

        budget = max(_BUDGET // max(len(races), 1), _LEAST_BUDGET)
        searches = [Search(self._run, bounds, race, order, budget, enough=MOST_RESULTS + 1) for race in races]
        self._paths: list[tuple[Race, list[list[Step]]]] = []
        self._found: dict[Node, frozenset[Phase]] = {}
        for search in searches:
            ends = search.ends
            self._paths.append((search.race, list(ends.values())))
            if search.complete:
                self._found.update(zip(search.race.racing, map(frozenset, zip(*ends, strict=True)), strict=True))

        few = prod(len(paths) for _, paths in self._paths) <= MOST_RESULTS
        self.complete: bool = few and all(search.complete for search in searches)
        """Whether `results` has every result. If not, `states` and `run` may hold more than can happen, never less."""

    @cached_property
    def examples(self) -> tuple[Result, ...]:
        """A few results that between them show each race ending in each way that was found."""
        most = max((len(paths) for _, paths in self._paths), default=1)
        return tuple(map(self._play, islice(self._choices(), min(most, MOST_RESULTS))))

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """Whole outcomes, up to 100, each with its reasons and an order of events that leads to it."""
        return (*self.examples, *map(self._play, islice(self._choices(), len(self.examples), MOST_RESULTS)))

    @cached_property
    def states(self) -> Mapping[str, tuple[TaskState | PerIndex, ...]]:
        """Everything that can happen to each task."""
        if self.complete:
            return {name: _sorted({one.tasks[name] for one in self.results}) for name in self._plan.graph.tasks}
        return {name: tuple(self._bounded_states(name)) for name in self._plan.graph.tasks}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        """Everything that can happen to the run."""
        if self.complete:
            return _sorted({one.run for one in self.results})
        leaves = [self._bounds.final[node] for node in self._plan.leaves]
        success: tuple[RunState, ...] = ("success",) if all(phases - FAILURES for phases in leaves) else ()
        return (*success, "failed") if any(phases & FAILURES for phases in leaves) else success

    @cached_property
    def _bounds(self) -> Bounds:
        return Bounds(self._plan, self._found)

    def _bounded_states(self, name: str) -> Iterator[TaskState | PerIndex]:
        final = self._bounds.final
        whole = final[self._plan.whole[name]] if name in self._plan.whole else {"expanded"}
        yield from (state for state in STATES if state in whole)
        if "expanded" not in whole:
            return
        indexes = [final[node] for node in self._plan.indexes[name]]
        if prod(map(len, indexes)) > MOST_RESULTS:
            yield tuple(tuple(state for state in STATES if state in phases) for phases in indexes)
        else:
            yield from _sorted({tuple(SEEN_AS[p] for p in phases if p != "absent") for phases in product(*indexes)})

    def _choices(self) -> Iterator[tuple[int, ...]]:
        """Which path to take in each race: first the nth in every race at once, then the other combinations."""
        counts = [len(paths) for _, paths in self._paths]
        first = [tuple(min(nth, count - 1) for count in counts) for nth in range(max(counts, default=1))]
        return chain(first, (choice for choice in product(*map(range, counts)) if choice not in first))

    def _play(self, choice: tuple[int, ...]) -> Result:
        run, steps = self._run, list(self._opening)
        if self._paths:
            run.rewind(self._after_opening.items())
        for (race, paths), nth in zip(self._paths, choice, strict=True):
            for found in paths[nth]:
                # The search left out what its steps do beyond the race.
                beyond = {
                    n: change for n, change in forced_step(run, found.event).changes.items() if n not in race.nodes
                }
                run.take(step := found._replace(changes=found.changes | beyond))
                steps.append(step)
        return result(run, [*steps, *settle(run)])


def _sorted(states: set[T]) -> tuple[T, ...]:
    return tuple(sorted(states, key=str))
