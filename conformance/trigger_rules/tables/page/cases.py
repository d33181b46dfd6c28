"""One case as the page shows it: what was expected beside what each engine did, in pictures and in words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from trigger_rules_ref import Graph, Task

from ...checking import CaseResult
from ...checking.differences import differences
from ...checking.output.commands import commands_of
from ...checking.output.failures import reason
from ...checking.small_graphs import DECIDED, upstream_states
from ...questions import Decision, Ended, GraphRun, Refused
from ...scenarios.files import is_bundled
from ...scenarios.model import Case, Expected
from ...text import short_path, some_of
from ..markup import Prose
from ..mermaid import Ending
from ..truth import Observations
from ..truth.observations import why_unanswered
from ..upstream_words import condition
from .drawing import draw
from .templating import render

# The most findings, or reasons for a change, that are shown. An engine whose errors all differ can have thousands.
MOST_GROUPS = 100
_LOG_LINES = 12
_WIDEST_DRAWN = 6
_EVENTS_SHOWN = 12


def case_card(case: Case, engines: Sequence[Observations]) -> Markup:
    answers = [(engine, result) for engine in engines if (result := engine.result(case))]
    question, place = case.question, case.scenario.place
    return render(
        "case.html",
        case=case,
        names=names_in(case),
        asked=f"{question.rule} after {condition(question)}" if isinstance(question, Decision) else "",
        pictures=list(_pictures(case, answers)),
        answers=[(engine.title, list(_facts(result, engine))) for engine, result in answers],
        reason=next(filter(None, (reason(result) for _, result in answers)), ""),
        file="" if is_bundled(place.path) else f"{short_path(place.path)}:{place.line}",
    )


def names_in(case: Case) -> list[str]:
    """Those that a sentence about the case may quote."""
    return [case.scenario.id, *(case.question.graph.tasks if isinstance(case.question, GraphRun) else ())]


def _pictures(case: Case, answers: Sequence[tuple[Observations, CaseResult]]) -> Iterator[Markup]:
    question = case.question
    given: Mapping[str, str] = {}
    if isinstance(question, Decision):
        if question.size > _WIDEST_DRAWN:
            return
        given = upstream_states(question)
        graph = Graph({**dict.fromkeys(given, Task()), DECIDED: Task(after=tuple(given), rule=question.rule)})
        yield _picture("Expected", graph, {**given, DECIDED: str(case.expect)})
    elif isinstance(case.expect, tuple) and case.expect:
        graph, expected = question.graph, _nearest(case.expect, question, *answers[-1])
        allowed = f", in the nearest of {len(case.expect)} allowed results" if len(case.expect) > 1 else ""
        caption = f"Expected{allowed}" + (f": run {expected.run}" if expected.run else "")
        if unchecked := [name for name in graph.tasks if name not in expected.tasks]:
            caption += f" (not checked: {some_of(unchecked, 3)})"
        yield _picture(caption, graph, expected.tasks)
    else:
        graph = question.graph
        yield _picture("Expected: refused", graph, {})

    for engine, result in answers:
        if isinstance(ended := result.answer, Ended) and not why_unanswered(result):
            caption = f"Got on {engine.title}: run {ended.run}"
            yield _picture(caption, graph, {**given, **ended.tasks})
        elif isinstance(ended, str) and not why_unanswered(result):
            caption = f"Got on {engine.title}"
            yield _picture(caption, graph, {**given, DECIDED: ended})


def _picture(title: str, graph: Graph, ends: Mapping[str, Ending]) -> Markup:
    return draw(graph, {name: [end] for name, end in ends.items()}, title=title)


def _nearest(allowed: Sequence[Expected], run: GraphRun, engine: Observations, result: CaseResult) -> Expected:
    """The allowed result that the engine's differences were measured from."""
    if not isinstance(ended := result.answer, Ended) or why_unanswered(result):
        return allowed[0]
    capabilities = engine.checked.engine.capabilities
    same = (one for one in allowed if tuple(differences(one, ended, run, capabilities)) == result.differences)
    return next(same, allowed[0])


def _facts(result: CaseResult, engine: Observations) -> Iterator[tuple[str, str]]:
    for one in result.differences:
        if one.about == "start":
            yield one.kind, Prose(f"expected that `{one.task}` {one.expected}, but {one.got}", names_in(result.case))
        else:
            yield one.kind, f"{one.subject}expected {one.expected}, got {one.got}"
    if order := _order_of_early_starts(result):
        yield "order", order
    if isinstance(result.answer, Refused):
        yield "refused", Prose(result.answer.why or "it rejects the graph", names_in(result.case))
    if result.status == "passed":
        yield "passed", "it meets what the scenario expects"
        return
    if missing := why_unanswered(result):
        # An error is the engine's own output, where a backtick marks nothing.
        yield missing, result.why if missing == "error" else Prose(result.why, names_in(result.case))
    elif not result.differences:
        yield "known", f"listed under {result.cause}, but no longer so"
    if log := [line for line, _ in groupby(result.log.splitlines())]:
        yield "log", "\n".join(log[-_LOG_LINES:])
    if commands := commands_of(engine.checked.command):
        yield "repeat", commands.repeat(result.case.scenario)


def _order_of_early_starts(result: CaseResult) -> str:
    """States cannot show that a task started too early, so this tells what happened up to its start."""
    early = [one.task for one in result.differences if one.about == "start"]
    if not early or not isinstance(result.answer, Ended):
        return ""
    events = []
    for event in result.answer.trace:
        index = "" if event.index is None else f"[{event.index}]"
        events.append(f"{event.task}{index} {'starts' if event.kind == 'start' else 'ends'}")
        if (event.kind, event.task) == ("start", early[0]):
            break
    return ("…, " if len(events) > _EVENTS_SHOWN else "") + ", ".join(events[-_EVENTS_SHOWN:])
