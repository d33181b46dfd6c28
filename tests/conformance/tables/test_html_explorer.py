"""Exploring a DAG in the report, in a real browser."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import hostile
from trigger_rules.releases.recorded import NEWEST

ETL = """
    version: 2
    scenarios:
      - id: etl
        groups: {out: {}, out.deep: {group: out}}
        tasks:
          extract: {}
          pick: {after: extract, chooses: one}
          full: {after: pick}
          delta: {after: pick}
          join: {after: [full, delta]}
          out.load: {after: [full, delta], rule: none_failed_min_one_success, group: out}
          out.deep.tell: {after: out.load, group: out.deep}
"""
ODD_NAMES = """
    scenarios:
      - id: odd=`one`
        tasks:
          a`b: {}
          x=1: {after: a`b, chooses: one}
          x=2: {after: x=1, chooses: one}
          k=v: {after: x=1}
          p|q: {after: x=1}
          none: {after: x=2}
"""
STATES = """Object.fromEntries([...document.querySelectorAll('#explorer-states li')]
    .map(row => [row.children[0].textContent, row.children[1].textContent]))"""


@pytest.fixture
def explore(report, write):
    def explore(scenarios=ETL, **settings):
        write(
            "my dags.yaml",
            scenarios if isinstance(scenarios, str) else json.dumps({"version": 2, "scenarios": scenarios}),
        )
        return report("my dags.yaml", **settings)

    return explore


def choose(page, task, does):
    page.select_option("#explorer-task", task)
    page.select_option("#explorer-does", does)
    return page.evaluate(STATES)


def boxes(page):
    return page.locator("#explorer-canvas .node title").all_text_contents()


def click(page, name):
    page.locator("#explorer-canvas .node", has=page.locator(f"text.name:text-is('{name}')")).click()
    return page.evaluate(STATES)


@pytest.mark.parametrize(
    ("scenarios", "answers"), [(ETL, 1 + 7 * 2 + 2), (ODD_NAMES, 1 + 6 * 2 + 3 + 2)], ids=["etl", "odd"]
)
def test_every_answer_is_what_its_command_gives(explore, command, scenarios, answers):
    shown = explore(scenarios).evaluate(
        """() => {
            const each = (selector, then) => [...document.querySelector(selector).options].flatMap(({value}) => {
                Object.assign(document.querySelector(selector), {value}).dispatchEvent(new Event('change'));
                return then();
            });
            const text = selector => document.querySelector(selector).textContent;
            const answer = () => [[text('#explorer-command'), STATES, text('#explorer-run span')]];
            return each('#explorer-task', () => each('#explorer-does', answer));
        }""".replace("STATES", STATES)
    )
    assert len(shown) == answers
    for line, states, run in shown:
        (answer,) = json.loads(command(*shlex.split(line)[1:], "--format=json").stdout)["scenarios"]
        assert ({name: [state] for name, state in states.items()}, [run]) == (answer["states"], answer["run"])


def test_a_task_on_the_other_arm_fails_with_that_arm_chosen(explore):
    page = explore()
    assert page.evaluate(STATES)["delta"] == "skipped"
    assert choose(page, "delta", "fail")["out.load"] == "upstream_failed"
    assert "pick is taken to choose delta" in page.inner_text("#explorer-notes")
    assert "delta failed" in page.inner_text("#explorer-states")
    assert "The run ends failed because a leaf" in page.inner_text("#explorer-run")


def test_findings_are_on_the_picture(explore):
    page = explore()
    assert "join, skipped, ⚠ never-runs" in boxes(page)
    assert "should run after the arm that is chosen" in page.inner_text(".findings")
    page.locator(".findings a", has_text="join").click()
    assert "none_failed_min_one_success" in page.inner_text("#recipe-join")


def test_the_address_holds_the_choice(explore):
    page = explore()
    baseline = page.evaluate(STATES)
    page.locator("#explorer-canvas .node", has_text="extract").click()
    failed = page.evaluate(STATES)
    assert failed["extract"] == "failed"
    page.reload()
    assert page.evaluate(STATES) == failed
    page.go_back()
    page.locator("#explorer-run", has_text="ends success").wait_for()
    assert page.evaluate(STATES) == baseline


def test_a_link_lands_where_the_last_change_was_made(explore):
    page = explore()
    for control, place in [
        ("#explorer-fold", "#explorer-task"),
        ("[name=setups][value=failed]", "[name=setups][value=failed]"),
        ("#always > summary", "#always table >> nth=0"),
    ]:
        page.click("nav >> text=Glossary")
        page.click(control)
        link = page.url
        page.goto("about:blank")
        page.goto(link)
        assert 0 <= page.locator(place).bounding_box()["y"] < page.viewport_size["height"]


@pytest.mark.parametrize(
    ("query", "gone"),
    [
        ("task=<b>old", "a task <b>old in etl"),
        ("dag=old&task=extract", "a DAG old"),
        ("task=pick&does=choose old", "an event choose old of pick"),
    ],
)
def test_a_link_to_what_is_gone_says_so(explore, query, gone):
    page = explore()
    baseline, message = page.evaluate(STATES), page.locator("#explorer-gone")
    assert message.is_hidden()
    page.goto(f"{page.url}#explore-a-dag?{query}")
    assert message.inner_text() == (
        f"The link asks for {gone}, which this page does not have. Shown instead is etl as it is written."
    )
    assert page.evaluate(STATES) == baseline
    choose(page, "extract", "skip")
    assert message.is_hidden()


def test_a_click_on_an_arm_chooses_it_and_a_second_makes_it_fail(explore):
    page = explore()
    clicks = [click(page, name) for name in ("delta", "full", "full", "full")]
    assert [(states["full"], states["delta"]) for states in clicks] == [
        ("skipped", "success"),
        ("success", "skipped"),
        ("failed", "skipped"),
        ("success", "skipped"),
    ]
    assert page.input_value("#explorer-task") == ""


def test_a_click_on_the_first_task_of_a_group_chooses_that_group(explore):
    tasks = {"pick": {"can_choose": ["other", "g"]}, "other": {"after": ["pick"]}}
    tasks |= {name: {"after": ["pick"], "group": "g"} for name in "ab"}
    page = explore([{"id": "grouped", "tasks": tasks, "groups": {"g": {}}}])
    assert click(page, "b") == {"pick": "success", "other": "skipped", "a": "success", "b": "success"}


def test_a_branch_that_takes_all_or_none_has_no_arms_to_click(explore):
    tasks = {"latest": {"chooses": "all_or_none"}} | {f"t{n}": {"after": ["latest"]} for n in range(8)}
    page = explore([{"id": "gated", "tasks": tasks}])
    assert page.inner_text("#explorer-notes") == "latest is taken to choose t0, t1, t2, t3, t4 and 3 more."
    assert click(page, "t1")["t1"] == "failed"


def test_a_name_keeps_its_backticks(explore):
    page = explore(ODD_NAMES)
    choose(page, "a`b", "fail")
    assert "all_success, and a`b failed" in page.locator("#explorer-states span").all_text_contents()
    choose(page, "x=2", "choose []")
    assert page.evaluate(STATES)["none"] == "skipped"
    page = explore([{"id": "hidden", "tasks": {"a`b": {}, "p|q": {"after": ["a`b"], "rule": "all_done"}}}])
    assert {"a`b", "p|q"} <= set(page.locator(".findings code").all_text_contents())
    assert "`" not in page.inner_text(".findings").replace("a`b", "")


def test_by_keyboard_alone(explore):
    page = explore()
    page.focus("#explorer-task")
    for key in ("ArrowDown", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate(STATES)["extract"] == "skipped"
    page.focus("#explorer-canvas")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert "▸ out, 2 skipped" in boxes(page)
    page.keyboard.press("Space")
    assert "out.deep.tell, skipped" in boxes(page)


def test_a_large_dag_starts_folded_and_opens_at_the_chosen_task(explore):
    tasks = {f"g{group}.t{n}": {"group": f"g{group}"} for group in range(3) for n in range(14)}
    page = explore(
        [{"id": "wide", "tasks": tasks, "groups": {f"g{group}": {} for group in range(3)}}],
        viewport={"width": 320, "height": 640},
    )
    assert boxes(page) == [f"▸ g{group}, 14 success" for group in range(3)]
    choose(page, "g1.t3", "fail")
    assert len(boxes(page)) == 2 + 14
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.click("#explorer-changed")
    assert boxes(page) == ["g1.t3, failed"]


def test_a_race_shows_all_its_states(explore):
    tasks = {"a": {"does": "skip"}, "b": {}, "join": {"after": ["a", "b"]}}
    page = explore([{"id": "race", "tasks": tasks}])
    assert set(choose(page, "b", "fail")["join"].split(" or ")) == {"skipped", "upstream_failed"}
    assert "join may end skipped" in page.inner_text("#explorer-states")


def test_a_gap_shows(explore):
    gaps = [{"task": "a", "why": "its code was not read", "settle": "look"}]
    page = explore([{"id": "unread", "tasks": {"a": {}}, "gaps": gaps}, {"id": "read", "tasks": {"a": {}}}])
    assert "may be incomplete" in page.inner_text("#explorer-warnings")
    assert "its code was not read" in page.inner_text("#explorer-warnings")
    page.select_option("#explorer-dag", "read")
    assert page.text_content("#explorer-warnings") == ""


def test_names_stay_text(report, write):
    names = [*hostile.TEXTS, "__proto__"]
    scenario = {
        "id": "odd",
        "about": hostile.ALL,
        "groups": {hostile.ALL: {}},
        "tasks": {name: {"group": hostile.ALL} for name in names},
        "gaps": [{"task": names[0], "why": hostile.ALL, "settle": hostile.ALL}],
    }
    path = "it's $(a) <b>.yaml"
    write(path, json.dumps({"version": 2, "scenarios": [scenario]}, ensure_ascii=False))
    page = report(path)
    for name in names:
        page.select_option("#explorer-task", name)
        assert page.text_content("#explorer-canvas .chosen title").startswith(f"{name}, failed")
        assert name in page.locator("#explorer-run code").all_text_contents()
        assert shlex.split(page.text_content("#explorer-command"))[2:] == [path, "--dag=odd", f"--fail={name}"]
    assert all(text in page.text_content("#explorer-warnings") for text in hostile.TEXTS if "`" not in text)
    assert (page.locator("img").count(), page.title()) == (0, "Trigger rules")


def test_a_large_dag_without_groups_shows_only_what_changes(explore):
    page = explore([{"id": "flat", "tasks": {f"t{n}": {} for n in range(101)}}])
    choose(page, "t7", "skip")
    assert boxes(page) == ["t7, skipped"]
    page.click("#explorer-changed")
    assert len(boxes(page)) == 101


def test_the_plain_page_explores_the_well_known_examples(report):
    page = report()
    page.select_option("#explorer-dag", "weekday-with-join")
    assert choose(page, "pick", "choose weekend")["weekday"] == "skipped"
    line = page.text_content("#explorer-command")
    path = subprocess.check_output(
        ["sh", "-c", f'python() {{ "$0" "$@"; }}; set -- {line}; echo "$3"', sys.executable], text=True
    )
    assert "weekday-with-join" in Path(path.strip()).read_text()


def test_too_large_a_dag_is_refused(command, write):
    """In a chain, each event changes all the tasks below it."""
    chain = {f"t{n}": {"after": [f"t{n - 1}"] if n else []} for n in range(1_100)}
    write("big.yaml", json.dumps({"scenarios": [{"id": "big", "tasks": chain}]}))
    result = command("report", "big.yaml", "-o", "big.html")
    assert (result.exit_code, "limit is 1,000,000" in result.stderr, Path("big.html").exists()) == (2, True, False)


@pytest.mark.airflow
def test_a_dag_file(report, installed):
    page = report(Path(__file__).parents[3] / "examples/dags/etl.py", "--python", installed(NEWEST))
    assert choose(page, "weekend", "fail")["rollback"] == "success"
    assert "hidden-failure" in page.inner_text(".findings")
