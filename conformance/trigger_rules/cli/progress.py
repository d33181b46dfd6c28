"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from ..checking import CaseResult, check_each
from ..checking.needs import lack_for
from ..engines import Engine
from ..questions import GraphRun
from ..scenarios.model import Case
from ..text import plain

_SECONDS_BETWEEN_LINES = 15


class _Log:
    """Says nothing during a short run."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._last_line = time.monotonic()

    def advance(self, done: int) -> None:
        self._done += done
        if time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            click.echo(f"{self._label}: {self._done} of {self._total}", err=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done. The bar is on standard error, and gone at the end."""
    if not sys.stderr.isatty():
        yield _Log(plain(label), total).advance
        return
    bar = click.progressbar(length=total, label=plain(label)[:30], file=sys.stderr, show_pos=True, width=20)
    with bar:
        yield bar.update
    click.echo("\x1b[A\x1b[K", nl=False, err=True)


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
