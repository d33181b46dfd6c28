"""The scenario that stands beside a clause as its example."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import dedent

from ...scenarios.clauses import Clause
from ...scenarios.model import DRAWN, DecisionScenario, Pattern, Scenario
from ...scenarios.writing import dump


def example_of(clause: Clause, scenarios: Iterable[Scenario]) -> Scenario:
    """The one that the clause names, or else the shortest. Those that name this clause first come first."""
    showing = [one for one in scenarios if clause.id in one.clauses and _is_readable(one)]
    if clause.example:
        return {one.id: one for one in showing}[clause.example]
    return min(showing, key=lambda one: (one.clauses[0] != clause.id, len(example_text(one)), one.id))


def example_text(scenario: Scenario) -> str:
    """The question and what is expected, as in a scenario file."""
    bare = replace(scenario, id="example", about="", tags=frozenset(), source=(), clauses=())
    return dedent(dump([bare]).partition("- id: example\n")[2])


def _is_readable(scenario: Scenario) -> bool:
    """A drawn graph was not made to explain anything, and a pattern needs more than this page to be understood."""
    if isinstance(scenario, DecisionScenario):
        return not (scenario.among or isinstance(scenario.upstream, Pattern) or isinstance(scenario.setups, Pattern))
    return DRAWN not in scenario.tags
