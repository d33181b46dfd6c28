"""dagprobe as an engine. It speaks the protocol itself, so the Python that runs it needs dagprobe and not the kit."""

import json
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from dagprobe.task_test import run_dag, trigger_rule_decide

HELLO = {
    "protocol": 1,
    "name": "dagprobe",
    "version": version("dagprobe"),
    "answers": ["decisions", "graphs"],
    "rules": [
        *("all_success", "all_failed", "all_done", "all_done_min_one_success", "all_skipped", "always"),
        *("one_success", "one_failed", "one_done", "none_failed", "none_failed_min_one_success", "none_skipped"),
    ],
    "states": ["success", "failed", "upstream_failed", "skipped"],
    "features": ["skip", "branch", "short_circuit", "groups"],
    "always_waits": True,
    "any_failure_fails_run": True,
}
BUILDER = Path(__file__).with_name("dag.py").read_text(encoding="utf-8")


def decide(rule, upstream):
    if upstream:
        return {"outcome": trigger_rule_decide(rule, ["ok" if state == "success" else state for state in upstream])}
    # dagprobe never calls its rule function for a task without upstreams, so only a run can tell.
    task = {"after": [], "rule": rule, "does": "succeed", "branch": None, "short_circuit": None, "group": None}
    state = run({"tasks": {"task": task}, "groups": {}})["tasks"]["task"]
    return {"outcome": "run" if state == "success" else state}


def run(graph):
    with TemporaryDirectory() as folder:
        file = Path(folder, "scenario.py")
        file.write_text(f"{BUILDER}\nbuild({graph!r})\n", encoding="utf-8")
        result = run_dag(file, "scenario")
    if "<setup>" in result.failures:
        raise RuntimeError(result.failures["<setup>"])
    names = list(graph["tasks"])
    tasks = {
        names[int(task_id.rpartition("_")[2])]: "success" if status == "ok" else status
        for task_id, status in result.statuses.items()
    }
    return {"tasks": tasks, "run": "failed" if result.failures else "success"}


print(json.dumps(HELLO), flush=True)
for line in sys.stdin:
    for case in json.loads(line)["cases"]:
        asked = case.get("decision")
        answer = decide(asked["rule"], asked["upstream"]) if asked else run(case["run"]["graph"])
        print(json.dumps({"id": case["id"], **answer}), flush=True)
