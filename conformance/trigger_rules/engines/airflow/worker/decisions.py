"""Asks the scheduler's code what happens to a task, given its rule and its upstreams' states."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from airflow.utils.state import State
from sqlalchemy.orm.attributes import set_committed_value

from . import database, release
from .endings import NO_INDEX

DAG_ID = "decisions"
PROBES = 32


class Bench:
    """One DAG and one run for all decisions: a pool of upstreams in each state, and probes that are wired to them."""

    def __init__(self, session: Any) -> None:
        self._session = session
        self._registration = release.register(session, DAG_ID)
        self._instances: dict[str, Any] = {}
        self._pool: dict[str, str] = {}

    def decide(self, decisions: Sequence[dict[str, Any]]) -> list[str]:
        upstreams = [dict(_upstreams(decision)) for decision in decisions]
        needed = {task_id: state for upstream in upstreams for task_id, state in upstream.items()}
        if not self._instances or not needed.keys() <= self._pool.keys():
            self._build({**self._pool, **needed})
        outcomes = []
        for start in range(0, len(decisions), PROBES):
            outcomes += self._probe(decisions[start : start + PROBES], upstreams[start : start + PROBES])
        return outcomes

    def _build(self, pool: Mapping[str, str]) -> None:
        self._instances = {}
        database.delete_runs(self._session, DAG_ID)
        dag = _dag_of(pool)
        for number in range(PROBES):
            release.BaseOperator(task_id=f"probe_{number}", dag=dag)
        self._run = _run_with(self._session, dag, self._registration, pool)
        self._instances = {each.task_id: each for each in self._run.get_task_instances(session=self._session)}
        for task_id, instance in self._instances.items():
            instance.task = self._run.dag.get_task(task_id)
        self._pool = dict(pool)
        self._session.commit()

    def _probe(self, decisions: Sequence[dict[str, Any]], upstreams: Sequence[Mapping[str, str]]) -> list[str]:
        probes = [self._instances[f"probe_{number}"] for number in range(len(decisions))]
        for number, probe in enumerate(probes):
            probe.task.trigger_rule = release.TriggerRule(decisions[number]["rule"])
            probe.task.upstream_task_ids = set(upstreams[number])
            set_committed_value(probe, "state", None)
        self._session.add_all(probes)
        in_use = (self._instances[task_id] for task_id in set().union(*upstreams))
        finished = [instance for instance in in_use if instance.state in State.finished]
        ready, _, _ = self._run._get_ready_tis(probes, finished, session=self._session)
        return [_outcome(probe, ready) for probe in probes]


class OwnDags:
    """A DAG and a run for each decision, with nothing reused or rewired: slow, and the proof of `Bench`."""

    def __init__(self, session: Any) -> None:
        self._session = session
        self._registration = release.register(session, DAG_ID)

    def decide(self, decisions: Sequence[dict[str, Any]]) -> list[str]:
        return [self._decide(decision["rule"], dict(_upstreams(decision))) for decision in decisions]

    def _decide(self, rule: str, upstreams: Mapping[str, str]) -> str:
        dag = _dag_of(upstreams)
        release.BaseOperator(task_id="probe", dag=dag, trigger_rule=rule).set_upstream([*map(dag.get_task, upstreams)])
        try:
            run = _run_with(self._session, dag, self._registration, upstreams)
            decided = run.task_instance_scheduling_decisions(session=self._session)
            return _outcome(next(each for each in decided.tis if each.task_id == "probe"), decided.schedulable_tis)
        finally:
            database.delete_runs(self._session, DAG_ID)


def _upstreams(decision: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A task id and a state for each upstream. Decisions that need the same ones get the same ids."""
    for kind, states in (("work", decision["upstream"]), ("setup", decision["setups"])):
        for state, count in Counter(states).items():
            yield from ((f"{kind}_{state}_{number}", state) for number in range(count))


def _dag_of(upstreams: Mapping[str, str]) -> Any:
    dag = release.new_dag(DAG_ID)
    for task_id in upstreams:
        release.BaseOperator(task_id=task_id, dag=dag).is_setup = task_id.startswith("setup")
    return dag


def _run_with(session: Any, dag: Any, registration: dict[str, Any], states: Mapping[str, str]) -> Any:
    run = release.start_run(session, release.as_scheduler_sees(dag), registration)
    for task_id, state in states.items():
        database.change_state(session.connection(), DAG_ID, (task_id, NO_INDEX), None, state)
    return run


def _outcome(probe: Any, ready: Sequence[Any]) -> str:
    if probe.state is not None:
        return str(getattr(probe.state, "value", probe.state))
    return "run" if any(probe is instance for instance in ready) else "wait"
