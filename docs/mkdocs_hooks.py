"""Builds the site from pages that are written to be read in the repository, and fetches nothing."""

import base64
import html
import re
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

import merman
from markdown_it import MarkdownIt
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[1]
DIAGRAM = re.compile(r"^```mermaid\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# Generated pages open with a comment, and MkDocs finds a page's title only if it comes first.
OPENING_COMMENT = re.compile(r"\A<!--.*?-->\s*")
# The scenarios' headings match almost any search, and would bury the pages that answer it. The first match counts.
SEARCH_BOOSTS = {
    "docs/recipes.md": 3,
    "docs/auditing.md": 2,
    "docs/beyond-rules.md": 1.5,
    "docs/diff.md": 2,
    "docs/glossary.md": 2,
    "docs/guide-dags.md": 2,
    "docs/quick-reference.md": 2,
    # These two names are also how longer ones begin.
    "docs/rules/all_done.md": 2,
    "docs/rules/none_failed.md": 2,
    "docs/graphs/*": 0.05,
    "docs/specification.md": 0.2,
    "docs/engines.md": 0.2,
    "CHANGELOG.md": 0.1,
    "examples/*": 0.3,
}


def on_config(config: MkDocsConfig) -> None:
    config.nav = _with_globs_expanded(config.nav)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """The pages and all that they link to, laid out as in the repository, so that no link needs rewriting."""
    found = {ROOT / "README.md", *ROOT.glob("docs/**/*.md")}
    unread = list(found)
    while unread:
        linked = _linked_files(unread.pop()) - found
        found |= linked
        unread += [path for path in linked if path.suffix == ".md"]
    theme = [file for file in files if file.src_dir != config.docs_dir]
    names = sorted(path.relative_to(ROOT).as_posix() for path in found)
    return Files([*theme, *(File(name, str(ROOT), config.site_dir, config.use_directory_urls) for name in names)])


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    boosts = (boost for pattern, boost in SEARCH_BOOSTS.items() if fnmatch(page.file.src_uri, pattern))
    page.meta["search"] = {"boost": next(boosts, 1)}
    # The theme would have each reader's browser fetch Mermaid from another site, so the diagrams are drawn now.
    return DIAGRAM.sub(lambda block: _picture(block[1]), OPENING_COMMENT.sub("", markdown))


def on_page_content(content: str, **_: object) -> str:
    """The theme would break a name in a narrow column at any letter."""
    return f"{content}<style>.md-typeset td code {{ word-break: normal }}</style>"


def _with_globs_expanded(entries: list) -> list:
    expanded = []
    for entry in entries:
        if isinstance(entry, dict):
            [(title, below)] = entry.items()
            expanded.append({title: _with_globs_expanded(below) if isinstance(below, list) else below})
        elif "*" in entry:
            expanded += sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob(entry))
        else:
            expanded.append(entry)
    return expanded


def _linked_files(page: Path) -> set[Path]:
    blocks = MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))
    tokens = [token for block in blocks for token in block.children or () if token.type in ("link_open", "image")]
    targets = [urlsplit(token.attrs.get("href") or token.attrs["src"]) for token in tokens]
    paths = {(page.parent / target.path).resolve() for target in targets if not target.scheme}
    return {path for path in paths if path.is_file()}


def _picture(diagram: str) -> str:
    svg = merman.Merman().render_svg(diagram, None)
    width = round(float(ElementTree.fromstring(svg).attrib["viewBox"].split()[2]))
    # As an image, each diagram keeps its ids and styles to itself, and stays out of the search index.
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    words = html.escape(" ".join(diagram.split()))
    # The arrows are black, on the dark theme too.
    return f'<p><img src="{source}" alt="{words}" width="{width}" style="background: white"></p>'
