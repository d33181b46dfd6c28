"""The files that a command reads, which its output must not replace."""

import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..saving import refuse_to_replace
from ..scenarios.files import SPEC, scenario_files


def protect_inputs(
    output: str | Path | None,
    paths: Sequence[str] = (),
    engines: Sequence[str] = (),
    others: Iterable[str | Path | None] = (),
) -> None:
    """`paths` are scenario files and folders of them. The bundled spec and its records always count."""
    if output:
        in_folders = (file for path in paths for file in scenario_files(Path(path)))
        programs = (file for engine in engines for file in _engine_files(engine))
        refuse_to_replace(output, [*paths, *in_folders, *programs, *filter(None, others), *SPEC.rglob("*.yaml")])


def _engine_files(engine: str) -> Iterator[str | Path]:
    """The names that the engine's own code may have."""
    source, _, command = engine.partition(":")
    if source == "exec":
        with suppress(ValueError):  # opening the engine reports it
            yield from shlex.split(command)
    elif command:
        yield source
        for folder in ("", *sys.path):
            module = Path(folder, *source.split("."))
            yield from (f"{module}.py", module / "__init__.py")
