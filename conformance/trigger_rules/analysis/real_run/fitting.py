"""A graph fitted to a real run: its maps as long as they were, and its branches choosing as they did."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from trigger_rules_ref import Dag, InstanceState, RefusedGraph, TaskInstance, rejected_tasks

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
    # For each task that fits the graph, its instances. In a loop, those of the last iteration.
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
    rows = {
        name: dict(sorted(export.tasks[name][-1].items(), key=lambda item: item[0].map_index or 0))
        for name, task in graph.tasks.items()
        if name in export.tasks
        if graph.map_length(task) is not None or list(export.tasks[name][-1]) == [TaskInstance(name)]
    }
    try:
        scenario = _with_lengths(_with_instances(scenario, rows), rows)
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
    except RefusedGraph as refusal:
        raise UserError(f"`{scenario.id}` cannot have run, since Airflow refuses it: {refusal}") from None


def _with_instances(scenario: GraphScenario, rows: dict[str, Rows]) -> GraphScenario:
    """The run shows which tasks had an instance, whatever their dates say today."""
    tasks, gaps = dict(scenario.graph.tasks), list(scenario.gaps)
    for name, task in scenario.graph.tasks.items():
        if name in rows and not task.has_instance:
            tasks[name] = replace(task, has_instance=True)
        elif name not in rows and task.has_instance:
            tasks[name] = replace(task, has_instance=False)
            why = "the export has no state for it as the DAG has it now"
            gaps.append(Gap(name, why, "export the whole run, and use the DAG file as it was then"))
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks), gaps=tuple(gaps))


def _with_lengths(scenario: GraphScenario, rows: dict[str, Rows]) -> GraphScenario:
    graph = scenario.graph
    lengths: dict[str, int] = {}
    for name, instances in rows.items():
        if indexes := [one.map_index for one in instances if one.map_index is not None]:
            mapped = graph.mapped_group(graph.tasks[name]) or name
            lengths[mapped] = max(lengths.get(mapped, 0), max(indexes) + 1)
    if not lengths:
        return scenario
    # Maps that share a list get one length, so the longest comes last.
    resized = WhatIf(lengths=dict(sorted(lengths.items(), key=lambda item: item[1]))).applied(scenario)
    # A list that was mapped over was not too long for that Airflow.
    sources = {name: task for name, task in graph.tasks.items() if graph.map_length(task) is None}
    return replace(resized, graph=replace(resized.graph, tasks={**resized.graph.tasks, **sources}))


def _choice(scenario: GraphScenario, dag: Dag, rows: dict[str, Rows], skipper: TaskInstance) -> Choice:
    name, index = skipper
    task = dag.tasks[name]

    def was_let_through(other: str) -> bool:
        same_index = rows.get(other, {}).get(TaskInstance(other, index)) if index is not None else None
        return any(map(_was_not_rejected, [same_index] if same_index else rows.get(other, {}).values()))

    def rejected(choice: Choice) -> list[str]:
        return rejected_tasks(dag, name, choosing(task, choice))

    children = [child for child in dag.children[name] if child in rows]
    if task.short_circuit:
        stopped = [other for other in rejected(False) if other in rows]
        first = set(children).intersection(stopped)
        # Where another upstream may have skipped the children, only the tasks further down can tell.
        telling = first if any(len(dag.parents[child]) == 1 for child in first) else stopped
        return not stopped or any(map(was_let_through, telling))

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
        tasks[name] = choosing(replace(tasks[name], does="succeed"), each if len(set(each)) > 1 else any_choice)
        is_partly_open = scenario.traits_of(name).open_choice and not all(
            one in choices for one in dag.indexes.get(name, ())
        )
        traits[name] = replace(scenario.traits_of(name), open_choice=False)
        if is_partly_open:
            why = "some of its indexes have not chosen, and are taken to choose as another did"
            scenario = replace(scenario, gaps=(*scenario.gaps, Gap(name, why, "give those indexes a choice")))
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks), traits=traits)
