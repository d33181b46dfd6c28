"""Most events of a page are answered by running again only what they reach. `simulate` must say the very same."""

from dataclasses import replace
from random import Random

import pytest

from racing import FEATURES, racing_graph
from trigger_rules.dags.what_if.open_lengths import applied_with_gaps
from trigger_rules.dags.what_if.output.predictions import merged_rows
from trigger_rules.dags.what_if.page_events import PageEvents
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.release import Release
from trigger_rules.dags.what_if.run_reason import run_reason
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits

RELEASES = [None, Release("2.10.5"), None, Release("3.3.2")]


def calmer(graph, random):
    """Most of what goes wrong is taken out, so that the events bring it back one at a time."""

    def calm(task):
        return replace(task, does="succeed", map=task.map and ("succeed",) * len(task.map))

    tasks = {name: calm(task) if random.random() < 0.8 else task for name, task in graph.tasks.items()}
    traits = {name: Traits(open_choice=True) for name, task in tasks.items() if task.skips_others and not task.map}
    return GraphScenario(id="g", place=NOWHERE, graph=replace(graph, tasks=tasks), traits=traits)


def about_the_run(prediction):
    [alternative] = prediction.alternatives
    reasons = [run_reason(alternative.simulation.structure, result) for result in alternative.simulation.examples]
    return prediction.run, reasons, prediction.notes, prediction.gaps, prediction.complete


def reruns_checked(scenario, release):
    baseline, *events = PageEvents(scenario, release)
    reruns = [event for event in events if event.reached is not baseline.reached]
    for event in reruns:
        what_if = replace(event.what_if, choose={**baseline.what_if.choose, **event.what_if.choose})
        expected = predict(applied_with_gaps(what_if, scenario), release, what_if)
        for name in scenario.graph.tasks:
            shown = event.prediction if name in event.reached else baseline.prediction
            assert list(merged_rows(shown, name)) == list(merged_rows(expected, name)), (what_if, name)
        assert about_the_run(event.prediction) == about_the_run(expected), what_if
    return len(reruns)


@pytest.mark.parametrize("feature", FEATURES)
def test_a_rerun_gives_what_simulate_gives(feature):
    scenarios = [calmer(racing_graph(feature, seed), Random(seed)) for seed in range(8)]
    checked = sum(reruns_checked(one, RELEASES[seed % len(RELEASES)]) for seed, one in enumerate(scenarios))
    assert checked or feature in ("loops", "fail_fast", "missing_instance", "past")
