"""Installed packages, imported once for the forks of all files, and what those imports depended on."""

from __future__ import annotations

import os
import pkgutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from ...engines.airflow.worker.release import DAG

_ANY_VARIABLE = "="  # no variable can have this name


class Shared:
    def __init__(self) -> None:
        self._read: set[str] = set()
        self._found: set[str] = set()
        self._not_found: set[str] = set()
        self._path = list(sys.path)

    def add(self, module: str, name: str) -> bool:
        """Imports it, and says whether files can share it. If they cannot, this process is spoilt."""
        before, known = _surroundings(), set(sys.modules)
        # A DAG that is made now would belong to no file.
        with self._watching(), patch.object(DAG, "__init__", side_effect=RuntimeError) as makes_dag:
            try:
                __import__(module, fromlist=[name] if name else [])
            except BaseException as error:
                is_absent = isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}.")
                if not is_absent:
                    return False
        self._found |= {one for one in sys.modules.keys() - known if "." not in one}
        # The file that misses a Variable or a Connection must be told so.
        looks_up = any(key.startswith(("AIRFLOW_VAR_", "AIRFLOW_CONN_")) for key in self._read)
        return not (looks_up or makes_dag.called) and _surroundings() == before

    def watch_variables(self, on_clash: Callable[[], None]) -> None:
        """In a file's fork. `on_clash` hears when it changes an environment variable that an import has read."""
        read = self._read

        class Watched(type(os.environ)):  # type: ignore[misc]
            def __setitem__(self, key: str, value: str) -> None:
                if self.get(key) != value and read & {key, _ANY_VARIABLE}:
                    on_clash()
                super().__setitem__(key, value)

            def __delitem__(self, key: str) -> None:
                super().__delitem__(key)
                if read & {key, _ANY_VARIABLE}:
                    on_clash()

        os.environ.__class__ = Watched

    def suits_path(self) -> bool:
        """Once a file has loaded: whether the imports would have found the same modules on its path."""
        last = max((nth for nth, folder in enumerate(sys.path) if folder in self._path), default=0)
        for nth, folder in enumerate(sys.path):
            if folder not in self._path and (self._found or self._not_found):
                names = {module.name for module in pkgutil.iter_modules([str(folder)])}
                if names & self._not_found or (nth < last and names & self._found):
                    return False
        return True

    def find_spec(self, name: str, *_where: Any) -> None:
        """As the last of Python's finders, it hears of each module that no other has."""
        self._not_found.add(name)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        read, plain = self._read, type(os.environ)

        class Watched(plain):  # type: ignore[misc,valid-type]
            def __getitem__(self, key: str) -> Any:
                read.add(key)
                return super().__getitem__(key)

            def __iter__(self) -> Any:
                read.add(_ANY_VARIABLE)
                return super().__iter__()

        os.environ.__class__ = Watched
        sys.meta_path.append(self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            os.environ.__class__ = plain


def _surroundings() -> object:
    """What an import must leave as it was. A thread would be missing from each fork."""
    return dict(os.environ), list(sys.path), Path.cwd(), threading.active_count()
