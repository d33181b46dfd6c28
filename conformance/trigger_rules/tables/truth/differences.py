"""Tables of differences alone: one engine's from the spec, or several engines' from each other."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ...checking import CaseResult
from ...checking.results import Difference
from ...questions import Decision, Ended, GraphRun
from ...releases.coverage import key_of
from ...scenarios.model import EXAMPLE, Case
from ...text import split_at_code, state_text
from ..markup import AnswerCounts, Cell, Prose, Sheet, Table
from ..upstream_words import condition
from .observations import Observations, why_unanswered

Engines = Sequence[Observations]
# A part of a graph's result, as `Difference` names it: its `about` and its `task`.
Subject = tuple[str, str | None]

_WHOLE: Subject = ("refusal", None)
_UNCHECKED = "not checked"


def differences(engines: Engines) -> Sheet:
    between_engines = len(engines) > 1
    parts = [_decision_differences(engines, between_engines), graph_differences(engines, between_engines)]
    tables = [table for part in parts for table in part.tables]
    notes = [*dict.fromkeys(note for part in parts for note in part.notes)]
    if not tables:
        answering = sum(not all(map(why_unanswered, engine.checked.results)) for engine in engines)
        notes.append("No answers differ." if answering >= min(len(engines), 2) else "No answers could be compared.")
    if between_engines:
        notes.append("Differences from the spec that the engines share are left out.")
    return Sheet([*tables, *_unsupported(engines)], notes)


def graph_differences(engines: Engines, between_engines: bool) -> Sheet:
    """A table for each known defect, and a row for each task that differs."""
    groups: dict[str, list[list[Cell]]] = {}
    shown = []
    for case in _cases(engines, GraphRun):
        results = [engine.result(case) for engine in engines]
        rows: list[list[Cell]] = []
        for subject, expected in _subjects(case, results).items():
            cells = [_graph_cell(result, subject, expected) for result in results]
            if _is_shown(cells, between_engines or expected == _UNCHECKED, by_mark=expected != _UNCHECKED):
                rows.append([f"{case.id}: {_subject_text(subject)}", expected, *cells])
        if rows:
            causes = sorted({result.cause for result in results if result and result.cause})
            groups.setdefault(", ".join(causes), []).extend(rows)
            shown.append(case)
    columns = ["Scenario: task", "Spec", *(engine.title for engine in engines)]
    tables = [
        Table(f"Graphs: {cause}" if cause else "Graphs", columns, rows, {"cause": cause}, keys=2)
        for cause, rows in groups.items()
    ]
    return Sheet(tables, list(_causes(engines, shown)))


def _decision_differences(engines: Engines, between_engines: bool) -> Sheet:
    """A table for each rule. The cases of one scenario that get the same answers share a row."""
    groups: dict[str, dict[tuple[str, ...], list[Case]]] = {}
    for case in _cases(engines, Decision):
        cells = [engine.answers([case]) for engine in engines]
        if isinstance(case.question, Decision) and EXAMPLE not in case.tags and _is_shown(cells, between_engines):
            alike = groups.setdefault(case.question.rule, {})
            alike.setdefault((case.scenario.id, *map(str, cells)), []).append(case)

    def row(cases: list[Case]) -> list[Cell]:
        smallest = min(
            (case.question for case in cases if isinstance(case.question, Decision)), key=lambda one: one.size
        )
        others = f" (and {len(cases) - 1} more)" if len(cases) > 1 else ""
        return [condition(smallest) + others, str(cases[0].expect), *(engine.answers(cases[:1]) for engine in engines)]

    columns = ["Upstreams", "Spec", *(engine.title for engine in engines)]
    tables = [Table(rule, columns, [*map(row, rows.values())], {"rule": rule}, keys=2) for rule, rows in groups.items()]
    shown = [case for rows in groups.values() for cases in rows.values() for case in cases]
    return Sheet(tables, list(_causes(engines, shown)))


def _cases(engines: Engines, kind: type) -> list[Case]:
    """Saved results need not be of the same cases."""
    cases = {key_of(result.case): result.case for engine in engines for result in engine.checked.results}
    return [case for case in cases.values() if isinstance(case.question, kind)]


def _is_shown(cells: Sequence[AnswerCounts], between_engines: bool, by_mark: bool = True) -> bool:
    """With `by_mark`, unmarked answers count as equal: they are two results of a race that the spec allows."""
    if any("error" in cell.gaps for cell in cells):
        return by_mark
    answered = [cell for cell in cells if cell.answers]
    if between_engines and len(answered) > 1:
        return len({str(cell) if cell.differing or not by_mark else None for cell in answered}) > 1
    return any(cell.differing for cell in answered)


def _subjects(case: Case, results: Iterable[CaseResult | None]) -> dict[Subject, str]:
    """What may be worth a row, with what the spec expects of it."""
    subjects: dict[Subject, str] = {}
    for result in filter(None, results):
        subjects |= {(one.about, one.task): _expected_text(one, case) for one in result.differences}
        if result.status == "error":
            subjects[_WHOLE] = "refused" if case.expect == "refused" else "a run"
    if isinstance(case.question, GraphRun) and isinstance(case.expect, tuple) and len(case.expect) == 1:
        # Where releases disagree and nothing shows which is right, the spec is silent. An upgrade changes that too.
        checked = case.expect[0]
        subjects |= {("task", name): _UNCHECKED for name in case.question.graph.tasks if name not in checked.tasks}
        if checked.run is None:
            subjects["run", None] = _UNCHECKED
    return subjects


def _expected_text(difference: Difference, case: Case) -> str:
    """A cell is not prose, so a name in it has no backticks around it."""
    names = case.question.graph.tasks if isinstance(case.question, GraphRun) else ()
    return "".join(split_at_code(difference.expected, names))


def _graph_cell(result: CaseResult | None, subject: Subject, expected: str) -> AnswerCounts:
    if result is None or why_unanswered(result):
        return AnswerCounts(gaps={str(why_unanswered(result)): 1})
    for difference in result.differences:
        if (difference.about, difference.task) == subject:
            return AnswerCounts({difference.got: 1}, differing=1)
    about, task = subject
    if not isinstance(ended := result.answer, Ended):
        return AnswerCounts({expected: 1}) if subject == _WHOLE else AnswerCounts(gaps={"refused": 1})
    if about == "task" and task:
        return (
            AnswerCounts({state_text(ended.tasks[task]): 1})
            if task in ended.tasks
            else AnswerCounts(gaps={"not reported": 1})
        )
    return AnswerCounts({ended.run if about == "run" else expected: 1})


def _subject_text(subject: Subject) -> str:
    about, task = subject
    words = {"task": f"{task}", "start": f"the start of {task}", "run": "the run", "reruns": "what runs again"}
    return words.get(about, "the graph")


def _causes(engines: Engines, cases: Sequence[Case]) -> Iterator[str]:
    causes = {
        result.cause: engine.causes[result.cause]
        for engine in engines
        for result in map(engine.result, cases)
        # Saved results name their causes, but may come without the file that explains them.
        if result and result.cause and result.cause in engine.causes
    }
    return (
        Prose(f"{name}: {' '.join(cause.explanation.split())} {cause.link}".strip(), [name])
        for name, cause in causes.items()
        if cause.explanation
    )


def _unsupported(engines: Engines) -> Iterator[Table]:
    counts = [
        Counter(one.why for one in engine.checked.results if why_unanswered(one) == "unsupported") for engine in engines
    ]
    if reasons := dict.fromkeys(why for count in counts for why in count):
        rows = [[Prose(why), *(str(count[why]) for count in counts)] for why in reasons]
        yield Table("Unsupported cases", ["Unsupported because", *(engine.title for engine in engines)], rows)
