"""In which what-ifs does a task, or the run, end differently in two versions of a graph?

A task is in doubt in a what-if if the edit can affect it there, and one version might end it in a way that the other is
not sure to. The SAT solver proposes such what-ifs, smallest first, and each doubt is settled in the cheapest way:

1. Where the bounds allow one end in each version, they are exact.
2. Where timing decides, `held_back` shows which ends can be reached, and `influence` which tasks the edit comes too
   late for. Both cover all what-ifs at once.
3. What is left is simulated, one what-if at a time, as far as the budget goes.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, cast

from trigger_rules_ref import Dag, Graph, RunState, Simulation, Structure, TaskState, distinct

from .. import budgets
from ..budgets import Budget
from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of
from .formulas import GaveUp
from .goals import Goals, QuestionBudget, SearchAnswer, cut_short
from .held_back import HeldBack, orders_to_try, with_failures_first
from .influence import Influence
from .subgraphs import above
from .sweeps import FormulaSweep
from .versions import RUN, EndsByIndex, TwoVersions
from .what_ifs import WhatIfRun, WhatIfSpace

_TaskOrRunState = TaskState | RunState


class BeforeAndAfter(NamedTuple):
    """The states that a task or the run can end in, in each version."""

    before: tuple[_TaskOrRunState, ...]
    after: tuple[_TaskOrRunState, ...]


class ChangeExample(NamedTuple):
    """A what-if in which the two versions end differently."""

    what_if: WhatIfRun
    # The tasks for which this is the example: no what-if with fewer failures and skips changes them.
    changed: dict[str, BeforeAndAfter]
    # The edited tasks that end differently in it. A task that one version lacks counts unless it simply succeeds.
    changed_edits: set[str]
    # The lists that are empty, each with the maps that this skips in every version that has them.
    empty_lists: Mapping[str, tuple[str, ...]]


def differences(
    old: WhatIfSpace, new: WhatIfSpace, edited: Collection[str], reached: Collection[str], briefly: bool = False
) -> SearchAnswer[list[ChangeExample]]:
    """An example for each task that can change. `reached` are the tasks at or downstream of the `edited` ones.

    A failure or skip that one version rules out does nothing there. A branch makes only the choices that it has in
    both. A gap without a task is about the run.
    """
    versions = TwoVersions(old, new)
    if briefly:
        versions.circuit.most_conflicts = budgets.BRIEF_SAT_WORK // len(new.dag.tasks)
    names = [*(name for name in new.dag.order if name in old.dag.tasks), RUN]
    if not versions.have_choices_in_common():
        return SearchAnswer([], cut_short(name or None for name in names if name in reached or name == RUN))
    return _Search(
        versions, names, edited, reached, budgets.BRIEF_COMPARISON_WORK if briefly else budgets.COMPARISON_WORK
    ).answer()


class _Ends(NamedTuple):
    """Of one task or the run, in one version and one what-if."""

    possible: tuple[_TaskOrRunState, ...]
    # Those of them that some finish order is known to give.
    shown: set[_TaskOrRunState]

    @property
    def is_exact(self) -> bool:
        return self.shown.issuperset(self.possible)

    def has_one_missing_from(self, other: "_Ends") -> bool:
        # A map with too many combinations of states has the possible states of each index instead.
        is_listed = all(isinstance(one, str) for end in other.possible for one in end)
        return is_listed and not self.shown.issubset(other.possible)


class _Search:
    def __init__(
        self, versions: TwoVersions, names: list[str], edited: Collection[str], reached: Collection[str], work: int
    ) -> None:
        self._versions, self._circuit, self._edited = versions, versions.circuit, edited
        old, new = versions.sweeps
        self._is_large = len(new.dag.tasks) > budgets.SEARCHED_FOR_DIFF
        self._influence = Influence(old, new, versions.edited or ()) if versions.differ_only_in_rules() else None
        if self._influence:
            affected = self._affected()
        else:
            affected = dict.fromkeys(names, old.bounds.might_end_early | new.bounds.might_end_early)
            affected |= dict.fromkeys([*reached, RUN], ALWAYS)
        starts = versions.where_bounds_start_to_differ()
        self._differ: dict[str, Condition] = {}
        in_doubt: dict[str, Condition] = {}
        for name in (name for name in names if name in affected):
            self._differ[name] = versions.bounds_differ(name) & starts
            # Bounds can allow too much, so equal ones prove nothing where they have several ends.
            might_differ = self._differ[name] | (affected[name] and affected[name] & versions.has_several_ends(name))
            add(in_doubt, name, might_differ & (affected[name] if self._influence else ALWAYS))
        self._names = list(in_doubt)
        self._goals = Goals(new, in_doubt, QuestionBudget(work))
        # For each version, where each task is sure to reach each end in some order, though it has several.
        self._sure: dict[str, list[EndsByIndex]] = {}
        # Each simulation that shows no change spends its task instances. After that, only formulas settle a race.
        self._simulations = Budget(budgets.COMPARED_RACE_TASKS)
        self._found: list[ChangeExample] = []
        # Those for which a simulation left the doubt.
        self._unsettled: set[str] = set()

    def answer(self) -> SearchAnswer[list[ChangeExample]]:
        versions = self._versions
        if not self._open():
            return SearchAnswer([])
        for name in [*self._edited, *self._names]:
            self._circuit.make_readable(where for ends in versions.ends(name) for where in ends.values())
        # Of equally small what-ifs, those without a race come first: they are quick and clear.
        clear = self._stage({name: self._differ[name] & ~versions.has_several_ends(name) for name in self._open()})
        sure = differ = None
        racing = any_of(where for sweep in versions.sweeps for where in sweep.bounds.racing.values())
        racing |= ALWAYS if any(sweep.bounds.stoppable for sweep in versions.sweeps) else NEVER
        for few in self._sizes():
            found_before = len(self._found)
            self._settle(clear, few)
            if sure is None and self._has_candidates(few, racing):
                self._look_at_races()
                sure = self._stage({name: self._surely_differs(name) for name in self._open()})
                differ = self._stage({name: self._differ[name] for name in self._open()})
            if sure and differ:
                self._settle(sure, few)
                self._settle(differ, few, by_simulation=True)
            if not self._open() or (len(self._found) == found_before and not self._has_candidates()):
                break
        else:
            # Only races that both versions seem to share are left, and any that there was no time for.
            self._simulations = Budget(budgets.COMPARED_RACE_TASKS)
            anything = self._stage(dict.fromkeys(self._open(), ALWAYS))
            for few in self._sizes():
                self._settle(anything, few, by_simulation=True)
                if self._simulations.is_used_up or not self._has_candidates():
                    break
            self._unsettled.update(self._still_in_doubt())
        changed = {name for example in self._found for name in example.changed}
        unsettled = self._unsettled.union(self._goals.given_up) - changed
        return SearchAnswer(self._found, cut_short(name or None for name in self._names if name in unsettled))

    def _open(self) -> list[str]:
        return [name for name in self._names if self._goals.is_open(name)]

    def _has_candidates(self, *given: Condition) -> bool:
        return next(self._goals.candidates(given), None) is not None

    def _still_in_doubt(self) -> Iterator[str]:
        for _, names in self._goals.candidates():
            for name in names:
                self._goals.close(name)
                yield name

    def _sizes(self) -> Iterator[Condition]:
        """Where there are at most 0, 1, 2... incidents. Once counting is too much work, any number."""
        sizes = max(3, budgets.COUNTED_INCIDENTS // max(len(self._versions.incidents), 1))
        yield from islice(self._versions.at_most(), sizes)
        yield ALWAYS

    def _stage(self, goals: Mapping[str, Condition]) -> "_Stage":
        stage = _Stage(self._circuit.variable(), goals)
        self._circuit.make_readable(goals.values())
        for name, goal in goals.items():
            self._goals.rule_out(name, [stage.is_on, ~goal])
        return stage

    # Races, for all what-ifs at once

    def _affected(self, look_closely_at: Collection[str] = ()) -> dict[str, Condition]:
        assert self._influence
        affected, sweeps = self._influence.on_tasks(look_closely_at), self._versions.sweeps
        may_wait = (one.task for sweep in sweeps for one, ends in sweep.bounds.final.items() if "waiting" in ends)
        deciding = [*sweeps[1].dag.leaves(), *may_wait]
        return {**affected, RUN: any_of(affected.get(name, NEVER) for name in deciding)}

    def _look_at_races(self) -> None:
        if self._influence:
            affected = self._affected(set(self._open()))
            for name in self._open():
                self._goals.rule_out(name, [~affected.get(name, NEVER)])
        names = [name for name in self._open() if self._has_one_state(name)]
        by_version = [self._sure_ends(sweep, names) for sweep in self._versions.sweeps] if names else []
        for name in names:
            sure = self._sure[name] = [ends[name] for ends in by_version]
            self._circuit.make_readable(where for ends in sure for where in ends.values())
            might = self._versions.ends(name)
            in_doubt = _has_more(might[0], sure[1]) | _has_more(might[1], sure[0])
            self._goals.rule_out(name, [~in_doubt])

    def _has_one_state(self, name: str) -> bool:
        """The indexes of a map can each reach an end, and yet not reach them together."""
        return not any(name in sweep.dag.indexes or name in sweep.dag.missing for sweep in self._versions.sweeps)

    def _sure_ends(self, sweep: FormulaSweep, names: list[str]) -> dict[str, EndsByIndex]:
        dag = sweep.dag
        part = dag if RUN in names else Dag(above(dag, names))
        edited = [name for name in self._edited if name in dag.tasks]
        orders = [HeldBack(sweep, part, held) for held in orders_to_try(dag, dag.ancestors(edited))]
        found: dict[str, EndsByIndex] = {}
        for name in names:
            might = self._versions.ends(name)[self._versions.sweeps.index(sweep)]
            sure = found[name] = {}
            for end, where in might.items():
                add(sure, end, where & ~any_of(other for key, other in might.items() if key != end))
            for order in orders:
                ends = order.sure_run_ends() if name == RUN else order.sure_ends(dag.whole[name])
                for state, where in ends.items():
                    add(sure, (None, state), where & might.get((None, state), NEVER))
        return found

    def _surely_differs(self, name: str) -> Condition:
        if name not in self._sure:
            return NEVER
        sure, might = self._sure[name], self._versions.ends(name)
        return _has_more(sure[0], might[1]) | _has_more(sure[1], might[0])

    # One what-if at a time

    def _settle(self, stage: "_Stage", few: Condition, by_simulation: bool = False) -> None:
        """Goes through the stage's what-ifs. Each is an example of a change, or is ruled out."""
        circuit, goals = self._circuit, self._goals
        if by_simulation and self._simulations.is_used_up:
            return
        circuit.prefer(~happens for happens in self._versions.incidents.values())
        for _ in goals.candidates([stage.is_on, few]):
            met = [name for name in self._open() if circuit.holds(stage.goals[name])]
            if few == ALWAYS and not by_simulation:
                met = self._drop_needless_incidents(met, stage.goals)
            changed, unchanged = {}, []
            for name, (old, new) in self._ends_as_found(met).items():
                if _differ(old, new):
                    changed[name] = BeforeAndAfter(old.possible, new.possible)
                    goals.close(name)
                else:
                    unchanged.append(name)
                    self._unsettled.update([] if old.is_exact and new.is_exact else [name])
            for_all = self._versions.same_as_found(RUN) if unchanged and self._is_large else NEVER
            for name in unchanged:
                # In a large graph, a condition for each task would take longer than it can save.
                same = [for_all or self._versions.same_as_found(name)]
                if few == ALWAYS and not by_simulation:
                    # Dropping incidents can lead back to a what-if that was ruled out, so the tries must be counted.
                    goals.false_alarm(name, same, is_proved=True)
                else:
                    goals.rule_out(name, same)
            if changed:
                self._found.append(self._example(changed))
            else:
                self._simulations.spend(len(self._versions.sweeps[1].bounds.final))
            if by_simulation and self._simulations.is_used_up:
                return
            circuit.prefer(~happens for happens in self._versions.incidents.values())

    def _drop_needless_incidents(self, met: list[str], goals: Mapping[str, Condition]) -> list[str]:
        """Finds a what-if that meets the first goal with a part of these incidents, of which none can be dropped."""
        circuit, incidents = self._circuit, list(self._versions.incidents.values())
        variables = [one for sweep in self._versions.sweeps for made in sweep.chosen.values() for one in made.values()]
        while True:
            as_found = list(map(circuit.as_found, [*variables, *incidents]))
            happening = [one for one in incidents if circuit.holds(one)]
            no_others = [~one for one in incidents if not circuit.holds(one)]
            try:
                if circuit.can_hold([goals[met[0]], *no_others, ~all_of(happening)]):
                    continue
            except GaveUp:
                pass
            circuit.can_hold(as_found)
            return [name for name in self._open() if circuit.holds(goals[name])]

    def _ends_as_found(self, names: list[str]) -> dict[str, list[_Ends]]:
        """For each version. The formulas give them, and the reference is asked only where it can add something."""
        found = {name: self._by_formulas(name) for name in names if self._has_one_state(name)}
        inexact = [name for name, ends in found.items() if not all(one.is_exact for one in ends)]
        to_search = [name for name in names if name not in found]
        if not self._is_large:
            to_search += inexact
        else:
            for version, sweep in enumerate(self._versions.sweeps):
                if in_doubt := [
                    name for name in inexact if not (_differ(*found[name]) or found[name][version].is_exact)
                ]:
                    result = with_failures_first(Dag(_graph_as_found(sweep, in_doubt)))
                    for name in in_doubt:
                        found[name][version].shown.add(result.tasks[name] if name else result.run)
        if to_search:
            old, new = (self._simulate(sweep, to_search) for sweep in self._versions.sweeps)
            for name in to_search:
                known = found.get(name, [_Ends((), set())] * 2)
                found[name] = [
                    _Ends(simulated.possible[name], simulated.shown(name) | ends.shown)
                    for simulated, ends in zip((old, new), known, strict=True)
                ]
        return {name: found[name] for name in names}

    def _by_formulas(self, name: str) -> list[_Ends]:
        found = []
        for might, sure in zip(self._versions.ends(name), self._sure.get(name, [{}, {}]), strict=True):
            possible = distinct(self._states_as_found(might))
            found.append(_Ends(possible, set(possible if len(possible) == 1 else self._states_as_found(sure))))
        return found

    def _states_as_found(self, ends: EndsByIndex) -> list[_TaskOrRunState]:
        return [cast("_TaskOrRunState", state) for (_, state), where in ends.items() if self._circuit.holds(where)]

    def _simulate(self, sweep: FormulaSweep, names: list[str]) -> "_SimulatedEnds":
        simulation = self._goals.budget.simulate(_graph_as_found(sweep, names), briefly=True)
        return _SimulatedEnds(simulation, self._versions.tasks_in_empty_maps(sweep))

    def _example(self, changed: dict[str, BeforeAndAfter]) -> ChangeExample:
        versions, circuit = self._versions, self._circuit
        changed_edits = {name for name in self._edited if name in changed or self._ends_differently(name)}
        conditions = (where for name in changed for ends in versions.ends(name) for where in ends.values())
        still_sure = (where for name in changed for ends in self._sure.get(name, ()) for where in ends.values())
        same_ends = all_of([*map(circuit.as_found, conditions), *filter(circuit.holds, still_sure)])
        what_if, empty_lists = versions.found_for(same_ends)
        return ChangeExample(what_if, changed, changed_edits, empty_lists)

    def _ends_differently(self, name: str) -> bool:
        old, new = (
            {end for end, where in ends.items() if self._circuit.holds(where)} for ends in self._versions.ends(name)
        )
        if old and new:
            return old != new
        return any(state not in ("success", "expanded") for _, state in old | new)


class _Stage(NamedTuple):
    """While `is_on` holds, the SAT solver proposes only what-ifs that meet one of these narrower goals."""

    is_on: Condition
    goals: Mapping[str, Condition]


class _SimulatedEnds:
    """The ends that a simulation allows, and those that it has shown. The two differ only if it was cut short."""

    def __init__(self, simulation: Simulation, in_empty_maps: Collection[str]) -> None:
        self._simulation, self._in_empty_maps = simulation, in_empty_maps
        self.possible: dict[str, tuple[_TaskOrRunState, ...]] = dict.fromkeys(simulation.structure.order, ())
        for name, ends in cast("dict[str, tuple[TaskState, ...]]", simulation.states).items():
            self.possible[name] = tuple(dict.fromkeys(self._as_in_airflow(name, end) for end in ends))
        self.possible[RUN] = simulation.run

    def shown(self, name: str) -> set[_TaskOrRunState]:
        if self._simulation.complete or not self.possible[name]:
            return set(self.possible[name])
        return {
            one.run if name == RUN else self._as_in_airflow(name, one.tasks[name]) for one in self._simulation.examples
        }

    def _as_in_airflow(self, name: str, end: TaskState) -> TaskState:
        """An empty map is simulated as indexes that all skip, where Airflow has one skipped instance."""
        return "skipped" if name in self._in_empty_maps and set(end) == {"skipped"} else end


def _differ(old: _Ends, new: _Ends) -> bool:
    return old.has_one_missing_from(new) or new.has_one_missing_from(old)


def _graph_as_found(sweep: FormulaSweep, names: Collection[str]) -> Graph:
    graph = sweep.space.graph_in(sweep.found())
    return graph if RUN in names else above(Structure(graph), names)


def _has_more(ends: EndsByIndex, others: EndsByIndex) -> Condition:
    """Where there is an end that the others lack."""
    return any_of(where & ~others.get(end, NEVER) for end, where in ends.items())
