"""A scenario made ready for an audit: every choice open, and nothing gone wrong yet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from trigger_rules_ref import Action, Graph, Structure, Task

from ..analysis.choices import choosing
from ..analysis.sweep import ANYTHING, Act, Explorer, Sweep, World
from ..analysis.ways import every_way, options, some_ways
from ..analysis.what_if import WhatIf
from ..scenarios.model import GraphScenario

# Two indexes show all that more would: one that goes wrong, and the rest.
_SUCCEEDING: tuple[Action, ...] = ("succeed", "succeed")


class Subject:
    """Raises `RefusedGraph`."""

    def __init__(self, original: GraphScenario) -> None:
        self.original = original
        self.explorer = explorer_for(_all_succeeding(original), original)
        self.ways = every_way(self.explorer, ANYTHING) or some_ways(self.explorer, ANYTHING)
        # A task that runs only after a failure keeps its own doing: a watcher is there to fail.
        calm = Sweep(self.explorer, [World(way) for way in self.ways])
        self._calm_runs = {name: calm.runs(name) for name in self.structure.order}
        watchers = [name for name, task in original.graph.tasks.items() if task.does == "fail"]
        if watchers := [name for name in watchers if not self._calm_runs[name] and self.can_fail(name)]:
            self.explorer = explorer_for(WhatIf.of(fail=watchers).applied(self.explorer.scenario), original)

    @cached_property
    def structure(self) -> Structure:
        return self.explorer.plan.structure

    def task(self, name: str) -> Task:
        return self.original.graph.tasks[name]

    def can_fail(self, name: str) -> bool:
        return self.original.traits_of(name).can_fail

    def running(self, way: int) -> Iterator[str]:
        """The tasks that run in the nth way while nothing goes wrong."""
        return (name for name, ways in self._calm_runs.items() if ways >> way & 1)

    def failures(self, names: Iterable[str]) -> Iterator[Act]:
        """Each of these tasks failing, and for a mapped one also a single index."""
        for name in filter(self.can_fail, names):
            yield Act(name, None, "fail")
            if len(self.explorer.plan.parts(name)) > 1:
                yield Act(name, 0, "fail")

    def skips(self, names: Iterable[str]) -> Iterator[Act]:
        """Each of these tasks skipping itself, or mapping over a list that turns out to be empty."""
        able = (name for name in names if self.skips_itself(name) or self.original.traits_of(name).open_length)
        return (Act(name, None, "skip") for name in able)

    def skips_itself(self, name: str) -> bool:
        return self.explorer.scenario.traits_of(name).can_skip

    def graph_in(self, world: World) -> Graph:
        return world.what_if.applied(self.explorer.scenario).graph


def explorer_for(scenario: GraphScenario, original: GraphScenario) -> Explorer:
    """Every branch and short circuit is explored. A choice that a branch was written with is one that it can make."""
    skippers = [name for name, task in scenario.graph.tasks.items() if task.branch is not None or task.short_circuit]
    choices = options(scenario, skippers)
    for name in skippers:
        if not original.traits_of(name).open_choice:
            choices[name] = list(dict.fromkeys([*choices[name], *original.graph.tasks[name].choices]))
    return Explorer(scenario, choices)


def _all_succeeding(scenario: GraphScenario) -> GraphScenario:
    tasks, traits = {}, dict(scenario.traits)
    for name, task in scenario.graph.tasks.items():
        if "skip" in task.actions:
            traits[name] = replace(scenario.traits_of(name), can_skip=True)
        group = scenario.graph.mapped_group(task)
        if group and scenario.traits_of(group).open_length:
            traits[name] = replace(traits.get(name) or scenario.traits_of(name), open_length=True)
        if task.branch is not None or task.short_circuit:
            task = choosing(task, True if task.short_circuit else ())
        tasks[name] = replace(task, does="succeed", map=task.map and _SUCCEEDING[: len(task.map)])
    groups = {
        name: replace(one, map=one.map and min(one.map, len(_SUCCEEDING)))
        for name, one in scenario.graph.groups.items()
    }
    return replace(scenario, graph=Graph(tasks, groups), traits=traits, order=(), expect=None)
