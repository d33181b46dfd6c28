"""Graphs on which an Airflow release departs from the spec. Its record says where to look, and Airflow decides."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from trigger_rules_ref import Graph, Result, Structure

from .. import limits
from ..analysis.on_release.release import Release
from ..analysis.on_release.stepped import NotRunnable, NotStepped, step
from ..engines import Engine
from ..records.causes import affecting, release_causes
from ..solver import (
    Choices,
    Situation,
    Situations,
    above,
    choice_combinations,
    simulate,
    smallest,
    tasks_that_might_run,
    with_choices,
)
from ..text import some_names, state_text
from .findings import Finding
from .unchecked import SMALLER_QUESTIONS, unchecked


@dataclass
class _Departures:
    # The tasks at which a difference starts, each with how. None stands for the graph or its run as a whole.
    at: dict[str | None, str] = field(default_factory=dict)
    # Whether every order that can matter was tried.
    complete: bool = True


def release_differences(subject: Situations, release: Release) -> Iterator[Finding]:
    combinations = choice_combinations(subject, anything_else=True)
    places_by_way = [(way, places) for way in combinations.choices if (places := _places(subject, way, release))]
    if not places_by_way:
        return
    places = sorted({name for _, names in places_by_way for name in names}, key=subject.dag.rank.__getitem__)

    def left_open(why: str, fix: str = SMALLER_QUESTIONS) -> Finding:
        problem = f"Airflow {release.version} may depart from the spec at {some_names(places)} or below, but {why}."
        return unchecked(subject.scenario, places, "release-difference", problem, fix, release.version)

    if release.engine is None:
        yield left_open("it was not stepped", f"Give --engine airflow=={release.version}.")
        return
    why = None if combinations.complete else "its choices have too many combinations to try them all"
    reported: set[str] = set()
    stepped = 0
    for runs, (graph, its_places) in enumerate(_graphs_to_try(subject, places_by_way)):
        if stepped > limits.STEPPED_FOR_AUDIT:
            why = "it is too large to step with every failure and skip"
            break
        stepped += len(graph.tasks)
        # Once the search cannot be complete, a few orders of each run find the most for the time.
        in_every_order = why is None and runs < limits.SEARCHED_FOR_AUDIT
        try:
            found = _departures(release.engine(), graph, its_places if in_every_order else None)
        except NotStepped as error:
            why = f"stepping stopped: {error}"
            break
        if not found.complete:
            why = why or "it has too many finish orders to try them all"
        for name, how in found.at.items():
            if (task := name or its_places[0]) not in reported:
                reported.add(task)
                yield _finding(subject, release, task, how, graph)
    if why:
        yield left_open(why)


def _places(subject: Situations, way: Choices, release: Release) -> list[str]:
    structure = Structure(with_choices(subject.scenario.graph, way))
    return sorted(release.places(structure), key=structure.rank.__getitem__)


def _graphs_to_try(
    subject: Situations, places_by_way: list[tuple[Choices, list[str]]]
) -> Iterator[tuple[Graph, list[str]]]:
    """All that the places can change, and what decides it: as it is, and then with each single failure or skip."""
    parts = {}
    running = tasks_that_might_run(subject, [way for way, _ in places_by_way])
    for (way, places), its_running in zip(places_by_way, running, strict=True):
        reach = {*places, *subject.dag.descendants(places)}
        part = above(Structure(subject.graph_in(Situation(way))), reach)
        # Ways that differ only outside the part are one.
        if (key := repr(part)) not in parts:
            parts[key] = way, places, reach, part.tasks, set(its_running)
            yield part, places
    for way, places, reach, names, may_run in parts.values():
        # A task that does not run cannot fail or skip, but its list can still be empty.
        for act in subject.acts(names):
            if act.name in may_run or subject.is_empty_list(act):
                yield above(Structure(subject.graph_in(Situation(way, (act,)))), reach), places


def _departures(engine: Engine, graph: Graph, places: Collection[str] | None) -> _Departures:
    """Without `places`, only a few orders are tried."""
    try:
        stepped = step(engine, by_spec := simulate(graph), places=places)
    except NotRunnable as refusal:
        return _Departures({None: str(refusal)})
    found = _Departures(complete=stepped.complete)
    for got, nearest in stepped.departures:
        for name, how in _differences(by_spec.structure, got, nearest):
            at_times = name is not None and any(one.tasks[name] != got.tasks[name] for one in stepped.results)
            found.at.setdefault(name, f"on {engine.info.title}, {'in some finish orders ' * at_times}{how}")
    return found


def _differences(structure: Structure, got: Result, by_spec: Result) -> Iterator[tuple[str | None, str]]:
    """Each task that ends otherwise although its upstreams do not, with the differing tasks below it."""
    differing = [name for name in structure.order if got.tasks[name] != by_spec.tasks[name]]
    for name in differing:
        if all(got.tasks[parent] == by_spec.tasks[parent] for parent in structure.parents[name]):
            how = f"`{name}` ends {state_text(got.tasks[name])} where the spec has {state_text(by_spec.tasks[name])}"
            below = structure.descendants([name])
            following = [one for one in differing if one in below]
            yield name, how + (f", which also changes {some_names(following)}" if following else "")
    if not differing:
        yield None, f"the run ends {got.run} where the spec has {by_spec.run}"


def _recorded_cause(release: Release, graph: Graph, task: str) -> str:
    """What the record says of the cause whose place is nearest above the task."""
    causes, structure = release_causes(release.version) or {}, Structure(graph)
    deciding = {task, *structure.ancestors([task])}
    nearness = {
        cause: max(structure.rank[name] for name in places if name in deciding)
        for cause, places in affecting(causes, structure).items()
        if not deciding.isdisjoint(places)
    }
    if not nearness:
        return ""
    cause = causes[max(nearness, key=nearness.__getitem__)]
    return f" {cause.about} {cause.link}".rstrip()


def _finding(subject: Situations, release: Release, task: str, how: str, graph: Graph) -> Finding:
    problem = f"{how[0].upper()}{how[1:]}.{_recorded_cause(release, graph, task)}"
    fix = "Do not rely on this until you run a release that mends it; `trigger-rules table` compares releases."

    def example() -> Graph:
        def shows(smaller: Graph) -> bool:
            assert release.engine
            return not _departures(release.engine(), smaller, None).at.keys().isdisjoint([task, None])

        return smallest(Structure(graph), [task], shows)

    return Finding("release-difference", subject.scenario, task, problem, fix, example, release=release.version)
