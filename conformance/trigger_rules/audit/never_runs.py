"""Tasks that nothing can start."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from trigger_rules_ref import Graph, Structure, rejected_tasks

from ..scenarios.model import Traits
from ..solver import Situations, choosing, smallest, tasks_that_never_run, with_choices
from ..text import counted, some_names
from .assumptions import unread_branches, with_one_arm_each
from .findings import Finding
from .subject import with_open_choices
from .unchecked import cut_short


def never_runs(subject: Situations) -> Iterator[Finding]:
    if unread := unread_branches(subject.scenario):
        subject = with_open_choices(with_one_arm_each(subject.scenario))
    answer = tasks_that_never_run(subject)
    blocked = set(answer.found)
    for name in answer.found:
        if blocked.isdisjoint(subject.dag.parents[name]):
            yield _finding(subject, name, len(subject.dag.descendants([name]) & blocked), unread)
    yield from cut_short(subject.scenario, answer.unsettled, "never-runs", "can ever run")


def _fork(structure: Structure, name: str) -> str | None:
    """The nearest task that leads to two of this one's upstreams, and of several such a branch."""
    reached = Counter(one for parent in structure.parents[name] for one in (parent, *structure.ancestors([parent])))
    shared = {one for one, count in reached.items() if count > 1}
    nearest = shared - structure.ancestors(shared)
    return max(
        nearest, key=lambda one: (structure.graph.tasks[one].branch is not None, structure.rank[one]), default=None
    )


def _finding(subject: Situations, name: str, following: int, unread: Collection[str]) -> Finding:
    tasks, fork = subject.dag.tasks, _fork(subject.dag, name)
    rule = tasks[name].rule
    problem = f"`{name}` can never run: "
    fix = "Give it a rule that its upstreams can meet, or remove it."
    if not tasks[name].has_instance:
        problem += "its own start or end date leaves it out of a run of today."
        fix = "Remove the task, or accept this finding if the date is meant."
    elif branch := _branch_that_passes_over(subject, name):
        problem += f"the branch `{branch}` never chooses it."
        fix = "Let the branch return it, or remove it."
    elif fork is not None and tasks[fork].branch is not None:
        problem += f"whatever the branch `{fork}` chooses, its upstreams do not meet {rule}."
        if rule in ("all_success", "none_skipped", "all_done_min_one_success"):
            fix = "To join a branch's arms, use none_failed_min_one_success."
    elif fork is not None:
        problem += f"however `{fork}` ends, its upstreams do not meet {rule}."
        fix = "To join a task with its failure handler, use one_success or none_failed_min_one_success."
    else:
        problem += f"its upstreams cannot end in a way that meets {rule}, or it maps over an empty list."
    assumes = ""
    if not tasks[name].has_instance:
        assumes = "This assumes that it is still meant to run."
    elif assumed := _taken_to_pick_one(subject, name, unread):
        who = some_names(assumed) + (" each" if len(assumed) > 1 else "")
        assumes = f"This assumes that {who} picks one task or group; if not, say so with --picks-several."
    if following:
        problem += f" It blocks {counted(following, 'task')} after it."
    return Finding(
        "never-runs",
        subject.scenario,
        name,
        problem,
        fix,
        partial(_example, subject, name, fork),
        severity="warning" if assumes else "error",
        assumes=assumes,
    )


def _branch_that_passes_over(subject: Situations, name: str) -> str | None:
    """A branch just above the task, all of whose possible choices are known and skip it."""
    for parent in subject.dag.parents[name]:
        branch, choices = subject.dag.tasks[parent], subject.scenario.traits_of(parent).can_choose
        if choices and all(name in rejected_tasks(subject.dag, parent, choosing(branch, one)) for one in choices):
            return parent
    return None


def _taken_to_pick_one(subject: Situations, name: str, unread: Collection[str]) -> list[str]:
    """The branches above a task for which one arm is a guess, the nearest first."""
    scenario = subject.scenario
    # Version 1 saved `chooses: one` for any branch of a DAG.
    was_guessed = scenario.airflow is not None and scenario.stored_version == 1
    above = sorted(subject.dag.ancestors([name]), key=subject.dag.rank.__getitem__, reverse=True)
    branches = {one: scenario.traits_of(one) for one in above if subject.dag.tasks[one].branch is not None}
    return [
        one
        for one, traits in branches.items()
        if traits.chooses == "one" and traits.can_choose is None
        if was_guessed or one in unread or not traits.open_choice
    ]


def _within(graph: Graph, traits: Traits) -> Traits:
    """A branch cannot choose what a smaller graph has lost."""
    if not traits.can_choose:
        return traits
    left = (tuple(one for one in choice if one in graph.tasks or one in graph.groups) for choice in traits.can_choose)
    return replace(traits, can_choose=tuple(dict.fromkeys(left)))


def _example(subject: Situations, name: str, fork: str | None) -> Graph:
    def situations(graph: Graph) -> Situations:
        traits = {one: _within(graph, its) for one, its in subject.scenario.traits.items()}
        return with_open_choices(replace(subject.scenario, graph=graph, traits=traits))

    def shows(graph: Graph) -> bool:
        parents = Structure(graph).parents[name]
        return tasks_that_never_run(situations(graph), among=[name, *parents]).found == [name]

    all_open = with_choices(subject.dag.graph, {one: () for one in subject.options if subject.dag.tasks[one].choices})
    graph = smallest(Structure(all_open), [name, fork] if fork else [name], shows)
    return with_choices(graph, {skipper: choices[0] for skipper, choices in situations(graph).options.items()})
