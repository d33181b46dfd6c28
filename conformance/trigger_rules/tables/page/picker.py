"""The picker's form and its data. Every answer is looked up here, in the spec's rows: the script decides nothing."""

from collections.abc import Collection, Sequence
from typing import Any

from markupsafe import Markup

from trigger_rules_ref import RULES, STATES, Rule, State

from ...questions import Decision
from ...scenarios import expand, row_for, rows_of
from ...scenarios.model import Case
from ...text import plain
from ..truth import Observations
from .templating import render

# Only the set of upstream states matters. A set goes by its number, in which each state is a bit.
_SETS = [tuple(state for bit, state in enumerate(STATES) if number >> bit & 1) for number in range(2 ** len(STATES))]
_AT_FIRST = ("success", "skipped")


def picker(engines: Sequence[Observations]) -> Markup:
    titles = [plain(engine.title) for engine in engines]
    answers = {"states": STATES, "engines": titles, "rules": [_rule(rule, engines) for rule in RULES]}
    return render("picker.html", states=STATES, at_first=_AT_FIRST, answers=answers, has_engines=bool(engines))


def _rule(rule: Rule, engines: Sequence[Observations]) -> dict[str, Any]:
    rows = rows_of(rule)
    numbers = {row.id: number for number, row in enumerate(rows)}
    tells_setups = any(row.setups for row in rows)
    setup_sets = _SETS if tells_setups else _SETS[:1]
    cases: dict[str, list[Case]] = {}
    for case in (case for row in rows for case in expand(row)) if engines else ():
        assert isinstance(case.question, Decision)
        cases.setdefault(f"{_number(case.question.setups)},{_number(case.question.upstream)}", []).append(case)
    return {
        "name": rule,
        # If not, a setup is an upstream like any other, and the two sets are looked up as one.
        "tellsSetups": tells_setups,
        "rows": [{"outcome": row.expect, "why": row.about} for row in rows],
        # The number of the row that holds, by the set of setup states and then the set of upstream states.
        "row": [[numbers[row_for(Decision(rule, states, setups)).id] for states in _SETS] for setups in setup_sets],
        # What each engine said, by both sets. Not every pair of sets has a case.
        "said": {sets: [str(engine.answers(some)) for engine in engines] for sets, some in cases.items()},
    }


def _number(states: Collection[State]) -> int:
    return sum(1 << bit for bit, state in enumerate(STATES) if state in states)
