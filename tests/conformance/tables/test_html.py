"""The report in a real browser."""

import json
from itertools import product

import pytest

import hostile
from trigger_rules.scenarios import topic_of
from trigger_rules_ref import RULES, STATES, decide

PHONE = {"width": 320, "height": 640}
SHOWN = "[...document.querySelectorAll('#outcomes li')].map(item => item.children[1].textContent)"
OPEN_ALL = "document.querySelectorAll('details').forEach(one => { one.open = true })"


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
    assert "3 upstream_failed" in page.locator("#try-the-rules").get_by_role("status").inner_text()
    tab_to("one_failed")
    page.keyboard.press("Enter")
    assert page.locator("#one_failed table").first.is_visible()


def test_a_setup_counts_for_every_rule_as_explain_says(report, command):
    page = report()
    page.locator("[name=upstream][value=skipped]").uncheck()
    page.locator("[name=setups][value=failed]").check()
    for rule, shown in zip(RULES, page.locator("#outcomes li").all(), strict=True):
        said = json.loads(command("explain", rule, "success", "--setup=failed", "--format=json").stdout)
        assert shown.locator("> *").all_text_contents() == [rule, said["outcome"], said["row"]["why"]]
    assert page.locator("details #picker, #picker details").count() == 0


def test_each_rule_is_taught_with_pictures(report):
    page = report()
    page.evaluate(OPEN_ALL)
    for rule in RULES:
        topic, text = topic_of(rule), page.locator(f"#{rule}").text_content()
        examples = [one.about for one in topic.scenarios if "example" in one.tags]
        assert all(words.replace("`", "") in text for words in [topic.use_when, *topic.mistakes, *examples])
        assert page.locator(f"#{rule} svg").count() == len(examples) + 1
    joins = page.locator("#branches-and-joins .node > title", has_text="join").all_text_contents()
    assert [join.split(", ")[-1] for join in joins] == ["skipped", "success"]

    page.locator("#branches-and-joins .term").click()
    assert "chooses what follows it" in page.locator(":popover-open").inner_text()


def test_a_rule_leads_to_its_recipes(report):
    page = report()
    page.click("#all_done > summary")
    page.locator("#all_done a", has_text="cleanup").click()
    recipe = page.locator("#recipe-cleanup")
    assert "as_teardown(setups=cluster)" in recipe.locator("pre").first.inner_text()
    assert recipe.locator("svg").is_visible()
    assert "run_job fails success failed the run: success" in " ".join(recipe.locator("table").inner_text().split())
    # Code keeps its lines and their indents.
    assert "def choose(params):\n    return" in page.text_content("#recipe-join pre")


def test_a_link_a_reload_and_back_show_the_same(report):
    page = report()

    def seen():
        folds = page.locator("details[open]").evaluate_all("folds => folds.map(fold => fold.id)")
        return page.evaluate(SHOWN), folds

    steps = [seen()]
    for control in ["[name=setups][value=failed]", "#outcomes [href='#one_done']", "#always > summary"]:
        page.locator(control).click()
        steps.append(seen())
    assert steps[-1] == ([decide(rule, ["success", "skipped"], ["failed"]) for rule in RULES], ["one_done", "always"])
    page.locator("#one_done > summary").click()
    page.reload()
    assert seen() == (steps[-1][0], ["always"])
    for step in reversed(steps):
        page.go_back()
        assert seen() == step


def test_a_rules_link_opens_its_table(report):
    page = report()
    address = page.url
    page.goto("about:blank")
    page.goto(f"{address}#none_failed?upstream=failed,nonsense")
    assert 0 < page.locator("#none_failed table").first.bounding_box()["y"] < page.viewport_size["height"]
    assert page.evaluate(SHOWN) == [decide(rule, ["failed"]) for rule in RULES]


def test_print_has_folded_content_and_every_column(report):
    page = report("--engine=toy_engines:none_failed_as_all_done", viewport={"width": 680, "height": 900})
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("details:not([open])").count() == 0
    edges = page.locator("table, svg").evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
    assert 0 < max(edges) <= 680
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator(".rule[open]").count() == 0


def test_on_a_phone_row_names_stay_in_view(report):
    table = report(viewport=PHONE, is_mobile=True).locator("#matrix .scrolls").first
    assert table.evaluate("table => { table.scrollLeft = 1000; return table.scrollLeft }") > 100
    name, last = (table.locator("tbody tr").first.locator("> *").nth(at).bounding_box() for at in (0, -1))
    assert 0 < name["x"] < name["x"] + name["width"] <= last["x"] < PHONE["width"]


def test_the_tables_need_no_script(report):
    page = report(java_script_enabled=False)
    assert page.locator("#matrix tbody tr").first.inner_text().split()[:3] == ["all_success", "run", "up_failed"]


def test_the_picker_names_an_engine_that_differs(report):
    page = report("--engine=reference", "--engine=toy_engines:none_failed_as_all_done")
    page.locator("[name=upstream]").nth(STATES.index("failed")).check()
    assert page.locator("#outcomes .engine").all_inner_texts() == ["toy_engines:none_failed_as_all_done: run *"]


def test_the_picker_says_a_thing_once_for_all_engines(report, command):
    command("check", "--id=always-no-upstream", "--save=one.json")
    page = report("--results=one.json", "--results=one.json")
    first = page.locator("#outcomes .why").first
    assert first.inner_text().count("not run") == 1
    page.locator("[name=setups][value=failed]").check()
    assert first.locator("> *").all_text_contents() == [" No engine was asked this."]


@pytest.mark.parametrize("paths", [[], ["s.yaml"]])
def test_hostile_text_stays_text_and_fits_a_phone(report, write, paths):
    names = [*hostile.TEXTS, "long" * 40]
    graphs = [{"id": name, "about": name, "tasks": {name: {}}, "expect": {"tasks": {name: "failed"}}} for name in names]
    write("s.yaml", json.dumps({"scenarios": graphs}, ensure_ascii=False))
    page = report(*paths, "--engine=hostile:Engine", viewport=PHONE, is_mobile=True)
    page.evaluate(OPEN_ALL)
    assert page.title() == f"Trigger rules on {hostile.ALL}"
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    text = page.locator("#findings").inner_text()
    if paths:
        assert "expected failed, got success" in text
        assert all(name in page.locator("#matrix").inner_text() for name in names)
    else:
        assert f"RuntimeError: {hostile.ALL}" in text
        assert f"{hostile.ALL}: skipped *" in page.locator("#outcomes .engine").all_inner_texts()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
