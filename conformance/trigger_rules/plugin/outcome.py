"""The end of a pytest run. It reads test reports alone, so that it is the same with and without xdist."""

import base64
import pickle
from typing import Any

import pytest

from ..engines import EngineInfo
from ..errors import UserError
from ..reports.commands import Commands
from ..reports.failures import headline, known_failures_note
from ..reports.summary import summary, totals
from ..running import CaseResult, Checked
from ..running.diagnosis import diagnose
from ..running.known import KnownChoice
from ..text import plain_lines
from . import BAD_INPUT, RESULTS

_BAD_USAGE = pytest.ExitCode.INTERRUPTED  # 2, as on the command line


def packed(engine: EngineInfo, results: list[CaseResult]) -> str:
    """Text, because xdist and report logs carry only plain data."""
    return base64.b64encode(pickle.dumps((engine, results))).decode()


class Outcome:
    def __init__(self, known: KnownChoice, commands: Commands, is_partial: bool) -> None:
        self._known, self._commands, self._is_partial = known, commands, is_partial
        # By node id, so that an item that is run again counts once.
        self._packed: dict[str, str] = {}
        self._has_bad_input = False
        self.checked: Checked | None = None
        self._problem = ""

    def take(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self._has_bad_input |= hasattr(report, BAD_INPUT)
        if hasattr(report, RESULTS):
            self._packed[report.nodeid] = getattr(report, RESULTS)

    def conclude(self, session: pytest.Session) -> None:
        """Sets the exit status for what no single item can know: stale ids, and a run that checked nothing."""
        if self._packed:
            items = [pickle.loads(base64.b64decode(text)) for _, text in sorted(self._packed.items())]
            results = [result for _, results in items for result in results]
            try:
                self.checked = self._known.conclude(items[0][0], results, partial=self._is_partial)
            except UserError as error:
                self._problem = plain_lines(str(error))
        elif session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._commands.engine["engine"]:
            self._problem = "Nothing was checked."

        if self._has_bad_input or self._problem:
            session.exitstatus = _BAD_USAGE
        elif self.checked and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = self.checked.exit_status

    def write(self, terminal: Any) -> None:
        if self.checked or self._problem:
            terminal.section("trigger rules")
        if self._problem:
            terminal.line(self._problem, red=True)
        if checked := self.checked:
            found = (f"{number}. {headline(finding)}" for number, finding in enumerate(diagnose(checked.results), 1))
            parts = [summary(checked), "\n".join(found), known_failures_note(checked, self._commands)]
            terminal.line("\n\n".join(filter(None, parts)) + "\n")
            terminal.line(totals(checked), red=bool(checked.exit_status), green=not checked.exit_status)
