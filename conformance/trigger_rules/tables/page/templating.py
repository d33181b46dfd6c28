"""The page's templates. They escape every value that is not already `Markup`."""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from ...text import plain
from ..markup import Prose
from ..markup.escaping import hypertext
from .terms import term

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template_name: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template_name).render(values))


@cache
def _environment() -> "Environment":
    # Imported here, so that only `report` pays for it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["prose"] = lambda text, names=(): Markup(hypertext(Prose(text, names)))
    environment.globals["term"] = term
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _shown(value: object) -> object:
    """Text is shown as in every other format: control characters are spelled out, and `Prose` keeps its code spans."""
    if isinstance(value, Prose):
        return Markup(hypertext(value))
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value
