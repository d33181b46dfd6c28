"""Runs the bundled spec against each mutant of the evaluator. docs/mutation.md has the figures.

Usage: python tests/mutation/evaluator.py [MODULE...], where a MODULE is such as rules.py or orders/races.py.
"""

import sys
from collections import Counter, defaultdict
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import yaml
from mutants import mutants
from tabulate import tabulate
from trial import EVALUATOR, verdict

from trigger_rules import GraphRun
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.fuzzing.search import as_scenario, drawn
from trigger_rules.scenarios import dump, expand, load_spec

# Re-exports, the classes that scenarios are loaded into, and the wording of reasons.
NOT_MUTATED = {"__init__.py", "model.py", "reasons.py"}
COLUMNS = ["wrong answer", "crash", "time-out", "survived"]
DRAWN_GRAPHS = 500

SPEC = sorted(map(expand, load_spec()), key=len)
DRAWN = []


def drawn_scenarios():
    """Seeded graphs that expect what the evaluator says before it is changed. Many have a race, where mistakes hide."""
    for number, question in enumerate(drawn(ReferenceEngine.capabilities, Random(0))):
        opening = question.order[: len(question.order) // 2] if number % 5 == 0 else ()
        scenario = as_scenario(GraphRun(question.graph, opening))
        if scenario and (1 < len(scenario.expect) < 6 or (len(scenario.expect) == 1 and number % 24 == 0)):
            yield scenario


def judged(module, source):
    """The spec's verdict and, for a survivor, a drawn graph on which it goes wrong, if there is one."""
    by_spec = verdict(module, source, SPEC, ("failed", "error"), seconds=3)
    # On a drawn graph, an error means only that the mutant gave up its search sooner, and said so.
    goes_wrong = by_spec == "survived" and verdict(module, source, DRAWN, ("failed",), seconds=60) != "survived"
    return by_spec, dump([DRAWN[0][0].scenario]) if goes_wrong else None


def faults(module, survivors, explained):
    """Survivors must change no result on the drawn graphs, and be just those that survivors.yaml counts."""
    for place in {**survivors, **explained}:
        found, (expected, _why) = survivors[place], explained.get(place, (0, ""))
        if len(found) != expected:
            changes = "".join(f"\n    {mutant.change}" for mutant, _ in found)
            yield f"{module}, in {place}: {len(found)} survive, and survivors.yaml explains {expected}{changes}"
        for mutant, example in found:
            if example:
                yield f"{module}, in {place}: the spec misses `{mutant.change}`, which goes wrong on\n{example}"


def main(chosen):
    explained = yaml.safe_load(Path(__file__).with_name("survivors.yaml").read_text(encoding="utf-8"))
    files = [file for file in sorted(EVALUATOR.rglob("*.py")) if file.name not in NOT_MUTATED]
    sources = {file.relative_to(EVALUATOR).as_posix(): file.read_text(encoding="utf-8") for file in files}
    if not set(chosen) <= sources.keys():
        sys.exit(f"{__doc__}\nThe modules are {', '.join(sources)}.")
    DRAWN.extend(map(expand, islice(drawn_scenarios(), DRAWN_GRAPHS)))
    if judged("rules.py", sources["rules.py"]) != ("survived", None):
        sys.exit("The evaluator fails as it is, so every mutant would seem to be killed.")

    tallies, status = {}, 0
    with get_context("fork").Pool() as pool:
        for module in chosen or sources:
            made, survivors = mutants(sources[module]), defaultdict(list)
            verdicts = pool.starmap(judged, [(module, mutant.source) for mutant in made], chunksize=4)
            tallies[module] = Counter(by_spec for by_spec, _ in verdicts)
            for mutant, (by_spec, example) in zip(made, verdicts, strict=True):
                if by_spec == "survived":
                    survivors[mutant.place].append((mutant, example))
            for fault in faults(module, survivors, explained.get(module, {})):
                print(fault, flush=True)
                status = 1
    tallies["all"] = sum(tallies.values(), Counter())
    rows = [[name, counts.total(), *(counts[column] for column in COLUMNS)] for name, counts in tallies.items()]
    print(tabulate(rows, ["module", "mutants", *COLUMNS], tablefmt="github"))
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
