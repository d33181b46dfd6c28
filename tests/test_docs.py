"""The commands and examples of the README and the guides, run as a reader would."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from trigger_rules.analysis.shapes import SHAPES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/*.md"))]
# A block that opens with a file's name, in a comment, is that file.
FILE_NAME = re.compile(r"(?:#|<!--) (\w+\.\w+)(?: -->)?\n")
EXITS = re.compile(r"# exits (\d)$")


def blocks(page):
    return [(token.info, token.content) for token in MarkdownIt().parse(page.read_text()) if token.type == "fence"]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.airflow
@pytest.mark.parametrize("page", ["README.md", "docs/guide-dags.md", "docs/guide-docs.md", "docs/guide-engines.md"])
def test_each_command_exits_and_prints_as_shown(page, installed, tmp_path):
    text = (ROOT / page).read_text()
    for release in set(re.findall(r"airflow==([\d.]*\d)", text)):
        installed(release)
    for tool in ("node", "go"):
        if f"{tool} " in text and not shutil.which(tool) and os.environ.get("CI") != "true":
            pytest.skip(f"needs {tool}: `source .ci/tools` installs it")
    folder = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    ran = 0
    for language, content in blocks(ROOT / page):
        if name := FILE_NAME.match(content):
            (folder / name[1]).write_text(content)
        for session in re.split(r"^\$ ", content, flags=re.MULTILINE)[1:] if language == "console" else ():
            command, *shown = session.splitlines()
            done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
            expected = int(status[1]) if (status := EXITS.search(command)) else 0
            assert done.returncode == expected, (command, done.stdout[-2000:], done.stderr[-2000:])
            assert [line for line in shown if squeezed(line) not in squeezed(done.stdout)] == [], done.stdout
            ran += 1
    assert ran >= 3


def test_the_evaluators_example():
    [example] = [content for language, content in blocks(ROOT / "docs/architecture.md") if language == "python"]
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    tokens = (child for token in MarkdownIt("js-default").parse(page.read_text()) for child in token.children or ())
    targets = [
        token.attrs.get("href") or token.attrs["src"] for token in tokens if token.type in ("link_open", "image")
    ]
    local = [target.partition("#")[0] for target in targets if "://" not in target]
    assert [target for target in local if not (page.parent / target).exists()] == []


def test_every_shape_is_described():
    text = (ROOT / "docs/fuzzing.md").read_text()
    assert [name for name in SHAPES if f"`{name}`" not in text] == []
