"""Tries the orders of one race, and keeps a path to each way that it ends."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from ..evaluation import forced_step
from ..model import Event
from ..nodes import Phase
from ..run import Run, Step
from .bounds import Bounds
from .chance import passes
from .moves import Move, Moves
from .races import Race

Phases = tuple[Phase, ...]

# Work is counted in phases stored or compared, and making a step costs about as much as this many.
_COST_OF_A_STEP = 100
_FEWEST_DIVES = 8


class _Path(NamedTuple):
    """Steps as a linked list, since most paths share their beginning."""

    last: Step | None = None
    earlier: _Path | None = None
    length: int = 0
    repeatable: bool = True

    def steps(self) -> list[Step]:
        path, steps = self, []
        while path.last and path.earlier:
            steps.append(path.last)
            path = path.earlier
        return steps[::-1]


class Search:
    """Dives to an end again and again, each time from the oldest fork, since early choices differ the most."""

    def __init__(self, run: Run, bounds: Bounds, race: Race, order: Sequence[Event], budget: int, enough: int) -> None:
        self.race = race
        self._run, self._order, self._budget = run, order, budget
        self._moves = Moves(run, bounds, race)
        self._ends: dict[Phases, _Path] = {}
        self._seen: set[tuple[Phases, int, bool]] = set()
        self._forks: deque[tuple[Phases, _Path, deque[Move]]] = deque()
        self._work = 0
        self._cut_short = False
        self._most = prod(len(bounds.final[node]) for node in race.racing)

        start = self._phases()
        self._dive(_Path())
        while self._forks and len(self._ends) < enough and self._work < budget and not self._has_the_best():
            phases, path, moves = self._forks.popleft()
            move = moves.popleft()
            if moves:
                self._forks.append((phases, path, moves))
            self._rewind(phases)
            self._dive(self._take(move, path))
        self._rewind(start)

    @property
    def complete(self) -> bool:
        return len(self._ends) == self._most or not (self._forks or self._cut_short)

    @property
    def ends(self) -> dict[Phases, list[Step]]:
        """For each way that the racing nodes end, the steps that lead there."""
        return {end: path.steps() for end, path in self._ends.items()}

    def _has_the_best(self) -> bool:
        return len(self._ends) == self._most and all(path.repeatable for path in self._ends.values())

    def _dive(self, path: _Path) -> None:
        limit = self._work + self._budget // _FEWEST_DIVES
        while moves := self._next_moves(path.length, in_a_hurry=self._work > limit):
            self._work += _COST_OF_A_STEP * len(moves)
            if len(moves) > 1:
                key = (self._phases(), min(path.length, len(self._order)), path.repeatable)
                if key in self._seen:
                    return
                self._seen.add(key)
                self._forks.append((key[0], path, deque(moves[1:])))
            path = self._take(moves[0], path)
        end = tuple(self._run.phase[node] for node in self.race.racing)
        best = self._ends.setdefault(end, path)
        if (path.repeatable, -path.length) > (best.repeatable, -best.length):
            self._ends[end] = path

    def _next_moves(self, position: int, in_a_hurry: bool) -> list[Move]:
        if position >= len(self._order):
            self._cut_short |= in_a_hurry
            return self._moves.one() if in_a_hurry else self._moves.every()
        if self._order[position].kind == "pass":
            return [[step] for step in passes(self._run, self.race.nodes)]
        return [[forced_step(self._run, self._order[position])]]

    def _take(self, move: Move, path: _Path) -> _Path:
        for step in move:
            # What lies outside the race must stay as it is, or a rewind would miss it.
            inside = {node: change for node, change in step.changes.items() if node in self.race.nodes}
            self._run.take(step := step._replace(changes=inside))
            path = _Path(step, path, path.length + 1, path.repeatable and step.repeatable)
        return path

    def _phases(self) -> Phases:
        self._work += len(self.race.nodes)
        return tuple(map(self._run.phase.__getitem__, self.race.nodes))

    def _rewind(self, phases: Phases) -> None:
        self._work += _COST_OF_A_STEP + 4 * len(phases)
        self._run.rewind(zip(self.race.nodes, phases, strict=True))
