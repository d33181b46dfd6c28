"""Two versions of a graph, swept on one circuit, so what an edit cannot reach has the very same formula in each."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import Lists, TaskInstance, sources_of

from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of, several
from .formulas import Circuit, GaveUp
from .sweeps import FormulaSweep
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace

# Stands for the run among the names of tasks, none of which is empty.
RUN = ""
_FEW_BRANCHES = 4
# Where the run might end in each state, or each index of a task: then a key is an index and a state.
EndsByIndex = dict[tuple[int | None, str], Condition]


class _EmptyList(NamedTuple):
    """That a list is empty: the one that a task gives, or that of a map whose source is not known."""

    source: str


class TwoVersions:
    """An "incident" here is a forced result or an empty list. Each has one variable, which both versions share."""

    def __init__(self, old: WhatIfSpace, new: WhatIfSpace) -> None:
        self.circuit = Circuit()
        self.incidents: dict[ForcedResult | _EmptyList, Condition] = {}
        # For each version, since an empty list skips other maps in each if a map's source has changed.
        self._empty_maps = [self._where_maps_are_empty(space) for space in (old, new)]
        self.sweeps = [self._sweep(space, empty) for space, empty in zip((old, new), self._empty_maps, strict=True)]
        self._ends: dict[str, list[EndsByIndex]] = {}
        # For each version and each task instance, the conditions that say what it does and chooses if it runs.
        self._results = [self._results_of(sweep) for sweep in self.sweeps]
        self._require_common_choices()
        self._require_one_result_each()

    def _happens(self, incident: ForcedResult | _EmptyList) -> Condition:
        return self.incidents.setdefault(incident, self.circuit.named(incident))

    def _where_maps_are_empty(self, space: WhatIfSpace) -> dict[str, Condition]:
        """For each mapped task and group whose length is open."""

        def is_empty(part: str | int | Lists) -> Condition:
            if isinstance(part, Lists):
                return (any_of if part.join in ("product", "zip") else all_of)(map(is_empty, part.parts))
            if isinstance(part, int):
                return NEVER if part else ALWAYS
            traits = space.scenario.traits_of(part)
            if traits.open_items or traits.open_length:
                return self._happens(_EmptyList(part))
            return is_empty(space.dag.graph.most_items(part))

        empty_maps = {}
        for name in space.dag.order:
            if name not in space.dag.missing and (mapped := space.open_list(name)) is not None:
                written = space.dag.graph.map_of(space.dag.tasks[name])
                if written.map_lists is None:
                    empty_maps[mapped] = self._happens(_EmptyList(written.map_over or mapped))
                else:
                    empty_maps[mapped] = is_empty(written.map_lists)
        return empty_maps

    def _sweep(self, space: WhatIfSpace, empty_maps: Mapping[str, Condition]) -> FormulaSweep:
        sweep = FormulaSweep(space, [], circuit=self.circuit)
        for forced in _other_results(space):
            # An empty map has no index that could have this result.
            is_empty = empty_maps.get(space.open_list(forced.name) or "", NEVER)
            sweep.forced[forced] = self._happens(forced) & ~is_empty
        for name, is_empty in empty_maps.items():
            add(sweep.forced, ForcedResult(name, None, "skip"), is_empty)
        self.circuit.make_readable([*sweep.forced.values(), *empty_maps.values()])
        return sweep

    def _results_of(self, sweep: FormulaSweep) -> dict[TaskInstance, list[Condition]]:
        results: dict[TaskInstance, list[Condition]] = {part: [*made.values()] for part, made in sweep.chosen.items()}
        for forced, where in sweep.forced.items():
            if forced.name in sweep.dag.tasks and forced.name not in sweep.dag.indexes:
                results.setdefault(sweep.dag.whole[forced.name], []).append(where)
        # A whole map can be forced, or each of its indexes. Only what comes of that counts.
        for part in (part for parts in sweep.dag.indexes.values() for part in parts):
            results.setdefault(part, []).extend(sweep.ends(part).values())
            self.circuit.make_readable(results[part])
        return results

    def _choices_to_match(self) -> Iterator[tuple[dict[Hashable, Condition], dict[Hashable, Condition]]]:
        """The old and new choices of each branch, unless it may choose any set of its children in both versions."""
        old, new = self.sweeps
        for part in (part for part in new.chosen if part in old.chosen):
            if not (old.space.picks_several(part.task) and new.space.picks_several(part.task)):
                yield old.chosen[part], new.chosen[part]

    def have_choices_in_common(self) -> bool:
        return not any(before.keys().isdisjoint(after) for before, after in self._choices_to_match())

    def _require_common_choices(self) -> None:
        for before, after in self._choices_to_match():
            for choice, is_made in {**before, **after}.items():
                if choice not in before or choice not in after:
                    self.circuit.require_any([~is_made])

    def _require_one_result_each(self) -> None:
        by_instance: dict[tuple[str, int | None], list[Condition]] = {}
        for incident, happens in self.incidents.items():
            if isinstance(incident, ForcedResult):
                by_instance.setdefault((incident.name, incident.map_index), []).append(happens)
        for results in by_instance.values():
            self.circuit.require_any([~several(results)])

    def _maps_over(self, empty: _EmptyList) -> Iterator[tuple[FormulaSweep, str]]:
        """In each version, the mapped tasks and groups that go over this list."""
        for sweep, empty_maps in zip(self.sweeps, self._empty_maps, strict=True):
            graph = sweep.dag.graph
            for name in empty_maps:
                if empty.source in (sources_of(graph.groups.get(name) or graph.tasks[name]) or [name]):
                    yield sweep, name

    # Conditions

    def ends(self, name: str) -> list[EndsByIndex]:
        """For each version."""
        if name not in self._ends:
            self._ends[name] = [_ends_by_index(sweep, name) for sweep in self.sweeps]
        return self._ends[name]

    def bounds_differ(self, name: str) -> Condition:
        old, new = self.ends(name)
        pairs = ((old.get(end, NEVER), new.get(end, NEVER)) for end in {**old, **new})
        return any_of((one & ~other) | (other & ~one) for one, other in pairs)

    def has_several_ends(self, name: str) -> Condition:
        if name == RUN:
            return any_of(several(ends.values()) for ends in self.ends(name))
        return any_of(sweep.bounds.has_several_ends(name) for sweep in self.sweeps)

    def at_most(self) -> Iterator[Condition]:
        """Where at most 0, 1, 2... incidents happen. They are counted in a tree, which is easier on the solver."""
        happening = list(self.incidents.values())

        @cache
        def at_least(count: int, start: int, end: int) -> Condition:
            if count == 0 or count > end - start:
                return NEVER if count else ALWAYS
            if end - start == 1:
                return happening[start]
            middle = (start + end) // 2
            return any_of(at_least(n, start, middle) & at_least(count - n, middle, end) for n in range(count + 1))

        return (~at_least(count + 1, 0, len(happening)) for count in range(len(happening)))

    # The edits

    @cached_property
    def edited(self) -> list[str] | None:
        """The tasks whose rules or edges differ. None if anything else does."""
        old, new = self.sweeps
        graphs = [replace(sweep.dag.graph, tasks={}) for sweep in self.sweeps]
        if old.dag.tasks.keys() != new.dag.tasks.keys() or graphs[0] != graphs[1] or _variables(old) != _variables(new):
            return None
        edited = []
        for name in new.dag.order:
            before, after = old.dag.tasks[name], new.dag.tasks[name]
            if (before, old.dag.watched[name]) != (after, new.dag.watched[name]):
                if replace(before, rule=after.rule, after=after.after) != after:
                    return None
                edited.append(name)
        return edited

    def differ_only_in_rules(self) -> bool:
        old, new = (sweep.dag for sweep in self.sweeps)
        return self.edited is not None and all(old.watched[name] == new.watched[name] for name in self.edited)

    def where_bounds_start_to_differ(self) -> Condition:
        """No bounds differ unless an edited task's do. The formulas imply that, but the solver is slow to see it.

        It is true only if the edited tasks pass on nothing but their final states. If they may, this is ALWAYS.
        """
        old, new = self.sweeps
        dag = new.dag
        if self.edited is None or dag.graph.fail_fast or dag.loop or dag.missing or dag.held:
            return ALWAYS
        if set(old.dag.leaves()) != set(dag.leaves()) or _skips(old) != _skips(new):
            return ALWAYS
        for bounds in (old.bounds, new.bounds):
            unusual = {one.task for one in (*bounds.skippers, *bounds.interrupted)}.union(dag.indexes)
            if bounds.left_unfinished or not unusual.isdisjoint(self.edited):
                return ALWAYS
        return any_of(map(self.bounds_differ, self.edited))

    # The what-if that the SAT solver has just found

    def found(self) -> tuple[WhatIfRun, dict[str, tuple[str, ...]]]:
        """The what-if, and its empty lists, each with the maps that this skips in every version that has them."""
        incidents = [incident for incident, happens in self.incidents.items() if self.circuit.holds(happens)]
        forced = tuple(one for one in incidents if isinstance(one, ForcedResult))
        empty_lists = {one.source: self._maps_skipped_by(one) for one in incidents if isinstance(one, _EmptyList)}
        choices = {name: choice for sweep in self.sweeps for name, choice in sweep.found().choices.items()}
        return WhatIfRun(choices, forced), empty_lists

    def find_smallest(self, goal: Condition) -> bool:
        """Whether some what-if meets the goal. If so, one with few incidents has been found. Raises `GaveUp`."""
        if not self.circuit.can_hold([goal]):
            return False
        self.circuit.prefer(~happens for happens in self.incidents.values())
        return any(self.circuit.can_hold([goal, few]) for few in (*islice(self.at_most(), 3), ALWAYS))

    def found_for(self, outcome: Condition, given: Condition = ALWAYS) -> tuple[WhatIfRun, dict[str, tuple[str, ...]]]:
        """As `found`, with only the choices that the outcome needs. After it, the values found are no longer there."""
        what_if, empty_lists = self.found()
        needed = self.branches_that_matter(outcome | ~given)
        choices = {name: choice for name, choice in what_if.choices.items() if name in needed}
        return what_if._replace(choices=choices), empty_lists

    def same_as_found(self, name: str) -> Condition:
        """Where each task that can affect this one does as in this what-if, or does not run."""
        same: list[Condition] = []
        for sweep, results, empty_maps in zip(self.sweeps, self._results, self._empty_maps, strict=True):
            dag = sweep.dag
            needs_all = name == RUN or dag.graph.fail_fast or dag.loop or sweep.bounds.left_unfinished
            deciding = dag.tasks if needs_all else {name, *dag.ancestors([name])}
            maps = {dag.mapped_group.get(task, task) for task in deciding}
            same += (self.circuit.as_found(is_empty) for mapped, is_empty in empty_maps.items() if mapped in maps)
            same += (
                ~sweep.bounds.runs.get(instance, NEVER) | all_of(map(self.circuit.as_found, conditions))
                for instance, conditions in results.items()
                if instance.task in deciding
            )
        return all_of(same)

    def tasks_in_empty_maps(self, sweep: FormulaSweep) -> set[str]:
        maps = self._empty_maps[self.sweeps.index(sweep)]
        empty = (name for name, is_empty in maps.items() if self.circuit.holds(is_empty))
        return {task for name in empty for task in sweep.dag.members.get(name, [name])}

    def _maps_skipped_by(self, empty: _EmptyList) -> tuple[str, ...]:
        """The maps over this list that are empty in each version that has them."""
        names = dict.fromkeys(name for _, name in self._maps_over(empty))
        return tuple(
            name for name in names if all(self.circuit.holds(maps.get(name, ALWAYS)) for maps in self._empty_maps)
        )

    def branches_that_matter(self, outcome: Condition) -> Collection[str]:
        """The outcome holds if these choose as found. Unless they are many, none of them can be left out."""
        circuit = self.circuit
        choices: dict[str, list[Condition]] = {}
        for part, made in (item for sweep in self.sweeps for item in sweep.chosen.items()):
            choices.setdefault(part.task, []).extend(map(circuit.as_found, made.values()))
        incidents = all_of(map(circuit.as_found, self.incidents.values()))

        if not choices or outcome == ALWAYS:
            return []

        def is_enough(names: Collection[str]) -> bool:
            return not circuit.can_hold([incidents, *(one for name in names for one in choices[name]), ~outcome])

        def in_the_proof(names: Collection[str]) -> list[str]:
            used = circuit.to_blame()
            return [
                name for name in names if any(not isinstance(one, int) and one.number in used for one in choices[name])
            ]

        circuit.prefer(one for made in choices.values() for one in made)
        needed: list[str] = []
        try:
            # The branches that spoil the outcome by choosing otherwise are added. Mostly one or two do.
            for _ in range(_FEW_BRANCHES):
                if is_enough(needed):
                    break
                needed += [name for name, made in choices.items() if not all(map(circuit.holds, made))]
            else:
                if not is_enough(needed := list(choices)):
                    return choices
            needed = in_the_proof(needed)
            for name in needed if len(needed) <= _FEW_BRANCHES else ():
                if is_enough(rest := [other for other in needed if other != name]):
                    needed = rest
        except GaveUp:
            return choices
        return needed


def _ends_by_index(sweep: FormulaSweep, name: str) -> EndsByIndex:
    bounds = sweep.bounds
    if name == RUN:
        return {(None, end): where for end, where in bounds.run_might_end().items()}
    instances = bounds.instances(name) if name in sweep.dag.tasks else []
    return {(one.map_index, end): where for one in instances for end, where in bounds.final[one].items()}


def _other_results(space: WhatIfSpace) -> Iterator[ForcedResult]:
    """Each result that a task or an index may have, other than the one that the graph gives it."""
    dag = space.dag
    yield from (forced for forced in space.failures_and_skips_by_index(dag.order) if not space.is_empty_list(forced))
    yield from (
        ForcedResult(name, None, "succeed") for name in dag.order if set(dag.tasks[name].actions) != {"succeed"}
    )


def _identity(where: Condition) -> int | str:
    return where if isinstance(where, int) else str(where.number)


def _variables(sweep: FormulaSweep) -> object:
    """To compare: where each result is forced, and what the skippers can choose."""
    forced = {result: _identity(where) for result, where in sweep.forced.items()}
    several_at_once = list(map(sweep.space.picks_several, sweep.space.options))
    return forced, sweep.space.options, sweep.space.bad_options, several_at_once


def _skips(sweep: FormulaSweep) -> object:
    """To compare: where each skipper skips each task."""
    return {
        (instance, skipper): list(map(_identity, skip))
        for instance, skippers in sweep.bounds.skippers.items()
        for skipper, skip in skippers.items()
    }
