"""Every way that a run can end if it is stopped: the reference's search, without the orders that cannot matter."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from trigger_rules_ref import (
    Dag,
    Event,
    PossibleStates,
    Run,
    RunState,
    Simulation,
    States,
    Step,
    Stop,
    distinct,
    every_order,
    next_steps,
    stop_run,
)

from .. import budgets
from .bounds import TaskResults
from .fail_fast import bounds_of
from .possible import possible_states
from .races import find_races


class StoppedSimulation(Simulation):
    """Of the orders in which the stop's tasks come to run together. Raises `ImpossibleStop` if it finds none."""

    def __init__(self, dag: Dag, order: Sequence[Event], stop: Stop, states: States | None = None) -> None:
        self._stop, self._bounds = stop, bounds_of(TaskResults(dag))
        [self._race] = find_races(self._bounds, as_one=True)
        # Bounds are for a fresh run, and miss a stop between an upstream_failed and the skip that overwrites it.
        is_unusual = self._bounds.may_overwrite_a_state or self._bounds.left_unfinished
        self._bounds_apply = states is None and not is_unusual
        run = Run(dag, states, stop)
        # The teardowns go on after a mark. One with a source or a skipper can then meet a tie that the bounds lack.
        teardowns = [name for name, task in dag.tasks.items() if task.role == "teardown" and stop.how != "timeout"]
        may_tie = any(name in dag.sources or dag.skippers[name] for name in teardowns)
        if self._bounds_apply and not self._race.racing and not may_tie:
            run.follow(order)
            run.settle()
            super().__init__(dag, [run.result()], complete=True)
        else:
            # Each step copies the states, and takes some time even in a small graph.
            most_steps = budgets.BRIEF_WORK / max(len(run.states), 20)
            found = every_order(dag, states, order, stop, steps_to_try=self._steps, most_steps=most_steps)
            super().__init__(dag, found.results, found.complete)

    @cached_property
    def states(self) -> PossibleStates:
        """If the search was cut short, the tasks that the stop cannot reach still end as they would without it."""
        anything, dag = super().states, self.structure
        if self.complete or not self._bounds_apply or dag.missing or dag.held or dag.graph.fail_fast:
            return anything
        if stop_run in dag.overrides:  # it may reach any task
            return anything
        running = {one.task for one in self._stop.running}
        reached = running | dag.descendants(running)
        return {name: anything[name] if name in reached else own for name, own in possible_states(self._bounds).items()}

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        may_go_on = self._stop.how != "timeout" and any(one.role == "teardown" for one in self.structure.tasks.values())
        return super().run if may_go_on else distinct(one.run for one in self.results)

    def _steps(self, run: Run, forced: Sequence[Event]) -> Iterable[Step]:
        """Before the stop, a task finishes at once if it cannot matter when it does."""
        if self._bounds_apply and run.stop_ahead and not forced:
            for instance in run.in_progress:
                if instance not in self._race.timed and instance not in run.held:
                    return [run.step_for(Event("finish", *instance))]
        return next_steps(run, forced)
