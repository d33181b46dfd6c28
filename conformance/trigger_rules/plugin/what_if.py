"""What the `what_if` fixture gives a test."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from ..dags import Reading, read_dag_object, read_dags
from ..dags.fixes import Question
from ..dags.reading.exports import connections_from, variables_from
from ..dags.reading.messages import grouped_by_cause, missing_notes
from ..dags.what_if.open_lengths import applied_with_gaps
from ..dags.what_if.prediction import predict
from ..dags.what_if.question import WhatIf
from ..dags.what_if.release import Release, release_of_engine
from ..dags.why.export import read_export
from ..dags.why.first_attempt import as_first_attempt
from ..dags.why.fitting import graph_of
from ..errors import MissingLookupWarning, UserError, suggestion
from ..scenarios import load
from ..scenarios.files import split_by_kind
from ..scenarios.model import GraphScenario
from ..text import plain_lines, some_names
from .predicted import EachFailure, Predicted

_AIRFLOW_KEYWORDS = {"engine", "python"}
_NOT_FOR_TESTS = {"reading", "paths", "repository", "with_digests"}


class _ReadGraphs(NamedTuple):
    # Each with the Airflow that its answer must be right for, if there is one.
    graphs: list[tuple[GraphScenario, Release | None]]
    notes: Sequence[str] = ()


class WhatIfs:
    """Reads each file once for the whole session."""

    def __init__(self, root: Path, engine: str, python: str | None) -> None:
        self._root, self._reading = root, {"engine": engine, "python": python}
        self._files: dict[str, Reading] = {}
        self._saved_from = cache(Release)
        self._releases: dict[tuple[str, str | None], Release] = {}

    def __call__(
        self,
        dag: object,
        *,
        dag_id: str | None = None,
        fail: str | Iterable[str] = (),
        skip: str | Iterable[str] = (),
        fail_once: str | Iterable[str] = (),
        time_out: str | Iterable[str] = (),
        previous: Mapping[str, str] | None = None,
        succeed: str | Iterable[str] = (),
        choose: Mapping[str, str | Iterable[str] | bool | None] | None = None,
        lengths: Mapping[str, int] | None = None,
        iterations: Mapping[str, int | str] | None = None,
        stop: str | None = None,
        while_running: str | Iterable[str] = (),
        clear: str | Iterable[str] = (),
        mark: Mapping[str, str] | None = None,
        downstream: bool = False,
        only_failed: bool = False,
        from_run: str | os.PathLike[str] | None = None,
        **reading: Any,
    ) -> Predicted:
        """`dag` is a DAG object, or the path of a DAG file or a scenario file. `reading` goes to `read_dags`."""
        __tracebackhide__ = True
        try:
            self._check_keywords(self.__call__, reading)
            export = None if from_run is None else read_export(self._located(from_run))
            graphs, notes = self._read(dag, reading)
            [(scenario, release)] = _chosen(graphs, dag_id or (export.dag_id if export else None))
            what_if = WhatIf.of(
                fail=fail,
                skip=skip,
                succeed=succeed,
                fail_once=fail_once,
                time_out=time_out,
                choose=choose,
                lengths=lengths,
                iterations=iterations,
                previous=previous,
                stop=stop,
                while_running=while_running,
                clear=clear,
                mark=mark,
                downstream=downstream,
                only_failed=only_failed,
            )
            if export:
                scenario = as_first_attempt(graph_of(export, [scenario]), export, what_if)
            prediction = predict(applied_with_gaps(what_if, scenario), release, what_if)
            if prediction.refused is None:
                return Predicted(Question(scenario, what_if, release), prediction, notes)
            problem = f"`{scenario.id}` is refused: {prediction.refused}"
        except UserError as error:
            problem = str(error)
        pytest.fail(plain_lines(problem), pytrace=False)

    def for_each_failure(
        self,
        dag: object,
        among: str | Iterable[str] = "*",
        *,
        but: str | Iterable[str] = (),
        dag_id: str | None = None,
        skip: str | Iterable[str] = (),
        succeed: str | Iterable[str] = (),
        choose: Mapping[str, str | Iterable[str] | bool | None] | None = None,
        lengths: Mapping[str, int] | None = None,
        iterations: Mapping[str, int | str] | None = None,
        **reading: Any,
    ) -> EachFailure:
        """Each task of these names, groups and globs fails in turn. Of a folder, in each of its DAGs."""
        __tracebackhide__ = True
        try:
            self._check_keywords(self.for_each_failure, reading)
            is_folder = isinstance(dag, str | os.PathLike) and self._located(dag).is_dir()
            graphs = _chosen(self._read(dag, reading).graphs, dag_id, may_be_several=is_folder)
            what_if = WhatIf.of(skip=skip, succeed=succeed, choose=choose, lengths=lengths, iterations=iterations)
            return EachFailure([Question(scenario, what_if, release) for scenario, release in graphs], among, but)
        except UserError as error:
            problem = str(error)
        pytest.fail(plain_lines(problem), pytrace=False)

    def _located(self, path: str | os.PathLike[str]) -> Path:
        return Path(path) if Path(path).exists() else self._root / path

    def _check_keywords(self, method: Callable[..., object], reading: Mapping[str, Any]) -> None:
        known = {*signature(method).parameters, *signature(read_dags).parameters} - _NOT_FOR_TESTS
        for name in reading.keys() - known:
            raise UserError(f"`what_if` takes no `{name}`{suggestion(name, known)}")

    def _read(self, dag: object, given: dict[str, Any]) -> _ReadGraphs:
        # An engine with a version has its own Python, so either keyword overrides both of pytest's options.
        reading = {**self._reading, **given}
        if "==" in given.get("engine", "") and "python" not in given:
            reading["python"] = None
        elif given.get("python") and "engine" not in given:
            reading["engine"] = "airflow"
        engine, python = reading["engine"], reading["python"]
        names_an_airflow = not _AIRFLOW_KEYWORDS.isdisjoint(given)

        def named_release() -> Release | None:
            return None if engine == "reference" else self._release(engine, python, None)

        def release_of_saved(scenario: GraphScenario) -> Release | None:
            if names_an_airflow or (scenario.airflow and (engine, python) != ("airflow", None)):
                return named_release()
            return self._saved_from(scenario.airflow) if scenario.airflow else None

        if not isinstance(dag, str | os.PathLike):
            _refuse_loading_options(given, "a DAG object")
            scenario = read_dag_object(dag)
            own = named_release() if names_an_airflow else self._release("airflow", None, scenario.airflow)
            return _ReadGraphs([(scenario, own)])
        path = self._located(dag)
        if path.suffix in (".yaml", ".yml") or (path.is_dir() and not split_by_kind([path])[0]):
            _refuse_loading_options(given, "a scenario file")
            return _ReadGraphs([(one, release_of_saved(one)) for one in load([path]) if isinstance(one, GraphScenario)])
        read = self._read_dags(path, reading)
        for note in missing_notes(read.misses, in_pytest=True):
            warnings.warn(note, MissingLookupWarning, stacklevel=3)
        release = self._release(engine, python, read.release)
        return _ReadGraphs([(one, release) for one in read.scenarios], read.notes)

    def _read_dags(self, path: Path, reading: dict[str, Any]) -> Reading:
        for name, values_from in (("variables", variables_from), ("connections", connections_from)):
            if isinstance(reading.get(name), str | os.PathLike):
                reading = {**reading, name: values_from(self._located(reading[name]))}
        # A test may have changed the code, the working folder, or any variable that the code reads.
        code = path.rglob("*.py") if path.is_dir() else [path, *path.parent.glob("*.py")]
        changed = sorted((str(file), file.stat().st_mtime_ns) for file in code if file.exists())
        environment = sorted(item for item in os.environ.items() if item[0] != "PYTEST_CURRENT_TEST")
        if (key := repr((path.resolve(), changed, reading, environment, Path.cwd()))) not in self._files:
            read = read_dags([path], **reading)
            if read.problems:
                raise UserError("\n".join(grouped_by_cause(read.problems)))
            self._files[key] = read
        return self._files[key]

    def _release(self, engine: str, python: str | None, version: str | None) -> Release:
        if (engine, python) not in self._releases:
            self._releases[engine, python] = release_of_engine(engine, python, version)
        return self._releases[engine, python]


def _refuse_loading_options(given: Mapping[str, Any], what: str) -> None:
    if unused := sorted(given.keys() - _AIRFLOW_KEYWORDS):
        raise UserError(f"{some_names(unused)} can only change how a DAG file is loaded, and this is {what}")


def _chosen(
    graphs: list[tuple[GraphScenario, Release | None]], dag_id: str | None, may_be_several: bool = False
) -> list[tuple[GraphScenario, Release | None]]:
    chosen = [graph for graph in graphs if dag_id in (None, graph[0].id)]
    if not chosen or (len(chosen) > 1 and not may_be_several):
        ids = some_names([scenario.id for scenario, _ in graphs])
        raise UserError(f"name one graph with `dag_id`; there is {ids or 'none'}")
    return chosen
