"""A graph as a scenario file describes it, and the ways a run of it ends."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from .rules import Rule, State

Action = Literal["succeed", "fail", "skip"]
RunState = Literal["success", "failed"]
# One state per index for a task that expanded, and a single state for any other.
TaskState = State | tuple[State, ...]


@dataclass(frozen=True)
class ShortCircuit:
    passes: bool | tuple[bool, ...]
    skips: Literal["descendants", "children"] = "descendants"


@dataclass(frozen=True)
class Task:
    """What a task waits for, and what it does if it gets to run.

    In a mapped group, `does`, `branch` and `short_circuit.passes` may hold one entry per index.
    """

    after: tuple[str, ...] = ()
    rule: Rule = "all_success"
    does: Action | tuple[Action, ...] = "succeed"
    branch: tuple[str | tuple[str, ...], ...] | None = None
    short_circuit: ShortCircuit | None = None
    role: Literal["setup", "teardown"] | None = None
    fails_run: bool = False
    map: tuple[Action, ...] | None = None
    map_over: str | None = None
    group: str | None = None

    def __post_init__(self) -> None:
        if self.role == "teardown":
            object.__setattr__(self, "rule", "all_done_setup_success")

    @property
    def actions(self) -> tuple[Action, ...]:
        """What it does: one entry for all of its indexes, or one for each."""
        return self.map or ((self.does,) if isinstance(self.does, str) else self.does)

    @property
    def choices(self) -> tuple[tuple[str, ...], ...]:
        """What it chooses, if it is a branch: one entry for all of its indexes, or one for each."""
        if self.branch is None:
            return ()
        each = tuple(choice for choice in self.branch if not isinstance(choice, str))
        return each or (tuple(name for name in self.branch if isinstance(name, str)),)


@dataclass(frozen=True)
class Group:
    """A task group, nested in `group` if that is given. `map` is the number of indexes of a mapped one."""

    map: int | None = None
    map_over: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class Graph:
    tasks: Mapping[str, Task]
    groups: Mapping[str, Group] = field(default_factory=dict)

    def groups_around(self, member: Task | Group) -> Iterator[str]:
        """The groups that hold a task or a group, innermost first."""
        while member.group is not None:
            yield member.group
            member = self.groups[member.group]

    def mapped_group(self, member: Task | Group) -> str | None:
        return next((name for name in self.groups_around(member) if self.groups[name].map is not None), None)


@dataclass(frozen=True)
class Event:
    """One step of a run.

    A `pass` of the scheduler decides every waiting task and queues those that may run. `start` takes a task from the
    queue. `finish` ends a running task with its own result; a queued one starts first.
    """

    kind: Literal["pass", "start", "finish"]
    task: str | None = None
    index: int | None = None

    def __str__(self) -> str:
        return self.kind if self.task is None else f"{self.kind} {label(self.task, self.index)}"


@dataclass(frozen=True)
class Result:
    """One way for a run to end."""

    tasks: Mapping[str, TaskState]
    run: RunState
    # Keyed by `label`: each index of an expanded task has its own.
    reasons: Mapping[str, str] = field(default_factory=dict, compare=False)
    order: tuple[Event, ...] = field(default=(), compare=False)
    # False where `order` alone does not force this result on Airflow, as with a skip in mid-run.
    repeatable: bool = field(default=True, compare=False)


def label(task: str, index: int | None) -> str:
    return task if index is None else f"{task}[{index}]"
