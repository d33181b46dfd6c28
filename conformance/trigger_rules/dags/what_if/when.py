"""The reverse question: which single failures, skips and choices make a task run, and which block it?"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import Action, RefusedGraph, Structure, label

from ... import budgets
from ...budgets import Budget
from ...errors import UserError, suggestion
from ...scenarios.model import Gap, GraphScenario
from ...solver import (
    ALWAYS,
    Choices,
    Condition,
    EveryChoice,
    ForcedResult,
    WhatIfRun,
    add,
    any_of,
    choice_text,
    ends_in_each,
    in_one_what_if,
    under_every_choice,
)
from ...text import counted
from ..gaps import gaps_reaching
from .caveats import every_state, scenario_notes
from .question import WhatIf
from .release import Release
from .single_events import SingleEvents, refusal_of
from .variants import too_many_choices

# `success` stands for getting to run, since the task itself is made to succeed.
_ENDS = ("success", "skipped", "upstream_failed", "waiting")
# A task that fails has run. One that Airflow leaves unfinished has not.
_COUNTS_AS: dict[object, str] = {"failed": "success", "running": "waiting"}
# A condition names so many ways to meet it, and so many choices of each way.
_MOST_WAYS = 3
_MOST_CHOICES = 6

# Nothing, or one failure or skip.
_Event = tuple[ForcedResult, ...]
# The choices under which the task has each set of possible ends.
_WhereEnds = dict[tuple[str, ...], Condition]


class EventEffect(NamedTuple):
    """If any one of `tasks` does `action`, under `condition`, the task ends in one of `ends`."""

    # None if nothing goes wrong.
    action: Action | None
    tasks: list[str]
    condition: str
    ends: tuple[str, ...]


@dataclass(frozen=True)
class When:
    scenario: GraphScenario
    task: str
    effects: list[EventEffect]
    notes: tuple[str, ...]
    gaps: tuple[Gap, ...]


def when(scenario: GraphScenario, task: str, release: Release | None = None) -> When:
    if task not in scenario.graph.tasks:
        raise UserError(f"`{scenario.id}` has no task `{task}`{suggestion(task, scenario.graph.tasks)}")
    if scenario.then:
        raise UserError("--when is about a first attempt, so it takes no clear or mark")
    if scenario.stop:
        raise UserError("--when is about runs that nobody stops; ask about a stop without it")
    if not scenario.graph.tasks[task].has_instance:
        raise UserError(f"`{task}` never runs: its own start or end date leaves it out of the run")
    scenario = replace(WhatIf(does={task: "succeed"}).applied(scenario), order=())
    try:
        found = _when(release.applied_to(scenario) if release else scenario, task)
    except RefusedGraph as refusal:
        raise refusal_of(scenario, refusal) from None
    if not (release and release.can_affect(scenario)):
        return found
    notes = release.note_on_defects(scenario, lambda other: _rows(_when(other, task)), _rows(found))
    return replace(found, notes=(*found.notes, *notes))


def _rows(found: When) -> set[Hashable]:
    return {(one.action, task, one.condition, one.ends) for one in found.effects for task in one.tasks or [""]}


def _when(scenario: GraphScenario, task: str) -> When:
    structure = Structure(scenario.graph)
    # With fail_fast, any task's failure can stop it.
    causes = set(structure.order) - {task} if scenario.graph.fail_fast else structure.ancestors([task])
    events = SingleEvents(scenario, task, scenario.open_choices & causes)
    effects = under_every_choice(
        events.space, lambda every: _effects(every, _ends_by_event(events, every, task, causes))
    )
    notes = dict.fromkeys([*scenario_notes(scenario), *events.notes])
    return When(
        scenario, task, effects, tuple(notes), tuple(gaps_reaching(dict.fromkeys(events.gaps), structure, task))
    )


def _ends_by_event(
    events: SingleEvents, every: EveryChoice, task: str, causes: Collection[str]
) -> dict[_Event, _WhereEnds]:
    # Only a prediction gives notes and refusals, so there is always one.
    list(events.predict_each([WhatIfRun(every.space.usual_choices)]))
    happens = _where_events_happen(every, causes)
    by_event: dict[_Event, _WhereEnds] = {}
    unsure: dict[_Event, Condition] = {}
    for (event, where), swept in zip(happens.items(), ends_in_each(every, task, list(happens)), strict=True):
        by_event[event] = {(): where}
        for end in _ENDS:
            might_end = any_of(its for state, its in swept.states.items() if _COUNTS_AS.get(state, state) == end)
            by_event[event] = _split(by_event[event], end, might_end)
        add(unsure, event, where & swept.unsure)
    if unsure:
        _work_out(events, every, task, unsure, by_event)
    return by_event


def _where_events_happen(every: EveryChoice, tasks: Collection[str]) -> dict[_Event, Condition]:
    """No event, and then each failure and skip of these tasks, with the choices under which its task may run."""
    space, bounds = every.space, every.sweep([()]).bounds
    happens: dict[_Event, Condition] = {(): ALWAYS}
    for name in (name for name in space.dag.order if name in tasks):
        for forced in space.failures_and_skips([name]):
            add(happens, (forced,), in_one_what_if(bounds.might_run(name), 0))
    return happens


def _split(so_far: _WhereEnds, end: str, might_end: Condition) -> _WhereEnds:
    found: _WhereEnds = {}
    for ends, where in so_far.items():
        add(found, (*ends, end), where & might_end)
        add(found, ends, where & ~might_end)
    return found


def _work_out(
    events: SingleEvents,
    every: EveryChoice,
    task: str,
    unsure: dict[_Event, Condition],
    by_event: dict[_Event, _WhereEnds],
) -> None:
    """Where the sweep may have given too many ends, those of a prediction take their place in `by_event`."""
    combinations = [(choices, every.where(choices)) for choices in events.combinations.choices]
    if events.combinations.gaps or not all(where for _, where in combinations):
        events.gaps.append(too_many_choices(task))
        return
    listed = [
        (WhatIfRun(choices, event), where)
        for choices, where in combinations
        for event in unsure
        if unsure[event] & where
    ]
    if not events.can_predict(len(listed)):
        events.budget = Budget(budgets.OPTIONAL_EVENT_WORK)
    for nth, (what_if, prediction) in enumerate(events.predict_each(what_if for what_if, _ in listed)):
        states = {_COUNTS_AS.get(state, state) for state in every_state(prediction.states[task])}
        ends, where_ends = tuple(end for end in _ENDS if end in states), by_event[what_if.forced]
        predicted = listed[nth][1] & any_of(where_ends.values())
        by_event[what_if.forced] = {one: rest for one, where in where_ends.items() if (rest := where & ~predicted)}
        add(by_event[what_if.forced], ends, predicted)
        if len(ends) > 1 and not prediction.is_exact:
            why = "not every finish order was tried, so a state shown may never happen"
            events.gaps.append(Gap(task, why, "try the events that matter with --fail"))


def _effects(every: EveryChoice, by_event: dict[_Event, _WhereEnds]) -> list[EventEffect]:
    """Events with the same effect share a row."""
    dag, rows = every.space.dag, dict[object, EventEffect]()

    def position(event: _Event) -> list[int]:
        return [dag.rank[dag.first_tasks(forced.name)[0]] for forced in event]

    @cache
    def condition_for(wanted: Condition, unwanted: Condition) -> str:
        return _condition(every, wanted, unwanted) if unwanted else ""

    for event in sorted(by_event, key=position):
        action, happens = event[0].action if event else None, any_of(by_event[event].values())
        for ends, where in by_event[event].items():
            condition = condition_for(where, happens & ~where)
            row = rows.setdefault((action, condition, ends), EventEffect(action, [], condition, ends))
            row.tasks.extend(label(forced.name, forced.map_index) for forced in event)
    return list(rows.values())


def _condition(every: EveryChoice, wanted: Condition, unwanted: Condition) -> str:
    """The choices that make the difference. Those of a single branch are all named, however many they are."""
    ways: list[Choices] = []
    for way in every.ways_to(wanted, unwanted):
        if len(ways) >= _MOST_WAYS and len({name for one in (*ways, way) for name in one}) > 1:
            return " or ".join([*map(_way_text, ways), "other choices"])
        ways.append(way)
    return " or ".join(map(_way_text, ways))


def _way_text(choices: Choices) -> str:
    named = [choice_text(*choice) for choice in islice(choices.items(), _MOST_CHOICES)]
    rest = [counted(len(choices) - len(named), "more choice")] if len(named) < len(choices) else []
    return " and ".join([*named, *rest])
