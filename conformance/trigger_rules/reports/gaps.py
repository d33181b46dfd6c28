"""Gaps, as text and JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ..scenarios.model import Gap
from ..text import plain, some_names


def gaps_as_json(gaps: Iterable[Gap]) -> list[dict[str, Any]]:
    return [asdict(gap) for gap in gaps]


def gap_lines(gaps: Iterable[Gap]) -> list[str]:
    """Gaps with one cause share a line."""
    causes: dict[tuple[str, str], list[str | None]] = {}
    for gap in gaps:
        causes.setdefault((gap.why, gap.settle), []).append(gap.task)
    lines = []
    for (why, settle), tasks in causes.items():
        where = "the whole DAG" if None in tasks else f"{some_names([str(task) for task in tasks])} and below"
        how = f" To settle it: {settle.rstrip('.')}." if settle else ""
        lines.append(plain(f"gap in {where}: {why.rstrip('.')}.{how}"))
    return lines
