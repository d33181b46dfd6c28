"""The rows of each rule's truth table, as the spec writes them. The evaluator has no part in this."""

from collections.abc import Collection
from functools import cache

from trigger_rules_ref import STATES, Rule, State

from ..questions import Decision
from ..scenarios import load_topic, matches, rule_file
from ..scenarios.model import EXAMPLE, DecisionScenario, Pattern, Topic


@cache
def topic_of(rule: Rule) -> Topic:
    return load_topic(rule_file(rule))


@cache
def rows_of(rule: Rule) -> tuple[DecisionScenario, ...]:
    return tuple(
        one for one in topic_of(rule).scenarios if isinstance(one, DecisionScenario) and EXAMPLE not in one.tags
    )


def row_for(decision: Decision) -> DecisionScenario:
    """The one row that covers a decision. To a rule whose rows never name setups, they are upstreams like any other."""
    rows = rows_of(decision.rule)
    if not any(row.setups for row in rows):
        decision = Decision(decision.rule, decision.upstream + decision.setups)
    return next(row for row in rows if matches(row, decision))


def condition(row: DecisionScenario | Decision) -> str:
    """The upstream states in words: "some skipped, but none failed or upstream_failed"."""
    if not row.setups:
        return _words(row.upstream) or "no upstreams"
    return f"{_words(row.upstream) or 'no others'}; setups: {_words(row.setups)}"


def _words(states: tuple[State, ...] | Pattern) -> str:
    if not isinstance(states, Pattern):
        if len(states) <= len(STATES):
            return ", ".join(states)
        return ", ".join(f"{states.count(state)} {state}" for state in STATES if state in states)
    parts = [f"some {_either(states.some)}"] if states.some else []
    if states.only:
        rest = states.only - (states.some or set())
        parts.append(f"any others {_either(rest)}" if states.some and rest else f"all {_either(states.only)}")
    if states.none:
        parts.append(f"{'but ' * bool(parts)}none {_either(states.none)}")
    return ", ".join(parts) or "any states"


def _either(states: Collection[State]) -> str:
    *others, last = (state for state in STATES if state in states)
    return f"{', '.join(others)} or {last}" if others else last
