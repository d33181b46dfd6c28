"""Rules whose names only Airflow 2 knows."""

from collections.abc import Iterator

from ..findings import Finding
from ..upgrading import UpgradedDag

PAGE = """\
A task has the rule `dummy` or `none_failed_or_skipped`, and the release to upgrade to refuses those names. It is an
error.

**What to do.** Write `always` for the first and `none_failed_min_one_success` for the second. They mean the same on
Airflow 2.

[Upgrading](../diff.md#upgrading-airflow) says what is compared.
"""


class DroppedRule(Finding):
    kind = "dropped-rule"
    position = 90
    highest_severity = "error"
    meaning = "the release to upgrade to refuses the name of a rule"
    reported_on = "the task"
    page = PAGE

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterator[Finding]:
        return cls.from_obstacles(upgraded)
