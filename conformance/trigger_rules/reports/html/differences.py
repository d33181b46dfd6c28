"""Each of an engine's differences, with its reason, grouped by cause."""

from collections.abc import Iterator, Sequence
from html import escape

from ...records.coverage import is_bundled
from ...running import CaseResult
from ...running.diagnosis import diagnose
from ...text import counted, plain_lines, short_path
from ..failures import headline, reason
from ..markup import Prose
from ..markup.escaping import hypertext
from ..summary import unsupported
from ..tables import Observations

_LOG_LINES = 12


def differences(engine: Observations) -> str:
    results = engine.checked.results
    groups = [_group(Prose(headline(finding)), "", finding.results) for finding in diagnose(results)]
    known: dict[str, list[CaseResult]] = {}
    for result in results:
        if result.status == "known":
            known.setdefault(str(result.cause), []).append(result)
    for name, group in known.items():
        cause = engine.causes[name]
        about = f"<p>{hypertext(Prose(cause.explanation))} {_link(cause.link)}</p>"
        groups.append(_group(f"On record: {name} ({counted(len(group), 'case')})", about, group))
    if not groups:
        groups.append("<p>No answer differs from the spec.</p>")
    if reasons := unsupported(results):
        items = "".join(f"<li>{counted(number, 'case')}: {hypertext(why)}</li>" for why, number in reasons)
        total = counted(sum(number for _, number in reasons), "case")
        groups.append(
            f"<details><summary>Unsupported, and so not checked ({total})</summary><ul>{items}</ul></details>"
        )
    return f"<h3>{hypertext(engine.title)}</h3>\n" + "\n".join(groups)


def _group(title: str, about: str, results: Sequence[CaseResult]) -> str:
    cases = "\n".join(map(_case, results))
    return f'<details><summary>{hypertext(title)}</summary>{about}<ul class="cases">{cases}</ul></details>'


def _case(result: CaseResult) -> str:
    facts = "".join(f"<dt>{name}</dt><dd>{html}</dd>" for name, html in _facts(result) if html)
    return f"<li><code>{hypertext(result.case.id)}</code><dl>{facts}</dl></li>"


def _facts(result: CaseResult) -> Iterator[tuple[str, str]]:
    for one in result.differences:
        yield one.kind, hypertext(f"{one.subject}expected {one.expected}, got {one.got}")
    if result.status == "error":
        yield "error", _lines(result.why.splitlines())
    elif not result.differences:
        yield "record", hypertext(f"listed under {result.cause}, but no longer so")
    yield "why", hypertext(Prose(result.case.scenario.about))
    yield "reason", hypertext(reason(result))
    if not is_bundled((place := result.case.scenario.place).path):
        yield "file", hypertext(f"{short_path(place.path)}:{place.line}")
    yield "log", _lines(result.log.splitlines()[-_LOG_LINES:])


def _lines(lines: Sequence[str]) -> str:
    return "<pre>{}</pre>".format(escape(plain_lines("\n".join(lines)))) if lines else ""


def _link(address: str) -> str:
    text = hypertext(address)
    return f'<a href="{text}">{text}</a>' if address.startswith(("https://", "http://")) else text
