"""Draws cases at random, compares an engine with the evaluator, and shrinks the first disagreement."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import hypothesis
from hypothesis import configuration
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from trigger_rules_ref import ImpossibleOrder, decide, simulate

from .analysis.causes import Causes, affecting
from .engines import Capabilities, Engine
from .questions import Decision, GraphRun, Question
from .reports.rows import row_for
from .running import CaseResult, check
from .scenarios import expand, features_of
from .scenarios.model import QUIRK, DecisionScenario, Expected, GraphScenario, Place, Scenario
from .strategies import decisions, graphs, orders

_NOWHERE = Place(Path("fuzz"), 1)


@dataclass
class Fuzzed:
    """The counts are of distinct cases, up to the first disagreement."""

    tried: int = 0
    by_feature: Counter[str] = field(default_factory=Counter)
    # By recorded cause, or by some other reason that a case could not be compared.
    left_out: Counter[str] = field(default_factory=Counter)
    disagreement: CaseResult | None = None


def fuzz(engine: Engine, seed: int, budget: int, causes: Causes, advance: Callable[[int], None]) -> Fuzzed:
    """Tries `budget` cases, or as many different ones as can be found."""
    search, random = _Search(engine, causes, advance), Random(seed)
    questions = _questions(engine.capabilities)
    with TemporaryDirectory() as home:
        # Hypothesis would otherwise leave its caches in the working folder.
        configuration.set_hypothesis_home_dir(home)
        try:
            # It repeats itself, and some cases are left out, so one round seldom spends the budget.
            while (tried := search.fuzzed.tried) < budget:
                settings = hypothesis.settings(max_examples=max(budget - tried, 50), database=None, deadline=None)
                try:
                    smallest = hypothesis.find(questions, search.up_to(budget), settings=settings, random=random)
                    return replace(search.fuzzed, disagreement=search.failures[repr(smallest)])
                except NoSuchExample:
                    if search.fuzzed.tried == tried:
                        break
        finally:
            configuration.set_hypothesis_home_dir(None)
    return search.fuzzed


def _questions(has: Capabilities) -> st.SearchStrategy[Question]:
    if "graphs" not in has.answers:
        return decisions(has.rules, has.states)
    follows_orders = "order" in has.features and not has.always_waits
    return graphs(has.features, has.rules).flatmap(
        lambda graph: st.builds(GraphRun, st.just(graph), orders(graph) if follows_orders else st.just(()))
    )


class _Search:
    """Asks each case once, so that an engine that wavers cannot derail the shrinking."""

    def __init__(self, engine: Engine, causes: Causes, advance: Callable[[int], None]) -> None:
        self._engine, self._causes, self._advance = engine, causes, advance
        self.fuzzed = Fuzzed()
        self.failures: dict[str, CaseResult] = {}
        self._asked: set[str] = set()
        self._counted: set[str] = set()

    def up_to(self, budget: int) -> Callable[[Question], bool]:
        def disagrees(question: Question) -> bool:
            key = repr(question)
            if key not in self._asked and (self.failures or self.fuzzed.tried < budget):
                self._asked.add(key)
                result = self._result(question)
                self._count(question, result)
                if isinstance(result, CaseResult) and result.status != "passed":
                    self.failures[key] = result
            return key in self.failures

        return disagrees

    def _result(self, question: Question) -> CaseResult | str:
        """The result, or why the case is left out."""
        if isinstance(question, GraphRun) and (causes := affecting(self._causes, question.graph)):
            return next(iter(causes))
        if (scenario := _as_scenario(question)) is None:
            return "too many results to list"
        [result] = check(self._engine, expand(scenario))
        return "unsupported" if result.status == "unsupported" else result

    def _count(self, question: Question, result: CaseResult | str) -> None:
        # One graph in two orders is one graph.
        key = repr(question.graph if isinstance(question, GraphRun) else question)
        if self.failures or key in self._counted:
            return
        self._counted.add(key)
        if isinstance(result, str):
            self.fuzzed.left_out[result] += 1
            return
        self.fuzzed.tried += 1
        self.fuzzed.by_feature.update(sorted(features_of(question.graph)) if isinstance(question, GraphRun) else ())
        self._advance(1)


def _as_scenario(question: Question) -> Scenario | None:
    """The question, expecting what the evaluator says."""
    if isinstance(question, Decision):
        outcome, tags = decide(question.rule, question.upstream), row_for(question).tags & {QUIRK}
        return DecisionScenario(
            id="fuzz", place=_NOWHERE, tags=tags, rule=question.rule, upstream=question.upstream, expect=outcome
        )
    order = question.order
    try:
        simulation = simulate(question.graph, order)
    except ImpossibleOrder:  # by chance, Airflow may take a turn after which the order makes no sense
        simulation = simulate(question.graph, order := ())
    allowed = tuple(Expected(result.tasks, result.run) for result in simulation.results)
    scenario = GraphScenario(id="fuzz", place=_NOWHERE, graph=question.graph, order=order, expect=allowed)
    return scenario if simulation.complete else None
