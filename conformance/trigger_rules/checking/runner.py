"""The one runner, behind both the command line and pytest. It asks an engine only what that can take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from zlib import crc32

from ..engines import Capabilities, Engine, Reply
from ..engines.reference import ReferenceEngine
from ..questions import Decision, GraphRun, Question, Unsupported
from ..scenarios.model import Case
from .judge import AskedHow, judge
from .needs import Lack, as_sent, decision_needs, expectation_needs
from .results import CaseResult
from .small_graphs import as_outcome

# Airflow gets a fixed sample of the decisions as whole runs, since all would take too long.
_SAMPLE_ONE_IN = 40
_WIDEST_IN_SAMPLE = 12


def check(engine: Engine, cases: Sequence[Case]) -> list[CaseResult]:
    """Sends the cases, usually one scenario's, as one batch, and then the decisions again as whole runs."""
    capabilities = engine.capabilities
    if "decisions" not in capabilities.answers:
        return _results(engine, cases, capabilities, "as a graph")
    results = _results(engine, cases, capabilities, "directly")
    again = [number for number, result in enumerate(results) if _needs_a_run(result, engine)]
    in_runs = _results(
        engine, [cases[number] for number in again], replace(capabilities, answers=("graphs",)), "again as a graph"
    )
    for number, in_run in zip(again, in_runs, strict=True):
        results[number] = _combined(results[number], in_run, capabilities)
    return results


def _results(engine: Engine, cases: Sequence[Case], capabilities: Capabilities, how: AskedHow) -> list[CaseResult]:
    unmet = [expectation_needs(case, capabilities) for case in cases]
    replies = iter(
        _ask(engine, [case.question for case, why in zip(cases, unmet, strict=True) if not why], capabilities)
    )
    return [
        CaseResult(case, "unsupported", why=why.why) if why else judge(case, next(replies), engine, how)
        for case, why in zip(cases, unmet, strict=True)
    ]


def _needs_a_run(result: CaseResult, engine: Engine) -> bool:
    """An engine's runs may not use the code that answers its decisions. The reference's do."""
    question = result.case.question
    if not isinstance(question, Decision) or result.status not in ("passed", "unsupported"):
        return False
    # A real scheduler, which runs graphs side by side, would take too long.
    if "graphs" not in engine.capabilities.answers or isinstance(engine, ReferenceEngine) or engine.runs_side_by_side:
        return False
    if engine.info.airflow_release:
        is_narrow = len(question.upstream) <= _WIDEST_IN_SAMPLE
        return is_narrow and crc32(repr(question).encode()) % _SAMPLE_ONE_IN == 0
    return True


def _combined(asked: CaseResult, in_run: CaseResult, capabilities: Capabilities) -> CaseResult:
    """A run can fail any decision. It passes only one that could not be asked, never one that the adapter declined."""
    assert isinstance(asked.case.question, Decision)
    stands_in = in_run.status == "passed" and decision_needs(asked.case.question, capabilities)
    return in_run if stands_in or in_run.status in ("failed", "error") else asked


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


def ask(engine: Engine, questions: Sequence[Question]) -> list[Reply]:
    """One reply per question, from one batch. What the engine has not declared comes back `Unsupported`.

    A decision put to a graph-only engine comes back as an outcome, unless its upstreams did not end as they were told.
    """
    return _ask(engine, questions, engine.capabilities)


def _ask(engine: Engine, questions: Sequence[Question], capabilities: Capabilities) -> list[Reply]:
    sent = [as_sent(question, capabilities) for question in questions]
    askable = [one for one in sent if not isinstance(one, Lack)]
    answered = iter(engine.ask(askable) if askable else ())
    replies = []
    for question, one in zip(questions, sent, strict=True):
        reply = Reply(Unsupported(one.why)) if isinstance(one, Lack) else next(answered)
        if isinstance(one, GraphRun) and isinstance(question, Decision):
            reply = Reply(as_outcome(question, reply.answer, capabilities), reply.log)
        replies.append(reply)
    return replies
