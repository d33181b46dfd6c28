"""The lines that cross a process boundary, in both directions. docs/protocol.md describes them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

import msgspec

from trigger_rules_ref import RULES, STATES, Event, Outcome, RunState, Structure, TaskInstance

from ..errors import suggestion, valid_names
from ..questions import Answer, Decision, Ended, GraphRun, Question, Refused, TaskEnd, Unsupported
from ..scenarios.features import FEATURES
from .interface import Broken, Capabilities
from .versions import VERSIONS, features_in, run_in

_Question = TypeVar("_Question", bound=Question)

MAX_LINE_BYTES = 32 * 1024 * 1024
LOG_TAIL_BYTES = 4000
MAX_CONDITIONS = 50
MAX_NAME_LENGTH = 200


class ProtocolError(Exception):
    """A line after which the two sides are out of step."""


@dataclass(frozen=True, kw_only=True)
class Hello(Capabilities):
    """The engine's first line."""

    protocol: int
    name: str = ""
    version: str = ""


class Asked(msgspec.Struct, omit_defaults=True):
    """One case of a batch."""

    id: int
    decision: Decision | None = None
    run: GraphRun | None = None


class Batch(msgspec.Struct):
    """A line from the kit."""

    cases: list[Asked]


class Answered(msgspec.Struct):
    """The engine's line for one case."""

    id: int
    outcome: Outcome | None = None
    tasks: dict[str, TaskEnd] | None = None
    run: RunState | None = None
    trace: tuple[Event, ...] | None = None
    reruns: tuple[TaskInstance, ...] | None = None
    refused: str | None = None
    unsupported: str | None = None
    error: str | None = None


def schema() -> dict[str, Any]:
    """The JSON Schema of a line, as shipped in protocol.schema.json."""
    lines, definitions = msgspec.json.schema_components([Hello, Batch, Answered])
    definitions["Hello"]["additionalProperties"] = False
    definitions["Hello"]["properties"]["protocol"] = {"enum": list(VERSIONS)}
    for holder in (definitions["Decision"]["properties"], definitions["Task"]["properties"]):
        condition = {"type": "string", "description": "From version 2, one of the engine's own `conditions`."}
        holder["rule"] = {"anyOf": [holder["rule"], condition]}
    shapes = (["outcome"], ["tasks", "run"], ["refused"], ["unsupported"], ["error"])
    definitions["Answered"]["oneOf"] = [
        {"required": keys, "properties": {key: {"not": {"type": "null"}} for key in keys}} for keys in shapes
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"One line of the trigger-rules engine protocol, versions {VERSIONS[0]} to {VERSIONS[-1]}",
        "anyOf": list(lines),
        "$defs": definitions,
    }


def spelled_out(question: _Question) -> _Question:
    """The question as adapters get it: tasks come parents first, and `after` includes the implied edges."""
    if not isinstance(question, GraphRun):
        return question
    graph, structure = question.graph, Structure(question.graph)
    tasks = {name: replace(graph.tasks[name], after=tuple(structure.parents[name])) for name in structure.order}
    return replace(question, graph=replace(graph, tasks=tasks, groups=dict(graph.groups)))


def batch_line(questions: Iterable[Question], first_id: int, version: int) -> bytes:
    cases = [
        {
            "id": number,
            **({"decision": question} if isinstance(question, Decision) else {"run": run_in(version, question)}),
        }
        for number, question in enumerate(map(spelled_out, questions), first_id)
    ]
    return msgspec.json.encode({"cases": cases}) + b"\n"


def read_batch(line: bytes) -> dict[int, Question]:
    """By id. A condition is no `Rule`, so each `rule` is set aside while the rest is converted."""
    questions: dict[int, Question] = {}
    for case in _OBJECT.decode(line)["cases"]:
        if asked := case.get("decision"):
            decision = msgspec.convert(asked | {"rule": RULES[0]}, Decision)
            questions[case["id"]] = replace(decision, rule=asked["rule"])
            continue
        rules = {name: task.pop("rule") for name, task in case["run"]["graph"]["tasks"].items()}
        run = msgspec.convert(case["run"], GraphRun)
        tasks = {name: replace(task, rule=rules[name]) for name, task in run.graph.tasks.items()}
        questions[case["id"]] = replace(run, graph=replace(run.graph, tasks=tasks))
    return questions


def answer_fields(answer: object) -> dict[str, Any]:
    """An answer as the fields of its line. An adapter may return anything; `checked_answer` finds out what."""
    match answer:
        case str():
            return {"outcome": answer}
        case Ended():
            reruns = {"reruns": answer.reruns} if answer.reruns else {}
            return {"tasks": answer.tasks, "run": answer.run, "trace": answer.trace, **reruns}
        case Refused():
            return {"refused": answer.why}
        case Unsupported():
            return {"unsupported": answer.why}
        case Broken():
            return {"error": answer.why}
    return {"error": f"{answer!r:.200} is not an outcome, `Ended`, `Refused` or `Unsupported`"}


def read_hello(line: bytes) -> Hello:
    return checked_hello(_read_object(line))


def checked_hello(given: dict[str, Any]) -> Hello:
    if given.get("protocol") not in VERSIONS:
        versions = " or ".join(map(str, VERSIONS))
        raise ProtocolError(f'its first line must hold "protocol": {versions}, not {given.get("protocol")!r:.40}')
    known = [field.name for field in fields(Hello)]
    # A misspelt capability would otherwise quietly change what is checked.
    for key in given.keys() - known:
        raise ProtocolError(f"it declares the unknown field `{key:.80}`{suggestion(key[:80], known)}")
    for key, kind, valid in (("rules", "rule", RULES), ("states", "state", STATES), ("features", "feature", FEATURES)):
        declared = given.get(key)
        for name in declared if isinstance(declared, list | tuple) else ():
            if isinstance(name, str) and name not in valid:
                raise ProtocolError(f"it declares the unknown {kind} `{name:.80}`{valid_names(name[:80], valid)}")
    try:
        hello = msgspec.convert(given, Hello)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ProtocolError(f"what it declares is not valid: {error!s:.300}") from None
    _check_own_names(hello)
    # An adapter that declares all `FEATURES` means those of its own protocol.
    return replace(hello, features=features_in(hello.protocol, hello.features))


def _check_own_names(hello: Hello) -> None:
    for key in ("rule_names", "state_names", "conditions", "limits"):
        if getattr(hello, key) and hello.protocol < 2:
            raise ProtocolError(f"`{key}` needs protocol 2, and it states protocol {hello.protocol}")
    states = (*STATES, "waiting", "never_started")
    for state in hello.state_names.keys() - states:
        raise ProtocolError(f"`state_names` has the unknown state `{state:.80}`; the states are {', '.join(states)}")
    if len(hello.conditions) > MAX_CONDITIONS:
        raise ProtocolError(f"it declares more than {MAX_CONDITIONS} `conditions`")
    for name in hello.conditions.keys() & RULES:
        raise ProtocolError(f"the condition `{name}` has the name of a rule; declare it in `rules`, or rename it")
    for name in hello.limits.keys() - {*hello.rules, *hello.conditions}:
        raise ProtocolError(f"`limits` has `{name:.80}`, which is not among its `rules` or `conditions`")
    for name in (*hello.rule_names.values(), *hello.state_names.values(), *hello.conditions):
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise ProtocolError(f"its own names must have 1 to {MAX_NAME_LENGTH} characters, unlike {name!r:.80}")


def read_answer(line: bytes, number: int, question: Question) -> Answer | Broken:
    given = _read_object(line)
    if "id" not in given:
        raise ProtocolError(f"a line without an `id` (logs belong on standard error): {_excerpt(line)}")
    if given["id"] != number:
        raise ProtocolError(f"an answer to the wrong case (answers come in the order asked): {_excerpt(line)}")
    return checked_answer(given, question)


def checked_answer(given: dict[str, Any], question: Question) -> Answer | Broken:
    try:
        answered = msgspec.convert(given, Answered)
    except (msgspec.ValidationError, UnicodeError) as error:
        return Broken(f"a nonsense answer: {error!s:.300}")
    if answered.error is not None:
        return Broken(answered.error[:2000] or "the engine reported an error")
    if (answered.outcome, answered.tasks, answered.refused, answered.unsupported).count(None) != 3:
        return Broken("a nonsense answer: give exactly one of `outcome`, `tasks`, `refused`, `unsupported` or `error`")
    if answered.unsupported is not None:
        return Unsupported(answered.unsupported[:2000])
    if isinstance(question, Decision):
        return answered.outcome or Broken("a nonsense answer: a decision needs an `outcome`")
    if answered.refused is not None:
        return Refused(answered.refused[:2000])
    if answered.tasks is None or answered.run is None:
        missing = "tasks" if answered.tasks is None else "run"
        return Broken(f"a nonsense answer: it has no `{missing}`, which a graph needs")
    for name in answered.tasks.keys() - question.graph.tasks.keys():
        return Broken(f"a nonsense answer: the graph has no task `{name:.200}`")
    return Ended(answered.tasks, answered.run, answered.trace or (), answered.reruns or ())


def _read_object(line: bytes) -> dict[str, Any]:
    try:
        return _OBJECT.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        problem = "a line that is not a JSON object (logs belong on standard error)"
        raise ProtocolError(f"{problem}: {_excerpt(line)}") from None


def _excerpt(line: bytes) -> str:
    return repr(line[:200].decode(errors="replace"))


_OBJECT = msgspec.json.Decoder(dict[str, Any])
