"""The audit's questions about what a branch returns, what a task reads and what a gate lets through.

The SAT solver finds a situation or proves that there is none, and the reference confirms each one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from trigger_rules_ref import Simulation, Structure, TaskInstance, each_state

from .ancestry import marks_from_above
from .choices import BadTarget, Choice
from .conditions import ALWAYS, Condition, add, all_of, any_of, positions
from .rule_bounds import might_be, surely
from .simulation import runs, simulate
from .situations import Situation, Situations
from .subgraphs import above
from .sweeps import OpenSweep
from .witnesses import Answer, Goals


class WrongChoices(NamedTuple):
    # One in which the branch runs.
    situation: Situation
    choices: list[Choice]


class MissingInput(NamedTuple):
    situation: Situation
    sources: list[str]


class GateLeak(NamedTuple):
    situation: Situation
    gate: str


def bad_branch_targets(situations: Situations) -> Answer[dict[str, WrongChoices]]:
    """The branches that can run, under any choices, failures and skips, and return an id that is not their child."""
    dag, wrong = situations.dag, {}
    for name, options in situations.options.items():
        stated = {*(situations.scenario.traits_of(name).can_choose or ()), *dag.tasks[name].choices}
        choices = [
            one for one in options if isinstance(one, BadTarget) or (one in stated and stray_targets(dag, name, one))
        ]
        if choices:
            wrong[name] = choices
    if not wrong:
        return Answer({})
    sweep = OpenSweep(situations, list(situations.acts_at_each_index(dag.ancestors(wrong))))
    goals = {name: sweep.bounds.might_run(name) for name in wrong}
    answer = _confirmed(sweep, goals, runs, _fewest_acts(sweep))
    found = {
        name: WrongChoices(Situation(choices, tuple(act for act in acts if act.name != name)), wrong[name])
        for name, (choices, acts) in answer.found.items()
    }
    return Answer(found, answer.unsettled)


def stray_targets(structure: Structure, branch: str, choice: Iterable[str]) -> list[str]:
    """The tasks and groups of a choice that do not come directly after the branch."""
    children = set(structure.children[branch])
    return [one for one in choice if children.isdisjoint(structure.first_tasks(one))]


def missing_inputs(situations: Situations) -> Answer[dict[str, MissingInput]]:
    """The tasks that can start without a value that they must read, under any choices, failures and skips."""
    dag = situations.dag
    # Under all_success, a task waits for each value.
    readers = [name for name in dag.order if dag.tasks[name].reads]
    readers = [name for name in readers if dag.tasks[name].rule != "all_success" or dag.missing or dag.indexes]
    if not readers:
        return Answer({})
    sweep = OpenSweep(situations, list(situations.acts_at_each_index(dag.ancestors(readers))))
    bounds = sweep.bounds

    def lacks_one(part: TaskInstance) -> Condition:
        not_given = any_of(~surely(bounds.final.get(source, {}), ["success"]) for source in dag.values_read(part))
        return bounds.runs[part] & (not_given | bounds.reads_too_soon(part))

    sources: dict[str, list[str]] = {}

    def shows(simulation: Simulation, name: str) -> bool:
        sources[name] = values_lacked(simulation, name)
        return bool(sources[name])

    goals = {name: any_of(map(lacks_one, bounds.parts(name))) for name in readers}
    answer = _confirmed(sweep, goals, shows, _fewest_acts(sweep))
    return Answer({name: MissingInput(one, sources[name]) for name, one in answer.found.items()}, answer.unsettled)


def values_lacked(simulation: Simulation, name: str) -> list[str]:
    """The tasks for want of whose value this one fails, in some finish order."""
    reasons = (why for result in simulation.results for one, why in result.why.items() if one.task == name)
    causes = (seen for why in reasons if why.kind == "no_value" for seen in why.causes)
    return sorted({source.task for seen in causes for source in seen.instances})


def gate_leaks(situations: Situations) -> Answer[dict[str, GateLeak]]:
    """The none_failed tasks that run although one gate has closed every path to them, while nothing goes wrong."""
    dag = situations.dag
    if not (closing := _closing_choices(situations)):
        return Answer({})
    sweep = OpenSweep(situations, [])
    bounds = sweep.bounds

    def is_closed(gate: str, choices: list[Choice]) -> Condition:
        def at(part: TaskInstance) -> Condition:
            made = sweep.chosen[part]
            others = any_of(where for choice, where in made.items() if choice not in choices)
            return ~others & (ALWAYS if () in choices else any_of(made.values()))

        return bounds.might_end(gate, "success") & all_of(map(at, bounds.parts(gate)))

    closed = {name: {gate: is_closed(gate, one) for gate, one in gates.items()} for name, gates in closing.items()}
    sweep.circuit.watch(where for gates in closed.values() for where in gates.values())
    goals = {}
    for name in closed:
        upstreams = (bounds.final[part] for parent in dag.parents[name] for part in bounds.parts(parent))
        all_skipped = all_of(might_be(ends, ("skipped", "absent")) for ends in upstreams)
        goals[name] = bounds.might_run(name) & all_skipped & any_of(closed[name].values())
    gate_of: dict[str, str] = {}

    def shows(simulation: Simulation, name: str) -> bool:
        gate_of[name] = next(gate for gate, where in closed[name].items() if sweep.circuit.holds(where))
        return leaks(simulation, gate_of[name], name)

    answer = _confirmed(sweep, goals, shows)
    return Answer({name: GateLeak(one, gate_of[name]) for name, one in answer.found.items()}, answer.unsettled)


def leaks(simulation: Simulation, gate: str, name: str) -> bool:
    """Whether, in some finish order, the gate succeeds and the task runs with every upstream skipped."""
    parents = simulation.structure.parents[name]
    return bool(parents) and any(
        "success" in each_state(result.tasks.get(gate, ()))
        and all(set(each_state(result.tasks.get(parent, ()))) == {"skipped"} for parent in parents)
        and any(one.task == name and why.ran for one, why in result.why.items())
        for result in simulation.results
    )


def _closing_choices(situations: Situations) -> dict[str, dict[str, list[Choice]]]:
    """For each none_failed task, the gates above all of its upstreams, each with the choices that close it.

    A branch that chooses nothing closes only what lies past an inner branch: the join of its own arms is meant to run.
    """
    dag, gates = situations.dag, list(situations.options)
    marks = {gate: 1 << position for position, gate in enumerate(gates)}
    # For each choice, a bit on the tasks that it names.
    bit_of: dict[tuple[str, Choice], int] = {}
    branches = [gate for gate in gates if dag.tasks[gate].branch is not None]
    for gate in branches:
        arms = [(child,) for child in dag.children[gate]] if situations.picks_several(gate) else []
        for choice in [*arms, ()] if arms else situations.options[gate]:
            if not situations.is_bad(gate, choice):
                bit_of[gate, choice] = 1 << len(gates) + len(bit_of)
                for first in (first for one in choice for first in dag.first_tasks(one)):
                    add(marks, first, bit_of[gate, choice])
    reached = marks_from_above(dag, marks)
    choices_of: dict[str, list[Choice]] = {}
    for gate, choice in bit_of:
        choices_of.setdefault(gate, []).append(choice)

    def closing(gate: str, name: str, inner: list[str]) -> list[Choice]:
        if dag.tasks[gate].short_circuit:
            return [False]
        elsewhere = [one for one in choices_of.get(gate, ()) if not reached[name] & bit_of[gate, one]]
        is_a_gate = situations.scenario.traits_of(gate).chooses == "all_or_none"
        is_outer = any(reached[other] >> gates.index(gate) & 1 for other in inner)
        return [one for one in elsewhere if one or is_a_gate or is_outer]

    found: dict[str, dict[str, list[Choice]]] = {}
    for name in dag.order:
        if dag.tasks[name].rule == "none_failed" and (parents := dag.parents[name]):
            common = [gates[nth] for nth in positions(all_of(reached[one] for one in parents), len(gates))]
            for nth, gate in enumerate(common):
                if gate not in parents and (choices := closing(gate, name, common[nth + 1 :])):
                    found.setdefault(name, {})[gate] = choices
    return found


def _fewest_acts(sweep: OpenSweep) -> list[list[Condition]]:
    no_failure, no_skip = ~sweep.some("fail"), ~sweep.some("skip")
    one_failure, one_skip = sweep.at_most_one("fail"), sweep.at_most_one("skip")
    return [[no_failure, no_skip], [no_failure, one_skip], [no_failure], [one_failure, no_skip], []]


def _confirmed(
    sweep: OpenSweep,
    wanted: Mapping[str, Condition],
    shows: Callable[[Simulation, str], bool],
    in_turn: Sequence[Sequence[Condition]] = ((),),
) -> Answer[dict[str, Situation]]:
    """For each task, a situation that meets its goal and in which the reference `shows` it."""
    dag, goals = sweep.dag, Goals(sweep, wanted)
    found: dict[str, Situation] = {}
    for given in in_turn:
        for situation, names in goals.witnesses(given):
            simulation = simulate(above(Structure(sweep.situations.graph_in(situation)), names))
            for name in names:
                if shows(simulation, name):
                    found[name] = situation
                    goals.close(name)
                else:
                    goals.false_alarm(name, sweep.as_found(dag.ancestors([name])), simulation.complete)
    return Answer({name: found[name] for name in dag.order if name in found}, tuple(goals.unsettled))
