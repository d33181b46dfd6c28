"""The reference evaluator as an engine."""

from collections.abc import Sequence

from trigger_rules_ref import ImpossibleOrder, ImpossibleStop, RefusedGraph, decide, evaluate, trace

from ..questions import Answer, Decision, Ended, Question, Refused
from ..scenarios.features import FEATURES
from .interface import Broken, Capabilities, Engine, Reply


class ReferenceEngine(Engine):
    name = "reference"
    capabilities = Capabilities(answers=("decisions", "graphs"), features=FEATURES)

    def ask(self, questions: Sequence[Question]) -> list[Reply]:
        return [Reply(answer_to(question)) for question in questions]


def answer_to(question: Question) -> Answer | Broken:
    if isinstance(question, Decision):
        return decide(question.rule, question.upstream, question.setups)
    try:
        result = evaluate(question.graph, question.order, then=question.then, stop=question.stop)
    except RefusedGraph as refusal:
        return Refused(str(refusal))
    except ImpossibleStop as error:
        return Broken(f"this stop cannot happen: {error}")
    except ImpossibleOrder as error:
        return Broken(f"no run can follow this order: {error}")
    events = trace(question.graph, question.order) if question.wants_trace else ()
    return Ended(result.tasks, result.run, events, result.reruns)
