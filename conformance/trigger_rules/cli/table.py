"""`trigger-rules table`."""

from pathlib import Path

import click

from trigger_rules_ref import RULES

from ..reports.markup import FORMATS, render
from ..reports.tables import LAYOUTS, cases_for, truth_tables
from ..scenarios import parse_rule
from .inputs import protect_inputs
from .observing import engines_option, finish, known_option, observe, output_option
from .options import format_option, python_option, timeout_option


@click.command()
@click.argument("names", nargs=-1, metavar="[RULE]...")
@engines_option
@click.option("--layout", type=click.Choice(LAYOUTS), help="[default: compact]")
@click.option("--differences", is_flag=True, help="Short for --layout differences.")
@format_option(*FORMATS)
@output_option
@known_option
@python_option
@timeout_option
def table(
    names: tuple[str, ...],
    engines: tuple[str, ...],
    layout: str | None,
    differences: bool,
    form: str,
    output: Path | None,
    known: Path | None,
    python: str | None,
    timeout: float | None,
) -> None:
    """Print truth tables, from the spec or as observed on engines.

    \b
    compact      a few rows that hold for any number of upstreams
    grid         every pair of upstream states
    all          all rules together
    differences  where one engine differs from the spec, or several from each other
    """
    protect_inputs(output, engines=engines, others=[known, python])
    if differences and layout not in (None, "differences"):
        raise click.UsageError(f"--differences is a layout of its own, so leave out --layout {layout}")
    layout = "differences" if differences else layout or "compact"
    rules = list(dict.fromkeys(map(parse_rule, names))) or RULES
    observed = observe(engines, cases_for(layout, rules) if engines else [], python, timeout, known)
    finish(render(truth_tables(layout, rules, observed), form), output, observed)
