import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def examples(tmp_path, write):
    """A copy of the examples, as the working folder."""
    shutil.copytree(Path(__file__).resolve().parents[2] / "examples", tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.fixture
def need():
    """Skips without the program, except in CI, where that is a failure."""

    def need(program, how):
        if not (program and shutil.which(program)):
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{how}, or run: source .ci/tools")
        return program

    return need
