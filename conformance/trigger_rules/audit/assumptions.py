"""What a finding takes for granted: above all, what a branch whose code could not be read may choose."""

from dataclasses import replace

from ..scenarios.model import GraphScenario
from ..solver import Situation, Situations, choice_text
from ..text import some_names, some_of


def unread_branches(scenario: GraphScenario) -> list[str]:
    """Elsewhere than in a DAG read by this release, `chooses: any` is somebody's word that a branch picks several."""
    if scenario.airflow is None or scenario.stored_version == 1:
        return []
    return [
        name
        for name, traits in scenario.traits.items()
        if traits.chooses == "any" and traits.can_choose is None and not traits.picks_several
    ]


def with_one_arm_each(scenario: GraphScenario) -> GraphScenario:
    """A branch that could pick all of its arms would let every join run, so `never-runs` would find nothing."""
    narrowed = {name: replace(scenario.traits_of(name), chooses="one") for name in unread_branches(scenario)}
    return replace(scenario, traits={**scenario.traits, **narrowed})


def assumed_choices(subject: Situations, situation: Situation, task: str) -> str:
    """A sentence, if a branch above the task is taken to pick none or several although its code may never do so."""
    unread = set(unread_branches(subject.scenario))
    unread &= subject.dag.ancestors([task]) if unread else set()
    odd = [choice_text(name, one) for name, one in situation.choices.items() if name in unread and len(one) != 1]
    return f"This assumes that {some_names(odd)} can be chosen; the code could not be read." if odd else ""


def assumed_acts(subject: Situations, situation: Situation, task: str) -> str:
    """A sentence, if something above the task must go wrong."""
    above = subject.dag.ancestors([task])
    acts = [str(act) for act in situation.acts if not above.isdisjoint(subject.tasks_in(act))]
    return f"This assumes that {some_of(acts)}." if acts else ""


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
