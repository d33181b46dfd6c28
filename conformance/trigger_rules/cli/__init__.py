"""The command line. Each command has a module, imported only when that command runs."""

import gc
import signal
import sys
from importlib import import_module
from typing import Any

import click

from ..errors import UserError, suggestion
from ..text import plain_lines

# Each name is a module here that holds a click command of the same name.
COMMANDS = [
    "check",
    "explain",
    "table",
    "simulate",
    "audit",
    "fuzz",
    "export",
    "report",
    "docs",
    "manual",
]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"no such command `{cmd_name}`{suggestion(cmd_name, COMMANDS)}")
        command: click.Command = getattr(import_module(f".{cmd_name}", __name__), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            click.echo(f"error: {plain_lines(str(error))}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            ctx.exit(128 + signal.SIGINT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pytest-trigger-rules")
def cli() -> None:
    """An executable specification of Apache Airflow's trigger rules.

    Exit status 0: all held. 1: something failed, errored or was found. 2: bad usage or input, or nothing was checked.
    """


def main() -> None:
    # As an exception, SIGTERM closes engines before the process ends.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    # Most objects live until the command ends. At its usual pace, the collector walks them again and again.
    gc.set_threshold(200_000)
    cli(prog_name="trigger-rules")
