from textwrap import dedent

import pytest

from trigger_rules.scenarios import load_file


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Loads text or bytes as a file."""
    path = tmp_path_factory.mktemp("scenarios") / "my.scenarios.yaml"

    def read(content):
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return load_file(path)

    return read


@pytest.fixture(scope="session")
def one(read):
    """Loads the inside of one scenario, in YAML's flow style."""
    return lambda fields: read(f"scenarios: [{{id: x, {fields}}}]")[0]
