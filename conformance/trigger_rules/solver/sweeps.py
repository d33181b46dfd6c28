"""The bounds of many situations at once: of a list of them, as bits, or of all that are open, as formulas."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, islice

from trigger_rules_ref import ENDS_AS, FINAL_STATES, TaskInstance, rejected_tasks

from .. import limits
from .bounds import Bounds, Doings, Skip
from .choices import ByIteration, Choice, at_index, choosing
from .conditions import ALWAYS, NEVER, Condition, add, any_of, positions, several
from .fail_fast import bounds_of
from .formulas import Circuit, Formula
from .rule_bounds import Ends
from .situations import Act, Situation, Situations


class _Conditional(Doings):
    """Doings that hang on conditions: where each act happens, and where each choice is made."""

    def __init__(self, situations: Situations) -> None:
        super().__init__(situations.dag)
        self.situations = situations
        self.acts: dict[Act, Condition] = {}
        # Where several of a branch's choices hold, it chooses them all.
        self.chosen: dict[TaskInstance, dict[Choice, Condition]] = {}
        self.undecided: dict[str, Condition] = {}

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(self)

    def ends(self, instance: TaskInstance) -> Ends:
        ends = self._by_choice(instance, super().ends(instance))
        name, index = instance
        for target in dict.fromkeys([(name, None), (name, index), (self.dag.mapped_group.get(name, name), None)]):
            for action, end in ENDS_AS.items():
                if happens := self.acts.get(Act(*target, action)):
                    ends = {other: kept for other, condition in ends.items() if (kept := condition & ~happens)}
                    add(ends, end, happens)
        return ends

    def chooses_badly(self, instance: TaskInstance) -> bool:
        return instance.task not in self.situations.options and super().chooses_badly(instance)

    def _by_choice(self, instance: TaskInstance, ends: Ends) -> Ends:
        """A branch that would succeed fails where its choice is a bad one."""
        name = instance.task
        if not (bad := self.situations.bad_options.get(name)) or "success" not in ends:
            return ends
        undecided = self.undecided.get(name, NEVER)
        must_fail = any_of(self.chosen.get(instance, {}).get(choice, NEVER) for choice in bad)
        must_fail |= undecided if bad == self.situations.options[name] else NEVER
        ends = dict(ends)
        returns = ends.pop("success")
        add(ends, "success", returns & ~must_fail)
        add(ends, "failed", returns & (must_fail | undecided))
        return ends

    def skips(self, skipper: TaskInstance) -> Mapping[str, Skip]:
        if skipper.task not in self.situations.options:
            return super().skips(skipper)
        task = self.dag.tasks[skipper.task]

        def rejected(choice: Choice) -> list[str]:
            return rejected_tasks(self.dag, skipper.task, choosing(task, choice))

        spared = dict.fromkeys(rejected(False if task.short_circuit else ()), NEVER)
        for choice, condition in self.chosen.get(skipper, {}).items():
            for name in spared.keys() - rejected(choice):
                spared[name] |= condition
        undecided = self.undecided.get(skipper.task, NEVER)
        might_spare = {name: where | undecided for name, where in spared.items()}
        if undecided and self.situations.scenario.traits_of(skipper.task).can_choose is not None:
            options = self.situations.options[skipper.task]
            each = [set(rejected(choice)) for choice in options if not self.situations.is_bad(skipper.task, choice)]
            for name, where in spared.items():
                if all(name in one for one in each):
                    might_spare[name] = where
                elif not any(name in one for one in each):
                    spared[name] = where | undecided
        return {name: Skip(~where, ~might_spare[name]) for name, where in spared.items() if ~where}

    def _parts(self, name: str) -> list[TaskInstance]:
        return self.dag.indexes.get(name) or [self.dag.whole[name]]


class Sweep(_Conditional):
    """With `anything_else`, every task might also do whatever else it may do."""

    def __init__(self, situations: Situations, listed: Sequence[Situation], anything_else: bool = False) -> None:
        super().__init__(situations)
        self.listed, self._anything_else = listed, anything_else
        for position, situation in enumerate(listed):
            for act in situation.acts:
                add(self.acts, act, 1 << position)
        self.undecided = dict.fromkeys(situations.options, ALWAYS)
        first = 0
        for choices, alike in groupby(situation.choices for situation in listed):
            count = len(list(alike))
            bits = ((1 << count) - 1) << first
            for name, choice in choices.items():
                self.undecided[name] &= ~bits
                for part in self._parts(name):
                    add(self.chosen.setdefault(part, {}), at_index(choice, self.dag.entry(part)), bits)
            first += count

    def ends(self, instance: TaskInstance) -> Ends:
        if self._anything_else:
            actions = [
                self.dag.tasks[instance.task].action(self.dag.entry(instance)),
                *self.situations.may_do(instance.task),
            ]
            ends: Ends = {ENDS_AS[action]: ALWAYS for action in actions}
            return {"failed": ALWAYS, **ends} if self.chooses_badly(instance) else self._by_choice(instance, ends)
        return super().ends(instance)

    def suppose_the_failures_happen(self) -> None:
        """Leaves out, of each situation, the choices under which its failing task would not get to run."""
        for (name, index, action), happens in self.acts.items():
            if action == "fail" and (index is not None or name not in self.dag.indexes):
                others = dict.fromkeys([*FINAL_STATES, "absent"], ~happens)
                self.only_ends[TaskInstance(name, index)] = {**others, "failed": ALWAYS}

    def positions(self, condition: Condition) -> Iterator[int]:
        return positions(condition, len(self.listed))

    def where(self, condition: Condition) -> Iterator[Situation]:
        return (self.listed[position] for position in self.positions(condition))


def sweeps(situations: Situations, listed: Iterable[Situation]) -> Iterator[Sweep]:
    remaining = iter(listed)
    while batch := list(islice(remaining, limits.SITUATIONS_AT_ONCE)):
        yield Sweep(situations, batch)


class OpenSweep(_Conditional):
    """A variable for each of these acts, and for each choice.

    `or_nothing` lets a branch choose nothing too, unless its choices are known.
    Sweeps on one `circuit` share their variables.
    """

    def __init__(
        self, situations: Situations, acts: Collection[Act], or_nothing: bool = False, circuit: Circuit | None = None
    ) -> None:
        super().__init__(situations)
        self.circuit = circuit or Circuit()
        self.acts = {act: self.circuit.named(act) for act in acts}
        for act, happens in self.acts.items():
            if situations.is_empty_list(act):  # and so has no index to fail
                failures = situations.acts(situations.tasks_in(act), ["fail"])
                self.circuit.require_any([~happens, ~any_of(self.acts.get(one, NEVER) for one in failures)])
        for name, options in situations.options.items():
            for part in self._parts(name):
                if situations.picks_several(name):
                    arms = [*((child,) for child in self.dag.children[name]), *situations.bad_options[name]]
                    self.chosen[part] = {arm: self.circuit.named((part, arm)) for arm in arms}
                    continue
                is_known = situations.scenario.traits_of(name).can_choose is not None
                nothing = [()] if or_nothing and self.dag.tasks[name].branch is not None and not is_known else []
                self.chosen[part] = {choice: self.circuit.named((part, choice)) for choice in [*options, *nothing]}
                self.circuit.require_any(self.chosen[part].values())
                self.circuit.require_any([~several(self.chosen[part].values())])

    def some(self, action: str) -> Condition:
        return any_of(self.acts[act] for act in self.acts if act.action == action)

    def at_most_one(self, action: str) -> Condition:
        return ~several(self.acts[act] for act in self.acts if act.action == action)

    def found(self) -> Situation:
        """The situation that the solver has just found."""
        choices = {}
        for name in self.situations.options:
            each = tuple(self._choice_of(part) for part in self._parts(name))
            each = ByIteration(each) if name in self.dag.loop else each
            choices[name] = each if len(set(each)) > 1 else each[0]
        return Situation(choices, tuple(act for act, happens in self.acts.items() if self.circuit.holds(happens)))

    def as_found(self, names: Collection[str]) -> list[Formula]:
        """What these tasks do and choose in the situation just found."""
        variables = [
            happens for act, happens in self.acts.items() if any(one in names for one in self.situations.tasks_in(act))
        ]
        variables += [one for part, made in self.chosen.items() if part.task in names for one in made.values()]
        return [variable if self.circuit.holds(variable) else ~variable for variable in variables]

    def _choice_of(self, part: TaskInstance) -> Choice:
        made = [choice for choice, condition in self.chosen[part].items() if self.circuit.holds(condition)]
        if bad := [choice for choice in made if self.situations.is_bad(part.task, choice)]:
            return bad[0]
        return tuple(child for (child,) in made) if self.situations.picks_several(part.task) else made[0]
