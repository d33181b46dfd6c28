"""The model of an Airflow release as an engine. It answers as that release does when it is stepped."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from trigger_rules_ref import Dag, Graph, Outcome, RefusedGraph, Seen, Task, TaskInstance
from trigger_rules_ref.seams import by_rule

from ..questions import Answer, Decision, Question, Unsupported
from ..releases.models import Model
from .interface import Broken, Engine, Reply
from .reference import ReferenceEngine, answer_to

_DECIDED = TaskInstance("task")


class ModelEngine(Engine):
    name = "model"
    capabilities = ReferenceEngine.capabilities
    is_airflow = True

    def __init__(self, model: Model) -> None:
        self.model = model

    def ask(self, questions: Sequence[Question]) -> list[Reply]:
        return [Reply(self._answer(question)) for question in questions]

    def _answer(self, question: Question) -> Answer | Broken:
        if isinstance(question, Decision):
            return self._decide(question)
        return answer_to(replace(question, graph=self.model.applied_to(question.graph)))

    def _decide(self, decision: Decision) -> Outcome | Unsupported:
        try:
            dag = Dag(self.model.applied_to(Graph({_DECIDED.task: Task(rule=decision.rule)})))
        except RefusedGraph as refusal:
            return Unsupported(str(refusal))
        seen = [Seen("upstream", state, []) for state in decision.upstream]
        verdict = by_rule(dag, _DECIDED, seen + [Seen("setup", state, []) for state in decision.setups])
        return "wait" if verdict is None else "run" if verdict.state == "queued" else cast("Outcome", verdict.state)
