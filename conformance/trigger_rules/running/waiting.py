"""How a graph ends on an engine that always waits for every upstream, which can take a race the other way."""

from collections.abc import Sequence
from dataclasses import replace

from trigger_rules_ref import Graph, Result, evaluate, refusal
from trigger_rules_ref.evaluation import result, settle
from trigger_rules_ref.nodes import Node
from trigger_rules_ref.plan import Plan
from trigger_rules_ref.run import Run
from trigger_rules_ref.setups import Verdict

from ..scenarios.model import Expected


class _WaitingRun(Run):
    def verdict(self, node: Node) -> Verdict:
        verdict = super().verdict(node)
        is_early = any(state == "running" for watch in node.watches for _, state in self.view[watch])
        return verdict._replace(outcome="wait") if is_early else verdict


def allowed_by_waiting(graph: Graph, allowed: Sequence[Expected]) -> list[Expected]:
    """Each expectation as waiting changes it. One that is wrong to begin with is not excused."""
    if refusal(graph):
        return []
    run = _WaitingRun(Plan(graph))
    late, usual = result(run, list(settle(run))), evaluate(graph)
    return [_as_in(late, one) for one in allowed if _as_in(usual, one) == one]


def _as_in(ended: Result, expected: Expected) -> Expected:
    return replace(expected, tasks={name: ended.tasks[name] for name in expected.tasks}, run=expected.run and ended.run)
