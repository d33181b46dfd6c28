"""The JSON Schema that ships for editors, and the examples of the format reference."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from trigger_rules.scenarios import spec_files
from trigger_rules.scenarios.schema import SCHEMA_FILE, schema_text

REFERENCE = (Path(__file__).parents[3] / "docs" / "format.md").read_text("utf-8")
VALIDATOR = Draft202012Validator(json.loads(SCHEMA_FILE.read_bytes()))


def test_the_shipped_schema_is_fresh():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    assert SCHEMA_FILE.read_text("utf-8") == schema_text(), "run: python -m trigger_rules.scenarios.schema"


@pytest.mark.parametrize("path", spec_files(), ids=lambda path: path.name)
def test_it_accepts_the_spec(path):
    VALIDATOR.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


def test_it_and_the_loader_accept_the_reference_examples(read):
    examples = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)
    assert examples
    for example in examples:
        VALIDATOR.validate(yaml.safe_load(example))
        assert read(example)


@pytest.mark.parametrize(
    ("task", "valid"),
    [
        (None, True),
        ({"rule": "TriggerRule.ALL_FAILED", "after": 2.1}, True),
        ({"rule": "all_sucess"}, False),
        ({"rule": None}, False),
        ({"aftre": "a"}, False),
        ({"fails_run": "maybe"}, False),
    ],
)
def test_it_judges_a_task(task, valid):
    assert VALIDATOR.is_valid({"scenarios": [{"id": "x", "tasks": {"a": task}}]}) == valid
