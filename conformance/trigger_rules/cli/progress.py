"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat
from typing import Protocol

import click

from ..checking import CaseResult, check_each
from ..checking.needs import lack_for
from ..engines import Engine
from ..questions import GraphRun
from ..scenarios.model import Case
from ..text import plain

_SECONDS_BETWEEN_LINES = 15


class Advance(Protocol):
    def __call__(self, done: int, at: str = "") -> None:
        """`at` names what is being worked on."""


class _Log:
    """Says nothing during a short run."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._last_line = time.monotonic()

    def advance(self, done: int, at: str = "") -> None:
        self._done += done
        if time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            click.echo(f"{self._label}: {self._done} of {self._total}" + (f", at {plain(at)}" if at else ""), err=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Advance]:
    """Gives a function to call with each amount of work done. The bar is on standard error, and gone at the end."""
    if not sys.stderr.isatty():
        yield _Log(plain(label), total).advance
        return
    bar = click.progressbar(
        repeat("", total),
        item_show_func=lambda at: plain(at)[:30] if at else None,
        length=total,
        label=plain(label)[:30],
        file=sys.stderr,
        show_pos=True,
        width=20,
        update_min_steps=0,
    )
    with bar:
        yield lambda done, at="": bar.update(done, at)
    click.echo("\x1b[A\x1b[K", nl=False, err=True)


def echo_above_progress(text: str) -> None:
    """The bar is drawn again when it next changes."""
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", nl=False, err=True)
    click.echo(text)


def check_with_progress(engine: Engine, batches: Sequence[Sequence[Case]]) -> list[CaseResult]:
    results: list[CaseResult] = []

    def work(cases: Iterable[Case]) -> int:
        # Where graphs run side by side they take all of the time, and thousands of decisions would fill the bar.
        slow = (case for case in cases if isinstance(case.question, GraphRun) or not engine.runs_side_by_side)
        return sum(not lack_for(case, engine.capabilities) for case in slow)

    amounts = list(map(work, batches))
    with progress(engine.info.title, sum(amounts)) as advance:
        for batch, amount in zip(check_each(engine, batches), amounts, strict=True):
            results += batch
            advance(amount)
    return results
