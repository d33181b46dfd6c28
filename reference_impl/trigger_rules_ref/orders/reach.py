"""Where one node might get to by its rule and its map, given where the nodes above it might."""

from collections.abc import Callable, Mapping

from ..nodes import Expansion, Node, Phase, Watch
from ..rules import FAILURES, Outcome
from ..setups import Role
from .views import Views, joined, outcomes, possible_views
from .worlds import Masks, add, any_of, at_least, surely, union

MasksOf = Callable[[Node], Masks]
BLOCKED = ("skipped", "upstream_failed")
_PHASE: dict[Outcome, Phase] = {"run": "queued", "skipped": "skipped", "upstream_failed": "upstream_failed"}


class Reach:
    """Reads `shown`, which the sweep fills in as it goes. In its answers, `queued` stands for getting to run."""

    def __init__(self, shown: Mapping[Node, Masks], every: int) -> None:
        self._shown, self._every = shown, every
        self._by_watch: dict[Watch, Views] = {}
        self._by_members: dict[tuple[tuple[Node, Role], ...], Views] = {}
        self._lengths: dict[Node, tuple[list[int], list[int]]] = {}

    def views(self, node: Node, masks_of: MasksOf | None = None) -> Views:
        first, *others = (self._watch_views(watch, masks_of) for watch in node.watches)
        return joined(first, others[0].items()) if others else first

    def phases(self, node: Node, views: Views, masks_of: MasksOf) -> Masks:
        by_rule = self._by_rule(node, views)
        if node.expansion:
            return self._of_placeholder(node, node.expansion, by_rule, masks_of)
        if node.placeholder is None or node.index is None:
            return by_rule
        whole = masks_of(node.placeholder)
        maybe, sure = self._lengths[node.placeholder]
        phases = {phase: worlds for phase, worlds in whole.items() if phase in BLOCKED}
        for phase, worlds in by_rule.items():
            add(phases, phase, worlds & whole.get("expanded", 0) & maybe[node.index + 1])
        add(phases, "absent", whole.get("expanded", 0) & ~sure[node.index + 1])
        return phases

    def or_not_ended(self, masks: Masks) -> Masks:
        return masks | {"waiting": self._every}

    def _by_rule(self, node: Node, views: Views) -> Masks:
        phases: Masks = {}
        for view, worlds in views.items():
            for outcome in outcomes(node.task.rule, view):
                add(phases, _PHASE[outcome], worlds)
        return phases

    def _of_placeholder(self, node: Node, expansion: Expansion, by_rule: Masks, masks_of: MasksOf) -> Masks:
        maybe, sure = self._lengths[node] = self._at_least(expansion)
        source: Masks = masks_of(expansion.whole_source) if expansion.whole_source else {"success": self._every}
        expands = by_rule.pop("queued", 0)
        add(by_rule, "skipped", source.get("skipped", 0))
        add(by_rule, "upstream_failed", any_of(source, FAILURES) | (expands & self._outruns_source(node, expansion)))
        expands |= union(masks_of(parent).get("expanded", 0) for parent in expansion.expands_with)
        expands &= any_of(source, ("success", "expanded"))
        add(by_rule, "expanded", expands & maybe[1])
        add(by_rule, "skipped", expands & ~sure[1])
        return by_rule

    def _at_least(self, expansion: Expansion) -> tuple[list[int], list[int]]:
        """For each length, the worlds in which the map might be at least that long, and those in which it must."""
        sources = [self._shown[member] for member, _ in expansion.source.members if member.index is not None]
        sources = sources or [{"success": self._every}] * len(expansion.indexes)
        # The extra zero gives even an empty map an entry for the length one.
        return (
            at_least([0, *(masks.get("success", 0) for masks in sources)], self._every),
            at_least([0, *(surely(masks, "success") for masks in sources)], self._every),
        )

    def _outruns_source(self, node: Node, expansion: Expansion) -> int:
        """The worlds in which the rule might let a placeholder go before its source has ended."""
        if not expansion.source.members:
            return 0
        first = expansion.source.members[0]

        def before_source_ends(other: Node) -> Masks:
            whole = other.placeholder or other
            if whole.expansion and first in whole.expansion.source.members[:1]:
                return self.or_not_ended({phase: m for phase, m in self._shown[whole].items() if phase in BLOCKED})
            return self.or_not_ended({} if other is first[0] and other.index is None else self._shown[other])

        views = self.views(node, before_source_ends)
        if first in node.watches[0].members:
            views = joined(views, [(frozenset({("upstream", "running")}), self._every)])
        return union(worlds for view, worlds in views.items() if "run" in outcomes(node.task.rule, view))

    def _watch_views(self, watch: Watch, masks_of: MasksOf | None) -> Views:
        if masks_of:
            return possible_views(((role, masks_of(member)) for member, role in watch.members), self._every)
        if watch not in self._by_watch:
            # The tasks of one layer often have the very same upstreams.
            if (members := tuple(watch.members)) not in self._by_members:
                self._by_members[members] = self._watch_views(watch, self._shown.__getitem__)
            self._by_watch[watch] = self._by_members[members]
        return self._by_watch[watch]
