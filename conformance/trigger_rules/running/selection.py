"""Which cases a run takes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..errors import UserError, suggestion
from ..scenarios import expand
from ..scenarios.model import Case, Scenario


@dataclass(frozen=True)
class Selection:
    """`keywords` and `ids` choose scenarios. Tags choose cases, since `removed` marks only some of a pattern's."""

    keywords: str = ""
    ids: Collection[str] = ()
    tags: Collection[str] = ()
    excluded_tags: Collection[str] = ()

    @property
    def is_partial(self) -> bool:
        return bool(self.keywords or self.ids or self.tags or self.excluded_tags)

    def batches(self, scenarios: Collection[Scenario]) -> list[list[Case]]:
        """The chosen cases, a list for each scenario that has any."""
        _require("id", self.ids, {scenario.id for scenario in scenarios})
        _require("tag", self.tags, {"removed", *(tag for scenario in scenarios for tag in scenario.tags)})
        chosen = [one for one in scenarios if (not self.ids or one.id in self.ids) and self._matches(one.id)]
        return [cases for scenario in chosen if (cases := self.cases(scenario))]

    def cases(self, scenario: Scenario) -> list[Case]:
        return [
            case
            for case in expand(scenario)
            if case.tags.isdisjoint(self.excluded_tags) and not (self.tags and case.tags.isdisjoint(self.tags))
        ]

    def _matches(self, name: str) -> bool:
        """Parts of an id, joined by `and`, `or` and `not`, as in pytest."""
        if not self.keywords:
            return True
        words = " ".join(self.keywords.lower().split())
        if "(" in words or ")" in words:
            raise UserError("-k takes parts of ids joined by `and`, `or` and `not`, without brackets")
        alternatives = (alternative.split(" and ") for alternative in words.split(" or "))
        return any(all(_holds(term, name.lower()) for term in terms) for terms in alternatives)


def _holds(term: str, name: str) -> bool:
    if term.startswith("not "):
        return term.removeprefix("not ") not in name
    return term in name


def _require(what: str, wanted: Iterable[str], present: Collection[str]) -> None:
    for name in wanted:
        if name not in present:
            raise UserError(f"no scenario has the {what} `{name}`{suggestion(name, present)}")
