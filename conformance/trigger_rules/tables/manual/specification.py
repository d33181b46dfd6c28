"""The specification as one page of numbered clauses, the index of their scenarios, and the glossary."""

from collections.abc import Iterable, Iterator, Sequence

from ...scenarios.clauses import CITATION, Clause, load_clauses, load_sections
from ...scenarios.files import SPEC
from ...scenarios.model import GraphScenario, Scenario
from ..glossary import load_terms
from ..markup import Link, Sheet, render
from ..markup.escaping import markdown
from ..truth import truth_tables
from .chapters import Blocks, Chapter, anchor, bullets, prose
from .clause_examples import example_of, example_text

PAGE = "specification.md"
INDEX_PAGE = "graphs/by_clause.md"
_FIELDS = "The fields of a graph"

_INTRODUCTION = f"""
What an engine must do to decide tasks and run graphs as Airflow does. [The protocol](protocol.md) says how an engine
is asked. [Engines and releases](engines.md) lists where a release of Airflow differs.

The sections build on each other. Where a later clause makes an exception or an addition to an earlier one, it
**amends** it: both say so, and the later one wins. Cite a clause by its id, which is also its anchor here. Numbers may
change.

Each example is a scenario that engines are checked with, and [the index]({INDEX_PAGE}) lists the others. An example
leaves out each [field]({anchor(_FIELDS)}) that has its default, so a task succeeds and has the rule `all_success`
unless it says otherwise. `expect` is the result, or a list of the allowed results. What it leaves out is not checked.
"""


def specification_page(chapters: Sequence[Chapter]) -> Blocks:
    scenarios = [scenario for chapter in chapters for scenario in chapter.topic.scenarios]
    yield "# The specification"
    yield _INTRODUCTION
    yield "\n".join(f"{one.number}. [{one.title}]({anchor(f'{one.number} {one.title}')})" for one in load_sections())
    yield f"Appendix: [{_FIELDS}]({anchor(_FIELDS)})"
    for section in load_sections():
        yield f"## {section.number} {section.title}"
        for clause in section.clauses:
            yield from _clause(clause, scenarios)
    yield f"## {_FIELDS}"
    yield _linked((SPEC / "fields.md").read_text("utf-8"))


def index_page(chapters: Sequence[Chapter]) -> Blocks:
    yield "# Scenarios by clause"
    yield f"For each clause of [the specification](../{PAGE}), the scenarios that show it."
    for section in load_sections():
        if clauses := [clause for clause in section.clauses if not clause.is_term]:
            yield f"## {section.number} {section.title}"
            yield bullets(
                f"**{_titled(clause, f'../{PAGE}')}**: {', '.join(dict.fromkeys(_shown_by(clause, chapters)))}"
                for clause in clauses
            )


def glossary_page() -> Blocks:
    yield "# Glossary"
    yield f"The terms of [the specification]({PAGE}) and of the tools, with Airflow's where they differ."
    for term in load_terms():
        yield f"## {markdown(term.title)}"
        text = " ".join(_linked(term.text, PAGE).split())
        clause = load_clauses().get(term.id)
        yield f"{text} See [{clause.number}]({PAGE}#{clause.id})." if clause else text


def clause_links(scenarios: Iterable[Scenario]) -> str:
    """The line that leads from scenarios on a chapter's page to their clauses."""
    clauses = [load_clauses()[name] for name in dict.fromkeys(name for one in scenarios for name in one.clauses)]
    return f"Specification: {', '.join(_titled(clause, f'../{PAGE}') for clause in clauses)}."


def _clause(clause: Clause, scenarios: Sequence[Scenario]) -> Blocks:
    yield f'<a id="{clause.id}"></a>'
    yield f"### {clause.number} {markdown(clause.title)}"
    yield _linked(clause.text)
    if clause.rule:
        yield render(Sheet(truth_tables("compact", [clause.rule]).tables), "markdown")
    if not clause.is_term:
        example = example_of(clause, scenarios)
        yield f"**Example** `{example.id}`. {prose(example.about)}"
        yield f"```yaml\n{example_text(example)}```"
    notes = [f"Id: `{clause.id}`."]
    if earlier := [load_clauses()[name] for name in clause.amends]:
        notes.append(f"Amends {', '.join(map(_titled, earlier))}.")
    if later := [other for other in load_clauses().values() if clause.id in other.amends]:
        notes.append(f"Amended by {', '.join(map(_titled, later))}.")
    yield " ".join(notes)


def _titled(clause: Clause, page: str = "") -> str:
    return markdown(Link(f"{clause.number} {clause.title}", f"{page}#{clause.id}"))


def _linked(text: str, page: str = "") -> str:
    return CITATION.sub(lambda cited: f"[{load_clauses()[cited[1]].number}]({page}#{cited[1]})", text)


def _shown_by(clause: Clause, chapters: Sequence[Chapter]) -> Iterator[str]:
    """A graph has a heading of its own. Decisions share their rule's page."""
    for chapter in chapters:
        for scenario in (one for one in chapter.topic.scenarios if clause.id in one.clauses):
            if isinstance(scenario, GraphScenario):
                yield markdown(Link(scenario.id, f"../{chapter.page}{anchor(scenario.id)}"))
            else:
                yield markdown(Link(chapter.topic.title, f"../{chapter.page}"))
