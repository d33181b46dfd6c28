"""The answer that the `what_if` fixture gives, and what a test can expect of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import pytest

from trigger_rules_ref import RunState, Structure

from ..dags.gaps import gaps_reaching
from ..dags.what_if.expectations import NOT_EVERY_RESULT, cannot_tell, unmet_expectations, wanted_state
from ..dags.what_if.invariants import Invariant, check_invariant
from ..dags.what_if.output.invariants import failure_lines
from ..dags.what_if.output.predictions import as_text
from ..dags.what_if.output.terminal import note_lines
from ..dags.what_if.prediction import Prediction
from ..dags.what_if.question import as_names
from ..dags.what_if.release import Release
from ..errors import UserError
from ..scenarios.model import Gap, GraphScenario
from ..text import plain


class Predicted:
    """`states` and `run` hold all that can happen in any order and for any open choice.

    Reading a state that a gap reaches fails the test.
    """

    def __init__(self, prediction: Prediction, notes: Sequence[str]) -> None:
        self._prediction, self._notes = prediction, notes
        self.gaps, self.complete = prediction.gaps, prediction.complete
        self.states: Mapping[str, Any] = _GuardedStates(prediction) if self.gaps else prediction.states

    @property
    def run(self) -> tuple[RunState, ...]:
        _fail_at_gaps("the run", self.gaps)
        return self._prediction.run

    @property
    def reruns(self) -> tuple[str, ...]:
        is_a_sample = self._prediction.scenario.then and not self._prediction.lists_every_result
        _fail_at_gaps("what runs again", [*self.gaps, NOT_EVERY_RESULT] if is_a_sample else self.gaps)
        return self._prediction.reruns

    def __str__(self) -> str:
        return "\n".join([as_text(self._prediction), *note_lines(self._notes)])

    def expect(
        self,
        tasks: Mapping[str, str | Sequence[str]] | None = None,
        /,
        run: RunState | None = None,
        **more: str | Sequence[str],
    ) -> None:
        """Fails the test unless these tasks, and the run, are sure to end in these states."""
        __tracebackhide__ = True
        try:
            wrong = list(unmet_expectations(self._prediction, [*(tasks or {}).items(), *more.items()], run))
        except UserError as error:
            wrong = [str(error)]
        if wrong:
            pytest.fail("\n".join([*map(plain, wrong), "", str(self)]), pytrace=False)


class EachFailure:
    """What `for_each_failure` gives. Nothing is worked out until something is expected of it."""

    def __init__(
        self, scenario: GraphScenario, release: Release | None, among: str | Iterable[str], but: str | Iterable[str]
    ) -> None:
        self._scenario, self._release, self._among, self._but = scenario, release, as_names(among), as_names(but)

    def expect(self, tasks: Mapping[str, str] | None = None, /, run: RunState | None = None, **more: str) -> None:
        """Fails the test unless all of these are sure to hold after each failure."""
        self._prove([*(tasks or {}).items(), *more.items()], run, any_one=False)

    def expect_any(self, tasks: Mapping[str, str] | None = None, /, run: RunState | None = None, **more: str) -> None:
        """Fails the test unless at least one of these is sure to hold after each failure."""
        self._prove([*(tasks or {}).items(), *more.items()], run, any_one=True)

    def _prove(self, tasks: list[tuple[str, str]], run: RunState | None, any_one: bool) -> None:
        try:
            invariant = Invariant(self._wanted(tasks, run), any_one)
            result = check_invariant(self._scenario, self._release, invariant, self._among, self._but)
            wrong = failure_lines(invariant, result)
        except UserError as error:
            wrong = [plain(str(error))]
        if wrong:
            pytest.fail("\n".join(wrong), pytrace=False)

    def _wanted(self, tasks: list[tuple[str, str]], run: RunState | None) -> dict[str | None, str]:
        wanted: dict[str | None, str] = {} if run is None else {None: run}
        for name, state in tasks:
            if not isinstance(state, str) or name in wanted:
                raise UserError(f"give `{name}` one state, which stands for each of its indexes")
            wanted[name] = wanted_state(state)
        if not wanted:
            raise UserError("`expect` was given nothing to expect")
        if run is not None and "run" in self._scenario.graph.tasks and "run" not in wanted:
            raise UserError('a task is called `run` too; give it its own state with {"run": STATE}')
        return wanted


class _GuardedStates(Mapping[str, Any]):
    """Fails the test if it reads a state that a gap reaches."""

    def __init__(self, prediction: Prediction) -> None:
        self._prediction = prediction

    @cached_property
    def _structure(self) -> Structure:
        return Structure(self._prediction.scenario.graph)

    def __getitem__(self, name: str) -> object:
        states = self._prediction.states[name]
        _fail_at_gaps(f"`{name}`", gaps_reaching(self._prediction.gaps, self._structure, name))
        return states

    def __contains__(self, name: object) -> bool:
        return name in self._prediction.states

    def __iter__(self) -> Iterator[str]:
        return iter(self._prediction.states)

    def __len__(self) -> int:
        return len(self._prediction.states)


def _fail_at_gaps(what: str, gaps: Sequence[Gap]) -> None:
    if gaps:
        pytest.fail(plain(f"{what}: {cannot_tell(gaps)}"), pytrace=False)
