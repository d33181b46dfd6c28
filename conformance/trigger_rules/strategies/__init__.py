"""Hypothesis strategies for decisions, graphs and runs. Each shrinks towards plain, succeeding tasks."""

from .of_decisions import decisions, wide_decisions
from .of_graphs import graphs, large_graphs, loop_graphs, mapped_group_graphs
from .of_runs import interventions, orders, stops

__all__ = [
    "decisions",
    "graphs",
    "interventions",
    "large_graphs",
    "loop_graphs",
    "mapped_group_graphs",
    "orders",
    "stops",
    "wide_decisions",
]
