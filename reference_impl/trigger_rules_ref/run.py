"""One run of a plan, a step at a time: the scheduler's passes, and tasks that start and finish."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from . import reasons
from .mapping import decide_placeholder, everywhere
from .model import Event
from .nodes import SEEN_AS, Node, Phase, Watch
from .plan import Plan
from .rules import State
from .setups import Role, Verdict, View, judge

Change = tuple[Phase, str]  # a new phase, and the reason
Changes = dict[Node, Change]
Nodes = dict[Node, None]  # an ordered set

PASS = Event("pass")


class Step(NamedTuple):
    event: Event
    changes: Changes
    repeatable: bool = True


def common(some: Nodes, others: Nodes) -> list[Node]:
    """The nodes that are in both, parents first, at the cost of the smaller set."""
    return sorted(some.keys() & others.keys(), key=attrgetter("position"))


class Run:
    """Its `scheduler_pass`, `start` and `finish` say what a step would change. Only `take` changes anything."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.phase: dict[Node, Phase] = dict.fromkeys(plan.nodes, "waiting")
        # Counts keep each watch's view current at a constant cost, however wide the fan-in.
        self.tally: dict[Watch, dict[tuple[Role, State], int]] = {}
        for watch in plan.watches:
            tally = self.tally[watch] = {}
            for _, role in watch.members:
                tally[role, "running"] = tally.get((role, "running"), 0) + 1
        self.view: dict[Watch, View] = {watch: frozenset(tally) for watch, tally in self.tally.items()}
        self.stirred: Nodes = dict.fromkeys(plan.nodes)  # those that a pass needs to look at again
        self.active: Nodes = {}  # those that are queued or running
        # An empty map with no upstreams is skipped as the run is created.
        for node in plan.nodes:
            if node.expansion and not plan.structure.parents[node.name]:
                self._set(node, "skipped")

    def scheduler_pass(self, among: Nodes | None = None) -> Step:
        """Decides the waiting nodes all at once, from the phases before the pass."""
        stirred = common(self.stirred, among or self.stirred)
        waiting = [node for node in stirred if self.phase[node] == "waiting"]
        changes = self.decide_nodes(
            node
            for node in waiting
            if node.expansion is None and (node.placeholder is None or self.phase[node.placeholder] == "expanded")
        )
        for node in waiting:
            if node.expansion:
                changes |= decide_placeholder(self, node, node.expansion)
        for node in stirred:
            if node not in changes:
                del self.stirred[node]
        return Step(PASS, changes)

    def start(self, node: Node) -> Step:
        return Step(Event("start", node.name, node.index), {node: ("running", "")})

    def finish(self, node: Node) -> Step:
        changes: Changes = {node: (node.ends_as, "")}
        self.plan.wire_skips(node)
        for rejected in node.rejects if node.ends_as == "success" else ():
            # The skip lands at once, even on a failure from upstream. An index learns of it at the next pass.
            if rejected.index is None and self.phase[rejected] in ("waiting", "queued", "upstream_failed"):
                changes |= everywhere(rejected, ("skipped", reasons.by_rejection(node)))
        return Step(Event("finish", node.name, node.index), changes)

    def take(self, step: Step) -> None:
        for node, (phase, _) in step.changes.items():
            self._set(node, phase)

    def rewind(self, phases: Iterable[tuple[Node, Phase]]) -> None:
        for node, phase in phases:
            if phase != self.phase[node]:
                self._set(node, phase)
            if phase == "waiting":
                self.stirred[node] = None

    def decide_nodes(self, nodes: Iterable[Node]) -> Changes:
        changes: Changes = {}
        by_rule: dict[tuple[Watch, ...], Change | None] = {}  # the indexes of a mapped task share their answer
        for node in nodes:
            if node.rejected_by and (skipper := self.rejecter(node)):
                changes[node] = ("skipped", reasons.by_rejection(skipper))
                continue
            if node.watches not in by_rule:
                by_rule[node.watches] = self.by_rule(node)
            if change := by_rule[node.watches]:
                changes[node] = change
        return changes

    def rejecter(self, node: Node) -> Node | None:
        return next((skipper for skipper in node.rejected_by if self.phase[skipper] == "success"), None)

    def verdict(self, node: Node) -> Verdict:
        return judge(node.task.rule, self.view[node.watches[0]] | self.view[node.watches[-1]])

    def by_rule(self, node: Node) -> Change | None:
        outcome, cause = self.verdict(node)
        if outcome == "wait":
            return None
        causes = [
            (member.label, state)
            for watch in node.watches
            for member, role in watch.members
            if (state := SEEN_AS.get(self.phase[member])) and (role, state) in cause
        ]
        guarded = any(role == "guard" for role, _ in cause)
        why = reasons.by_guard(causes) if guarded else reasons.by_rule(node.task.rule, causes)
        return ("queued" if outcome == "run" else outcome), why

    def _set(self, node: Node, phase: Phase) -> None:
        before, after = SEEN_AS.get(self.phase[node]), SEEN_AS.get(phase)
        self.phase[node] = phase
        if phase in ("queued", "running"):
            self.active[node] = None
        else:
            self.active.pop(node, None)
        if before == after:
            return
        for watch, role in node.watched_by:
            tally = self.tally[watch]
            if after:
                tally[role, after] = tally.get((role, after), 0) + 1
            if before:
                tally[role, before] -= 1
                if not tally[role, before]:
                    del tally[role, before]
            if tally.keys() != self.view[watch]:
                self.view[watch] = frozenset(tally)
                self.stirred.update(dict.fromkeys(watch.readers))
        self.stirred.update(dict.fromkeys(node.rejects + node.leads))
