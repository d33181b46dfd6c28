"""Which condition is nearest to a rule, and which rule to a condition."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from trigger_rules_ref import RULES, Outcome, Rule, decide

from ..errors import UserError
from ..running.conditions import Seen
from .dialects import CASES, Condition, Dialect, Upstreams

Direction = Literal["to", "from"]


class Mismatch(NamedTuple):
    upstream: Upstreams
    airflow: Outcome
    engine: Seen


@dataclass(frozen=True)
class Comparison:
    rule: Rule
    condition: Condition
    # The task runs on one side only, or only sometimes on the engine.
    differences: list[Mismatch]
    # It runs on neither side, but ends in another state, which the tasks after it may notice.
    other_ends: list[Mismatch]
    unobserved: list[Upstreams]

    @property
    def is_exact(self) -> bool:
        return not self.differences and not self.unobserved

    @property
    def distance(self) -> int:
        """A case that was not observed is no agreement."""
        return len(self.differences) + len(self.unobserved)

    @property
    def is_unrelated(self) -> bool:
        """Whether there is no case in which both run. Two conditions that seldom run are near, and yet no match."""
        both_run = (seen == decide(self.rule, case) == "run" for case, seen in self.condition.outcomes.items())
        return not self.unobserved and not any(both_run)

    @property
    def starts_early(self) -> bool:
        """Whether Airflow can start the task while an upstream still runs."""
        return any(decide(self.rule, [*case, "running"]) == "run" for case in CASES)


@dataclass(frozen=True)
class Translation:
    engine: Dialect
    direction: Direction
    nearest: Comparison
    # The others at the same distance, and why each lost.
    ties: list[tuple[Comparison, str]]

    def answer(self, comparison: Comparison) -> str:
        """The name on the side that was asked for."""
        return comparison.condition.name if self.direction == "to" else comparison.rule


def to_engine(rule: Rule, engine: Dialect) -> Translation:
    return _nearest(engine, "to", (_compare(rule, one) for one in engine.conditions if one.outcomes))


def from_engine(condition: Condition, engine: Dialect) -> Translation:
    if not condition.outcomes:
        raise UserError(f"`{condition.name}` was not observed on {engine.title}, so there is nothing to compare")
    return _nearest(engine, "from", (_compare(rule, condition) for rule in RULES))


def _compare(rule: Rule, condition: Condition) -> Comparison:
    pairs = (Mismatch(case, decide(rule, case), seen) for case, seen in condition.outcomes.items())
    unlike = [pair for pair in pairs if pair.airflow != pair.engine]
    differences = [one for one in unlike if one.airflow == "run" or one.engine in ("run", "sometimes_runs")]
    other_ends = [one for one in unlike if one not in differences]
    unobserved = [case for case in CASES if case not in condition.outcomes]
    return Comparison(rule, condition, differences, other_ends, unobserved)


def _nearest(engine: Dialect, direction: Direction, comparisons: Iterable[Comparison]) -> Translation:
    nearest, *others = sorted(comparisons, key=lambda one: (one.distance, *_drawbacks(one).values()))
    least = _drawbacks(nearest)
    ties = [
        (other, next((why for why, size in _drawbacks(other).items() if size > least[why]), "it is listed later"))
        for other in others
        if other.distance == nearest.distance
    ]
    return Translation(engine, direction, nearest, ties)


def _drawbacks(comparison: Comparison) -> dict[str, float]:
    """What breaks a tie, weightiest first."""
    ours, theirs = (set(re.findall("[a-z]+", name.lower())) for name in (comparison.rule, comparison.condition.name))
    return {
        "it is meant for teardowns": comparison.rule == "all_done_setup_success",
        "it more often ends in another state": len(comparison.other_ends),
        "the adapter does not pair the two": comparison.condition.rule != comparison.rule,
        "it can start early": comparison.starts_early,
        "its name is less alike": -len(ours & theirs) / len(ours | theirs),
    }
