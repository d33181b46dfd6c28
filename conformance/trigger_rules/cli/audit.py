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


def _explain(context: click.Context, _option: click.Parameter, kind: str | None) -> None:
    if kind is not None:
        from ..dags.audit.pages import page_as_text  # late, so that an audit does not pay for the manual's imports

        click.echo(page_as_text(kind))
        context.exit()


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@upgrade_options
@click.option("--picks-several", multiple=True, metavar="TASK", help="This branch can choose several tasks at once.")
@click.option("--baseline", type=click.Path(path_type=Path), metavar="FILE", help="Accept the findings in this file.")
@click.option("--record", is_flag=True, help="Write the present findings to the baseline.")
@click.option(
    "--fail-on",
    type=click.Choice(["warning", "error", *auditing.KINDS]),
    multiple=True,
    default=["warning"],
    metavar="warning|error|KIND",
    help="Only these exit 1, and what is unchecked if it could hide them. Repeatable.  [default: warning]",
)
@click.option(
    "--explain",
    type=click.Choice(list(auditing.KINDS)),
    metavar="KIND",
    is_eager=True,
    expose_value=False,
    callback=_explain,
    help="Say what this kind of finding means, and exit.",
)
@click.option("--all-fixes", is_flag=True, help="Search for a fix for every finding, however large the DAG.")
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
    fail_on: tuple[str, ...],
    all_fixes: bool,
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
            graphs, settings, upgrades, print_if_slow if form == "text" and not record else None, all_fixes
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
            # GitHub shows only the first ten annotations of each level.
            worst_first = sorted(
                entries, key=lambda entry: (entry[0].severity != "error", not _fails(entry[0], fail_on))
            )
            click.echo("\n".join([*problems, *map(report.as_annotation, worst_first), report.summary(entries, totals)]))
        else:
            click.echo("\n\n".join([*stream.rest(entries), report.summary(entries, totals)]))
    if graphs.problems:
        raise SystemExit(2)
    raise SystemExit(1 if any(_fails(finding, fail_on) for finding in not_accepted) else 0)


def _fails(finding: auditing.Finding, fail_on: Sequence[str]) -> bool:
    if "warning" in fail_on or finding.severity in fail_on or finding.kind in fail_on:
        return True
    # What is unchecked may hide any finding, unless it is only the search for some other kind that was cut short.
    could_hide_them = "error" in fail_on or finding.about in fail_on or finding.about not in auditing.KINDS
    return finding.kind == "unchecked" and could_hide_them


def audit_each(
    graphs: Graphs,
    settings: Settings,
    upgrades: list[Release],
    on_found: Callable[[list[auditing.Finding]], None] | None = None,
    all_fixes: bool = False,
) -> tuple[list[auditing.Finding], dict[str, list[str]]]:
    """The findings, and the graphs that could be audited, each with its releases. The others join `graphs.problems`."""
    found, audited = [], {}
    with progress("auditing", len(graphs.found)) as advance:
        for scenario, own in graphs.found:
            releases = {one.version: one for one in (own, *upgrades) if one}
            try:
                advance(0, scenario.id)
                its_own: list[auditing.Finding] = []
                for findings in auditing.audit_by_kind(settings.applied(scenario), list(releases.values()), all_fixes):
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
