"""What an edit or an upgrade changes in the way that DAGs run."""

from .changes import Change, Comparison, Edit, GraphOnRelease, Obstacle
from .comparing import compare, compare_graphs
from .files import Side, compare_edit, compare_upgrade

__all__ = [
    "Change",
    "Comparison",
    "Edit",
    "GraphOnRelease",
    "Obstacle",
    "Side",
    "compare",
    "compare_edit",
    "compare_graphs",
    "compare_upgrade",
]
