import json
from pathlib import Path

import pytest

from airflows import WITH_MAPPING_DEFECTS

ETL = """
scenarios:
  - id: etl
    tasks:
      start: {can_fail: false}
      extract: {after: start}
      pick: {after: extract, chooses: one}
      weekday: {after: pick}
      night: {after: pick, group: weekend}
      day: {after: pick, group: weekend}
      load: {after: [weekday, night, day], rule: none_failed_min_one_success}
      each: {after: load, map: unknown, map_over: extract}
      rollback: {after: load, rule: all_failed}
    groups: {weekend: {}}
"""
RACE = "scenarios: [{id: race, tasks: {a: {does: skip}, b: {does: fail}, join: {after: [a, b]}}}]"


@pytest.fixture
def simulate(command, write):
    write("etl.yaml", ETL)

    def simulate(*words, file="etl.yaml"):
        result = command("simulate", file, "--format=json", *words)
        assert result.exit_code == 0, result.stderr
        [scenario] = json.loads(result.stdout)["scenarios"]
        return scenario

    return simulate


def test_a_race_has_each_result_with_its_reason_and_order(simulate, command, write):
    found = simulate(file=write("race.yaml", RACE))
    assert (found["states"]["join"], found["run"]) == (["skipped", "upstream_failed"], ["failed", "success"])
    assert found["complete"]
    assert [(one["reasons"]["join"], one["order"][:3]) for one in found["results"]] == [
        ("skipped: all_success, and `a` was skipped", ["pass", "finish a", "pass"]),
        ("upstream_failed: all_success, and `b` failed", ["pass", "finish b", "pass"]),
    ]
    text = command("simulate", "race.yaml").stdout
    assert "Result 2 of 2, in which the run ends failed" in text
    assert "order: pass, finish b, pass, finish a" in text


def test_an_open_branch_is_shown_with_each_choice_unless_it_is_not_reached(simulate):
    choices = [one["choices"]["pick"] for one in simulate()["results"]]
    assert choices == [["weekday"], ["night"], ["day"], ["weekend"]]
    [result] = simulate("--fail=extract")["results"]
    assert (result["choices"], result["tasks"]["rollback"], result["run"]) == ({}, "success", "failed")


@pytest.mark.parametrize(
    ("choice", "ran"),
    [("weekday", ["weekday"]), ("weekend", ["night", "day"]), ("weekday,day", ["weekday", "day"]), ("none", [])],
)
def test_a_choice_is_a_task_a_group_a_list_or_none(simulate, choice, ran):
    states = simulate(f"--choose=pick={choice}")["states"]
    assert [arm for arm in ("weekday", "night", "day") if states[arm] == ["success"]] == ran


@pytest.mark.parametrize(
    ("words", "each"),
    [
        (["--length=each=0"], "skipped"),
        (["--length=extract=1"], ["success"]),
        (["--fail=each[2]"], ["success", "success", "failed"]),
        (["--fail=each[1]", "--skip=each[3]"], ["success", "failed", "success", "skipped"]),
        (["--skip=each", "--fail=each[0]"], ["failed", "skipped"]),
    ],
)
def test_lengths_and_single_indexes(simulate, words, each):
    assert simulate("--choose=pick=weekday", *words)["states"]["each"] == [each]


def test_a_mapped_group_takes_a_choice_for_each_index(simulate, write):
    tasks = "{gate: {group: g, short_circuit: {}}, a: {after: gate, group: g}}"
    file = write("g.yaml", f"scenarios: [{{id: g, tasks: {tasks}, groups: {{g: {{map: unknown}}}}}}]")
    found = simulate("--choose=gate=true", "--choose=gate[1]=false", "--fail=a[2]", file=file)
    assert found["states"]["a"] == [["success", "skipped", "failed"]]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--fail=extrct"], "no task `extrct`; did you mean `extract`?"),
        (["--fail=start"], "`start` cannot fail"),
        (["--fail=load", "--skip=load"], "cannot both fail and skip"),
        (["--fail=load[0]"], "not mapped"),
        (["--choose=load=weekday"], "not a branch"),
        (["--choose=pick=wekday"], "did you mean `weekday`?"),
        (["--choose=pick"], "write it as TASK=CHOICE"),
        (["--choose=pick=a=b", "--choose=pick=c"], "`pick` is given twice"),
        (["--length=each=2", "--fail=each[2]"], "has 2 indexes"),
        (["--length=each=999999"], "from 0 to 10,000"),
        (["--when=rolback"], "did you mean `rollback`?"),
        (["--dag=elt"], "no DAG or graph scenario is called `elt`"),
    ],
)
def test_a_bad_what_if_is_named(simulate, command, words, message):
    result = command("simulate", "etl.yaml", *words)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_too_many_combinations_are_bounded_and_called_incomplete(simulate, command, write):
    lines = [f"p{n}: {{chooses: one}}, a{n}: {{after: p{n}}}, b{n}: {{after: p{n}}}" for n in range(30)]
    found = simulate(file=write("many.yaml", f"scenarios: [{{id: many, tasks: {{{', '.join(lines)}}}}}]"))
    assert not found["complete"]
    assert (found["states"]["p29"], found["states"]["a29"]) == (["success"], ["skipped", "success"])
    assert "Incomplete" in command("simulate", "many.yaml").stdout


def test_a_refused_graph_has_no_states(simulate, write):
    file = write("r.yaml", "scenarios: [{id: r, tasks: {s: {role: setup}, a: {after: s, rule: all_done}}}]")
    found = simulate(file=file)
    assert (found["results"], "follows the setup" in found["refused"]) == ([], True)


def test_when_shows_that_a_rollback_fires_after_any_earlier_failure(simulate, command):
    effects = [one for one in simulate("--when=rollback")["when"] if one["verdict"] == "runs"]
    assert [(one["action"], one["condition"]) for one in effects] == [("fail", "")]
    assert set(effects[0]["tasks"]) == {"extract", "pick", "weekday", "night", "day", "load"}
    assert "nothing goes wrong" in command("simulate", "etl.yaml", "--when=rollback").stdout.partition("blocked")[2]


def test_when_names_the_choices_that_matter(simulate):
    without_failures = {
        one["verdict"]: one["condition"] for one in simulate("--when=day")["when"] if one["action"] is None
    }
    assert without_failures == {"runs": "pick=day or pick=weekend", "blocked": "pick=weekday or pick=night"}


def test_mermaid_has_airflows_colours(simulate, command):
    diagram = command("simulate", "etl.yaml", "--choose=pick=day", "--fail=day", "--format=mermaid").stdout
    assert diagram.startswith("flowchart")
    assert all(f"fill:{colour}" in diagram for colour in ("green", "red", "orange", "pink"))


def test_mermaid_shows_a_task_that_never_gets_a_state(command, write):
    write("g.yaml", "scenarios: [{id: g, tasks: {old: {has_instance: false}, next: {after: old}}}]")
    assert "<b>waiting</b>" in command("simulate", "g.yaml", "--format=mermaid").stdout


def test_names_stay_text_on_a_terminal(command, write):
    write("odd.yaml", 'scenarios: [{id: "x\\e[2J", tasks: {"a\\e[31m": {}}}]')
    result = command("simulate", "odd.yaml")
    assert result.exit_code == 0
    assert "a\\x1b[31m" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr


def test_saving_replaces_only_its_own_unedited_output(simulate, command, write):
    def save(name, *words):
        return command("simulate", "etl.yaml", f"--save={name}", *words).exit_code

    mine = write("mine.yaml", "scenarios: [{id: m, tasks: {a: {}}}]").read_text()
    assert [save("mine.yaml"), save("gone/../mine.yaml"), save("dag.py"), save("etl.yaml", "--force")] == [2] * 4
    assert (Path("mine.yaml").read_text(), Path("dag.py").exists()) == (mine, False)
    assert [save("mine.yaml", "--force"), save("mine.yaml", "--fail=load")] == [0, 0]
    assert command("simulate", "mine.yaml", "--save=mine.yaml").exit_code == 2
    edited = write("mine.yaml", Path("mine.yaml").read_text() + "# Keep this.\n").read_text()
    assert (save("mine.yaml"), Path("mine.yaml").read_text()) == (2, edited)


@pytest.mark.parametrize("what_if", ["--fail=each", "--fail=each[2]", "--length=each=1025"])
def test_a_saved_what_if_gives_the_same_answer(simulate, what_if):
    assert simulate(what_if, "--save=saved.yaml")["states"] == simulate(file="saved.yaml")["states"]


def test_gaps_reach_every_format_and_are_saved(simulate, command, write):
    gap = {"task": "b", "why": "odd", "settle": "look"}
    tasks = "{a: {}, b: {after: a}, c: {after: b}}"
    write("etl.yaml", f"scenarios: [{{id: g, tasks: {tasks}, gaps: [{json.dumps(gap)}]}}]")
    for found in (simulate("--save=saved.yaml"), simulate(file="saved.yaml"), simulate("--when=c")):
        assert (found["gaps"], found["complete"]) == ([gap], False)
    assert simulate("--when=a")["complete"]
    assert "`b` has a gap: odd" in command("simulate", "etl.yaml", "--choose=b=c").stderr
    for option in ("--format=text", "--format=mermaid", "--when=c"):
        assert "gap in `b` and below: odd. To settle it: look." in command("simulate", "etl.yaml", option).stdout


@pytest.mark.parametrize(("version", "noted"), [(1, True), (2, False)])
def test_a_dag_saved_in_the_old_format_gets_a_note(simulate, write, version, noted):
    write("etl.yaml", f"version: {version}\nscenarios: [{{id: g, airflow: 3.4.1, tasks: {{a: {{}}}}}}]")
    assert any("Save it again" in note for note in simulate()["notes"]) == noted


def test_the_run_has_a_reason(simulate):
    [hidden] = simulate("--fail=weekday", "--choose=pick=weekday", "--length=each=1")["results"]
    assert hidden["run_reason"] == "a leaf task is failed or upstream_failed: `each`"


def test_a_list_past_max_map_length_fails_its_source(simulate):
    assert simulate("--length=each=1025")["states"]["extract"] == ["failed"]
    for words in (["--length=each=1024"], ["--length=each=1025", "--succeed=extract"]):
        assert simulate("--choose=pick=day", *words)["states"]["extract"] == ["success"]


def test_a_task_that_never_fails_skips_and_one_that_never_runs_is_noted(simulate, write):
    write("etl.yaml", "scenarios: [{id: g, tasks: {wait: {never_fails: true}, b: {after: wait}}}]")
    found = simulate("--fail=wait", "--fail=b")
    assert (found["states"]["wait"], found["run"]) == (["skipped"], ["success"])
    assert [note.partition(",")[0] for note in found["notes"]] == [
        "`wait` is taken to raise an error",
        "`b` never gets to run",
    ]


def test_a_branch_makes_the_choices_of_its_code_unless_it_is_given_one(simulate, write):
    pick = "{can_choose: [[a]], bad_targets: [typo]}"
    write("etl.yaml", f"scenarios: [{{id: g, tasks: {{pick: {pick}, a: {{after: pick}}, b: {{after: pick}}}}}}]")
    assert simulate()["states"]["b"] == ["skipped", "upstream_failed"]
    assert simulate("--choose=pick=b")["states"]["b"] == ["success"]
    assert simulate("--choose=pick=typo")["states"]["pick"] == ["failed"]


@pytest.mark.parametrize(
    ("upstream", "runs"), [("{}", False), ("{can_skip: true}", True), ("{never_fails: true}", True)]
)
def test_when_and_the_audit_agree_on_what_a_task_may_do(simulate, command, write, upstream, runs):
    write("etl.yaml", f"scenarios: [{{id: g, tasks: {{a: {upstream}, b: {{after: a, rule: all_skipped}}}}}}]")
    assert any(row["verdict"] == "runs" for row in simulate("--when=b")["when"]) == runs
    assert ("never-runs" not in command("audit", "etl.yaml").stdout) == runs


def test_a_defect_that_needs_instant_tasks_is_one_result_of_two_and_a_finding(command, write):
    # Airflow's pass comes to `a` before `b` has expanded, so `a` expands a pass later.
    tasks = "{source: {}, b: {group: g}, a: {after: b, group: g}}"
    write("g.yaml", f"scenarios: [{{id: g, tasks: {tasks}, groups: {{g: {{map: 2, map_over: source}}}}}}]")
    result = command("simulate", "g.yaml", "--fail=b[0]", f"--engine=airflow=={WITH_MAPPING_DEFECTS}", "--format=json")
    [found] = json.loads(result.stdout)["scenarios"]
    assert found["states"]["a"] == [["upstream_failed", "success"], ["upstream_failed", "waiting"]]
    text = command("audit", "g.yaml", f"--engine=airflow=={WITH_MAPPING_DEFECTS}").stdout
    assert "`a` can end" in " ".join(text.split()), text
