"""`trigger-rules simulate`."""

import json
import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..dags.fixes import Question, WantAnswer, answer_want
from ..dags.fixes.output import want_as_json, want_as_text
from ..dags.what_if.expectations import Wanted
from ..dags.what_if.open_lengths import applied_with_gaps
from ..dags.what_if.output import predictions
from ..dags.what_if.output import when as when_report
from ..dags.what_if.output.terminal import join_answers, wrap_lines
from ..dags.what_if.prediction import Prediction, predict
from ..dags.what_if.question import WhatIf, tasks_named
from ..dags.what_if.release import Release
from ..dags.what_if.when import When, when
from ..dags.why.export import read_export
from ..dags.why.first_attempt import as_first_attempt
from ..errors import UserError
from ..scenarios.graphs import name_and_index
from ..scenarios.model import GraphScenario
from ..scenarios.stops import HOWS
from ..text import some_names
from .dag_options import DagOptions, dag_options
from .graphs import Graphs, dag_filter, read_graphs
from .options import format_option
from .progress import progress
from .saved_graphs import save_graphs


def _pairs(_context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    """Each is split at its last `=`, since a name may have one too."""
    pairs = [text.rpartition("=") for text in texts]
    if not all(name for name, _, _ in pairs):
        raise click.BadParameter(f"write it as {option.metavar}")
    return _once_each((name, value) for name, _, value in pairs)


def _once_each(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, value in pairs:
        if values.setdefault(name, value) != value:
            raise click.BadParameter(f"`{name}` is given twice")
    return values


def _split_after_its_branch(text: str, graphs: Graphs) -> tuple[str, str]:
    """Both sides of a `--choose` are names, so only the graphs can tell which `=` stands between them."""
    splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == "="]
    for target, choice in reversed(splits):
        for scenario, _ in graphs.found:
            task = scenario.graph.tasks.get(name_and_index(scenario.graph, target)[0])
            if task and task.skips_others:
                return target, choice
    return splits[0]


def _lengths(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, int]:
    pairs = _pairs(context, option, texts)
    if not all(value.isdecimal() and len(value) < 10 for value in pairs.values()):
        raise click.BadParameter(f"write it as {option.metavar}")
    return {name: int(value) for name, value in pairs.items()}


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--fail",
    multiple=True,
    metavar="TASK",
    help="This task fails. TASK[2] is one index; a group or a glob is all its tasks.",
)
@click.option("--skip", multiple=True, metavar="TASK", help="This task skips itself.")
@click.option("--fail-once", multiple=True, metavar="TASK", help="Its first try fails, and its retry succeeds.")
@click.option("--time-out", multiple=True, metavar="TASK", help="This sensor runs out of time.")
@click.option(
    "--previous",
    multiple=True,
    callback=_pairs,
    metavar="TASK=STATE",
    help="Its state in the previous run, in which the others succeeded.",
)
@click.option("--succeed", multiple=True, metavar="TASK", help="This task succeeds, though written to fail or skip.")
@click.option(
    "--choose",
    multiple=True,
    callback=_pairs,
    metavar="TASK=CHOICE",
    help="A branch chooses `a`, `a,b`, a group or `none`; a short circuit is `true` or `false`.",
)
@click.option(
    "--length",
    "lengths",
    multiple=True,
    callback=_lengths,
    metavar="NAME=N",
    help="A map has N indexes, or a source gives N items.",
)
@click.option(
    "--iterations",
    multiple=True,
    callback=_pairs,
    metavar="GROUP=N",
    help="A loop's condition is met at iteration N, counted from 1, or `never`.",
)
@click.option("--stop", type=click.Choice(HOWS), help="The run times out, or is marked failed or success.")
@click.option("--while", "while_running", multiple=True, metavar="TASK", help="This task is running when --stop comes.")
@click.option("--clear", multiple=True, metavar="TASK", help="Once the run has ended, clear this task or index.")
@click.option(
    "--mark", multiple=True, callback=_pairs, metavar="TASK=STATE", help="Or mark it success, failed or skipped."
)
@click.option("--downstream", is_flag=True, help="Each clear and mark includes the tasks downstream.")
@click.option("--only-failed", is_flag=True, help="Each clear takes only what is failed or upstream_failed.")
@click.option("--from", "run_file", metavar="FILE", help="The first attempt is this real run, as `why --run` reads it.")
@click.option("--when", "when_task", metavar="TASK", help="Which single events make this task run, and which block it?")
@click.option(
    "--want",
    multiple=True,
    callback=_pairs,
    metavar="TASK=STATE",
    help="Exit 1 unless it must end so, and offer edits after which it does. STATE may be `ran` or `not_ran`.",
)
@click.option("--want-run", type=click.Choice(["success", "failed"]), help="Likewise for the run.")
@click.option(
    "--all", "in_full", is_flag=True, help="Show every task and every combination of choices, even of a large graph."
)
@click.option("--save", "save_to", type=click.Path(path_type=Path), metavar="FILE", help="Save as a scenario file.")
@click.option("--force", is_flag=True, help="Let --save replace a file that it did not write, or that was edited.")
@dag_filter
@dag_options
@format_option("text", "json", "mermaid")
def simulate(
    paths: tuple[str, ...],
    run_file: str | None,
    when_task: str | None,
    want: dict[str, str],
    want_run: str | None,
    in_full: bool,
    save_to: Path | None,
    force: bool,
    wanted: tuple[str, ...],
    dags: DagOptions,
    form: str,
    **what_if_options: Any,
) -> None:
    """Show every way that a graph can end. PATH is a scenario file, an Airflow DAG file, or a folder of them.

    A DAG file's top-level code runs. No task does.
    """
    if when_task is not None and form == "mermaid":
        raise click.UsageError("--when has no diagram; use --format text or json")
    if run_file and (when_task is not None or save_to):
        raise click.UsageError("--when and --save are about a fresh run, so they take no --from")
    if (want or want_run) and (when_task is not None or form == "mermaid"):
        raise click.UsageError("--want goes with neither --when nor --format mermaid")
    if force and not save_to:
        raise click.UsageError("--force needs --save FILE")
    what_if = WhatIf.of(**what_if_options)
    export = read_export(run_file) if run_file else None
    with ExitStack() as stack:
        graphs = read_graphs(paths, dags, wanted)
        stack.callback(graphs.warn)
        choices = (_split_after_its_branch(f"{name}={choice}", graphs) for name, choice in what_if.choose.items())
        what_if = replace(what_if, choose=_once_each(choices))
        if export and graphs.found:
            scenario, release = graphs.of_run(export)
            graphs.found = [(as_first_attempt(scenario, export, what_if), release)]
        asked = _asked_about(graphs, what_if, [*want, *filter(None, [when_task])])
        graphs.found = [(applied_with_gaps(what_if, scenario), release) for scenario, release in asked]
        if form == "mermaid" and len(graphs.found) > 1:
            ids = some_names([scenario.id for scenario, _ in graphs.found])
            raise UserError(f"a diagram shows one graph; choose one of {ids} with --dag")
        if save_to and graphs.found:
            save_graphs(save_to, [scenario for scenario, _ in graphs.found], graphs.inputs, force)

        answers, is_as_wanted = [], True
        with progress("simulating", len(graphs.found)) as advance:
            for (written, _), (scenario, release) in zip(asked, graphs.found, strict=True):
                if when_task is not None:
                    answers.append(_when_as(form, when(scenario, when_task, release), in_full))
                elif want or want_run:
                    states = Wanted.of(scenario, list(want.items()), want_run)
                    prediction = predict(scenario, release, what_if)
                    answer = answer_want(Question(written, what_if, release), prediction, states)
                    answers.append(_want_as(form, prediction, answer, in_full))
                    is_as_wanted &= not answer.unmet
                else:
                    answers.append(_prediction_as(form, predict(scenario, release, what_if), in_full))
                advance(1)
        if form == "json":
            click.echo(json.dumps({"scenarios": answers, "problems": graphs.problems, "notes": graphs.notes}))
        else:
            text, width = join_answers(list(map(str, answers))), shutil.get_terminal_size(fallback=(0, 0)).columns
            click.echo(wrap_lines(text, width) if width and form == "text" else text)
    raise SystemExit(2 if graphs.problems else 0 if is_as_wanted else 1)


def _prediction_as(form: str, prediction: Prediction, in_full: bool) -> object:
    if form == "text":
        return predictions.as_text(prediction, in_full)
    return predictions.as_json(prediction) if form == "json" else predictions.as_mermaid(prediction)


def _want_as(form: str, prediction: Prediction, answer: WantAnswer, in_full: bool) -> object:
    if form == "json":
        return {**predictions.as_json(prediction), "want": want_as_json(answer)}
    return f"{predictions.as_text(prediction, in_full)}\n\n{want_as_text(answer)}"


def _when_as(form: str, found: When, in_full: bool) -> object:
    return when_report.as_json(found) if form == "json" else when_report.as_text(found, in_full)


def _asked_about(graphs: Graphs, what_if: WhatIf, names: list[str]) -> list[tuple[GraphScenario, Release | None]]:
    """Of several graphs, a question is about those that have the tasks it names."""
    having = [
        (scenario, release)
        for scenario, release in graphs.found
        if what_if.unknown_name(scenario.graph) is None and all(tasks_named(scenario.graph, name) for name in names)
    ]
    if not having and len(graphs.found) > 1:
        raise UserError("no one graph has all the tasks that are named; choose one with --dag to see which it lacks")
    return having or graphs.found
