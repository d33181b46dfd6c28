"""What the `what_if` fixture gives a test."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from trigger_rules_ref import RunState

from ..analysis.on_release.release import Release, open_release
from ..analysis.prediction import Prediction, predict
from ..analysis.what_if import WhatIf
from ..dags import read_dag_object, read_dags
from ..errors import UserError, suggestion
from ..reports.predictions import as_text
from ..scenarios import load_file, parse_state
from ..scenarios.model import GraphScenario
from ..text import plain, plain_lines, some_names

Graphs = tuple[list[GraphScenario], Release | None, list[str]]


class WhatIfs:
    """Reads each file once, and starts each Airflow at most once, for the whole session."""

    def __init__(self, stack: ExitStack, root: Path, engine: str, python: str | None) -> None:
        self._stack, self._root, self._reading = stack, root, {"engine": engine, "python": python}
        self._files: dict[str, Graphs] = {}
        self._releases: dict[tuple[str, str | None], Release] = {}

    def __call__(
        self,
        dag: object,
        *,
        dag_id: str | None = None,
        fail: str | Iterable[str] = (),
        skip: str | Iterable[str] = (),
        succeed: str | Iterable[str] = (),
        choose: Mapping[str, str | Iterable[str] | bool | None] | None = None,
        lengths: Mapping[str, int] | None = None,
        **reading: Any,
    ) -> "Predicted":
        """`dag` is a DAG object, or the path of a DAG file or a scenario file. `reading` goes to `read_dags`."""
        __tracebackhide__ = True
        try:
            scenarios, release, notes = self._read(dag, {**self._reading, **reading})
            scenario = WhatIf.of(fail, skip, succeed, choose, lengths).applied(_the_one(scenarios, dag_id))
            prediction = predict(scenario, release)
            if prediction.refused is None:
                return Predicted(prediction, notes)
            problem = f"`{scenario.id}` is refused: {prediction.refused}"
        except UserError as error:
            problem = str(error)
        pytest.fail(plain_lines(problem), pytrace=False)

    def _read(self, dag: object, reading: dict[str, Any]) -> Graphs:
        if not isinstance(dag, str | os.PathLike):
            scenario = read_dag_object(dag)
            return [scenario], self._release("airflow", None, scenario.airflow), []
        path = Path(dag) if Path(dag).exists() else self._root / dag
        if path.suffix in (".yaml", ".yml"):
            return [one for one in load_file(path) if isinstance(one, GraphScenario)], None, []
        # A test may have changed the file, or the Variables in the environment.
        given = {name: value for name, value in os.environ.items() if name.startswith("AIRFLOW_")}
        if (
            key := repr((path.resolve(), path.exists() and path.stat().st_mtime_ns, reading, given))
        ) not in self._files:
            read = read_dags([path], **reading)
            if read.problems:
                raise UserError("\n".join(read.problems))
            self._files[key] = (
                read.scenarios,
                self._release(reading["engine"], reading["python"], read.release),
                read.notes,
            )
        return self._files[key]

    def _release(self, engine: str, python: str | None, version: str | None) -> Release:
        if (engine, python) not in self._releases:
            self._releases[engine, python] = open_release(self._stack, engine, python, version)
        return self._releases[engine, python]


class Predicted:
    """`states` and `run` hold all that can happen, over every finish order and every choice left open."""

    def __init__(self, prediction: Prediction, notes: Sequence[str]) -> None:
        self._prediction, self._notes = prediction, notes
        self.states, self.run = prediction.states, prediction.run

    def __str__(self) -> str:
        return "\n".join([as_text(self._prediction), *(plain(f"note: {note}") for note in self._notes)])

    def expect(
        self,
        tasks: Mapping[str, str | Sequence[str]] | None = None,
        /,
        run: RunState | None = None,
        **more: str | Sequence[str],
    ) -> None:
        """Fails the test unless these tasks, and the run, end in these states whatever the order."""
        __tracebackhide__ = True
        try:
            wrong = self._unmet({**(tasks or {}), **more}, run)
        except UserError as error:
            wrong = [str(error)]
        if wrong:
            pytest.fail("\n".join([*map(plain, wrong), "", str(self)]), pytrace=False)

    def _unmet(self, tasks: Mapping[str, str | Sequence[str]], run: RunState | None) -> list[str]:
        if not tasks and run is None:
            raise UserError("`expect` was given nothing to expect")
        wrong = [] if run is None or self.run == (run,) else [f"the run: expected {run}, got {' or '.join(self.run)}"]
        for name, wanted in tasks.items():
            if name not in self.states:
                raise UserError(f"there is no task `{name}`{suggestion(name, self.states)}")
            state = parse_state(wanted) if isinstance(wanted, str) else tuple(map(parse_state, wanted))
            if not all(_is_as_expected(got, state) for got in self.states[name]):
                wrong.append(f"`{name}`: expected {wanted}, got {' or '.join(map(str, self.states[name]))}")
        return wrong


def _is_as_expected(got: object, expected: object) -> bool:
    """One state for a mapped task means each of its indexes."""
    return got == expected or (isinstance(got, tuple) and set(got) == {expected})


def _the_one(scenarios: list[GraphScenario], dag_id: str | None) -> GraphScenario:
    chosen = [scenario for scenario in scenarios if dag_id in (None, scenario.id)]
    if len(chosen) != 1:
        raise UserError(f"name one graph with `dag_id`; there is {some_names([one.id for one in scenarios]) or 'none'}")
    return chosen[0]
