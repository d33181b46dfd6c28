"""Each module of the solver is broken on purpose in a copy of the kit, and the tests that guard it must fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import trigger_rules

KIT = Path(trigger_rules.__file__).parent
TESTS = Path(__file__).parents[1] / "conformance"
KINDS = "../dags/audit/kinds"
RACES, WHAT_IFS, HAZARDS = (f"solver/test_{name}.py" for name in ("races", "what_ifs", "hazards"))
SHARED, PAGE = "solver/test_shared_races.py", "tables/test_page_events.py"
AUDIT, DIFF, INVARIANTS = "audit/test_kinds.py", "cli/test_diff.py", "plugin/test_invariants.py"
CHOICES = "solver/test_every_choice.py"

# The module, its text before and after, and the tests that must notice.
BREAKS = [
    ("ancestry", "found[name] |= found[parent]", "pass", AUDIT),
    ("bounds", "source][: self.dag.tasks[source].items]]", "source][:0]]", RACES),
    ("bounds", "elif sees_all or not", "elif not", RACES),
    ("bounds", 'any_of(~must_be(ends, ["success"]) for ends in sources) | ', "", AUDIT),
    ("choices", "isinstance(at_index(choice, index), BadTarget) and", "False and", WHAT_IFS),
    ("comparison", "is_listed and not self.shown.issubset", "is_listed and self.shown.issubset", DIFF),
    ("conditions", "twice |= once & condition", "twice |= NEVER", RACES),
    ("diagrams", "if holds(whatever_it_takes, picks):", "if False:", CHOICES),
    ("every_choice", "sweep.undecided |= dict.fromkeys(self.followed, NEVER)", "pass", CHOICES),
    ("fail_fast", 'add(ends, "failed", stopped & decided.get("run", NEVER))', "pass", RACES),
    ("formulas", "[-number, other], ", "", HAZARDS),
    ("goals", "        self.given_up += self._open\n", "", HAZARDS),
    ("held_back", "{end: must_be(final, [end]) for", "{end: final[end] for", SHARED),
    ("influence", "get(name, inf) <= passes_ago:", "get(name, inf) <= passes_ago + 1:", SHARED),
    ("list_bounds", "found[-1] | lengths.get(length, NEVER)", "lengths.get(length, NEVER)", RACES),
    ("open_choices", "for choice in space.options[name]]", "for choice in space.options[name][:1]]", CHOICES),
    ("plain_races", "(both := fails[name] & skips[name])", "(both := fails[name] | skips[name])", RACES),
    ("possible", "if condition)", 'if condition and state != "failed")', RACES),
    ("race_search", ", *self._starts(run)]", "]", RACES),
    ("race_search", "yield instances[:-1] or instances", "yield instances", RACES),
    ("race_search", "return [*passes, *self._finishes(run),", "return passes or [*self._finishes(run),", RACES),
    ("race_search", "key = (frozenset(run.states.items()),", "key = (frozenset(run.in_progress),", RACES),
    ("races", "        return [_race_with_a_loop(bounds, timed)]", "        pass", RACES),
    ("races", "if may_be_skipped or early_start_matters:", "if False:", RACES),
    ("races", "            or bounds.reads_too_soon(instance)\n", "", RACES),
    ("races", "    yield from ((skipper, True) for skipper in bounds.skippers.get(instance, ()))\n", "", RACES),
    ("reruns", "if name in changed or (now.waves", "if name in changed and (now.waves", PAGE),
    ("resumed", "super()._add(instance)\n", "super()._add(instance); self.racing.clear()\n", RACES),
    ("rule_bounds", "both |= (skips & its_failure) | (fails & its_skip)", "both |= skips & its_failure", RACES),
    ("side_effects", 'must_end(name, "upstream_failed")', 'must_end(name, "failed")', "fixes/test_want.py"),
    ("simulation", "(choice for choice in product(*map(range, counts)) if choice not in first)", "()", RACES),
    ("single_failures", 'bounds.must_end(name, "failed")', 'bounds.might_end(name, "failed")', CHOICES),
    ("stopping", "self._bounds_apply and not self._race.racing and", "", RACES),
    ("subgraphs", "new = (new | structure.ancestors(new)) - kept", "new = new - kept", HAZARDS),
    ("sweeps", "{name: where | undecided for name, where in", "{name: where for name, where in", WHAT_IFS),
    ("versions", "(any_of if part.join in", "(all_of if part.join in", DIFF),
    ("task_ends", "must_be(ends, [state]) & is_modelled", "ALWAYS", CHOICES),
    ("what_ifs", "arms = list(traits.can_choose)", "arms = list(traits.can_choose)[:1]", WHAT_IFS),
    (f"{KINDS}/hidden_failure", 'results if result.run == "success"]', 'results if result.run == "failed"]', HAZARDS),
    (f"{KINDS}/missing_input", "bounds.might_lack_a_value(part)", "bounds.reads_too_soon(part)", AUDIT),
]


def test_every_module_has_a_break_that_still_applies():
    modules = {file.stem for file in (KIT / "solver").glob("[!_]*.py")}
    assert {module for module, *_ in BREAKS} >= modules
    for module, before, _, _ in BREAKS:
        assert before in (KIT / "solver" / f"{module}.py").read_text(), module


@pytest.mark.slow
@pytest.mark.parametrize(("module", "before", "after", "tests"), BREAKS, ids=[module for module, *_ in BREAKS])
def test_a_break_is_caught(tmp_path, module, before, after, tests):
    file = shutil.copytree(KIT, tmp_path / KIT.name) / "solver" / f"{module}.py"
    file.write_text(file.read_text().replace(before, after, 1))
    command = [sys.executable, "-m", "pytest", "-x", "-q", "-m", "not airflow and not slow", TESTS / tests]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == pytest.ExitCode.TESTS_FAILED, done.stdout
