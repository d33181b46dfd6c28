"""Seams, for modelling an engine that differs from this definition in a few places.

A function that is marked `overridable` can be replaced for one graph, and for all graphs that are made from that one.
The definition itself overrides nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from .model import Graph

F = TypeVar("F", bound=Callable[..., Any])
# For each function that is overridden, what is called in its place.
Overrides = Mapping[Callable[..., Any], Callable[..., Any]]


@dataclass(frozen=True)
class OverriddenGraph(Graph):
    overrides: Overrides = field(default_factory=dict, repr=False)


def overrides_of(graph: Graph) -> Overrides:
    return graph.overrides if isinstance(graph, OverriddenGraph) else {}


def overridable(definition: F) -> F:
    """For a function whose first argument is the graph's `Structure` or `Dag`."""

    @wraps(definition)
    def function(structure: Any, *arguments: Any, **keywords: Any) -> Any:
        return structure.overrides.get(function, definition)(structure, *arguments, **keywords)

    return cast("F", function)
