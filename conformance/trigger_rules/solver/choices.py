"""What branches and short circuits choose."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trigger_rules_ref import Graph, Task, label

# The tasks and groups that a branch chooses, or whether a short circuit passes. In a mapped group, perhaps a tuple
# with one of those for each index.
Choice = Any
Choices = Mapping[str, Choice]


def choosing(task: Task, choice: Choice) -> Task:
    if task.short_circuit:
        return replace(task, short_circuit=replace(task.short_circuit, passes=choice))
    return replace(task, branch=choice)


def with_choices(graph: Graph, choices: Choices) -> Graph:
    return Graph(
        {**graph.tasks, **{n: choosing(graph.tasks[n], choice) for n, choice in choices.items()}}, graph.groups
    )


def at_index(choice: Choice, index: int | None) -> Choice:
    return choice[index or 0] if _is_by_index(choice) else choice


def choice_text(name: str, choice: Choice) -> str:
    """As `--choose` takes it."""
    if _is_by_index(choice):
        return " and ".join(choice_text(label(name, index), one) for index, one in enumerate(choice))
    return f"{name}={str(choice).lower() if isinstance(choice, bool) else ','.join(choice) or 'none'}"


def _is_by_index(choice: Choice) -> bool:
    return isinstance(choice, tuple) and any(not isinstance(one, str) for one in choice)
