"""How two Airflow releases end one graph differently."""

from collections.abc import Iterator

from trigger_rules_ref import RefusedGraph, Structure

from ...releases.fixed_in import describe_defects
from ...scenarios.model import Gap, GraphScenario
from ..what_if.release import Release
from .changes import Change, Comparison, Edit
from .model_search import Difference, ModelSearch, defects_behind
from .starting_point import without_failures


def compare_releases(scenario: GraphScenario, old: Release, new: Release) -> Comparison:
    dag, found = scenario.id, Comparison()
    try:
        search = ModelSearch(
            without_failures(scenario), old.model, new.model, lambda lost, gained: bool(lost or gained)
        )
    except RefusedGraph as refusal:
        return Comparison(gaps={dag: [Gap(None, f"Airflow would refuse it: {refusal}", "change the DAG to suit")]})
    changes: dict[str | None, Change] = {}
    for difference in search.differences():
        for change in _changes(dag, difference, old, new):
            changes.setdefault(change.task, change)
    found.changes = list(changes.values())
    found.add_gaps(dag, [*search.gaps, *old.gaps_for(scenario), *new.gaps_for(scenario)])
    return found


def _changes(dag: str, difference: Difference, old: Release, new: Release) -> Iterator[Change]:
    """A task whose upstreams have changed has their causes, and the run has those of all tasks."""
    parents = Structure(difference.graph).parents
    causes: dict[str | None, tuple[Edit, ...]] = {}
    for name, (before, after) in difference.ends.items():
        inherited = (
            edit for other in (list(causes) if name is None else parents[name]) for edit in causes.get(other, ())
        )
        causes[name] = tuple(dict.fromkeys(inherited)) or (_cause(name, difference, old, new),)
        yield Change(dag, name, difference.when, before, after, causes[name])


def _cause(task: str | None, difference: Difference, old: Release, new: Release) -> Edit:
    words = [f"Airflow {old.version} becomes {new.version}."]
    for release in (old, new):
        if defects := defects_behind(release.model, difference.graph, task):
            words.append(f"On {release.version}: {describe_defects(defects)}")
    return Edit(task, " ".join(words).removesuffix("."))
