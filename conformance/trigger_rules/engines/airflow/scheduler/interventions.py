"""A run that is cleared or marked through the REST API each time that it has ended."""

from dataclasses import replace

from trigger_rules_ref import Intervention, TaskInstance

from ....questions import Ended, GraphRun, Refused
from .endings import NO_INDEX, Instance
from .runs import HeldRun


def why_not_intervening(question: GraphRun, release: str) -> str | None:
    if any(step.does or step.branch or step.passes for step in question.then):
        return "under a real scheduler, a task that runs again succeeds and chooses as before"
    if question.then and release.startswith("2."):
        return "Airflow 2's REST API clears and marks otherwise than its UI"
    if question.then and (question.stop or any(task.depends_on_past for task in question.graph.tasks.values())):
        return "under a real scheduler, only a run that has ended by itself is cleared or marked"
    return None


class IntervenedRun(HeldRun):
    def answer(self) -> Ended | Refused:
        self._finished: set[Instance] = set()
        answer = super().answer()
        if isinstance(answer, Refused):
            return answer
        names = {task_id: name for name, task_id in self._file.task_ids.items()}
        reruns = (TaskInstance(names[one], None if index == NO_INDEX else index) for one, index in self._finished)
        return replace(answer, reruns=tuple(reruns))

    def _play(self) -> None:
        super()._play()
        self._finished.clear()
        (again := self._signs.with_suffix(".again")).touch()
        try:
            for step in self._question.then:
                self._intervene(step)
                self._wait_for("the run to begin again", lambda: self._is_over() or self._run["state"] == "running")
                self._settle()
                self._play_in_waves()
        finally:
            again.unlink()

    def _finish_one(self, instance: Instance) -> None:
        self._finished.add(instance)
        super()._finish_one(instance)

    def _intervene(self, step: Intervention) -> None:
        ids = self._file.task_ids
        for (name, index), state in step.mark:
            self._rest.mark(self._run, ids[name], index, state, step.downstream)
        if targets := [ids[name] if index is None else (ids[name], index) for name, index in step.clear]:
            self._rest.clear(self._run, targets, step.downstream, step.only_failed)
