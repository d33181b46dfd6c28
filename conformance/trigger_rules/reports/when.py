"""What `simulate --when` found, as text or JSON."""

from typing import Any

from ..analysis.when import Effect, When
from ..text import columns, plain, some_names
from .gaps import gap_lines, gaps_as_json

_VERDICTS = {"runs": "It runs if", "depends": "The finish order or the index decides if", "blocked": "It is blocked if"}


def as_json(when: When) -> dict[str, Any]:
    effects = [{**effect._asdict(), "verdict": _verdict(effect)} for effect in when.effects]
    return {
        "id": when.scenario.id,
        "task": when.task,
        "when": effects,
        "complete": when.complete,
        "gaps": gaps_as_json(when.gaps),
        "notes": when.notes,
    }


def as_text(when: When) -> str:
    rule = when.scenario.graph.tasks[when.task].rule
    lines = [plain(f"{when.scenario.id} ({when.scenario.place}): when does `{when.task}` ({rule}) run?")]
    for verdict, heading in _VERDICTS.items():
        if rows := [_row(effect) for effect in when.effects if _verdict(effect) == verdict]:
            lines += ["", f"{heading}:", *columns(rows)]
        elif verdict == "runs":
            lines += ["", "No single event makes it run."]
    if not when.complete and not when.gaps:
        lines += ["", "Incomplete: not every combination of choices, or not every finish order, was tried."]
    return "\n".join([*lines, *gap_lines(when.gaps), *(plain(f"note: {note}") for note in when.notes)])


def _verdict(effect: Effect) -> str:
    if "success" not in effect.ends:
        return "blocked"
    return "runs" if len(effect.ends) == 1 else "depends"


def _row(effect: Effect) -> tuple[str, str]:
    who = ("any one of " if len(effect.tasks) > 1 else "") + some_names(effect.tasks, most=20)
    event = f"{who} {effect.action}s" if effect.action else "nothing goes wrong"
    ends = " or ".join("runs" if state == "success" else state for state in effect.ends)
    return event + (f", with {effect.condition}" if effect.condition else ""), "" if ends == "runs" else f"-> {ends}"
