"""A run that is cleared or marked through the REST API each time that it has ended."""

from dataclasses import replace

from trigger_rules_ref import Intervention, TaskInstance

from ....questions import Ended, GraphRun, Refused
from ..worker.endings import InstanceKey, index_of
from .runs import HeldRun


def why_not_clearable(question: GraphRun, release: str) -> str | None:
    if any(step.does or step.branch or step.passes for step in question.then):
        return "under a real scheduler, a task that runs again succeeds and chooses as before"
    if question.then and release.startswith("2."):
        return "Airflow 2's REST API clears and marks differently from its UI"
    if question.then and (question.stop or any(task.depends_on_past for task in question.graph.tasks.values())):
        return "under a real scheduler, only a run that has ended by itself is cleared or marked"
    return None


class ClearedRun(HeldRun):
    def answer(self) -> Ended | Refused:
        self._finished: set[InstanceKey] = set()
        answer = super().answer()
        if isinstance(answer, Refused):
            return answer
        reruns = (TaskInstance(self._names[instance[0]], index_of(instance)) for instance in self._finished)
        return replace(answer, reruns=tuple(reruns))

    def _drive(self) -> None:
        super()._drive()
        self._finished.clear()
        steps_taken = self._markers.with_suffix(".steps")
        try:
            for number, step in enumerate(self._question.then, 1):
                steps_taken.write_text(str(number))
                tries = {instance: row["try_number"] for instance, row in self._rows().items()}
                self._clear_and_mark(step)
                self._wait_for("the run to begin again", lambda: self._is_over() or self._run["state"] == "running")
                self._wait_until_idle()
                self._finish_in_waves()
                # A task that lacks a value or an item fails before it can be held.
                for instance, row in self._rows().items():
                    if row["state"] == "failed" and row["try_number"] > tries.get(instance, 0):
                        self._finished.add(instance)
        finally:
            steps_taken.unlink(missing_ok=True)

    def _finish_one(self, instance: InstanceKey) -> None:
        self._finished.add(instance)
        super()._finish_one(instance)

    def _clear_and_mark(self, step: Intervention) -> None:
        ids = self._file.task_ids
        for (name, index), state in step.mark:
            self._rest.mark(self._run, ids[name], index, state, step.downstream)
        if targets := [ids[name] if index is None else (ids[name], index) for name, index in step.clear]:
            self._rest.clear(self._run, targets, step.downstream, step.only_failed)
