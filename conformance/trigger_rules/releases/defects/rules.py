"""Defects of the trigger rules, of setups and teardowns, and of what a release accepts."""

from collections.abc import Sequence
from dataclasses import replace

from trigger_rules_ref import Dag, Role, Seen, Structure, Task, TaskInstance
from trigger_rules_ref.seams import by_rule, fails_to_choose, first_refusal, watched_tasks

from .defect import Defect, Usual, Verdict

removed_upstream_blocks = Defect(
    name="removed-upstream-blocks",
    about="A `removed` upstream keeps a task waiting for ever.",
    link="https://github.com/apache/airflow/issues/33164",
    until="3.3.0",
    affects=["unexpanded-member-needs-one", "cleared-map"],
    witness=None,
)


@removed_upstream_blocks.override(by_rule)
def _wait_for_removed(usual: Usual[Verdict], dag: Dag, instance: TaskInstance, seen: Sequence[Seen]) -> Verdict:
    counts_them = ("all_success", "all_failed", "none_failed", "none_failed_min_one_success")
    if instance.map_index is None and dag.tasks[instance.task].rule in counts_them:
        seen = [one._replace(state="running") if one.state == "removed" else one for one in seen]
    elif dag.tasks[instance.task].rule == "none_failed_min_one_success":  # an index is skipped only if all others are
        seen = [one._replace(state="success") if one.state == "removed" else one for one in seen]
    return usual(dag, instance, seen)


no_all_done_min_one_success = Defect(
    name="no-all-done-min-one-success",
    about="The rule all_done_min_one_success came with 3.1.",
    until="3.1.0",
    affects=["all-done-min-one-success"],
    witness=None,
)


@no_all_done_min_one_success.override(first_refusal)
def _refuse_the_rule(usual: Usual[str | None], structure: Structure) -> str | None:
    for name, task in structure.graph.tasks.items():
        if task.rule == "all_done_min_one_success":
            return f"the rule of `{name}`, all_done_min_one_success, came with Airflow 3.1"
    return usual(structure)


no_loops = Defect(
    name="no-loops",
    about="Loops came with 3.4.",
    until="3.4.0",
    affects=["loop"],
    witness=None,
)


@no_loops.override(first_refusal)
def _refuse_loops(usual: Usual[str | None], structure: Structure) -> str | None:
    for name in structure.graph.loops:
        return f"`{name}` is a loop, and loops came with Airflow 3.4"
    return usual(structure)


always_accepted_in_map = Defect(
    name="always-accepted-in-map",
    about="The rule always is accepted on a task that must wait for a list.",
    link="https://github.com/apache/airflow/issues/30334",
    until="2.10.4",
    affects=["always-in-mapped-group"],
    witness="refused-always-over-source",
)


@always_accepted_in_map.override(first_refusal)
def _accept_always(usual: Usual[str | None], structure: Structure) -> str | None:
    graph = structure.graph
    waiting = [name for name, task in graph.tasks.items() if task.rule == "always" and graph.map_sources(task)]
    if not waiting:
        return usual(structure)
    # Every other refusal of `always` holds for all_done too.
    tasks = {name: replace(task, rule="all_done") if name in waiting else task for name, task in graph.tasks.items()}
    return usual(Structure(replace(graph, tasks=tasks)))


@always_accepted_in_map.override(fails_to_choose)
def _go_through_any_group(usual: Usual[bool], structure: Structure, task: Task, index: int | None = None) -> bool:
    return False


teardown_starts_early = Defect(
    name="teardown-starts-early",
    about="A teardown waits for its direct upstreams only, and can start while work in its scope is running.",
    link="https://github.com/apache/airflow/issues/29332",
    until="3.2.0",
    affects=["teardown-of-wide-scope"],
    witness="teardown-waits-for-whole-scope",
)


@teardown_starts_early.override(watched_tasks)
def _without_scope(usual: Usual[dict[str, dict[str, Role]]], structure: Structure) -> dict[str, dict[str, Role]]:
    watched = usual(structure)
    for name in (name for name, task in structure.graph.tasks.items() if task.role == "teardown"):
        watched[name] = {other: role for other, role in watched[name].items() if role != "scope"}
    return watched
