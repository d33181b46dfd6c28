"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..saving import stale_claim_warning

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

ENGINE_HELP = "reference, airflow, airflow==VERSION (or ==latest), module:name or exec:COMMAND."

engine_option: Decorator = click.option(
    "--engine", default="reference", show_default=True, metavar="ENGINE", help=ENGINE_HELP
)
python_option: Decorator = click.option(
    "--python", metavar="PATH", help="The Python that has the engine `airflow`, or that runs `module:name`."
)
timeout_option: Decorator = click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="The time allowed for one case.  [default: 10; more for Airflow]",
)
jobs_option: Decorator = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 64),
    metavar="N",
    help="Copies of the engine to run at once.  [default: 1; for Airflow, up to 4]",
)
force_option: Decorator = click.option(
    "--force", is_flag=True, help="Replace a Python file even if it was not generated, or was edited since."
)


def claims_file_option(*names: str, help: str, dir_okay: bool = True) -> Decorator:
    """A file to write that can say `conforms`. However the command ends, an earlier run's claim gets a warning."""

    def watch(context: click.Context, _: click.Parameter, path: Path | None) -> Path | None:
        if path:
            context.find_root().call_on_close(stale_claim_warning(path))
        return path

    # Eager, so that a bad value of another option counts too.
    kind = click.Path(path_type=Path, dir_okay=dir_okay)
    return click.option(*names, type=kind, metavar="FILE", callback=watch, is_eager=True, help=help)


def format_option(*formats: str) -> Decorator:
    """The first format is the default. The parameter is `form`."""
    return click.option("--format", "form", type=click.Choice(formats), default=formats[0], show_default=True)
