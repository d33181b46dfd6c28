# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Retries and timeouts
about: Trigger rules see only a task's last try, and a sensor that times out has no further one.
mistakes:
  - Expecting a one_failed alert on the first failure of a task that has retries. Use on_retry_callback for that.
  - Counting on retries or never_fail to save a sensor that runs out of time.
tags: retries

scenarios:
  - id: retry-succeeds-and-no-alert-fires
    clause: [retry-unseen, retry-needs-retries]
    about: While the task is up for retry, both children wait.
    tasks:
      fetch: {does: fail_once, retries: 1}
      load: {after: [fetch]}
      alert: {after: [fetch], rule: one_failed}
    expect:
      tasks: {fetch: success, load: success, alert: skipped}
      run: success

  - id: retry-none-left-fires-the-alert
    clause: retry-needs-retries
    about: With no retries, the first try is the last.
    tasks:
      fetch: {does: fail_once}
      load: {after: [fetch]}
      alert: {after: [fetch], rule: one_failed}
    expect:
      tasks: {fetch: failed, load: upstream_failed, alert: success}
      run: failed

  - id: retry-every-try-fails
    clause: retry-unseen
    about: The failure counts once the retries are used up.
    tasks:
      fetch: {does: fail, retries: 2}
      load: {after: [fetch]}
      alert: {after: [fetch], rule: one_failed}
    expect:
      tasks: {fetch: failed, load: upstream_failed, alert: success}
      run: failed

  - id: retry-of-one-index
    clause: retry-unseen
    about: Each index has tries of its own.
    tasks:
      fetch: {map: [succeed, fail_once, fail_once], retries: 1}
      alert: {after: [fetch], rule: one_failed}
    expect:
      tasks: {fetch: [success, success, success], alert: skipped}
      run: success

  - id: retry-of-a-branch-still-chooses
    clause: retry-unseen
    about: Its arms wait for the try that makes the choice.
    tasks:
      pick: {does: fail_once, retries: 1, branch: [full]}
      full: {after: [pick]}
      quick: {after: [pick]}
    expect:
      tasks: {pick: success, full: success, quick: skipped}
      run: success

  - id: sensor-time-out-fails
    clause: sensor-time-out
    source: https://github.com/apache/airflow/pull/12058
    about: Its retries do not help.
    tasks:
      wait: {sensor: plain, does: time_out, retries: 2}
      load: {after: [wait]}
      alert: {after: [wait], rule: one_failed}
    expect:
      tasks: {wait: failed, load: upstream_failed, alert: success}
      run: failed

  - id: sensor-time-out-with-soft-fail-skips
    clause: sensor-time-out
    about: No alert fires, and the run is green though nothing was loaded.
    tasks:
      wait: {sensor: soft_fail, does: time_out, retries: 2}
      load: {after: [wait]}
      alert: {after: [wait], rule: one_failed}
    expect:
      tasks: {wait: skipped, load: skipped, alert: skipped}
      run: success

  - id: sensor-time-out-with-never-fail-fails
    clause: sensor-time-out
    tags: airflow_quirk
    about: In spite of its name, never_fail covers only what the sensor's check raises.
    tasks:
      wait: {sensor: never_fail, does: time_out}
      load: {after: [wait]}
    expect:
      tasks: {wait: failed, load: upstream_failed}
      run: failed

  - id: retry-in-a-mapped-group
    clause: retry-unseen
    about: An index of the next member waits for the retry of its own index.
    groups:
      each: {map: 3}
    tasks:
      fetch: {group: each, does: [succeed, fail_once, fail], retries: 1}
      load: {group: each, after: [fetch]}
    expect:
      tasks: {fetch: [success, success, failed], load: [success, success, upstream_failed]}
      run: failed

  - id: retry-in-each-iteration
    clause: retry-unseen
    about: Each iteration of a loop has tries of its own.
    groups:
      pages: {loop: {gate: more, max_iterations: 3}}
    tasks:
      fetch: {group: pages, does: fail_once, retries: 1}
      more: {group: pages}
    expect:
      tasks: {fetch: [success, success, success], more: [success, success, success]}
      run: success

  - id: retry-does-not-fail-fast
    clause: [retry-unseen, fail-fast-stops]
    about: A try that is retried stops nothing.
    fail_fast: true
    tasks:
      fetch: {does: fail_once, retries: 3}
      load: {after: [fetch]}
    expect:
      tasks: {fetch: success, load: success}
      run: success

  - id: retry-of-a-setup-and-a-teardown
    clause: retry-unseen
    about: Both get their retries, so the work runs and the run is green.
    tasks:
      create: {role: setup, does: fail_once, retries: 1}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown, fails_run: true, does: fail_once, retries: 1}
    expect:
      tasks: {create: success, work: success, delete: success}
      run: success

  - id: retry-of-a-source
    clause: retry-unseen
    about: The source is not lost while it is up for retry, so the map expands from its second try.
    tasks:
      list_files: {does: fail_once, retries: 1}
      load: {map: 2, map_over: list_files, rule: all_done}
    expect:
      tasks: {list_files: success, load: [success, success]}
      run: success

  - id: retry-holds-all-done
    clause: [retry-unseen, reads-value]
    about: A task that is up for retry is not done, so the reader finds its value.
    tasks:
      query: {does: fail_once, retries: 1}
      render: {reads: [query], rule: all_done}
    expect:
      tasks: {query: success, render: success}
      run: success

  - id: retry-of-a-short-circuit-still-skips
    clause: retry-unseen
    about: The try that succeeds makes the choice.
    tasks:
      is_due: {does: fail_once, retries: 1, short_circuit: {passes: false}}
      bill: {after: [is_due], rule: all_done}
    expect:
      tasks: {is_due: success, bill: skipped}
      run: success

  - id: retry-is-not-inherited
    clause: retry-needs-retries
    about: Each task has only its own retries.
    tasks:
      fetch: {does: fail_once, retries: 2}
      load: {after: [fetch], does: fail_once}
    expect:
      tasks: {fetch: success, load: failed}
      run: failed

  - id: sensor-soft-fail-at-one-index
    clause: sensor-time-out
    about: Only the index that times out is skipped.
    tasks:
      wait: {sensor: soft_fail, map: [succeed, time_out, succeed]}
    expect:
      tasks: {wait: [success, skipped, success]}
      run: success

  - id: sensor-soft-fail-does-not-fail-fast
    clause: [sensor-time-out, fail-fast-stops]
    about: The timeout is a skip, so the other work goes on.
    fail_fast: true
    tasks:
      wait: {sensor: soft_fail, does: time_out}
      build: {}
      ship: {after: [build]}
    expect:
      tasks: {wait: skipped, build: success, ship: success}
      run: success

  - id: sensor-soft-fail-still-fails
    about: The setting is for a timeout, so a sensor that fails in another way ends failed.
    clause: sensor-time-out
    tasks:
      wait: {sensor: soft_fail, does: fail}
    expect: {tasks: {wait: failed}, run: failed}

  - id: retry-does-not-find-a-value
    about: The value is missing on every try.
    clause: [reads-value, retry-unseen]
    tasks:
      pull: {does: fail}
      push: {reads: [pull], rule: all_done, retries: 1}
    expect: {tasks: {pull: failed, push: failed}, run: failed}

  - id: sensor-soft-fail-without-its-value
    about: The sensor cannot read its value, so it fails before it can time out.
    clause: reads-value
    tasks:
      pull: {does: fail}
      wait: {reads: [pull], rule: all_done, sensor: soft_fail, does: time_out}
    expect: {tasks: {wait: failed}, run: failed}

  - id: retry-only-the-task-that-has-retries
    clause: [retry-unseen, retry-needs-retries]
    about: Of two tasks that fail once, only the one with a retry recovers.
    tasks:
      with_retry: {does: fail_once, retries: 1}
      without: {does: fail_once}
      a: {after: [with_retry]}
      b: {after: [without]}
    expect: {tasks: {with_retry: success, without: failed, a: success, b: upstream_failed}, run: failed}

  - id: retry-every-try-fails-before-all-done
    clause: retry-unseen
    about: The last try fails, which blocks all_success and not all_done.
    tasks:
      bad: {does: fail, retries: 2}
      next: {after: [bad]}
      log: {after: [bad], rule: all_done}
    expect: {tasks: {bad: failed, next: upstream_failed, log: success}, run: failed}

  - id: retry-in-each-task-of-a-chain
    clause: retry-unseen
    about: Each task has tries of its own.
    tasks:
      a: {does: fail_once, retries: 1}
      b: {after: [a], does: fail_once, retries: 1}
      c: {after: [b]}
    expect: {tasks: {a: success, b: success, c: success}, run: success}

  - id: sensor-time-out-blocks-what-follows
    clause: sensor-time-out
    about: A sensor that times out fails, although it has a retry left.
    tasks:
      wait: {sensor: plain, does: time_out, retries: 1}
      next: {after: [wait]}
      log: {after: [wait], rule: all_done}
    expect: {tasks: {wait: failed, next: upstream_failed, log: success}, run: failed}

  - id: sensor-that-fails-once-is-retried
    about: Only a timeout is not retried.
    clause: [retry-unseen, sensor-time-out]
    tasks:
      wait: {sensor: plain, does: fail_once, retries: 1}
    expect: {tasks: {wait: success}, run: success}

  - id: skip-is-not-retried
    about: Only a try that fails is followed by another.
    clause: retry-unseen
    tasks:
      load: {does: skip, retries: 1}
    expect: {tasks: {load: skipped}, run: success}

  - id: order-finish-is-all-tries
    about: After the one finish the task has failed for good, so the join sees that before the skip.
    clause: [retry-unseen, order-forced]
    tasks:
      pull: {does: fail, retries: 1}
      wait: {does: skip}
      join: {after: [pull, wait]}
    order: [pass, finish pull, pass, finish wait, pass]
    expect: {tasks: {join: upstream_failed}, run: failed}

  - id: branch-chooses-sensor
    about: To a branch, a sensor is a child like any other.
    clause: [branch-rejects, sensor-time-out]
    tasks:
      route: {branch: wait}
      wait: {after: route, sensor: plain}
      other: {after: route, sensor: plain}
    expect: {tasks: {wait: success, other: skipped}, run: success}

  - id: short-circuit-skips-sensor
    about: To a short circuit, a sensor is a task like any other.
    clause: [short-circuit-rejects, sensor-time-out]
    tasks:
      gate: {short_circuit: {passes: false}}
      wait: {after: gate, sensor: plain}
      each: {after: gate, sensor: plain, map: 2, map_over: list}
      list:
    expect: {tasks: {wait: skipped, each: skipped}, run: success}
