"""The commands and examples of the README and the guides, run as a reader would."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from airflows import BOTH_MAJORS
from trigger_rules.releases.recorded import MODELLED, NEWEST, RELEASES, pins_for
from trigger_rules.releases.shapes import SHAPES

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/*.md"))]
# A block that opens with a file's name, in a comment, is that file.
FILE_NAME = re.compile(r"(?:#|<!--) (\w+\.\w+)(?: -->)?\n")
EXITS = re.compile(r"# exits (\d)$")
EXAMPLE_RELEASE = re.compile(r"(?:airflow==|--upgrade[ =]|airflow: |Holds for Apache Airflow )(\d+\.\d+\.\d+)")
# These name older releases as facts: the generated pages, and those whose figures were measured on one.
FACTUAL = {"rules", "graphs", "engines.md", "quick-reference.md", "speed.md"}


def blocks(text):
    return [(token.info, token.content) for token in MarkdownIt().parse(text) if token.type == "fence"]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.airflow
@pytest.mark.parametrize("page", ["README.md", "docs/guide-dags.md", "docs/tables.md", "docs/guide-engines.md"])
@pytest.mark.slow
def test_each_command_exits_and_prints_as_shown(page, installed, tmp_path):
    # So that the day on which Airflow makes a release is not the day on which this test fails.
    text = (ROOT / page).read_text().replace("airflow==latest", f"airflow=={NEWEST}")
    for release in set(re.findall(r"airflow==([\d.]*\d)", text)):
        installed(release)
    for tool in ("node", "go"):
        if f"{tool} " in text and not shutil.which(tool) and os.environ.get("CI") != "true":
            pytest.skip(f"needs {tool}: `source .ci/tools` installs it")
    folder = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    ran = 0
    for language, content in blocks(text):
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


@pytest.mark.parametrize(
    "module", ["trigger_rules", "trigger_rules.dags", "trigger_rules.strategies", "trigger_rules_ref"]
)
def test_the_api_page_has_every_public_name(module):
    section = (ROOT / "docs/api.md").read_text().partition(f"\n## `{module}`\n")[2].partition("\n## ")[0]
    public = set(importlib.import_module(module).__all__)
    assert public - set(re.findall(r"`(\w+)[`(]", section)) == set()
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"`(\w+)[`(]", first_cells)) - public == set()


@pytest.mark.parametrize("page", ["docs/architecture.md", "docs/api.md"])
def test_the_evaluators_example(page):
    text = (ROOT / page).read_text()
    [example] = [content for language, content in blocks(text) if language == "python"]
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


def test_the_readmes_truth_table_is_fresh(command):
    assert "<!-- trigger-rules table " in (ROOT / "README.md").read_text()
    assert command("docs", ROOT / "README.md", "--check").exit_code == 0


def test_no_example_names_a_stale_release():
    pages = [page.relative_to(ROOT) for page in PAGES]
    stale = {
        f"{page}: {release}"
        for page in pages
        if FACTUAL.isdisjoint(page.parts)
        for release in EXAMPLE_RELEASE.findall((ROOT / page).read_text())
        if release not in BOTH_MAJORS
    }
    assert stale == set()


def test_the_releases_are_listed_as_the_code_has_them():
    rows = [
        f"| {release} | {pins.day} | 3.{pins.oldest_python[1]} to 3.{pins.newest_python[1]} |"
        for release, pins in zip(RELEASES, map(pins_for, RELEASES), strict=True)
    ]
    assert re.findall(r"^\| [\d.]+ \| \d{4}-.*", (ROOT / "docs/airflow.md").read_text(), re.MULTILINE) == rows
    assert f"{len(MODELLED)} releases of real Airflow from {MODELLED[0]} to {NEWEST}" in squeezed(
        (ROOT / "README.md").read_text()
    )


def test_every_shape_is_described():
    text = (ROOT / "docs/fuzzing.md").read_text()
    assert [name for name in SHAPES if f"`{name}`" not in text] == []
