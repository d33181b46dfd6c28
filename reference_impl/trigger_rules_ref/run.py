"""A run: steps taken one after another, and read as a result."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from .dag import Dag
from .model import Event, FinalState, RunState, Stop, TaskInstance, TaskState, label
from .reasons import Reason
from .skips import worker_ignores_skips
from .states import StateChange, States, apply, first_states, has_value, run_state, seen_as, task_state
from .steps import PASS, Step, finish, loses_xcoms, scheduler_pass, worker_starts
from .stopping import ImpossibleStop, held_by, stop_run, why_not_running
from .upstreams import upstreams


class ImpossibleOrder(ValueError):
    """An event of a forced order cannot happen at its place."""


@dataclass(frozen=True)
class Result:
    """One way for a run to end. A task without an instance is not among its `tasks`."""

    tasks: Mapping[str, TaskState]
    run: RunState
    why: Mapping[TaskInstance, Reason] = field(default_factory=dict, compare=False)
    order: tuple[Event, ...] = field(default=(), compare=False)
    # False where `order` alone does not force this result on Airflow, as with a skip in mid-run.
    repeatable: bool = field(default=True, compare=False)
    # How the run was stopped, if that gave it its state, and not its leaves.
    ended_by_stop: str | None = field(default=None, compare=False)
    # The tasks whose states are those of iterations, which count from 1.
    in_loops: Collection[str] = field(default=(), compare=False)
    # The task instances that ran after an intervention.
    reruns: tuple[TaskInstance, ...] = ()
    # For the task instances whose state came from a stop or a mark: whether they had left their XComs.
    left_xcoms: Mapping[TaskInstance, bool] = field(default_factory=dict, compare=False, repr=False)
    # The states in which the run ended, from which a clear or a mark goes on.
    states: States = field(default_factory=dict, compare=False, repr=False)

    def instances(self) -> Iterator[tuple[TaskInstance, FinalState]]:
        for name, state in self.tasks.items():
            for index, one in (
                [(None, state)] if isinstance(state, str) else enumerate(state, int(name in self.in_loops))
            ):
                yield TaskInstance(name, index), one

    @cached_property
    def reasons(self) -> Mapping[str, str]:
        """Each state and its reason in words, keyed by `label`."""
        return {label(*one): f"{state}: {self.why[one]}" for one, state in self.instances() if one in self.why}


class Run:
    """It may begin in any `states`, and may hold only some of the graph's tasks, with those that they read."""

    def __init__(self, dag: Dag, states: States | None = None, stop: Stop | None = None) -> None:
        self.dag = dag
        # Until the stop has come, its tasks are held: they start, and do not finish.
        self.stop_ahead, self.held = stop, held_by(dag, stop) if stop else set()
        self._stop = stop
        self._last_step: Step | None = None
        self.states = dict(first_states(dag) if states is None else states)
        self.steps: list[Step] = []
        # Those that have started since a clear or a mark, however they then ended.
        self.reruns: frozenset[TaskInstance] = frozenset()
        self._first_reason = (
            Reason("empty_list") if states is None else Reason("noted", note="the run began with it so")
        )
        # These two only spare a look at every task in every step.
        self.in_progress = {one: None for one, state in self.states.items() if state in ("queued", "running")}
        self._to_decide = {one.task for one, state in self.states.items() if state == "waiting"}

    def copy(self) -> "Run":
        twin = copy(self)
        twin.states, twin.steps = dict(self.states), list(self.steps)
        twin.in_progress, twin._to_decide = dict(self.in_progress), set(self._to_decide)
        return twin

    def next_pass(self) -> Step:
        if self._last_step:
            return Step(PASS, {})
        step = scheduler_pass(self.dag, self.states, sorted(self._to_decide, key=self.dag.rank.__getitem__))
        self._to_decide = {instance.task for instance in step.changes}
        return step

    @property
    def stage(self) -> object:
        """With `states`, all that decides what comes next."""
        ended_as = self._last_step and self._last_step.ends_run
        xcoms = frozenset(self.dag.left_xcoms.items())
        return self.stop_ahead, ended_as, frozenset(self.in_progress), xcoms, self.reruns

    def stop_step(self) -> Step:
        """Once all else that can end has ended. Raises `ImpossibleStop`."""
        assert self.stop_ahead
        if why := why_not_running(self.dag, self.states, self.stop_ahead):
            raise ImpossibleStop(why)
        changes, run_state = stop_run(self.dag, self.states, self.stop_ahead)
        return Step(PASS, changes, is_stop=True, ends_run=run_state)

    # [order-forced]
    def step_for(self, event: Event) -> Step:
        """Raises `ImpossibleOrder`."""
        if event.task is None:
            return self.next_pass()
        instance = TaskInstance(event.task, event.index)
        is_mapped = event.task in self.dag.indexes
        if instance not in self.dag.indexes.get(event.task, [self.dag.whole.get(event.task)]):
            raise ImpossibleOrder(f"`{event}`: the graph has no such task or index")
        state = self.states.get(instance) or (is_mapped and self.states.get(TaskInstance(event.task))) or "absent"
        if state == "skipped" and not (event.kind == "finish" and instance in self.in_progress):
            return Step(event, {})
        if event.kind == "start" and state == "queued":
            return worker_starts(self.dag, self.states, instance)
        if event.kind == "finish" and instance in self.in_progress:
            return finish(self.dag, self.states, instance)
        raise ImpossibleOrder(f"`{event}`: at that point `{instance}` is not queued but {state}")

    def take(self, step: Step) -> None:
        self._update_xcoms(step)
        if self.dag.is_reopened and (own := _run_by(step)):
            self.reruns |= {own}
        for instance, (state, _) in step.changes.items():
            if state in ("queued", "running"):
                self.in_progress[instance] = None
            elif instance in self.in_progress and not self._goes_on(step, instance):
                del self.in_progress[instance]
        apply(step.changes, self.states)
        self.steps.append(step)
        if step.is_stop:
            self.stop_ahead, self.held = None, set()
        if step.ends_run:
            self._last_step = step
        for name in {one.task for one, change in step.changes.items() if change.state not in ("queued", "running")}:
            self._to_decide.update(self.dag.readers[name], [name])

    def _goes_on(self, step: Step, instance: TaskInstance) -> bool:
        """Whether its worker goes on although the step gives it a state."""
        is_from_outside = instance != (step.event.task, step.event.index) and not step.is_stop
        is_skipped_in_mid_run = step.changes[instance].state == "skipped" and self.states[instance] != "queued"
        return is_from_outside and is_skipped_in_mid_run and worker_ignores_skips(self.dag)

    # [mark-gives-no-value]
    def _update_xcoms(self, step: Step) -> None:
        """A state that comes from outside leaves a task's XComs as they are. Running the task removes the old ones."""
        dag, own = self.dag, (step.event.task, step.event.index)
        overwritten = [one for one in step.changes if step.is_stop or self.states.get(one) == "success"]
        if overwritten or own in dag.left_xcoms:
            left = {one: has for one, has in dag.left_xcoms.items() if not loses_xcoms(dag, one, step)}
            self.dag = dag.with_xcoms(left | {one: has_value(dag, self.states, one) for one in overwritten})

    def follow(self, order: Sequence[Event]) -> None:
        for event in order:
            self.take(self.step_for(event))

    def settle(self, held: Collection[TaskInstance] = ()) -> None:
        """Goes on in waves, as far as it can without finishing the `held`: all queued tasks finish, then a pass."""
        ready = sorted(self.in_progress, key=lambda one: (self.dag.rank[one.task], one.map_index))
        while True:
            for instance in ready:
                if instance in self.held:
                    if self.states.get(instance) == "queued":
                        self.take(worker_starts(self.dag, self.states, instance))
                elif instance in self.in_progress and instance not in held:
                    self.take(finish(self.dag, self.states, instance))
            if not (step := self.next_pass()).changes:  # [run-ends]
                if self.stop_ahead:
                    self.take(self.stop_step())
                    self.settle(held)
                return
            self.take(step)
            ready = list(step.changes)

    def result(self) -> Result:
        why = dict.fromkeys(self.states, self._first_reason)
        for step in self.steps:
            for instance, (state, reason) in step.changes.items():
                if reason:
                    why[instance] = reason
                elif state and step.event.kind == "finish":
                    why[instance] = why[instance]._replace(ran=seen_as(state))
        for instance in (one for one, state in self.states.items() if state == "waiting"):
            if self._last_step and self._last_step.changes.get(instance, StateChange(None)).reason:
                continue
            awaited = [seen for seen in upstreams(self.dag, self.states, instance) if seen.state == "running"]
            why[instance] = Reason("waiting", awaited) if awaited else Reason("noted", note="it was never decided")
            why[instance] = self.dag.held.get(instance.task, why[instance])
        present = (name for name in self.dag.tasks if name not in self.dag.missing)
        tasks = {name: task_state(self.dag, self.states, name) for name in present}
        why = {instance: why[instance] for instance in self.states}
        # An engine may keep the instance of a map that has expanded, and list it after the indexes.
        for name in (name for name in self.dag.sources if isinstance(tasks.get(name), tuple)):
            if self.dag.whole[name] in why:
                why.setdefault(TaskInstance(name, len(tasks[name]) - 1), why[self.dag.whole[name]])
        last = self._last_step
        return Result(
            tasks,
            (last and last.ends_run) or run_state(self.dag, self.states),
            why,
            order=tuple(step.event for step in takewhile(lambda step: not step.is_stop, self.steps)),
            repeatable=all(step.repeatable for step in self.steps),
            ended_by_stop=self._stop.how if self._stop and last and last.is_stop else None,
            in_loops=self.dag.loop,
            reruns=tuple(sorted(self.reruns, key=str)),
            left_xcoms=self.dag.left_xcoms,
            states=dict(self.states),
        )


def _run_by(step: Step) -> TaskInstance | None:
    """The task instance whose code runs in the step, if there is one."""
    own = TaskInstance(step.event.task or "", step.event.index)
    return (
        own if own in step.changes and (step.event.kind == "finish" or step.changes[own].state == "running") else None
    )
