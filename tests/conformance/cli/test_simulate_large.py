import json

import pytest
from click.testing import CliRunner

from trigger_rules.cli.simulate import simulate


@pytest.fixture
def shown(write):
    tasks = {"last": {"after": "t99"}, **{f"t{n}": {"map": "unknown", "map_over": "first"} for n in range(100)}}
    file = write("g.yaml", json.dumps({"scenarios": [{"id": "g", "tasks": {**tasks, "first": {}}}]}))

    def run(*words, columns=None):
        result = CliRunner().invoke(simulate, [str(file), *words], env={"COLUMNS": columns or "500"})
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_a_large_graph_shows_what_did_not_simply_succeed_in_the_graphs_order(shown):
    text = shown("--fail", "t9?")
    assert "91 of 102 tasks simply succeed" in text
    assert "--all" in text
    assert text.index("  t99[") < text.index("  last ")
    assert "t50[" not in text
    assert "t50[" in shown("--fail", "t9?", "--all")


def test_notes_are_merged_and_lines_fit(shown):
    lines = shown("--fail", "t99", columns="60").splitlines()
    assert sum(line.startswith("note:") for line in lines) == 1
    assert max(map(len, lines[2:])) <= 60


def test_a_note_that_every_graph_has_stands_once(write):
    tasks = {"a": {}, "m": {"map": "unknown", "map_over": "a"}}
    file = write("g.yaml", json.dumps({"scenarios": [{"id": name, "tasks": tasks} for name in ("one", "two")]}))
    text = CliRunner().invoke(simulate, [str(file)], env={"COLUMNS": "500"}).output
    assert text.count("The length of `m`") == 1
    assert "note for every graph" in text
