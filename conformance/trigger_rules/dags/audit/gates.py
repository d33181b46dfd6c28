"""Runs without failures in which at most one gate closes, under every choice of the branches.

A gate here is a short circuit, or a task that can skip itself. A branch whose code was not read picks one arm.
"""

from functools import cached_property
from typing import NamedTuple

from ...solver import (
    NEVER,
    Condition,
    EveryChoice,
    WhatIfRun,
    add,
    by_what_if,
    holds_in_some,
    in_every_what_if,
    in_one_what_if,
    under_every_choice,
)
from .subject import AuditedDag


class ClosedGate(NamedTuple):
    gate: str
    # With a choice for every branch and short circuit.
    what_if: WhatIfRun

    def __str__(self) -> str:
        return f"`{self.gate}` {'skips itself' if self.what_if.forced else 'closes'}"


class OneGateClosed:
    """Nothing closes in the first what-if of `sweep`, and one gate in each of the others."""

    def __init__(self, every: EveryChoice) -> None:
        self._every, self.space = every, every.space
        space, dag = self.space, self.space.dag
        self._open = {name: True for name in space.options if dag.tasks[name].short_circuit}
        skips = space.failures_and_skips(dag.order, ["skip"])
        skips = [one for one in skips if one.map_index is None and not space.is_empty_list(one)]
        self.gates = ["", *self._open, *(one.name for one in skips)]
        what_ifs = [WhatIfRun({}), *(WhatIfRun({name: False}) for name in self._open)]
        self.sweep = every.sweep_of([*what_ifs, *(WhatIfRun({}, (one,)) for one in skips)], self._open)
        self.bounds = self.sweep.bounds
        self._bits: dict[str, Condition] = {}
        for position, name in enumerate(self.gates):
            add(self._bits, name, 1 << position)

    @property
    def follows_every_branch(self) -> bool:
        """If not, their choices were too entangled, and little is sure below them."""
        return self._every.followed == self.space.options.keys() - self._open

    def with_all_open(self, condition: Condition) -> Condition:
        """In every what-if, the choices under which the condition holds while no gate is closed."""
        return in_every_what_if(in_one_what_if(condition, 0))

    def closed_by(self, gate: str) -> Condition:
        return self._bits.get(gate, NEVER)

    @cached_property
    def skips_all_below(self) -> Condition:
        """The what-ifs in which a short circuit closes that ignores the rules downstream."""
        tasks = self.space.dag.tasks
        gates = (tasks[name].short_circuit for name in self._open)
        return sum(1 << at for at, gate in enumerate(gates, 1) if gate and gate.skips == "descendants")

    def holds_somewhere(self, condition: Condition) -> bool:
        return holds_in_some(condition, len(self.gates))

    def example(self, condition: Condition) -> ClosedGate | None:
        """The first what-if in which the condition holds. Its `gate` is empty if none is closed there."""
        if not (holding := by_what_if(condition, len(self.gates))):
            return None
        position = min(holding)
        what_if, where = self.sweep.what_ifs[position], holding[position]
        choices = {**self._every.examples([where])[where], **self._open, **what_if.choices}
        return ClosedGate(self.gates[position], what_if._replace(choices=choices))


def one_gate_closed(audited: AuditedDag) -> OneGateClosed:
    """For `AuditedDag.once`."""
    space = audited.with_one_arm_each
    branches = [name for name in space.options if space.dag.tasks[name].branch is not None]
    return under_every_choice(space, OneGateClosed, among=branches)
