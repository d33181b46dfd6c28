"""Which later release is free of a known defect, in words for the owner of a DAG."""

from collections.abc import Sequence

from .defects import DEFECTS, Defect
from .recorded import NEWEST, release_numbers


def fixed_in(defect: Defect) -> str | None:
    """The first release with neither this defect nor one that took its place, in the same shape of graph."""
    if defect.until is None:
        return None
    successors = [one for one in DEFECTS.values() if one.since == defect.until and {*one.affects} & {*defect.affects}]
    releases = [defect.until, *map(fixed_in, successors)]
    return None if None in releases else max(filter(None, releases), key=release_numbers)


def describe_defects(defects: Sequence[Defect]) -> str:
    """What is wrong, and which release fixes it."""
    return " ".join(f"`{one.name}`: {one.about} {_remedy(fixed_in(one))}" for one in defects)


def _remedy(release: str | None) -> str:
    return f"It is fixed in Airflow {release}." if release else f"No release up to {NEWEST} fixes it."
