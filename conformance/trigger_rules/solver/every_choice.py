"""The bounds under every combination of choices at once, without listing the combinations."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from trigger_rules_ref import Dag, TaskInstance, label

from .choices import Choice, Choices, as_one_choice, at_index, is_by_index
from .conditions import NEVER, Condition, all_of
from .diagrams import Diagrams, Picks, TooLarge, example, in_every_what_if, needed_to_avoid
from .sweeps import BitSweep, batches
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace

T = TypeVar("T")


class EveryChoice:
    """A variable for each instance of the `followed` branches. The other open ones might choose anything."""

    def __init__(self, space: WhatIfSpace, followed: Sequence[str]) -> None:
        self.space, self._followed = space, followed
        diagrams = Diagrams()
        self._instances = [part for name in followed for part in space.dag.indexes.get(name) or [space.dag.whole[name]]]
        # For each variable, where it makes each choice.
        self._makes: list[dict[Choice, Condition]] = []
        for variable, instance in enumerate(self._instances):
            options = [choice for choice in space.options[instance.task] if not is_by_index(choice)]
            self._makes.append({one: diagrams.takes(variable, nth, len(options)) for nth, one in enumerate(options)})

    def sweep(self, events: Sequence[tuple[ForcedResult, ...]]) -> BitSweep:
        """Each of its conditions has a diagram for each of the events: read it with `by_what_if`."""
        sweep = BitSweep(self.space, [WhatIfRun({}, forced) for forced in events])
        sweep.undecided |= dict.fromkeys(self._followed, NEVER)
        for instance, makes in zip(self._instances, self._makes, strict=True):
            sweep.chosen[instance] = {choice: in_every_what_if(where) for choice, where in makes.items()}
        return sweep

    def sweeps(self, events: Sequence[tuple[ForcedResult, ...]]) -> Iterator[BitSweep]:
        return map(self.sweep, batches(events))

    def where(self, choices: Choices) -> Condition:
        """Where the branches choose so. That is nowhere if one of them is not followed."""
        if not set(choices).issubset(self._followed):
            return NEVER
        return all_of(
            makes[at_index(choices[instance.task], self.space.dag.entry(instance))]
            for instance, makes in zip(self._instances, self._makes, strict=True)
            if instance.task in choices
        )

    def ways_to(self, wanted: Condition, unwanted: Condition) -> Iterator[Choices]:
        """Choices that each rule out `unwanted`, with none to spare, until all of `wanted` is covered.

        They are for people to read: an index that chooses for itself is named as `pick[0]`.
        """
        while wanted:
            picks = dict(sorted(needed_to_avoid(unwanted, example(wanted)).items()))
            yield self._as_choices(picks)
            wanted &= ~all_of(list(self._makes[variable].values())[option] for variable, option in picks.items())

    def examples(self, diagrams: Iterable[Condition]) -> dict[Condition, Choices]:
        """For each diagram, a choice for every branch under which it holds. Few of them are different objects."""
        shared: list[dict[int, int]] = [dict.fromkeys(range(len(self._instances)), 0)]
        positions: dict[Condition, int] = {}
        for diagram in dict.fromkeys(diagrams):
            picks = example(diagram)
            fitting = (
                nth for nth, one in enumerate(shared) if all(one.get(at, picks[at]) == picks[at] for at in picks)
            )
            positions[diagram] = next(fitting, len(shared))
            shared += [{}] if positions[diagram] == len(shared) else []
            shared[positions[diagram]] |= picks
        choices = list(map(self._for_every_branch, shared))
        return {diagram: choices[position] for diagram, position in positions.items()}

    def _for_every_branch(self, picks: Picks) -> Choices:
        by_index: dict[str, list[Choice]] = {}
        for variable, (name, _) in enumerate(self._instances):
            by_index.setdefault(name, []).append(list(self._makes[variable])[picks.get(variable, 0)])
        made = {name: as_one_choice(each, name in self.space.dag.loop) for name, each in by_index.items()}
        return {**self.space.usual_choices, **made}

    def _as_choices(self, picks: Picks) -> Choices:
        return {self._label(self._instances[one]): list(self._makes[one])[option] for one, option in picks.items()}

    def _label(self, instance: TaskInstance) -> str:
        return label(*instance) if len(self.space.dag.indexes.get(instance.task, ())) > 1 else instance.task


def under_every_choice(space: WhatIfSpace, question: Callable[[EveryChoice], T]) -> T:
    """If the diagrams grow too large, the question is asked again with no branch followed, and wider bounds."""
    followed = [name for name in _depth_first(space.dag) if name in space.options and space.has_every_option(name)]
    try:
        return question(EveryChoice(space, followed))
    except TooLarge:
        return question(EveryChoice(space, []))


def _depth_first(dag: Dag) -> list[str]:
    """Each task after its parents, and one part of the graph after another. Diagrams stay small in this order."""
    depth: dict[str, int] = {}
    for name in dag.order:
        depth[name] = 1 + max((depth[parent] for parent in dag.parents[name]), default=0)

    def deepest_first(names: Sequence[str]) -> Iterator[str]:
        """A watcher follows every task, and would otherwise visit the parts in any order."""
        return iter(sorted(names, key=lambda name: -depth[name]))

    order: dict[str, None] = {}
    path = [("", deepest_first(dag.order))]
    while path:
        if (parent := next((one for one in path[-1][1] if one not in order), None)) is not None:
            path.append((parent, deepest_first(dag.parents[parent])))
        else:
            order[path.pop()[0]] = None
    return list(order)[:-1]
