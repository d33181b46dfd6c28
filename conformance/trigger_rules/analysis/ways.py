"""The ways through a graph: the choices open to each branch, and their combinations."""

from collections.abc import Collection, Iterable
from random import Random

from trigger_rules_ref import Action, Structure

from ..scenarios.model import GraphScenario
from .choices import Choice, Choices
from .sweep import Explorer, Sweep, World

MOST_WAYS = 100
# Any two choices meet in one of this many random ways, nearly always.
_SAMPLES = 24


def options(scenario: GraphScenario, names: Iterable[str] | None = None) -> dict[str, list[Choice]]:
    """What each of these branches and short circuits can choose, parents first. By default, those still open."""
    wanted = {n for n, traits in scenario.traits.items() if traits.open_choice} if names is None else set(names)
    if not wanted:
        return {}
    structure = Structure(scenario.graph)
    return {name: _options(scenario, structure, name) for name in structure.order if name in wanted}


def every_way(explorer: Explorer, freely: Collection[Action] = ()) -> list[Choices] | None:
    """Each combination of choices, without those of branches that it does not reach. None if there are too many."""
    ways: list[Choices] = [{}]
    while len(ways) <= MOST_WAYS:
        sweep = Sweep(explorer, [World(way) for way in ways], freely)
        reached = {name: sweep.ends_in(name, "success") for name in explorer.options}
        longer: list[Choices] = []
        for position, way in enumerate(ways):
            name = next((name for name, mask in reached.items() if mask >> position & 1 and name not in way), None)
            longer += [way] if name is None else [{**way, name: choice} for choice in explorer.options[name]]
        if longer == ways:
            return ways
        ways = longer
    return None


def some_ways(explorer: Explorer, freely: Collection[Action] = ()) -> list[Choices]:
    """A fixed sample of combinations, in which each branch that can be reached makes each of its choices."""
    random, options = Random(0), explorer.options
    ways: list[Choices] = []
    fresh: list[Choices] = [{name: choices[0] for name, choices in options.items()}]
    fresh += [{name: random.choice(choices) for name, choices in options.items()} for _ in range(_SAMPLES)]
    untried = {name: dict.fromkeys(choices) for name, choices in options.items()}
    while fresh:
        ways += fresh
        sweep = Sweep(explorer, [World(way) for way in fresh], freely)
        # A way that reaches a branch still does if that branch alone chooses otherwise.
        next_ways: dict[tuple[int, int], dict[str, Choice]] = {}
        for name in options:
            reached = sweep.ends_in(name, "success")
            for world in sweep.where(reached):
                untried[name].pop(world.choices[name], None)
            for nth, choice in enumerate(untried[name] if reached else ()):
                next_ways.setdefault((reached.bit_length(), nth), dict(fresh[reached.bit_length() - 1]))[name] = choice
        fresh = list(next_ways.values())
    return ways


def _options(scenario: GraphScenario, structure: Structure, name: str) -> list[Choice]:
    graph, children = scenario.graph, structure.children[name]
    if graph.tasks[name].short_circuit:
        return [True, False]
    chooses = scenario.traits_of(name).chooses
    if chooses == "all_or_none":
        return list(dict.fromkeys([tuple(children), ()]))
    arms: list[Choice] = [(child,) for child in children]
    held: dict[str, int] = {}
    for child in children:
        for group in graph.groups_around(graph.tasks[child]):
            held[group] = held.get(group, 0) + 1
    around_it = set(graph.groups_around(graph.tasks[name]))
    arms += [(group,) for group, count in held.items() if count > 1 and group not in around_it]
    if chooses == "any":
        arms.append(tuple(children))
    # A branch with one arm is there to choose it or nothing.
    if chooses == "any" or len(children) < 2:
        arms.append(())
    return list(dict.fromkeys(arms))
