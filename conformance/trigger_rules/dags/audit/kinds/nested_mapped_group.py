"""Mapped groups inside mapped groups, which Airflow loads and then cannot run."""

from collections.abc import Iterator

from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
A [mapped group inside a mapped group](../beyond-rules.md#a-mapped-group-inside-a-mapped-group), which Airflow loads
but does not support.

**What to do.** Have one task return every pair of items, and map a single group over that list.

It is an **error**, reported on the inner group's first task.
"""


class NestedMappedGroup(Finding):
    kind = "nested-mapped-group"
    position = 70
    highest_severity = "error"
    meaning = "a mapped group inside a mapped group, which Airflow does not support"
    reported_on = "the inner group's first task"
    page = PAGE

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding]:
        scenario = audited.space.scenario
        for name in scenario.nested_maps:
            problem = f"`{name}` is a mapped group inside a mapped group, which Airflow loads but does not support."
            if scenario.graph.groups[name].map is not None:
                problem += " Its tasks never expand, and end upstream_failed."
            should = "Have one task return every pair of items, and map a single group over that list."
            for first in audited.space.dag.first_tasks(name)[:1]:
                yield cls(scenario, first, problem, should)
