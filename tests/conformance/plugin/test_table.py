import json

import pytest

ENGINE = "--trigger-engine=toy_engines:none_failed_as_all_done"


def test_without_an_engine_the_tables_are_the_specs(pytester):
    pytester.makepyfile("def test_nothing(): pass")
    result = pytester.runpytest("--trigger-table=all")
    result.stdout.fnmatch_lines(["*= truth tables =*", "none_skipped *run*", "Holds for Apache Airflow *"])
    assert result.ret == 0


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_with_an_engine_they_show_the_cases_that_ran(pytester, request, workers):
    pytester.makeini(f"[pytest]\npythonpath = {request.config.rootpath / 'tests'}")
    options = ["--trigger-table-format=json", "--trigger-table-file=t.json", "--trigger-id=none_failed-failure"]
    assert pytester.runpytest_subprocess(ENGINE, *options, *workers).ret == 1
    [table] = json.loads((pytester.path / "t.json").read_text())["tables"]
    failure, *others = (row[2] for row in table["rows"])
    assert set(failure["answers"]) == {"run", "wait"}
    assert failure["differing"] == sum(failure["answers"].values())
    assert {(*cell["answers"], *cell["gaps"]) for cell in others} == {("not run",)}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--trigger-table=gird"], "did you mean `grid`?"),
        (["--trigger-table=differences"], "needs an engine"),
        (["--trigger-table-file=missing/t.md"], "cannot be written"),
        (["--trigger-table=grid", "--trigger-engine=reference", "-k", "no-such-id"], "the engine answered nothing"),
    ],
)
def test_bad_usage(pytester, options, message):
    result = pytester.runpytest_subprocess(*options)
    assert result.ret == 2
    assert message in result.stdout.str() + result.stderr.str()
