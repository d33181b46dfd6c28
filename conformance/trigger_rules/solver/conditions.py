"""A condition says in which what-ifs something is true. `&`, `|` and `~` combine conditions.

For a list of what-ifs, a condition is an integer with one bit for each. For all possible what-ifs, it is a formula over
variables such as "`extract` fails". The code that computes bounds is the same for both.

In this package, "where X happens" is short for "the condition for the what-ifs in which X happens".
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import and_, or_
from typing import Protocol, TypeVar

K = TypeVar("K")
_LONGEST_CHAIN = 16


class Formula(Protocol):
    """A condition over variables: a SAT solver's formula, or a diagram. It mixes only with ALWAYS and NEVER."""

    number: int

    def __hash__(self) -> int: ...
    def __and__(self, other: "Condition", /) -> "Condition": ...
    def __rand__(self, other: "Condition", /) -> "Condition": ...
    def __or__(self, other: "Condition", /) -> "Condition": ...
    def __ror__(self, other: "Condition", /) -> "Condition": ...
    def __invert__(self) -> "Formula": ...


# Only NEVER is false in an `if`. A formula is true there, even one that no what-if meets.
Condition = int | Formula
ALWAYS: Condition = -1  # every bit is set
NEVER: Condition = 0


def any_of(conditions: Iterable[Condition]) -> Condition:
    return _joined(or_, list(conditions), NEVER)


def all_of(conditions: Iterable[Condition]) -> Condition:
    return _joined(and_, list(conditions), ALWAYS)


def _joined(
    join: Callable[[Condition, Condition], Condition], conditions: list[Condition], if_none: Condition
) -> Condition:
    """Many are joined as a tree. In a chain, the SAT solver would go through all of them for a change to one."""
    while len(conditions) > _LONGEST_CHAIN:
        conditions = [reduce(join, conditions[at : at + 4]) for at in range(0, len(conditions), 4)]
    return reduce(join, conditions, if_none)


def several(conditions: Iterable[Condition]) -> Condition:
    """Where more than one of them holds."""
    once = twice = NEVER
    for condition in conditions:
        twice |= once & condition
        once |= condition
    return twice


def at_least(conditions: list[Condition]) -> list[Condition]:
    """For each count from zero to all, where at least that many of them hold."""
    counts = [ALWAYS]
    for condition in conditions:
        if condition not in (ALWAYS, NEVER):
            counts = [
                same | (fewer & condition) for same, fewer in zip([*counts, NEVER], [NEVER, *counts], strict=True)
            ]
    return [ALWAYS] * conditions.count(ALWAYS) + counts + [NEVER] * conditions.count(NEVER)


def add(conditions: dict[K, Condition], key: K, condition: Condition) -> None:
    """Makes the key hold under this condition too. A key that never holds gets no entry."""
    if condition:
        conditions[key] = conditions.get(key, NEVER) | condition


def as_bits(condition: Condition) -> int:
    """For a condition about a list of what-ifs."""
    assert isinstance(condition, int)
    return condition


def positions(condition: Condition, count: int) -> Iterator[int]:
    """The positions, in a list of `count` what-ifs, of those in which the condition holds."""
    lowest_first = bin(as_bits(condition) & (1 << count) - 1)[:1:-1]
    position = -1
    while (position := lowest_first.find("1", position + 1)) >= 0:
        yield position
