"""The known-failure file: exact answers, by case id, under named causes."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from trigger_rules_ref import Outcome, RunState, TaskState

from ..saving import save
from ..scenarios.document import Document, Fault
from ..scenarios.validation import shaped
from ..yaml_writer import Line, yaml_text

VERSION = 1
# How `scenarios` names the bundled spec.
BUNDLED = "<spec>"

_HEADER = """\
# Known failures, written by trigger-rules. Recording again keeps each cause's name, `about`, `link` and `affects`,
# and keeps each case under its cause. It does not keep comments.
"""


class ObservedRun(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True):
    """A run's end, cut down to what its scenario checks."""

    tasks: dict[str, TaskState] = {}
    run: RunState | None = None
    # Each task that started too early, with those that had yet to end.
    starts_before: dict[str, tuple[str, ...]] = {}


# An engine's answer, in the form that is recorded and compared.
Observed = Outcome | Literal["refused", "accepted"] | ObservedRun


class Cause(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    about: str = ""
    link: str = ""
    # The graph shapes that this cause can affect. They steer other tools, and never make a case pass.
    affects: list[str] = []
    cases: dict[str, Observed] = {}


class KnownFile(msgspec.Struct, forbid_unknown_fields=True):
    version: str = str(VERSION)
    # The files that the cases come from, relative to this one. Only a run of them all can tell that an id is stale.
    scenarios: list[str] = msgspec.field(default_factory=lambda: [BUNDLED])
    causes: dict[str, Cause] = {}
    # How many of each scenario's cases were unsupported, for tables built from this file alone. It judges nothing.
    unsupported: dict[str, int] = {}


def observed_text(observed: Observed) -> str:
    """Much as the file has it."""
    if isinstance(observed, str):
        return observed
    return yaml_text(Line(msgspec.to_builtins(observed))).strip()


def read_known(path: Path) -> KnownFile:
    document = Document(path)
    try:
        version = document.data.get("version") if isinstance(document.data, dict) else None
        if version != str(VERSION):
            later = isinstance(version, str) and version.isdecimal()
            problem = "a later release wrote this file; upgrade" if later else "add it if this is a known-failure file"
            raise Fault(("version",), f"expected `version: {VERSION}`: {problem}")
        if "causes" not in document.data:
            raise Fault((), "this is not a known-failure file: it has no `causes`")
        # Deleting the last entry by hand leaves a key with nothing after it.
        causes = document.data["causes"] = document.data["causes"] or {}
        for cause in causes.values() if isinstance(causes, dict) else ():
            if isinstance(cause, dict) and not cause.get("cases"):
                cause["cases"] = {}
        counts = shaped(document.data.pop("unsupported", None) or {}, dict[str, str], ("unsupported",))
        known = shaped(document.data, KnownFile, ())
        for name, cases in counts.items():
            if not (cases.isdecimal() and len(cases) < 10):
                raise Fault(("unsupported", name), f"`{cases}` is not a number of cases")
            known.unsupported[name] = int(cases)
        seen: dict[str, str] = {}
        for name, cause in known.causes.items():
            for case_id in cause.cases:
                if seen.setdefault(case_id, name) != name:
                    raise Fault(("causes", name, "cases", case_id), f"`{case_id}` is also under `{seen[case_id]}`")
    except Fault as fault:
        raise document.error(fault) from None
    return known


def write_known(path: Path, known: KnownFile) -> None:
    causes = msgspec.to_builtins(known.causes)
    for cause in causes.values():
        cause["cases"] = {case_id: _on_one_line(answer) for case_id, answer in sorted(cause.get("cases", {}).items())}
    sources = {} if known.scenarios == [BUNDLED] else {"scenarios": known.scenarios}
    unsupported = {"unsupported": dict(sorted(known.unsupported.items()))} if known.unsupported else {}
    data = {"version": VERSION, **sources, "causes": causes, **unsupported}
    text = _HEADER + yaml_text(data)
    save(path, text.encode())


def _on_one_line(answer: str | dict[str, Any]) -> str | Line:
    """So that a diff shows one line per case."""
    return answer if isinstance(answer, str) else Line(answer)
