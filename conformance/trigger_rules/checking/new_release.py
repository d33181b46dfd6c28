"""A release that the kit has no model of: where it differs from the nearest model. That is checked once, and kept."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

import msgspec

from trigger_rules_ref import Rule

from ..engines import Engine
from ..engines.airflow.environments import cache_folder
from ..questions import Decision, GraphRun
from ..saving import save
from ..scenarios import expand, load_spec
from ..scenarios.features import features_of_run
from ..scenarios.model import Case
from .known import by_model
from .results import CaseResult

# Asks an engine batches of cases, as `check_each` does.
Check = Callable[[Engine, Sequence[Sequence[Case]]], list[CaseResult]]
# A question about any DAG can bring these in.
_IN_ANY_DAG = frozenset({"order", "trace", "skip", "groups"})


class Differing(msgspec.Struct, frozen=True):
    """A case of the spec that the release does not answer as the model does, and what that case uses."""

    case: str
    rules: frozenset[Rule]
    features: frozenset[str]

    def can_affect(self, run: GraphRun) -> bool:
        rules = {task.rule for task in run.graph.tasks.values()}
        return self.rules <= rules and self.features <= features_of_run(run)


def saved_differences(release: str) -> list[Differing] | None:
    """None if the release has not been checked by this version of the kit."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(_file(release).read_bytes(), type=list[Differing])
    return None


def find_differences(engine: Engine, release: str, check: Check) -> list[Differing]:
    results = by_model(engine.info).apply(check(engine, [expand(scenario) for scenario in load_spec()]))
    differing = [_differing(one.case) for one in results if one.status in ("failed", "error")]
    # An error may be the machine's, and must not outlast it.
    if all(one.status != "error" for one in results):
        cache_folder().mkdir(parents=True, exist_ok=True)
        save(_file(release), msgspec.json.encode(differing))
    return differing


def _differing(case: Case) -> Differing:
    question = case.question
    if isinstance(question, Decision):
        return Differing(case.id, frozenset([question.rule]), case.features - _IN_ANY_DAG)
    rules = frozenset(task.rule for task in question.graph.tasks.values()) - {"all_success"}
    return Differing(case.id, rules, features_of_run(question) - _IN_ANY_DAG)


def _file(release: str) -> Path:
    return cache_folder() / f"checked-{quote(release, safe='')}-by-{version('pytest-trigger-rules')}.json"
