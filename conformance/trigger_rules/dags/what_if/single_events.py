"""Going through single events: each failure or skip, under each combination of choices.

A question first sweeps all its events at once with the solver, which settles most of them. `SingleEvents` predicts the
rest one by one, within one budget.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from trigger_rules_ref import Structure

from ... import budgets
from ...budgets import Budget
from ...errors import UserError
from ...scenarios.model import Gap, GraphScenario
from ...solver import Combinations, WhatIfRun, above
from .caveats import gaps_for_deferred_timeouts
from .open_endings import gaps_for_open_endings
from .prediction import Prediction, predict
from .variants import OpenChoices


class SingleEvents:
    """For a question about one `task`, or about the whole graph if that is None. Raises `RefusedGraph`."""

    def __init__(self, scenario: GraphScenario, task: str | None, open_choices: Collection[str]) -> None:
        self._choices = OpenChoices(scenario, open_choices)
        self.space = self._choices.space
        self.budget = Budget(budgets.SINGLE_EVENT_WORK)
        # These grow as events are predicted.
        self.notes: list[str] = []
        self.gaps = [*scenario.gaps, *gaps_for_deferred_timeouts(scenario), *gaps_for_open_endings(scenario)]
        self._scenario, self._task = scenario, task
        # The part of the graph that decides the answer.
        self._part = scenario.graph if task is None else above(self.space.dag, [task])

    @cached_property
    def combinations(self) -> Combinations:
        """For the events that a sweep under every choice leaves open."""
        return self._choices.combinations(after_any_event=True)

    def can_predict(self, events: int) -> bool:
        return events * len(self._part.tasks) <= self.budget.left

    def predict_each(self, events: Iterable[WhatIfRun]) -> Iterator[tuple[WhatIfRun, Prediction]]:
        """Leaves out the events that come once the budget is used up, with a gap."""
        out_of_budget = False
        for event in events:
            if not self.can_predict(1):
                out_of_budget = True
                continue
            self.budget.spend(len(self._part.tasks))
            graph = self.space.graph_in(event)
            if self._task is not None:
                graph = above(Structure(graph), [self._task])
            prediction = predict(replace(self._scenario, graph=graph, traits={}, gaps=()))
            if prediction.refused:
                raise refusal_of(self._scenario, prediction.refused)
            self.notes += prediction.notes
            self.gaps += prediction.gaps
            yield event, prediction
        if out_of_budget:
            self.gaps.append(self._too_many("there are too many events to work each one out in full"))

    def _too_many(self, why: str) -> Gap:
        return Gap(self._task, why, "name fewer tasks" if self._task is None else "try those that matter with --fail")


def refusal_of(scenario: GraphScenario, why: object) -> UserError:
    return UserError(f"{scenario.place}: `{scenario.id}` is refused: {why}")
