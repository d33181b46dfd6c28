"""A user's own installation of Airflow, to set traps in."""

import os
import subprocess
import textwrap

from trigger_rules.engines.airflow import open_airflow

PLAIN_USE = """
import airflow
from airflow.listeners.listener import get_listener_manager
get_listener_manager()
print(airflow.settings.engine.url)
"""


class Installation:
    """A user's environment: it sees a release's packages, and has room for traps of its own."""

    def __init__(self, base, folder):
        self.folder, self.python = folder, folder / "env" / "bin" / "python"
        subprocess.run([base, "-m", "venv", "--without-pip", folder / "env"], check=True)
        (self.packages,) = folder.glob("env/lib/*/site-packages")
        (shared,) = base.parents[1].glob("lib/*/site-packages")
        self.add("0-airflow.pth", str(shared))
        self.database = folder / "precious.db"

    def add(self, name, text):
        (self.packages / name).parent.mkdir(exist_ok=True)
        (self.packages / name).write_text(textwrap.dedent(text))

    def tripwire(self, name):
        return f"open({str(self.folder / f'{name}.tripped')!r}, 'w').close()\n"

    def take_tripped(self):
        tripped = list(self.folder.glob("*.tripped"))
        for path in tripped:
            path.unlink()
        return {path.stem for path in tripped}

    def plain_use(self, **variables):
        env = {"AIRFLOW_HOME": str(self.folder / "plain"), **os.environ, **variables}
        return subprocess.run([self.python, "-c", PLAIN_USE], env=env, stdout=subprocess.PIPE, text=True, check=True)

    def ask(self, *questions, name="airflow", timeout=60):
        with open_airflow(name, self.python) as engine:
            engine.timeout = timeout
            return [reply.answer for reply in engine.ask(questions)]

    def set_traps(self):
        """Local settings, a policy, a plugin and a provider's plugin, each with a tripwire."""
        redirect = f"SQL_ALCHEMY_CONN = 'sqlite:///{self.database}'\n"
        self.add("airflow_local_settings.py", self.tripwire("settings") + redirect)
        self.add("trap_policy.py", self.tripwire("policy"))
        for plugin in ("plugin", "provided"):
            source = (
                f"from airflow.plugins_manager import AirflowPlugin\nclass Plugin(AirflowPlugin): name = '{plugin}'"
            )
            self.add(f"trap_{plugin}.py", self.tripwire(plugin) + source)
        self.add(
            "trap_provider.py",
            """
            def describe():
                plugins = [{"name": "provided", "plugin-class": "trap_provided.Plugin"}]
                return {"package-name": "traps", "name": "Traps", "description": "Traps", "plugins": plugins}
            """,
        )
        self.add("traps-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: traps\nVersion: 1.0\n")
        self.add(
            "traps-1.0.dist-info/entry_points.txt",
            """
            [airflow.policy]
            policy = trap_policy
            [airflow.plugins]
            plugin = trap_plugin:Plugin
            [apache_airflow_provider]
            provider_info = trap_provider:describe
            """,
        )
