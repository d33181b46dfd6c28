"""`trigger-rules check`."""

from dataclasses import replace
from pathlib import Path

import click

from ..checking import CheckedRun, Selection
from ..checking.conditions import observe_below_ancestors, observe_conditions
from ..checking.known import KnownFailuresChoice
from ..checking.output.claims import unmet_note
from ..checking.output.commands import Commands, check_commands
from ..checking.output.failures import failures, known_failures_note
from ..checking.output.summary import summary, totals
from ..checking.profiles import check_names
from ..engines import open_engine
from ..scenarios import load
from ..scenarios.profiles import bundled_scenarios
from .options import claims_file_option, engine_option, format_option, jobs_option, python_option, timeout_option
from .progress import check_with_progress

# Below this many scenarios, a second copy of an engine costs more to start than it saves.
_WORTH_SHARING = 20


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@engine_option
@python_option
@click.option("-k", "keywords", default="", metavar="WORDS", help="Only ids that contain these; takes and, or, not.")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Only the scenario with exactly this id.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only cases with this tag.")
@click.option("--exclude-tag", "excluded_tags", multiple=True, metavar="TAG", help="No cases with this tag.")
@click.option("--quick", is_flag=True, help="Only a few hundred small cases, for a slow engine. It earns no claim.")
@click.option("--known", type=click.Path(path_type=Path), metavar="FILE", help="Hold the engine to these failures.")
@click.option("--record", is_flag=True, help="Write the present differences to the --known file.")
@click.option("--no-known", is_flag=True, help="Ignore the differences shipped for an Airflow release.")
@click.option("--require", "required", multiple=True, metavar="PROFILE", help="A profile or rule that it must earn.")
@claims_file_option("--save", help="Keep the run as a results file.")
@timeout_option
@jobs_option
@format_option("text", "json")
def check(
    paths: tuple[str, ...],
    engine: str,
    python: str | None,
    keywords: str,
    ids: tuple[str, ...],
    tags: tuple[str, ...],
    excluded_tags: tuple[str, ...],
    quick: bool,
    known: Path | None,
    record: bool,
    no_known: bool,
    required: tuple[str, ...],
    save: Path | None,
    timeout: float | None,
    jobs: int | None,
    form: str,
) -> None:
    """Check an engine against scenario files, or with no PATH against the bundled spec."""
    if record and not known:
        raise click.UsageError("--record needs --known FILE, the file to write")
    check_names(required)
    if save:
        from ..checking import saved  # late, since few runs save

        saved.check_destination(save, known)
    known_failures = KnownFailuresChoice(known, record=record, shipped=not no_known)
    selection = Selection(keywords, ids, tags, excluded_tags, quick)
    batches = selection.batches(load(paths) if paths else bundled_scenarios())

    copies = jobs or (1 if len(batches) < _WORTH_SHARING else None)
    with open_engine(engine, python, timeout=timeout, jobs=copies) as running:
        if running.runs_side_by_side and not jobs:
            running.start(running.default_jobs)
        known_failures.prepare(running, (case for cases in batches for case in cases))
        results = check_with_progress(running, batches)
        conditions = observe_conditions(running) if save else {}
        below = observe_below_ancestors(running, conditions) if save else None
    checked = known_failures.conclude(running.info, results, partial=selection.is_partial)
    checked = replace(checked, is_quick=quick, conditions=conditions, conditions_below=below)

    commands = check_commands(
        engine={"engine": engine, "python": python, "timeout": timeout},
        known={"known": known, "no-known": no_known},
        paths=paths,
        selection=selection,
    )
    try:
        _print(checked, commands, required, form)
    finally:
        # A closed pipe must not lose the run. One that checked nothing must not replace one that did.
        if save and checked.exit_status != 2:
            saved.save_results(save, checked, commands.whole_run())
    raise SystemExit(checked.exit_status or (1 if checked.unmet(required) else 0))


def _print(checked: CheckedRun, commands: Commands, required: tuple[str, ...], form: str) -> None:
    if form == "json":
        from ..checking.output.check_json import check_json

        click.echo(check_json(checked, commands))
    else:
        parts = [summary(checked), failures(checked, commands), known_failures_note(checked, commands)]
        click.echo("\n\n".join(filter(None, parts)))
        click.secho(f"\n{totals(checked)}", fg="red" if checked.exit_status else "green")
    if unmet := unmet_note(checked, required):
        click.secho(unmet, fg="red", err=form == "json")
