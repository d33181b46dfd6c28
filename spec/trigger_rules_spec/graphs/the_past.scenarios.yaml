# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: The previous run
about: With depends_on_past or wait_for_downstream, the previous run can hold a task back, and keep this run open.
mistakes:
  - Giving a task all_done or always to get past its own earlier failure. A rule looks only at this run.
  - Counting on wait_for_downstream to wait for the whole of the previous run. It looks at direct children only.
tags: the_past

scenarios:
  - id: past-failure-holds-the-run-open
    clause: [past-holds, past-run-stays-open]
    about: The task gets no state, even under all_done, and those below it wait too.
    tasks:
      fetch: {}
      merge: {after: [fetch], rule: all_done, depends_on_past: true, previous: failed}
      report: {after: [merge], rule: all_done}
    expect:
      tasks: {fetch: success, merge: waiting, report: waiting}
      run: running

  - id: past-success-or-skip-releases
    clause: past-holds
    about: A skip is as good as a success, and a task without the setting ignores its past.
    tasks:
      merge: {depends_on_past: true}
      index: {depends_on_past: true, previous: skipped}
      report: {previous: failed}
    expect:
      tasks: {merge: success, index: success, report: success}
      run: success

  - id: past-ignores-children
    clause: past-holds
    about: Without wait_for_downstream, a child that failed in the previous run holds nothing back.
    tasks:
      merge: {depends_on_past: true}
      report: {after: [merge], previous: failed}
    expect:
      tasks: {merge: success, report: success}
      run: success

  - id: past-any-other-state-holds
    clause: past-holds
    about: So it is for a task that never ran there, or has not ended, and under always.
    tasks:
      merge: {depends_on_past: true, previous: upstream_failed}
      index: {depends_on_past: true, previous: running}
      report: {rule: always, depends_on_past: true, previous: failed}
    expect:
      tasks: {merge: waiting, index: waiting, report: waiting}
      run: running

  - id: past-held-task-is-skipped-by-its-parent
    clause: past-still-decided
    about: The run ends green, and the next one, which sees a skip, passes over the older failure.
    tasks:
      fetch: {does: skip}
      merge: {after: [fetch], depends_on_past: true, previous: failed}
    expect:
      tasks: {merge: skipped}
      run: success

  - id: past-held-task-is-upstream-failed
    clause: past-still-decided
    about: A failure above it ends the task and the run without waiting.
    tasks:
      fetch: {does: fail}
      merge: {after: [fetch], depends_on_past: true, previous: failed}
    expect:
      tasks: {merge: upstream_failed}
      run: failed

  - id: past-held-arm-is-not-chosen
    clause: past-still-decided
    about: A branch skips a held task as it does any other.
    tasks:
      pick: {branch: [quick]}
      quick: {after: [pick]}
      full: {after: [pick], depends_on_past: true, previous: failed}
    expect:
      tasks: {quick: success, full: skipped}
      run: success

  - id: past-failed-leaf-does-not-end-the-run
    clause: past-run-stays-open
    about: The run does not turn red while a task is held.
    tasks:
      check: {does: fail}
      merge: {depends_on_past: true, previous: failed}
    expect:
      tasks: {check: failed, merge: waiting}
      run: running

  - id: past-child-holds-its-parent
    clause: past-downstream
    about: The parent succeeded last time, but its child did not.
    tasks:
      stage: {wait_for_downstream: true}
      load: {after: [stage], previous: failed}
    expect:
      tasks: {stage: waiting, load: waiting}
      run: running

  - id: past-grandchild-does-not-count
    clause: past-downstream
    about: Only direct children are looked at, and one that was skipped does not hold it.
    tasks:
      stage: {wait_for_downstream: true}
      load: {after: [stage], previous: skipped}
      report: {after: [load], previous: failed}
    expect:
      tasks: {stage: success, load: success, report: success}
      run: success

  - id: past-wait-for-downstream-minds-its-own-past
    clause: past-downstream
    about: It implies depends_on_past.
    tasks:
      stage: {wait_for_downstream: true, previous: failed}
    expect:
      tasks: {stage: waiting}
      run: running

  - id: past-held-map-does-not-expand
    clause: past-holds
    about: A map over a task's list stays one instance, and each index of a literal map waits. An empty one is not skipped.
    tasks:
      list: {}
      copy: {map: 2, map_over: list, depends_on_past: true, previous: failed}
      ping: {map: 2, depends_on_past: true, previous: failed}
      idle: {map: 0, depends_on_past: true, previous: failed}
    expect:
      tasks: {copy: waiting, ping: [waiting, waiting], idle: waiting}
      run: running

  - id: past-setting-hides-a-deadlock
    clause: past-run-stays-open
    tags: airflow_quirk
    about: The previous run succeeded, but the setting alone keeps Airflow from failing a run that is stuck.
    tasks:
      retired: {has_instance: false}
      merge: {after: [retired], depends_on_past: true}
    expect:
      tasks: {merge: waiting}
      run: running

  - id: past-one-child-of-three-holds
    clause: past-downstream
    about: Every child must have succeeded or been skipped, and not only one.
    tasks:
      extract: {wait_for_downstream: true}
      archive: {after: [extract]}
      load: {after: [extract], previous: upstream_failed}
      report: {after: [extract]}
    expect:
      tasks: {extract: waiting, archive: waiting, load: waiting, report: waiting}
      run: running

  - id: past-skipped-child-releases
    clause: past-downstream
    about: A child that was skipped counts as done.
    tasks:
      extract: {wait_for_downstream: true}
      archive: {after: [extract], previous: skipped}
      load: {after: [extract]}
    expect:
      tasks: {extract: success, archive: success, load: success}
      run: success

  - id: past-is-each-tasks-own
    clause: past-holds
    about: The parent failed last time and lacks the setting. The child has it, and succeeded last time.
    tasks:
      extract: {previous: failed}
      load: {after: [extract], depends_on_past: true}
    expect:
      tasks: {extract: success, load: success}
      run: success

  - id: past-held-branch-chooses-nothing
    clause: [past-holds, past-run-stays-open]
    about: The branch never runs, so neither arm is skipped.
    tasks:
      pick: {branch: [full], depends_on_past: true, previous: failed}
      full: {after: [pick]}
      quick: {after: [pick], rule: all_done}
    expect:
      tasks: {pick: waiting, full: waiting, quick: waiting}
      run: running

  - id: past-held-work-holds-its-teardown
    clause: [past-holds, past-run-stays-open]
    about: What the setup made stays up for as long as the work waits for the previous run.
    tasks:
      create: {role: setup}
      work: {after: [create], depends_on_past: true, previous: failed}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {create: success, work: waiting, delete: waiting}
      run: running

  - id: mark-ends-a-held-run
    about: The mark clears nothing, but the run had not ended, so it goes on and ends by its leaves.
    clause: mark-keeps-run
    tasks:
      load: {depends_on_past: true, previous: failed}
      report: {after: load}
    then: [{mark: {load: success}}]
    expect: {tasks: {load: success, report: success}, run: success, reruns: [report]}

  - id: past-holds-an-empty-map
    about: A held map does not look at its list, so it is not skipped for being empty.
    clause: past-holds
    tasks:
      list: {}
      each: {map: 0, map_over: list, depends_on_past: true, previous: failed}
    expect: {tasks: {list: success, each: waiting}, run: running}

  - id: clear-leaves-a-task-held
    about: The previous run holds the task after a clear as it did before.
    clause: [past-holds, clear-resets]
    tasks:
      pull: {does: fail}
      load: {after: pull, depends_on_past: true, previous: failed}
    then: [{clear: pull, downstream: true}]
    expect: {tasks: {pull: success, load: waiting}, run: running, reruns: [pull]}

  - id: retry-with-depends-on-past
    about: The task's own failed try does not hold it.
    clause: [retry-unseen, past-holds]
    tasks:
      load: {depends_on_past: true, does: fail_once, retries: 1}
    expect: {tasks: {load: success}, run: success}

  - id: past-holds-a-teardown
    about: A teardown is held like any other task.
    clause: past-holds
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, depends_on_past: true, previous: failed}
    expect: {tasks: {work: success, delete: waiting}, run: running}

  - id: past-ignores-child-without-instance
    about: The child that failed last time is not in this run, so it holds nothing.
    clause: past-downstream
    tasks:
      load: {wait_for_downstream: true}
      retired: {after: load, has_instance: false, previous: failed}
    expect: {tasks: {load: success}, run: success}

  - id: held-map-loses-its-source
    about: The failed source ends the map, which need not wait for the previous run.
    clause: past-still-decided
    tasks:
      list: {does: fail}
      each: {map: 2, map_over: list, rule: all_done, depends_on_past: true, previous: failed}
    expect: {tasks: {each: upstream_failed}, run: failed}

  - id: short-circuit-skips-a-held-task
    about: The held task further down is skipped, so the run can end.
    clause: past-still-decided
    tasks:
      any_new: {short_circuit: {passes: false}}
      pull: {after: any_new}
      load: {after: pull, rule: all_done, depends_on_past: true, previous: failed}
    expect: {tasks: {load: skipped}, run: success}

  - id: clear-leaves-a-held-task-and-its-child
    about: Neither task has a state to lose, and both go on waiting.
    clause: [past-run-stays-open, clear-resets]
    tasks:
      load: {depends_on_past: true, previous: failed}
      report: {after: load}
    then: [{clear: load, downstream: true}]
    expect: {tasks: {load: waiting, report: waiting}, run: running, reruns: []}
  - id: past-empty-map-is-skipped-a-pass-later
    about: The map is not held, but only the first pass skips it. So the task after it learns of the failure first.
    clause: past-holds
    tasks:
      nothing: {map: [], depends_on_past: true}
      between: {after: nothing}
      bad: {does: fail}
      join: {after: [between, bad]}
    order: [pass, pass, finish bad, pass]
    expect: {tasks: {nothing: skipped, join: upstream_failed}, run: failed}
