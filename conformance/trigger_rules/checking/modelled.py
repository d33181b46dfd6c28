"""The known failures of an Airflow release that has no record: its model gives them."""

from collections.abc import Iterator
from functools import cache

from ..engines import Reply
from ..engines.model import ModelEngine
from ..questions import Ended, GraphRun
from ..releases.defects import Defect
from ..releases.known_file import PASSES, Cause, KnownAnswer, KnownFile, Observed
from ..releases.models import Model, model_of
from ..scenarios import expand, load_spec
from ..scenarios.model import Case
from ..solver import simulate
from .judge import judge
from .results import CaseResult


@cache
def known_by_model(release: str) -> KnownFile:
    model, causes = model_of(release), dict[str, Cause]()
    for case in (case for scenario in load_spec() for case in expand(scenario)):
        if answers := _answers_if_wrong(model, case):
            defect = defects_behind_answer(model, case)[0]
            causes.setdefault(defect.name, as_cause(defect)).cases[case.id] = answers
    return KnownFile(causes=causes)


def as_cause(defect: Defect) -> Cause:
    return Cause(defect.about, defect.link, affects=list(defect.affects), cases={})


def result_by_model(model: Model, case: Case) -> CaseResult:
    engine = ModelEngine(model)
    return judge(case, engine.ask([case.question])[0], engine)


def defects_behind_answer(model: Model, case: Case) -> list[Defect]:
    """For a case that the model can fail."""
    wrong = _wrong_answers(model, case)[0]
    return model.defects_behind(lambda other: wrong in _wrong_answers(other, case))


def _answers_if_wrong(model: Model, case: Case) -> KnownAnswer | None:
    if not (wrong := _wrong_answers(model, case)):
        return None
    can_pass = any(result.status == "passed" for result in _results(model, case))
    return [*wrong, PASSES] if can_pass else [*wrong] if len(wrong) > 1 else wrong[0]


def _wrong_answers(model: Model, case: Case) -> list[Observed]:
    wrong: list[Observed] = []
    for result in _results(model, case):
        if result.status == "failed" and result.observed is not None and result.observed not in wrong:
            wrong.append(result.observed)
    return wrong


def _results(model: Model, case: Case) -> Iterator[CaseResult]:
    """The usual one, and then those that come by chance. Where a defect shows, it can make the finish order matter."""
    yield (usual := result_by_model(model, case))
    run = case.question
    if isinstance(run, GraphRun) and isinstance(usual.answer, Ended) and not run.wants_trace:
        graph = model.applied_to(run.graph)
        for result in simulate(graph, run.order, stop=run.stop, then=run.then).results:
            if not result.repeatable or usual.status == "failed":
                yield judge(case, Reply(Ended(result.tasks, result.run, (), result.reruns)), ModelEngine(model))
