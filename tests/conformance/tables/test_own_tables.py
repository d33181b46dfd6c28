"""An engine's tables for its own docs, and reports from saved results."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from trigger_rules import Adapter, Capabilities, Ended
from trigger_rules.checking import CheckedRun
from trigger_rules.checking.conditions import observe_conditions
from trigger_rules.engines.adapter import AdapterEngine
from trigger_rules.errors import UserError
from trigger_rules.tables.markup import render
from trigger_rules.tables.truth import own_sheet

WHEN = {
    "all_success": lambda states: set(states) <= {"success"},
    "all_done": lambda states: True,
    "lone_failure": lambda states: states.count("failed") == 1,
    "any_skip": lambda states: "skipped" in states,
}
HOSTILE = "<b>ok</b> | [a](b)"


class Jobs(Adapter):
    name = "jobs"
    protocol = 2
    stops = False
    graphs = 0
    capabilities = Capabilities(
        rules=("all_success", "all_done"),
        states=("success", "failed", "skipped"),
        features=("skip",),
        always_waits=True,
        rule_names={"all_success": "on_success", "all_done": HOSTILE},
        state_names={"success": "passed", "skipped": "omitted"},
        conditions={"lone_failure": "just one failed", "any_skip": "one was omitted"},
    )

    def run(self, run):
        self.graphs += 1
        states = {}
        for name, task in run.graph.tasks.items():
            if self.stops and "failed" in states.values():
                states[name] = "never_started"
            elif WHEN[task.rule]([states[upstream] for upstream in task.after]):
                states[name] = {"succeed": "success", "fail": "failed", "skip": "skipped"}[task.does]
            else:
                states[name] = "skipped"
        return Ended(states, "failed" if "failed" in states.values() else "success")


class ExactlyOne(Adapter):
    name = "exactly one"
    protocol = 2
    capabilities = Capabilities(
        rules=("one_success",), states=("success", "failed"), conditions={"any_failure": "one failed"}
    )

    def decide(self, decision):
        runs = (
            "failed" in decision.upstream if decision.rule == "any_failure" else decision.upstream.count("success") == 1
        )
        return "run" if runs else "skipped"


def observed(adapter):
    with AdapterEngine(adapter) as engine:
        engine.start()
        return CheckedRun(engine.info, [], conditions=observe_conditions(engine))


def rows(checked, name):
    return dict(own_sheet("compact", [name], [checked]).tables[0].rows)


def kit(*words, status=0):
    command = [Path(sys.executable).with_name("trigger-rules"), *map(str, words)]
    done = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_two_graphs_give_every_table_in_the_engines_words():
    adapter = Jobs()
    checked = observed(adapter)
    assert adapter.graphs == 2
    assert rows(checked, "on_success") == {
        "all passed": "runs",
        "some failed, blocked by an earlier failure or omitted": "ends omitted",
        "no upstreams": "runs",
    }
    assert rows(checked, "lone_failure")["some failed"] == "may or may not run"


def test_an_engine_that_stops_at_a_failure():
    adapter = Jobs()
    adapter.stops = True
    assert rows(observed(adapter), "all_done") == {
        "all passed or omitted": "runs",
        "some failed or blocked by an earlier failure": "never starts, as the run stops",
        "no upstreams": "runs",
    }


@pytest.mark.parametrize("layout", ["compact", "grid", "all"])
@pytest.mark.parametrize("form", ["markdown", "html", "rst"])
def test_names_stay_text(layout, form):
    text = render(own_sheet(layout, [], [observed(Jobs())]), form)
    assert "ok" in text
    assert "<b>" not in text


@pytest.mark.parametrize(
    ("protocol", "declared", "message"),
    [
        (1, {"conditions": {"mine": ""}}, "needs protocol 2"),
        (2, {"limits": {"mine": "It can time out."}}, "not among its `rules` or `conditions`"),
        (2, {"conditions": {"always": ""}}, "has the name of a rule"),
        (2, {"state_names": {"sucess": "ok"}}, "unknown state `sucess`"),
        (2, {"rule_names": {"always": " "}}, "1 to 200 characters"),
    ],
)
def test_bad_declarations(protocol, declared, message):
    adapter = Jobs()
    adapter.protocol, adapter.capabilities = protocol, Capabilities(**declared)
    with pytest.raises(UserError, match=message):
        observed(adapter)


def test_a_child_takes_conditions_in_graphs():
    text = kit("table", "any_skip", "--own", "--engine", "test_own_tables:Jobs")
    assert "any_skip: one was omitted" in text
    assert "not known" not in text


def test_saved_results_fill_regions_tables_and_the_page(tmp_path):
    saved, page = tmp_path / "results.json", tmp_path / "page.md"
    kit("check", "--engine", "test_own_tables:ExactlyOne", "-k", "one_success", "--save", saved, status=1)
    page.write_text("<!-- trigger-rules table --results results.json -->\n<!-- /trigger-rules -->\n")
    kit("docs", page, "--check", status=1)
    kit("docs", page)
    kit("docs", page, "--check")
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in page.read_text().splitlines()]
    assert ["some success; exactly one success", "runs"] in cells
    assert ["some success; two or more success", "ends skipped"] in cells
    assert ["some failed", "runs"] in cells
    assert "all_success" not in page.read_text()

    assert "two or more success" in kit("table", "--results", saved)
    assert "Spec" in kit("table", "one_success", "--results", saved, "--against-spec", status=1)
    both = kit("table", "always", "--results", saved, "--engine", "reference", "--format", "json", status=1)
    profile, on_saved, on_reference = json.loads(both)["tables"][0]["rows"][0]
    assert (profile, on_saved.partition(" of ")[0], on_reference) == ("core", "fails, 8", "not asked")
    html = kit("report", "--results", saved, status=1)
    assert html.index("<section") == html.index('<section id="profiles">')
