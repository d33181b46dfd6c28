"""The answer that the `what_if` fixture gives, and what a test can expect of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import pytest

from trigger_rules_ref import RunState, Structure

from ..dags.fixes import Question, answer_want
from ..dags.fixes.output import fix_lines
from ..dags.gaps import gaps_reaching
from ..dags.what_if.expectations import (
    NOT_EVERY_RESULT,
    Wanted,
    WantedState,
    cannot_tell,
    for_each_task,
    unmet_expectations,
    wanted_state,
)
from ..dags.what_if.invariants import Invariant, check_invariant
from ..dags.what_if.open_lengths import applied_with_gaps
from ..dags.what_if.output.invariants import failure_lines
from ..dags.what_if.output.predictions import as_text
from ..dags.what_if.output.terminal import note_lines
from ..dags.what_if.prediction import Prediction
from ..dags.what_if.question import as_names, tasks_named
from ..errors import UserError
from ..scenarios.model import Gap, GraphScenario
from ..text import plain


class Predicted:
    """`states` and `run` hold all that can happen in any order and for any open choice.

    Reading a state that a gap reaches fails the test.
    """

    def __init__(self, question: Question, prediction: Prediction, notes: Sequence[str]) -> None:
        self._question, self._prediction, self._notes = question, prediction, notes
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
        """Fails the test unless these tasks, groups and globs, and the run, are sure to end in these states."""
        __tracebackhide__ = True
        try:
            wrong = self._wrong([*(tasks or {}).items(), *more.items()], run)
        except UserError as error:
            wrong = [plain(str(error))]
        if wrong:
            pytest.fail("\n".join([*wrong, "", str(self)]), pytrace=False)

    def _wrong(self, tasks: list[tuple[str, WantedState]], run: RunState | None) -> list[str]:
        scenario = self._prediction.scenario
        wanted = Wanted.of(scenario, tasks, run)
        if run is not None and "run" in self._prediction.states and "run" not in wanted.tasks:
            hint = 'a task is called `run` too, so `run=` applies to both; give the task its own with {"run": STATE}'
            if wrong := list(unmet_expectations(self._prediction, Wanted({"run": run}))):
                return [plain(f"{line}; {hint}") for line in wrong]
        answer = answer_want(self._question, self._prediction, wanted, most_fixes=1)
        return [*map(plain, answer.unmet), *(line for fix in answer.fixes for line in fix_lines(fix))]


class EachFailure:
    """What `for_each_failure` gives. Nothing is worked out until something is expected of it.

    Of several DAGs, an expectation is about those that have all the tasks it names.
    """

    def __init__(self, questions: Sequence[Question], among: str | Iterable[str], but: str | Iterable[str]) -> None:
        self._questions, self._among, self._but = questions, as_names(among), as_names(but)

    def expect(self, tasks: Mapping[str, str] | None = None, /, run: RunState | None = None, **more: str) -> None:
        """Fails the test unless all of these are sure to hold after each failure."""
        self._prove([*(tasks or {}).items(), *more.items()], run, any_one=False)

    def expect_any(self, tasks: Mapping[str, str] | None = None, /, run: RunState | None = None, **more: str) -> None:
        """Fails the test unless at least one of these is sure to hold after each failure."""
        self._prove([*(tasks or {}).items(), *more.items()], run, any_one=True)

    def _prove(self, tasks: list[tuple[str, str]], run: RunState | None, any_one: bool) -> None:
        wrong: list[str] = []
        try:
            for question in self._about([name for name, _ in tasks]):
                lines = self._wrong_in(question, tasks, run, any_one)
                wrong += [plain(f"`{question.scenario.id}`:"), *lines] if lines and self._are_several else lines
        except UserError as error:
            wrong = [plain(str(error))]
        if wrong:
            pytest.fail("\n".join(wrong), pytrace=False)

    @property
    def _are_several(self) -> bool:
        return len(self._questions) > 1

    def _about(self, names: list[str]) -> Sequence[Question]:
        if not self._are_several:
            return self._questions
        having = [
            one
            for one in self._questions
            if one.what_if.unknown_name(one.scenario.graph) is None
            and len(_found_in(one.scenario, names)) == len(names)
        ]
        if not having:
            raise UserError("no one DAG has all the tasks that are named; name one with `dag_id` to see which it lacks")
        for name in (*self._among, *self._but):
            if not any(_found_in(one.scenario, [name]) for one in having):
                raise UserError(f"no task or group of any of these DAGs matches `{name}`")
        if not (having := [one for one in having if self._failing_in(one.scenario)]):
            raise UserError("there is no failure to try: no task that is named can fail")
        return having

    def _failing_in(self, scenario: GraphScenario) -> list[str]:
        """Those of `among` that leave a task to fail in this DAG."""
        left_out = {task for name in self._but for task in tasks_named(scenario.graph, name)}
        able = {task for task in scenario.graph.tasks if scenario.traits_of(task).can_fail} - left_out
        return [name for name in self._among if not able.isdisjoint(tasks_named(scenario.graph, name))]

    def _wrong_in(
        self, question: Question, tasks: list[tuple[str, str]], run: RunState | None, any_one: bool
    ) -> list[str]:
        scenario = applied_with_gaps(question.what_if, question.scenario)
        invariant = Invariant(_wanted(scenario, tasks, run, any_one), any_one)
        among = self._failing_in(scenario) if self._are_several else self._among
        but = _found_in(scenario, self._but) if self._are_several else self._but
        return failure_lines(invariant, check_invariant(scenario, question.release, invariant, among, but))


def _found_in(scenario: GraphScenario, names: Sequence[str]) -> list[str]:
    return [name for name in names if tasks_named(scenario.graph, name)]


def _wanted(
    scenario: GraphScenario, tasks: list[tuple[str, str]], run: RunState | None, any_one: bool
) -> dict[str | None, str]:
    for name, state in tasks:
        if not isinstance(state, str):
            raise UserError(f"give `{name}` one state, which stands for each of its indexes")
        if any_one and name not in scenario.graph.tasks and tasks_named(scenario.graph, name):
            raise UserError(f"`{name}` could mean any of its tasks or all of them, so `expect_any` needs their names")
    if not tasks and run is None:
        raise UserError("`expect` was given nothing to expect")
    wanted: dict[str | None, str] = {} if run is None else {None: run}
    wanted.update(for_each_task(scenario, [(name, wanted_state(state)) for name, state in tasks]).items())
    if run is not None and "run" in scenario.graph.tasks and "run" not in wanted:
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
