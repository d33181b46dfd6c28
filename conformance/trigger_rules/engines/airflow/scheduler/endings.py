"""Reads how a run went from the task instances that the REST API lists."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from trigger_rules_ref import Event, FinalState, RunState, TaskState

from ....questions import Ended

ENDED = ("success", "failed", "upstream_failed", "skipped", "removed")
NO_INDEX = -1
# A task's id, and its map index or iteration.
Instance = tuple[str, int]
Rows = Mapping[Instance, Any]


def instance_of(row: Any) -> Instance:
    in_loop = row.get("loop_iteration")  # from 3.4
    return row["task_id"], in_loop["iteration"] if in_loop else row["map_index"]


class Trace:
    """Starts and ends, in the order in which they were seen."""

    def __init__(self) -> None:
        self.events: dict[tuple[Literal["start", "finish"], Instance], None] = {}

    def note(self, rows: Rows, holding: Iterable[Instance] = ()) -> None:
        """Of what is new, the ends come first: no task has been told to finish since the last look."""
        ended = (instance for instance, row in rows.items() if row["state"] in ENDED)
        self.events |= {("finish", instance): None for instance in sorted(ended)}
        self.events |= {("start", instance): None for instance in sorted(holding)}


def ending(task_ids: Mapping[str, str], run: RunState, rows: Rows, trace: Trace) -> Ended:
    states: dict[str, dict[int, FinalState]] = defaultdict(dict)
    for (task_id, index), row in sorted(rows.items()):
        unfinished: FinalState = "running" if row["state"] else "waiting"
        states[task_id][index] = row["state"] if row["state"] in ENDED else unfinished
    names = {task_id: name for name, task_id in task_ids.items()}
    events = (
        Event(kind, names[task_id], None if index == NO_INDEX else index)
        for kind, (task_id, index) in trace.events
        if index != NO_INDEX or list(states[task_id]) == [NO_INDEX]
    )
    tasks = {name: _task_state(states[task_id]) for name, task_id in task_ids.items() if task_id in states}
    return Ended(tasks, run, tuple(events))


def _task_state(by_index: Mapping[int, FinalState]) -> TaskState:
    if list(by_index) == [NO_INDEX]:
        return by_index[NO_INDEX]
    indexes = tuple(state for index, state in by_index.items() if index != NO_INDEX)
    # Some releases keep the unexpanded task's row. Unless it is `removed`, the tasks below count it as an index.
    leftover = by_index.get(NO_INDEX, "removed")
    return indexes if leftover == "removed" else (*indexes, leftover)
