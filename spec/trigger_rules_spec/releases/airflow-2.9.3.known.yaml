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
      member-short-circuit-leaves-distant-map: {tasks: {total: skipped, send: [skipped, skipped]}, run: success}
      order-queued-index-below-a-late-short-circuit: {tasks: {middle: [skipped], log: [skipped]}}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [skipped, skipped, skipped], b: [skipped, skipped, skipped]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, skipped], tidy: [skipped, skipped, skipped]}, run: success}
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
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
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: upstream_failed}, run: success}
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
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      missing-work-further-up-holds-teardown: {tasks: {report: [success], delete: success}, run: success}
      order-teardown-waits-for-every-index: {tasks: {delete: success}, starts_before: {delete: [work]}}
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
      branch-to-mapped-group-runs-it: {tasks: {route: failed, load: [upstream_failed, upstream_failed], other: upstream_failed}, run: failed}
      branch-to-plain-group-with-always: {tasks: {route: failed, load: upstream_failed, notify: success}, run: success}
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
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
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
    - cleared-map
    cases:
      clear-new-index-has-no-verdict: {tasks: {load: [success, failed], check: [success, failed]}, run: failed}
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
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [success, success]}, run: success}
      mapped-branch-index-that-fails-skips-nothing: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-choice-after-nested-mapped-group: {tasks: {copy: skipped, route: [success, success], load: [success, success]}, run: success}
      mapped-classic-branch-skips-same-index: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-classic-short-circuit-skips-same-index: {tasks: {haul: [success, success, success], tally: success}, run: success}
      mapped-short-circuit-skips-the-same-index: {tasks: {check: [success, success, success], work: [success, success, success]}, run: success}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [success], b: [success]}, run: success, reruns: ['b[0]', d, 'e[0]']}
      pair-clear-above-skip: {tasks: {b: success, e: [success, success, success], d: [success, success]}, run: success, reruns: [b, 'd[0]', 'd[1]', 'e[0]', 'e[1]', 'e[2]']}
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
      pair-mapped-choice-with-trace: {tasks: {c: success, b: [success, success, success], e: [success, success, success]}, run: success}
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
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      pair-lists-above-stop: {tasks: {a: [success, success], c: [success, skipped], b: running}, run: failed}
      pair-mapped-choice-with-stop: {tasks: {b: [skipped, success], d: running}, run: failed}
      pair-missing-instance-above-stop: {tasks: {e: running, c: skipped}, run: failed}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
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
      tie-of-teardown-after-a-mark: {tasks: {list: failed, create: running, delete: running}}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]']}
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[1]', report]}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  mark-removes-empty-map:
    about: Any mark turns a map over an empty literal list from skipped to removed.
    affects:
    - marked-empty-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [running, running]}, run: running, reruns: ['each[0]', 'each[1]']}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  rejected-map-expands-first:
    about: A cleared map that a branch has rejected expands before it is skipped, so it ends with a skipped state for each index.
    affects:
    - cleared-skipper
    cases:
      clear-rejected-unexpanded-map: {tasks: {each: [skipped, skipped]}, run: success, reruns: []}
  mark-without-change-clears-failures:
    about: Marking a task with the state that it has already still clears the failures below it.
    affects:
    - marked-parent
    cases:
      mark-that-changes-nothing-clears-nothing: {tasks: {push: success}, run: success, reruns: [push]}
coverage:
  answered: 4914
  unsupported: 358
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mtfdbcetX+7DdmzbZBJGB4yf36tO54L2BONOWndpjQpn3IaG3/Fywcui7L9f0igL7ADWVAVdhSNhhlB4nKs+66E5Oh8Z01UPRlHIuUqfjcFGVt/ohCJ51bqdJ90BIeGvsZPpWbd8EbR06/JQxvb8ZOcdzQRL2KE1WkjCGP5TuuyAm9OB2xsgpjPbPphLutvnaBo333lHPb5/Y6wFBO2VKKxPQetOxw/sJcaOLYB9g9k2mlUGVTiU4f8M8aO9YXWeeKbexMAFNbKgTWhjrkBfdFy9emTDCvEMPXK0tSxMNaKdBWcfrBl3SNRU4WVXjM7KezSkanXnUCXgy9I+3Hg2joiFTOz/btJOaPwffmM0LVKd+qj5H4GH1fKUuHMaPaAwzYwEeoxnqBzkUXxqS6wlNJexex+Gs62D8wHtml8y6DMl3zz6aKwpDp0dnU6yfkIcivbgjp7kZ52ic8E9F4HAY+9+ruuqf117BDk9paeJ2fFJH3QXqduLfWMdtozJtPs1dF9TZoKcF8N8eMn0odJGmuE2/U6e35V3qfJm/lhR9nSxkmahx3tfu7aorc3e+6t7Ytd1YvoxQjYsCUJgSyM8kbMLlxwKblyy+XhLlnZ3LrJ2jbjrdUq4AcwU/tc1ZZ8NlQKfy0zDW5ME4lIp9dptE9YopMwa96aaMyKAb1elCA81/ygGdz2ltXxCo3RwyU4tpB76MJjIBoV6vJpFvuk637R5xln69K83Ll6tsO7C/5iyM8xr6c2j7stTmolHSnkLFjP0mCD4zFkPr6puzKql+umZpmyRCmTCbwhRfTUWqXMtuiCvFiu/8kkYUpmGmlbixqjAxTULNvTNLxV/bzoQL9Ee2B3LPcR4xQ1EwRMPRATsg2cmznxD4fhIG7ag3fdX/pUnHHYdrPy8+e9P1Yt9t36aLp7pX2wrMk7phuCxt2nYf0Gkuzd09BiS2+PNgM6swCYbpiOmeOpihhn2zBYIZXBA98UuCjGzU9Tb2piA6r35rf6plGPJwBymnnwyY6nx7h/daB9pntdOSPS56ug3tmhede4VrCs7VUcXBQKTd2R91gZrTaR2UIglMX2FlJZLqau+WDCNaeknldlTWM/E3tU5JHDSYfiaaTjiBGYubMG7s723fqyX3a81TpzkpGDjOl2mZksSImndvg+l6jPvjirTE+nsyqcnELgEoyqPsyUov43C6HnXtXru5vXTt2gPEctyxXgpVCuNnLDcF8jlE0v4dAAWbltTFJFWYkf/Vz4F2BG+CxZ33dkSgtocB1MZL4mojx+0wEpewwaQhjQ0jR2zU7TnPEfwrQ2HU8gOJn3vHy1kh57pFWCnSid5w+kLltk31yyjnBqiQ1C45tZBqnNVcEfnJStee2yLXwwBUedDYtDAhC6Um2Vpakxv0QrkdhN3rbR5vEscUMRlv86LTlpewMYVSiJS08K/tX9rV0GMngmF8U7NNB5tRN4ERr0zo3sORAVq3na1lnOvkbHoWStveD5WTnfIn4mVpGaasXZPEjakg16AKlbRUze6lG8y6FqQBrtwJOsBC56T60u+6azIZQiKHBBoq0iWsuVgbpzOT1ZyYmKBudV6ILaVbIkr4i+EPHQxa3dq/MIsz46CpWDMPbs9rSc1wZjP+NTU4qddG94NRUg0DrevG12JHiwCwvpDOPF3TXtrvMtzaKLcvTbKcWMclXnaJvxnPU4K5mb7tSXrdZ9nZWLax4fHOzJeOy9OhALaSwuwioZOJV11JT+MGXZuBCRUrVxh7B65j12JKvnZSM97Zhbbdn1fd5ZxsPo7CED9+ZW21a43rSCcuqFuqO+kRounnMD9A8TXMiv5LFGz9Ny4ConzJLA0EOVX8c3/arQul4WoSiH3VxGuRiMgud7kNm3WhEEj41VrjUvMo+wdmXUlZtglyCNquW2IPloFA5p68LBNl+0Uh5fLlZQWszkSLoiHiKtUwo8LfVFgmAsRGj/OOG0VgWQqdZAUqmbPcjgoMk5hCZFK6+hpwvjLRxB64cAk73r4BcbYID79GCWkYKVEzWEG7NopGXZy8Vp/lbNE+vZ59LSVB45laLbkdvsbMApYZoqu0rONZ+EjudwBh9pYYBGm2LqQe3Hu8kMuCZPRrMFnzPkHctWy1xb/G5pZm7W5JMU6xox99dgHjIxRnwrnTdYSJddqkVyJf/onlJsH5HHU8TljDWDk766xZop2i/+GmWYmz7QOW/bneT1f9XnjCIi5ff3WDLba5nIBLcwv3vkpMpRy6Hj4slHdrAeXs91PsJD0ZP8wMGgYdU/ZWjwzjaV1ycutK5+bLJEvgGbe+YQMg4cijoMXtHo1S0M/78paWLlx/B0M8JGd2mH5RbyYH0qVafel2wOxqiV0shOfZnDqGYCHiHZaYk2moJ2C59zxAQGNr4xE32c29eEUlJPxSfhLVAeFWy+2KZPIO53x3EiWaO5YR54JkXoXzYSWVAMiRjG8L5DIqw04BzHH72pNt2pt2hjHjlnyTFVEcSpZzE6gzEzoXgD6IcZcYE3rYeCs8yu2EJOcVombtFOwy/xqKccbmIbc1jvYPwa5unPagRKH/CBG7L7oMWkPmedirejVrmtq4pfRZ5xbSOIJMQNxUNBlFMBB2Z5OR13Ou03HbIzC1dcvgQVJvzhO4+ZDvaqIdAxObTm7W+YIdmpXQLXqd1fue1O1MLZTpN9dVFhcb66iArPxbFZda+/M6fnKKH0aIVPzspO3nwS0lmTWSoQ824xIFu4TuduLiE2GWdK+1fWeyexj3ao5v+3Z6hz0zbfo8tmlZK8sWFjDrUbm73CJDMLuwtDlm582JF8Kz9YRVYYmMdHBZ3RW+w/XCy8pjpKEFsHqy9gpOKexS1nMxbttuqVYVxHukiA6Gn03r1p+jDjdSXJl0jzCEzW7QtO6peNuCXtlxy/EbbagN8RPupfWsTZt1V5ZwYWYhf3YPKhA9pRcpQR/lhkI3V2/esrZj15PmYdC1M2Qyd2AFOlsYeOPk1mHXZSnLhZ/+pTddWtMpXcg1ZI7NdVJUZftSZOfDKsaZ0qj0RP64piBwlCrqgqySWZJYOn9T76XQCE+v3Pbiuv+yhBLSDV4anR3+9lt4oqJZD9BEuyC30HDlocRmi1Ue9FsspiOP1/IRwm1DVJ7x3/ZSl6Z7Qp7SPRYsDkOBoyFlJczBEmjYy4kbd3o0Rh9j64ODBlWu5vxHqkMfbzr08aZDH6sOfSQ59PGmQxPCTF5ygOZxQXakoAexuFE+QS6eP4gM+6PZ2laOuAlJSRytCpexNf0qM2jHjWAfbe0hw2ucu4YILFf4rLLtzdwRLzSAZgAoCufweDlI/Tl1U4q8LYTS3KWhtOzRmEoiIBRmLgpOmkVzcBDGhybyJydycwiiJs894859Q9HythdK8XgMidx3kTSctWbSNPoSGd6JhVDuu1B6qZU7C6ZQiAdtRKROD4XppCgHsiqxvWapSkIpXiUhcW4SnyfCMJpLWNg/lJgsqiNh6iArLESknc6EARW9dJXGYVGAXFgUpKOax6+i1JUtlMJiD97IV1EeiqssC8RVlIVhKIJyorJouTWVpdWSbBQWYgyj8FjDyLydYlTeWaBU1mlgFFYXGYS5N4NQZ2YU2qhjEIL7UncX3mUjTN5IorUS54Ta2InwpcJVe0aEKbosgor5AwajXS4GFnx3swPGOMTHZuu01I5WWV4Iv/uCdARJJZWbIA4WWiEOIw0RB5FWhoPl/KegQPZAHmklLusJcTCvFpzD4yNloToLiTIO40G8PqJY8xmS9W4ZkXvZTvALnYe9e1R4fSDEgy0A8j48FGZBFQhTHwairOIuS/qa2wnnjkqmBEK0lkEOD8YtXeWXsih3L4RopVCrNPdfKC2EW4hgDlmlmSdDYancuL3ugkvBplCKuzIk8sAIpblJoRRvVeudGqTk0YpbtYwIWe7wcDppqRiU9XQ4lHZzGJVVcAzdnlIjPNpSMC6Ln6VuynGSEGlo5/LUnwtQqGztkFJXsd5gL5QuAfLGmQBZ6eLz7FnhYnFew+BRSjIXgvlbAiHSWkw323+5w0f62bOyu3cR4VbOl23LeGMBELsXn+6YwO6i3XqJ6OAGzbqQrdyl/GD3d4HNYrjbVbTEzhydibC3selPtqTLI91Z3oCCY2TNeF7uVLvDrSmSfK0h2XlcOWPxakF0GGKF/PK798vLV8mNEZ7sAeZgsNnazhPSVNdLUlVhv1ZfJG7f+sGcEbJeXS7iZzGYomPiUW2LPV4L655pIezOq3nDcg8iD0Hdpc+mAdgjGs3upHtNs/0WQ86/9mnug5/Jc9yO2jD6k50ItGypBMelzm3v3GyabNTMgi9suMsFyXl+2wSxe2p24yq5IbC79uEecsyusQ2n09yp5GM7tevGlyX9bUXThMxJ7Cj9x5EgACzgzuK7nc5orTsA8k3aQLh0Bqh0vesLnwJICxhviq5nBdbWYDm7YWp3q6KzDuFJ83AXC98xtL8GV5GTs16jdvRF2R1B7DfTT5vDmaiscM3NMSYs+tD88NfCc8M7hsFPBdq0s1Pz5b/wcR769dJtBSk97WI22ZsOvkxSkxX0zUmtViPmpGYXrOrh4sJD1r3POLYRYf4Ec+vztJ7UsI3QfcDCHL+0VzBy3n9KKDiYgp8IS1QIZPBId5cjOqvlsejWmQGn+JLJwi3XSeLuKBOjS6cRZnM87ZXlSstUBk2UN3iRYLxUCt6LreOHnNtgqxhormG4ipuUuVq0HMkKF6Ei2tw8sh/AgOsaFczNM9zTI9BMjMqHzlO57ni0GUm3ZBDbX5l/i45jokJ/kiQfFQyCH3mzMqSGEzEMzvnBmVgOPbXdkw0PLznImtr2Oo1s57B3NlK4N9opk3y2ozuVnfShBgu/SDHNrTYm2RQNsPULC3lqE2LJVwHMQ6MvsYRsdM50EWSn253EnwZbRzBztMQI27TE7vb/BOXtBzcegC9i0J7RVhc4Fz3EaYZJeteDGTaV8jdn/fgcXkm3X4txfVn2URDXXNxdKxVcVzOX05YQsLf/w4nYnDskg8pNI0NtlUThnzHZx8kSMrg0ZY4n2dM2phpOKdie4SgWfu8NR7GiLUK3DPhz/VQZwLHzYjowPYxDG89HnYq/QPoYVqT9JsxkD/iYLGwYFhlygSj4HNWCmVTXtdHUNctxtiY54gtzwrWAc3BbNZzrg8CcHV/yWF2hqptiwJ47a/K7CcssWEdqeFEoPuCU0bYl2C8oDWN+BX5u1fpNHQh1e/ws+saagcw5vnH4MDf2Blv25KilgXTZwq+ZNNByzGwi6jJS0uauddgeCzP3YdeLzWwyuBeSKK1LFK7mwkUKE5gmLt09jaxdJ/K0m/Vie/zy0/eAKi6GZeCChrmiEGe5Xhx8jSL81IcXrxd+FglMqczr4CZwD3NHbB5rOj87pCjfXZqfNDGFSNSOpvKQmV/AWa71W+DTHuqBxHcyWZ/pU5dXfcLksOv+sBmnGYzsBOM/v/3662//Q8FoFAWSFOiJAO33FOiBAAlKwQWl4IJScEkpuCwV3PzPHfP8D3zm4pdKJWIwh6Wjko4+kdFiFSMo3V+CbpagmyXoZkm6WaQwMI2dGgWOZaBkUpLJJypJCgBLkh0lyBYJskWCbJEkW0Sq+nN7OnWKWvkLzYIZrGSwT3SWFAaeZbhNMGwTDNsEwzbJsK0UEn+c2/4P88/lOqib3aiTG7vd3IChtUVJblF62qAEAcFWOjxu0XrYoCS2uE9scZ/Y4j65xX2S7IjgSxdR1rFZ+Q5deYfu03ZdeoAiuvQ4RZTvqCVxh6PFHY4Wdzha3uHobREdZFBbdberyu2qT5tVtwWzVd0Wy2tKt01VbHex2O5isd3FcruLt0VxlApu175HWd6j/HSH8rZ49srbIjrMTrcqi3vcLe5xt7jH3fIed5ejG9Zro0TF7fmXl6tqOnu+ygNbZf8rX0XyVSBEmTpPbBXBd5ngu0zyXSb5LpN882kajBW425r7rYoPGxWJ8Yooyq2KxNhFNLdWiNjqVrHVrXKrW+VWt8qtzuHr1VcYbyruN+o9bNPbEOFWT27U2xDfVnFjTYiNDhUbHSo3OlRudKjc6Be+2q3VU4LqfrPmw1bNDQHuNeVmzQ1B7lU314vY7Fyx2blys3PlZufKzR5CFN2GfrZefBujUQcS9Uyh9oJEYaGHYCRKkIwUJCMFyUhJMlKSSl+GSgu0ZJoFHzjwMwOuRERpVZVMc2DBcYfguENw3CE57pAcA2lsOfErwhz2wGCf6SwxiMrJWxFmsILhCMFwhGA4QjIcIRm20dBaclXBefSBRT9zaGIY1RKkCs6iBcspguUUwXKKZDlFsqxE4OXOz621QBSkcgci90zjsMBBuQPR4j2RE0SDBdFgQTRYEg2WRDsqGDHPqeA8+sCinzl0LUyIyU4FZ9GC5RTBcopgOUWynCJZVhLhctJTplnwgQM/M2BqRJUznzLNgQXHHYLjDsFxh+S4Q3IMJLK1DKjGM/EDD39m4dSYqqVBNZ6HC55rBM81gucayXON5JmK0eGeVfW8P05SQUHkiEXcU1+8p3IHIvdM4wTRYEE0WBLtkEQ7JNGOA9XRleeZSHSrTbW7CBWcRQsO/MiA96xy7FnwgQNzfC047hAcd0iOgZJjoOQYeGDVCu3JlbsSZZoDCwb7SGf3nELsOeyBwTJ8LBiOEAxHSIZtkmGbZNh24FQG7bnVixw1nocLFv3Iofe8oux59IFFs3wuWE4RLKdIlpWSZaVkWXngVU/2bPiYyI2VtZwRt5HHm8j+9ouQmQTC3EZumy1umyRul0XeNkneLq68XdyEMN/ECLcKyxODMkkF90TugcalBxmKnCRyTzROEO0QRDsk0Q5JtEMS7ahghDT+Bs6i9xz4gQHXQiSHJQfmeE9wDBQcAyXHQMkxUHIMpLGFVLtOc+A9g32gs8QoQo8BVlmG2wTDNsGwTTJskwzbJMM2GlpMiG/xPHzPoh84NDGOCqftbtAsJwqWlYJlpWRZKVlWSpaVZRi91lrMY+mKG/XkRr2NBu73G/XSnJqs+LBNT2x0qNjoULHRoXKjQyXDL4Sta676XdryLu2ne7Q58UvYCmeq31Vn4i6ni7ucLu5yurzL6Vsj/WYSSLxdvVlZ3qP8dIfy1iDHd+d52vdUlrjH3eIed4t73C3vcffW6CakqORb13eoy/vUn+5S3xrnpRMDXP37qk7c53pxn+vFfa6X97kejfroQF51hRAlBRV8JIJ76qvxQMJJKvhMBAXVbEEto6SaLanGSKoxNQ6iyCW/tSS2wgse/sjC97zC1GMG43k4z5WC5xrBK7vkuUbyTJU8U6l0JX0s44JFP3LoPask9PBCN+5v0CwfCpZTBKvckuUUybJSsqykwtW8raYgmPwjj98zy0MPsMKu+02e6VHBdJBgll8yHSSZ9kqmvQlu6PXDv6XlSJwSFOiRAO0pr8sip0BRIIoTBMU8QSmTpJgnKQWXlIKXmNtbphVUkMlHKrknv71c9TePOlZIsp8E2XhBLqckGy/JFkmyRQQQz2PKpKCCj0RwT301KTrQdKUMUh0kqGYLahkl1WxJNUZSjSFwpTSkxgo6+khG9/QCkOKjkG3UULq7BN0Fgl5WSXeBpJsl6WYhJOlYF/VUV4kjYgcaRrNiL2jYIwkTNBMEzQRBM0HSTJA0E8oU4SQX6yBXFeawBwb7TGcroZGzDLcJhm2CYZtg2CYZtkmGbSS0cHiLc3arxjLQAx19JqO0uEEvs9ZOYtHNEnSzBN0sSTdL0s0ikcXzWrzjWnWaBR848DMDpgVP4c5q/egVx0DBMVBwDJQcAyXHQIQlnckqgnsi90Dj0jN7RU4SuQPR4vRAX/HMEtFgQTRYEg2WRIMl0Y4KRjj6dAPfs+gHDl0LEISWLLoWLAjO8qFgOUWwnCJZTpEsp0iWlUS4nLCU6T0HfmDA1JBCD5zzzgXVaY7zBMcdguMOyXGH5LhDcgwksrU8psbvefgDC6dGVOHoOfcMzi2e50rBc43guUbyXCN5rpE8Uz39zy8/4P/D6d///PN/8MFelQ==
