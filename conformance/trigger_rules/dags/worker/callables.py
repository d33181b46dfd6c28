"""What a task's code shows without being run: the names that it uses, and what it always raises."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from .source import body_of, enclosed, walk

SKIP = "AirflowSkipException"
# Raising one of these is how a task waits or succeeds.
_NOT_FAILURES = {"TaskDeferred", "AirflowRescheduleException", "DownstreamTasksSkipped", "SystemExit"}


def lineage(cls: type) -> set[str]:
    """Classes are known by name, since Airflow moves them from release to release."""
    return {base.__name__ for base in cls.__mro__}


def functions_in(value: Any) -> Iterator[FunctionType]:
    """Goes by `type`, as `isinstance` would wake a lazy proxy."""
    kind = type(value)
    if kind is FunctionType:
        yield value
    elif kind in (MethodType, staticmethod, classmethod):
        yield from functions_in(value.__func__)
    elif kind is partial:
        yield from functions_in(value.func)
    elif issubclass(kind, type):
        for member in vars(value).values():
            if not issubclass(type(member), type):
                yield from functions_in(member)


def names_reached(start: FunctionType, is_own: Callable[[str], bool]) -> set[str]:
    """The names in a function, in those that it wraps, and in the helpers of the user's that it refers to."""
    names: set[str] = set()
    seen, pending = {start}, [start]
    while pending:
        function = pending.pop()
        names |= names_in(function.__code__)
        wrapped = [inner for value in enclosed(function).values() for inner in _wrapped(value)]
        helpers = []
        for value in _referred_to(function):
            if issubclass(type(value), type) and issubclass(value, BaseException):
                names |= lineage(value)
            helpers += [
                helper
                for helper in functions_in(value)
                if is_own(helper.__code__.co_filename) or helper.__globals__ is function.__globals__
            ]
        pending += (new := {*wrapped, *helpers} - seen)
        seen |= new
    return names


@cache
def names_in(code: CodeType) -> frozenset[str]:
    return frozenset(code.co_names).union(*(names_in(inner) for inner in code.co_consts if type(inner) is CodeType))


def certainly_raised(function: FunctionType) -> set[str]:
    """The exception's lineage, if the body comes to a `raise` at its top level with no way out before it."""
    for statement in body_of(function):
        if isinstance(statement, ast.Raise):
            raised = _lineage_of_raised(statement, function)
            return set() if raised & _NOT_FAILURES else raised
        for node in walk([statement]):
            leaves = isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("exit", "defer"))
            if leaves or isinstance(node, (ast.Return, ast.Yield, ast.YieldFrom)):
                return set()
    return set()


def _lineage_of_raised(statement: ast.Raise, function: FunctionType) -> set[str]:
    """Empty if it is not plain which class is raised."""
    raised = statement.exc.func if isinstance(statement.exc, ast.Call) else statement.exc
    first, *rest = path = ast.unparse(raised).split(".") if raised else [""]
    value = {**vars(builtins), **function.__globals__, **enclosed(function)}.get(first)
    for name in rest:
        value = getattr(value, name, None) if issubclass(type(value), ModuleType) else None
    if issubclass(type(value), type):
        return lineage(value)  # type: ignore[arg-type]
    # A class that the function imports for itself.
    return {path[-1]} if re.fullmatch(r"Airflow\w*Exception", path[-1]) else set()


def _wrapped(value: Any) -> Iterator[FunctionType]:
    for item in value if type(value) is tuple else [value]:
        if not issubclass(type(item), type):
            yield from functions_in(item)


def _referred_to(function: FunctionType) -> list[Any]:
    names = names_in(function.__code__)
    values = [*enclosed(function).values(), *(function.__globals__.get(name) for name in names)]
    modules = set()
    for value in values:  # grows on the way, so that `package.module.helper` is found
        if issubclass(type(value), ModuleType) and value not in modules:
            modules.add(value)
            values += [vars(value).get(name) for name in names]
    return values
