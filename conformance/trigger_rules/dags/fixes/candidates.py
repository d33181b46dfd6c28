"""The edits that may help, read from the reasons in a result that is wrong. None of them has been tried yet."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from trigger_rules_ref import FAILURES, Dag, Outcome, Reason, Result, Rule, State, decide, each_state

from ..what_if.expectations import RAN_OR_NOT, ends_with_reasons
from .cleanups import creator_for, is_cleanup
from .edits import (
    AddLastTask,
    AddTaskBetween,
    AddUpstream,
    AddWatcher,
    DagEdit,
    IgnoreRules,
    MakeTeardown,
    MoveAfter,
    SetRule,
)

# The rules that people reach for, each with how unusual it is. `always` is left out, since it does not wait.
_TO_LET_IT_RUN: dict[Rule, float] = {
    "none_failed_min_one_success": 0,
    "none_failed": 1,
    "all_done": 2,
    "one_failed": 4,
    "all_success": 4,
    "none_skipped": 5,
    "all_done_min_one_success": 6,
    "one_success": 6,
    "one_done": 8,
    "all_failed": 8,
}
_TO_BLOCK_IT: dict[Rule, float] = {
    "all_success": 0,
    "none_failed_min_one_success": 1,
    "none_failed": 2,
    "none_skipped": 2,
    "one_success": 6,
    "all_done_min_one_success": 6,
}
# For a task that should not run although all its upstreams have succeeded.
_FOR_HANDLERS: dict[Rule, float] = {"one_failed": 0, "all_failed": 1, "all_skipped": 4}
# The tasks near the wanted one at which edits are tried.
_MOST_PLACES = 4


class Candidate(NamedTuple):
    edits: tuple[DagEdit, ...]
    # 0 for what anyone would try first. 10 is as unusual as one more edit.
    unusual: float = 0


def candidate(edit: DagEdit, unusual: float = 0) -> Candidate:
    return Candidate((edit,), unusual)


def unused_name(dag: Dag, name: str) -> str:
    name = name.rpartition(".")[2]
    names = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(one for one in names if one not in dag.tasks and one not in dag.graph.groups)


def to_pass_failures_on(dag: Dag, names: Iterable[str]) -> Iterator[Candidate]:
    """A new leaf, which fails the run if one of these tasks is failed or upstream_failed."""
    names = list(dict.fromkeys(names))
    # A branch or short circuit would skip the new task, and after a setup it could have no rule of its own.
    plain = [name for name in names if not (dag.tasks[name].skips_others or dag.tasks[name].role == "setup")]
    if not (after := tuple(plain or names[:1])):
        return
    # Under all_success, a skip could get there before the failure.
    rule: Rule = "none_failed_min_one_success" if len(after) > 1 or after[0] in dag.indexes else "all_success"
    yield candidate(AddLastTask(unused_name(dag, "done"), after, "all_success" if dag.graph.fail_fast else rule), 1)
    yield candidate(AddWatcher(unused_name(dag, "watcher"), after), 1.5)
    # A short circuit above one of them would skip a task that follows them all.
    if 1 < len(after) <= _MOST_PLACES and any(dag.tasks[name].short_circuit for name in dag.ancestors(after)):
        ids = (unused_name(dag, f"{name.replace('.', '_')}_done") for name in after)
        yield Candidate(tuple(AddLastTask(new, (name,)) for new, name in zip(ids, after, strict=True)))


def as_teardown(dag: Dag, name: str, fails_run: bool = False) -> MakeTeardown:
    creator = creator_for(dag, name)
    return MakeTeardown(name, (creator,) if creator else (), fails_run)


class Candidates:
    """For one result of one graph."""

    def __init__(self, dag: Dag, result: Result) -> None:
        self._dag, self._result = dag, result

    def for_task(self, name: str, wanted: str) -> Iterator[Candidate]:
        blocked = self._why_blocked(name)
        if wanted in ("ran", *RAN_OR_NOT["ran"]):
            return self._to_let_run(name) if blocked else iter(())
        if wanted == "skipped" and blocked and "skip" in self._dag.tasks[name].actions:
            return self._to_let_run(name)
        return self._to_block(name, RAN_OR_NOT.get(wanted, (wanted,)))

    def for_run(self, wanted: str) -> Iterator[Candidate]:
        return self._to_fail_the_run() if wanted == "failed" else self._to_let_the_run_succeed()

    # To let a task run

    def _to_let_run(self, name: str) -> Iterator[Candidate]:
        why, task = self._why_blocked(name), self._dag.tasks[name]
        assert why
        if is_cleanup(name) and task.role is None:
            yield candidate(as_teardown(self._dag, name), 2.5)
        if why.kind in ("branch", "short_circuit"):
            yield from self._to_escape(name, why.causes[0].instances[0].task)
            return
        yield from self._rules(name, _TO_LET_IT_RUN, ["run"])
        for other, is_join in islice(self._blocked_upstream(name), _MOST_PLACES):
            # The wanted task comes first, unless it is only waiting for a join.
            comes_first = is_join and not self._is_a_join(name)
            yield from self._rules(other, _TO_LET_IT_RUN, ["run"], 0.5 if comes_first else 2.25)

    def _to_escape(self, name: str, skipper: str) -> Iterator[Candidate]:
        gate = self._dag.tasks[skipper].short_circuit
        if gate and gate.skips == "descendants":
            yield candidate(IgnoreRules(skipper, False))
        elif skipper in self._dag.tasks[name].after and skipper not in self._dag.indexes:
            new = unused_name(self._dag, f"{name}_start")
            yield candidate(AddTaskBetween(new, (skipper,), name, is_chosen=gate is None), 2)

    def _blocked_upstream(self, name: str) -> Iterator[tuple[str, bool]]:
        """Where the block starts, and the joins that it passes on its way here, each with whether it is a join."""
        seen, pending = {name}, [name]
        for one in pending:
            causes = [other for other in self._causes(one) if (why := self._why_blocked(other)) and why.kind == "rule"]
            is_join = self._is_a_join(one)
            if one != name and (is_join or not causes):
                yield one, is_join
            pending += (other for other in causes if other not in seen)
            seen.update(causes)

    def _is_a_join(self, name: str) -> bool:
        """Whether it is blocked although one of its upstreams has succeeded."""
        return "success" in self._states(self._dag.parents[name])

    def _causes(self, name: str) -> list[str]:
        why = self._why_blocked(name)
        return list(dict.fromkeys(one.task for seen in why.causes for one in seen.instances)) if why else []

    # To block a task

    def _to_block(self, name: str, wanted: Collection[str]) -> Iterator[Candidate]:
        dag = self._dag
        all_went_well = self._states(dag.parents[name]) == {"success"}
        yield from self._rules(name, _TO_BLOCK_IT, wanted)
        origins = list(islice(self._origins(name), _MOST_PLACES))
        yield from self._rules(name, _FOR_HANDLERS, wanted) if all_went_well and not origins else ()
        upstream = sorted(dag.ancestors([name]), key=dag.rank.__getitem__, reverse=True)
        for other in islice(filter(self._runs_past_an_upstream, upstream), _MOST_PLACES):
            yield from self._rules(other, _TO_BLOCK_IT, wanted, 2.25)
            if other in dag.parents[name]:
                yield candidate(AddUpstream(name, tuple(dag.parents[other])), 3)
        below = dag.descendants([name])
        for origin, closes in origins:
            gate = dag.tasks[origin].short_circuit
            if closes and gate and origin in upstream and gate.skips == "children":
                yield candidate(IgnoreRules(origin, True), 3)
            if origin not in below and origin not in dag.parents[name]:
                yield candidate(AddUpstream(name, (origin,)), 4)
            elif closes and origin in below and self._can_move(name):
                edges = (tuple(dag.parents[name]), tuple(dag.children[name]), tuple(dag.children[origin]))
                yield candidate(MoveAfter(name, origin, *edges), 4)

    def _origins(self, name: str) -> Iterator[tuple[str, bool]]:
        """The tasks at which a failure or a skip starts, each with whether it is a short circuit that has closed."""
        found: dict[str, bool] = {}
        for other in (other for other in self._dag.order if other in self._result.tasks):
            for state, why in ends_with_reasons(self._result, other):
                if why.kind == "short_circuit":
                    found[why.causes[0].instances[0].task] = True
                elif why.kind == "branch" or (why.ran and state != "success"):
                    found.setdefault(other, False)
        # A new child of a branch would change what that may choose.
        return (one for one in found.items() if one[0] != name and self._dag.tasks[one[0]].branch is None)

    def _can_move(self, name: str) -> bool:
        """Not if values, lists or choices tie it to its neighbours."""
        dag = self._dag
        near = [name, *dag.children[name]]
        has_plain_edges = all({*dag.parents[one]} == {*dag.tasks[one].after} - {*dag.tasks[one].reads} for one in near)
        is_chosen = any(dag.tasks[parent].branch is not None for parent in dag.parents[name])
        is_plain = not (dag.tasks[name].skips_others or dag.tasks[name].role or dag.indexes.keys() & near)
        return has_plain_edges and is_plain and not is_chosen

    # The run

    def _to_fail_the_run(self) -> Iterator[Candidate]:
        dag = self._dag
        failed = [name for name in dag.order if self._states([name]) & FAILURES]
        for name in (name for name in failed if dag.tasks[name].role == "teardown" and not dag.tasks[name].fails_run):
            yield candidate(MakeTeardown(name, fails_run=True))
        children = dict.fromkeys(child for name in failed for child in dag.children[name])
        hiding = [name for name in children if name in self._result.tasks and not self._states([name]) & FAILURES]
        yield from to_pass_failures_on(dag, (parent for name in hiding for parent in dag.parents[name]))
        for name in hiding[:_MOST_PLACES]:
            if not is_cleanup(name):
                yield from self._rules(name, _TO_BLOCK_IT, ["upstream_failed"])
            if is_cleanup(name) or dag.tasks[name].fails_run or dag.tasks[name].rule == "all_done":
                yield candidate(as_teardown(dag, name), 0 if is_cleanup(name) else 4)
            for child in dag.children[name][:1]:
                yield candidate(AddUpstream(child, tuple(dag.parents[name])), 3)

    def _to_let_the_run_succeed(self) -> Iterator[Candidate]:
        dag = self._dag
        failed = [name for name in dag.leaves() if self._states([name]) & FAILURES]
        for name in failed[:1]:
            if self._why_blocked(name):
                yield from self._to_let_run(name)
            elif dag.tasks[name].fails_run or is_cleanup(name):
                yield candidate(as_teardown(dag, name))
        if failed:
            yield candidate(AddLastTask(unused_name(dag, "done"), tuple(failed), "all_done"), 3)

    # Rules

    def _rules(
        self, name: str, usual: dict[Rule, float], wanted: Collection[str], unusual: float = 0
    ) -> Iterator[Candidate]:
        """Those that decide the task as wanted, with its upstreams as they ended. Of equal rules, only the first."""
        dag, task = self._dag, self._dag.tasks[name]
        if task.role == "teardown" or not (parents := dag.parents[name]):
            return
        states = self._states(parents)
        without_failures: list[State] = ["success" if state in FAILURES else state for state in states]
        has_one_upstream = len(parents) == 1 and parents[0] not in dag.indexes
        tried = {_behaviour(task.rule, has_one_upstream)}
        for rule, how_unusual in usual.items():
            # In a mapped group or a loop, each index sees only its own upstreams.
            helps = decide(rule, states) in wanted or name in dag.mapped_group or name in dag.loop
            if helps and (behaviour := _behaviour(rule, has_one_upstream)) not in tried:
                tried.add(behaviour)
                stops_usual_run = decide(task.rule, without_failures) == "run" != decide(rule, without_failures)
                is_asked_for = "run" in wanted or not states & FAILURES
                yield candidate(SetRule(name, rule), unusual + how_unusual + 5 * (stops_usual_run and not is_asked_for))

    # The result

    def _states(self, names: Sequence[str]) -> set[State]:
        ends = (state for name in names for state in each_state(self._result.tasks.get(name, ())))
        return {"running" if state == "waiting" else state for state in ends}

    def _why_blocked(self, name: str) -> Reason | None:
        """For the first of its indexes that did not run."""
        ends = ends_with_reasons(self._result, name) if name in self._result.tasks else []
        return next((why for _, why in ends if not why.ran), None)

    def _runs_past_an_upstream(self, name: str) -> bool:
        upstream = self._states(self._dag.parents[name])
        return name in self._result.tasks and not self._why_blocked(name) and bool(upstream - {"success"})


def _behaviour(rule: Rule, has_one_upstream: bool) -> Rule | tuple[Outcome, ...]:
    """After a single upstream, several rules mean the same."""
    states: list[State] = ["success", "skipped", "failed", "upstream_failed", "running"]
    return tuple(decide(rule, [state]) for state in states) if has_one_upstream else rule
