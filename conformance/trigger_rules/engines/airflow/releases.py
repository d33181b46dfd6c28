"""The releases that the kit is tested on, and what each is installed with."""

import re
from dataclasses import dataclass

from ...errors import UserError

# Dependencies published after these days break the older releases, some of them silently.
_DAYS = {
    "2.9.3": "2024-07-20",
    "2.10.5": "2025-02-15",
    "2.11.2": "2026-04-01",
    "3.0.6": "2025-09-01",
    "3.1.8": "2026-04-01",
    "3.2.2": "2026-06-01",
    "3.3.2": "2026-12-31",
    "3.4.1": "2027-01-01",
}
# From each series on, the newest Python that it runs on.
_NEWEST_PYTHON = {(2, 9): (3, 12), (3, 1): (3, 13), (3, 2): (3, 14)}

RELEASES = tuple(_DAYS)
NEWEST = RELEASES[-1]


@dataclass(frozen=True)
class Pins:
    newest_python: tuple[int, int]
    # The last day whose packages count. None for a release that came later than any day we know to be good.
    day: str | None


def pins_for(release: str) -> Pins:
    """A release that is not listed takes the pins of a listed later one in its series."""
    if not re.fullmatch(r"(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}((a|b|rc)\d+)?", release, re.ASCII):
        nearest = next((known for known in RELEASES if known.startswith(f"{release}.")), NEWEST)
        raise UserError(f"`{release}` is not an Airflow release: give all three numbers, as in `airflow=={nearest}`")
    numbers = _numbers(release)
    if not (pythons := [python for series, python in _NEWEST_PYTHON.items() if series <= numbers]):
        raise UserError(f"Airflow {release} is too old: the oldest supported release is 2.9.0")
    days = (day for known, day in _DAYS.items() if _numbers(known)[:2] == numbers[:2] and _numbers(known) >= numbers)
    return Pins(pythons[-1], next(days, None))


def _numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", release)[:3]))
