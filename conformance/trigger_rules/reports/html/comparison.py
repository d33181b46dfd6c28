"""Engines against each other: what each mends, breaks and adds, beside the one before it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ...questions import Ended
from ...records.known_file import Cause
from ...records.releases import release_numbers
from ...running import CaseResult
from ...running.diagnosis import diagnose
from ...scenarios.model import Case
from ..tables import Observations
from ..tables.differences import differences
from ..tables.observations import case_key, gap_in
from .cases import case_card, case_size
from .sheets import html_sheet
from .templating import render

# In the order of the page. The template has the words for each.
_CHANGES = ("breaks", "mends", "new", "lost", "changes", "unchecked", "errors")
_IN_FULL = 3


class _Story(NamedTuple):
    """The cases that change in one way, for one reason."""

    why: str
    cause: Cause | None
    cases: int
    cards: list[Markup]


def comparison(engines: Sequence[Observations]) -> Markup:
    """Airflow's releases are put oldest first. Other engines stay as they were given."""
    if all(engine.checked.engine.airflow_release for engine in engines):
        engines = sorted(engines, key=lambda engine: release_numbers(str(engine.checked.engine.airflow_release)))
    steps = [_step(old, new) for old, new in pairwise(engines)]
    return render("comparison.html", steps=steps, table=html_sheet(differences(engines)))


def _step(old: Observations, new: Observations) -> dict[str, object]:
    pairs = [(before, after) for after in new.checked.results if (before := old.result(after.case))]
    old_faults, new_faults = _faults(old), _faults(new)
    groups: dict[str, dict[str, list[Case]]] = {change: defaultdict(list) for change in _CHANGES}
    for before, after in pairs:
        if change := _change(before, after):
            key = case_key(after.case)
            why = {"new": before.why, "lost": after.why, "mends": old_faults.get(key), "unchecked": ""}
            groups[change][why.get(change, new_faults.get(key) or old_faults.get(key)) or ""].append(after.case)

    def story(why: str, cases: list[Case]) -> _Story:
        smallest: dict[str, Case] = {}
        for case in sorted(cases, key=case_size):
            smallest.setdefault(case.scenario.id, case)
        cards = [case_card(case, [old, new]) for case in list(smallest.values())[:_IN_FULL]]
        return _Story(why, new.causes.get(why) or old.causes.get(why), len(cases), cards)

    compared = sum(not gap_in(before) and not gap_in(after) for before, after in pairs)
    return {
        "old": old.title,
        "new": new.title,
        "compared": compared,
        "uncompared": len(old.checked.results) + len(new.checked.results) - len(pairs) - compared,
        "changes": {name: [story(*one) for one in group.items()] for name, group in groups.items() if group},
    }


def _faults(engine: Observations) -> dict[tuple[str, bool], str]:
    """For each case that is wrong, the name of its recorded cause, or else its finding."""
    results = engine.checked.results
    found = {case_key(result.case): one.title for one in diagnose(results) for result in one.results}
    return found | {case_key(one.case): str(one.cause) for one in results if one.status == "known"}


def _change(before: CaseResult, after: CaseResult) -> str | None:
    if "error" in (gap_in(before), gap_in(after)):
        return "errors"
    if gap_in(before):
        return None if gap_in(after) else "new"
    if gap_in(after):
        return "lost"
    if bool(before.differences) != bool(after.differences):
        return "mends" if before.differences else "breaks"
    if before.differences != after.differences:
        return "changes"
    return "unchecked" if _end(before) != _end(after) else None


def _end(result: CaseResult) -> object:
    """All of an answer, even what its scenario does not check. The order of events is chance."""
    return (result.answer.tasks, result.answer.run) if isinstance(result.answer, Ended) else result.observed
