"""Runs DAG files on real Airflow, asks the kit about them, and compares the two."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import trigger_rules
from proof.random_dags import random_dag
from trigger_rules.dags import read_dags
from trigger_rules.dags.what_if.output.predictions import as_json
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.question import WhatIf
from trigger_rules.dags.what_if.release import Release
from trigger_rules.engines.airflow.engine import worker_launch
from trigger_rules.engines.airflow.environments import python_with
from trigger_rules.engines.scratch import Scratch
from trigger_rules.errors import UserError


def check_seeds(seeds, folder, release, mode):
    """Counts, and a report of the false answers."""
    samples = [random_dag(seed, release, mode) for seed in seeds]
    paths = write(samples, folder)
    answers, false, report = kit_answers(samples, paths, release), 0, ""
    for sample, real, answer in zip(samples, real_endings(paths, release, mode), answers, strict=True):
        if found := faults(real, answer):
            false += 1
            found += [f"`{task}` raised {error}" for task, error in real.get("errors", {}).items()]
            report += f"{sample.id} on {release}: fail {sample.fail}, skip {sample.skip}, "
            report += f"time out {sample.time_out}, lengths {sample.lengths}\n"
            report += "".join(f"  {line}\n" for line in found)
    complete = sum(answer.get("complete", False) for answer in answers)
    with_a_gap = sum(bool(answer.get("gaps")) for answer in answers)
    return {"run": len(samples), "complete": complete, "with a gap": with_a_gap, "false": false}, report


def write(samples, folder):
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder.absolute() / f"{sample.id}.py" for sample in samples]
    for sample, path in zip(samples, paths, strict=True):
        path.write_text(sample.source, encoding="utf-8")
    return paths


def real_endings(paths, release, mode="step"):
    python, scratch = python_with(release), Scratch()
    try:
        arguments = [Path(__file__).with_name("real_runs.py"), Path(trigger_rules.__file__).parent, scratch.folder]
        command = list(map(str, [python, "-I", "-B", *arguments, mode, *paths]))
        launch = replace(worker_launch(python, scratch.folder, ""), command=command)
        program = scratch.start(launch, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        lines, errors = program.communicate(timeout=180 + 10 * len(paths))
    finally:
        scratch.remove()
    assert program.returncode == 0, errors.decode()[-3000:]
    return [json.loads(line) for line in lines.splitlines()]


def kit_answers(samples, paths, release):
    """What `simulate --format json` gives for each. The command itself takes only one what-if for all its files."""
    engine = f"airflow=={release}"
    reading = read_dags(paths, engine=engine)
    scenarios = {scenario.id: scenario for scenario in reading.scenarios}
    airflow = Release(reading.release)

    def answer(sample):
        if sample.id not in scenarios:
            return {"refused": [problem for problem in reading.problems if f"{sample.id}.py" in problem] or "lost"}
        try:
            what_if = WhatIf.of(fail=sample.fail, skip=sample.skip, lengths=sample.lengths, time_out=sample.time_out)
            return json.loads(json.dumps(as_json(predict(what_if.applied(scenarios[sample.id]), airflow))))
        except UserError as error:
            return {"refused": str(error)}

    return list(map(answer, samples))


def faults(real, answer):
    """What is false in the kit's answer, given how the run really ended."""
    if "error" in real:
        return [f"Airflow did not run it: {real['error']}"]
    if answer["refused"]:
        return [f"Airflow ran it, and the kit refused it: {answer['refused']}"]
    reached = _reached(answer["gaps"], real["below"])
    # A task with no instance has no state, on either side.
    found = [
        f"`{task}` ended {state}, and the kit lists {answer['states'].get(task)}"
        for task, state in real["tasks"].items()
        if task not in reached and not any(_fits(state, listed) for listed in answer["states"].get(task, [None]))
    ]
    if not reached and real["run"] not in answer["run"]:
        found.append(f"the run ended {real['run']}, and the kit lists {answer['run']}")
    if not found and answer["complete"] and not any(_is_result(real, result) for result in answer["results"]):
        found.append("each state is listed, but no result of a complete answer has them together")
    return found


def _reached(gaps, below):
    """By Airflow's own edges, so that the kit cannot widen its excuse."""
    tops = [task for task in below for gap in gaps if gap["task"] in (None, task)]
    return {task for top in tops for task in (top, *below[top])}


def _is_result(real, result):
    return real["run"] == result["run"] and all(
        _fits(real["tasks"][task], one) for task, one in result["tasks"].items()
    )


def _fits(state, listed):
    if isinstance(state, list) and isinstance(listed, list):
        # An answer with many mixes has a list of states for each index.
        options = [[one] if isinstance(one, str) else one for one in listed]
        return len(state) == len(options) and all(one in some for one, some in zip(state, options, strict=True))
    return state == listed
