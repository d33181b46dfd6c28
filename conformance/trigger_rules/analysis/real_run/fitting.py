"""A graph fitted to a real run: its maps as long as they were, and its branches choosing as they did."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from trigger_rules_ref import (
    Action,
    Dag,
    Graph,
    Group,
    InstanceState,
    InvalidGraph,
    RefusedGraph,
    Structure,
    Task,
    TaskInstance,
    rejected_tasks,
)

from ...errors import UserError
from ...scenarios.model import Gap, GraphScenario
from ...solver import Choice, choosing
from ...text import some_names
from ..what_if import WhatIf
from .export import Export, Row, Rows


@dataclass(frozen=True)
class RealRun:
    export: Export
    scenario: GraphScenario
    dag: Dag
    # For each task that fits the graph, its instances.
    rows: dict[str, Rows]
    # What each branch and short circuit that succeeded chose.
    choices: dict[TaskInstance, Choice]

    @property
    def states(self) -> dict[TaskInstance, InstanceState]:
        return {one: row.state for rows in self.rows.values() for one, row in rows.items()}


def graph_of(export: Export, scenarios: Iterable[GraphScenario]) -> GraphScenario:
    scenarios = list(scenarios)
    chosen = [scenario for scenario in scenarios if export.dag_id in (None, scenario.id)]
    ids = some_names([scenario.id for scenario in scenarios])
    if not chosen:
        raise UserError(f"{export.source} is a run of the DAG `{export.dag_id}`, and not of {ids}")
    if len(chosen) > 1:
        raise UserError(f"{export.source} could be a run of any of {ids}; name one DAG, in one file")
    if chosen[0].graph.tasks.keys().isdisjoint(export.tasks):
        tasks = some_names(list(export.tasks))
        raise UserError(f"{export.source} is a run of another DAG: `{chosen[0].id}` has none of its tasks, {tasks}")
    return chosen[0]


def fit(scenario: GraphScenario, export: Export) -> RealRun:
    graph = scenario.graph
    each = {name: _rows(graph, name, export.tasks[name]) for name in graph.tasks if name in export.tasks}
    rows = {name: instances for name, instances in each.items() if instances}
    try:
        scenario = _with_iterations(_with_lengths(_with_instances(scenario, export, rows), rows), rows)
        dag = Dag(scenario.graph)
        choices = {
            one: _choice(scenario, dag, rows, one)
            for name in rows
            if dag.tasks[name].skips_others
            for one, row in rows[name].items()
            if row.state == "success"
        }
        scenario = _with_choices(scenario, dag, choices)
        return RealRun(export, scenario, Dag(scenario.graph) if choices else dag, rows, choices)
    except InvalidGraph as error:
        raise UserError(f"{export.source} does not fit `{scenario.id}` as it is now: {error}") from None
    except RefusedGraph as refusal:
        raise UserError(f"`{scenario.id}` cannot have run, since Airflow refuses it: {refusal}") from None


def _rows(graph: Graph, name: str, iterations: list[Rows]) -> Rows:
    """Empty if the task was mapped, and no longer is."""
    is_plain = all(list(rows) == [TaskInstance(name)] for rows in iterations)
    if graph.loop_group(graph.tasks[name]) and is_plain:
        return {TaskInstance(name, nth): rows[TaskInstance(name)] for nth, rows in enumerate(iterations, 1)}
    if not is_plain and graph.map_length(graph.tasks[name]) is None:
        return {}
    return dict(sorted(iterations[-1].items(), key=lambda item: item[0].map_index or 0))


def _with_instances(scenario: GraphScenario, export: Export, rows: dict[str, Rows]) -> GraphScenario:
    """The run shows which tasks had an instance, whatever their dates say today."""
    tasks, gaps = dict(scenario.graph.tasks), list(scenario.gaps)
    for name, task in scenario.graph.tasks.items():
        # It says nothing of the previous run, which is taken to have succeeded.
        tasks[name] = replace(task, has_instance=name in rows, previous="success")
        if name not in rows and task.has_instance:
            why = "the export has no state for it as the DAG has it now"
            gaps.append(Gap(name, why, "export the whole run, and use the DAG file as it was then"))
        elif name in rows and len(export.tasks[name]) > 1 and not scenario.graph.loop_group(task):
            gaps.append(
                Gap(name, "it ran in a loop that the graph does not have, so only its last iteration is read", "")
            )
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks), gaps=tuple(gaps))


def _with_lengths(scenario: GraphScenario, rows: dict[str, Rows]) -> GraphScenario:
    graph = scenario.graph
    lengths: dict[str, int] = {}
    for name, instances in rows.items():
        indexes = [one.map_index for one in instances if one.map_index is not None]
        if indexes and graph.map_length(graph.tasks[name]) is not None:
            mapped = graph.mapped_group(graph.tasks[name]) or name
            lengths[mapped] = max(lengths.get(mapped, 0), max(indexes) + 1)
    if not lengths:
        return scenario
    scenario = replace(scenario, graph=(graph := _without_joined_lists(graph, lengths)))
    # Maps that share a list get one length, so the longest comes last.
    resized = WhatIf(lengths=dict(sorted(lengths.items(), key=lambda item: item[1]))).applied(scenario)
    # A list that was mapped over was not too long for that Airflow.
    sources = {name: task for name, task in graph.tasks.items() if graph.map_length(task) is None}
    return replace(resized, graph=replace(resized.graph, tasks={**resized.graph.tasks, **sources}))


def _without_joined_lists(graph: Graph, expanded: Iterable[str]) -> Graph:
    """A map's length does not tell those of its lists. Once it has expanded, their tasks are plain upstreams."""
    tasks, groups = dict(graph.tasks), dict(graph.groups)
    for name in expanded:
        mapped: Task | Group = tasks.get(name) or groups[name]
        if mapped.map_lists is None and (mapped.map_over is None or tasks[mapped.map_over].items is None):
            continue
        parents = (structure := Structure(graph)).parents
        tasks |= {first: replace(tasks[first], after=tuple(parents[first])) for first in structure.first_tasks(name)}
        if name in groups:
            groups[name] = replace(groups[name], map_lists=None, map_over=None)
        else:
            tasks[name] = replace(tasks[name], map_lists=None, map_over=None)
    return replace(graph, tasks=tasks, groups=groups)


def _with_iterations(scenario: GraphScenario, rows: dict[str, Rows]) -> GraphScenario:
    graph = scenario.graph
    tasks, groups, traits = dict(graph.tasks), dict(graph.groups), dict(scenario.traits)
    for group, loop in graph.loops.items():
        members = [name for name, task in tasks.items() if graph.loop_group(task) == group]
        count = max(max(len(rows.get(name, ())) for name in members), 1)
        last = rows.get(loop.gate, {}).get(TaskInstance(loop.gate, count), Row("waiting")).state
        loop = replace(loop, max_iterations=max(loop.max_iterations, count))
        is_never_met = last == "failed" and count == loop.max_iterations and loop.until is not None
        if last == "success" or is_never_met:
            loop = replace(loop, until="never" if is_never_met else count)
            traits[group] = replace(scenario.traits_of(group), open_until=False)
        elif loop.iterations < count:
            loop = replace(loop, until=count)
        if loop.iterations != graph.loops[group].iterations:
            tasks |= {name: _alike_in_each_iteration(tasks[name]) for name in members}
        groups[group] = replace(groups[group], loop=loop)
    return replace(scenario, graph=replace(graph, tasks=tasks, groups=groups), traits=traits)


def _alike_in_each_iteration(task: Task) -> Task:
    if task.short_circuit and not isinstance(task.short_circuit.passes, bool):
        task = choosing(task, task.short_circuit.passes[0])
    elif task.choices:
        task = choosing(task, task.choices[0])
    return task if isinstance(task.does, str) else replace(task, does="succeed")


def _choice(scenario: GraphScenario, dag: Dag, rows: dict[str, Rows], skipper: TaskInstance) -> Choice:
    name, index = skipper
    task = dag.tasks[name]

    def reached(other: str) -> Iterable[Row]:
        same_index = rows[other].get(TaskInstance(other, index)) if index is not None else None
        return [same_index] if same_index else rows[other].values()

    def was_let_through(other: str) -> bool:
        return any(map(_was_not_rejected, reached(other)))

    def rejected(choice: Choice) -> list[str]:
        return rejected_tasks(dag, name, choosing(task, choice))

    children = [child for child in dag.children[name] if child in rows]
    if task.short_circuit:
        stopped = [other for other in rejected(False) if other in rows]
        first = set(children).intersection(stopped)
        # Where another upstream may have skipped the children, only the tasks further down can tell.
        telling = first if any(len(dag.parents[child]) == 1 for child in first) else stopped
        seen = [row for other in telling for row in reached(other)]
        # An index skips only in a pass, where a failure may have come first.
        if index is not None and not all(map(_was_not_rejected, seen)):
            seen = [row for row in seen if row.state != "upstream_failed"]
        return not seen or any(map(_was_not_rejected, seen))

    through = [child for child in children if was_let_through(child)]
    if known := scenario.traits_of(name).can_choose:
        # First the choice that rejects the fewest that ran, and then the one that accounts for the most skips.
        return min(known, key=lambda one: (len(set(through).intersection(rejected(one))), -len(rejected(one))))
    joins = dag.descendants(through, up_to=through)
    return tuple(child for child in through if child not in joins)


def _was_not_rejected(row: Row) -> bool:
    return row.state != "skipped" or bool(row.ran)


def _with_choices(scenario: GraphScenario, dag: Dag, choices: dict[TaskInstance, Choice]) -> GraphScenario:
    tasks, traits = dict(scenario.graph.tasks), dict(scenario.traits)
    for name, any_choice in {one.task: choice for one, choice in choices.items()}.items():
        each = tuple(choices.get(one, any_choice) for one in dag.indexes.get(name, ()))
        succeed: tuple[Action, ...] = ("succeed",)
        succeeding = replace(tasks[name], does="succeed", map=tasks[name].map and succeed * len(each))
        tasks[name] = choosing(succeeding, each if len(set(each)) > 1 else any_choice)
        is_partly_open = scenario.traits_of(name).open_choice and not all(
            one in choices for one in dag.indexes.get(name, ())
        )
        traits[name] = replace(scenario.traits_of(name), open_choice=False)
        if is_partly_open:
            why = "some of its indexes have not chosen, and are taken to choose as another did"
            scenario = replace(scenario, gaps=(*scenario.gaps, Gap(name, why, "give those indexes a choice")))
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks), traits=traits)
