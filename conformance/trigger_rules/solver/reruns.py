"""A run without a race, after a few tasks do or choose otherwise. Only the tasks that this reaches are run again.

The run goes in waves, as `Run.settle` does: a pass, and then all that it has queued finishes. So a task's steps follow
from what its inputs did in each wave, and the reference takes them for one task at a time.
"""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from trigger_rules_ref import Dag, InstanceState, Reason, States, Task, TaskInstance, TaskState, finish
from trigger_rules_ref.seams import (
    Changes,
    StateChange,
    apply,
    decide_task,
    first_states,
    seen_as,
    skips_at_once,
    task_state,
    views_in_a_pass,
)


class TaskRun(NamedTuple):
    """What happens to one task."""

    # How its instances have changed after each wave in which any does.
    waves: dict[int, Changes]
    # The same after each wave's pass, before anything has finished.
    passes: dict[int, Changes]
    end: TaskState
    why: dict[TaskInstance, Reason]


class Reruns:
    """For a graph without loops and `fail_fast`, in which no task is left waiting."""

    def __init__(self, dag: Dag) -> None:
        self.dag = dag
        self._first: dict[str, dict[TaskInstance, InstanceState]] = {name: {} for name in dag.order}
        for instance, state in first_states(dag).items():
            self._first[instance.task][instance] = state
        self.inputs = {name: dict.fromkeys([*dag.inputs(name), *dag.parents[name]]) for name in dag.order}
        for name in (name for name in dag.order if dag.tasks[name].short_circuit):
            for other in dag.descendants([name]):
                self.inputs[other][name] = None
        self._readers: dict[str, list[str]] = {name: [] for name in dag.order}
        for name, inputs in self.inputs.items():
            for other in inputs:
                self._readers[other].append(name)
        self.as_written: dict[str, TaskRun] = {}
        for name in dag.order:
            self.as_written[name] = self._run(dag, name, self.as_written)

    def with_tasks(self, changed: Mapping[str, Task]) -> dict[str, TaskRun]:
        """The tasks that were run again. The `changed` ones may differ in what they do and choose, and nothing else."""
        dag = self.dag.with_results(changed)
        runs, again = dict(self.as_written), {}
        pending = [dag.rank[name] for name in changed]
        heapify(pending)
        while pending:
            if (name := dag.order[heappop(pending)]) in again:
                continue
            runs[name] = again[name] = self._run(dag, name, runs)
            now, before = runs[name], self.as_written[name]
            if name in changed or (now.waves, now.passes) != (before.waves, before.passes):
                for reader in self._readers[name]:
                    heappush(pending, dag.rank[reader])
        return again

    def _run(self, dag: Dag, name: str, runs: Mapping[str, TaskRun]) -> TaskRun:
        states = dict(self._first[name])
        why = dict.fromkeys(states, Reason("empty_list"))
        by_inputs: dict[int, Changes] = {}
        for other in self.inputs[name]:
            states |= self._first[other]
            for wave, changes in runs[other].waves.items():
                by_inputs.setdefault(wave, {}).update(changes)
        skippers = [other for other in self.inputs[name] if dag.tasks[other].skips_others]
        waves: dict[int, Changes] = {}
        passes: dict[int, Changes] = {}

        def take(changes: Changes, wave: int) -> None:
            own = {one: change for one, change in changes.items() if one.task == name}
            apply(own, states)
            for instance, (state, reason) in own.items():
                waves.setdefault(wave, {})[instance] = StateChange(state)
                if reason:
                    why[instance] = reason
                elif state not in (None, "waiting"):
                    why[instance] = why[instance]._replace(ran=seen_as(state))

        for wave in _waves_with_news(by_inputs, waves):
            latest: States = states
            if name in dag.sources:  # only a map may see what the same pass has decided
                so_far = {
                    one: new for other in self.inputs[name] for one, new in runs[other].passes.get(wave, {}).items()
                }
                latest = views_in_a_pass(dag, states, name, so_far)[0]
            if decided := decide_task(dag, states, name, latest):
                take(decided, wave)
                passes[wave] = dict(waves[wave])
            apply(news := by_inputs.get(wave, {}), states)
            for instance, (state, _) in news.items() if skippers else ():
                if state == "success" and instance.task in skippers:
                    take(skips_at_once(dag, states, instance), wave)
            for instance in decided:
                if states.get(instance) == "queued":
                    take(finish(dag, states, instance).changes, wave)
        return TaskRun(waves, passes, task_state(dag, states, name), {one: why[one] for one in why if one in states})


def _waves_with_news(by_inputs: Mapping[int, Changes], own: Mapping[int, Changes]) -> Iterator[int]:
    """The first wave, each in which an input changes, and each after a change. `own` grows meanwhile."""
    coming = sorted(by_inputs, reverse=True)
    wave = 1
    while True:
        yield wave
        while coming and coming[-1] <= wave:
            coming.pop()
        if wave in by_inputs or wave in own:
            wave += 1
        elif coming:
            wave = coming[-1]
        else:
            return
