"""Makes a task group a loop, as from Airflow 3.4."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def make_loop(factory: Any, written: dict[str, Any], gate_id: str, act: Callable[[int], Any] | None) -> Any:
    """The loop's group. `act` is what the gate does in each iteration, counted from 0, if it does anything."""
    until, most = written["until"], written["max_iterations"]
    if until is None and act is None:
        return factory.loop(max_iterations=most)

    def condition(loop: Any) -> bool:
        if act:
            act(loop.index - 1)
        return until != "never" and bool(loop.index == (until or most))

    condition.__name__ = gate_id  # Airflow names the gate after it
    return factory.loop(max_iterations=most, until=condition)
