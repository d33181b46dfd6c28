"""A task loop, as the `loop` of its group."""

from __future__ import annotations

from typing import Any

from ... import limits
from .callables import lineage
from .maps import UNKNOWN


def is_loop(group: Any) -> bool:
    return "LoopTaskGroup" in lineage(group.__class__)  # from 3.4; a group's parent can be a weak proxy


def loop_keys(group: Any) -> dict[str, str]:
    keys = {"gate": group.gate_task_id, "max_iterations": str(group.max_iterations)}
    return {**keys, "until": UNKNOWN} if group.has_until else keys


def unmodelled_loop(group: Any, tasks: list[Any], all_have_instances: bool) -> str | None:
    """What kind of loop it is, if a graph cannot hold it."""
    if any(task.is_setup or task.is_teardown for task in tasks):
        return "a task loop with a setup or a teardown"
    if any(task.depends_on_past for task in tasks):
        return "a task loop that depends on the past"
    if not all_have_instances:
        return "a task loop with a task that its dates leave out"
    if not group.has_until and group.max_iterations > limits.ITERATIONS:
        return f"a task loop of more than {limits.ITERATIONS:,} iterations"
    return None
