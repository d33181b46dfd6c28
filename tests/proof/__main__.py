"""`PYTHONPATH=tests python -m proof`: checks the kit's answers for random DAG files against real runs of them."""

import os
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

import click

from proof.checking import check_seeds

# Of each 100 seeds: the release that gets each, and how its run is made.
LOTS = [("3.4.1", "step")] * 90 + [("2.11.2", "step")] * 8 + [("3.4.1", "execute"), ("2.11.2", "execute")]
# Each batch starts Airflow twice.
BATCH = 100


@click.command()
@click.option("--count", default=1000, help="How many DAGs; their seeds follow one another.")
@click.option("--first", default=0, help="The first seed.")
@click.option("--seed", "seeds", type=int, multiple=True, help="Only this seed; repeatable.")
@click.option("--keep", type=click.Path(path_type=Path), help="Leave the DAG files in this folder.")
def main(count, first, seeds, keep):
    by_lot, totals = defaultdict(list), defaultdict(Counter)
    for seed in seeds or range(first, first + count):
        by_lot[LOTS[seed % len(LOTS)]].append(seed)
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(min(os.cpu_count(), 4)) as pool:
        batches = {
            pool.submit(check_seeds, mine[start : start + BATCH], keep or Path(scratch), *lot): lot
            for lot, mine in sorted(by_lot.items())
            for start in range(0, len(mine), BATCH)
        }
        for batch in as_completed(batches):
            counts, report = batch.result()
            totals[batches[batch]].update(counts)
            click.echo(report, nl=False)
    for (release, mode), counts in sorted(totals.items()):
        click.echo(f"{release}, {mode}: {', '.join(f'{number} {what}' for what, number in counts.items())}")
    raise SystemExit(1 if any(counts["false"] for counts in totals.values()) else 0)


if __name__ == "__main__":
    main()
