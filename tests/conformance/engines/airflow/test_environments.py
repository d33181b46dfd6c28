import os
import pty
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from trigger_rules.engines.airflow import open_airflow
from trigger_rules.engines.airflow.environments import cache_folder, python_with
from trigger_rules.errors import UserError
from trigger_rules.releases.recorded import NEWEST, Pins, pins_for

RELEASE = "2.9.3"
USE = f"""
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
from trigger_rules.engines.airflow import open_airflow
with open_airflow("airflow=={RELEASE}") as engine:
    engine.start()
    print(engine.version)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIGGER_RULES_CACHE", str(tmp_path / "a cache"))
    return tmp_path / "a cache"


@pytest.fixture(scope="module")
def installable(installed):
    installed(RELEASE)


def folders(cache):
    return [path.name for path in cache.glob("*") if path.is_dir()]


def begin_install(cache, **streams):
    process = subprocess.Popen([sys.executable, "-c", USE], start_new_session=True, **streams)
    while not any(cache.glob("*/lib/*/site-packages/*.dist-info")):
        assert process.poll() is None
        time.sleep(0.01)
    return process


@pytest.mark.parametrize(
    ("name", "python", "message"),
    [
        ("airflow==2.8.4", None, "oldest supported release is 2.9.0"),
        ("airflow==3.1", None, "airflow==3.1.8"),
        ("airflow==", None, "not an Airflow release"),
        (f"airflow==../{NEWEST}", None, "not an Airflow release"),
        (f"airflow={NEWEST}", None, "unknown engine"),
        (f"airflow=={NEWEST}+run", None, "unknown engine"),
        (f"airflow=={NEWEST}", sys.executable, "has a Python of its own"),
        ("airflow", "no/such/python", "is not a program"),
    ],
)
def test_a_bad_name_is_explained_and_installs_nothing(cache, name, python, message):
    with pytest.raises(UserError, match=message):
        open_airflow(name, python)
    assert not cache.exists()


def test_an_unlisted_release_borrows_from_its_series():
    assert pins_for("2.10.2") == pins_for("2.10.5")
    assert pins_for("3.1.9") == Pins(None, (3, 10), (3, 13))
    assert pins_for("3.4.0rc1") == pins_for("3.4.1")
    assert pins_for("9.0.0") == replace(pins_for(NEWEST), day=None)


def test_the_cache_follows_xdg(tmp_path, monkeypatch):
    monkeypatch.delenv("TRIGGER_RULES_CACHE", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "xdg"))
    assert cache_folder() == tmp_path / "xdg" / "trigger-rules"
    monkeypatch.setenv("XDG_CACHE_HOME", "")
    assert cache_folder() == tmp_path / ".cache" / "trigger-rules"


def test_an_unusable_cache_is_explained(cache):
    cache.write_text("a file")
    with pytest.raises(UserError, match="TRIGGER_RULES_CACHE"):
        open_airflow(f"airflow=={NEWEST}")


def test_a_failed_install_leaves_nothing(cache, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(UserError, match=r"(?s)could not install Airflow 3\.3\.999.*apache-airflow"):
        open_airflow("airflow==3.3.999")
    assert folders(cache) == []


@pytest.mark.airflow
@pytest.mark.slow
def test_an_install_shows_on_a_terminal_and_ctrl_c_leaves_nothing(installable, cache, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    process = begin_install(cache, stderr=terminal)
    os.killpg(process.pid, signal.SIGINT)
    assert f"Installing Airflow {RELEASE}".encode() in os.read(screen, 4096)
    os.close(screen)
    assert process.wait() != 0
    os.close(terminal)
    assert folders(cache) == []


@pytest.mark.airflow
@pytest.mark.slow
def test_after_a_killed_install_two_runs_at_once_share_one_environment(installable, cache):
    killed = begin_install(cache)
    os.killpg(killed.pid, signal.SIGKILL)
    killed.wait()
    runs = [subprocess.Popen([sys.executable, "-c", USE], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [run.communicate()[0] for run in runs] == [f"{RELEASE}\n"] * 2
    assert folders(cache) == [f"airflow-{RELEASE}-{pins_for(RELEASE).day}"]


@pytest.mark.airflow
@pytest.mark.slow
def test_an_early_3_0_gets_the_standard_provider_of_its_day():
    code = "from importlib.metadata import version; print(version('apache-airflow-providers-standard'))"
    assert subprocess.check_output([python_with("3.0.2"), "-c", code], text=True) == "1.2.0\n"
