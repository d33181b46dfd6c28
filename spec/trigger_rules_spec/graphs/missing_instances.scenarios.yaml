# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Tasks without an instance
about: A task whose own start_date or end_date leaves it out of a run gets no instance, and so never a state.
mistakes:
  - Retiring a task with end_date while other tasks still follow it. They wait for it, and the run fails.
tags: missing_instances

scenarios:
  - id: missing-parent-fails-the-run
    clause: [missing-no-state, missing-never-ends]
    about: Nothing below it is ever decided, not even under all_done, and the run is deadlocked.
    tasks:
      first: {}
      retired: {after: [first], has_instance: false}
      last: {after: [retired]}
      tidy: {after: [last], rule: all_done}
    expect:
      tasks: {first: success, last: waiting, tidy: waiting}
      run: failed

  - id: missing-leaf-hides-failure
    clause: missing-no-state
    about: It is the only leaf, and has no state that could fail the run.
    tasks:
      work: {does: fail}
      retired: {after: [work], has_instance: false}
    expect:
      tasks: {work: failed}
      run: success

  - id: missing-parent-not-needed
    clause: missing-never-ends
    about: A rule that another upstream settles does not wait for it.
    tasks:
      retired: {has_instance: false}
      works: {}
      skips: {does: skip}
      either: {after: [retired, works], rule: one_success}
      both: {after: [retired, skips]}
    expect:
      tasks: {either: success, both: skipped}
      run: success

  - id: missing-work-holds-teardown
    clause: missing-never-ends
    about: A teardown waits for all the work in its scope, and so never runs.
    tasks:
      create: {role: setup}
      retired: {after: [create], has_instance: false}
      delete: {after: [create, retired], role: teardown}
    expect:
      tasks: {create: success, delete: waiting}
      run: failed

  - id: missing-parent-beside-map
    clause: missing-beside-map
    tags: airflow_quirk
    about: With a mapped task among the upstreams Airflow counts instances, and so does not miss the task that has none.
    tasks:
      retired: {has_instance: false}
      each: {map: [succeed, succeed]}
      last: {after: [retired, each]}
    expect:
      tasks: {last: success}
      run: success

  - id: missing-map-as-only-parent
    clause: missing-beside-map
    tags: airflow_quirk
    about: With no instance to count, a rule that needs one upstream of some kind is not met, and the others are.
    tasks:
      retired: {map: [succeed, succeed], has_instance: false}
      all: {after: [retired]}
      one: {after: [retired], rule: one_success}
      some: {after: [retired], rule: none_failed_min_one_success}
      alert: {after: [retired], rule: one_failed}
    expect:
      tasks: {all: success, one: skipped, some: skipped, alert: skipped}
      run: success

  - id: missing-parent-lets-member-expand
    clause: missing-beside-map
    about: A member that needs a success leaves its rule to its indexes, and an empty group has none.
    tasks:
      retired: {group: g, has_instance: false}
      report: {after: [retired], rule: all_done_min_one_success, group: g}
    groups:
      g: {map: 0}
    expect:
      tasks: {report: skipped}
      run: success

  - id: missing-parent-beside-loop
    about: A loop is not a map, so the task still waits for its parent without an instance.
    clause: missing-never-ends
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      retired: {has_instance: false}
      publish: {after: [check, retired]}
    expect: {tasks: {publish: waiting}, run: failed}

  - id: missing-map-among-several-lists
    about: A mapped source without an instance gives an empty list, and the other list is left.
    clause: missing-beside-map
    tasks:
      retired: {map: 2, has_instance: false}
      fresh: {items: 1}
      send: {map_lists: {concat: [retired, fresh]}}
    expect: {tasks: {send: [success]}, run: success}

  - id: clear-reaches-past-missing-task
    about: A task without an instance keeps its edges, so a clear with downstream reaches the task below it.
    clause: [missing-no-state, clear-downstream]
    tasks:
      pull: {map: 1}
      retired: {after: pull, has_instance: false}
      other: {map: 1}
      push: {after: [retired, other]}
    then: [{clear: pull, downstream: true}]
    expect: {tasks: {pull: [success], push: success}, run: success, reruns: ["pull[0]", push]}

  - id: missing-parent-beside-loop-holds-member
    about: A loop is not a map, so the member waits for its parent without an instance, and does not expand.
    clause: missing-never-ends
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
      each: {map: 2, map_over: list}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      list: {}
      retired: {has_instance: false}
      publish: {group: each, after: [check, retired], rule: none_failed_min_one_success}
    expect: {tasks: {publish: waiting}, run: failed}

  - id: missing-parent-holds-all-done
    clause: missing-never-ends
    about: Even all_done waits for ever, and so does the task after it.
    tasks:
      retired: {has_instance: false}
      good: {}
      log: {after: [retired, good], rule: all_done}
      last: {after: [log]}
    expect: {tasks: {good: success, log: waiting, last: waiting}, run: failed}

  - id: missing-task-does-not-fail
    clause: missing-no-state
    about: A task without an instance does nothing, so it cannot fail the run.
    tasks:
      good: {}
      retired: {has_instance: false, does: fail}
    expect: {tasks: {good: success}, run: success}

  - id: missing-task-passes-nothing-on
    clause: [missing-no-state, missing-never-ends]
    about: A failure above a task without an instance does not reach the task below it.
    tasks:
      bad: {does: fail}
      retired: {after: [bad], has_instance: false}
      last: {after: [retired]}
    expect: {tasks: {bad: failed, last: waiting}, run: failed}

  - id: teardown-of-failed-setup-does-not-wait
    about: Only a teardown that would run waits for the work, which here never ends.
    clause: teardown-waits-for-scope
    tasks:
      create: {role: setup, does: fail}
      retired: {after: create, has_instance: false}
      report: {after: retired, rule: all_done}
      delete: {after: [create, report], role: teardown}
    expect: {tasks: {report: upstream_failed, delete: upstream_failed}, run: failed}

  - id: missing-task-gives-no-value
    about: Another parent lets the reader run, and it finds no value.
    clause: reads-value
    tasks:
      retired: {has_instance: false}
      other: {}
      push: {after: other, reads: [retired], rule: one_success}
    expect: {tasks: {push: failed}, run: failed}

  - id: missing-map-has-no-indexes
    about: A literal map without an instance gets no indexes, so none of them fails.
    clause: missing-no-state
    tasks:
      work: {}
      retired: {after: work, map: [fail, fail], has_instance: false}
    expect: {tasks: {work: success}, run: success}

  - id: missing-guard-holds-its-scope
    about: The rule is met, but the setup further up never ends.
    clause: missing-never-ends
    tasks:
      create: {role: setup, has_instance: false}
      work: {after: create}
      other: {}
      report: {after: [work, other], rule: one_success}
    expect: {tasks: {report: waiting}, run: failed}

  - id: missing-work-further-up-holds-teardown
    about: Its parents have ended, and the mapped one among them does not hide the work that has no instance.
    clause: [missing-never-ends, missing-beside-map]
    tasks:
      create: {role: setup}
      retired: {after: create, has_instance: false}
      other: {}
      report: {after: [retired, other], rule: one_success, map: 1}
      delete: {after: [create, report], role: teardown}
    expect: {tasks: {report: [success], delete: waiting}, run: failed}

  - id: missing-source-gives-no-list
    about: Another parent meets the rule, and the source has not ended.
    clause: [missing-never-ends, map-no-list]
    tasks:
      retired: {has_instance: false}
      other: {}
      each: {after: other, map: 2, map_over: retired, rule: one_success}
    expect: {tasks: {each: upstream_failed}, run: failed}

  - id: missing-parent-beside-mapped-guard
    about: The mapped task is a guard and no parent, so the parent without an instance is still waited for.
    clause: missing-beside-map
    tasks:
      create: {role: setup, map: 1}
      work: {after: create}
      retired: {has_instance: false}
      report: {after: [work, retired]}
    expect: {tasks: {work: success, report: waiting}, run: failed}

  - id: missing-map-is-not-done
    about: With no instance to count, none is done and none has succeeded.
    clause: missing-beside-map
    tags: airflow_quirk
    tasks:
      retired: {map: 2, has_instance: false}
      any: {after: retired, rule: one_done}
      some: {after: retired, rule: all_done_min_one_success}
    expect: {tasks: {any: skipped, some: upstream_failed}, run: failed}

  - id: missing-parent-starts-member-without-list
    about: The unseen parent counts as one that has expanded, so the member ignores its parents and finds no list yet.
    clause: missing-beside-map
    tags: airflow_quirk
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      retired: {has_instance: false}
      pull: {map: 1}
      check: {group: each, after: [retired, pull], rule: none_failed_min_one_success}
    expect: {tasks: {check: upstream_failed}, run: failed}

  - id: missing-parent-does-not-start-a-lone-map
    about: The map is in no group, so it still waits for its mapped parent, which never ends.
    clause: missing-beside-map
    tasks:
      list: {}
      retired: {has_instance: false}
      pull: {after: retired, map: 1}
      each: {after: [retired, pull], map: 1, map_over: list, rule: none_failed_min_one_success}
    expect: {tasks: {pull: [waiting], each: waiting}, run: failed}

  - id: missing-parent-holds-a-member
    about: No parent is mapped, so the member waits for the one without an instance.
    clause: missing-never-ends
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      retired: {has_instance: false}
      check: {group: each, after: retired, rule: none_failed_min_one_success}
    expect: {tasks: {check: waiting}, run: failed}

  - id: missing-setup-holds-its-child
    about: A setup without an instance never ends, so its child is never decided.
    clause: missing-never-ends
    tasks:
      create: {role: setup, has_instance: false}
      work: {after: create}
    expect: {tasks: {work: waiting}, run: failed}
