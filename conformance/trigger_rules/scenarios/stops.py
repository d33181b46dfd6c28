"""A stop, from the names that a file, an option or a test gives."""

import re
from collections.abc import Sequence
from typing import Literal

from trigger_rules_ref import Graph, Stop, TaskInstance

from ..errors import UserError
from .graphs import unknown

HOWS: tuple[Literal["timeout", "failed", "success"], ...] = ("timeout", "failed", "success")


def read_stop(how: str, running: Sequence[str], graph: Graph) -> Stop:
    if how not in HOWS:
        raise UserError(f"a run is stopped by `timeout`, or marked `failed` or `success`, not `{how}`")
    if not running:
        raise UserError("a stop needs one or more tasks that are running when it comes")
    return Stop(HOWS[HOWS.index(how)], tuple(dict.fromkeys(_instance(text, graph) for text in running)))


def stop_text(stop: Stop) -> str:
    what = "times out" if stop.how == "timeout" else f"is marked {stop.how}"
    names = " and ".join(f"`{one}`" for one in stop.running)
    return f"The run {what} while {names} {'are' if len(stop.running) > 1 else 'is'} running."


def _instance(text: str, graph: Graph) -> TaskInstance:
    name, index = text, None
    if text not in graph.tasks and (indexed := re.fullmatch(r"(.+)\[([0-9]{1,9})\]", text, re.DOTALL)):
        name, index = indexed[1], int(indexed[2])
    if name not in graph.tasks:
        raise UserError(unknown("task", name, graph.tasks))
    if not graph.tasks[name].has_instance:
        raise UserError(f"`{name}` has no instance, so it never runs")
    if index is not None and index >= (graph.map_length(graph.tasks[name]) or 0):
        raise UserError(f"`{name}` has no index {index}")
    return TaskInstance(name, index)
