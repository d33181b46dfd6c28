"""Conditions as formulas over variables, and a SAT solver that finds values for which some of them hold."""

from collections.abc import Hashable, Iterable

from .. import limits
from .conditions import ALWAYS, NEVER, Condition


class GaveUp(Exception):
    """The solver found neither values nor a proof that there are none."""


class Formula:
    """The solver's number for a variable or for an `and` of two formulas. A negative one is the opposite."""

    __slots__ = ("circuit", "number")

    def __init__(self, circuit: "Circuit", number: int) -> None:
        self.circuit, self.number = circuit, number

    def __and__(self, other: Condition) -> Condition:
        if isinstance(other, int):
            return self if other else NEVER
        return self.circuit.both(self.number, other.number, 1)

    def __or__(self, other: Condition) -> Condition:
        if isinstance(other, int):
            return ALWAYS if other else self
        return self.circuit.both(-self.number, -other.number, -1)

    def __invert__(self) -> "Formula":
        return Formula(self.circuit, -self.number)

    __rand__, __ror__ = __and__, __or__


class Circuit:
    def __init__(self) -> None:
        from pysat.solvers import Solver  # most questions need no SAT solver

        self._solver = Solver(name="cadical195")
        self._count = 0
        self._numbers: dict[tuple[int, int], int] = {}
        # The solver learns of an `and` only once a question needs it.
        self._untold: dict[int, tuple[int, int]] = {}
        self._values: list[int] = []
        self._named: dict[Hashable, Formula] = {}

    def variable(self) -> Formula:
        self._count += 1
        return Formula(self, self._count)

    def named(self, name: Hashable) -> Formula:
        """The same variable for all who ask by this name."""
        if name not in self._named:
            self._named[name] = self.variable()
        return self._named[name]

    def both(self, one: int, other: int, sign: int) -> Condition:
        if one == -other:
            return NEVER if sign > 0 else ALWAYS
        if one == other:
            return Formula(self, sign * one)
        pair = (one, other) if one < other else (other, one)
        if pair not in self._numbers:
            self._numbers[pair] = number = self.variable().number
            self._untold[number] = pair
        return Formula(self, sign * self._numbers[pair])

    def require_any(self, conditions: Iterable[Condition]) -> None:
        """From now on, at least one of these holds."""
        options = list(conditions)
        if ALWAYS not in options:
            self._solver.add_clause([self._told(option) for option in options if option])

    def can_hold(self, conditions: Iterable[Condition]) -> bool:
        """Whether all can hold at once. If so, `holds` reads one way for them to. Raises `GaveUp`."""
        wanted = list(conditions)
        if NEVER in wanted:
            return False
        self._solver.conf_budget(limits.SAT_CONFLICTS)
        found = self._solver.solve_limited([self._told(one) for one in wanted if one != ALWAYS])
        if found is None:
            raise GaveUp
        self._values = self._solver.get_model() or []
        return bool(found)

    def holds(self, condition: Condition) -> bool:
        """Of a variable, or of a formula that is watched or that a question has needed."""
        if isinstance(condition, int):
            return bool(condition)
        position = abs(condition.number) - 1
        is_true = position < len(self._values) and self._values[position] > 0
        return is_true if condition.number > 0 else not is_true

    def watch(self, conditions: Iterable[Condition]) -> None:
        """Makes these readable by `holds`."""
        for condition in conditions:
            if not isinstance(condition, int):
                self._told(condition)

    def prefer(self, formulas: Iterable[Formula]) -> None:
        self._solver.set_phases([self._told(formula) for formula in formulas])

    def _told(self, formula: Formula) -> int:
        pending = [abs(formula.number)]
        while pending:
            if pair := self._untold.pop(number := pending.pop(), None):
                one, other = pair
                self._solver.append_formula([[-number, one], [-number, other], [number, -one, -other]])
                pending += [abs(one), abs(other)]
        return formula.number
