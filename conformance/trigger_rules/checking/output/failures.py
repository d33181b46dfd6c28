"""Failures as text: where, the smallest case, expected against got, why, and how to see it again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from trigger_rules_ref import ImpossibleOrder, RefusedGraph, decide, evaluate, explain, refusal

from ...questions import Decision, Ended
from ...releases.known_file import observed_text
from ...scenarios.clauses import Clause
from ...text import counted, plain, short_path, some_of, state_text
from .. import DIFFERENCE_KINDS, CaseResult, CheckedRun
from ..diagnosis import Diagnosis, diagnose
from .commands import Commands

_LOG_LINES = 12
_LISTED = 5
_FINDINGS_IN_FULL = 25


def failures(checked: CheckedRun, commands: Commands) -> str:
    """Every finding, the gravest first and in full."""
    found = diagnose(checked.results)
    blocks = [
        f"{number}. {headline(diagnosis)}\n"
        + "\n".join(f"   {line}" for line in _details(diagnosis.results, diagnosis.clauses, commands))
        for number, diagnosis in enumerate(found[:_FINDINGS_IN_FULL], 1)
    ]
    rest = (f"{number}. {headline(one)}" for number, one in enumerate(found, 1) if number > _FINDINGS_IN_FULL)
    return "\n\n".join(filter(None, [*blocks, "\n".join(rest)]))


def scenario_failure(results: Sequence[CaseResult], commands: Commands) -> str:
    """One scenario's report, whose first line stands alone in pytest's short summary."""
    found = diagnose(results)
    failing = [result for diagnosis in found for result in diagnosis.results]
    return "\n".join([headline(found[0]), *_details(failing, found[0].clauses, commands)])


def headline(diagnosis: Diagnosis) -> str:
    kinds = Counter[str](result.kind or result.status for result in diagnosis.results)
    figures = ", ".join(f"{kinds[kind]} {kind}" for kind in (*DIFFERENCE_KINDS, "failed", "error") if kinds[kind])
    finding = f"{plain(diagnosis.title)} ({figures})"
    if not diagnosis.features:
        return finding
    first, *others = diagnosis.features
    where = f"{first} with {' and '.join(others)}" if others else first
    return f"{where}: {finding}"


def known_failures_note(checked: CheckedRun, commands: Commands) -> str:
    """What is out of date in the known failures in force, and the command that updates them."""
    has_own_file = bool(commands.known.get("known"))
    outdated = any(one.status == "failed" and (has_own_file or one.recorded is not None) for one in checked.results)
    lines = []
    if checked.stale:
        lines.append(f"Stale known failures, which no case has any more: {plain(some_of(checked.stale))}")
    if checked.stale or outdated:
        lines.append(f"To record the present differences as known: {commands.update()}")
    return "\n".join(lines)


def reason(result: CaseResult) -> str:
    """The evaluator's reason for the expected answer, where it has the same answer."""
    question, first = result.case.question, next(iter(result.differences), None)
    if first is None:
        return ""
    if isinstance(question, Decision):
        asked = question.rule, question.upstream, question.setups
        return explain(*asked) if first.about != "task" and decide(*asked) == first.expected else ""
    if first.about == "refusal":
        return refusal(question.graph) or ""
    with suppress(RefusedGraph, ImpossibleOrder):
        run = evaluate(question.graph, question.order, stop=question.stop, then=question.then)
        if first.about == "run" and run.run == first.expected:
            return (
                f"a run fails only if one of its leaves does, and here {'one' if run.run == 'failed' else 'none'} does"
            )
        if first.about == "task" and first.task and state_text(run.tasks[first.task]) == first.expected:
            right = run.tasks[first.task]
            got = result.answer.tasks[first.task] if isinstance(result.answer, Ended) else right
            if not isinstance(right, str) and not isinstance(got, str) and len(right) != len(got):
                if first.task in run.in_loops:
                    return f"the loop of `{first.task}` ends after {counted(len(right), 'iteration')}"
                return f"`{first.task}` maps over {counted(len(right), 'item')}"
            labels = [str(instance) for instance in run.why if instance.task == first.task]
            return "; ".join(f"`{label}` is {run.reasons[label]}" for label in labels[:_LISTED])
    return ""


def _details(results: Sequence[CaseResult], clauses: Sequence[Clause], commands: Commands) -> Iterator[str]:
    smallest = results[0]
    scenario = smallest.case.scenario
    yield plain(f"{short_path(scenario.place.path)}:{scenario.place.line}: {smallest.case.id}")
    others = [name for name in dict.fromkeys(one.case.scenario.id for one in results) if name != scenario.id]
    also = counted(len(results) - 1, "more case") + (f", here and in {some_of(others)}" if others else "")
    log = [line for line, _ in groupby(smallest.log.expandtabs().splitlines())]
    fields = [
        ("about", " ".join(scenario.about.split())),
        *_facts(smallest),
        ("breaks", some_of([f"{clause.number} {clause.id}" for clause in clauses]) if clauses else ""),
        *(("log", line) for line in log[-_LOG_LINES:]),
        ("also", also if len(results) > 1 else ""),
        ("repeat", commands.repeat(scenario)),
    ]
    for name, group in groupby((field for field in fields if field[1]), key=lambda field: field[0]):
        for number, (_, text) in enumerate(group):
            yield f"  {'' if number else name + ':':9} {plain(text)}"


def _facts(result: CaseResult) -> Iterator[tuple[str, str]]:
    if isinstance(question := result.case.question, Decision):
        setups = f" and the setups {state_text(question.setups)}" if question.setups else ""
        yield "case", f"{question.rule} after {_in_brief(question.upstream)}{setups}"
    if result.status == "error":
        yield from (("error", line) for line in result.why.splitlines())
    if result.differences:
        expect = result.case.expect
        nearest = isinstance(expect, tuple) and len(expect) > 1 and result.differences[0].about != "orders"
        note = f" (in the nearest of {len(expect)} allowed results)" if nearest else ""
        yield "expected", some_of([one.subject + one.expected for one in result.differences]) + note
        yield "got", some_of([one.subject + one.got for one in result.differences])
        yield "reason", reason(result)
        needs_reruns = any(one.about == "reruns" for one in result.differences)
        if needs_reruns and isinstance(result.answer, Ended) and not result.answer.reruns:
            yield "missing", "the answer has no `reruns`, or an empty one"
    if result.is_lost:
        yield "lost", result.why
    if result.recorded is not None:
        now = _since_recorded(result)
        yield "known", f"recorded as {observed_text(result.recorded)} under `{result.cause}`, but {now}"


def _in_brief(states: Sequence[str]) -> str:
    """A long stretch of one state is written as in a case's id."""
    stretches = ((state, len(list(same))) for state, same in groupby(states))
    return state_text([word for state, n in stretches for word in ([f"{state}*{n}"] if n > 4 else [state] * n)])


def _since_recorded(result: CaseResult) -> str:
    if result.differences:
        return f"has changed: {result.why}"
    return "is now unsupported" if result.why else "is fixed"
