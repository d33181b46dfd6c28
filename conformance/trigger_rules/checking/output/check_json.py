"""A run as one JSON document."""

import json
from dataclasses import fields
from typing import Any

import msgspec

from ...engines import Capabilities
from .. import CaseResult, CheckedRun, count
from ..diagnosis import diagnose
from .commands import Commands
from .failures import reason
from .summary import by_feature, by_rule, unsupported

VERSION = 2


def check_json(checked: CheckedRun, commands: Commands) -> str:
    results = checked.results
    capabilities = {field.name: getattr(checked.engine.capabilities, field.name) for field in fields(Capabilities)}
    document = {
        "version": VERSION,
        "profiles": checked.profiles,
        "claims": checked.claims_as_json(),
        "engine": {"name": checked.engine.title, **capabilities},
        "summary": count(results),
        "rules": by_rule(results),
        "features": by_feature(results),
        "unsupported": [{"why": why, "cases": number} for why, number in unsupported(results)],
        "findings": [
            {
                "title": diagnosis.title,
                "kind": diagnosis.kind,
                "features": diagnosis.features,
                "clauses": [clause.id for clause in diagnosis.clauses],
                "reason": reason(diagnosis.results[0]),
                "repeat": commands.repeat(diagnosis.results[0].case.scenario),
                "cases": list(map(_case, diagnosis.results)),
            }
            for diagnosis in diagnose(results)
        ],
        "known": [_case(result) for result in results if result.status == "known"],
        "stale": checked.stale,
    }
    return json.dumps(document, indent=2)


def _case(result: CaseResult) -> dict[str, Any]:
    place = result.case.scenario.place
    return {
        "id": result.case.id,
        "file": str(place.path),
        "line": place.line,
        "status": result.status,
        "kind": result.kind,
        "answer": msgspec.to_builtins(result.observed),
        "differences": [difference._asdict() for difference in result.differences],
        "why": result.why,
        "log": result.log if result.status == "error" else "",
        "cause": result.cause,
        "intended": result.intended,
        "recorded": msgspec.to_builtins(result.recorded),
    }
