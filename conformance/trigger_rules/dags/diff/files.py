"""Two versions of a set of files: what changed in their graphs, and what may have changed in what was not read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ...scenarios.model import Gap, GraphScenario
from ...text import some_names
from ..reading.files import LoadedFile
from ..reading.messages import OPTIONS, grouped_by_cause
from ..what_if.release import Release
from .changes import Comparison, GraphOnRelease
from .comparing import compare
from .releases import compare_releases
from .upgrade import check_loading, is_from_dag_file, problems_of


@dataclass(frozen=True)
class Side:
    """The old or the new version of the files, as it was read."""

    graphs: Sequence[GraphOnRelease]
    problems: Sequence[str]
    files: Sequence[LoadedFile]


def compare_upgrade(old: Side, new: Side, target: Release, advance: Callable[[int], None]) -> Comparison:
    """The same files, as two Airflows read them. Where the target gave no DAG, the old graph stands in for it."""
    loading, loaded = Comparison(), {graph.scenario.id for graph in new.graphs}
    dags = [graph.scenario for graph in old.graphs if is_from_dag_file(graph.scenario)]
    for dag in dags:
        loading.add(check_loading(dag, target.version, loaded, new.problems))
    not_loaded = [dag for dag in dags if dag.id not in loaded]
    explained = {problem for dag in not_loaded for problem in problems_of(dag, new.problems)}
    graphs = [*new.graphs, *(GraphOnRelease(dag, target) for dag in not_loaded)]
    problems = [problem for problem in new.problems if problem not in explained]
    # The files are the same, so none can hide an edit.
    found = compare_edit(replace(old, files=()), Side(graphs, problems, files=()), advance)
    found.add(loading)
    return found


def compare_edit(old: Side, new: Side, advance: Callable[[int], None]) -> Comparison:
    # An edit is compared on the old release, and then the two releases on the new graph.
    releases = {graph.scenario.id: graph.release for graph in (*new.graphs, *old.graphs) if graph.release}

    def on_its_release(scenario: GraphScenario) -> GraphScenario:
        return releases[scenario.id].applied_to(scenario) if scenario.id in releases else scenario

    before, after = ([on_its_release(graph.scenario) for graph in side.graphs] for side in (old, new))
    found = compare(before, after, advance)
    for scenario, release in new.graphs:
        if release and release.version != releases[scenario.id].version:
            found.add(compare_releases(scenario, releases[scenario.id], release))
    changed_files = _changed_files(old.files, new.files)
    wanted = {graph.scenario.id for graph in (*old.graphs, *new.graphs)}
    for dag, gap in _missed_lookups([one for one in changed_files if not one.dag_ids or wanted & set(one.dag_ids)]):
        found.add_gaps(dag, [gap])
    # A DAG may only seem not to have changed: the edit may be to the very thing that one of its gaps stands for.
    in_doubt = {dag for file in changed_files for dag in file.dag_ids} - found.reported_dags
    for scenario in (graph.scenario for graph in new.graphs if graph.scenario.id in in_doubt):
        found.add_gaps(scenario.id, (replace(gap, why=f"its file has changed, and {gap.why}") for gap in scenario.gaps))
    _report_load_errors(found, old, new)
    found.no_effect = [one for one in found.no_effect if one.dag not in found.gaps]
    return found


def _changed_files(old: Sequence[LoadedFile], new: Sequence[LoadedFile]) -> list[LoadedFile]:
    """Those of either version that the other lacks, or has with other code or data."""
    in_both = {file.digest for file in old} & {file.digest for file in new}
    return [file for file in (*new, *old) if file.digest not in in_both]


def _missed_lookups(changed: Sequence[LoadedFile]) -> Iterator[tuple[str | None, Gap]]:
    """With the Variable or Connection, a file might have built other tasks, or other DAGs."""
    names: dict[tuple[str, str], dict[str, None]] = {}
    for file in changed:
        for miss in file.misses:
            names.setdefault((file.name, miss.kind), {})[miss.name] = None
    dag_ids = {file.name: file.dag_ids for file in reversed(changed)}
    for (name, kind), missing in names.items():
        why = f"{name} has changed, and did not find the {kind}{'s' * (len(missing) > 1)} {some_names([*missing])}"
        dag = dag_ids[name][0] if len(dag_ids[name]) == 1 else None
        yield dag, Gap(None, f"{why}, which may hide a change", f"give what is missing with {OPTIONS[kind]}")


def _report_load_errors(found: Comparison, old: Side, new: Side) -> None:
    for label, side, absent in (("old", old, found.added), ("new", new, found.removed)):
        for problem in grouped_by_cause(side.problems):
            found.add_gaps(None, [Gap(None, f"the {label} version: {problem}", "make it load")])
        # A DAG may only seem to be missing from a version that did not load in full.
        for name in [name for name in absent if name.task is None and side.problems]:
            absent.remove(name)
            found.add_gaps(name.dag, [Gap(None, f"it was not read in the {label} version", "make it load")])
