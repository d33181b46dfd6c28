"""Which keys each version of the scenario format has."""

import pytest

from trigger_rules import UserError
from trigger_rules.scenarios import dump

KINDS = ["rule: always, upstream: []", "tasks: {a: {}}"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("head", ["", "version: 2\n"])
@pytest.mark.parametrize(("written", "clauses"), [("2.10", ("2.10",)), ("[maps, passes]", ("maps", "passes"))])
def test_clauses_are_read_and_written_back_as_version_2(read, kind, head, written, clauses):
    scenarios = read(f"{head}scenarios: [{{id: x, clause: {written}, {kind}}}]")
    assert scenarios[0].clauses == clauses
    assert dump(scenarios).startswith("version: 2\n")
    assert read(dump(scenarios)) == scenarios


def test_a_file_without_new_keys_is_written_as_version_1(read):
    assert dump(read("version: 2\nscenarios: [{id: x, tasks: {clause: {}}}]")).startswith("version: 1\n")


def test_a_file_is_held_to_the_version_that_it_states(read):
    with pytest.raises(UserError, match=r"yaml:4: `clause` needs `version: 2`"):
        read("version: 1\nscenarios:\n  - id: x\n    clause: maps\n    tasks: {a: {}}")
