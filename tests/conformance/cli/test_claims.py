"""Profiles, `--require`, `--save` and the badge, on the command line and in pytest."""

import json
import shlex
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from trigger_rules import FEATURES, Adapter, Capabilities, Ended, Refused
from trigger_rules.checking import CheckedRun, check
from trigger_rules.checking.saved import load_results, save_results
from trigger_rules.engines import open_engine
from trigger_rules.scenarios import expand, load_spec, spec_files
from trigger_rules.scenarios.profiles import profile_of
from trigger_rules_ref import ENDS_AS, decide

REFUSALS = next(path for path in spec_files() if path.name.startswith("refusals"))
# All of one small profile.
SMALL = [f"--id={one.id}" for one in load_spec() if profile_of(expand(one)[0]) == "refusals"]
OWN = "scenarios:\n  - {id: own, rule: all_success, upstream: [success], expect: run}\n"
STALE = "r.json was not updated: any `conforms` in it is from an earlier run"
WRONG = "def decide(rule, upstream):\n    return 'skipped'\n"


class Waits(Adapter):
    capabilities = Capabilities(answers=("graphs",), features=("skip",), always_waits=True)

    def run(self, run):
        states, tasks = {}, run.graph.tasks
        for name, task in tasks.items():
            outcome = decide(task.rule, [states[parent] for parent in task.after])
            states[name] = ENDS_AS[task.does] if outcome == "run" else outcome
        leaves = set(tasks).difference(*(task.after for task in tasks.values()))
        has_failed = any(states[leaf] in ("failed", "upstream_failed") for leaf in leaves)
        return Ended(states, "failed" if has_failed else "success")


class RunsEverything(Adapter):
    capabilities = Capabilities(features=FEATURES)

    def decide(self, decision):
        return "run"

    def run(self, run):
        return Ended(dict.fromkeys(run.graph.tasks, "success"), "success")


class DeclaresLittle(RunsEverything):
    capabilities = Capabilities(rules=("all_success",), states=("success",))


class DoesNothing(Adapter):
    capabilities = Capabilities(features=FEATURES, always_waits=True)

    def decide(self, decision):
        return "wait"

    def run(self, run):
        return Refused()


def checked_on(adapter):
    with open_engine(adapter) as engine:
        return CheckedRun(engine.info, [result for one in load_spec() for result in check(engine, expand(one))])


@pytest.fixture
def saved(command):
    assert command("check", *SMALL, "--save=r.json").exit_code == 0
    return Path("r.json")


def test_an_engine_that_waits_and_only_runs_graphs_conforms_to_core():
    profiles = checked_on(Waits()).profiles
    assert (profiles["core"], profiles["early_decisions"], profiles["mapping"]) == ("conforms", "partial", "partial")


@pytest.mark.parametrize("adapter", [RunsEverything, DeclaresLittle, DoesNothing])
def test_an_engine_without_logic_conforms_to_nothing_and_its_run_is_saved_whole(adapter, tmp_path):
    checked = checked_on(adapter())
    assert "conforms" not in checked.profiles.values()
    checked = replace(checked, conditions={"own": {frozenset(["success", "failed"]): "never_runs"}})
    save_results(tmp_path / "r.json", checked, "again")
    loaded = load_results(tmp_path / "r.json")
    assert loaded.results == [result._replace(log="") for result in checked.results]
    assert (loaded.conditions, loaded.profiles) == (checked.conditions, checked.profiles)
    assert loaded.engine.capabilities.rules == adapter.capabilities.rules


def test_the_reference_conforms_to_every_profile(check_json):
    document = check_json("--require=core", "--require=mapping")
    assert (set(document["profiles"].values()), document["exit"]) == ({"conforms"}, 0)


def test_a_run_that_leaves_one_case_out_is_partial(command):
    words = ["check", "-k", "not single-task"]
    assert command(*words, "--require=mapping").exit_code == 0
    result = command(*words, "--require=mapping", "--require=core")
    assert result.exit_code == 1
    assert "`core` is required, but its claim is `partial`" in result.output


def test_a_quick_run_earns_no_claim_even_once_saved(command):
    result = command("check", "--quick", "--save=r.json")
    assert "Conforms to no profile: a quick run earns no claim." in result.output
    checked = load_results(Path("r.json"))
    assert (checked.is_quick, set(checked.profiles.values())) == (True, {"partial"})
    assert "--quick" in checked.command


def test_a_copy_of_the_spec_earns_no_claim(command, write):
    copy = write("copy.scenarios.yaml", REFUSALS.read_text(encoding="utf-8"))
    output = command("check", copy).output
    assert "Conforms to no profile: claims rest on the bundled spec" in output


def test_a_known_failure_fails_its_profile(check_json, write):
    write("wrong.py", WRONG)
    words = ["--engine=wrong:decide", "-k", "all_success", "--known=k.yaml"]
    document = check_json(*words, "--record")
    assert (document["profiles"]["core"], document["exit"]) == ("fails", 0)
    assert check_json(*words, "--require=core")["exit"] == 1


def test_an_unknown_profile_lists_the_known_ones(command):
    result = command("check", "--require=cor")
    assert result.exit_code == 2
    assert "core, all_rules" in result.output


def test_the_saved_command_writes_the_same_file(command, saved):
    first, checked = saved.read_bytes(), load_results(saved)
    assert command(*shlex.split(checked.command)[1:], "--save", saved).exit_code == 0
    assert saved.read_bytes() == first
    assert str(REFUSALS.parent).encode() not in first
    assert checked.conditions["all_success"][frozenset(["failed"])] == "upstream_failed"


@pytest.mark.parametrize("name", ["own.scenarios.yaml", "wrong.py", "k.yaml", "missing/r.json", "."])
def test_saving_never_replaces_an_input(command, write, name):
    inputs = {write("own.scenarios.yaml", OWN): OWN, write("wrong.py", WRONG): WRONG}
    result = command("check", ".", "--engine=wrong:decide", "--known=k.yaml", "--record", "--save", name)
    assert result.exit_code == 2
    assert result.output.startswith(f"error: {name}: ")
    assert {path: path.read_text() for path in inputs} == inputs


@pytest.mark.parametrize(
    ("change", "claim"),
    [
        (lambda entry: entry["graph"].update(about="other prose"), "conforms"),
        (lambda entry: entry["graph"].update(id="since-renamed"), "partial"),
        (lambda entry: entry["graph"].update(expect=[{"run": "failed"}]), "partial"),
    ],
)
def test_results_of_another_spec_open_whole(saved, change, claim):
    before, document = load_results(saved), json.loads(saved.read_text())
    change(next(entry for entry in document["scenarios"] if entry.get("graph", {}).get("expect") == "refused"))
    saved.write_text(json.dumps(document))
    after = load_results(saved)
    assert (before.profiles["refusals"], after.profiles["refusals"]) == ("conforms", claim)
    assert len(after.results) == len(before.results)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-50], "or a damaged one"),
        (lambda text: "[]", "not a results file"),
        (lambda text: text.replace('"version":2,', '"version":99,', 1), "upgrade the kit"),
        (lambda text: text.replace('"status":"passed"', '"status":"fine"', 1), "$.scenarios[0].results"),
        (lambda text: text.replace('"results":[[1,', '"results":[[2,', 1), "one result for each of its cases"),
    ],
)
def test_a_bad_results_file_gets_a_clear_error(command, saved, damage, message):
    saved.write_text(damage(saved.read_text()))
    result = command("badge", saved)
    assert result.exit_code == 2
    assert result.output.startswith("error: r.json: ")
    assert message in result.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_results_open_and_are_replaced_whatever_their_encoding(command, saved, encoding):
    before = load_results(saved)
    saved.write_text(saved.read_text("utf-8"), encoding)
    assert load_results(saved) == before
    assert command("check", *SMALL, "--save", saved).exit_code == 0


@pytest.mark.parametrize("trouble", ["--engine=missing:decide", "missing.yaml", "-kno_such_id", "--jobs=0", "--record"])
def test_a_run_that_saves_nothing_warns_of_the_earlier_claim(command, saved, trouble):
    before = saved.read_bytes()
    result = command("check", trouble, "--save", saved)
    assert (result.exit_code, STALE in result.stderr, saved.read_bytes()) == (2, True, before)


@pytest.mark.parametrize("trouble", ["--trigger-engine=missing:decide", "--trigger-require=cor", "-kno_such_id"])
def test_so_does_pytest(pytester, saved, trouble):
    result = pytester.runpytest(trouble, f"--trigger-id={SMALL[0][5:]}", f"--trigger-save={saved.absolute()}")
    assert (result.ret, STALE in result.stderr.str()) == (2, True)


@pytest.mark.parametrize("words", [["badge", "--profile=refusals"], ["table", "always", "--results"]])
def test_and_so_does_a_command_that_shows_claims(command, saved, words):
    for _ in range(2):
        assert command(*words, saved, "-o", "shown").stderr == ""
    assert "warning: shown was not updated" in command(*words, "missing.json", "-o", "shown").stderr


def test_a_badge_shows_the_claim_and_keeps_text_as_text(command, saved):
    def texts(*words):
        image = ElementTree.fromstring(command("badge", saved, *words).stdout)
        return [one.text for one in image.findall("{*}text")]

    assert texts() == ["trigger rules", "core: not asked"]
    assert texts("--profile=refusals", '--label=<a b="&">\x01') == ['<a b="&">\\x01', "refusals: conforms"]
    assert command("badge", saved, "-o", saved).exit_code == 2


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_pytest_requires_and_saves(pytester, command, saved, workers):
    words = ["--trigger-engine=reference", *(word.replace("--", "--trigger-", 1) for word in SMALL), *workers]
    target = saved.with_name("p.json").absolute()
    result = pytester.runpytest_subprocess(
        *words, "--trigger-require=refusals", "--trigger-require=core", f"--trigger-save={target}"
    )
    assert result.ret == 1
    result.stdout.re_match_lines([r" +refusals +conforms", "The profile `core` is required"])
    result.stdout.no_fnmatch_line("The profile `refusals`*")
    ours, theirs = load_results(target), load_results(saved)
    assert (ours.profiles, ours.conditions) == (theirs.profiles, theirs.conditions)
    assert ours.conditions_below == theirs.conditions_below is not None
    assert ours.command.startswith("pytest ")


def test_a_pytest_run_that_checks_nothing_meets_no_requirement(pytester):
    pytester.makepyfile("def test_other(): pass")
    assert pytester.runpytest("--trigger-require=core").ret == 2
