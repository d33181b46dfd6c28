"""Which cases a run takes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..engines.interface import count_instances
from ..errors import UserError, suggestion, valid_names
from ..questions import GraphRun
from ..scenarios import expand
from ..scenarios.files import is_bundled
from ..scenarios.model import EXAMPLE, QUIRK, WIDE, Case, Scenario
from ..scenarios.profiles import load_profiles, profile_of

_QUICK_INSTANCES = 3


@dataclass(frozen=True)
class Selection:
    """`keywords` and `ids` choose scenarios. Tags choose cases, since `removed` marks only some of a pattern's."""

    keywords: str = ""
    ids: Collection[str] = ()
    tags: Collection[str] = ()
    excluded_tags: Collection[str] = ()
    quick: bool = False

    @property
    def is_partial(self) -> bool:
        return bool(self.keywords or self.ids or self.tags or self.excluded_tags or self.quick)

    def batches(self, scenarios: Collection[Scenario]) -> list[list[Case]]:
        """The chosen cases, a list for each scenario that has any."""
        chosen = self.scenarios(scenarios)
        self.check_tags(scenarios)
        return [cases for scenario in chosen if (cases := self.cases(scenario))]

    def scenarios(self, scenarios: Collection[Scenario]) -> list[Scenario]:
        ids = {scenario.id for scenario in scenarios}
        for name in (name for name in self.ids if name not in ids):
            raise UserError(f"no scenario has the id `{name}`{suggestion(name, ids)}")
        return [one for one in scenarios if (not self.ids or one.id in self.ids) and self._matches(one.id)]

    def check_tags(self, scenarios: Iterable[Scenario]) -> None:
        """A tag to exclude need not be in use, so that one command serves any files, unless it looks misspelt."""
        tags = sorted({"removed", *(tag for scenario in scenarios for tag in scenario.tags)})
        for name in (*self.tags, *(name for name in self.excluded_tags if suggestion(name, tags))):
            if name not in tags:
                raise UserError(f"no scenario has the tag `{name}`{valid_names(name, tags)}")

    def cases(self, scenario: Scenario) -> list[Case]:
        return [
            case
            for case in expand(scenario)
            if case.tags.isdisjoint(self.excluded_tags) and not (self.tags and case.tags.isdisjoint(self.tags))
            if not self.quick or _is_quick(case)
        ]

    def _matches(self, name: str) -> bool:
        """Parts of an id, joined by `and`, `or` and `not`, as in pytest."""
        if not self.keywords:
            return True
        words = " ".join(self.keywords.lower().split())
        if "(" in words or ")" in words:
            raise UserError("-k takes parts of ids joined by `and`, `or` and `not`, without brackets")
        alternatives = (alternative.split(" and ") for alternative in words.split(" or "))
        return any(all(_term_matches(term, name.lower()) for term in terms) for terms in alternatives)


def _term_matches(term: str, name: str) -> bool:
    if term.startswith("not "):
        return term.removeprefix("not ") not in name
    return term in name


def _is_quick(case: Case) -> bool:
    """One case for each cell of a truth table, the worked examples, and the smallest graphs."""
    question = case.question
    if not case.tags.isdisjoint({"removed", QUIRK, WIDE}):
        return False
    if isinstance(question, GraphRun):
        return count_instances(question.graph) <= _QUICK_INSTANCES and not _is_about_a_pair(case)
    if question.setups:
        return question.size <= 2
    return EXAMPLE in case.tags or len(set(question.upstream)) == len(question.upstream)


def _is_about_a_pair(case: Case) -> bool:
    """Whether it is one of the spec's many graphs in which a profile's feature meets another."""
    if not is_bundled(case.scenario.place.path):
        return False
    return not case.features <= {"skip", *load_profiles()[str(profile_of(case))].needs}
