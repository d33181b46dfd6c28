"""The previous run, and the tasks that it holds back."""

from .model import TaskInstance
from .reasons import Reason, Seen
from .structure import Structure


# [past-holds] [past-downstream]
def held_tasks(structure: Structure) -> dict[str, Reason]:
    """The tasks that may not start, each with the tasks of the previous run that it waits for."""
    tasks, held = structure.graph.tasks, {}
    for name, task in tasks.items():
        if task.depends_on_past and task.has_instance:
            awaited = [name, *(structure.children[name] if task.wait_for_downstream else ())]
            causes = [
                Seen("upstream", tasks[one].previous, [TaskInstance(one)])
                for one in awaited
                if tasks[one].has_instance and tasks[one].previous not in ("success", "skipped")
            ]
            if causes:
                held[name] = Reason("past", causes, note=_setting(task.wait_for_downstream))
    return held


def _setting(waits_for_downstream: bool) -> str:
    return "wait_for_downstream" if waits_for_downstream else "depends_on_past"
