"""Defects of workers, and of what a failure does under `fail_fast`."""

from collections.abc import Callable

from trigger_rules_ref import Dag, Event, States, Step, TaskInstance
from trigger_rules_ref.seams import (
    Changes,
    StateChange,
    by_rule,
    finish,
    skip_in_a_pass,
    stopped_by,
    upstreams,
    worker_ignores_skips,
    worker_starts,
)

from ...solver import Bounds, EndConditions, add, other_decisions
from .defect import Defect, change_to

worker_checks_rule_again = Defect(
    name="worker-checks-rule-again",
    about=(
        "The worker checks a queued task's rule again. If a skip has replaced the state that let the task go,"
        " the task fails without running."
    ),
    until="3.0.0",
    affects=["skip-replaces-failure", "skip-of-early-starter", "cleared-map"],
    witness="order-queued-task-is-not-judged-again",
)


@worker_checks_rule_again.override(worker_starts)
def _check_before_starting(usual: Callable[..., Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    if end := _end_by_the_check(dag, states, instance):
        return Step(Event("start", *instance), {instance: end})
    return usual(dag, states, instance)


@worker_checks_rule_again.override(finish)
def _check_if_not_started(usual: Callable[..., Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    if states[instance] == "queued" and _end_by_the_check(dag, states, instance):
        return worker_starts(dag, states, instance)
    return usual(dag, states, instance)


def _end_by_the_check(dag: Dag, states: States, instance: TaskInstance) -> StateChange | None:
    if skip := skip_in_a_pass(dag, states, instance):
        return skip
    verdict = by_rule(dag, instance, upstreams(dag, states, instance))
    if verdict and verdict.state == "queued":
        return None
    return change_to("failed", "its rule no longer held when its worker checked it")


@worker_checks_rule_again.override(other_decisions)
def _may_fail(usual: Callable[..., EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance) -> EndConditions:
    decisions = dict(usual(dag, bounds, instance))
    if not bounds.is_unexpanded(instance):
        add(decisions, "failed", bounds.sees_overwritten_state(instance) & bounds.might_be_queued(instance))
    return decisions


worker_overwrites_skip = Defect(
    name="worker-overwrites-skip",
    about="A task that is skipped while it runs can still end with a state of its own.",
    until="3.0.0",
    affects=["skip-of-early-starter", "skip-replaces-failure"],
    witness=None,
)


@worker_overwrites_skip.override(worker_ignores_skips)
def _it_does(usual: Callable[..., bool], dag: Dag) -> bool:
    return True


fail_fast_overwrites_upstream_failed = Defect(
    name="fail-fast-overwrites-upstream-failed",
    about="Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.",
    until="3.4.1",
    affects=["fail-fast"],
    witness=None,
)


@fail_fast_overwrites_upstream_failed.override(stopped_by)
def _as_if_waiting(usual: Callable[..., Changes], dag: Dag, states: States, failed: TaskInstance) -> Changes:
    return usual(
        dag, {one: "waiting" if state == "upstream_failed" else state for one, state in states.items()}, failed
    )
