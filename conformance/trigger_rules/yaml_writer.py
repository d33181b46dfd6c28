"""Data to YAML, for every file that the kit writes."""

from typing import Any


class Line(dict[str, Any]):
    """A mapping that is written on one line, as tuples are."""


def yaml_text(data: object, *, indent_lists: bool = False) -> str:
    """Keys keep their order, no line is wrapped, and nothing becomes an alias."""
    import yaml  # late, since most commands write no YAML

    # PyYAML's emitter and not libyaml's, which cannot indent a list under its key.
    class Dumper(yaml.SafeDumper):
        def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
            super().increase_indent(flow, indentless and not indent_lists)

        def ignore_aliases(self, data: Any) -> bool:
            return True

    core = "tag:yaml.org,2002:"
    Dumper.add_representer(Line, lambda dumper, line: dumper.represent_mapping(f"{core}map", line, flow_style=True))
    Dumper.add_representer(tuple, lambda dumper, line: dumper.represent_sequence(f"{core}seq", line, flow_style=True))
    # Only double quotes keep every line break and control character.
    Dumper.add_representer(
        str, lambda dumper, text: dumper.represent_scalar(f"{core}str", text, None if text.isprintable() else '"')
    )
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=float("inf"))
