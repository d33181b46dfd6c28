"""The Airflow that an answer must be right for."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trigger_rules_ref import Intervention, Structure

from ....engines import Engine, open_engine
from ....errors import UserError
from ....releases.causes import affecting, release_causes
from ....releases.shapes import STOPPED_RUN
from ....scenarios.model import Gap
from ...gaps import gaps_at


class Release(NamedTuple):
    """Without `engine` it cannot be stepped, and the spec answers."""

    version: str
    engine: Callable[[], Engine] | None = None
    # The question's clears and marks, which bring in further causes.
    then: tuple[Intervention, ...] = ()

    def doubts(self, structure: Structure) -> list[str]:
        """Why the evaluator cannot answer for this release. With no doubts it can."""
        if (causes := release_causes(self.version)) is None:
            return ["its differences from the spec are not on record"]
        return [f"`{name}` can affect this graph" for name in affecting(causes, structure, self.then)]

    def doubts_about_stops(self) -> list[str]:
        causes = release_causes(self.version) or {}
        return [f"`{name}` can affect a stopped run" for name, cause in causes.items() if STOPPED_RUN in cause.affects]

    def places(self, structure: Structure) -> set[str]:
        """The tasks at which this release may depart from the spec."""
        if (causes := release_causes(self.version)) is None:
            return set(structure.order)
        found = affecting(causes, structure, self.then)
        if any("any-graph" in causes[cause].affects for cause in found):
            return set(structure.order)
        return {name for names in found.values() for name in names}

    def unasked(self, structure: Structure) -> list[Gap]:
        """The gaps of an answer from the spec alone."""
        why = f"this is the spec's answer, and Airflow {self.version} may differ: {'; '.join(self.doubts(structure))}"
        return gaps_at(
            structure, self.places(structure), why, f"ask that release, with the engine airflow=={self.version}"
        )


def open_release(stack: ExitStack, engine: str, python: str | Path | None, version: str | None = None) -> Release:
    """Its Airflow starts only once it is needed, and stops with the `stack`."""
    from ....engines.airflow.environments import resolve  # slow to import, and most questions need no Airflow

    if not engine.startswith("airflow"):
        raise UserError(f"`{engine}` is not an Airflow: use `airflow` or `airflow==VERSION`")

    @cache
    def started() -> Engine:
        return stack.enter_context(open_engine(engine, python))

    pinned = resolve(engine.partition("==")[2])
    known = version or (pinned if pinned and release_causes(pinned) is not None else started().info.airflow_release)
    return Release(known or engine, started)


def release_at_hand(stack: ExitStack, version: str) -> Release:
    """The release that a scenario was saved from. It has an engine only if it is installed already."""
    from importlib.metadata import PackageNotFoundError
    from importlib.metadata import version as installed

    from ....engines.airflow.environments import is_cached

    with suppress(PackageNotFoundError):
        if installed("apache-airflow") == version:
            return open_release(stack, "airflow", None, version)
    with suppress(UserError):  # it is no release that the kit can install
        if is_cached(version):
            return open_release(stack, f"airflow=={version}", None, version)
    return Release(version)
