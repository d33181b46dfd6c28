"""What a comparison of two versions finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trigger_rules_ref import RunState, TaskState

from ...scenarios.model import Gap, GraphScenario
from ...solver import WhatIfRun
from ..what_if.release import Release


class GraphOnRelease(NamedTuple):
    scenario: GraphScenario
    # The Airflow that it runs on, if that is known.
    release: Release | None


class Edit(NamedTuple):
    """A cause of changes, in words. `task` is None for an edit to the DAG as a whole."""

    task: str | None
    what: str


@dataclass(frozen=True)
class Change:
    """Under the what-if `when`, a task ends differently, or the run does if `task` is None.

    Where `before` or `after` has several states, the finish order decides.
    """

    dag: str
    task: str | None
    when: WhatIfRun
    before: tuple[TaskState | RunState, ...]
    after: tuple[TaskState | RunState, ...]
    edits: tuple[Edit, ...] = ()
    # The lists that are empty in that what-if, each with the maps that this skips in every version that has them.
    empty_lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)


class EarlyStart(NamedTuple):
    """Under the what-if `when`, `task` can now start before the end of one that it used to wait for."""

    dag: str
    task: str
    before_end_of: str
    when: WhatIfRun
    empty_lists: Mapping[str, tuple[str, ...]]


class NoEffect(NamedTuple):
    """An edit to a rule that changes nothing."""

    dag: str
    task: str
    before: str
    after: str
    why: str


class Obstacle(NamedTuple):
    """What keeps a DAG from loading on the release to upgrade to."""

    kind: Literal["does-not-load", "dropped-rule"]
    dag: str
    task: str | None
    why: str
    settle: str


class DagOrTask(NamedTuple):
    dag: str
    task: str | None = None


@dataclass
class Comparison:
    changes: list[Change] = field(default_factory=list)
    starts_early: list[EarlyStart] = field(default_factory=list)
    no_effect: list[NoEffect] = field(default_factory=list)
    added: list[DagOrTask] = field(default_factory=list)
    removed: list[DagOrTask] = field(default_factory=list)
    # Where a change may have gone unseen, by DAG. Those under None are about whole files.
    gaps: dict[str | None, list[Gap]] = field(default_factory=dict)
    obstacles: list[Obstacle] = field(default_factory=list)
    # How many DAGs are on both sides.
    compared: int = 0

    @property
    def is_same(self) -> bool:
        return not (self.changes or self.starts_early or self.added or self.removed or self.gaps or self.obstacles)

    @property
    def reported_dags(self) -> set[str | None]:
        kinds = (self.changes, self.starts_early, self.added, self.removed)
        return {*(one.dag for kind in kinds for one in kind), *self.gaps}

    def add_gaps(self, dag: str | None, gaps: Iterable[Gap]) -> None:
        if distinct := list(dict.fromkeys([*self.gaps.get(dag, ()), *gaps])):
            self.gaps[dag] = distinct

    def add(self, more: "Comparison") -> None:
        self.changes += more.changes
        self.starts_early += more.starts_early
        self.no_effect += more.no_effect
        self.added += more.added
        self.removed += more.removed
        self.obstacles += more.obstacles
        self.compared += more.compared
        for dag, gaps in more.gaps.items():
            self.add_gaps(dag, gaps)
