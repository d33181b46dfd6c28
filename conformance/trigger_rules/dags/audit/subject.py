"""A DAG made ready for an audit: every choice is open, and nothing has gone wrong yet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar, cast

from ...scenarios.model import GraphScenario
from ...solver import WhatIfSpace, with_open_choices
from ..diff.starting_point import without_failures
from ..what_if.release import Release
from .assumptions import unread_branches

T = TypeVar("T")


class AuditedDag:
    """What a kind's `check` is given. Raises `RefusedGraph`."""

    def __init__(self, scenario: GraphScenario, releases: Sequence[Release]) -> None:
        self.space = without_failures(scenario)
        # The one in use, and then any to upgrade to.
        self.releases = releases
        self._answers: dict[object, object] = {}

    @cached_property
    def without_fail_fast(self) -> WhatIfSpace:
        """For the checks of trigger rules: with `fail_fast`, any failure would give every other task several ends."""
        scenario = self.space.scenario
        if not scenario.graph.fail_fast:
            return self.space
        return with_open_choices(replace(scenario, graph=replace(scenario.graph, fail_fast=False)))

    @cached_property
    def with_one_arm_each(self) -> WhatIfSpace:
        """The same, where each unread branch picks one arm. If it could pick them all, every join would run."""
        scenario = self.without_fail_fast.scenario
        narrowed = {name: replace(scenario.traits_of(name), chooses="one") for name in unread_branches(scenario)}
        if not narrowed:
            return self.without_fail_fast
        # Without `airflow`, `one` means one arm, and not any one id.
        return with_open_choices(replace(scenario, traits={**scenario.traits, **narrowed}, airflow=None))

    def once(self, search: Callable[["AuditedDag"], T]) -> T:
        """The answer of a search that several kinds need, which is then made only once."""
        if search not in self._answers:
            self._answers[search] = search(self)
        return cast("T", self._answers[search])

    def results_of(self, check: Callable[["AuditedDag"], Iterable[T]]) -> list[T]:
        """All that a kind's `check` yields. It too runs only once."""
        if check not in self._answers:
            self._answers[check] = list(check(self))
        return cast("list[T]", self._answers[check])
