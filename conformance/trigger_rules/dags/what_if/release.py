"""The Airflow release that an answer must be right for. Its model answers, so that Airflow need not be there."""

from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from trigger_rules_ref import RefusedGraph

from ...checking import CaseResult, check_each
from ...checking.new_release import Check, Differing, find_differences, saved_differences
from ...engines import Engine, open_engine
from ...errors import UserError
from ...questions import GraphRun
from ...releases.fixed_in import describe_defects
from ...releases.models import SPEC, Model, model_of
from ...releases.recorded import is_modelled
from ...scenarios.model import Case, Gap, GraphScenario
from ...solver import with_open_choices
from ...text import some_names


def _check_quietly(engine: Engine, batches: Sequence[Sequence[Case]]) -> list[CaseResult]:
    return [result for batch in check_each(engine, batches) for result in batch]


@dataclass
class Release:
    version: str
    # The rest is for a release without a model, which must be run once: the engine that has it, if there is one.
    engine: str | None = None
    python: str | Path | None = None
    check: Check = _check_quietly

    @property
    def model(self) -> Model:
        """Its own, or else the nearest."""
        return model_of(self.version)

    def applied_to(self, scenario: GraphScenario) -> GraphScenario:
        """The scenario as this release runs it."""
        gaps = (*scenario.gaps, *self.gaps_for(scenario))
        return replace(scenario, graph=self.model.applied_to(scenario.graph), gaps=gaps)

    def gaps_for(self, scenario: GraphScenario) -> Iterator[Gap]:
        if is_modelled(self.version):
            return
        lead = f"the kit has no model of Airflow {self.version}"
        if isinstance(differences := self._differences, str):
            yield Gap(None, f"{lead}, and {differences}", f"ask with the engine airflow=={self.version}, once")
            return
        run = GraphRun(scenario.graph, stop=scenario.stop, then=scenario.then)
        if cases := [one.case for one in differences if one.can_affect(run)]:
            why = f"{lead}, which differs from the nearest model in what this DAG uses: {some_names(cases)}"
            yield Gap(None, why, "upgrade pytest-trigger-rules")

    def can_affect(self, scenario: GraphScenario) -> bool:
        """Whether its answer may differ from the spec's, whatever fails and whatever the branches choose."""
        if scenario.stop or scenario.states is not None:
            return True
        try:
            space = with_open_choices(scenario)
        except RefusedGraph:
            return True
        return bool(self.model.places(space.dag, scenario.then, space.options))

    def note_on_defects(
        self, scenario: GraphScenario, outcomes_of: Callable[[GraphScenario], Set[Hashable]], outcomes: Set[Hashable]
    ) -> list[str]:
        """If some of the release's `outcomes` are not the spec's, a note that names the defects behind them."""

        def outcomes_under(model: Model) -> Set[Hashable]:
            try:
                return outcomes_of(replace(scenario, graph=model.applied_to(scenario.graph)))
            except (RefusedGraph, UserError):  # the graph, its order or its stop is possible only with a defect
                return set()

        if not (new := outcomes - outcomes_under(SPEC)):
            return []
        defects = self.model.defects_behind(lambda model: model is not SPEC and new <= outcomes_under(model))
        return [f"Airflow {self.version} differs from the spec here. {describe_defects(defects)}"]

    @cached_property
    def _differences(self) -> list[Differing] | str:
        """From the nearest model, or why they are not known."""
        if (saved := saved_differences(self.version)) is not None:
            return saved
        if self.engine is None:
            return "has not checked it against the nearest model"
        try:
            with open_engine(self.engine, self.python, jobs=None) as engine:
                return find_differences(engine, self.version, self.check)
        except UserError as error:
            return f"could not check it against the nearest model: {error}"


def release_of_engine(
    engine: str, python: str | Path | None, version: str | None = None, check: Check = _check_quietly
) -> Release:
    """`version` is given if the engine has told it already."""
    from ...engines.airflow import release_of  # slow to import, and most questions need no Airflow

    if not engine.startswith("airflow"):
        raise UserError(f"`{engine}` is not an Airflow: use `airflow` or `airflow==VERSION`")
    return Release(version or release_of(engine, python), engine.partition("+")[0], python, check)
