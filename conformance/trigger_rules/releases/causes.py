"""Which of an engine's known defects can affect a graph. A known-failure file lists them as its `causes`."""

from collections.abc import Mapping, Sequence
from functools import cache

from trigger_rules_ref import Intervention, Structure

from .known_file import Cause, read_known
from .recorded import release_record
from .shapes import SHAPES, counts_with

Causes = Mapping[str, Cause]


@cache
def release_causes(release: str) -> Causes | None:
    """The causes on record for an Airflow release, or None if it has no record."""
    path = release_record(release)
    return read_known(path).causes if path.is_file() else None


def affecting(causes: Causes, structure: Structure, then: Sequence[Intervention] = ()) -> dict[str, list[str]]:
    """The causes that can affect the graph, each with the tasks at which it can."""
    tasks = structure.graph.tasks
    found: dict[str, list[str]] = {}
    for name, cause in causes.items():
        for shape in (one for one in cause.affects if counts_with(one, then)):
            if affected := [one for one, task in tasks.items() if SHAPES[shape](structure, one, task)]:
                found.setdefault(name, []).extend(affected)
    return found


def causes_above(release: str, structure: Structure, task: str | None) -> list[str]:
    """The release's defects that can affect the nearest task upstream. For the run, which is None, all count."""
    upstream = {task, *structure.ancestors([task])} if task else set(structure.order)
    nearness = {
        cause: max(structure.rank[name] for name in affected if name in upstream) if task else 0
        for cause, affected in affecting(release_causes(release) or {}, structure).items()
        if not upstream.isdisjoint(affected)
    }
    return [cause for cause, rank in nearness.items() if rank == max(nearness.values())]


def needing_a_block(release: str, structure: Structure) -> set[str]:
    """The tasks at which the release differs from the spec only if they are skipped or upstream_failed."""
    causes = release_causes(release) or {}
    needing: set[str] = set()
    others: set[str] = set()
    for name, affected in affecting(causes, structure).items():
        if "any-graph" in causes[name].affects:
            return set()
        (needing if causes[name].affects == ["member-can-expand-last"] else others).update(affected)
    return needing - others
