"""The folders around a DAG file that its imports may need."""

import os
from collections.abc import Iterable
from pathlib import Path

_ROOT_MARKS = ("pyproject.toml", "setup.py", ".git", ".astro")


def dag_folder(start: Path) -> Path:
    """The folder called `dags` that holds `start` within its project, or else `start` itself."""
    for folder in (start, *start.parents):
        if folder.name == "dags":
            return folder
        if _is_root(folder):
            break
    return start


def importable(start: Path, more: Iterable[Path]) -> list[str]:
    """`start` is the folder that was named, or the one that holds the file that was."""
    dags = dag_folder(start)
    roots = [dags.parent] if dags.name == "dags" else []
    roots += [next(filter(_is_root, (start, *start.parents)), Path.cwd())]
    # Hidden from Airflow while it starts, since an `airflow_local_settings` there could redirect the database.
    inherited = [Path(entry).absolute() for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
    plugins = [root / "plugins" for root in (dags.parent, *roots)]
    folders = [*more, *inherited, dags, *plugins, *roots, start]
    return [str(folder) for folder in dict.fromkeys(folders) if folder.exists()]


def _is_root(folder: Path) -> bool:
    return any(os.path.lexists(folder / mark) for mark in _ROOT_MARKS)
