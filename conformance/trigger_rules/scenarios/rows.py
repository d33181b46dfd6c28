"""The rows of each rule's truth table, as the spec writes them. The evaluator has no part in this."""

from functools import cache

from trigger_rules_ref import Rule

from ..questions import Decision
from .files import load_topic, rule_file
from .model import EXAMPLE, DecisionScenario, Topic
from .patterns import matches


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
