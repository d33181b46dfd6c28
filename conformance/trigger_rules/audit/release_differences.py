"""Graphs on which an Airflow release departs from the spec. Its record says where to look, and Airflow decides."""

from collections.abc import Iterator
from itertools import islice

from trigger_rules_ref import Graph, Result, Structure

from .. import limits
from ..analysis.on_release.release import Release
from ..analysis.on_release.stepped import NotRunnable, step
from ..engines import Engine
from ..records.causes import affecting, release_causes
from ..solver import Choices, Situation, Situations, above, choice_combinations, simulate, smallest, with_choices
from ..text import state_text
from .findings import Finding


def release_differences(subject: Situations, release: Release) -> Iterator[Finding]:
    assert release.engine
    reported: set[str] = set()
    ways = choice_combinations(subject, anything_else=True).choices
    for cause, places in _places(subject, ways, release.version).items():
        for place in places:
            for graph in _graphs_to_try(subject, ways, place):
                if (found := _departure(release.engine(), graph)) is not None:
                    task = found[0] or place or subject.dag.order[0]
                    if task not in reported:
                        reported.add(task)
                        yield _finding(subject, release, cause, task, found[1], graph)
                    break


def _places(subject: Situations, ways: list[Choices], version: str) -> dict[str | None, list[str | None]]:
    """The tasks at which each cause can affect the graph, one for each line of source. With no record: anywhere."""
    if (causes := release_causes(version)) is None:
        return {None: [None]}
    places: dict[str | None, dict[str, str | None]] = {}
    for way in ways:
        for cause, tasks in affecting(causes, Structure(with_choices(subject.scenario.graph, way))).items():
            for task in tasks:
                origin = subject.scenario.traits_of(task).defined_at
                places.setdefault(cause, {}).setdefault(origin or task, task)
    return {cause: list(by_origin.values()) for cause, by_origin in places.items()}


def _graphs_to_try(subject: Situations, all_ways: list[Choices], place: str | None) -> Iterator[Graph]:
    """What lies above a place and just below it, in each way: as it is, and with each single failure or skip."""
    structure = subject.dag
    near = structure.order if place is None else [place, *islice(_below(structure, place), limits.TASKS_BELOW_A_PLACE)]
    names = above(structure, near).tasks
    ways = {tuple((n, choice) for n, choice in way.items() if n in names): way for way in all_ways}.values()
    nearest_first = sorted(names, key=lambda name: abs(structure.rank[name] - structure.rank[near[0]]))
    events = [(), *((act,) for act in subject.acts(nearest_first))]
    situations = (Situation(way, acts) for acts in events for way in ways)
    for situation in islice(situations, max(limits.STEPPED_PER_PLACE // len(names), limits.FEWEST_RUNS_PER_PLACE)):
        yield above(Structure(subject.graph_in(situation)), near)


def _below(structure: Structure, place: str) -> list[str]:
    return sorted(structure.descendants([place]), key=structure.rank.__getitem__)


def _departure(engine: Engine, graph: Graph) -> tuple[str | None, str] | None:
    """The first task that Airflow ends otherwise than the spec, and how."""
    try:
        stepped = step(engine, by_spec := simulate(graph))
    except NotRunnable as refusal:
        return None, str(refusal)
    # With no race in the spec, a difference that slower tasks avoid needs a task to finish within one pass.
    if not stepped.departures or (len(by_spec.results) == 1 and by_spec.results[0] in stepped.results):
        return None
    return _first_difference(graph, engine.profile.title, *stepped.departures[0])


def _first_difference(graph: Graph, title: str, got: Result, by_spec: Result) -> tuple[str | None, str]:
    for name in Structure(graph).order:
        if got.tasks[name] != by_spec.tasks[name]:
            here, there = state_text(got.tasks[name]), state_text(by_spec.tasks[name])
            return name, f"on {title}, `{name}` ends {here} where the spec has {there}"
    return None, f"on {title}, the run ends {got.run} where the spec has {by_spec.run}"


def _finding(subject: Situations, release: Release, cause: str | None, task: str, how: str, graph: Graph) -> Finding:
    recorded = (release_causes(release.version) or {}).get(cause or "")
    problem = f"{how[0].upper()}{how[1:]}." + (f" {recorded.about} {recorded.link}".rstrip() if recorded else "")
    fix = "Do not rely on this until you run a release that mends it; `trigger-rules table` compares releases."

    def example() -> Graph:
        def shows(smaller: Graph) -> bool:
            assert release.engine
            found = _departure(release.engine(), smaller)
            return found is not None and found[0] in (task, None)

        return smallest(Structure(graph), [task], shows)

    return Finding("release-difference", subject.scenario, task, problem, fix, example, release=release.version)
