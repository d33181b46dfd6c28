"""One way in which some Airflow releases differ from the spec."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from trigger_rules_ref import Reason, State, Task
from trigger_rules_ref.seams import StateChange

from ..recorded import OLDEST, release_numbers

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

# The type of an override's first argument: the function that it replaces, which gives a T.
Usual = Callable[..., T]
# What a check makes of a task instance. None leaves it as it is.
Verdict = StateChange | None


class Override(NamedTuple):
    function: Callable[..., Any]
    # It gets what it replaces as `usual`, and then the function's own arguments.
    replacement: Callable[..., Any]
    # It only adds outcomes that no finish order can force.
    by_chance: bool


@dataclass(eq=False, kw_only=True)
class Defect:
    name: str
    about: str
    link: str = ""
    # The first release that has it, and the first after that which does not.
    since: str = OLDEST
    until: str | None = None
    # The shapes of graph in which it can show, from `shapes`.
    affects: Sequence[str]
    # The id of a scenario of the spec that shows it, if there can be one.
    witness: str | None
    overrides: list[Override] = field(default_factory=list)

    def is_in(self, release: str) -> bool:
        numbers = release_numbers(release)
        return release_numbers(self.since) <= numbers and (not self.until or numbers < release_numbers(self.until))

    def override(self, function: Callable[..., Any], by_chance: bool = False) -> Callable[[F], F]:
        """A decorator. The function must be `overridable`."""

        def register(replacement: F) -> F:
            self.overrides.append(Override(function, replacement, by_chance))
            return replacement

        return register


def is_sensor(task: Task) -> bool:
    """No operator is both a sensor and a branch or short circuit."""
    return task.sensor is not None and not task.skips_others


def change_to(state: State, because: str) -> StateChange:
    return StateChange(state, Reason("noted", note=because))
