"""`why` and `--from` on random runs of real Airflow, whose causes the test knows and the kit is not told."""

import json
import re
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from airflows import NEWEST
from trigger_rules import simulate
from trigger_rules.checking import ask
from trigger_rules.cli import cli
from trigger_rules.questions import GraphRun
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules.scenarios.writing import dump
from trigger_rules.solver import choosing
from trigger_rules_ref import (
    RULES,
    Dag,
    Graph,
    Group,
    Intervention,
    InvalidGraph,
    ShortCircuit,
    Structure,
    Task,
    TaskInstance,
    all_succeeding,
    decide,
    evaluate,
    refusal,
    walk,
)

pytestmark = pytest.mark.airflow

KINDS = ["plain"] * 5 + ["branch"] * 2 + ["short_circuit"] * 2 + ["mapped", "setup", "teardown"]


def random_graph(random):
    """Rich in branches and short circuits that get to choose, and whose children have other upstreams too."""
    names = random.sample("abcdefgh", random.randint(4, 7))
    first_member = random.randrange(1, 2 * len(names))
    members = names[first_member : first_member + 3]
    lengths = {name: random.choice([0, 1, 2]) for name in names}
    tasks, groups = {}, {}

    def a_map():
        sources = [name for name, task in tasks.items() if not (task.skips_others or task.group or task.map_over)]
        source = random.choice([None, *sources, *sources])
        length = len(tasks[source].map) if source and tasks[source].map else lengths.get(source, 2)
        return length, source

    def each(task, values):
        length = groups["group"].map if task.group else None
        return tuple(random.choices(values, k=length)) if length else random.choice(values)

    for name in names:
        if name in members and not groups:
            groups["group"] = Group(*a_map()) if random.random() < 0.8 else Group()
        after = random.sample(list(tasks), min(len(tasks), random.choice([0, 1, 1, 2, 2, 3])))
        rule = random.choice(["all_success", random.choice(RULES)])
        task = Task(tuple(after), rule, group="group" if name in members else None)
        actions = ["succeed"] * 3 + ["fail", "skip"]
        match random.choice(KINDS):
            case "branch":
                task, actions = replace(task, branch=()), ["succeed"] * 8 + actions
            case "short_circuit":
                gate = ShortCircuit(each(task, [True, False]), random.choice(["descendants"] * 2 + ["children"]))
                task, actions = replace(task, short_circuit=gate), ["succeed"] * 8 + actions
            case "setup" | "teardown" as role:
                task = replace(task, role=role)
            case "mapped" if not task.group:
                length, source = a_map()
                task = replace(task, map=tuple(random.choices(actions, k=length)), map_over=source)
        tasks[name] = task if task.map is not None else replace(task, does=each(task, actions))
    for name, children in Structure(Graph(tasks, groups)).children.items():
        if tasks[name].branch is not None:
            arms = [tuple(random.sample(children, min(size, len(children)))) for size in (0, 1, 1, 2)]
            tasks[name] = replace(tasks[name], branch=each(tasks[name], arms))
    return Graph(tasks, groups)


def random_run(seed):
    """A graph, an order of its events, and a task to clear."""
    random = Random(seed)
    while True:
        with suppress(InvalidGraph):
            if not refusal(graph := random_graph(random)) and any(task.skips_others for task in graph.tasks.values()):
                return graph, tuple(walk(graph, random.randrange)), random.choice(list(graph.tasks))


def as_read_from_a_file(graph):
    """Without what tasks do and choose, and without the lists that turn out empty."""
    tasks, traits = dict(all_succeeding(graph).tasks), {}
    for name, task in tasks.items():
        if task.skips_others:
            tasks[name] = choosing(task, True if task.short_circuit else ())
            traits[name] = Traits(open_choice=True, chooses="one" if task.short_circuit else "any")
        elif task.map == ():
            tasks[name] = replace(task, map=("succeed",) * 2)
    groups = {name: replace(group, map=2) if group.map == 0 else group for name, group in graph.groups.items()}
    return GraphScenario(id="drawn", place=NOWHERE, graph=Graph(tasks, groups), traits=traits)


def export_of(result, trace):
    """Only a task that ran has an end after its start."""
    started = {(event.task, event.index) for event in trace if event.kind == "start"}
    return [
        {
            "task_id": one.task,
            "map_index": one.map_index,
            "state": state,
            "start_date": f"2025-01-01T00:{minute:02}:00",
            "end_date": f"2025-01-01T00:{minute:02}:{30 * (one in started):02}",
        }
        for minute, (one, state) in enumerate(result.instances())
    ]


class Truth:
    """The causes in a run, from the steps that the reference takes in the same order with the same result."""

    def __init__(self, graph, result):
        self.dag, self.why, self.states = Dag(graph), result.why, dict(result.instances())
        self.by_label = {str(one): one for one in self.states}

    def rejects(self, skipper, name):
        is_skipper = self.dag.tasks[skipper.task].skips_others and self.states[skipper] == "success"
        return is_skipper and name in self.dag.rejected_by(skipper)

    def passed(self, gate):
        passes = self.dag.tasks[gate.task].short_circuit.passes
        return passes if isinstance(passes, bool) else passes[gate.map_index]

    def causes(self, one, reason):
        if reason.kind == "empty_list":
            return [other for other in self.states if other.task in self.dag.sources.get(one.task, ())]
        named = [other for seen in reason.causes for other in seen.instances]
        # A map may have been seen before it expanded.
        return [other for other in self.states if other in named or self.dag.whole[other.task] in named]

    def roots(self, one):
        """Where the chain of reasons ends. Several empty lists have no one root, and nor has a replaced state."""
        reason = self.why[one]
        if reason.ran or (not reason.causes and not self.causes(one, reason)):
            return {one.task}
        if reason.kind == "no_list":
            return set()
        seen_as = {other: seen.state for seen in reason.causes for other in seen.instances}
        causes = [
            other for other in self.causes(one, reason) if seen_as.get(other, self.states[other]) == self.states[other]
        ]
        return set().union(*map(self.roots, causes))

    def had_a_part(self, one):
        """Also what came second: another rejection that did happen, or another upstream that called for it."""
        causes = self.causes(one, self.why[one])
        causes += [other for other in self.states if self.states[one] == "skipped" and self.rejects(other, one.task)]
        rule, state = self.dag.tasks[one.task].rule, self.states[one]
        if not self.why[one].ran or decide(rule, ["success"]) != "run":
            watched = [other for other in self.states if other.task in self.dag.inputs(one.task)]
            causes += [
                other for other in watched if self.states[other] != "success" or decide(rule, ["success"]) == state
            ]
        return {one.task}.union(*map(self.had_a_part, causes))

    def false_statements(self, one, text):
        fact = re.sub("(possible causes|possibly also).*", "", text)
        for skipper in re.findall("the (?:branch|short circuit) `(.+?)` did not", fact):
            if not self.rejects(self.by_label[skipper], one.task):
                yield f"`{skipper}` did not skip `{one}`"
        if fact in ("it passed", "it did not pass") and self.passed(one) != (fact == "it passed"):
            yield f"`{one}`: {fact}"
        if fact.startswith("it chose"):
            chosen = re.findall("`(.+?)`", fact)
            spared = self.dag.descendants(chosen).union(chosen)
            if any(self.rejects(one, child) == (child in spared) for child in self.dag.children[one.task]):
                yield f"`{one}`: {fact}"
        if fact.startswith("it did not choose"):
            rejected = re.findall("`(.+?)`", fact.partition(";")[0])
            yield from (f"`{one}` chose `{child}`" for child in rejected if not self.rejects(one, child))
        if fact.startswith("it ran and skipped") and self.why[one].ran != "skipped":
            yield f"`{one}` did not skip itself"
        if fact.startswith("it maps over an empty list") and self.has_items(one.task):
            yield f"the list of `{one}` was not empty"

    def has_items(self, name):
        parts = [one for source in self.dag.sources.get(name, ()) for one in self.dag.indexes.get(source, ())]
        return any(self.states.get(one) == "success" for one in parts) if parts else bool(self.dag.indexes[name])


def faults_of_why(truth, answer):
    for name, explained in answer["tasks"].items():
        instances = [one for one in truth.states if one.task == name]
        possible = set(explained.get("possible_causes", ()))
        if not explained["explained"]:
            yield "unexplained", name
        troubled = [one for one in instances if truth.states[one] != "success"]
        for root in set().union(*map(truth.roots, troubled)) - possible - set(explained["causes"]):
            yield "true cause not named", f"`{root}`, for `{name}`"
        for root in set(explained["causes"]) - possible - set().union(*map(truth.had_a_part, instances)):
            yield "false cause as a fact", f"`{root}`, for `{name}`"
        for one, text in zip(
            instances, [explained["why"]] if isinstance(explained["why"], str) else explained["why"], strict=True
        ):
            yield from (("false cause as a fact", wrong) for wrong in truth.false_statements(one, text))


def answer_to(*words):
    result = CliRunner().invoke(cli, [*map(str, words), "--format=json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def examined(engine, graph, order, cleared):
    """The answers and their faults. None where a defect of the release, or chance, leaves the causes unknown."""
    step = Intervention(clear=(TaskInstance(cleared),), downstream=True)
    first, second = (
        reply.answer for reply in ask(engine, [GraphRun(graph, order, True), GraphRun(graph, order, then=(step,))])
    )
    result = evaluate(graph, order)
    if getattr(first, "tasks", None) != result.tasks:
        return None
    scenario = as_read_from_a_file(graph)
    with tempfile.TemporaryDirectory() as folder:
        dag, run = Path(folder, "dag.yaml"), Path(folder, "run.json")
        dag.write_text(dump([scenario]))
        run.write_text(json.dumps(export_of(result, first.trace)))
        why = answer_to("why", dag, "--run", run)
        [after] = answer_to("simulate", dag, "--from", run, "--clear", cleared, "--downstream")["scenarios"]
    faults = list(faults_of_why(Truth(graph, result), why))
    # A list that the run does not show to be empty is taken to have items.
    emptied = [name for name, task in graph.tasks.items() if graph.map_length(task) == 0]
    is_fair = all(result.why[TaskInstance(name)].kind == "empty_list" for name in emptied)
    is_listed = json.loads(json.dumps(second.tasks)) in [one["tasks"] for one in after["results"]]
    if is_fair and after["complete"] and not is_listed:
        is_by_the_spec = second.tasks in [one.tasks for one in simulate(graph, order, then=[step]).results]
        faults += [("outcome of a clear not listed", f"{cleared}: {second.tasks}")] if is_by_the_spec else []
    return why, after, faults


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 100), marks=pytest.mark.slow)])
def test_the_true_cause_is_named_and_no_false_one_is_a_fact(airflow, seeds):
    found = {seed: one for seed in seeds if (one := examined(airflow(NEWEST), *random_run(seed)))}
    assert {seed: faults for seed, (_, _, faults) in found.items() if faults} == {}
    assert len(found) > 0.8 * len(seeds)
