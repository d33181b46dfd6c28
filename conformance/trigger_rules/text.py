"""Users' text made safe to print: on a terminal, in JUnit, or as a word of a command."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path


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


def columns(rows: Sequence[Sequence[str]], indent: str = "  ") -> list[str]:
    """Rows of text, lined up. One very long cell does not push the others apart."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(len(cell) for cell in ("", *column) if len(cell) <= 48) for column in zip(*cells, strict=True)]
    return [indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
