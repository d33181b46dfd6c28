"""Finds a situation for each of many goals, or proves that there is none.

The solver answers for the bounds, which can allow too much. So whoever asks confirms each situation with the reference.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from .. import limits
from .conditions import Condition
from .formulas import GaveUp
from .situations import Situation
from .sweeps import OpenSweep

T = TypeVar("T")


@dataclass(frozen=True)
class Answer(Generic[T]):
    found: T
    # The tasks for which the search was cut short. For all others, what was not found does not exist.
    unsettled: tuple[str, ...] = ()


class Goals:
    """One goal for each of some tasks."""

    def __init__(self, sweep: OpenSweep, goals: Mapping[str, Condition]) -> None:
        self._sweep, self._circuit = sweep, sweep.circuit
        self._goals = {name: goal for name, goal in goals.items() if goal}
        # A goal counts only where its own variable holds, which lets situations be ruled out for it alone.
        self._open = {name: self._circuit.variable() for name in self._goals}
        for name, variable in self._open.items():
            self._circuit.require_any([~variable, self._goals[name]])
        self._false_alarms: Counter[str] = Counter()
        self._work = 0
        self.unsettled: list[str] = []

    def witnesses(self, given: Iterable[Condition] = ()) -> Iterator[tuple[Situation, list[str]]]:
        """Situations, each with the goals that it might meet. The caller must close those, or rule it out for them."""
        given = list(given)
        while self._open:
            any_goal = self._circuit.variable()
            self._circuit.require_any([~any_goal, *self._open.values()])
            self._circuit.prefer(self._open.values())
            self._work += len(self._sweep.dag.tasks)
            try:
                if self._work > limits.WITNESS_WORK:
                    raise GaveUp
                if not self._circuit.can_hold([*given, any_goal]):
                    return
            except GaveUp:
                self.unsettled += self._open
                self._open.clear()
                return
            met = [name for name, variable in self._open.items() if self._circuit.holds(variable)]
            yield self._sweep.found(), met
            self._circuit.require_any([~any_goal])

    def can_be_met(self) -> bool:
        """Whether any situation is left for a goal that is still open."""
        return next(self.witnesses(), None) is not None

    def close(self, name: str) -> None:
        self._open.pop(name, None)

    def rule_out(self, name: str, conditions: Iterable[Condition]) -> None:
        """The goal no longer counts where all of these hold."""
        if name in self._open:
            self._circuit.require_any([~self._open[name], *(~condition for condition in conditions)])

    def false_alarm(self, name: str, conditions: Iterable[Condition], is_proved: bool) -> None:
        """The reference did not confirm the last situation, nor would it any other in which these hold.

        Unless that `is_proved`, by a full search, the goal is left unsettled.
        """
        self.rule_out(name, conditions)
        self._false_alarms[name] += 1
        if not is_proved or self._false_alarms[name] == limits.FALSE_ALARMS:
            self.unsettled.append(name)
            self.close(name)
