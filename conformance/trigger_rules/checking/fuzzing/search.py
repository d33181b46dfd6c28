"""The search for a case on which an engine and the evaluator disagree."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random

from trigger_rules_ref import ImpossibleOrder, ImpossibleStop, State, Structure, decide

from ...engines import Capabilities, Engine
from ...questions import Decision, GraphRun, Question
from ...random_cases import runs
from ...random_cases.decisions import decision, wide_decision
from ...random_cases.graphs import any_graph
from ...random_cases.picking import Pick, one_in
from ...releases.causes import affecting
from ...releases.shapes import STOPPED_RUN
from ...scenarios import expand, row_for
from ...scenarios.features import features_of_run
from ...scenarios.model import NOWHERE, QUIRK, DecisionScenario, Expected, GraphScenario, Scenario
from ...solver import simulate
from .. import CaseResult, check
from ..differences import rerun_labels
from ..known import KnownFailures
from .explained import KnownSymptoms
from .shrinking import shrink

# After this many repeats in a row, the engine's features are taken to allow no new case.
_MOST_REPEATS = 200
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
    engine: Engine, seed: int, budget: int, known: KnownFailures | None, advance: Callable[[int], None]
) -> FuzzReport:
    """Tries `budget` cases, or as many different ones as can be found."""
    report, search = FuzzReport(), _Search(engine, known)
    for question in drawn(engine.capabilities, Random(seed)):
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
    def __init__(self, engine: Engine, known: KnownFailures | None) -> None:
        self._engine, self._causes = engine, known.causes if known else {}
        # With a shipped record, only its shapes leave cases out, so that fuzzing shows where a shape is too narrow.
        self._known_symptoms = KnownSymptoms(engine, None if known and known.only_bundled else known, self._compare)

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
        if (scenario := as_scenario(question)) is None:
            return "too many results to list"
        [result] = check(self._engine, expand(scenario))
        return "unsupported" if result.status == "unsupported" else result


def drawn(capabilities: Capabilities, random: Random) -> Iterator[Question]:
    """Different cases, until no new one has come for a long time."""
    seen: set[str] = set()
    repeats = 0
    while repeats < _MOST_REPEATS:
        question = _question(random.choice, capabilities)
        if (key := repr(question)) in seen:
            repeats += 1
        else:
            repeats = 0
            seen.add(key)
            yield question


def _question(pick: Pick, capabilities: Capabilities) -> Question:
    features, rules = capabilities.features, capabilities.rules
    if "graphs" not in capabilities.answers:
        return decision(pick, rules, capabilities.states)
    if one_in(pick, 8):
        # The runner puts these as graphs too, and needs no search of a wide graph's orders to judge them.
        ended: list[State] = ["success", "failed", "skipped"] if "skip" in features else ["success", "failed"]
        return wide_decision(pick, rules, ended)
    run = GraphRun(any_graph(pick, features, rules))
    if "order" in features and not capabilities.always_waits:
        if "stop" in features and one_in(pick, 5):
            run = runs.stopped(pick, run.graph)
        # A random order seldom has many tasks finish between two passes. Without one, an engine may do just that.
        elif one_in(pick, 2):
            run = replace(run, order=runs.order(pick, run.graph))
    if "clearing" in features and one_in(pick, 3):
        run = replace(run, then=runs.steps(pick, run.graph))
    return run


def as_scenario(question: Question) -> Scenario | None:
    """The question, expecting what the evaluator says."""
    if isinstance(question, Decision):
        outcome, tags = decide(question.rule, question.upstream), row_for(question).tags & {QUIRK}
        return DecisionScenario(
            id="fuzz", place=NOWHERE, tags=tags, rule=question.rule, upstream=question.upstream, expect=outcome
        )
    graph, order, stop, then = question.graph, question.order, question.stop, question.then
    try:
        if stop:
            # With an order up to the stop, since in another its tasks may never run together.
            order = simulate(graph, order, stop=stop).results[0].order
        simulation = simulate(graph, order, stop=stop, then=then)
    except ImpossibleStop:
        return None
    except ImpossibleOrder:  # after shrinking, or after a turn that Airflow may take by chance
        return as_scenario(replace(question, order=())) if question.order else None
    allowed = tuple(
        Expected(result.tasks, result.run, reruns=rerun_labels(result.reruns) if then else None)
        for result in simulation.results
    )
    scenario = GraphScenario(id="fuzz", place=NOWHERE, graph=graph, order=order, stop=stop, then=then, expect=allowed)
    return scenario if simulation.complete else None
