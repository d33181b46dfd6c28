"""A stop, from the names that a file, an option or a test gives."""

from collections.abc import Sequence
from typing import Literal

from trigger_rules_ref import Graph, Stop

from ..errors import UserError
from .graphs import instance_named

HOWS: tuple[Literal["timeout", "failed", "success"], ...] = ("timeout", "failed", "success")


def read_stop(how: str, running: Sequence[str], graph: Graph) -> Stop:
    if how not in HOWS:
        raise UserError(f"a run is stopped by `timeout`, or marked `failed` or `success`, not `{how}`")
    if not running:
        raise UserError("a stop needs one or more tasks that are running when it comes")
    return Stop(HOWS[HOWS.index(how)], tuple(dict.fromkeys(instance_named(graph, text) for text in running)))


def stop_text(stop: Stop) -> str:
    what = "times out" if stop.how == "timeout" else f"is marked {stop.how}"
    names = " and ".join(f"`{one}`" for one in stop.running)
    return f"The run {what} while {names} {'are' if len(stop.running) > 1 else 'is'} running."
