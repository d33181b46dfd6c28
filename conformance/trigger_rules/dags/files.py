"""DAG files and folders to scenarios, with a message for all that could not be read."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..engines.airflow import open_airflow
from ..engines.protocol import ProtocolError
from ..errors import UserError
from ..scenarios.model import GraphScenario
from ..text import plain, plain_lines, short_path
from . import project
from .exports import NONE, Given, connections_from, variables_from
from .objects import scenario_from
from .reader import Reader, Request
from .secrets import Secrets, environment_name
from .worker.gaps import RAISED

DEFAULT_TIMEOUT = 30.0  # Airflow's own `dagbag_import_timeout`
_OPTIONS = {"Variable": "--var, --variables", "Connection": "--conn, --connections"}
_MISSING_MODULE = re.compile(
    r"(?:ModuleNotFoundError: No module named|ImportError: cannot import name .* from) '([\w.]+)"
)

# Given a label and a total, it opens a function to call with each amount of work done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


def _unshown(_label: str, _total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _done: None)


@dataclass(frozen=True)
class Reading:
    release: str
    scenarios: list[GraphScenario] = field(default_factory=list)
    # The files that failed and the DAGs that pass a limit.
    problems: list[str] = field(default_factory=list)
    # What may have made a DAG differ from the one in production.
    notes: list[str] = field(default_factory=list)
    # The files that the problems are about.
    not_loaded: set[str] = field(default_factory=set)


def read_dags(
    paths: Iterable[str | Path],
    *,
    engine: str = "airflow",
    python: str | Path | None = None,
    import_paths: Iterable[str | Path] = (),
    variables: Given = NONE,
    connections: Given = NONE,
    timeout: float | None = None,
    progress: Progress = _unshown,
) -> Reading:
    """Has real Airflow load the files, whose top-level code therefore runs, each for up to `timeout` seconds."""
    named, more = [_existing(path) for path in paths], [_existing(path) for path in import_paths]
    if not engine.startswith("airflow"):
        raise UserError(f"only Airflow can read a DAG file, not `{engine}`: use `airflow` or `airflow==VERSION`")
    secrets = Secrets(variables_from(variables), connections_from(connections))
    with closing(Reader(open_airflow(engine, python).python)) as reader:
        collector = _Collector(reader, more, secrets, timeout or DEFAULT_TIMEOUT)
        collector.add(named, progress)
        return collector.reading


def _existing(path: str | Path) -> Path:
    whole = Path(os.path.normpath(Path(path).absolute()))
    try:
        whole.stat()
    except OSError as error:
        raise UserError(f"{plain(str(path))}: {error.strerror}") from None
    return whole


class _Collector:
    def __init__(self, reader: Reader, import_paths: list[Path], secrets: Secrets, timeout: float) -> None:
        self.reading = Reading(reader.release)
        self._reader, self._import_paths, self._secrets, self._timeout = reader, import_paths, secrets, timeout
        # For each file read so far, whether it gave a DAG or a problem.
        self._gave: dict[Path, bool] = {}
        self._first_places: dict[str, str] = {}
        self._noted: set[str] = set()

    def add(self, paths: list[Path], progress: Progress) -> None:
        listings = [self._list(path) if path.is_dir() else {"files": [path]} for path in paths]
        requests: dict[Path, Request] = {}
        for path, listing in zip(paths, listings, strict=True):
            request = self._request(path)
            for file in map(Path, listing["files"]):
                requests.setdefault(file.resolve(), {**request, "file": str(file)})
        answers, whole_paths = {}, list(requests)
        with progress("Loading DAG files", len(requests)) as advance:
            for nth, answer in self._reader.read(list(requests.values())):
                answers[whole_paths[nth]] = answer
                advance(1)
        self._find_later_misses(requests, answers)
        # In the order of the files, whichever was done first.
        for path, listing in zip(paths, listings, strict=True):
            files = [Path(file) for file in listing["files"]]
            for file in files:
                if file.resolve() not in self._gave:
                    problems = len(self.reading.problems)
                    self._gave[file.resolve()] = self._read(file, answers.pop(file.resolve()))
                    if len(self.reading.problems) > problems:
                        self.reading.not_loaded.add(short_path(file))
            if not any(self._gave[file.resolve()] for file in files):
                self._problem(f"{short_path(path)}: {listing.get('error', 'Airflow finds no DAG with tasks here')}")

    def _find_later_misses(self, requests: dict[Path, Request], answers: dict[Path, Any]) -> None:
        """A file stops at the first value that it needs. Of a load with stand-ins, only the misses are kept."""
        stopped = [file for file, one in answers.items() if isinstance(one, dict) and one["miss"] and one["error"]]
        if stopped:
            for nth, answer in self._reader.read([{**requests[file], "stand_ins": True} for file in stopped]):
                if isinstance(answer, dict):
                    answers[stopped[nth]]["miss"] += answer["miss"]

    def _request(self, path: Path) -> Request:
        is_folder = path.is_dir()
        start = path if is_folder else path.parent
        return {
            "named": not is_folder,
            "working_folder": str(Path.cwd()),
            "dag_folder": str(project.dag_folder(start)),
            "import_paths": project.importable(start, self._import_paths),
            "environment": {**project.own_variables(), **self._secrets.environment},
            "timeout": self._timeout,
        }

    def _list(self, folder: Path) -> Any:
        try:
            listing = self._reader.ask({"folder": str(project.listed_folder(folder))})
        except ProtocolError as error:
            return {"files": [], "error": f"while its DAG files were being listed, {error}"}
        inside = [file for file in listing["files"] if {folder, folder.resolve()} & {*Path(file).parents}]
        return {**listing, "files": inside}

    def _read(self, file: Path, answer: Any) -> bool:
        name, before = short_path(file), len(self.reading.scenarios) + len(self.reading.problems)
        if isinstance(answer, ProtocolError):
            self._problem(f"{name}: while this file was loading, {answer}")
            return True
        for miss in answer["miss"]:
            kind, key = miss["kind"], self._secrets.hide(miss["name"])
            self._note(
                f"{miss['place'] or name}: the {kind} `{key}` was not found, which may have changed the DAG;"
                f" give it with {_OPTIONS[kind]} or {environment_name(kind, key)}"
            )
        for failure in answer["error"]:
            self._problem(self._failure(name, failure["place"], failure["text"]))
        for fault in map(self._secrets.hide, answer["fault"]):
            self._problem(f"{name}: the kit cannot read it on Airflow {self.reading.release}: {fault}")
        if not answer["done"]:
            self._problem(f"{name}: {self._ending(answer['status'])}")
        for described in sorted(answer["dag"], key=lambda dag: (dag["line"], dag["id"])):
            self._add_dag(described, file)
        return len(self.reading.scenarios) + len(self.reading.problems) > before

    def _add_dag(self, described: dict[str, Any], file: Path) -> None:
        dag_id, place = described["id"], f"{short_path(file)}:{described['line']}"
        if dag_id in self._first_places:
            self._problem(f"{place}: the DAG id `{dag_id}` is already used at {self._first_places[dag_id]}")
            return
        self._first_places[dag_id] = place
        if not described["graph"]["tasks"]:
            self._note(f"{place}: the DAG `{dag_id}` has no tasks")
            return
        gaps = described["graph"]["gaps"]
        for gap in gaps:
            if gap["why"].startswith(RAISED):  # the others hold only ids, which stay as they are
                gap["why"] = self._secrets.hide(gap["why"])
        if policies := project.policy_file(file.parent, self._import_paths):
            why = f"the cluster policies in {short_path(policies)} are not applied, and may change rules or edges"
            gaps.append({"why": why, "settle": "apply them to the DAG in a test, and ask about that DAG object"})
        try:
            scenario = scenario_from(described, file, self.reading.release)
            self.reading.scenarios.append(self._secrets.hide_in_gaps(scenario))
        except UserError as error:
            self._problem(str(error))

    def _failure(self, name: str, place: str | None, text: str) -> str:
        head, inside = (place, "") if place and place.startswith(f"{name}:") else (name, f"{place}: " if place else "")
        message = f"{head}: Airflow {self.reading.release} cannot load this file: {inside}{self._secrets.hide(text)}"
        if missing := _MISSING_MODULE.match(text):
            message += "\nUse --python to name a Python that has this project's Airflow, providers and packages"
            message += "." if missing[1].startswith("airflow.") else ", or --import-path to add a folder."
        return message

    def _ending(self, status: int | None) -> str:
        if status is None:
            return f"its top-level code did not finish within {self._timeout:g} s; --timeout allows more"
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"the process that was loading it {how}"

    def _problem(self, message: str) -> None:
        self.reading.problems.append(plain_lines(self._secrets.hide_runs(message)))

    def _note(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            self.reading.notes.append(plain(self._secrets.hide_runs(message)))
