"""Finding and loading scenario files, the bundled spec among them."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import trigger_rules_spec
from trigger_rules_ref import RULES, Rule

from .. import limits
from ..errors import UserError, suggestion
from .model import DecisionScenario, Scenario, Topic
from .patterns import combinations

SUFFIXES = (".scenarios.yaml", ".scenarios.yml")
SPEC = Path(trigger_rules_spec.__file__).parent
WIDE_FAN_INS = SPEC / "rules" / f"wide_fan_ins{SUFFIXES[0]}"


def load(paths: Iterable[str | Path]) -> list[Scenario]:
    """The scenarios of these files, and of the scenario files under these folders. Ids are unique across them."""
    files = {os.path.realpath(file): file for path in paths for file in _files(Path(path))}
    return _with_unique_ids(scenario for file in files.values() for scenario in _read(file).scenarios)


def load_file(path: str | Path) -> list[Scenario]:
    return list(load_topic(path).scenarios)


def load_topic(path: str | Path) -> Topic:
    """A file's scenarios together with its prose."""
    topic = _read(Path(path))
    _with_unique_ids(topic.scenarios)
    return topic


@cache
def is_bundled(path: Path) -> bool:
    """Whether the file is one of the spec's own."""
    return path.resolve().is_relative_to(SPEC.resolve())


def rule_file(rule: Rule) -> Path:
    return SPEC / "rules" / f"{rule}{SUFFIXES[0]}"


def spec_files() -> list[Path]:
    return [*map(rule_file, RULES), WIDE_FAN_INS, *sorted((SPEC / "graphs").glob(f"*{SUFFIXES[0]}"))]


def load_spec() -> list[Scenario]:
    return load(spec_files())


def _read(path: Path) -> Topic:
    # Late, so that importing this package does not cost YAML and msgspec.
    from .document import Document, Fault
    from .reading import read_topic

    with _no_garbage_collection():
        document = Document(path)
        try:
            return read_topic(document)
        except Fault as fault:
            raise document.error(fault) from None


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Loading makes many objects and no cycles, and the collector's passes over them would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _files(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for some names)
        beside = next(os.walk(path.parent), ("", [], []))
        raise UserError(f"{path}: no such file or folder{suggestion(path.name, beside[1] + beside[2])}")
    if not path.is_dir():
        return [path]
    if not (found := scenario_files(path)):
        raise UserError(f"{path}: no file here is named *{SUFFIXES[0]}")
    return found


def scenario_files(path: Path) -> list[Path]:
    """The scenario files under a folder."""
    found = []
    for folder, folders, names in os.walk(path):
        # A virtual environment may hold this very package, spec and all.
        folders[:] = [] if "pyvenv.cfg" in names else [name for name in folders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if name.endswith(SUFFIXES) and not name.startswith(".")]
    return sorted(found)


def _with_unique_ids(scenarios: Iterable[Scenario]) -> list[Scenario]:
    by_id: dict[str, Scenario] = {}
    cases = 0
    for scenario in scenarios:
        if scenario.id in by_id:
            raise UserError(f"{scenario.place}: duplicate id `{scenario.id}`, first at {by_id[scenario.id].place}")
        by_id[scenario.id] = scenario
        cases += len(combinations(scenario)) if isinstance(scenario, DecisionScenario) else 1
        if cases > limits.CASES:
            raise UserError(f"{scenario.place}: more than the limit of {limits.CASES:,} cases, with patterns expanded")
    for scenario in by_id.values():
        stem, bracket, states = scenario.id.rpartition("[")
        other = by_id.get(stem)
        if isinstance(other, DecisionScenario) and any(one.suffix == bracket + states for one in combinations(other)):
            raise UserError(f"{scenario.place}: duplicate id `{scenario.id}`, a case of the pattern at {other.place}")
    return list(by_id.values())


def split_by_kind(paths: list[Path]) -> tuple[list[Path], list[Path]]:
    """The DAG files and folders, and the scenario files. A folder can give both."""
    dag_paths: list[Path] = []
    files: list[Path] = []
    for path in paths:
        if not path.is_dir():
            (dag_paths if path.suffix in (".py", ".zip") else files).append(path)
            continue
        files += (scenarios := scenario_files(path))
        if not scenarios or any(path.rglob("*.py")):
            dag_paths.append(path)
    return dag_paths, files
