import json
import os
import textwrap
from contextlib import ExitStack
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from trigger_rules.cli import cli
from trigger_rules.engines.airflow import open_airflow
from trigger_rules.engines.airflow.environments import python_with
from trigger_rules.errors import UserError

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Makes an empty working folder, and gives a function that writes a file into it."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def command(write):
    """Runs `trigger-rules` in that folder. An exception that escapes it fails the test."""
    return lambda *words: CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def check_json(command):
    """Runs `check`, and gives its JSON document with the exit status under `exit`."""

    def check_json(*words):
        result = command("check", "--format=json", *words)
        return {**json.loads(result.stdout), "exit": result.exit_code}

    return check_json


@pytest.fixture(scope="session")
def installed():
    """The Python of a release."""

    def python(release):
        try:
            return python_with(release)
        except UserError as error:
            if os.environ.get("CI") == "true":
                raise
            pytest.skip(f"needs a package index, to install Airflow {release}: {error}")

    return cache(python)


@pytest.fixture(scope="session")
def airflow(installed):
    """A started engine, shared by all tests: `airflow(NEWEST)` or `airflow(f"{NEWEST}+execute")`."""
    with ExitStack() as stack:

        def engine(name):
            installed(name.removesuffix("+execute"))
            started = stack.enter_context(open_airflow(f"airflow=={name}"))
            started.start()
            return started

        yield cache(engine)
