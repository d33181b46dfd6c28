"""Installed packages are imported once for all files, and no file reads otherwise for it."""

import subprocess
from pathlib import Path

import pytest

from trigger_rules.dags import read_dags
from trigger_rules.engines.airflow.environments import python_with

pytestmark = pytest.mark.airflow

PACKAGES = {
    "plain": "import os\nNAME = f'in_{os.getpid()}'",
    "by_variable": "import os\nNAME = os.environ.get('FLAVOUR', 'unset')",
    "options": "NAME = 'default'",
    "by_option": "from options import NAME",
    "threaded": "import threading, time\n(one := threading.Thread(target=time.sleep, args=[60], daemon=True)).start()",
    "needy": "import os\nNAME = os.environ['NEEDED']",
}
# What each file does first, and the id that it then gives its task.
FILES = {
    "plain": ("import common\ncommon.USERS.append(1)", "f'{common.NAME}_{len(common.USERS)}'"),
    "unset": ("import by_variable", "by_variable.NAME"),
    "set": ("os.environ['FLAVOUR'] = 'mint'\nimport by_variable", "by_variable.NAME"),
    "default": ("import by_option", "by_option.NAME"),
    "chosen": ("import options\noptions.NAME = 'chosen'\nimport by_option", "by_option.NAME"),
    "threaded": ("import threaded", "str(threaded.one.is_alive())"),
    "needy": ("os.environ['NEEDED'] = 'given'\nimport needy", "needy.NAME"),
}


def test_each_file_reads_as_it_would_alone(release, tmp_path):
    subprocess.run([python_with(release), "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    [airflows] = python_with(release).parents[1].glob("lib/*/site-packages")
    (packages / "airflow.pth").write_text(str(airflows))
    for name, source in PACKAGES.items():
        (packages / f"{name}.py").write_text(source)
    (dags := tmp_path / "dags").mkdir()
    (dags / "common.py").write_text("from plain import NAME\nUSERS = []")
    for name, (first, task) in FILES.items():
        for dag in (f"{name}_1", f"{name}_2"):
            body = f"with a.DAG({dag!r}, schedule=None):\n    a.EmptyOperator(task_id={task})"
            (dags / f"{dag}.py").write_text(f"import os, airflow, either as a\n{first}\n{body}\n")

    helpers = Path(__file__).with_name("samples") / "dags"
    reading = read_dags([dags], python=tmp_path / "env/bin/python", import_paths=[helpers])

    assert reading.problems == []
    tasks = {one.id: next(iter(one.graph.tasks)) for one in reading.scenarios}
    # One process imported the package, and each file had the project's module to itself.
    assert tasks.pop("plain_1") == (plain := tasks.pop("plain_2"))
    assert plain.endswith("_1")
    expected = {
        "unset": "unset",
        "set": "mint",
        "default": "default",
        "chosen": "chosen",
        "threaded": "True",
        "needy": "given",
    }
    assert tasks == {f"{name}_{nth}": task for name, task in expected.items() for nth in (1, 2)}
