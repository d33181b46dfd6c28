"""The phases that each node might reach, in any finish order: never too few, and now and then too many."""

from collections.abc import Callable, Mapping
from functools import reduce

from ..nodes import Expansion, Node, Phase, Watch
from ..plan import Plan
from ..rules import FAILURES
from .views import Phases, Views, joined, outcomes, possible_views

PhasesOf = Callable[[Node], Phases]
_NOT_ENDED: Phases = frozenset({"waiting"})
_SKIPPED: Phases = frozenset({"skipped"})
_BLOCKED: Phases = frozenset({"skipped", "upstream_failed"})


class Bounds:
    """One sweep over a plan, parents first. `found` narrows it, with the ends that a search has proved to be all."""

    def __init__(self, plan: Plan, found: Mapping[Node, Phases] | None = None) -> None:
        self._found = found or {}
        self.final: dict[Node, Phases] = {}
        # As `final`, but with any upstream_failed that a skip then overwrites.
        self.shown: dict[Node, Phases] = {}
        self.overwritten: set[Node] = set()
        # The nodes that might end without running.
        self.blockable: set[Node] = set()
        # The nodes whose end might hang on timing, and not only on how their upstreams end.
        self.racing: list[Node] = []
        self._before: dict[Node, dict[Node, Phases]] = {}
        self._views_of: dict[Watch, Views] = {}
        self._lengths: dict[Node, range] = {}
        for node in plan.nodes:
            self._add(node)
            if "success" in self.final[node]:
                plan.wire_skips(node)

    def sees_overwrite(self, node: Node) -> bool:
        members = (member for watch in node.watches for member, _ in watch.members)
        return bool(self.overwritten) and not self.overwritten.isdisjoint(members)

    def _add(self, node: Node) -> None:
        views = self._views(node)
        shown = final = self._reach(node, views, self.shown.__getitem__)
        if skippers := [skipper for skipper in node.rejected_by if "success" in self.final[skipper]]:
            shown, final = self._with_skips(node, skippers, shown)
        if shown & _BLOCKED:
            self.blockable.add(node)
        if node.placeholder in self.overwritten:
            self.overwritten.add(node)
        self.shown[node], self.final[node] = _ended(node, shown), _ended(node, final)
        if node in self._found:
            self.final[node] = self._found[node]
            if node not in self.overwritten:
                self.shown[node] = self._found[node]
        if len(self.final[node]) > 1 and (
            skippers
            or node.expansion
            or self.sees_overwrite(node)
            or any(len(outcomes(node.task.rule, view)) > 1 for view in views)
        ):
            self.racing.append(node)

    def _with_skips(self, node: Node, skippers: list[Node], unskipped: Phases) -> tuple[Phases, Phases]:
        certain = [skipper for skipper in skippers if self.final[skipper] == {"success"}]
        early = unskipped
        for skipper in certain:
            early &= self._reach_before(node, skipper, only_skipper=len(skippers) == 1)
            if early <= _SKIPPED:
                break
        shown = early | _SKIPPED
        if node.index is not None:
            # An index learns of the skip at the next pass, where its rule may find a failure too.
            shown |= unskipped & {"upstream_failed", "absent"}
        elif "upstream_failed" in shown:
            self.overwritten.add(node)
            return shown, shown - {"upstream_failed"} if certain else shown
        return shown, shown

    def _reach_before(self, node: Node, skipper: Node, only_skipper: bool) -> Phases:
        """Where a node might get to while the skipper has not ended."""
        before = self._before.setdefault(skipper, {skipper: frozenset()})

        def phases_of(other: Node) -> Phases:
            return before.get(other, self.shown[other]) | _NOT_ENDED

        phases = self._reach(node, self._views(node, phases_of), phases_of)
        before[node] = _ended(node, phases if only_skipper else phases | _SKIPPED)
        return phases

    def _reach(self, node: Node, views: Views, phases_of: PhasesOf) -> Phases:
        """Where a node might get to if nothing rejects it. `queued` stands for running to its own end."""
        phases: Phases = frozenset(
            "queued" if outcome == "run" else outcome
            for view in views
            for outcome in outcomes(node.task.rule, view)
            if outcome != "wait"
        )
        if node.expansion:
            return self._reach_placeholder(node, node.expansion, phases, phases_of)
        if node.placeholder is None or node.index is None:
            return phases
        whole = phases_of(node.placeholder)
        lengths = self._lengths[node.placeholder]
        if "expanded" not in whole or node.index >= lengths[-1]:
            phases = frozenset()
        if "expanded" in whole and node.index >= lengths[0]:
            phases |= {"absent"}
        return phases | (whole & _BLOCKED)

    def _reach_placeholder(self, node: Node, expansion: Expansion, by_rule: Phases, phases_of: PhasesOf) -> Phases:
        lengths = self._lengths[node] = self._possible_lengths(expansion)
        source: Phases = phases_of(expansion.whole_source) if expansion.whole_source else frozenset({"success"})
        phases: set[Phase] = set(by_rule & _BLOCKED) | (source & _SKIPPED)
        if source & FAILURES or ("queued" in by_rule and self._may_outrun_source(node, expansion)):
            phases.add("upstream_failed")
        if source & {"success", "expanded"} and ("queued" in by_rule or self._indexes_may_differ(node, expansion)):
            phases |= {"expanded" if length else "skipped" for length in (lengths[0], lengths[-1])}
        return frozenset(phases)

    def _possible_lengths(self, expansion: Expansion) -> range:
        ends = [self.final[member] for member, _ in expansion.source.members if member.index is not None]
        if not ends:
            return range(len(expansion.indexes), len(expansion.indexes) + 1)
        return range(sum(end == {"success"} for end in ends), sum("success" in end for end in ends) + 1)

    def _indexes_may_differ(self, node: Node, expansion: Expansion) -> bool:
        views = {view for index in expansion.indexes if expansion.sees_all_indexes for view in self._views(index)}
        return len({outcome for view in views for outcome in outcomes(node.task.rule, view)}) > 1

    def _may_outrun_source(self, node: Node, expansion: Expansion) -> bool:
        if not expansion.source.members:
            return False
        first = expansion.source.members[0]

        def before_source_ends(other: Node) -> Phases:
            whole = other.placeholder or other
            if whole.expansion and first in whole.expansion.source.members[:1]:
                return (self.shown[whole] & _BLOCKED) | _NOT_ENDED
            return _NOT_ENDED if other is first[0] and other.index is None else self.shown[other] | _NOT_ENDED

        views = self._views(node, before_source_ends)
        if first in node.watches[0].members:
            views = frozenset(view | {("upstream", "running")} for view in views)
        return any("run" in outcomes(node.task.rule, view) for view in views)

    def _views(self, node: Node, phases_of: PhasesOf | None = None) -> Views:
        return reduce(joined, (self._watch_views(watch, phases_of) for watch in node.watches))

    def _watch_views(self, watch: Watch, phases_of: PhasesOf | None) -> Views:
        if phases_of:
            return possible_views((role, phases_of(member)) for member, role in watch.members)
        if watch not in self._views_of:
            self._views_of[watch] = self._watch_views(watch, self.shown.__getitem__)
        return self._views_of[watch]


def _ended(node: Node, phases: Phases) -> Phases:
    return phases - {"queued"} | {node.ends_as} if "queued" in phases else phases
