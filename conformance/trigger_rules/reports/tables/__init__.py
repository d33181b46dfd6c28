"""Truth tables: from the spec, or as observed on engines."""

from .layouts import LAYOUTS, cases_for, compact, truth_tables
from .observations import Observations, side_by_side

__all__ = ["LAYOUTS", "Observations", "cases_for", "compact", "side_by_side", "truth_tables"]
