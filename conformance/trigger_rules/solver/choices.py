"""What branches and short circuits choose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trigger_rules_ref import Graph, Task, label

# The tasks and groups that a branch chooses, or whether a short circuit passes. In a mapped group, perhaps a tuple
# with one of those for each index.
Choice = Any
Choices = Mapping[str, Choice]


class BadTarget(tuple[str, ...]):
    """The choice of an id that Airflow does not accept, under which the branch fails."""

    __slots__ = ()


class ByIteration(tuple[Any, ...]):
    """A choice for each iteration of a loop. They count from 1."""

    __slots__ = ()


@dataclass(frozen=True)
class AnySet:
    """Stands for many choices of a branch that picks several. It is only for `choice_text`."""

    including: list[str]
    excluding: list[str]


def choosing(task: Task, choice: Choice) -> Task:
    """The branch or short circuit, written to make this choice."""
    if task.short_circuit:
        return replace(
            task, short_circuit=replace(task.short_circuit, passes=tuple(choice) if is_by_index(choice) else choice)
        )
    each = choice if is_by_index(choice) else (choice,)
    if not any(isinstance(one, BadTarget) for one in each):
        return replace(task, branch=tuple(choice))
    # A bad target fails the branch, unless it skips or fails before it returns.
    does = tuple(
        "fail"
        if isinstance(at_index(choice, index), BadTarget) and task.action(index) == "succeed"
        else task.action(index)
        for index in range(max(len(each), len(task.actions)))
    )
    branch = tuple(() if isinstance(one, BadTarget) else one for one in each) if is_by_index(choice) else ()
    if task.map is not None:
        return replace(task, branch=branch, map=does[: len(task.map)])
    return replace(task, branch=branch, does=does[0] if len(does) == 1 else does)


def with_choices(graph: Graph, choices: Choices) -> Graph:
    return replace(graph, tasks={**graph.tasks, **{n: choosing(graph.tasks[n], one) for n, one in choices.items()}})


def as_one_choice(by_index: Sequence[Choice], is_in_a_loop: bool) -> Choice:
    if len(set(by_index)) == 1:
        return by_index[0]
    return ByIteration(by_index) if is_in_a_loop else tuple(by_index)


def as_one_set(parts: Sequence[Choice]) -> Choice:
    """The choice of all these children. A bad target among them fails the branch, whatever the others are."""
    return next((part for part in parts if isinstance(part, BadTarget)), tuple(child for (child,) in parts))


def at_index(choice: Choice, index: int | None) -> Choice:
    return choice[index or 0] if is_by_index(choice) else choice


def choice_text(name: str, choice: Choice) -> str:
    """As `--choose` takes it, if it is a single choice."""
    if isinstance(choice, AnySet):
        parts = {"including": choice.including, "excluding": choice.excluding}
        return f"{name} " + " but ".join(f"{word} {','.join(names)}" for word, names in parts.items() if names)
    if is_by_index(choice):
        first = 1 if isinstance(choice, ByIteration) else 0
        return " and ".join(choice_text(label(name, index), one) for index, one in enumerate(choice, first))
    return f"{name}={str(choice).lower() if isinstance(choice, bool) else ','.join(choice) or 'none'}"


def is_by_index(choice: Choice) -> bool:
    return isinstance(choice, tuple) and any(not isinstance(one, str) for one in choice)
