"""Every way that a graph can end, by trying every order. `trigger_rules.simulate` gives the same for large graphs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import TypeVar

from .chance import possible_passes
from .dag import Dag
from .model import Event, FinalState, RunState, Stop, TaskState
from .rules import State
from .run import Result, Run
from .states import States
from .steps import Step, finish, worker_starts
from .stopping import why_not_running

T = TypeVar("T")
# The most results that are listed, and the most task instances that are gone through, which takes a few seconds.
MOST_RESULTS, MOST_WORK = 100, 1_000_000
ENDS: tuple[State, ...] = ("failed", "skipped", "success", "upstream_failed")
FINAL_STATES: tuple[FinalState, ...] = (*ENDS, "waiting")

# Where a mapped task's indexes can end in too many ways to list, each index has its own possible states.
PerIndex = tuple[tuple[FinalState, ...], ...]
PossibleStates = dict[str, tuple[TaskState | PerIndex, ...]]


class Simulation:
    def __init__(self, dag: Dag, results: Iterable[Result], complete: bool) -> None:
        self.structure, self._results = dag, results
        self.complete = complete
        """Whether `results` has every result. If not, `states` and `run` may hold more than can happen, never less."""

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """Whole outcomes, up to 100, each with its reasons and an order of events that leads to it."""
        return tuple(self._results)

    @cached_property
    def examples(self) -> tuple[Result, ...]:
        """Results that between them show each race ending in each way that was found."""
        return self.results

    @cached_property
    def states(self) -> PossibleStates:
        """Everything that can happen to each task."""
        dag = self.structure
        tasks = [name for name in dag.tasks if name not in dag.missing]
        if self.complete:
            return {name: distinct(one.tasks[name] for one in self.results) for name in tasks}
        ends = FINAL_STATES if dag.missing or dag.held or dag.overrides else ENDS
        # A loop may end after any iteration.
        in_loops = {name: tuple((ends,) * nth for nth in range(1, len(dag.indexes[name]) + 1)) for name in dag.loop}
        return {
            name: in_loops.get(name) or ((*ends, (ends,) * len(dag.indexes[name])) if dag.indexes.get(name) else ends)
            for name in tasks
        }

    @cached_property
    def run(self) -> tuple[RunState, ...]:
        """Everything that can happen to the run."""
        if self.complete:
            return distinct(one.run for one in self.results)
        can_stay_open = self.structure.held or self.structure.missing
        return ("failed", "running", "success") if can_stay_open else ("failed", "success")


# [order-is-free]
def next_steps(run: Run, forced: Sequence[Event] = ()) -> Iterator[Step]:
    """All that can happen next: the first of the `forced` events, or else any pass, finish or start."""
    if forced and forced[0].kind != "pass":
        yield run.step_for(forced[0])
        return
    passes = possible_passes(run.dag, run.states, usual := run.next_pass())
    yield from (step for step in passes if step.changes or forced)
    for instance in () if forced else run.in_progress:
        if instance not in run.held:
            yield finish(run.dag, run.states, instance)
        if run.states[instance] == "queued":
            yield worker_starts(run.dag, run.states, instance)
    if run.stop_ahead and not (forced or usual.changes):
        all_held = all(one in run.held and run.states[one] == "running" for one in run.in_progress)
        if all_held and not why_not_running(run.dag, run.states, run.stop_ahead):
            yield run.stop_step()


def every_order(
    dag: Dag,
    states: States | None = None,
    order: Sequence[Event] = (),
    stop: Stop | None = None,
    *,
    steps_to_try: Callable[[Run, Sequence[Event]], Iterable[Step]] = next_steps,
    most_steps: float = inf,
) -> Simulation:
    """Every way that one attempt can end, if it begins in these states and opens with the events of `order`.

    A caller who knows that some orders cannot matter may leave them out of `steps_to_try`. The search is cut short
    after `most_steps`, or at its own limits.
    """
    first = Run(dag, states, stop)
    results: dict[object, Result] = {}
    seen: set[object] = set()
    pending, steps_taken, most_seen = [first], 0, MOST_WORK / max(len(first.states), 20)
    while pending and steps_taken < most_steps and len(seen) < most_seen and len(results) <= MOST_RESULTS:
        run = pending.pop()
        steps = list(steps_to_try(run, order[len(run.steps) :]))
        steps_taken += len(steps)
        if not steps and not run.stop_ahead:
            result = run.result()
            end = (*result.tasks.values(), result.run, result.reruns)
            results[end] = result if result.repeatable else results.get(end, result)
        for step in steps:
            (after := run.copy()).take(step)
            repeatable = all(one.repeatable for one in after.steps)
            key = (frozenset(after.states.items()), after.stage, min(len(after.steps), len(order)), repeatable)
            if key not in seen:
                seen.add(key)
                pending.append(after)
    if not results:
        first.follow(order)
        first.settle()
    listed = list(results.values())[:MOST_RESULTS] or [first.result()]
    return Simulation(dag, listed, complete=not pending and len(results) <= MOST_RESULTS)


def distinct(states: Iterable[T]) -> tuple[T, ...]:
    return tuple(sorted(set(states), key=str))
