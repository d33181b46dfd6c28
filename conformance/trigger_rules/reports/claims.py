"""What a run says of each profile: the lines that lead a report, and a badge."""

from collections.abc import Sequence
from html import escape

from ..running import Checked
from ..running.profiles import Claim, Standing
from ..text import columns, plain

_COLOURS: dict[Claim, str] = {"conforms": "#2a7d2e", "partial": "#946800", "fails": "#c62828"}
# In pixels. The text is stretched to fit, so the badge does not depend on the reader's fonts.
_LETTER, _MARGIN = 6.5, 6


def claims(checked: Checked) -> list[str]:
    """A headline, and a row for each profile of which any case was run."""
    earned = [name for name, claim in checked.profiles.items() if claim == "conforms"]
    share = f"{len(earned)} of {len(checked.profiles)} profiles" if earned else f"no profile{_why_none(checked)}"
    rows = [(name, one.claim, _grounds(one)) for name, one in checked.standings.items() if one.cases]
    if rows and (others := len(checked.standings) - len(rows)):
        rows.append((f"{others} more", "partial", "not run"))
    return [f"Conforms to {share}.", *columns(rows)]


def unmet_note(checked: Checked, required: Sequence[str]) -> str:
    """A line for each required profile that the engine does not conform to."""
    return "\n".join(
        f"The profile `{name}` is required, but its claim is `{checked.profiles[name]}`: "
        f"{_grounds(checked.standings[name])}."
        for name in checked.unmet(required)
    )


def badge(checked: Checked, profile: str, label: str) -> str:
    """An SVG image that refers to nothing outside itself."""
    claim = checked.profiles[profile]
    left, right = plain(label), f"{profile}: {claim}"
    title = escape(plain(f"{checked.engine.title}, {right} (spec {checked.spec_version})"))
    middle = _width(left)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{middle + _width(right)}" height="20" role="img" '
        f'aria-label="{title}" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">\n'
        f"<title>{title}</title>\n{_half(left, 0, '#555')}\n{_half(right, middle, _COLOURS[claim])}\n</svg>\n"
    )


def _why_none(checked: Checked) -> str:
    if not any(one.cases for one in checked.standings.values()):
        return ": claims rest on the bundled spec, and no case of a profile was run"
    return ": a quick run earns no claim" if checked.is_quick else ""


def _grounds(standing: Standing) -> str:
    counts = [f"{number:,} {status}" for status, number in sorted(standing.cases.items())]
    return "; ".join(filter(None, [", ".join(counts), standing.obstacle]))


def _width(text: str) -> int:
    return round(len(text) * _LETTER) + 2 * _MARGIN


def _half(text: str, start: int, colour: str) -> str:
    return (
        f'<rect x="{start}" width="{_width(text)}" height="20" fill="{colour}"/>'
        f'<text x="{start + _MARGIN}" y="14" fill="#fff" textLength="{_width(text) - 2 * _MARGIN}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(text)}</text>'
    )
