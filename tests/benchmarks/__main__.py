"""Measures the kit: `python tests/benchmarks [NAME...]`. docs/speed.md has the figures."""

import os
import sys
from tempfile import TemporaryDirectory

from auditing import large_audits
from comparing import diff
from exploring import report
from fixing import wanted_states
from loading import loading, on_a_release
from models import interventions, mapped_groups
from reverse_questions import reverse_questions
from survey import dag_files, others, shapes
from targets import airflow, growth, per_case, start_up, what_if, why

BENCHMARKS = {
    one.__name__: one
    for one in (
        airflow,
        per_case,
        diff,
        wanted_states,
        report,
        large_audits,
        start_up,
        what_if,
        why,
        growth,
        reverse_questions,
        shapes,
        dag_files,
        others,
        loading,
        on_a_release,
        mapped_groups,
        interventions,
    )
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    raise SystemExit(f"no such benchmark: {', '.join(unknown)}; there are {', '.join(BENCHMARKS)}")
for name in sys.argv[1:] or BENCHMARKS:
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        for row in BENCHMARKS[name]():
            print("{:52} {:>9} {:>9}  {}".format(*row), flush=True)
