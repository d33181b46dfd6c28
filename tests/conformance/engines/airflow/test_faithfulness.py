"""The quick mode against the slow one, which runs `dag.test()` and gives each decision a DAG of its own."""

import random

import pytest

from airflows import BOTH_MAJORS
from trigger_rules import simulate
from trigger_rules.questions import Decision, Ended, GraphRun, Refused, Unsupported
from trigger_rules.scenarios import expand, features_of, load_spec

pytestmark = [pytest.mark.airflow, pytest.mark.slow, pytest.mark.parametrize("release", BOTH_MAJORS)]
# `dag.test()` still runs an index that was scheduled by the pass that ended the run. A real scheduler does not.
RUNS_ON_IN_DAG_TEST = "last-map-runs-though-its-first-index-is-rejected"


@pytest.fixture(scope="module")
def cases():
    return [case for scenario in load_spec() for case in expand(scenario)]


def answers(engine, questions):
    return [reply.answer for reply in engine.ask(questions)]


def test_decisions_agree(airflow, cases, release):
    quick, slow = airflow(release), airflow(f"{release}+execute")
    questions = [case.question for case in cases if isinstance(case.question, Decision)]
    sample = random.Random(0).sample([each for each in questions if each.rule in quick.capabilities.rules], 150)
    outcomes = answers(quick, sample)
    assert set(outcomes) == {"run", "wait", "skipped", "upstream_failed"}
    assert outcomes == answers(slow, sample)


def test_graphs_agree(airflow, cases, release):
    quick, slow = airflow(release), airflow(f"{release}+execute")
    graphs = {
        case.id: case.question.graph
        for case in cases
        if isinstance(case.question, GraphRun) and not (case.question.order or case.question.stop or case.question.then)
        if all(task.rule in quick.capabilities.rules for task in case.question.graph.tasks.values())
        if features_of(case.question.graph) <= set(slow.capabilities.features)
    }
    # Executing is slow, so each major takes every fourth graph.
    names = {*list(graphs)[BOTH_MAJORS.index(release) :: 4], RUNS_ON_IN_DAG_TEST}
    graphs = {name: graph for name, graph in graphs.items() if name in names}
    assert len(graphs) > 50
    apart = {}
    for name, graph in graphs.items():
        (stepped,), (executed,) = answers(quick, [GraphRun(graph)]), answers(slow, [GraphRun(graph)])
        if not agree(graph, stepped, executed):
            apart[name] = stepped, executed
    assert isinstance(apart.pop(RUNS_ON_IN_DAG_TEST)[1], Unsupported)
    assert apart == {}


def test_a_task_that_fails_before_its_code_has_a_start(installed, check_json, release):
    installed(release)
    assert check_json("--engine", f"airflow=={release}+execute", "--id", "pair-read-with-trace")["exit"] == 0


def agree(graph, stepped, executed):
    if not (isinstance(stepped, Ended) and isinstance(executed, Ended)):
        return isinstance(stepped, Refused) and isinstance(executed, Refused)
    if stepped == executed:
        return True
    # `dag.test()` takes the tasks of a wave in no fixed order.
    allowed = [Ended(result.tasks, result.run) for result in simulate(graph).results]
    return stepped in allowed and executed in allowed
