"""Engines against each other: what each fixes, breaks and adds, beside the one before it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from markupsafe import Markup

from trigger_rules_ref import Structure

from ...checking import CaseResult
from ...checking.diagnosis import diagnose
from ...questions import Ended, GraphRun
from ...releases.causes import affecting
from ...releases.coverage import CaseKey, key_of
from ...releases.known_file import Cause
from ...releases.recorded import release_numbers
from ...scenarios.model import Case
from ...text import some_names, state_text
from ..markup import Prose
from ..truth import Observations
from ..truth.differences import differences
from ..truth.observations import why_unanswered
from .cases import MOST_GROUPS, case_card, names_in
from .sheets import html_sheet
from .templating import render

# In the order of the page. The template has the words for each.
_CHANGES = ("breaks", "fixes", "new", "lost", "changes", "unchecked", "errors")
_IN_FULL = 3


class _ChangeGroup(NamedTuple):
    """The cases that change in one way, for one reason."""

    why: str
    cause: Cause | None
    cases: int
    cards: list[Markup]
    # For cases that no record names: the causes that only one engine has, and that can affect their graphs.
    suspects: list[tuple[str, Cause]]


def comparison(engines: Sequence[Observations]) -> Markup:
    """Airflow's releases are put oldest first. Other engines stay as they were given."""
    if all(engine.checked.engine.airflow_release for engine in engines):
        engines = sorted(engines, key=lambda engine: release_numbers(str(engine.checked.engine.airflow_release)))
    steps = [_compare_pair(old, new) for old, new in pairwise(engines)]
    return render("comparison.html", steps=steps, table=html_sheet(differences(engines)))


def _compare_pair(old: Observations, new: Observations) -> dict[str, object]:
    pairs = [(before, after) for after in new.checked.results if (before := old.result(after.case))]
    old_reasons, new_reasons = _reasons(old), _reasons(new)
    groups: dict[str, dict[str, list[Case]]] = {change: defaultdict(list) for change in _CHANGES}
    for before, after in pairs:
        if change := _change(before, after):
            key = key_of(after.case)
            why = {"new": before.why, "lost": after.why, "fixes": old_reasons.get(key)}
            why["unchecked"] = _what_differs(before, after)
            groups[change][why.get(change, new_reasons.get(key) or old_reasons.get(key)) or ""].append(after.case)

    def change_group(why: str, cases: list[Case]) -> _ChangeGroup:
        smallest: dict[str, Case] = {}
        for case in sorted(cases, key=lambda case: case.question.size):
            smallest.setdefault(case.scenario.id, case)
        drawn = list(smallest.values())[:_IN_FULL]
        cause = new.causes.get(why) or old.causes.get(why)
        suspects = [] if cause else [*_suspects(drawn, old, new), *_suspects(drawn, new, old)]
        return _ChangeGroup(why, cause, len(cases), [case_card(case, [old, new]) for case in drawn], suspects)

    compared = sum(not why_unanswered(before) and not why_unanswered(after) for before, after in pairs)
    return {
        "old": old.title,
        "new": new.title,
        "compared": compared,
        "uncompared": len(old.checked.results) + len(new.checked.results) - len(pairs) - compared,
        "changes": {
            name: ([change_group(*one) for one in islice(group.items(), MOST_GROUPS)], len(group))
            for name, group in groups.items()
            if group
        },
    }


def _suspects(cases: Sequence[Case], engine: Observations, other: Observations) -> Iterator[tuple[str, Cause]]:
    its_own = {name: cause for name, cause in engine.causes.items() if name not in other.causes}
    runs = [case.question for case in cases if isinstance(case.question, GraphRun)]
    for name in dict.fromkeys(name for run in runs for name in affecting(its_own, Structure(run.graph), run.then)):
        yield engine.title, its_own[name]


def _reasons(engine: Observations) -> dict[CaseKey, str]:
    """For each case that is wrong, the name of its known defect, or else its finding."""
    results = engine.checked.results
    found = {key_of(result.case): one.title for one in diagnose(results) for result in one.results}
    return found | {key_of(one.case): str(one.cause) for one in results if one.status == "known"}


def _change(before: CaseResult, after: CaseResult) -> str | None:
    if "error" in (why_unanswered(before), why_unanswered(after)):
        return "errors"
    if why_unanswered(before):
        return None if why_unanswered(after) else "new"
    if why_unanswered(after):
        return "lost"
    if bool(before.differences) != bool(after.differences):
        return "fixes" if before.differences else "breaks"
    if before.differences != after.differences:
        return "changes"
    return "unchecked" if _what_differs(before, after) else None


def _what_differs(before: CaseResult, after: CaseResult) -> Prose | None:
    case = after.case
    parts = "; ".join(_differing_parts(before, after))
    return Prose(f"In `{case.scenario.id}`, {parts}.", names_in(case)) if parts else None


def _differing_parts(before: CaseResult, after: CaseResult) -> Iterator[str]:
    """In all of two answers, even where their scenario checks nothing. The order of events is left out, as chance."""
    old, new = before.answer, after.answer
    if not isinstance(old, Ended) or not isinstance(new, Ended):
        if before.observed != after.observed:
            now, was = (one.observed if isinstance(one.observed, str) else "a run" for one in (after, before))
            yield f"the answer is {now} instead of {was}" if now != was else "the upstreams end differently"
        return
    tasks = [name for name in {**old.tasks, **new.tasks} if old.tasks.get(name) != new.tasks.get(name)]
    if tasks:
        was, now = (state_text(one.tasks.get(tasks[0], "unreported")) for one in (old, new))
        yield f"the task `{tasks[0]}` ends {now} instead of {was}"
    if others := tasks[1:]:
        verb = "ends" if len(others) == 1 else "end"
        yield f"{some_names(others, 3)} {verb} differently too"
    if old.run != new.run:
        yield f"the run ends {new.run} instead of {old.run}"
    if Counter(old.reruns) != Counter(new.reruns):
        yield "other tasks run again"
