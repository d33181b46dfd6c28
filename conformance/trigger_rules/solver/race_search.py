"""Tries the orders of one race with the reference's own steps, and keeps the steps that lead to each of its results."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from math import inf, prod
from typing import NamedTuple

from trigger_rules_ref import (
    MOST_RESULTS,
    Event,
    Run,
    RunState,
    States,
    Step,
    TaskInstance,
    finish,
    instances_of,
    possible_passes,
)
from trigger_rules_ref.seams import worker_starts

from ..budgets import Budget
from .bounds import Bounds
from .races import Race

# A pass or a start, or task instances that finish one after another.
_Move = Step | list[TaskInstance]
# Work is counted in states copied or compared, and a step takes about as long as this many.
WORK_PER_STEP = 100


class RaceEnd(NamedTuple):
    # Of each racing task instance.
    states: tuple[str, ...]
    # The run's state, if a pass ended it early.
    run: RunState | None
    reruns: frozenset[TaskInstance]


class RaceSearch:
    """Follows one order to its end, again and again, each time from the oldest fork that has an untried move.

    The reference's search goes back to the newest fork. But early moves change the result the most, so this one has
    found more of the results if it runs out of `work`.
    """

    def __init__(self, bounds: Bounds, race: Race, states: States, order: Sequence[Event], work: int) -> None:
        self.race, self.budget = race, Budget(work)
        # For each way that the race can end, the steps that lead to it.
        self.paths: dict[RaceEnd, list[Step]] = {}
        # Task instances that were finished at once, and could have kept the run from ending early.
        self.could_delay_the_end: set[TaskInstance] = set()
        self._bounds, self._dag, self._order = bounds, bounds.dag, order
        # No one order may use up the work, or an incomplete answer would have a single example.
        self._work_per_order = work // 8
        self._seen: set[Hashable] = set()
        self._forks: deque[tuple[Run, deque[_Move]]] = deque()
        self._left_moves_out = False
        combinations = prod(len(bounds.final[instance]) for instance in race.racing)
        # After a clear, two results with the same states may differ in whether a task had started before its skip.
        may_hide_a_rerun = self._dag.is_reopened and (bounds.skippers or bounds.overridden)
        self._most_results = inf if bounds.left_unfinished or may_hide_a_rerun else combinations
        self._must_be_started = {*bounds.stoppable, *bounds.overridden, *bounds.interrupted}
        self._classes = {instance: self._equivalence_class(instance) for instance in race.timed}

        names = sorted(race.tasks.union(*map(self._dag.inputs, race.tasks)), key=self._dag.rank.__getitem__)
        own_states = {one: states[one] for name in names for one in instances_of(self._dag, states, name)}
        self._follow_to_the_end(Run(self._dag, own_states))
        while self._forks and not self.budget.is_used_up and not self._has_found_enough():
            fork, moves = self._forks.popleft()
            self._take(moves.popleft(), run := fork.copy())
            self.budget.spend(len(run.states))
            if moves:
                self._forks.append((fork, moves))
            self._follow_to_the_end(run)

    @property
    def complete(self) -> bool:
        """Whether `paths` has every result: all that the bounds allow were found, or all orders were tried."""
        return len(self.paths) == self._most_results or not (self._forks or self._left_moves_out)

    def _has_found_enough(self) -> bool:
        has_all = len(self.paths) == self._most_results and all(map(_is_repeatable, self.paths.values()))
        return has_all or len(self.paths) > MOST_RESULTS

    def _follow_to_the_end(self, run: Run) -> None:
        """Takes the first move at each fork, and keeps the others for later."""
        reserve = self.budget.left - self._work_per_order
        while moves := self._moves(run):
            self.budget.spend(WORK_PER_STEP * len(moves))
            if self.budget.left < reserve and len(run.steps) >= len(self._order):
                self._left_moves_out = True
                run.settle()
                break
            if len(moves) > 1:
                self.budget.spend(2 * len(run.states))
                position = min(len(run.steps), len(self._order))
                key = (frozenset(run.states.items()), run.stage, position, _is_repeatable(run.steps))
                if key in self._seen:
                    return
                self._seen.add(key)
                self._forks.append((run.copy(), deque(moves[1:])))
            self._take(moves[0], run)
        last = next((step for step in run.steps if step.ends_run), None) if self._bounds.left_unfinished else None
        if last:
            self._note_early_end(run.steps, last)
        states = tuple(_end_of(instance, run.states) for instance in self.race.racing)
        ends = RaceEnd(states, last and last.ends_run, run.reruns)
        # The best path is one that can be forced on Airflow, and of those the shortest.
        best = self.paths.setdefault(ends, run.steps)
        if (_is_repeatable(run.steps), -len(run.steps)) > (_is_repeatable(best), -len(best)):
            self.paths[ends] = run.steps

    def _note_early_end(self, steps: list[Step], last: Step) -> None:
        """Any task that had no part in the early end would have prevented it by running longer. One is enough."""
        needed = self._dag.ancestors(one.task for one in last.changes)
        finished = [TaskInstance(one.task, one.index) for one in (step.event for step in steps) if one.task]
        unrelated = [one for one in finished if one.task not in needed and one not in last.changes]
        if self.race.timed.isdisjoint(unrelated):
            self.could_delay_the_end.update(unrelated[-1:])

    def _take(self, move: _Move, run: Run) -> None:
        if isinstance(move, Step):
            run.take(move)
        else:
            for instance in move:
                if instance in run.in_progress:
                    run.take(finish(run.dag, run.states, instance))

    def _moves(self, run: Run) -> list[_Move]:
        if len(run.steps) < len(self._order):
            event = self._order[len(run.steps)]
            return list(self._passes(run)) if event.kind == "pass" else [run.step_for(event)]
        if untimed := [instance for instance in run.in_progress if instance not in self._classes]:
            return [untimed]
        passes = [step for step in self._passes(run) if step.changes]
        return [*passes, *self._finishes(run), *self._starts(run)]

    def _passes(self, run: Run) -> list[Step]:
        self.budget.spend(len(run.states))
        passes = list(islice(possible_passes(run.dag, run.states, run.next_pass()), MOST_RESULTS + 1))
        self._left_moves_out |= len(passes) > MOST_RESULTS
        return passes

    def _finishes(self, run: Run) -> Iterator[_Move]:
        by_action: dict[str, dict[Hashable, list[TaskInstance]]] = {}
        for instance in run.in_progress:
            action = self._dag.tasks[instance.task].action(self._dag.entry(instance))
            by_action.setdefault(action, {}).setdefault(self._classes[instance], []).append(instance)
        # Successes, failures and skips take turns, so that the first few tries differ the most.
        for instances in chain.from_iterable(zip_longest(*(classes.values() for classes in by_action.values()))):
            if instances:
                # Of equivalent upstreams, a task notices only the first to finish and the last.
                yield instances[:-1] or instances

    def _starts(self, run: Run) -> Iterator[_Move]:
        """Starting matters only as an escape from a skip that is still to come, from `fail_fast`, or from a defect."""
        for instance in run.in_progress:
            skippers = self._bounds.skippers.get(instance, ())
            may_yet_be_skipped = any(run.states.get(one) in ("waiting", "queued", "running") for one in skippers)
            loses_old_xcoms = run.dag.left_xcoms.get(instance)
            if (may_yet_be_skipped or loses_old_xcoms or instance in self._must_be_started) and run.states[
                instance
            ] == "queued":
                yield worker_starts(run.dag, run.states, instance)

    def _equivalence_class(self, instance: TaskInstance) -> Hashable:
        """The same for task instances that the same tasks watch in the same way, so that their order cannot matter."""
        dag, bounds, name = self._dag, self._bounds, instance.task
        is_part_of_a_skip = (
            dag.tasks[name].skips_others or instance in bounds.skippers or bounds.sees_overwritten_state(instance)
        )
        if bounds.stoppable or is_part_of_a_skip or instance in bounds.overridden or name in dag.loop:
            return instance
        if dag.values_read(instance) or any(name in dag.tasks[child].reads for child in dag.children[name]):
            return instance
        readers = tuple(
            (one, dag.watched[one].get(name), name in dag.sources.get(one, ()) and name) for one in dag.readers[name]
        )
        is_read_by_index = any(dag.share_indexes(name, one) for one in dag.readers[name])
        return readers, is_read_by_index and (dag.mapped_group[name], instance.map_index)


def _is_repeatable(steps: list[Step]) -> bool:
    return all(step.repeatable for step in steps)


def _end_of(instance: TaskInstance, states: States) -> str:
    """As a key of `EndConditions`."""
    if instance.map_index is None:
        # An override may keep a map's own instance beside its indexes, as `removed`.
        is_kept = states.get(instance) == "removed" and TaskInstance(instance.task, 0) in states
        return "expanded" if is_kept else states.get(instance, "expanded")
    return states.get(instance) or states.get(TaskInstance(instance.task), "absent")
