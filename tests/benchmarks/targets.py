"""Each target beside its baseline. A benchmark yields rows: the work, its figure, the baseline's, and the ratio."""

import sys
from functools import partial
from pathlib import Path

from inputs import SHAPES, decisions_file, export_file, graph_file, layers
from measuring import BIN, KIT, in_turns, once, timed

from trigger_rules import Ended, GraphRun, open_engine
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.question import WhatIf
from trigger_rules.dags.what_if.release import Release
from trigger_rules.dags.why.explanation import explain_run
from trigger_rules.dags.why.export import read_export
from trigger_rules.dags.why.fitting import fit
from trigger_rules.dags.why.output import as_text
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import expand, load_file
from trigger_rules_ref import evaluate

AIRFLOW = f"airflow=={NEWEST}"
PYTEST = [BIN / "pytest", "-q", "-p", "no:cacheprovider", "test_empty.py"]

IDLE_ENGINE = """
import json, sys
print('{"protocol": 1}', flush=True)
for line in sys.stdin:
    print("\\n".join('{"id": %d, "outcome": "run"}' % case["id"] for case in json.loads(line)["cases"]), flush=True)
"""


def airflow():
    once([KIT, "check", "--engine", AIRFLOW, "--id", "always-met"])
    check = [KIT, "check", "--engine"]
    ours = once([*check, AIRFLOW])
    slow = once([*check, f"{AIRFLOW}+execute"])
    yield "the spec on Airflow: check; +execute", *_seconds(ours, slow), f"{slow.seconds / ours.seconds:.1f}x faster"
    through = once([BIN / "pytest", "-q", f"--trigger-engine={AIRFLOW}"])
    yield "the same through pytest, on one core", f"{through.seconds:.3g} s", "", ""


def per_case():
    """The cost of one more case: the difference between a small run and a large one."""
    Path("idle.py").write_text(IDLE_ENGINE)
    files = [decisions_file(count, upstream="any") for count in (10, 410)]
    cases = [sum(len(expand(scenario)) for scenario in load_file(file)) for file in files]
    suites = [_cwl_suite(count) for count in (10, 1010)]
    few, many, their_few, their_many = in_turns(
        5,
        *(partial(once, [KIT, "check", file, "--engine", f"exec:{sys.executable} idle.py"]) for file in files),
        *(partial(once, [BIN / "cwltest", "--test", suite, "--tool", "true"]) for suite in suites),
    )
    ours = (many.seconds - few.seconds) / (cases[1] - cases[0]) * 1000
    theirs = (their_many.seconds - their_few.seconds) / 1000 * 1000
    yield "one more case: check; cwltest", f"{ours:.2g} ms", f"{theirs:.2g} ms", f"{theirs / ours:.0f}x lower"


def start_up():
    Path("test_empty.py").write_text("def test_empty(): pass\n")
    bare, check, explain = in_turns(
        21,
        partial(once, PYTEST, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
        partial(once, [KIT, "check"]),
        partial(once, [KIT, "explain", "all_success", "failed", "skipped"]),
    )
    for name, cost in (("check", check), ("explain", explain)):
        yield f"{name}; pytest on one empty test", *_seconds(cost, bare), f"{cost.seconds / bare.seconds:.2f}x"
    loaded, disabled = in_turns(101, partial(once, PYTEST), partial(once, [*PYTEST, "-p", "no:trigger_rules"]))
    more = f"{loaded.seconds / disabled.seconds - 1:+.1%}"
    yield "an unrelated pytest run: with the plugin; without", *_seconds(loaded, disabled), more


def what_if():
    [scenario] = load_file(graph_file(layers(300), "layers"))
    question = WhatIf.of(fail=["t290"])
    [ours] = in_turns(51, partial(timed, lambda: predict(question.applied(scenario), Release(NEWEST)).states))
    with open_engine(f"{AIRFLOW}+execute") as engine:

        def execute():
            assert isinstance(engine.ask([GraphRun(question.applied(scenario).graph)])[0].answer, Ended)

        [theirs] = in_turns(3, partial(timed, execute))
    ratio = f"{theirs.seconds / ours.seconds:,.0f}x faster"
    yield "a what-if on 300 tasks; dag.test()", f"{ours.seconds * 1000:.2g} ms", f"{theirs.seconds:.3g} s", ratio


def why():
    """A run of 10,000 task instances in which an early task failed: once the graph is read, and the whole command."""

    def explain(scenario, export):
        as_text(explain_run(fit(scenario, read_export(export))))

    for shape in (layers, *SHAPES):
        [scenario] = load_file(file := graph_file(shape(10_000), shape.__name__))
        failing = WhatIf.of(fail=[list(scenario.graph.tasks)[1]]).applied(scenario)
        export = export_file(evaluate(failing.graph).instances(), shape.__name__)
        costs = in_turns(
            3, partial(timed, partial(explain, scenario, export)), partial(once, [KIT, "why", file, "--run", export])
        )
        yield f"why, {shape.__name__}: graph read; whole command", *_seconds(*costs), ""


def growth():
    """Start-up flatters the ratio, so it is also given net: less the cost of the same command on a tiny file."""
    graphs = [graph_file(layers(size), f"layers-{size}") for size in (20, 1_000, 10_000)]
    lists = [decisions_file(count) for count in (1, 5_000, 50_000)]
    load = [sys.executable, "-c", "import sys; from trigger_rules.scenarios import load; load(sys.argv[1:])"]
    check, report = [KIT, "check"], [KIT, "report", "--engine", "reference", "--output", "report.html"]
    for name, command, files in [
        ("load, tasks", load, graphs),
        ("simulate, tasks", [KIT, "simulate"], graphs),
        ("check, tasks", check, graphs),
        ("report, tasks", report, graphs),
        ("load, scenarios", load, lists),
        ("check, scenarios", check, lists),
        ("report, scenarios", report, lists),
    ]:
        tiny, small, large = in_turns(11, *(partial(once, [*command, file]) for file in files))
        ratios = (
            f"{what} {big / middle:.1f}x (net {(big - base) / (middle - base):.1f}x)"
            for what, base, middle, big in zip(("time", "memory"), tiny, small, large, strict=True)
        )
        yield f"{name}: 10x; 1x", *_seconds(large, small), ", ".join(ratios)


def _seconds(*costs):
    return (f"{cost.seconds:.3g} s" for cost in costs)


def _cwl_suite(count):
    Path("tool.cwl").touch()
    tests = "".join(f"- {{id: t{n}, doc: nothing, tool: tool.cwl, output: {{}}}}\n" for n in range(count))
    Path(f"cwl-{count}.yaml").write_text(tests)
    return f"cwl-{count}.yaml"
