r"""The releases that the kit is tested on, what each is installed with, and where its record is.

To add a release, add it here, give its defects their `until`, and record it as CONTRIBUTING.md says. The tests
then name each page that is out of date. Write its series' file in `engines/airflow/constraints/` with:

    echo apache-airflow==X | uv pip compile - --universal --python-version OLDEST --exclude-newer DAYT23:59:59Z \
        --no-header --no-annotate | sed -E 's/==([0-9])/<=\1/'
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import trigger_rules_spec

from ..errors import UserError


@dataclass(frozen=True)
class Pins:
    # The last day whose packages count. None for a release that came later than any day we know to be good.
    day: str | None
    oldest_python: tuple[int, int]
    newest_python: tuple[int, int]


# Oldest first. Dependencies published after these days break the older releases, some of them silently.
_PINS = {
    "2.9.3": Pins("2024-07-20", (3, 10), (3, 12)),
    "2.10.5": Pins("2025-02-15", (3, 10), (3, 12)),
    "2.11.2": Pins("2026-04-01", (3, 10), (3, 12)),
    "3.0.6": Pins("2025-09-01", (3, 10), (3, 12)),
    "3.1.8": Pins("2026-04-01", (3, 10), (3, 13)),
    "3.2.2": Pins("2026-06-01", (3, 10), (3, 14)),
    "3.3.2": Pins("2026-12-31", (3, 10), (3, 14)),
    "3.4.1": Pins("2027-01-01", (3, 11), (3, 14)),
}

# Those with a record of real Airflow's answers, which the tests run again.
RELEASES = tuple(_PINS)
# Those on which the spec has been run, to hold their models to it. The package index offers no others.
MODELLED = (
    *("2.9.0", "2.9.1", "2.9.2", "2.9.3"),
    *("2.10.0", "2.10.1", "2.10.2", "2.10.3", "2.10.4", "2.10.5"),
    *("2.11.0", "2.11.1", "2.11.2"),
    *("3.0.0", "3.0.1", "3.0.2", "3.0.3", "3.0.4", "3.0.6"),
    *("3.1.0", "3.1.1", "3.1.2", "3.1.3", "3.1.5", "3.1.6", "3.1.7", "3.1.8"),
    *("3.2.0", "3.2.1", "3.2.2"),
    *("3.3.0", "3.3.1", "3.3.2"),
    "3.4.1",
)
OLDEST, NEWEST = MODELLED[0], MODELLED[-1]


def is_modelled(release: str) -> bool:
    """A vendor's build, such as 2.10.5+acme, counts as its public version."""
    return release.partition("+")[0] in MODELLED


def release_record(release: str) -> Path:
    """Where the differences of an Airflow release are shipped, if they are."""
    return Path(trigger_rules_spec.__file__).resolve().parent / "releases" / f"airflow-{release}.known.yaml"


def pins_for(release: str) -> Pins:
    """A release that is not listed takes the pins of a listed later one in its series.

    Without one, it takes the Pythons of the last listed release before it, and no day.
    """
    if not re.fullmatch(r"(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}((a|b|rc)\d+)?", release, re.ASCII):
        nearest = next((known for known in RELEASES if known.startswith(f"{release}.")), NEWEST)
        raise UserError(
            f"`{release}` is not an Airflow release:"
            f" give all three numbers, as in `airflow=={nearest}`, or write `airflow==latest`"
        )
    numbers = release_numbers(release)
    for known, pins in _PINS.items():
        if release_numbers(known)[:2] == numbers[:2] and release_numbers(known) >= numbers:
            return pins
    if not (earlier := [pins for known, pins in _PINS.items() if release_numbers(known) < numbers]):
        raise UserError(f"Airflow {release} is too old: the oldest supported release is {OLDEST}")
    return replace(earlier[-1], day=None)


def release_numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", release)[:3]))
