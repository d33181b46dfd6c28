"""What-ifs: which tasks fail or skip themselves, and what each branch and short circuit chooses."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from trigger_rules_ref import Action, Dag, Graph, Structure, Task, fails_to_choose, label, rejected_tasks

from .. import budgets
from ..scenarios.model import GraphScenario
from .choices import BadTarget, Choice, Choices, choosing, with_choices


class ForcedResult(NamedTuple):
    """What a task, or one index of it, does if it runs. The skip of a mapped group means that its list is empty."""

    name: str
    map_index: int | None
    action: Action

    def __str__(self) -> str:
        return f"`{label(self.name, self.map_index)}` {self.action}s"


class WhatIfRun(NamedTuple):
    """One what-if. The other tasks do as the graph says, and an open branch that is not named may choose anything."""

    choices: Choices
    forced: tuple[ForcedResult, ...] = ()


class WhatIfSpace:
    """All the what-ifs of a scenario. Raises `RefusedGraph`.

    `open_choices` names the branches and short circuits that may choose. The others choose as the graph says.
    """

    def __init__(self, scenario: GraphScenario, open_choices: Collection[str]) -> None:
        self.scenario = scenario
        self.dag = Dag(scenario.graph)
        self.options = {name: self._options(name) for name in self.dag.order if name in open_choices}
        self._rejected: dict[tuple[str, Choice], dict[str, None]] = {}
        # The options that make each branch fail.
        self.bad_options = {
            name: [choice for choice in options if self.is_bad(name, choice)] for name, options in self.options.items()
        }

    def may_do(self, name: str) -> list[Action]:
        """All that can go wrong with a task. A list that turns out empty skips the task that maps over it."""
        if name in self.dag.missing:
            return []
        traits = self.scenario.traits_of(name)
        # `never_fail` does not cover a timeout. Only 2.9's `soft_fail` covers both that and an error.
        can: dict[Action, bool] = {
            "fail": traits.can_fail and not (traits.never_fails and self.dag.tasks[name].sensor == "soft_fail"),
            "skip": self._skips_itself(name) or self.open_list(name) is not None,
        }
        return [action for action in can if can[action]]

    def failures_and_skips(
        self, names: Iterable[str], actions: Collection[Action] = ("fail", "skip")
    ) -> list[ForcedResult]:
        """What can go wrong with each of these tasks. For a mapped one: with all indexes, and with the first alone."""
        found: dict[ForcedResult, None] = {}
        for name in names:
            parts = self.dag.indexes.get(name, [])
            indexes = [None, parts[0].map_index] if len(parts) > 1 else [None]
            for action in (action for action in self.may_do(name) if action in actions):
                if action == "fail" or self._skips_itself(name):
                    found |= dict.fromkeys(ForcedResult(name, index, action) for index in indexes)
                if action == "skip" and (mapped := self.open_list(name)) is not None:
                    found[ForcedResult(mapped, None, "skip")] = None
        return list(found)

    def failures_and_skips_by_index(self, names: Iterable[str]) -> Iterator[ForcedResult]:
        """As `failures_and_skips`, with each index of a mapped task and not only the first."""
        for forced in self.failures_and_skips(sorted(names, key=self.dag.rank.__getitem__)):
            indexes = [None] if forced.map_index is None else [one.map_index for one in self.dag.indexes[forced.name]]
            yield from (forced._replace(map_index=index) for index in indexes)

    def open_list(self, name: str) -> str | None:
        """The task or its mapped group, if the length of its list is known only at run time."""
        mapped = self.dag.mapped_group.get(name, name)
        return mapped if self.scenario.traits_of(mapped).open_length else None

    def is_empty_list(self, forced: ForcedResult) -> bool:
        return forced.action == "skip" and (forced.name in self.dag.members or not self._skips_itself(forced.name))

    def in_words(self, forced: ForcedResult) -> str:
        return f"the list of `{forced.name}` is empty" if self.is_empty_list(forced) else str(forced)

    def tasks_in(self, forced: ForcedResult) -> list[str]:
        """Its task, or the members of its group."""
        return self.dag.members.get(forced.name, [forced.name])

    def picks_several(self, name: str) -> bool:
        """Whether it is a branch that may choose any set of its children."""
        traits = self.scenario.traits_of(name)
        return self.dag.tasks[name].branch is not None and traits.chooses == "any" and traits.can_choose is None

    @property
    def usual_choices(self) -> Choices:
        """Each branch's first option."""
        return {name: options[0] for name, options in self.options.items()}

    def is_bad(self, name: str, choice: Choice) -> bool:
        """Whether the branch fails if it makes this choice."""
        return isinstance(choice, BadTarget) or fails_to_choose(self.dag, choosing(self.dag.tasks[name], choice))

    def rejected_by(self, name: str, choice: Choice) -> dict[str, None]:
        """The tasks that the branch or short circuit skips if it makes this choice."""
        if (name, choice) not in self._rejected:
            rejected = rejected_tasks(self.dag, name, choosing(self.dag.tasks[name], choice))
            self._rejected[name, choice] = dict.fromkeys(rejected)
        return self._rejected[name, choice]

    def graph_in(self, what_if: WhatIfRun) -> Graph:
        """The graph whose tasks do and choose as the what-if says."""
        graph = with_choices(self.scenario.graph, what_if.choices)
        tasks = dict(graph.tasks)
        # Whole tasks first, so that a single index can differ from the rest.
        for forced in sorted(what_if.forced, key=lambda forced: forced.map_index is not None):
            for name in self.tasks_in(forced):
                tasks[name] = self._with_result(tasks[name], forced._replace(name=name))
        return replace(graph, tasks=tasks)

    def _skips_itself(self, name: str) -> bool:
        traits = self.scenario.traits_of(name)
        return traits.can_skip or (traits.can_fail and traits.never_fails) or "skip" in self.dag.tasks[name].actions

    def _with_result(self, task: Task, forced: ForcedResult) -> Task:
        by_index = tuple(
            forced.action if forced.map_index in (None, part.map_index) else task.script(nth)
            for nth, part in enumerate(self.dag.indexes.get(forced.name, ()))
        )
        if task.map is not None:
            return replace(task, map=by_index)
        return replace(task, does=forced.action if forced.map_index is None else by_index)

    def _options(self, name: str) -> list[Choice]:
        """For a branch that `picks_several` of many children, only the first of its choices."""
        task, children = self.dag.tasks[name], self.dag.children[name]
        if task.short_circuit:
            return [True, False]
        traits = self.scenario.traits_of(name)
        arms: list[Choice]
        if traits.can_choose is not None:
            arms = list(traits.can_choose)
        elif traits.chooses == "all_or_none":
            arms = [tuple(children), ()]
        elif traits.chooses == "any":
            sizes = dict.fromkeys([1, len(children), 0, *range(2, len(children))])
            subsets = (subset for size in sizes for subset in combinations(children, size))
            arms = list(islice(subsets, max(budgets.LISTED_COMBINATIONS, len(children)) + 2))
        else:
            arms = [*((child,) for child in children), *_group_arms(self.dag, name)]
            if self.scenario.airflow:
                arms += [(), tuple(children)]  # a DAG's code can name a task further down, or further up
            elif len(children) < 2:
                arms.append(())  # a branch with one arm is there to choose it or nothing
        arms += () if traits.open_choice else task.choices
        bad = [BadTarget([target]) for target in traits.bad_targets]
        return list(dict.fromkeys([*(arm for arm in arms if arm not in bad), *bad]))


def with_open_choices(scenario: GraphScenario) -> WhatIfSpace:
    """The what-ifs in which every branch and short circuit may choose."""
    return WhatIfSpace(scenario, {name for name, task in scenario.graph.tasks.items() if task.skips_others})


def _group_arms(structure: Structure, name: str) -> list[Choice]:
    """The groups that hold several of a branch's children, but not the branch."""
    graph = structure.graph
    held = Counter(group for child in structure.children[name] for group in graph.groups_around(graph.tasks[child]))
    around_it = set(graph.groups_around(graph.tasks[name]))
    return [(group,) for group, count in held.items() if count > 1 and group not in around_it]
