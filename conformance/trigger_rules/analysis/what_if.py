"""A what-if: the tasks that fail or skip, what branches choose, and how long maps are."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from trigger_rules_ref import Action, Graph

from ..errors import UserError, suggestion
from ..scenarios.model import GraphScenario
from .draft import Draft

_INDEXED = re.compile(r"(.+)\[([0-9]{1,9})\]", re.DOTALL)


@dataclass(frozen=True)
class WhatIf:
    """The keys of `does` and `choose` are task names, or single indexes such as `load[2]`."""

    does: Mapping[str, Action] = field(default_factory=dict)
    choose: Mapping[str, str | Iterable[str] | bool | None] = field(default_factory=dict)
    lengths: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        fail: Iterable[str] = (),
        skip: Iterable[str] = (),
        succeed: Iterable[str] = (),
        choose: Mapping[str, str | Iterable[str] | bool | None] | None = None,
        lengths: Mapping[str, int] | None = None,
    ) -> "WhatIf":
        does: dict[str, Action] = {}
        told: dict[Action, Iterable[str]] = {"fail": fail, "skip": skip, "succeed": succeed}
        for action, targets in told.items():
            for target in [targets] if isinstance(targets, str) else targets:
                if does.setdefault(target, action) != action:
                    raise UserError(f"`{target}` cannot both {does[target]} and {action}")
        return cls(does, choose or {}, lengths or {})

    def unknown_in(self, graph: Graph) -> str | None:
        """The first name that the graph does not have."""
        tasks = (target for target in (*self.does, *self.choose) if _target(graph, target)[0] not in graph.tasks)
        maps = (name for name in self.lengths if name not in graph.tasks and name not in graph.groups)
        return next(iter([*tasks, *maps]), None)

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        if (unknown := self.unknown_in(scenario.graph)) is not None:
            names = [*scenario.graph.tasks, *scenario.graph.groups]
            is_group = "; it is a group, so name its tasks" if unknown in scenario.graph.groups else ""
            raise UserError(f"`{scenario.id}` has no task `{unknown}`{is_group or suggestion(unknown, names)}")
        draft = Draft(scenario)
        for name, length in self.lengths.items():
            draft.resize(name, length)
        # Whole tasks first, so that a single index can differ from the rest.
        targets = {target: _target(scenario.graph, target) for target in (*self.does, *self.choose)}
        for target, (name, index) in sorted(targets.items(), key=lambda item: item[1][1] is not None):
            draft.make_room(name, index)
            if target in self.does:
                draft.set_action(name, index, self.does[target])
            if target in self.choose:
                draft.set_choice(name, index, self.choose[target])
        return replace(scenario, graph=draft.graph, traits=draft.traits)


def _target(graph: Graph, text: str) -> tuple[str, int | None]:
    indexed = None if text in graph.tasks else _INDEXED.fullmatch(text)
    return (indexed[1], int(indexed[2])) if indexed else (text, None)
