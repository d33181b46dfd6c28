"""The versions of the protocol and of exported cases, and what each added."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import msgspec

from ..questions import Feature, GraphRun
from ..scenarios.versions import find

VERSIONS = (1, 2)


class _Addition(NamedTuple):
    version: int
    # The paths to its keys in a `GraphRun`. `*` is any name. Without the feature, each has its default.
    keys: list[tuple[str, ...]]


_ADDED: dict[Feature, _Addition] = {
    "fail_fast": _Addition(2, [("graph", "fail_fast")]),
    "clearing": _Addition(2, [("then",)]),
    "stop": _Addition(2, [("stop",)]),
    "map_lists": _Addition(
        2,
        [("graph", "tasks", "*", "map_lists"), ("graph", "groups", "*", "map_lists"), ("graph", "tasks", "*", "items")],
    ),
    "mapped_choices": _Addition(2, [("graph", "tasks", "*", "classic")]),
    "nested_maps": _Addition(2, []),
    "reads": _Addition(2, [("graph", "tasks", "*", "reads")]),
    "loops": _Addition(2, [("graph", "groups", "*", "loop")]),
    "missing_instance": _Addition(2, [("graph", "tasks", "*", "has_instance")]),
    "retries": _Addition(2, [("graph", "tasks", "*", key) for key in ("retries", "sensor")]),
    "past": _Addition(
        2, [("graph", "tasks", "*", key) for key in ("depends_on_past", "wait_for_downstream", "previous")]
    ),
}


def lowest_version(features: Collection[Feature]) -> int:
    return max((added.version for feature, added in _ADDED.items() if feature in features), default=VERSIONS[0])


def features_in(version: int, features: Iterable[Feature]) -> tuple[Feature, ...]:
    return tuple(feature for feature in features if lowest_version([feature]) <= version)


def run_in(version: int, run: GraphRun) -> dict[str, Any]:
    """The run as plain data, without the keys of later versions."""
    data: dict[str, Any] = msgspec.to_builtins(run)
    for *path, key in (path for added in _ADDED.values() if added.version > version for path in added.keys):
        for _, holder in find(tuple(path), data):
            del holder[key]
    return data
