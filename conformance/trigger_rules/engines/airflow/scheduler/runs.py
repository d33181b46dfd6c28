"""One graph's run, from its DAG file to its end: left to the scheduler, or with each task held until its turn."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any, TypeVar

import msgspec

from trigger_rules_ref import Event, Stop, label

from ....questions import Ended, GraphRun, Refused
from ..dag_file import write_dag
from ..worker.endings import ENDED, InstanceKey, Trace, ending, key_of
from .deployment import Deployment
from .programs import DeploymentError

_Found = TypeVar("_Found")
_OVER = ("success", "failed")
# The errors with which Airflow rejects a DAG. Any other means a fault in the file or the installation.
_OBJECTION = re.compile(r"^(?:ValueError|NotImplementedError|\S+DagInvalidTriggerRule): (.*)", re.MULTILINE)
# Time for a pass that began before a pause to end. If it takes longer, the run is tried again.
_PASS_SECONDS = 0.5
# The `dagrun_timeout` of a run that is to time out. By then it must have reached the point where it is to stop.
_TIMEOUT_SECONDS = 45


class UnwantedPass(Exception):
    """The scheduler made a pass that the order does not have. Once a minute, it looks even at paused DAGs."""


class FreeRun:
    """Tasks finish in whatever order they happen to. Its methods raise `DeploymentError`."""

    holds_tasks = False

    def __init__(self, airflow: Deployment, dag_id: str, question: GraphRun, seconds: float) -> None:
        self._airflow, self._rest, self._dag_id, self._question = airflow, airflow.rest, dag_id, question
        timeout = _TIMEOUT_SECONDS if question.stop and question.stop.how == "timeout" else None
        self._file = write_dag(dag_id, question.graph, timeout=timeout, harness=self.holds_tasks, then=question.then)
        self._names = {task_id: name for name, task_id in self._file.task_ids.items()}
        self._deadline = time.monotonic() + seconds + (timeout or 0)
        # Those that Airflow ended from outside. Their next heartbeat would kill them, so they are never released.
        self._killed: set[InstanceKey] = set()
        self._trace = Trace()

    def answer(self) -> Ended | Refused:
        self._airflow.add_dag_file(self._dag_id, self._file.source)
        try:
            time.sleep(1.5)  # Airflow looks for new files once a second
            found = self._wait_for("Airflow to load the DAG", self._run_or_refusal, every=1)
            if isinstance(found, Refused):
                return found
            self._run = found
            self._drive()
            # Airflow 2 can end a run while a task that was skipped is still at work, and has yet to store its result.
            self._wait_for_exits(row for one, row in self._rows().items() if one not in self._killed)
            return msgspec.convert(ending(self._file.task_ids, self._run["state"], self._states(), self._trace), Ended)
        finally:
            self._airflow.remove_dag_file(self._dag_id)

    def _drive(self) -> None:
        self._wait_for("the run to end", self._is_over, every=1)

    def _run_or_refusal(self) -> Any:
        if run := self._rest.run(self._dag_id):
            return run
        if (error := self._rest.import_errors().get(self._dag_id)) is None:
            return None
        if not (objection := _OBJECTION.search(error)):
            raise DeploymentError(f"Airflow could not load the DAG file: {error}")
        return Refused(objection[1])

    def _is_over(self) -> bool:
        self._run = self._rest.run(self._dag_id)
        return self._run["state"] in _OVER

    def _rows(self) -> dict[InstanceKey, Any]:
        return {_key_of_row(row): row for row in self._rest.task_instances(self._run)}

    def _states(self) -> dict[InstanceKey, str | None]:
        return {instance: row["state"] for instance, row in self._rows().items()}

    def _wait_for_exits(self, rows: Iterable[Any]) -> None:
        processes = [row["pid"] for row in rows if row["pid"]]
        self._wait_for("the tasks' processes to end", lambda: not any(map(_is_alive, processes)), every=0.05)

    def _wait_for(self, what: str, poll: Callable[[], _Found | None], every: float = 0.3) -> _Found:
        return self._airflow.programs.wait_for(what, poll, self._deadline, every)


class HeldRun(FreeRun):
    """Follows the forced order, and goes on in waves. Tasks finish one at a time, while the DAG is paused."""

    holds_tasks = True
    _latest_pass = ""

    def answer(self) -> Ended | Refused:
        """Also raises `UnwantedPass`."""
        self._markers = self._airflow.home / "holding" / self._dag_id
        self._markers.mkdir()
        try:
            return super().answer()
        finally:
            shutil.rmtree(self._markers, ignore_errors=True)

    def _drive(self) -> None:
        self._wait_until_idle()
        for is_pass, events in groupby(self._question.order, lambda event: event.kind == "pass"):
            if not is_pass:
                self._finish(self._to_finish(events))
                self._wait_until_idle()
        if self._question.stop:
            self._stop(self._question.stop)
        self._finish_in_waves()

    def _finish_in_waves(self) -> None:
        while self._held() or not self._is_over():
            self._finish(sorted(self._held(), key=lambda instance: (self._names[instance[0]], instance[1])))
            self._wait_until_idle()

    def _stop(self, stop: Stop) -> None:
        named = {(self._file.task_ids[task], index) for task, index in stop.running}
        while others := [one for one in self._held() if named.isdisjoint([one, (one[0], None)])]:
            self._finish(sorted(others))
            self._wait_until_idle()
        if self._is_over():
            raise DeploymentError("the run ended before the moment of its stop")
        if not named <= {key for one in self._held() for key in (one, (one[0], None))}:
            raise DeploymentError("the tasks of the stop are not running together")
        if stop.how == "timeout":
            self._wait_for("the run to time out", self._is_over, every=1)
        else:
            self._rest.mark_run(self._run, stop.how)
        self._note_killed(ENDED)
        self._wait_until_idle()

    def _note_killed(self, ended: Sequence[str]) -> None:
        states = self._states()
        self._killed |= {one for one in self._held() if states[one] in ended}

    def _to_finish(self, events: Iterable[Event]) -> list[InstanceKey]:
        """A `start` has already happened, and a task that will not run has nothing to do."""
        held, states = self._held(), self._states()
        instances = []
        for event in events:
            assert event.task is not None
            instance = key_of(self._file.task_ids[event.task], event.index)
            state = states.get(instance) or states.get(key_of(instance[0], None))
            if instance in held and event.kind == "finish":
                instances.append(instance)
            elif state == "failed" and self._reads(instance):
                continue  # it lacked a value, and failed before it could be held
            elif instance not in held and state not in ("skipped", "upstream_failed", "removed"):
                why = f"is in the state `{state}`" if state else "is not queued yet"
                task = label(event.task, event.index)
                raise DeploymentError(f"the order cannot be followed: `{task}` {why} when it should {event.kind}")
        return instances

    def _finish(self, instances: Sequence[InstanceKey]) -> None:
        if not instances:
            return
        with self._paused():
            before = self._last_pass()
            for instance in instances:
                self._finish_one(instance)
                if self._last_pass() != before:
                    raise UnwantedPass

    @contextmanager
    def _paused(self) -> Iterator[None]:
        self._rest.set_paused(self._dag_id, True)
        try:
            time.sleep(_PASS_SECONDS)
            yield
        finally:
            self._rest.set_paused(self._dag_id, False)

    def _finish_one(self, instance: InstanceKey) -> None:
        if instance in self._killed:
            return
        row = self._rows()[instance]
        (self._markers / f"{instance[1]} {instance[0]}").unlink()
        self._wait_for_exits([row])
        self._wait_for(f"`{instance[0]}` to end", lambda: self._states()[instance] in ENDED)
        if self._question.graph.fail_fast:
            self._note_killed(["failed"])

    def _wait_until_idle(self) -> None:
        """Waits until a whole pass has changed nothing, and every task that was queued has started and is held."""
        before: object = None
        while True:
            is_over, states, held = self._is_over(), self._states(), self._held()
            # Airflow can end a run in the pass that schedules a task, which then stays scheduled for good.
            idle_states = (None, *ENDED, "scheduled") if is_over else (None, *ENDED)
            busy = any(state not in idle_states and one not in held for one, state in states.items())
            if not busy and (states == before or is_over):
                if self._question.wants_trace:
                    self._note_in_trace(states, held)
                return
            before = None if busy else states
            # The first pass to show may have begun before the states were read.
            self._await_pass()
            if not busy:
                self._await_pass()

    def _note_in_trace(self, states: Mapping[InstanceKey, str | None], held: set[InstanceKey]) -> None:
        """The ends come before the held tasks' starts, as no task has been released since the states were read."""
        # A task that lacks a value starts and fails without being held.
        failed_readers = {one for one, state in states.items() if state == "failed" and self._reads(one)}
        self._trace.note_ends(states, may_be_unseen=failed_readers)
        self._trace.note_starts(held)

    def _reads(self, instance: InstanceKey) -> bool:
        return bool(self._question.graph.tasks[self._names[instance[0]]].reads)

    def _await_pass(self) -> None:
        last = self._last_pass()
        time.sleep(0.3)
        self._wait_for("the run to go on", lambda: self._last_pass() != last or self._run["state"] in _OVER)

    def _last_pass(self) -> str:
        """The time of the latest pass seen. A task of Airflow 2 writes back the time that it read when it started."""
        self._run = self._rest.run(self._dag_id)
        if time.monotonic() > self._deadline:
            raise DeploymentError("timed out waiting for the run to end")
        self._latest_pass = max(self._latest_pass, self._run["last_scheduling_decision"] or "")
        return self._latest_pass

    def _held(self) -> set[InstanceKey]:
        """Each held task has made a marker file, and waits until that is removed."""
        markers = (marker.name.split(" ", 1) for marker in self._markers.iterdir())
        return {(task_id, int(index)) for index, task_id in markers} - self._killed


def _key_of_row(row: Any) -> InstanceKey:
    in_loop = row.get("loop_iteration")  # from 3.4
    return row["task_id"], in_loop["iteration"] if in_loop else row["map_index"]


def _is_alive(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True
