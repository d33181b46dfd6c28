"""A function's syntax tree, and which of the names in it can be trusted to keep their values."""

from __future__ import annotations

import ast
import linecache
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any
from zipfile import BadZipFile, ZipFile

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
# The methods by which a list or set grows.
GROWING = ("append", "add", "extend", "update")
_LOOKING_UP = ("get", "keys", "values", "items")
# Calls that leave their arguments as they are.
_HARMLESS = re.compile(r"print|len|str|list|tuple|set|sorted|(random\.)?choice|.*\.(join|format|debug|info|warning)")
# Expressions whose value may be, or hold, one of their parts.
_PASSING_ON = (ast.IfExp, ast.BoolOp, ast.BinOp, ast.List, ast.Tuple, ast.Set, ast.Starred)
_ONLY_READING = (ast.Return, ast.Lambda, ast.Compare, ast.UnaryOp, ast.FormattedValue, ast.If, ast.While, ast.Subscript)
# Deeper than any collection is nested.
_NEVER = 99


class Source:
    """One file."""

    def __init__(self, text: str | bytes) -> None:
        self._parents: dict[ast.AST, ast.AST] = {}
        self._functions: dict[tuple[str, int], list[Any]] = defaultdict(list)
        self._uses: dict[str, list[ast.Name | ast.Attribute]] = defaultdict(list)
        # The names that some function declares `global` or `nonlocal`.
        self.shared: set[str] = set()
        for node in ast.walk(ast.parse(text)):
            self._parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
            if isinstance(node, FUNCTIONS):
                first = [*getattr(node, "decorator_list", []), node][0]
                self._functions[getattr(node, "name", "<lambda>"), first.lineno].append(node)
            elif isinstance(node, ast.Name):
                self._uses[node.id].append(node)
            elif isinstance(node, ast.Attribute):
                self._uses[f".{node.attr}"].append(node)
            elif isinstance(node, (ast.Global, ast.Nonlocal)):
                self.shared.update(node.names)

    def definition(self, function: FunctionType) -> Any:
        """None for generated code, and for lambdas that share a line."""
        found = self._functions.get((function.__code__.co_name, function.__code__.co_firstlineno), [])
        return found[0] if len(found) == 1 else None

    def scope(self, node: ast.AST) -> ast.AST | None:
        """The function around a node. None at the top level."""
        parent = self._parents.get(node)
        return parent if parent is None or isinstance(parent, FUNCTIONS) else self.scope(parent)

    def is_constant(self, name: str, user: ast.AST) -> bool:
        """Whether a name from outside the function `user` is the same each time that the file is loaded.

        A worker loads the file again, so one that is set from the clock or the environment may differ there.
        """
        return self._is_constant(name, self.scope(user), frozenset())

    def _is_constant(self, name: str, scope: ast.AST | None, seen: frozenset[str]) -> bool:
        if name in self.shared or name in seen or any(map(self._is_conditional, self._uses[name])):
            return False
        stores = [use for use in self._uses[name] if isinstance(use.ctx, ast.Store) and self.scope(use) is scope]
        if not stores:
            return scope is None or self._is_constant(name, self.scope(scope), seen)
        # A loop's variable is left out: it is as steady as the tasks that the loop makes.
        statements = map(self._statement, stores)
        values = [one.value for one in statements if isinstance(one, (ast.Assign, ast.AnnAssign, ast.AugAssign))]
        parts = [part for value in values if value for part in ast.walk(value)]
        return len(values) <= 1 and all(self._is_steady(part, scope, seen | {name}) for part in parts)

    def _is_steady(self, part: ast.AST, scope: ast.AST | None, seen: frozenset[str]) -> bool:
        if isinstance(part, ast.Call):
            return ast.unparse(part.func) in ("list", "tuple", "set", "dict", "range")
        if isinstance(part, ast.Name) and getattr(self._parents[part], "attr", None) not in ("task_id", "group_id"):
            return part.id != "environ" and self._is_constant(part.id, scope, seen)
        return getattr(part, "attr", None) != "environ"

    def _is_conditional(self, use: ast.AST) -> bool:
        """Whether the top level changes a collection here, under an `if`."""
        parent = self._parents[use]
        changes = getattr(parent, "attr", None) in GROWING or isinstance(getattr(parent, "ctx", None), ast.Store)
        return changes and self.scope(use) is None and isinstance(self._parents[self._statement(use)], ast.If)

    def is_set_late(self, attribute: str) -> bool:
        """Whether any function but a constructor sets an attribute of this name."""
        scopes = [self.scope(use) for use in self._uses[f".{attribute}"] if not isinstance(use.ctx, ast.Load)]
        return any(getattr(scope, "name", None) != "__init__" for scope in scopes if scope)

    def exposure(self, name: str, owner: ast.AST | None) -> int:
        """How deep a change that is not followed could reach: 0 the collection itself, 1 its items, and so on.

        `owner` is the function whose local variable it is. Without one, every function in the file counts.
        """
        depths = [_NEVER]
        for use in self._uses_within(name, owner):
            is_own = owner is not None and self.scope(use) is owner
            if isinstance(use.ctx, ast.Load) and not (is_own and self._only_grows(use)):
                # Only this name's growing is followed, so it must have no other.
                has_alias = is_own and isinstance(self._parents[use], ast.Assign)
                depths.append(0 if has_alias else self._exposure(use, frozenset([name])))
        return min(depths)

    def _only_grows(self, use: ast.AST) -> bool:
        method = self._parents[use]
        return getattr(method, "attr", None) in GROWING and isinstance(self._parents[self._parents[method]], ast.Expr)

    def _exposure(self, node: ast.AST, names: frozenset[str]) -> int:
        """Follows a value outwards through the expression around it, and on through the names that it is given."""
        parent = self._parents[node]
        if isinstance(parent, ast.Subscript) and parent.value is node:
            return 1 + self._exposure(parent, names) if isinstance(parent.ctx, ast.Load) else 0
        if isinstance(parent, ast.Attribute):
            return 1 + self._exposure(self._parents[parent], names) if parent.attr in _LOOKING_UP else 0
        if isinstance(parent, _PASSING_ON):
            depth = self._exposure(parent, names)
            # Put into a list, it is one level down.
            return max(depth - 1, 0) if isinstance(parent, (ast.List, ast.Tuple)) else depth
        if isinstance(parent, ast.Call) and _HARMLESS.fullmatch(ast.unparse(parent.func)):
            return max(1, self._exposure(parent, names))
        if isinstance(parent, ast.Assign) and len(parent.targets) == 1:
            alias = getattr(parent.targets[0], "id", None)
            if alias is None or alias in names or alias in self.shared:
                return 0
            uses = [use for use in self._uses_within(alias, self.scope(node)) if use is not parent.targets[0]]
            others = [
                use for use in uses if isinstance(use.ctx, ast.Load) or isinstance(self._parents[use], ast.AugAssign)
            ]
            return min((self._exposure(use, names | {alias}) for use in others), default=_NEVER)
        if isinstance(parent, (ast.For, ast.comprehension)):
            return 1
        return _NEVER if isinstance(parent, (*_ONLY_READING, ast.Expr)) else 0

    def _uses_within(self, name: str, function: ast.AST | None) -> Iterator[ast.Name | ast.Attribute]:
        for use in self._uses[name]:
            if any(function in (scope, None) for scope in self._scopes(use)):
                yield use

    def _scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        scope = self.scope(node)
        while scope:
            yield scope
            scope = self.scope(scope)

    def _statement(self, node: ast.AST) -> ast.AST:
        is_whole = isinstance(node, (ast.stmt, ast.comprehension))
        return node if is_whole else self._statement(self._parents[node])


@cache
def source_of(file: str) -> Source:
    """`inspect.getsource` would first look at every loaded module, for half a second."""
    archive = next((folder for folder in Path(file).parents if folder.is_file()), None)
    if archive:
        with suppress(BadZipFile, KeyError), ZipFile(archive) as members:
            return Source(members.read(Path(file).relative_to(archive).as_posix()))
    return Source("".join(linecache.getlines(file)) if file.endswith(".py") else "")


def body_of(function: FunctionType) -> list[ast.stmt]:
    """Empty if its source is not to be had."""
    node = source_of(function.__code__.co_filename).definition(function)
    return [ast.Return(node.body)] if isinstance(node, ast.Lambda) else getattr(node, "body", [])


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Leaves out the functions that are defined inside."""
    for node in nodes:
        if not isinstance(node, FUNCTIONS):
            yield node
            yield from walk(ast.iter_child_nodes(node))


def enclosed(function: FunctionType) -> dict[str, Any]:
    values = {}
    for number, cell in enumerate(function.__closure__ or ()):
        with suppress(ValueError):  # a variable that was never assigned
            values[function.__code__.co_freevars[number]] = cell.cell_contents
    values.pop("__class__", None)  # there for `super()`
    return values
