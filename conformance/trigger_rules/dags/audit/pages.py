"""`python -m trigger_rules.dags.audit.pages docs` writes each kind's page, and the table of kinds in auditing.md."""

import re
import sys
from pathlib import Path
from textwrap import fill

from ...tables.manual.recipes_page import RECIPES_PAGE, recipe_link
from .findings import Finding
from .kinds import KINDS

_TABLE_HEAD = "| Kind | Meaning | Reported on |\n|---|---|---|\n"


def generated_pages(docs: Path) -> dict[Path, str]:
    """Each file, with the text that it should have."""
    rows = "".join(
        f"| [`{name}`](findings/{name}.md) | {kind.meaning} | {kind.reported_on} |\n" for name, kind in KINDS.items()
    )
    before, after = re.split(re.escape(_TABLE_HEAD) + r"(?:\|.*\n)*", (docs / "auditing.md").read_text("utf-8"))
    pages = {docs / "findings" / f"{name}.md": _page(kind) for name, kind in KINDS.items()}
    return {docs / "auditing.md": before + _TABLE_HEAD + rows + after, **pages}


def page_as_text(name: str) -> str:
    """For a terminal, where the links to other pages lead nowhere."""
    without_links = re.sub(r"\[([^]]+)\]\([^)\s]+\.(?:md|py)[^)]*\)", r"\1", KINDS[name].page)
    blocks = [f"# {name}", without_links.rstrip()]
    for recipe in KINDS[name].recipes():
        blocks += [f"## Recipe: {recipe.title}", fill(recipe.about, 120), f"```python\n{recipe.code}```"]
    return "\n\n".join(blocks)


def _page(kind: type[Finding]) -> str:
    source = f"<!-- Generated from {kind.__module__}. Do not edit. -->"
    blocks = [f"# `{kind.kind}`", kind.page.rstrip()]
    if links := [recipe_link(recipe, f"../{RECIPES_PAGE}") for recipe in kind.recipes()]:
        blocks.append(f"**Recipes:** {'; '.join(links)}.")
    blocks += ["[Auditing](../auditing.md#accepting-findings) says how to accept a finding.", source]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for file, text in generated_pages(Path(sys.argv[1])).items():
        file.write_text(text, encoding="utf-8")
