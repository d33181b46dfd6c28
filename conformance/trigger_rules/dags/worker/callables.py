"""What a task's code shows without being run: the names that it uses, what it always raises, what it returns."""

from __future__ import annotations

import ast
import builtins
import inspect
import linecache
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

SKIP = "AirflowSkipException"
# Raising one of these is how a task waits or succeeds.
_NOT_FAILURES = {"TaskDeferred", "AirflowRescheduleException", "DownstreamTasksSkipped", "SystemExit"}
_COLLECTION = re.compile(r"\b(list|set|tuple|sequence|iterable|collection)\b", re.IGNORECASE)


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
        wrapped = [inner for value in _enclosed(function).values() for inner in _wrapped(value)]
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


def certain_ending(function: FunctionType) -> str | None:
    """`fail` or `skip`, if the body comes to a `raise` at its top level with no way out before it."""
    for statement in _body(function.__code__):
        if isinstance(statement, ast.Raise):
            raised = _lineage_of_raised(statement, function)
            if not raised or raised & _NOT_FAILURES:
                return None
            return "skip" if SKIP in raised else "fail"
        for node in _walk([statement]):
            leaves = isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("exit", "defer"))
            if leaves or isinstance(node, (ast.Return, ast.Yield, ast.YieldFrom)):
                return None
    return None


def returns_several(function: FunctionType) -> bool:
    """Whether a branch's function may name more than one task. Its annotation counts where its code leaves doubt."""
    function = inspect.unwrap(function)
    nodes = list(_walk(_body(function.__code__)))
    verdicts = {_is_several(node.value, nodes) for node in nodes if isinstance(node, ast.Return)} or {None}
    annotated = bool(_COLLECTION.search(str(function.__annotations__.get("return"))))
    return True in verdicts or (None in verdicts and annotated)


def _is_several(value: ast.expr | None, nodes: list[ast.AST]) -> bool | None:
    """None where the expression does not tell."""
    if value is None or isinstance(value, (ast.Constant, ast.JoinedStr)):
        return False
    if isinstance(value, (ast.List, ast.Tuple, ast.Set)):
        return len(value.elts) > 1 or any(isinstance(item, ast.Starred) for item in value.elts)
    if isinstance(value, (ast.IfExp, ast.BoolOp)):
        arms = [value.body, value.orelse] if isinstance(value, ast.IfExp) else value.values
        verdicts = {_is_several(arm, nodes) for arm in arms}
        if True in verdicts:
            return True
        return None if None in verdicts else False
    if isinstance(value, ast.Name):
        return any(_is_collection(assigned) for assigned in _assigned(value.id, nodes)) or None
    return _is_collection(value) or None


def _is_collection(value: ast.expr | None) -> bool:
    if isinstance(value, ast.BinOp):
        return isinstance(value.op, ast.Add) and (_is_collection(value.left) or _is_collection(value.right))
    if isinstance(value, ast.Call):
        return ast.unparse(value.func) in ("list", "set", "tuple", "sorted")
    return isinstance(value, (ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.SetComp, ast.GeneratorExp))


def _assigned(name: str, nodes: list[ast.AST]) -> Iterator[ast.expr | None]:
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            if any(isinstance(target, ast.Name) and target.id == name for target in targets):
                yield node.value


def _lineage_of_raised(statement: ast.Raise, function: FunctionType) -> set[str]:
    """Empty if it is not plain which class is raised."""
    raised = statement.exc.func if isinstance(statement.exc, ast.Call) else statement.exc
    first, *rest = path = ast.unparse(raised).split(".") if raised else [""]
    value = {**vars(builtins), **function.__globals__, **_enclosed(function)}.get(first)
    for name in rest:
        value = getattr(value, name, None) if issubclass(type(value), ModuleType) else None
    if issubclass(type(value), type):
        return lineage(value)  # type: ignore[arg-type]
    # A class that the function imports for itself.
    return {path[-1]} if re.fullmatch(r"Airflow\w*Exception", path[-1]) else set()


def _body(code: CodeType) -> list[ast.stmt]:
    """Empty for generated code, and for lambdas that share a line."""
    found = _bodies_in(code.co_filename).get((code.co_name, code.co_firstlineno), [])
    return found[0] if len(found) == 1 else []


@cache
def _bodies_in(file: str) -> dict[tuple[str, int], list[list[ast.stmt]]]:
    """By name and first line. `inspect.getsource` would first look at every loaded module, for half a second."""
    bodies: dict[tuple[str, int], list[list[ast.stmt]]] = defaultdict(list)
    source = "".join(linecache.getlines(file)) if file.endswith(".py") else ""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Lambda):
            bodies["<lambda>", node.lineno].append([ast.Return(node.body)])
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            bodies[node.name, (node.decorator_list[0] if node.decorator_list else node).lineno].append(node.body)
    return bodies


def _walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Leaves out the functions that are defined inside."""
    for node in nodes:
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            yield node
            yield from _walk(ast.iter_child_nodes(node))


def _enclosed(function: FunctionType) -> dict[str, Any]:
    values = {}
    for number, cell in enumerate(function.__closure__ or ()):
        with suppress(ValueError):  # a variable that was never assigned
            values[function.__code__.co_freevars[number]] = cell.cell_contents
    values.pop("__class__", None)  # there for `super()`
    return values


def _wrapped(value: Any) -> Iterator[FunctionType]:
    for item in value if type(value) is tuple else [value]:
        if not issubclass(type(item), type):
            yield from functions_in(item)


def _referred_to(function: FunctionType) -> list[Any]:
    names = names_in(function.__code__)
    values = [*_enclosed(function).values(), *(function.__globals__.get(name) for name in names)]
    modules = set()
    for value in values:  # grows on the way, so that `package.module.helper` is found
        if issubclass(type(value), ModuleType) and value not in modules:
            modules.add(value)
            values += [vars(value).get(name) for name in names]
    return values
