"""Scenarios to cases, and back to files."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trigger_rules.errors import UserError
from trigger_rules.questions import Decision
from trigger_rules.scenarios import dump, expand, load_spec, matches
from trigger_rules.scenarios.model import Expected, GraphScenario
from trigger_rules_ref import Event, Graph, Group, Task


def test_a_pattern_expands_smallest_first_with_its_states_in_the_id(one):
    cases = expand(one("rule: all_done, upstream: {some: failed, only: [failed, removed]}, expect: run"))
    assert [case.id for case in cases[:3]] == ["x[failed]", "x[failed,failed]", "x[failed,removed]"]
    assert cases[-1].id == "x[failed*50]"
    assert [case.tags for case in cases[:3]] == [set(), set(), {"removed"}]


def test_setups_are_part_of_the_id_and_a_feature(one):
    cases = expand(one("rule: all_done_setup_success, upstream: {only: failed}, setups: [success], expect: run"))
    assert [case.id for case in cases] == ["x[setups:success]", "x[failed;setups:success]"]
    assert cases[0].features == {"setup_teardown"}


def test_matching_ignores_order_and_size(one):
    listed, pattern = one("rule: always, upstream: [failed, success]"), one("rule: always, upstream: {none: failed}")
    assert matches(listed, Decision("always", ("success", "failed")))
    assert not matches(listed, Decision("always", ("success", "failed", "failed")))
    assert not matches(listed, Decision("all_done", ("success", "failed")))
    assert matches(pattern, Decision("always", ("success",) * 999))
    assert not matches(pattern, Decision("always", ()))


@pytest.mark.parametrize(
    ("fields", "features"),
    [
        ("tasks: {a: {does: fail}}", set()),
        ("tasks: {a: {map: [skip]}}", {"mapping", "skip"}),
        ("tasks: {a: {branch: []}, b: {short_circuit: {passes: true}}}", {"branch", "short_circuit"}),
        ("tasks: {a: {role: setup, group: g}}, groups: {g: {}}", {"setup_teardown", "groups"}),
        ("tasks: {a: {group: g, does: [skip]}}, groups: {g: {map: 1}}", {"mapped_groups", "skip"}),
        ("tasks: {a: {}}, order: [pass]", {"order"}),
        ("tasks: {a: {}}, expect: refused", {"refusal"}),
        ("tasks: {a: {}, b: {}}, expect: {starts_after: {b: a}}", {"trace"}),
    ],
)
def test_what_a_graph_needs_of_an_engine(one, fields, features):
    (case,) = expand(one(fields if "expect" in fields else f"{fields}, expect: {{run: success}}"))
    assert case.features == features
    assert case.question.wants_trace == ("trace" in features)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ("rule: always, upstream: []", "no `expect`"),
        ("tasks: {a: {}}", "no `expect`"),
        ("tasks: {a: {chooses: one}}, expect: {run: success}", "no choice"),
        ("tasks: {a: {short_circuit: {}}}, expect: {run: success}", "no choice"),
        ("tasks: {a: {map: unknown}}, expect: {run: success}", "length of `a` is unknown"),
    ],
)
def test_what_cannot_be_checked(one, fields, why):
    scenario = one(fields)
    with pytest.raises(UserError, match=f"yaml:1: `x` cannot be checked: .*{why}"):
        expand(scenario)


def test_the_spec_survives_a_dump(read):
    spec = load_spec()
    assert read(dump(spec)) == spec


def test_a_saved_dag_is_dumped_as_it_was_written(read):
    text = """\
version: 1
scenarios:
  - id: saved
    airflow: '2.10'
    tasks:
      pick: {chooses: one}
      chosen: {branch: [pick], chooses: any}
      gate: {after: [pick], short_circuit: {skips: children}}
      each: {map: unknown, map_over: empty}
      empty: {can_fail: false, can_skip: true, defined_at: dag.py}
      member: {role: teardown, fails_run: true, group: g}
    groups:
      g: {map: unknown}
"""
    assert dump(read(text)) == text


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(min_size=1) | st.sampled_from(["<<", "no", "2.10", "~", "m[0]", " a ", "a: b", "\x85", "x" * 200]))
def test_any_name_survives_a_dump(read, name):
    child, group = f"{name} child", f"{name} group"
    scenario = GraphScenario(
        id=name,
        place=None,
        about=name,
        tags=frozenset({name}),
        source=(name,),
        graph=Graph({name: Task(branch=(group,)), child: Task((name,), group=group)}, {group: Group()}),
        order=(Event("finish", name),),
        expect=(Expected({name: "success"}, starts_after={child: (name,)}),),
    )
    assert read(dump([scenario])) == [scenario]
