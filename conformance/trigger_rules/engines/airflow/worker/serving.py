"""Speaks the kit's protocol: a greeting, then one line for each case of each batch.

Beyond the protocol, a `search` line asks for every way that a run can end.
"""

from __future__ import annotations

import gc
import json
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, BinaryIO

from . import database, release
from .dags import Refusal, Unsupported
from .decisions import Bench, OwnDags
from .executing import Executor
from .order_search import search
from .stepping import Stepper

STATES = ["success", "failed", "upstream_failed", "skipped", "removed", "running"]
FEATURES = [
    "skip",
    "branch",
    "short_circuit",
    "setup_teardown",
    "mapping",
    "groups",
    "mapped_groups",
    "reads",
    "missing_instance",
    "map_lists",
    "mapped_choices",
    "nested_maps",
    "retries",
    "fail_fast",
    "refusal",
    "trace",
]


def serve(arguments: Sequence[str], requests: BinaryIO, output: BinaryIO) -> None:
    """Takes `step` or `execute`, and then the rules that the kit knows. It declares those that this Airflow has too."""
    mode, *rules = arguments

    def send(message: dict[str, Any]) -> None:
        output.write(json.dumps(message).encode() + b"\n")
        output.flush()

    database.create()
    if mode == "step":
        session = database.sole_session()
        stepper = Stepper(session)
        decide, run, features = Bench(session).decide, stepper.run, [*FEATURES, "past", "stop", "clearing", "order"]
        features += ["loops"] if release.HAS_LOOPS else []
    else:
        decide, run, features = OwnDags(database.session()).decide, Executor().run, FEATURES
    _run_canary(run)
    # What exists by now stays for good, and walking it again and again would double the time of small cases.
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    send(
        {
            "protocol": 2,
            "version": release.VERSION,
            "answers": ["decisions", "graphs"],
            "rules": [rule for rule in rules if release.TriggerRule.is_valid(rule)],
            "states": STATES,
            "features": features,
        }
    )
    for request in map(json.loads, requests):
        if "search" in request:
            send(_answer(partial(search, stepper), request["search"]))
        for are_decisions, cases in groupby(request.get("cases", ()), lambda case: "decision" in case):
            for answer in _decide(decide, list(cases)) if are_decisions else _run(run, list(cases)):
                send(answer)


def _decide(decide: Callable[[list[Any]], list[str]], cases: Sequence[Any]) -> list[dict[str, Any]]:
    try:
        outcomes = decide([case["decision"] for case in cases])
    except Exception as error:
        return [{"id": case["id"], "error": _describe(error)} for case in cases]
    return [{"id": case["id"], "outcome": outcomes[number]} for number, case in enumerate(cases)]


def _run(run: Callable[[Any], Any], cases: Sequence[Any]) -> Iterator[dict[str, Any]]:
    return ({"id": case["id"], **_answer(run, case["run"])} for case in cases)


def _answer(run: Callable[[Any], dict[str, Any]], question: Any) -> dict[str, Any]:
    try:
        return run(question)
    except Unsupported as lack:
        return {"unsupported": str(lack)}
    except Refusal as refusal:
        return {"refused": str(refusal)}
    except Exception as error:
        return {"error": _describe(error)}


def _describe(error: Exception) -> str:
    traceback.print_exc()
    return f"{type(error).__name__}: {error}"


def _run_canary(run: Callable[[Any], Any]) -> None:
    """A broken installation shows as tasks that fail, which would pass for Airflow's verdict."""
    absent = dict.fromkeys(["branch", "short_circuit", "role", "map", "map_over", "map_lists", "items", "group"])
    canary: dict[str, Any] = {"after": [], "rule": "all_success", "does": "succeed", **absent}
    canary |= {"reads": [], "has_instance": True}
    canary |= {"retries": 0, "sensor": None, "depends_on_past": False, "wait_for_downstream": False}
    answer = run({"graph": {"tasks": {"canary": canary}, "groups": {}}, "order": [], "wants_trace": False})
    if answer != {"tasks": {"canary": "success"}, "run": "success"}:
        sys.exit(f"Airflow {release.VERSION} in {sys.executable} is broken: a task that does nothing ended as {answer}")
