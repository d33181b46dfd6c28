import csv
import io
import xml.etree.ElementTree as ElementTree

import docutils.core
import pytest
from markdown_it import MarkdownIt


def _html(text):
    page = ElementTree.fromstring(f"<page>{text}</page>")
    return page, [["".join(cell.itertext()) for cell in row] for row in page.iter("tr")]


def _markdown(text):
    return _html(MarkdownIt().enable(["table", "strikethrough"]).render(text))


def _rst(text):
    tree = docutils.core.publish_doctree(text, settings_overrides={"halt_level": 1, "file_insertion_enabled": False})
    # docutils keeps a null character where a backslash was.
    page = ElementTree.fromstring(tree.asdom().documentElement.toxml().replace("\0", ""))
    return page, [[" ".join("".join(cell.itertext()).split()) for cell in row] for row in page.iter("row")]


def _csv(text):
    return ElementTree.Element("page"), list(csv.reader(io.StringIO(text)))


@pytest.fixture(scope="session")
def rendered():
    """Reads output as its real consumer would. Gives the elements that it is made of, and the rows of its tables."""

    def rendered(form, text):
        page, rows = {"html": _html, "markdown": _markdown, "rst": _rst, "csv": _csv}[form](text)
        return {element.tag for element in page.iter()}, rows

    return rendered
