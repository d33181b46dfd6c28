"""The Airflow that an answer must be right for."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trigger_rules_ref import Structure

from ...engines import Engine, open_engine
from ...errors import UserError
from ...records.causes import affecting, release_causes


class Release(NamedTuple):
    """Without `engine` it cannot be stepped, and the spec answers."""

    version: str
    engine: Callable[[], Engine] | None = None

    def doubts(self, structure: Structure) -> list[str]:
        """Why the evaluator cannot answer for this release. With no doubts it can."""
        if (causes := release_causes(self.version)) is None:
            return ["its differences from the spec are not on record"]
        return [f"`{name}` can affect this graph" for name in affecting(causes, structure)]

    def places(self, structure: Structure) -> set[str]:
        """The tasks at which this release may depart from the spec."""
        if (causes := release_causes(self.version)) is None:
            return set(structure.order)
        return {name for names in affecting(causes, structure).values() for name in names}


def open_release(stack: ExitStack, engine: str, python: str | Path | None, version: str | None = None) -> Release:
    """Its Airflow starts only once it is needed, and stops with the `stack`."""
    from ...engines.airflow.environments import resolve  # slow to import, and most questions need no Airflow

    if not engine.startswith("airflow"):
        raise UserError(f"`{engine}` is not an Airflow: use `airflow` or `airflow==VERSION`")

    @cache
    def started() -> Engine:
        return stack.enter_context(open_engine(engine, python))

    pinned = resolve(engine.partition("==")[2])
    known = version or (pinned if pinned and release_causes(pinned) is not None else started().profile.airflow_release)
    return Release(known or engine, started)
