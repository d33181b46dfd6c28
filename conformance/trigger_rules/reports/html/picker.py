"""The picker's form and its data. Every answer is looked up here, in the spec's rows: the script decides nothing."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from trigger_rules_ref import RULES, STATES, Rule, State

from ...questions import Decision
from ...scenarios import expand, row_for, rows_of
from ...scenarios.model import Case
from ...text import plain
from ..tables import Observations

# Only the set of upstream states matters. A set goes by its number, in which each state is a bit.
_SETS = [tuple(state for bit, state in enumerate(STATES) if number >> bit & 1) for number in range(2 ** len(STATES))]
_AT_FIRST = ("success", "skipped")


def picker(engines: Sequence[Observations]) -> str:
    # With `<` spelled as an escape, no text in the data can end its element.
    data = json.dumps([_rule(rule, engines) for rule in RULES], separators=(",", ":")).replace("<", "\\u003c")
    marks = "<p class=note>An engine is named where it has no answer, or not the spec's (*).</p>" if engines else ""
    return f"""<form id="picker" autocomplete="off">
<fieldset><legend>At least one upstream is…</legend>{_boxes("upstream", _AT_FIRST)}</fieldset>
<details><summary>Setup upstreams, for <code>all_done_setup_success</code></summary>
<fieldset><legend>At least one setup is…</legend>{_boxes("setups", ())}</fieldset></details>
</form>
<p id="tally" role="status"></p>
<ul id="outcomes"></ul>
{marks}<noscript><p>The picker needs JavaScript. The truth tables below do not.</p></noscript>
<script type="application/json" id="answers">{data}</script>
"""


def _boxes(name: str, checked: Collection[str]) -> str:
    return "".join(
        f'<label><input type="checkbox" name="{name}" value="{_number([state])}"{_checked_if(state in checked)}>'
        f"{state}</label>"
        for state in STATES
    )


def _rule(rule: Rule, engines: Sequence[Observations]) -> dict[str, Any]:
    rows = rows_of(rule)
    numbers = {row.id: number for number, row in enumerate(rows)}
    setup_sets = _SETS if any(row.setups for row in rows) else _SETS[:1]
    cases: dict[str, list[Case]] = {}
    for case in (case for row in rows for case in expand(row)) if engines else ():
        assert isinstance(case.question, Decision)
        cases.setdefault(f"{_number(case.question.setups)},{_number(case.question.upstream)}", []).append(case)
    return {
        "name": rule,
        "rows": [{"outcome": row.expect, "why": row.about} for row in rows],
        # The number of the row that holds, by the set of setup states and then the set of upstream states.
        "row": [[numbers[row_for(Decision(rule, states, setups)).id] for states in _SETS] for setups in setup_sets],
        "engines": [
            {"title": plain(engine.title), "said": {sets: str(engine.answers(some)) for sets, some in cases.items()}}
            for engine in engines
        ],
    }


def _checked_if(is_checked: bool) -> str:
    return " checked" if is_checked else ""


def _number(states: Collection[State]) -> int:
    return sum(1 << bit for bit, state in enumerate(STATES) if state in states)
