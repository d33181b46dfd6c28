"""Each sentence of a clause that an engine could get wrong has a scenario that fails if it does. See sentences.txt."""

import re
from pathlib import Path
from zlib import crc32

import pytest

from mutation.trial import SOURCES, EveryOrder, OneRun, can_be_searched, changed_reference
from trigger_rules.scenarios import expand, load_spec
from trigger_rules.scenarios.clauses import load_clauses
from trigger_rules.scenarios.model import QUIRK, WIDE


def sentences(text):
    """An item of a list begins a sentence, however it is written."""
    for block in re.split(r"\n\n|^ *(?:-|\d+\.) ", text, flags=re.MULTILINE):
        yield from filter(None, re.split(r"(?<=\.) (?=[A-Z`\[*])", " ".join(block.split())))


def heading(sentence):
    """The checksum makes a reworded sentence a new one, whose mistakes someone must think over."""
    return f"{crc32(sentence.encode()) % 0x10000:04x} {' '.join(sentence.split()[:7])}"


def read_table():
    """For each clause and heading, the lines below it."""
    table = {}
    for line in Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            clause = line.strip("[]")
        elif re.match("[0-9a-f]{4} ", line):
            entries = table.setdefault((clause, line), [])
        elif line and not line.startswith("#"):
            entries.append(line.strip())
    return table


TABLE = read_table()
MISTAKES = {
    f"{clause}: {entry.partition(' :: ')[0]}": entry
    for (clause, _), entries in TABLE.items()
    for entry in entries
    if not entry.startswith("(")
}


def with_mistake(edit):
    anchor, replacement = (part.strip().replace(r"\n", "\n") for part in edit.split(" =>"))
    places = [module for module, source in SOURCES.items() for _ in range(source.count(anchor))]
    assert len(places) == 1, f"`{anchor}` must stand once in the reference, but is in {places}: edit sentences.txt"
    source = SOURCES[places[0]].replace(anchor, replacement.replace("$", anchor))
    return changed_reference(places[0], f"from dataclasses import replace\n{source}")


@pytest.fixture(scope="module")
def trials():
    """By the label of a mistake."""
    cases = [case for scenario in load_spec() for case in expand(scenario) if WIDE not in case.tags]
    runs = [OneRun(case) for case in cases]
    return {
        "": [run for run in runs if QUIRK not in run.case.tags],
        "quirk": runs,
        "search": [EveryOrder(case) for case in cases if can_be_searched(case, most_steps=300)],
    }


def test_every_sentence_has_a_mistake_or_a_reason():
    clauses = [clause for clause in load_clauses().values() if not (clause.is_term or clause.rule)]
    written = [(clause.id, heading(sentence)) for clause in clauses for sentence in sentences(clause.text)]
    lacking = [f"sentences.txt lacks [{clause}] {line}" for clause, line in written if not TABLE.get((clause, line))]
    stale = [f"no longer a sentence: [{clause}] {line}" for clause, line in TABLE if (clause, line) not in written]
    assert not lacking + stale, "\n".join(lacking + stale)


def test_no_mistake_hides_another_of_its_name():
    assert len(MISTAKES) == sum(not entry.startswith("(") for entries in TABLE.values() for entry in entries)


def test_an_edit_that_changes_nothing_passes(trials):
    reference = with_mistake("class Lists: => $")
    assert {trial.verdict(reference) for kind in trials.values() for trial in kind} == {"passed"}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_scenario_rejects_the_mistake(trials, mistake):
    name, edit = MISTAKES[mistake].split(" :: ")
    reference, clause = with_mistake(edit), mistake.partition(":")[0]
    label = name.partition(": ")[0] if name.startswith(("quirk: ", "search: ")) else ""
    likeliest_first = sorted(trials[label], key=lambda trial: clause not in trial.case.scenario.clauses)
    # A crash would show only that a scenario reaches the edit.
    assert any(trial.verdict(reference) == "wrong answer" for trial in likeliest_first)
