"""The graphs that `simulate` and `audit` work on, from scenario files and DAG files."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import click
from click.core import ParameterSource

from ..dags.reading.files import LoadedFile
from ..dags.reading.messages import grouped_by_cause
from ..dags.what_if.release import Release, release_of_engine
from ..dags.why.export import RunExport
from ..dags.why.fitting import graph_of
from ..errors import UserError, suggestion
from ..scenarios import load
from ..scenarios.files import split_by_kind
from ..scenarios.model import GraphScenario
from ..text import plain_lines
from .dag_options import DagOptions
from .options import Decorator
from .progress import check_with_progress

dag_filter: Decorator = click.option(
    "--dag", "--id", "wanted", multiple=True, metavar="ID", help="Only this DAG or scenario; * is a wildcard."
)


@dataclass
class Graphs:
    # Each graph, with the Airflow that its answer must be right for, if there is one.
    found: list[tuple[GraphScenario, Release | None]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    not_loaded: set[str] = field(default_factory=set)
    inputs: list[Path] = field(default_factory=list)
    dag_files: list[LoadedFile] = field(default_factory=list)

    def of_run(self, export: RunExport) -> tuple[GraphScenario, Release | None]:
        chosen = graph_of(export, (scenario for scenario, _ in self.found))
        return next(one for one in self.found if one[0] is chosen)

    def warn(self) -> None:
        for kind, messages in (("note", self.notes), ("error", self.problems)):
            for message in dict.fromkeys(messages):
                click.echo(f"{kind}: {plain_lines(message)}", err=True)


def read_graphs(paths: Sequence[str], dags: DagOptions, wanted: Sequence[str], group_problems: bool = True) -> Graphs:
    """A file is a DAG file if its name says so. A folder gives its scenario files, and its DAGs if it has Python."""
    graphs = Graphs()
    dag_paths, files = split_by_kind([Path(path) for path in paths])
    graphs.inputs = [*dag_paths, *files]
    if files:
        named = cache(Release)
        sources = map(click.get_current_context().get_parameter_source, ("engine", "engines"))
        is_given = ParameterSource.COMMANDLINE in sources
        asked = dags.python or dags.engine != "airflow" or is_given
        release = release_for(dags) if asked and dags.engine != "reference" else None
        for scenario in load(files):
            if isinstance(scenario, GraphScenario):
                saved_from = named(scenario.airflow) if scenario.airflow and not asked else None
                graphs.found.append((scenario, release or saved_from))
    if dag_paths:
        reading = dags.read(dag_paths)
        graphs.not_loaded = set(reading.not_loaded)
        release = release_for(dags, reading.release)
        graphs.found += [(scenario, release) for scenario in reading.scenarios]
        graphs.inputs += [scenario.place.path for scenario in reading.scenarios]
        graphs.problems = grouped_by_cause(reading.problems) if group_problems else list(reading.problems)
        graphs.notes, graphs.dag_files = list(reading.notes), reading.files

    kept, problems = matching_ids([scenario.id for scenario, _ in graphs.found], wanted)
    graphs.found = [(scenario, release) for scenario, release in graphs.found if scenario.id in kept]
    graphs.problems += problems
    if not graphs.found and not graphs.problems:
        raise UserError(f"no DAG or graph scenario in {', '.join(paths)}; for a single decision, use `explain`")
    return graphs


def matching_ids(ids: Sequence[str], patterns: Sequence[str]) -> tuple[set[str], list[str]]:
    """The ids that `--dag` selects, and a message for each pattern that matches none."""
    kept, problems = set(() if patterns else ids), []
    for pattern in patterns:
        matching = [name for name in ids if name == pattern or fnmatchcase(name, pattern)]
        kept.update(matching)
        if not matching:
            problems.append(f"no DAG or graph scenario is called `{pattern}`{suggestion(pattern, ids)}")
    return kept, problems


def release_for(dags: DagOptions, version: str | None = None) -> Release:
    return release_of_engine(dags.engine, dags.python, version, check_with_progress)
