"""Hazards in a graph's trigger rules, found by trying its choices, failures and skips. `kinds/` has the checks."""

from .auditing import audit, audit_by_kind, entries_of, merged, upgrade_findings
from .findings import Finding, Severity
from .kinds import KINDS

__all__ = ["KINDS", "Finding", "Severity", "audit", "audit_by_kind", "entries_of", "merged", "upgrade_findings"]
