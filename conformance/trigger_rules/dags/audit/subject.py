"""A DAG made ready for an audit: every choice is open, and nothing has gone wrong yet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar, cast

from ...scenarios.model import GraphScenario
from ...solver import WhatIfSpace, with_open_choices
from ..diff.starting_point import without_failures
from ..what_if.release import Release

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

    def once(self, search: Callable[["AuditedDag"], T]) -> T:
        """The answer of a search that several kinds need, which is then made only once."""
        if search not in self._answers:
            self._answers[search] = search(self)
        return cast("T", self._answers[search])
