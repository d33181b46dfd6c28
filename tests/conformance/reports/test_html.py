"""The report in a real browser."""

import json
import os
import shutil
from itertools import product

import pytest

import hostile
from trigger_rules_ref import RULES, STATES, decide

PHONE = {"width": 320, "height": 640}
SHOWN = "[...document.querySelectorAll('#outcomes li')].map(item => item.children[1].textContent)"
OPEN_ALL = "document.querySelectorAll('details').forEach(one => { one.open = true })"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs Chromium: apt-get install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def report(browser, command, tmp_path):
    """Opens a report offline. It must fetch nothing, and log no error."""
    requests, errors, contexts = [], [], []

    def report(*words, **settings):
        command("report", "-o", "report.html", *words)
        contexts.append(browser.new_context(offline=True, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield report
    for context in contexts:
        context.close()
    assert (set(requests), errors) == ({(tmp_path / "report.html").as_uri()}, [])


def test_the_picker_is_right_for_every_set_of_states(report):
    subsets = [[state for state, on in zip(STATES, ons, strict=True) if on] for ons in product((0, 1), repeat=6)]
    choices = [(states, []) for states in subsets] + list(product([[], ["failed"], ["running"]], subsets))
    shown = report().evaluate(
        """choices => choices.map(([upstream, setups]) => {
            for (const box of document.querySelectorAll("#picker input"))
                if (box.checked !== {upstream, setups}[box.name].includes(box.labels[0].textContent)) box.click();
            return SHOWN;
        })""".replace("SHOWN", SHOWN),
        choices,
    )
    assert shown == [[decide(rule, upstream, setups) for rule in RULES] for upstream, setups in choices]


def test_by_keyboard_alone(report):
    page = report()

    def tab_to(text):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).textContent") == text:
                return
        pytest.fail(f"the keyboard never reaches {text}")

    tab_to("failed")
    assert page.evaluate("getComputedStyle(document.activeElement.labels[0]).outlineStyle") == "solid"
    page.keyboard.press("Space")
    assert page.evaluate(SHOWN) == [decide(rule, ["success", "failed", "skipped"]) for rule in RULES]
    assert "3 upstream_failed" in page.get_by_role("status").inner_text()
    tab_to("one_failed")
    page.keyboard.press("Enter")
    assert page.locator("#one_failed table").first.is_visible()


def test_the_tables_need_no_script(report):
    page = report(java_script_enabled=False)
    assert page.locator("#matrix tbody tr").first.inner_text().split()[:3] == ["all_success", "run", "up_failed"]


def test_engines_results_are_in_words(report):
    page = report("--engine=reference", "--engine=toy_engines:none_failed_as_all_done")
    rows = {row.split("\t")[0]: row.split("\t")[2:] for row in page.locator("#matrix tbody tr").all_inner_texts()}
    assert rows["always"] == ["agrees", "agrees"]
    assert rows["none_failed"][1].endswith(" differ")
    assert rows["branching"] == ["agrees", "unsupported"]

    page.locator("[name=upstream]").nth(STATES.index("failed")).check()
    assert page.locator("#outcomes .engine").all_inner_texts() == ["toy_engines:none_failed_as_all_done: run *"]

    page.get_by_text("takes a failure for a success").click()
    first = page.locator(".cases li").first.inner_text()
    assert "expected upstream_failed, got run" in first
    assert "upstream_failed: none_failed, and 1 upstream failed" in first


def test_known_differences_come_with_their_cause(report, write):
    cause = {"about": "It is slow.", "link": "https://example.invalid/1", "cases": {"a": "wait"}}
    write("k.yaml", json.dumps({"version": 1, "causes": {"late": cause}}))
    write("s.yaml", "scenarios: [{id: a, rule: always, upstream: [running], expect: run}]")
    page = report("s.yaml", "--engine=toy_engines:always_waiting", "--known=k.yaml")
    page.get_by_text("On record: late (1 case)").click()
    assert "It is slow." in page.locator("#differences").inner_text()
    assert page.locator("#differences a").get_attribute("href") == cause["link"]


@pytest.mark.parametrize("paths", [[], ["s.yaml"]])
def test_hostile_text_stays_text_and_fits_a_phone(report, write, paths):
    names = [*hostile.TEXTS, "long" * 40]
    graphs = [{"id": name, "about": name, "tasks": {name: {}}, "expect": {"tasks": {name: "failed"}}} for name in names]
    write("s.yaml", json.dumps({"scenarios": graphs}, ensure_ascii=False))
    page = report(*paths, "--engine=hostile:Engine", viewport=PHONE, is_mobile=True)
    page.evaluate(OPEN_ALL)
    assert page.title() == f"Trigger rules on {hostile.ALL}"
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    text = page.locator("#differences").inner_text()
    if paths:
        assert all(f"{name}: expected failed, got success" in text for name in names)
    else:
        assert f"RuntimeError: {hostile.ALL}" in text
        assert f"{hostile.ALL}: skipped *" in page.locator("#outcomes .engine").all_inner_texts()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
