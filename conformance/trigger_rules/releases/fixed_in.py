"""Which later release is free of a known defect, in words for the owner of a DAG."""

from collections.abc import Sequence

from .defects import Defect
from .models import model_of
from .recorded import MODELLED, NEWEST, release_numbers


def fixed_in(release: str, defect: Defect) -> str | None:
    """The first release from which on there is neither this defect nor a new one that took its place."""
    known, fixed = model_of(release).defects, None
    for later in reversed([one for one in MODELLED if release_numbers(one) > release_numbers(release)]):
        defects = model_of(later).defects
        if defect in defects or any(one not in known and {*one.affects} & {*defect.affects} for one in defects):
            break
        fixed = later
    return fixed


def describe_defects(release: str, defects: Sequence[Defect]) -> str:
    """What is wrong with the release, and which release fixes it."""
    return " ".join(f"`{one.name}`: {one.about} {_remedy(fixed_in(release, one))}" for one in defects)


def _remedy(release: str | None) -> str:
    return f"It is fixed in Airflow {release}." if release else f"No release up to {NEWEST} fixes it."
