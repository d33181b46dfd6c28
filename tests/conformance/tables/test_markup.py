import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hostile
from trigger_rules.tables.markup import AnswerCounts, Prose, Sheet, Table, render

TABLE_ELEMENTS = {
    "html": {"page", "table", "caption", "thead", "tbody", "tr", "th", "td", "p"},
    "markdown": {"page", "table", "thead", "tbody", "tr", "th", "td", "p", "strong"},
    "rst": {"document", "table", "title", "tgroup", "colspec", "thead", "tbody", "row", "entry", "paragraph"},
}


def sheet_of(text):
    return Sheet([Table(text, ["id", text], [[text, AnswerCounts({text: 1})]])], [text])


def assert_stays_text(rendered, form, text):
    elements, rows = rendered(form, render(sheet_of(text), form))
    assert elements == TABLE_ELEMENTS[form]
    assert rows == [["id", text], [text, text]]


@pytest.mark.parametrize("form", TABLE_ELEMENTS)
def test_hostile_text_stays_text(rendered, form):
    for text in [*hostile.TEXTS, hostile.ALL]:
        assert_stays_text(rendered, form, text)


@pytest.mark.parametrize("form", TABLE_ELEMENTS)
@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(words=st.lists(st.text("ai1_*`|\\<>&[]()#:.-+=~!@/\"'•語", min_size=1, max_size=5), min_size=1, max_size=20))
def test_any_punctuation_stays_text(rendered, form, words):
    assert_stays_text(rendered, form, " ".join(words))


@pytest.mark.parametrize("form", ["text", "markdown", "rst", "html", "csv"])
def test_control_characters_are_spelled_out(form):
    text = render(sheet_of("a\nb\x1b[2J\r\u202e"), form)
    assert text.replace("\n", "").isprintable()
    assert "x1b" in text


def test_csv_defuses_formulas(rendered):
    for text in hostile.TEXTS:
        cell = "'" + text if text[0] in "=+-@" else text
        assert rendered("csv", render(sheet_of(text), "csv"))[1] == [["id", cell], [cell, cell]]


def test_json_holds_the_text_itself():
    [table] = json.loads(render(sheet_of("=a\n<b>"), "json"))["tables"]
    assert table["rows"] == [["=a\n<b>", {"answers": {"=a\n<b>": 1}, "gaps": {}, "differing": 0}]]


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_prose_has_code_and_no_other_markup(rendered, form):
    elements, rows = rendered(form, render(Sheet([Table("t", ["a", "b"], [["x", Prose("use `a<b>` *now*")]])]), form))
    assert rows[1] == ["x", "use a<b> *now*"]
    assert elements - TABLE_ELEMENTS[form] == {"code"}


@pytest.mark.parametrize("form", ["html", "markdown", "rst"])
@pytest.mark.parametrize("name", ["a`b", "`a`", "a`", "`", "p|q", "`<b>`"])
def test_a_name_in_prose_keeps_its_backticks(rendered, form, name):
    cell = Prose(f"`{name}` and `{name}[2]` failed", [name])
    _, rows = rendered(form, render(Sheet([Table("t", ["a", "b"], [["x", cell]])]), form))
    assert rows[1] == ["x", f"{name} and {name}[2] failed"]


def test_columns_that_do_not_fit_go_on_below(rendered):
    table = Table("t", ["key", *"abcde"], [["k", *"12345"]])
    _, rows = rendered("markdown", render(Sheet([table]), "markdown"))
    assert rows == [["key", *"abc"], ["k", *"123"], ["key", *"de"], ["k", *"45"]]
