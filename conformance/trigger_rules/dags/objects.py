"""From a DAG object, or the worker's description of one, to a scenario."""

import sys
from pathlib import Path
from typing import Any

from trigger_rules_ref import refusal

from ..errors import UserError
from ..scenarios import syntax
from ..scenarios.document import Fault
from ..scenarios.graphs import Instances, read_graph
from ..scenarios.model import GraphScenario, Place
from ..scenarios.validation import shaped
from ..text import short_path
from .secrets import Secrets
from .worker.callables import lineage
from .worker.faults import one_line
from .worker.places import Places


def read_dag_object(dag: Any) -> GraphScenario:
    """Reads a DAG in this process, without a database. Raises `UserError` if its states cannot be predicted."""
    if "DAG" not in lineage(type(dag)):
        hint = "; call a `@dag` function to get its DAG" if callable(dag) else ""
        raise UserError(f"expected an Airflow DAG, not a {type(dag).__name__}{hint}")
    release = sys.modules["airflow"].__version__
    try:
        # Not at the top: it imports Airflow, which the kit's Python need not have.
        from .worker.describing import describe
    except Exception as error:
        raise UserError(f"the kit cannot read DAGs on Airflow {release}: {one_line(error)}") from None
    described = describe(dag, Places(dag.fileloc, str(Path.cwd())))
    secrets = Secrets({}, {})
    try:
        return secrets.hide_in_gaps(scenario_from(described, Path(dag.fileloc), release))
    except UserError as error:
        raise UserError(secrets.hide_runs(str(error))) from None


def scenario_from(described: dict[str, Any], file: Path, airflow: str) -> GraphScenario:
    """The description goes the way of a scenario file, so it meets the same checks and limits."""
    place = Place(Path(short_path(file)), described["line"])
    if (why := described.get("refused")) is None:
        try:
            written = shaped({"id": described["id"], **described["graph"]}, syntax.Graph, ())
            graph, traits = read_graph(written, Instances(), ())
            if (why := refusal(graph)) is None:
                return GraphScenario(id=described["id"], place=place, graph=graph, traits=traits, airflow=airflow)
        except Fault as fault:
            why = _reason(fault)
    raise UserError(f"{place}: cannot predict the DAG `{described['id']}`: {why}")


def _reason(fault: Fault) -> str:
    if len(fault.at) < 2:
        return "it has no tasks" if "empty" in str(fault) else str(fault)
    name = f"`{fault.at[1]}`"
    return str(fault) if str(fault).startswith(name) else f"{name}: {fault}"
