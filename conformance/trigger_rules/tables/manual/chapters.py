"""The spec's files as chapters of the manual, and the bits of Markdown that every page is made of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from trigger_rules_ref import RULES, Rule

from ...scenarios import expand, load_topic, rule_file, spec_files
from ...scenarios.model import Case, Topic
from ..markup import Cell, Prose, Sheet, Table, render
from ..markup.escaping import markdown

# A page is its blocks, which blank lines will separate.
Blocks = Iterator[str]


@dataclass(frozen=True)
class Chapter:
    page: str
    topic: Topic
    cases: Sequence[Case]


def chapters() -> tuple[dict[Rule, Chapter], list[Chapter]]:
    """Those on rules, and those on graphs."""
    by_file = {}
    for file in spec_files():
        topic, page = load_topic(file), f"{file.parent.name}/{file.name.partition('.')[0]}.md"
        by_file[file] = Chapter(page, topic, [case for scenario in topic.scenarios for case in expand(scenario)])
    return {rule: by_file.pop(rule_file(rule)) for rule in RULES}, [
        by_file[file] for file in by_file if file.parent.name == "graphs"
    ]


def introduction(topic: Topic) -> Blocks:
    yield f"# {markdown(topic.title)}"
    yield "[Recipes](../recipes.md) · [Quick reference](../quick-reference.md) · [Engines and releases](../engines.md)"
    yield prose(topic.about)
    if topic.use_when:
        yield f"**Use it when:** {prose(topic.use_when)}"


def mistakes(topic: Topic) -> Blocks:
    if topic.mistakes:
        yield "## Common mistakes"
        yield bullets(map(prose, topic.mistakes))


def prose(text: str) -> str:
    return markdown(Prose(text))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def fenced(diagram: str) -> str:
    return f"```mermaid\n{diagram}\n```"


def table(columns: Sequence[str], rows: Sequence[Sequence[Cell]], fit: int = 3) -> str:
    return render(Sheet([Table("", columns, rows, fit=fit)]), "markdown")


def web_link(address: str) -> str:
    """An issue or pull request goes by its number. Anything but a web address stays text."""
    if not address.startswith(("https://", "http://")):
        return markdown(address)
    name = re.sub(r"^https://github\.com/([\w-]+/[\w.-]+)/\w+/(\d+).*", r"\1#\2", address)
    return f"[{markdown(name)}]({quote(address, safe=':/?#&=%+@,;')})"


def anchor(heading: str) -> str:
    """As GitHub makes one."""
    return "#" + re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
