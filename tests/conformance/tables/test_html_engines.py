"""Engines' results on the report's page, in a real browser."""

import csv
import io
import json
import re
import shlex
from pathlib import Path

import pytest

from trigger_rules.checking.saved import load_results
from trigger_rules.releases.known_file import Cause
from trigger_rules.tables.page import html_report
from trigger_rules.tables.truth import Observations

OPEN_ALL = "document.querySelectorAll('details').forEach(one => { one.open = true })"
FORK = {"a": {"does": "fail"}, "b": {"after": ["a"]}, "c": {"after": ["b"], "rule": "none_failed"}}
SOUND, LEAKY = "--engine=toy_engines:Sequential", "--engine=toy_engines:Leaky"


@pytest.fixture
def scenarios(write):
    return lambda *each: write("s.yaml", json.dumps({"scenarios": each}))


def pictures(place):
    """Each picture's boxes, by its caption."""
    return {
        one.locator("figcaption").text_content(): one.locator(".node title").all_text_contents()
        for one in place.locator("figure").all()
    }


def test_engines_that_both_pass_are_shown_to_differ(report, scenarios):
    scenarios({"id": "fork", "tasks": FORK, "expect": {"tasks": {"a": "failed"}}})
    page = report("s.yaml", SOUND, LEAKY)
    expected, sound, leaky = pictures(page.locator("[data-change=unchecked]")).items()
    assert expected[0] == "Expected (not checked: b, c)"
    assert [one[1][2].rpartition(", ")[2] for one in (sound, leaky)] == ["skipped", "success"]
    heading = page.locator("[data-change=unchecked] summary").inner_text()
    assert heading == "In fork, the task c ends success instead of skipped. (1 case)"
    assert "same answers" not in page.locator("#comparison").inner_text()
    assert "What a scenario leaves out was not checked" in page.locator("#findings").inner_text()

    page.locator("#matrix td a").first.click()
    assert "fork" in page.locator("#matrix details[open] .case").inner_text()


def test_nothing_is_claimed_if_nothing_was_checked(report, scenarios):
    scenarios({"id": "fork", "tasks": FORK, "expect": {"run": "success"}})
    page = report("s.yaml", "--engine=toy_engines:right", "--engine=toy_engines:always_waiting")
    text = page.locator("#comparison").text_content() + page.locator("#findings").text_content()
    assert "nothing was compared" in text
    assert text.count("It answered no case") == 2
    assert not any(claim in text for claim in ("answers differ", "same answers", "It meets"))


@pytest.mark.parametrize(("engines", "change"), [((SOUND, LEAKY), "breaks"), ((LEAKY, SOUND), "fixes")])
def test_a_comparison_has_a_direction(report, scenarios, engines, change):
    scenarios({"id": "fork", "tasks": FORK, "expect": {"tasks": {"c": "upstream_failed"}}})
    page = report("s.yaml", *engines)
    assert page.locator(".change").get_attribute("data-change") == change
    assert len(pictures(page.locator(".change"))) == 3


def test_a_change_is_told_by_its_recorded_cause(report, command, scenarios, write):
    scenarios({"id": "fork", "tasks": FORK, "expect": {"tasks": {"c": "upstream_failed"}}})
    cause = {"about": "It forgets.", "cases": {"fork": {"tasks": {"c": "success"}}}}
    write("k.yaml", json.dumps({"version": 1, "scenarios": ["s.yaml"], "causes": {"leak": cause}}))
    command("check", "s.yaml", SOUND, "--save=old.json")
    page = report("s.yaml", "--results=old.json", LEAKY, "--known=k.yaml")
    assert page.locator("[data-change=breaks] summary").inner_text() == "It forgets. (1 case)"


def test_a_comparison_reads_as_sentences_with_no_raw_backticks(report, command, scenarios, write):
    scenarios(
        {"id": "fork", "tasks": FORK, "expect": {"tasks": {"c": "upstream_failed"}}},
        {"id": "early", "rule": "always", "upstream": ["running"], "expect": "run"},
        {"id": "late", "tasks": {"a`b": {}, "p|q": {"after": ["a`b"]}}, "expect": {"starts_after": {"a`b": ["p|q"]}}},
        {"id": "odd", "tasks": {"a`b": {"does": "fail"}, "c": {"after": ["a`b"]}}, "expect": {"run": "success"}},
    )
    cause = {"about": "It forgets `failed`.", "cases": {"fork": {"tasks": {"c": "success"}}}}
    write("k.yaml", json.dumps({"version": 1, "scenarios": ["s.yaml"], "causes": {"leak": cause}}))
    command("check", "s.yaml", LEAKY, "--known=k.yaml", "--save=old.json")
    page = report("s.yaml", "--results=old.json", "--engine=toy_engines:Whole", "--known=k.yaml")
    page.evaluate(OPEN_ALL)
    assert page.locator("[data-change=fixes] summary").first.inner_text().startswith("Fixed: ")
    text = page.inner_text("main")
    assert "expected that a`b starts after p|q has ended, but it started before" in text
    assert "`" not in text.replace("a`b", "")


def test_saved_results_are_shown_without_their_known_failures_file(command, scenarios, write):
    scenarios({"id": "fork", "tasks": FORK, "expect": {"tasks": {"c": "upstream_failed"}}})
    cause = {"about": "It forgets.", "cases": {"fork": {"tasks": {"c": "success"}}}}
    write("k.yaml", json.dumps({"version": 1, "scenarios": ["s.yaml"], "causes": {"leak": cause}}))
    command("check", "s.yaml", LEAKY, "--known=k.yaml", "--save=old.json")
    assert "Graphs: leak" in command("report", "s.yaml", "--results=old.json", SOUND).stdout


def test_a_cause_that_one_engine_has_is_offered_for_what_no_record_names(command, scenarios):
    scenarios({"id": "loose", "tasks": FORK, "expect": {"tasks": {"a": "failed"}}})
    shared = {"both": Cause("Both do this.", affects=["any-graph"])}
    own = {"leak": Cause("It forgets.", affects=["any-graph"]), "maps": Cause("No maps.", affects=["stopped-run"])}
    engines = []
    for title, engine, causes in [("old", SOUND, shared), ("new", LEAKY, shared | own)]:
        command("check", "s.yaml", engine, "--save=run.json")
        engines.append(Observations(title, load_results(Path("run.json")), causes))
    assert re.findall(r"A possible cause, (.*?\.)", html_report(engines)) == ["on record for new alone: It forgets."]


def test_a_comparison_has_all_that_the_table_has(report, command, scenarios):
    scenarios(
        {"id": "fork", "tasks": FORK, "expect": {"tasks": {"c": "upstream_failed"}}},
        {"id": "loose", "tasks": FORK, "expect": {"tasks": {"a": "failed"}}},
        {"id": "early", "rule": "always", "upstream": ["running"], "expect": "run"},
    )
    command("check", "s.yaml", LEAKY, "--save=old.json")
    command("check", "s.yaml", "--engine=toy_engines:Whole", "--save=new.json")
    saved = "--results=old.json", "--results=new.json"
    # What the table has between backticks, the page shows as code.
    _, *rows = csv.reader(
        io.StringIO(command("table", "--differences", "--format=csv", *saved).stdout.replace("`", ""))
    )
    page = report(*saved)
    page.evaluate(OPEN_ALL)
    shown = [row.split("\t") for row in page.locator("#comparison tbody tr").all_inner_texts()]
    assert len(rows) == len(shown) > 3
    assert all(any(set(cells) <= set(row) for cells in shown) for row in rows)
    told = page.locator(".change").evaluate_all("all => all.map(one => [one.dataset.change, one.innerText])")
    assert [change for change, _ in told] == ["fixes", "new", "unchecked"]
    assert all(name in text for name, (_, text) in zip(["fork", "early", "loose"], told, strict=True))


def test_an_author_gets_profiles_then_findings_that_can_be_repeated(report, command):
    page = report("--engine=toy_engines:none_failed_as_all_done")
    assert page.locator("h2").all_inner_texts()[:3] == ["Profiles", "Findings", "Matrix"]
    first = page.locator("#findings .finding").first
    assert "expected upstream_failed, got run" in first.inner_text()
    assert [boxes[-1].rpartition(", ")[2] for boxes in pictures(first).values()] == ["upstream_failed", "run"]
    again = command(*shlex.split(first.locator(".repeat").inner_text())[1:])
    assert (again.exit_code, first.locator("code").first.inner_text() in again.stdout) == (1, True)

    rows = {row.split("\t")[0]: row.split("\t")[2] for row in page.locator("#matrix tbody tr").all_inner_texts()}
    assert (rows["always"], rows["branching"], rows["none_failed"][0]) == ("✓ agrees", "○ unsupported", "✗")
    page.locator("#matrix .is-differs a").first.click()
    assert "expected" in page.locator("#matrix details[open]").inner_text()


def test_an_early_start_is_drawn_and_told_in_order(report, scenarios):
    tasks = {"first": {}, "second": {"after": ["first"]}}
    scenarios({"id": "a", "tasks": tasks, "expect": {"run": "success", "starts_after": {"first": ["second"]}}})
    finding = report("s.yaml", "--engine=toy_engines:Whole").locator("#findings .finding")
    assert [len(boxes) for boxes in pictures(finding).values()] == [2, 2]
    assert finding.locator("dt:text-is('order') + dd").inner_text() == "first starts"


def test_known_differences_come_with_their_cause(report, write):
    cause = {"about": "It is slow.", "link": "https://example.invalid/1", "cases": {"a": "wait"}}
    write("k.yaml", json.dumps({"version": 1, "causes": {"late": cause}}))
    write("s.yaml", "scenarios: [{id: a, rule: always, upstream: [running], expect: run}]")
    page = report("s.yaml", "--engine=toy_engines:always_waiting", "--known=k.yaml")
    page.get_by_text("On record: late (1 case)").click()
    assert "It is slow." in page.locator("#findings").inner_text()
    assert page.locator("#findings a").get_attribute("href") == cause["link"]


def test_a_failing_scenario_costs_a_line_and_not_a_picture(command, scenarios):
    def page_size(number):
        scenarios(*({"id": f"s{n}", "tasks": FORK, "expect": {"tasks": {"c": "failed"}}} for n in range(number)))
        return len(command("report", "s.yaml", LEAKY).stdout)

    assert page_size(210) - page_size(10) < 200 * 100


def test_a_filtered_run_does_not_agree_on_what_it_left_out(command):
    command("check", "--id=always-no-upstream", "--save=one.json")
    assert "227 not run, 1 agrees" in command("report", "--results=one.json").stdout
