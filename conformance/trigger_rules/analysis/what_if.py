"""A what-if: the tasks that fail or skip, what branches choose, and how long maps are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, product, repeat
from typing import Any, TypeVar

from trigger_rules_ref import Graph, Group, Lists, Script, State, Task, label, sources_of

from .. import limits
from ..errors import UserError, suggestion
from ..scenarios import parse_state
from ..scenarios.graphs import name_and_index
from ..scenarios.model import GraphScenario, Traits
from ..scenarios.stops import read_stop
from ..solver import Choice, choosing
from .iterations import ending_at
from .second_attempt import SecondAttempt
from .targets import tasks_named

T = TypeVar("T")
_PASSES = {"true": True, "yes": True, "pass": True, "false": False, "no": False, "none": False, "": False}


@dataclass(frozen=True)
class WhatIf:
    """The keys of `does` and `choose` are task names, or single indexes such as `load[2]`.

    Those of `does` may also be groups and globs, until `within` has spelled them out.
    """

    does: Mapping[str, Script] = field(default_factory=dict)
    choose: Mapping[str, str | Iterable[str] | bool | None] = field(default_factory=dict)
    lengths: Mapping[str, int] = field(default_factory=dict)
    # For each loop, the iteration at which its condition is met, or `never`.
    iterations: Mapping[str, int | str] = field(default_factory=dict, kw_only=True)
    previous: Mapping[str, State] = field(default_factory=dict)
    # How the run is stopped, and the tasks that are running then.
    stop: str | None = None
    running: tuple[str, ...] = ()

    def stopped(self, how: str | None, running: str | Iterable[str]) -> "WhatIf":
        running = (running,) if isinstance(running, str) else tuple(running)
        if (how is None) != (not running):
            raise UserError("a stop needs both how it comes (`stop`) and the tasks that run meanwhile (`while`)")
        return replace(self, stop=how, running=running)

    then: SecondAttempt = field(default_factory=SecondAttempt)

    @classmethod
    def of(
        cls,
        fail: Iterable[str] = (),
        skip: Iterable[str] = (),
        succeed: Iterable[str] = (),
        choose: Mapping[str, str | Iterable[str] | bool | None] | None = None,
        lengths: Mapping[str, int] | None = None,
        fail_once: Iterable[str] = (),
        time_out: Iterable[str] = (),
        previous: Mapping[str, str] | None = None,
    ) -> "WhatIf":
        does: dict[str, Script] = {}
        told: dict[Script, Iterable[str]] = {"fail": fail, "skip": skip, "succeed": succeed}
        told |= {"fail_once": fail_once, "time_out": time_out}
        for action, targets in told.items():
            for target in [targets] if isinstance(targets, str) else targets:
                if does.setdefault(target, action) != action:
                    raise UserError(f"`{target}` cannot both {does[target]} and {action}")
        states = {name: parse_state(str(state)) for name, state in (previous or {}).items()}
        return cls(does, choose or {}, lengths or {}, previous=states)

    def unknown_in(self, graph: Graph) -> str | None:
        """The first name that the graph does not have."""
        unmatched = (target for target in self.does if not tasks_named(graph, name_and_index(graph, target)[0]))
        named = (*self.choose, *self.running, *self.then.targets)
        tasks = (target for target in named if name_and_index(graph, target)[0] not in graph.tasks)
        maps = (
            name for name in (*self.lengths, *self.iterations) if name not in graph.tasks and name not in graph.groups
        )
        earlier = (name for name in self.previous if name not in graph.tasks)
        return next(iter([*unmatched, *tasks, *maps, *earlier]), None)

    def within(self, scenario: GraphScenario) -> "WhatIf":
        """With each group and glob replaced by those of its tasks that can do as told, and are not named themselves."""
        graph = scenario.graph
        matched: dict[str, Script] = {}
        exact = {target: does for target, does in self.does.items() if name_and_index(graph, target)[0] in graph.tasks}
        for target, action in (item for item in self.does.items() if item[0] not in exact):
            pattern, index = name_and_index(graph, target)
            if not (names := tasks_named(graph, pattern)):
                hint = suggestion(target, [*graph.tasks, *graph.groups])
                raise UserError(f"`{scenario.id}` has no task `{target}`{hint or ', and no group or glob matches'}")
            if not (able := [label(name, index) for name in names if _can_be_told(scenario, name, index, action)]):
                raise UserError(f"no task of `{target}` in `{scenario.id}` can {action.replace('_', ' ')}")
            for one in able:
                if one not in exact and matched.setdefault(one, action) != action:
                    raise UserError(f"`{one}` cannot both {matched[one]} and {action}; name it to say which")
        return replace(self, does=matched | exact)

    def told_tasks(self, graph: Graph) -> list[str]:
        return list(dict.fromkeys(name_and_index(graph, target)[0] for target in self.does))

    def named_indexes(self, graph: Graph) -> dict[str, set[int]]:
        """By mapped task or group."""
        found: dict[str, set[int]] = {}
        for name, index in (
            name_and_index(graph, target) for target in (*self.does, *self.choose, *self.running, *self.then.targets)
        ):
            if index is not None:
                found.setdefault(graph.mapped_group(graph.tasks[name]) or name, set()).add(index)
        return found

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        if (unknown := self.unknown_in(scenario.graph)) is not None:
            names = [*scenario.graph.tasks, *scenario.graph.groups]
            is_group = "; it is a group, so name its tasks" if unknown in scenario.graph.groups else ""
            raise UserError(f"`{scenario.id}` has no task `{unknown}`{is_group or suggestion(unknown, names)}")
        spelled_out = self.within(scenario)
        try:
            return self.then.applied(scenario, spelled_out._applied(scenario))
        except UserError as error:
            # A map that is not modelled, say, is no map in the graph, and its gap tells why.
            named = {
                *self.lengths,
                *(name_and_index(scenario.graph, target)[0] for target in (*self.does, *self.choose)),
            }
            tasks = scenario.graph.tasks
            near = (gap for gap in scenario.gaps if gap.task and named & {gap.task, *tasks[gap.task].after})
            raise UserError("; ".join([str(error), *(f"`{gap.task}` has a gap: {gap.why}" for gap in near)])) from None

    def _applied(self, scenario: GraphScenario) -> GraphScenario:
        draft = _Draft(scenario)
        # Sources first, since a length for a map over several lists is shared out among them.
        for name, length in sorted(self.lengths.items(), key=lambda item: draft.lists_of(item[0]) is not None):
            draft.resize(name, length)
        draft.fit_maps()
        for name, state in self.previous.items():
            draft.tasks[name] = replace(draft.tasks[name], previous=state)
        for name, until in self.iterations.items():
            draft.end_loop(name, until)
        targets = {
            target: name_and_index(scenario.graph, target)
            for target in (*self.does, *self.choose, *self.running, *self.then.targets)
        }
        for name, index in targets.values():
            draft.make_room(name, index)
        for source in too_long_lists(draft.graph) - too_long_lists(scenario.graph):
            if draft.tasks[source].does == "succeed":
                draft.tasks[source] = replace(draft.tasks[source], does="fail")
        # Whole tasks first, so that a single index can differ from the rest.
        for target, (name, index) in sorted(targets.items(), key=lambda item: item[1][1] is not None):
            if target in self.does:
                draft.set_action(name, index, self.does[target])
            if target in self.choose:
                chosen = {at for other, (task, at) in targets.items() if task == name and other in self.choose}
                if index is not None and chosen.issuperset(range(draft.graph.map_length(draft.tasks[name]) or 0)):
                    draft.close_choice(name)
                draft.set_choice(name, index, self.choose[target])
        if self.stop is not None:
            scenario = replace(scenario, stop=read_stop(self.stop, self.running, draft.graph))
        return replace(scenario, graph=draft.graph, traits=draft.traits)


def with_fitted_maps(scenario: GraphScenario) -> GraphScenario:
    """After a change to the lengths of sources."""
    draft = _Draft(scenario)
    draft.fit_maps()
    return replace(scenario, graph=draft.graph, traits=draft.traits)


def too_long_lists(graph: Graph) -> set[str]:
    """The tasks that return a list past `max_map_length`. A mapped task returns its items one by one."""
    long = (task for task in graph.tasks.values() if (graph.map_length(task) or 0) > limits.MAX_MAP_LENGTH)
    sources = {source for task in long if (source := graph.map_of(task).map_over) is not None}
    sources |= {name for name, task in graph.tasks.items() if (task.items or 0) > limits.MAX_MAP_LENGTH}
    return {source for source in sources if graph.map_length(graph.tasks[source]) is None}


def _can_be_told(scenario: GraphScenario, name: str, index: int | None, action: Script) -> bool:
    graph, traits = scenario.graph, scenario.traits_of(name)
    task = graph.tasks[name]
    if index is not None and graph.map_length(task) is None and not graph.loop_group(task):
        return False
    if action == "time_out":
        return task.sensor is not None
    return action not in ("fail", "fail_once") or traits.can_fail or traits.never_fails


class _Draft:
    """A copy of a scenario's graph and traits, to change. Each edit is checked against what the graph allows."""

    def __init__(self, scenario: GraphScenario) -> None:
        self.tasks, self.groups = dict(scenario.graph.tasks), dict(scenario.graph.groups)
        self.graph, self.traits = replace(scenario.graph, tasks=self.tasks, groups=self.groups), dict(scenario.traits)

    def set_action(self, name: str, index: int | None, action: Script) -> None:
        task, traits = self.tasks[name], self.traits.get(name, Traits())
        if action == "fail_once" and any(loop.gate == name for loop in self.graph.loops.values()):
            raise UserError(f"`{name}` is a loop's gate, whose retries are not modelled")
        if action == "time_out" and task.sensor is None:
            sensors = [other for other, one in self.tasks.items() if one.sensor]
            raise UserError(f"`{name}` is not a sensor, so it cannot time out{suggestion(name, sensors)}")
        if action in ("fail", "fail_once") and traits.never_fails:
            action = "skip"
        if action in ("fail", "fail_once") and not traits.can_fail:
            raise UserError(f"`{name}` cannot fail: it does no work")
        if action == "succeed" and index is None and traits.bad_targets and traits.can_choose != ():
            self.traits[name] = replace(traits, bad_targets=())
        index = self._entry(name, index)
        if task.map is not None:
            self.tasks[name] = replace(task, map=_with_entry(task.map, index, action))
        elif index is None:
            self.tasks[name] = replace(task, does=action)
        else:
            each = (task.does,) * self._length(name) if isinstance(task.does, str) else task.does
            self.tasks[name] = replace(task, does=_with_entry(each, index, action))

    def set_choice(self, name: str, index: int | None, given: str | Iterable[str] | bool | None) -> None:
        task, traits = self.tasks[name], self.traits.get(name, Traits())
        if isinstance(given, str) and given in traits.bad_targets:
            self.traits[name] = replace(traits, open_choice=traits.open_choice and index is not None)
            self.set_action(name, index, "fail")
            return
        choice = self._read_choice(name, given)
        if index is None:
            self.tasks[name], self.traits[name] = choosing(task, choice), replace(traits, open_choice=False)
        elif traits.open_choice:
            raise UserError(f"`{label(name, index)}` has a choice, so give `{name}` one too, for its other indexes")
        else:
            self.tasks[name] = choosing(task, _with_entry(self._each_choice(name), self._entry(name, index), choice))

    def close_choice(self, name: str) -> None:
        self.traits[name] = replace(self.traits.get(name, Traits()), open_choice=False)

    def make_room(self, name: str, index: int | None) -> None:
        """A map of unknown length grows to hold an index that is named."""
        if index is not None and (group := self.graph.loop_group(self.tasks[name])):
            return self._reach_iteration(group, name, index)
        if index is None or index < (length := self._length(name)):
            return
        mapped = self.graph.mapped_group(self.tasks[name]) or name
        if not self.traits.get(mapped, Traits()).open_length:
            raise UserError(f"`{name}` has {length} indexes, counted from 0, so there is no `{label(name, index)}`")
        self.resize(mapped, index + 1, still_open=True)
        self.fit_maps()

    def resize(self, name: str, length: int, still_open: bool = False) -> None:
        """`name` is a map, a task in a mapped group, or the task that supplies a list."""
        if not 0 <= length <= limits.MAP_LENGTH:
            raise UserError(f"the length of `{name}` must be from 0 to {limits.MAP_LENGTH:,}")
        members: dict[str, Task | Group] = {**self.tasks, **self.groups}
        if (lists := self.lists_of(name)) is not None:
            self._share_out(name, lists, length, still_open)
            return
        maps = {other: member for other, member in members.items() if member.map is not None}
        maps |= {other: task for other, task in self.tasks.items() if task.items is not None}
        name = name if name in maps else self.graph.mapped_group(members[name]) or name
        # A map over a mapped task is as long as that task, and maps of unknown length follow the list that they share.
        linked, fresh = set(), {name}
        while fresh:
            linked |= fresh
            fresh = {
                one
                for other, mapped in maps.items()
                if mapped.map_over
                and (mapped.map_over in (*maps, name) or self.traits.get(other, Traits()).open_length)
                if not linked.isdisjoint([other, mapped.map_over])
                for one in (other, mapped.map_over)
            } - linked
        if linked.isdisjoint(maps):
            raise UserError(f"`{name}` is not mapped, so it has no length{suggestion(name, maps)}")
        for other in linked.intersection(maps):
            traits = self.traits.get(other, Traits())
            if maps[other].map is None:
                self.tasks[other] = replace(self.tasks[other], items=length)
                self.traits[other] = replace(traits, open_items=still_open)
            else:
                self._set_length(other, length)
                self.traits[other] = replace(traits, open_length=still_open)

    def lists_of(self, name: str) -> Lists | None:
        """The several lists that a map, or its group, goes over: directly, or through the maps above it."""
        mapped = self.groups[name] if name in self.groups else self.graph.map_of(self.tasks[name])
        while mapped.map_over is not None:
            mapped = self.tasks[mapped.map_over]
        return mapped.map_lists

    def fit_maps(self) -> None:
        """Gives each map over several lists, and each map over such a one, the length that its sources now make."""
        joined = [
            name for name, one in (self.tasks | self.groups).items() if one.map is not None and self.lists_of(name)
        ]
        before = None
        while before != (before := [self._fitted(name) for name in joined]):
            for name, (length, is_open) in zip(joined, before, strict=True):
                if length > limits.MAP_LENGTH:
                    raise UserError(f"`{name}` would have {length:,} indexes, past the limit of {limits.MAP_LENGTH:,}")
                self._set_length(name, length)
                self.traits[name] = replace(self.traits.get(name, Traits()), open_length=is_open)

    def _fitted(self, name: str) -> tuple[int, bool]:
        mapped = self.tasks[name] if name in self.tasks else self.groups[name]
        lists = mapped.map_lists or Lists("product", sources_of(mapped))
        return lists.length(self.graph.most_items), any(map(self._is_open, lists.sources))

    def _is_open(self, source: str) -> bool:
        traits = self.traits.get(source, Traits())
        return traits.open_items or traits.open_length

    def _share_out(self, name: str, lists: Lists, length: int, at_least: bool) -> None:
        """Finds lengths for the open sources that give the map this many indexes."""
        self.fit_maps()
        open_sources = list(filter(self._is_open, lists.sources))
        fixed = {source: self.graph.most_items(source) for source in lists.sources}
        for rest, first in product([1, length, 0], range(length + 1)):
            lengths = fixed | dict(zip(open_sources, chain([first], repeat(rest)), strict=False))
            made = lists.length(lengths.__getitem__)
            if made == length or (at_least and made > length):
                for source in open_sources:
                    self.resize(source, lengths[source], still_open=at_least)
                return
        raise UserError(f"`{name}` maps over {lists}, and cannot have {length} indexes; give a length for each source")

    def _set_length(self, name: str, length: int) -> None:
        if name in self.tasks:
            task = self._with_choices_for(name, length)
            self.tasks[name] = replace(task, map=_resized(task.map or ("succeed",), length))
            return
        self._resize_members(name, length)
        self.groups[name] = replace(self.groups[name], map=length)

    def _resize_members(self, group: str, length: int) -> None:
        for member, task in self.tasks.items():
            if group in self.graph.groups_around(task) and self.graph.mapped_group(task) in (None, group):
                task = self._with_choices_for(member, length)
                does = task.does if isinstance(task.does, str) else _resized(task.does or ("succeed",), length)
                self.tasks[member] = replace(task, does=does)

    def end_loop(self, name: str, until: int | str, still_open: bool = False) -> None:
        if (loop := self.graph.loops.get(name)) is None:
            raise UserError(f"`{name}` is not a loop, so it has no iterations{suggestion(name, self.graph.loops)}")
        loop = ending_at(name, loop, until)
        self._resize_members(name, loop.iterations)
        self.groups[name] = replace(self.groups[name], loop=loop)
        self.traits[name] = replace(self.traits.get(name, Traits()), open_until=still_open)

    def _reach_iteration(self, group: str, name: str, iteration: int) -> None:
        """A loop whose end is not known goes on to an iteration that is named."""
        loop, is_open = self.graph.loops[group], self.traits.get(group, Traits()).open_until
        most = loop.max_iterations if is_open else loop.iterations
        if not 1 <= iteration <= most:
            raise UserError(
                f"`{group}` has {most} iterations at most, counted from 1, so there is no `{label(name, iteration)}`"
            )
        if iteration > loop.iterations:
            self.end_loop(group, iteration, still_open=True)

    def _entry(self, name: str, index: int | None) -> int | None:
        """Iterations count from 1."""
        return index - 1 if index and self.graph.loop_group(self.tasks[name]) else index

    def _with_choices_for(self, name: str, length: int) -> Task:
        task = self.tasks[name]
        if len(set(each := self._each_choice(name))) > 1 and length:
            return choosing(task, _resized(each, length))
        return choosing(task, each[0]) if each else task

    def _length(self, name: str) -> int:
        if (length := self.graph.iterations(self.tasks[name]) or self.graph.map_length(self.tasks[name])) is None:
            raise UserError(f"`{name}` is not mapped, so it has no indexes")
        return length

    def _each_choice(self, name: str) -> tuple[Any, ...]:
        task = self.tasks[name]
        if task.short_circuit:
            passes = task.short_circuit.passes
            return (passes,) * self._length(name) if isinstance(passes, bool) else passes
        return task.choices * self._length(name) if len(task.choices) == 1 else task.choices

    def _read_choice(self, name: str, given: str | Iterable[str] | bool | None) -> Choice:
        task, known = self.tasks[name], [*self.tasks, *self.groups]
        if task.short_circuit:
            if (passes := _PASSES.get(str(given).lower())) is None:
                raise UserError(f"`{name}` is a short circuit, so its choice is `true` or `false`, not `{given}`")
            return passes
        if task.branch is None:
            branches = [other for other, one in self.tasks.items() if one.skips_others]
            raise UserError(f"`{name}` is not a branch or a short circuit{suggestion(name, branches)}")
        if isinstance(given, bool):
            raise UserError(f"`{name}` is a branch, so its choice is tasks or groups, not `{given}`")
        if isinstance(given, str) and given not in known:
            given = [] if given.lower() == "none" else [one.strip() for one in given.strip("[]").split(",") if one]
        chosen = (given,) if isinstance(given, str) else tuple(given or ())
        for one in chosen:
            if one not in known:
                raise UserError(f"`{name}` cannot choose `{one}`: no such task or group{suggestion(one, known)}")
        return chosen


def _with_entry(entries: tuple[T, ...], index: int | None, value: T) -> tuple[T, ...]:
    return tuple(value if index in (None, at) else entry for at, entry in enumerate(entries))


def _resized(entries: tuple[T, ...], length: int) -> tuple[T, ...]:
    """New indexes do as the last one does."""
    return entries[:length] + entries[-1:] * (length - len(entries))
