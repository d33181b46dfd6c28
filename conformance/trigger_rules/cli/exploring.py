"""The part of `report` that explores DAGs."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from markupsafe import Markup

from ..dags.audit.comments import Comments
from ..dags.audit.settings import project_settings
from ..dags.explorer import ExploredDag, explorer
from ..dags.what_if.page_events import PageEvent, PageEvents, refuse_too_many
from ..errors import UserError
from ..scenarios import load
from ..scenarios.files import split_by_kind
from ..scenarios.model import GraphScenario
from ..text import shell_word, short_path
from .audit import audit_each
from .dag_options import DagOptions
from .graphs import Graphs, read_graphs
from .inputs import protect_inputs
from .progress import progress


def expects_nothing(paths: Sequence[str]) -> bool:
    """Whether these are DAG files or saved graphs, which give an engine nothing to be checked against."""
    _, files = split_by_kind([Path(path) for path in paths])
    return all(isinstance(scenario, GraphScenario) and scenario.expect is None for scenario in load(files))


def explore(
    paths: Sequence[str], dags: DagOptions, wanted: Sequence[str], output: Path | None
) -> tuple[Markup, Graphs]:
    settings = project_settings(Path.cwd())
    with ExitStack() as stack:
        graphs = read_graphs(paths, dags, wanted)
        stack.callback(graphs.warn)
        protect_inputs(output, others=graphs.inputs)
        found, audited = audit_each(graphs, settings, [])
        if not audited:
            raise UserError("there is no DAG to draw")
        drawn = [
            (scenario, PageEvents(scenario, release)) for scenario, release in graphs.found if scenario.id in audited
        ]
        refuse_too_many({scenario.id: events for scenario, events in drawn})
        comments = Comments(scenario for scenario, _ in graphs.found)
        graphs.problems += comments.problems
        unaccepted = [finding for finding in found if not (settings.accepts(finding) or comments.accepts(finding))]
        explored = (
            ExploredDag(
                scenario,
                _with_progress(scenario, events),
                [one for one in unaccepted if one.scenario.id == scenario.id],
            )
            for scenario, events in drawn
        )
        remarks = [*(f"Error: {problem}" for problem in graphs.problems), *graphs.notes]
        if dags.variables or dags.connections:
            remarks.append("The command below leaves out your Variables and Connections, which may be secret.")
        return explorer(explored, _arguments(paths, dags), remarks), graphs


def _with_progress(scenario: GraphScenario, events: PageEvents) -> Iterator[PageEvent]:
    with progress(f"exploring {scenario.id}", len(events)) as advance:
        for event in events:
            yield event
            advance(1)


def _arguments(paths: Sequence[str], dags: DagOptions) -> str:
    words = [short_path(Path(path)) for path in paths]
    words += [f"--engine={dags.engine}"] if dags.engine != DagOptions.engine else []
    words += [f"--python={dags.python}"] if dags.python else []
    words += (f"--import-path={path}" for path in dags.import_paths)
    return " ".join(map(shell_word, words))
