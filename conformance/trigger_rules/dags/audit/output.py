"""An audit's findings, as text, JSON or GitHub's annotations."""

from collections.abc import Sequence
from textwrap import fill, indent
from typing import Any, NamedTuple

from ...scenarios import dump
from ...text import counted, plain, plain_lines, some_names
from ..fixes.output import also_lines, code_lines, in_words
from ..fixes.output import as_json as fix_as_json
from .annotations import annotation
from .findings import Finding, file_and_line

# Findings with one origin, which are shown as one.
MergedFindings = Sequence[Finding]


class Totals(NamedTuple):
    graphs: int
    accepted: int
    # Those that gave an error in place of a DAG, or beside one.
    files_not_loaded: int


def as_json(entry: MergedFindings) -> dict[str, Any]:
    first, *others = entry
    fix, why_no_fix = first.advice()
    return {
        "kind": first.kind,
        "severity": first.severity,
        **_where(first),
        "release": first.release,
        "place": first.place,
        "problem": first.problem,
        "assumes": first.assumes,
        "page": _page(first),
        "should": first.should,
        "fix": in_words(fix) if fix else why_no_fix or first.should,
        "fixes": [fix_as_json(fix)] if fix else [],
        "example": dump([first.example()]),
        "also": list(map(_where, others)),
    }


def as_text(entry: MergedFindings, width: int, with_example: bool = False) -> str:
    first = entry[0]
    heading = f"{first.place}: {first.kind}: `{first.task}` in `{first.scenario.id}` ({first.severity})"
    lines = [_wrapped(heading, width, "")]
    # Code is indented, and is not wrapped.
    lines += (f"  {plain(line)}" if line.startswith(" ") else _wrapped(line, width, "  ") for line in _details(entry))
    if with_example:
        lines += ["  Smallest example:", indent(plain_lines(dump([first.example()])).rstrip(), "    ")]
    return "\n".join(lines)


def as_annotation(entry: MergedFindings) -> str:
    first = entry[0]
    title = plain(f"{first.kind}: {first.task} in {first.scenario.id}")
    # GitHub's list of annotations and its log show the message without its file and line.
    message = f"{first.place}: " + "\n".join(map(plain, _details(entry)))
    return annotation(first.severity, title, plain_lines(message), file_and_line(first.place))


def _details(entry: MergedFindings) -> list[str]:
    first, *others = entry
    lines = [first.problem, first.assumes]
    if others:
        lines.append(f"The same line makes {some_names([f'{one.scenario.id}.{one.task}' for one in others], 2)}.")
    return [*filter(None, lines), *_advice(first), f"More: {_page(first)}"]


def _advice(finding: Finding) -> list[str]:
    """Only what was simulated is called a fix."""
    fix, why_no_fix = finding.advice()
    if fix is None:
        return [finding.should, why_no_fix] if why_no_fix else [f"Advice, not simulated: {finding.should}"]
    return [finding.should, f"Fix: {in_words(fix)}", *(f"  {line}" for line in code_lines(fix)), *also_lines(fix)]


def _wrapped(text: str, width: int, margin: str) -> str:
    """Names and paths stay whole, to be copied."""
    return fill(
        plain(text),
        width,
        initial_indent=margin,
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _page(finding: Finding) -> str:
    return f"trigger-rules audit --explain {finding.kind}"


def summary(entries: Sequence[MergedFindings], totals: Totals) -> str:
    parts = [f"{counted(len(entries), 'finding')} in {counted(totals.graphs, 'graph')}"]
    if errors := sum(entry[0].severity == "error" for entry in entries):
        parts.append(counted(errors, "error"))
    if totals.accepted:
        parts.append(f"{totals.accepted:,} accepted")
    if totals.files_not_loaded:
        parts.append(f"{counted(totals.files_not_loaded, 'file')} did not load")
    return "; ".join(parts)


def _where(finding: Finding) -> dict[str, Any]:
    return {"dag": finding.scenario.id, "task": finding.task, "hidden": finding.hidden}
