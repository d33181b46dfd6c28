"""What the release to upgrade to makes of a DAG file: whether it loads, and whether it gives the same graph."""

from collections.abc import Mapping, Sequence

from ...scenarios.model import GraphScenario
from ..diff import Comparison, compare
from ..diff.upgrade import check_loading
from ..what_if.release import Release


class UpgradedDag:
    """What a kind's `check_upgrade` is given. `loaded` and `problems` are what the target made of all the files."""

    def __init__(
        self, before: GraphScenario, target: Release, loaded: Mapping[str, GraphScenario], problems: Sequence[str]
    ) -> None:
        self.before, self.target = before, target
        # None if the target did not load it.
        self.after = loaded.get(before.id)
        self.loading = check_loading(before, target.version, loaded, problems)
        self.comparison = compare([before], [self.after]) if self.after else Comparison()
