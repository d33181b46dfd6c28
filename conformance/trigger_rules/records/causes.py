"""Which of an engine's recorded causes can affect a graph."""

from collections.abc import Mapping
from functools import cache

from trigger_rules_ref import Structure

from .known_file import Cause, read_known
from .releases import release_record
from .shapes import CLEARED, SHAPES

Causes = Mapping[str, Cause]


@cache
def release_causes(release: str) -> Causes | None:
    """The causes on record for an Airflow release, or None if it has no record."""
    path = release_record(release)
    return read_known(path).causes if path.is_file() else None


def affecting(causes: Causes, structure: Structure, cleared: bool = False) -> dict[str, list[str]]:
    """The causes that can affect the graph, each with the tasks at which it can."""
    tasks = structure.graph.tasks
    found: dict[str, list[str]] = {}
    for name, cause in causes.items():
        for shape in (one for one in cause.affects if cleared or not one.startswith(CLEARED)):
            if places := [one for one, task in tasks.items() if SHAPES[shape](structure, one, task)]:
                found.setdefault(name, []).extend(places)
    return found
