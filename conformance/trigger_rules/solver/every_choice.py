"""The bounds under every combination of choices at once, without listing the combinations."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from trigger_rules_ref import Dag, TaskInstance, label

from .choices import AnySet, BadTarget, Choice, Choices, as_one_choice, as_one_set, at_index, is_by_index
from .conditions import NEVER, Condition, all_of
from .diagrams import Diagrams, Picks, TooLarge, example, in_every_what_if, needed_to_avoid
from .sweeps import BitSweep, batches
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace

T = TypeVar("T")


class _Variable(NamedTuple):
    instance: TaskInstance
    options: Sequence[Choice]
    # For a branch that picks several: the one child or bad target that it is about. Its options are then no and yes.
    part: Choice | None = None


class EveryChoice:
    """Variables for each instance of the `followed` branches. The other open ones might choose anything."""

    def __init__(self, space: WhatIfSpace, followed: Sequence[str]) -> None:
        self.space, self.followed, self._diagrams = space, set(followed), Diagrams()
        self._variables = [variable for name in followed for variable in _variables_of(space, name)]
        self._of_instance: dict[TaskInstance, list[int]] = {}
        for at, variable in enumerate(self._variables):
            self._of_instance.setdefault(variable.instance, []).append(at)

    def sweep(self, events: Sequence[tuple[ForcedResult, ...]]) -> BitSweep:
        """Each of its conditions has a diagram for each of the events: read it with `by_what_if`."""
        return self.sweep_of([WhatIfRun({}, forced) for forced in events])

    def sweep_of(self, what_ifs: Sequence[WhatIfRun], usual: Choices | None = None) -> BitSweep:
        """The what-ifs and `usual` may give choices to those that are not followed."""
        sweep = BitSweep(self.space, what_ifs, usual=usual)
        sweep.undecided |= dict.fromkeys(self.followed, NEVER)
        for at, (instance, options, part) in enumerate(self._variables):
            for option, choice in enumerate(options) if part is None else [(1, part)]:
                sweep.chosen.setdefault(instance, {})[choice] = in_every_what_if(self._where_picked({at: option}))
        return sweep

    def sweeps(self, events: Sequence[tuple[ForcedResult, ...]]) -> Iterator[BitSweep]:
        return map(self.sweep, batches(events))

    def where(self, choices: Choices) -> Condition:
        """Where the branches choose so. That is nowhere if one of them is not followed."""
        if not set(choices).issubset(self.followed):
            return NEVER
        picks = {}
        for at, (instance, options, part) in enumerate(self._variables):
            if instance.task in choices:
                choice = at_index(choices[instance.task], self.space.dag.entry(instance))
                if part is None:
                    picks[at] = options.index(choice)
                elif part == choice or not isinstance(choice, BadTarget):  # beside a bad target, nothing counts
                    picks[at] = int(part[0] in choice)
        return self._where_picked(picks)

    def ways_to(self, wanted: Condition, unwanted: Condition) -> Iterator[Choices]:
        """Choices that each rule out `unwanted`, with none to spare, until all of `wanted` is covered.

        They are only for `choice_text`: an index that chooses for itself is named as `pick[0]`.
        """
        while wanted:
            picks = dict(sorted(needed_to_avoid(unwanted, example(wanted)).items()))
            yield self._described(picks)
            wanted &= ~self._where_picked(picks)

    def examples(self, diagrams: Iterable[Condition]) -> dict[Condition, Choices]:
        """For each diagram, a choice for every branch under which it holds. Few of them are different objects."""
        shared = [self._with_whole_choices({}, self._of_instance)]
        positions: dict[Condition, int] = {}
        for diagram in dict.fromkeys(diagrams):
            picks = example(diagram)
            picks = self._with_whole_choices(picks, {self._variables[at].instance for at in picks})
            fitting = (
                nth for nth, one in enumerate(shared) if all(one.get(at, picks[at]) == picks[at] for at in picks)
            )
            positions[diagram] = next(fitting, len(shared))
            shared += [{}] if positions[diagram] == len(shared) else []
            shared[positions[diagram]] |= picks
        choices = [self._as_choices(self._with_whole_choices(picks, self._of_instance)) for picks in shared]
        return {diagram: choices[position] for diagram, position in positions.items()}

    def _where_picked(self, picks: Picks) -> Condition:
        return all_of(
            self._diagrams.takes(at, option, len(self._variables[at].options)) for at, option in picks.items()
        )

    def _with_whole_choices(self, picks: Picks, instances: Iterable[TaskInstance]) -> dict[int, int]:
        """Fills in the other variables of these instances. A branch that picks several picks one child, if it may."""
        whole = dict(picks)
        for its in map(self._of_instance.__getitem__, instances):
            free = [at for at in its if at not in picks]
            whole |= dict.fromkeys(free, 0)
            children = [at for at in free if type(self._variables[at].part) is tuple]
            if children and not any(whole[at] for at in its):
                whole[children[0]] = 1
        return whole

    def _as_choices(self, picks: Picks) -> Choices:
        by_index: dict[str, list[Choice]] = {}
        for instance, its in self._of_instance.items():
            if (first := self._variables[its[0]]).part is None:
                choice = first.options[picks[its[0]]]
            else:
                choice = as_one_set([self._variables[at].part for at in its if picks[at]])
            by_index.setdefault(instance.task, []).append(choice)
        made = {name: as_one_choice(each, name in self.space.dag.loop) for name, each in by_index.items()}
        return {**self.space.usual_choices, **made}

    def _described(self, picks: Picks) -> Choices:
        described: dict[str, Choice] = {}
        for at, option in picks.items():
            instance, options, part = self._variables[at]
            name = label(*instance) if len(self.space.dag.indexes.get(instance.task, ())) > 1 else instance.task
            if part is None:
                described[name] = options[option]
            else:
                so_far = described.setdefault(name, AnySet([], []))
                (so_far.including if option else so_far.excluding).extend(part)
        return described


def _variables_of(space: WhatIfSpace, name: str) -> Iterator[_Variable]:
    for instance in space.dag.indexes.get(name) or [space.dag.whole[name]]:
        if space.picks_several(name) and space.dag.children[name]:
            parts = [*((child,) for child in space.dag.children[name]), *space.bad_options[name]]
            yield from (_Variable(instance, (False, True), part) for part in parts)
        else:
            yield _Variable(instance, [choice for choice in space.options[name] if not is_by_index(choice)])


def under_every_choice(
    space: WhatIfSpace, question: Callable[[EveryChoice], T], among: Collection[str] | None = None
) -> T:
    """If the diagrams grow too large, the question is asked again with no branch followed, and wider bounds."""
    wanted = space.options if among is None else set(among)
    followed = [name for name in _depth_first(space.dag) if name in wanted] if wanted else []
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
