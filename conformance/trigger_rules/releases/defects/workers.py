"""Defects of workers, and of what a failure does under `fail_fast`."""

from trigger_rules_ref import Action, Dag, Reason, States, Step, Task, TaskInstance
from trigger_rules_ref.seams import (
    Changes,
    StateChange,
    action_of,
    by_rule,
    end_at_start,
    lost_source,
    own_end,
    skip_by_choice,
    stopped_by,
    upstreams,
    worker_ignores_skips,
)

from ...solver import Bounds, EndConditions, add, other_decisions
from .defect import Defect, Usual, Verdict, change_to, is_sensor
from .mapping import cleared_sources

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


@worker_checks_rule_again.override(end_at_start)
def _check_before_starting(usual: Usual[Verdict], dag: Dag, states: States, instance: TaskInstance) -> Verdict:
    if blocked := skip_by_choice(dag, states, instance) or lost_source(dag, states, instance.task):
        return blocked
    verdict = by_rule(dag, instance, upstreams(dag, states, instance))
    if verdict and verdict.state == "queued":
        return usual(dag, states, instance)
    if dag.tasks[instance.task].retries:  # that try fails, and the scheduler decides the task again
        return StateChange("waiting")
    return change_to("failed", "its rule no longer held when its worker checked it")


@worker_checks_rule_again.override(other_decisions)
def _may_fail(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    if not bounds.is_unexpanded(instance):
        add(decided, "failed", bounds.sees_overwritten_state(instance) & bounds.might_be_queued(instance))
    return decided


worker_overwrites_skip = Defect(
    name="worker-overwrites-skip",
    about="A task that is skipped while it runs can still end with a state of its own.",
    until="3.0.0",
    affects=["skip-of-early-starter", "skip-replaces-failure"],
    witness=None,
)


@worker_overwrites_skip.override(worker_ignores_skips)
def _it_does(usual: Usual[bool], dag: Dag) -> bool:
    return True


@worker_overwrites_skip.override(own_end)
def _not_with_airflows_own_errors(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    """After one of those, the worker leaves a task that has ended as it is."""
    step = usual(dag, states, instance)
    reason = step.changes[instance].reason
    if states[instance] == "skipped" and reason and reason.kind in ("no_value", "bad_group"):
        return step._replace(changes={instance: StateChange("skipped", Reason("mid_run"))})
    return step


fail_fast_overwrites_upstream_failed = Defect(
    name="fail-fast-overwrites-upstream-failed",
    about="Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.",
    until="3.4.1",
    affects=["fail-fast"],
    witness="fail-fast-leaves-upstream-failed",
)


@fail_fast_overwrites_upstream_failed.override(stopped_by)
def _as_if_waiting(usual: Usual[Changes], dag: Dag, states: States, failed: TaskInstance) -> Changes:
    overwritten = (one for one, state in states.items() if state in ("upstream_failed", "removed"))
    return usual(dag, {**states, **dict.fromkeys(overwritten, "waiting")}, failed)


soft_fail_hides_errors = Defect(
    name="soft-fail-hides-errors",
    about="A sensor with soft_fail is skipped on any error of its check, and is not retried.",
    until="2.10.0",
    affects=["soft-fail-sensor"],
    witness="sensor-soft-fail-still-fails",
)


@soft_fail_hides_errors.override(action_of)
def _skip_on_an_error(usual: Usual[Action], dag: Dag, task: Task, index: int | None) -> Action:
    raises = task.script(index) in ("fail", "fail_once")
    return "skip" if raises and task.sensor == "soft_fail" and is_sensor(task) else usual(dag, task, index)


index_fails_while_source_runs = Defect(
    name="index-fails-while-source-runs",
    about="The worker crashes on a cleared index while its mapped source is running again. The index is taken to fail.",
    until="3.0.0",
    affects=["cleared-map"],
    witness="clear-member-runs-before-its-mapped-source",
)


@index_fails_while_source_runs.override(own_end)
def _fail_without_a_length(usual: Usual[Step], dag: Dag, states: States, instance: TaskInstance) -> Step:
    step = usual(dag, states, instance)
    for source in cleared_sources(dag, states, instance.task):
        reason = Reason("noted", ran="failed", note=f"its worker could not count the items from `{source}`")
        return step._replace(changes={instance: StateChange("failed", reason)})
    return step
