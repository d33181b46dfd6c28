"""Past a limit, a quick refusal. Each file is loaded by a child process with a cap on its memory and time."""

import subprocess
import sys

import pytest

from trigger_rules import limits

pytest.importorskip("resource")

LOAD = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from trigger_rules.errors import UserError
from trigger_rules.scenarios import load_file
try:
    print(len(load_file(sys.argv[1])), "loaded")
except UserError as error:
    print(error)
"""


def graph(tasks, groups=()):
    return f"scenarios: [{{id: x, tasks: {{{', '.join(tasks)}}}, groups: {{{', '.join(groups)}}}}}]"


def doubling(first, step):
    return f"anchors:\n- &a0 {first}\n" + "".join(f"- &a{n + 1} {step.replace('N', str(n))}\n" for n in range(60))


FILES = {
    "limit of 64 MiB": lambda: "#" * (limits.FILE_BYTES + 1),
    "nested deeper": lambda: "[\n" * 1_000_000,
    "values, with aliases": lambda: doubling("x", "[*aN, *aN]"),
    "with aliases written out": lambda: doubling("{k: v}", "{<<: [*aN, *aN]}"),
    "10,000,000 values": lambda: f"a: &a {'x' * 1_000_000}\nb: [{'*a, ' * 1000}]",
    "tasks and groups": lambda: graph(f"t{n}: " for n in range(limits.TASKS + 1)),
    "groups nested deeper": lambda: graph(
        ["a: {}"], ["g0: {}", *(f"g{n + 1}: {{group: g{n}}}" for n in range(10_000))]
    ),
    "a map longer": lambda: graph([f"a: {{map: {'9' * 5000}}}"]),
    "task instances": lambda: graph((f"t{n}: {{group: g}}" for n in range(101)), ["g: {map: 10000}"]),
    "1,000,000 task instances": lambda: (
        "scenarios:\n" + "".join(f"- {{id: s{n}, tasks: {{a: {{map: 10000}}}}}}\n" for n in range(20_000))
    ),
    "with patterns expanded": lambda: (
        "scenarios:\n" + "".join(f"- {{id: s{n}, rule: always, upstream: any}}\n" for n in range(5000))
    ),
    "1 loaded": lambda: graph(["t0: {}", *(f"t{n + 1}: {{after: t{n}}}" for n in range(10_000))]),
    "50000 loaded": lambda: (
        "scenarios:\n" + "".join(f"- {{id: s{n}, rule: always, upstream: []}}\n" for n in range(50_000))
    ),
}


@pytest.mark.parametrize("message", FILES)
def test_under_a_cap(tmp_path, message):
    (path := tmp_path / "big.yaml").write_text(FILES[message]())
    child = subprocess.run([sys.executable, "-c", LOAD, path], capture_output=True, text=True, timeout=60, check=True)
    path.unlink()
    assert message in child.stdout
