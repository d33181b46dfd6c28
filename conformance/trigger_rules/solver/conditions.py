"""A condition says in which situations something holds. `&`, `|` and `~` combine conditions of either kind.

For a list of situations it is an integer, with one bit for each. For all that can happen it is a `Formula`.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_, or_
from typing import Any, TypeVar

K = TypeVar("K")
Condition = Any
ALWAYS, NEVER = -1, 0


def any_of(conditions: Iterable[Condition]) -> Condition:
    return reduce(or_, conditions, NEVER)


def all_of(conditions: Iterable[Condition]) -> Condition:
    return reduce(and_, conditions, ALWAYS)


def several(conditions: Iterable[Condition]) -> Condition:
    """Where more than one of them holds."""
    once = twice = NEVER
    for condition in conditions:
        twice |= once & condition
        once |= condition
    return twice


def at_least(conditions: list[Condition]) -> list[Condition]:
    """For each count from zero to all, where at least that many of them hold."""
    counts: list[Condition] = [ALWAYS]
    for condition in conditions:
        if condition not in (ALWAYS, NEVER):
            counts = [
                same | (fewer & condition) for same, fewer in zip([*counts, NEVER], [NEVER, *counts], strict=True)
            ]
    return [ALWAYS] * conditions.count(ALWAYS) + counts + [NEVER] * conditions.count(NEVER)


def add(conditions: dict[K, Condition], key: K, condition: Condition) -> None:
    """A key is kept only if it can hold."""
    if condition:
        conditions[key] = conditions.get(key, NEVER) | condition


def positions(bits: int, count: int) -> Iterator[int]:
    """Which of a list's `count` situations the condition holds in."""
    digits = bin(bits & (1 << count) - 1)[:1:-1]
    position = -1
    while (position := digits.find("1", position + 1)) >= 0:
        yield position
