"""The reverse question: which single failures, skips and choices make a task run, and which block it?"""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from trigger_rules_ref import Action, RefusedGraph, Structure, label

from ... import budgets
from ...budgets import Budget
from ...errors import UserError, suggestion
from ...scenarios.model import Gap, GraphScenario
from ...solver import Choices, ForcedResult, WhatIfRun, choice_text, ends_in_each, tasks_that_might_run
from ..gaps import gaps_reaching
from .caveats import every_state, scenario_notes
from .question import WhatIf
from .release import Release
from .single_events import SingleEvents, refusal_of
from .variants import too_many_choices

# `success` stands for getting to run, since the task itself is made to succeed.
_ENDS = ("success", "skipped", "upstream_failed", "waiting")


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


class _UnderChoices(NamedTuple):
    choices: Choices
    ends: tuple[str, ...]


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
    if events.combinations.gaps:
        events.gaps.append(too_many_choices(task))
    listed = list(_events_of(events, causes))

    swept = list(ends_in_each(events.space, task, listed))
    ends = [_as_ends(frozenset(one.states)) for one in swept]
    # The first event is predicted even if the sweep settles it, since only a prediction gives notes and refusals.
    unsure = [nth for nth, one in enumerate(swept) if nth == 0 or not one.exact]
    if not events.can_predict(len(unsure)):
        events.budget = Budget(budgets.OPTIONAL_EVENT_WORK)
    for nth, (_, prediction) in enumerate(events.predict_each(listed[at] for at in unsure)):
        ends[unsure[nth]] = its_ends = _as_ends(frozenset(every_state(prediction.states[task])))
        if len(its_ends) > 1 and not prediction.is_exact:
            why = "not every finish order was tried, so a state shown may never happen"
            events.gaps.append(Gap(task, why, "try the events that matter with --fail"))

    by_event: dict[tuple[ForcedResult, ...], list[_UnderChoices]] = {}
    for event, its_ends in zip(listed, ends, strict=True):
        by_event.setdefault(event.forced, []).append(_UnderChoices(event.choices, its_ends))
    notes = dict.fromkeys([*scenario_notes(scenario), *events.notes])
    gaps = gaps_reaching(dict.fromkeys(events.gaps), structure, task)
    return When(scenario, task, _effects(by_event, structure), tuple(notes), tuple(gaps))


def _events_of(events: SingleEvents, tasks: Collection[str]) -> Iterator[WhatIfRun]:
    """Under each combination of choices: no event, and then each failure and skip of these tasks that may run."""
    space, combinations = events.space, events.combinations.choices
    events_of = {name: space.failures_and_skips([name]) for name in tasks}
    for choices, running in zip(combinations, tasks_that_might_run(space, combinations), strict=True):
        yield WhatIfRun(choices)
        for forced in dict.fromkeys(forced for name in running for forced in events_of.get(name, ())):
            yield WhatIfRun(choices, (forced,))


@cache
def _as_ends(states: frozenset[object]) -> tuple[str, ...]:
    """A task that fails has run. One that Airflow leaves unfinished has not."""
    counts_as: dict[object, object] = {"failed": "success", "running": "waiting"}
    found = {counts_as.get(state, state) for state in states}
    return tuple(end for end in _ENDS if end in found)


def _effects(by_event: dict[tuple[ForcedResult, ...], list[_UnderChoices]], structure: Structure) -> list[EventEffect]:
    """Events with the same effect share a row."""
    rows: dict[object, EventEffect] = {}

    def position(event: tuple[ForcedResult, ...]) -> list[int]:
        return [structure.rank[structure.first_tasks(forced.name)[0]] for forced in event]

    for event in sorted(by_event, key=position):
        action = event[0].action if event else None
        for ends in dict.fromkeys(one.ends for one in by_event[event]):
            condition = _condition(by_event[event], ends)
            row = rows.setdefault((action, condition, ends), EventEffect(action, [], condition, ends))
            row.tasks.extend(label(forced.name, forced.map_index) for forced in event)
    return list(rows.values())


def _condition(found: list[_UnderChoices], ends: tuple[str, ...]) -> str:
    """The choices under which an event leads to these ends, in as few words as possible."""
    matching = [one.choices for one in found if one.ends == ends]
    others = [one.choices for one in found if one.ends != ends]
    if not others:
        return ""
    # One branch alone may make the difference.
    for name in matching[0]:
        if all(name in choices for choices in matching):
            its_choices = dict.fromkeys(choices[name] for choices in matching)
            if not any(choices.get(name) in its_choices for choices in others):
                return " or ".join(choice_text(name, choice) for choice in its_choices)
    if len(matching) > 3:
        return "some choices"
    return " or ".join(" and ".join(choice_text(*choice) for choice in choices.items()) for choices in matching)
