"""The moves that are worth trying at one point of a race."""

from collections.abc import Hashable, Iterator
from itertools import chain, zip_longest

from ..nodes import SEEN_AS, Node
from ..rules import State
from ..run import Run, Step, common
from .bounds import Bounds
from .chance import passes
from .races import Race

Move = list[Step]


class Moves:
    def __init__(self, run: Run, bounds: Bounds, race: Race) -> None:
        self._run, self._race = run, race
        # Nodes that end alike and are watched alike can stand in for each other.
        self._kind: dict[Node, Hashable] = {
            node: node if node.rejects or node.rejected_by or bounds.sees_overwrite(node) else tuple(node.watched_by)
            for node in race.timed
        }

    def every(self) -> list[Move]:
        active = common(self._run.active, self._race.nodes)
        if untimed := [node for node in active if node not in self._kind]:
            return [[self._run.finish(node) for node in untimed]]
        moves = [[step] for step in passes(self._run, self._race.nodes) if step.changes]
        return [*moves, *self._finishes(active), *self._starts(active)]

    def one(self) -> list[Move]:
        """A quick way on, for a search that has run out of time."""
        if (step := self._run.scheduler_pass(self._race.nodes)).changes:
            return [[step]]
        active = common(self._run.active, self._race.nodes)
        skippers = [node for node in active if node.rejects]
        return [[self._run.finish(node) for node in skippers[:1] or active]] if active else []

    def _finishes(self, active: list[Node]) -> Iterator[Move]:
        alike: dict[State, dict[Hashable, list[Node]]] = {}
        for node in active:
            alike.setdefault(node.ends_as, {}).setdefault(self._kind[node], []).append(node)
        # Different ends take turns, so that the first few tries differ the most.
        for nodes in chain.from_iterable(zip_longest(*(kinds.values() for kinds in alike.values()))):
            if nodes:
                # Of nodes that are alike, a watcher notices only the first to finish and the last.
                yield [self._run.finish(node) for node in nodes[:-1] or nodes]

    def _starts(self, active: list[Node]) -> Iterator[Move]:
        """Starting matters only as an escape from a skip that is yet to land."""
        phase = self._run.phase
        for node in active:
            threatened = any(SEEN_AS.get(phase[skipper]) == "running" for skipper in node.rejected_by)
            if threatened and phase[node] == "queued" and node.index is None:
                yield [self._run.start(node)]
