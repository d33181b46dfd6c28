"""Tries the orders of one race with the reference's own steps, and keeps a path to each way that it ends."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from math import prod

from trigger_rules_ref import (
    MOST_RESULTS,
    Event,
    Run,
    States,
    Step,
    TaskInstance,
    finish,
    instances_of,
    possible_passes,
    start,
)

from .. import limits
from .bounds import Bounds
from .races import Race

# A pass or a start, or task instances that finish one after another.
Move = Step | list[TaskInstance]
# Work is counted in states copied or compared, and a step costs about as much as this many.
_COST_OF_A_STEP = 100


class RaceSearch:
    """Dives to an end again and again, each time from the oldest fork, since early choices differ the most."""

    def __init__(self, bounds: Bounds, race: Race, states: States, order: Sequence[Event], budget: int) -> None:
        self.race, self._bounds, self._dag = race, bounds, bounds.dag
        self._order, self._budget = order, budget
        # For each way that the racing task instances end, the steps that lead there.
        self.ends: dict[tuple[str, ...], list[Step]] = {}
        self._seen: set[Hashable] = set()
        self._forks: deque[tuple[Run, deque[Move]]] = deque()
        self._work, self._cut_short = 0, False
        self._most_ends = prod(len(bounds.final[instance]) for instance in race.racing)
        self._kinds = {instance: self._kind(instance) for instance in race.timed}

        read = race.tasks.union(*map(self._dag.inputs, race.tasks))
        names = sorted(read, key=self._dag.rank.__getitem__)
        self._dive(
            Run(self._dag, {one: states[one] for name in names for one in instances_of(self._dag, states, name)})
        )
        while self._forks and len(self.ends) <= MOST_RESULTS and self._work < budget and not self._has_the_best():
            fork, moves = self._forks.popleft()
            self._take(moves.popleft(), run := fork.copy())
            self._work += len(run.states)
            if moves:
                self._forks.append((fork, moves))
            self._dive(run)

    @property
    def complete(self) -> bool:
        return len(self.ends) == self._most_ends or not (self._forks or self._cut_short)

    def _has_the_best(self) -> bool:
        return len(self.ends) == self._most_ends and all(map(_is_repeatable, self.ends.values()))

    def _dive(self, run: Run) -> None:
        limit = self._work + self._budget // limits.FEWEST_DIVES
        while moves := self._moves(run):
            self._work += _COST_OF_A_STEP * len(moves)
            if self._work > limit and len(run.steps) >= len(self._order):
                self._cut_short = True
                run.settle()
                break
            if len(moves) > 1:
                self._work += 2 * len(run.states)
                key = (frozenset(run.states.items()), min(len(run.steps), len(self._order)), _is_repeatable(run.steps))
                if key in self._seen:
                    return
                self._seen.add(key)
                self._forks.append((run.copy(), deque(moves[1:])))
            self._take(moves[0], run)
        end = tuple(_end_of(instance, run.states) for instance in self.race.racing)
        best = self.ends.setdefault(end, run.steps)
        if (_is_repeatable(run.steps), -len(run.steps)) > (_is_repeatable(best), -len(best)):
            self.ends[end] = run.steps

    def _take(self, move: Move, run: Run) -> None:
        if isinstance(move, Step):
            run.take(move)
        else:
            for instance in move:
                if instance in run.in_progress:
                    run.take(finish(self._dag, run.states, instance))

    def _moves(self, run: Run) -> list[Move]:
        if len(run.steps) < len(self._order):
            event = self._order[len(run.steps)]
            return list(self._passes(run)) if event.kind == "pass" else [run.step_for(event)]
        if untimed := [instance for instance in run.in_progress if instance not in self._kinds]:
            return [untimed]
        passes = [step for step in self._passes(run) if step.changes]
        return [*passes, *self._finishes(run), *self._starts(run)]

    def _passes(self, run: Run) -> list[Step]:
        self._work += len(run.states)
        passes = list(islice(possible_passes(self._dag, run.states, run.next_pass()), MOST_RESULTS + 1))
        self._cut_short |= len(passes) > MOST_RESULTS
        return passes

    def _finishes(self, run: Run) -> Iterator[Move]:
        alike: dict[str, dict[Hashable, list[TaskInstance]]] = {}
        for instance in run.in_progress:
            action = self._dag.tasks[instance.task].action(self._dag.entry(instance))
            alike.setdefault(action, {}).setdefault(self._kinds[instance], []).append(instance)
        # Different ends take turns, so that the first few tries differ the most.
        for instances in chain.from_iterable(zip_longest(*(kinds.values() for kinds in alike.values()))):
            if instances:
                # Of upstreams that are alike, a task notices only the first to finish and the last.
                yield instances[:-1] or instances

    def _starts(self, run: Run) -> Iterator[Move]:
        """Starting matters only as an escape from a skip that is yet to land, a skip by `fail_fast` included."""
        for instance in run.in_progress:
            skippers = self._bounds.skippers.get(instance, ())
            is_threatened = any(run.states.get(one) in ("waiting", "queued", "running") for one in skippers)
            if (is_threatened or instance in self._bounds.stoppable) and run.states[instance] == "queued":
                yield start(instance)

    def _kind(self, instance: TaskInstance) -> Hashable:
        """Task instances of one kind are watched alike, and can stand in for each other."""
        dag, name = self._dag, instance.task
        if self._bounds.stoppable:
            return instance
        if dag.tasks[name].skips_others or instance in self._bounds.skippers or self._bounds.sees_replaced(instance):
            return instance
        if (
            name in dag.loop
            or dag.tasks[name].reads
            or any(name in dag.tasks[child].reads for child in dag.children[name])
        ):
            return instance
        readers = tuple(
            (one, dag.watched[one].get(name), name in dag.sources.get(one, ()) and name) for one in dag.readers[name]
        )
        is_read_by_index = any(dag.share_indexes(name, one) for one in dag.readers[name])
        return readers, is_read_by_index and (dag.mapped_group[name], instance.map_index)


def _is_repeatable(steps: list[Step]) -> bool:
    return all(step.repeatable for step in steps)


def _end_of(instance: TaskInstance, states: States) -> str:
    """As the bounds name it."""
    if instance.map_index is None:
        return states.get(instance, "expanded")
    return states.get(instance) or states.get(TaskInstance(instance.task), "absent")
