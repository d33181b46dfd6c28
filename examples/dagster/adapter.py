"""Dagster as an engine. It speaks the protocol itself, so the Python that runs it needs Dagster and not the kit."""

import json
import os
import sys
from importlib.metadata import version
from tempfile import TemporaryDirectory

import dagster

HELLO = {
    "protocol": 2,
    "name": "Dagster",
    "version": version("dagster"),
    "answers": ["graphs"],
    "rules": ["all_success"],
    "rule_names": {"all_success": "separate_inputs"},
    "conditions": {"fan_in": "One input takes the outputs of all upstreams, as a list."},
    "states": ["success", "failed", "upstream_failed", "skipped"],
    "state_names": {"failed": "failure", "upstream_failed": "not executed"},
    "features": ["skip"],
    "always_waits": True,
    "any_failure_fails_run": True,
}


def as_op(name, does, inputs, tags=None):
    @dagster.op(name=name, ins={one: dagster.In() for one in inputs}, out=dagster.Out(is_required=False), tags=tags)
    def op(**values):
        if does == "fail":
            raise RuntimeError("this op is meant to fail")
        # An op cannot skip itself. The nearest thing is to leave out its optional output.
        if does != "skip":
            yield dagster.Output(1)

    return op


def idle_ops(tasks):
    """One for each level of the graph. They depend on nothing, and run when nothing else can.

    In process, Dagster carries out skips only after it has executed a step. If the last step leaves a task with one
    upstream skipped and another abandoned, it spins for ever. These give it further steps, and change no decision.
    """
    depth = {}
    for name, task in tasks.items():
        depth[name] = 1 + max((depth[parent] for parent in task["after"]), default=0)
    return [as_op(f"idle_{level}", "succeed", (), {"dagster/priority": "-1"}) for level in set(depth.values())]


def run(tasks):
    # A task's name can be any text, and an op's cannot.
    ids = {name: f"op_{position}" for position, name in enumerate(tasks)}
    ops, dependencies = [], {}
    for name, task in tasks.items():
        inputs = {ids[parent]: dagster.DependencyDefinition(ids[parent]) for parent in task["after"]}
        if inputs and task["rule"] == "fan_in":
            inputs = {"upstreams": dagster.MultiDependencyDefinition(list(inputs.values()))}
        ops.append(as_op(ids[name], task["does"], inputs))
        dependencies[ids[name]] = inputs
    ops += idle_ops(tasks)
    job = dagster.GraphDefinition(name="scenario", node_defs=ops, dependencies=dependencies).to_job()
    quiet = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
    with dagster.DagsterInstance.ephemeral(settings={"telemetry": {"enabled": False}}) as instance:
        result = job.execute_in_process(quiet, instance=instance, raise_on_error=False)
    states = {name: state(result.events_for_node(op)) for name, op in ids.items()}
    return {"tasks": states, "run": "success" if result.success else "failed"}


def state(events):
    kinds = {event.event_type_value for event in events}
    if "STEP_FAILURE" in kinds:
        return "failed"
    if "STEP_OUTPUT" in kinds:
        return "success"
    # A step that Dagster abandons after a failure gets no event of its own.
    return "skipped" if kinds & {"STEP_SKIPPED", "STEP_SUCCESS"} else "upstream_failed"


with TemporaryDirectory() as home:
    os.environ.update(DAGSTER_HOME=home, DAGSTER_DISABLE_TELEMETRY="1")
    print(json.dumps(HELLO), flush=True)
    for line in sys.stdin:
        for case in json.loads(line)["cases"]:
            print(json.dumps({"id": case["id"], **run(case["run"]["graph"]["tasks"])}), flush=True)
