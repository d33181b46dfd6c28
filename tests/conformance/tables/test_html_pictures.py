"""The report's pictures, on the screen and on paper, in a real browser."""

import json

import pytest

from trigger_rules.scenarios.model import GraphScenario
from trigger_rules.scenarios.profiles import bundled_scenarios
from trigger_rules.tables.page import html_report
from trigger_rules.tables.page.drawing import draw

A4 = {"width": 718, "height": 1047}
CHAIN = {f"step{n}": {"after": [f"step{n - 1}"] if n else []} for n in range(30)}
# Its first task is halfway down, so the top left corner is blank.
FAN = {"first": {}} | {f"{n}{'long' * 10}": {"after": ["first"]} for n in range(60)}
IN_VIEW = """canvas => {
    const frame = canvas.getBoundingClientRect();
    return [...canvas.querySelectorAll('.node')].filter(node => {
        const {left, right, top, bottom} = node.getBoundingClientRect();
        return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    }).map(node => node.querySelector('.name').textContent);
}"""
POINTS = "all => all.map(svg => svg.getScreenCTM().a * parseFloat(getComputedStyle(svg).fontSize) * 72 / 96)"


@pytest.fixture
def draw_all(report, write):
    def draw_all(graphs, expect=None, **settings):
        scenarios = [
            {"id": name, "tasks": tasks, **({"expect": expect} if expect else {})} for name, tasks in graphs.items()
        ]
        return report(write("s.yaml", json.dumps({"scenarios": scenarios})), **settings)

    return draw_all


def points(place):
    """The size of the text in each picture that shows."""
    return place.locator("svg:visible").evaluate_all(POINTS)


def start_printing(page):
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")


@pytest.mark.parametrize(("tasks", "first"), [(CHAIN, "step0"), (FAN, "first")], ids=["chain", "fan"])
def test_a_large_picture_opens_readable_on_its_first_task_and_can_be_seen_whole(draw_all, tasks, first):
    page = draw_all({"large": tasks})
    canvas = page.locator("#explorer-canvas")
    assert first in canvas.evaluate(IN_VIEW)
    assert points(canvas) == [pytest.approx(6.75, abs=0.01)]
    page.locator("#explorer").get_by_role("button", name="Fit").click()
    assert len(canvas.evaluate(IN_VIEW)) == len(tasks)


def test_the_chosen_task_stays_in_view_at_every_zoom(draw_all):
    page = draw_all({"long": CHAIN})
    canvas = page.locator("#explorer-canvas")
    page.select_option("#explorer-task", "step20")
    sizes = []
    for key in "0" + "+" * 12 + "---":
        assert "step20" in canvas.evaluate(IN_VIEW)
        canvas.press(key)
        sizes += points(canvas)
    assert sizes[0] < 3 < sizes[-1] < max(sizes) == pytest.approx(18, abs=0.01)
    page.select_option("#explorer-task", "step3")
    assert ("step3" in canvas.evaluate(IN_VIEW), points(canvas)) == (True, [pytest.approx(sizes[-1], abs=0.01)])


def test_the_mouse_and_the_arrow_keys_move_a_picture(draw_all):
    page = draw_all({"long": CHAIN})
    canvas, node = page.locator("#explorer-canvas"), page.locator("#explorer-canvas .node").nth(6)
    node.hover()
    before = node.bounding_box()
    page.mouse.down()
    page.mouse.move(before["x"] + before["width"] / 2 - 300, before["y"] + 10, steps=3)
    page.mouse.up()
    assert node.bounding_box()["x"] == pytest.approx(before["x"] - 300, abs=2)
    assert page.input_value("#explorer-task") == ""

    page.keyboard.down("Control")
    page.mouse.wheel(0, -300)
    page.keyboard.up("Control")
    page.locator("#explorer-canvas:not([style*='0.75'])").wait_for()
    after = node.bounding_box()
    assert after["width"] > 1.5 * before["width"]
    assert after["x"] + after["width"] / 2 == pytest.approx(before["x"] + before["width"] / 2 - 300, abs=3)

    canvas.evaluate("canvas => { window.scrolled = new Promise(done => { canvas.onscrollend = () => done() }) }")
    canvas.press("ArrowRight")
    page.evaluate("scrolled")
    assert node.bounding_box()["x"] < after["x"]


def test_a_large_picture_of_a_result_can_be_zoomed_too(draw_all):
    page = draw_all({"long": CHAIN}, expect={"run": "failed"})
    figure = page.locator("#findings figure").last
    figure.scroll_into_view_if_needed()
    figure.get_by_role("button", name="Fit").click()
    assert len(figure.locator(".canvas").evaluate(IN_VIEW)) == len(CHAIN)


def test_no_picture_of_the_spec_is_cut_off_at_its_frame(browser):
    graphs = [one for one in bundled_scenarios() if isinstance(one, GraphScenario) and 4 < len(one.graph.tasks) < 12]
    with browser.new_page() as page:
        page.set_content(
            html_report(dags="".join(draw(one.graph, title=one.id) for one in graphs if one.expect != "refused"))
        )
        cut_off = page.locator("#explore-a-dag svg").evaluate_all(
            """all => Object.fromEntries(all.map(svg => {
                const {x, y, width, height} = svg.getBBox(), frame = svg.viewBox.baseVal;
                return [svg.parentElement.ariaLabel, x < frame.x || y < frame.y
                    || x + width > frame.x + frame.width || y + height > frame.y + frame.height];
            }))"""
        )
    assert "teardown-early" in cut_off
    assert [name for name, is_cut in cut_off.items() if is_cut] == []


def test_print_has_every_dag_and_no_picture_too_small_to_read(draw_all):
    page = draw_all({"small": {"a": {}, "b": {"after": ["a"]}}, "long": CHAIN, "tall": FAN})
    page.select_option("#explorer-dag", "long")
    page.select_option("#explorer-task", "step28")
    start_printing(page)
    small, long, tall = page.locator("[data-dag]").all()
    assert [one.locator(".states li:visible").count() for one in (small, long, tall)] == [2, len(CHAIN), len(FAN)]
    assert [len(points(one)) for one in (small, long, tall)] == [1, 0, 0]
    assert min(points(page)) >= 7
    assert all(words in long.inner_text() for words in ("Task: step28. Event: fail.", "ends failed", "too large"))
    assert "ends success" in tall.inner_text() and "too large" not in small.inner_text()

    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("#explorer .states").count() == 1


def test_a_result_that_is_too_large_for_paper_is_printed_as_a_table(draw_all):
    page = draw_all(
        {"long": {**CHAIN, "step29": {"after": ["step28"], "rule": "one_failed"}}}, expect={"run": "failed"}
    )
    figure = page.locator("#findings figure").last
    assert figure.locator("table").is_hidden()
    start_printing(page)
    rows = [row.split("\t") for row in figure.locator("tbody tr").all_inner_texts()]
    assert (len(rows), rows[-1], points(figure)) == (30, ["step29", "skipped", "step28", "one_failed"], [])
