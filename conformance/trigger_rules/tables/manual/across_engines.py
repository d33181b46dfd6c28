"""The page that sets Airflow's rules beside the conditions of other engines."""

from trigger_rules_ref import RULES

from ...checking.translation import CASES, OtherEngine, Translation, from_engine, other_engine, shipped_names, to_engine
from ...checking.translation.output import nothing_near, outcome_text, verdict
from ..markup import Prose
from ..markup.escaping import markdown
from .chapters import Blocks, bullets, prose, table, web_link


def across_engines_page() -> Blocks:
    engines = [other_engine(name) for name in shipped_names()]
    yield "# Trigger rules across engines"
    yield (
        f"The nearest condition to each of Airflow's rules. They are compared on {len(CASES)} cases: each set of the "
        "states `success`, `skipped`, `failed` and `upstream_failed` that one or more upstreams can have ended in. "
        "Exact means that the task runs in the same cases, also in whole graphs and after the engine's other end "
        "states. It may still start at another time. "
        "[`trigger-rules translate`](tables.md#translating-rules-to-other-engines) lists the cases that differ, and "
        "the limits."
    )
    yield table(
        ["Airflow", *(f"{engine.title} ({engine.basis})" for engine in engines)],
        [[rule, *(_cell(to_engine(rule, engine)) for engine in engines)] for rule in RULES],
        fit=len(engines),
    )
    for engine in engines:
        yield from _section(engine)


def _section(engine: OtherEngine) -> Blocks:
    yield f"## {markdown(engine.title)} ({engine.basis})"
    if engine.evidence == "observed":
        yield "Observed through [its adapter](../examples/README.md), which says what stands for a skip there."
    else:
        yield f"Read from its docs: {web_link(engine.source)}."
        yield bullets(map(prose, engine.notes))
    yield table(
        ["Condition", "Meaning", "Nearest rule"],
        [
            [one.name, Prose(one.about or f"The adapter offers it as `{one.rule}`."), _cell(from_engine(one, engine))]
            for one in engine.conditions
        ],
    )
    limited: dict[str, list[str]] = {}
    for one in engine.conditions:
        for limit in one.limits:
            limited.setdefault(limit, []).append(one.name)
    if limited:
        yield table(["Limit", "Of"], [[Prose(limit), "; ".join(names)] for limit, names in limited.items()])
    yield table(
        ["Upstreams ended", *(one.name for one in engine.conditions)],
        [
            [
                ", ".join(case),
                *(outcome_text(one.outcomes.get(case, "not observed"), engine) for one in engine.conditions),
            ]
            for case in CASES
        ],
        fit=4,
    )


def _cell(translation: Translation) -> Prose:
    if translation.nearest is None:
        return Prose(nothing_near(translation))
    return Prose(f"`{translation.answer(translation.nearest)}`: {verdict(translation.nearest)}")
