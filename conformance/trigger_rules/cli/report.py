"""`trigger-rules report`."""

from pathlib import Path

import click

from ..reports.html import html_report
from ..running import Selection
from ..scenarios import load, load_spec
from .inputs import protect_inputs
from .observing import engines_option, finish, known_option, observe, output_option, results_option
from .options import python_option, timeout_option


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@engines_option
@results_option
@output_option
@known_option
@python_option
@timeout_option
def report(
    paths: tuple[str, ...],
    engines: tuple[str, ...],
    saved: tuple[Path, ...],
    output: Path | None,
    known: Path | None,
    python: str | None,
    timeout: float | None,
) -> None:
    """Write one self-contained HTML page: of the spec, or of engines' results on it or on scenario files."""
    protect_inputs(output, paths, engines, [known, python, *saved])
    if paths and not engines:
        if saved:
            raise click.UsageError("saved results hold their own scenarios; leave out PATH, or give an --engine for it")
        engines = ("reference",)
    batches = Selection().batches(load(paths) if paths else load_spec()) if engines else []
    observed = observe(engines, batches, python, timeout, known, saved)
    finish(html_report(observed), output, observed)
