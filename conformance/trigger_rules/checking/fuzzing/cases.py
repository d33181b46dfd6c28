"""Draws the cases, and says what each must give: by the spec, or by the model of an Airflow release."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from trigger_rules_ref import (
    Graph,
    ImpossibleOrder,
    ImpossibleStop,
    Result,
    State,
    Structure,
    TaskState,
    decide,
    refusal,
)

from ...engines import Capabilities
from ...questions import Decision, GraphRun, Question
from ...random_cases import runs
from ...random_cases.decisions import decision, wide_decision
from ...random_cases.graphs import any_graph
from ...random_cases.picking import Pick, one_in
from ...releases.defects import LEFT_IN_THE_QUEUE
from ...releases.models import SPEC, Model
from ...releases.shapes import SHAPES, STOPPED_RUN, counts_with
from ...scenarios import row_for
from ...scenarios.model import NOWHERE, QUIRK, DecisionScenario, Expected, GraphScenario, Scenario
from ...solver import simulate
from ..differences import rerun_labels

# After this many repeats in a row, the engine's features are taken to allow no new case.
_MOST_REPEATS = 200
# How many graphs are drawn in search of one with a given shape.
_MOST_DRAWS = 300


def drawn(capabilities: Capabilities, random: Random, model: Model = SPEC) -> Iterator[Question]:
    """Different cases, until no new one has come for a long time."""
    seen: set[str] = set()
    repeats = 0
    while repeats < _MOST_REPEATS:
        question = _question(random.choice, capabilities, model)
        if (key := repr(question)) in seen:
            repeats += 1
        else:
            repeats = 0
            seen.add(key)
            yield question


def _question(pick: Pick, capabilities: Capabilities, model: Model) -> Question:
    features, rules = capabilities.features, capabilities.rules
    if "graphs" not in capabilities.answers:
        return decision(pick, rules, capabilities.states)
    shape = _shape_to_aim_at(pick, model)
    if shape is None and one_in(pick, 8):
        # The runner puts these as graphs too, and needs no search of a wide graph's orders to judge them.
        ended: list[State] = ["success", "failed", "skipped"] if "skip" in features else ["success", "failed"]
        return wide_decision(pick, rules, ended)
    graph = _graph_with(shape, pick, capabilities)
    run, modelled = GraphRun(graph), model.applied_to(graph)
    if "order" in features and not capabilities.always_waits and refusal(modelled) is None:
        if "stop" in features and (shape == STOPPED_RUN or one_in(pick, 5)):
            run = replace(runs.stopped(pick, modelled), graph=graph)
        # A random order seldom has many tasks finish between two passes. Without one, an engine may do just that.
        elif one_in(pick, 2):
            run = replace(run, order=runs.order(pick, modelled))
    needs_steps = shape is not None and not counts_with(shape, then=())
    if "clearing" in features and (needs_steps or one_in(pick, 3)):
        run = replace(run, then=runs.steps(pick, graph))
    return run


def _shape_to_aim_at(pick: Pick, model: Model) -> str | None:
    """Three cases in four have a shape in which one of the model's defects can show."""
    if not (defects := [defect for defect in model.defects if defect.witness and defect.affects]) or one_in(pick, 4):
        return None
    return pick(pick(defects).affects)


def _graph_with(shape: str | None, pick: Pick, capabilities: Capabilities) -> Graph:
    """If none is found that has the shape, the last that was drawn."""
    for _ in range(_MOST_DRAWS):
        graph = any_graph(pick, capabilities.features, capabilities.rules)
        if shape is None or shape == STOPPED_RUN:
            break
        structure = Structure(graph)
        if any(SHAPES[shape](structure, name, task) for name, task in graph.tasks.items()):
            break
    return graph


def as_scenario(question: Question, model: Model = SPEC) -> Scenario | None:
    """The question, expecting what the model says. Raises `RefusedGraph`."""
    if isinstance(question, Decision):
        outcome, tags = decide(question.rule, question.upstream), row_for(question).tags & {QUIRK}
        return DecisionScenario(
            id="fuzz", place=NOWHERE, tags=tags, rule=question.rule, upstream=question.upstream, expect=outcome
        )
    graph, order, stop, then = model.applied_to(question.graph), question.order, question.stop, question.then
    try:
        if stop:
            # With an order up to the stop, since in another its tasks may never run together.
            order = simulate(graph, order, stop=stop).results[0].order
        simulation = simulate(graph, order, stop=stop, then=then)
    except ImpossibleStop:
        return None
    except ImpossibleOrder:  # after shrinking, or after a turn that Airflow may take by chance
        return as_scenario(replace(question, order=()), model) if question.order else None
    allowed = tuple(
        Expected(_as_an_engine_says(result), result.run, reruns=rerun_labels(result.reruns) if then else None)
        for result in simulation.results
    )
    scenario = GraphScenario(
        id="fuzz", place=NOWHERE, graph=question.graph, order=order, stop=stop, then=then, expect=allowed
    )
    return scenario if simulation.complete else None


def _as_an_engine_says(result: Result) -> dict[str, TaskState]:
    """To an engine, a task instance that was scheduled and never started is `running`."""
    tasks = dict(result.tasks)
    for (name, index), why in result.why.items():
        if why == LEFT_IN_THE_QUEUE:
            states = tasks[name]
            tasks[name] = (
                "running"
                if isinstance(states, str) or index is None
                else (*states[:index], "running", *states[index + 1 :])
            )
    return tasks
