"""Every way that a run can end if it is stopped: the reference's search, without the orders that cannot matter."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from trigger_rules_ref import (
    MOST_RESULTS,
    Dag,
    Event,
    PossibleStates,
    Result,
    Run,
    RunState,
    Simulation,
    States,
    Step,
    Stop,
    TaskInstance,
    distinct,
    next_steps,
)

from .. import limits
from .bounds import Doings
from .fail_fast import bounds_of
from .possible import possible_states
from .races import find_races


class Stopped(Simulation):
    """Of the orders in which the stop's tasks come to run together. Raises `ImpossibleStop` if it finds none."""

    def __init__(self, dag: Dag, order: Sequence[Event], stop: Stop, states: States | None = None) -> None:
        self._stop, self._order, self._is_resumed = stop, order, states is not None
        first = Run(dag, states, stop)
        self._bounds = bounds_of(Doings(dag))
        races, _ = find_races(self._bounds, as_one=True)
        # A stop can come between an upstream_failed and the skip that would have replaced it.
        self._has_races = self._is_resumed or bool(races[0].racing or self._bounds.may_replace_a_state)
        self._timed = None if self._is_resumed or self._bounds.may_replace_a_state else races[0].timed
        results, is_whole = self._search(first) if self._has_races else ([], True)
        if not results:
            first.follow(order)
            first.settle()
            results = [first.result()]
        super().__init__(dag, results[:MOST_RESULTS], complete=is_whole and len(results) <= MOST_RESULTS)

    @cached_property
    def states(self) -> PossibleStates:
        """Cut short, it knows only of the tasks that the stop cannot reach: they end as they would without it."""
        anything, dag = super().states, self.structure
        if self.complete or self._is_resumed or dag.missing or dag.held or dag.graph.fail_fast or self._timed is None:
            return anything
        running = {one.task for one in self._stop.running}
        reached = running | dag.descendants(running)
        return {name: anything[name] if name in reached else own for name, own in possible_states(self._bounds).items()}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        may_go_on = self._stop.how != "timeout" and any(one.role == "teardown" for one in self.structure.tasks.values())
        return super().run if may_go_on else distinct(one.run for one in self.results)

    def _search(self, first: Run) -> tuple[list[Result], bool]:
        results: dict[object, Result] = {}
        seen: set[object] = set()
        pending, work = [first], 0
        while pending and work < limits.STOP_WORK and len(results) <= MOST_RESULTS:
            run = pending.pop()
            if not (steps := list(self._steps(run))) and not run.stop_ahead:
                result = run.result()
                end = (*result.tasks.values(), result.run)
                results[end] = result if result.repeatable else results.get(end, result)
            for step in steps:
                (after := run.copy()).take(step)
                work += max(len(run.states), 20)
                is_repeatable = all(one.repeatable for one in after.steps)
                key = (frozenset(after.states.items()), after.stage, min(len(after.steps), len(self._order)))
                if (key, is_repeatable) not in seen:
                    seen.add((key, is_repeatable))
                    pending.append(after)
        return list(results.values()), not pending

    def _steps(self, run: Run) -> Iterator[Step]:
        forced = self._order[len(run.steps) :]
        if self._timed is not None and run.stop_ahead and not forced:
            untimed: Iterator[TaskInstance] = (one for one in run.in_progress if one not in self._timed)
            if instance := next((one for one in untimed if one not in run.held), None):
                return iter([run.step_for(Event("finish", *instance))])
        return next_steps(run, forced)
