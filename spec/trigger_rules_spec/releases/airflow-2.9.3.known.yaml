# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  removed-upstream-blocks:
    about: A `removed` upstream keeps a task waiting for ever.
    link: https://github.com/apache/airflow/issues/33164
    cases:
      all_failed-met[failed,failed,failed,removed]: wait
      all_failed-met[failed,failed,removed,removed]: wait
      all_failed-met[failed,failed,removed]: wait
      all_failed-met[failed,failed,upstream_failed,removed]: wait
      all_failed-met[failed,removed,removed,removed]: wait
      all_failed-met[failed,removed,removed]: wait
      all_failed-met[failed,removed]: wait
      all_failed-met[failed,upstream_failed,removed,removed]: wait
      all_failed-met[failed,upstream_failed,removed]: wait
      all_failed-met[failed,upstream_failed,upstream_failed,removed]: wait
      all_failed-met[removed,removed,removed,removed]: wait
      all_failed-met[removed,removed,removed]: wait
      all_failed-met[removed,removed]: wait
      all_failed-met[removed]: wait
      all_failed-met[upstream_failed,removed,removed,removed]: wait
      all_failed-met[upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,upstream_failed,removed]: wait
      all_success-met[removed,removed,removed,removed]: wait
      all_success-met[removed,removed,removed]: wait
      all_success-met[removed,removed]: wait
      all_success-met[removed]: wait
      all_success-met[success,removed,removed,removed]: wait
      all_success-met[success,removed,removed]: wait
      all_success-met[success,removed]: wait
      all_success-met[success,success,removed,removed]: wait
      all_success-met[success,success,removed]: wait
      all_success-met[success,success,success,removed]: wait
      none_failed-met[removed,removed,removed,removed]: wait
      none_failed-met[removed,removed,removed]: wait
      none_failed-met[removed,removed]: wait
      none_failed-met[removed]: wait
      none_failed-met[skipped,removed,removed,removed]: wait
      none_failed-met[skipped,removed,removed]: wait
      none_failed-met[skipped,removed]: wait
      none_failed-met[skipped,skipped,removed,removed]: wait
      none_failed-met[skipped,skipped,removed]: wait
      none_failed-met[skipped,skipped,skipped,removed]: wait
      none_failed-met[success,removed,removed,removed]: wait
      none_failed-met[success,removed,removed]: wait
      none_failed-met[success,removed]: wait
      none_failed-met[success,skipped,removed,removed]: wait
      none_failed-met[success,skipped,removed]: wait
      none_failed-met[success,skipped,skipped,removed]: wait
      none_failed-met[success,success,removed,removed]: wait
      none_failed-met[success,success,removed]: wait
      none_failed-met[success,success,skipped,removed]: wait
      none_failed-met[success,success,success,removed]: wait
      none_failed_min_one_success-met[success,removed,removed,removed]: wait
      none_failed_min_one_success-met[success,removed,removed]: wait
      none_failed_min_one_success-met[success,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed]: wait
      none_failed_min_one_success-met[success,skipped,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,removed,removed]: wait
      none_failed_min_one_success-met[success,success,removed]: wait
      none_failed_min_one_success-met[success,success,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,success,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed]: wait
      none_failed_min_one_success-no-success[removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,skipped,removed]: wait
  no-all-done-min-one-success:
    about: The rule all_done_min_one_success came with 3.1.
    affects:
    - all-done-min-one-success
    cases: {}
  short-circuit-in-mapped-group-skips-every-index:
    about: A short circuit that closes at one index of a mapped group skips the other indexes too.
    link: https://github.com/apache/airflow/issues/48845
    affects:
    - skip-in-mapped-group
    cases:
      mapped-group-short-circuit-by-index: {tasks: {a: [skipped, skipped], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [skipped, skipped, skipped], plain: skipped}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [skipped, skipped, skipped], b: [skipped, skipped, skipped]}, run: success}
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [skipped, skipped], join: skipped}}
  one-rules-decided-before-expansion:
    about: In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.
    link: https://github.com/apache/airflow/issues/34023
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed: {tasks: {a: [failed, failed, failed], b: [upstream_failed, upstream_failed, upstream_failed], handler: skipped}, run: success}
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: skipped, ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: skipped}, run: success}
      mapped-group-one-success-judged-whole: {tasks: {b: skipped}, run: success}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}, reruns: [route]}
      order-early-child-finishes-first: {tasks: {early: skipped}}
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      teardown-early: {tasks: {bad: failed, w4: success, join: upstream_failed, t: success}, run: failed, starts_before: {t: [w4]}}
      teardown-waits-for-whole-scope: {tasks: {delete: success}, starts_before: {delete: [slow]}}
  branch-cannot-choose-group:
    about: A branch that names a task group fails.
    link: https://github.com/apache/airflow/issues/34526
    affects:
    - branch-chooses-group
    cases:
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
  always-accepted-in-map:
    about: The rule always is accepted on a task that must wait for a list.
    link: https://github.com/apache/airflow/issues/30334
    affects:
    - always-in-mapped-group
    cases:
      group-always: accepted
      refused-always-in-mapped-group: accepted
      refused-always-over-source: accepted
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
  worker-checks-rule-again:
    about: The worker checks a queued task's rule again. If a skip has replaced the state that let the task go, the task fails without running.
    affects:
    - skip-replaces-failure
    - skip-of-early-starter
    cases:
      order-queued-task-is-not-judged-again: {tasks: {child: skipped, alert: failed}, run: failed}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  no-values-from-map-fails-reader:
    about: A task that reads a keyed XCom from a mapped task fails if no index gave one, instead of getting an empty list.
    affects:
    - reads-from-map
    cases:
      reads-empty-list-from-group: {tasks: {gather: failed}, run: failed}
      reads-empty-list-from-map: {tasks: {gather: failed}, run: failed}
  mapped-choice-skips-nothing:
    about: A mapped branch or short circuit does not skip the same index of a mapped child.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-classic-branch-skips-same-index: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-classic-short-circuit-skips-same-index: {tasks: {haul: [success, success, success], tally: success}, run: success}
  mark-drops-teardowns:
    about: Marking a run ends it at once, so a teardown never runs, or is marked with the rest.
    link: https://github.com/apache/airflow/pull/45530
    affects:
    - stopped-run
    cases:
      marked-failed-during-setup: {tasks: {create: failed, work: running, delete: running}}
      marked-failed-ends-green: {tasks: {slow: failed, last: running, delete: running}, run: failed}
      marked-failed-runs-teardown: {tasks: {slow: failed, delete: running}, run: failed}
      marked-success-gives-no-value: {tasks: {create: success, delete: success}}
      marked-success-while-teardown-fails: {tasks: {work: success, delete: success}, run: success}
  success-mark-reaches-every-task:
    about: Marking a run success marks all of its work success, even tasks that had failed or not started.
    affects:
    - stopped-run
    cases:
      marked-success: {tasks: {broken: success, slow: success, last: success}, run: success}
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
  failed-mark-leaves-waiting-tasks:
    about: Marking a run failed leaves the tasks that had no state yet without one.
    link: https://github.com/apache/airflow/issues/43475
    affects:
    - stopped-run
    cases:
      marked-failed: {tasks: {done: success, east: failed, west: failed, tidy: running}, run: failed}
      marked-failed-before-map-expands: {tasks: {list: failed, load: running}, run: failed}
      marked-failed-while-three-run: {tasks: {plan: success, north: failed, south: failed, east: failed, merge: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[1]', report]}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  lets-a-mapped-branch-or-short-circuit-skip-anything-but-the-same-index-of-a-child:
    cases:
      mapped-branch-index-that-fails-skips-nothing: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-choice-after-nested-mapped-group: {tasks: {copy: skipped, route: [success, success], load: [success, success]}, run: success}
      mapped-short-circuit-skips-the-same-index: {tasks: {check: [success, success, success], work: [success, success, success]}, run: success}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [success], b: [success]}, run: success, reruns: ['b[0]', d, 'e[0]']}
      pair-map-above-order: {tasks: {c: [success, success], g: failed, a: [upstream_failed, upstream_failed], b: upstream_failed}, run: failed}
      pair-map-above-retry: {tasks: {a: [success, success], d: [success, success], c: [success, skipped]}, run: success}
      pair-mapped-choice-above-clear: {tasks: {b: [success, success], c: [success, success]}, run: success, reruns: ['c[0]', 'c[1]']}
      pair-mapped-choice-above-fail-fast: {tasks: {e: [success, success], a: [failed, success], c: skipped}, run: success}
      pair-mapped-choice-above-group: {tasks: {c: [success, success, success], d: [success, success, success]}, run: success}
      pair-mapped-choice-above-lists: {tasks: {c: success, e: [success], f: [success]}, run: success}
      pair-mapped-choice-above-mark: {tasks: {a: [success, success, success], f: [success, success, skipped]}, run: success, reruns: []}
      pair-mapped-choice-above-read: {tasks: {d: [success, skipped], e: skipped, b: [failed]}, run: failed}
      pair-mapped-choice-above-setup: {tasks: {b: [success, success], g: [success, success], f: success}, run: success}
      pair-mapped-choice-above-teardown: {tasks: {c: [success, success, success], b: [success, success], a: [success, success]}, run: success}
      pair-mapped-choice-with-stop: {tasks: {b: [skipped, success], d: running}, run: failed}
      pair-mapped-choice-with-trace: {tasks: {c: success, b: [success, success, success], e: [success, success, success]}, run: success}
  runs-a-task-out-of-turn-or-loses-its-result:
    cases:
      branch-to-mapped-group-runs-it: {tasks: {route: failed, load: [upstream_failed, upstream_failed], other: upstream_failed}, run: failed}
      clear-index-down-a-chain: {run: success, reruns: ['pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]']}
      clear-new-index-has-no-verdict: {tasks: {load: [success, failed], check: [success, failed]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: upstream_failed}, run: success}
      member-short-circuit-leaves-distant-map: {tasks: {total: skipped, send: [skipped, skipped]}, run: success}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-queued-index-below-a-late-short-circuit: {tasks: {middle: [skipped], log: [skipped]}}
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, skipped], tidy: [skipped, skipped, skipped]}, run: success}
  stops-a-run-at-the-wrong-moment:
    cases:
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-lists-above-stop: {tasks: {a: [success, success], c: [success, skipped], b: running}, run: failed}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-missing-instance-above-stop: {tasks: {e: running, c: skipped}, run: failed}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      tie-of-teardown-after-a-mark: {tasks: {list: failed, create: running, delete: running}}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
  does-not-decide-a-cleared-task-again-or-touches-others:
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [running, running]}, run: running, reruns: ['each[0]', 'each[1]']}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-rejected-unexpanded-map: {tasks: {each: [skipped, skipped]}, run: success, reruns: []}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  does-not-take-a-chosen-group-for-its-first-tasks:
    cases:
      branch-to-plain-group-with-always: {tasks: {route: failed, load: upstream_failed, notify: success}, run: success}
  does-not-wait-for-a-task-that-has-no-instance:
    cases:
      missing-work-further-up-holds-teardown: {tasks: {report: [success], delete: success}, run: success}
  skips-the-wrong-instances-as-a-branch-or-short-circuit-ends:
    cases:
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
  a-task-starts-too-early:
    cases:
      order-teardown-waits-for-every-index: {tasks: {delete: success}, starts_before: {delete: [work]}}
coverage:
  answered: 4910
  unsupported: 357
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy9BUuINpAH52zaZOdvWeCgRIAiCN+3fP17bcZr/GFWnmkn9+P1H8y/6u/4b/prvv++/77/vv++/77/vv/8PacsGCQp+5wbff99/33/ff/+Wvx+//Jgu6vjj979/NMejuszqtGu6z+Zr2rX9rmtnNTbd7m0crpcfv8/jVf3iuXNz2TWvmoB/u+gfIuxlbPrj++5FTe1JLcT00ep/jrtRNcd3Ne26Boqbt8zt0E8/fn9tusmXPr4Pw6S5+X1UKnnyPMT1232287urfI6GVdyN117rN+fUpWu02rceB5LhOusnTLufTXdVWp8/1VH/Vz/M723/tvDHTjXjrtnN+h+n4bPXjxt6lUhfJtXrZ/Un9Zd9J5DTrE10Tkhj62Y3NkeFSV6bttP/Z5pj4Yvqhk9dDMTXUWHC6X0Y592xHY/XNiv9NfQn3QBq1SIBrE0QzRazvjfz2pDaPmr8bKcM1Vabdi/N8UPb8jz81E1lLBJjoIKWzM30gb1QN51xlN00q8uUysC+thF0bXQzY3L9rz91La+9+uvS6F+0k6vzixoxFjxgeDWWsQ6jCxgNMHhSCrzD6o+pZrG5+dBcs/t8HzrTaWwDldFJzfrNuhq2noFrlsvYh5uSJAger59p+jGYHiuk8UntLs0IvtxpI0xZFZxtm9276pY21BaDTnR8b7tTgTYgFEHlkbNYV2tNN9wZTGWl+jfdArr3g211SRO7Sox2sMWu2gRRdLMoPMTEkhf1OozK6LJEuuE6pt00xeH5+sFQqmun2Uc/j1u72oft3rTK4EQAx0/u1aczwXtj/ExrdmqPCQXvQ1xv/bmg5dB3X67rFQX2AWoqA67BELfDKD1OVJ510UFOu8Z01UPRlHLOU6fjcFGVty5DkHnWuZ0mHYEQ99bYCWKr1m8yfd0E/JSB6A8j53guSMKI0mQ1CX34Q+nYZXxCD25njJxCb/9sKu5uu6/t0Hj0jiK/fWKvBwRtlCltTIPWu44d3k+IGZ0HLw5m3wS9zDTpVILzN8yDto4t69SDeoOGCQi+oU5oZaxBXnQsXq0yYQS8Qw9cra1LEw1op0FZw+sOXSoLDTjZomAzcjmbUzQ686gT5skmPt56tBkVgUz1/GzTIDV/DktnhheoTv1UfY6Yh9XzlbpwGD+iMQzGAtxHM3QZ5FB87UguEkIj7F7H4azbYPzAI7NLZl2GtITnxZsrBYZOj85QrZ8mD0WiuCPDkel/r+qqf/Yd3Y446QvirnlSRx3VtOsvo0cdt/0EunGajq4oVGuaIdM3/71AEBZN1IPqNv1Ond7Wd6nzZf5as26f/2fJJdjja/d21e2zO191gHXdMZavg07jGtYUmBJomRzYHGoJ7zbVWG295r47Oz3x8U73hm6tV4C5ip/a5qwT3DKgs/NpGGvyYGhJxUvCmjiqxxQMK2+6dyIyExl1BtCYHj3lgE7RdOmlIqZ1cwhmC9PO2DKamwSEer1Cbt50ne6uPWIs/XpXm5cv19h2rH7NWTN0a+jPoe3LUpteRnl4ChWT8BT8dH3L9iuEAl+ZwtRbTUWq3FRu6Ck1+BKUkp4Qpkfg6m4MKUwYE39x78xS5Ne2gzY3QcWGEfccZxEYIoKh02zp24HCTmqXRH2JX2YwjaLcq/4vTTruOFz7ebXZm56023fbt+nqqe7VujI8qRuGy9oxbQwwkW/ts+4xRmKrPw824wmTUzNNgBjTmZkjyOM6BjOrwFfilwSZ0qjbbeyhIjrffWt/qnV4WGBwaD0f17lNOGd3JosawAR6bZb+qB/cnE4+6EcSMz00KxeRVDdft47g0dJGKrejnp7pvimf8jtogE4fpetOAGNdE7a//b3te7XmVi08dZqTinXgyEud1pQ/RtS8exsgDoAZ4waxhP89mTRkYjfAFuVRdmKll3E4XY968Lp2c3vpWt+TYzlu2EVqmtQMZrEcKrSM/kk/doCp2LSmBpC0YEr+Vz/H9AfzJrN48t6OCNT2ZjSz/pKYGuS4HiBxCZFJylPfADmio+6X+YC9vDIURj04kCxz23i5KORceDMrMTqRGk5fqNz2qX4dctxoEZLaJKfWjPtnNVdEy2Sga89tkeuVma+UHzQ2rZnwhFLIfNbe5EagUG5HRPd6mydDFpcikFE2LzqHeAk7Uyg1npJW/rX9S5vaRN5EMIxvara5WTPqLjDijWnCdBjhTe+2s6GMc0HO5kqhtO2XIW+yU+pEvC7dmilh1yR+Aw3kOlShkdam2b10A6wbmeHc1TtBB7OQOKm+9LsOTTDSJ3KTzZqGdNljLtbKNWfl1YmJybStTtKwpWpLRNl30f1NgEGbW9vXzJJgPIOGhXlme/Y1hYHQpt9+iD+p10bHwSjDNQOmC+O+2tEk28zf05md69pr/12HTevl9qVJthKXcQmUXUJvxvOUYG4mbSNJr2OWnRplGwcL3sHk5bg+3VTANlKYJSR0MguqF9JzqkG3ZqBCRUsPY+/Ay9i1jpKtnRTGO7uQtfvzqkPOySbHKGz8Z1m58np5v47KxBV1S2EnPUI0/RzmByju3axov6SAbf/GeUCUL8HUO8ip4p/7084vRIarNUa8NE281oeI7HKS2xDxC3GGNL9abVyKHWXxhvErFesyfA6ZvuuWsINlFiNzT16XYbL9mJByee+6wlRnokXHEHGNCsyo8DcVlmEMYr3HWceNImbZB50sBUUyY7kdCzNMYgUildLVzYBbGhNN0A0XLhHH2yNGnC1ym1+jhDT0lKgbeNCuPaJeFyev1Wc5XbRNr+ellRKnWZhaK9kdNNtIy0TP7ZiZWVVSQZM265fqwbrHX7ou4EW/BpOoRUdE/XVrKv41rn5pNu2W4OKUOfpxyRbMeGeqM+Hc6TqaCW/aRT2Rr63EckhYPkftXxPm6J4zWzZVTbRR9D/ctCkxtn3Aup/VOz9f944TFjG5/9UNnthmbAKu3SfcKyoxlXrodviwUB6mAsrpv0yZk3Rj/IAZsRlEoO6tjvTjya/nuC22c/MFyY+xjFt3sA6QcORRzeJ2T0MpE7eX+paWFFz8MkO2SbbssPui3iCn0bXytnQ7RnYVw67EmefZHDmGzMLCu1m/TaaVC2HWUs+DcWhsLTniJrsZFq90hMSy9J14dUC4pWi73Je8wxnfndyI5oJlxJkgmSfhfNhIJcDkPGDbArmOsrrdx9nMWfvak20amwbDmHHrqclyIw4la6UJ1MEEzTng4sS4SUCF3mxUFR5l9JvS/f2oW7sCdg3du2KcgS2Q20pG40OwCxqnMShRiB8hYvcR10FryCxv9nZeYa1RK7fWPgtuIY0jyITCTS2TUQQDzW5mksIvnAs6bu/BTFVtS4RJOuy/u/nNEmqi5XjwTSeHdbtg+8MTukf7WfoSSd22z0pB3PSrJs43/KiALKvbIi5VXs63LJNNfPM+KrLMNtp+HtzSEKx5DP3RR46kgF3adttc8QkqS7rX2tiZ7LbFUc3xbd9O72ZDSqs+j21a18oyhAVgfSk3l1s0CGYLloZjaYs68QJ1tj7gC6yekQ4u3lzhO1wUXlcSoxJaYFZDfFRwhcKQ4s+RuD2xtVlV4O9RQXQw/Gxat54cBdyooGfSDbgQ7pvzejoB1h+cbkFUdtx6XEUral38hFvJn01ps3BlCedmFlrOupkGRE+1RYVMjHJDoZt7N29Z37HrQ/Mw6NYZMpk74GGCrRl44+TWYdd1acq5n/6lh5DWdEpX0rvMsblOilrYvrSd1mrEBeNMaVR6Yn70KYg5ehSFIFsIlhjW4A/tXnKN8LTHbSv6/ZTVlZAweGl0dvjbb+EJhMYfOIl2NW6h4UpCic0WnxZw2TKBQB6vzSOE21aoPOO/7aUuTfd4FkpHLLPYayocDSmegIMYpmOvJ1TcacsYfYy1D3bxq1zN+I9Ugz7eNOjjTYM+Vg36SDLo402DJgRMXnKAZnFBNqSgO7G4UT9Brt5ycNfsd2ZrVTniJiQlcbTKW8Z8+lVm0MCNYB9t7SHDa5y7hohZrliyyraHuSNeaQPCAFAUzuFxbCNdznVDLfK+EEpzk4bSskVjKvGA4PBVNM02wvi8Ql44kcP5g5o8V94dhTZVy7tXKMVdLiRy80TScGKaSVMHS2R4nAqh3Hah9FKrd+YvoRD3y4hIjR4K03lPDmRNYgNjqUlCKd4kIXFuEpsnwtBhS1gYAkpM1rcjYWogKyx4pJ2xhA4VvdRLY7coQM4tCtJRzeNXUerqFkrNeg7ej70od0UvyxzRizI3DEWmnqgsWlFNZWmzJHt7BR/DKNzXMDLvpxiVBwuUyoIGRmFtkUGYeTMINWZGoZ06Bo1zX+rmwkM2wuSdJFoOcUaoDY8IX6pcNTIiTNFkEVRMETAYDbkYWLDdzQCMcYiNYbez1I+8LK/EssGCBIKkkcpdEAcLvRCHkY6Ig0gvw8FyilMoQLZA7mklLouEOJg3C87h/pGypjkLuTAO407sH1Fs+QzJoltG5Fa2c/hC8LDXcQqvD4S4swVAHsNDYeZUgTC1YSDKGu6ypq+5nuaoUEmVQIi2spGbB+OaevmlLMrNa1y0Uikvze0XSgvuFiKYQbw0s2QoLNUb19fd+SjoFEpxU4ZE7hihNFcplOK9yl8zQWoeLapV64iQ5YCH00lPxaAs0uFQGuYwKmvgGLo9a0Z4tKdgXOY/a9uU/SQhUtfO5ak9V6DQ2NogpVDhL3UXapcAeedMgKx28RH0rHKxOG9hY1FKMheC+VsCIdJbIMz2X+68kH72rOwGXUS4xfF1ZzLeOzCI3W5PN0XMBqLdXYno4AaKX6tW7p56sMG7wrDe7TYOLbGD0zER9jY2/cnWdH2kO34bUObkVzOe12vG7jxqiiQfMEg2Fz0HGnsNovMOHlpW2Be7vHyVzBjhyTZfDgb7qe08IV3VXzKqCnvffJG4fesHOAZkrbreTc98MEXHxKJaF3si1ixtppWwm6vwhvXqQu6COqTP0AHsKYxmd9JRE3bYYsjZ1z7NfQMzeY7bNBvG5TAmAq27JsGJqHPbOzNDl426WfDRCXcfIDmCb7sgds/L7k0lh/p31z7cJo5Z79vvTf+m3EHiYzu1fm/LksttP+hCcHg6Sv9xJHAAC7jj824zM1rODoB8HzYQrsEAlfrrr+Z2fFrBeN/THwfwvcFydk/UbkhFxxnCw+HhRhW+KWh/DW7nJse5Rm3oi7KbfthvEKfhPCUqK9wwcwy4RR+qH/5aeG54Ry/4qUBDPzs1X8tHL85D7y+tVpDS0y6wj9505mMdNVmhPBzGajUChyu7YFUPFxce4rc3Y99GhPkT4NbkyR/GsJ3QfdMBTljaWxM5v3xdJzh7gh/6SooQyOCR7vpFdBxrwaKLYgBO8b2QlVtvgMThKBOjS6cRZnM8bZX1FspUBsHLG7xKZrxUyrwXW8cPObeHVlEQbk64hpsU3AZaT12Fi1ARDZeF7DchzA2LCubmGe7pEQgTo/I58VSuA49WIwlLgNh4Bf8WnbhEhcthkXxUAAQ/1WZlSAsnYjM452djYrmJ1HbbNTyf5CCratvrNLKdw+gMUnNls1OQfLajO0idxFDAwo80THOrlUn2PQPMf3QgT21CLLlVDw+NPk4SstFR0lWQHUh3kuXAlx/B4PQICNu0xu72/GTq2w9uPDC2iEF7DFtdzNHnIU4zIOn1Zy9sKrVcdl3G5/BKt/2Aiotl2XcyXHdx16NUcMMM7pOtLmBvz4cTsTk3SAaVu0aG2iaJ3D9jsu91JWRwzwlOINkDNdAMpxRsz+a0FX5VDUexqq1Ctwz403+9y8Cx8WI6UD30Q+vPR52Kv5j0MWxI+5mUyZ7hgSxsGFYZcucn+ELTikGq6/poapr1xFqTnOI1c0JfwTm4YBrO9Y0AjoeveaxuUNVNMWCPljX59YN1Fqw9NbzbE59hymjbE+xHhYYxv30+t8p/Zsa4uj1hFn12DCA4qjcOH3DJbrB1T05TAqTrFn4NpDE9B2YTUchISZu71mF78guusPq7yGwyuPqRFPJLFK7lwkUKcEzwS3cVI+vXiTwNs4vYnrD8XCKgiqthGXMHA24hxFnuIg4+BBF+KmMR+zs6q8RMqeB15vJub+aO2DwWgp8dUtQSLuEnTUwhEvWjqTxk5nds1pv4Fvi053ZM4jtB1gcxdX3Vp5kcdt0fNuOEwchOMP7z26+//vY/FIxGUSBJgZ4I0H5PgR4IkKBUXFAqLigVl5SKy1LF4X/uJOd/zCc6fqk0IgZzWDoq6egTGS02MYLS7SXoagm6WoKulqSrRXID6OxUL3AsAyWTkkw+UUmSA1iSbChB1kiQNRJkjSRZI1LTn9vTqVPUxl9pFsxgJYN9orMkN1hYhtkEQzfB0E0wdJMM3Uou8ce57f+Af643Pt3sRp3c2O3mBoxSWwrJLYWeNhQyDsEudHjcUuphQyGxxXxii/nEFvPJLeaTZEMEH6eIso7Nhe8oK+8o+7S9LN1BkbJ0P0UK39FK4g5DizsMLe4wtLzD0Ns8OsigtpbdXlRuL/q0ueg2Z7ZFt/myT+m2FRXbTSy2m1hsN7HcbuJtXhylgttL31NY3lP46Y7C2/x5KbzNo8PsdGthcY+5xT3mFveYW95j7rJ3m/XaKFFxe/7l5apamT2/yAO7yP5XfhHJL2JclFnmiV1E8E0m+CaTfJNJvskkX31aCcYK3O2S+60FHzYWJPorUlBuLUj0XaTk1gYRW80qtppVbjWr3GpWudU4/HL1FcabBfcbyz1sK7fBw205ubHcBv+2BTe2hNhoULHRoHKjQeVGg8qNduEXu7V6Sii631zyYWvJDQ6+lJSbS25w8qXo5nYRm40rNhtXbjau3GxcudlCSEG3oZ+tF9/GaNSBRD1TqL0gUZjrIRiJEiQlBUlJQVJSkpSUpNqXodICLZlmwQcO/MyAKx5RWlUl0xxYcMwhOOYQHHNIjjkkR0EaW078ijCHPTDYZzpLdKJy8laEGaxgGEIwDCEYhpAMQ0iGbjS0llxVcB59YNHPHJroRrUEqYKzaMEyimAZRbCMIllGkSwtEXi983NrLRAFqdyByD3TOMxxUO5A1HhP5ARRYUFUWBAVlkSFJVGPCkbMcyo4jz6w6GcOXXMTYrJTwVm0YBlFsIwiWEaRLKNIlpZEuJz0lGkWfODAzwyY6lHlzKdMc2DBMYfgmENwzCE55pAcBYlsLQOq8Uz8wMOfWTjVp2ppUI3n4YJnGsEzjeCZRvJMI3mqYnS4Z1U974+TVFAQOWIV99QX76ncgcg90zhBVFgQFZZEPSRRD0nU40A1dOV54Ilutal2F6GCs2jBgR8Z8J5Vjz0LPnBgjq0FxxyCYw7JUVByFJQcBQ+sVqE9uXJXokxzYMFgH+nsnlOJPYc9MFiGjQXDEIJhCMnQTTJ0kwzdDpzGoD23epGjxvNwwaIfOfSeV5U9jz6waJbNBcsogmUUydJSsrSULC0PvObJnm0+JnJjZS1nxG3k8Sayv/0iZCaBMLeR22qL2yqJ23WRt1WSt6srb1c3IeCbGOFWYXliUCap4J7IPdC49CBDkZNE7onGCaIegqiHJOohiXpIoh4VjJDG38BZ9J4DPzDgmovksOTAHOsJjoKCo6DkKCg5CkqOgjS2kGrXaQ68Z7APdJboRegxwCrLMJtg6CYYukmGbpKhm2ToRkOLCfEtnofvWfQDhyb6UeG03Q2aZUTB0lKwtJQsLSVLS8nSsgyj11qLeSy94MZycmO5jQru9xvLpTk1ueDDtnJio0HFRoOKjQaVGw0qGXYhbF1zi99VWt5V+ume0hz/JWyFM4vf1WbiLqOLu4wu7jK6vMvoWz39ZhJIvF29ubC8p/DTHYW3Ojm+O88rfU9jiXvMLe4xt7jH3PIec2/1bkKKSr51fUdxeV/xp7uKb/Xz0okBbvn7mk7cZ3pxn+nFfaaX95ke9froQF51hRAlBRV8JIJ76qtxR8JJKvhMBAVVbUGto6SqLanKSKoyNc54kUt+a0lshRc8/JGF73mVqfsMxvNwnikFzzSCV3fJM43kqSp5qlLpSvpYxgWLfuTQe1ZN6O6FbtzfoFk2FCyjCFa9JcsokqWlZGlJhat5W62AYPKPPH7PrA/dwQq77jd5pkUF00CCWX/JNJBk6iuZ+iY40P7Dv6XlSJwSFOiRAO0pr8s8p0BRIIoRBEU9QamTpKgnKRWXlIqXmNtbphVUkMlHKrknv73c9DePOlZIsp0EWXlBrqckKy/JGkmyRgQQz2PKpKCCj0RwT301yTvQdKUMUg0kqGoLah0lVW1JVUZSlSFwpTSkxgo6+khG9/QKkPyjkG3UULq5BN0Egl5XSTeBpKsl6WohJOlYF/VUV4kjYgcaRtNiL2jYIwkTNBUETQVBU0HSVJA0FcoU4SQX6yBXFeawBwb7TGcrrpGzDLMJhm6CoZtg6CYZukmGbiS0cHiLc3arxjLQAx19JqM0v0Evs9ZOYtHVEnS1BF0tSVdL0tUikcXzWrzjWnWaBR848DMDpjlP4c5q/egVR0HBUVBwFJQcBSVHQYQlnckqgnsi90Dj0jN7RU4SuQNR4/RAX/HMElFhQVRYEhWWRIUlUY8KRjj6dAPfs+gHDl1zEISWLLrmLAjOsqFgGUWwjCJZRpEso0iWlkS4nLCU6T0HfmDAVJdCD5zzzgXVaY7xBMccgmMOyTGH5JhDchQksrU8psbvefgDC6d6VOHoOfcMzi2eZ0rBM43gmUbyTCN5ppE8VRf6n19+mP8Pp3//88//AX2+Bss=
