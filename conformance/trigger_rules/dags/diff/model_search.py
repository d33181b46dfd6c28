"""The what-ifs in which two models end a graph differently: those of two releases, or a release's and the spec."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from trigger_rules_ref import (
    FINAL_STATES,
    Dag,
    Graph,
    RunState,
    Simulation,
    Structure,
    TaskInstance,
    TaskState,
    distinct,
    each_state,
)
from trigger_rules_ref.seams import first_states

from ...releases.defects import Defect
from ...releases.models import SPEC, Model
from ...scenarios.model import Gap
from ...solver import (
    ALWAYS,
    NEVER,
    Bounds,
    Condition,
    EndConditions,
    FormulaSweep,
    Goals,
    QuestionBudget,
    WhatIfRun,
    WhatIfSpace,
    above,
    any_of,
    cut_short,
    with_open_choices,
)
from ..gaps import with_all_below
from ..what_if.caveats import every_state

Ends = tuple[TaskState | RunState, ...]
# Given the ends that only the first model has, and those that only the second has: whether to report the task.
Differ = Callable[[Ends, Ends], bool]


class Difference(NamedTuple):
    when: WhatIfRun
    # The part of the graph that shows it, with tasks that do and choose as the what-if says.
    graph: Graph
    # Under each of the two models, upstreams first. None is the run.
    ends: dict[str | None, tuple[Ends, Ends]]


def ends_of(simulation: Simulation, name: str | None) -> Ends:
    """What some finish order forces. If not every order was tried, only what was seen."""
    results = [result for result in simulation.results if result.repeatable] or simulation.results
    return distinct(result.run if name is None else result.tasks[name] for result in results)


def defects_behind(model: Model, graph: Graph, name: str | None) -> list[Defect]:
    """Those that give the task, or the run, ends that the spec does not."""

    def ends_under(other: Model, graph: Graph, briefly: bool) -> set[TaskState | RunState]:
        return set(ends_of(QuestionBudget().simulate(other.without_chance().applied_to(graph), briefly), name))

    def shows_at_once(graph: Graph) -> bool:
        return bool(ends_under(model, graph, briefly=True) - ends_under(SPEC, graph, briefly=False))

    # Many mixes of defects are tried, and one that no release has can make a race that is slow to search.
    parts = [above(Structure(graph), [name]), graph] if name else [graph]
    part = next(filter(shows_at_once, parts), None)
    graph, briefly = part or graph, part is not None
    ends = ends_under(model, graph, briefly)
    return model.defects_behind(lambda other: ends_under(other, graph, briefly) == ends)


class ModelSearch:
    """It tries at most one failure or skip, under any choices. Raises `RefusedGraph`.

    Once `differences` has ended, `gaps` has the tasks that were not searched in full.
    """

    def __init__(self, space: WhatIfSpace, first: Model, second: Model, differ: Differ) -> None:
        self._space, self._differ = space, differ
        self._models = first.without_chance(), second.without_chance()
        not_shared = Model(tuple({*first.defects} ^ {*second.defects}))
        places = not_shared.places(space.dag, options=space.options).values()
        self.places = sorted({name for names in places for name in names}, key=space.dag.rank.__getitem__)
        self.gaps: tuple[Gap, ...] = ()
        for model in self._models if self.places else ():
            Dag(model.applied_to(space.dag.graph))

    def differences(self) -> Iterator[Difference]:
        """Between them they show each task that can differ, with as few failures and skips as can be."""
        if not self.places:
            return
        dag = self._space.dag
        exposed = with_all_below(dag, self.places) - dag.missing
        sweep, other = self._sweeps(exposed)
        might_differ = _might_differ(sweep.bounds, other.bounds)
        goals = Goals(sweep, {name: where for name, where in might_differ.items() if name in exposed})
        no_failure, no_skip = sweep.no_task_does("fail"), sweep.no_task_does("skip")
        one_failure, one_skip = sweep.at_most_one_does("fail"), sweep.at_most_one_does("skip")
        for given in ([no_failure, no_skip], [no_failure, one_skip], [one_failure, no_skip]):
            for what_if, names in goals.candidates(given):
                difference, is_proved = self._tried(what_if, names, goals)
                for name in filter(None, difference.ends):
                    goals.close(name)
                for name in filter(goals.is_open, names):
                    # The run's state can differ alone. That is reported once for the task, as its own end would be.
                    if list(difference.ends) == [None]:
                        goals.close(name)
                    # If others differed, the search may have stopped early, and the task comes up again on its own.
                    elif is_proved or difference.ends.keys().isdisjoint(names):
                        goals.false_alarm(name, sweep.as_found(dag.ancestors([name]) | {name}), is_proved)
                if difference.ends:
                    yield difference
        self.gaps = cut_short(goals.given_up)

    def _sweeps(self, exposed: set[str]) -> tuple[FormulaSweep, FormulaSweep]:
        scenario = self._space.scenario
        first, second = (
            with_open_choices(replace(scenario, graph=model.applied_to(scenario.graph))) for model in self._models
        )
        relevant = above(first.dag, exposed).tasks
        may_be_forced = list(first.failures_and_skips_by_index(relevant))
        sweep = FormulaSweep(first, may_be_forced)
        return sweep, FormulaSweep(second, may_be_forced, circuit=sweep.circuit)

    def _tried(self, what_if: WhatIfRun, names: list[str], goals: Goals) -> tuple[Difference, bool]:
        """Also says whether every order was tried."""
        whole = Structure(self._space.graph_in(what_if))
        graph = above(whole, with_all_below(whole, names))
        difference, is_complete = self._compared(what_if, graph, names, goals)
        if None in difference.ends and len(graph.tasks) < len(whole.order):  # a part has other leaves
            return self._compared(what_if, whole.graph, names, goals)
        return difference, is_complete

    def _compared(self, what_if: WhatIfRun, graph: Graph, names: list[str], goals: Goals) -> tuple[Difference, bool]:
        """A few orders can show a difference. Only to rule one out must all be tried."""
        for briefly in (True, False):
            first, second = (goals.budget.simulate(model.applied_to(graph), briefly) for model in self._models)
            ends, is_complete = self._differing_ends(first, second), first.complete and second.complete
            if is_complete or not ends.keys().isdisjoint(names):
                break
        return Difference(what_if, graph, ends), is_complete

    def _differing_ends(self, first: Simulation, second: Simulation) -> dict[str | None, tuple[Ends, Ends]]:
        ends: dict[str | None, tuple[Ends, Ends]] = {}
        for name in (*(name for name in first.structure.order if name not in first.structure.missing), None):
            forced = ends_of(first, name), ends_of(second, name)
            possible = [one.run if name is None else one.states[name] for one in (first, second)]
            if self._differ(_beyond(forced[0], possible[1]), _beyond(forced[1], possible[0])):
                ends[name] = forced
        return ends


def _beyond(ends: Ends, possible: Sequence[object]) -> Ends:
    """The ends that are not among the possible. A map that ends in one state is the same whether or not it expanded."""

    def fits(end: TaskState | RunState, other: object) -> bool:
        if isinstance(end, str) or isinstance(other, str):
            return every_state([end]) == every_state([other])
        assert isinstance(other, tuple)
        return len(end) == len(other) and all(one in each_state(each) for one, each in zip(end, other, strict=True))

    return tuple(end for end in ends if not any(fits(end, other) for other in possible))


def _might_differ(first: Bounds, second: Bounds) -> dict[str, Condition]:
    """For each task, where its bounds differ, or where it has several ends and an override is at work upstream.

    Bounds can allow too much, so with several ends one model may reach an end that the other cannot.
    """
    dag, found = first.dag, dict[str, Condition]()
    is_affected: dict[str, Condition] = {}
    begin_differently = {one.task for one, _ in first_states(first.dag).items() ^ first_states(second.dag).items()}
    for name in dag.order:
        found[name] = any_of(_ends_differ(first.final[part], second.final[part]) for part in first.parts(name))
        is_affected[name] = found[name] | any_of(is_affected[parent] for parent in dag.parents[name])
        is_affected[name] |= any_of(_is_overridden(first, second, one) for one in first.instances(name))
        is_affected[name] |= ALWAYS if name in begin_differently else NEVER
        found[name] |= is_affected[name] & first.has_several_ends(name)
    return found


def _ends_differ(ends: EndConditions, others: EndConditions) -> Condition:
    return any_of(_only_one(ends.get(end, NEVER), others.get(end, NEVER)) for end in (*FINAL_STATES, "absent"))


def _is_overridden(first: Bounds, second: Bounds, instance: TaskInstance) -> Condition:
    """Where the two models may go about the task instance differently."""
    if first.watched(instance) != second.watched(instance):
        return ALWAYS
    skips, other_skips = first.skippers.get(instance, {}), second.skippers.get(instance, {})
    in_both = skips.keys() & other_skips.keys()
    found = any_of(skip.might for skipper, skip in (skips | other_skips).items() if skipper not in in_both)
    found |= _only_one(first.sees_overwritten_state(instance), second.sees_overwritten_state(instance))
    for bounds in (first, second):
        found |= bounds.overridden.get(instance, NEVER) | bounds.left_unfinished.get(instance, NEVER)
    return found


def _only_one(one: Condition, other: Condition) -> Condition:
    return (one & ~other) | (other & ~one)
