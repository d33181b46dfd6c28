"""An audit's findings, as text or JSON. Each entry is the findings of one origin."""

from collections.abc import Sequence
from textwrap import indent
from typing import Any, NamedTuple

from ..audit import Finding
from ..scenarios import dump
from ..text import counted, plain, plain_lines, some_names

Entry = Sequence[Finding]


class Totals(NamedTuple):
    graphs: int
    accepted: int
    # Those that gave an error in place of a DAG, or beside one.
    files_not_loaded: int


def as_json(entry: Entry) -> dict[str, Any]:
    first, *others = entry
    return {
        "kind": first.kind,
        **_where(first),
        "release": first.release,
        "place": first.place,
        "problem": first.problem,
        "fix": first.fix,
        "example": dump([first.example()]),
        "also": list(map(_where, others)),
    }


def as_text(entry: Entry) -> str:
    first, *others = entry
    lines = [f"{first.place}: {first.kind}: `{first.task}` in `{first.scenario.id}`", f"  {first.problem}"]
    if others:
        lines.append(f"  The same line makes {some_names([f'{one.scenario.id}.{one.task}' for one in others])}.")
    lines += [f"  Fix: {first.fix}", "  Smallest example:"]
    return "\n".join([*map(plain, lines), indent(plain_lines(dump([first.example()])).rstrip(), "    ")])


def summary(entries: Sequence[Entry], totals: Totals) -> str:
    parts = [f"{counted(len(entries), 'finding')} in {counted(totals.graphs, 'graph')}"]
    if totals.accepted:
        parts.append(f"{totals.accepted:,} accepted")
    if totals.files_not_loaded:
        parts.append(f"{counted(totals.files_not_loaded, 'file')} did not load")
    return "; ".join(parts)


def _where(finding: Finding) -> dict[str, Any]:
    return {"dag": finding.scenario.id, "task": finding.task, "hidden": finding.hidden}
