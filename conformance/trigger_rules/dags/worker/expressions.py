"""The values that an expression in a function can have, worked out without running any of the user's code."""

from __future__ import annotations

import ast
import builtins
import inspect
import random
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import islice, product
from types import FunctionType, ModuleType
from typing import Any

from .callables import lineage
from .source import enclosed, source_of

# Stands for any value at all.
UNKNOWN: Any = object()
# Of the values of one expression, and of the ways through one function.
MOST_WAYS = 1_000
Locals = dict[str, Any]

_SCALARS = (str, int, bool, type(None))
_SEQUENCES = (list, tuple, set, frozenset)
_IDS = ("task_id", "group_id", "node_id", "operator")
_TEXT_METHODS = ("format", "join", "lower", "upper", "replace", "strip")
_CONVERSIONS = (list, tuple, set, sorted, str)


class Unreadable(Exception):
    """The function does something that is not followed."""


class Keywords(dict[str, Any]):
    """A `**kwargs`, which holds more than is known."""


def is_plain(value: Any) -> bool:
    """Whether it is made only of Python's own data, all of it known."""
    if type(value) is dict:
        return is_plain(list(value.items()))
    return all(map(is_plain, value)) if type(value) in _SEQUENCES else type(value) in _SCALARS


def untemplated(value: Any) -> Any:
    """A field's value, unless Airflow fills it in as the task starts."""
    return value if is_plain(value) and not any(mark in repr(value) for mark in ("{{", "{%", "{#")) else UNKNOWN


class Expressions:
    def __init__(self, function: FunctionType, call: Callable[[FunctionType, list[Any], Locals], list[Any]]) -> None:
        """`call` gives what a helper returns for some arguments."""
        code = function.__code__
        self._source, self._call = source_of(code.co_filename), call
        self._definition = self._source.definition(function)
        self._own = {*code.co_varnames, *code.co_cellvars}
        self._outer = {**vars(builtins), **function.__globals__, **enclosed(function)}

    def values(self, node: ast.AST | None, known: Locals) -> list[Any]:
        if node is None:
            return [None]
        method = getattr(self, f"_of_{type(node).__name__.lower()}", None)
        found: list[Any] = method(node, known) if method else [UNKNOWN]
        return list({repr(one) if is_plain(one) else id(one): one for one in found}.values())

    def truths(self, test: ast.expr, known: Locals) -> set[bool]:
        """A test may go either way, unless it only asks whether a local variable is empty or None."""
        if isinstance(test, ast.Constant):
            return {bool(test.value)}
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return {not truth for truth in self.truths(test.operand, known)}
        subject = test.left if isinstance(test, ast.Compare) else test
        if isinstance(subject, ast.Name) and subject.id in self._own:
            [value], name = self.values(subject, known), subject.id
            if is_plain(value):
                answers = {
                    name: bool(value),
                    f"{name} is None": value is None,
                    f"{name} is not None": value is not None,
                }
                if ast.unparse(test) in answers:
                    return {answers[ast.unparse(test)]}
        return {True, False}

    def _each(self, nodes: Iterable[ast.AST | None], known: Locals) -> list[tuple[Any, ...]]:
        ways = list(islice(product(*(self.values(node, known) for node in nodes)), MOST_WAYS + 1))
        if len(ways) > MOST_WAYS:
            raise Unreadable
        return ways

    def _of_constant(self, node: ast.Constant, _known: Locals) -> list[Any]:
        return [node.value]

    def _of_name(self, node: ast.Name, known: Locals) -> list[Any]:
        if node.id in self._source.shared:
            return [UNKNOWN]
        if node.id in self._own:
            return [_unless_exposed(known.get(node.id, UNKNOWN), self._source.exposure(node.id, self._definition))]
        value = self._outer.get(node.id, UNKNOWN)
        is_data = type(value) in (*_SCALARS, *_SEQUENCES, dict) or issubclass(type(value), Enum)
        if is_data and not self._source.is_constant(node.id, self._definition):
            return [UNKNOWN]
        return [_unless_exposed(value, self._source.exposure(node.id, None))]

    def _of_attribute(self, node: ast.Attribute, known: Locals) -> list[Any]:
        return [self._attribute(owner, node.attr) for owner in self.values(node.value, known)]

    def _attribute(self, owner: Any, name: str) -> Any:
        kinds = lineage(type(owner))
        if name in _IDS and kinds & {"DAGNode", "XComArg"}:
            return getattr(owner, name, UNKNOWN)
        if "Enum" in kinds and name == "value":
            return owner.value
        if type(owner) is ModuleType and owner.__name__ == "random":
            return getattr(owner, name, UNKNOWN)
        if self._source.is_set_late(name) or not kinds & {"module", "type", "BaseOperator"}:
            return UNKNOWN
        value = vars(owner)["_member_map_"].get(name) if "EnumMeta" in kinds or "EnumType" in kinds else None
        value = inspect.getattr_static(owner, name, UNKNOWN) if value is None else value
        if "BaseOperator" in kinds:
            value = untemplated(value)
        elif is_plain(value):
            home = source_of(vars(owner).get("__file__") or "") if "module" in kinds else self._source
            value = value if home.is_constant(name, ast.Pass()) else UNKNOWN
        return _unless_exposed(value, self._source.exposure(f".{name}", None))

    def _of_ifexp(self, node: ast.IfExp, known: Locals) -> list[Any]:
        arms = [node.body if truth else node.orelse for truth in sorted(self.truths(node.test, known), reverse=True)]
        return [value for arm in arms for value in self.values(arm, known)]

    def _of_boolop(self, node: ast.BoolOp, known: Locals) -> list[Any]:
        found, stops_at = [], isinstance(node.op, ast.Or)
        for part in node.values[:-1]:
            values = self.values(part, known)
            stopping = [value for value in values if not is_plain(value) or bool(value) == stops_at]
            found += stopping
            if len(stopping) == len(values) and all(map(is_plain, values)):
                return found
        return found + self.values(node.values[-1], known)

    def _of_list(self, node: ast.List | ast.Tuple | ast.Set, known: Locals) -> list[Any]:
        kind = {ast.List: list, ast.Tuple: tuple, ast.Set: set}[type(node)]
        stars = [isinstance(item, ast.Starred) for item in node.elts]
        parts = [item.value if isinstance(item, ast.Starred) else item for item in node.elts]

        def build(*values: Any) -> Any:
            return kind(
                item for is_starred, value in _pairs(stars, values) for item in (value if is_starred else [value])
            )

        return [apply(build, *way) for way in self._each(parts, known)]

    _of_tuple = _of_set = _of_list

    def _of_dict(self, node: ast.Dict, known: Locals) -> list[Any]:
        if None in node.keys:  # `**other`
            return [UNKNOWN]
        count, ways = len(node.keys), self._each([*node.keys, *node.values], known)
        return [apply(dict, _pairs(way[:count], way[count:])) for way in ways]

    def _of_joinedstr(self, node: ast.JoinedStr, known: Locals) -> list[Any]:
        return [apply("".join, way) for way in self._each(node.values, known)]

    def _of_formattedvalue(self, node: ast.FormattedValue, known: Locals) -> list[Any]:
        ways = self._each([node.value, node.format_spec or ast.Constant("")], known)
        return [apply(format, *way) for way in ways] if node.conversion == -1 else [UNKNOWN]

    def _of_binop(self, node: ast.BinOp, known: Locals) -> list[Any]:
        operation = {ast.Add: lambda a, b: a + b, ast.Mod: lambda a, b: a % b}.get(type(node.op))
        return (
            [apply(operation, *way) for way in self._each([node.left, node.right], known)] if operation else [UNKNOWN]
        )

    def _of_subscript(self, node: ast.Subscript, known: Locals) -> list[Any]:
        if isinstance(node.slice, ast.Slice):
            return [UNKNOWN]
        found = []
        for whole, key in self._each([node.value, node.slice], known):
            if type(whole) in (list, tuple) and not is_plain(key):
                # An index that is not known could be a slice, but nobody picks a branch that way.
                found += whole
            elif type(whole) in (list, tuple):
                found.append(apply(lambda items, index: items[index], whole, key))
            else:
                found += _look_up(whole, key, [])
        return found

    def _of_call(self, node: ast.Call, known: Locals) -> list[Any]:
        if any(isinstance(one, ast.Starred) for one in node.args) or any(not one.arg for one in node.keywords):
            return [UNKNOWN]
        names, found = [str(one.arg) for one in node.keywords], []
        for way in self._each([*node.args, *(one.value for one in node.keywords)], known):
            arguments, keywords = list(way[: len(node.args)]), dict(_pairs(names, way[len(node.args) :]))
            if isinstance(node.func, ast.Attribute):
                for owner in self.values(node.func.value, known):
                    found += self._method(owner, node.func.attr, arguments, keywords)
            else:
                for function in self.values(node.func, known):
                    found += self._function(function, arguments, keywords)
        return found

    def _method(self, owner: Any, name: str, arguments: list[Any], keywords: Locals) -> list[Any]:
        if type(owner) in (dict, Keywords) and name == "get" and arguments:
            return _look_up(owner, arguments[0], arguments[1:] or [None])
        if type(owner) is dict and name in ("keys", "values", "items"):
            return [list(getattr(owner, name)())]
        if type(owner) is str and name in _TEXT_METHODS:
            return [apply(lambda given, named: getattr(owner, name)(*given, **named), arguments, keywords)]
        return self._function(self._attribute(owner, name), arguments, keywords)

    def _function(self, function: Any, arguments: list[Any], keywords: Locals) -> list[Any]:
        if function is random.choice:
            return _items(arguments)
        if any(function is conversion for conversion in _CONVERSIONS) and not keywords:
            return [apply(function, *arguments)]
        return self._call(function, arguments, keywords) if type(function) is FunctionType else [UNKNOWN]


def apply(operation: Callable[..., Any], *values: Any) -> Any:
    """One of Python's own operations, on values that are known."""
    try:
        return operation(*values) if is_plain(values) else UNKNOWN
    except (TypeError, ValueError, LookupError, AttributeError):
        return UNKNOWN


def _pairs(firsts: Any, seconds: Any) -> list[tuple[Any, Any]]:
    """`zip`, whose `strict` Python 3.9 lacks."""
    return [(first, seconds[at]) for at, first in enumerate(firsts)]


def _items(arguments: list[Any]) -> list[Any]:
    return list(arguments[0]) if arguments and type(arguments[0]) in (list, tuple) else [UNKNOWN]


def _look_up(mapping: Any, key: Any, missing: list[Any]) -> list[Any]:
    """Without a default, a missing key raises, and so gives no value."""
    if type(mapping) is Keywords:
        return [mapping.get(key, UNKNOWN) if type(key) is str else UNKNOWN]
    if type(mapping) is not dict:
        return [UNKNOWN]
    if type(key) not in _SCALARS:
        return [*mapping.values(), *missing]
    return [mapping[key]] if key in mapping else missing


def _unless_exposed(value: Any, depth: int) -> Any:
    """Unknown if there is something that can change at that depth or below."""

    def can_change(part: Any, level: int) -> bool:
        if type(part) not in (*_SEQUENCES, dict, Keywords):
            return False
        items = part.values() if isinstance(part, dict) else part
        is_open = level >= depth and type(part) not in (tuple, frozenset)
        return is_open or any(can_change(item, level + 1) for item in items)

    return UNKNOWN if can_change(value, 0) else value
