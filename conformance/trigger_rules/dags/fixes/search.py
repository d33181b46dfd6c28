"""Tries sets of edits, the smallest and most usual first. What is still wrong after some says which to add."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from trigger_rules_ref import InvalidGraph, RefusedGraph

from ...errors import UserError
from .candidates import Candidate
from .edits import DagEdit

Edits = tuple[DagEdit, ...]
# None if the edits are a fix. Otherwise what may be added to them, which is nothing if they lead nowhere.
Check = Callable[[Edits], Iterable[Candidate] | None]
_COST_OF_A_STEP = 10
# The edits of one candidate are one idea, such as one rule for several tasks.
_COST_OF_MORE_EDITS = 3
# After a fix has been found, nobody wants one that is much larger.
_MOST_EXTRA_COST = 14


class EditSearch:
    def __init__(self, check: Check, most_tries: int) -> None:
        self._check, self._most_tries = check, most_tries
        self._pending: list[tuple[float, int, Edits]] = []
        self._seen: set[frozenset[DagEdit]] = set()
        self._arrival = count()
        self.tries = 0
        self.is_cut_short = False

    def fixes(self, first: Iterable[Candidate]) -> Iterator[Edits]:
        """None of them has all the edits of an earlier one."""
        self._add((), 0, first)
        found: list[Edits] = []
        most_cost = float("inf")
        while self._pending:
            cost, _, edits = heapq.heappop(self._pending)
            if cost > most_cost:
                return
            if any(set(edits).issuperset(earlier) for earlier in found):
                continue
            if self.tries >= self._most_tries:
                self.is_cut_short = True
                return
            self.tries += 1
            try:
                if (more := self._check(edits)) is not None:
                    self._add(edits, cost, more)
                    continue
            except (InvalidGraph, RefusedGraph, UserError):  # a cycle, a rule that the release lacks, and the like
                continue
            found.append(edits)
            most_cost = min(most_cost, cost + _MOST_EXTRA_COST)
            yield edits

    def _add(self, edits: Edits, cost: float, candidates: Iterable[Candidate]) -> None:
        taken = {edit.target for edit in edits}
        for more, unusual in candidates:
            together = frozenset((*edits, *more))
            if taken.isdisjoint(edit.target for edit in more) and together not in self._seen:
                self._seen.add(together)
                total = cost + _COST_OF_A_STEP + _COST_OF_MORE_EDITS * (len(more) > 1) + unusual
                heapq.heappush(self._pending, (total, next(self._arrival), (*edits, *more)))
