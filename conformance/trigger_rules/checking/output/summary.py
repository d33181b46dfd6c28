"""The figures of a run: by rule, by feature, and what was left unsupported."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from trigger_rules_ref import RULES

from ...engines import Capabilities
from ...questions import Decision
from ...scenarios.features import FEATURES
from ...text import columns, counted, plain
from .. import DIFFERENCE_KINDS, STATUSES, CaseResult, CheckedRun, count
from .claims import claims

Figures = dict[str, int]

_COLUMNS = (*DIFFERENCE_KINDS, "error", "known", "unsupported", "passed")
_PLAIN = "plain_graphs"
_REASONS_SHOWN = 15


def figures(results: Sequence[CaseResult]) -> Figures:
    """The count of each status, and of each kind among the cases that failed."""
    counts: Counter[str | None] = Counter(result.status for result in results)
    counts.update(result.kind for result in results if result.status == "failed")
    return {name: counts[name] for name in (*STATUSES, *DIFFERENCE_KINDS)}


def by_rule(results: Sequence[CaseResult]) -> dict[str, Figures]:
    """Decisions only: a graph has many rules."""
    groups: dict[str, list[CaseResult]] = {rule: [] for rule in RULES}
    for result in results:
        if isinstance(result.case.question, Decision):
            groups[result.case.question.rule].append(result)
    return {rule: figures(group) for rule, group in groups.items() if group}


def by_feature(results: Sequence[CaseResult]) -> dict[str, Figures]:
    """A case counts under each feature that it needs."""
    groups: dict[str, list[CaseResult]] = {feature: [] for feature in (_PLAIN, *FEATURES)}
    for result in results:
        for feature in result.case.features or (() if isinstance(result.case.question, Decision) else [_PLAIN]):
            groups[feature].append(result)
    return {feature: figures(group) for feature, group in groups.items() if group}


def unsupported(results: Sequence[CaseResult]) -> list[tuple[str, int]]:
    reasons = Counter(result.why for result in results if result.status == "unsupported")
    return sorted(reasons.items(), key=lambda entry: (-entry[1], entry[0]))


def summary(checked: CheckedRun) -> str:
    results = checked.results
    known = (result for result in results if result.status == "known")
    causes = sorted(Counter(f"{one.cause}{' (intended)' if one.intended else ''}" for one in known).items())
    sections = [
        [f"Engine: {plain(checked.engine.title)}", *declared_allowances(checked.engine.capabilities)],
        claims(checked),
        _table("rule", by_rule(results)),
        _table("feature", by_feature(results)),
        _tally("Unsupported, and not counted as passed:", unsupported(results)),
        _tally("Known failures:", causes),
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)


def totals(checked: CheckedRun) -> str:
    counts, kinds = count(checked.results), figures(checked.results)
    parts = {status: f"{number} {status}" for status, number in counts.items()}
    if counts["failed"]:
        parts["failed"] += f" ({', '.join(f'{kinds[kind]} {kind}' for kind in DIFFERENCE_KINDS)})"
    stale = f", {counted(len(checked.stale), 'stale id')}" if checked.stale else ""
    ending = ". Nothing was checked." if checked.exit_status == 2 else ""
    return f"{counted(len(checked.results), 'case')}: {', '.join(parts.values())}{stale}{ending}"


def declared_allowances(capabilities: Capabilities) -> Iterator[str]:
    if "decisions" not in capabilities.answers:
        yield "It only runs graphs, so each decision was put as a small graph."
    if "upstream_failed" not in capabilities.states:
        yield "It has no upstream_failed, so skipped is accepted in its place."
    if capabilities.always_waits:
        yield "It always waits, so waiting is accepted while an upstream is unfinished."
    if capabilities.any_failure_fails_run:
        yield "Any failure fails its runs, so a failed run is accepted where a task failed."


def _table(heading: str, rows: Mapping[str, Figures]) -> list[str]:
    """Without the rows of which nothing was asked."""
    rows = {name: row for name, row in rows.items() if any(row[one] for one in STATUSES if one != "unsupported")}
    lines: list[list[str | int]] = [[name, *(row[column] for column in _COLUMNS)] for name, row in rows.items()]
    return columns([[heading, *_COLUMNS], *lines], indent="") if rows else []


def _tally(heading: str, entries: Sequence[tuple[str, int]]) -> list[str]:
    shown, rest = list(entries[:_REASONS_SHOWN]), entries[_REASONS_SHOWN:]
    if rest:
        shown.append((f"for {len(rest)} other reasons", sum(number for _, number in rest)))
    return [heading, *columns([(number, why) for why, number in shown])] if entries else []
