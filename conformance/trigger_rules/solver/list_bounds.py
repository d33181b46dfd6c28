"""How long a map over several lists can be."""

from collections.abc import Callable
from functools import reduce

from trigger_rules_ref import JOINED_LENGTH, Lists

from .conditions import ALWAYS, NEVER, Condition, add

# For some lengths, where a list is at least that long. A longer part never makes the whole shorter.
Reach = dict[int, Condition]


def reach_by_length(lists: Lists, of_source: Callable[[str], Reach], longest: int) -> list[Condition]:
    """For each length up to one past the longest, where the lists make at least that many items."""
    reach, found = _reach(lists, of_source), [NEVER]
    for length in range(longest, -1, -1):
        found.append(found[-1] | reach.get(length, NEVER))
    return found[::-1]


def _reach(part: str | int | Lists, of_source: Callable[[str], Reach]) -> Reach:
    if not isinstance(part, Lists):
        return of_source(part) if isinstance(part, str) else {part: ALWAYS}

    def joined(left: Reach, right: Reach) -> Reach:
        both: Reach = {}
        for one, here in left.items():
            for other, there in right.items():
                add(both, JOINED_LENGTH[part.join](one, other), here & there)
        return both

    return reduce(joined, (_reach(one, of_source) for one in part.parts))
