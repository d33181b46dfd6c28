"""A baseline: the findings that a project has today, accepted all at once so that only new ones fail."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from ...saving import locked, save
from ...scenarios.document import Document, Fault
from ...scenarios.validation import shaped
from ...yaml_writer import Line, yaml_text
from .auditing import merged
from .findings import Finding

VERSION = 2
_HEADER = "# Findings of `trigger-rules audit` that are accepted. Delete an entry to see its finding again.\n"


class TaskEntry(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True, order=True):
    """The finding of one task in one DAG."""

    dag: str
    task: str
    kind: str
    release: str = ""
    about: str = ""
    # The hidden or unchecked tasks that are accepted. An entry that names none, as in version 1, accepts any.
    covers: tuple[str, ...] = ()

    @classmethod
    def of(cls, finding: Finding) -> "TaskEntry":
        covers = finding.covers
        return cls(finding.scenario.id, finding.task, finding.kind, finding.release or "", finding.about, covers)

    @property
    def key(self) -> "TaskEntry":
        """The same for all entries about one finding."""
        return msgspec.structs.replace(self, covers=())


class LineEntry(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True, kw_only=True):
    """The finding of one line of source, in every DAG. The line is known by the tasks that it makes, so it may move."""

    kind: str
    release: str = ""
    about: str = ""
    tasks: tuple[str, ...]
    dags: tuple[str, ...]
    covers: tuple[str, ...] = ()

    @classmethod
    def of(cls, alike: Sequence[Finding]) -> "LineEntry":
        return cls(
            kind=alike[0].kind,
            release=alike[0].release or "",
            about=alike[0].about,
            tasks=tuple(sorted({one.task for one in alike})),
            dags=tuple(sorted({one.scenario.id for one in alike})),
            covers=tuple(sorted({task for one in alike for task in _tasks_to_accept(one)})),
        )

    def matches(self, finding: Finding) -> bool:
        is_alike = (self.kind, self.release, self.about) == (finding.kind, finding.release or "", finding.about)
        return is_alike and finding.scenario.id in self.dags and finding.task in self.tasks


def _tasks_to_accept(finding: Finding) -> tuple[str, ...]:
    """One line of a generic factory may make every task of a project, so another task from it is a new finding."""
    return finding.covers or (finding.task,)


class Baseline:
    def __init__(self, entries: Iterable[TaskEntry] = (), lines: Iterable[LineEntry] = ()) -> None:
        """Entries with one key become one, which accepts all that they did."""
        self.lines = sorted(set(lines), key=msgspec.structs.astuple)
        self.entries: dict[TaskEntry, TaskEntry] = {}
        for entry in entries:
            other = self.entries.get(entry.key, entry)
            covers = sorted({*entry.covers, *other.covers}) if entry.covers and other.covers else []
            self.entries[entry.key] = msgspec.structs.replace(entry, covers=tuple(covers))

    def may_accept_by_line(self, finding: Finding) -> bool:
        """If so, only the findings of all the DAGs together show whether it is accepted."""
        return any(entry.kind == finding.kind for entry in self.lines)

    def not_accepted(self, findings: Iterable[Finding]) -> Iterator[tuple[Finding, list[str]]]:
        """Each new finding. One that was recorded with fewer tasks comes with those that it has gained."""
        for alike in merged(findings):
            of_the_line = [entry.covers for entry in self.lines if any(map(entry.matches, alike))]
            for finding in alike:
                own = self.entries.get(TaskEntry.of(finding).key)
                if own and not own.covers:
                    continue
                recorded = [*of_the_line, own.covers] if own else of_the_line
                if not recorded:
                    yield finding, []
                elif gained := set(_tasks_to_accept(finding)).difference(*recorded):
                    yield finding, sorted(gained)


class _BaselineFile(msgspec.Struct, forbid_unknown_fields=True):
    version: str
    accepted: list[TaskEntry] | None
    lines: list[LineEntry] = []


def read_baseline(path: Path) -> Baseline:
    document = Document(path)
    try:
        if not isinstance(document.data, dict) or document.data.get("version") not in ("1", str(VERSION)):
            raise Fault(("version",), f"expected `version: {VERSION}`: this is no baseline, or a later release's")
        document.data["accepted"] = document.data.get("accepted", "missing") or None
        document.data["lines"] = document.data.get("lines") or []
        file = shaped(document.data, _BaselineFile, ())
        return Baseline(file.accepted or (), file.lines)
    except Fault as fault:
        raise document.error(fault) from None


def record_baseline(
    path: Path,
    accepted: Sequence[Finding],
    found: Sequence[Finding],
    audited: Mapping[str, Collection[str]],
    by_line: bool,
) -> Baseline:
    """`audited` has each DAG of the run, with its releases. What the run did not look at in full stays as it is."""
    cut_short = {(one.scenario.id, one.about, one.release or "") for one in found if one.kind == "unchecked"}

    def was_looked_at(dag: str, entry: TaskEntry | LineEntry) -> bool:
        in_the_run = dag in audited and entry.release in ("", *audited[dag])
        return in_the_run and (dag, entry.kind, entry.release) not in cut_short

    with locked(path):
        before = read_baseline(path) if path.exists() else Baseline()
        entries = [entry for entry in before.entries.values() if not was_looked_at(entry.dag, entry)]
        lines = [
            msgspec.structs.replace(entry, dags=dags)
            for entry in before.lines
            if (dags := tuple(dag for dag in entry.dags if not was_looked_at(dag, entry)))
        ]
        for alike in merged(accepted):
            if by_line and alike[0].scenario.traits_of(alike[0].task).defined_at:
                lines.append(LineEntry.of(alike))
            else:
                entries += map(TaskEntry.of, alike)
        baseline = Baseline(entries, lines)
        save(path, _as_text(baseline).encode())
    return baseline


def _as_text(baseline: Baseline) -> str:
    entries = [Line(msgspec.to_builtins(baseline.entries[key])) for key in sorted(baseline.entries)]
    lines = [Line(msgspec.to_builtins(entry)) for entry in baseline.lines]
    return _HEADER + yaml_text({"version": VERSION, "accepted": entries, **({"lines": lines} if lines else {})})
