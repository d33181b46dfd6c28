# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Graphs that are refused
about: Airflow rejects some graphs when it loads them, because their rules could not be honoured.
mistakes:
  - Giving the first task after a setup a rule of its own. Put a plain task in between.
tags: refusals

scenarios:
  - id: refused-all-done-after-setup
    clause: refuse-rule-after-setup
    about: A setup's direct child must be all_success or a teardown.
    tasks:
      create: {role: setup}
      work: {after: [create], rule: all_done}
    expect: refused

  - id: refused-handler-after-setup
    clause: refuse-rule-after-setup
    about: That holds for a failure handler beside the work too.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      alert: {after: [create], rule: one_failed}
      delete: {after: [create, work], role: teardown}
    expect: refused

  - id: refused-always-after-setup
    clause: refuse-rule-after-setup
    about: That holds for always too.
    tasks:
      create: {role: setup}
      work: {after: [create], rule: always}
    expect: refused

  - id: accepted-rule-two-hops-after-setup
    clause: refuse-rule-after-setup
    about: One task further on, any rule is accepted.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      more: {after: [work], rule: all_done}
    expect:
      tasks: {more: success}
      run: success

  - id: refused-always-over-source
    clause: refuse-always-mapped
    about: always would start the map before its list exists.
    source: https://github.com/apache/airflow/pull/43368
    tasks:
      source: {}
      each: {rule: always, map: [succeed, succeed], map_over: source}
    expect: refused

  - id: accepted-always-on-literal-map
    clause: refuse-always-mapped
    about: A literal list exists from the start, so always is accepted.
    source: https://github.com/apache/airflow/pull/43368
    tasks:
      a: {}
      each: {after: [a], rule: always, map: [succeed, succeed]}
    expect:
      tasks: {each: [success, success]}
      run: success

  - id: refused-always-in-mapped-group
    clause: refuse-always-mapped
    about: always would start the member before its group has expanded.
    source: https://github.com/apache/airflow/pull/43368
    tasks:
      source: {}
      a: {group: g, rule: always}
    groups:
      g: {map: 2, map_over: source}
    expect: refused

  - id: accepted-always-in-literal-group
    clause: refuse-always-mapped
    about: A group mapped over a literal list has its indexes from the start, so always is accepted.
    source: https://github.com/apache/airflow/issues/30334
    tasks:
      work: {group: g, does: [fail, succeed]}
      note: {after: [work], group: g, rule: always}
    groups:
      g: {map: 2}
    expect:
      tasks: {work: [failed, success], note: [success, success]}
      run: success

  - id: branch-to-literal-group-with-always
    clause: branch-to-group
    tags: airflow_quirk
    about: Airflow objects to that always only when it goes through the group, which a branch that chooses it does.
    tasks:
      pick: {branch: [g]}
      work: {after: [pick], group: g}
      note: {after: [work], group: g, rule: always}
    groups:
      g: {map: 2}
    expect:
      tasks: {pick: failed, work: [upstream_failed, upstream_failed], note: [success, success]}
      run: success

  - id: refused-map-in-mapped-group
    clause: refuse-map-in-group
    about: A member of a mapped group cannot be mapped itself.
    tasks:
      each: {group: g, map: [succeed, succeed]}
    groups:
      g: {map: 2}
    expect: refused

  - id: refused-always-over-several-lists
    about: The task must wait for its lists, so its rule cannot be always.
    clause: refuse-always-mapped
    tasks:
      fresh: {items: 1}
      late: {items: 1}
      send: {map_lists: {concat: [fresh, late]}, rule: always}
    expect: refused

  - id: refused-all-done-after-one-of-two-setups
    clause: refuse-rule-after-setup
    about: One setup among its parents is enough.
    tasks:
      prepare: {role: setup}
      other: {}
      work: {after: [other, prepare], rule: all_done}
    expect: refused

  - id: accepted-map-after-mapped-group
    clause: refuse-map-in-group
    tags: refusals
    about: A mapped task may follow a mapped group, so long as it is not in it.
    groups:
      g: {map: 2}
    tasks:
      inside: {group: g}
      outside: {after: [inside], map: 3}
    expect: {tasks: {inside: [success, success], outside: [success, success, success]}, run: success}

  - id: refused-rule-after-second-parent-setup
    about: The setup need not be the first parent.
    clause: refuse-rule-after-setup
    tasks:
      pull: {}
      create: {role: setup}
      work: {after: [pull, create], rule: all_done}
    expect: refused

  - id: refused-rule-on-reader-of-setup
    about: To read a setup's value is to be its child.
    clause: refuse-rule-after-setup
    tasks:
      create: {role: setup}
      work: {reads: [create], rule: all_done}
    expect: refused

  - id: refused-rule-on-setup-after-setup
    about: Only a teardown is exempt, and not another setup.
    clause: refuse-rule-after-setup
    tasks:
      cluster: {role: setup}
      bucket: {after: cluster, role: setup, rule: all_done}
    expect: refused

  - id: refused-always-in-group-over-several-lists
    about: The member must wait for its group's lists, so its rule cannot be always.
    clause: refuse-always-mapped
    groups:
      each: {map_lists: {concat: [fresh, late]}}
    tasks:
      fresh: {items: 1}
      late: {items: 1}
      send: {group: each, rule: always}
    expect: refused

  - id: refused-group-over-loop-member
    about: A group can no more map over a loop's member than a task can.
    clause: refuse-loop
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      each: {map: 2, map_over: fit}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      send: {group: each}
    expect: refused

  - id: refused-map-deep-in-mapped-group
    about: A plain group in between does not help.
    clause: refuse-map-in-group
    groups:
      each: {map: 2}
      steps: {group: each}
    tasks:
      send: {group: steps, map: 2}
    expect: refused
