"""`trigger-rules badge`."""

from pathlib import Path

import click

from ..checking.output.badge import badge_svg
from ..checking.profiles import check_names
from ..checking.saved import load_results
from ..saving import refuse_to_replace, save
from .options import claims_file_option, force_option


@click.command()
@click.argument("results", type=click.Path(path_type=Path))
@click.option("--profile", default="core", show_default=True, metavar="PROFILE", help="The profile or rule to show.")
@click.option("--label", default="trigger rules", show_default=True, metavar="TEXT", help="The text on the left.")
@claims_file_option("--output", "-o", help="Write the image here.")
@force_option
def badge(results: Path, profile: str, label: str, output: Path | None, force: bool) -> None:
    """Make an SVG badge for a README from a file that `check --save` wrote."""
    check_names([profile])
    image = badge_svg(load_results(results), profile, label).encode()
    if output:
        refuse_to_replace(output, [results])
        save(output, image, force=force)
    else:
        click.echo(image, nl=False)
