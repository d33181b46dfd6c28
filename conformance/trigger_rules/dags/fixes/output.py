"""Fixes, and the answer to `--want`, as text and JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...text import counted, plain, some_names
from ..diff import Change
from ..diff.output import change_as_json, events_text, states_text
from ..gaps import gaps_as_json
from .edits import DagEdit, IgnoreRules, SetRule
from .fix import Fix
from .wanting import WantAnswer

_MOST_CHANGES = 4


def want_as_json(answer: WantAnswer) -> dict[str, Any]:
    fixes = list(map(as_json, answer.fixes))
    return {"holds": not answer.unmet, "unmet": answer.unmet, "fixes": fixes, "why_no_fix": answer.why_no_fix or None}


def want_as_text(answer: WantAnswer) -> str:
    if not answer.unmet:
        return "The wanted states hold, in every finish order and for every open choice."
    lines = ["The wanted states do not hold:", *(f"  {plain(line)}" for line in answer.unmet), ""]
    for number, fix in enumerate(answer.fixes, 1):
        lines += [*fix_lines(fix, f"Fix {number}"), ""]
    return "\n".join([*lines, plain(answer.why_no_fix)]).rstrip()


def as_json(fix: Fix) -> dict[str, Any]:
    edits = [
        {"task": edit.task, "field": edit.field, "to": edit.to, "place": _place(fix, edit), "code": edit.code()}
        for edit in fix.edits
    ]
    changes = list(map(change_as_json, fix.also_changes))
    return {"edits": edits, "also_changes": changes, "unchecked": gaps_as_json(fix.gaps)}


def in_words(fix: Fix) -> str:
    text = "; and ".join(edit.words() for edit in fix.edits)
    return f"{text[0].upper()}{text[1:]}."


def fix_lines(fix: Fix, title: str = "Fix") -> list[str]:
    return [plain(f"{title}: {in_words(fix)}"), *(f"  {plain(line)}" for line in (*code_lines(fix), *also_lines(fix)))]


def code_lines(fix: Fix) -> Iterator[str]:
    made_at = Counter(traits.defined_at for traits in fix.scenario.traits.values() if traits.defined_at)
    for edit in fix.edits:
        place, code = _place(fix, edit), edit.code()
        # An argument that is written on that line would go to every task that the line makes.
        if made_at[place] > 1 and isinstance(edit, SetRule | IgnoreRules):
            code = [f"{code[0]}  # only for {edit.task}: this line makes {made_at[place]} tasks"]
        yield from [f"{place}: {code[0]}"] if len(code) == 1 else [f"{place}:", *(f"    {line}" for line in code)]


def also_lines(fix: Fix) -> Iterator[str]:
    """What changes the run's state comes first, so that it is never left out."""
    alike: dict[tuple[bool, str, str, str], list[Change]] = {}
    for change in sorted(fix.also_changes, key=lambda change: change.task is not None):
        key = change.task is None, events_text(change), states_text(change.before), states_text(change.after)
        alike.setdefault(key, []).append(change)
    for (is_run, events, before, after), changes in list(alike.items())[:_MOST_CHANGES]:
        if is_run and after == "success":
            yield f"Also, the run now stays green {events}."
        else:
            who = "the run" if is_run else some_names([str(change.task) for change in changes], 3)
            yield f"Also, {who} now end{'s' * (len(changes) == 1)} {after} instead of {before} {events}."
    if len(alike) > _MOST_CHANGES:
        yield f"Also {counted(len(alike) - _MOST_CHANGES, 'more change')}, which `--format json` lists."
    for gap in fix.gaps[:1]:
        yield f"This list may not be whole: {gap.why}."


def _place(fix: Fix, edit: DagEdit) -> str:
    return fix.scenario.traits_of(edit.near).defined_at or str(fix.scenario.place)
