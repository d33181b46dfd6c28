"""A rule and the states of its upstreams."""

from collections.abc import Sequence

from trigger_rules_ref import Rule, State

from ..questions import Decision
from .picking import Pick, one_in

_WIDTHS: tuple[Sequence[int], ...] = (range(7, 50), range(7, 50), range(50, 101), (101, 129, 201, 257, 501, 1001))


def decision(pick: Pick, rules: Sequence[Rule], states: Sequence[State]) -> Decision:
    if one_in(pick, 3):
        return wide_decision(pick, rules, states)
    return Decision(pick(rules), tuple(pick(states) for _ in range(pick(range(9)))))


def wide_decision(pick: Pick, rules: Sequence[Rule], states: Sequence[State]) -> Decision:
    width = pick(pick(_WIDTHS))
    upstream = [pick(states)] * width
    upstream[pick([0, -1, -1, pick(range(width))])] = pick(states)
    return Decision(pick(rules), tuple(upstream))
