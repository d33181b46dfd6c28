"""A baseline: the findings of one day, accepted all at once so that only new ones fail."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

import msgspec

from ..saving import locked, save
from ..scenarios.document import Document, Fault
from ..scenarios.validation import shaped
from ..yaml_writer import Line, yaml_text
from .findings import Finding

VERSION = 2
_HEADER = "# Findings of `trigger-rules audit` that are accepted. Delete a line to see its finding again.\n"

Key = tuple[str, str, str, str, str]


class Entry(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    dag: str
    task: str
    kind: str
    release: str = ""
    about: str = ""
    # The hidden or unchecked tasks that are accepted. An entry that names none, as in version 1, accepts any.
    covers: tuple[str, ...] = ()

    @classmethod
    def of(cls, finding: Finding) -> "Entry":
        covers = finding.covers
        return cls(finding.scenario.id, finding.task, finding.kind, finding.release or "", finding.about, covers)

    @property
    def key(self) -> Key:
        return self.dag, self.task, self.kind, self.release, self.about


class Baseline:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        """Entries with one key become one, which accepts all that they did."""
        self.entries: dict[Key, Entry] = {}
        for entry in entries:
            other = self.entries.get(entry.key, entry)
            covers = sorted({*entry.covers, *other.covers}) if entry.covers and other.covers else []
            self.entries[entry.key] = msgspec.structs.replace(entry, covers=tuple(covers))

    def accepts(self, finding: Finding) -> bool:
        return Entry.of(finding).key in self.entries and not self.newly_covered(finding)

    def newly_covered(self, finding: Finding) -> list[str]:
        """The tasks that a finding has gained since it was recorded."""
        now = Entry.of(finding)
        recorded = self.entries.get(now.key, now)
        return sorted(set(now.covers).difference(recorded.covers)) if recorded.covers else []


class _File(msgspec.Struct, forbid_unknown_fields=True):
    version: str
    accepted: list[Entry] | None


def read_baseline(path: Path) -> Baseline:
    document = Document(path)
    try:
        if not isinstance(document.data, dict) or document.data.get("version") not in ("1", str(VERSION)):
            raise Fault(("version",), f"expected `version: {VERSION}`: this is no baseline, or a later release's")
        document.data["accepted"] = document.data.get("accepted", "missing") or None
        return Baseline(shaped(document.data, _File, ()).accepted or ())
    except Fault as fault:
        raise document.error(fault) from None


def record_baseline(
    path: Path, accepted: Sequence[Finding], found: Sequence[Finding], audited: Mapping[str, Collection[str]]
) -> Baseline:
    """`audited` has each DAG of the run, with its releases. What the run did not look at in full stays as it is."""
    cut_short = {(one.scenario.id, one.about, one.release or "") for one in found if one.kind == "unchecked"}

    def was_looked_at(entry: Entry) -> bool:
        in_the_run = entry.dag in audited and entry.release in ("", *audited[entry.dag])
        return in_the_run and (entry.dag, entry.kind, entry.release) not in cut_short

    with locked(path):
        before = read_baseline(path) if path.exists() else Baseline()
        kept = (entry for entry in before.entries.values() if not was_looked_at(entry))
        baseline = Baseline([*kept, *map(Entry.of, accepted)])
        lines = [Line(msgspec.to_builtins(baseline.entries[key])) for key in sorted(baseline.entries)]
        save(path, (_HEADER + yaml_text({"version": VERSION, "accepted": lines})).encode())
    return baseline
