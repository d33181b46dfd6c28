"""Graphs that an Airflow release ends differently from what their rules say, with what an upgrade makes of them."""

from collections.abc import Iterator, Sequence

from trigger_rules_ref import Graph, RefusedGraph, Structure

from ....releases.fixed_in import describe_defects, fixed_in
from ....releases.models import SPEC, Model
from ....scenarios.model import GraphScenario
from ....solver import Choice, WhatIfRun, WhatIfSpace, simulate, smallest
from ....text import some_names, state_text
from ...diff.model_search import Difference, Ends, ModelSearch, defects_behind, ends_of
from ...diff.starting_point import without_failures
from ...what_if.release import Release
from ..assumptions import as_sentence
from ..findings import Finding, first_task
from ..subject import AuditedDag
from ..upgrading import UpgradedDag
from .unchecked import unchecked

PAGE = """\
A release of Airflow ends the graph differently from the spec. The audit asks
[the release's model](../airflow.md#models), with at most one failure or skip and under any choices. It reports each
task at which a difference starts, and leaves out what a defect does only by chance.

**What to do.** Move to the release that the finding names as fixing it, or change that part of the DAG.
"""


class ReleaseDifference(Finding):
    kind = "release-difference"
    position = 110
    meaning = "a release of Airflow ends the graph differently from the spec"
    reported_on = "each task at which a difference starts; it names those that follow"
    page = PAGE

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding]:
        return release_differences(audited.space, audited.releases)

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterator[Finding]:
        """`check` has tried the old graph on the target already."""
        if upgraded.after and upgraded.after.graph != upgraded.before.graph:
            yield from release_differences(without_failures(upgraded.after), [upgraded.target])


def release_differences(space: WhatIfSpace, releases: Sequence[Release]) -> Iterator[Finding]:
    """`releases` has the one in use, and then any to upgrade to."""
    scenario = space.scenario
    for release in releases:
        version = release.version
        for gap in release.gaps_for(scenario):
            yield unchecked(
                scenario, [], ReleaseDifference.kind, as_sentence(gap.why), as_sentence(gap.settle), version
            )
        try:
            search = ModelSearch(space, SPEC, release.model, lambda lost, gained: bool(gained))
        except RefusedGraph as refusal:
            problem = f"Airflow {version} refuses this DAG: {refusal}."
            should = "Use a later release, or change the DAG."
            yield ReleaseDifference(scenario, first_task(scenario), problem, should, release=version)
            continue
        reported: set[str] = set()
        for difference in search.differences():
            for name in _where_it_starts(difference):
                if (task := name or _last_place(search, difference)) not in reported:
                    reported.add(task)
                    problem = _problem(space, difference, name, release)
                    problem += _on_the_others(difference, name, release, releases)
                    yield _finding(scenario, release, difference.graph, name, task, problem)
        if tasks := [gap.task for gap in search.gaps if gap.task]:
            problem = f"Airflow {version} may go wrong at {some_names(tasks)}, but {search.gaps[0].why}."
            should = "Ask `simulate` about the failures that matter to you, and then accept this finding."
            yield unchecked(scenario, tasks, ReleaseDifference.kind, problem, should, version)


def _where_it_starts(difference: Difference) -> list[str | None]:
    """Each task that ends differently although its upstreams do not. If there is none, the run."""
    parents = Structure(difference.graph).parents
    return [name for name in difference.ends if name and difference.ends.keys().isdisjoint(parents[name])] or [None]


def _last_place(search: ModelSearch, difference: Difference) -> str:
    return [name for name in search.places if name in difference.graph.tasks][-1]


def _problem(space: WhatIfSpace, difference: Difference, name: str | None, release: Release) -> str:
    by_spec, on_release = difference.ends[name]
    lead = f"On Airflow {release.version}, {_condition(space, difference.when, difference.graph)}"
    new = _as_text(tuple(end for end in on_release if end not in by_spec))
    how = f"{'can end' if len(on_release) > 1 else 'ends'} {new} instead of {_as_text(by_spec)}"
    if name is None:
        return f"{lead}the run {how}."
    below = Structure(difference.graph).descendants([name])
    following = [one for one in difference.ends if one and one in below]
    also = f", which also changes {some_names(following)}" if following else ""
    return f"{lead}`{name}` {how}{also}."


def _as_text(ends: Ends) -> str:
    return " or ".join(map(state_text, ends))


def _condition(space: WhatIfSpace, when: WhatIfRun, graph: Graph) -> str:
    events = list(map(space.in_words, when.forced))
    for name, choice in when.choices.items():
        if name in graph.tasks and choice is not True:
            events.append(f"`{name}` {_choice_in_words(choice)}")
    return f"if {' and '.join(events)}, " if events else ""


def _choice_in_words(choice: Choice) -> str:
    if isinstance(choice, bool):
        return "passes" if choice else "closes"
    if any(not isinstance(one, str) for one in choice):
        return " and ".join(f"{_choice_in_words(one)} at index {index}" for index, one in enumerate(choice))
    return f"chooses {some_names(list(choice)) if choice else 'nothing'}"


def _on_the_others(difference: Difference, name: str | None, release: Release, releases: Sequence[Release]) -> str:
    words = ""
    for other in (one for one in releases if one is not release):
        try:
            how = f"it ends {_as_text(_ends_on(other.model, difference.graph, name))}"
        except RefusedGraph:
            how = "the graph is refused"
        words += f" {'Before' if other is releases[0] else 'After'} the upgrade, on {other.version}, {how}."
    return words


def _ends_on(model: Model, graph: Graph, name: str | None) -> Ends:
    return ends_of(simulate(model.without_chance().applied_to(graph)), name)


def _finding(
    scenario: GraphScenario, release: Release, graph: Graph, name: str | None, task: str, problem: str
) -> Finding:
    defects = defects_behind(release.model, graph, name)
    is_fixed = all(fixed_in(one) for one in defects)
    advice = f"{'Until you run that, do not' if is_fixed else 'Do not'} rely on how this ends."
    should = " ".join([describe_defects(defects), advice, *(one.link for one in defects if one.link)])

    def shows(smaller: Graph) -> bool:
        return not set(_ends_on(release.model, smaller, name)) <= set(_ends_on(SPEC, smaller, name))

    def example() -> Graph:
        return smallest(Structure(graph), [task], shows)

    return ReleaseDifference(scenario, task, problem, should, example, release=release.version)
