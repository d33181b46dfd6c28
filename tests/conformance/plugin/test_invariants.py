import json
from itertools import product
from random import Random

import pytest

from trigger_rules import budgets

Failed = pytest.fail.Exception
ETL = {
    "pick": {"chooses": "one"},
    "load.a": {"after": "pick", "group": "load"},
    "load.b": {"after": "pick", "group": "load"},
    "alert": {"after": ["load.a", "load.b"], "rule": "one_failed"},
    "tidy": {},
}


@pytest.fixture
def graph(write):
    def written(tasks, **more):
        return write("g.yaml", json.dumps({"version": 2, "scenarios": [{"id": "g", "tasks": tasks, **more}]}))

    return written


@pytest.fixture
def etl(graph):
    return graph(ETL, groups={"load": {}})


def test_only_the_choices_under_which_the_task_runs_count(what_if, etl):
    what_if.for_each_failure(etl, "load").expect(alert="success")
    what_if.for_each_failure(etl, but="tidy").expect(alert="success")
    what_if.for_each_failure(etl).expect_any(alert="success", run="failed")


def test_counterexamples_are_listed(what_if, etl):
    with pytest.raises(Failed, match=r"(?s)not so for 3 of 4 failures.*`load.b` fails, the run ends success \(with"):
        what_if.for_each_failure(etl).expect(run="failed")


@pytest.mark.parametrize(
    ("among", "message"),
    [("lod*", "no task or group matches"), ("alert", "no failure to try"), ([], "no task to fail")],
)
def test_nothing_to_try_is_no_proof(what_if, etl, among, message):
    with pytest.raises(Failed, match=message):
        what_if.for_each_failure(etl, among).expect(run="failed")


def test_gaps_stop_a_proof_and_a_direct_read(what_if, graph):
    file = graph({"a": {}, "b": {"after": "a"}}, gaps=[{"task": "b", "why": "it is odd"}])
    predicted = what_if(file)
    assert predicted.states["a"] == ("success",)
    for read in (
        lambda: what_if.for_each_failure(file).expect(run="failed"),
        lambda: predicted.run,
        lambda: predicted.states.get("b"),
        lambda: dict(predicted.states),
    ):
        with pytest.raises(Failed, match=r"(?s)cannot tell.*it is odd"):
            read()


def test_a_release_that_may_differ_and_is_not_there_stops_a_proof(what_if, graph):
    with pytest.raises(Failed, match=r"(?s)cannot tell.*Airflow 3\.9\.9"):
        what_if.for_each_failure(graph({"a": {}}, airflow="3.9.9")).expect(run="failed")


def test_running_out_of_work_stops_a_proof(what_if, graph, monkeypatch):
    each = what_if.for_each_failure(graph({"a": {"does": "skip"}, "b": {}, "join": {"after": ["a", "b"]}}), "b")
    with pytest.raises(Failed, match="not so for 1 of 1"):
        each.expect(run="failed")
    monkeypatch.setattr(budgets, "SINGLE_EVENT_WORK", 0)
    with pytest.raises(Failed, match=r"(?s)cannot tell.*too many events"):
        each.expect(run="failed")


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_asking_about_each_failure(what_if, write, seed):
    random = Random(seed)
    rules = ["all_success", "all_success", "all_done", "one_failed", "none_failed", "one_success", "none_skipped"]
    tasks = {"t0": {"chooses": "one"}, "t1": {"after": "t0"}, "t2": {"after": "t0"}, "t3": {}}
    for n in range(4, 8):
        tasks[f"t{n}"] = {"after": random.sample(list(tasks)[1:], 2), "rule": random.choice(rules)}
    file = write("g.yaml", json.dumps({"scenarios": [{"id": "g", "tasks": tasks}]}))
    for name, wanted in product(list(tasks)[:5], [{"run": "failed"}, {"t7": "success"}]):
        answers = [what_if(file, fail=name, choose={"t0": arm}) for arm in ("t1", "t2")]
        happening = [one for one in answers if "failed" in one.states[name]]
        ends = {end for one in happening for end in (one.run if "run" in wanted else one.states["t7"])}
        each = what_if.for_each_failure(file, name)
        if ends == set(wanted.values()):
            each.expect(**wanted)
        elif all(len(one.states[name]) == 1 for one in happening):
            with pytest.raises(Failed, match="not so for" if happening else "no failure to try"):
                each.expect(**wanted)


def test_a_what_if_takes_groups_and_globs_and_an_exact_name_wins(what_if, graph):
    tasks = {"g.a": {"group": "g"}, "g.b": {"group": "g"}, "m": {"map": 3}, "m2": {}, "idle": {"can_fail": False}}
    file = graph(tasks, groups={"g": {}})
    what_if(file, fail="g").expect({"g.a": "failed", "g.b": "failed"}, m="success")
    what_if(file, fail="*", skip="g.b").expect({"g.a": "failed", "g.b": "skipped"}, idle="success")
    what_if(file, fail="m[2]").expect(m=["success", "success", "failed"], m2="success")
    for asked, message in [({"fail": "x*"}, "no task `x"), ({"fail": "g", "skip": "*.a"}, "cannot both")]:
        with pytest.raises(Failed, match=message):
            what_if(file, **asked)


def test_a_group_or_a_glob_stands_for_its_tasks(what_if, graph):
    tasks = {"a": {}, "mail.x": {"after": "a", "rule": "all_done", "group": "mail"}}
    file = graph(tasks | {"mail.y": {"after": "a", "group": "mail"}}, groups={"mail": {}})
    what_if.for_each_failure(file, "a").expect({"mail": "success", "mail.y": "upstream_failed"})
    with pytest.raises(Failed, match=r"`mail\.y` ends upstream_failed"):
        what_if.for_each_failure(file, "a").expect({"mail.*": "success"})
    with pytest.raises(Failed, match="any of its tasks or all of them"):
        what_if.for_each_failure(file, "a").expect_any(mail="success")


def test_a_folder_stands_for_its_dags(what_if, write):
    for name, tasks in {
        "plain": {"a": {}, "b": {"after": "a"}},
        "tidy": {"work": {}, "tidy": {"after": "work", "rule": "all_done"}},
        "idle": {"a": {"can_fail": False}},
    }.items():
        write(f"dags/{name}.scenarios.yaml", json.dumps({"scenarios": [{"id": name, "tasks": tasks}]}))
    with pytest.raises(Failed, match=r"(?s)^`tidy`:.*if `work` fails, the run ends success"):
        what_if.for_each_failure("dags").expect(run="failed")
    what_if.for_each_failure("dags", but="work").expect(run="failed")
    what_if.for_each_failure("dags").expect(tidy="success")
    with pytest.raises(Failed, match="no one DAG has all the tasks"):
        what_if.for_each_failure("dags").expect(alert="success")
    with pytest.raises(Failed, match="matches `wrok`"):
        what_if.for_each_failure("dags", but="wrok").expect(run="failed")
