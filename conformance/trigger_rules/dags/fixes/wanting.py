"""Whether a DAG ends as wanted in a what-if, and if not, the edits after which it does."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import FINAL_STATES, Dag, Result, Structure

from ... import budgets
from ...scenarios.model import GraphScenario
from ...solver import (
    Bounds,
    Choices,
    Condition,
    EveryChoice,
    WhatIfSpace,
    any_of,
    in_one_what_if,
    simulate,
    under_every_choice,
    with_choices,
)
from ..diff import Change
from ..gaps import gaps_reaching
from ..what_if.caveats import every_state, gaps_for_deferred_timeouts
from ..what_if.expectations import (
    RAN_OR_NOT,
    Wanted,
    WantedState,
    ends_as_wanted,
    states_show_who_ran,
    unmet_expectations,
)
from ..what_if.open_endings import gaps_for_open_endings
from ..what_if.open_lengths import applied_with_gaps
from ..what_if.prediction import Prediction, predict
from ..what_if.question import WhatIf
from ..what_if.release import Release
from .candidates import Candidate, Candidates
from .edits import SetRule, edited
from .fix import Fix, fix_from
from .search import Edits, EditSearch


class Question(NamedTuple):
    # As the DAG is written, before the what-if.
    scenario: GraphScenario
    what_if: WhatIf
    release: Release | None

    def on_its_release(self, scenario: GraphScenario) -> GraphScenario:
        return self.release.applied_to(scenario) if self.release else scenario


@dataclass(frozen=True)
class WantAnswer:
    # A line for each state that is wrong, or that has no proof.
    unmet: list[str]
    fixes: list[Fix] = field(default_factory=list)
    # If there is no fix, a sentence on why.
    why_no_fix: str = ""


def answer_want(question: Question, prediction: Prediction, wanted: Wanted, most_fixes: int = 3) -> WantAnswer:
    """`prediction` is the answer to the question as it is."""
    if prediction.refused:
        return WantAnswer([f"it is refused: {prediction.refused}"], why_no_fix="No fix was searched for.")
    if not (unmet := list(unmet_expectations(prediction, wanted))):
        return WantAnswer([])
    scenario = prediction.scenario
    if scenario.states is not None or scenario.order:
        return WantAnswer(unmet, why_no_fix="No fix was searched for, since this run has begun on the present DAG.")
    if prediction.gaps and (wanted.run or gaps_reaching(prediction.gaps, Structure(scenario.graph), *wanted.tasks)):
        return WantAnswer(unmet, why_no_fix="No fix was searched for, since none could be proved across a gap.")

    check = _WantCheck(question, wanted)
    search = EditSearch(check, most_tries=budgets.tries_for_wanted_states(len(scenario.graph.tasks)))
    written = question.on_its_release(question.scenario)
    found = islice(search.fixes(check(()) or ()), most_fixes)
    if fixes := [fix_from(written, edits, check.is_the_point) for edits in found]:
        return WantAnswer(unmet, fixes)
    if check.unproved:
        edits, why = check.unproved
        idea = " and ".join(edit.words() for edit in edits)
        return WantAnswer(unmet, why_no_fix=f"No fix could be proved. It may be to {idea}, but then {why}.")
    if search.is_cut_short:
        return WantAnswer(unmet, why_no_fix=f"No fix was found in {search.tries} tries; want fewer states at once.")
    return WantAnswer(unmet, why_no_fix="No fix was found among the usual edits to rules, edges and short circuits.")


class _WantCheck:
    def __init__(self, question: Question, wanted: Wanted) -> None:
        self._question, self._wanted = question, wanted
        self._asked = question.what_if.applied(question.scenario)
        # The first edits that left no wrong result and yet no proof, with what stood in the way.
        self.unproved: tuple[Edits, str] | None = None

    def __call__(self, edits: Edits) -> list[Candidate] | None:
        """The bounds settle most edits, under every choice at once. A whole prediction is made only if need be."""
        question, wanted = self._question, self._wanted
        scenario = question.on_its_release(edited(self._asked, edits))
        holds_by_bounds = False
        if not (scenario.stop or scenario.then):
            doubtful = under_every_choice(WhatIfSpace(scenario, scenario.open_choices), self._doubtful_choices)
            holds_by_bounds = doubtful is None
            results = () if doubtful is None else simulate(with_choices(scenario.graph, doubtful)).results
            if wrong := next((one for one in results if not wanted.holds_in(one)), None):
                return self._candidates(Dag(scenario.graph), wrong)

        with_gaps = question.on_its_release(applied_with_gaps(question.what_if, edited(question.scenario, edits)))
        if holds_by_bounds and self._bounds_are_enough(with_gaps):
            return None
        prediction = predict(with_gaps)
        if prediction.refused:
            return []
        if (unmet := next(unmet_expectations(prediction, wanted), None)) is None:
            return None
        if wrong := next((one for _, one in prediction.results if not wanted.holds_in(one)), None):
            return self._candidates(Dag(scenario.graph), wrong)
        if edits and not self.unproved:
            self.unproved = edits, unmet
        return []

    def _doubtful_choices(self, every: EveryChoice) -> Choices | None:
        """Some under which the wanted states may not hold, if there are any."""
        doubt = in_one_what_if(self._might_go_wrong(every.sweep([()]).bounds), 0)
        return every.examples([doubt])[doubt] if doubt else None

    def _might_go_wrong(self, bounds: Bounds) -> Condition:
        wanted = self._wanted
        wrong = any_of(where for state, where in bounds.run_might_end().items() if wanted.run not in (None, state))
        for name, state in wanted.tasks.items():
            allowed = RAN_OR_NOT.get(state, [state]) if isinstance(state, str) else []
            wrong |= bounds.might_end(name, *(one for one in FINAL_STATES if one not in allowed))
        return wrong

    def _bounds_are_enough(self, scenario: GraphScenario) -> bool:
        """They know nothing of gaps, nor of tasks with several endings."""
        reads_values = any(task.reads for task in scenario.graph.tasks.values())
        if reads_values or [*scenario.gaps, *gaps_for_deferred_timeouts(scenario), *gaps_for_open_endings(scenario)]:
            return False
        return all(states_show_who_ran(scenario, name) for name in self._wanted.tasks)

    def _candidates(self, dag: Dag, result: Result) -> list[Candidate]:
        """For the first task that is wrong. Others that are wrong on their own get the same rule at once."""
        wanted, candidates = self._wanted, Candidates(dag, result)
        wrong = [name for name, state in wanted.tasks.items() if not ends_as_wanted(result, name, state)]
        if not wrong:
            return list(candidates.for_run(str(wanted.run)))

        def for_task(name: str) -> Iterator[Candidate]:
            return (one for state in _each(wanted.tasks[name]) for one in candidates.for_task(name, state))

        first, *others = sorted(set(wrong) - dag.descendants(wrong), key=dag.rank.__getitem__)
        for_others = [edit for name in others for one in for_task(name) for edit in one.edits if edit.task == name]
        found = []
        for one in for_task(first):
            [edit] = one.edits
            is_own_rule = isinstance(edit, SetRule) and edit.task == first
            alike = [other for other in for_others if is_own_rule and (other.field, other.to) == (edit.field, edit.to)]
            found.append(one._replace(edits=(edit, *alike)))
        return found

    def is_the_point(self, change: Change) -> bool:
        """Whether it is a wanted change, in a what-if that has nothing beyond what was asked."""
        wanted = self._wanted.run if change.task is None else self._wanted.tasks.get(change.task)
        allowed = {state for word in _each(wanted or ()) for state in RAN_OR_NOT.get(word, [word])}
        tasks = self._asked.graph.tasks
        is_asked = all(one.name in tasks and one.action in tasks[one.name].actions for one in change.when.forced)
        return is_asked and bool(allowed) and every_state(change.after).issubset(allowed)


def _each(wanted: WantedState) -> tuple[str, ...]:
    return (wanted,) if isinstance(wanted, str) else tuple(dict.fromkeys(wanted))
