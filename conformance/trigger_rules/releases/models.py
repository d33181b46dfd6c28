"""A release's model: the spec, with the overrides of that release's known defects."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import Any

from trigger_rules_ref import Graph, Intervention, OverriddenGraph, Overrides, Structure

from ..solver import Choice
from .defects import DEFECTS, Defect
from .shapes import places_of


@dataclass(frozen=True)
class Model:
    defects: tuple[Defect, ...]
    # False leaves out what its defects do only by chance.
    with_chance: bool = True

    def applied_to(self, graph: Graph) -> Graph:
        """The graph as this release runs it. So are all graphs that are made from the result."""
        return OverriddenGraph(graph.tasks, graph.groups, graph.fail_fast, self._overrides)

    def without(self, *defects: Defect) -> "Model":
        return replace(self, defects=tuple(one for one in self.defects if one not in defects))

    def without_chance(self) -> "Model":
        return replace(self, with_chance=False)

    def places(
        self,
        structure: Structure,
        then: Sequence[Intervention] = (),
        options: Mapping[str, Sequence[Choice]] | None = None,
    ) -> dict[Defect, list[str]]:
        """The defects that can affect the graph, each with the tasks at which it can."""
        return {one: places for one in self.defects if (places := places_of(one.affects, structure, then, options))}

    def defects_behind(self, shows: Callable[["Model"], bool]) -> list[Defect]:
        """The fewest of its defects under which something still shows. It must show under this model."""
        if shows(SPEC):
            return []

        def needed(kept: list[Defect], others: list[Defect]) -> list[Defect]:
            """Of the `others`, with which it shows. It does not with the `kept` alone. Halving spares most tries."""
            if len(others) < 2:
                return others
            first, second = others[: len(others) // 2], others[len(others) // 2 :]
            of_second = [] if shows(self._only(kept + first)) else needed(kept + first, second)
            has_enough = bool(of_second) and shows(self._only(kept + of_second))
            return of_second if has_enough else needed(kept + of_second, first) + of_second

        return needed([], list(self.defects))

    def _only(self, defects: Collection[Defect]) -> "Model":
        return replace(self, defects=tuple(one for one in self.defects if one in defects))

    @cached_property
    def _overrides(self) -> Overrides:
        overrides: dict[Callable[..., Any], Callable[..., Any]] = {}
        for function, replacement, by_chance in (one for defect in self.defects for one in defect.overrides):
            if self.with_chance or not by_chance:
                overrides[function] = partial(replacement, overrides.get(function, vars(function)["__wrapped__"]))
        return overrides


SPEC = Model(())


@cache
def model_of(release: str) -> Model:
    return Model(tuple(defect for defect in DEFECTS.values() if defect.is_in(release)))
