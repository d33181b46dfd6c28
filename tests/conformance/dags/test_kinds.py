"""What the sample project's DAGs are read as."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from trigger_rules.dags import read_dag_object, read_dags
from trigger_rules.errors import UserError
from trigger_rules.records.releases import NEWEST
from trigger_rules.scenarios import dump, load
from trigger_rules.scenarios.model import Traits
from trigger_rules_ref import Group, ShortCircuit, Task

pytestmark = pytest.mark.airflow

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture(scope="module")
def reading(release):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(SAMPLES)
        return read_dags(["dags"], engine=f"airflow=={release}")


@pytest.fixture(scope="module")
def dags(reading):
    return {scenario.id: scenario for scenario in reading.scenarios}


def without_place(traits):
    return Traits(**{**vars(traits), "defined_at": None})


def marked(file, mark):
    lines = (SAMPLES / file).read_text().splitlines()
    return next(f"{file}:{number}" for number, line in enumerate(lines, 1) if line.endswith(f"# at: {mark}"))


@pytest.mark.parametrize(
    ("dag_id", "task", "traits"),
    [
        ("chooses_one", Task(branch=()), Traits(open_choice=True)),
        ("chooses_any", Task(branch=()), Traits(open_choice=True, chooses="any")),
        ("chooses_all_or_none", Task(branch=()), Traits(open_choice=True, chooses="all_or_none")),
        ("skips_descendants", Task(short_circuit=ShortCircuit(True)), Traits(open_choice=True)),
        ("skips_children", Task(short_circuit=ShortCircuit(True, "children")), Traits(open_choice=True)),
        ("can_skip", Task(), Traits(can_skip=True)),
        ("plain", Task(), Traits()),
        ("always_fails", Task(does="fail"), Traits()),
        ("always_skips", Task(does="skip"), Traits(can_skip=True)),
        ("cannot_fail", Task(), Traits(can_fail=False)),
    ],
)
def test_kinds_of_task(dags, dag_id, task, traits):
    dag = dags[dag_id]
    read = {name: (one, without_place(dag.traits[name])) for name, one in dag.graph.tasks.items()}
    assert read == dict.fromkeys(read, (task, traits))


def test_nested_groups_keep_airflows_ids(dags):
    graph = dags["groups"].graph
    assert graph.groups == {"outer": Group(), "outer.inner": Group(group="outer"), "outer.bare": Group(group="outer")}
    assert graph.tasks == {
        "start": Task(),
        "outer.inner.deep": Task(after=("start",), group="outer.inner"),
        "unprefixed": Task(after=("outer.inner.deep",), rule="none_failed", group="outer.bare"),
    }


def test_setups_and_teardowns(dags):
    assert dags["resources"].graph.tasks == {
        "create": Task(role="setup"),
        "use": Task(after=("create",)),
        "delete": Task(after=("create", "use"), role="teardown", fails_run=True),
        "rule_alone": Task(after=("delete",), rule="all_done_setup_success"),
    }


def test_maps_have_their_lengths_and_sources(dags):
    dag = dags["maps"]
    read = {
        name: ("open" if dag.traits[name].open_length else len(task.map), task.map_over, task.after)
        for name, task in dag.graph.tasks.items()
        if task.map is not None
    }
    assert read == {
        "product": (6, None, ()),
        "kwargs": (3, None, ()),
        "empty": (0, None, ()),
        "over_literal": (6, "product", ("product",)),
        "generated": ("open", "items", ("items",)),
        "second_order": ("open", "generated", ("generated",)),
        "crossed": ("open", "items", ("items",)),
        "generated_kwargs": ("open", "items", ("items",)),
        "zipped": ("open", "items", ("items", "other")),
        "doubled": ("open", None, ("product",)),
        "of_results": (2, None, ("items", "other")),
    }


def test_mapped_groups(dags):
    dag = dags["mapped_groups"]
    assert (dag.graph.groups["each"].map_over, dag.traits["each"].open_length) == ("items", True)
    assert (dag.graph.groups["three"], dag.traits["three"].open_length) == (Group(map=3), False)
    assert dag.graph.tasks["each.pick"] == Task(after=("items",), group="each")
    assert dag.graph.tasks["each.keep"] == Task(after=("each.pick",), rule="none_failed", group="each")


def test_each_task_is_placed_where_its_rule_is_written(dags):
    file = "dags/team/places.py"
    marks = {
        "report": "decorator",
        "renamed": "decorator",
        "expanded": "decorator",
        "overridden": "override",
        "copies": "partial",
        "group": "group",
        "group.inside": "inside",
        "late": "late",
    }
    places = {name: traits.defined_at for name, traits in dags["places"].traits.items()}
    assert places == {name: marked(file, mark) for name, mark in marks.items()}
    assert str(dags["places"].place) == marked(file, "dag")


def test_a_factory_is_one_origin_for_all_its_dags(dags):
    origins = {dags[dag_id].traits["alert"].defined_at for dag_id in ("first", "second")}
    assert origins == {marked("plugins/factories.py", "factory")}
    assert str(dags["first"].place) == marked("dags/team/places.py", "first")


def test_unpredictable_dags_are_refused_by_name(reading, dags):
    reasons = {
        "hasty": "a failure stops",
        "own_skips": "`gate`: SkipsAtWill skips tasks",
        "mapped_branch": "`pick`: a mapped branch",
        "two_sources": "`both` has the rule all_done",
        "nested_maps": "a mapped group inside a mapped group",
    }
    assert len(reading.problems) == len(reasons), reading.problems
    for (dag_id, reason), problem in zip(reasons.items(), reading.problems, strict=True):
        assert problem.startswith("dags/refused.py:") and f"`{dag_id}`" in problem and reason in problem
    assert "beside_the_refused" in dags and dags.keys().isdisjoint(reasons)


def test_a_saved_dag_loads_back_equal(reading, release, tmp_path):
    saved = tmp_path / "saved.scenarios.yaml"
    saved.write_text(dump(reading.scenarios))
    assert load([saved]) == reading.scenarios
    assert {reading.release} == {scenario.airflow for scenario in reading.scenarios} == {release}


IN_PROCESS = """
import sys
sys.path += sys.argv[1:]
import refused
from team import places
from trigger_rules.dags import read_dag_object
from trigger_rules.errors import UserError
from trigger_rules.scenarios import dump

open(sys.argv[1] + "/object.scenarios.yaml", "w").write(dump([read_dag_object(places.dag)]))
with refused.a.DAG("hasty", fail_fast=True) as hasty:
    refused.work()
with refused.a.DAG("looping") as looping:
    refused.a.task_group(group_id="poll")(lambda: refused.work()).loop(max_iterations=2)
for dag in (hasty, looping):
    try:
        read_dag_object(dag)
    except UserError as error:
        print(error)
"""


def test_a_dag_object_is_read_in_its_own_process_without_a_database(installed, tmp_path):
    folders = [tmp_path, SAMPLES / "dags", SAMPLES / "plugins", *sys.path]
    env = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    command = [installed(NEWEST), "-B", "-c", IN_PROCESS, *folders]
    done = subprocess.run(command, env={**env, "AIRFLOW_HOME": tmp_path}, cwd=SAMPLES, capture_output=True, text=True)
    assert "cannot predict the DAG `hasty`" in done.stdout, done.stderr
    assert "cannot predict the DAG `looping`: `poll` is a task loop" in done.stdout
    (scenario,) = load([tmp_path / "object.scenarios.yaml"])
    assert scenario.graph.tasks["copies"] == Task(rule="all_done", map=("succeed", "succeed"))
    assert scenario.traits["report"].defined_at == marked("dags/team/places.py", "decorator")
    assert scenario.traits["group.inside"] == Traits(can_fail=False)
    assert not list(tmp_path.glob("*.db"))


def test_only_a_dag_is_read_as_one():
    with pytest.raises(UserError, match="not a function; call a `@dag` function"):
        read_dag_object(lambda: None)
