"""For an engine's author: its profiles, and then its findings, the most important first."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from ...checking import CaseResult
from ...checking.diagnosis import diagnose
from ...checking.output.claims import asked_of_any, grounds
from ...checking.output.failures import headline
from ...checking.output.summary import declared_allowances, totals, unsupported
from ...checking.profiles import claimable
from ...text import counted
from ..truth import Observations
from ..truth.observations import why_unanswered
from ..truth.profiles import terms_rows
from .cases import MOST_GROUPS, case_card
from .templating import render


def profiles(engines: Sequence[Observations]) -> Markup:
    asked = [claimable()[name] for name in asked_of_any(engine.checked for engine in engines)]
    return render("profiles.html", engines=engines, profiles=asked, grounds=grounds, terms=terms_rows(engines))


def findings(engines: Sequence[Observations]) -> Markup:
    return render("findings.html", engines=[_of_engine(engine) for engine in engines])


def _of_engine(engine: Observations) -> dict[str, object]:
    results = engine.checked.results
    known: dict[str, list[CaseResult]] = defaultdict(list)
    for result in results:
        if result.status == "known":
            known[str(result.cause)].append(result)
    found = diagnose(results)
    return {
        "title": engine.title,
        "totals": totals(engine.checked),
        "scope": _scope(results),
        "allowances": list(declared_allowances(engine.checked.engine.capabilities)),
        "findings": [
            (headline(one), one.clauses, len(one.results), case_card(one.results[0].case, [engine]))
            for one in found[:MOST_GROUPS]
        ],
        "further": len(found[MOST_GROUPS:]),
        "known": [
            (
                name,
                engine.causes.get(name),
                len(group),
                case_card(min((r.case for r in group), key=lambda case: case.question.size), [engine]),
            )
            for name, group in known.items()
        ],
        "unsupported": unsupported(results),
    }


def _scope(results: Sequence[CaseResult]) -> str:
    """What can be said of an engine without differences, which is no more than was checked."""
    answered = [result for result in results if not why_unanswered(result)]
    if not answered:
        return "It answered no case, so nothing is known of it."
    if any(result.differences for result in answered):
        return ""
    return (
        f"It meets what is expected in the {counted(len(answered), 'case')} that it answered."
        " What a scenario leaves out was not checked."
    )
