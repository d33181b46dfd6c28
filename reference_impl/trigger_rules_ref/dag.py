"""A graph as a scheduler holds it: what is fixed before a run begins."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import cache, cached_property

from .choices import rejected_tasks
from .missing import stand_ins
from .model import Graph, Task, TaskInstance, sources_of
from .past import held_tasks
from .refusals import RefusedGraph, first_refusal
from .setups import watched_tasks
from .structure import Structure


class Dag(Structure):
    """Raises `InvalidGraph` or `RefusedGraph`."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        if (why := first_refusal(self)) is not None:
            raise RefusedGraph(why)
        self.tasks = graph.tasks
        self.watched = watched_tasks(self)
        self.missing = {name for name, task in self.tasks.items() if not task.has_instance}
        self.held = held_tasks(self)
        # Only for the tasks that watch a missing one.
        self.stand_ins = {
            name: stand_ins(graph, self.tasks[name].rule, watched)
            for name, watched in self.watched.items()
            if not self.missing.isdisjoint(watched)
        }
        # The next three hold only the tasks that have a map, a mapped group, or a source for their list.
        self.indexes: dict[str, list[TaskInstance]] = {}
        self.mapped_group: dict[str, str] = {}
        self.sources: dict[str, tuple[str, ...]] = {}
        for name in self.order:
            task = self.tasks[name]
            if (length := graph.map_length(task)) is not None:
                self.indexes[name] = [TaskInstance(name, index) for index in range(length)]
                if (group := graph.mapped_group(task)) is not None:
                    self.mapped_group[name] = group
                if sources := graph.map_sources(task):
                    self.sources[name] = sources
        # A task in a loop has an index for each iteration.
        for name, group in self.loop.items():
            self.indexes[name] = [TaskInstance(name, nth + 1) for nth in range(graph.loops[group].iterations)]
        self.whole = {name: TaskInstance(name) for name in self.order}
        self.rejected_by = cache(self._rejected_by)
        self.is_reopened = False
        # After an intervention: whether each ended task instance left its XComs, and what the skippers' XComs reject.
        self.left_xcoms: Mapping[TaskInstance, bool] = {}
        self.past_choices: Mapping[TaskInstance, dict[str, None]] = {}
        # For each task, the branches and short circuits whose choice a pass looks up for it.
        self.skippers = {
            name: [one for one in self.parents[name] if self.tasks[one].skips_others] for name in self.order
        }
        for name in self.mapped_group:
            if self.tasks[name].short_circuit:
                for other in sorted(self.descendants([name]).difference(self.children[name])):
                    self.skippers[other] += [name] if self.share_indexes(name, other) else []

    def _rejected_by(self, skipper: TaskInstance) -> dict[str, None]:
        return dict.fromkeys(rejected_tasks(self, skipper.task, self.tasks[skipper.task], self.entry(skipper)))

    def rejected_in_xcom(self, skipper: TaskInstance) -> dict[str, None]:
        """One that has not run since an intervention may have chosen otherwise than the graph now says."""
        is_from_before = skipper in self.past_choices and skipper in self.left_xcoms
        return self.past_choices[skipper] if is_from_before else self.rejected_by(skipper)

    def entry(self, instance: TaskInstance) -> int | None:
        """Its place in what a task does or chooses at each index. Iterations count from 1, and places from 0."""
        name, index = instance
        return index - 1 if index and name in self.loop else index

    def remembering(self, xcoms: Mapping[TaskInstance, bool], choices: Mapping[TaskInstance, dict[str, None]]) -> "Dag":
        twin = copy(self)
        twin.left_xcoms, twin.past_choices, twin.is_reopened = xcoms, choices, True
        return twin

    def with_results(self, tasks: Mapping[str, Task]) -> "Dag":
        """With these tasks in place of their namesakes, from which they differ only in what they do and choose."""
        twin = copy(self)
        twin.tasks = {**self.tasks, **tasks}
        twin.graph = replace(self.graph, tasks=twin.tasks)
        if any(task.skips_others for task in tasks.values()):
            twin.rejected_by = cache(twin._rejected_by)
        return twin

    def with_xcoms(self, xcoms: Mapping[TaskInstance, bool]) -> "Dag":
        twin = copy(self)
        twin.left_xcoms = xcoms
        return twin

    def left_nothing(self, instance: TaskInstance) -> bool:
        return self.left_xcoms.get(instance) is False

    # [missing-beside-map]
    def lacks_a_parent(self, name: str) -> bool:
        """To a group's member with a mapped parent, one without an instance looks like one that has expanded."""
        parents = self.parents[name] if name in self.mapped_group else []
        has_mapped_parent = any(parent in self.indexes and parent not in self.loop for parent in parents)
        return has_mapped_parent and not self.missing.isdisjoint(parents)

    def share_indexes(self, name: str, other: str) -> bool:
        """Whether both are in one mapped group, or in one loop."""
        if name in self.loop:
            return self.loop[name] == self.loop.get(other)
        return name in self.mapped_group and self.mapped_group[name] == self.mapped_group.get(other)

    def expands_in_the_run(self, name: str) -> bool:
        """A map over a task waits for its list as one task instance. So does an empty one, until it is skipped."""
        return name in self.sources or self.indexes.get(name) == []

    # [reads-value] [reads-from-map]
    def values_read(self, instance: TaskInstance) -> list[TaskInstance]:
        """The instances that must have succeeded by the time this one runs."""
        name, index = instance
        # [clear-revises-map] An index needs its item. Until a clear, it could not exist without one.
        lists = sources_of(self.tasks[name]) if self.is_reopened and index is not None else ()
        return [
            TaskInstance(other, index if other in self.indexes else None)
            for other in (*self.tasks[name].reads, *lists)
            if other not in self.indexes or self.share_indexes(name, other)
        ]

    def inputs(self, name: str) -> list[str]:
        """Every task whose state a pass reads to decide this one."""
        return [*self.watched[name], *self.skippers[name], *self.sources.get(name, ())]

    @cached_property
    def readers(self) -> dict[str, list[str]]:
        """For each task, those that have it among their inputs."""
        readers: dict[str, list[str]] = {name: [] for name in self.order}
        for name in self.order:
            for other in self.inputs(name):
                readers[other].append(name)
        return readers

    # [run-leaves]
    def leaves(self) -> list[str]:
        """The tasks that decide the run's state. A teardown is passed over, unless it has `fails_run`."""
        counted = {name for name, task in self.tasks.items() if task.role != "teardown" or task.fails_run}
        leaves = [name for name in self.tasks if name in counted and counted.isdisjoint(self.children[name])]
        return leaves or [name for name in self.tasks if not self.children[name]]  # [run-teardowns-alone]
