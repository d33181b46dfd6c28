"""The glossary's terms, explained where they appear."""

import re
from functools import cache

from markupsafe import Markup

from ...scenarios.clauses import CITATION
from ..glossary import Term, load_terms


def term(word: str, shown: str = "") -> Markup:
    """A word that opens its entry in the glossary. In a template: `{{ term("case", "cases") }}`."""
    button = Markup('<button type="button" class="term" popovertarget="{}">{}</button>')
    return button.format(_by_word()[word.lower()].id, shown or word)


def definitions() -> list[tuple[Term, Markup]]:
    from markdown_it import MarkdownIt

    # A link would lead to a page of the manual, which does not come with this one.
    parser = MarkdownIt("commonmark", {"html": False})
    for rule in ("link_open", "link_close"):
        parser.add_render_rule(rule, lambda *_: "")
    return [(one, Markup(parser.render(CITATION.sub(r"`\1`", one.text)))) for one in load_terms()]


@cache
def _by_word() -> dict[str, Term]:
    """A term defines the words of its title, and those in bold."""
    return {
        " ".join(word.lower().split()): one
        for one in load_terms()
        for word in (*one.title.split(" and "), *re.findall(r"\*\*([^*]+)\*\*", one.text))
    }
