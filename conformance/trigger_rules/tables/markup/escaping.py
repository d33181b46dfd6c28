"""Text that stays text, on one line, in each kind of markup."""

import html
import re
import unicodedata
from collections.abc import Callable

from ...text import plain, split_at_code
from .model import Link, Prose

# Beside inline markup: what opens a block at the start of a line, and what makes a bare address a link or an emoji.
_ACTIVE = r"[\\`*\[\]<>&|~#$@{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]"
_MARKDOWN = re.compile(_ACTIVE)
_MARKDOWN_ENUMERATOR = re.compile(r"^\d+(?=[.)]( |$))")
# Any word may come to start a line once a cell is wrapped, and a line of one sign is an underline.
_RST = re.compile(rf"{_ACTIVE}|(?<!\S)[^\w\s]|(?<=:):")
_RST_ENUMERATOR = re.compile(r"^(?=\w+[.)]( |$))")
# Escaping cannot break up a row of backslashes. An escaped space does, and is not shown.
_BACKSLASHES = re.compile(r"(?<!\S)(?=\\+(?!\S))")
# Stands for that space until lines are wrapped.
GLUE = "\N{NO-BREAK SPACE}"


def markdown(text: str) -> str:
    if isinstance(text, Link):
        return f"[{markdown(str(text))}]({text.target})"
    escaped = _with_code(text, _markdown_words, _markdown_code)
    return _MARKDOWN_ENUMERATOR.sub(r"\g<0>\\", escaped)


def _markdown_words(words: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", words)


def _markdown_code(code: str) -> str:
    """A `|` would end a table's cell, and a backtick the code. Neither can be escaped there."""
    return _markdown_words(code) if "|" in code or "`" in code else f"`{code}`"


def rst(text: str) -> str:
    words = _with_code(text, str, str)
    # docutils measures a cell's width without its combining characters, and tabulate may not.
    words = "".join(ascii(one)[1:-1] if unicodedata.combining(one) else one for one in words)
    return _BACKSLASHES.sub(rf"\\{GLUE}", _RST_ENUMERATOR.sub(r"\\", _RST.sub(r"\\\g<0>", words)))


def hypertext(text: str) -> str:
    return _with_code(text, html.escape, lambda code: f"<code>{html.escape(code)}</code>")


def spreadsheet(text: str) -> str:
    """A spreadsheet would run what starts like a formula."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{plain(text)}" if is_formula else plain(text)


def _with_code(text: str, words: Callable[[str], str], code: Callable[[str], str]) -> str:
    if not isinstance(text, Prose):
        return words(plain(text).strip())
    parts = split_at_code(plain(" ".join(text.split())), text.names)
    return "".join(code(part) if number % 2 else words(part) for number, part in enumerate(parts))
