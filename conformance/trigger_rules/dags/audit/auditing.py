"""Runs the check of every kind of finding."""

from collections.abc import Iterable, Iterator, Sequence

from trigger_rules_ref import RefusedGraph

from ...errors import UserError
from ...scenarios.model import Gap, GraphScenario
from ..what_if.release import Release
from .findings import Finding
from .kinds import KINDS
from .kinds.unchecked import gaps_of_a_check, with_doubts
from .subject import AuditedDag
from .upgrading import UpgradedDag


def audit(scenario: GraphScenario, releases: Sequence[Release] = ()) -> list[Finding]:
    """`releases` has the one in use, and then any to upgrade to."""
    return [finding for findings in audit_by_kind(scenario, releases) for finding in findings]


def audit_by_kind(scenario: GraphScenario, releases: Sequence[Release] = ()) -> Iterator[list[Finding]]:
    """The findings of each kind, as soon as its check is done."""
    try:
        audited = AuditedDag(scenario, releases)
    except RefusedGraph as refusal:
        raise UserError(f"{scenario.place}: Airflow would refuse `{scenario.id}`: {refusal}") from None
    for kind in KINDS.values():
        found = list(kind.check(audited))
        findings = [with_doubts(one, audited.space.dag) for one in found if isinstance(one, Finding)]
        gaps = [one for one in found if isinstance(one, Gap)]
        yield [*findings, *gaps_of_a_check(kind, audited.space.scenario, gaps)]


def upgrade_findings(
    before: Sequence[GraphScenario], after: Sequence[GraphScenario], problems: Sequence[str], target: Release
) -> list[Finding]:
    """`after` and `problems` are what the target made of the same files."""
    loaded = {scenario.id: scenario for scenario in after}
    dags = (UpgradedDag(scenario, target, loaded, problems) for scenario in before)
    return [finding for upgraded in dags for kind in KINDS.values() for finding in kind.check_upgrade(upgraded)]


def merged(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The findings of each origin together, by kind."""
    by_origin: dict[tuple[str, ...], list[Finding]] = {}
    for finding in findings:
        by_origin.setdefault(finding.origin, []).append(finding)
    return sorted(by_origin.values(), key=lambda alike: alike[0].position)


def entries_of(findings: Iterable[Finding]) -> list[list[Finding]]:
    """As `merged`, for output. An entry is shown by its first finding, which must be its most severe."""
    return merged(sorted(findings, key=lambda finding: finding.severity != "error"))
