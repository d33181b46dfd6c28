"""A translation as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..text import columns, counted, plain, state_text
from ..translation import CASES, Comparison, Dialect, Translation
from ..translation.comparing import Mismatch

_WORDS = {
    "run": "runs",
    "wait": "waits",
    "never_started": "never started",
    "sometimes_runs": "sometimes runs",
    "never_runs": "does not run",
}


def outcome_text(outcome: str, engine: Dialect | None = None) -> str:
    """In the engine's own word, if it has one."""
    return (engine.state_names.get(outcome) if engine else None) or _WORDS.get(outcome, outcome)


def verdict(comparison: Comparison) -> str:
    if comparison.is_exact:
        return "exact"
    parts = [f"differs in {len(comparison.differences)} of {len(CASES)} cases"] if comparison.differences else []
    if comparison.is_unrelated:
        parts.append("and in none do both run")
    if comparison.unobserved:
        parts.append(f"{counted(len(comparison.unobserved), 'case')} not observed")
    return ", ".join(parts)


def translation_text(translation: Translation) -> str:
    return "\n".join(map(plain, _lines(translation)))


def translation_json(translation: Translation) -> dict[str, Any]:
    engine, nearest = translation.engine, translation.nearest
    return {
        "nearest": translation.answer(nearest),
        "exact": nearest.is_exact,
        "differences": [one._asdict() for one in nearest.differences],
        "other_ends": [one._asdict() for one in nearest.other_ends],
        "unobserved": nearest.unobserved,
        "unrelated": nearest.is_unrelated,
        "starts_early": nearest.starts_early,
        "ties": [{"name": translation.answer(other), "why_not": why} for other, why in translation.ties],
        "direction": translation.direction,
        "rule": nearest.rule,
        "condition": nearest.condition.name,
        "engine": engine.title,
        "evidence": engine.evidence,
        "observed": engine.evidence == "observed",
        "source": engine.source,
        "notes": engine.notes,
    }


def _lines(translation: Translation) -> Iterator[str]:
    engine, nearest = translation.engine, translation.nearest
    ours, theirs = f"`{nearest.rule}` on Airflow", f"`{nearest.condition.name}` on {engine.title} ({engine.basis})"
    asked, found = (ours, theirs) if translation.direction == "to" else (theirs, ours)
    yield f"Nearest to {asked}: {found}"
    yield (
        "Exact: they run alike once all upstreams have ended."
        if nearest.is_exact
        else f"Not exact: {verdict(nearest)}."
    )
    yield from _table("They do not run alike:", nearest.differences, engine)
    yield from _table("Neither runs, but the task ends in another state:", nearest.other_ends, engine)
    if nearest.unobserved:
        yield from ("", "Not observed, and so not counted as agreeing:")
        yield from (f"  {state_text(case)}" for case in nearest.unobserved)
    yield ""
    for other, why in translation.ties:
        yield f"As near: `{translation.answer(other)}`, but {why}."
    if nearest.starts_early:
        yield f"Airflow can start a task with `{nearest.rule}` while an upstream still runs. That is not compared."
    yield from engine.notes
    yield f"Source: {engine.source}"


def _table(heading: str, mismatches: Sequence[Mismatch], engine: Dialect) -> Iterator[str]:
    if mismatches:
        rows = [
            (state_text(case), outcome_text(ours), outcome_text(theirs, engine)) for case, ours, theirs in mismatches
        ]
        yield from ("", heading, *columns([("upstreams ended", "Airflow", engine.title), *rows]))
