"""Progress on a terminal, and silence anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from ..reports.text import plain


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done. The bar is on standard error, and gone at the end."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    bar = click.progressbar(length=total, label=plain(label)[:30], file=sys.stderr, show_pos=True, width=20)
    with bar:
        yield bar.update
    click.echo("\x1b[A\x1b[K", nl=False, err=True)
