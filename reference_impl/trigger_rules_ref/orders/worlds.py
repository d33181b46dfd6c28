"""Sets of worlds as bit masks, so that one sweep over a graph answers many what-ifs at once."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import TypeVar

from ..nodes import Node, Phase

K = TypeVar("K")
# For each phase, the worlds in which a node might be in it. No mask is zero.
Masks = dict[Phase, int]


class Worlds:
    """A single world: the graph as it is written. A subclass has one bit for each of its what-ifs."""

    every = 1

    def ends(self, node: Node) -> Masks:
        """How the node might end if it runs."""
        return {node.ends_as: self.every}

    def rejects(self, skipper: Node, node: Node) -> tuple[int, int]:
        """Where a skipper that succeeds might reject the node, and where it must."""
        return self.every, self.every

    def known(self, node: Node) -> Masks | None:
        """The only phases that the node ends in, if that is known or supposed."""
        return None


def add(masks: dict[K, int], key: K, worlds: int) -> None:
    if worlds:
        masks[key] = masks.get(key, 0) | worlds


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def any_of(masks: Mapping[Phase, int], phases: Iterable[Phase]) -> int:
    return union(masks.get(phase, 0) for phase in phases)


def several(masks: Masks) -> int:
    """The worlds with more than one phase."""
    once = twice = 0
    for worlds in masks.values():
        twice |= once & worlds
        once |= worlds
    return twice


def surely(masks: Masks, phase: Phase) -> int:
    return masks.get(phase, 0) & ~several(masks)


def at_least(masks: list[int], every: int) -> list[int]:
    """For each count from zero to all, the worlds that are in at least that many of the masks."""
    counts = [every]
    for worlds in masks:
        if worlds not in (0, every):
            counts = [same | (fewer & worlds) for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]
    return [every] * masks.count(every) + counts + [0] * masks.count(0)
