"""The life of a run: its first attempt, and then each intervention, followed by a run to the end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from .clearing import clear, mark, within_reach
from .dag import Dag
from .model import Action, Event, Graph, Intervention, Stop, Task, TaskInstance
from .overrides import overridable
from .run import Result
from .simulation import MOST_RESULTS, PossibleStates, Simulation, every_order
from .states import Changes, StateChange, States, apply, task_state

# Every way that a run can end from these states.
Resume = Callable[[Dag, States], Simulation]


def simulate(
    graph: Graph,
    order: Sequence[Event] = (),
    *,
    states: States | None = None,
    stop: Stop | None = None,
    then: Sequence[Intervention] = (),
) -> Simulation:
    """Every way that a run can end, if it begins in `states`, opens with `order`, and meets `stop` and then `then`."""
    first = every_order(Dag(graph), states, order, stop)
    return Life(first, then, every_order) if then else first


class _End(NamedTuple):
    """One way for an attempt to end. Its `dag` holds what the tasks left behind."""

    dag: Dag
    result: Result


class Life(Simulation):
    """Every way that a run can end after the steps of `then`, given every way that its `first` attempt can."""

    def __init__(self, first: Simulation, then: Sequence[Intervention], resume: Resume) -> None:
        self._first, self._then, self._resume = first, then, resume
        self.complete = first.complete
        graph = all_succeeding(first.structure.graph)
        results = first.results if first.complete else first.examples[:1]
        ends = [_End(first.structure.with_xcoms(result.left_xcoms), result) for result in results]
        for step in then:
            dag = Dag(graph := from_then_on(graph, step))
            ends = [after for end in ends for after in self._after(end, step, dag)]
            self.complete &= len(ends) <= MOST_RESULTS
            del ends[MOST_RESULTS:]
        distinct = {(*end.result.tasks.values(), end.result.run, end.result.reruns): end.result for end in ends}
        super().__init__(first.structure, distinct.values(), self.complete)

    @cached_property
    def states(self) -> PossibleStates:
        if self.complete:
            return super().states
        dag = self.structure
        changed = {name for step in self._then for name in within_reach(dag, step)}
        changed |= {name for name, states in self._first.states.items() if "waiting" in str(states)}
        changed |= dag.descendants(changed)
        return {
            name: states if name in changed else self._first.states[name] for name, states in super().states.items()
        }

    def _after(self, end: _End, step: Intervention, dag: Dag) -> Iterator[_End]:
        before = end.result.states
        states, changes = _intervene(end.dag, before, step)
        cleared = {one for one, change in changes if change.state == "waiting"}
        why = {**end.result.why, **{one: change.reason for one, change in changes if change.reason}}
        dag = with_earlier_xcoms(dag, end.dag, before, states)
        if not cleared and end.result.run in ("success", "failed"):  # [mark-keeps-run]
            tasks = {name: task_state(dag, states, name) for name in end.result.tasks}
            yield _End(dag, replace(end.result, tasks=tasks, why=why, states=states))
            return
        again = self._resume(dag, states)
        self.complete &= again.complete
        for result in again.results if again.complete else again.examples[:1]:
            kept = {one: why[one] for one, state in result.instances() if states.get(one) == state != "waiting"}
            ran = result.reruns
            yield _End(
                dag.with_xcoms(result.left_xcoms),
                replace(
                    result,
                    why={**result.why, **kept},
                    # No order reaches past the first attempt, so it cannot settle a later race.
                    order=end.result.order,
                    repeatable=end.result.repeatable and len(again.examples) == 1,
                    reruns=tuple(sorted({*end.result.reruns, *ran}, key=lambda one: (one.task, one.map_index or 0))),
                ),
            )


def _intervene(dag: Dag, before: States, step: Intervention) -> tuple[States, list[tuple[TaskInstance, StateChange]]]:
    """The states after the step, and each change on the way: a later mark may end what an earlier one cleared."""
    states = dict(before)
    made: list[tuple[TaskInstance, StateChange]] = []

    def is_there(target: TaskInstance) -> bool:  # [clear-index]
        return target.map_index is None or target in states

    def make(changes: Changes) -> None:
        apply(changes, states)
        made.extend(changes.items())

    for target, state in (one for one in step.mark if is_there(one[0])):
        make(mark(dag, states, target, state, step.downstream))
    for target in filter(is_there, step.clear):
        make(clear(dag, states, target, step.downstream, step.only_failed))
    return states, made


# [clear-keeps-choices] [mark-gives-no-value]
@overridable
def with_earlier_xcoms(dag: Dag, earlier: Dag, before: States, states: States) -> Dag:
    """A task instance that is not cleared keeps what it left when it ran, whatever it is marked as."""
    kept = [one for one, state in states.items() if state != "waiting"]
    had_run = {one: earlier.left_xcoms.get(one, before[one] == "success") for one in kept}
    choices = {
        one: earlier.rejected_in_xcom(one) if had_run[one] else {} for one in kept if dag.tasks[one.task].skips_others
    }
    return dag.remembering(had_run, choices)


# [clear-does]
def all_succeeding(graph: Graph) -> Graph:
    return replace(graph, tasks={name: _with_does(task, "succeed") for name, task in graph.tasks.items()})


def from_then_on(graph: Graph, step: Intervention) -> Graph:
    """The graph with what the step says that tasks do and choose."""
    tasks = dict(graph.tasks)
    for name, does in step.does.items():
        tasks[name] = _with_does(tasks[name], does)
    for name, choice in step.branch.items():
        tasks[name] = replace(tasks[name], branch=choice)
    for name, passes in step.passes.items():
        if gate := tasks[name].short_circuit:
            tasks[name] = replace(tasks[name], short_circuit=replace(gate, passes=passes))
    return replace(graph, tasks=tasks)


def _with_does(task: Task, does: Action | tuple[Action, ...]) -> Task:
    if task.map is None:
        return replace(task, does=does)
    return replace(task, map=(does,) * len(task.map) if isinstance(does, str) else does)
