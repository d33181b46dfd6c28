"""`trigger-rules export`."""

from pathlib import Path

import click

from ..reports.export import exported
from ..saving import save
from ..scenarios import expand, load, load_spec
from .observing import output_option


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@output_option
def export(paths: tuple[str, ...], output: Path | None) -> None:
    """Write the cases of scenario files, or with no PATH of the bundled spec, as plain JSON for any language."""
    scenarios = load(paths) if paths else load_spec()
    if output and any(output.resolve() == path.resolve() for path in {one.place.path for one in scenarios}):
        raise click.UsageError(f"{output} is one of the scenario files, and would be overwritten")
    text = exported([case for scenario in scenarios for case in expand(scenario)])
    if output:
        save(output, text.encode())
    else:
        click.echo(text, nl=False)
