"""Conditions about what branches choose, as decision diagrams.

A diagram asks only about the choices that make a difference. Once the arms of a branch have joined, nothing after the
join mentions that branch, so independent branches add to the work and do not multiply it. Unlike a formula, a diagram
that no choices meet is NEVER, and equal diagrams are one object.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from operator import and_, or_
from typing import cast

from .. import budgets
from .conditions import ALWAYS, NEVER, Condition, any_of, positions

# For some variables, the position of the option that each takes. The others take their first.
Picks = Mapping[int, int]


class TooLarge(Exception):
    """The choices are so entangled that their diagrams have used up the budget."""


class _Node:
    """Asks which option one variable takes. The `children`, one for each option, ask only about lower variables."""

    __slots__ = ("children", "diagrams", "number", "opposite", "variable")
    opposite: "_Node"

    def __init__(self, diagrams: "Diagrams", number: int, variable: int, children: tuple[Condition, ...]) -> None:
        self.diagrams, self.number, self.variable, self.children = diagrams, number, variable, children

    def __and__(self, other: Condition) -> Condition:
        if isinstance(other, _Node):
            return self.diagrams.both(self, other)
        return self if other else NEVER

    def __or__(self, other: Condition) -> Condition:
        return ~(self.opposite & ~other)

    def __invert__(self) -> "_Node":
        return self.opposite

    __rand__, __ror__ = __and__, __or__


class Diagrams:
    """Makes diagrams that can be combined with each other. Combining them raises `TooLarge` past the budget."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[int, tuple[Condition, ...]], _Node] = {}
        self._conjunctions: dict[tuple[_Node, _Node], Condition] = {}

    def takes(self, variable: int, option: int, options: int) -> Condition:
        """Where the variable takes this one of its options."""
        return self._node(variable, tuple(ALWAYS if nth == option else NEVER for nth in range(options)))

    def both(self, one: _Node, other: _Node) -> Condition:
        # With a stack of its own, since a diagram can be deeper than Python's recursion.
        pending = [(one, other)]
        while (answer := self._known(one, other)) is None:
            left, right = pending[-1]
            top = left if left.variable > right.variable else right
            pairs = list(zip(_children_at(left, top), _children_at(right, top), strict=True))
            children = [self._known(*pair) for pair in pairs]
            if None in children:
                pending.append(cast("tuple[_Node, _Node]", pairs[children.index(None)]))
            else:
                children_known = cast("tuple[Condition, ...]", tuple(children))
                self._conjunctions[_key(*pending.pop())] = self._node(top.variable, children_known)
                if len(self._conjunctions) > budgets.DIAGRAM_STEPS:
                    raise TooLarge
        return answer

    def _known(self, one: Condition, other: Condition) -> Condition | None:
        """The `and` of the two, if that takes no more work."""
        if not isinstance(one, _Node):
            return other if one else NEVER
        if not isinstance(other, _Node):
            return one if other else NEVER
        if one is other:
            return one
        return NEVER if one is other.opposite else self._conjunctions.get(_key(one, other))

    def _node(self, variable: int, children: tuple[Condition, ...]) -> Condition:
        if children.count(children[0]) == len(children):
            return children[0]
        if (variable, children) not in self._nodes:
            node = _Node(self, len(self._nodes), variable, children)
            node.opposite = _Node(self, node.number + 1, variable, tuple([~child for child in children]))
            node.opposite.opposite = node
            self._nodes[variable, children], self._nodes[variable, node.opposite.children] = node, node.opposite
        return self._nodes[variable, children]


def _key(one: _Node, other: _Node) -> tuple[_Node, _Node]:
    return (one, other) if one.number < other.number else (other, one)


def _children_at(node: _Node, top: _Node) -> tuple[Condition, ...]:
    return node.children if node.variable == top.variable else (node,) * len(top.children)


def example(diagram: Condition) -> Picks:
    """Picks under which the diagram holds, with early options where it can. It must not be NEVER."""
    picks = {}
    while isinstance(diagram, _Node):
        picks[diagram.variable], diagram = next((nth, child) for nth, child in enumerate(diagram.children) if child)
    return picks


def holds(diagram: Condition, picks: Picks) -> bool:
    while isinstance(diagram, _Node):
        diagram = diagram.children[picks.get(diagram.variable, 0)]
    return bool(diagram)


def needed_to_avoid(diagram: Condition, picks: Picks) -> Picks:
    """The diagram does not hold under the picks. These of them are enough for that, and none is to spare."""
    needed = {}
    while isinstance(diagram, _Node):
        whatever_it_takes = any_of(diagram.children)
        if holds(whatever_it_takes, picks):
            needed[diagram.variable] = option = picks.get(diagram.variable, 0)
            diagram = diagram.children[option]
        else:
            diagram = whatever_it_takes
    return needed


# A diagram for each what-if of a list


class _ByWhatIf:
    """For each diagram, the bits of the what-ifs that have it. An integer is one whose diagrams are all constant."""

    __slots__ = ("cases",)

    def __init__(self, cases: dict[Condition, int]) -> None:
        self.cases = cases

    def __and__(self, other: Condition) -> Condition:
        return _combined(self, other, and_, neutral=ALWAYS)

    def __or__(self, other: Condition) -> Condition:
        return _combined(self, other, or_, neutral=NEVER)

    def __invert__(self) -> Condition:
        return _from_cases({~diagram: bits for diagram, bits in self.cases.items()})

    __rand__, __ror__ = __and__, __or__


def in_every_what_if(diagram: Condition) -> Condition:
    """The diagram as a condition that can be combined with bits."""
    return _from_cases({diagram: -1})


def by_what_if(condition: Condition, count: int) -> dict[int, Condition]:
    """For the position of each of `count` what-ifs, the diagram that the condition has there, unless that is NEVER."""
    cases = ((diagram, bits) for diagram, bits in _cases(condition).items() if diagram)
    return {position: diagram for diagram, bits in cases for position in positions(bits, count)}


def holds_in_some(condition: Condition, count: int) -> bool:
    """Whether it holds in any of `count` what-ifs, under any choices."""
    return any(diagram and bits & (1 << count) - 1 for diagram, bits in _cases(condition).items())


def in_one_what_if(condition: Condition, position: int) -> Condition:
    return next(diagram for diagram, bits in _cases(condition).items() if bits >> position & 1)


def _cases(condition: object) -> dict[Condition, int]:
    if isinstance(condition, _ByWhatIf):
        return condition.cases
    assert isinstance(condition, int)
    return {diagram: bits for diagram, bits in ((ALWAYS, condition), (NEVER, ~condition)) if bits}


def _from_cases(cases: dict[Condition, int]) -> Condition:
    is_constant = len(cases) == (ALWAYS in cases) + (NEVER in cases)
    return cases.get(ALWAYS, 0) if is_constant else cast("Condition", _ByWhatIf(cases))


def _combined(
    one: _ByWhatIf, other: Condition, operator: Callable[[Condition, Condition], Condition], neutral: Condition
) -> Condition:
    """A join gathers many cases, and each upstream changes few of them. So only those are looked at."""
    if isinstance(other, int) and other in (ALWAYS, NEVER):
        return cast("Condition", one) if other == neutral else other
    many, few = one.cases, _cases(other)
    if len(many) < len(few):
        many, few = few, many
    if few.get(~neutral, 0) < 0:  # it settles the result of all but some what-ifs
        cases, to_change = {~neutral: few[~neutral]}, ~few[~neutral]
    else:
        cases, to_change = dict(many), ~few.get(neutral, 0)
    # The newest cases come from the upstream that was added last, and are the likeliest to change.
    changed = list(_cases_within(many, to_change, chain((ALWAYS, NEVER), reversed(many))))
    for diagram, bits in changed:
        if kept := cases.pop(diagram, 0) & ~bits:
            cases[diagram] = kept
    for diagram, bits in changed:
        for its_diagram, shared in _cases_within(few, bits, chain((ALWAYS, NEVER, diagram, ~diagram), few)):
            result = operator(diagram, its_diagram)
            cases[result] = cases.get(result, 0) | shared
    return _from_cases(cases)


def _cases_within(
    cases: dict[Condition, int], bits: int, likeliest_first: Iterable[Condition]
) -> Iterator[tuple[Condition, int]]:
    for diagram in likeliest_first:
        if diagram in cases and (shared := cases[diagram] & bits):
            yield diagram, shared
            if not (bits := bits ^ shared):
                return
