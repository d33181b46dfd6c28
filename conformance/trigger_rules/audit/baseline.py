"""A baseline: the findings of one day, accepted all at once so that only new ones fail."""

from collections.abc import Collection, Iterable
from pathlib import Path

import msgspec

from ..saving import save
from ..scenarios.document import Document, Fault
from ..scenarios.validation import shaped
from ..yaml_writer import Line, yaml_text
from .findings import Finding

VERSION = "1"
_HEADER = "# Findings of `trigger-rules audit` that are accepted. Delete a line to see its finding again.\n"


class Entry(msgspec.Struct, forbid_unknown_fields=True, frozen=True, order=True, omit_defaults=True):
    dag: str
    task: str
    kind: str
    release: str = ""

    @classmethod
    def of(cls, finding: Finding) -> "Entry":
        return cls(finding.scenario.id, finding.task, finding.kind, finding.release or "")


class _Baseline(msgspec.Struct, forbid_unknown_fields=True):
    version: str
    accepted: list[Entry] | None


def read_baseline(path: Path) -> set[Entry]:
    document = Document(path)
    try:
        if not isinstance(document.data, dict) or document.data.get("version") != VERSION:
            raise Fault(("version",), f"expected `version: {VERSION}`: this is no baseline, or a later release's")
        document.data["accepted"] = document.data.get("accepted", "missing") or None
        return set(shaped(document.data, _Baseline, ()).accepted or ())
    except Fault as fault:
        raise document.error(fault) from None


def record_baseline(path: Path, findings: Iterable[Finding], audited: Collection[str]) -> None:
    """The entries of DAGs that were not `audited` stay as they are."""
    kept = {entry for entry in read_baseline(path) if entry.dag not in audited} if path.exists() else set()
    accepted = [Line(msgspec.to_builtins(entry)) for entry in sorted(kept.union(map(Entry.of, findings)))]
    save(path, (_HEADER + yaml_text({"version": int(VERSION), "accepted": accepted})).encode())
