"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

ENGINE_HELP = "reference, airflow, airflow==VERSION, module:name or exec:COMMAND."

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


def format_option(*formats: str) -> Decorator:
    """The first format is the default. The parameter is `form`."""
    return click.option("--format", "form", type=click.Choice(formats), default=formats[0], show_default=True)
