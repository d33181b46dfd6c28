"""A run that is cleared or marked through the REST API each time that it has ended."""

from dataclasses import replace

from trigger_rules_ref import Intervention, TaskInstance

from ....questions import Ended, GraphRun, Refused
from ....scenarios import features_of
from ..worker.endings import InstanceKey, index_of
from .runs import HeldRun


def why_not_clearable(question: GraphRun, release: str) -> str | None:
    if any(step.does or step.branch or step.passes for step in question.then):
        return "under a real scheduler, a task that runs again succeeds and chooses as before"
    if question.then and "nested_maps" in features_of(question.graph):
        return "Airflow's API fails on a clear or a mark in a graph with nested mapped groups"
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
                # A step may take several requests, and has no pass between them.
                with self._paused():
                    self._clear_and_mark(step)
                    ended = {instance for instance, state in self._states().items() if state}
                self._wait_for("the run to begin again", lambda: self._is_over() or self._run["state"] == "running")
                self._wait_until_idle()
                self._finish_in_waves()
                # A task that lacks a value or an item fails before it can be held.
                self._finished |= {one for one, state in self._states().items() if state == "failed"} - ended
        finally:
            steps_taken.unlink(missing_ok=True)

    def _finish_one(self, instance: InstanceKey) -> None:
        self._finished.add(instance)
        super()._finish_one(instance)

    def _clear_and_mark(self, step: Intervention) -> None:
        ids, states = self._file.task_ids, self._states()

        def has_button(name: str, index: int | None) -> bool:
            """The UI has none for an index that the run lacks."""
            return index is None or (ids[name], index) in states

        for (name, index), state in step.mark:
            if has_button(name, index):
                self._rest.mark(self._run, ids[name], index, state, step.downstream)
        clears = [one for one in step.clear if has_button(*one)]
        if targets := [ids[name] if index is None else (ids[name], index) for name, index in clears]:
            self._rest.clear(self._run, targets, step.downstream, step.only_failed)
