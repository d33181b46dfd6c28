import os
from contextlib import ExitStack
from functools import cache

import pytest

from trigger_rules.engines.airflow import open_airflow
from trigger_rules.engines.airflow.environments import python_with
from trigger_rules.errors import UserError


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
    """A started engine, shared by all tests: `airflow("3.3.2")` or `airflow("3.3.2+execute")`."""
    with ExitStack() as stack:

        def engine(name):
            installed(name.removesuffix("+execute"))
            started = stack.enter_context(open_airflow(f"airflow=={name}"))
            started.start()
            return started

        yield cache(engine)
