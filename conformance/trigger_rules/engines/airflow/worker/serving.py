"""Speaks the kit's protocol: a greeting, then one line for each case of each batch.

It goes beyond the protocol in one way: each graph comes with its DAG file.
"""

from __future__ import annotations

import gc
import json
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, BinaryIO

from . import database, release
from .decisions import DagPerDecision, SharedDag
from .executing import execute
from .loading import RefusedDag, UnsupportedRun
from .stepping import Stepper


def serve(arguments: Sequence[str], requests: BinaryIO, output: BinaryIO) -> None:
    """The one argument is the kit's `startup_argument`."""
    startup = json.loads(arguments[0])

    def send(message: dict[str, Any]) -> None:
        output.write(json.dumps(message).encode() + b"\n")
        output.flush()

    database.create()
    run: Callable[[dict[str, Any]], dict[str, Any]]
    if startup["execute"]:
        decide, run = DagPerDecision(database.session()).decide, execute
    else:
        session = database.sole_session()
        decide, run = SharedDag(session).decide, Stepper(session).run
    if (answer := run(startup["canary"])) != {"tasks": {"canary": "success"}, "run": "success"}:
        sys.exit(f"Airflow {release.VERSION} in {sys.executable} is broken: a task that does nothing ended as {answer}")
    # What exists by now is never freed, and collecting it again and again would double the time of small cases.
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    send(
        {
            "protocol": 2,
            "version": release.VERSION,
            "answers": ["decisions", "graphs"],
            "rules": [rule for rule in startup["rules"] if release.TriggerRule.is_valid(rule)],
            "features": [feature for feature in startup["features"] if feature != "loops" or release.HAS_LOOPS],
        }
    )
    for request in map(json.loads, requests):
        for are_decisions, cases in groupby(request["cases"], lambda case: "decision" in case):
            for answer in _decide(decide, list(cases)) if are_decisions else _run(run, list(cases)):
                send(answer)


def _decide(decide: Callable[[list[Any]], list[str]], cases: Sequence[Any]) -> list[dict[str, Any]]:
    try:
        outcomes = decide([case["decision"] for case in cases])
    except Exception as error:
        return [{"id": case["id"], "error": _report(error)} for case in cases]
    return [{"id": case["id"], "outcome": outcomes[number]} for number, case in enumerate(cases)]


def _run(run: Callable[[Any], Any], cases: Sequence[Any]) -> Iterator[dict[str, Any]]:
    return ({"id": case["id"], **_answer(run, case["run"])} for case in cases)


def _answer(run: Callable[[Any], dict[str, Any]], question: Any) -> dict[str, Any]:
    try:
        return run(question)
    except UnsupportedRun as why:
        return {"unsupported": str(why)}
    except RefusedDag as refusal:
        return {"refused": str(refusal)}
    except Exception as error:
        return {"error": _report(error)}


def _report(error: Exception) -> str:
    """Logs the traceback, and returns one line."""
    traceback.print_exc()
    return f"{type(error).__name__}: {error}"
