"""Many what-ifs on one graph at once: each is a bit in the evaluator's masks."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from trigger_rules_ref import Action, State, label
from trigger_rules_ref.nodes import Node, Phase
from trigger_rules_ref.orders.bounds import Bounds
from trigger_rules_ref.orders.worlds import Masks, Worlds, add, any_of, union
from trigger_rules_ref.plan import ENDS_AS, Plan
from trigger_rules_ref.skips import rejected_tasks

from ..scenarios.model import GraphScenario
from .choices import Choice, Choices, choosing, with_choices
from .what_if import WhatIf

# Wider masks save little, and each node holds several of them.
_WORLDS_AT_ONCE = 1 << 15
ANYTHING: tuple[Action, ...] = ("succeed", "fail", "skip")


@dataclass(frozen=True, slots=True)
class Act:
    """What one task does, or one index of it."""

    name: str
    index: int | None
    action: Action


class World(NamedTuple):
    """A branch that has no choice here may make any."""

    choices: Choices
    acts: tuple[Act, ...] = ()
    # A state that one node is supposed to end in, whatever leads to it.
    supposed: tuple[Node, Phase] | None = None

    @property
    def what_if(self) -> WhatIf:
        return WhatIf({label(act.name, act.index): act.action for act in self.acts}, self.choices)


class Explorer:
    """`options` has the choices open to each branch and short circuit that is explored, parents first."""

    def __init__(self, scenario: GraphScenario, options: Mapping[str, Sequence[Choice]]) -> None:
        self.scenario, self.options = scenario, options
        tasks = scenario.graph.tasks
        # Wired as if each rejected all that it can. A world then says what it does reject.
        self.plan = Plan(with_choices(scenario.graph, {n: False if tasks[n].short_circuit else () for n in options}))
        self._rejected: dict[tuple[str, Choice], list[str]] = {}

    def sweeps(self, worlds: Iterable[World], freely: Collection[Action] = ()) -> Iterator["Sweep"]:
        """Every task that is not told what to do might also do any of `freely`, if it can."""
        remaining = iter(worlds)
        while batch := list(islice(remaining, _WORLDS_AT_ONCE)):
            yield Sweep(self, batch, freely)

    def rejected(self, name: str, choice: Choice) -> list[str]:
        if (name, choice) not in self._rejected:
            task = choosing(self.scenario.graph.tasks[name], choice)
            self._rejected[name, choice] = rejected_tasks(self.plan.structure, name, task, None)
        return self._rejected[name, choice]

    def can(self, name: str, action: Action) -> bool:
        traits = self.scenario.traits_of(name)
        # A list that turns out to be empty skips the task that maps over it.
        return {"succeed": True, "fail": traits.can_fail, "skip": traits.can_skip or traits.open_length}[action]


class Sweep(Worlds):
    def __init__(self, explorer: Explorer, worlds: Sequence[World], freely: Collection[Action] = ()) -> None:
        self.explorer, self.worlds, self._freely = explorer, worlds, freely
        self.every = (1 << len(worlds)) - 1
        self._acts: dict[tuple[str, int | None], Masks] = {}
        self._supposed: dict[Node, Masks] = {}
        for position, world in enumerate(worlds):
            for act in world.acts:
                add(self._acts.setdefault((act.name, act.index), {}), ENDS_AS[act.action], 1 << position)
            if world.supposed:
                add(self._supposed.setdefault(world.supposed[0], {}), world.supposed[1], 1 << position)

        chosen: dict[tuple[str, Choice], int] = {}
        start = 0
        for choices, alike in groupby(world.choices for world in worlds):
            count = len(list(alike))
            for choice in choices.items():
                add(chosen, choice, ((1 << count) - 1) << start)
            start += count
        self._decided: dict[str, int] = {}
        self._rejects: dict[tuple[str, str], int] = {}
        for (name, choice_made), mask in chosen.items():
            add(self._decided, name, mask)
            for other in explorer.rejected(name, choice_made):
                add(self._rejects, (name, other), mask)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.explorer.plan, self)

    def where(self, mask: int) -> Iterator[World]:
        bits = bin(mask)[:1:-1]
        position = -1
        while (position := bits.find("1", position + 1)) >= 0:
            yield self.worlds[position]

    def runs(self, name: str) -> int:
        """The worlds in which some index of a task might run."""
        return union(self.bounds.runs[node] for node in self.explorer.plan.parts(name))

    def ends_in(self, name: str, *states: State) -> int:
        """The worlds in which some index of a task might end in one of these states."""
        parts = self.explorer.plan.parts(name)
        return union(self.bounds.final[node].get(state, 0) for node in parts for state in states)

    def must_end_in(self, name: str, *states: State) -> int:
        finals = (self.bounds.final[node] for node in self.explorer.plan.parts(name))
        return union(any_of(masks, states) & ~any_of(masks, masks.keys() - states) for masks in finals)

    def ends(self, node: Node) -> Masks:
        ends: Masks = {node.ends_as: self.every}
        ends |= {ENDS_AS[action]: self.every for action in self._freely if self.explorer.can(node.name, action)}
        for target in dict.fromkeys([(node.name, None), (node.name, node.index)]):
            if told := self._acts.get(target):
                untold = ~union(told.values())
                ends = {end: mask & untold for end, mask in ends.items()}
                for end, mask in told.items():
                    add(ends, end, mask)
        return ends

    def rejects(self, skipper: Node, node: Node) -> tuple[int, int]:
        if skipper.name not in self.explorer.options:
            return self.every, self.every
        must = self._rejects.get((skipper.name, node.name), 0)
        return must | (self.every & ~self._decided.get(skipper.name, 0)), must

    def known(self, node: Node) -> Masks | None:
        if not (supposed := self._supposed.get(node)):
            return None
        elsewhere = self.every & ~union(supposed.values())
        return {phase: elsewhere | supposed.get(phase, 0) for phase in _ENDS}


_ENDS: tuple[Phase, ...] = ("success", "failed", "upstream_failed", "skipped", "expanded", "absent")
