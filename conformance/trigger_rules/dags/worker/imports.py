"""Which installed packages a DAG file imports, itself or through the project's modules, going by their source."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path

from .places import Places

# A module, and one name that is taken from it, or none.
Import = tuple[str, str]


class Imports:
    """Only what runs as the file loads counts, so functions are passed over."""

    def __init__(self, file: str, import_paths: list[str]) -> None:
        self.installed: dict[Import, None] = {}
        # Whether it sets up one package and then imports more, which may depend on that.
        self.come_after_set_up = False
        self._folders = [Path(folder) for folder in import_paths]
        self._seen: set[Path] = set()
        self._has_set_up = False
        self._follow(Path(file))

    def _follow(self, file: Path) -> None:
        if file in self._seen:
            return
        self._seen.add(file)
        packages = set()
        for statement in _top_level(file):
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    if self._add(file, statement, alias.name):
                        packages.add(alias.asname or alias.name.partition(".")[0])
            for changed in _changed_by(statement):
                if changed.partition(".")[0] in packages or changed.startswith(("builtins.", "sys.modules")):
                    self._has_set_up = True

    def _add(self, file: Path, statement: ast.Import | ast.ImportFrom, name: str) -> bool:
        """Says whether the name comes from an installed package other than Airflow."""
        if isinstance(statement, ast.Import):
            module, name, level = name, "", 0
        else:
            module, level = statement.module or "", statement.level
        top = module.partition(".")[0]
        if not level and _is_installed(top):
            self.come_after_set_up |= self._has_set_up and (module, name) not in self.installed
            self.installed[module, name] = None
            return top != "airflow"
        for folder in list(file.parents)[level - 1 : level] if level else self._folders:
            for part in [*module.split("."), name]:
                folder = folder / part
                for source in (folder / "__init__.py", Path(f"{folder}.py")):
                    self._follow(source)
        return False


@cache
def _is_installed(package: str) -> bool:
    """Python's own library does not count, and nor does a project that is installed from its source folder."""
    if package == "airflow":
        return True
    spec = PathFinder.find_spec(package, sys.path)
    place = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), None))
    return bool(place) and Places.is_installed(str(place))


@cache
def _top_level(file: Path) -> list[ast.AST]:
    try:
        return list(_statements(ast.parse(file.read_bytes())))
    except (OSError, SyntaxError, ValueError, RecursionError):  # loading the file reports it
        return []


def _statements(block: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(block):
        is_guarded = isinstance(node, ast.If) and any(
            guard in ast.unparse(node.test) for guard in ("TYPE_CHECKING", "__main__")
        )
        if not (is_guarded or isinstance(node, (ast.expr, ast.FunctionDef, ast.AsyncFunctionDef))):
            yield node
            yield from _statements(node)


def _changed_by(statement: ast.AST) -> list[str]:
    """What is assigned into, or called for its effect alone."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return [ast.unparse(statement.value.func)]
    targets = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    return [ast.unparse(one).replace("[", ".") for one in targets if isinstance(one, (ast.Attribute, ast.Subscript))]
