# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Finish order
about: >-
  Some rules decide before every upstream has ended, and a decision is not taken back, so the order in which tasks
  finish can change the result. A scheduler pass decides all waiting tasks at once, from the states at its start. Where
  a scenario lists several results, an engine may give any of them.
mistakes:
  - >-
    Putting a task that may skip and a task that may fail above one `all_success` task. The same events give a green run
    one day and a red one the next.
  - Giving a direct child of a branch a rule that starts early. It may have run before the branch rejects it.
tags: finish_order

scenarios:
  - id: race-skip-against-failure
    clause: order-is-free
    about: all_success takes whichever it sees first, and the run's state follows.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
    expect:
      - tasks: {join: skipped}
        run: success
      - tasks: {join: upstream_failed}
        run: failed

  - id: order-skip-then-failure
    clause: [order-forced, pass-decides]
    about: The skip is seen first, and the later failure changes nothing.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
    order: [pass, finish a, pass, finish b]
    expect:
      tasks: {join: skipped}
      run: success

  - id: order-failure-then-skip
    clause: [order-forced, pass-decides]
    about: The failure is seen first.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
    order: [pass, finish b, pass, finish a]
    expect:
      tasks: {join: upstream_failed}
      run: failed

  - id: order-both-in-one-pass
    clause: [order-forced, pass-decides]
    about: Seen in the same pass, the failure outranks the skip.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
    order: [pass, finish a, finish b, pass]
    expect:
      tasks: {join: upstream_failed}
      run: failed

  - id: race-decides-who-runs
    clause: order-is-free
    about: The race's winner decides whether the alert or the fallback runs.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
      alert: {after: [join], rule: one_failed}
      fallback: {after: [join], rule: all_skipped}
    expect:
      - tasks: {join: skipped, alert: skipped, fallback: success}
      - tasks: {join: upstream_failed, alert: success, fallback: skipped}

  - id: race-is-shared
    clause: [pass-decides, order-is-free]
    about: Two tasks with the same upstreams are decided in one pass, and so alike.
    tasks:
      a: {does: skip}
      b: {does: fail}
      left: {after: [a, b]}
      right: {after: [a, b]}
    expect:
      - tasks: {left: skipped, right: skipped}
      - tasks: {left: upstream_failed, right: upstream_failed}

  - id: no-race-when-failure-comes-first
    clause: order-is-free
    about: A skip that can only follow the failure cannot win.
    tasks:
      bad: {does: fail}
      later: {after: [bad], rule: all_done, does: skip}
      join: {after: [bad, later]}
    expect:
      tasks: {join: upstream_failed}
      run: failed

  - id: no-race-one-hop-behind
    clause: [pass-decides, order-is-free]
    about: >-
      A skip and a failure with one cause arrive in a fixed order: the shorter path wins.
    tasks:
      bad: {does: fail}
      skipped: {after: [bad], rule: all_skipped}
      blocked: {after: [bad]}
      further: {after: [blocked]}
      join: {after: [skipped, further]}
    expect:
      tasks: {join: skipped}
      run: success

  - id: no-race-under-none-failed
    clause: order-is-free
    about: none_failed waits out the skip, so the failure always decides.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b], rule: none_failed}
    expect:
      tasks: {join: upstream_failed}
      run: failed

  - id: race-between-indexes
    clause: [order-is-free, map-indexes-upstream]
    about: The indexes of one mapped task race like any upstreams.
    tasks:
      each: {map: [skip, fail]}
      join: {after: [each]}
    expect:
      - tasks: {join: skipped}
        run: success
      - tasks: {join: upstream_failed}
        run: failed

  - id: order-skipped-index-first
    clause: [order-forced, map-indexes-upstream]
    about: The skipped index is seen before the failed one.
    tasks:
      each: {map: [skip, fail]}
      join: {after: [each]}
    order: [pass, "finish each[0]", pass]
    expect:
      tasks: {join: skipped}
      run: success

  - id: branch-overwrites-upstream-failed
    clause: skip-at-once
    about: A branch's skip replaces an upstream_failed that was already set.
    tasks:
      bad: {does: fail}
      pick: {branch: [other]}
      other: {after: [pick]}
      child: {after: [pick, bad]}
    order: [pass, finish bad, pass, finish pick]
    expect:
      tasks: {child: skipped}
      run: success

  - id: race-early-child-of-branch
    clause: [skip-at-once, order-is-free]
    about: A child that starts early may finish before the branch rejects it.
    tasks:
      quick: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick, quick], rule: one_success}
    expect:
      - tasks: {early: success}
      - tasks: {early: skipped}

  - id: order-early-child-finishes-first
    clause: skip-at-once
    about: A task that has succeeded keeps its state when the branch rejects it. Up to 3.1, Airflow overwrites it.
    source: https://github.com/apache/airflow/pull/43368
    tasks:
      quick: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick, quick], rule: one_success}
    order: [pass, finish quick, pass, finish early, finish pick]
    expect:
      tasks: {early: success}

  - id: order-queued-child-is-skipped
    clause: skip-at-once
    about: A task that is only queued is skipped when the branch rejects it.
    tasks:
      quick: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick, quick], rule: one_success}
    order: [pass, finish quick, pass, finish pick]
    expect:
      tasks: {early: skipped}

  - id: race-always-below-short-circuit
    clause: [skip-at-once, order-is-free]
    about: An always task may finish before a short circuit further up closes.
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      anyway: {after: [a], rule: always}
    expect:
      - tasks: {anyway: success}
      - tasks: {anyway: skipped}

  - id: order-queued-descendant-is-skipped
    clause: skip-at-once
    about: A short circuit skips a queued descendant.
    tasks:
      gate: {short_circuit: {passes: false}}
      a: {after: [gate]}
      anyway: {after: [a], rule: always}
    order: [pass, finish gate]
    expect:
      tasks: {a: skipped, anyway: skipped}

  - id: order-running-child-finishes
    clause: skip-at-once
    about: A task that has started may still finish with its own result after the branch rejects it.
    tasks:
      quick: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick, quick], rule: one_success}
    order: [pass, finish quick, pass, start early, finish pick, finish early]
    expect:
      tasks: {early: success}

  - id: order-queued-task-is-not-judged-again
    clause: pass-decides-once
    about: >-
      A task that was queued because its upstream was upstream_failed still runs when a skip has replaced that state.
      Airflow 2's worker checks the rule again, and the task then fails.
    tasks:
      bad: {does: fail}
      pick: {branch: [other]}
      other: {after: [pick]}
      child: {after: [pick, bad]}
      alert: {after: [child], rule: one_failed}
    order: [pass, finish bad, pass, pass, finish pick, finish alert]
    expect:
      tasks: {child: skipped, alert: success}
      run: success

  - id: order-run-goes-on-after-running-child-is-rejected
    clause: [run-ends, chance-mid-run-skip]
    about: >-
      A branch rejects a task that is already running, and nothing else is left to do. The run still goes on to the next
      task. From 3.2, Airflow skips the running task, takes that for a deadlock, and fails the run.
    tasks:
      quick: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick, quick], rule: one_success}
      last: {after: [early], rule: all_done}
    order: [pass, finish quick, pass, start early, finish pick, pass, finish other, pass]
    expect:
      tasks: {last: success}
      run: success

  - id: order-run-succeeds-after-its-last-task-is-rejected
    clause: [run-ends, chance-mid-run-skip]
    about: >-
      The last task of the run started early, and is still running when the branch has rejected it. Nothing has failed,
      so the run succeeds. Airflow skips the task, takes that for a deadlock, and fails the run.
    tasks:
      ready: {}
      route: {branch: [batch]}
      batch: {after: [route]}
      stream: {after: [route, ready], rule: one_success}
    order: [pass, finish ready, pass, start stream, finish route, pass, finish batch, pass]
    expect: {run: success}

  - id: order-run-goes-on-after-running-alert-loses-its-cause
    clause: [run-ends, chance-mid-run-skip]
    about: >-
      An alert is running when a skip replaces the upstream_failed that let it start. The run still goes on to the next
      task. Airflow skips the alert, takes that for a deadlock, and fails the run.
    tasks:
      bad: {does: fail}
      pick: {branch: [other]}
      other: {after: [pick]}
      child: {after: [pick, bad]}
      alert: {after: [child], rule: one_failed}
      last: {after: [alert], rule: all_done}
    order: [pass, finish bad, pass, pass, start alert, finish pick, pass, finish other, pass]
    expect:
      tasks: {last: success}
      run: success

  - id: order-skipped-task-never-finishes
    clause: [order-forced, skip-at-once]
    about: A task that was skipped in the queue does not run when its turn comes.
    tasks:
      gate: {short_circuit: {passes: false}}
      anyway: {after: [gate], rule: always, does: fail}
    order: [pass, finish gate, finish anyway]
    expect:
      tasks: {anyway: skipped}
      run: success

  - id: race-rejected-task-ends-only-once
    clause: [skip-at-once, order-is-free]
    about: A rejected task that had started keeps its own end or the skip. Its child never sees one and then the other.
    tasks:
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick], rule: always, does: fail}
      next: {after: [early]}
    expect:
      - tasks: {early: skipped, next: skipped}
      - tasks: {early: failed, next: upstream_failed}

  - id: order-running-upstream-is-awaited
    clause: [order-forced, pass-decides]
    about: An upstream that is running holds a task back, as one that is only queued does.
    tasks:
      slow: {does: fail}
      quick: {}
      join: {after: [slow, quick]}
    order: [pass, start slow, finish quick, pass]
    expect:
      tasks: {slow: failed, join: upstream_failed}
      run: failed

  - id: race-overwritten-failure-was-seen
    clause: [skip-at-once, order-is-free]
    about: An alert may see a task's upstream_failed, and run, before the branch's skip replaces that state.
    tasks:
      bad: {does: fail}
      pick: {branch: [other]}
      other: {after: [pick]}
      child: {after: [pick, bad]}
      alert: {after: [child], rule: one_failed}
    expect:
      - tasks: {child: skipped, alert: skipped}
      - tasks: {child: skipped, alert: success}

  - id: race-early-failure-against-rejected-arm
    clause: [skip-at-once, order-is-free]
    about: A rejected child that has started may still fail, before or after the join has seen the other arm's skip.
    tasks:
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick], rule: always, does: fail}
      arm: {after: [pick]}
      join: {after: [arm, early]}
    expect:
      - tasks: {early: skipped, join: skipped}
      - tasks: {early: failed, join: skipped}
      - tasks: {early: failed, join: upstream_failed}

  - id: race-failed-setup-against-skip
    clause: [order-is-free, setup-guards-scope]
    about: A setup's failure races with a skip as any other failure does.
    tasks:
      optional: {does: skip}
      create: {role: setup, does: fail}
      work: {after: [create, optional]}
    expect:
      - {tasks: {work: skipped}, run: success}
      - {tasks: {work: upstream_failed}, run: failed}

  - id: races-are-independent
    clause: order-is-free
    about: >-
      Races that share no task end in every combination. In the second, a task below a short circuit may fail before the
      gate closes, and so may its alert run.
    tasks:
      a: {does: skip}
      b: {does: fail}
      join: {after: [a, b]}
      gate: {short_circuit: {passes: false}}
      early: {after: [gate], rule: always, does: fail}
      alert: {after: [early], rule: one_failed}
    expect:
      - tasks: {join: skipped, early: skipped, alert: skipped}
      - tasks: {join: skipped, early: failed, alert: skipped}
      - tasks: {join: skipped, early: failed, alert: success}
      - tasks: {join: upstream_failed, early: skipped, alert: skipped}
      - tasks: {join: upstream_failed, early: failed, alert: skipped}
      - tasks: {join: upstream_failed, early: failed, alert: success}

  - id: race-early-gate-against-branch
    clause: [skip-at-once, order-is-free]
    about: A rejected short circuit that starts early may still close. Only then is its skip sure to replace a failure.
    tasks:
      pick: {branch: [other]}
      bad: {does: fail}
      other: {after: [pick]}
      gate: {after: [pick], rule: always, short_circuit: {passes: false}}
      work: {after: [bad, gate]}
    expect:
      - tasks: {gate: success, work: skipped}
      - tasks: {gate: skipped, work: skipped}
      - tasks: {gate: skipped, work: upstream_failed}

  - id: order-skipped-task-is-not-judged-again
    clause: pass-decides-once
    about: A skip has ended the task. The failure that comes later would have outranked it, and changes nothing.
    tasks:
      first: {does: skip}
      late: {does: fail}
      join: {after: [first, late]}
      last: {after: [join]}
    order: [pass, finish first, pass, finish late, pass]
    expect: {tasks: {join: skipped, last: skipped}, run: success}

  - id: order-all-done-starts-after-the-whole-chain
    clause: order-trace
    about: A failure on one arm does not let all_done start before the longer arm has ended.
    tasks:
      bad: {does: fail}
      a: {}
      b: {after: [a]}
      c: {after: [b]}
      log: {after: [bad, c], rule: all_done}
    expect: {tasks: {log: success}, run: success, starts_after: {log: [bad, c]}}

  - id: order-join-starts-after-the-chosen-arm
    clause: [order-trace, branch-rejects]
    about: The rejected arm ends at once, and the all_done join still waits for the chosen one.
    tasks:
      pick: {branch: [long]}
      short: {after: [pick]}
      long: {after: [pick]}
      longer: {after: [long]}
      join: {after: [short, longer], rule: all_done}
    expect: {tasks: {short: skipped, join: success}, run: success, starts_after: {join: [longer]}}

  - id: order-branch-rejects-queued-always
    about: The always task is queued and has not started, so the branch skips it.
    clause: [branch-rejects, skip-at-once]
    tasks:
      route: {branch: []}
      notify: {after: route, rule: always}
    order: [pass, finish route]
    expect: {tasks: {notify: skipped}, run: success}

  - id: order-rejected-child-has-failed
    about: The child failed before the branch rejected it, and stays failed.
    clause: skip-at-once
    tasks:
      route: {branch: []}
      notify: {after: route, rule: always, does: fail}
    order: [pass, finish notify, finish route]
    expect: {tasks: {notify: failed}, run: failed}

  - id: order-failed-guard-before-skipped-parent
    about: One pass sees a failed guard and a skipped parent, and the guard comes first.
    clause: setup-guards-scope
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      wait: {does: skip}
      report: {after: [work, wait]}
    order: [pass, finish create, finish wait]
    expect: {tasks: {report: upstream_failed}, run: failed}

  - id: order-skip-does-not-wait-for-guard
    about: The task is skipped while its guard still runs, so the guard's failure comes too late.
    clause: setup-guards-scope
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      wait: {does: skip}
      report: {after: [work, wait]}
    order: [pass, finish wait, pass, finish create]
    expect: {tasks: {report: skipped}, run: success}
