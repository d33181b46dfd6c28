"""`trigger-rules diff`."""

import json
import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from ..dags.diff import GraphOnRelease, Side, compare_edit, compare_upgrade
from ..dags.diff import output as report
from ..dags.diff.revision import Checkout, checked_out
from ..dags.reading.messages import grouped_by_cause, missing_notes
from ..errors import UserError
from .dag_options import DagOptions, dag_options, target_options, upgrade_options
from .graphs import Graphs, dag_filter, matching_ids, read_graphs, release_for
from .options import format_option
from .progress import progress


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="OLD NEW | PATH")
@click.option("--base", metavar="REV", help="Compare PATH with what it was in this git revision.")
@click.option("--old-engine", metavar="ENGINE", help="The Airflow that reads the old version, if it is another.")
@click.option("--old-python", metavar="PATH", help="The Python that reads the old version, if it is another.")
@upgrade_options
@dag_filter
@dag_options
@format_option("text", "json", "markdown")
def diff(
    paths: tuple[str, ...],
    base: str | None,
    old_engine: str | None,
    old_python: str | None,
    upgrade: str | None,
    upgrade_python: str | None,
    wanted: tuple[str, ...],
    dags: DagOptions,
    form: str,
) -> None:
    """Say what an edit changes: which tasks end differently, and when.

    Each version is a scenario file, an Airflow DAG file, or a folder of them. A DAG file's top-level code runs.
    """
    target = target_options(dags, upgrade, upgrade_python)
    if len(paths) != (2 if base is None else 1) and not (target and len(paths) == 1):
        raise click.UsageError("give OLD and NEW, or one PATH with --base REV or --upgrade VERSION")
    old_dags = replace(dags, engine=old_engine or "airflow", python=old_python) if old_engine or old_python else dags
    dags = target or dags
    with ExitStack() as stack:
        if base is None:
            if missing := [path for path in paths if not Path(path).exists()]:
                raise UserError(f"{missing[0]}: No such file or directory")
            old = _read(paths[0], old_dags)
        else:
            checkout = stack.enter_context(checked_out(base, Path(paths[0])))
            old = _read_revision(Path(paths[0]), checkout, old_dags)
            # An installed copy of the project may be older than the working tree.
            dags = replace(dags, repository=checkout.importing_from(checkout.repository))
        new = _read(paths[-1], dags)
        if not old.found and not new.found:
            problems = grouped_by_cause(old.problems + new.problems)
            raise UserError("\n".join([*problems, *_notes(old, new)]) or f"{paths[-1]} is in neither version")
        kept = _wanted_ids([scenario.id for scenario, _ in old.found + new.found], wanted)
        old_side, new_side = _side(old, kept), _side(new, kept)
        are_same_files = base is None and Path(paths[0]).samefile(paths[-1])
        upgrade_to = release_for(dags) if are_same_files and old_dags != dags else None
        with progress("comparing", len(new_side.graphs)) as advance:
            if upgrade_to:
                found = compare_upgrade(old_side, new_side, upgrade_to, advance)
            else:
                found = compare_edit(old_side, new_side, advance)

    Graphs(notes=_notes(old, new)).warn()
    if form == "json":
        click.echo(json.dumps(report.as_json(found)))
    elif found.no_effect or not found.is_same:
        click.echo(report.as_markdown(found) if form == "markdown" else report.as_text(found))
    raise SystemExit(0 if found.is_same else 1)


def _read(path: str, dags: DagOptions) -> Graphs:
    if not Path(path).exists():
        return Graphs()
    try:
        return read_graphs([path], replace(dags, with_digests=True), (), group_problems=False)
    except UserError as error:
        return Graphs(problems=[str(error)])


def _read_revision(path: Path, checkout: Checkout, dags: DagOptions) -> Graphs:
    python = str(Path(dags.python).absolute()) if dags.python and os.sep in dags.python else dags.python
    dags = replace(
        dags,
        python=python,
        import_paths=tuple(map(checkout.import_path, dags.import_paths)),
        repository=checkout.importing_from(checkout.root),
    )
    old_path = checkout.in_copy(path)
    with checkout.entered():
        return _read(os.path.relpath(old_path), dags)


def _notes(old: Graphs, new: Graphs) -> list[str]:
    """The Variables that either version did not find make one note, and so do the Connections."""
    old_misses, new_misses = ([miss for file in side.dag_files for miss in file.misses] for side in (old, new))
    of_one_version = missing_notes(old_misses) + missing_notes(new_misses)
    others = [note for note in old.notes + new.notes if note not in of_one_version]
    return others + missing_notes(new_misses + old_misses)


def _wanted_ids(ids: list[str], wanted: tuple[str, ...]) -> set[str]:
    kept, problems = matching_ids(ids, wanted)
    if problems:
        raise UserError(problems[0])
    return kept


def _side(graphs: Graphs, kept: set[str]) -> Side:
    on_releases = [GraphOnRelease(scenario, release) for scenario, release in graphs.found if scenario.id in kept]
    return Side(on_releases, graphs.problems, graphs.dag_files)
