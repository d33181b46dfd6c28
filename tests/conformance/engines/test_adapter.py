import re
import sys
from pathlib import Path

import pytest

from trigger_rules import Adapter, Decision, open_engine
from trigger_rules.engines import Broken

QUESTIONS = [Decision("all_done", ()), Decision("always", ()), Decision("all_done", ())]


def faults(engine):
    with open_engine(engine, timeout=2) as running:
        return [isinstance(reply.answer, Broken) for reply in running.ask(QUESTIONS)]


@pytest.mark.parametrize(
    "mischief", [lambda: 1 / 0, lambda: sys.exit(0), lambda: pytest.skip(), lambda: None, lambda: True, lambda: "ran"]
)
def test_in_process_mischief_is_an_error_for_its_case(mischief):
    def decide(rule, upstream):
        return mischief() if rule == "always" else "run"

    class Batching(Adapter):
        def answer(self, questions):
            return [decide(one.rule, one.upstream) for one in questions]

    assert faults(decide) == faults(Batching) == [False, True, False]


def test_too_few_answers_are_an_error():
    class Short(Adapter):
        def answer(self, questions):
            return ["run"]

    assert any(faults(Short()))


@pytest.mark.parametrize("mischief", ["os._exit(0)", "input()", "sys.exit()"])
def test_a_module_is_contained_in_a_child(write, mischief):
    source = f"""
        import os, sys
        print("loading")
        def decide(rule, upstream):
            os.system("echo chatter")
            return {mischief} if rule == "always" else "run"
    """
    write("mine.py", source)
    write("msgspec.py", "raise SystemExit('the working folder must not shadow what the kit needs')")
    assert faults("mine:decide") == [False, True, False]


def test_the_adapter_in_the_manual_works(write, check_json):
    page = (Path(__file__).parents[3] / "docs/protocol.md").read_text()
    write("adapter.py", re.search(r"```python\n(from trigger_rules import Adapter.*?)```", page, re.DOTALL)[1])
    write("my_engine.py", "from toy_engines import run_workflow")
    report = check_json("--engine=adapter:MyEngine")
    assert report["exit"] == 0 and report["summary"]["passed"] > 100
