"""Adds drawn scenarios to the spec until it meets every goal. Each expects what real Airflow did.

Run it as `python -m pairs` in this folder's parent. Scenarios that are there already stay, since users cite their ids.
"""

import re
import sys
from argparse import ArgumentParser
from dataclasses import replace

from trigger_rules import Ended, open_engine
from trigger_rules.checking.fuzzing.shrinking import shrink
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import dump, load_spec
from trigger_rules.scenarios.files import SPEC
from trigger_rules.scenarios.model import NOWHERE, QUIRK, GraphScenario

from .covered import covered_by_all, expected
from .drawing import candidate, draw_for_missing
from .features import FEATURES
from .goals import EVERY_GOAL, features_in, missing

FILE = SPEC / "graphs" / "pairs.scenarios.yaml"
# A scenario is kept for this many new pairs at most, so that it stays readable, and for fewer only if it meets a goal.
PAIRS_PER_SCENARIO = 4


def best(pool, covered):
    """The smallest candidate of those that add the most, and what it is kept for. Those with a quirk come last."""
    needed = {way for goal in missing(covered) for way in EVERY_GOAL[goal]}

    def merit(found):
        meets_goals, adds = len(found.covers & needed), len(found.covers - covered)
        return not found.is_quirk, min(meets_goals, 2), min(adds, PAIRS_PER_SCENARIO), -found.run.size

    plenty = (one for one in pool if not one.is_quirk and len(one.covers - covered) >= PAIRS_PER_SCENARIO)
    if not (found := max([*plenty, *(one for one in pool if one.covers & needed)], key=merit, default=None)):
        return None, set()
    ways = sorted(found.covers - covered, key=lambda way: (way not in needed, str(way)))
    return found, set(ways[:PAIRS_PER_SCENARIO])


def smallest(found, adds):
    def still_adds(run):
        nonlocal found
        smaller = candidate(run)
        if is_as_good := smaller and adds <= smaller.covers and smaller.is_quirk <= found.is_quirk:
            found = smaller
        return is_as_good

    shrink(found.run, still_adds)
    return found


def scenario_of(found, adds, expect, taken_ids):
    ways = sorted(adds, key=str)
    ids = ("pair-" + re.sub("[ _]", "-", str(way)) for way in ways)
    run = found.run
    return GraphScenario(
        id=next(one for one in ids if one not in taken_ids),
        place=NOWHERE,
        about=f"Drawn for {'; '.join(map(str, ways))}.",
        tags=frozenset([QUIRK] if found.is_quirk else []),
        clauses=tuple(dict.fromkeys(FEATURES[name].clause for way in ways for name in features_in(way))),
        graph=run.graph,
        order=run.order,
        stop=run.stop,
        then=run.then,
        expect=(expect,),
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="how often to draw for a goal before giving up")
    spec = load_spec()
    covered, ids = covered_by_all(spec), {scenario.id for scenario in spec}
    pool = [found for found in draw_for_missing(covered, parser.parse_args().rounds) if found.covers - covered]
    added = []
    with open_engine(f"airflow=={NEWEST}") as airflow:
        while True:
            found, adds = best(pool, covered)
            if found is None:
                break
            pool.remove(found)
            found = smallest(found, adds)
            [(answer, _)] = airflow.ask([found.run])
            if isinstance(answer, Ended):
                run_state = answer.run if found.predicted.run else None
                answer = replace(expected(answer, found.run), run=run_state, starts_after=found.predicted.starts_after)
            if answer == found.predicted:
                added.append(scenario_of(found, adds, answer, ids))
                covered |= found.covers
                ids.add(added[-1].id)
            else:
                print(f"Who is wrong? Airflow gives {answer}", dump([scenario_of(found, adds, found.predicted, ids)]))
    if added:
        with FILE.open("a", encoding="utf-8") as file:
            file.write(dump(added).partition("scenarios:\n")[2])
    print(f"Added {len(added)} scenarios. Still missing: {', '.join(missing(covered)) or 'nothing'}.")
    return 1 if missing(covered) else 0


if __name__ == "__main__":
    sys.exit(main())
