"""DAG files that the release to upgrade to cannot load."""

from collections.abc import Iterator

from ..findings import Finding
from ..upgrading import UpgradedDag

PAGE = """\
The release to upgrade to cannot load the file, or does not find this DAG in it. It is an error. A package that is
merely not installed there is [`unchecked`](unchecked.md) instead.

**What to do.** Fix what the message names, and audit again: Airflow stops at the first error in a file.

[Upgrading](../diff.md#upgrading-airflow) says what is compared.
"""


class DoesNotLoad(Finding):
    kind = "does-not-load"
    position = 80
    highest_severity = "error"
    meaning = "the release to [upgrade](diff.md#upgrading-airflow) to cannot load the file"
    reported_on = "the first task of the DAG"
    page = PAGE

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterator[Finding]:
        return cls.from_obstacles(upgraded)
