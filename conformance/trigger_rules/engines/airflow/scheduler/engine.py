"""Runs graphs on a deployment of Airflow, several at a time."""

import itertools
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from ....errors import UserError
from ....questions import Answer, Decision, Ended, GraphRun, Question, Unsupported
from ....scenarios.features import FEATURES
from ...interface import Broken, Capabilities, Engine, Reply, count_instances
from ..environments import spinner
from ..worker_requests import CANARY
from .clearing import ClearedRun, why_not_clearable
from .deployment import Deployment
from .orders import why_not_forceable
from .programs import DeploymentError
from .runs import FreeRun, HeldRun, UnwantedPass
from .settings import SLOTS

_NO_DECISIONS = Unsupported("a real scheduler is given graphs only; check decisions without `+scheduler`")
_TRIES = 5


class SchedulerEngine(Engine):
    """The Airflow that `python` has, with its scheduler and LocalExecutor. Its jobs are graphs that run at once."""

    is_airflow = True
    runs_side_by_side = True
    makes_more_passes = True
    default_jobs = 12
    timeout: float = 180

    def __init__(self, name: str, python: Path) -> None:
        self.name, self.python = name, python
        self._airflow: Deployment | None = None
        self._numbers = itertools.count(1)
        self._repeatable: list[Question] = []
        self._slots = _Slots()

    def start(self, jobs: int = 1) -> None:
        self.jobs = jobs
        self._free_jobs = threading.Semaphore(jobs)
        if self._airflow:
            return
        airflow = self._airflow = Deployment(self.python)
        try:
            with spinner("Starting Airflow's scheduler"):
                airflow.start()
                self._run_canary(airflow)
        except Exception as error:
            self.close()
            raise UserError(f"the engine `{self.name}` did not start: {_described(error)}") from None
        self.version = airflow.release
        has_loops = [int(number) for number in airflow.release.split(".")[:2]] >= [3, 4]
        features = tuple(feature for feature in FEATURES if feature != "loops" or has_loops)
        self.capabilities = Capabilities(answers=("decisions", "graphs"), rules=airflow.rules, features=features)

    def make_repeatable(self, questions: Sequence[Question]) -> None:
        self._repeatable += [question for question in questions if isinstance(question, GraphRun)]

    def ask(self, questions: Sequence[Question]) -> list[Reply]:
        if self._airflow is None:
            self.start(self.default_jobs)
        if sum(isinstance(question, GraphRun) for question in questions) < 2:
            return list(map(self._reply, questions))
        pool = ThreadPoolExecutor(self.jobs)
        try:
            return list(pool.map(self._reply, questions))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        if self._airflow:
            self._airflow.programs.close()

    def _reply(self, question: Question) -> Reply:
        if isinstance(question, Decision):
            return Reply(_NO_DECISIONS)
        assert self._airflow
        try:
            with self._free_jobs:
                self._airflow.programs.check()
                return Reply(self._answer(self._airflow, question))
        except Exception as error:  # such as a field that a new release's API no longer has
            return Reply(Broken(_described(error)))

    def _answer(self, airflow: Deployment, question: GraphRun) -> Answer:
        seconds = self.seconds_for(question)
        if any(task.depends_on_past for task in question.graph.tasks.values()):
            return Unsupported("a real scheduler is given one run of each graph, and so no previous run")
        if question.stop and question.then:
            return Unsupported("a real scheduler's run is either stopped or cleared, not both")
        if why := why_not_clearable(question, airflow.release):
            return Unsupported(why)
        # Tasks that finish at once would pass a trace's test by luck. A known failure may show in only one order.
        needs_holding = question.order or question.stop or question.then
        if not (needs_holding or question.wants_trace or question in self._repeatable):
            return FreeRun(airflow, self._new_dag_id(), question, seconds).answer()
        if any(task.retries for task in question.graph.tasks.values()):
            return Unsupported("a real scheduler cannot hold a task through its retries")
        if question.graph.loops:
            return Unsupported("under a real scheduler, the tasks of a loop cannot be held")
        if (instances := count_instances(question.graph)) > SLOTS:
            return Unsupported(f"a real scheduler can hold only {SLOTS} task instances, and this graph has {instances}")
        if question.order and (why := why_not_forceable(question)):
            return Unsupported(why)
        held_run = ClearedRun if question.then else HeldRun
        with self._slots.reserved(instances):
            for _ in range(_TRIES):
                try:
                    return held_run(airflow, self._new_dag_id(), question, seconds).answer()
                except UnwantedPass:
                    continue
        raise DeploymentError(f"in each of {_TRIES} runs, the scheduler made a pass while the DAG was paused")

    def _run_canary(self, airflow: Deployment) -> None:
        answer = FreeRun(airflow, self._new_dag_id(), CANARY, SchedulerEngine.timeout).answer()
        if answer != Ended({"canary": "success"}, "success"):
            problem = (
                f"Airflow {airflow.release} in {self.python} is broken: a task that does nothing ended as {answer}"
            )
            raise DeploymentError(f"{problem}\n{airflow.programs.log('airflow scheduler')}".strip())

    def _new_dag_id(self) -> str:
        return f"graph_{next(self._numbers)}"


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, DeploymentError | UserError) else f"{type(error).__name__}: {error}"


class _Slots:
    """A held task keeps its slot in the executor, so runs that needed more slots between them would never end."""

    def __init__(self) -> None:
        self._free, self._changed = SLOTS, threading.Condition()

    @contextmanager
    def reserved(self, slots: int) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: self._free >= slots)
            self._free -= slots
        try:
            yield
        finally:
            with self._changed:
                self._free += slots
                self._changed.notify_all()
