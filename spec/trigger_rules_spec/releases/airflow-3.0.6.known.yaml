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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, success], tidy: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child. On Airflow 3, nor does a short circuit.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
      pair-short-circuit-above-mapped-choice: {tasks: {c: success, d: [failed, failed, skipped], f: [upstream_failed, upstream_failed]}, run: failed}
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, failed]}, run: failed, reruns: []}
      pair-short-circuit-above-stop: {tasks: {d: success, a: [success, success], b: skipped}, run: failed}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}, reruns: [route]}
      order-early-child-finishes-first: {tasks: {early: skipped}}
      order-running-child-finishes: {tasks: {early: skipped}}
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
  branch-cannot-choose-nothing:
    about: A branch that returns None fails.
    affects:
    - branch-chooses-nothing
    cases:
      branch-chooses-none: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, join: upstream_failed, anyway: upstream_failed}, run: failed}
      branch-none-plain: {tasks: {pick: failed, a: upstream_failed}, run: failed}
      branch-without-children: {tasks: {pick: failed}, run: failed}
      clear-rejected-unexpanded-map: {tasks: {each: upstream_failed}, run: failed, reruns: []}
      failed-index-of-branch-rejects-nothing: {tasks: {route: [failed, failed], tidy: [success, success]}, run: success}
      group-branch-ignored: {tasks: {pick: [success, failed, success], a: [success, upstream_failed, success]}, run: failed}
      mark-failed-keeps-the-choice: {tasks: {route: failed, full: success}, run: success, reruns: [full]}
      new-choice-needs-a-clear: {tasks: {full: upstream_failed}, run: failed, reruns: []}
      order-branch-rejects-queued-always: {tasks: {notify: success}, run: success}
      pair-branch-above-lists: {tasks: {f: failed, g: success, c: upstream_failed}, run: failed}
      pair-branch-above-mapped-choice: {tasks: {a: failed, b: [upstream_failed], g: [upstream_failed]}, run: failed}
      pair-branch-above-nested-map: {tasks: {a: failed, d: [success], f: upstream_failed}, run: failed}
      pair-branch-above-skip: {tasks: {c: failed, b: [upstream_failed, upstream_failed], e: failed, f: upstream_failed}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: failed, d: [upstream_failed, upstream_failed]}, run: failed}
      pair-branch-with-trace: {tasks: {c: success, a: failed, b: upstream_failed}, run: failed}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [failed], b: [upstream_failed]}, run: failed, reruns: [d, 'e[0]']}
      pair-clear-above-skip: {tasks: {b: success, e: [success, failed, success], d: [success, success]}, run: failed, reruns: [b, 'e[0]', 'e[1]', 'e[2]']}
      pair-mapped-choice-above-lists: {tasks: {c: success, e: [failed], f: upstream_failed}, run: failed}
      pair-mapped-choice-above-mark: {tasks: {a: [success, failed, success], f: [upstream_failed, upstream_failed, skipped]}, run: failed, reruns: []}
  map-forgets-its-source:
    about: The scheduler does not pass the failure or skip of a source on to the task that maps over it.
    link: https://github.com/apache/airflow/issues/37091
    affects:
    - lenient-map-over-task
    cases:
      clear-source-of-group-that-then-fails: {tasks: {load: [upstream_failed, upstream_failed], log: [success, success]}, run: success, reruns: [list_files, 'log[0]', 'log[1]']}
      group-skipped-before-its-source: {tasks: {source: skipped, a: skipped, b: upstream_failed}, run: failed}
      held-map-loses-its-source: {tasks: {each: running}, run: running}
      lists-one-source-skipped: {tasks: {load: upstream_failed}, run: failed}
      lists-skip-before-failure: {tasks: {load: upstream_failed}, run: failed}
      map-source-skipped: {tasks: {src: skipped, other: success, m: upstream_failed}, run: failed}
      mark-source-failed-then-clear-map: {tasks: {load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
      mark-source-skipped-then-clear-map: {tasks: {list_files: skipped, load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
      order-later-member-loses-its-source-at-once: {tasks: {load: skipped, check: upstream_failed}, run: failed}
      tie-at-end-of-blocked-maps: {tasks: {c: skipped, d: skipped}, run: success}
      tie-of-rejection-and-failed-source: {tasks: {each: [success]}, run: success, reruns: ['each[0]', route]}
      unexpanded-source-is-lost: {tasks: {split: upstream_failed, each: skipped}, run: success}
  run-ends-as-member-expands:
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [skipped, running]}, run: success}
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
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
  clear-of-index-takes-whole-task:
    about: A clear of one index with downstream clears every index of that task too.
    link: https://github.com/apache/airflow/pull/56346
    affects:
    - cleared-map
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]', 'load[1]']}
      clear-index-out-of-the-group-and-back: {run: success, reruns: ['pull[0]', 'pull[1]', 'scale[0]', 'scale[1]', total]}
      clear-index-takes-a-whole-map-below: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]']}
      clear-index-takes-setup-of-member-without-it: {tasks: {check: upstream_failed}, run: failed, reruns: [create, 'load[0]', 'load[1]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]', 'work[1]']}
      clear-index-takes-whole-setup-of-outside-task: {run: success, reruns: ['create[0]', 'create[1]', 'load[0]', 'load[1]', total]}
      clear-one-index: {tasks: {load: [success, success], report: success}, run: success, reruns: ['load[0]', 'load[1]', report]}
      cleared-map-that-is-not-queued-keeps-its-length: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed, reruns: ['split[0]', 'split[1]']}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[0]', 'load[1]', report]}
  cleared-map-keeps-its-length:
    about: A cleared map over a map keeps its length though an index of its source now fails.
    affects:
    - cleared-map
    cases:
      clear-leaves-removed-index-that-is-not-cleared: {tasks: {each: [success, success]}, run: success}
      clear-removed-index-keeps-its-item: {tasks: {each: [success, success], last: [success, success]}, run: success}
      clear-removes-index-that-was-not-cleared: {tasks: {split: [success, failed], each: [success, success]}, run: success, reruns: ['each[0]', 'split[1]']}
      clear-shortens-map-over-map: {tasks: {load: [success, success]}, run: success, reruns: ['fetch[0]', 'fetch[1]', 'load[0]', 'load[1]']}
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
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
coverage:
  answered: 4927
  unsupported: 345
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH0HH7BJNr2RqyGVIvnv24Yx05V5h6PTobMr1E/LQvBd34DQ34xwNE+WHhoPY/17VVf+8dgp2cErV4mZ8UkfdA+pm4l9Yx22bMk0+zVwX1JmgJwXw3x4yXSj0kKa4Tb9Tp7flXep8mb+WBH2dKmR5qHHd1+7tqutyd77qztg13Vi+DFCNCwJQmBLIzyNsuuWHApuVLDW+pMk7O5NZ+0bdcrqlXAHmCn5qm7POhcuATuSnYazJg2EoFfvcNgnqFVNmCHrTLRmRQS+qs4UGWv+UAzqb09q+IFC7OWQmFtMOfBlNYwJCvV5NGt90nW7aPeIs/XpXmpcvV9l2XH/NWRjmNfTn0PZlqc1Eo5Q9hYr5+k0QfGYshtbVN2dVUv10zdI2SYQyYTaFCb6ailS5lt0IV4oV3/cljSjMwkwrcUNVYVqahJp7Z5aIv7adCRfoj2wP5J7jPGJGomCEhoMDdjyyU2c/HfC9JIzZUbf3qv9Lk447Dtd+7T7fdL3Yd9u36eKp7tW2AvOkbhguS5u23Qd0mktzd48BiS3+PNjEKsyBYTJiuqcO5qd51xzM34LoiV8SJGSjrrexNwXRafVb+1Mto5CHO8g4/VTAVOfbO7zXOtA+q52W5HHR021o17zo1CtcUXCujioOhiHtzv6oC9Sc1m4yEsDcNVhWsUJd6d2SXlTldkjWs/A3tc5HHDSYXiaaSziBGYibMGrs723fqyXxa81T00eC13yRkumII9S8extMt2NcH1eiJdbf0QcEYjf0F+VR4mSll3E4XY+6Zq/d3F66Vk24HHerl0J1wtgZy02BfPqQtH0HQMGmJWkx+RRm5H/1c6ANwZtgWee9HRGo7WHwtMGSi3EzjMSlajBdmBBNxETdlPP0wDXtSBg1+kDiJ93xOlbIuR4Rloh0hjecvlC5bU79MsC5sSkktUdOLWQZZzVXRH6a0rXntsj1MPZUHjQ2LUzFQqnJs5am5Ma7UG7HX/d6m8GbnDFFTKrbvOiM5cUECSaFQEkL/9r+pV0NnXUiGMY3NdtMsBl1CxjxyoSePRwUoG3beVrGuf7NZmahtO39KDnZyX4iXtaUYbLaNUncmApy7alQSUvV7F66wSxoQQbgyp2gA6xwTqov/a57JpMcJHLInaEiXa6ai7VxOilZzYmJCepWp4TYGrololy/GP7Qv6DVrf0L8zczBJqKNTPg9ryW1IxkNtlfs4KTem10Nxjl0zDGuk58LXY0/YeVhXTO6Zr20n6XkdZGuX1pkuDEOi7nsmv7zXieEszN8W1P0us+y07Egh2N1VTgOzNXOi6PhxLYWgozi4ROJl11JT2FG3R1BjZUzFxh7B24jl2GKTnbSc14Z9fYdn9edZ9zsrk4CkMA+UW11a41sCOduKBule6kh4imn8PsAMXXOCv6L1GwAdC4EIhyJbMqEORT8c/9abeukYYLSSD2VRMvQyIiu9LltmrWNUIg4VdrjUvLo8wfmHURZdkgyCFovG5xPVgBApl78rJClO0UhZTLlZfFrzoTrYeGiKtUw4wKf1NhhQgQGz3OO24YgRUpdIIVqGTOcnspME5iCpFJ6cJrwPnKRJN64MLV63jjBsTZ+jv8GiWkYaREzWAF7bIoGnVx8lp9lrNF+/R69rWUBI1narXk9vYaMwdYZoeu0rKOZ+Ejud/7g5lbYhCk2bqQenTv8UIua5HRr8FEzfsEcdeyyRb/GptbmrG71cQ4xY5+9OkFDJBQnAnnTtcRJtVpk16JfOknlpsM53PU8ThhDWPl7IyzZol2iv6Hm2UlzrYPWHbmej9V9bvgCYu4fP3VjbbYtnICLs0t3PYqMZVy6Hr4sFDerQWUs99Pr5P8ZPww02cYdEzZWz0yjKd1ucmtKZ2bL5MtgWfc2oYNgIQjj4IWt9szSkE/78tbWrZw/R0M8ZCd2WH6Rb2ZJEiXavWl2/yyKyV2oRCeZ5PqGIJFiHdYXk6moZ6Apd7zAAGNrIpH2GS39eLFlJDwi/hJUAeEWyi3i5E+T3Ny53t3BCWaO5YR54FkXoXzYR2VAEiRjGsL5DIowx4BzHH72pNt2pv2hTHjVnuTxVAcSlZyE6gzEzoXfz6GcZcYE3rYcis8yu2BJAcVolbtFOwK/xqJccLmIbcpjnYPwX5unPWgRKH7CBG7I7qMWUPmedilejXLmdq4pfRZ3xbSOIJMQNxUNBlEMBD2ZZOB13Ouz3E7IzC1dSvgQU5vThK4+ZDvaaLNAhObTm4W+YLNmZXQLXqd1fuO1G1KLZTpNtdVFhcb66CALPpbFZdZ+4M6fnKKH0OIVPzkpO3nwS0lmTWSoQ92AxMFu3ruNuHio2CWdK+1XWeybRj3ao5v+3Z6h+0ybfo8tmlZK8sWFjDrUbm73CJDMLmwtDlf582J18Cz9YRVYYmMdGxZ3RW+w/XCy8JjpKEFsHqy9gpOKexS1gMxbsduqVYVxHukiI6Fn03rFp+jDjdSXJl0ezCEzUbQtG6neNuCXtlxy8EbbagN8RPupfWUTZt1V5ZwYWYhf2gPKhA9nhcpQR/lhkI3VW/esrZj15PmYdC1M2Qyd1QFOlsYeOPc1mHXZSnLhZ/+pTddWtMpXcg1ZI7NdVJUZftSZNPDKsaJ0qj0PP64ZiBwhirqgqySWZFYOn9T76XQCM+t3PbiuvWyhBLSDV4anRz+9lt4lqJZj85EWyC30HDhocRmx2896PdXTEceLeUjgNuEqBD/bS91abof5CndYcHaMJQ3GlFWwpwogXa9HLVxp0Zj9DE2PjhiUOVqvn+k+vPxlj8fb/rzserPR5I/H2/6MyHMzCUHaA4XZD8KegiLG+UT5OL588ewMZotbOVINBvJxdGacBlbk68yg3bbCPbR1h4yvMaZa4jAWoXPKdveTBzxQgNouv+icA5PlYPUH083pcibQijNXRpKyx6NqSQCQmHmouCEWTQBB2F8WiJ/ciI3px9q8twz7rg3FC1ve6EUj8eQyH0XScM5ayZNoy+R4X1YCOW+C6WXWrmzYAqFeNBGROr0UJhOiXIgqxLba5aqJJTiVRISqVsTWSGYQ6rQO4RIFtKRMPWOFRbC0c5kwmgKAyaQoptaKeRioiAd1Tx+FaWubKEU1nnwFr6K8jhcZVkUrqIsBkMRlBOVRQutqSytlmSPsBBgGIUHGkbmjRSj8p4CpbIeA6OwusggzL0ZhDozo9AWHYMQ3Je6u/D+GmHyRhItkzgn1AZOhC8VLu8WEfdHnV/JZxFUzB4wGO1wMbDgPLz7vWEH5mWzbVpqSassL4XfeUG6gqSayo0QBwvtEIeRpoiDSDvDwfKIUVAgeyBvnyUu6wtxMK8WnMNbc8pCdRZGQhzGo3h9RLHmMyTr3zIi97Kd3Re6D3vlqPD6QIgHWwDkvXgozIIqEKY+DERZxV2W7DW3Ew4dlUwJhGgtgxwejFu6yi9lUe5eCNFKoVZp7r9QWgi3EMEcskozT4bCUrlxe929loJNoRR3ZUjkgRFKc5NCKd6q1qs0SMmj5bZqGRGy3OHhdNJSMSjr6XAo7eYwKqvgGLo9o0Z4tKVgXBY/S92U4yQh0tDO5ak/F6BQ2dohpa5ivbdeKF0C5I0zAbLSxefYs8LF4ryGwaOUdC4E87cEQqS1mG62/3IHj/SzZ2W37iLCLZsve5bxrgIgdh8+3S6BrUW77xLRwc2ZdRVbuav4wdbvApuVcLelaImdOTYTYW9j059sSZdHuoO8AQVHyJrxvNykdidbUyT5RkOy7bhyxuLVguggxAr5tXfvl5evkhsjPNkAzMFgp7WdJ6SprpejqsJ+rb5I3L71gzkfZL26XL/PYjBFx8Sj2hZ7thaWPdNC2G1X84blCkQegrpLn00DsMczmt1J95pm7y2GnH/t09xnPpPnuO20YfSnOhFo2U8Jjkqd29652TTZqJkF39VwFwuSw/y2CWL30+yuVXI9YHftww3kmF1jG06muSPJx3Zq110vS/pbiqYJmWPYUfqPI0EAWMAdxHfbnNFSdwDkO7SBcOkMUOl6xRe+AJAWMN4RXQ8KrK3Bcna31G5VRQcdwmPm4RYWvl1ofw1uICfnvEbt6Iuy24HYb6afNgczUVnheptjTFj0ofnhr4XnhncLg58KtGlnp+bLf9fjPPTrZdsKUnraxeywNx18j6QmK+ibU1qtRswpzS5Y18PFhYesG59xbCPC/AnmtudpPaZhG6H7bIU5emnvX+S8/4BQcCoFPQ2WaNwGgwe6axzRMS2PRbfNDDjF90sWbrlJEndGmRhdOo0wm+Fpnyy3WaYyaGK8wYsEo6VS8F5sET/k3O5axUBzA8NV26TMraLlNFa4BhXR5tKR/eoF3NSoYG6W4Z4egWZaVD5unsp1t6PNSDolg9jeyvxbdBATFfpDJPmYYBD8tJuVITWciGFozs/MxHLop+2GbHhuyUHW1LbXSWQ7h32zkcJt0U6Z1LMd3XnspAc1WPgZimlutTHJjmiArZ9VyBObEEu+BWAeGn1+JWSjE6aLIDvX7iT+INg6fplTJUbYpiV2d/4nKG8/uNEAfBGD9nS2usCJ6CFOMkzKu57JsImUvy/rR+fwIrr9RIzrybIvgbjm4q5ZqeCmmrmXtoSAvfMfTsPm3CEZVG4aGWqrJAr/jMk+SJaQwX0pczLJHrQx1XBKwfYMp7DwK284ihVtEbpFwJ/r58luwYHlYRjacD7qPPwFcsewHu13YCZ7tMekYMOwyJCbQ8EXqBbM5LmuiaaeWQ6yNcnhXpgQrgWcg3uq4UQfBObQ+JLE6vpU3RQD9sRZk19KWKbAOlDDG0Lx0aaMtg3BfjVpGPN773Or1u/oQKTbg2fRZ9UMZE7wjcOHuas32LInhywNpMsWfsKkgYZjphJRj5GSNnGtw/ZAmLkJu95oZpPBhZBEaV2fcDUXrlCYwDRx6S5oZM06kae9rBfbg5efvgNUcTEsAzczzN2EOMX14uATFOH3Pbx4vemzSGA+ZV4Hd4B7mDhik1jT99kRRfne0vykiSlEonY0lUfM/OZNcpv/0x7ogax3Mjmf6VKXV33CzLDr/rDpphmL7OziP7/9+utv/0PBaBQFkhToiQDt9xTogQAJSsEFpeCCUnBJKbgsFdz8zx3w/A982+KXSiViMIelo5KOPpHRYhUjKN1fgm6WoJsl6GZJulmkMDCNnRoFjmWgZFKSyScqSQoAS5IdJcgWCbJFgmyRJFtEqvpzezp1ilr5C82CGaxksE90lhQGnmW4TTBsEwzbBMM2ybCtFBJ/nNv+D/PP5R6om9yokxu73byKobVFSW5RetqgBAHBVjo8btF62KAktrhPbHGf2OI+ucV9kuyI4BMXUdaxWfkOXXmH7tN2XXqAIrr0OEWU76glcYejxR2OFnc4Wt7h6G0RHWRQW3W3q8rtqk+bVbcFs1XdFstrSrdNVWx3sdjuYrHdxXK7i7dFcZQKbte+R1neo/x0h/K2ePbK2yI6zE63Kot73C3ucbe4x93yHneXoxvWa6NExW34l5erajp7vsoDW2X/K19F8lUgRJk6T2wVwXeZ4LtM8l0m+S6TfPNpGowVuNua+62KDxsVifGKKMqtisTYRTS3VojY6lax1a1yq1vlVrfKrc7h69VXGG8q7jfqPWzT2xDhVk9u1NsQ31ZxY02IjQ4VGx0qNzpUbnSo3OgXvtqt1VOC6n6z5sNWzQ0B7jXlZs0NQe5VN9eL2Oxcsdm5crNz5Wbnys0eQhTdhn62Xnwbo1EHEvVMofaCRGGhh2AkSpCMFCQjBclISTJSkkpfhkoLtGSaBR848DMDrkREaVWVTHNgwXGH4LhDcNwhOe6QHANpbDnxK8Ic9sBgn+ksMYjKyVsRZrCC4QjBcIRgOEIyHCEZttHQWnJVwXn0gUU/c2hiGNUSpArOogXLKYLlFMFyimQ5RbKsRODlws+ttUAUpHIHIvdM47DAQbkD0eI9kRNEgwXRYEE0WBINlkQ7Khgxz6ngPPrAop85dC1MiMlOBWfRguUUwXKKYDlFspwiWVYS4XLSU6ZZ8IEDPzNgakSVM58yzYEFxx2C4w7BcYfkuENyDCSytQyoxjPxAw9/ZuHUmKqlQTWehwueawTPNYLnGslzjeSZitHhnlX1vD9OUkFB5IhF3FNfvKdyByL3TOME0WBBNFgS7ZBEOyTRjgPV0ZXnmUh0q021uwgVnEULDvzIgPescuxZ8IEDc3wtOO4QHHdIjoGSY6DkGHhg1QrtyZW7EmWaAwsG+0hn95xC7DnsgcEyfCwYjhAMR0iGbZJhm2TYduBUBu251YscNZ6HCxb9yKH3vKLsefSBRbN8LlhOESynSJaVkmWlZFl54FVP9mz4lMiNlbWcEbeRx5vI/vaLkJkEwtxGbpstbpskbpdF3jZJ3i6uvF3chDCfxAi3CssTgzJJBfdE7oHGpQcZipwkck80ThDtEEQ7JNEOSbRDEu2oYIQ0/gbOovcc+IEB10IkhyUH5nhPcAwUHAMlx0DJMVByDKSxhVS7TnPgPYN9oLPEKEKPAVZZhtsEwzbBsE0ybJMM2yTDNhpaTIhv8Tx8z6IfODQxjgqn7W7QLCcKlpWCZaVkWSlZVkqWlWUYvdZazGPpihv15Ea9jQbu9xv10pyarPiwTU9sdKjY6FCx0aFyo0Mlwy+ErWuu+l3a8i7tp3u0OfFL2Apnqt9VZ+Iup4u7nC7ucrq8y+lbI/1mEki8Xb1ZWd6j/HSH8tYgx3fnedr3VJa4x93iHneLe9wt73H31ugmpKjkW9d3qMv71J/uUt8a56UTA1z9+6pO3Od6cZ/rxX2ul/e5Ho366EBedYUQJQUVfCSCe+qr8UDCSSr4TAQF1WxBLaOkmi2pxkiqMTUOosglv7UktsILHv7Iwve8wtRjBuN5OM+VgucawSu75LlG8kyVPFOpdCV9LOOCRT9y6D2rJPTwQjfub9AsHwqWUwSr3JLlFMmyUrKspMLVvK2mIJj8I4/fM8tDD7DCrvtNnulRwXSQYJZfMh0kmfZKpr0Jbuj1w7+l5UicEhTokQDtKa/LIqdAUSCKEwTFPEEpk6SYJykFl5SCl5jbW6YVVJDJRyq5J7+9XPU3jzpWSLKfBNl4QS6nJBsvyRZJskUEEM9jyqSggo9EcE99NSk60HSlDFIdJKhmC2oZJdVsSTVGUo0hcKU0pMYKOvpIRvf0ApDio5Bt1FC6uwTdBYJeVkl3gaSbJelmISTpWBf1VFeJI2IHGkazYi9o2CMJEzQTBM0EQTNB0kyQNBPKFOEkF+sgVxXmsAcG+0xnK6GRswy3CYZtgmGbYNgmGbZJhm0ktHB4i3N2q8Yy0AMdfSajtLhBL7PWTmLRzRJ0swTdLEk3S9LNIpHF81q841p1mgUfOPAzA6YFT+HOav3oFcdAwTFQcAyUHAMlx0CEJZ3JKoJ7IvdA49Ize0VOErkD0eL0QF/xzBLRYEE0WBINlkSDJdGOCkY4+nQD37PoBw5dCxCEliy6FiwIzvKhYDlFsJwiWU6RLKdIlpVEuJywlOk9B35gwNSQQg+c884F1WmO8wTHHYLjDslxh+S4Q3IMJLK1PKbG73n4AwunRlTh6Dn3DM4tnudKwXON4LlG8lwjea6RPFM9/c8vP+D/w+nf//zzf60YWsY=
