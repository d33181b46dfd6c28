"""The one source of chance."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Pick(Protocol):
    def __call__(self, options: Sequence[T], /) -> T: ...


def one_in(pick: Pick, count: int) -> bool:
    return pick(range(count)) == count - 1


def sample(pick: Pick, options: Sequence[T], count: int) -> tuple[T, ...]:
    """So many different options, or all that there are."""
    left = list(options)
    return tuple(left.pop(pick(range(len(left)))) for _ in range(min(count, len(options))))
