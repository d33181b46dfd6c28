"""What a case needs of an engine. One that needs something undeclared is never sent."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from trigger_rules_ref import each_state, refusal

from ..engines import Capabilities
from ..questions import Decision, GraphRun, Question, Unsupported
from ..scenarios.features import features_of_run
from ..scenarios.model import Case
from .exporting.waiting import waiting_result
from .small_graphs import as_graph, is_teardown


class Lack(NamedTuple):
    """The first thing that a case needs and an engine has not declared."""

    # A rule, a state, a feature, or a way of answering such as `graphs`.
    name: str
    why: str


def lack_for(case: Case, capabilities: Capabilities) -> Lack | None:
    """None if the case is sent in some form: a decision that cannot be asked may still be put as a graph."""
    sent = expectation_needs(case, capabilities) or as_sent(case.question, capabilities)
    if not isinstance(sent, Lack):
        return None
    if isinstance(case.question, Decision) and {"decisions", "graphs"} <= set(capabilities.answers):
        return sent if lack_for(case, replace(capabilities, answers=("graphs",))) else None
    return sent


def expectation_needs(case: Case, capabilities: Capabilities) -> Lack | None:
    """What the expectation needs of the engine. `as_sent` checks what the question needs."""
    if "graphs" not in capabilities.answers:
        return None
    if case.expect == "refused":
        return _lacks("feature", ["refusal"], capabilities.features)
    if isinstance(case.expect, str):
        return None
    needs_removed = all(any("removed" in each_state(state) for state in one.tasks.values()) for one in case.expect)
    return _lacks("state", ["removed"], capabilities.states) if needs_removed else None


def as_sent(question: Question, capabilities: Capabilities) -> Question | Lack:
    """The question in the form that the engine takes."""
    if isinstance(question, GraphRun):
        return _graph_needs(question, capabilities) or question
    # In a graph, a teardown's rule comes with its role.
    has_rule = question.rule in capabilities.rules or is_teardown(question)
    if "decisions" in capabilities.answers or not has_rule:
        return decision_needs(question, capabilities) or question
    run = as_graph(question, capabilities)
    return Lack("decisions", run.why) if isinstance(run, Unsupported) else as_sent(run, capabilities)


def decision_needs(decision: Decision, capabilities: Capabilities) -> Lack | None:
    return (
        _lacks("rule", [decision.rule], capabilities.rules)
        or _lacks("feature", ["setup_teardown"] if decision.setups else [], capabilities.features)
        or _lacks("state", decision.upstream + decision.setups, capabilities.states)
    )


def _graph_needs(run: GraphRun, capabilities: Capabilities) -> Lack | None:
    if "graphs" not in capabilities.answers:
        return Lack("graphs", "the engine does not run graphs")
    if run.order and capabilities.always_waits:
        return Lack("order", "the engine always waits, and a forced order presumes early decisions")
    if run.stop and capabilities.always_waits and not refusal(run.graph) and waiting_result(run) is None:
        return Lack("early decisions", "the engine always waits, and this stop presumes an early decision")
    rules = (task.rule for task in run.graph.tasks.values() if task.role != "teardown")
    return _lacks("feature", features_of_run(run), capabilities.features) or _lacks("rule", rules, capabilities.rules)


def _lacks(what: str, needed: Iterable[str], declared: Iterable[str]) -> Lack | None:
    name = min(set(needed).difference(declared), default=None)
    return Lack(name, f"the engine lacks the {what} `{name}`") if name else None
