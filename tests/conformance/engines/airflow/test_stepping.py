import pytest

from airflows import BOTH_MAJORS
from trigger_rules.engines.airflow.dag_file import bodies
from trigger_rules.engines.interface import Broken
from trigger_rules.questions import Decision, Ended, GraphRun, Refused
from trigger_rules.releases.recorded import NEWEST, RELEASES
from trigger_rules_ref import Event, Graph, Group, Intervention, Loop, ShortCircuit, Task, TaskInstance

pytestmark = pytest.mark.airflow

PASS = Event("pass")
RACE = Graph({"skips": Task(does="skip"), "fails": Task(does="fail"), "join": Task(after=("skips", "fails"))})
EARLY = Graph({"pick": Task(branch=()), "early": Task(after=("pick",), rule="always")})


def ask(engine, question):
    (reply,) = engine.ask([question])
    return reply.answer


@pytest.fixture(params=BOTH_MAJORS)
def run(request, airflow):
    return lambda *arguments, **named: ask(airflow(request.param), GraphRun(*arguments, **named))


@pytest.mark.parametrize("release", RELEASES)
def test_every_release_decides_branches_maps_and_tears_down(airflow, release):
    engine = airflow(release)
    assert engine.version == release
    assert ("all_done_min_one_success" in engine.capabilities.rules) != release.startswith(("2.", "3.0."))
    assert ask(engine, Decision("all_done_setup_success", ("success",), setups=("skipped",))) == "skipped"
    tasks = {
        "open": Task(role="setup"),
        "pick": Task(after=("open",), branch=("list",)),
        "other": Task(after=("pick",)),
        "list": Task(after=("pick",)),
        "each": Task(map=("succeed", "fail"), map_over="list"),
        "close": Task(after=("open", "each", "other"), role="teardown"),
    }
    states = {**dict.fromkeys(tasks, "success"), "other": "skipped", "each": ("success", "failed")}
    assert ask(engine, GraphRun(Graph(tasks))) == Ended(states, "failed")


def test_a_release_without_a_supervisor_for_tests_runs_skips_fails_and_clears(airflow):
    tasks = {"pick": Task(branch=("load",)), "load": Task(after=("pick",), does="fail"), "other": Task(after=("pick",))}
    states = {"pick": "success", "load": "failed", "other": "skipped"}
    assert ask(airflow("3.0.0"), GraphRun(Graph(tasks))) == Ended(states, "failed")
    clear = Intervention(clear=(TaskInstance("load"),))
    assert ask(airflow("3.0.0"), GraphRun(Graph(tasks), then=(clear,))).tasks == {**states, "load": "success"}


def test_a_map_of_an_earlier_graph_does_not_remove_a_plain_task(airflow):
    mark = Intervention(mark=((TaskInstance("b"), "failed"),))
    for first, state in ((Task(group="g"), ("success",)), (Task(), "success")):
        graph = Graph({"a": first, "b": Task()}, {"g": Group(map=1)} if first.group else {})
        assert ask(airflow("2.9.0"), GraphRun(graph, then=(mark,))).tasks == {"a": state, "b": "failed"}


@pytest.mark.parametrize(("first", "join"), [("skips", "skipped"), ("fails", "upstream_failed")])
def test_the_order_decides_a_race(run, first, join):
    assert run(RACE, (PASS, Event("finish", first), PASS)).tasks["join"] == join


def test_a_queued_task_can_be_skipped_and_then_stays_so(run):
    order = (PASS, Event("finish", "pick"), Event("start", "early"), Event("finish", "early"))
    assert run(EARLY, order).tasks["early"] == "skipped"


@pytest.mark.parametrize(("release", "state"), [("2.11.2", "success"), ("3.1.8", "skipped"), (NEWEST, "success")])
def test_the_releases_own_skip_code_decides_about_a_running_task(airflow, release, state):
    order = (PASS, Event("start", "early"), Event("finish", "pick"), Event("finish", "early"))
    assert ask(airflow(release), GraphRun(EARLY, order)).tasks["early"] == state


def test_an_impossible_order_is_an_error(run):
    answer = run(RACE, (PASS, Event("finish", "join")))
    assert isinstance(answer, Broken)
    assert "`join` is not queued yet" in answer.why


def test_the_trace_has_starts_only_for_tasks_that_ran(run):
    graph = Graph({"a": Task(map=("fail",)), "b": Task(after=("a",))})
    assert list(map(str, run(graph, wants_trace=True).trace)) == ["start a[0]", "finish a[0]", "finish b"]


def test_any_text_is_a_name(run):
    names = ["", "two words", "{{ 1/0 }}", "a.b", "é\n", "x" * 400, "task_0000000"]
    tasks = {"?": Task(branch=("no/group",)), **{name: Task(after=("?",), group="no/group") for name in names}}
    assert run(Graph(tasks, {"no/group": Group()})).tasks == dict.fromkeys(tasks, "success")


def test_maps_of_several_lengths_share_a_source(run):
    tasks = {"list": Task(), **{f"over {n}": Task(map=("succeed",) * n, map_over="list") for n in (0, 1, 3)}}
    tasks |= {"in g": Task(group="g"), "in h": Task(group="inner")}
    groups = {"g": Group(2, "list"), "h": Group(1, "list"), "inner": Group(group="h")}
    states = {"list": "success", "over 0": "skipped", "over 1": ("success",), "over 3": ("success",) * 3}
    assert run(Graph(tasks, groups)).tasks == {**states, "in g": ("success",) * 2, "in h": ("success",)}


def test_a_map_over_a_mapped_task_has_only_its_results(run):
    first = Task(map=("succeed", "skip", "succeed"))
    second = Task(map=("succeed",) * 3, map_over="first", rule="none_failed")
    assert run(Graph({"first": first, "second": second})).tasks["second"] == ("success", "success")


def test_each_index_of_a_short_circuit_gives_its_own_answer(airflow):
    gate = Task(short_circuit=ShortCircuit((True, False)), group="g")
    graph = Graph({"gate": gate, "work": Task(after=("gate",), group="g")}, {"g": Group(2)})
    assert ask(airflow("2.11.2"), GraphRun(graph)).tasks["work"] == ("success", "skipped")


@pytest.mark.parametrize(
    ("tasks", "why"),
    [
        ({"a": Task(role="setup"), "b": Task(after=("a",), rule="all_done")}, "ALL_SUCCESS"),
        ({"a": Task(rule="always", map=("succeed",), map_over="list")}, "always"),
        ({"a": Task(rule="always", group="g")}, "always"),
        ({"a": Task(map=("succeed",), group="g")}, "expanded task group"),
    ],
)
def test_a_refusal_gives_airflows_reason_and_spoils_no_later_graph(run, tasks, why):
    answer = run(Graph({"list": Task(), **tasks}, {"g": Group(2, "list")}))
    assert isinstance(answer, Refused)
    assert why in answer.why
    assert run(Graph({"a": Task(map=("skip",)), "b": Task()})).tasks == {"a": ("skipped",), "b": "success"}


def test_a_task_reads_from_a_mapped_group_that_is_called_after_it(run):
    tasks = {"list": Task(), "each": Task(does=("succeed", "fail"), group="g")}
    tasks |= {"gather": Task(reads=("each",), rule="all_done"), "pair": Task(reads=("each", "gather"), group="h")}
    answer = run(Graph(tasks, {"h": Group(2, "list"), "g": Group(2, "list")}))
    assert answer.tasks["gather"] == "success"


def test_each_step_of_then_changes_what_a_task_does(run):
    clear = (TaskInstance("a"),)
    steps = (Intervention(clear), Intervention(clear, does={"a": "skip"}), Intervention(clear))
    states = [run(Graph({"a": Task(does="fail")}), then=steps[:count]).tasks["a"] for count in range(4)]
    assert states == ["failed", "success", "skipped", "skipped"]


def test_a_task_may_read_from_a_gate(airflow):
    tasks = {"work": Task(group="g"), "gate": Task(group="g"), "report": Task(reads=("gate",))}
    answer = ask(airflow(NEWEST), GraphRun(Graph(tasks, {"g": Group(loop=Loop("gate", 2, until=1))})))
    assert answer.tasks["gate"] == ("success",)


def test_a_fault_in_the_dag_file_is_an_error_and_not_a_failed_task(run, monkeypatch):
    monkeypatch.setattr(bodies, "_FAIL_ONCE", "misspelt()")
    answer = run(Graph({"a": Task(does="fail_once")}))
    assert isinstance(answer, Broken)
    assert "NameError" in answer.why


def test_our_own_mistake_is_an_error_and_not_a_refusal(run):
    assert isinstance(run(Graph({"a": Task(rule="misspelt")})), Broken)
