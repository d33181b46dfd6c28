"""Why each task instance of a real run is in its state.

No rule is written here. A task instance is put back to waiting, and the reference's scheduler pass says what becomes of
it: first with its upstreams as they are now, and then as they may have been at an earlier moment.
"""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from trigger_rules_ref import (
    FAILURES,
    InstanceState,
    Reason,
    States,
    TaskInstance,
    decide,
    finish,
    scheduler_pass,
)

from ... import limits
from ...text import some_names
from .export import Row
from .fitting import RealRun

Kind = Literal["failure", "skip", "choice", "empty_list", "removed", "in_progress", "success", "unexplained"]
_UNFINISHED = ("waiting", "queued", "running")
Moment = dict[TaskInstance, InstanceState]


class Finding(NamedTuple):
    """What one task instance's state follows from."""

    why: Reason | str
    # The task instances one step back.
    after: Sequence[TaskInstance] = ()
    # What kind of root it is, if it is one.
    root: Kind | None = None


class Verdict(NamedTuple):
    """What a pass makes of a waiting task instance. `queued` stands for expanding too."""

    state: InstanceState
    reason: Reason | None = None

    @property
    def causes(self) -> Sequence[TaskInstance]:
        each = self.reason.causes if self.reason else ()
        # Thousands of indexes may have the same thousands of causes, so one list is shared.
        return each[0].instances if len(each) == 1 else [one for seen in each for one in seen.instances]


class Tracer:
    def __init__(self, run: RealRun) -> None:
        self.run, self.dag, self.states = run, run.dag, run.states
        self.findings: dict[TaskInstance, Finding] = {}
        # The upstream_failed states that a skip may have replaced, after others had seen them.
        self.replaced: dict[TaskInstance, Finding] = {}
        # Those that the scheduler's next pass will change.
        self.due: list[TaskInstance] = []
        # The maps that were skipped for want of items, each with its sources.
        self.empty_maps: dict[str, list[str]] = {}
        self._unfinished = cache(self._unfinished_inputs)
        self._failed = [one for one, state in self.states.items() if state == "failed"]
        self._rejected = self._skipped_at_once()
        for name in self.dag.order:
            if name in run.rows:
                self._trace(name)

    def _skipped_at_once(self) -> dict[TaskInstance, Verdict]:
        waiting: Moment = dict.fromkeys(self.states, "waiting")
        rejected: dict[TaskInstance, Verdict] = {}
        for skipper in sorted(self.run.choices, key=lambda one: self.dag.rank[one.task]):
            values: Moment = dict.fromkeys(self.dag.values_read(skipper), "success")
            for one, (state, reason) in finish(self.dag, ChainMap(values, waiting), skipper).changes.items():
                if state == "skipped" and one != skipper:
                    rejected.setdefault(one, Verdict(state, reason))
        return rejected

    def _trace(self, name: str) -> None:
        rows = self.run.rows[name]
        now = {one: self.states[one] for other in self.dag.inputs(name) for one in self._visible(other, name)}
        verdicts = self._verdicts(name, now)
        left = {}
        for one, row in rows.items():
            if finding := self._as_things_stand(one, row, verdicts[one]):
                self.findings[one] = finding
            else:
                left[one] = row
        for moment in self._earlier_moments(now) if left else ():
            earlier = self._verdicts(name, moment)
            for one, row in list(left.items()):
                if not self._was_overruled(one) and (finding := self._following(one, row, earlier[one], "at the time")):
                    self.findings[one] = finding
                    del left[one]
            if not left:
                break
        for one, row in left.items():
            self.findings[one] = self._unexplained(one, row, self._rejected.get(one, verdicts[one]))
        if not FAILURES.isdisjoint(now.values()) or not self.replaced.keys().isdisjoint(now):
            self._note_replaced(name, now)

    def _visible(self, other: str, name: str) -> list[TaskInstance]:
        instances = list(self.run.rows.get(other, ()))
        return instances[-1:] if other in self.dag.gates and not self.dag.share_indexes(other, name) else instances

    def _verdicts(self, name: str, moment: States) -> dict[TaskInstance, Verdict]:
        own: Moment = dict.fromkeys(self.run.rows[name], "waiting")
        changes = scheduler_pass(self.dag, {**moment, **own}, [name]).changes
        return {
            one: Verdict(changes[one].state or "queued", changes[one].reason) if one in changes else Verdict("waiting")
            for one in own
        }

    def _as_things_stand(self, one: TaskInstance, row: Row, verdict: Verdict) -> Finding | None:
        if row.state == "removed":
            return Finding("its list became shorter, or it was out of the DAG for a time", root="removed")
        if row.state == "waiting":
            return self._waiting(one, verdict)
        if row.state == "skipped" and one in self._rejected:
            verdict = self._rejected[one]
        elif self._was_overruled(one):
            return None
        return self._following(one, row, verdict)

    def _following(self, one: TaskInstance, row: Row, verdict: Verdict, when: str = "") -> Finding | None:
        """None unless the state can follow from the verdict."""
        if verdict.state == row.state != "queued" and verdict.reason:
            if verdict.reason.kind == "empty_list":
                return self._empty(one)
            why = f"{verdict.reason} {when}; its other upstreams came later" if when else verdict.reason
            return Finding(why, verdict.causes)
        if verdict.state != "queued" or row.state == "upstream_failed":
            return None
        if one.map_index is None and one.task in self.dag.indexes:
            return self._empty(one) if row.state == "skipped" and self.dag.expands_in_the_run(one.task) else None
        return self._let_run(one, row, verdict)

    def _let_run(self, one: TaskInstance, row: Row, verdict: Verdict) -> Finding | None:
        if row.state == "success":
            needs_trouble = decide(self.dag.tasks[one.task].rule, ["success"]) != "run"
            why = verdict.reason._replace(ran="success") if verdict.reason else "it ran"
            return Finding(why, verdict.causes if needs_trouble else ())
        if row.state == "failed":
            if unread := [source for source in self.dag.values_read(one) if self.states.get(source) != "success"]:
                why = f"it ran and failed, and reads a value of {_names(unread)}, which did not succeed"
                return Finding(why, [source for source in unread if source in self.states], "failure")
            if one.task in self.dag.gates and self.dag.graph.loops[self.dag.loop[one.task]].until == "never":
                return Finding("the loop's condition was not met by its last iteration, or it raised", root="failure")
            never_began = "it failed without running: it could not be started, or was marked by hand"
            return Finding(never_began if row.ran is False else "it ran and failed", root="failure")
        if row.state == "skipped":
            if row.ran is False:
                return None
            shows_no_skip = self.run.scenario.airflow and not self.run.scenario.traits_of(one.task).can_skip
            other_way = ", unless the run timed out while it ran" if shows_no_skip else ""
            return Finding(f"it ran and skipped itself{other_way}", root="skip")
        return Finding("it was let run, and has not ended", root="in_progress")

    def _empty(self, one: TaskInstance) -> Finding:
        sources = [name for name in self.dag.sources.get(one.task, ()) if name in self.run.rows]
        if not sources:
            return Finding("it maps over an empty list", root="empty_list")
        self.empty_maps[one.task] = sources
        lists = [source for name in sources for source in self.run.rows[name]]
        if len(lists) == 1 and self.states[lists[0]] == "success" and not self.findings[lists[0]].root:
            self.findings[lists[0]] = self.findings[lists[0]]._replace(why="it ran, and gave an empty list")
        return Finding(f"it maps over an empty list, from {some_names(sources)}", lists)

    def _waiting(self, one: TaskInstance, verdict: Verdict) -> Finding:
        if verdict.state == "waiting":
            awaited = self._awaited(one)
            return Finding(f"it waits for {_names(awaited)}" if awaited else "its rule is never met", awaited)
        self.due.append(one)
        if verdict.state == "queued" and self.dag.tasks[one.task].depends_on_past:
            why = "its upstreams let it start, but it has depends_on_past, so it likely waits for the previous run"
            return Finding(why, root="in_progress")
        if verdict.state == "queued":
            return Finding("its upstreams let it start, and the scheduler has not yet done so", root="in_progress")
        return Finding(f"it is about to be {verdict.state}: {verdict.reason}", verdict.causes)

    def _unfinished_inputs(self, name: str, index: int | None) -> list[TaskInstance]:
        """`index` narrows those that share the task's indexes. An input without an instance never ends."""
        found = []
        for other in dict.fromkeys(self.dag.inputs(name)):
            if other not in self.run.rows:
                found.append(TaskInstance(other))
                continue
            is_narrowed = index is not None and self.dag.share_indexes(name, other)
            seen = [TaskInstance(other), TaskInstance(other, index)] if is_narrowed else self._visible(other, name)
            found += [one for one in seen if self.states.get(one) in _UNFINISHED]
        return found

    def _awaited(self, one: TaskInstance) -> list[TaskInstance]:
        # Outside a group or a loop, all indexes wait for the same.
        return self._unfinished(one.task, one.map_index if self.dag.share_indexes(one.task, one.task) else None)

    def _unexplained(self, one: TaskInstance, row: Row, verdict: Verdict) -> Finding:
        if self.dag.graph.fail_fast and row.state == "skipped" and self._failed:
            return Finding(f"the DAG has fail_fast, and {_names(self._failed)} failed", self._failed)
        if verdict.state == "waiting":
            expected = f"still wait for {_names(self._awaited(one)) or 'an upstream'}"
        else:
            expected = "have run" if verdict.state == "queued" else f"be {verdict.state}"
            expected += f" ({verdict.reason})" if verdict.reason else ""
        return Finding(f"no rule gives this state: it should {expected}", root="unexplained")

    def _earlier_moments(self, now: Moment) -> Iterator[Moment]:
        """One upstream state is enough for any early decision, so each moment has as few ended as it can."""
        inputs = sorted({one.task for one in now}, key=self.dag.rank.__getitem__)
        yield dict.fromkeys(now, "running")
        for states in (now, self._before_replacing(now)) if self.replaced.keys() & now.keys() else (now,):
            yield states
            tried: dict[InstanceState, int] = {}
            for first in inputs:
                for state in dict.fromkeys(states[one] for one in self.run.rows[first] if one in states):
                    tried[state] = tried.get(state, 0) + 1
                    if tried[state] <= limits.MOMENTS_PER_STATE:
                        before = self._ended_before(first, inputs[0])
                        yield {
                            one: its if one.task in before or (one.task, its) == (first, state) else "running"
                            for one, its in states.items()
                        }

    def _before_replacing(self, now: Moment) -> Moment:
        return {one: "upstream_failed" if one in self.replaced else state for one, state in now.items()}

    def _note_replaced(self, name: str, now: Moment) -> None:
        rejected = [one for one in self.run.rows[name] if one in self._rejected and self.states[one] == "skipped"]
        if rejected:
            moment = self._before_replacing(now)
            verdicts = self._verdicts(name, {one: "running" if one in self.run.choices else moment[one] for one in now})
            for one in rejected:
                if (verdict := verdicts[one]).state == "upstream_failed":
                    self.replaced[one] = Finding(verdict.reason or "", verdict.causes)

    def _was_overruled(self, one: TaskInstance) -> bool:
        """Whether a branch or short circuit rejected it before it could start."""
        if one not in self._rejected or self.states[one] in ("skipped", "upstream_failed"):
            return False
        skipper = self._rejected[one].causes[0].task
        return any(
            parent == skipper or skipper in self._ended_before(parent, skipper, rejected_too=True)
            for parent in self._must_wait_for(one.task)
        )

    def _must_wait_for(self, name: str) -> list[str]:
        """The upstreams that must have ended before the task can run."""
        rule = self.dag.tasks[name].rule
        is_early = any(decide(rule, [state, "running"]) == "run" for state in ("success", "failed"))
        return [] if is_early and (rule == "always" or len(self.dag.parents[name]) > 1) else self.dag.parents[name]

    def _has_run(self, one: TaskInstance) -> bool:
        return self.states[one] in ("success", "failed") or self.findings[one].root == "skip"

    def _ended_before(self, name: str, back_to: str, rejected_too: bool = False) -> set[str]:
        """Tasks that had surely ended, at every index, before any instance of this one did."""
        found: set[str] = set()
        pending = [name]
        while pending:
            rows = self.run.rows.get(current := pending.pop(), {})
            if len(rows) == 1 and (finding := self.findings.get(one := next(iter(rows)))) and len(finding.after) == 1:
                sure = [] if one in self.replaced or finding.after[0].map_index is not None else [finding.after[0].task]
            elif rejected_too or all(map(self._has_run, rows)):
                sure = [other for other in self._must_wait_for(current) if not self.dag.share_indexes(current, other)]
            else:
                sure = []
            fresh = {other for other in sure if self.dag.rank[other] >= self.dag.rank[back_to]} - found
            found |= fresh
            pending += fresh
        return found


def _names(instances: Sequence[TaskInstance]) -> str:
    rest = f" and {len(instances) - 3:,} more" if len(instances) > 3 else ""
    return some_names([str(one) for one in instances[:3]]) + rest
