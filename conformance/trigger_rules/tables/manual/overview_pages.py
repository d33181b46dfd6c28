"""The two pages that span the whole spec: the quick reference, and the matrix of engines and releases."""

from collections.abc import Container, Sequence

from ...releases.defects import DEFECTS
from ...releases.recorded import MODELLED, NEWEST, OLDEST
from ...text import counted
from ..markup import Cell, Link, Prose, render
from ..markup.escaping import markdown
from ..recipes import load_recipes
from ..truth import truth_tables
from .chapters import Blocks, Chapter, anchor, bullets, prose, table
from .defects import Defect, evidence
from .known_differences import EngineRecord, known_differences, release_range
from .recipes_page import recipe_link
from .releases import description

_STATES = {
    "success": "It ran and succeeded.",
    "failed": "It ran and failed, with no retry left.",
    "upstream_failed": "It never ran, because of a failure above it.",
    "skipped": "A rule, a branch or a short circuit skipped it, or it skipped itself.",
    "removed": "It is no longer in the DAG, or it is an index that a map has lost.",
    "running": "It has not ended. This stands for `queued`, `up_for_retry`, `deferred` and every other such state.",
}
_OUTCOMES = {
    "run": "The task is scheduled.",
    "wait": "Nothing is decided yet.",
    "skipped": "The task ends without running. This does not fail the run.",
    "upstream_failed": "The task ends without running. If it is a leaf, the run fails.",
}


def quick_reference(rules: Sequence[Chapter], graphs: Sequence[Chapter]) -> Blocks:
    yield "# Airflow's trigger rules: a quick reference"
    yield (
        "A task's trigger rule looks at the states of its direct upstreams, and decides whether the task runs, waits, "
        "or ends without running. Every table here comes from a specification that is run against "
        "[real Airflow releases](engines.md)."
    )
    yield "## Which rule do I want?"
    yield "If you want one of these, start from its recipe, since the rule alone is often not enough:"
    yield bullets(map(recipe_link, load_recipes().values()))
    yield "Otherwise choose by what the task is for. The default is `all_success`."
    yield table(["Rule", "Use it when"], [[_link(rule), Prose(rule.topic.use_when)] for rule in rules])
    yield "## What each rule does"
    yield (
        "Each column is a pair of upstream states. The second table shows which rules decide while an upstream still "
        "runs. A rule's own page covers every state and any number of upstreams. With no upstreams, every rule runs."
    )
    yield render(truth_tables("all"), "markdown")
    yield "To ask about one case: `trigger-rules explain none_failed success skipped`."
    yield "## States and outcomes"
    yield table(["An upstream's state", "Meaning"], [[state, Prose(text)] for state, text in _STATES.items()])
    yield table(["Outcome", "Meaning"], list(_OUTCOMES.items()))
    yield "## Beyond one task"
    yield "[The specification](specification.md) states all of this exactly, and these pages give examples:"
    yield bullets(f"{markdown(_link(one))}: {prose(one.topic.about.partition('. ')[0].rstrip('.'))}." for one in graphs)


def engines_page(
    rules: Sequence[Chapter],
    graphs: Sequence[Chapter],
    releases: Sequence[EngineRecord],
    defects: Sequence[Defect],
    others: Sequence[EngineRecord],
) -> Blocks:
    chapters = [*rules, *graphs]
    yield "# Engines and releases"
    yield (
        "How each engine stands against the spec, from its recorded results. Numbers count cases. A case is "
        "unsupported if the engine cannot express it, as with a rule that a release does not have yet, and not run if "
        "the record has no result for it."
    )
    if releases:
        yield "## Airflow"
        yield _matrix(chapters, releases)
        yield "To see what an upgrade changes, case by case:"
        yield f"```sh\ntrigger-rules table --differences --engine airflow==2.11.2 --engine airflow=={NEWEST}\n```"
        yield from _all_releases({defect.difference.name for defect in defects})
        for defect in defects:
            difference = defect.difference
            pages = [
                markdown(Link(chapter.topic.title, chapter.page + anchor(difference.name)))
                for chapter in chapters
                if any(case.id in difference.cases for case in chapter.cases)
            ]
            yield f"### {markdown(difference.name)}"
            yield description(difference)
            cases = f"; {counted(len(difference.cases), 'case')}, under {', '.join(pages)}" if pages else ""
            yield f"In {release_range(difference.records)}{cases}."
            yield from evidence(defect)
    if others:
        yield "## Other engines"
        yield "An engine that declares that it always waits, or has no `upstream_failed`, is held only to the rest."
        yield _matrix(chapters, others)
    for record in others:
        if found := known_differences([record], [case for chapter in chapters for case in chapter.cases]):
            yield f"### {markdown(record.title)}"
            yield bullets(
                f"**{markdown(one.name)}** ({counted(len(one.cases), 'case')}). {description(one)}" for one in found
            )


def _all_releases(with_a_section: Container[str]) -> Blocks:
    yield "### All releases"
    yield f"These defects make [the models](airflow.md#models) of the {len(MODELLED)} releases from {OLDEST} on."
    rows: list[list[Cell]] = []
    for name, defect in DEFECTS.items():
        first, *later = (release for release in MODELLED if defect.is_in(release))
        title = Link(name, anchor(name)) if name in with_a_section else name
        rows.append([title, f"{first} to {later[-1]}" if later else first, Prose(defect.about)])
    yield table(["Defect", "Releases", "What happens"], rows)


def _matrix(chapters: Sequence[Chapter], records: Sequence[EngineRecord]) -> str:
    rows: list[list[Cell]] = [
        [_link(chapter), str(len(chapter.cases)), *(record.agreement_on(chapter.cases) for record in records)]
        for chapter in chapters
    ]
    return table(["Rule or topic", "Cases", *(record.title for record in records)], rows, fit=len(records) + 1)


def _link(chapter: Chapter) -> Link:
    return Link(chapter.topic.title, chapter.page)
