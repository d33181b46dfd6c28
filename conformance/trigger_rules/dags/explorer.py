"""A page that explores a DAG: its picture, its findings, and how it ends after each single event.

Every answer is worked out here. The page's script only shows them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from trigger_rules_ref import Structure

from ..scenarios import load_file
from ..scenarios.files import SPEC
from ..scenarios.model import GraphScenario
from ..tables.page.drawing import end_of, shape_of
from ..tables.page.templating import render
from ..text import plain, shell_word, some_names, split_at_code
from .audit import Finding
from .gaps import gap_lines
from .what_if.output.predictions import merged_rows, result_rows
from .what_if.page_events import PageEvent, PageEvents
from .what_if.prediction import Prediction
from .what_if.run_reason import run_reason

_EXAMPLES = "graphs/examples.scenarios.yaml"
# The page is read on other machines, where the spec is installed elsewhere.
_SPEC_FOLDER = "$(python -c 'import trigger_rules_spec as spec; print(spec.__path__[0])')"


class ExploredDag(NamedTuple):
    scenario: GraphScenario
    events: Iterable[PageEvent]
    # None if it was not audited.
    findings: Sequence[Finding] | None = None


class _ShownEnd(NamedTuple):
    states: str
    colour: str
    reason: str


def explorer(dags: Iterable[ExploredDag], arguments: str, remarks: Sequence[str] = ()) -> Markup:
    """`arguments` make `simulate` read the same graphs, and are quoted already."""
    return render("explorer.html", dags=[(dag, _data(dag, arguments)) for dag in dags], remarks=remarks)


@cache
def well_known_examples() -> Markup:
    scenarios = (one for one in load_file(SPEC / _EXAMPLES) if isinstance(one, GraphScenario))
    return explorer((ExploredDag(one, PageEvents(one)) for one in scenarios), f'"{_SPEC_FOLDER}/{_EXAMPLES}"')


def _data(dag: ExploredDag, arguments: str) -> dict[str, Any]:
    """Each distinct end, remark and quoted name is stored once. An event has only what differs from the baseline."""
    graph = dag.scenario.graph
    structure, position = Structure(graph), {name: at for at, name in enumerate(graph.tasks)}
    with_backticks = [name for name in (dag.scenario.id, *graph.tasks, *graph.groups) if "`" in name]
    quoted: dict[str, int] = {}
    ends: dict[_ShownEnd, int] = {}
    remarks: dict[str, int] = {}
    events: list[dict[str, Any]] = []
    baseline: list[int] = []

    def pieces(text: str) -> list[str | int]:
        """A quoted name is given by its position in `quoted`."""
        parts = enumerate(split_at_code(text, with_backticks))
        return [quoted.setdefault(part, len(quoted)) if at % 2 else part for at, part in parts if part]

    def remark(text: str) -> int:
        return remarks.setdefault(plain(text), len(remarks))

    for event in dag.events:
        prediction, what_if = event.prediction, event.what_if
        found = {position[name]: ends.setdefault(_end(prediction, name), len(ends)) for name in event.reached}
        baseline = baseline or list(found.values())
        events.append(
            {
                "task": None if event.task is None else position[event.task],
                "does": plain(event.does),
                "arms": [position[name] for name in _arms(structure, event)],
                "changes": sorted((at, end) for at, end in found.items() if end != baseline[at]),
                "run": end_of(prediction.run),
                "because": remark(_run_reason(prediction)),
                "warnings": list(map(remark, _warnings(prediction))),
                "notes": list(map(remark, prediction.notes)),
                "options": [shell_word(f"--{action}={name}") for name, action in what_if.does.items()],
                "choices": [
                    (
                        position[name],
                        shell_word(f"--choose={name}={one}"),
                        remark(f"`{name}` is taken to choose {_choice_words(structure, str(one))}."),
                    )
                    for name, one in what_if.choose.items()
                ],
            }
        )
    return {
        **shape_of(graph),
        "id": plain(dag.scenario.id),
        "findings": [(position[finding.task], finding.kind) for finding in dag.findings or ()],
        "command": f"trigger-rules simulate {arguments} {shell_word(f'--dag={dag.scenario.id}')}",
        "ends": [(end.states, end.colour, pieces(end.reason)) for end in ends],
        "remarks": list(map(pieces, remarks)),
        "quoted": list(quoted),
        "order": [position[name] for name in structure.order],
        "baseline": baseline,
        "events": events,
    }


def _arms(structure: Structure, event: PageEvent) -> list[str]:
    """The tasks on which a click asks for this event. A choice of all the children favours none of them."""
    arms = [arm for one in event.chosen for arm in structure.first_tasks(one) if arm in structure.children]
    return [] if event.task is None or set(arms).issuperset(structure.children[event.task]) else arms


def _choice_words(structure: Structure, choice: str) -> str:
    """A branch can choose hundreds of tasks. The command has them all."""
    return some_names([choice] if choice in structure.graph.tasks else choice.split(","))


def _end(prediction: Prediction, name: str) -> _ShownEnd:
    if name not in prediction.states:
        return _ShownEnd("no answer" if prediction.refused else "not in the run", "", "")
    rows = list(merged_rows(prediction, name))
    reasons = [why if len(rows) == 1 else f"{label}: {why}" for label, _, why in rows]
    if len(prediction.states[name]) > 1:
        results = (result for one in prediction.alternatives for result in one.simulation.examples)
        examples = {(label, state): why for result in results for label, state, why in result_rows(name, result)}
        reasons += (f"{label} may end {state}: {why}" for (label, state), why in examples.items())
    return _ShownEnd(*end_of(prediction.states[name]), "\n".join(map(plain, reasons)))


def _run_reason(prediction: Prediction) -> str:
    if prediction.refused:
        return ""
    simulations = (one.simulation for one in prediction.alternatives)
    reasons = (run_reason(one.structure, result) for one in simulations for result in one.examples)
    return "; or ".join(dict.fromkeys(reasons))


def _warnings(prediction: Prediction) -> list[str]:
    if prediction.refused:
        return [plain(f"No answer: {prediction.refused}")]
    if prediction.gaps:
        return [
            "This answer may be incomplete: where a gap reaches, there may be other states.",
            *gap_lines(prediction.gaps),
        ]
    return [] if prediction.complete else ["This answer may be incomplete: a state shown here may never happen."]
