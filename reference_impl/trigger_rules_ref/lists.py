"""The list that a map goes over, where it is made of several."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import add, mul
from typing import Literal

Join = Literal["concat", "zip", "zip_longest", "product"]
# [lists-length]
JOINED_LENGTH: dict[Join, Callable[[int, int], int]] = {"concat": add, "zip": min, "zip_longest": max, "product": mul}


@dataclass(frozen=True)
class Lists:
    """Each part is the name of a source, the length of a literal list, or further lists."""

    join: Join
    parts: "tuple[str | int | Lists, ...]"

    def walk(self) -> "Iterator[Lists]":
        yield self
        for part in self.parts:
            if isinstance(part, Lists):
                yield from part.walk()

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part for lists in self.walk() for part in lists.parts if isinstance(part, str)))

    def length(self, of_source: Callable[[str], int]) -> int:
        lengths = (
            part.length(of_source) if isinstance(part, Lists) else of_source(part) if isinstance(part, str) else part
            for part in self.parts
        )
        return reduce(JOINED_LENGTH[self.join], lengths)

    def __str__(self) -> str:
        return f"{self.join}({', '.join(map(str, self.parts))})"
