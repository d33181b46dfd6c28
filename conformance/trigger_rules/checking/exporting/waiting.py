"""How a graph ends on an engine that always waits for every upstream. That can decide a race differently."""

from collections.abc import Sequence
from dataclasses import replace

from trigger_rules_ref import (
    Dag,
    ImpossibleStop,
    Life,
    Result,
    Run,
    Simulation,
    States,
    Step,
    Stop,
    evaluate,
    instances_of,
    refusal,
    scheduler_pass,
)

from ...questions import GraphRun
from ...scenarios.model import Expected


def allowed_by_waiting(run: GraphRun, allowed: Sequence[Expected]) -> list[Expected]:
    """Each expectation that the reference meets, changed to what waiting gives. A wrong one is dropped."""
    if refusal(run.graph) or (waited := waiting_result(run)) is None:
        return []
    usual = evaluate(run.graph, stop=run.stop, then=run.then)
    return [_with_states_of(waited, one) for one in allowed if _with_states_of(usual, one) == one]


def waiting_result(run: GraphRun) -> Result | None:
    """None if the run's stop never comes, since it needs a task to start early."""
    try:
        first = _attempt(Dag(run.graph), None, run.stop)
    except ImpossibleStop:
        return None
    return (Life(first, run.then, _attempt) if run.then else first).results[0]


def _attempt(dag: Dag, states: States | None, stop: Stop | None = None) -> Simulation:
    run = _WaitingRun(dag, states, stop)
    run.settle()
    return Simulation(dag, [run.result()], complete=True)


class _WaitingRun(Run):
    """Its passes decide a task only once all of its upstreams have ended."""

    def next_pass(self) -> Step:
        return scheduler_pass(self.dag, self.states, filter(self._is_ready, self.dag.order))

    def _is_ready(self, name: str) -> bool:
        watched = self.dag.watched[name]
        states = {self.states[one] for other in watched for one in instances_of(self.dag, self.states, other)}
        return self.dag.missing.isdisjoint(watched) and states.isdisjoint({"waiting", "queued", "running"})


def _with_states_of(ended: Result, expected: Expected) -> Expected:
    """An expectation of the same tasks, with the states that they have in `ended`."""
    tasks = {name: ended.tasks[name] for name in expected.tasks}
    run = None if expected.run is None else ended.run
    reruns = None if expected.reruns is None else tuple(sorted(map(str, ended.reruns)))
    return replace(expected, tasks=tasks, run=run, reruns=reruns)
