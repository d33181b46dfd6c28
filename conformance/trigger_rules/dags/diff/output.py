"""A comparison as text, as JSON, or as Markdown for a pull request."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from trigger_rules_ref import label

from ...scenarios.model import Gap
from ...solver import choice_text
from ...text import counted, plain, some_names, some_of, state_text
from .changes import Change, Comparison, EarlyStart, Edit

_WIDTH = 100
_WHAT_IFS_SHOWN = 8  # for one edit
_COMMENT_LENGTH = 60_000  # GitHub takes 65,536 characters
_LONGEST_ITEM = 1_500
# A line of the report, with its depth.
Item = tuple[int, str]


def as_json(found: Comparison) -> dict[str, Any]:
    return {
        "changes": list(map(change_as_json, found.changes)),
        "starts_early": [
            {"dag": one.dag, "task": one.task, "before_end_of": one.before_end_of, "when": _when(one)}
            for one in found.starts_early
        ],
        "no_effect": [one._asdict() for one in found.no_effect],
        "added": [name._asdict() for name in found.added],
        "removed": [name._asdict() for name in found.removed],
        "unchecked": [
            {"kind": "unchecked", "dag": dag, **asdict(gap)} for dag, gaps in found.gaps.items() for gap in gaps
        ],
        "obstacles": [one._asdict() for one in found.obstacles],
        "compared": found.compared,
    }


def change_as_json(change: Change) -> dict[str, Any]:
    return {
        "dag": change.dag,
        "task": change.task,
        "when": _when(change),
        "before": change.before,
        "after": change.after,
        "edits": [edit._asdict() for edit in change.edits],
    }


def as_text(found: Comparison) -> str:
    lines = []
    for depth, text in _items(found):
        indent = "  " * depth
        lines += [] if depth else [""]
        lines += textwrap.wrap(
            plain(text),
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=indent + "    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
    return "\n".join([*lines, "", _summary(found)]).lstrip()


def as_markdown(found: Comparison) -> str:
    lines, room = [f"### Trigger rules: {_summary(found)}"], _COMMENT_LENGTH
    for depth, text in _items(found):
        text = _escaped(text if len(text) <= _LONGEST_ITEM else f"{text[:_LONGEST_ITEM]}…")
        line = f"{'  ' * (depth - 1)}- {text}" if depth else f"\n#### {text}\n"
        if (room := room - len(line) - 1) < 0:
            return "\n".join([*lines, "", "The rest does not fit in a comment. Run `trigger-rules diff` to see it."])
        lines.append(line)
    return "\n".join(lines)


def _escaped(text: str) -> str:
    """Names stay in code spans. Outside them nothing is markup, and no word is a link or a mention."""
    parts = re.split(r"(`[^`]+`)", plain(text))
    text = "".join(part if nth % 2 else re.sub(r"\S+", _escaped_word, part) for nth, part in enumerate(parts))
    # Backticks side by side come from a user's text, and would pair up differently than they did here.
    return text.replace("``", "` `")


def _escaped_word(match: re.Match[str]) -> str:
    word = match[0].replace("`", "'")
    is_prose = re.fullmatch(r"[,:;.]*([^\W_]+([_,'-][^\W_]+)*)?[,:;.]*", word)
    return word if is_prose else f"`{word}`"


def _items(found: Comparison) -> Iterator[Item]:
    by_dag: dict[str | None, list[Item]] = {}
    for kind, dag, task, why, settle in found.obstacles:
        by_dag.setdefault(dag, []).append((1, f"{kind}{f' at `{task}`' if task else ''}: {why}; {settle}"))
    for word, names in (("added", found.added), ("removed", found.removed)):
        tasks: dict[str, list[str]] = {}
        for dag, task in names:
            tasks.setdefault(dag, []).extend([task] if task else [])
        for dag, listed in tasks.items():
            by_dag.setdefault(dag, []).append((1, f"{word}: {some_names(listed, 20) or 'the whole DAG'}"))
    by_edit: dict[tuple[str, tuple[Edit, ...]], list[Change]] = {}
    for change in found.changes:
        by_edit.setdefault((change.dag, change.edits), []).append(change)
    for (dag, edits), changes in by_edit.items():
        cause = some_of([f"`{edit.task}`: {edit.what}" if edit.task else edit.what for edit in edits], 3)
        by_dag.setdefault(dag, []).extend([(1, cause), *_effects(changes)])
    for early in found.starts_early:
        text = f"`{early.task}` can now start before `{early.before_end_of}` has ended, {events_text(early)}"
        by_dag.setdefault(early.dag, []).append((1, text))
    for dag, task, before, after, why in found.no_effect:
        by_dag.setdefault(dag, []).append((1, f"`{task}`: rule was {before}, is now {after}, to no effect: {why}"))
    for title, gaps in found.gaps.items():
        by_dag.setdefault(title, []).extend((1, _gap_text(gap)) for gap in gaps)
    for title, items in by_dag.items():
        yield 0, "Files" if title is None else f"`{title}`"
        yield from items


def _gap_text(gap: Gap) -> str:
    place = f" at `{gap.task}`" if gap.task and f"`{gap.task}`" not in gap.why else ""
    why = " ".join(gap.why.splitlines()).rstrip(".")
    return f"unchecked{place}: {why}; {gap.settle or 'check it by hand'}"


def _effects(changes: list[Change]) -> Iterator[Item]:
    by_events: dict[str, dict[tuple[bool, str, str], list[str]]] = {}
    for change in changes:
        ends = (change.task is None, states_text(change.before), states_text(change.after))
        by_events.setdefault(events_text(change), {}).setdefault(ends, []).append(change.task or "")
    # What changes the run's state comes first, so that it is never left out.
    ordered = sorted(by_events, key=lambda events: not any(is_run for is_run, *_ in by_events[events]))
    shown = set(ordered[:_WHAT_IFS_SHOWN])
    for events in (one for one in by_events if one in shown):
        yield 2, f"{events}:"
        for (is_run, before, after), names in by_events[events].items():
            yield 3, f"{'the run' if is_run else some_names(names)}: was {before}, now {after}"
    if rest := len(by_events) - len(shown):
        yield 2, f"and in {counted(rest, 'more what-if')}, which `--format json` lists"


def events_text(change: Change | EarlyStart) -> str:
    what_if = change.when
    events = [f"the list of `{source}` is empty" for source in change.empty_lists]
    events += map(str, what_if.forced)
    events += [f"the choice is `{choice_text(name, choice)}`" for name, choice in what_if.choices.items()]
    if not events:
        return "with no failure"
    return f"if {' and '.join(events) if len(events) <= 3 else some_of(events, 10)}"


def states_text(states: Sequence[Any]) -> str:
    texts = [state_text(state if isinstance(state, str) else list(map(state_text, state))) for state in states]
    return " or ".join(texts[:4]) + (" and others" if texts[4:] else "") or "without an instance"


def _when(change: Change | EarlyStart) -> dict[str, Any]:
    what_if = change.when
    when: dict[str, Any] = {"empty": [*change.empty_lists]} if change.empty_lists else {}
    if skipped := [*dict.fromkeys(name for maps in change.empty_lists.values() for name in maps)]:
        when["skip"] = skipped
    for forced in what_if.forced:
        when.setdefault(forced.action, []).append(label(forced.name, forced.map_index))
    return when | ({"choose": dict(what_if.choices)} if what_if.choices else {})


def _summary(found: Comparison) -> str:
    unchecked = sum(map(len, found.gaps.values()))
    counts = {"added": len(found.added), "removed": len(found.removed), "unchecked": unchecked}
    rest = "".join(f", {count:,} {word}" for word, count in counts.items() if count)
    rest += f", {counted(len(found.starts_early), 'earlier start')}" if found.starts_early else ""
    rest += f", {counted(len(found.no_effect), 'edit')} without effect" if found.no_effect else ""
    rest += f", {counted(len(found.obstacles), 'obstacle')} to loading" if found.obstacles else ""
    return f"{counted(len(found.changes), 'change')}{rest} ({counted(found.compared, 'DAG')} compared)"
