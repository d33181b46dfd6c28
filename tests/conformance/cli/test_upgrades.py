"""An upgrade is compared on the two real Airflows."""

import json

import pytest

from airflows import NEWEST_2
from trigger_rules.engines.airflow.environments import python_with
from trigger_rules.releases.defects import DEFECTS
from trigger_rules.releases.fixed_in import describe_defects
from trigger_rules.releases.recorded import NEWEST

HEAD = "import airflow\nfrom airflow import DAG\nfrom airflow.operators.empty import EmptyOperator as Task\n"
FILES = {
    "argument": "with DAG('argument', schedule_interval=None):\n  Task(task_id='a', trigger_rule='dummy')",
    "rule": "with DAG('rule', schedule=None):\n  Task(task_id='a', trigger_rule='none_failed_or_skipped')",
    "removed": "import airflow.operators.subdag\nwith DAG('removed', schedule=None):\n  Task(task_id='a')",
    "package": "import flask_appbuilder\nwith DAG('package', schedule=None):\n  Task(task_id='a')",
    "other": """
with DAG('other', schedule=None):
  from airflow.operators.bash import BashOperator
  rule = 'all_done' if airflow.__version__ < '3' else 'all_success'
  BashOperator(task_id='a', bash_command='true') >> Task(task_id='b', trigger_rule=rule)
""",
    "same": "with DAG('same', schedule=None):\n  Task(task_id='a')",
}
OBSTACLES = {("argument", "does-not-load"), ("argument", "dropped-rule"), ("rule", "dropped-rule")}
OBSTACLES |= {("removed", "does-not-load")}
MAPPED_ARM = "{scenarios: [{id: g, tasks: {pick: {branch: [a]}, a: {after: pick}, m: {after: pick, map: 2}}}]}"


@pytest.fixture
def upgrade(command, installed):
    installed(NEWEST_2), installed(NEWEST)

    def upgrade(name, path, target=f"--upgrade={NEWEST}"):
        result = command(name, path, f"--engine=airflow=={NEWEST_2}", target, "--format=json")
        assert result.exit_code == 1, result.output
        return json.loads(result.stdout)

    return upgrade


@pytest.fixture
def dags(write):
    for name, source in FILES.items():
        write(f"dags/{name}.py", HEAD + source)
    return "dags"


@pytest.mark.airflow
def test_an_audit_tells_a_broken_file_from_a_missing_package(upgrade, dags):
    findings = upgrade("audit", dags, f"--upgrade-python={python_with(NEWEST)}")["findings"]
    found = {(one["dag"], one["kind"]): one["problem"] for one in findings if one["release"]}
    assert set(found) == {*OBSTACLES, ("package", "unchecked"), ("other", "upgrade-change")}
    assert "lacks `flask_appbuilder`" in found["package", "unchecked"]
    assert "If `a` fails, `b` was success and will be upstream_failed" in found["other", "upgrade-change"]


@pytest.mark.airflow
def test_a_diff_finds_the_same(upgrade, dags):
    found = upgrade("diff", dags)
    assert {(one["dag"], one["kind"]) for one in found["obstacles"]} == OBSTACLES
    assert [one["dag"] for one in found["unchecked"]] == ["package"]
    assert ({one["dag"] for one in found["changes"]}, found["removed"]) == ({"other"}, [])


@pytest.mark.airflow
def test_one_graph_is_shown_before_and_after(upgrade, write):
    file = write("g.yaml", MAPPED_ARM)
    [change] = (one for one in upgrade("diff", file)["changes"] if one["task"] == "m")
    assert (change["before"], change["after"]) == ([["success"] * 2], [["skipped"] * 2])
    [finding] = (one for one in upgrade("audit", file)["findings"] if one["kind"] == "release-difference")
    assert f"After the upgrade, on {NEWEST}, it ends [skipped, skipped]." in finding["problem"]
    assert "fixed in Airflow 3.2.0" in finding["fix"]


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("branch-misses-mapped-child", "fixed in Airflow 3.2.0"),
        # From 3.2.0 to 3.3.2 another defect takes its place.
        ("short-circuit-in-mapped-group-skips-children-only", "fixed in Airflow 3.4.1"),
        ("run-ends-as-member-expands", f"No release up to {NEWEST} fixes it"),
    ],
)
def test_a_defect_names_the_release_that_fixes_it(cause, words):
    assert words in describe_defects([DEFECTS[cause]])
