import json
import textwrap

import pytest
from click.testing import CliRunner

from trigger_rules.cli import cli


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Makes an empty working folder, and gives a function that writes a file into it."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def command(write):
    """Runs `trigger-rules` in that folder. An exception that escapes it fails the test."""
    return lambda *words: CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def check_json(command):
    """Runs `check`, and gives its JSON document with the exit status under `exit`."""

    def check_json(*words):
        result = command("check", "--format=json", *words)
        return {**json.loads(result.stdout), "exit": result.exit_code}

    return check_json
