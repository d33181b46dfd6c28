"""An expectation passes only with proof, and a gap elsewhere does not fail it."""

import pytest

from airflows import WITH_MAPPING_DEFECTS

Failed = pytest.fail.Exception
# On the release with mapping defects, the short circuit does not reach `purge`.
GUARDED = """
    tasks:
      guard: {short_circuit: {passes: false}}
      stage: {after: guard}
      purge: {after: stage, rule: all_done, map: 2}
      aside: {}
"""


@pytest.fixture
def graph(write):
    def graph(body, airflow=None):
        saved = f"\n    airflow: {airflow}" if airflow else ""
        return write("graph.yaml", f"scenarios:\n  - id: graph{saved}\n    {body.strip()}\n")

    return graph


def test_a_gap_reaches_its_task_those_below_and_the_run(what_if, graph):
    gaps = "gaps: [{task: b, why: it has a rule of its own, settle: remove that rule}]"
    predicted = what_if(graph(f"tasks: {{a: {{}}, b: {{after: a}}, c: {{after: b}}, d: {{after: a}}}}\n    {gaps}"))
    predicted.expect(a="success", d="success")
    assert not predicted.complete
    for name in ("b", "c", "run"):
        with pytest.raises(Failed, match=r"cannot tell, since it has a rule of its own \(remove that rule\)"):
            predicted.expect(**{name: "success"})


def test_a_saved_graph_is_answered_for_its_release_with_no_airflow(what_if, graph, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIGGER_RULES_CACHE", str(tmp_path / "cache"))
    what_if(graph(GUARDED, "3.1.8")).expect(aside="success", purge="success")
    what_if(graph(GUARDED), engine=f"airflow=={WITH_MAPPING_DEFECTS}").expect(purge="success")
    what_if(graph(GUARDED, "3.1.8"), engine="reference").expect(purge="skipped")
    assert not (tmp_path / "cache").exists()


def test_a_release_with_no_model_leaves_a_gap_in_the_whole_dag(what_if, graph):
    assert [gap.task for gap in what_if(graph(GUARDED, "9.9.9")).gaps] == [None]


def test_a_defect_shows_among_more_choices_than_can_be_listed(what_if, graph):
    others = "".join(f"      g{n}: {{short_circuit: {{}}}}\n" for n in range(8))
    what_if(graph(GUARDED.replace("{passes: false}", "{}") + others, "3.1.8")).expect(purge="success")


def test_an_invariant_that_a_defect_breaks_names_it(what_if, graph):
    what_if.for_each_failure(graph(GUARDED), "aside").expect(purge="skipped")
    with pytest.raises(Failed, match=r"(?s)`purge` ends success.*`short-circuit-misses-mapped-descendant`"):
        what_if.for_each_failure(graph(GUARDED, "3.1.8"), "aside").expect(purge="skipped")


@pytest.mark.parametrize("length", [2, 5])
def test_each_index_makes_its_own_choice(what_if, graph, length):
    tasks = """tasks:
      gate: {group: g, short_circuit: {skips: children}}
      work: {group: g, after: gate}
      some_ran: {after: work, rule: one_success}
      all_ran: {after: work}
      none_whole: {after: all_ran, rule: all_skipped}
      partly: {after: [some_ran, none_whole]}"""
    assert "success" in what_if(graph(f"{tasks}\n    groups: {{g: {{map: {length}}}}}")).states["partly"]


def test_an_assumed_length_proves_nothing_that_depends_on_it(what_if, graph):
    file = graph("tasks: {s: {}, m: {map: unknown, map_over: s}, all: {after: m}, one: {after: m, rule: one_success}}")
    predicted = what_if(file, fail="m[0]")
    predicted.expect(all="upstream_failed")
    for expected in ({"one": "success"}, {"m": ["failed", "success"]}):
        with pytest.raises(Failed, match=r"cannot tell.*length of `m`"):
            predicted.expect(expected)
    with pytest.raises(Failed, match="cannot tell"):
        what_if(file, fail=["m[0]", "m[1]"]).expect(m="failed")
    what_if(file, fail="m[0]", lengths={"m": 2}).expect(one="success", m=["failed", "success"])
    what_if(file, fail="m[1]").expect(one="success")


def test_no_expectation_is_dropped(what_if, graph):
    predicted = what_if(graph("tasks: {run: {does: fail}, tidy: {after: run, rule: all_done}}"))
    with pytest.raises(Failed, match="a task is called `run`"):
        predicted.expect(run="success")
    with pytest.raises(Failed, match="`tidy` cannot end both failed and success"):
        predicted.expect({"tidy": "failed"}, tidy="success")
    predicted.expect({"run": "failed"}, run="success")


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"fails": "a"}, "takes no `fails`; did you mean `fail`"),
        ({"length": {}}, "did you mean `lengths`"),
        ({"variables": {"a": "b"}}, "only change how a DAG file is loaded"),
    ],
)
def test_a_keyword_that_would_do_nothing_is_an_error(what_if, graph, keywords, message):
    with pytest.raises(Failed, match=message):
        what_if(graph("tasks: {a: {}}"), **keywords)


def test_a_task_with_no_instance_has_no_state_and_its_child_waits(what_if, graph):
    predicted = what_if(graph("tasks: {old: {has_instance: false}, next: {after: old}, aside: {}}"))
    predicted.expect(next="waiting", run="failed")
    assert "deadlocked: `next`" in str(predicted)
    with pytest.raises(Failed, match="`old` has no state"):
        predicted.expect(old="skipped")
