"""What a question leaves open, as a list of variants to simulate: how some tasks end, and what branches choose."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from ... import budgets
from ...scenarios.model import Gap, GraphScenario
from ...solver import (
    ByIteration,
    Choice,
    Choices,
    Combinations,
    PossibleEnds,
    WhatIfSpace,
    choice_combinations,
    ends_under_any_choices,
)
from .open_endings import graphs_for_open_endings, notes_on_open_endings


class Variant(NamedTuple):
    """A scenario in which each task has one ending, and the choices of its open branches."""

    scenario: GraphScenario
    choices: Choices


@dataclass(frozen=True)
class Variants:
    listed: Sequence[Variant]
    # The options of the branches that may get to choose later, as after a clear. Only a simulation shows which do.
    later_options: Mapping[str, list[Choice]] = field(default_factory=dict)
    # If there are too many variants, `listed` has only examples, and these hold the states of all of them.
    bounds: Sequence[PossibleEnds] = ()
    # How many combinations of open endings there are. Each may have the usual number of combinations of choices.
    endings: int = 1
    notes: Sequence[str] = ()
    gaps: Sequence[Gap] = ()


class ResumedScenario(GraphScenario, ABC):
    """A scenario that begins in the states of a real run, which may not show what its branches chose."""

    @abstractmethod
    def past_variants(self) -> Variants:
        """A variant for each combination of choices that can have led to the states."""


class OpenChoices:
    """What these branches and short circuits can choose. In a mapped group or a loop, each index chooses for itself."""

    def __init__(self, scenario: GraphScenario, names: Collection[str]) -> None:
        self.space = WhatIfSpace(scenario, names)
        self.has_every_mix = True
        dag = self.space.dag
        for name, options in self.space.options.items():
            length = len(dag.indexes.get(name, ()))
            if length > 1 and len(options) ** length > budgets.MOST_VARIANTS:
                self.has_every_mix = False
            elif length > 1:
                kind = ByIteration if name in dag.loop else tuple
                options += [kind(mix) for mix in product(options, repeat=length) if len(set(mix)) > 1]

    def combinations(self, after_any_event: bool = False) -> Combinations:
        """With `after_any_event`, they include the branches that run only after a failure or a skip."""
        found = choice_combinations(self.space, after_any_event)
        return found if self.has_every_mix and not found.gaps else found._replace(gaps=(too_many_choices(),))


def too_many_choices(task: str | None = None) -> Gap:
    return Gap(task, "the choices have too many combinations to try each", "give some of the branches a choice")


def variants_of(scenario: GraphScenario) -> Variants:
    """Each combination of open endings, with each combination of open choices."""
    graphs, gaps = graphs_for_open_endings(scenario)
    parts = [_choice_variants(replace(scenario, graph=graph)) for graph in graphs]
    return Variants(
        listed=[variant for part in parts for variant in part.listed],
        later_options={name: options for part in parts for name, options in part.later_options.items()},
        bounds=[bounds for part in parts for bounds in part.bounds],
        endings=len(graphs),
        notes=[*notes_on_open_endings(scenario), *(note for part in parts for note in part.notes)],
        gaps=[*gaps, *(gap for part in parts for gap in part.gaps)],
    )


def _choice_variants(scenario: GraphScenario) -> Variants:
    as_given = scenario.past_variants() if isinstance(scenario, ResumedScenario) else Variants([Variant(scenario, {})])
    if not scenario.open_choices:
        return as_given
    choices = OpenChoices(scenario, scenario.open_choices)
    options = choices.space.options
    if scenario.states is not None:
        gaps = [] if choices.has_every_mix else [too_many_choices()]
        return replace(as_given, later_options=options, gaps=[*gaps, *as_given.gaps])

    combinations = choices.combinations()
    listed = [Variant(scenario, combination) for combination in combinations.choices]
    if not combinations.gaps:
        return Variants(listed, later_options=options if scenario.then else {})
    examples = listed[: budgets.MOST_EXAMPLES]
    if scenario.then or scenario.stop:  # bounds hold only for a run that is left alone
        return Variants(examples, gaps=[too_many_choices()])
    return Variants(examples, bounds=[ends_under_any_choices(choices.space)])
