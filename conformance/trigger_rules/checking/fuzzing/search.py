"""The search for a case on which an engine disagrees with the evaluator, or with the model of its release."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from trigger_rules_ref import RefusedGraph, Structure

from ...engines import Engine
from ...questions import GraphRun, Question
from ...releases.causes import affecting
from ...releases.models import SPEC, Model
from ...releases.shapes import STOPPED_RUN
from ...scenarios import expand
from ...scenarios.features import features_of_run
from .. import CaseResult, check
from ..known import KnownFailures
from .cases import as_scenario, drawn
from .explained import KnownSymptoms
from .shrinking import shrink

# Past this ratio, the engine supports too little of what is drawn for `--budget` to be reached.
_LEFT_OUT_PER_TRIED = 20
# So that a run of bad luck before the first case does not end the search.
_LEFT_OUT_AT_FIRST = 4_000


@dataclass
class FuzzReport:
    """The counts are of different graphs or decisions, up to the first disagreement."""

    tried: int = 0
    by_feature: Counter[str] = field(default_factory=Counter)
    # By known defect, or by some other reason that a case could not be compared.
    left_out: Counter[str] = field(default_factory=Counter)
    disagreement: CaseResult | None = None


def fuzz(
    engine: Engine,
    seed: int,
    budget: int,
    known: KnownFailures | None,
    advance: Callable[[int], None],
    model: Model = SPEC,
) -> FuzzReport:
    """Tries `budget` cases, or as many different ones as can be found. The engine is held to the `model`."""
    report, search = FuzzReport(), _Search(engine, known, model)
    for question in drawn(engine.capabilities, Random(seed), model):
        result = search.attempt(question)
        if isinstance(result, CaseResult) and result.status != "passed":
            result = search.shrunk(result)
        if isinstance(result, str):
            report.left_out[result] += 1
            if report.left_out.total() > _LEFT_OUT_AT_FIRST + _LEFT_OUT_PER_TRIED * report.tried:
                break
            continue
        report.tried += 1
        if isinstance(question, GraphRun):
            report.by_feature.update(sorted(features_of_run(question) - {"order"}))
        advance(1)
        if result.status != "passed":
            report.disagreement = result
        if report.disagreement or report.tried == budget:
            break
    return report


class _Search:
    def __init__(self, engine: Engine, known: KnownFailures | None, model: Model) -> None:
        self._engine, self._model, self._causes = engine, model, known.causes if known else {}
        self._known_symptoms = KnownSymptoms(engine, known, self._compare)

    def attempt(self, question: Question) -> CaseResult | str:
        """The result, or why the case is left out."""
        if isinstance(question, GraphRun) and (
            affected_by := affecting(self._causes, Structure(question.graph), question.then)
        ):
            return next(iter(affected_by))
        if isinstance(question, GraphRun) and question.stop:
            for name in (name for name, cause in self._causes.items() if STOPPED_RUN in cause.affects):
                return name
        return self._compare(question)

    def shrunk(self, first: CaseResult) -> CaseResult | str:
        """The smallest disagreement within this one, or the known defect that explains it."""
        if cause := self._known_symptoms.cause_of(first):
            return cause
        smallest = first
        # The known defects of the simpler cases that were rejected since the last step.
        known_nearby: list[str] = []

        def is_new_too(question: Question) -> bool:
            nonlocal smallest
            result = self.attempt(question)
            # A wrong answer must not shrink into a crash, which may be another fault.
            if isinstance(result, str) or result.status != first.status:
                return False
            # Nor into a recorded difference, while another step can avoid it.
            if cause := self._known_symptoms.cause_of(result):
                if isinstance(question, GraphRun) or result.observed == smallest.observed:
                    known_nearby.append(cause)
                return False
            smallest = result
            known_nearby.clear()
            return True

        shrink(first.case.question, is_new_too)
        return known_nearby[0] if known_nearby else smallest

    def _compare(self, question: Question) -> CaseResult | str:
        try:
            scenario = as_scenario(question, self._model)
        except RefusedGraph:
            return "unsupported"
        if scenario is None:
            return "too many results to list"
        [result] = check(self._engine, expand(scenario))
        return "unsupported" if result.status == "unsupported" else result
