"""How each case ended. Reports are built from these and nothing else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from ..engines import Broken, EngineInfo
from ..questions import Answer
from ..releases.known_file import Observed
from ..scenarios.model import Case
from ..scenarios.profiles import load_profiles
from .conditions import Conditions, ConditionsBelow
from .profiles import CaseStatus, Claim, ProfileResult, claim_results

Status = Literal["passed", "failed", "known", "unsupported", "error"]
# The most serious first.
DifferenceKind = Literal["verdict", "label", "timing"]
STATUSES: tuple[Status, ...] = get_args(Status)
DIFFERENCE_KINDS: tuple[DifferenceKind, ...] = get_args(DifferenceKind)


class Difference(NamedTuple):
    """One thing that is not as expected. `task` is None for a decision, and for a graph as a whole."""

    kind: DifferenceKind
    about: Literal["outcome", "outcome_in_run", "task", "run", "reruns", "start", "refusal", "orders"]
    task: str | None
    expected: str
    got: str

    @property
    def subject(self) -> str:
        """How a line about it begins."""
        if self.about == "run":
            return "the run: "
        if self.about == "reruns":
            return "reruns: "
        if self.about == "outcome_in_run":
            return "in a whole run: "
        return f"{self.task}: " if self.task else ""


class CaseResult(NamedTuple):
    case: Case
    status: Status
    # None if the engine was not asked. A decision's answer is an outcome, even if it was put as a graph.
    answer: Answer | Broken | None = None
    observed: Observed | None = None
    differences: tuple[Difference, ...] = ()
    # Why the case is unsupported or an error.
    why: str = ""
    log: str = ""
    # The cause that a known-failure file lists the case under, and the answer recorded there.
    cause: str | None = None
    recorded: Observed | None = None
    # Whether that cause is marked as intended.
    intended: bool = False

    @property
    def kind(self) -> DifferenceKind | None:
        """The most serious difference. A case that fails only because its recorded difference is gone has none."""
        return min((difference.kind for difference in self.differences), key=DIFFERENCE_KINDS.index, default=None)

    @property
    def is_lost(self) -> bool:
        """Whether it fails for having passed when it was recorded, and being unsupported now."""
        return self.status == "failed" and not self.differences and self.recorded is None


@dataclass(frozen=True)
class CheckedRun:
    """One engine's run."""

    engine: EngineInfo
    results: list[CaseResult]
    # The ids in the known-failure file that no case has any more.
    stale: tuple[str, ...] = ()
    # For each condition and rule of the engine, its outcome on each set of ended upstream states.
    conditions: Conditions = field(default_factory=dict)
    # The command that repeats the run and the version of the spec that it ran on, once the run has been saved.
    command: str = ""
    spec_version: str = ""
    # A quick run earns no claim, even where it happens to hold all of a small profile.
    is_quick: bool = False
    # None unless the conditions were also observed in whole graphs.
    conditions_below: ConditionsBelow | None = None

    @cached_property
    def claims(self) -> dict[str, ProfileResult]:
        """By profile and by rule, on the spec as it is now, even for a run that was saved on another."""
        statuses = (
            CaseStatus(result.case, result.status, [one.task for one in result.differences]) for result in self.results
        )
        return claim_results(statuses, self.engine.capabilities, is_quick=self.is_quick)

    @property
    def profiles(self) -> dict[str, Claim]:
        return {name: self.claims[name].claim for name in load_profiles()}

    def claims_as_json(self) -> dict[str, dict[str, object]]:
        return {name: result.as_json() for name, result in self.claims.items()}

    def unmet(self, required: Iterable[str]) -> list[str]:
        return [name for name in dict.fromkeys(required) if self.claims[name].claim != "conforms"]

    @property
    def exit_status(self) -> Literal[0, 1, 2]:
        counts = count(self.results)
        if counts["failed"] or counts["error"] or self.stale:
            return 1
        return 0 if counts["passed"] or counts["known"] else 2


def count(results: Iterable[CaseResult]) -> dict[Status, int]:
    counts = Counter(result.status for result in results)
    return {status: counts[status] for status in STATUSES}
