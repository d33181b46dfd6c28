"""The parts of a plan: a node for each task or index, and the watches that join them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from .model import Task, label
from .rules import State
from .setups import Role

# Where a node stands. A placeholder ends as `expanded`, and an index beyond its map's length as `absent`.
Phase = State | Literal["waiting", "queued", "expanded", "absent"]

# How a phase looks to the tasks downstream. The phases left out are not there to be seen.
SEEN_AS: dict[Phase, State] = {
    "waiting": "running",
    "queued": "running",
    "running": "running",
    "success": "success",
    "failed": "failed",
    "skipped": "skipped",
    "upstream_failed": "upstream_failed",
}


@dataclass(eq=False, slots=True, repr=False)
class Node:
    name: str
    index: int | None
    task: Task
    ends_as: State
    position: int = 0
    watches: tuple[Watch, ...] = ()
    watched_by: list[tuple[Watch, Role]] = field(default_factory=list)
    # What it skips when it succeeds, and the nodes that would skip it.
    rejects: list[Node] = field(default_factory=list)
    rejected_by: list[Node] = field(default_factory=list)
    # A map whose length comes at run time, or is zero, starts as one placeholder, which stands for its indexes.
    expansion: Expansion | None = None
    placeholder: Node | None = None
    # The placeholders that map over its task. Of the task's indexes, the first has them.
    supplies: list[Node] = field(default_factory=list)
    # The placeholders that expand as soon as this one has.
    leads: list[Node] = field(default_factory=list)

    @property
    def label(self) -> str:
        return label(self.name, self.index)


@dataclass(eq=False, slots=True)
class Watch:
    """Nodes that are looked at together. The indexes of a task share one, so that map after map stays linear."""

    members: list[tuple[Node, Role]]
    readers: list[Node]


@dataclass(eq=False, slots=True)
class Expansion:
    indexes: list[Node]
    # The nodes that give the list: none for a literal one.
    source: Watch
    # The source task's single node or placeholder, if it has one.
    whole_source: Node | None
    # The placeholders of its upstreams in the group, if it expands as soon as one of them has.
    expands_with: list[Node]
