"""Cases to results: asking an engine, and judging its answers."""

from .asking import ask
from .results import KINDS, STATUSES, CaseResult, Checked, Difference, Kind, Observed, Status, count
from .runner import check, check_each
from .selection import Selection

__all__ = [
    "KINDS",
    "STATUSES",
    "CaseResult",
    "Checked",
    "Difference",
    "Kind",
    "Observed",
    "Selection",
    "Status",
    "ask",
    "check",
    "check_each",
    "count",
]
