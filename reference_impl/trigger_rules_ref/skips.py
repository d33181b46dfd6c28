"""Branches and short circuits: the tasks that they skip, whatever those tasks' rules say."""

from typing import cast

from .model import Task
from .structure import Structure


def rejected_tasks(structure: Structure, name: str, task: Task, index: int | None) -> list[str]:
    """What a task skips when it succeeds at this index of its mapped group, if it has one."""
    children = structure.children[name]
    if task.branch is not None:
        per_index = index is not None and task.branch and not isinstance(task.branch[0], str)
        choice = cast(tuple[str, ...], task.branch[index or 0] if per_index else task.branch)
        chosen = {first for one in choice for first in _first_tasks(structure, one)}
        # A join is spared though it was not chosen: the chosen arm leads to it.
        followed = chosen | structure.descendants(chosen, up_to=children)
        return [child for child in children if child not in followed]
    if (gate := task.short_circuit) is None:
        return []
    if gate.passes if isinstance(gate.passes, bool) else gate.passes[index or 0]:
        return []
    below = children if gate.skips == "children" else sorted(structure.descendants([name]))
    return [other for other in below if structure.graph.tasks[other].role != "teardown"]


def _first_tasks(structure: Structure, name: str) -> list[str]:
    return structure.first_tasks(name) if name in structure.graph.groups else [name]
