"""Tables before they take a format."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

MARK = "*"
_SHORT = "up_failed"


class Prose(str):
    """A sentence in which `backticks` mark code. In any other text they are just characters."""

    # The names that it may mention, which can have backticks of their own.
    names: Collection[str]

    def __new__(cls, text: str, names: Collection[str] = ()) -> "Prose":
        prose = super().__new__(cls, text)
        prose.names = names
        return prose


class Link(str):
    """Text that Markdown shows as a link. `target` is a page of our own, never a user's text."""

    target: str

    def __new__(cls, text: str, target: str) -> "Link":
        link = super().__new__(cls, text)
        link.target = target
        return link


@dataclass(frozen=True)
class AnswerCounts:
    """What an engine said to the cases behind one cell, in numbers of cases."""

    answers: Mapping[str, int] = field(default_factory=dict)
    # The cases without an answer, by what became of them: `unsupported`, `error` or `not run`.
    gaps: Mapping[str, int] = field(default_factory=dict)
    # How many of the answers are not the spec's.
    differing: int = 0

    def __str__(self) -> str:
        if len(self.answers) > 1:
            said = "mixed: " + ", ".join(f"{number} {answer}" for answer, number in self.answers.items())
        else:
            said = "".join(self.answers)
        total = sum(self.answers.values()) + sum(self.gaps.values())
        gaps = ", ".join(gap if part == total else f"{part} of {total} {gap}" for gap, part in self.gaps.items())
        return " ".join(filter(None, [said, MARK if self.differing else "", f"({gaps})" if gaps else ""]))


Cell = str | AnswerCounts


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # What the title says, as fields for CSV and JSON.
    about: Mapping[str, str] = field(default_factory=dict)
    # A page takes the first `keys` columns and `fit` more. Further ones go on in a table below.
    keys: int = 1
    fit: int = 3
    # Six columns of states fit a page only if the longest state is shortened.
    shortens: bool = False

    def text(self, cell: Cell) -> str:
        text = cell if isinstance(cell, str) else str(cell)
        return text.replace("upstream_failed", _SHORT) if self.shortens else text

    def parts(self) -> Iterator["Table"]:
        for start in range(self.keys, max(len(self.columns), self.keys + 1), self.fit):
            taken = [*range(self.keys), *range(start, min(start + self.fit, len(self.columns)))]
            yield replace(
                self,
                title=f"{self.title}, continued" if self.title and start > self.keys else self.title,
                columns=[self.columns[index] for index in taken],
                rows=[[row[index] for index in taken] for row in self.rows],
            )


@dataclass(frozen=True)
class Sheet:
    tables: Sequence[Table]
    notes: Sequence[str] = ()

    @property
    def footnotes(self) -> list[str]:
        """The key to the signs in use, and then the notes."""
        cells = [cell for table in self.tables for row in table.rows for cell in row if isinstance(cell, AnswerCounts)]
        keys = {
            f"{_SHORT} is upstream_failed.": any(table.shortens for table in self.tables),
            f"A star ({MARK}) marks a difference from the spec.": any(cell.differing for cell in cells),
            "Numbers count cases.": any(len(cell.answers) + len(cell.gaps) > 1 for cell in cells),
        }
        return list(filter(None, [" ".join(key for key, is_used in keys.items() if is_used), *self.notes]))
