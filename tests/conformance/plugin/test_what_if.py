import os
import subprocess
import sys

import pytest

from airflows import NEWEST_2
from sample_dag import ETL
from trigger_rules.releases.recorded import NEWEST

RACE = "scenarios: [{id: race, tasks: {a: {}, b: {}, join: {after: [a, b]}, m: {map: [succeed, succeed]}}}]"


@pytest.fixture
def race(write):
    return write("race.yaml", RACE)


def test_an_expectation_that_holds(what_if, race):
    predicted = what_if(race, fail="a", skip="m[1]")
    predicted.expect({"m": ["success", "skipped"]}, join="upstream_failed", run="failed")
    assert predicted.states["b"] == ("success",)


@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ({"join": "skipped"}, r"(?s)got skipped or upstream_failed.*all_success, and `a` failed"),
        ({"run": "failed"}, "the run: expected failed, got failed or success"),
        ({"m": "skipped"}, "`m`: expected skipped"),
        ({"jion": "skipped"}, "did you mean `join`"),
        ({}, "nothing to expect"),
    ],
)
def test_it_must_hold_in_every_order_and_a_failure_shows_the_reasons(what_if, race, expected, message):
    with pytest.raises(pytest.fail.Exception, match=message):
        what_if(race, fail="a", skip=["b", "m[1]"]).expect(**expected)


@pytest.mark.airflow
def test_a_dag_file(what_if, write, installed):
    installed(NEWEST_2)
    file = write("dags/etl.py", ETL)
    what_if(file, dag_id="etl", fail="extract", engine=f"airflow=={NEWEST_2}").expect(alert="success", run="failed")
    with pytest.raises(pytest.fail.Exception, match="name one graph with `dag_id`"):
        what_if(file, fail="extract", engine=f"airflow=={NEWEST_2}")


@pytest.mark.airflow
def test_a_dag_object_in_the_tests_own_process(write, installed, tmp_path):
    write("etl.py", ETL)
    write(
        "test_etl.py",
        """
        from etl import etl

        def test_alert(what_if):
            what_if(etl, fail="extract").expect(alert="success", run="failed")

        def test_wrong(what_if):
            what_if(etl, fail="extract").expect(publish="skipped")
        """,
    )
    # Airflow's Python, with the kit and pytest on the path behind Airflow's own packages.
    script = f"import sys; sys.path += {sys.path!r}; import pytest; sys.exit(pytest.main(['-q', 'test_etl.py']))"
    env = {**os.environ, "AIRFLOW_HOME": str(tmp_path / "home")}
    ran = subprocess.run([installed(NEWEST), "-c", script], env=env, capture_output=True, text=True)
    assert "1 failed, 1 passed" in ran.stdout, ran.stdout + ran.stderr
    assert "all_success, and `load` is upstream_failed" in ran.stdout
    assert not (tmp_path / "home" / "airflow.db").exists()


def test_what_runs_again_is_not_told_from_a_sample_of_the_results(what_if, write):
    races = ", ".join(f"s{n}: {{does: skip}}, f{n}: {{does: fail}}, j{n}: {{after: [s{n}, f{n}]}}" for n in range(7))
    file = write("races.yaml", f"scenarios: [{{id: races, airflow: {NEWEST_2}, tasks: {{{races}, m: {{map: 2}}}}}}]")
    predicted = what_if(file, clear="j0", only_failed=True)
    assert "differs from the spec" not in str(predicted)
    with pytest.raises(pytest.fail.Exception, match="what runs again: cannot tell, since not every result"):
        assert "j0" not in predicted.reruns
