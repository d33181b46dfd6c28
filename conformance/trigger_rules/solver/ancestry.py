"""Which of some chosen tasks lie above each task of a graph."""

from collections.abc import Mapping

from trigger_rules_ref import Structure

from .conditions import any_of


def marks_from_above(structure: Structure, marks: Mapping[str, int]) -> dict[str, int]:
    """For each task, its own bits together with those of all its ancestors."""
    found: dict[str, int] = {}
    for name in structure.order:
        found[name] = marks.get(name, 0) | any_of(found[parent] for parent in structure.parents[name])
    return found
