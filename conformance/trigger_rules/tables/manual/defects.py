"""For each known defect, DAG files that show it, with the expected and the real result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trigger_rules_ref import Structure

from ...checking.exporting.dags import dag_ids, scenario_dag
from ...questions import Decision
from ...releases.shapes import SHAPES
from ...scenarios.model import DRAWN, Case, GraphScenario
from ..markup import Cell, Link
from ..upstream_words import condition
from .chapters import Blocks, table
from .known_differences import EngineRecord, KnownDifference, expected_and_recorded, known_differences, release_range

# The expected and the real result of one case, for each release on record as differing in it.
ResultsByRelease = dict[EngineRecord, tuple[str, str]]


@dataclass(frozen=True)
class DefectDag:
    path: str
    source: str
    results: ResultsByRelease


@dataclass(frozen=True)
class Defect:
    difference: KnownDifference
    # More than one only if no single graph shows the cause in every release that has it.
    dags: Sequence[DefectDag]


def defects(releases: Sequence[EngineRecord], cases: Sequence[Case]) -> list[Defect]:
    found = {difference.name: difference for difference in known_differences(releases, cases)}
    for record in releases:
        for name, cause in record.file.causes.items():
            found.setdefault(name, KnownDifference(name, cause))
    for name, difference in found.items():
        # A release can have a cause although none of its cases shows that.
        difference.records = [record for record in releases if name in record.file.causes]

    graphs = [(case, case.scenario) for case in cases if isinstance(case.scenario, GraphScenario)]
    shown = [(difference, *one) for difference in found.values() for one in _fewest_graphs(difference, graphs)]
    dags: dict[str, list[DefectDag]] = {name: [] for name in found}
    for dag_id, (difference, scenario, results) in zip(dag_ids(one[0].name for one in shown), shown, strict=True):
        dags[difference.name].append(_dag(dag_id, difference, scenario, results))
    return [Defect(difference, dags[name]) for name, difference in found.items()]


def evidence(defect: Defect) -> Blocks:
    """What the cause's section says of each release that has it."""
    difference = defect.difference
    covered = {record for dag in defect.dags for record in dag.results}
    if defect.dags:
        rows = [row for dag in defect.dags for row in _rows(Link(dag.path.partition("/")[2], dag.path), dag.results)]
        yield table(["DAG file", "Expected", "Airflow gives", "In"], rows)

    smallest: dict[str, ResultsByRelease] = {}
    decisions = [(case, case.question) for case in difference.cases.values() if isinstance(case.question, Decision)]
    for case, decision in sorted(decisions, key=lambda pair: pair[1].size):
        for record, answer in difference.answers(case):
            if record not in covered:
                covered.add(record)
                smallest.setdefault(f"{decision.rule}: {condition(decision)}", {})[record] = expected_and_recorded(
                    case, answer
                )
    if smallest:
        yield "In these releases it is on record only for single decisions, and not for a whole run. The smallest case:"
        rows = [row for name, results in smallest.items() for row in _rows(name, results)]
        yield table(["Decision", "Expected", "Airflow gives", "In"], rows)

    if others := [record for record in difference.records if record not in covered]:
        yield f"No case of the spec shows it in {release_range(others)}, so there is no result on record to report."


def _fewest_graphs(
    difference: KnownDifference, graphs: Sequence[tuple[Case, GraphScenario]]
) -> Iterator[tuple[GraphScenario, ResultsByRelease]]:
    """Graphs that between them show the cause in every release that can. One that needs no forced order is best."""
    candidates = [(scenario, results) for case, scenario in graphs if (results := _results(difference, case, scenario))]
    left = {record for _, results in candidates for record in results}

    def drawbacks(candidate: tuple[GraphScenario, ResultsByRelease]) -> tuple[bool, bool, int, int]:
        scenario, results = candidate
        return _is_exotic(scenario), bool(scenario.order), -len(left.intersection(results)), len(scenario.graph.tasks)

    while left:
        scenario, results = min((one for one in candidates if not left.isdisjoint(one[1])), key=drawbacks)
        yield scenario, results
        left -= results.keys()


def _is_exotic(scenario: GraphScenario) -> bool:
    """Few readers would know their own DAG in a drawn graph, or in one that lacks a task."""
    return DRAWN in scenario.tags or not all(task.has_instance for task in scenario.graph.tasks.values())


def _results(difference: KnownDifference, case: Case, scenario: GraphScenario) -> ResultsByRelease:
    if difference.cases:
        return {record: expected_and_recorded(case, answer) for record, answer in difference.answers(case)}
    # A cause without cases can be a feature that a release lacks. A graph of its shape is then unsupported there.
    lacking = [record for record in difference.records if record.unsupported([case])]
    if lacking and isinstance(case.expect, tuple) and _has_shape(scenario, difference.cause.affects):
        return dict.fromkeys(lacking, ("accepted", "unsupported"))
    return {}


def _has_shape(scenario: GraphScenario, shapes: Sequence[str]) -> bool:
    structure = Structure(scenario.graph)
    return any(SHAPES[shape](structure, name, task) for shape in shapes for name, task in scenario.graph.tasks.items())


def _dag(dag_id: str, difference: KnownDifference, scenario: GraphScenario, results: ResultsByRelease) -> DefectDag:
    cause = difference.cause
    opening = [text for text in (cause.explanation, cause.link and f"See {cause.link}") if text]
    closing = [
        f'Airflow {releases} gives "{real}" in place of "{expected}".'
        for expected, real, releases in _by_result(results)
    ]
    return DefectDag(f"defects/{dag_id}.py", scenario_dag(dag_id, scenario, opening, closing), results)


def _rows(name: Cell, results: ResultsByRelease) -> list[list[Cell]]:
    return [[name, *row] for row in _by_result(results)]


def _by_result(results: ResultsByRelease) -> list[tuple[str, str, str]]:
    """The expected result, the real one, and the releases that give it."""
    by_result: dict[tuple[str, str], list[EngineRecord]] = {}
    for record, result in results.items():
        by_result.setdefault(result, []).append(record)
    return [(*result, release_range(records)) for result, records in by_result.items()]
