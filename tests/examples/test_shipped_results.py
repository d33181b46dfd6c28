"""What `translate` says of an engine is what that engine does today."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from trigger_rules.running.saved import load_results
from trigger_rules.translation import CASES, dialect, shipped_names
from trigger_rules.translation.dialects import SHIPPED

PROGRAMS = {
    "dagster": os.environ.get("DAGSTER_PYTHON"),
    "prefect": os.environ.get("PREFECT_PYTHON"),
    "github-actions": "act",
}


@pytest.mark.slow
@pytest.mark.parametrize("engine", PROGRAMS)
def test_the_shipped_tables_are_fresh(examples, need, engine):
    need(PROGRAMS[engine], f"install {engine}")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["bash", "observe.sh", engine], env={**os.environ, "PATH": path, "RESULTS": "."}, check=True)
    fresh, shipped = (load_results(folder / f"{engine}.results.json") for folder in (examples, SHIPPED))
    assert (fresh.engine, fresh.conditions) == (shipped.engine, shipped.conditions), "run examples/observe.sh"
    assert [result.why for result in fresh.results if result.status == "error"] == []


@pytest.mark.parametrize("engine", shipped_names())
def test_every_shipped_table_is_whole(engine):
    assert {tuple(condition.outcomes) for condition in dialect(engine).conditions} == {CASES}
