"""Users' text: decoded from their files, and made safe to print on a terminal, in JUnit or in a command."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from .errors import UserError

_WIDEST_COLUMN = 48


def decoded(content: bytes, source: str | Path, errors: str = "strict") -> str:
    """The text in UTF-8 or UTF-16, without its BOM. Raises `UserError`, naming the source, for any other encoding."""
    try:
        return content.decode(json.detect_encoding(content), errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{source}:{line}: not UTF-8 or UTF-16 text ({error.reason}); save it as UTF-8") from None


def encoded_like(text: str, original: bytes) -> bytes:
    """The reverse of `decoded(original, ..., "surrogateescape")`, for a file that is changed and saved again."""
    return text.encode(json.detect_encoding(original), "surrogateescape")


def plain(text: str) -> str:
    """One line, with control characters and other invisible ones spelled out."""
    return text if text.isprintable() else "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)


def plain_lines(text: str) -> str:
    return "\n".join(map(plain, text.expandtabs().split("\n")))


def shell_word(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    safe = range(ord(" "), ord("~") + 1)
    escaped = (chr(byte) if byte in safe and byte not in b"'\\" else f"\\x{byte:02x}" for byte in os.fsencode(word))
    return f"$'{''.join(escaped)}'"


def short_path(path: Path) -> str:
    """Relative to the working folder if it lies inside, and never to be taken for an option."""
    whole = path.absolute()
    text = str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)
    return f"./{text}" if text.startswith("-") else text


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some_of(parts: Sequence[str], most: int = 5, form: str = "{}") -> str:
    rest = f" and {len(parts) - most:,} more" if len(parts) > most else ""
    return ", ".join(map(form.format, parts[:most])) + rest


def some_names(names: Sequence[str], most: int = 5) -> str:
    return some_of(names, most, "`{}`")


def split_at_code(text: str, names: Iterable[str] = ()) -> list[str]:
    """Words and what stands between backticks, by turns. A backtick within one of the `names` is part of that name."""
    with_backticks = sorted((plain(name) for name in names if "`" in name), key=len, reverse=True)
    name = "|".join(map(re.escape, with_backticks)) or "(?!)"
    parts, done = [], 0
    for found in re.finditer(rf"`((?:{name})(?:\[\d+\])?)`|{name}|`([^`]+)`", text):
        if code := found[1] or found[2]:
            parts += [text[done : found.start()], code]
            done = found.end()
    return [*parts, text[done:]]


def state_text(state: str | Sequence[str]) -> str:
    return state if isinstance(state, str) else f"[{', '.join(state)}]"


def columns(rows: Sequence[Sequence[str | int]], indent: str = "  ") -> list[str]:
    """Rows lined up, with a column that has numbers set to the right. One very long cell pushes no others apart."""
    lined_up = []
    for column in zip(*rows, strict=True):
        cells = [plain(str(cell)) for cell in column]
        width = max((len(cell) for cell in cells if len(cell) <= _WIDEST_COLUMN), default=0)
        has_numbers = any(isinstance(cell, int) for cell in column)
        lined_up.append([cell.rjust(width) if has_numbers else cell.ljust(width) for cell in cells])
    return [indent + "  ".join(row).rstrip() for row in zip(*lined_up, strict=True)]
