import os
import subprocess
import sys
from pathlib import Path

import pytest

MINE = """\
scenarios:
  - {id: first, tags: quick, rule: all_done, upstream: [success], expect: run}
  - id: second
    about: A failure blocks it.
    rule: none_failed
    upstream: {some: failed}
    expect: upstream_failed
"""


def test_the_reference_passes_the_spec(check_json):
    report = check_json()
    assert report["exit"] == 0 and len(report["rules"]) == 13
    assert report["summary"] == {**dict.fromkeys(report["summary"], 0), "passed": report["summary"]["passed"]}


def test_a_failure_says_where_what_why_and_how_to_repeat(write, command):
    write("mine.yaml", MINE)
    result = command("check", "mine.yaml", "--engine=toy_engines:none_failed_as_all_done")
    assert result.exit_code == 1
    assert (
        "   mine.yaml:3: second[failed]\n"
        "     about:    A failure blocks it.\n"
        "     case:     none_failed after [failed]\n"
        "     expected: upstream_failed\n"
        "     got:      run\n"
        "     reason:   upstream_failed: none_failed, and 1 upstream failed\n"
    ) in result.output
    assert "trigger-rules check mine.yaml --engine=toy_engines:none_failed_as_all_done --id=second\n" in result.output


@pytest.mark.parametrize("name", ["it's $(touch hit) *", "--record"])
def test_the_repeat_command_survives_a_shell(write, check_json, name):
    write("a b.yaml", MINE.replace("first", f'"{name}"').replace("expect: run", "expect: wait"))
    (finding,) = check_json("a b.yaml")["findings"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    again = subprocess.run(["bash", "-c", finding["repeat"]], capture_output=True, text=True, env={"PATH": path})
    assert "1 case: 0 passed, 1 failed" in again.stdout and not Path("hit").exists()


def test_engine_output_cannot_drive_the_terminal(write, command):
    write("mine.yaml", MINE)
    write("loud.py", "def decide(rule, upstream):\n    print('\\x1b]0;title\\x07')\n    raise Exception('\\x1b[2J')")
    output = command("check", "mine.yaml", "--engine=loud:decide", "--id=first").output
    assert r"\x1b]0;title\x07" in output and r"\x1b[2J" in output and "\x1b" not in output


@pytest.mark.parametrize(
    "words",
    [["-k", "FIRST"], ["-k", "not sec and s or absent"], ["--tag=quick"], ["--id=first"]],
)
def test_selection(write, check_json, words):
    write("mine.yaml", MINE)
    assert check_json("mine.yaml", *words)["summary"]["passed"] == 1


def test_a_tag_leaves_out_part_of_a_pattern(write, check_json):
    write("mine.yaml", MINE)
    whole, inside, outside = (
        check_json("mine.yaml", *words)["summary"]["passed"]
        for words in ([], ["--tag=removed"], ["--exclude-tag=removed"])
    )
    assert whole == inside + outside and inside > 1 and outside > 1


def test_a_run_that_checked_nothing_fails(write, check_json):
    write("graph.yaml", "scenarios: [{id: g, tasks: {a: {}}, expect: {run: success}}]")
    assert check_json("-k", "no-such-id")["exit"] == 2
    report = check_json("graph.yaml", "--engine=toy_engines:right")
    assert (report["exit"], report["unsupported"]) == (2, [{"why": "the engine does not run graphs", "cases": 1}])


def test_jobs_change_no_result(check_json):
    engine = "--engine=toy_engines:swapped_labels"
    assert check_json(engine, "--jobs=2") == check_json(engine)
