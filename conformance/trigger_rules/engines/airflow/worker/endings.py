"""Reads how a run ended from the states of its task instances, in the graph's own names.

The scheduler mode uses this too, in the kit's Python, so it must not import Airflow.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

# A task instance as Airflow knows it: a task id, and a map index or iteration.
InstanceKey = tuple[str, int]
NO_INDEX = -1
ENDED = ("success", "failed", "upstream_failed", "skipped", "removed")


def key_of(task_id: str, index: int | None) -> InstanceKey:
    return task_id, NO_INDEX if index is None else index


def index_of(instance: InstanceKey) -> int | None:
    return None if instance[1] == NO_INDEX else instance[1]


class Trace:
    """Starts and ends, in the order in which they were first seen. So a retry is no new start."""

    def __init__(self) -> None:
        self.events: dict[tuple[str, InstanceKey], None] = {}

    def note_starts(self, instances: Iterable[InstanceKey]) -> None:
        self.events |= {("start", instance): None for instance in sorted(instances)}

    def note_ends(self, states: Mapping[InstanceKey, str | None], may_be_unseen: Collection[InstanceKey] = ()) -> None:
        """A task that lacks a value fails before its code is reached. So the starts of some `may_be_unseen`."""
        ended = [instance for instance in sorted(states) if states[instance] in ENDED]
        self.events |= {("finish", instance): None for instance in ended if instance not in may_be_unseen}
        self.note_starts(may_be_unseen)
        self.events |= {("finish", instance): None for instance in ended}


def ending(
    task_ids: Mapping[str, str], run_state: str, states: Mapping[InstanceKey, str | None], trace: Trace | None
) -> dict[str, Any]:
    """The protocol's answer for a run in which nothing more can happen. It leaves out a task that has no instance."""
    by_task: dict[str, dict[int, str | None]] = defaultdict(dict)
    for (task_id, index), state in sorted(states.items()):
        unfinished = "running" if state else "waiting"
        by_task[task_id][index] = state if state in ENDED else unfinished
    tasks = {name: _task_state(by_task[task_id]) for name, task_id in task_ids.items() if task_id in by_task}
    answer: dict[str, Any] = {"tasks": tasks, "run": getattr(run_state, "value", run_state)}
    if trace:
        names = {task_id: name for name, task_id in task_ids.items()}
        answer["trace"] = [
            {"kind": kind, "task": names[task_id], "index": index_of((task_id, index))}
            for kind, (task_id, index) in trace.events
            if index != NO_INDEX or list(by_task[task_id]) == [NO_INDEX]
        ]
    return answer


def _task_state(by_index: dict[int, str | None]) -> Any:
    if list(by_index) == [NO_INDEX]:
        return by_index[NO_INDEX]
    indexes = [state for index, state in by_index.items() if index != NO_INDEX]
    # Some releases keep the row of the unexpanded task beside those that replaced it. Unless it is `removed`, the
    # downstream tasks count it as one more index, and so does the answer.
    leftover = by_index.get(NO_INDEX, "removed")
    return indexes if leftover == "removed" else [*indexes, leftover]
