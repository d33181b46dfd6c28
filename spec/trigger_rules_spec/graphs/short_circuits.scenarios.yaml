# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Short circuits
about: >-
  A short circuit that does not pass succeeds itself, and skips all of its descendants, or with `skips: children` only
  its direct children, whatever their rules. It spares teardowns.
mistakes:
  - >-
    Expecting an `all_done` task further down to run. By default every descendant is skipped; set
    `ignore_downstream_trigger_rules=False` to skip only the children.
tags: short_circuits

scenarios:
  - id: short-circuit-passes
    clause: short-circuit-rejects
    about: A short circuit that passes is an ordinary task.
    tasks:
      gate: {short_circuit: {passes: true}}
      a: {after: [gate]}
      b: {after: [a]}
    expect:
      tasks: {gate: success, a: success, b: success}
      run: success

  - id: short-circuit-skips-descendants
    clause: short-circuit-rejects
    about: Every descendant is skipped, whatever its rule.
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      b: {after: [a], rule: none_failed}
      c: {after: [b], rule: all_done}
      d: {after: [c], rule: all_skipped}
    expect:
      tasks: {gate: success, a: skipped, b: skipped, c: skipped, d: skipped}
      run: success

  - id: short-circuit-skips-children
    clause: short-circuit-rejects
    about: >-
      With `skips: children`, the children are skipped by force and the rest follow their rules.
    tasks:
      gate: {short_circuit: {passes: false, skips: children}}
      a: {after: [gate], rule: none_failed}
      b: {after: [a]}
      c: {after: [b], rule: none_failed}
      d: {after: [a], rule: all_skipped}
    expect:
      tasks: {gate: success, a: skipped, b: skipped, c: success, d: success}
      run: success

  - id: short-circuit-spares-other-paths
    clause: short-circuit-rejects
    about: A task that is no descendant runs, but a join with the closed path is skipped.
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      other: {}
      join: {after: [a, other], rule: none_failed_min_one_success}
    expect:
      tasks: {a: skipped, other: success, join: skipped}
      run: success

  - id: short-circuit-children-lets-join-run
    clause: short-circuit-rejects
    about: >-
      With `skips: children`, a join with another path runs.
    tasks:
      gate: {short_circuit: {passes: false, skips: children}}
      a: {after: [gate]}
      other: {}
      join: {after: [a, other], rule: none_failed_min_one_success}
    expect:
      tasks: {a: skipped, other: success, join: success}
      run: success

  - id: short-circuit-child-below-child
    clause: short-circuit-rejects
    about: Unlike a branch, it skips a direct child that another path also leads to.
    tasks:
      gate: {short_circuit: {passes: false, skips: children}}
      a: {after: [gate]}
      b: {after: [gate, a], rule: all_done}
    expect:
      tasks: {a: skipped, b: skipped}
      run: success

  - id: short-circuit-fails
    clause: skip-needs-success
    about: A short circuit that fails skips nothing.
    tasks:
      gate: {short_circuit: {passes: false}, does: fail}
      a: {after: [gate]}
      b: {after: [a], rule: all_done}
    expect:
      tasks: {gate: failed, a: upstream_failed, b: success}
      run: success

  - id: short-circuit-never-runs
    clause: skip-needs-success
    about: A short circuit that is skipped itself skips nothing by force.
    tasks:
      first: {does: skip}
      gate: {after: [first], short_circuit: {passes: false}}
      a: {after: [gate], rule: none_failed}
    expect:
      tasks: {gate: skipped, a: success}
      run: success

  - id: short-circuit-spares-teardown
    clause: short-circuit-spares-teardowns
    about: The teardown runs although the work before it was skipped.
    tasks:
      create: {role: setup}
      gate: {after: [create], short_circuit: {passes: false}}
      work: {after: [gate]}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {work: skipped, delete: success}
      run: success

  - id: short-circuit-spares-child-teardown
    clause: short-circuit-spares-teardowns
    about: A teardown is spared even as a direct child.
    tasks:
      create: {role: setup}
      gate: {after: [create], short_circuit: {passes: false, skips: children}}
      delete: {after: [create, gate], role: teardown}
    expect:
      tasks: {delete: success}
      run: success

  - id: short-circuit-reaches-past-teardown
    clause: short-circuit-spares-teardowns
    about: What follows the spared teardown is skipped.
    tasks:
      create: {role: setup}
      gate: {after: [create], short_circuit: {passes: false}}
      delete: {after: [create, gate], role: teardown}
      last: {after: [delete], rule: all_done}
    expect:
      tasks: {delete: success, last: skipped}
      run: success

  - id: short-circuit-above-setup
    clause: short-circuit-spares-teardowns
    about: With its setup skipped, the teardown is skipped by its own rule.
    tasks:
      gate: {short_circuit: {passes: false}}
      create: {after: [gate], role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {create: skipped, work: skipped, delete: skipped}
      run: success

  - id: short-circuit-skips-mapped-descendant
    clause: [short-circuit-rejects, skip-at-once]
    about: A mapped descendant is skipped like any other. Airflow 3 runs it, which its tracker calls a bug.
    source: https://github.com/apache/airflow/issues/55225
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      each: {after: [a], rule: all_done, map: [succeed, succeed]}
    expect:
      tasks: {a: skipped, each: [skipped, skipped]}
      run: success

  - id: short-two-closed-gates
    clause: short-circuit-rejects
    about: A task below two short circuits that both close is skipped, whichever closes first.
    tasks:
      left: {short_circuit: {passes: false}}
      right: {short_circuit: {passes: false}}
      work: {after: [left, right]}
    expect:
      tasks: {work: skipped}
      run: success
