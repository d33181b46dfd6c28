"""Conditions as formulas over variables, and a SAT solver that finds values which make some of them true."""

from collections.abc import Hashable, Iterable

from .. import budgets
from .conditions import ALWAYS, NEVER, Condition, Formula


class GaveUp(Exception):
    """The SAT solver found neither values nor a proof that there are none."""


class _Literal:
    """A formula: the SAT solver's number for a variable, or for an `and` of two formulas. A negative one is `not`."""

    __slots__ = ("circuit", "number")

    def __init__(self, circuit: "Circuit", number: int) -> None:
        self.circuit, self.number = circuit, number

    def __and__(self, other: Condition) -> Condition:
        if isinstance(other, int):
            return self if other else NEVER
        return self.circuit.and_gate(self.number, other.number, sign=1)

    def __or__(self, other: Condition) -> Condition:
        if isinstance(other, int):
            return ALWAYS if other else self
        return self.circuit.and_gate(-self.number, -other.number, sign=-1)  # De Morgan's law

    def __invert__(self) -> Formula:
        return _Literal(self.circuit, -self.number)

    __rand__, __ror__ = __and__, __or__


class Circuit:
    """Formulas, and the SAT solver that knows them.

    Which values the solver finds depends on the order in which formulas were built. So never build them in the order of
    a set, which changes from one Python process to the next.
    """

    def __init__(self) -> None:
        from pysat.solvers import Solver  # most questions need no SAT solver

        self._solver = Solver(name="cadical195")
        self.most_conflicts = budgets.SAT_CONFLICTS
        self._last_number = 0
        self._gates: dict[tuple[int, int], int] = {}
        # The solver gets the clauses of an `and` only once a question needs it.
        self._unsent_gates: dict[int, tuple[int, int]] = {}
        self._values: list[int] = []
        self._named: dict[Hashable, Formula] = {}

    def variable(self) -> Formula:
        self._last_number += 1
        return _Literal(self, self._last_number)

    def named(self, name: Hashable) -> Formula:
        """The same variable for all who ask by this name."""
        if name not in self._named:
            self._named[name] = self.variable()
        return self._named[name]

    def and_gate(self, one: int, other: int, sign: int) -> Condition:
        """The `and` of two formulas, given by their numbers. With a `sign` of -1, its negation."""
        if one == -other:
            return NEVER if sign > 0 else ALWAYS
        if one == other:
            return _Literal(self, sign * one)
        pair = (one, other) if one < other else (other, one)
        if pair not in self._gates:
            self._gates[pair] = number = self.variable().number
            self._unsent_gates[number] = pair
        return _Literal(self, sign * self._gates[pair])

    def require_any(self, conditions: Iterable[Condition]) -> None:
        """From now on, at least one of these holds."""
        options = list(conditions)
        if ALWAYS not in options:
            self._solver.add_clause(self._send(options))

    def can_hold(self, conditions: Iterable[Condition]) -> bool:
        """Whether all can hold at once. If so, `holds` reads the values that were found. Raises `GaveUp`."""
        wanted = list(conditions)
        if NEVER in wanted:
            return False
        self._solver.conf_budget(self.most_conflicts)
        found = self._solver.solve_limited(self._send(wanted))
        if found is None:
            raise GaveUp
        self._values = self._solver.get_model() or []
        return bool(found)

    def to_blame(self) -> set[int]:
        """After `can_hold` has said no: the numbers of some of its conditions, which are enough for that."""
        return set(self._solver.get_core() or ())

    def holds(self, condition: Condition) -> bool:
        """With the values last found. Only for a variable, or a formula that was asked about or made readable."""
        if isinstance(condition, int):
            return bool(condition)
        position = abs(condition.number) - 1
        is_true = position < len(self._values) and self._values[position] > 0
        return is_true if condition.number > 0 else not is_true

    def as_found(self, condition: Condition) -> Condition:
        """The condition or its negation, whichever holds with the values last found."""
        return condition if self.holds(condition) else ~condition

    def make_readable(self, conditions: Iterable[Condition]) -> None:
        """Lets `holds` be asked about these, from the next `can_hold` on."""
        self._send(conditions)

    def prefer(self, conditions: Iterable[Condition]) -> None:
        """The solver tries first to make these true."""
        self._solver.set_phases(self._send(conditions))

    def _send(self, conditions: Iterable[Condition]) -> list[int]:
        """Gives the solver the clauses that define these formulas, and returns their numbers. Constants have none."""
        numbers = [condition.number for condition in conditions if not isinstance(condition, int)]
        for first in numbers:
            pending = [abs(first)]
            while pending:
                if pair := self._unsent_gates.pop(number := pending.pop(), None):
                    one, other = pair
                    self._solver.append_formula([[-number, one], [-number, other], [number, -one, -other]])
                    pending += [abs(one), abs(other)]
        return numbers
