# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Stopped runs and fail_fast
about: A run that times out, is marked, or has fail_fast ends its tasks without asking their trigger rules.
mistakes:
  - Relying on a teardown, an all_done task or a one_failed alert after dagrun_timeout. None of them runs.
  - Expecting a fail_fast run to be red. It skips the leaves that would have failed it.
tags: stopping

scenarios:
  - id: timeout-skips-what-runs
    clause: [stop-moment, stop-timeout]
    about: The task that overran is skipped, not failed. What has ended stays as it is.
    tasks:
      first: {}
      slow: {after: [first]}
      beside: {after: [first]}
      broken: {does: fail}
    stop: {how: timeout, while: slow}
    expect:
      tasks: {first: success, slow: skipped, beside: success, broken: failed}
      run: failed

  - id: timeout-runs-no-cleanup
    clause: stop-timeout
    about: Neither the teardown, the all_done task nor the alert runs.
    source: https://github.com/apache/airflow/issues/30264
    tasks:
      create: {role: setup}
      slow: {after: [create]}
      delete: {after: [create, slow], role: teardown}
      tidy: {after: [slow], rule: all_done}
      alert: {after: [slow], rule: one_failed}
    stop: {how: timeout, while: slow}
    expect:
      tasks: {create: success, slow: skipped, delete: skipped, tidy: skipped, alert: skipped}
      run: failed

  - id: timeout-during-one-index
    clause: [stop-moment, stop-timeout]
    about: The indexes that have ended keep their states.
    tasks:
      load: {map: [succeed, succeed, fail]}
    stop: {how: timeout, while: "load[1]"}
    expect:
      tasks: {load: [success, skipped, failed]}
      run: failed

  - id: timeout-during-teardown
    clause: stop-timeout
    about: A timeout does not spare a teardown that is running, and fails a run whose work has succeeded.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown}
    stop: {how: timeout, while: delete}
    expect:
      tasks: {work: success, delete: skipped}
      run: failed

  - id: marked-failed
    clause: stop-marked
    about: What runs fails, and what waits is skipped, whatever its rule.
    source: https://github.com/apache/airflow/issues/43475
    tasks:
      done: {}
      east: {after: [done]}
      west: {after: [done]}
      tidy: {after: [east, west], rule: all_done}
    stop: {how: failed, while: [east, west]}
    expect:
      tasks: {done: success, east: failed, west: failed, tidy: skipped}
      run: failed

  - id: marked-success
    clause: stop-marked
    about: What runs succeeds, and what waits is skipped. An earlier failure stays, and does not fail the run.
    tasks:
      broken: {does: fail}
      slow: {}
      last: {after: [slow]}
    stop: {how: success, while: slow}
    expect:
      tasks: {broken: failed, slow: success, last: skipped}
      run: success

  - id: marked-failed-before-map-expands
    clause: stop-marked
    about: A map that has no list yet is skipped as one task.
    tasks:
      list: {}
      load: {map: 2, map_over: list}
    stop: {how: failed, while: list}
    expect:
      tasks: {list: failed, load: skipped}
      run: failed

  - id: marked-failed-runs-teardown
    clause: stop-spares-teardowns
    about: The run goes on for its teardown, and then ends by its leaves.
    tasks:
      create: {role: setup}
      slow: {after: [create]}
      delete: {after: [create, slow], role: teardown}
    stop: {how: failed, while: slow}
    expect:
      tasks: {slow: failed, delete: success}
      run: failed

  - id: marked-failed-during-setup
    clause: stop-spares-teardowns
    about: The teardown is left to its rule, which finds that the setup failed.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown}
    stop: {how: failed, while: create}
    expect:
      tasks: {create: failed, work: skipped, delete: upstream_failed}

  - id: marked-failed-ends-green
    clause: stop-spares-teardowns
    about: With a teardown to come, the mark is lost. The only leaf was skipped, so the run succeeds.
    tags: airflow_quirk
    source: https://github.com/apache/airflow/pull/45530
    tasks:
      create: {role: setup}
      slow: {after: [create]}
      last: {after: [slow]}
      delete: {after: [create, last], role: teardown}
    stop: {how: failed, while: slow}
    expect:
      tasks: {slow: failed, last: skipped, delete: success}
      run: success

  - id: marked-success-while-teardown-fails
    clause: stop-spares-teardowns
    about: A running teardown goes on to its own end, which here fails the run.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown, does: fail, fails_run: true}
    stop: {how: success, while: delete}
    expect:
      tasks: {work: success, delete: failed}
      run: failed

  - id: marked-failed-overwrites-indexes
    clause: stop-marks-every-index
    about: One index is running, and the mark also replaces the success of the other.
    tags: airflow_quirk
    tasks:
      load: {map: 2}
    stop: {how: failed, while: "load[1]"}
    expect:
      tasks: {load: [failed, failed]}
      run: failed

  - id: fail-fast-without-failure
    clause: fail-fast-stops
    about: A skip stops nothing.
    fail_fast: true
    tasks:
      skips: {does: skip}
      works: {}
      last: {after: [works]}
    expect:
      tasks: {skips: skipped, works: success, last: success}
      run: success

  - id: fail-fast-fails-what-runs
    clause: fail-fast-stops
    about: The running task fails, and the one that waits is skipped.
    fail_fast: true
    tasks:
      bad: {does: fail}
      slow: {}
      last: {after: [slow]}
    order: [pass, start slow, finish bad]
    expect:
      tasks: {bad: failed, slow: failed, last: skipped}
      run: failed

  - id: fail-fast-skips-what-is-queued
    clause: fail-fast-stops
    about: A task that was queued, but has not started, is skipped.
    fail_fast: true
    tasks:
      bad: {does: fail}
      other: {}
    order: [pass, finish bad]
    expect:
      tasks: {bad: failed, other: skipped}
      run: failed

  - id: fail-fast-races-everything
    clause: fail-fast-stops
    about: A task with no edge to the one that fails ends in any of three ways.
    fail_fast: true
    tasks:
      bad: {does: fail}
      other: {}
    expect:
      - {tasks: {bad: failed, other: success}, run: failed}
      - {tasks: {bad: failed, other: failed}, run: failed}
      - {tasks: {bad: failed, other: skipped}, run: failed}

  - id: fail-fast-ends-green
    clause: fail-fast-run
    about: The only leaf is skipped, not upstream_failed, so the run succeeds. The request for the feature wanted it to fail.
    tags: airflow_quirk
    source: https://github.com/apache/airflow/issues/26854
    fail_fast: true
    tasks:
      bad: {does: fail}
      child: {after: [bad]}
    expect:
      tasks: {bad: failed, child: skipped}
      run: success

  - id: fail-fast-spares-teardown
    clause: fail-fast-spares
    about: The teardown still runs.
    fail_fast: true
    tasks:
      create: {role: setup}
      bad: {after: [create], does: fail}
      last: {after: [bad]}
      delete: {after: [create, last], role: teardown}
    expect:
      tasks: {create: success, bad: failed, last: skipped, delete: success}

  - id: fail-fast-after-failed-teardown
    clause: fail-fast-stops
    about: A teardown's own failure stops the other tasks too.
    fail_fast: true
    tasks:
      create: {role: setup}
      delete: {after: [create], role: teardown, does: fail}
      last: {after: [delete]}
    expect:
      tasks: {delete: failed, last: skipped}

  - id: fail-fast-spares-other-indexes
    clause: fail-fast-spares
    about: The other indexes of the task that failed go on.
    fail_fast: true
    tasks:
      load: {map: [fail, succeed]}
      last: {after: [load]}
    expect:
      tasks: {load: [failed, success], last: skipped}

  - id: fail-fast-skips-unexpanded-member
    clause: fail-fast-stops
    about: A group's members expand a pass apart. One that has not expanded yet is skipped as one task.
    fail_fast: true
    tasks:
      list: {}
      bad: {group: each, does: fail}
      after_bad: {group: each, after: [bad]}
    groups:
      each: {map: 1, map_over: list}
    order: [pass, finish list, pass, "finish bad[0]"]
    expect:
      tasks: {bad: [failed], after_bad: skipped}

  - id: fail-fast-refuses-all-done
    clause: refuse-fail-fast-rule
    about: No rule could act on a failure, so none but the default is allowed.
    fail_fast: true
    tasks:
      work: {}
      tidy: {after: [work], rule: all_done}
    expect: refused

  - id: fail-fast-accepts-teardown-rule
    clause: [refuse-fail-fast-rule, fail-fast-spares]
    about: A teardown's rule is accepted on any task, but only a teardown is spared.
    fail_fast: true
    tasks:
      bad: {does: fail}
      tidy: {after: [bad], rule: all_done_setup_success}
    expect:
      tasks: {bad: failed, tidy: skipped}

  - id: marked-success-gives-no-value
    clause: [stop-spares-teardowns, mark-gives-no-value]
    about: The mark does not make the task push its XCom, so a teardown that must read it fails.
    tasks:
      create: {}
      delete: {role: teardown, reads: [create]}
    stop: {how: success, while: [create]}
    expect:
      tasks: {create: success, delete: failed}

  - id: marked-success-gives-no-list
    clause: [stop-marked, mark-gives-no-value]
    about: The source was still running when the run was marked, so its map finds no list when it is cleared.
    tasks:
      files: {}
      load: {map: [succeed, succeed], map_over: files}
    stop: {how: success, while: [files]}
    then:
      - {clear: load}
    expect:
      tasks: {files: success, load: upstream_failed}
      run: failed
      reruns: []

  - id: marked-success-makes-no-choice
    clause: [stop-marked, mark-gives-no-value]
    about: The branch was still running when the run was marked, so the arm that it would have rejected runs when it is cleared.
    tasks:
      pick: {branch: [left]}
      left: {after: [pick]}
      right: {after: [pick]}
    stop: {how: success, while: [pick]}
    then:
      - {clear: [left, right]}
    expect:
      tasks: {pick: success, left: success, right: success}
      run: success
      reruns: [left, right]

  - id: marked-failed-while-three-run
    clause: [stop-moment, stop-marked]
    about: Each running task takes the state of the mark, and one that had ended keeps its own.
    tasks:
      plan: {}
      north: {after: [plan]}
      south: {after: [plan]}
      east: {after: [plan]}
      merge: {after: [north, south, east], rule: all_done}
    stop: {how: failed, while: [north, south, east]}
    expect:
      tasks: {plan: success, north: failed, south: failed, east: failed, merge: skipped}
      run: failed

  - id: timeout-then-clear
    about: The timeout does not come again, so the cleared tasks run to their end.
    clause: [stop-timeout, clear-resets]
    tasks:
      train: {}
      publish: {after: train}
    stop: {how: timeout, while: [train]}
    then: [{clear: train, downstream: true}]
    expect: {tasks: {train: success, publish: success}, run: success, reruns: [train, publish]}

  - id: fail-fast-skips-a-whole-chain
    clause: fail-fast-stops
    about: Every task that waits is skipped, however far down. One that has ended keeps its state.
    fail_fast: true
    tasks:
      first: {}
      bad: {after: [first], does: fail}
      child: {after: [bad]}
      grandchild: {after: [child]}
    expect: {tasks: {first: success, bad: failed, child: skipped, grandchild: skipped}}

  - id: fail-fast-run-fails-by-a-failed-leaf
    clause: fail-fast-run
    about: The task that failed is a leaf, so the run fails.
    fail_fast: true
    tasks:
      a: {}
      b: {after: [a]}
      bad: {after: [b], does: fail}
    expect: {tasks: {a: success, b: success, bad: failed}, run: failed}

  - id: fail-fast-skips-a-join
    clause: fail-fast-stops
    about: A task that waits for the one that failed and for one that succeeded is skipped, not upstream_failed.
    fail_fast: true
    tasks:
      good: {}
      bad: {after: [good], does: fail}
      join: {after: [good, bad]}
    expect: {tasks: {good: success, bad: failed, join: skipped}}

  - id: timeout-keeps-what-has-ended
    clause: [stop-timeout, stop-moment]
    about: A failure and the task that it blocked keep their states. The running task and its all_done child are skipped.
    tasks:
      bad: {does: fail}
      blocked: {after: [bad]}
      slow: {}
      log: {after: [slow], rule: all_done}
    stop: {how: timeout, while: slow}
    expect: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: skipped}, run: failed}

  - id: fail-fast-after-a-diamond
    clause: fail-fast-stops
    about: Both arms had ended before the join failed, so they keep their success. Both tasks after it are skipped.
    fail_fast: true
    tasks:
      left: {}
      right: {}
      join: {after: [left, right], does: fail}
      publish: {after: [join]}
      archive: {after: [join, left]}
    expect: {tasks: {left: success, right: success, join: failed, publish: skipped, archive: skipped}}

  - id: teardown-waits-only-for-its-index
    about: The first index is torn down while the work of the second still runs.
    clause: [group-same-index, stop-timeout]
    groups:
      each: {map: 2}
    tasks:
      create: {group: each, role: setup}
      work: {group: each, after: create}
      check: {group: each, after: work}
      delete: {group: each, after: [create, check], role: teardown}
    stop: {how: timeout, while: ["work[1]"]}
    expect: {tasks: {delete: [success, skipped]}, run: failed}

  - id: stop-comes-after-all-else
    about: The chain beside the named task runs to its end before the timeout.
    clause: stop-moment
    tasks:
      train: {}
      pull: {}
      shape: {after: pull}
      push: {after: shape}
    stop: {how: timeout, while: [train]}
    expect: {tasks: {train: skipped, push: success}, run: failed}

  - id: stop-names-a-whole-map
    about: Both indexes are running when the run times out.
    clause: stop-moment
    tasks:
      each: {map: 2}
    stop: {how: timeout, while: [each]}
    expect: {tasks: {each: [skipped, skipped]}, run: failed}

  - id: stop-after-a-race
    about: The join may see the skip or the failure first, and the timeout leaves it as it is.
    clause: [stop-moment, order-is-free]
    tasks:
      train: {}
      wait: {does: skip}
      pull: {does: fail}
      join: {after: [wait, pull]}
    stop: {how: timeout, while: [train]}
    expect:
      - {tasks: {train: skipped, join: skipped}, run: failed}
      - {tasks: {train: skipped, join: upstream_failed}, run: failed}

  - id: marked-success-after-the-teardown
    about: The teardown has ended, so the run takes the mark in spite of its failed leaf.
    clause: stop-spares-teardowns
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      delete: {after: [create, work], role: teardown}
      train: {}
    stop: {how: success, while: [train]}
    expect: {tasks: {work: failed, delete: success, train: success}, run: success}

  - id: fail-fast-after-a-setup
    about: A setup's failure stops the others too, so its child is skipped and not upstream_failed.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
    expect: {tasks: {create: failed, work: skipped}}

  - id: fail-fast-after-a-sensor
    about: A sensor that times out has failed, and stops the others.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      wait: {sensor: plain, does: time_out}
      work: {after: wait}
    expect: {tasks: {wait: failed, work: skipped}}

  - id: fail-fast-stops-a-setup
    about: Only teardowns are spared.
    clause: fail-fast-spares
    fail_fast: true
    tasks:
      pull: {does: fail}
      create: {after: pull, role: setup}
    expect: {tasks: {pull: failed, create: skipped}}

  - id: tie-of-teardown-after-a-mark
    about: The mark skips the setup and fails the source, and either may end the mapped teardown.
    clause: [chance-tie, stop-spares-teardowns]
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      create: {after: list, role: setup}
      delete: {group: each, after: create, role: teardown}
    stop: {how: failed, while: [list]}
    expect:
      - {tasks: {list: failed, create: skipped, delete: skipped}}
      - {tasks: {list: failed, create: skipped, delete: upstream_failed}}
  - id: fail-fast-skips-unexpanded-member-whatever-its-name
    about: Each member expands one pass after its parent, also where their names are in the order of their edges.
    clause: [fail-fast-stops, group-unexpanded-sees]
    fail_fast: true
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      first: {group: each, does: fail}
      next: {group: each, after: first}
      then: {group: each, after: next}
    order: [pass, finish list, pass, 'finish first[0]']
    expect: {tasks: {first: [failed], next: skipped, then: skipped}}

  - id: marked-success-leaves-failed-teardown
    about: The mark spares a teardown, even one that has failed.
    clause: stop-spares-teardowns
    tasks:
      create: {role: setup}
      delete: {after: create, role: teardown, does: fail}
      train:
    stop: {how: success, while: [train]}
    expect: {tasks: {delete: failed, train: success}, run: success}

  - id: marked-success-leaves-skipped-teardown-of-empty-group
    about: Nor does the mark change a teardown that was skipped for its empty list.
    clause: stop-spares-teardowns
    tasks:
      delete: {role: teardown, group: each}
      train:
    groups:
      each: {map: 0}
    stop: {how: success, while: [train]}
    expect: {tasks: {delete: skipped, train: success}, run: success}

  - id: marked-success-after-teardown-that-fails-the-run
    about: Every teardown has ended, so the run takes the state of the mark, although one would have failed it.
    clause: [stop-marked, stop-spares-teardowns]
    tasks:
      create: {role: setup}
      delete: {after: create, role: teardown, fails_run: true, does: fail}
      train:
    stop: {how: success, while: [train]}
    expect: {tasks: {train: success}, run: success}

  - id: marked-failed-leaves-empty-map
    about: The empty map had ended by the time of the mark, and stays as it is.
    clause: [stop-marked, map-empty]
    tasks:
      none: {map: []}
      train:
    stop: {how: failed, while: [train]}
    expect: {tasks: {none: skipped, train: failed}, run: failed}
