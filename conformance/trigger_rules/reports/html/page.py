"""The page and its sections."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from markupsafe import Markup

from ...records.agreement import agreement
from ...records.coverage import is_bundled
from ...records.releases import NEWEST
from ...running import CaseResult, count
from ...text import short_path
from ..markup import Cell, Sheet, Table
from ..markup.escaping import hypertext
from ..summary import totals
from ..tables import Observations, profiles_table, truth_tables
from .differences import differences
from .picker import picker
from .sheets import html_sheet
from .teaching import joins, rules
from .templating import render
from .terms import definitions


def html_report(engines: Sequence[Observations] = ()) -> str:
    # An engine that was given other scenarios has nothing to show in the spec's own tables.
    on_spec = [one for one in engines if any(is_bundled(r.case.scenario.place.path) for r in one.checked.results)]
    sections = {
        **({"Profiles": html_sheet(Sheet([profiles_table(on_spec)]))} if on_spec else {}),
        "Try the rules": picker(on_spec),
        "Matrix": _engine_matrix(engines) if engines else html_sheet(truth_tables("all")),
        **({"Differences": "".join(map(differences, engines))} if engines else {}),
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


def _engine_matrix(engines: Sequence[Observations]) -> str:
    by_file: dict[str, dict[str, list[CaseResult]]] = {}
    for engine in engines:
        names: dict[object, str] = {}
        for result in engine.checked.results:
            if (path := result.case.scenario.place.path) not in names:
                names[path] = path.name.partition(".")[0] if is_bundled(path) else short_path(path)
            by_file.setdefault(names[path], {}).setdefault(engine.title, []).append(result)
    rows: list[list[Cell]] = [
        [name, f"{max(map(len, results.values())):,}", *(_agreement(results.get(one.title, ())) for one in engines)]
        for name, results in by_file.items()
    ]
    columns = ["Rule or topic", "Cases", *(engine.title for engine in engines)]
    figures = "".join(f"<li><b>{hypertext(one.title)}</b>: {totals(one.checked)}</li>" for one in engines)
    return f"<ul>{figures}</ul>" + str(
        html_sheet(Sheet([Table("Cases by rule and topic", columns, rows, fit=len(columns))]))
    )


def _agreement(results: Sequence[CaseResult]) -> str:
    if not results:
        return "not run"
    counts = count(results)
    # A case also fails if its recorded difference is gone, but then its answer is the spec's.
    differing = sum(bool(result.differences) for result in results)
    unsupported = sum(result.observed is None and result.status == "failed" for result in results)
    return agreement(
        len(results), differing=differing, unsupported=counts["unsupported"] + unsupported, errors=counts["error"]
    )
