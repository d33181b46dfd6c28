"""The ways through a graph: the combinations of its open choices, and what can happen in them."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from trigger_rules_ref import FINAL_STATES, FinalState, PossibleStates, RunState

from .. import limits
from .choices import Choice, Choices
from .conditions import Condition
from .possible import possible_runs, possible_states
from .situations import Situation, Situations
from .sweeps import Sweep, sweeps


class Combinations(NamedTuple):
    choices: list[Choices]
    # If not, they are a sample in which each branch that can be reached makes each of its choices.
    complete: bool


def choice_combinations(situations: Situations, anything_else: bool = False) -> Combinations:
    """With `anything_else`, they include the branches that only a failure or a skip leads to."""
    ways: list[Choices] = [{}]
    while situations.options and len(ways) <= limits.LISTED_WAYS:
        sweep = Sweep(situations, [Situation(way) for way in ways], anything_else)
        reached = {name: _gets_to_choose(sweep, name) for name in situations.options}
        longer: list[Choices] = []
        for position, way in enumerate(ways):
            name = next((name for name in reached if reached[name] >> position & 1 and name not in way), None)
            longer += [way] if name is None else [{**way, name: choice} for choice in situations.options[name]]
        if longer == ways:
            break
        ways = longer
    if len(ways) <= limits.LISTED_WAYS:
        return Combinations(ways, complete=True)
    return Combinations(sampled_combinations(situations, anything_else), complete=False)


def sampled_combinations(situations: Situations, anything_else: bool = False) -> list[Choices]:
    random, options = Random(0), situations.options
    ways: list[Choices] = []
    fresh: list[Choices] = [{name: choices[0] for name, choices in options.items()}]
    samples = limits.SAMPLED_WAYS if options else 0
    fresh += [{name: random.choice(choices) for name, choices in options.items()} for _ in range(samples)]
    untried = {name: dict.fromkeys(choices) for name, choices in options.items()}
    while fresh:
        ways += fresh
        sweep = Sweep(situations, [Situation(way) for way in fresh], anything_else)
        # A way that reaches a branch still does if that branch alone chooses otherwise.
        next_ways: dict[tuple[int, int], dict[str, Choice]] = {}
        for name in options:
            reaching = list(sweep.positions(_gets_to_choose(sweep, name)))
            for position in reaching:
                untried[name].pop(fresh[position][name], None)
            for nth, choice in enumerate(untried[name] if reaching else ()):
                next_ways.setdefault((reaching[-1], nth), dict(fresh[reaching[-1]]))[name] = choice
        fresh = list(next_ways.values())
    return ways


def _gets_to_choose(sweep: Sweep, name: str) -> Condition:
    ends = ("success", "failed") if sweep.situations.bad_options[name] else ("success",)
    return sweep.bounds.might_end(name, *ends)


class Possible(NamedTuple):
    """All that can happen to the tasks and the run: never too little, and at times too much."""

    states: PossibleStates
    run: tuple[RunState, ...]


def in_any_way(situations: Situations) -> Possible:
    bounds = Sweep(situations, [Situation({})]).bounds
    return Possible(possible_states(bounds), possible_runs(bounds))


def tasks_that_might_run(situations: Situations, ways: Sequence[Choices]) -> list[list[str]]:
    """For each way, while nothing goes wrong."""
    sweep = Sweep(situations, [Situation(way) for way in ways])
    running: list[list[str]] = [[] for _ in ways]
    for name in situations.dag.order:
        for position in sweep.positions(sweep.bounds.might_run(name)):
            running[position].append(name)
    return running


class TaskEnds(NamedTuple):
    """The states that some index of a task might end in. Unless `exact`, there may be too many."""

    states: tuple[FinalState, ...]
    exact: bool


def ends_in_each(situations: Situations, name: str, listed: Iterable[Situation]) -> Iterator[TaskEnds]:
    for sweep in sweeps(situations, listed):
        where = {state: set(sweep.positions(sweep.bounds.might_end(name, state))) for state in FINAL_STATES}
        inexact = set(sweep.positions(sweep.bounds.is_open(name)))
        del sweep.bounds  # they refer to each other, and hold much memory
        for position in range(len(sweep.listed)):
            yield TaskEnds(tuple(state for state in FINAL_STATES if position in where[state]), position not in inexact)
