"""Where a changed trigger rule can affect each task. Elsewhere the task goes through the same states in both versions.

That holds in each finish order, so it settles a race without trying any.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property
from itertools import combinations
from math import inf

from trigger_rules_ref import ENDS, NEEDS_A_SUCCESS, STARTS_ON_ONE, Dag, Rule, State, TaskInstance, decide

from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of
from .rule_bounds import BLOCKED, FAILED_STATES, EndConditions, might_be, outcomes
from .sweeps import Sweep

_NO_SUCCESS: tuple[State, ...] = tuple(end for end in ENDS if end != "success")
# How many passes `_WhileUndecided` looks back. Before that, anything may have happened.
_MOST_PASSES = 50


class Influence:
    """For two sweeps that differ in nothing but the trigger rules of the `edited` tasks."""

    def __init__(self, old: Sweep, new: Sweep, edited: Collection[str]) -> None:
        self._old, self._new, self._edited = old, new, edited
        self._skippers: dict[str, dict[str, None]] = {}
        for instance, skippers in (*old.bounds.skippers.items(), *new.bounds.skippers.items()):
            self._skippers.setdefault(instance.task, {}).update(dict.fromkeys(one.task for one in skippers))
        self._starts = {name: self._rules_differ(name, old.bounds.seen_as) for name in edited}

    def on_tasks(self, look_closely_at: Collection[str] = ()) -> dict[str, Condition]:
        """For some tasks, it can also be worked out whether they are always decided before the effect arrives."""
        dag, versions = self._old.dag, (self._old.bounds, self._new.bounds)
        anywhere = any_of(self._starts.values())
        # Under `fail_fast`, in a loop, and where the run may end early, an effect does not only go downstream.
        if dag.graph.fail_fast or dag.loop:
            return dict.fromkeys(dag.order, anywhere)
        by_early_end = anywhere & any_of(bounds.might_end_early for bounds in versions)
        is_overridden = any_of(where for bounds in versions for where in bounds.overridden.values())
        passes = self._passes_from_the_edit() if look_closely_at and len(self._edited) == 1 else {}
        affected: dict[str, Condition] = {}
        for name in dag.order:
            by_inputs = any_of(affected.get(other, NEVER) for other in dag.inputs(name))
            if by_inputs and name in look_closely_at and name in passes and name in self._blocked_at_once:
                by_inputs &= is_overridden | self._arrives_in_time(name, passes[name])
            by_skippers = any_of(affected.get(other, NEVER) for other in self._skippers.get(name, ()))
            add(affected, name, self._starts.get(name, NEVER) | by_inputs | by_skippers | by_early_end)
        return affected

    def _rules_differ(self, name: str, seen_as: Callable[[TaskInstance], EndConditions]) -> Condition:
        """Where the task might, at some moment, see upstream states on which its two rules do not agree."""
        dag, bounds = self._old.dag, self._old.bounds
        rules = dag.tasks[name].rule, self._new.dag.tasks[name].rule
        # These rules also have a say in when a map expands, or tell setups from other upstreams.
        special = {"always", *STARTS_ON_ONE, *NEEDS_A_SUCCESS} if name in dag.indexes else set()
        special |= {"all_done_setup_success"} if "setup" in dag.watched[name].values() else set()
        if special.intersection(rules) or name in dag.stand_ins or name in dag.loop:
            return ALWAYS
        differ = NEVER
        for instance in bounds.instances(name):
            if bounds.watched(instance) != self._new.bounds.watched(instance):
                return ALWAYS
            differ |= bounds.overridden.get(instance, NEVER) | self._new.bounds.overridden.get(instance, NEVER)
            upstreams = [seen_as(one) for role, one in bounds.watched(instance) if role in ("upstream", "setup")]
            for states in _disagreements(*rules):
                if len(states) <= len(upstreams):
                    ended = [state for state in states if state != "running"]
                    some = all_of(any_of(ends.get(state, NEVER) for ends in upstreams) for state in ended)
                    each = (might_be(ends, [*ended, "expanded", "absent"]) for ends in upstreams)
                    differ |= some if "running" in states or not some else some & all_of(each)
        return differ

    # A task that is decided before the effect arrives

    def _passes_from_the_edit(self) -> dict[str, int]:
        """The fewest scheduler passes from the edited task's decision to each state that it affects."""
        dag = self._old.dag
        passes = dict.fromkeys(self._edited, 0)
        for name in dag.order:
            # A skipper needs no pass, and a map may see what the same pass has decided.
            by_inputs = [passes[other] + (name not in dag.indexes) for other in dag.inputs(name) if other in passes]
            if ways := by_inputs + [passes[other] for other in self._skippers.get(name, ()) if other in passes]:
                passes[name] = min(ways)
        return passes

    def _arrives_in_time(self, name: str, passes: int) -> Condition:
        """Where the two rules might disagree so many passes before the one that decides this task."""
        [edited] = self._edited
        earlier = _WhileUndecided(self._old, name, self._blocked_at_once, self._skippers)
        return self._rules_differ(edited, lambda instance: earlier.seen_as(instance, passes))

    @cached_property
    def _blocked_at_once(self) -> set[str]:
        """The tasks that the next pass blocks, in both versions, once any upstream has ended without success."""
        dag = self._old.dag
        plain = (name for name in dag.order if name not in self._edited and _is_plain(dag, name))
        return {name for name in plain if _needs_every_success(dag.tasks[name].rule)}


class _WhileUndecided:
    """The states that tasks might have had some passes before the one in which a task first differs between versions.

    A skip or a failure spreads by one task in each pass. So none can be older than its shortest way to that task.
    """

    def __init__(self, sweep: Sweep, name: str, blocked_at_once: Collection[str], skippable: Collection[str]) -> None:
        self._sweep, self._bounds, self._dag = sweep, sweep.bounds, sweep.dag
        self._blocked_at_once = blocked_at_once
        self._passes_to_block = self._shortest_ways(name, lambda task: True)
        # A failure that comes in the very pass makes it upstream_failed, whatever else comes. A skipper may stop that.
        self._passes_to_fail = self._shortest_ways(name, lambda task: task == name or task not in skippable)
        self._longest = max(self._passes_to_block.values())
        self._found: dict[tuple[TaskInstance, int], EndConditions] = {}

    def _shortest_ways(self, name: str, may_pass: Callable[[str], bool]) -> dict[str, int]:
        passes, pending = {name: 0}, deque([name])
        while pending:
            if (task := pending.popleft()) in self._blocked_at_once and may_pass(task):
                for parent in self._dag.parents[task]:
                    if parent not in passes:
                        passes[parent] = passes[task] + 1
                        pending.append(parent)
        return passes

    def seen_as(self, instance: TaskInstance, passes_ago: int, depth: int = 0) -> EndConditions:
        if depth == _MOST_PASSES or not _is_plain(self._dag, instance.task):
            return self._bounds.seen_as(instance)
        key = instance, min(passes_ago, self._longest)
        if key not in self._found:
            self._found[key] = self._work_out(*key, depth + 1)
        return self._found[key]

    def _work_out(self, instance: TaskInstance, passes_ago: int, depth: int) -> EndConditions:
        name, bounds = instance.task, self._bounds
        watched = [(role, self.seen_as(other, passes_ago + 1, depth)) for role, other in bounds.watched(instance)]
        ends = outcomes(self._dag.tasks[name].rule, watched)
        runs = ends.pop("run", NEVER)
        for end, where in self._sweep.ends(instance).items():
            add(ends, end, runs & where)
        for skipper, skip in bounds.skippers.get(instance, {}).items():
            add(ends, "skipped", skip.might & self.seen_as(skipper, passes_ago, depth).get("success", NEVER))

        too_old: tuple[State, ...] = ()
        if self._passes_to_block.get(name, inf) <= passes_ago:
            too_old = _NO_SUCCESS
        elif self._passes_to_fail.get(name, inf) <= passes_ago + 1:
            too_old = FAILED_STATES
        allowed = dict(bounds.seen_as(instance))
        # Where its state is overwritten, its children may have seen another one.
        allowed |= {end: allowed.get(end, NEVER) & bounds.is_overwritten(instance) for end in too_old}
        if "success" in allowed and self._dag.tasks[name].skips_others:
            allowed["success"] &= ~any_of(self._old_skips(instance, passes_ago))
        return {end: kept for end, where in ends.items() if (kept := where & allowed.get(end, NEVER))}

    def _old_skips(self, skipper: TaskInstance, passes_ago: int) -> Iterator[Condition]:
        """Where the skipper's success skips a child that would have blocked the undecided task by now."""
        for child in self._dag.children[skipper.task]:
            skip = self._bounds.skippers.get(self._dag.whole[child], {}).get(skipper)
            if skip and child in self._blocked_at_once and self._passes_to_block.get(child, inf) <= passes_ago:
                yield skip.must


def _is_plain(dag: Dag, name: str) -> bool:
    """Whether it has one instance, which only its rule, its direct upstreams and its skippers decide."""
    task = dag.tasks[name]
    has_more = name in dag.indexes or name in dag.missing or name in dag.held or name in dag.stand_ins
    return not (has_more or task.reads or task.role) and all(role == "upstream" for role in dag.watched[name].values())


@cache
def _needs_every_success(rule: Rule) -> bool:
    """Whether any other end of an upstream blocks it at once, and a failure comes before a skip."""
    failure_wins = decide(rule, ["skipped", "failed", "running"]) == "upstream_failed"
    return failure_wins and all(decide(rule, [state, "running"]) in BLOCKED for state in _NO_SUCCESS)


@cache
def _disagreements(one: Rule, other: Rule) -> list[tuple[State, ...]]:
    """The sets of upstream states that the two rules decide differently."""
    states: tuple[State, ...] = (*ENDS, "running")
    sets = (subset for size in range(len(states)) for subset in combinations(states, size + 1))
    return [subset for subset in sets if decide(one, subset) != decide(other, subset)]
