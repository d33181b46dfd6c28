"""Why an invariant failed, or has no proof."""

from trigger_rules_ref import label

from ....solver import choice_text
from ....text import counted, plain, some_names, some_of
from ...gaps import gap_lines
from ..invariants import Invariant, InvariantResult
from .terminal import note_lines

_MOST_ROWS = 8


def failure_lines(invariant: Invariant, result: InvariantResult) -> list[str]:
    """Empty if it is proved. Failures with the same effect share a line."""
    if not result.counterexamples and not result.gaps:
        return []
    conjunction = " or " if invariant.any_one else " and "
    wanted = conjunction.join(f"{_subject(name)} ends {state}" for name, state in invariant.wanted.items())
    rows: dict[str, list[str]] = {}
    for failure, (choices, ends) in result.counterexamples.items():
        effect = " and ".join(f"{_subject(name)} ends {' or '.join(sorted(map(str, ends[name])))}" for name in ends)
        condition = f" (with {some_of([choice_text(*choice) for choice in choices.items()])})" if choices else ""
        rows.setdefault(effect + condition, []).append(label(failure.name, failure.map_index))

    count = f"not so for {len(result.counterexamples):,} of {counted(len(result.tried), 'failure')}"
    lines = [f"expected that after each single failure {wanted}: {count if rows else 'cannot tell'}"]
    for effect, names in list(rows.items())[:_MOST_ROWS]:
        lines.append(f"  if {'any one of ' if len(names) > 1 else ''}{some_names(names, most=10)} fails, {effect}")
    if rest := [name for names in list(rows.values())[_MOST_ROWS:] for name in names]:
        lines.append(f"  and also {some_names(rest)}")
    if rows:
        lines.append("For the reasons, ask about one of them with `fail=`. To allow one, name it in `but=`.")
    return [*map(plain, lines), *note_lines(result.notes), *gap_lines(dict.fromkeys(result.gaps))]


def _subject(name: str | None) -> str:
    return "the run" if name is None else f"`{name}`"
