"""`PYTHONPATH=tests python -m proof`: checks the kit's answers for random DAG files against real runs of them."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from proof.checking import faults, kit_answers, real_endings, write
from proof.random_dags import random_dag

# A release, how its runs are made, and how many DAGs of each 100 it gets.
SHARES = [("3.4.1", "step", 83), ("2.11.2", "step", 15), ("3.4.1", "execute", 1), ("2.11.2", "execute", 1)]


@click.command()
@click.option("--count", default=1000, help="How many DAGs; their seeds follow one another.")
@click.option("--first", default=0, help="The first seed.")
@click.option("--seed", "seeds", type=int, multiple=True, help="Only this seed; repeatable.")
@click.option("--keep", type=click.Path(path_type=Path), help="Leave the DAG files in this folder.")
def main(count, first, seeds, keep):
    lots = [(release, mode) for release, mode, share in SHARES for _ in range(share)]
    wrong = 0
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as background:
        for release, mode, _ in SHARES:
            mine = [seed for seed in seeds or range(first, first + count) if lots[seed % 100] == (release, mode)]
            if not (samples := [random_dag(seed, release) for seed in mine]):
                continue
            paths = write(samples, keep or Path(scratch))
            endings = background.submit(real_endings, paths, release, mode)
            answers = kit_answers(samples, paths, release)
            false = 0
            for sample, real, answer in zip(samples, endings.result(), answers, strict=True):
                if found := faults(real, answer):
                    false += 1
                    click.echo(f"{sample.id}: fail {sample.fail}, skip {sample.skip}, lengths {sample.lengths}")
                    raised = [f"`{task}` raised {error}" for task, error in real.get("errors", {}).items()]
                    click.echo("\n".join(f"  {line}" for line in [*found, *raised]))
            with_gap = sum(bool(answer.get("gaps")) for answer in answers)
            complete = sum(answer.get("complete", False) for answer in answers)
            click.echo(
                f"{release}, {mode}: {len(samples)} run, {complete} complete, {with_gap} with a gap, {false} false"
            )
            wrong += false
    raise SystemExit(1 if wrong else 0)


main()
