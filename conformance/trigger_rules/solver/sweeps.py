"""The bounds of many what-ifs in one sweep: of a list of them, as bits, or of all that are possible, as formulas."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import groupby, islice
from typing import TypeVar

from trigger_rules_ref import ENDS_AS, FINAL_STATES, Action, TaskInstance

from .bounds import Bounds, SkipCondition, TaskResults
from .choices import Choice, Choices, as_one_choice, as_one_set, at_index
from .conditions import ALWAYS, NEVER, Condition, add, any_of, as_bits, positions, several
from .fail_fast import bounds_of
from .formulas import Circuit
from .rule_bounds import EndConditions, must_be
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace

# The what-ifs of one `BitSweep`. Longer integers save little time, and each task holds several in memory.
_BATCH_SIZE = 2**15

T = TypeVar("T")


class Sweep(TaskResults):
    """Task results that differ from one what-if to the next, and their bounds."""

    def __init__(self, space: WhatIfSpace) -> None:
        super().__init__(space.dag)
        self.space = space
        # Where each result is forced.
        self.forced: dict[ForcedResult, Condition] = {}
        # Where each branch makes each choice. Where several of its choices hold, it chooses them all.
        self.chosen: dict[TaskInstance, dict[Choice, Condition]] = {}
        # Where a branch is given no choice, and so might make any.
        self.undecided: dict[str, Condition] = {}
        # Where a task never finishes. This shows what can end before it does.
        self.held: Mapping[str, Condition] = {}

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(self)

    def ends(self, instance: TaskInstance) -> EndConditions:
        ends = self._with_bad_choices(instance, super().ends(instance))
        name, index = instance
        for target in dict.fromkeys([(name, None), (name, index), (self.dag.mapped_group.get(name, name), None)]):
            for action, end in ENDS_AS.items():
                if is_forced := self.forced.get(ForcedResult(*target, action)):
                    ends = {other: kept for other, condition in ends.items() if (kept := condition & ~is_forced)}
                    add(ends, end, is_forced)
        if held := self.held.get(name):
            return {**{end: kept for end, where in ends.items() if (kept := where & ~held)}, "waiting": held}
        return ends

    def fails_to_choose(self, instance: TaskInstance) -> bool:
        return instance.task not in self.space.options and super().fails_to_choose(instance)

    def _with_bad_choices(self, instance: TaskInstance, ends: EndConditions) -> EndConditions:
        """A branch that would succeed fails where Airflow does not accept its choice."""
        name = instance.task
        if not (bad := self.space.bad_options.get(name)) or "success" not in ends:
            return ends
        undecided = self.undecided.get(name, NEVER)
        must_fail = any_of(self.chosen.get(instance, {}).get(choice, NEVER) for choice in bad)
        must_fail |= undecided if bad == self.space.options[name] else NEVER
        ends = dict(ends)
        returns = ends.pop("success")
        add(ends, "success", returns & ~must_fail)
        add(ends, "failed", returns & (must_fail | undecided))
        return ends

    def skips(self, skipper: TaskInstance) -> Mapping[str, SkipCondition]:
        if skipper.task not in self.space.options:
            return super().skips(skipper)
        skipped_by = partial(self.space.rejected_by, skipper.task)
        must_spare = dict.fromkeys(skipped_by(False if self.dag.tasks[skipper.task].short_circuit else ()), NEVER)
        for choice, condition in self.chosen.get(skipper, {}).items():
            for name in sorted(must_spare.keys() - skipped_by(choice).keys()):
                must_spare[name] |= condition
        undecided = self.undecided.get(skipper.task, NEVER)
        might_spare = {name: where | undecided for name, where in must_spare.items()}
        if self.space.scenario.traits_of(skipper.task).can_choose is not None:
            # Its choices are known, so a task that all of them treat alike is not in doubt. A watcher is often one.
            options = dict.fromkeys([*self.space.options[skipper.task], *self.chosen.get(skipper, {})])
            by_option = [skipped_by(one) for one in options if one not in self.space.bad_options[skipper.task]]
            for name, where in must_spare.items():
                if all(name in skipped for skipped in by_option):
                    might_spare[name] = where
                elif not any(name in skipped for skipped in by_option):
                    must_spare[name] = ALWAYS
        return {name: SkipCondition(~where, ~might_spare[name]) for name, where in must_spare.items() if ~where}

    def holding(self, held: Mapping[str, Condition]) -> "Sweep":
        """The same what-ifs, in which these tasks never finish."""
        twin = copy(self)
        vars(twin).pop("bounds", None)
        twin.held, twin.only_ends = held, {}
        return twin

    def with_these_last(self, last: Mapping[str, Condition]) -> "Sweep":
        """Only the orders in which all that can end before these tasks does."""
        narrowed = self.holding({})
        for instance, ends in self.holding(last).bounds.final.items():
            # A skipper that finishes later can still overwrite upstream_failed.
            can_be_skipped = instance in self.bounds.skippers or instance.task in self.dag.indexes
            lasting = ("success", "skipped") if can_be_skipped else ("success", "skipped", "upstream_failed")
            is_interrupted = self.bounds.interrupted.get(instance, NEVER)  # a defect may then overwrite any state
            ends_before = {end: must_be(ends, [end]) & ~is_interrupted for end in lasting}
            is_still_open = ~any_of(ends_before.values())
            narrowed.only_ends[instance] = {
                end: is_still_open | ends_before.get(end, NEVER) for end in (*FINAL_STATES, "absent", "expanded")
            }
        return narrowed

    def made_to_fail(self) -> dict[str, Condition]:
        """For each task, where the what-if fails it, or one of its indexes."""
        found: dict[str, Condition] = {}
        for forced, where in self.forced.items():
            add(found, forced.name, where if forced.action == "fail" else NEVER)
        return found

    def _parts(self, name: str) -> list[TaskInstance]:
        return self.dag.indexes.get(name) or [self.dag.whole[name]]


class BitSweep(Sweep):
    """Each condition has one bit for each of the `what_ifs`.

    With `anything_else`, every task might also fail or skip itself, if it can. A branch makes its `usual` choice, if it
    has one, in the what-ifs that give it none.
    """

    def __init__(
        self,
        space: WhatIfSpace,
        what_ifs: Sequence[WhatIfRun],
        anything_else: bool = False,
        usual: Choices | None = None,
    ) -> None:
        super().__init__(space)
        self.what_ifs, self._anything_else, self._any_skips = what_ifs, anything_else, False
        for position, what_if in enumerate(what_ifs):
            for forced in what_if.forced:
                add(self.forced, forced, 1 << position)
        self.undecided = dict.fromkeys(space.options, ALWAYS)
        first, made = 0, dict[tuple[str, Choice], Condition]()
        # Neighbours in the list mostly have the same choices, and their bits are set together.
        for choices, neighbours in groupby(what_if.choices for what_if in what_ifs):
            count = len(list(neighbours))
            bits = ((1 << count) - 1) << first
            for name, choice in choices.items():
                self.undecided[name] &= ~bits
                add(made, (name, choice), bits)
            first += count
        for name, choice in (usual or {}).items():
            add(made, (name, choice), self.undecided.pop(name))
        for (name, choice), where in made.items():
            for part in self._parts(name):
                add(self.chosen.setdefault(part, {}), at_index(choice, self.dag.entry(part)), where)

    def ends(self, instance: TaskInstance) -> EndConditions:
        if not self._anything_else:
            ends = dict(super().ends(instance))
            if self._any_skips and "skip" in self.space.may_do(instance.task):
                add(ends, "skipped", ends.get("success", NEVER))
            return ends
        as_written = self.dag.tasks[instance.task].action(self.dag.entry(instance))
        ends = {ENDS_AS[action]: ALWAYS for action in (as_written, *self.space.may_do(instance.task))}
        return {"failed": ALWAYS, **ends} if self.fails_to_choose(instance) else self._with_bad_choices(instance, ends)

    def allow_any_skips(self) -> None:
        """Each task that succeeds might skip itself instead, if it can."""
        self._any_skips = True

    def assume_the_failures_happen(self) -> None:
        """Leaves out, of each what-if, the choices under which its failing task would not get to run."""
        for (name, index, action), is_forced in self.forced.items():
            if action == "fail" and (index is not None or name not in self.dag.indexes):
                others = dict.fromkeys([*FINAL_STATES, "absent"], ~is_forced)
                self.only_ends[TaskInstance(name, index)] = {**others, "failed": ALWAYS}

    def positions(self, condition: Condition) -> Iterator[int]:
        return positions(condition, len(self.what_ifs))

    def count(self, condition: Condition) -> int:
        return (as_bits(condition) & (1 << len(self.what_ifs)) - 1).bit_count()

    def where(self, condition: Condition) -> Iterator[WhatIfRun]:
        return (self.what_ifs[position] for position in self.positions(condition))


def bit_sweeps(space: WhatIfSpace, what_ifs: Iterable[WhatIfRun]) -> Iterator[BitSweep]:
    """As many sweeps as so many what-ifs need."""
    return (BitSweep(space, batch) for batch in batches(what_ifs))


def batches(what_ifs: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(what_ifs)
    while batch := list(islice(remaining, _BATCH_SIZE)):
        yield batch


class FormulaSweep(Sweep):
    """Each condition is a formula, with a variable for each of the results that `may_be_forced`, and for each choice.

    With `may_choose_nothing`, a branch may also do that, unless its choices are known. Sweeps on one `circuit` share
    their variables.
    """

    def __init__(
        self,
        space: WhatIfSpace,
        may_be_forced: Iterable[ForcedResult],
        may_choose_nothing: bool = False,
        circuit: Circuit | None = None,
    ) -> None:
        super().__init__(space)
        self.circuit = circuit or Circuit()
        self.forced = {forced: self.circuit.named(forced) for forced in may_be_forced}
        for forced, is_forced in self.forced.items():
            if space.is_empty_list(forced):  # then the map has no index that could fail
                failures = space.failures_and_skips(space.tasks_in(forced), ["fail"])
                self.circuit.require_any([~is_forced, ~any_of(self.forced.get(one, NEVER) for one in failures)])
        for name, options in space.options.items():
            is_unread_branch = (
                self.dag.tasks[name].branch is not None and space.scenario.traits_of(name).can_choose is None
            )
            if space.picks_several(name):
                options = [*((child,) for child in self.dag.children[name]), *space.bad_options[name]]
            elif may_choose_nothing and is_unread_branch:
                options = [*options, ()]
            for part in self._parts(name):
                self.chosen[part] = {choice: self.circuit.named((part, choice)) for choice in options}
                if not space.picks_several(name):  # exactly one
                    self.circuit.require_any(self.chosen[part].values())
                    self.circuit.require_any([~several(self.chosen[part].values())])

    def no_task_does(self, action: Action) -> Condition:
        return ~any_of(is_forced for forced, is_forced in self.forced.items() if forced.action == action)

    def at_most_one_does(self, action: Action) -> Condition:
        return ~several(is_forced for forced, is_forced in self.forced.items() if forced.action == action)

    def found(self) -> WhatIfRun:
        """The what-if that the SAT solver has just found."""
        choices = {}
        for name in self.space.options:
            choices[name] = as_one_choice([self._choice_of(part) for part in self._parts(name)], name in self.dag.loop)
        return WhatIfRun(choices, tuple(one for one, is_forced in self.forced.items() if self.circuit.holds(is_forced)))

    def as_found(self, names: Collection[str]) -> list[Condition]:
        """Conditions that together say: these tasks do and choose as in the what-if just found."""
        variables = [
            is_forced
            for forced, is_forced in self.forced.items()
            if any(name in names for name in self.space.tasks_in(forced))
        ]
        variables += [one for part, made in self.chosen.items() if part.task in names for one in made.values()]
        return list(map(self.circuit.as_found, variables))

    def _choice_of(self, part: TaskInstance) -> Choice:
        made = [choice for choice, condition in self.chosen[part].items() if self.circuit.holds(condition)]
        return as_one_set(made) if self.space.picks_several(part.task) else made[0]
