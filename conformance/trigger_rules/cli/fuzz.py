"""`trigger-rules fuzz`."""

import json
import random
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import click

from ..checking import CaseResult, fuzzing
from ..checking.diagnosis import diagnose
from ..checking.known import KnownFailures
from ..checking.output.commands import check_commands
from ..checking.output.failures import scenario_failure
from ..engines import open_engine
from ..errors import UserError
from ..releases.models import SPEC, model_of
from ..saving import save
from ..scenarios import dump, load_file
from ..text import counted, plain, plain_lines
from .options import engine_option, format_option, python_option, timeout_option
from .progress import progress


@click.command()
@engine_option
@python_option
@click.option("--seed", type=int, help="The same seed draws the same cases.  [default: a new one]")
@click.option("--budget", type=click.IntRange(1), default=200, show_default=True, help="How many cases to try.")
@click.option("--output", "-o", type=click.Path(path_type=Path), metavar="FILE", help="Where to save a disagreement.")
@click.option(
    "--known", type=click.Path(path_type=Path), metavar="FILE", help="Go on past the differences in this file."
)
@click.option("--no-known", is_flag=True, help="Hold an Airflow release to the spec, not to its model.")
@timeout_option
@format_option("text", "json")
def fuzz(
    engine: str,
    python: str | None,
    seed: int | None,
    budget: int,
    output: Path | None,
    known: Path | None,
    no_known: bool,
    timeout: float | None,
    form: str,
) -> None:
    """Search for a graph on which an engine disagrees with the evaluator, and shrink it to a scenario file.

    An Airflow release is held to its model: the spec with its known defects. An engine that runs no graphs is given
    decisions.
    """
    if output and (output.exists() or not output.parent.is_dir()):
        raise UserError(f"{output}: " + ("it exists; choose another name" if output.exists() else "no such folder"))
    seed = random.randrange(10**6) if seed is None else seed
    record = KnownFailures(known) if known else None
    with open_engine(engine, python, timeout=timeout) as running, progress(running.info.title, budget) as advance:
        release = None if known or no_known else running.info.airflow_release
        fuzzed = fuzzing.fuzz(running, seed, budget, record, advance, model_of(release) if release else SPEC)
    title = running.info.title
    found, file = None, None
    if fuzzed.disagreement:
        about = f"Found by fuzzing {title} with seed {seed}."
        found = _saved(fuzzed.disagreement, output, f"{about} It expects what the model gives." if release else about)
        file = str(found.case.scenario.place.path)

    if form == "json":
        counts = {"tried": fuzzed.tried, "by_feature": fuzzed.by_feature, "left_out": fuzzed.left_out}
        finding = _finding(found) if found else None
        run = {"engine": title, "seed": seed, "held_to": "model" if release else "spec"}
        click.echo(json.dumps({**run, **counts, "disagreement": file, "finding": finding}))
    else:
        click.echo(plain(f"{title}, seed {seed}: tried {counted(fuzzed.tried, 'case')}"))
        for heading, counter in (("with", fuzzed.by_feature), ("left out", fuzzed.left_out)):
            for name, count in counter.most_common():
                click.echo(plain(f"  {count:>6,} {heading}: {name}"))
        if found:
            options = {"engine": engine, "python": python, "timeout": timeout}
            commands = check_commands(options)
            if release:
                click.echo(f"\nAirflow {release} disagrees with its model: the spec with that release's known defects.")
            click.echo(f"\n{scenario_failure([found], commands)}\n")
            click.echo(plain_lines(f"Saved as {file}:\n\n{dump([found.case.scenario])}"), nl=False)
        else:
            agrees = "No disagreement with its model." if release else "No disagreement."
            click.echo(agrees if fuzzed.tried else "Nothing was checked.")
    if found:
        raise SystemExit(1)
    raise SystemExit(0 if fuzzed.tried else 2)


def _finding(result: CaseResult) -> dict[str, object]:
    [found] = diagnose([result])
    return {"title": found.title, "features": found.features, "clauses": [clause.id for clause in found.clauses]}


def _saved(result: CaseResult, path: Path | None, about: str) -> CaseResult:
    """Named after its content, so that finding the same again changes nothing, and two findings never collide."""
    name = "fuzz-" + sha256(dump([result.case.scenario]).encode()).hexdigest()[:8]
    path = path or Path(f"{name}.scenarios.yaml")
    if not path.exists():
        save(path, dump([replace(result.case.scenario, id=name, about=about)]).encode())
    scenario = replace(result.case.scenario, id=name, about=about, place=load_file(path)[0].place)
    return result._replace(case=replace(result.case, id=name, scenario=scenario))
