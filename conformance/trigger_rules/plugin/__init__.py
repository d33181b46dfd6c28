"""The pytest plugin's entry. Every pytest run loads it, so it imports the rest only once there is work to do."""

from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .session import TriggerSession
    from .what_if import WhatIfs

# The attribute by which a test report carries its scenario's results, from an xdist worker too.
RESULTS = "trigger_rules_results"
# Likewise for what a saved run holds of the engine's conditions. One report from each process has it.
CONDITIONS = "trigger_rules_conditions"
# Marks the report of a file that could not be loaded.
BAD_INPUT = "trigger_rules_bad_input"
# Stands for the bundled spec's folder in node ids.
SPEC_FOLDER = "trigger-rules-spec"

_SESSION = pytest.StashKey["TriggerSession"]()


class _Hooks:
    @pytest.hookspec(firstresult=True)
    def pytest_trigger_engine(self, config: pytest.Config) -> object:
        """Return the engine to check when `--trigger-engine` is not given.

        An `Adapter` or a `decide` function runs in pytest's own process. A string is read as the option would be.
        """


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(_Hooks)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("trigger-rules", "trigger rules").addoption
    engines = "reference, airflow, airflow==VERSION[+scheduler], module:name or exec:COMMAND"
    add("--trigger-engine", metavar="ENGINE", help=f"Run the bundled spec and *.scenarios.yaml on {engines}.")
    add("--trigger-airflow", metavar="ENGINE", default="airflow", help="The Airflow that reads DAGs for `what_if`.")
    add("--trigger-python", metavar="PATH", help="The Python that has the engine `airflow`, or runs `module:name`.")
    add("--trigger-timeout", metavar="SECONDS", type=float, help="The time allowed for one case.")
    add("--trigger-id", metavar="ID", action="append", default=[], help="Only the scenario with exactly this id.")
    add("--trigger-tag", metavar="TAG", action="append", default=[], help="Only cases with this tag.")
    add("--trigger-exclude-tag", metavar="TAG", action="append", default=[], help="No cases with this tag.")
    add("--trigger-quick", action="store_true", help="Only a few hundred small cases. It earns no claim.")
    add("--trigger-known", metavar="FILE", help="Hold the engine to these known failures.")
    add("--trigger-record", action="store_true", help="Write the present differences to the --trigger-known file.")
    add("--trigger-no-known", action="store_true", help="Ignore the differences shipped for an Airflow release.")
    add(
        "--trigger-require",
        metavar="PROFILE",
        action="append",
        default=[],
        help="A profile or rule it must earn.",
    )
    add("--trigger-save", metavar="FILE", help="Keep the run as a results file.")
    add("--trigger-table", metavar="LAYOUT", help="End with truth tables: compact, grid, all or differences.")
    add("--trigger-table-format", metavar="FORMAT", help="text, markdown, rst, html, csv or json.")
    add("--trigger-table-file", metavar="FILE", help="Write the tables here in place of printing them.")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Listener(config))
    if config.option.trigger_table or config.option.trigger_table_format or config.option.trigger_table_file:
        from .table import TableWriter

        config.pluginmanager.register(TableWriter(config))
    if config.option.trigger_save and not hasattr(config, "workerinput"):
        from ..saving import stale_claim_warning

        config.add_cleanup(stale_claim_warning(config.invocation_params.dir / config.option.trigger_save))


def pytest_sessionstart(session: pytest.Session) -> None:
    config, option = session.config, session.config.option
    is_asked_for = option.trigger_engine is not None or option.trigger_require or option.trigger_save
    if is_asked_for or any(arg.startswith(f"{SPEC_FOLDER}/") for arg in config.args):
        trigger_session(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith((".scenarios.yaml", ".scenarios.yml")) or file_path.name.startswith("."):
        return None
    return trigger_session(parent.config).collector(file_path, parent)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, config: pytest.Config, items: list[pytest.Item]) -> None:
    # By now every conftest.py is loaded, and -k, -m and --lf have yet to choose.
    if _SESSION in config.stash or config.hook.pytest_trigger_engine.get_hookimpls():
        trigger_session(config).complete_collection(session, items)


@pytest.fixture(scope="session")
def what_if(pytestconfig: pytest.Config) -> "WhatIfs":
    """Predicts a DAG's run without running a task: `what_if(dag, fail="extract").expect(alert="success")`."""
    from .what_if import WhatIfs

    option = pytestconfig.option
    return WhatIfs(pytestconfig.rootpath, option.trigger_airflow, option.trigger_python)


def trigger_session(config: pytest.Config) -> "TriggerSession":
    """The plugin's working part, which holds the engine. It is made on first use."""
    if _SESSION not in config.stash:
        from .session import TriggerSession

        config.pluginmanager.register(config.stash.setdefault(_SESSION, TriggerSession(config)))
    return config.stash[_SESSION]


class _Listener:
    """Under xdist the main process collects nothing, and learns of scenarios only from reports."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, RESULTS) or hasattr(report, BAD_INPUT):
            trigger_session(self._config).summary.take(report)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if hasattr(report, BAD_INPUT):
            trigger_session(self._config).summary.take(report)
