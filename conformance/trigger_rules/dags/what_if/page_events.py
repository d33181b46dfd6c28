"""The single events that a page shows: each task's failure or skip, and each other choice of a branch.

The page shows every reason, and the `simulate` command that gives the same answer. So each event is a what-if that is
predicted in full, and none is settled by a sweep.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from ... import budgets
from ...errors import UserError
from ...scenarios.model import GraphScenario
from ...solver import choice_text, with_open_choices
from .caveats import every_state
from .open_lengths import applied_with_gaps
from .prediction import Prediction, predict
from .question import WhatIf
from .release import Release

_EVENTS_PER_TASK = len(["fail", "skip"])


class PageEvent(NamedTuple):
    # None for the baseline: the run as it is written.
    task: str | None
    # `fail`, `skip`, `succeed`, or `choose` and a choice.
    does: str
    # The whole question, with the choices that it assumes.
    what_if: WhatIf
    prediction: Prediction


def refuse_too_many(scenarios: Collection[GraphScenario]) -> None:
    size = sum(
        len(graph.tasks) * (graph.map_length(task) or graph.iterations(task) or 1)
        for graph in (scenario.graph for scenario in scenarios)
        for task in graph.tasks.values()
    )
    if size > (limit := budgets.SINGLE_EVENT_WORK // _EVENTS_PER_TASK):
        raise UserError(
            f"too large for a page: tasks times task instances come to {size:,}, and the limit is "
            f"{limit:,}; choose fewer DAGs with --dag, or ask `simulate` one question at a time"
        )


def page_events(scenario: GraphScenario, release: Release | None = None) -> Iterator[PageEvent]:
    """The baseline comes first. In it each open branch makes its first choice, since their combinations multiply."""
    tasks = scenario.graph.tasks
    space = with_open_choices(scenario)
    options = {
        name: [choice_text(name, choice).removeprefix(f"{name}=") for choice in choices]
        for name, choices in space.options.items()
    }

    def event(task: str | None, does: str, what_if: WhatIf) -> PageEvent:
        try:
            prediction = predict(applied_with_gaps(what_if, scenario), release, what_if)
        except UserError as error:  # the scenario's own order or stop may rule the event out
            prediction = Prediction(scenario, refused=str(error))
        return PageEvent(task, does, what_if, prediction)

    first_choices = {name: choices[0] for name, choices in options.items() if choices and name in scenario.open_choices}
    without_failures = [event(None, "", WhatIf(choose=first_choices))]
    for name, choices in options.items():
        assumed = _first_that_runs(without_failures, name).choose
        without_failures += [event(name, f"choose {one}", WhatIf(choose={**assumed, name: one})) for one in choices]
    yield from without_failures
    for name in (name for name, task in tasks.items() if task.has_instance):
        for action in ("fail", "skip", "succeed"):
            is_as_written = set(tasks[name].actions) == {action}
            if not is_as_written and (action != "fail" or scenario.traits_of(name).can_fail):
                yield event(name, action, replace(_first_that_runs(without_failures, name), does={name: action}))


def _first_that_runs(events: list[PageEvent], task: str) -> WhatIf:
    """The first choices under which the task runs. Where it is not chosen, its failure would show nothing."""
    running = (one for one in events if every_state(one.prediction.states.get(task, ())) & {"success", "failed"})
    return next(running, events[0]).what_if
