"""Draws runs with the strategies behind `fuzz`, aimed at the goals that are still missing."""

from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from trigger_rules import Capabilities, GraphRun, simulate
from trigger_rules.checking.fuzzing.cases import drawn
from trigger_rules.engines.interface import count_instances
from trigger_rules.scenarios.model import Expected
from trigger_rules_ref import ImpossibleOrder, ImpossibleStop, Structure, each_state, evaluate

from .covered import Size, covered_by, expected
from .features import FEATURES, uses
from .goals import EVERY_GOAL, features_in, missing
from .quirks import rests_on_a_quirk, run_state_is_a_quirk

# So that an engine with few rules is asked. A few goals need a rule that does not wait, or a skip.
_RULES = [("all_success", "all_done"), ("all_success", "all_done", "one_success", "always", "none_failed")]
_THIRD_FEATURES = ("skip", "teardown", "short circuit")
_DRAWS_AT_A_TIME = 2000
_TRIED_AT_A_TIME = 100


class Candidate(NamedTuple):
    run: GraphRun
    # The reference's result. It serves to choose and shrink runs; a scenario expects what Airflow did.
    predicted: Expected
    covers: set
    is_quirk: bool


def candidate(run):
    """None unless the run ends the same in every order, since Airflow is recorded in just one."""
    try:
        simulation = simulate(run.graph, run.order, stop=run.stop, then=run.then)
    except (ImpossibleOrder, ImpossibleStop):
        return None
    if not simulation.complete or len(simulation.results) > 1:
        return None
    [result] = simulation.results
    predicted = expected(result, run)
    if run_state_is_a_quirk(run, result):
        predicted = replace(predicted, run=None)
    if run.wants_trace:
        predicted = replace(predicted, starts_after=_starts_after(run.graph, result))
    return Candidate(run, predicted, covered_by(run, [predicted]), rests_on_a_quirk(run, result))


def _starts_after(graph, result):
    """Each task that ran under a rule that waits for all, with the parents of which it sees every instance."""
    found = {}
    for name, parents in Structure(graph).parents.items():
        task = graph.tasks[name]
        own_group = graph.mapped_group(task) or graph.loop_group(task)
        whole = [
            one for one in parents if own_group not in graph.groups_around(graph.tasks[one]) and one in result.tasks
        ]
        has_run = not {"success", "failed"}.isdisjoint(each_state(result.tasks.get(name, ())))
        if whole and has_run and task.rule.startswith("all_"):
            found[name] = tuple(whole)
    return found


def candidates(goal, seed):
    """Drawn from the features that the goal names. Later rounds add one, since two may need a third to meet."""
    random, wanted = Random(f"{goal} {seed}"), set(features_in(min(EVERY_GOAL[goal])))
    third = random.choice(_THIRD_FEATURES) if seed > 1 else "skip"
    features = {"skip", *(one for name in (*wanted, third) for one in FEATURES[name].drawn_with)}
    capabilities = Capabilities(answers=("graphs",), features=tuple(sorted(features)), rules=_RULES[seed % 2])
    questions = islice(drawn(capabilities, random), _DRAWS_AT_A_TIME)
    runs = (question for question in questions if isinstance(question, GraphRun))
    for run in islice((run for run in runs if _may_meet(goal, wanted, run)), _TRIED_AT_A_TIME):
        if found := candidate(replace(run, wants_trace="trace" in wanted and not (run.stop or run.then))):
            yield found


def _may_meet(goal, wanted, run):
    """A quick look, which spares most runs the search of their orders."""
    if not wanted - {"trace"} <= {use.feature for use in uses(run, ())}:
        return False
    [way, *_] = EVERY_GOAL[goal]
    if isinstance(way, Size):
        return way.count <= count_instances(run.graph)
    if "order" in wanted:
        return run.stop or evaluate(run.graph, run.order).tasks != evaluate(run.graph).tasks
    return True


def draw_for_missing(covered, rounds):
    """Candidates for each goal that is not covered, until one meets it without a quirk, or the rounds are used up."""
    covered = set(covered)
    for seed in range(rounds):
        for goal in missing(covered):
            for found in candidates(goal, seed) if EVERY_GOAL[goal].isdisjoint(covered) else ():
                yield found
                covered |= set() if found.is_quirk else found.covers
