"""What branches and short circuits choose."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trigger_rules_ref import Graph, Task

# The tasks and groups that a branch chooses, or whether a short circuit passes.
Choice = tuple[str, ...] | bool
Choices = Mapping[str, Choice]


def choosing(task: Task, choice: Any) -> Task:
    """The task with one `Choice`, or with one for each index."""
    if task.short_circuit:
        return replace(task, short_circuit=replace(task.short_circuit, passes=choice))
    return replace(task, branch=choice)


def with_choices(graph: Graph, choices: Choices) -> Graph:
    return Graph(
        {**graph.tasks, **{n: choosing(graph.tasks[n], choice) for n, choice in choices.items()}}, graph.groups
    )


def choice_text(name: str, choice: Choice) -> str:
    """As `--choose` takes it."""
    return f"{name}={str(choice).lower() if isinstance(choice, bool) else ','.join(choice) or 'none'}"
