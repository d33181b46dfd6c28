"""Reads how a run went from its task instances, in the graph's own names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from .dags import GraphDag
from .database import NO_INDEX, Instance

ENDED = ("success", "failed", "upstream_failed", "skipped", "removed")


class Trace:
    """Starts and ends, in the order in which they were seen."""

    def __init__(self) -> None:
        self.events: list[tuple[str, str, int]] = []
        self._ended: set[Instance] = set()

    def note_start(self, instance: Instance) -> None:
        if ("start", *instance) not in self.events:  # a retry is no new start
            self.events.append(("start", *instance))

    def note_ends(self, states: Mapping[Instance, str | None]) -> None:
        ended = {instance for instance, state in states.items() if state in ENDED} - self._ended
        self.events += [("finish", *instance) for instance in sorted(ended)]
        self._ended |= ended


def ending(graph: GraphDag, run_state: str, states: Mapping[Instance, str | None], trace: Trace | None) -> Any:
    """The protocol's answer for a run in which nothing more can happen."""
    rows: dict[str, dict[int, str | None]] = defaultdict(dict)
    for (task_id, index), state in sorted(states.items()):
        rows[task_id][index] = state if state in ENDED else "running" if state else "waiting"
    tasks = {
        name: _task_state(rows[graph.ids[name]])
        for name, task in graph.tasks.items()
        if task["has_instance"] or rows[graph.ids[name]]
    }
    answer: dict[str, Any] = {"tasks": tasks, "run": getattr(run_state, "value", run_state)}
    if trace:
        trace.note_ends(states)
        answer["trace"] = [
            {"kind": kind, "task": graph.names[task_id], "index": None if index == NO_INDEX else index}
            for kind, task_id, index in trace.events
            if index != NO_INDEX or len(rows[task_id]) == 1
        ]
    return answer


def _task_state(rows: dict[int, str | None]) -> Any:
    if list(rows) == [NO_INDEX]:
        return rows[NO_INDEX]
    indexes = [state for index, state in rows.items() if index != NO_INDEX]
    # Some releases keep the row of the unexpanded task beside those that replaced it. Unless it is `removed`, the
    # tasks below count it as one more index, and so does the answer.
    leftover = rows.get(NO_INDEX, "removed")
    return indexes if leftover == "removed" else [*indexes, leftover]
