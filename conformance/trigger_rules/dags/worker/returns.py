"""What a function can return, found by following every way through its statements. In doubt, a value is `UNKNOWN`."""

from __future__ import annotations

import ast
import inspect
import random
import re
from functools import partial
from types import FunctionType
from typing import Any

from .expressions import MOST_WAYS, UNKNOWN, Expressions, Keywords, Locals, Unreadable, apply, is_plain
from .source import GROWING, body_of, walk

_DEEPEST_HELPER = 3
_NOT_PLAIN_CALLS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
# Context managers that are known to let an exception through. After any other, the function may go on.
_NOT_SWALLOWING = re.compile(r"(.*\.)?(open|closing|connect|cursor|get_conn|create_session)\(.*")


def possible_returns(function: FunctionType, arguments: list[Any], keywords: Locals, depth: int = 0) -> list[Any]:
    """A parameter that is not given may be anything."""
    body = body_of(function)
    if not body or depth > _DEEPEST_HELPER or function.__code__.co_flags & _NOT_PLAIN_CALLS:
        return [UNKNOWN]
    code, parameters = function.__code__, inspect.getargs(function.__code__)
    known = {name: value for name, value in keywords.items() if name in parameters.args}
    known.update((code.co_varnames[at], value) for at, value in enumerate(arguments[: code.co_argcount]))
    if parameters.varkw:
        known[parameters.varkw] = Keywords({name: value for name, value in keywords.items() if name not in known})
    ways = _Ways(Expressions(function, partial(possible_returns, depth=depth + 1)))
    try:
        falls_off_the_end = ways.through(body, [known])
    except (Unreadable, RecursionError):
        return [UNKNOWN]
    return [*ways.returned, None] if falls_off_the_end else ways.returned


class _Ways:
    """A way is the local variables that are known at some point."""

    def __init__(self, expressions: Expressions) -> None:
        self._values, self._truths = expressions.values, expressions.truths
        self.returned: list[Any] = []

    def through(self, statements: list[ast.stmt], ways: list[Locals]) -> list[Locals]:
        """The ways that come out at the end."""
        for statement in statements:
            step = getattr(self, f"_{type(statement).__name__.lower()}", self._other)
            walruses = [node.target for node in walk([statement]) if isinstance(node, ast.NamedExpr)]
            after = [out for way in ways for out in step(statement, _forget(way, walruses))]
            ways = list({_key(way): way for way in after}.values())
            if len(ways) > MOST_WAYS:
                raise Unreadable
        return ways

    def _other(self, node: ast.stmt, way: Locals) -> list[Locals]:
        if any(isinstance(inner, ast.Return) for inner in walk([node])):
            raise Unreadable
        return [_forget(way, [node])]

    def _return(self, node: ast.Return, way: Locals) -> list[Locals]:
        self.returned += self._values(node.value, way)
        return []

    def _raise(self, _node: ast.stmt, _way: Locals) -> list[Locals]:
        return []

    # What follows a loop is reached with all that the loop sets forgotten, so these need carry nothing there.
    _break = _continue = _raise

    def _import(self, node: ast.Import, way: Locals) -> list[Locals]:
        imports_random = any(one.name == "random" and not one.asname for one in node.names)
        return [{**_forget(way, [node]), **({"random": random} if imports_random else {})}]

    def _assign(self, node: ast.Assign, way: Locals) -> list[Locals]:
        if len(node.targets) > 1:  # two names for one list
            return self._other(node, way)
        return [_bind(node.targets[0], value, way) for value in self._values(node.value, way)]

    def _annassign(self, node: ast.AnnAssign, way: Locals) -> list[Locals]:
        return [_bind(node.target, value, way) for value in self._values(node.value, way)] if node.value else [way]

    def _augassign(self, node: ast.AugAssign, way: Locals) -> list[Locals]:
        return [
            _bind(node.target, value, way) for value in self._values(ast.BinOp(node.target, node.op, node.value), way)
        ]

    def _expr(self, node: ast.Expr, way: Locals) -> list[Locals]:
        call: Any = node.value
        if not (grown := _grown(call)) or grown.id not in way or len(call.args) != 1:
            return self._other(node, way)
        [before] = self._values(grown, way)

        def grow(items: Any, more: Any) -> Any:
            return type(items)([*items, *([more] if call.func.attr in ("append", "add") else more)])

        results = [apply(grow, before, more) for more in self._values(call.args[0], way)]
        return [_bind(grown, result if type(before) in (list, set) else UNKNOWN, way) for result in results]

    def _if(self, node: ast.If, way: Locals) -> list[Locals]:
        arms = [node.body if truth else node.orelse for truth in sorted(self._truths(node.test, way), reverse=True)]
        return [out for arm in arms for out in self.through(arm, [way])]

    def _match(self, node: Any, way: Locals) -> list[Locals]:
        way = _forget(way, [case.pattern for case in node.cases])
        last = node.cases[-1]
        catches_all = type(last.pattern).__name__ == "MatchAs" and not last.pattern.pattern and not last.guard
        return [out for case in node.cases for out in self.through(case.body, [way])] + ([] if catches_all else [way])

    def _for(self, node: ast.For, way: Locals) -> list[Locals]:
        lists, way = self._values(node.iter, way), _forget(way, [node])
        if any(_grown(inner) for inner in walk(node.body)):  # perhaps the list that it goes through
            lists = [UNKNOWN]
        items = [item for one in lists for item in (one if type(one) in (list, tuple, set, dict) else [UNKNOWN])]
        self.through(node.body, [_bind(node.target, item, way) for item in items])
        return self._after_loop(node, way, can_run_out=True)

    def _while(self, node: ast.While, way: Locals) -> list[Locals]:
        way = _forget(way, [node])
        self.through(node.body, [way])
        return self._after_loop(node, way, can_run_out=False in self._truths(node.test, way))

    def _after_loop(self, node: ast.For | ast.While, way: Locals, can_run_out: bool) -> list[Locals]:
        broken = [way] if any(isinstance(inner, ast.Break) for inner in walk(node.body)) else []
        return broken + self.through(node.orelse, [way] if can_run_out else [])

    def _with(self, node: ast.With, way: Locals) -> list[Locals]:
        can_swallow = not all(_NOT_SWALLOWING.fullmatch(ast.unparse(item.context_expr)) for item in node.items)
        return self.through(node.body, [_forget(way, node.items)]) + ([_forget(way, [node])] if can_swallow else [])

    def _try(self, node: ast.Try, way: Locals) -> list[Locals]:
        if any(_grown(inner) or isinstance(inner, (ast.Return, ast.AugAssign)) for inner in walk(node.finalbody)):
            raise Unreadable  # it can change what was already returned
        # An exception can come before, between or after the statements of the body.
        interrupted, ways = [way], [way]
        for statement in node.body:
            if not isinstance(statement, (ast.Assign, ast.AnnAssign, ast.Return)):
                interrupted += [_forget(one, [statement]) for one in ways]
            ways = self.through([statement], ways)
            interrupted += ways
        ways = self.through(node.orelse, ways)
        for handler in node.handlers:
            ways += self.through(handler.body, [{**one, handler.name or "": UNKNOWN} for one in interrupted])
        return self.through(node.finalbody, ways)


def _grown(node: Any) -> ast.Name | None:
    """The variable, if the node is a call such as `chosen.append(...)`."""
    is_growing = isinstance(node, ast.Call) and getattr(node.func, "attr", None) in GROWING
    return node.func.value if is_growing and isinstance(node.func.value, ast.Name) else None


def _bind(target: ast.expr, value: Any, way: Locals) -> Locals:
    if isinstance(target, ast.Name):
        return {**way, target.id: value}
    way = _forget(way, [target])
    if isinstance(target, ast.Tuple) and type(value) in (list, tuple) and len(value) == len(target.elts):
        for at, part in enumerate(target.elts):
            way = _bind(part, value[at], way)
    return way


def _forget(way: Locals, nodes: Any) -> Locals:
    """Without the variables that the nodes may set."""
    names = {getattr(node, "name", None) for node in nodes}
    for node in walk(nodes):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif grown := _grown(node):
            names.add(grown.id)
        else:  # imports, `except ... as` and the captures of `match`
            names.update(getattr(node, field, None) for field in ("name", "asname", "rest"))
    return {name: value for name, value in way.items() if name not in names}


def _key(way: Locals) -> Any:
    return frozenset((name, repr(value) if is_plain(value) else id(value)) for name, value in way.items())
