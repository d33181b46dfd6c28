"""psycopg2, for an Airflow 2 that lacks it."""

import hashlib
import shutil
from pathlib import Path

from ..environments import _lock, _using_cache, _uv, cache_folder


def postgres_driver(python: Path) -> Path:
    """A folder in the cache to put on that Python's path. Its environment may be the user's, and is left alone."""
    folder = cache_folder() / f"psycopg2-{hashlib.sha256(bytes(python.resolve())).hexdigest()[:12]}"
    task = "install psycopg2"
    with _using_cache(task), _lock(folder) as lock:
        if not folder.exists():
            draft = folder.with_name(f".{folder.name}.draft")
            shutil.rmtree(draft, ignore_errors=True)  # what a killed run left
            _uv(task, "pip", "install", "--python", python, "--target", draft, "psycopg2-binary", pass_fds=[lock])
            draft.rename(folder)
    return folder
