"""DAG files from which the release to upgrade to reads another graph."""

from collections.abc import Iterator

from ....text import some_names, state_text
from ...diff import Change
from ..findings import Finding, first_task
from ..upgrading import UpgradedDag

PAGE = """\
The release to upgrade to reads another graph from the same file, and that graph has other tasks or ends differently.
Usually the file tests for a version, or an operator has changed. It is a warning.

**What to do.** If the change is not meant, make the file give one graph on both releases.

[Upgrading](../diff.md#upgrading-airflow) says what is compared.
"""


class UpgradeChange(Finding):
    kind = "upgrade-change"
    position = 100
    meaning = "the release to upgrade to reads another graph from the file"
    reported_on = "the task, or the first of its DAG"
    page = PAGE

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterator[Finding]:
        if (after := upgraded.after) is None:
            return
        found, version = upgraded.comparison, upgraded.target.version
        lead = f"Airflow {version} reads another graph from this file"
        should = "If that is not meant, change the file."
        for names, scenario, verb in ((found.added, after, "adds"), (found.removed, upgraded.before, "lacks")):
            if tasks := tuple(name.task for name in names if name.task):
                problem = f"{lead}, which {verb} {some_names(tasks)}."
                yield cls(scenario, tasks[0], problem, should, affected=tasks, release=version)
        for edits in dict.fromkeys(change.edits for change in found.changes):
            changes = [change for change in found.changes if change.edits == edits]
            tasks = tuple(change.task for change in changes if change.task)
            problem = f"{lead}: {'; '.join(edit.what for edit in edits)}. {_in_words(changes[0])}"
            yield cls(after, changes[0].task or first_task(after), problem, should, affected=tasks, release=version)


def _in_words(change: Change) -> str:
    events = [*map(str, change.when.forced), *(["some branches are taken"] if change.when.choices else [])]
    before, after = (" or ".join(map(state_text, ends)) for ends in (change.before, change.after))
    who = f"`{change.task}`" if change.task else "the run"
    return f"If {' and '.join(events) or 'nothing fails'}, {who} was {before} and will be {after}."
