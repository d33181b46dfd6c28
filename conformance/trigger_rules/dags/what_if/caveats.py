"""The notes and gaps that go with an answer: what it assumes, what had no effect, and what is not modelled."""

from collections.abc import Iterable, Iterator, Sequence

from trigger_rules_ref import ENDS_AS, STARTS_ON_ONE, Graph, PossibleStates, Result, Structure

from ... import limits
from ...scenarios.graphs import length_of, name_and_index
from ...scenarios.model import Gap, GraphScenario
from .map_lengths import task_or_group, too_long_lists
from .question import WhatIf


def every_state(ends: Iterable[object]) -> set[object]:
    """The states among a task's possible ends, at any index."""
    return {state for end in ends for state in (every_state(end) if isinstance(end, tuple) else [end])}


def scenario_notes(scenario: GraphScenario) -> Iterator[str]:
    graph = scenario.graph
    if scenario.airflow and scenario.stored_version == 1:
        yield "This DAG was saved in version 1 of the format, which held less. Save it again from its DAG file."
    for name, traits in scenario.traits.items():
        if traits.open_until:
            until = graph.loops[name].until
            yield f"The end of the loop `{name}` is known only at run time, and is taken to be iteration {until}."
        if traits.open_items:
            items = graph.most_items(name)
            yield f"The length of the list from `{name}` is known only at run time, and is taken to be {items}."
        if traits.open_length and not (mapped := task_or_group(graph, name)).map_lists:
            yield f"The length of `{name}` is known only at run time, and is taken to be {length_of(mapped)}."
    yield from _notes_on_the_previous_run(graph)
    yield from _notes_on_tries(scenario)
    for name in sorted(too_long_lists(graph)):
        if "fail" in graph.tasks[name].actions:
            yield f"`{name}` gives over {limits.MAX_MAP_LENGTH:,} items, so max_map_length fails it."


def _notes_on_the_previous_run(graph: Graph) -> Iterator[str]:
    """A note for each previous state that no task looks at."""
    if not (unsuccessful := [name for name, task in graph.tasks.items() if task.previous != "success"]):
        return
    parents = Structure(graph).parents
    for name in unsuccessful:
        is_awaited = any(graph.tasks[parent].wait_for_downstream for parent in parents[name])
        if not (graph.tasks[name].depends_on_past or is_awaited):
            yield (
                f"The previous state of `{name}` plays no part: it has no depends_on_past, "
                "and no task directly before it has wait_for_downstream."
            )


def _notes_on_tries(scenario: GraphScenario) -> Iterator[str]:
    for name, task in scenario.graph.tasks.items():
        retries_decide = "fail_once" in task.scripts and not scenario.traits_of(name).retry_policy
        if retries_decide and task.retries:
            yield f"`{name}` is up_for_retry after its first try. Other tasks wait, and see only how its retry ends."
        elif retries_decide:
            yield f"`{name}` has no retries, so its first try is its last, and it fails."
        if "time_out" in task.scripts:
            end = "soft_fail skips it" if task.sensor == "soft_fail" else "it fails"
            remark = ": never_fail does not cover a timeout" if task.sensor == "never_fail" else ""
            yield f"A timeout of `{name}` uses no retries, and {end}{remark}."


def notes_on_actions(
    what_if: WhatIf, scenario: GraphScenario, variants: Sequence[Graph], states: PossibleStates
) -> Iterator[str]:
    """A note for each task that does not do what the what-if asks of it."""
    does = what_if.spelled_out(scenario).does
    for name in dict.fromkeys(name_and_index(scenario.graph, target)[0] for target in does):
        if not _reached_by_running(name, variants, states):
            yield f"`{name}` never gets to run, so the action that you gave it has no effect."
        elif does.get(name) in ("fail", "fail_once") and scenario.traits_of(name).never_fails:
            yield f"`{name}` is taken to raise an error, and so it skips. Ask about a timeout with --time-out."


def gaps_for_deferred_timeouts(scenario: GraphScenario) -> Iterator[Gap]:
    for name, task in scenario.graph.tasks.items():
        if scenario.traits_of(name).deferrable and task.sensor != "plain" and "time_out" in task.scripts:
            why = f"it is deferrable, and how {task.sensor} treats a deferred timeout is not modelled"
            yield Gap(name, why, "ask about a skip and about a failure in turn")


def gaps_for_xcom_reads(variants: Sequence[Graph], states: PossibleStates) -> Iterator[Gap]:
    """The model fails a task that reads from one that did not succeed. But one that ran may have pushed the value."""
    for name, task in variants[0].tasks.items():
        for source in task.reads:
            ran_without_success = _reached_by_running(source, variants, states) - {"success"}
            if ran_without_success and "failed" in every_state(states.get(name, ())):
                why = f"it reads an XCom of `{source}`, which may have pushed it before it failed or skipped itself"
                yield Gap(name, why, f"save the DAG, and drop `{source}` from `reads` if it pushes first")


def _reached_by_running(name: str, variants: Sequence[Graph], states: PossibleStates) -> set[object]:
    """Those of the task's states that its own code gives it, in any of the variants."""
    own_ends = {ENDS_AS[action] for graph in variants for action in graph.tasks[name].actions}
    return every_state(states.get(name, ())) & own_ends


def gaps_for_cleared_sources(graph: Graph, results: Iterable[Result]) -> Iterator[Gap]:
    """The model knows when an index lacks its item for a task's own map, but not which members of a group use it."""
    rerun = {one.task for result in results for one in result.reruns}
    for name, task in graph.tasks.items():
        can_start_early = task.rule in (*STARTS_ON_ONE, "always")
        for source in graph.map_sources(task):
            if can_start_early and task.map is None and name in rerun and source in rerun:
                why = f"it can start while `{source}` runs again, and then fails if the list is not there"
                yield Gap(name, why, f"clear `{source}` alone first, and `{name}` in a later step")
