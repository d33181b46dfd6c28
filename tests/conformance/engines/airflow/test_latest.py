"""`airflow==latest`, private mirrors and the choice of a Python, with a folder of stub wheels as the user's index."""

import os
import subprocess
import sys
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from uv import find_uv_bin

from trigger_rules.engines.airflow.environments import CONSTRAINTS, python_with
from trigger_rules.errors import UserError
from trigger_rules.releases.recorded import NEWEST, RELEASES, pins_for

GRAPH = "scenarios: [{id: pair, tasks: {a: {}, b: {after: [a]}}}]"


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Adds an empty Airflow to the only index that uv knows."""
    (wheels := tmp_path / "wheels").mkdir()
    (settings := tmp_path / "uv.toml").write_text(f"no-index = true\nfind-links = [{str(wheels)!r}]\n")
    for name in [name for name in os.environ if name.startswith("UV_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("UV_CONFIG_FILE", str(settings))
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setenv("TRIGGER_RULES_CACHE", str(tmp_path / "a cache"))

    def publish(version, python=">=3.10", name="apache-airflow", needs=()):
        stem = f"{name.replace('-', '_')}-{version}"
        with zipfile.ZipFile(wheels / f"{stem}-py3-none-any.whl", "w") as wheel:
            metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nRequires-Python: {python}\n"
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata + "".join(f"Requires-Dist: {one}\n" for one in needs))
            wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{stem}.dist-info/RECORD", "")
            wheel.writestr(f"{name.removeprefix('apache-')}/__init__.py", f"__version__ = {version!r}")

    return publish


@pytest.fixture
def mirror(publish, tmp_path):
    """Serves the published wheels as plain pages of links, which give no upload times."""

    class Pages(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            return str(tmp_path / "wheels" / path.rpartition("/")[2])

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        (tmp_path / "uv.toml").write_text(f'[pip]\nindex-url = "http://127.0.0.1:{server.server_port}/simple"\n')
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield
        server.shutdown()


def run(*arguments):
    """In a process of its own, since one process asks the index only once."""
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    return done.stdout + done.stderr


def ask(expression):
    return run("-c", f"from trigger_rules.engines.airflow.environments import *; print({expression})").strip()


def kit(*words):
    return run("-c", "from trigger_rules.cli import main; main()", *words)


@pytest.mark.parametrize("python", [">=3.10", ">=3.40", ">=3.10,<3.13", ">=3.11,!=3.15.*"])
def test_it_is_the_newest_final_release_whatever_python_that_needs(publish, python):
    for version in ("9.9.0", "9.11.0rc1"):
        publish(version)
    publish("9.10.0", python)
    assert ask("resolve('latest')") == "9.10.0"


def test_a_vendors_build_counts_as_its_release(publish):
    publish("9.1.0+acme.2")
    assert ask("resolve('latest')") == "9.1.0"


def test_a_recorded_release_has_its_own_environment_and_record(publish, tmp_path, write):
    release = RELEASES[-2]
    publish(release)
    python = tmp_path / "a cache" / f"airflow-{release}-{pins_for(release).day}" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.touch()
    assert ask("python_with('latest')") == str(python)
    # That Python cannot be started, so only the release's model can have answered.
    write("pair.yaml", GRAPH)
    assert "run: success" in kit("simulate", "pair.yaml", "--engine=airflow==latest")


@pytest.mark.skipif(sys.version_info < pins_for(NEWEST).oldest_python, reason="the stub would need another Python")
def test_a_new_release_is_installed_under_its_version_and_named_in_one_line(publish, tmp_path, write):
    publish("9.0.0")
    write("dags/etl.py", "")
    [line] = kit("audit", "dags", "--engine=airflow==latest").splitlines()
    assert "Airflow 9.0.0" in line
    assert (tmp_path / "a cache" / "airflow-9.0.0-unpinned" / "bin" / "python").exists()


@pytest.fixture(scope="session")
def oldest_uv(installed, tmp_path_factory):
    """The one that Airflow 2.9.2's constraint file pins."""
    installed(NEWEST)  # skips without a package index
    folder = tmp_path_factory.mktemp("uv")
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", folder, "uv==0.2.2"]
    subprocess.run(install, check=True)
    return str(folder / "bin" / "uv")


@pytest.mark.skipif(sys.version_info[:2] > pins_for("2.9.2").newest_python, reason="the stub would need another Python")
@pytest.mark.parametrize("is_uv_old", [False, pytest.param(True, marks=pytest.mark.airflow)])
def test_a_mirror_without_upload_times_gives_the_packages_of_the_day(request, monkeypatch, is_uv_old):
    if is_uv_old:
        monkeypatch.setattr("uv.find_uv_bin", partial(str, request.getfixturevalue("oldest_uv")))
    publish = request.getfixturevalue("publish")
    request.getfixturevalue("mirror")
    publish("2.9.2", needs=["marshmallow"])
    for version in ("3.20.0", "3.21.0", "4.0.0"):
        publish(version, name="marshmallow")
    code = "import airflow, marshmallow; print(airflow.__version__, marshmallow.__version__)"
    assert subprocess.check_output([python_with("2.9.2"), "-c", code], text=True).split() == ["2.9.2", "3.21.0"]


@pytest.mark.skipif(sys.version_info[:2] > pins_for("3.1.0").newest_python, reason="the stub would need another Python")
def test_a_release_that_broke_before_its_series_day_gets_an_older_dependency(publish, mirror):
    publish("3.1.0", needs=["structlog"])
    for version in ("25.4.0", "25.5.0"):
        publish(version, name="structlog")
    code = "import structlog; print(structlog.__version__)"
    assert subprocess.check_output([python_with("3.1.0"), "-c", code], text=True).strip() == "25.4.0"


@pytest.mark.parametrize("release", RELEASES)
def test_each_recorded_release_has_its_constraints(release):
    lines = (CONSTRAINTS / f"{release.rpartition('.')[0]}.txt").read_text().splitlines()
    assert f"apache-airflow<={release}" in lines


def test_an_index_without_airflow_is_explained(publish):
    said = kit("check", "--engine=airflow==latest")
    assert "could not find the latest Airflow on your package index" in said
    assert "apache-airflow" in said and "Traceback" not in said


def test_a_python_that_is_too_old_for_the_release_is_not_used(publish, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    monkeypatch.setenv("UV_PYTHON_PREFERENCE", "only-managed")
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", os.environ["UV_CACHE_DIR"] + "-pythons")
    with pytest.raises(UserError, match=r">=3\.11, ?<3\.15"):
        python_with("3.4.1")
