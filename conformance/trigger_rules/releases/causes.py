"""Which of an engine's known defects can affect a graph. A known-failure file lists them as its `causes`."""

from collections.abc import Mapping, Sequence
from functools import cache

from trigger_rules_ref import Intervention, Structure

from .known_file import Cause, read_known
from .recorded import release_record
from .shapes import places_of

Causes = Mapping[str, Cause]


@cache
def release_causes(release: str) -> Causes | None:
    """The causes on record for an Airflow release, or None if it has no record."""
    path = release_record(release)
    return read_known(path).causes if path.is_file() else None


def affecting(causes: Causes, structure: Structure, then: Sequence[Intervention] = ()) -> dict[str, list[str]]:
    """The causes that can affect the graph, each with the tasks at which it can."""
    return {name: places for name, cause in causes.items() if (places := places_of(cause.affects, structure, then))}
