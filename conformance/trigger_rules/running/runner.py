"""The one runner, behind both the command line and pytest."""

from collections.abc import Iterator, Sequence
from functools import partial

from trigger_rules_ref import each_state

from ..engines import Capabilities, Engine
from ..questions import Unsupported
from ..scenarios.model import Case
from .asking import ask, lacks
from .judge import judge
from .results import CaseResult


def check(engine: Engine, cases: Sequence[Case]) -> list[CaseResult]:
    """Sends the cases, usually one scenario's, as one batch."""
    unmet = [_unmet(case, engine.capabilities) for case in cases]
    replies = iter(ask(engine, [case.question for case, why in zip(cases, unmet, strict=True) if not why]))
    return [
        CaseResult(case, "unsupported", why=why.why) if why else judge(case, next(replies), engine)
        for case, why in zip(cases, unmet, strict=True)
    ]


def check_each(engine: Engine, batches: Sequence[Sequence[Case]]) -> Iterator[list[CaseResult]]:
    """Each batch's results, in order, from as many copies of the engine as were started."""
    if engine.jobs == 1:
        yield from map(partial(check, engine), batches)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(engine.jobs)
    try:
        yield from pool.map(partial(check, engine), batches)
    finally:
        # After Ctrl-C, a thread that waits on a hung engine is freed by the engine's `close`, which comes next.
        pool.shutdown(wait=False, cancel_futures=True)


def _unmet(case: Case, has: Capabilities) -> Unsupported | None:
    """What the expectation needs of the engine. `ask` sees to what the question needs."""
    if "graphs" not in has.answers:
        return None
    if case.expect == "refused":
        return lacks("feature", ["refusal"], has.features)
    if isinstance(case.expect, str):
        return None
    needs_removed = all(any("removed" in each_state(state) for state in one.tasks.values()) for one in case.expect)
    return lacks("state", ["removed"] * needs_removed, has.states)
