"""Defects by which Airflow's API raises an error as a task starts. The task cannot run, and is taken to fail.

The API counts the indexes of each mapped group that the task follows from outside.
"""

from trigger_rules_ref import Dag, States, TaskInstance, overridable
from trigger_rules_ref.seams import StateChange, end_at_start

from ...solver import NEVER, Bounds, EndConditions, add, other_decisions
from .defect import Defect, Usual, Verdict, change_to
from .mapping import has_a_list

task_after_group_cannot_start = Defect(
    name="task-after-group-cannot-start",
    about="Airflow's API crashes as a task starts that follows a group mapped over a task. The task is taken to fail.",
    since="3.0.1",
    until="3.0.2",
    affects=["after-group-over-task"],
    witness="task-after-group-that-maps-over-a-task",
)


@task_after_group_cannot_start.override(end_at_start)
def _crash_on_any_list(usual: Usual[Verdict], dag: Dag, states: States, instance: TaskInstance) -> Verdict:
    for parent in _parents_in_such_groups(dag, instance.task, inner=False):
        return _crash(parent)
    return usual(dag, states, instance)


@task_after_group_cannot_start.override(other_decisions)
def _start_must_crash(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided, name = usual(dag, bounds, instance, decided), instance.task
    if _parents_in_such_groups(dag, name, inner=False) and not (bounds.is_unexpanded(instance) or name in dag.held):
        add(decided, "failed", decided.pop("run", NEVER))
    return decided


@overridable
def parents_needing_a_list(dag: Dag, name: str) -> list[str]:
    """Those whose group must have a list for the task to start."""
    return []


task_after_group_without_list_cannot_start = Defect(
    name="task-after-group-without-list-cannot-start",
    about=(
        "Airflow's API crashes as a task starts that follows a mapped group which has no list."
        " The task is taken to fail."
    ),
    since="3.0.2",
    until="3.1.3",
    affects=["after-group-over-task"],
    witness="cleanup-after-group-without-a-list",
)


@task_after_group_without_list_cannot_start.override(parents_needing_a_list)
def _its_own_members(usual: Usual[list[str]], dag: Dag, name: str) -> list[str]:
    return usual(dag, name) + _parents_in_such_groups(dag, name, inner=False)


task_after_inner_group_cannot_start = Defect(
    name="task-after-inner-group-without-list-cannot-start",
    about=(
        "Airflow's API crashes as a task starts that follows a plain group inside a mapped one which has no list."
        " The task is taken to fail."
    ),
    since="3.0.6",
    until="3.1.3",
    affects=["after-group-over-task"],
    witness="cleanup-after-inner-group-without-a-list",
)


@task_after_inner_group_cannot_start.override(parents_needing_a_list)
def _those_of_inner_groups(usual: Usual[list[str]], dag: Dag, name: str) -> list[str]:
    return usual(dag, name) + _parents_in_such_groups(dag, name, inner=True)


@task_after_group_without_list_cannot_start.override(end_at_start)
@task_after_inner_group_cannot_start.override(end_at_start)
def _crash_without_a_list(usual: Usual[Verdict], dag: Dag, states: States, instance: TaskInstance) -> Verdict:
    for parent in parents_needing_a_list(dag, instance.task):
        if not has_a_list(dag, states, parent):
            return _crash(parent)
    return usual(dag, states, instance)


@task_after_group_without_list_cannot_start.override(other_decisions)
@task_after_inner_group_cannot_start.override(other_decisions)
def _start_may_crash(
    usual: Usual[EndConditions], dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions
) -> EndConditions:
    decided = usual(dag, bounds, instance, decided)
    for parent in parents_needing_a_list(dag, instance.task) if not bounds.is_unexpanded(instance) else ():
        add(decided, "failed", decided.get("run", NEVER) & bounds.might_lack_the_list(instance, parent))
    return decided


def _parents_in_such_groups(dag: Dag, name: str, inner: bool) -> list[str]:
    """In another group that maps over a task: directly in it, or in a plain group inside it."""
    members = (parent for parent in dag.parents[name] if parent in dag.mapped_group and parent in dag.sources)
    outside = (parent for parent in members if not dag.share_indexes(name, parent))
    return [parent for parent in outside if (dag.tasks[parent].group != dag.mapped_group[parent]) == inner]


def _crash(parent: str) -> StateChange:
    return change_to("failed", f"Airflow's API crashed as it started, on counting the indexes of `{parent}`")
