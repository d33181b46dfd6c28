"""Whether the spec's answer holds for an Airflow release, and if it may not, that release's own answer."""

from collections.abc import Sequence
from typing import NamedTuple

from trigger_rules_ref import Simulation, Structure

from ... import budgets
from ...budgets import Budget
from ...scenarios.model import Gap, GraphScenario
from ...solver import WhatIfSpace, with_choices
from ..gaps import gaps_at, sharing_a_descendant
from .on_release.life import step_life
from .on_release.part import live_places, step_part
from .on_release.release import Release
from .on_release.stepped import Stepped, TooDeep, step


class VariantAnswer(NamedTuple):
    simulation: Simulation | Stepped
    notes: Sequence[str] = ()
    gaps: Sequence[Gap] = ()


class ReleaseAnswers:
    """Answers the variants of one question, which share one budget for stepping Airflow."""

    def __init__(self, release: Release) -> None:
        self._release, self._budget = release, Budget(budgets.SEARCHED_STEPS)

    def answer(self, scenario: GraphScenario, by_spec: Simulation) -> VariantAnswer:
        release, structure = self._release._replace(then=scenario.then), by_spec.structure
        stop_defects = release.doubts_about_stops() if scenario.stop else []
        defects = release.doubts(structure) + stop_defects
        # For a fresh run that is left alone, the spec's answer shows which defects can really be triggered.
        is_plain = scenario.states is None and not (scenario.order or scenario.stop or scenario.then)
        triggered = live_places(release.version, by_spec) if defects and is_plain else {}
        if not defects or (is_plain and not triggered):
            return VariantAnswer(by_spec)

        if release.engine is None or scenario.states is not None:
            gaps = release.unasked(structure)
            if stop_defects:
                settle = f"ask about the stop alone, with the engine airflow=={release.version}"
                gaps.append(Gap(None, may_differ(release, stop_defects), settle))
            return VariantAnswer(by_spec, gaps=gaps)

        affected = {name for names in triggered.values() for name in names} or release.places(structure)
        try:
            if is_plain:
                stepped = step_part(release.engine(), by_spec, triggered, self._budget)
            elif scenario.then:
                stepped = step_life(release.engine(), scenario, by_spec, affected, self._budget)
            else:
                stepped = step(release.engine(), by_spec, scenario.order, affected, scenario.stop, self._budget)
        except TooDeep as error:
            why = f"this is the spec's answer, and the release may differ, but the graph is {error}"
            tasks = structure.order if scenario.stop else affected
            return VariantAnswer(by_spec, gaps=gaps_at(structure, tasks, why, "ask about a smaller part of the DAG"))
        note = f"Stepped on Airflow {release.version}, since {'; '.join(defects)}."
        return VariantAnswer(stepped, [note], stepped.gaps)


def may_differ(release: Release, reasons: Sequence[str]) -> str:
    why = f"this is the spec's answer, and Airflow {release.version} may differ"
    return f"{why}: {'; '.join(reasons)}" if reasons else why


def gaps_for_unstepped_choices(space: WhatIfSpace, release: Release) -> list[Gap]:
    """For an answer in which only some combinations of choices were put to the release."""
    options, dag = space.options, space.dag
    affected: set[str] = set()
    # Where a defect applies depends on one branch's choice, so it is enough that each branch makes each choice once.
    for nth in range(max(map(len, options.values()), default=0)):
        choices = {name: each[nth % len(each)] for name, each in options.items()}
        affected |= release.places(Structure(with_choices(space.scenario.graph, choices)))
    why = f"Airflow {release.version} may differ from the spec here, and the choices have too many combinations to step"
    return gaps_at(dag, sharing_a_descendant(dag, affected, options), why, "give some of the branches a choice")
