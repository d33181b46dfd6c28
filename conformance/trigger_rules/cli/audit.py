"""`trigger-rules audit`."""

import json
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from ..dags import audit as auditing
from ..dags.audit import output as report
from ..dags.audit.annotations import annotation
from ..dags.audit.baseline import Baseline, read_baseline, record_baseline
from ..dags.audit.comments import Comments
from ..dags.audit.settings import Settings, TaskPattern, project_settings
from ..dags.audit.streaming import TextStream
from ..dags.diff.upgrade import is_from_dag_file
from ..dags.what_if.release import Release
from ..errors import UserError
from ..text import plain_lines, some_names
from .dag_options import DagOptions, dag_options, target_options, upgrade_options
from .graphs import Graphs, dag_filter, read_graphs, release_for
from .options import format_option
from .progress import echo_above_progress, progress


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@upgrade_options
@click.option("--picks-several", multiple=True, metavar="TASK", help="This branch can choose several tasks at once.")
@click.option("--baseline", type=click.Path(path_type=Path), metavar="FILE", help="Accept the findings in this file.")
@click.option("--record", is_flag=True, help="Write the present findings to the baseline.")
@click.option(
    "--fail-on",
    type=click.Choice(["warning", "error"]),
    default="warning",
    show_default=True,
    help="With `error`, only errors and what is unchecked exit 1.",
)
@click.option("--examples", is_flag=True, help="Show the smallest scenario for each finding.")
@dag_filter
@dag_options
@format_option("text", "json", "github")
def audit(
    paths: tuple[str, ...],
    upgrade: str | None,
    upgrade_python: str | None,
    picks_several: tuple[str, ...],
    baseline: Path | None,
    record: bool,
    fail_on: str,
    examples: bool,
    wanted: tuple[str, ...],
    dags: DagOptions,
    form: str,
) -> None:
    """Find hazards in trigger rules. PATH is a scenario file, an Airflow DAG file, or a folder of them.

    A DAG file's top-level code runs. No task does.
    """
    settings = project_settings(Path.cwd())
    settings.picks_several += [TaskPattern(task=task) for task in picks_several]
    baseline = baseline or (Path(settings.baseline) if settings.baseline else None)
    if record and not baseline:
        raise click.UsageError("--record needs --baseline FILE, the file to write")

    target = target_options(dags, upgrade, upgrade_python)
    with ExitStack() as stack:
        graphs = read_graphs(paths, dags, wanted)
        stack.callback(graphs.warn)
        upgrades = [release_for(target)] if target else []
        comments = Comments(scenario for scenario, _ in graphs.found)
        accepted = read_baseline(baseline) if baseline and not record else Baseline()
        width = shutil.get_terminal_size((120, 24)).columns
        stream = TextStream(lambda entry: report.as_text(entry, width, examples))

        def not_waived(findings: list[auditing.Finding]) -> list[auditing.Finding]:
            return [one for one in findings if not (settings.accepts(one) or comments.accepts(one))]

        def print_if_slow(findings: list[auditing.Finding]) -> None:
            certain = [one for one in not_waived(findings) if not accepted.may_accept_by_line(one)]
            for text in stream.due(_new_since(accepted, certain)):
                echo_above_progress(f"{text}\n")

        found, audited = audit_each(
            graphs, settings, upgrades, print_if_slow if form == "text" and not record else None
        )
        if target:
            findings, notes = _load_on_target(upgrades[0], graphs, paths, target)
            found += findings
            graphs.notes += notes
        graphs.problems += comments.problems
        not_accepted = not_waived(found)
        if baseline:
            if record:
                accepted = record_baseline(baseline, not_accepted, found, audited, by_line=not wanted)
            not_accepted = _new_since(accepted, not_accepted)

        entries = auditing.entries_of(not_accepted)
        totals = report.Totals(len(audited), len(found) - len(not_accepted), len(graphs.not_loaded))
        if form == "json":
            rest = {**totals._asdict(), "problems": graphs.problems, "notes": graphs.notes}
            click.echo(json.dumps({"findings": list(map(report.as_json, entries)), **rest}))
        elif form == "github":
            problems = [annotation("error", "trigger-rules", plain_lines(one)) for one in graphs.problems]
            click.echo("\n".join([*problems, *map(report.as_annotation, entries), report.summary(entries, totals)]))
        else:
            click.echo("\n\n".join([*stream.rest(entries), report.summary(entries, totals)]))
    if graphs.problems:
        raise SystemExit(2)
    # What is unchecked may hide an error.
    fails = any(fail_on == "warning" or one.severity == "error" or one.kind == "unchecked" for one in not_accepted)
    raise SystemExit(1 if fails else 0)


def audit_each(
    graphs: Graphs,
    settings: Settings,
    upgrades: list[Release],
    on_found: Callable[[list[auditing.Finding]], None] | None = None,
) -> tuple[list[auditing.Finding], dict[str, list[str]]]:
    """The findings, and the graphs that could be audited, each with its releases. The others join `graphs.problems`."""
    found, audited = [], {}
    with progress("auditing", len(graphs.found)) as advance:
        for scenario, own in graphs.found:
            releases = {one.version: one for one in (own, *upgrades) if one}
            try:
                advance(0, scenario.id)
                its_own: list[auditing.Finding] = []
                for findings in auditing.audit_by_kind(settings.applied(scenario), list(releases.values())):
                    its_own += findings
                    if on_found:
                        on_found(findings)
                    advance(0, scenario.id)
                found += its_own
                audited[scenario.id] = list(releases)
            except UserError as error:
                graphs.problems.append(str(error))
                graphs.not_loaded.add(str(scenario.place.path))
            advance(1, scenario.id)
    return found, audited


def _load_on_target(
    target: Release, graphs: Graphs, paths: Sequence[str], dags: DagOptions
) -> tuple[list[auditing.Finding], list[str]]:
    """The findings and the notes from reading the DAG files again, with the Airflow to upgrade to."""
    here = [one for one, _ in graphs.found if is_from_dag_file(one) and (dags.python or one.airflow != target.version)]
    if not here:
        return [], []
    there = dags.read(path for path in map(Path, paths) if path.is_dir() or path.suffix in (".py", ".zip"))
    return auditing.upgrade_findings(here, there.scenarios, there.problems, target), there.notes


def _new_since(baseline: Baseline, findings: list[auditing.Finding]) -> list[auditing.Finding]:
    return [_with_what_is_new(finding, new) for finding, new in baseline.not_accepted(findings)]


def _with_what_is_new(finding: auditing.Finding, new: Sequence[str]) -> auditing.Finding:
    if new:
        return replace(finding, problem=f"{finding.problem} New since the baseline: {some_names(new)}.")
    return finding
