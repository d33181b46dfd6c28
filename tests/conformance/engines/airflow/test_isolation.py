"""Each trap is first shown to catch a plain Airflow, and then to miss the adapter."""

import tempfile

import pytest

from airflows import BOTH_MAJORS, NEWEST_2
from installations import Installation
from trigger_rules.engines.interface import Broken
from trigger_rules.errors import UserError
from trigger_rules.questions import Decision, Ended, GraphRun
from trigger_rules_ref import Graph, Task

pytestmark = pytest.mark.airflow

RUN = GraphRun(Graph({"work": Task()}))
WORKED = Ended({"work": "success"}, "success")


@pytest.fixture(params=BOTH_MAJORS)
def user(request, installed, tmp_path, monkeypatch):
    """Also checks that no test leaves a scratch home behind."""
    installation = Installation(installed(request.param), tmp_path)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.chdir(tmp_path)
    yield installation
    assert list(scratch.iterdir()) == []


on_one_release = pytest.mark.parametrize("user", [NEWEST_2], indirect=True)


def test_no_variable_reaches_airflow(user, monkeypatch):
    (path := user.folder / "path").mkdir()
    (path / "sitecustomize.py").write_text(user.tripwire("pythonpath"))
    variables = {"PYTHONPATH": str(path), "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{user.database}"}
    assert str(user.database) in user.plain_use(**variables).stdout
    assert user.take_tripped() == {"pythonpath"}

    variables |= {"AIRFLOW_HOME": "home", "AIRFLOW_CONFIG": str(user.folder / "own.cfg"), "_AIRFLOW__AS_LIBRARY": "1"}
    for name, value in {**variables, "HOME": str(user.folder)}.items():
        monkeypatch.setenv(name, value)
    user.add("spy.pth", f"import os; open({str(user.folder / 'seen')!r}, 'w').write(' '.join(os.environ))")
    before = set(user.folder.iterdir())
    assert user.ask(RUN) == [WORKED]
    assert {path.name for path in set(user.folder.iterdir()) - before} == {"seen"}
    assert variables.keys().isdisjoint((user.folder / "seen").read_text().split())


@pytest.mark.parametrize("name", ["airflow", "airflow+execute"])
def test_no_local_settings_policy_or_plugin_is_loaded(user, name, monkeypatch):
    monkeypatch.setenv("AIRFLOW__CORE__LAZY_DISCOVER_PROVIDERS", "False")
    user.set_traps()
    assert str(user.database) in user.plain_use().stdout
    assert user.take_tripped() == {"settings", "policy", "plugin", "provided"}

    (user.folder / "airflow_local_settings.py").write_text(user.tripwire("working-folder"))
    assert user.ask(RUN, Decision("all_success", ("failed",)), name=name) == [WORKED, "upstream_failed"]
    assert user.take_tripped() == set()
    assert not user.database.exists()


def test_a_redirected_database_stops_everything_before_any_write(user):
    own = {"AIRFLOW_HOME": str(user.folder), "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{user.database}"}
    user.add("early.pth", f"import os; os.environ.update({own!r}); import airflow")
    with pytest.raises(UserError, match=r"precious\.db instead of the scratch database"):
        user.ask(RUN)
    assert not user.database.exists()


@on_one_release
def test_a_python_without_airflow_is_explained(user):
    user.add("0-airflow.pth", "")
    with pytest.raises(UserError, match="Airflow is not installed in"):
        user.ask(RUN)


def sabotage(user, statement):
    """Has every PythonOperator run this first."""
    user.add("sabotage.pth", "import sabotage")
    user.add(
        "sabotage.py",
        f"""
        import json, os, signal, sys, threading
        dumps = json.dumps

        def dumps_and_sabotage(*args, **kwargs):
            if operator := getattr(sys.modules.get("airflow.operators.python"), "PythonOperator", None):
                json.dumps, call = dumps, operator.execute_callable

                def execute_callable(self):
                    {statement}
                    return call(self)

                operator.execute_callable = execute_callable
            return dumps(*args, **kwargs)

        json.dumps = dumps_and_sabotage
        """,
    )


@on_one_release
def test_the_canary_finds_an_installation_that_fails_every_task(user):
    sabotage(user, "raise ImportError")
    with pytest.raises(UserError, match="is broken: a task that does nothing"):
        user.ask(RUN, name="airflow+execute")


@on_one_release
def test_what_airflow_prints_stays_out_of_the_protocol(user):
    sabotage(user, "print('chatter', flush=True); os.write(1, b'more chatter')")
    assert user.ask(RUN, name="airflow+execute") == [WORKED]


@on_one_release
def test_a_hang_is_an_error_for_that_case_alone(user):
    sabotage(
        user, "signal.signal(signal.SIGTERM, signal.SIG_IGN); len(self.dag.tasks) > 1 and threading.Event().wait()"
    )
    hung, after = user.ask(GraphRun(Graph({"a": Task(), "b": Task()})), RUN, name="airflow+execute", timeout=4)
    assert hung == Broken("no answer within 4 s")
    assert after == WORKED
