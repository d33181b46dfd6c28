"""How a scenario can end: each way through its open branches, by the evaluator or by the user's own Airflow."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import (
    MOST_RESULTS,
    Graph,
    ImpossibleOrder,
    PossibleStates,
    RefusedGraph,
    Result,
    RunState,
    Simulation,
    distinct,
)

from ..errors import UserError
from ..scenarios.model import GraphScenario
from ..solver import Choices, Possible, Situations, in_any_way, simulate, ways_through, with_choices
from .releases import Release
from .stepped import NotRunnable, NotStepped, Stepped, step

# With too many ways to go through, this many are worked out as examples.
_EXAMPLE_WAYS = 4


class Way(NamedTuple):
    choices: Choices
    endings: Simulation | Stepped


@dataclass(frozen=True)
class Prediction:
    scenario: GraphScenario
    ways: tuple[Way, ...] = ()
    # With too many ways to list, `ways` has a few, and this bounds all of them.
    all_ways: Possible | None = None
    refused: str | None = None
    notes: tuple[str, ...] = ()

    @cached_property
    def results(self) -> list[tuple[Choices, Result]]:
        return list(islice(self._results(), MOST_RESULTS))

    @cached_property
    def complete(self) -> bool:
        each = self.all_ways is None and all(way.endings.complete for way in self.ways)
        return each and sum(len(way.endings.results) for way in self.ways) <= MOST_RESULTS

    @cached_property
    def states(self) -> PossibleStates:
        found = [way.endings.states for way in self.ways]
        found += [self.all_ways.states] if self.all_ways else []
        if len(found) < 2:
            return found[0] if found else {}
        return {name: distinct(state for states in found for state in states[name]) for name in found[0]}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        bounded = self.all_ways.run if self.all_ways else ()
        return distinct([*bounded, *(state for way in self.ways for state in way.endings.run)])

    def _results(self) -> Iterator[tuple[Choices, Result]]:
        return ((way.choices, result) for way in self.ways for result in way.endings.results)


def predict(scenario: GraphScenario, release: Release | None = None) -> Prediction:
    try:
        ways, all_ways = _ways(scenario)
        notes: dict[str, None] = dict.fromkeys(_assumed_lengths(scenario))
        endings = [Way(way, _endings(scenario, with_choices(scenario.graph, way), release, notes)) for way in ways]
    except (RefusedGraph, NotRunnable) as refusal:
        return Prediction(scenario, refused=str(refusal))
    except NotStepped as error:
        raise UserError(f"{scenario.place}: `{scenario.id}`: {error}") from None
    except ImpossibleOrder as error:
        raise UserError(f"{scenario.place}: no run of `{scenario.id}` can follow its `order`: {error}") from None
    return Prediction(scenario, tuple(endings), all_ways, notes=tuple(notes))


def _ways(scenario: GraphScenario) -> tuple[list[Choices], Possible | None]:
    if not (open_choices := scenario.open_choices):
        return [{}], None
    situations = Situations(scenario, open_choices)
    ways = ways_through(situations)
    return (ways.choices, None) if ways.complete else (ways.choices[:_EXAMPLE_WAYS], in_any_way(situations))


def _endings(
    scenario: GraphScenario, graph: Graph, release: Release | None, notes: dict[str, None]
) -> Simulation | Stepped:
    by_spec = simulate(graph, scenario.order)
    if release is None or not (doubts := "; ".join(release.doubts(by_spec.structure))):
        return by_spec
    if release.engine is None:
        ask_it = f"--engine airflow=={release.version}"
        notes[f"This is the spec's answer, and Airflow {release.version} may differ: {doubts}. Ask it: {ask_it}"] = None
        return by_spec
    notes[f"Stepped on Airflow {release.version}, since {doubts}."] = None
    return step(release.engine(), by_spec, scenario.order, release.places(by_spec.structure))


def _assumed_lengths(scenario: GraphScenario) -> Iterator[str]:
    graph = scenario.graph
    for name, traits in scenario.traits.items():
        if traits.open_length:
            length = graph.groups[name].map if name in graph.groups else len(graph.tasks[name].map or ())
            yield f"The length of `{name}` is known only at run time, and is taken to be {length}."
