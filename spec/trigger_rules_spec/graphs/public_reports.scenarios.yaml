# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Public reports
about: >-
  Graphs reduced from reports in Airflow's tracker. The reductions and their summaries are model-written; each links to
  its report. Where releases disagree, the expectation is the result that the linked threads show to be intended.
tags: public_reports

scenarios:
  - id: branch-empty-arm
    clause: branch-spares-join
    about: A join that is also a direct child of the branch runs when the chosen arm leads to it.
    source: https://github.com/apache/airflow/issues/10725
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      join: {after: [pick, a], rule: none_failed_min_one_success}
    expect:
      tasks: {pick: success, a: success, join: success}
      run: success

  - id: branch-join-default
    clause: branch-rejects
    about: A default-rule tail after two arms is skipped, whichever arm is chosen.
    source: https://github.com/apache/airflow/issues/7885
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b]}
      tail: {after: [join]}
    expect:
      tasks: {pick: success, a: success, b: skipped, join: skipped, tail: skipped}
      run: success

  - id: branch-to-group
    clause: branch-to-group
    about: A branch may name a task group, as the report asks. Airflow accepts it from 2.10.
    source:
      - https://github.com/apache/airflow/issues/34526
      - https://github.com/apache/airflow/pull/38883
    tasks:
      pick: {branch: [g]}
      a: {after: [pick], group: g}
      b: {after: [pick], group: g}
      other: {after: [pick]}
      join: {after: [a, b, other], rule: none_failed_min_one_success}
    groups: {g: {}}
    expect:
      tasks: {pick: success, a: success, b: success, other: skipped, join: success}
      run: success

  - id: short-hard
    clause: short-circuit-rejects
    about: A closed short circuit skips even an all_done descendant.
    source: https://github.com/apache/airflow/issues/7858
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      last: {after: [a], rule: all_done}
    expect:
      tasks: {gate: success, a: skipped, last: skipped}
      run: success

  - id: short-soft
    clause: short-circuit-rejects
    about: When only children are skipped, their own rules still do not save them. Grandchildren follow theirs.
    source: https://github.com/apache/airflow/pull/20044
    tasks:
      gate: {short_circuit: {passes: false, skips: children}}
      a: {after: [gate]}
      child: {after: [gate], rule: all_done}
      last: {after: [a], rule: all_done}
    expect:
      tasks: {gate: success, a: skipped, child: skipped, last: success}
      run: success

  - id: short-mapped-child
    clause: [short-circuit-rejects, skip-at-once]
    about: >-
      A closed short circuit skips a mapped none_failed descendant too. Airflow 3 runs it, which is the reported bug.
    source: https://github.com/apache/airflow/issues/55225
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate], rule: none_failed}
      m: {after: [a], rule: none_failed, map: [succeed, succeed]}
      last: {after: [m], rule: none_failed}
    expect:
      tasks: {gate: success, a: skipped, m: [skipped, skipped], last: skipped}
      run: success

  - id: short-in-mapped-group
    clause: skip-in-pass
    about: >-
      A short circuit that closes at one index skips its descendants at that index, and at no other. No release does
      just this: 2.9 skips every index, 2.10 to 3.1 only the child, and later ones nothing. The second thread shows that
      a none_failed descendant is meant to be skipped too.
    source:
      - https://github.com/apache/airflow/issues/48845
      - https://github.com/apache/airflow/issues/55225
    tasks:
      gate: {group: g, short_circuit: {passes: [true, false, true]}}
      a: {after: [gate], group: g}
      b: {after: [a], group: g, rule: none_failed}
    groups: {g: {map: 3}}
    expect:
      tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, skipped, success]}
      run: success

  - id: teardown-setup-fails
    clause: teardown-rule
    about: After a failed setup, neither the work nor the teardown runs.
    source: https://github.com/apache/airflow/issues/29334
    tasks:
      s: {role: setup, does: fail}
      a: {after: [s]}
      b: {after: [a], rule: all_done}
      t: {after: [b, s], role: teardown}
    expect:
      tasks: {s: failed, a: upstream_failed, b: upstream_failed, t: upstream_failed}
      run: failed

  - id: teardown-fails-quiet
    clause: run-leaves
    about: By default, a failed teardown does not fail the run.
    source: https://github.com/apache/airflow/issues/29125
    tasks:
      s: {role: setup}
      a: {after: [s]}
      t: {after: [a, s], role: teardown, does: fail}
    expect:
      tasks: {s: success, a: success, t: failed}
      run: success

  - id: teardown-early
    clause: teardown-waits-for-scope
    about: >-
      The teardown waits for work in scope, although its own parent is already upstream_failed. Airflow does so from
      3.2. The chain stands in for a slow task.
    source:
      - https://github.com/apache/airflow/issues/29332
      - https://github.com/apache/airflow/pull/64181
    tasks:
      s: {role: setup}
      bad: {after: [s], does: fail}
      w1: {after: [s]}
      w2: {after: [w1]}
      w3: {after: [w2]}
      w4: {after: [w3]}
      join: {after: [bad, w4]}
      t: {after: [join, s], role: teardown}
    expect:
      tasks: {bad: failed, w4: success, join: upstream_failed, t: success}
      starts_after: {t: [w4]}
      run: failed

  - id: teardown-child-rule-refused
    clause: refuse-rule-after-setup
    about: A setup's direct child with a rule other than all_success is refused.
    source: https://github.com/apache/airflow/issues/48823
    tasks:
      s: {role: setup, does: skip}
      a: {after: [s], rule: none_failed}
      t: {after: [a, s], role: teardown}
    expect: refused

  - id: map-empty-chain
    clause: map-empty
    about: Two empty maps in a row are both skipped, and the run succeeds.
    source: https://github.com/apache/airflow/issues/25200
    tasks:
      a: {}
      m1: {after: [a], map: []}
      m2: {after: [m1], map: []}
      last: {after: [m2], rule: none_failed}
    expect:
      tasks: {a: success, m1: skipped, m2: skipped, last: success}
      run: success

  - id: map-source-skipped
    clause: map-source-lost
    about: >-
      A none_failed task mapped over a skipped task is skipped. The report saw upstream_failed, with nothing failed.
    source: https://github.com/apache/airflow/issues/37091
    tasks:
      pick: {branch: [other]}
      src: {after: [pick]}
      other: {after: [pick]}
      m: {map: [succeed, succeed], map_over: src, rule: none_failed}
    expect:
      tasks: {src: skipped, other: success, m: skipped}
      run: success

  - id: map-one-index-fails
    clause: map-indexes-upstream
    about: One failed index blocks an all_success child, and the other indexes still run.
    source: https://github.com/apache/airflow/issues/38450
    tasks:
      m: {map: [fail, succeed, succeed]}
      a: {after: [m]}
      last: {after: [a], rule: all_done}
    expect:
      tasks: {m: [failed, success, success], a: upstream_failed, last: success}
      run: success

  - id: group-one-failed
    clause: group-unexpanded-sees
    about: A one_failed handler in a mapped group waits for the group to expand. Airflow 2.9 skips it before that.
    source: https://github.com/apache/airflow/issues/34023
    tasks:
      src: {}
      a: {group: g, does: fail}
      b: {after: [a, src], group: g}
      handler: {after: [b, src], group: g, rule: one_failed}
    groups: {g: {map: 3, map_over: src}}
    expect:
      tasks:
        a: [failed, failed, failed]
        b: [upstream_failed, upstream_failed, upstream_failed]
        handler: [success, success, success]
      run: success

  - id: group-one-failed-per-index
    clause: group-same-index
    about: A failed index fires the one_failed handler at that index alone. Airflow does so from 3.3.
    source:
      - https://github.com/apache/airflow/issues/50210
      - https://github.com/apache/airflow/pull/67684
    tasks:
      src: {}
      a: {group: g, does: [fail, succeed, succeed]}
      handler: {after: [a, src], group: g, rule: one_failed}
      ok: {after: [a, src], group: g}
    groups: {g: {map: 3, map_over: src}}
    expect:
      tasks:
        a: [failed, success, success]
        handler: [success, skipped, skipped]
        ok: [upstream_failed, success, success]
      run: failed

  - id: group-min-one-success
    clause: group-needs-a-success
    about: A none_failed_min_one_success member runs at each index. Airflow 2 skips it before its group expands.
    source:
      - https://github.com/apache/airflow/issues/39801
      - https://github.com/apache/airflow/pull/69377
    tasks:
      src: {}
      a: {group: g}
      b: {after: [a], group: g, rule: none_failed_min_one_success}
    groups: {g: {map: 3, map_over: src}}
    expect:
      tasks: {a: [success, success, success], b: [success, success, success]}
      run: success

  - id: group-branch-join
    clause: [skip-in-pass, group-needs-a-success]
    about: >-
      In a mapped group, each index takes its own arm and then runs the join. Airflow 2 skips the join, and 3.3 runs
      both arms.
    source:
      - https://github.com/apache/airflow/issues/46297
      - https://github.com/apache/airflow/issues/67265
    tasks:
      src: {}
      pick: {group: g, branch: [[a], [b], [b]]}
      a: {after: [pick, src], group: g}
      b: {after: [pick, src], group: g}
      join: {after: [a, b], group: g, rule: none_failed_min_one_success}
    groups: {g: {map: 3, map_over: src}}
    expect:
      tasks:
        pick: [success, success, success]
        a: [success, skipped, skipped]
        b: [skipped, success, success]
        join: [success, success, success]
      run: success

  - id: group-branch-ignored
    clause: skip-in-pass
    about: >-
      A branch in a mapped group that chooses nothing skips its child at that index. Airflow 3.2 and 3.3 run the child,
      which is the reported bug.
    source: https://github.com/apache/airflow/issues/67265
    tasks:
      src: {}
      pick: {group: g, branch: [[a], [], [a]]}
      a: {after: [pick], group: g}
    groups: {g: {map: 3, map_over: src}}
    expect:
      tasks: {pick: [success, success, success], a: [success, skipped, success]}
      run: success

  - id: group-always
    clause: refuse-always-mapped
    about: An always member of a group mapped over a task is refused. Airflow 2.9 accepts it, and ends it upstream_failed.
    source:
      - https://github.com/apache/airflow/issues/30334
      - https://github.com/apache/airflow/pull/43368
    tasks:
      src: {}
      a: {group: g}
      b: {after: [a], group: g, rule: always}
    groups: {g: {map: 3, map_over: src}}
    expect: refused

  - id: one-success-none
    clause: rule-one-success
    about: With no success and not only skips above it, one_success ends upstream_failed, so the run fails.
    source: https://github.com/apache/airflow/pull/15467
    tasks:
      a: {does: fail}
      b: {does: skip}
      join: {after: [a, b], rule: one_success}
    expect:
      tasks: {a: failed, b: skipped, join: upstream_failed}
      run: failed

  - id: done-min-one-success
    clause: rule-all-done-min-one-success
    about: >-
      all_done_min_one_success is skipped when one parent is, although the reporter read its release note otherwise.
    source: https://github.com/apache/airflow/issues/59925
    tasks:
      a: {}
      b: {does: skip}
      join: {after: [a, b], rule: all_done_min_one_success}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: soft-sensor
    clause: rule-none-failed
    about: A sensor that skips itself does not skip a none_failed child.
    source: https://github.com/apache/airflow/issues/14319
    tasks:
      wait: {does: skip}
      a: {after: [wait]}
      b: {after: [wait], rule: none_failed}
    expect:
      tasks: {wait: skipped, a: skipped, b: success}
      run: success

  - id: run-all-done-leaf
    clause: run-by-leaves
    about: A successful all_done last task leaves the run green after a failure.
    source: https://github.com/apache/airflow/issues/15468
    tasks:
      a: {}
      b: {after: [a], does: fail}
      last: {after: [b], rule: all_done}
    expect:
      tasks: {b: failed, last: success}
      run: success

  - id: one-failed-unneeded
    clause: rule-one-failed
    about: Failure handlers that are not needed are skipped, not left without a state.
    source: https://github.com/apache/airflow/issues/815
    tasks:
      a: {}
      b: {}
      alert: {after: [a, b], rule: one_failed}
      fallback: {after: [a, b], rule: all_failed}
    expect:
      tasks: {alert: skipped, fallback: skipped}
      run: success

  - id: race-skip-first
    clause: order-is-free
    about: The skip usually arrives before the failure and skips the join, but a slow skip loses the race.
    source: https://github.com/apache/airflow/issues/718
    tasks:
      a: {does: skip}
      w: {}
      b: {after: [w], does: fail}
      join: {after: [a, b]}
    expect:
      - tasks: {a: skipped, b: failed, join: skipped}
        run: success
      - tasks: {a: skipped, b: failed, join: upstream_failed}
        run: failed

  - id: branch-mapped-child
    clause: skip-in-pass
    about: >-
      A mapped direct child that was not chosen is skipped at every index. Airflow 2.10 to 3.1 run it, which is the
      reported bug. The branch stands in for LatestOnlyOperator.
    source: https://github.com/apache/airflow/issues/62118
    tasks:
      pick: {branch: [other]}
      other: {after: [pick]}
      m: {after: [pick], map: [succeed, succeed]}
    expect:
      tasks: {other: success, m: [skipped, skipped]}
      run: success

  - id: branch-none-plain
    clause: branch-rejects
    about: A branch outside any group that chooses nothing skips its child.
    source: https://github.com/apache/airflow/issues/65745
    tasks:
      pick: {branch: []}
      a: {after: [pick]}
    expect:
      tasks: {pick: success, a: skipped}
      run: success
