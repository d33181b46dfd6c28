"""How a scenario can end. Each variant of it is simulated, with the model of the user's Airflow if there is one."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import (
    MOST_RESULTS,
    ImpossibleOrder,
    ImpossibleStop,
    PossibleStates,
    RefusedGraph,
    Result,
    RunState,
    Simulation,
    Structure,
    distinct,
)

from ... import budgets
from ...errors import UserError
from ...scenarios.model import Gap, GraphScenario
from ...solver import Choices, PossibleEnds, simulate, with_choices
from ...text import some_names
from .caveats import (
    every_state,
    gaps_for_cleared_sources,
    gaps_for_deferred_timeouts,
    gaps_for_xcom_reads,
    notes_on_actions,
    scenario_notes,
)
from .question import WhatIf
from .release import Release
from .second_attempt import notes_on_missing_indexes
from .variants import Variant, Variants, too_many_choices, variants_of


class Alternative(NamedTuple):
    """One combination of the open choices, and how the graph can end with it."""

    choices: Choices
    simulation: Simulation


@dataclass(frozen=True)
class Prediction:
    scenario: GraphScenario
    alternatives: Sequence[Alternative] = ()
    # If there are too many alternatives, only examples are listed, and these hold the states of all of them.
    bounds: Sequence[PossibleEnds] = ()
    # Why Airflow rejects the graph.
    refused: str | None = None
    notes: tuple[str, ...] = ()
    # `states` and `run` can leave something out only where one of these reaches.
    gaps: tuple[Gap, ...] = ()

    @cached_property
    def states(self) -> PossibleStates:
        found = [one.simulation.states for one in self.alternatives] + [one.states for one in self.bounds]
        if len(found) < 2:
            return found[0] if found else {}
        return {name: distinct(state for states in found for state in states[name]) for name in found[0]}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        found = [one.run for one in self.bounds] + [one.simulation.run for one in self.alternatives]
        return distinct(state for states in found for state in states)

    @cached_property
    def results(self) -> list[tuple[Choices, Result]]:
        results = ((one.choices, result) for one in self.alternatives for result in one.simulation.results)
        return list(islice(results, MOST_RESULTS))

    @cached_property
    def reruns(self) -> tuple[str, ...]:
        """The task instances that run after a clear or a mark, in any of the results."""
        return tuple(dict.fromkeys(str(one) for _, result in self.results for one in result.reruns))

    @property
    def is_exact(self) -> bool:
        """If not, `states` and `run` may hold more than can happen."""
        return not self.bounds and all(one.simulation.complete for one in self.alternatives)

    @property
    def lists_every_result(self) -> bool:
        return self.is_exact and sum(len(one.simulation.results) for one in self.alternatives) <= MOST_RESULTS

    @property
    def complete(self) -> bool:
        return not self.gaps and self.lists_every_result


def predict(scenario: GraphScenario, release: Release | None = None, what_if: WhatIf | None = None) -> Prediction:
    """`what_if` has been applied to the scenario already. It is given here only for the notes."""
    if release is None:
        return _predict(scenario, what_if)
    prediction = _predict(release.applied_to(scenario), what_if)
    if prediction.refused or not release.can_affect(scenario):
        return prediction
    notes = release.note_on_defects(scenario, lambda other: _outcomes(_predict(other, None)), _outcomes(prediction))
    return replace(prediction, notes=(*prediction.notes, *notes))


def _outcomes(prediction: Prediction) -> set[Hashable]:
    """Each state of each task under each combination of choices, and likewise for the run and what runs again."""
    found: set[Hashable] = set(prediction.reruns if prediction.is_exact else ())
    answers: list[tuple[str, Simulation | PossibleEnds]] = [("", bounds) for bounds in prediction.bounds]
    answers += [(str(one.choices), _blamed_on_release(one.simulation)) for one in prediction.alternatives]
    for choices, answer in answers:
        found.update((choices, name, state) for name, states in answer.states.items() for state in states)
        found.update((choices, state) for state in answer.run)
    return found


def _blamed_on_release(simulation: Simulation) -> Simulation:
    """A search that was cut short lists more than can happen. A release is said to differ only by what was seen."""
    if simulation.complete or not simulation.structure.overrides:
        return simulation
    return Simulation(simulation.structure, simulation.examples, complete=True)


def _predict(scenario: GraphScenario, what_if: WhatIf | None) -> Prediction:
    try:
        variants = variants_of(scenario)
        found = _simulate_each(scenario, variants)
    except RefusedGraph as refusal:
        return Prediction(scenario, refused=str(refusal), gaps=scenario.gaps)

    graphs = [variant.scenario.graph for variant in variants.listed]
    notes = [*scenario_notes(scenario), *variants.notes, *found.notes]
    gaps = [*scenario.gaps, *found.gaps, *variants.gaps]
    gaps += [*gaps_for_deferred_timeouts(scenario), *gaps_for_xcom_reads(graphs, found.states)]
    if scenario.then:
        results = [result for _, result in found.results]
        notes += notes_on_missing_indexes(scenario.then, results)
        gaps += gaps_for_cleared_sources(scenario.graph, results)
    elif what_if and not scenario.stop:
        notes += notes_on_actions(what_if, scenario, graphs, found.states)
    return replace(found, notes=tuple(dict.fromkeys(notes)), gaps=tuple(dict.fromkeys(gaps)))


def _simulate_each(scenario: GraphScenario, variants: Variants) -> Prediction:
    """If a branch turns out to run without a choice, its variant is replaced by one for each of its options."""
    alternatives: list[Alternative] = []
    notes: list[str] = []
    gaps: list[Gap] = []
    ruled_out: list[ImpossibleStop | ImpossibleOrder] = []
    pending, options = deque(variants.listed), variants.later_options
    while pending:
        variant = pending.popleft()
        undecided = [name for name in options if name not in variant.choices]
        try:
            simulation = _simulate(variant)
        except (ImpossibleStop, ImpossibleOrder) as error:
            branch = _branch_above_the_stop(variant.scenario, undecided)
            if branch is None:
                ruled_out.append(error)
        else:
            branch = _branch_that_may_run(simulation, undecided)
            alternative = Alternative(variant.choices, simulation)
            if branch is None and not _is_among(alternative, alternatives):
                alternatives.append(alternative)

        if branch is not None:
            pending += (variant._replace(choices={**variant.choices, branch: choice}) for choice in options[branch])
            if len(alternatives) + len(pending) > budgets.LISTED_COMBINATIONS * variants.endings:
                gaps.append(too_many_choices())
                pending, options = deque(islice(pending, budgets.MOST_EXAMPLES)), {}

    if ruled_out and not alternatives:
        raise _no_such_run(scenario, ruled_out[0])
    if ruled_out:
        what = "the stop's tasks run together" if scenario.stop else "the run can follow its `order`"
        notes.append(f"Only the choices and endings under which {what} are listed.")
    return Prediction(scenario, alternatives, variants.bounds, notes=tuple(notes), gaps=tuple(gaps))


def _simulate(variant: Variant) -> Simulation:
    scenario = variant.scenario
    graph = with_choices(scenario.graph, variant.choices)
    return simulate(graph, scenario.order, states=scenario.states, stop=scenario.stop, then=scenario.then)


def _branch_that_may_run(simulation: Simulation, branches: list[str]) -> str | None:
    if not branches:
        return None
    if simulation.complete:
        ran = {one.task for result in simulation.results for one, why in result.why.items() if why.ran}
        ran |= {one.task for result in simulation.results for one in result.reruns}
    else:
        ran = {name for name in branches if "success" in every_state(simulation.states.get(name, ()))}
    return next((name for name in branches if name in ran), None)


def _branch_above_the_stop(scenario: GraphScenario, branches: list[str]) -> str | None:
    """Its choice may be all that the stop's tasks need in order to run."""
    if not (branches and scenario.stop):
        return None
    above = Structure(scenario.graph).ancestors([one.task for one in scenario.stop.running])
    return next((name for name in branches if name in above), None)


def _is_among(alternative: Alternative, others: list[Alternative]) -> bool:
    """If a task with an open ending does not run, all its endings give the same results."""
    same_choices = (other.simulation for other in others if other.choices == alternative.choices)
    return any(other.complete and other.results == alternative.simulation.results for other in same_choices)


def _no_such_run(scenario: GraphScenario, error: ImpossibleStop | ImpossibleOrder) -> UserError:
    if isinstance(error, ImpossibleStop) and scenario.stop:
        names = some_names([str(one) for one in scenario.stop.running])
        return UserError(f"{scenario.place}: `{scenario.id}` cannot be stopped while {names} run: {error}")
    return UserError(f"{scenario.place}: no run of `{scenario.id}` can follow its `order`: {error}")
