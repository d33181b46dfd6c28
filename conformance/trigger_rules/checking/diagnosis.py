"""Failures grouped by their likely cause, so that one bug is reported once, with its feature and its clause."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trigger_rules_ref import Rule, State, Structure, decide, evaluate

from ..engines.interface import count_instances
from ..questions import Decision, Ended, GraphRun, each_end
from ..scenarios.clauses import Clause, load_clauses
from ..scenarios.features import FEATURES, TABLE, Feature
from .differences import NEVER_DECIDED, as_state, decision_kind
from .misreadings import ObservedDecision, explain_by_misreading
from .results import DIFFERENCE_KINDS, CaseResult, DifferenceKind
from .small_graphs import OUTCOME_OF
from .suspects import Suspect, WrongTask, first_wrong_task, suspects

# The features that a graph has only because it has another.
_COMES_WITH: dict[Feature, Feature] = {"loops": "groups", "map_lists": "mapping", "mapped_choices": "mapping"}
_OUTCOME_WORDS = {"run": "runs", "wait": "waits", "skipped": "ends skipped", "upstream_failed": "ends upstream_failed"}
_UNFINISHED = {"running", "never_started", NEVER_DECIDED}


@dataclass(frozen=True)
class Diagnosis:
    """`results` start with the smallest case of the most serious kind. `clauses` are those most often broken."""

    title: str
    results: list[CaseResult]
    clauses: tuple[Clause, ...] = ()
    # The feature that is likeliest to be broken, and then any other that all of these cases have.
    features: tuple[Feature, ...] = ()

    @property
    def kind(self) -> DifferenceKind | None:
        return self.results[0].kind


class _Symptom(NamedTuple):
    title: str
    clauses: tuple[str, ...] = ()
    # The decision that got a wrong outcome, if one did.
    seen: ObservedDecision | None = None
    is_verdict: bool = False
    # Whether the title is used only if none of `clauses` is one that an engine can break.
    is_fallback: bool = False
    feature: Feature | None = None
    # For a graph: the features that may be to blame, and the rule that should have decided its first wrong task.
    suspects: Mapping[Feature, Suspect] = {}
    rule: Rule | None = None


_STOPS_AT_A_FAILURE = _Symptom("stops the run at a failure", ("run-ends",))
_STOPS = _Symptom("stops the run before every task has been decided", ("run-ends",))
_NO_RERUNS = _Symptom("its answer has no `reruns`, though tasks must run again", ("clear-resets",), feature="clearing")
_BY_NUMBER_OR_ORDER = _Symptom("decides by the number or the order of upstreams", ("decision-by-states",))
_ONLY_IN_RUNS = _Symptom("decides differently in a whole run than when it is asked", ("decision-by-states",))


def diagnose(results: Iterable[CaseResult]) -> list[Diagnosis]:
    """For the results that failed or are errors: verdicts, labels, timings, and then the rest.

    Pass in the results that passed too, since they rule out some causes.
    """
    results = list(results)
    failing = [result for result in results if result.status in ("failed", "error")]
    gives_reruns = any(isinstance(result.answer, Ended) and result.answer.reruns for result in results)
    symptoms = [_symptom(result, gives_reruns) for result in failing]
    symptoms = _across_rules(failing, symptoms, list(_right_decisions(results)))
    symptoms = _with_simpler_cases(_with_their_rule(symptoms))
    symptoms = _by_feature(failing, symptoms, [result for result in results if result.status == "passed"])
    groups: dict[tuple[str, Feature | None], list[CaseResult]] = defaultdict(list)
    broken: dict[tuple[str, Feature | None], Counter[str]] = defaultdict(Counter)
    for result, symptom in zip(failing, _by_clause(symptoms), strict=True):
        groups[symptom.title, symptom.feature].append(result)
        broken[symptom.title, symptom.feature].update(symptom.clauses)
    found = [
        Diagnosis(
            title,
            sorted(group, key=_most_serious_and_smallest),
            _clauses(dict(broken[title, feature].most_common())),
            _shared_features(feature, group),
        )
        for (title, feature), group in groups.items()
    ]
    return sorted(found, key=lambda one: (_rank(one.kind), "not asked" in one.title, -len(one.results), one.title))


def _right_decisions(results: Iterable[CaseResult]) -> Iterator[ObservedDecision]:
    for result in results:
        question = result.case.question
        if isinstance(question, Decision) and result.status == "passed" and result.observed == result.case.expect:
            yield ObservedDecision(question, result.observed == "run")


def _across_rules(
    failing: Sequence[CaseResult], symptoms: Sequence[_Symptom], right: Sequence[ObservedDecision]
) -> list[_Symptom]:
    """Names the wrong outcomes that have a cause which is not their rule's own."""
    # Runs cannot have an upstream that is unfinished or removed, so a mistake made only in runs leaves those right.
    in_any_run = [
        one for one in right if {"running", "removed"}.isdisjoint(one.decision.upstream + one.decision.setups)
    ]
    titles = explain_by_misreading([one.seen for one in symptoms if one.seen and one.is_verdict], in_any_run)
    right_cells = {_table_cell(one.decision) for one in right}
    named = []
    for result, symptom in zip(failing, symptoms, strict=True):
        if symptom.seen is None:
            named.append(symptom)
        elif symptom.seen in titles:
            named.append(symptom._replace(title=titles[symptom.seen]))
        elif result.differences[0].about == "outcome_in_run" and symptom.is_verdict:
            named.append(symptom._replace(title=_ONLY_IN_RUNS.title, clauses=_ONLY_IN_RUNS.clauses))
        elif result.differences[0].about == "outcome" and _table_cell(symptom.seen.decision) in right_cells:
            named.append(symptom._replace(title=_BY_NUMBER_OR_ORDER.title, clauses=_BY_NUMBER_OR_ORDER.clauses))
        else:
            named.append(symptom)
    return named


def _table_cell(decision: Decision) -> tuple[Rule, frozenset[State], frozenset[State]]:
    return decision.rule, frozenset(decision.upstream), frozenset(decision.setups)


def _with_their_rule(symptoms: Sequence[_Symptom]) -> list[_Symptom]:
    """A rule's wrong labels and timings go with most of its wrong verdicts, unless sound rules share them."""
    verdicts: dict[Rule, Counter[str]] = defaultdict(Counter)
    for one in symptoms:
        if one.seen and one.is_verdict:
            verdicts[one.seen.decision.rule][one.title] += 1
    shared = {one.title for one in symptoms if not one.seen or one.seen.decision.rule not in verdicts}
    return [
        one._replace(title=verdicts[one.seen.decision.rule].most_common(1)[0][0])
        if one.seen and not one.is_verdict and one.title not in shared
        else one
        for one in symptoms
    ]


def _with_simpler_cases(symptoms: Sequence[_Symptom]) -> list[_Symptom]:
    """No feature is blamed for what also goes wrong without one: in a decision of that rule, or in a plain graph."""
    of_rule: dict[Rule | None, list[_Symptom]] = defaultdict(list)
    for one in symptoms:
        if one.seen:
            of_rule[one.seen.decision.rule].append(one)
    plain = {one.title for one in symptoms if not one.suspects}

    def explained(one: _Symptom) -> _Symptom:
        if alike := of_rule.get(one.rule):
            title, clauses = Counter((other.title, other.clauses) for other in alike).most_common(1)[0][0]
            return _Symptom(title, clauses)
        if one.title in plain and not (one.is_fallback and any(each.is_evident for each in one.suspects.values())):
            return one._replace(suspects={})
        return one

    return list(map(explained, symptoms))


def _by_feature(
    failing: Sequence[CaseResult], symptoms: Sequence[_Symptom], passed: Sequence[CaseResult]
) -> list[_Symptom]:
    """Blames the feature that best tells the failed graphs from those that passed, and so on with the graphs left."""
    passes = Counter(name for one in passed if isinstance(one.case.question, GraphRun) for name in one.case.features)
    named = list(symptoms)
    while unexplained := {at: one for at, one in enumerate(named) if one.suspects}:
        fails = Counter(feature for one in unexplained.values() for feature in one.suspects)
        # This ranks them as Ochiai's measure does, which is the usual one in fault localisation.
        telling = max(fails, key=lambda feature: fails[feature] ** 2 / (fails[feature] + passes[feature]))
        group = {at: one for at, one in unexplained.items() if telling in one.suspects}
        # Where these graphs all have a second feature too, the places at which they go wrong choose between the two.
        shared = [feature for feature in fails if all(feature in one.suspects for one in group.values())]
        likeliest = Counter(next(name for name in one.suspects if name in shared) for one in group.values())
        feature = likeliest.most_common(1)[0][0]
        clauses = _likeliest_clauses([(failing[at], one.suspects[feature]) for at, one in group.items()])
        title = str(clauses[0].breach) if clauses else f"graphs with `{feature}` end wrongly"
        for at in group:
            named[at] = _Symptom(title, tuple(clause.id for clause in clauses), feature=feature)
    return named


def _likeliest_clauses(found: Sequence[tuple[CaseResult, Suspect]]) -> tuple[Clause, ...]:
    """Each that is evident. Without any, the one that scenarios most often name, or that applies to the wrong task."""
    if evident := Counter(str(suspect.clause) for _, suspect in found if suspect.is_evident):
        return _clauses(dict(evident.most_common()))
    votes = Counter(clause for result, _ in found for clause in result.case.scenario.clauses)
    votes.update(suspect.clause for _, suspect in found if suspect.clause)
    return _clauses(dict(votes.most_common()))[:1]


def _shared_features(blamed: Feature | None, results: Sequence[CaseResult]) -> tuple[Feature, ...]:
    shared = frozenset.intersection(*(result.case.features for result in results))
    shared -= {_COMES_WITH.get(feature) for feature in shared}
    others = [feature for feature in FEATURES if feature in shared and TABLE[feature].can_be_blamed]
    return tuple(dict.fromkeys([blamed, *others] if blamed else others))


def _by_clause(symptoms: Sequence[_Symptom]) -> Iterator[_Symptom]:
    """A graph that shows several clauses goes under the one that most of the unexplained failures share."""
    shown = Counter(clause for one in symptoms if one.is_fallback for clause in one.clauses)
    for one in symptoms:
        if one.is_fallback and (clauses := _clauses(one.clauses)):
            clause = max(clauses, key=lambda clause: shown[clause.id])
            yield _Symptom(str(clause.breach), (clause.id,))
        else:
            yield one


def _clauses(ids: Iterable[str]) -> tuple[Clause, ...]:
    """Those that an engine can break. A user's scenario may name clauses of their own."""
    return tuple(clause for one in ids if (clause := load_clauses().get(one)) and not clause.is_term)


def _rank(kind: DifferenceKind | None) -> int:
    return DIFFERENCE_KINDS.index(kind) if kind else len(DIFFERENCE_KINDS)


def _most_serious_and_smallest(result: CaseResult) -> tuple[int, bool, int, int, str]:
    question = result.case.question
    if isinstance(question, Decision):
        return _rank(result.kind), False, 0, question.size, result.case.id
    return _rank(result.kind), True, len(result.case.features), count_instances(question.graph), result.case.id


def _symptom(result: CaseResult, gives_reruns: bool) -> _Symptom:
    if result.status == "error":
        # Quoted text and ids differ from case to case, within one fault. The fields of an answer do not.
        varying = r""": ['"].*|(?<=`)(?!(?:run|tasks|trace|start|outcome)`)\S+(?=`)"""
        return _Symptom(re.sub(varying, "...", result.why.partition("\n")[0])[:150])
    if result.is_lost:
        return _Symptom("cases that passed are now unsupported")
    if not result.differences:
        return _Symptom("known failures that are gone")
    if result.recorded is not None:
        return _Symptom(f"known failures that have changed: {result.cause}")
    question, first = result.case.question, result.differences[0]
    shown = result.case.scenario.clauses
    if first.about == "refusal":
        title = "accepts a graph that must be refused" if first.got == "accepted" else "refuses a valid graph"
        return _Symptom(title, shown, feature="refusal" if first.got == "accepted" else None)
    if first.about == "orders":
        return _Symptom("the allowed results are not those of every finish order")
    if isinstance(question, GraphRun):
        return _graph_symptom(result, question, gives_reruns)
    if first.got in _UNFINISHED and not {"failed", "upstream_failed"}.isdisjoint(question.upstream + question.setups):
        return _STOPS_AT_A_FAILURE
    if first.got in _UNFINISHED:
        return _STOPS
    if first.about == "task":
        return _Symptom(f"a task that must end {first.expected} ends {first.got}")
    return _outcome_symptom(question, first.expected, first.got)


def _outcome_symptom(decision: Decision, expected: str, got: str) -> _Symptom:
    states = decision.upstream + decision.setups
    if not states:
        return _Symptom("a task without upstreams is decided wrongly", ("decision-no-upstream",))
    kind = decision_kind(decision, expected, got)
    if got == "wait" and "running" not in states:
        title = "waits although every upstream has ended"
    elif kind == "verdict":
        title = f"`{decision.rule}` decides wrongly"
    elif kind == "label":
        title = f"{_OUTCOME_WORDS.get(got, got)} in place of {expected}"
    else:
        title = "waits where the spec decides early" if got == "wait" else "decides where the spec still waits"
    clauses = tuple(clause.id for clause in load_clauses().values() if clause.rule == decision.rule)
    return _Symptom(title, clauses, ObservedDecision(decision, got == "run"), is_verdict=kind == "verdict")


def _graph_symptom(result: CaseResult, run: GraphRun, gives_reruns: bool) -> _Symptom:
    ended, shown = result.answer, result.case.scenario.clauses
    assert isinstance(ended, Ended)
    about = {difference.about for difference in result.differences}
    if about == {"reruns"} and not gives_reruns:
        return _NO_RERUNS
    if about == {"start"}:
        return _Symptom("a task starts too early", ("order-trace",), feature="trace")

    wrong = first_wrong_task(result, run, ended)
    states = {state for end in ended.tasks.values() for state in each_end(end)}
    is_unfinished = wrong and not _UNFINISHED.isdisjoint(each_end(wrong.got))
    if (is_unfinished and "failed" in states) or ("never_started" in states and (is_unfinished or not wrong)):
        symptom = _STOPS_AT_A_FAILURE if "failed" in states else _STOPS
    elif wrong and (by_its_rule := _rule_symptom(result, run, ended, wrong)):
        return by_its_rule
    elif wrong or about != {"run"}:
        rule = wrong.task.rule if wrong and wrong.reason == "rule" else None
        symptom = _Symptom("states travel wrongly through a graph", shown, is_fallback=True, rule=rule)
    else:
        symptom = _Symptom("the run ends in the wrong state", ("run-by-leaves",))
    return symptom._replace(suspects=suspects(result, run, wrong))


def _rule_symptom(result: CaseResult, run: GraphRun, ended: Ended, wrong: WrongTask) -> _Symptom | None:
    """The decision that went wrong, if nothing but its rule decides the task."""
    parents = Structure(run.graph).parents[wrong.name]
    seen = [ended.tasks.get(parent) for parent in parents]
    upstream = tuple(as_state(state) for state in seen if isinstance(state, str))
    if (
        any(TABLE[feature].can_be_blamed and TABLE[feature].overrides_rules for feature in result.case.features)
        or len(upstream) < len(parents)
        or wrong.reason in ("branch", "short_circuit")
        or any(run.graph.tasks[parent].skips_others for parent in parents)
    ):
        return None
    # An engine may have only one label for a blocked task, so the spec's is taken.
    usual = evaluate(run.graph, run.order).tasks
    upstream = tuple(
        "upstream_failed" if (state, usual[parent]) == ("skipped", "upstream_failed") else state
        for parent, state in zip(parents, upstream, strict=True)
    )
    got = "run" if wrong.got == "failed" else OUTCOME_OF.get(wrong.got)
    expected = decide(wrong.task.rule, upstream)
    if got in (None, expected) or (wrong.task.does, expected, got) == ("skip", "run", "skipped"):
        return None
    return _outcome_symptom(Decision(wrong.task.rule, upstream), expected, str(got))
