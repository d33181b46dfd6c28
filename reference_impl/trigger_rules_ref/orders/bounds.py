"""The phases that each node might reach, in any finish order: never too few, and now and then too many."""

from ..nodes import Node
from ..plan import Plan
from .reach import BLOCKED, Reach
from .views import outcomes
from .worlds import Masks, Worlds, add, several, surely, union


class Bounds:
    """One sweep over a plan, parents first. Each finding is a mask of the worlds in which it holds."""

    def __init__(self, plan: Plan, worlds: Worlds | None = None) -> None:
        self._worlds = worlds or Worlds()
        self.every = self._worlds.every
        self.final: dict[Node, Masks] = {}
        # As `final`, but with any upstream_failed that a skip then overwrites.
        self._shown: dict[Node, Masks] = {}
        self._overwritten: dict[Node, int] = {}
        self.runs: dict[Node, int] = {}
        # The nodes that might end without running.
        self.blockable: set[Node] = set()
        # The nodes whose end might hang on timing, and not only on how their upstreams end.
        self.racing: dict[Node, int] = {}
        self._reach = Reach(self._shown, self.every)
        self._before: dict[Node, dict[Node, Masks]] = {}
        for node in plan.nodes:
            self._add(node)
            if "success" in self.final[node]:
                plan.wire_skips(node)

    def sees_overwrite(self, node: Node) -> int:
        watches = node.watches if self._overwritten else ()
        return union(self._overwritten.get(member, 0) for watch in watches for member, _ in watch.members)

    def _add(self, node: Node) -> None:
        views = self._reach.views(node)
        phases = self._reach.phases(node, views, self._shown.__getitem__)
        hit = sure = 0
        if node.rejected_by:
            phases, hit, sure = self._with_skips(node, phases)
        if not phases.keys().isdisjoint(BLOCKED):
            self.blockable.add(node)
        self.runs[node] = phases.get("queued", 0)
        self._shown[node] = self.final[node] = self._ended(node, phases)

        overwritten = self._overwritten.get(node.placeholder, 0) if node.placeholder else 0
        if node.index is None and (overwritten := hit & phases.get("upstream_failed", 0)):
            self.final[node] = _limited(self.final[node], {"upstream_failed": ~sure}, otherwise=-1)
        add(self._overwritten, node, overwritten)
        if (known := self._worlds.known(node)) is not None:
            self.final[node] = _limited(self.final[node], known)
            self._shown[node] = _limited(self._shown[node], known, anyway=overwritten)

        if open_ended := several(self.final[node]):
            by_rule = union(worlds for view, worlds in views.items() if len(outcomes(node.task.rule, view)) > 1)
            add(self.racing, node, open_ended & (-1 if node.expansion else hit | by_rule | self.sees_overwrite(node)))

    def _with_skips(self, node: Node, unskipped: Masks) -> tuple[Masks, int, int]:
        """Its phases, the worlds in which a skip might hit it, and those in which one must."""
        hit = twice = sure = 0
        certain = {}
        for skipper in node.rejected_by:
            might, must = self._worlds.rejects(skipper, node)
            might &= self.final[skipper].get("success", 0)
            hit, twice = hit | might, twice | (hit & might)
            certain[skipper] = (must & surely(self.final[skipper], "success"), might)

        phases = unskipped
        for skipper, (must, might) in certain.items():
            # Once one skipper has left the node nothing but `skipped`, the others can add nothing.
            if must & (~sure | union(worlds for phase, worlds in phases.items() if phase != "skipped")):
                early = self._reach_before(node, skipper, hit_by_others=twice | (hit & ~might))
                phases = _limited(phases, early, anyway=~must)
            sure |= must
        add(phases, "skipped", hit)
        if node.index is not None:
            # An index learns of the skip at the next pass, where its rule may find a failure too.
            add(phases, "upstream_failed", unskipped.get("upstream_failed", 0))
            add(phases, "absent", unskipped.get("absent", 0))
        return phases, hit, sure

    def _reach_before(self, node: Node, skipper: Node, hit_by_others: int) -> Masks:
        """Where a node might get to while the skipper has not ended."""
        before = self._before.setdefault(skipper, {skipper: {}})

        def masks_of(other: Node) -> Masks:
            return self._reach.or_not_ended(before.get(other, self._shown[other]))

        phases = self._reach.phases(node, self._reach.views(node, masks_of), masks_of)
        before[node] = self._ended(node, phases)
        add(before[node], "skipped", hit_by_others)
        return phases

    def _ended(self, node: Node, phases: Masks) -> Masks:
        ended = dict(phases)
        if runs := ended.pop("queued", 0):
            for end, worlds in self._worlds.ends(node).items():
                add(ended, end, runs & worlds)
        return ended


def _limited(masks: Masks, limits: Masks, otherwise: int = 0, anyway: int = 0) -> Masks:
    """Each phase only in the worlds that `limits` gives it, or `otherwise` if none, and in the worlds of `anyway`."""
    kept = {phase: worlds & (limits.get(phase, otherwise) | anyway) for phase, worlds in masks.items()}
    return {phase: worlds for phase, worlds in kept.items() if worlds}
