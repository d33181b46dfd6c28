"""One graph's run, from its DAG file to its end: left to the scheduler, or with tasks that hold until told."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from trigger_rules_ref import Event, Stop, label

from ....questions import Ended, GraphRun, Refused
from ..dag_file import write_dag
from .deployment import HARNESS, Deployment
from .endings import ENDED, NO_INDEX, Instance, Rows, Trace, ending, instance_of
from .programs import Trouble

_Found = TypeVar("_Found")
_OVER = ("success", "failed")
# The errors with which Airflow turns a DAG down. Any other comes of a fault in the file or the installation.
_OBJECTION = re.compile(r"^(?:ValueError|NotImplementedError|\S+DagInvalidTriggerRule): (.*)", re.MULTILINE)
# Time for a pass that began before a pause to end. If it takes longer, the run counts as disturbed.
_PASS_SECONDS = 0.5
# The `dagrun_timeout` of a run that is to time out, by when it must have come to the moment of its stop.
_TIMEOUT_SECONDS = 45


class Disturbed(Exception):
    """The scheduler made a pass that the order does not have. Once a minute, it looks even at paused DAGs."""


class FreeRun:
    """Tasks finish in whatever order comes about. Its methods raise `Trouble`."""

    harness: str | None = None

    def __init__(self, airflow: Deployment, dag_id: str, question: GraphRun, seconds: float) -> None:
        self._airflow, self._rest, self._dag_id, self._question = airflow, airflow.rest, dag_id, question
        timeout = _TIMEOUT_SECONDS if question.stop and question.stop.how == "timeout" else None
        self._file = write_dag(
            dag_id, question.graph, harness=self.harness, reruns=bool(question.then), timeout=timeout
        )
        self._deadline = time.monotonic() + seconds + (timeout or 0)
        # Those that Airflow ended from outside. Their next heartbeat would kill them, so they are never let finish.
        self._killed: set[Instance] = set()
        self._trace = Trace()

    def answer(self) -> Ended | Refused:
        self._airflow.add_dag_file(self._dag_id, self._file.source)
        try:
            time.sleep(1.5)  # Airflow looks for new files once a second
            found = self._wait_for("Airflow to load the DAG", self._run_or_refusal, every=1)
            if isinstance(found, Refused):
                return found
            self._run = found
            self._play()
            # Airflow 2 can end a run while a task that was skipped is still at work, and has yet to store its result.
            self._wait_for_exits(row for one, row in self._rows().items() if one not in self._killed)
            return ending(self._file.task_ids, self._run["state"], self._rows(), self._trace)
        finally:
            self._airflow.remove_dag_file(self._dag_id)

    def _play(self) -> None:
        self._wait_for("the run to end", self._is_over, every=1)

    def _run_or_refusal(self) -> Any:
        if run := self._rest.run(self._dag_id):
            return run
        if (error := self._rest.import_errors().get(self._dag_id)) is None:
            return None
        if not (objection := _OBJECTION.search(error)):
            raise Trouble(f"Airflow could not load the DAG file: {error}")
        return Refused(objection[1])

    def _is_over(self) -> bool:
        self._run = self._rest.run(self._dag_id)
        return self._run["state"] in _OVER

    def _rows(self) -> Rows:
        return {instance_of(row): row for row in self._rest.task_instances(self._run)}

    def _wait_for_exits(self, rows: Iterable[Any]) -> None:
        processes = [row["pid"] for row in rows if row["pid"]]
        self._wait_for("the tasks' processes to end", lambda: not any(map(_is_alive, processes)), every=0.05)

    def _wait_for(self, what: str, look: Callable[[], _Found | None], every: float = 0.3) -> _Found:
        return self._airflow.programs.wait_for(what, look, self._deadline, every)


class HeldRun(FreeRun):
    """Follows the forced order, and goes on in waves. Tasks finish one at a time, while the DAG is paused."""

    harness = HARNESS
    _latest_pass = ""

    def answer(self) -> Ended | Refused:
        """Also raises `Disturbed`."""
        self._signs = self._airflow.home / "holding" / self._dag_id
        self._signs.mkdir()
        try:
            return super().answer()
        finally:
            shutil.rmtree(self._signs, ignore_errors=True)

    def _play(self) -> None:
        self._settle()
        for is_pass, events in groupby(self._question.order, lambda event: event.kind == "pass"):
            if not is_pass:
                self._finish(self._to_finish(events))
                self._settle()
        if self._question.stop:
            self._stop(self._question.stop)
        self._play_in_waves()

    def _play_in_waves(self) -> None:
        names = {task_id: name for name, task_id in self._file.task_ids.items()}
        while self._holding() or not self._is_over():
            self._finish(sorted(self._holding(), key=lambda instance: (names[instance[0]], instance[1])))
            self._settle()

    def _stop(self, stop: Stop) -> None:
        named = {(self._file.task_ids[task], index) for task, index in stop.running}
        while others := [one for one in self._holding() if named.isdisjoint([one, (one[0], None)])]:
            self._finish(sorted(others))
            self._settle()
        if self._is_over():
            raise Trouble("the run ended before the moment of its stop")
        if not named <= {key for one in self._holding() for key in (one, (one[0], None))}:
            raise Trouble("the tasks of the stop are not running together")
        if stop.how == "timeout":
            self._wait_for("the run to time out", self._is_over, every=1)
        else:
            self._rest.mark_run(self._run, stop.how)
        self._note_killed(ENDED)
        self._settle()

    def _note_killed(self, states: Sequence[str]) -> None:
        rows = self._rows()
        self._killed |= {one for one in self._holding() if rows[one]["state"] in states}

    def _to_finish(self, events: Iterable[Event]) -> list[Instance]:
        """A `start` has already happened, and a task that was called off has nothing to do."""
        holding, rows, instances = self._holding(), self._rows(), []
        for event in events:
            assert event.task is not None
            instance = self._file.task_ids[event.task], NO_INDEX if event.index is None else event.index
            state = rows[instance]["state"] if instance in rows else None
            if instance in holding and event.kind == "finish":
                instances.append(instance)
            elif state == "failed" and self._question.graph.tasks[event.task].reads:
                continue  # it lacked a value, and failed before it could hold
            elif instance not in holding and state not in ("skipped", "upstream_failed", "removed"):
                why = f"is in the state `{state}`" if state else "is not queued yet"
                task = label(event.task, event.index)
                raise Trouble(f"the order cannot be followed: `{task}` {why} when it should {event.kind}")
        return instances

    def _finish(self, instances: Sequence[Instance]) -> None:
        if not instances:
            return
        self._rest.set_paused(self._dag_id, True)
        try:
            time.sleep(_PASS_SECONDS)
            before = self._last_pass()
            for instance in instances:
                self._finish_one(instance)
                if self._last_pass() != before:
                    raise Disturbed
        finally:
            self._rest.set_paused(self._dag_id, False)

    def _finish_one(self, instance: Instance) -> None:
        if instance in self._killed:
            return
        row = self._rows()[instance]
        (self._signs / f"{instance[1]} {instance[0]}").unlink()
        self._wait_for_exits([row])
        self._wait_for(f"`{instance[0]}` to end", lambda: self._rows()[instance]["state"] in ENDED)
        if self._question.graph.fail_fast:
            self._note_killed(["failed"])

    def _settle(self) -> None:
        """Waits until a whole pass has changed nothing, and every task that it let go is holding."""
        before: object = None
        while True:
            is_over, rows, holding = self._is_over(), self._rows(), self._holding()
            states = {instance: row["state"] for instance, row in rows.items()}
            # Airflow can end a run in the pass that schedules a task, which then stays scheduled for good.
            at_rest = (None, *ENDED, "scheduled") if is_over else (None, *ENDED)
            busy = any(state not in at_rest and one not in holding for one, state in states.items())
            if not busy and (states == before or is_over):
                if self._question.wants_trace:
                    self._trace.note(rows, holding)
                return
            before = None if busy else states
            # The first pass to show may have begun before the states were read.
            self._await_pass()
            if not busy:
                self._await_pass()

    def _await_pass(self) -> None:
        last = self._last_pass()
        time.sleep(0.3)
        self._wait_for("the run to go on", lambda: self._last_pass() != last or self._run["state"] in _OVER)

    def _last_pass(self) -> str:
        """The time of the latest pass seen. A task of Airflow 2 writes back the time that it read when it started."""
        self._run = self._rest.run(self._dag_id)
        if time.monotonic() > self._deadline:
            raise Trouble("timed out waiting for the run to end")
        self._latest_pass = max(self._latest_pass, self._run["last_scheduling_decision"] or "")
        return self._latest_pass

    def _holding(self) -> set[Instance]:
        signs = (sign.name.split(" ", 1) for sign in self._signs.iterdir())
        return {(task_id, int(index)) for index, task_id in signs} - self._killed


def _is_alive(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True
