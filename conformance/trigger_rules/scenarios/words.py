"""The fixed words of the format, as people type them: in any case, and under Airflow's other names."""

from collections.abc import Iterable, Mapping
from typing import Generic, Literal, TypeVar, get_args

from trigger_rules_ref import (
    OUTCOMES,
    RULES,
    STATES,
    Action,
    FinalState,
    Outcome,
    Rule,
    RunState,
    Script,
    Sensor,
    State,
)

from ..errors import UserError, valid_names

Word = TypeVar("Word")


class Vocabulary(Generic[Word]):
    def __init__(
        self, kind: str, words: Iterable[Word], synonyms: Mapping[str, Word] = {}, enums: Iterable[str] = ()
    ) -> None:
        self.kind = kind
        self.words = [str(word).lower() for word in words]
        self.meanings = {**dict(zip(self.words, words, strict=True)), **synonyms}
        # The Python enums whose members may be pasted in, as in `TriggerRule.ALL_FAILED`.
        self.enums = list(enums)

    def parse(self, text: str) -> Word:
        if text in self.meanings:
            return self.meanings[text]
        name = text.strip().lower().replace("-", "_").replace(" ", "_")
        for enum in self.enums:
            name = name.removeprefix(f"{enum.lower()}.")
        if name in self.meanings:
            return self.meanings[name]
        raise UserError(f"unknown {self.kind} `{text}`{valid_names(name, self.words)}")


OLD_RULES: dict[str, Rule] = {"dummy": "always", "none_failed_or_skipped": "none_failed_min_one_success"}
_UNFINISHED: dict[str, State] = dict.fromkeys(
    ["none", "scheduled", "queued", "restarting", "up_for_retry", "up_for_reschedule", "deferred", "awaiting_input"],
    "running",
)

RULE: Vocabulary[Rule] = Vocabulary("rule", RULES, OLD_RULES, ["TriggerRule"])
STATE: Vocabulary[State] = Vocabulary("state", STATES, _UNFINISHED, ["TaskInstanceState", "State"])
FINAL_STATE: Vocabulary[FinalState] = Vocabulary("state", (*STATES, "waiting"), _UNFINISHED, STATE.enums)
OUTCOME: Vocabulary[Outcome] = Vocabulary("outcome", OUTCOMES, enums=["TaskInstanceState", "State"])
RUN_STATE: Vocabulary[RunState] = Vocabulary("run state", get_args(RunState), enums=["DagRunState", "State"])
ACTION: Vocabulary[Script] = Vocabulary("action", get_args(Script))
SENSOR: Vocabulary[Sensor] = Vocabulary("kind of sensor", get_args(Sensor))
RERUN: Vocabulary[Action] = Vocabulary("action", get_args(Action))
MARK: Vocabulary[Literal["success", "failed", "skipped"]] = Vocabulary(
    "mark", ("success", "failed", "skipped"), enums=STATE.enums
)
ROLE: Vocabulary[Literal["setup", "teardown"]] = Vocabulary("role", ("setup", "teardown"))
SKIPS: Vocabulary[Literal["descendants", "children"]] = Vocabulary("reach", ("descendants", "children"))
CHOOSES: Vocabulary[Literal["one", "any", "all_or_none"]] = Vocabulary("way to choose", ("one", "any", "all_or_none"))
EVENT: Vocabulary[Literal["pass", "start", "finish"]] = Vocabulary("event", ("pass", "start", "finish"))
REFUSED: Vocabulary[Literal["refused"]] = Vocabulary("expectation of a graph", ("refused",))
FLAG: Vocabulary[bool] = Vocabulary("flag", (True, False), {"yes": True, "on": True, "no": False, "off": False})


def parse_rule(text: str) -> Rule:
    return RULE.parse(text)


def parse_state(text: str) -> State:
    return STATE.parse(text)
