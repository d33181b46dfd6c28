"""The JSON Schema of scenario files, for editors. Run this module to write the copy that ships with the spec."""

import json
from typing import Any

import msgspec

from . import syntax
from .files import SPEC

SCHEMA_FILE = SPEC / "scenario.schema.json"


def schema_text() -> str:
    (_, *kinds), definitions = msgspec.json.schema_components([syntax.File, syntax.Decision, syntax.Graph])
    file = definitions.pop("File")
    file["properties"]["scenarios"]["items"] = {"anyOf": kinds}
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **file, "$defs": definitions}
    return json.dumps(_as_written(schema), indent=2) + "\n"


def _as_written(node: Any) -> Any:
    """The loader sees text and `None` where a file has numbers, flags and keys left out. Editors see the file."""
    if isinstance(node, list):
        return [_as_written(option) for option in node if option != {"type": "null"}]
    if not isinstance(node, dict):
        return node
    if "written" in node:
        return {key: node[key] for key in node.keys() & {"description"}} | node["written"]
    return {key: _as_written(value) for key, value in node.items() if key not in ("default", "propertyNames")}


if __name__ == "__main__":
    SCHEMA_FILE.write_text(schema_text(), encoding="utf-8")
