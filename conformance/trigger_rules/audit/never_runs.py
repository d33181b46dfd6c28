"""Tasks that nothing can start.

The proof goes by cases. One task must end in some state, and a branch that succeeds must make some choice. If the
task in question is blocked in each of those cases, whatever all the other tasks do, it never runs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from trigger_rules_ref import Graph, Structure
from trigger_rules_ref.nodes import Node, Phase

from ..analysis.choices import with_choices
from ..analysis.subgraphs import smallest
from ..analysis.sweep import ANYTHING, Explorer, Sweep, World
from ..text import counted
from .findings import Finding
from .subject import Subject, explorer_for


def never_runs(subject: Subject) -> Iterator[Finding]:
    calm = {name for way in range(len(subject.ways)) for name in subject.running(way)}
    blocked = _blocked(subject.explorer, [name for name in subject.structure.order if name not in calm])
    for name, pivot in blocked.items():
        if blocked.keys().isdisjoint(subject.structure.parents[name]):
            yield _finding(subject, name, pivot, len(subject.structure.descendants([name]) & blocked.keys()))


def _blocked(explorer: Explorer, suspects: Sequence[str]) -> dict[str, str | None]:
    """The suspects that never run, each with the task whose cases prove it, if it takes cases."""
    if not suspects:
        return {}
    free = Sweep(explorer, [World({})], ANYTHING)
    blocked: dict[str, str | None] = {name: None for name in suspects if not free.runs(name)}
    relevant = explorer.plan.structure.ancestors(suspects)
    # Branches first: where a branch is the reason, that is the one to give.
    pivots = sorted(
        (node for node in explorer.plan.nodes if node.name in relevant and not node.expansion),
        key=lambda node: node.name not in explorer.options,
    )
    cases = [[*_cases(explorer, node, list(free.bounds.final[node]))] for node in pivots]
    sweep = Sweep(explorer, [world for worlds in cases for world in worlds], ANYTHING)

    # Each pivot's cases are a run of bits, from one of `firsts` to one of `lasts`.
    firsts = lasts = position = 0
    for worlds in filter(None, cases):
        firsts, lasts = firsts | 1 << position, lasts | 1 << (position + len(worlds) - 1)
        position += len(worlds)
    for name in (name for name in suspects if name not in blocked):
        stuck = sweep.every & ~sweep.runs(name)
        # Adding one at the start of a run of set bits carries to its last bit only if none on the way is clear.
        if proofs := ((stuck & ~lasts) + firsts) & lasts & stuck:
            [world] = sweep.where(proofs & -proofs)
            blocked[name] = world.supposed[0].name if world.supposed else None
    return {name: blocked[name] for name in suspects if name in blocked}


def _cases(explorer: Explorer, node: Node, ends: list[Phase]) -> Iterator[World]:
    choices = explorer.options.get(node.name, ())
    if explorer.scenario.graph.tasks[node.name].branch is not None:
        # A branch can always choose nothing, and one that picks several has too many choices to go through.
        picks_several = explorer.scenario.traits_of(node.name).chooses == "any"
        choices = () if picks_several else [*choices, ()]
    for end in ends:
        if end == "success" and choices:
            yield from (World({node.name: choice}, supposed=(node, end)) for choice in choices)
        else:
            yield World({}, supposed=(node, end))


def _finding(subject: Subject, name: str, pivot: str | None, following: int) -> Finding:
    rule = subject.task(name).rule
    problem = f"`{name}` can never run: "
    fix = "Give it a rule that its upstreams can meet, or remove it."
    if pivot is not None and subject.task(pivot).branch is not None:
        problem += f"whatever the branch `{pivot}` chooses, its upstreams do not meet {rule}."
        if subject.original.traits_of(pivot).chooses == "one":
            problem += f" This assumes that `{pivot}` picks one task or group; if not, say so with --picks-several."
        if rule in ("all_success", "none_skipped", "all_done_min_one_success"):
            fix = "To join a branch's arms, use none_failed_min_one_success."
    elif pivot is not None:
        problem += f"however `{pivot}` ends, its upstreams do not meet {rule}."
        fix = "To join a task with its failure handler, use one_success or none_failed_min_one_success."
    else:
        problem += f"its upstreams cannot end in a way that meets {rule}, or it maps over an empty list."
    if following:
        problem += f" It blocks {counted(following, 'task')} after it."
    return Finding("never-runs", subject.original, name, problem, fix, partial(_example, subject, name, pivot))


def _example(subject: Subject, name: str, pivot: str | None) -> Graph:
    scenario = subject.explorer.scenario

    def explorer(graph: Graph) -> Explorer:
        smaller = replace(scenario, graph=graph)
        return explorer_for(smaller, smaller)

    def shows(graph: Graph) -> bool:
        return _blocked(explorer(graph), [name]).get(name, "it runs") == pivot

    graph = smallest(Structure(scenario.graph), [name, pivot] if pivot else [name], shows)
    return with_choices(graph, {skipper: choices[0] for skipper, choices in explorer(graph).options.items()})
