"""`trigger-rules why`."""

import json
from contextlib import ExitStack

import click

from trigger_rules_ref import label

from ..dags.why import output as report
from ..dags.why.explanation import RunExplanation, explain_run
from ..dags.why.export import read_export
from ..dags.why.fitting import fit
from ..errors import UserError, suggestion
from .dag_options import DagOptions, dag_options
from .graphs import dag_filter, read_graphs
from .options import format_option


@click.command()
@click.argument("path")
@click.argument("task", required=False)
@click.option(
    "--run",
    "run_file",
    required=True,
    metavar="FILE",
    help="The output of `airflow tasks states-for-dag-run -o json`, or the REST API's list. `-` reads a pipe.",
)
@dag_filter
@dag_options
@format_option("text", "json")
def why(path: str, task: str | None, run_file: str, wanted: tuple[str, ...], dags: DagOptions, form: str) -> None:
    """Say why a real run's tasks are in their states. PATH is its DAG file, a saved DAG, or a folder.

    With a TASK, or TASK[2], it gives the chain back to the root. A DAG file's top-level code runs. No task does.
    """
    export = read_export(run_file)
    with ExitStack() as stack:
        graphs = read_graphs([path], dags, wanted)
        stack.callback(graphs.warn)
        if graphs.found:
            scenario, release = graphs.of_run(export)
            answer = explain_run(fit(scenario, export), release.version if release else None)
            name, index = (None, None) if task is None else _instance(answer, task)
            if form == "json":
                extra = {"problems": graphs.problems, "notes": graphs.notes}
                click.echo(json.dumps(report.as_json(answer, name, index) | extra))
            else:
                click.echo(report.as_text(answer, name, index))
    raise SystemExit(2 if graphs.problems else 0)


def _instance(answer: RunExplanation, text: str) -> tuple[str, int | None]:
    if text in answer.tasks:
        return text, None
    for one in answer.tasks.get(text.rpartition("[")[0], ()):
        if label(*one) == text:
            return one.task, one.map_index
    raise UserError(f"the run has no task instance `{text}`{suggestion(text, answer.tasks)}")
