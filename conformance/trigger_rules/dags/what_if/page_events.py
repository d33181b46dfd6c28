"""The single events that a page shows: each task's failure or skip, and each other choice of a branch.

The page shows every reason, and the `simulate` command that gives the same answer. An event is predicted in full if it
may race, or if `simulate` would have more to say about it. Most do neither, and take only a rerun of what they reach.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from trigger_rules_ref import Action, Graph, PossibleStates, Result, RunState, Simulation, Task

from ... import limits
from ...errors import UserError
from ...releases.models import SPEC
from ...scenarios.model import GraphScenario
from ...solver import (
    NEVER,
    BitSweep,
    Choice,
    Condition,
    ForcedResult,
    Reruns,
    WhatIfRun,
    any_of,
    bit_sweeps,
    choice_text,
    choosing,
    several,
    with_open_choices,
)
from .caveats import every_state, gaps_for_deferred_timeouts, gaps_for_xcom_reads, notes_on_actions, scenario_notes
from .draft import Draft
from .map_lengths import too_long_lists
from .open_endings import notes_on_open_endings
from .open_lengths import applied_with_gaps
from .prediction import Alternative, Prediction, predict
from .question import WhatIf
from .release import Release

_ACTIONS: tuple[Action, ...] = ("fail", "skip", "succeed")
# A rerun of a task with so many inputs takes as long as that of one more task.
_INPUTS_PER_TASK = 20


class PageEvent(NamedTuple):
    # None for the baseline: the run as it is written.
    task: str | None
    # `fail`, `skip`, `succeed`, or `choose` and a choice.
    does: str
    # What it asks beyond the baseline's choices.
    what_if: WhatIf
    prediction: Prediction
    # The tasks whose states or reasons may differ from the baseline's. The prediction may lack the others.
    reached: Collection[str]
    # The tasks and groups that a branch chooses, if that is the event.
    chosen: Sequence[str] = ()


class _Question(NamedTuple):
    task: str
    # The choices that differ from the baseline's, or that it leaves as they are written.
    choices: Mapping[str, Choice]
    # None if the event is the task's choice.
    action: Action | None = None


class PageEvents:
    """The baseline comes first. In it each open branch makes its first choice, since their combinations multiply."""

    def __init__(self, scenario: GraphScenario, release: Release | None = None) -> None:
        self._scenario, self._release = scenario, release
        options = self._options = with_open_choices(scenario).options
        is_open = scenario.open_choices
        self._first_choices = {name: choices[0] for name, choices in options.items() if choices and name in is_open}
        self._baseline = self._predict(WhatIf())
        self._space = with_open_choices(scenario if self._baseline.refused else self._baseline.scenario)
        self._as_written = {name: _choice_of(self._space.dag.tasks[name]) for name in options} | self._first_choices
        self._questions = self._all_questions()
        self._reruns = self._reruns_of_the_baseline()
        # For each question that a rerun can answer, by its position, how the run ends.
        self._runs: dict[int, RunState] = {}
        # About how many task instances it takes to answer them all.
        self.work = self._find_reruns() if self._reruns else 0
        instances = sum(len(self._space.dag.indexes.get(name, ())) or 1 for name in scenario.graph.tasks)
        self.work += instances * (len(self._questions) - len(self._runs))

    def __len__(self) -> int:
        return 1 + len(self._questions)

    def __iter__(self) -> Iterator[PageEvent]:
        every_task = self._scenario.graph.tasks
        yield PageEvent(None, "", WhatIf(choose=self._texts(self._first_choices)), self._baseline, every_task)
        rerun = _Rerun(self._baseline, self._reruns) if self._reruns else None
        for position, question in enumerate(self._questions):
            task, choices, action = question
            what_if = WhatIf(choose=self._texts(choices), does={task: action} if action else {})
            does = action or f"choose {what_if.choose[task]}"
            chosen = () if action or isinstance(choices[task], bool) else choices[task]
            if rerun and position in self._runs:
                yield PageEvent(task, does, what_if, *rerun.predict(question, self._runs[position]), chosen)
            else:
                yield PageEvent(task, does, what_if, self._predict(what_if), every_task, chosen)

    def _texts(self, choices: Mapping[str, Choice]) -> dict[str, str]:
        """As `--choose` takes them. It reads `none` as a name, if the graph has that name."""
        graph = self._scenario.graph
        nothing = "[]" if "none" in graph.tasks or "none" in graph.groups else "none"
        return {
            name: nothing if choice == () else choice_text(name, choice).removeprefix(f"{name}=")
            for name, choice in choices.items()
        }

    def _predict(self, what_if: WhatIf) -> Prediction:
        what_if = replace(what_if, choose={**self._texts(self._first_choices), **what_if.choose})
        try:
            return predict(applied_with_gaps(what_if, self._scenario), self._release, what_if)
        except UserError as error:  # the scenario's own order or stop may rule the event out
            return Prediction(self._scenario, refused=str(error))

    # The questions

    def _all_questions(self) -> list[_Question]:
        """Each is asked under the first choices with which its task runs. Elsewhere, a failure would show nothing."""
        scenario, questions = self._scenario, []
        assumed: dict[str, Mapping[str, Choice]] = {}
        untried, to_sweep = dict(self._options), [_Question("", {})]
        while to_sweep:
            sweep = BitSweep(self._space, self._what_ifs(to_sweep))
            for name in (name for name in scenario.graph.tasks if name not in assumed):
                if (
                    first := next(sweep.positions(sweep.bounds.might_end(name, "success", "failed")), None)
                ) is not None:
                    assumed[name] = to_sweep[first].choices
            # A branch that runs only under another's choice waits for the next round.
            ready = [name for name in untried if name in assumed] or list(untried)
            to_sweep = [
                _Question(name, {**assumed.get(name, {}), name: one}) for name in ready for one in untried.pop(name)
            ]
            questions += to_sweep
        for name, task in scenario.graph.tasks.items():
            for action in _ACTIONS if task.has_instance else ():
                if set(task.actions) != {action} and (action != "fail" or scenario.traits_of(name).can_fail):
                    questions.append(_Question(name, assumed.get(name, {}), action))
        return questions

    def _what_ifs(self, questions: Sequence[_Question]) -> list[WhatIfRun]:
        found, choices = [], {}
        for task, own, action in questions:
            if (key := tuple(own.items())) not in choices:
                choices[key] = {**self._as_written, **own}
            if action == "fail" and self._scenario.traits_of(task).never_fails:
                action = "skip"
            found.append(WhatIfRun(choices[key], (ForcedResult(task, None, action),) if action else ()))
        return found

    # Which of them a rerun can answer

    def _reruns_of_the_baseline(self) -> Reruns | None:
        baseline, scenario, dag = self._baseline, self._baseline.scenario, self._space.dag
        has_a_history = scenario.order or scenario.stop or scenario.then or scenario.states is not None
        if baseline.refused or has_a_history or dag.graph.fail_fast or dag.loop or dag.missing or dag.held:
            return None
        if scenario.open_choices or notes_on_open_endings(scenario) or not baseline.is_exact:
            return None
        reruns, [result, *others] = Reruns(dag), (result for _, result in baseline.results)
        why = {instance: reason for run in reruns.as_written.values() for instance, reason in run.why.items()}
        return reruns if why == result.why and not others else None

    def _find_reruns(self) -> int:
        """Fills in `_runs`, and gives the work that those reruns take."""
        assert self._reruns
        special, work = self._special_tasks(), 0
        positions = [at for at, one in enumerate(self._questions) if special.isdisjoint([one.task, *one.choices])]
        spaces = [self._space]
        if self._release and self._release.can_affect(self._scenario):
            scenario = self._baseline.scenario
            spaces.append(with_open_choices(replace(scenario, graph=SPEC.applied_to(scenario.graph))))
        what_ifs = self._what_ifs([self._questions[at] for at in positions])
        as_written = BitSweep(self._space, self._what_ifs([_Question("", {})])).bounds.final
        done = 0
        for sweep, *by_spec in zip(*(bit_sweeps(space, what_ifs) for space in spaces), strict=True):
            bounds = sweep.bounds
            # Where a release differs from the spec, `simulate` says why.
            is_plain = ~any_of([_may_race(sweep), *(_ends_differ(sweep, other) for other in by_spec)])
            for state, where in bounds.run_might_end().items():
                self._runs |= {positions[done + at]: state for at in sweep.positions(where & is_plain)}
            differs: dict[str, Condition] = dict.fromkeys(bounds.dag.order, NEVER)
            for instance, ends in bounds.final.items():
                usual = (end for end, where in as_written[instance].items() if where & 1)
                differs[instance.task] |= ~any_of(ends.get(end, NEVER) for end in usual)
            for name, inputs in self._reruns.inputs.items():
                is_reached = is_plain & any_of(differs[other] for other in (name, *inputs))
                work += sweep.count(is_reached) * (len(bounds.parts(name)) + len(inputs) // _INPUTS_PER_TASK)
            done += len(sweep.what_ifs)
        return work

    def _special_tasks(self) -> set[str]:
        """Those for which an event does more than to change what the task does: it changes a note, a gap or a list."""
        dag, found = self._space.dag, too_long_lists(self._space.dag.graph)
        found |= {source for sources in dag.sources.values() for source in sources if source in dag.indexes}
        for name, task in self._scenario.graph.tasks.items():
            traits = self._scenario.traits_of(name)
            may_end_otherwise = not traits.can_succeed or (traits.deferrable and task.sensor not in (None, "plain"))
            if may_end_otherwise or traits.bad_targets or not set(task.scripts).issubset(_ACTIONS):
                found.add(name)
        return found


class _Rerun:
    """Predictions that have only the tasks which an event reaches, and those which explain the run's state."""

    def __init__(self, baseline: Prediction, reruns: Reruns) -> None:
        scenario = self._scenario = baseline.scenario
        self._reruns, self._states = reruns, baseline.states
        self._notes = tuple(dict.fromkeys(scenario_notes(scenario)))
        self._gaps = (*scenario.gaps, *gaps_for_deferred_timeouts(scenario))
        failing = (name for name, run in reruns.as_written.items() if "failed" in every_state([run.end]))
        self._explain_the_run = {*reruns.dag.leaves(), *failing}
        self._position = {name: position for position, name in enumerate(scenario.graph.tasks)}

    def predict(self, question: _Question, run: RunState) -> tuple[Prediction, Collection[str]]:
        task, choices, action = question
        draft = Draft(self._scenario)
        for name, choice in choices.items():
            draft.tasks[name] = choosing(draft.tasks[name], choice)
        if action:
            draft.set_action(task, None, action)
        again = self._reruns.with_tasks({name: draft.tasks[name] for name in (task, *choices)})
        names = sorted(self._explain_the_run.union(again), key=self._position.__getitem__)
        runs = {name: again.get(name) or self._reruns.as_written[name] for name in names}
        why = {instance: reason for one in runs.values() for instance, reason in one.why.items()}
        result = Result({name: one.end for name, one in runs.items()}, run, why)
        simulation = Simulation(self._reruns.dag, [result], complete=True)
        simulation.states = {name: (end,) for name, end in result.tasks.items()}

        states: PossibleStates = self._states | simulation.states
        graphs: list[Graph] = [draft.graph]
        notes = notes_on_actions(WhatIf(does={task: action} if action else {}), self._scenario, graphs, states)
        gaps = tuple(dict.fromkeys([*self._gaps, *gaps_for_xcom_reads(graphs, states)]))
        alternatives = [Alternative({}, simulation)]
        return Prediction(self._scenario, alternatives, notes=(*self._notes, *notes), gaps=gaps), again


def refuse_too_many(dags: Mapping[str, PageEvents]) -> None:
    if (work := sum(events.work for events in dags.values())) > limits.PAGE_ANSWERS:
        largest = max(dags, key=lambda name: dags[name].work)
        raise UserError(
            f"too large for a page: its events take {work:,} answers for single tasks, {dags[largest].work:,} of them "
            f"in `{largest}`, and the limit is {limits.PAGE_ANSWERS:,}; choose fewer DAGs with --dag, or ask "
            "`simulate` one question at a time"
        )


def _may_race(sweep: BitSweep) -> Condition:
    """Or leave a task waiting, or go otherwise by a defect."""
    bounds = sweep.bounds
    by_task = (several(ends.values()) | ends.get("waiting", NEVER) for ends in bounds.final.values())
    return any_of([*by_task, *bounds.overridden.values(), several(bounds.run_might_end().values())])


def _ends_differ(sweep: BitSweep, other: BitSweep) -> Condition:
    others = other.bounds.final
    return any_of(
        where & ~others.get(instance, {}).get(end, NEVER)
        for instance, ends in sweep.bounds.final.items()
        for end, where in ends.items()
    ) | _may_race(other)


def _choice_of(task: Task) -> Choice:
    return task.short_circuit.passes if task.short_circuit else task.branch
