"""Whether the release to upgrade to reads the same graph from a DAG file. If not, its audit is of another graph."""

from collections.abc import Iterable, Iterator, Sequence

from ..scenarios.model import GraphScenario
from .findings import Finding
from .unchecked import unchecked


def not_read_alike(
    here: Iterable[GraphScenario], there: Iterable[GraphScenario], problems: Sequence[str], release: str
) -> Iterator[Finding]:
    """`there` and `problems` are what that release made of the same files."""
    graphs = {scenario.id: scenario.graph for scenario in there}
    fix = f"Audit the file with --python and a Python that has Airflow {release} and the project's packages."
    for scenario in here:
        if scenario.id not in graphs:
            errors = (one.partition("\n")[0] for one in problems if one.startswith(f"{scenario.place.path}:"))
            problem = f"Airflow {release} did not load this DAG. {next(errors, '')}".rstrip()
            yield unchecked(scenario, [], "does not load", problem, fix, release)
        elif graphs[scenario.id] != scenario.graph:
            problem = f"Airflow {release} reads another graph from this file, and that one was not audited."
            yield unchecked(scenario, [], "loads as another graph", problem, fix, release)
