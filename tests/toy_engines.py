"""Small engines with the limits and faults of real ones."""

from trigger_rules import FEATURES, Adapter, Capabilities, Ended, Refused
from trigger_rules_ref import RULES, RefusedGraph, decide, evaluate, trace

right = decide


def always_waiting(rule, upstream):
    return "wait" if "running" in upstream else decide(rule, upstream)


def none_failed_as_all_done(rule, upstream):
    return decide("all_done" if rule == "none_failed" else rule, upstream)


def swapped_labels(rule, upstream):
    outcome = decide(rule, upstream)
    return {"skipped": "upstream_failed", "upstream_failed": "skipped"}.get(outcome, outcome)


class Whole(Adapter):
    """Everything right, in batches."""

    protocol = 2
    capabilities = Capabilities(answers=("decisions", "graphs"), features=FEATURES)

    def answer(self, questions):
        return [self.run(one) if hasattr(one, "graph") else self.decide(one) for one in questions]

    def decide(self, decision):
        return decide(decision.rule, decision.upstream, decision.setups)

    def run(self, run):
        try:
            result = evaluate(run.graph, run.order, stop=run.stop, then=run.then)
        except RefusedGraph:
            return Refused()
        return Ended(result.tasks, result.run, trace(run.graph, run.order), result.reruns)


class Sequential(Adapter):
    """Runs graphs a task at a time, calls every blocked task skipped, and fails the run on any failure."""

    capabilities = Capabilities(
        rules=tuple(rule for rule in RULES if rule != "always"),
        states=("success", "failed", "skipped"),
        features=("skip",),
        always_waits=True,
        any_failure_fails_run=True,
    )
    blocked_by_failure = "upstream_failed"

    def run(self, run):
        states = {}
        for name, task in run.graph.tasks.items():
            outcome = decide(task.rule, [states[parent] for parent in task.after])
            ran = {"succeed": "success", "fail": "failed", "skip": "skipped"}[task.does]
            states[name] = {"run": ran, "skipped": "skipped", "upstream_failed": self.blocked_by_failure}[outcome]
        shown = {name: state.replace("upstream_failed", "skipped") for name, state in states.items()}
        return Ended(shown, "failed" if "failed" in states.values() else "success")


class Leaky(Sequential):
    """Forgets a failure one hop on."""

    blocked_by_failure = "skipped"


def run_workflow(steps):
    """The engine behind the adapter in docs/protocol.md."""
    states = {}
    for name, step in steps.items():
        outcome = decide(step["when"], [states[parent] for parent in step["needs"]])
        states[name] = {"true": "success", "false": "failed"}[step["command"]] if outcome == "run" else outcome
    return states
