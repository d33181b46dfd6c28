"""Failures grouped by their likely cause, so that one bug is reported once.

The evaluator helps here to say where a graph first went wrong. It has no say in whether a case failed.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from trigger_rules_ref import ImpossibleOrder, RefusedGraph, Rule, State, Structure, decide

from ..questions import Decision, Ended, Feature, GraphRun
from ..solver import simulate
from .differences import kind_of
from .results import KINDS, CaseResult, Kind
from .small_graphs import OUTCOME_OF

# Most particular first: a graph that goes wrong in a way that no rule explains is put down to the first that it has.
_SUSPECTS: tuple[Feature, ...] = (
    "missing_instance",
    "reads",
    "mapped_groups",
    "mapping",
    "setup_teardown",
    "short_circuit",
    "branch",
    "groups",
)
_ACTS = {"run": "runs", "wait": "waits", "skipped": "ends skipped", "upstream_failed": "ends upstream_failed"}


@dataclass(frozen=True)
class Diagnosis:
    """`results` start with the smallest case of the gravest kind."""

    title: str
    results: list[CaseResult]

    @property
    def kind(self) -> Kind | None:
        return self.results[0].kind


class _Symptom(NamedTuple):
    title: str
    # The rule that gave a wrong outcome, if one did.
    rule: Rule | None = None
    is_verdict: bool = False


def diagnose(results: Iterable[CaseResult]) -> list[Diagnosis]:
    """For the results that failed or are errors: verdicts, labels, timings, and then the rest."""
    symptoms = [(result, _symptom(result)) for result in results if result.status in ("failed", "error")]
    # A rule with wrong verdicts is one bug. Its wrong labels and timings belong to it, unless sound rules share them.
    unsound = {symptom.rule for _, symptom in symptoms if symptom.is_verdict}
    shared = {symptom.title for _, symptom in symptoms if symptom.rule not in unsound}
    groups: dict[str, list[CaseResult]] = {}
    for result, symptom in symptoms:
        title = symptom.title if symptom.title in shared else f"`{symptom.rule}` decides wrongly"
        groups.setdefault(title, []).append(result)
    found = [Diagnosis(title, sorted(group, key=_gravest_and_smallest)) for title, group in groups.items()]
    return sorted(found, key=lambda one: (_rank(one.kind), "not asked" in one.title, -len(one.results), one.title))


def _rank(kind: Kind | None) -> int:
    return KINDS.index(kind) if kind else len(KINDS)


def _gravest_and_smallest(result: CaseResult) -> tuple[int, bool, int, str]:
    question = result.case.question
    size = len(question.upstream + question.setups) if isinstance(question, Decision) else len(question.graph.tasks)
    return _rank(result.kind), isinstance(question, GraphRun), size, result.case.id


def _symptom(result: CaseResult) -> _Symptom:
    if result.status == "error":
        # Quoted text and ids differ from case to case, within one fault.
        return _Symptom(re.sub(r""": ['"].*|(?<=`)\S+(?=`)""", "...", result.why.partition("\n")[0])[:150])
    if not result.differences:
        return _Symptom("known failures that are gone")
    if result.recorded is not None:
        return _Symptom(f"known failures that have changed: {result.cause}")
    question, first = result.case.question, result.differences[0]
    if first.about == "refusal":
        return _Symptom("accepts a graph that must be refused" if first.got == "accepted" else "refuses a valid graph")
    if first.about == "orders":
        return _Symptom("the allowed results are not those of every finish order")
    if isinstance(question, GraphRun):
        return _graph_symptom(result, question)
    if first.about == "task":
        return _Symptom(f"a task that must end {first.expected} ends {first.got}")
    return _outcome_symptom(question, first.expected, first.got)


def _outcome_symptom(decision: Decision, expected: str, got: str) -> _Symptom:
    states = decision.upstream + decision.setups
    kind = kind_of(expected, got)
    if not states:
        return _Symptom("a task without upstreams is decided wrongly")
    if kind == "verdict":
        if _takes_blocked_for_skipped(decision, got):
            return _Symptom("a failure is lost once it has blocked a task", decision.rule)
        return _Symptom("", decision.rule, is_verdict=True)
    if kind == "label":
        return _Symptom(f"{_ACTS.get(got, got)} in place of {expected}", decision.rule)
    if got != "wait":
        return _Symptom("decides where the spec still waits", decision.rule)
    title = "waits where the spec decides early" if "running" in states else "waits although every upstream has ended"
    return _Symptom(title, decision.rule)


def _takes_blocked_for_skipped(decision: Decision, got: str) -> bool:
    def as_skips(states: Iterable[State]) -> list[State]:
        return ["skipped" if state == "upstream_failed" else state for state in states]

    runs = decide(decision.rule, decision.upstream, decision.setups) == "run"
    would_run = decide(decision.rule, as_skips(decision.upstream), as_skips(decision.setups)) == "run"
    did_run = got == "run"
    return did_run == would_run and did_run != runs


def _graph_symptom(result: CaseResult, run: GraphRun) -> _Symptom:
    assert isinstance(result.answer, Ended)
    checked = {difference.task for difference in result.differences if difference.about == "task"}
    if not checked:
        return _Symptom("the run ends in the wrong state" if result.kind == "verdict" else "a task starts too early")
    structure = Structure(run.graph)
    name = next(name for name in structure.order if name in checked)
    ended = dict(result.answer.tasks)
    with suppress(RefusedGraph, ImpossibleOrder):
        # The fault may lie further up, in a task that the scenario does not check.
        possible, above = simulate(run.graph, run.order).states, structure.ancestors([name])
        for one in above:
            # An engine may have only one label for a blocked task, which is no fault up here.
            if ended.get(one) == "skipped" and possible.get(one) == ("upstream_failed",):
                ended[one] = "upstream_failed"
        astray = {one for one in above if one in ended and ended[one] not in possible.get(one, ())}
        name = min(astray, key=structure.rank.__getitem__, default=name)

    task, parents = run.graph.tasks[name], [run.graph.tasks[parent] for parent in structure.parents[name]]
    seen = [ended.get(parent) for parent in structure.parents[name]]
    upstream = tuple("running" if state == "waiting" else state for state in seen if isinstance(state, str))
    feature = next((feature for feature in _SUSPECTS if feature in result.case.features), None)
    is_up_to_its_rule = (
        feature in (None, "branch", "short_circuit", "groups")
        and len(upstream) == len(parents)
        and not any(parent.skips_others for parent in parents)
    )
    got = "run" if ended[name] == "failed" else OUTCOME_OF.get(ended[name])
    expected = decide(task.rule, upstream)
    if is_up_to_its_rule and got and got != expected and (task.does, expected, got) != ("skip", "run", "skipped"):
        return _outcome_symptom(Decision(task.rule, upstream), expected, got)
    return _Symptom(f"graphs with `{feature}` end wrongly" if feature else "states travel wrongly through a graph")
