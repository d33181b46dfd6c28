"""Every way that a graph can end: the races, searched one by one and then combined."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, product
from math import prod

from ..evaluation import forced_step, result, settle
from ..model import Event, Graph, Result, RunState
from ..nodes import Node, Phase
from ..plan import Plan
from ..run import Run, Step
from .bounds import Bounds
from .possible import MOST_RESULTS, States, distinct, possible_runs, possible_states
from .races import Race, find_races
from .search import Search
from .worlds import Masks, Worlds

# The work that the searches share, which is a second or two, and the least that each of them gets.
_BUDGET, _LEAST_BUDGET = 20_000_000, 200_000


def simulate(graph: Graph, order: Sequence[Event] = ()) -> "Simulation":
    """Every way that a run can end, if it opens with the events of `order`."""
    return Simulation(Plan(graph), order)


class Simulation:
    def __init__(self, plan: Plan, order: Sequence[Event]) -> None:
        self._plan, self._run = plan, Run(plan)
        self.structure = plan.structure
        bounds = Bounds(plan)
        races, at_rest = find_races(plan, bounds, as_one=bool(order))
        held = {node for race in races for node in race.timed}
        self._opening = list(settle(self._run, held)) if at_rest else []
        self._after_opening = dict(self._run.phase)

        budget = max(_BUDGET // max(len(races), 1), _LEAST_BUDGET)
        searches = [Search(self._run, bounds, race, order, budget, enough=MOST_RESULTS + 1) for race in races]
        self._paths: list[tuple[Race, list[list[Step]]]] = []
        self._proved = _Proved()
        for search in searches:
            ends = search.ends
            self._paths.append((search.race, list(ends.values())))
            if search.complete:
                self._proved.found.update(zip(search.race.racing, zip(*ends, strict=True), strict=True))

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
    def states(self) -> States:
        """Everything that can happen to each task."""
        if not self.complete:
            return possible_states(self._plan, self._bounds)
        if len(self.results) == 1:
            return {name: (state,) for name, state in self.results[0].tasks.items()}
        return {name: distinct(one.tasks[name] for one in self.results) for name in self._plan.graph.tasks}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        """Everything that can happen to the run."""
        return distinct((one.run for one in self.results) if self.complete else possible_runs(self._plan, self._bounds))

    @cached_property
    def _bounds(self) -> Bounds:
        return Bounds(self._plan, self._proved)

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


class _Proved(Worlds):
    """The one world, less the ends that a full search has ruled out."""

    def __init__(self) -> None:
        self.found: dict[Node, tuple[Phase, ...]] = {}

    def known(self, node: Node) -> Masks | None:
        return dict.fromkeys(self.found[node], self.every) if node in self.found else None
