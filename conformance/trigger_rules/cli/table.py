"""`trigger-rules table`."""

from pathlib import Path

import click

from trigger_rules_ref import RULES

from ..reports.markup import FORMATS, Sheet, render
from ..reports.tables import LAYOUTS, cases_for, cases_for_own, own_sheet, profiles_table, truth_tables
from ..scenarios import parse_rule
from .inputs import protect_inputs
from .observing import engines_option, finish, known_option, observe, output_option, results_option
from .options import format_option, python_option, timeout_option


@click.command()
@click.argument("names", nargs=-1, metavar="[RULE]...")
@engines_option
@results_option
@click.option("--layout", type=click.Choice(LAYOUTS), help="[default: compact]")
@click.option("--differences", is_flag=True, help="Short for --layout differences.")
@click.option("--own", is_flag=True, help="For the engine's own docs: in its names, with only what it has.")
@format_option(*FORMATS)
@output_option
@known_option
@python_option
@timeout_option
def table(
    names: tuple[str, ...],
    engines: tuple[str, ...],
    saved: tuple[Path, ...],
    layout: str | None,
    differences: bool,
    own: bool,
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
    protect_inputs(output, engines=engines, others=[known, python, *saved])
    if differences and layout not in (None, "differences"):
        raise click.UsageError(f"--differences is a layout of its own, so leave out --layout {layout}")
    layout = "differences" if differences else layout or "compact"
    if own:
        if layout == "differences" or not (engines or saved):
            raise click.UsageError("--own needs --results or --engine, and a layout other than differences")
        observed = observe(engines, cases_for_own(), python, timeout, known, saved, with_conditions=True)
        # These tables say what an engine does, and pass no verdict on it.
        finish(render(own_sheet(layout, names, [one.checked for one in observed]), form), output, ())
    rules = list(dict.fromkeys(map(parse_rule, names))) or RULES
    observed = observe(engines, cases_for(layout, rules) if engines else [], python, timeout, known, saved)
    sheet = truth_tables(layout, rules, observed)
    # An engine that runs here is asked only what the table needs, which proves nothing about a profile.
    if saved and form != "csv":
        sheet = Sheet([profiles_table(observed), *sheet.tables], sheet.notes)
    finish(render(sheet, form), output, observed)
