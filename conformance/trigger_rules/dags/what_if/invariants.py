"""Whether something holds after every single failure, for every combination of choices and every finish order."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from trigger_rules_ref import Dag, Result, Run, refusal

from ...errors import UserError, suggestion
from ...scenarios.model import Gap, GraphScenario
from ...solver import (
    ALWAYS,
    NEVER,
    AfterFailure,
    Choices,
    Condition,
    EveryChoice,
    ForcedResult,
    WhatIfRun,
    after_each_failure,
    all_of,
    any_of,
    bit_sweeps,
    example,
    holds,
    must_be,
    under_every_choice,
)
from ..gaps import gaps_reaching
from .caveats import every_state
from .prediction import Prediction
from .question import tasks_named
from .release import Release
from .single_events import SingleEvents, refusal_of
from .variants import too_many_choices

# The possible states of some tasks, and under None those of the run.
StatesByName = Mapping[str | None, Collection[object]]
# The same, with the choices under which each state is possible.
_WhereStates = Mapping[str | None, dict[str, Condition]]


class Invariant(NamedTuple):
    """A state for each of some tasks, and under None for the run. All must hold, or with `any_one`, at least one."""

    wanted: Mapping[str | None, str]
    any_one: bool = False

    def after(self, failure: ForcedResult) -> "Invariant":
        """Nothing is expected of the task that fails."""
        return self._replace(wanted={name: state for name, state in self.wanted.items() if name != failure.name})

    def must_hold(self, ends: _WhereStates) -> Condition:
        return (any_of if self.any_one else all_of)(must_be(ends[name], [state]) for name, state in self.wanted.items())

    def might_hold(self, ends: _WhereStates) -> Condition:
        return (any_of if self.any_one else all_of)(ends[name].get(state, NEVER) for name, state in self.wanted.items())

    def holds_in(self, ends: StatesByName) -> bool:
        return bool(self.must_hold({name: dict.fromkeys(map(str, states), ALWAYS) for name, states in ends.items()}))


class Counterexample(NamedTuple):
    # They need not name the branches that make no difference.
    choices: Choices
    # Only for what did not end as wanted.
    ends: StatesByName


class InvariantResult(NamedTuple):
    """The invariant is proved if there are no counterexamples and no gaps."""

    # The failures that can happen.
    tried: set[ForcedResult]
    counterexamples: dict[ForcedResult, Counterexample]
    gaps: list[Gap]
    notes: Sequence[str] = ()


def check_invariant(
    scenario: GraphScenario, release: Release | None, invariant: Invariant, among: Sequence[str], but: Sequence[str]
) -> InvariantResult:
    on_release = release.applied_to(scenario) if release else scenario
    if (why := refusal(on_release.graph)) is not None:
        raise refusal_of(scenario, why)
    if scenario.stop or scenario.then or scenario.order or scenario.states is not None:
        raise UserError("`for_each_failure` is about fresh runs, with no stop, clear, mark, order or given states")
    if not among:
        raise UserError("`for_each_failure` was given no task to fail")

    left_out = {task for name in but for task in _matching(scenario, name)}
    by_name = {name: set(_matching(scenario, name)) - left_out for name in among}
    result = _InvariantSearch(on_release, invariant, set().union(*by_name.values())).run()
    tried = {failure.name for failure in result.tried}
    for name, tasks in by_name.items():
        if tasks.isdisjoint(tried) and not result.gaps:
            raise UserError(f"`{name}` leaves no failure to try: no task of it both runs and can fail")
    if not (release and result.counterexamples and release.can_affect(scenario)):
        return result

    def failures_under(other: GraphScenario, names: Collection[str]) -> set[ForcedResult]:
        return set(_InvariantSearch(other, invariant, names).run().counterexamples)

    by_spec = failures_under(scenario, {one.name for one in result.counterexamples})
    # Naming the defects takes many searches, so one task's failure stands for all.
    if failure := next((one for one in result.counterexamples if one not in by_spec), None):
        notes = release.note_on_defects(scenario, partial(failures_under, names=[failure.name]), {failure})
        return result._replace(notes=notes)
    return result


def _matching(scenario: GraphScenario, name: str) -> list[str]:
    graph = scenario.graph
    if not (tasks := tasks_named(graph, name)):
        raise UserError(f"no task or group matches `{name}`{suggestion(name, [*graph.tasks, *graph.groups])}")
    return tasks


def _failing_first_and_last(dag: Dag, name: str) -> Iterator[Result]:
    """The run in which the task finishes as soon as it is queued, and the one in which all else that can end has."""
    for held in ((), dag.indexes.get(name) or [dag.whole[name]]):
        run = Run(dag)
        run.settle(held)
        run.settle()
        yield run.result()


class _InvariantSearch:
    def __init__(self, scenario: GraphScenario, invariant: Invariant, failing: Collection[str]) -> None:
        self.invariant, self.events = invariant, SingleEvents(scenario, None, scenario.open_choices)
        self.space = self.events.space
        self.checked = [name for name in invariant.wanted if name is not None]
        # The failing tasks are among these, since it matters whether they get to run.
        self.relevant = self.space.dag.order if None in invariant.wanted else [*self.checked, *failing]
        # A mapped task fails as a whole, and at each index alone.
        possible = self.space.failures_and_skips_by_index(failing)
        self.failures = [one for one in possible if one.action == "fail" and invariant.after(one).wanted]
        self.tried: set[ForcedResult] = set()
        # The invariant holds after these, but the bounds cannot tell whether they ever happen.
        self._in_doubt: set[ForcedResult] = set()
        self.counterexamples: dict[ForcedResult, Counterexample] = {}

    def run(self) -> InvariantResult:
        events = self.events
        unproved = under_every_choice(self.space, self._sweep_under_every_choice)
        for event, prediction in events.predict_each(self._sweep_each_combination(unproved)):
            self._judge(event, prediction)

        if unproved - self.counterexamples.keys() and events.combinations.gaps:
            events.gaps.append(too_many_choices())
        gaps = gaps_reaching(events.gaps, self.space.dag, *self.relevant)
        in_order = {one: self.counterexamples[one] for one in self.failures if one in self.counterexamples}
        return InvariantResult(self.tried, in_order, list(dict.fromkeys(gaps)))

    def _sweep_under_every_choice(self, every: EveryChoice) -> set[ForcedResult]:
        """Records what the sweep settles, and gives the failures for which it has no proof."""
        unproved: set[ForcedResult] = set()
        for after in after_each_failure(every.sweeps([(failure,) for failure in self.failures]), self.checked):
            if refuted := self._where_refuted(after):
                picks = example(refuted)
                ends = {name: [one for one in its if holds(its[one], picks)] for name, its in after.ends.items()}
                wrong = self._wrong_ends(after.what_if.forced[0], ends)
                alike = refuted & all_of(
                    where if state in ends[name] else ~where
                    for name in wrong
                    for state, where in after.ends[name].items()
                )
                choices = next(every.ways_to(alike, ~alike))
                self._add_counterexample(after.what_if._replace(choices=choices), ends)
            elif not self._is_proved(after):
                unproved.update(after.what_if.forced)
            elif after.must_fail:
                self.tried.update(after.what_if.forced)
            else:
                self._in_doubt.update(after.what_if.forced)
        return unproved

    def _sweep_each_combination(self, unproved: set[ForcedResult]) -> Iterator[WhatIfRun]:
        """Records what the sweeps settle, and gives the events that they leave open."""
        # A proof about a failure counts only once the failure is seen to happen.
        pending = [one for one in self.failures if one in unproved or one in self._in_doubt]
        combinations = self.events.combinations.choices if pending else []
        # Most failures that break the invariant do so under the first combination, and need no other.
        for some in (combinations[:1], combinations[1:]):
            pending = [one for one in pending if one in unproved or one not in self.tried]
            pending = [one for one in pending if one not in self.counterexamples]
            events = (WhatIfRun(choices, (failure,)) for choices in some for failure in pending)
            for after in after_each_failure(bit_sweeps(self.space, events), self.checked):
                [failure] = after.what_if.forced
                if failure in self.counterexamples:
                    continue
                if self._is_proved(after) and (after.must_fail or failure in self.tried):
                    self.tried.add(failure)
                elif self._where_refuted(after):
                    self._add_counterexample(after.what_if, after.ends)
                elif not self._is_refuted_without_a_search(after):
                    yield after.what_if

    def _is_refuted_without_a_search(self, after: AfterFailure) -> bool:
        """Two finish orders often settle it, at a fraction of the cost of searching a race."""
        if after.lacks_a_value or not self.events.can_predict(1):
            return False
        results = _failing_first_and_last(Dag(self.space.graph_in(after.what_if)), after.what_if.forced[0].name)
        is_refuted = any(self._is_counterexample(after.what_if, result) for result in results)
        self.events.budget.spend(len(self.space.dag.tasks) if is_refuted else 0)
        return is_refuted

    def _is_proved(self, after: AfterFailure) -> bool:
        must_hold = self.invariant.after(after.what_if.forced[0]).must_hold(after.ends)
        return not after.might_fail & (after.lacks_a_value | ~must_hold)

    def _where_refuted(self, after: AfterFailure) -> Condition:
        might_hold = self.invariant.after(after.what_if.forced[0]).might_hold(after.ends)
        return after.must_fail & ~after.lacks_a_value & ~might_hold

    def _judge(self, event: WhatIfRun, prediction: Prediction) -> None:
        [failure] = event.forced
        if "failed" not in every_state(prediction.states[failure.name]):
            return
        self.tried.add(failure)
        if any(self._is_counterexample(event, result) for _, result in prediction.results):
            return
        ends: StatesByName = {
            None: prediction.run,
            **{one: every_state(prediction.states[one]) for one in self.checked},
        }
        if not prediction.lists_every_result and not self.invariant.after(failure).holds_in(ends):
            self.events.gaps.append(Gap(None, "not every finish order was tried", "leave out the tasks that race"))

    def _is_counterexample(self, event: WhatIfRun, result: Result) -> bool:
        """If it is, it is recorded."""
        [failure] = event.forced
        ends: StatesByName = {None: [result.run], **{name: every_state([result.tasks[name]]) for name in self.checked}}
        if "failed" not in every_state([result.tasks[failure.name]]) or self.invariant.after(failure).holds_in(ends):
            return False
        self._add_counterexample(event, ends)
        return True

    def _add_counterexample(self, event: WhatIfRun, ends: StatesByName) -> None:
        [failure] = event.forced
        self.tried.add(failure)
        self.counterexamples[failure] = Counterexample(event.choices, self._wrong_ends(failure, ends))

    def _wrong_ends(self, failure: ForcedResult, ends: StatesByName) -> StatesByName:
        wanted = self.invariant.after(failure).wanted
        return {name: list(ends[name]) for name, state in wanted.items() if set(ends[name]) != {state}}
