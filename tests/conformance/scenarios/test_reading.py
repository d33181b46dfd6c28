"""Files as people type them."""

import pytest

from trigger_rules.errors import UserError
from trigger_rules.scenarios import load, load_topic, parse_rule, parse_state
from trigger_rules.scenarios.model import Expected, Traits
from trigger_rules_ref import Event, Group, ShortCircuit, Task

FILE = "scenarios:\n  - id: café\n    rule: all_done\n    upstream: [failed]\n    expect: run\n"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("ALL_FAILED", "all_failed"),
        ("TriggerRule.ALL_FAILED", "all_failed"),
        ("all-failed", "all_failed"),
        ("dummy", "always"),
        ("none_failed_or_skipped", "none_failed_min_one_success"),
    ],
)
def test_spellings_of_rules(one, text, rule):
    assert parse_rule(text) == rule
    assert one(f"rule: {text}, upstream: []").rule == rule
    assert one(f"tasks: {{a: {{rule: {text}}}}}").graph.tasks["a"].rule == rule


@pytest.mark.parametrize("text", ["queued", "up_for_retry", "deferred", "None", "TaskInstanceState.SCHEDULED"])
def test_unfinished_states_are_running(one, text):
    assert parse_state(text) == "running"
    assert one(f"rule: always, upstream: [{text}]").upstream == ("running",)


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("\n", "\r\n").encode(),
        f"---\nversion: 1\n{FILE}---\n".encode(),
        '{"scenarios": [{"id": "café", "rule": "all_done", "upstream": "failed", "expect": "run"}]}'.encode(),
    ],
    ids=["bom", "utf-16", "crlf", "markers", "json"],
)
def test_ways_to_save_a_file(read, content):
    assert read(content) == read(FILE)


@pytest.mark.parametrize("name", ["on", "no", "2.10", "null", "~", "007", "2024-01-01", "1e3"])
def test_names_stay_text(one, name):
    scenario = one(f"tasks: {{{name}: {{}}, b: {{after: {name}}}}}, expect: {{tasks: {{{name}: success}}}}")
    assert scenario.graph.tasks == {name: Task(), "b": Task(after=(name,))}
    assert scenario.expect == (Expected({name: "success"}),)


def test_anchors_and_merge_keys(read):
    (scenario,) = read("""
        anchors:
          - &alert {rule: one_failed, after: a}
          - &broken {rule: always, does: fail}
        scenarios:
          - id: x
            tasks:
              a:
              b: *alert
              c: {after: b, <<: [*alert, *broken]}
        """)
    assert scenario.place.line == 6
    assert scenario.graph.tasks == {
        "a": Task(),
        "b": Task(("a",), "one_failed"),
        "c": Task(("b",), "one_failed", "fail"),
    }


def test_entries_per_index_and_an_order(one):
    scenario = one(
        "tasks: {a: {group: in, does: [fail, skip], short_circuit: {passes: [yes, False]}}},"
        "groups: {g: {map: 2}, in: {group: g}}, order: [pass, 'finish a[1]']"
    )
    assert scenario.graph.tasks["a"] == Task(
        does=("fail", "skip"), short_circuit=ShortCircuit((True, False)), group="in"
    )
    assert scenario.graph.groups == {"g": Group(2), "in": Group(group="g")}
    assert scenario.order == (Event("pass"), Event("finish", "a", 1))


def test_what_a_saved_dag_leaves_open(one):
    scenario = one(
        "airflow: 2.10, tasks: {plain: {}, pick: {chooses: any}, gate: {short_circuit: {}}, three: {map: 3},"
        "each: {map: unknown, map_over: three}, empty: {can_fail: no, can_skip: true, defined_at: 'dag.py:7'}}"
    )
    assert scenario.airflow == "2.10"
    assert scenario.traits == {
        "pick": Traits(chooses="any", open_choice=True),
        "gate": Traits(open_choice=True),
        "each": Traits(open_length=True),
        "empty": Traits(can_fail=False, can_skip=True, defined_at="dag.py:7"),
    }
    assert scenario.graph.tasks["each"].map == ("succeed",) * 3


def test_a_files_prose_and_tags(tmp_path):
    (path := tmp_path / "f.yaml").write_text(
        f"title: T\nabout: A\nuse_when: U\nmistakes: [M]\ntags: t\n{FILE}", "utf-8"
    )
    topic = load_topic(path)
    assert (topic.title, topic.about, topic.use_when, topic.mistakes) == ("T", "A", "U", ("M",))
    assert topic.scenarios[0].tags == {"t"}


def test_a_folder_gives_each_of_its_own_scenario_files_once(tmp_path):
    names = ["b.scenarios.yml", "a/a.scenarios.yaml", "other.yaml", ".git/c.scenarios.yaml", "env/lib/d.scenarios.yaml"]
    for name in [*names, "env/pyvenv.cfg"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(FILE.replace("café", name))
    assert [scenario.id for scenario in load([tmp_path, tmp_path / names[0]])] == [names[1], names[0]]


def test_paths_that_give_nothing_or_the_same_id_twice(tmp_path):
    with pytest.raises(UserError, match=r"no file here is named \*\.scenarios\.yaml"):
        load([tmp_path])
    for name in "one.scenarios.yaml", "two.scenarios.yaml":
        (tmp_path / name).write_text(FILE, "utf-8")
    with pytest.raises(UserError, match=r"no such file or folder; did you mean `one\.scenarios\.yaml`"):
        load([tmp_path / "one.scenario.yaml"])
    with pytest.raises(UserError, match=r"two\.scenarios\.yaml:2: duplicate id `café`, first at .*one\.scenarios"):
        load([tmp_path])
