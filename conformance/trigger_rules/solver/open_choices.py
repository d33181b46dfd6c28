"""The combinations of a graph's open choices, and what can happen under them."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from trigger_rules_ref import PossibleStates, RunState

from .. import budgets
from ..scenarios.model import Gap
from .choices import Choice, Choices
from .conditions import Condition, as_bits
from .diagrams import in_one_what_if
from .every_choice import EveryChoice, under_every_choice
from .possible import possible_runs, possible_states
from .sweeps import BitSweep
from .what_ifs import WhatIfRun, WhatIfSpace


class Combinations(NamedTuple):
    choices: list[Choices]
    # There is one if `choices` is only a sample.
    gaps: tuple[Gap, ...] = ()


def choice_combinations(space: WhatIfSpace, anything_else: bool = False) -> Combinations:
    """Each has a choice for the branches that it reaches: with `anything_else`, also after a failure or a skip."""
    combinations: list[Choices] = [{}]
    if _has_plainly_too_many(space):
        return _sample(space, anything_else)
    while space.options and len(combinations) <= budgets.LISTED_COMBINATIONS:
        sweep = BitSweep(space, list(map(WhatIfRun, combinations)), anything_else)
        reached = {name: as_bits(_gets_to_choose(sweep, name)) for name in space.options}
        # Each combination is extended by the first branch that it reaches and has no choice for.
        extended: list[Choices] = []
        for position, choices in enumerate(combinations):
            name = next((name for name in reached if reached[name] >> position & 1 and name not in choices), None)
            extended += [choices] if name is None else [{**choices, name: choice} for choice in space.options[name]]
        if extended == combinations:
            break
        combinations = extended
    return (
        Combinations(combinations)
        if len(combinations) <= budgets.LISTED_COMBINATIONS
        else _sample(space, anything_else)
    )


def _has_plainly_too_many(space: WhatIfSpace) -> bool:
    """Each other option of each branch that one combination reaches makes another combination."""
    others = {name: len(options) - 1 for name, options in space.options.items()}
    if sum(others.values()) < budgets.LISTED_COMBINATIONS:
        return False
    sweep = BitSweep(space, [], usual=space.usual_choices)
    return sum(others[name] for name in others if _gets_to_choose(sweep, name)) >= budgets.LISTED_COMBINATIONS


def _sample(space: WhatIfSpace, anything_else: bool) -> Combinations:
    gap = Gap(None, "its choices have too many combinations to try them all", "give some of the branches a choice")
    return Combinations(sampled_combinations(space, anything_else), (gap,))


def sampled_combinations(space: WhatIfSpace, anything_else: bool = False) -> list[Choices]:
    """Random ones, and then more, until each branch that they reach has made each of its choices."""
    random, options = Random(0), space.options
    combinations: list[Choices] = []
    new: list[Choices] = [space.usual_choices]
    samples = budgets.SAMPLED_COMBINATIONS if options else 0
    new += [{name: random.choice(choices) for name, choices in options.items()} for _ in range(samples)]
    untried = {name: dict.fromkeys(choices) for name, choices in options.items()}
    while new:
        combinations += new
        sweep = BitSweep(space, list(map(WhatIfRun, new)), anything_else)
        # A combination that reaches a branch still does if that branch alone chooses differently.
        variations: dict[tuple[int, int], dict[str, Choice]] = {}
        for name in options:
            reaching = list(sweep.positions(_gets_to_choose(sweep, name)))
            for position in reaching:
                untried[name].pop(new[position][name], None)
            for nth, choice in enumerate(untried[name] if reaching else ()):
                variations.setdefault((reaching[-1], nth), dict(new[reaching[-1]]))[name] = choice
        new = list(variations.values())
    return combinations


def _gets_to_choose(sweep: BitSweep, name: str) -> Condition:
    ends = ("success", "failed") if sweep.space.bad_options[name] else ("success",)
    return sweep.bounds.might_end(name, *ends)


class PossibleEnds(NamedTuple):
    """All that can happen to the tasks and the run: never too little, and at times too much."""

    states: PossibleStates
    run: tuple[RunState, ...]


def ends_under_any_choices(space: WhatIfSpace) -> PossibleEnds:
    def possible_ends(every: EveryChoice) -> PossibleEnds:
        bounds = every.sweep([()]).bounds
        return PossibleEnds(possible_states(bounds), possible_runs(bounds))

    return under_every_choice(space, possible_ends)


class RunningChoices(NamedTuple):
    # Those of the tasks that might run while nothing goes wrong.
    might_run: set[str]
    # Few combinations, under one of which each of them might. If the choices are too entangled, some may be missing.
    choices: list[Choices]


def choices_that_run(space: WhatIfSpace, names: Collection[str]) -> RunningChoices:
    def find(every: EveryChoice) -> RunningChoices:
        bounds = every.sweep([()]).bounds
        runs = {name: in_one_what_if(bounds.might_run(name), 0) for name in space.dag.order if name in names}
        examples = every.examples(filter(None, runs.values())).values()
        return RunningChoices({name for name in runs if runs[name]}, list({id(one): one for one in examples}.values()))

    return under_every_choice(space, find)


def tasks_that_might_run(space: WhatIfSpace, combinations: Sequence[Choices]) -> list[list[str]]:
    """For each combination of choices, while nothing goes wrong."""
    sweep = BitSweep(space, list(map(WhatIfRun, combinations)))
    running: list[list[str]] = [[] for _ in combinations]
    for name in space.dag.order:
        for position in sweep.positions(sweep.bounds.might_run(name)):
            running[position].append(name)
    return running
