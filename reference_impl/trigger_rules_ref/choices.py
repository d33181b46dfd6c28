"""What the choice of a branch or short circuit rejects."""

from .model import Task
from .overrides import overridable
from .structure import Structure


# [branch-to-group]
@overridable
def fails_to_choose(structure: Structure, task: Task, index: int | None = None) -> bool:
    """Whether it chooses a group that Airflow will not go through, for an `always` task in a mapped group."""
    if task.branch is None:
        return False
    graph = structure.graph
    for chosen in task.choices[(index or 0) % len(task.choices)]:
        for member in map(graph.tasks.__getitem__, structure.members.get(chosen, ())):
            if member.rule == "always" and graph.mapped_group(member) == member.group:
                return True
    return False


@overridable
def rejected_tasks(structure: Structure, name: str, task: Task, index: int | None = None) -> list[str]:
    """What a task skips when it succeeds at this index, if it has one."""
    if task.map is not None and not task.classic:  # [mapped-choice-ignored]
        return []
    children = structure.children[name]
    if task.branch is not None:  # [branch-rejects]
        choice = task.choices[(index or 0) % len(task.choices)]
        chosen = {first for one in choice for first in structure.first_tasks(one)}  # [branch-to-group]
        # A join is spared though it was not chosen: the chosen arm leads to it.
        followed = chosen | structure.descendants(chosen, up_to=children)  # [branch-spares-join]
        return [child for child in children if child not in followed]
    if (gate := task.short_circuit) is None:
        return []
    if gate.passes if isinstance(gate.passes, bool) else gate.passes[index or 0]:
        return []
    # [short-circuit-rejects]
    below = children if gate.skips == "children" else sorted(structure.descendants([name]))
    # [short-circuit-spares-teardowns]
    return [other for other in below if structure.graph.tasks[other].role != "teardown"]
