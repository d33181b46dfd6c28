"""The changes that an edit to a DAG should seldom make. Each is looked for in all what-ifs at once, by the bounds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from trigger_rules_ref import Graph, TaskState, distinct

from .bounds import Bounds
from .comparison import BeforeAndAfter, ChangeExample
from .conditions import Condition, all_of, any_of
from .versions import RUN, TwoVersions
from .what_ifs import ForcedResult, WhatIfSpace


class SideEffect(NamedTuple):
    example: ChangeExample
    # The new version, with tasks that do and choose as in the example.
    graph: Graph


class SideEffects:
    """Each question gives a small what-if that shows the change, or None if there is none. Each raises `GaveUp`."""

    def __init__(self, old: WhatIfSpace, new: WhatIfSpace) -> None:
        self._versions = TwoVersions(old, new)
        self._old, self._new = (sweep.bounds for sweep in self._versions.sweeps)
        # A watcher is written to fail, and does.
        self._versions.circuit.require_any([~self._where_a_task_does("succeed")])

    def failed_run_turns_green(self, meant_to_stop: Iterable[str] = ()) -> SideEffect | None:
        """It does not count if the task that failed is `meant_to_stop`, and no longer runs."""
        failure_is_gone = any_of(
            self._old.might_end(name, "failed") & ~self._new.might_end(name, "failed") for name in meant_to_stop
        )
        old, new = self._old.run_might_end(), self._new.run_might_end()
        can_now_succeed = new["success"] & ~old["success"]
        cannot_fail_any_more = old["failed"] & ~new["failed"]
        return self._find({RUN: old["failed"] & ~failure_is_gone & (can_now_succeed | cannot_fail_any_more)})

    def work_stops(self, names: Iterable[str]) -> SideEffect | None:
        """One of these tasks ran in a run without failures, and no longer does, or is no longer sure to."""
        old, new, no_failure = self._old, self._new, ~self._where_a_task_does("fail")
        stops = {name: _runs_only_in(old, new, name) | (old.must_run(name) & ~new.must_run(name)) for name in names}
        return self._find({name: no_failure & where for name, where in stops.items()})

    def work_starts(self, names: Iterable[str], only_after_a_failure: bool = False) -> SideEffect | None:
        """One of these tasks can run where it could not."""
        starts = {name: _runs_only_in(self._new, self._old, name) for name in names}
        if only_after_a_failure:
            starts = {name: where & self._old.must_end(name, "upstream_failed") for name, where in starts.items()}
        return self._find(starts)

    def _where_a_task_does(self, action: str) -> Condition:
        incidents = self._versions.incidents.items()
        return any_of(where for one, where in incidents if isinstance(one, ForcedResult) and one.action == action)

    def _find(self, goals: Mapping[str, Condition]) -> SideEffect | None:
        versions, circuit = self._versions, self._versions.circuit
        circuit.make_readable(goals.values())
        circuit.make_readable(where for name in goals for ends in versions.ends(name) for where in ends.values())
        if not versions.find_smallest(any_of(goals.values())):
            return None
        met = [name for name, goal in goals.items() if circuit.holds(goal)]
        changed = {name: self._ends_as_found(name) for name in met}
        new = versions.sweeps[1]
        graph = new.space.graph_in(new.found())
        what_if, empty_lists = versions.found_for(all_of(goals[name] for name in met))
        return SideEffect(ChangeExample(what_if, changed, set(), empty_lists), graph)

    def _ends_as_found(self, name: str) -> BeforeAndAfter:
        """Of a mapped task, the states among its indexes."""
        holds = self._versions.circuit.holds
        by_version = (
            distinct(
                state for (_, state), where in ends.items() if holds(where) and state not in ("expanded", "absent")
            )
            for ends in self._versions.ends(name)
        )
        return BeforeAndAfter(*cast("Iterable[tuple[TaskState, ...]]", by_version))


def _runs_only_in(one: Bounds, other: Bounds, name: str) -> Condition:
    return any_of(one.runs[part] & ~other.runs[part] for part in one.parts(name))
