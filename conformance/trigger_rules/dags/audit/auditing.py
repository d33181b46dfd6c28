"""Runs the check of every kind of finding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from trigger_rules_ref import RefusedGraph

from ...errors import UserError
from ...scenarios.model import Gap, GraphScenario
from ..what_if.release import Release
from .findings import Finding
from .fixing import Fixer
from .kinds import KINDS
from .kinds.unchecked import gaps_of_a_check, with_doubts
from .subject import AuditedDag
from .upgrading import UpgradedDag

_SMALL_DAG = 100


def audit(scenario: GraphScenario, releases: Sequence[Release] = (), all_fixes: bool = False) -> list[Finding]:
    """`releases` has the one in use, and then any to upgrade to."""
    return [finding for findings in audit_by_kind(scenario, releases, all_fixes) for finding in findings]


def audit_by_kind(
    scenario: GraphScenario, releases: Sequence[Release] = (), all_fixes: bool = False
) -> Iterator[list[Finding]]:
    """The findings of each kind, as soon as its check is done. A fix is searched for only once it is asked for."""
    try:
        audited = AuditedDag(scenario, releases)
    except RefusedGraph as refusal:
        raise UserError(f"{scenario.place}: Airflow would refuse `{scenario.id}`: {refusal}") from None
    fixer = Fixer(audited, _findings_of, no_limit=all_fixes)
    for kind in KINDS.values():
        yield [replace(one, advice=cache(partial(fixer.advice_for, one))) for one in _findings_of(audited, kind)]


def _findings_of(audited: AuditedDag, kind: type[Finding]) -> list[Finding]:
    found = audited.results_of(kind.check)
    findings = [with_doubts(one, audited.space.dag) for one in found if isinstance(one, Finding)]
    gaps = [one for one in found if isinstance(one, Gap)]
    return [*findings, *gaps_of_a_check(kind, audited.space.scenario, gaps)]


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
    """As `merged`, for output. An entry is shown by its first finding, which must be its most severe.

    Of those, one in a small DAG is easier to follow, and its fix is quicker to find.
    """

    def is_less_fit(finding: Finding) -> tuple[bool, bool]:
        return finding.severity != "error", len(finding.scenario.graph.tasks) > _SMALL_DAG

    return merged(sorted(findings, key=is_less_fit))
