"""`trigger-rules audit`."""

import json
from contextlib import ExitStack
from pathlib import Path

import click

from trigger_rules_ref import Structure

from .. import audit as auditing
from ..analysis.on_release.release import Release, open_release
from ..audit.baseline import Entry, read_baseline, record_baseline
from ..audit.settings import Pattern, Settings, project_settings
from ..errors import UserError
from ..reports import audit as report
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
        upgrades = [open_release(stack, f"airflow=={upgrade.removeprefix('airflow==')}", None)] if upgrade else []
        found, audited = _audit_each(graphs, settings, upgrades)
        fresh = [finding for finding in found if not settings.accepts(finding)]
        if baseline and record:
            record_baseline(baseline, fresh, audited)
        accepted = read_baseline(baseline) if baseline else set()
        fresh = [finding for finding in fresh if Entry.of(finding) not in accepted]

        entries = auditing.merged(fresh)
        if form == "json":
            rest = {"accepted": len(found) - len(fresh), "problems": graphs.problems, "notes": graphs.notes}
            click.echo(json.dumps({"findings": list(map(report.as_json, entries)), **rest}))
        else:
            totals = report.totals(entries, len(audited), len(found) - len(fresh))
            click.echo("\n\n".join([*map(report.as_text, entries), totals]))
    if graphs.problems:
        raise SystemExit(2)
    raise SystemExit(1 if entries else 0)


def _audit_each(graphs: Graphs, settings: Settings, upgrades: list[Release]) -> tuple[list[auditing.Finding], set[str]]:
    """The findings, and the ids of the graphs that could be audited. The others join `graphs.problems`."""
    found, audited = [], set()
    with progress("auditing", len(graphs.found)) as advance:
        for scenario, own in graphs.found:
            releases = {one.version: one for one in (own, *upgrades) if one and one.engine}
            if own and not own.engine and own.version not in releases and own.doubts(Structure(scenario.graph)):
                graphs.notes.append(
                    f"`{scenario.id}` may differ on its release; look with --engine airflow=={own.version}"
                )
            try:
                found += auditing.audit(settings.applied(scenario), list(releases.values()))
                audited.add(scenario.id)
            except UserError as error:
                graphs.problems.append(str(error))
            advance(1)
    return found, audited
