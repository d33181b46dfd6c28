"""`trigger-rules audit`."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from .. import audit as auditing
from ..analysis.on_release.release import Release, open_release
from ..audit.baseline import Baseline, read_baseline, record_baseline
from ..audit.settings import Pattern, Settings, project_settings
from ..audit.upgrading import not_read_alike
from ..errors import UserError
from ..reports import audit as report
from ..text import some_names
from .dag_options import DagOptions, dag_options
from .graphs import Graphs, dag_filter, read_graphs
from .options import format_option
from .progress import progress


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--upgrade", metavar="VERSION", help="Also look for differences on this Airflow release.")
@click.option("--picks-several", multiple=True, metavar="TASK", help="This branch can choose several tasks at once.")
@click.option("--baseline", type=click.Path(path_type=Path), metavar="FILE", help="Accept the findings in this file.")
@click.option("--record", is_flag=True, help="Write the present findings to the baseline.")
@dag_filter
@dag_options
@format_option("text", "json")
def audit(
    paths: tuple[str, ...],
    upgrade: str | None,
    picks_several: tuple[str, ...],
    baseline: Path | None,
    record: bool,
    wanted: tuple[str, ...],
    dags: DagOptions,
    form: str,
) -> None:
    """Find hazards in trigger rules. PATH is a scenario file, an Airflow DAG file, or a folder of them.

    A DAG file's top-level code runs. No task does.
    """
    settings = project_settings(Path.cwd())
    settings.picks_several += [Pattern(task=task) for task in picks_several]
    baseline = baseline or (Path(settings.baseline) if settings.baseline else None)
    if record and not baseline:
        raise click.UsageError("--record needs --baseline FILE, the file to write")

    with ExitStack() as stack:
        graphs = read_graphs(stack, paths, dags, wanted)
        stack.callback(graphs.warn)
        target = f"airflow=={upgrade.removeprefix('airflow==')}" if upgrade else None
        upgrades = [open_release(stack, target, None)] if target else []
        found, audited = _audit_each(graphs, settings, upgrades)
        if target:
            found += _load_on(upgrades[0], graphs, paths, replace(dags, engine=target, python=None))
        fresh = [finding for finding in found if not settings.accepts(finding)]
        if baseline:
            accepted = record_baseline(baseline, fresh, found, audited) if record else read_baseline(baseline)
            fresh = [_with_what_is_new(finding, accepted) for finding in fresh if not accepted.accepts(finding)]

        entries = auditing.merged(fresh)
        totals = report.Totals(len(audited), len(found) - len(fresh), len(graphs.not_loaded))
        if form == "json":
            rest = {**totals._asdict(), "problems": graphs.problems, "notes": graphs.notes}
            click.echo(json.dumps({"findings": list(map(report.as_json, entries)), **rest}))
        else:
            click.echo("\n\n".join([*map(report.as_text, entries), report.summary(entries, totals)]))
    if graphs.problems:
        raise SystemExit(2)
    raise SystemExit(1 if entries else 0)


def _audit_each(
    graphs: Graphs, settings: Settings, upgrades: list[Release]
) -> tuple[list[auditing.Finding], dict[str, list[str]]]:
    """The findings, and the graphs that could be audited, each with its releases. The others join `graphs.problems`."""
    found, audited = [], {}
    with progress("auditing", len(graphs.found)) as advance:
        for scenario, own in graphs.found:
            saved_from = Release(scenario.airflow) if scenario.airflow else None
            releases = {one.version: one for one in (own or saved_from, *upgrades) if one}
            try:
                found += auditing.audit(settings.applied(scenario), list(releases.values()))
                audited[scenario.id] = list(releases)
            except UserError as error:
                graphs.problems.append(str(error))
                graphs.not_loaded.add(str(scenario.place.path))
            advance(1)
    return found, audited


def _load_on(release: Release, graphs: Graphs, paths: Sequence[str], dags: DagOptions) -> list[auditing.Finding]:
    """Has the release read the DAG files that another one read."""
    from_dag_files = [one for one, _ in graphs.found if one.place.path.suffix in (".py", ".zip")]
    if not (here := [one for one in from_dag_files if one.airflow != release.version]):
        return []
    there = dags.read(path for path in map(Path, paths) if path.is_dir() or path.suffix in (".py", ".zip"))
    return list(not_read_alike(here, there.scenarios, there.problems, release.version))


def _with_what_is_new(finding: auditing.Finding, baseline: Baseline) -> auditing.Finding:
    if new := baseline.newly_covered(finding):
        return replace(finding, problem=f"{finding.problem} New since the baseline: {some_names(new)}.")
    return finding
