"""How a scenario can end: for each combination of its open choices, by the evaluator or by the user's own Airflow."""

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

from .. import limits
from ..errors import UserError
from ..scenarios.model import GraphScenario
from ..solver import Choices, Possible, Situations, choice_combinations, in_any_way, simulate, with_choices
from .on_release.release import Release
from .on_release.stepped import NotRunnable, NotStepped, Stepped, step


class Alternative(NamedTuple):
    """One combination of the open choices, and how the graph can end with it."""

    choices: Choices
    endings: Simulation | Stepped


@dataclass(frozen=True)
class Prediction:
    scenario: GraphScenario
    alternatives: tuple[Alternative, ...] = ()
    # With too many to list, `alternatives` has a few, and this holds the states of all of them.
    bounds: Possible | None = None
    refused: str | None = None
    notes: tuple[str, ...] = ()

    @cached_property
    def results(self) -> list[tuple[Choices, Result]]:
        return list(islice(self._results(), MOST_RESULTS))

    @cached_property
    def complete(self) -> bool:
        each = self.bounds is None and all(alternative.endings.complete for alternative in self.alternatives)
        return each and sum(len(alternative.endings.results) for alternative in self.alternatives) <= MOST_RESULTS

    @cached_property
    def states(self) -> PossibleStates:
        found = [alternative.endings.states for alternative in self.alternatives]
        found += [self.bounds.states] if self.bounds else []
        if len(found) < 2:
            return found[0] if found else {}
        return {name: distinct(state for states in found for state in states[name]) for name in found[0]}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        bounded = self.bounds.run if self.bounds else ()
        return distinct([*bounded, *(state for alternative in self.alternatives for state in alternative.endings.run)])

    def _results(self) -> Iterator[tuple[Choices, Result]]:
        return (
            (alternative.choices, result) for alternative in self.alternatives for result in alternative.endings.results
        )


def predict(scenario: GraphScenario, release: Release | None = None) -> Prediction:
    try:
        combinations, bounds = _combinations(scenario)
        notes: dict[str, None] = dict.fromkeys(_assumed_lengths(scenario))
        alternatives = tuple(
            Alternative(choices, _endings(scenario, with_choices(scenario.graph, choices), release, notes))
            for choices in combinations
        )
    except (RefusedGraph, NotRunnable) as refusal:
        return Prediction(scenario, refused=str(refusal))
    except NotStepped as error:
        raise UserError(f"{scenario.place}: `{scenario.id}`: {error}") from None
    except ImpossibleOrder as error:
        raise UserError(f"{scenario.place}: no run of `{scenario.id}` can follow its `order`: {error}") from None
    return Prediction(scenario, alternatives, bounds, notes=tuple(notes))


def _combinations(scenario: GraphScenario) -> tuple[list[Choices], Possible | None]:
    if not (open_choices := scenario.open_choices):
        return [{}], None
    situations = Situations(scenario, open_choices)
    ways = choice_combinations(situations)
    return (
        (ways.choices, None) if ways.complete else (ways.choices[: limits.EXAMPLE_ALTERNATIVES], in_any_way(situations))
    )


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
