"""Tries every mutant of the reference on the spec, and each survivor on drawn graphs. See docs/mutation.md."""

import gc
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from itertools import islice
from random import Random

from tabulate import tabulate

from mutation.mutants import mutants
from mutation.trial import MODULES, SOURCES, EveryOrder, OneRun, can_be_searched, changed_reference
from trigger_rules import GraphRun
from trigger_rules.checking.fuzzing.cases import as_scenario, drawn
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.scenarios import dump, expand, load_spec

# Re-exports and wording.
MUTATED = sorted(SOURCES.keys() - {"__init__", "reasons"})
COLUMNS = ["mutants", "wrong answer", "crash", "timeout", "not reached", "same results", "missed"]
# The most steps of a search that is tried. Larger graphs are only run once.
SPEC_STEPS, DRAWN_STEPS = 500, 100


class Trials:
    """A mutant faces only the trials that reach its statement, since it cannot change the others."""

    def __init__(self, trials):
        self.trials, self._by_line = list(trials), defaultdict(set)
        # The functions of the model run as a question is built, so the lines are those of a fresh copy.
        reference = changed_reference(first := next(iter(MODULES)), SOURCES[first])
        caches = [
            one for name in MODULES for one in vars(_copy_of(name, reference)).values() if hasattr(one, "cache_clear")
        ]
        for number, trial in enumerate(self.trials):
            for cached in caches:
                cached.cache_clear()
            for line in lines_run(lambda trial=trial: trial.answer(reference)):
                self._by_line[line].add(number)
        # Neighbouring mutants tend to fail the same trial, so the latest to catch one goes first.
        self._order = list(range(len(self.trials)))

    def reaching(self, module, mutant):
        if mutant.lines is None:
            return set(self._order)
        return set().union(*(self._by_line.get((module, line), ()) for line in mutant.lines))

    def first_failure(self, module, mutant, reference):
        """The verdict and its case, or None."""
        for number in filter(self.reaching(module, mutant).__contains__, self._order):
            if (verdict := self.trials[number].verdict(reference)) != "passed":
                self._order.remove(number)
                self._order.insert(0, number)
                return verdict, self.trials[number].case
        return None


def _copy_of(name, reference):
    return reference if name == "__init__" else sys.modules[f"{reference.__package__}.{name}"]


def lines_run(function):
    by_module = {name: set() for name in MODULES}

    def tracer(lines):
        def on_line(frame, _event, _argument):
            lines.add(frame.f_lineno)
            return on_line

        return on_line

    tracers = {name: tracer(lines) for name, lines in by_module.items()}
    sys.settrace(lambda frame, _event, _argument: tracers.get(frame.f_code.co_filename))
    try:
        function()
    finally:
        sys.settrace(None)
    return [(name, line) for name, lines in by_module.items() for line in lines]


def drawn_cases(count):
    """Seeded graphs, smallest first, which expect what the kit says before the reference is changed."""
    runs = (one for one in drawn(ReferenceEngine.capabilities, Random(0)) if isinstance(one, GraphRun))
    cases = (case for scenario in map(as_scenario, runs) if scenario for case in expand(scenario))
    return sorted(islice(cases, count), key=lambda case: len(repr(case.question)))


class Judge:
    def __init__(self, spec, graphs):
        self.spec_runs, self.drawn_runs = Trials(map(OneRun, spec)), Trials(map(OneRun, graphs))
        self.spec_searches = Trials(EveryOrder(case) for case in spec if can_be_searched(case, SPEC_STEPS))
        small = [case for case in graphs if can_be_searched(case, DRAWN_STEPS)]
        self.drawn_searches = Trials(map(EveryOrder, small))
        self.drawn_races = Trials(EveryOrder(case) for case in small if len(case.expect) > 1)

    def verdict(self, module, mutant):
        """One of `COLUMNS`, and for `missed` the drawn case that shows it."""
        try:
            reference = changed_reference(module, mutant.source)
        except Exception:
            return "crash", None
        # Other engines are not searched, so a mutant that gets one run wrong must fail one run of the spec.
        stages = [(self.spec_runs, self.drawn_runs)]
        # Searches take most of the time. For code that single runs reach, they add most where a graph has a race.
        only_races = self.drawn_runs.reaching(module, mutant)
        stages.append((self.spec_searches, self.drawn_races if only_races else self.drawn_searches))
        for spec, graphs in stages:
            if failure := spec.first_failure(module, mutant, reference):
                return failure[0], None
            if failure := graphs.first_failure(module, mutant, reference):
                return "missed", failure[1]
        is_reached = any(trials.reaching(module, mutant) for stage in stages for trials in stage)
        return "same results" if is_reached else "not reached", None


def tally(module, judge, lists_survivors):
    counts = Counter()
    for mutant in mutants(SOURCES[module]):
        verdict, case = judge.verdict(module, mutant)
        counts.update(["mutants", verdict])
        if case or (lists_survivors and verdict in ("not reached", "same results")):
            print(f"{verdict}: {module}.{mutant.place}: {mutant.change}", flush=True)
        if case:
            print(dump([case.scenario]), flush=True)
    return counts


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help="such as rules (default: all)")
    parser.add_argument("--graphs", type=int, default=5000, help="how many to draw (default: 5000)")
    parser.add_argument("--survivors", action="store_true", help="also list those that change no result")
    args = parser.parse_args()
    if not set(args.modules) <= set(MUTATED):
        parser.error(f"the modules are {', '.join(MUTATED)}")
    if args.graphs < 1:
        parser.error("--graphs must be 1 or more")
    judge = Judge([case for scenario in load_spec() for case in expand(scenario)], drawn_cases(args.graphs))
    gc.freeze()
    print(f"The spec: {len(judge.spec_runs.trials)} cases, {len(judge.spec_searches.trials)} also in every order.")
    print(f"Drawn: {len(judge.drawn_runs.trials)} graphs, {len(judge.drawn_searches.trials)} also in every order.")
    print(f"Of those, {len(judge.drawn_races.trials)} have a race.")

    tallies = {module: tally(module, judge, args.survivors) for module in args.modules or MUTATED}
    tallies["all"] = sum(tallies.values(), Counter())
    rows = [[name, *(counts[column] for column in COLUMNS)] for name, counts in tallies.items()]
    print(tabulate(rows, ["module", *COLUMNS], tablefmt="github"))
    return 1 if tallies["all"]["missed"] else 0


if __name__ == "__main__":
    sys.exit(main())
