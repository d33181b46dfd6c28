"""A claim as an image for a README."""

from html import escape

from ...text import plain
from .. import CheckedRun
from ..profiles import Claim
from .claims import grounds, in_brief, terms

_COLOURS: dict[Claim, str] = {"conforms": "#2a7d2e", "partial": "#946800", "fails": "#c62828"}
_GREY = "#6b6b6b"
# In pixels. The text is stretched to fit, so the badge does not depend on the reader's fonts.
_LETTER, _MARGIN = 6.5, 6


def badge_svg(checked: CheckedRun, profile: str, label: str) -> str:
    """An SVG image that refers to nothing outside itself."""
    result = checked.claims[profile]
    left = plain(label)
    right = "; ".join([f"{profile}: {in_brief(result)}", *(terms(profile, result) if result.was_asked else ())])
    title = escape(plain(f"{checked.engine.title}, {right} (spec {checked.spec_version}): {grounds(result)}"))
    colour = _COLOURS[result.claim] if result.was_asked else _GREY
    middle = _width(left)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{middle + _width(right)}" height="20" role="img" '
        f'aria-label="{title}" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">\n'
        f"<title>{title}</title>\n{_half(left, 0, '#555')}\n{_half(right, middle, colour)}\n</svg>\n"
    )


def _width(text: str) -> int:
    return round(len(text) * _LETTER) + 2 * _MARGIN


def _half(text: str, start: int, colour: str) -> str:
    return (
        f'<rect x="{start}" width="{_width(text)}" height="20" fill="{colour}"/>'
        f'<text x="{start + _MARGIN}" y="14" fill="#fff" textLength="{_width(text) - 2 * _MARGIN}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(text)}</text>'
    )
