"""The adapter stands in for nothing that decides: break a copy of Airflow in any of these places, and `check` fails."""

import json
import os
import shutil
from functools import cache

import pytest

from airflows import NEWEST_2
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import spec_files

pytestmark = [pytest.mark.airflow, pytest.mark.slow]

LOADER = ("models/dagrun.py", "    if task_ids is not None:\n            tis = tis.where(TI.task_id.in_(task_ids))\n")
DROPS_ROWS = "    tis = tis.where(or_(TI.state.is_(None), TI.state != 'upstream_failed'))\n"
RUNNER = "sdk/execution_time/task_runner.py"
ROUTES = "api_fastapi/execution_api/routes/"

# The release, the file, its text and what replaces it, and scenarios that pass until then.
BREAKS = {
    "the loader drops rows": (NEWEST, *LOADER, DROPS_ROWS, ["propagation"]),
    "the loader drops rows of a decision": (NEWEST, *LOADER, DROPS_ROWS, ["all_done"]),
    "the runner sends no skip": (
        NEWEST,
        RUNNER,
        "SUPERVISOR_COMMS.send(msg=SkipDownstreamTasks(tasks=tasks_to_skip))",
        "pass",
        ["short_circuits"],
    ),
    "the runner reports a skip as a failure": (
        NEWEST,
        RUNNER,
        "state=TaskInstanceState.SKIPPED,",
        "state=TaskInstanceState.FAILED,",
        ["propagation"],
    ),
    "the runner miscounts a list": (NEWEST, RUNNER, "= len(xcom_value)", "= len(xcom_value) // 2", ["mapped_tasks"]),
    "the API skips nothing": (
        NEWEST,
        ROUTES + "task_instances.py",
        "TI.id.in_(selected_ids)",
        "TI.id.in_([])",
        ["short_circuits"],
    ),
    "a task finds no setups": (
        NEWEST,
        "_shared/dagnode/node.py",
        "def get_upstreams_only_setups(self) -> Iterable[Task]:\n",
        "def get_upstreams_only_setups(self):\n        return []\n",
        ["setup_teardown"],
    ),
    "2.x: the loader drops rows": (NEWEST_2, *LOADER, DROPS_ROWS, ["propagation"]),
    "2.x: the worker writes a skip as a success": (
        NEWEST_2,
        "models/taskinstance.py",
        "ti.state = TaskInstanceState.SKIPPED",
        "ti.state = TaskInstanceState.SUCCESS",
        ["propagation"],
    ),
}


@pytest.fixture(scope="module")
def copy_of(installed, tmp_path_factory):
    """A release's environment as a tree of links, so that one file can be replaced."""

    def copy(release):
        folder = tmp_path_factory.mktemp("copy") / "env"
        return shutil.copytree(installed(release).parents[1], folder, symlinks=True, copy_function=os.symlink)

    return cache(copy)


@pytest.mark.parametrize("name", BREAKS)
def test_a_broken_airflow_fails(copy_of, check_json, name):
    release, file, text, broken, topics = BREAKS[name]
    files = [path for path in spec_files() if path.name.partition(".")[0] in topics]
    (path,) = copy_of(release).glob(f"lib/*/site-packages/airflow/{file}")
    original = path.readlink()
    assert text in original.read_text()
    path.unlink()
    path.write_text(original.read_text().replace(text, broken))
    try:
        report = check_json(*files, "--engine=airflow", "--jobs=1", f"--python={copy_of(release)}/bin/python")
    finally:
        path.unlink()
        path.symlink_to(original)
    assert report["exit"] == 1
    assert report["summary"]["failed"] and report["summary"]["passed"]


def test_a_newer_release_is_checked_once_and_only_what_differs_gets_a_gap(
    installed, command, write, monkeypatch, tmp_path
):
    env = shutil.copytree(installed(NEWEST).parents[1], tmp_path / "env", symlinks=True, copy_function=os.symlink)
    _, file, text, broken, _ = BREAKS["a task finds no setups"]
    edits = {f"airflow/{file}": (text, broken), "airflow/__init__.py": (f'"{NEWEST}"', '"3.99.0"')}
    edits["apache_airflow-*/METADATA"] = (f"Version: {NEWEST}", "Version: 3.99.0")
    for name, (old, new) in edits.items():
        (path,) = env.glob(f"lib/*/site-packages/{name}")
        changed = path.read_text().replace(old, new)
        path.unlink()
        path.write_text(changed)
    monkeypatch.setenv("TRIGGER_RULES_CACHE", str(tmp_path / "cache"))
    graphs = write(
        "graphs.yaml",
        """
        scenarios:
          - {id: plain, airflow: 3.99.0, tasks: {a: {}, b: {after: a, rule: all_done}}}
          - {id: scoped, airflow: 3.99.0, tasks: {a: {role: setup}, b: {after: a}, c: {after: b, rule: all_done}}}
        """,
    )

    def with_a_gap(*options):
        answers = json.loads(command("simulate", graphs, "--format=json", *options).stdout)["scenarios"]
        return [answer["id"] for answer in answers if answer["gaps"]]

    assert with_a_gap() == ["plain", "scoped"]
    assert with_a_gap(f"--python={env}/bin/python") == ["scoped"]
    assert with_a_gap() == ["scoped"]
