"""Each engine's agreement by rule, topic or file, with the cases behind each cell."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from ...records.agreement import agreement
from ...records.coverage import is_bundled
from ...running import CaseResult
from ...text import short_path
from ..tables import Observations
from ..tables.observations import NOT_RUN, gap_in
from .cases import case_card, case_size
from .templating import render

# Of a cell's scenarios. The others are named, so that the page grows by a line for each and not by a picture.
_IN_FULL = 5


class _Cell(NamedTuple):
    id: str
    text: str
    # `differs`, `agrees`, or `unchecked` if any case has no answer.
    look: str
    cards: list[Markup]
    # Each further scenario, with how far the engine agrees on it.
    others: list[tuple[str, str]]


def matrix(engines: Sequence[Observations]) -> Markup:
    name_of = cache(_file_name)
    by_file: dict[str, list[list[CaseResult]]] = defaultdict(lambda: [[] for _ in engines])
    for column, engine in enumerate(engines):
        for result in engine.checked.results:
            by_file[name_of(result.case.scenario.place.path)][column].append(result)
    rows = [
        (
            name,
            max(map(len, columns)),
            [_cell(f"cases-{row}-{column}", engines[column], results) for column, results in enumerate(columns)],
        )
        for row, (name, columns) in enumerate(by_file.items())
    ]
    return render("matrix.html", titles=[engine.title for engine in engines], rows=rows)


def _file_name(path: Path) -> str:
    return path.name.partition(".")[0] if is_bundled(path) else short_path(path)


def _cell(anchor: str, engine: Observations, results: Sequence[CaseResult]) -> _Cell:
    if not results:
        return _Cell(anchor, NOT_RUN, "unchecked", [], [])
    by_scenario: dict[str, list[CaseResult]] = defaultdict(list)
    for result in results:
        by_scenario[result.case.scenario.id].append(result)
    is_users = not is_bundled(results[0].case.scenario.place.path)
    firsts = [min(group, key=_wrong_and_small) for group in by_scenario.values()]
    listed = sorted((one for one in firsts if is_users or _is_wrong(one)), key=_wrong_and_small)
    others = [one.case.scenario.id for one in listed[_IN_FULL:]]
    return _Cell(
        anchor,
        _agreement(results),
        "differs" if any(map(_is_wrong, results)) else "unchecked" if any(map(gap_in, results)) else "agrees",
        [case_card(one.case, [engine]) for one in listed[:_IN_FULL]],
        [(name, _agreement(by_scenario[name])) for name in others],
    )


def _is_wrong(result: CaseResult) -> bool:
    # A case also fails if its recorded difference is gone, but then its answer is the spec's.
    return bool(result.differences) or result.status == "error"


def _wrong_and_small(result: CaseResult) -> tuple[bool, int]:
    return not _is_wrong(result), case_size(result.case)


def _agreement(results: Sequence[CaseResult]) -> str:
    gaps = [gap_in(result) for result in results]
    differing = sum(bool(result.differences) for result in results)
    return agreement(
        len(results), differing=differing, unsupported=gaps.count("unsupported"), errors=gaps.count("error")
    )
