"""Prints the findings of a slow audit as they are found. A quick audit prints them all at its end, sorted by kind."""

import time
from collections.abc import Callable, Iterator, Sequence

from ...text import plain, some_names
from .auditing import entries_of
from .findings import Finding
from .output import MergedFindings

_PATIENCE_SECONDS = 3.0


class TextStream:
    def __init__(self, as_text: Callable[[MergedFindings], str]) -> None:
        self._as_text, self._started = as_text, time.monotonic()
        self._waiting: list[Finding] = []
        # For each origin that has been printed, the findings that its entry had then.
        self._printed: dict[tuple[str, ...], MergedFindings] = {}

    def due(self, new: Sequence[Finding]) -> list[str]:
        """The entries to print now that these have been found."""
        self._waiting += new
        if time.monotonic() - self._started < _PATIENCE_SECONDS:
            return []
        entries = [entry for entry in entries_of(self._waiting) if entry[0].origin not in self._printed]
        self._waiting = []
        self._printed |= {entry[0].origin: entry for entry in entries}
        return list(map(self._as_text, entries))

    def rest(self, entries: Sequence[MergedFindings]) -> Iterator[str]:
        """What is left to print of the whole audit's entries. One that was shown may have grown since."""
        for entry in entries:
            first, printed = entry[0], self._printed.get(entry[0].origin)
            if printed is None or printed[0].severity != first.severity:
                yield self._as_text(entry)
            elif len(entry) > len(printed):
                shown = {(one.scenario.id, one.task) for one in printed}
                names = [f"{one.scenario.id}.{one.task}" for one in entry if (one.scenario.id, one.task) not in shown]
                yield plain(f"{first.place}: {first.kind}: as above, also for {some_names(names, 2)}.")
