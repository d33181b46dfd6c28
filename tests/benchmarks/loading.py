"""Whole commands on DAG files that are slow to import, and on shapes that a release's defects can affect."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from measuring import KIT, in_turns, once
from uv import find_uv_bin

from trigger_rules.engines.airflow.environments import cache_folder
from trigger_rules.releases.recorded import NEWEST

_COMMON = """
import pandas
from airflow.providers.cncf.kubernetes.operators.pod import KubernetesPodOperator

def pod(name):
    return KubernetesPodOperator(task_id=name, name="pod", image="none")
"""
_PODS = """
from airflow.sdk import DAG, chain
from common import pod

with DAG("pods_{n}"):
    chain(*(pod(f"t{{k}}") for k in range(20)))
"""
_DAG_BAG = """
import sys
sys.path.append("dags")
from airflow.dag_processing.dagbag import DagBag
assert len(DagBag("dags").dags) == 80
"""
_MAPPED = """
from airflow.sdk import DAG, task, task_group

@task
def work(value=None):
    return fetch(value)

@task_group
def steps(item):
    a, b, c = (work.override(task_id=name)(item) for name in "abc")
    return a >> b >> c

with DAG("mapped"):
    end = work.override(task_id="end")()
    for n in range({groups}):
        group = steps.override(group_id=f"g{{n}}").expand(item=work.override(task_id=f"list{{n}}")())
        work.override(task_id=f"sum{{n}}", trigger_rule="none_failed")(group) >> end
"""
_SETUPS = """
from airflow.models.dag import DAG
from airflow.operators.bash import BashOperator

def task(name):
    return BashOperator(task_id=name, bash_command="true")

with DAG("setups", schedule=None):
    ends = [task("start")] * {lanes}
    for n in range(500):
        up, a, b, c, d, down = (task(f"g{{n}}_{{part}}") for part in ("up", "a", "b", "c", "d", "down"))
        ends[n % {lanes}] >> up >> a >> [b, c] >> d >> down.as_teardown(setups=up)
        ends[n % {lanes}] = d
"""


def loading():
    python = _with_providers()
    Path("dags").mkdir()
    Path("dags/common.py").write_text(_COMMON)
    for n in range(80):
        Path(f"dags/pods_{n}.py").write_text(_PODS.format(n=n))
    settings = {"AIRFLOW_HOME": str(Path("home").absolute()), "AIRFLOW__CORE__LOAD_EXAMPLES": "False"}
    ours, theirs = in_turns(
        2,
        partial(once, [KIT, "audit", "dags", "--python", python]),
        partial(once, [python, "-c", _DAG_BAG], **settings),
    )
    ratio = f"{ours.seconds / theirs.seconds:.2f}x"
    yield "audit of 80 files; DagBag", f"{ours.seconds:.3g} s", f"{theirs.seconds:.3g} s", ratio


def on_a_release():
    for groups in (60, 120):
        Path("mapped.py").write_text(_MAPPED.format(groups=groups))
        for command in ("simulate", "audit"):
            cost = once([KIT, command, "mapped.py", f"--engine=airflow=={NEWEST}"], exits=(0, 1))
            yield f"{command}, {groups} mapped groups", f"{cost.seconds:.3g} s", "", ""
    for lanes in (10, 25):
        Path("setups.py").write_text(_SETUPS.format(lanes=lanes))
        for what_if in ([], ["--fail=g480_b"]):
            cost = once([KIT, "simulate", "setups.py", "--engine=airflow==2.11.2", *what_if])
            yield " ".join([f"simulate, setups in {lanes} lanes", *what_if]), f"{cost.seconds:.3g} s", "", ""


def _with_providers():
    """Installing again what is there already takes no time."""
    folder, uv = cache_folder() / f"benchmark-{NEWEST}", find_uv_bin()
    packages = f"apache-airflow=={NEWEST}", "pandas", "apache-airflow-providers-cncf-kubernetes"
    subprocess.run([uv, "venv", "-q", "--allow-existing", "--python", sys.executable, folder], check=True)
    subprocess.run([uv, "pip", "install", "-q", "--compile-bytecode", "--python", folder, *packages], check=True)
    return folder / "bin" / "python"
