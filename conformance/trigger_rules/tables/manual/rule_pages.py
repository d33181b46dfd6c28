"""A page for each rule."""

from collections.abc import Sequence

from trigger_rules_ref import Rule

from ...questions import GraphRun
from ...scenarios.model import Case
from ..examples import worked_examples
from ..markup import Link, Sheet, render
from ..markup.escaping import markdown
from ..mermaid import mermaid
from ..recipes import recipes_with
from ..truth import truth_tables
from .chapters import Blocks, Chapter, anchor, bullets, fenced, introduction, mistakes, prose
from .known_differences import EngineRecord, differing_parts, known_differences, release_range
from .recipes_page import RECIPES_PAGE, recipe_link
from .releases import description, release_differences
from .specification import clause_links

_GRAPHS_LISTED = 8


def rule_page(rule: Rule, chapter: Chapter, graphs: Sequence[Chapter], releases: Sequence[EngineRecord]) -> Blocks:
    yield from introduction(chapter.topic)
    if recipes := recipes_with(rule):
        yield "**Recipes:** " + "; ".join(recipe_link(recipe, f"../{RECIPES_PAGE}") for recipe in recipes) + "."
    yield clause_links(chapter.topic.scenarios)
    yield "## Truth table"
    yield (
        "Exactly one row holds, however many upstreams there are. `running` stands for any state that is not final; "
        "the quick reference explains [the states and the outcomes](../quick-reference.md#states-and-outcomes)."
    )
    grid = truth_tables("grid", [rule])
    yield render(Sheet([*truth_tables("compact", [rule]).tables, *grid.tables], grid.notes), "markdown")
    yield from mistakes(chapter.topic)
    yield "## Worked examples"
    for example in worked_examples(rule):
        yield prose(example.about)
        yield fenced(mermaid(example.graph, example.states))
    yield from _whole_graphs(rule, graphs)
    yield from release_differences(chapter.cases, releases)
    yield from _graph_differences(rule, graphs, releases)


def _whole_graphs(rule: Rule, graphs: Sequence[Chapter]) -> Blocks:
    """The first from each topic, then the second from each, and so on."""
    found = [
        (nth, f"{markdown(Link(case.id, f'../{chapter.page}{anchor(case.id)}'))}: {prose(case.scenario.about)}")
        for chapter in graphs
        for nth, case in enumerate(case for case in chapter.cases if _shows(case, rule))
    ]
    if found:
        yield "## In whole graphs"
        yield bullets(line for _, line in sorted(found, key=lambda entry: entry[0])[:_GRAPHS_LISTED])


def _graph_differences(rule: Rule, graphs: Sequence[Chapter], releases: Sequence[EngineRecord]) -> Blocks:
    """The causes that change the end of a task with this rule. The default rule is in every graph, so has none."""
    lines = []
    for difference in known_differences(releases, [case for chapter in graphs for case in chapter.cases]):
        records = [
            record
            for case in difference.cases.values()
            for record, answer in difference.answers(case)
            if not _tasks_with(case, rule).isdisjoint(differing_parts(case, answer))
        ]
        if records and rule != "all_success":
            name = markdown(Link(difference.name, f"../engines.md{anchor(difference.name)}"))
            lines.append(f"{name}, in {release_range(records)}. {description(difference)}")
    if lines:
        yield "### In graphs"
        yield bullets(lines)


def _shows(case: Case, rule: Rule) -> bool:
    results = case.expect if isinstance(case.expect, tuple) else ()
    return any(not _tasks_with(case, rule).isdisjoint(result.tasks) for result in results)


def _tasks_with(case: Case, rule: Rule) -> set[str]:
    assert isinstance(case.question, GraphRun)
    return {name for name, task in case.question.graph.tasks.items() if task.rule == rule and task.after}
