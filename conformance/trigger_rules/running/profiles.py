"""What a run lets an engine claim of each of the spec's profiles."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..errors import UserError
from ..scenarios import expand
from ..scenarios.files import SPEC
from ..scenarios.model import Case
from ..scenarios.profiles import bundled_scenarios, load_profiles, profile_of, version_of

if TYPE_CHECKING:
    from .results import CaseResult

Claim = Literal["conforms", "partial", "fails"]


class Standing(NamedTuple):
    """A claim, and how the profile's cases ended. Those that were not run count as `not run`."""

    claim: Claim
    cases: Counter[str]


def standings(results: Iterable["CaseResult"], *, may_conform: bool = True) -> dict[str, Standing]:
    """A result counts only if it is of the bundled spec's own case, as that case is now."""
    ran = {result.case.id: result for result in results if _is_in_spec(result.case.scenario.place.path)}
    counts: dict[str, Counter[str]] = {name: Counter() for name in load_profiles()}
    for case in _spec_cases() if ran else ():
        if profile := profile_of(case):
            result = ran.get(case.id)
            counts[profile][result.status if result and _is_same(result.case, case) else "not run"] += 1
    return {name: Standing(_claim(cases, may_conform), cases) for name, cases in counts.items()}


def check_names(required: Iterable[str]) -> None:
    for name in required:
        if name not in load_profiles():
            raise UserError(f"there is no profile `{name}`; choose from {', '.join(load_profiles())}")


@cache
def spec_version() -> str:
    return version_of(_spec_cases())


def _claim(cases: Counter[str], may_conform: bool) -> Claim:
    if cases["failed"] or cases["known"]:
        return "fails"
    return "conforms" if may_conform and cases.keys() == {"passed"} else "partial"


def _is_same(ran: Case, now: Case) -> bool:
    return ran.question == now.question and ran.expect == now.expect


def _spec_cases() -> list[Case]:
    return [case for scenario in bundled_scenarios() for case in expand(scenario)]


@cache
def _is_in_spec(path: Path) -> bool:
    return path.resolve().is_relative_to(SPEC.resolve())
