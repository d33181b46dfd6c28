"""Whether a branch whose choices cannot be listed is seen to return several tasks at once."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterator
from types import FunctionType

from .source import body_of, walk

_COLLECTION = re.compile(r"\b(list|set|tuple|sequence|iterable|collection)\b", re.IGNORECASE)


def returns_several(function: FunctionType) -> bool:
    """Whether a branch's function may name more than one task. Its annotation counts where its code leaves doubt."""
    function = inspect.unwrap(function)
    nodes = list(walk(body_of(function)))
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
