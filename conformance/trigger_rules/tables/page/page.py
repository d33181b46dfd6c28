"""The page and its sections."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from markupsafe import Markup

from ...releases.recorded import NEWEST
from ...scenarios.files import is_bundled
from ..truth import Observations, truth_tables
from .comparison import comparison
from .findings import findings, profiles
from .matrix import matrix
from .picker import picker
from .sheets import html_sheet
from .teaching import joins, recipes, rules
from .templating import render
from .terms import definitions


def html_report(
    engines: Sequence[Observations] = (), dags: Markup | None = None, examples: Markup | None = None
) -> str:
    """`dags` is an explorer of the user's DAGs, which leads the page. `examples` is one of well-known graphs."""
    # An engine that was given other scenarios has nothing to show in the spec's own tables.
    on_spec = [one for one in engines if any(is_bundled(r.case.scenario.place.path) for r in one.checked.results)]
    sections = {
        **({"Explore a DAG": dags} if dags else {}),
        **({"Profiles": profiles(on_spec)} if on_spec else {}),
        **({"Comparison": comparison(engines)} if len(engines) > 1 else {}),
        **({"Findings": findings(engines), "Matrix": matrix(engines)} if engines else {}),
        "Recipes": recipes(),
        "Try the rules": picker(on_spec),
        **({"Explore a DAG": examples} if examples else {}),
        **({} if engines else {"Matrix": html_sheet(truth_tables("all"))}),
        "The rules": rules(on_spec),
        "Branches and joins": joins(),
        "Glossary": render("glossary.html", definitions=definitions()),
    }
    style = "\n".join(_assets(".css"))
    # Each script has a block of its own, so that their names cannot clash.
    script = '"use strict";\n' + "".join(f"{{\n{text}}}\n" for text in _assets(".js"))
    page = render(
        "page.html",
        title="Trigger rules" + (" on " + ", ".join(engine.title for engine in engines) if engines else ""),
        newest=NEWEST,
        sections={heading: Markup(section) for heading, section in sections.items()},
        style=Markup(style),
        script=Markup(script),
        policy=_policy(style, script),
    )
    return f"{page}\n"


def _assets(suffix: str) -> list[str]:
    """In order of name, which puts address.js before the scripts that use it."""
    assets = sorted(files(__package__).joinpath("assets").iterdir(), key=lambda asset: asset.name)
    return [asset.read_text("utf-8") for asset in assets if asset.name.endswith(suffix)]


def _policy(style: str, script: str) -> str:
    """A second line of defence behind escaping: the page can fetch nothing, and runs only its own script."""
    hashes = [base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)]
    return "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'".format(*hashes)
