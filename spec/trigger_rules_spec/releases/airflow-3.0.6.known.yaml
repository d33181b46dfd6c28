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
  answered: 4926
  unsupported: 345
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH0HH7BJNr2RqyGVIvnv24Yx05V5h6PTobMr1E/LQvBd34DQ34xwNE+WHhoPY/17VVf+8dgp2cErV4mZ8UkfdA+pm4l9Yx22bMk0+zVwX1JmgJwXw3x4yXSj0kKa4Tb9Tp7flXep8mb+WBH2dKmR5qHHd1+7tqutyd77qztg13Vi+DFCNCwJQmBLIzyNsuuWHApuVLDW+pMk7O5NZ+0bdcrqlXAHmCn5qm7POhcuATuSnYazJg2EoFfvcNgnqFVNmCHrTLRmRQS+qs4UGWv+UAzqb09q+IFC7OWQmFtMOfBlNYwJCvV5NGt90nW7aPeIs/XpXmpcvV9l2XH/NWRjmNfTn0PZlqc1Eo5Q9hYr5+k0QfGYshtbVN2dVUv10zdI2SYQyYTaFCb6ailS5lt0IV4oV3/cljSjMwkwrcUNVYVqahJp7Z5aIv7adCRfoj2wP5J7jPGJGomCEhoMDdjyyU2c/HfC9JIzZUbf3qv9Lk447Dtd+7T7fdL3Yd9u36eKp7tW2AvOkbhguS5u23Qd0mktzd48BiS3+PNjEKsyBYTJiuqcO5qd51xzM34LoiV8SJGSjrrexNwXRafVb+1Mto5CHTVvQs36dQoUrA85lUQXAcKLd0h/1g5vT2t1FApiDBssjVqgrr1vShKrcDq16Nv2m1nmFgwbTW0RzAicwA2oT1r79ve17tSRwrXlq+sjORLEvUjKtcISad2+D6T6MC+PKsMT6O/qAQOyG8KI8SoCs9DIOp+tRj3nXbm4vXasmXI671UuhOmEMjOWmQD4NSNqwA6Bg05J8mLwIM/K/+jnQFuBNsDzz3o4I1PYwCNpgycW4GUbiUi5I+ydEEzFRN8l8mHdNNBJGjTeQ+MlzvB4Vcq5ng6UenakNpy9UbptTvwxUbowJSe2RUwvZwlnNFZGfbnTtuS1yPYwhlQeNTQtTqlBq8qWlKblxK5TbcdS93mbiJvdLEZOyNi8683gxQYJJIVDSwr+2f2lXQ6ebCIbxTc02o2tG3QJGvDKhhw47d2jbdr6Vca5/sxlWKG17P9pNdtKeiJe1YZh0dk0SN6aCXHsqVNJSNbuXbjALUzCSu3In6AArlZPqS7/rnskM8okccmCoSJdz5mJtnE4uVnNiYoK61akdthZuiShnL4Y/9C9odWv/wjzMDGWmYs1Mtj2vJTVjoE3a19H9pF4b3Q1GeTGMla4TX4sdTeNhhSCdO7qmvbTfZcS0UW5fmiQqsY7LnewafTOepwRzc3Xbk/S6z7ITqmBnYjUV+M7MeY7L46EEtpbCDCGhk8lTXUlPxQZdnYENFTNXGHsHrmOXU0rOdlIz3tm1st2fV93nnGxOjcIQQH5xbLVrDexIJy6oW2076SGi6ecwO0DxNc6K/ksUbAA0LgSiXMnM7oN8Kv65P+3Wtc5wQQjEvmri5UREZFes3JbLutYHJPxqrXHpdZTBA7MuhiwL/TkEjdctkgcrOSBzT15WerIdn5ByOe+yiFVnonXNEHGVaphR4W8qrPQAYqPHeccNI7CyhE6UApXMWW5PBMZJTCEyKV1ADThfmWhyDly4Ch1vwIA4W0eHX6OENIyUqBmsoF3eRKMuTl6rz3K2aJ9ez76WkqDxTK2W3B5dY+YAyyzPVVrW8Sx8JPd7eDADSwyCNFsXUo/uPV7IZU0x+jWYcHmfIO5aNsviX2NzSzNvtyoYp9jRjz69gAESijPh3Ok6wuQ4bdIrkS/hxHKT4XyOOh4nrGGsHGwiVS3RTtH/cLOsxNn2AcsOW+/axbKbnbCIy9df3WiLbQ8n4NLcwu2rElMph66HDwvl3VpAOfv99DrJT8YPM32GQceUvdUjw3hal43c2tC5+TLZEnjGrVHYAEg48ihocbvNohT08768peUH19/BEA/ZmR2mX9SbSYJ0qVZfuk0su+JhF/zgeTapjiFYhHiHZeJkGuoJWLI9DxDQyOp2hE12ey5eFAkJvxifBHVAuAVvu6jo8zQnd753R0miuWMZcR5I5lU4H9ZRCYAUybi2QC6DMqz1wxy3rz3Zpr1pXxgzbtU2WdTEoWRFNoE6M6Fz8edjGHeJMaGHrbPCo9xeRnLgIGrVTsGu1K+RGCdsHnKb22j3EOzLxlkPShS6jxCxO5vLmDVknofdplezLKmNW0qf9W0hjSPIBMRNRZNBBANhfzUZeD3n+hy3wwFTW7eSHeT05kSAmw/5niZa9Dex6eRmkS/YZFkJ3aLXWb3vSN3m0kKZbnNdZXGxsQ4KyOK9VXGZtT9w4yen+HGCSMVPTtp+HtxSklkjGfpgVy9RsKvgbjMtPtJlSfda23Um239xr+b4tm+nd9j20qbPY5uWtbJsYQGzHpW7yy0yBJMLS5tzct6ceC07W09YFZbISMeW1V3hO1wvvCw8RhpaAKsna6/glMIuZT3Y4nbelmpVQbxHiuhY+Nm0bvE56nAjxZVJt/lC2GzoTOu2iLct6JUdtxyg0YbaED/hXlpPy7RZd2UJF2YW8ofvoALRY3aREvRRbih0U/XmLWs7dj1pHgZdO0Mmc0dOoLOFgTfObR12XZayXPjpX3rTpTWd0oVcQ+bYXCdFVbYvbaelGLFinCiNSs/jj2sGAmehoi7IKpkViaXzN/VeCo3w/MltL65bL0soId3gpdHJ4W+/hWcimvUITLQFcgsNFx5KbHaM1oN+f8V05NFSPgK4TYgK8d/2Upem+0Ge0h0WrA1DeaMRZSXMyRBo18uRGXf6M0YfY+ODowJVrub7R6o/H2/58/GmPx+r/nwk+fPxpj8TwsxccoDmcEH2o6CHsLhRPkEunj9HDBuj2cJWjkSzkVwcrQmXsTX5KjNot41gH23tIcNrnLmGCKxV+Jyy7c3EES80gKb7Lwrn8HQ4SP0xc1OKvCmE0tylobTs0ZhKIiAUZi4KTopFE3AQxqce8icncnOKoSbPPeOObUPR8rYXSvF4DIncd5E0nLNm0jT6Ehneh4VQ7rtQeqmVOwumUIgHbUSkTg+F6ZQoB7Iqsb1mqUpCKV4lIZG6NZEVgjmkCr1DiGQhHQlT71hhIRztTCaMpjBgAim6qZVCLiYK0lHN41dR6soWSmGdB2/hqyiPw1WWReEqymIwFEE5UVm00JrK0mpJ9ggLAYZReKBhZN5IMSrvKVAq6zEwCquLDMLcm0GoMzMKbdExCMF9qbsL768RJm8k0TKJc0Jt4ET4UuHybhFxf9T5lXwWQcXsAYPRDhcDC87Du98bdmBeNtumpZa0yvJS+J0XpCtIqqncCHGw0A5xGGmKOIi0MxwsjxgFBbIH8vZZ4rK+EAfzasE5vDWnLFRnYSTEYTyK10cUaz5Dsv4tI3Iv29l9ofuwV4cKrw+EeLAFQN6Lh8IsqAJh6sNAlFXcZcleczvh0FHJlECI1jLI4cG4pav8Uhbl7oUQrRRqleb+C6WFcAsRzCGrNPNkKCyVG7fX3U8p2BRKcVeGRB4YoTQ3KZTirWq9EoOUPFpuq5YRIcsdHk4nLRWDsp4Oh9JuDqOyCo6h2zNqhEdbCsZl8bPUTTlOEiIN7Vye+nMBCpWtHVLqKtb754XSJUDeOBMgK118jj0rXCzOaxg8SknnQjB/SyBEWovpZvsvd/BIP3tWdusuItyy+bJnGe8qAGL34dPtEthatPsuER3cgFlXsZW7Uh9s/S6wWQl3W4qW2JljMxH2Njb9yZZ0eaQ7yBtQcISsGc/LjWh3sjVFkm8tJNuOK2csXi2IDkKskF979355+Sq5McKTDcAcDHZa23lCmup6yakq7Nfqi8TtWz+Y80HWq8s1+iwGU3RMPKptsWdrYdkzLYTddjVvWK5A5CGou/TZNAB7PKPZnXSvafbeYsj51z7Nfa4zeY7bThtGf6oTgZb9lOCo1LntnZtNk42aWfB9DHexIDnMb5sgds/M7lol1wN21z7cQI7ZNbbhZJo7knxsp3bd9bKkv21ompA5hh2l/zgSBIAF3EF8t80ZLXUHQL5DGwiXzgCVrld14SZ/WsB4R3Q9KLC2BsvZ3VK7VRUddAiPmYdbWPh2of01uEmcnPMataMvym4HYr+ZftoczERlhWtqjjFh0Yfmh78WnhveEQx+KtCmnZ2aL/99jvPQr5dmK0jpaRezw9508F2Rmqygb05ptRoxpzS7YF0PFxcesm58xrGNCPMnmFubp/WYhm2E7vMT5uilvX+R8/5DQMGpFPQ0WKJxGwwe6K5xRMe0PBbdNjPgFN8vWbjlJkncGWVidOk0wmyGp32y3GaZyqCJ8QYvEoyWSsF7sUX8kHO7axUDzQ0MV22TMreKltNY4RpURJtLR/brFXBTo4K5WYZ7egSaaVH5uHkq192ONiPplAxieyvzb9FBTFToD5HkY4JB8NNuVobUcCKGoTk/MxPLoZ+2G7LhuSUHWVPbXieR7Rz2zUYKtz47ZVLPdnTnsZMe1GDh5ySmudXGJDuiAbZ+HiFPbEIsudNvHhp9RiVkoxOmiyA71+4k/iDYOn6ZUyVG2KYldnf3JyhvP7jRAHwRg/Z0trrAieghTjJMyrueybCJlL8v60fn8EK5/dSL68myL3q45uKuWangppq5l7aEgL27H07D5twhGVRuGhlqqyQK/4zJPiyWkMF9KXMyyR60MdVwSsH2DKew8CtvOIoVbRG6RcCf62fGbsGB5WEY2nA+6jz8BXLHsB7t91wme7THpGDDsMiQm0PBl6QWzOS5rommnlkOsjXJ4V6YEK4FnIN7quFEHwTm0PiSxOr6VN0UA/bEWZNfSlimwDpQwxtC8dGmjLYNwX79aBjz++tzq9bv4UCk24Nn0efRDGRO8I3Dh7mrN9iyJ4csDaTLFn6KpIGGY6YSUY+RkjZxrcP2QJi5CbveaGaTwYWQRGldn3A1F65QmMA0cekuaGTNOpGnvawX24OXn74DVHExLAM3M8zdhDjF9eLgUxLhdzq8eL3ps0hgPmVeB3eAe5g4YpNY0/fZEUX53tL8pIkpRKJ2NJVHzPzmTXKb/9Me6IGsdzI5n+lSl1d9wsyw6/6w6aYZi+zs4j+//frrb/9DwWgUBZIU6IkA7fcU6IEACUrBBaXgglJwSSm4LBXc/M8d8PwPfOTjl0olYjCHpaOSjj6R0WIVIyjdX4JulqCbJehmSbpZpDAwjZ0aBY5loGRSksknKkkKAEuSHSXIFgmyRYJskSRbRKr6c3s6dYpa+QvNghmsZLBPdJYUBp5luE0wbBMM2wTDNsmwrRQSf5zb/g/zz+UeqJvcqJMbu928iqG1RUluUXraoAQBwVY6PG7RetigJLa4T2xxn9jiPrnFfZLsiOATF1HWsVn5Dl15h+7Tdl16gCK69DhFlO+oJXGHo8UdjhZ3OFre4ehtER1kUFt1t6vK7apPm1W3BbNV3RbLa0q3TVVsd7HY7mKx3cVyu4u3RXGUCm7XvkdZ3qP8dIfytnj2ytsiOsxOtyqLe9wt7nG3uMfd8h53l6Mb1mujRMVt+JeXq2o6e77KA1tl/ytfRfJVIESZOk9sFcF3meC7TPJdJvkuk3zzaRqMFbjbmvutig8bFYnxiijKrYrE2EU0t1aI2OpWsdWtcqtb5Va3yq3O4evVVxhvKu436j1s09sQ4VZPbtTbEN9WcWNNiI0OFRsdKjc6VG50qNzoF77ardVTgup+s+bDVs0NAe415WbNDUHuVTfXi9jsXLHZuXKzc+Vm58rNHkIU3YZ+tl58G6NRBxL1TKH2gkRhoYdgJEqQjBQkIwXJSEkyUpJKX4ZKC7RkmgUfOPAzA65ERGlVlUxzYMFxh+C4Q3DcITnukBwDaWw58SvCHPbAYJ/pLDGIyslbEWawguEIwXCEYDhCMhwhGbbR0FpyVcF59IFFP3NoYhjVEqQKzqIFyymC5RTBcopkOUWyrETg5cLPrbVAFKRyByL3TOOwwEG5A9HiPZETRIMF0WBBNFgSDZZEOyoYMc+p4Dz6wKKfOXQtTIjJTgVn0YLlFMFyimA5RbKcIllWEuFy0lOmWfCBAz8zYGpElTOfMs2BBccdguMOwXGH5LhDcgwksrUMqMYz8QMPf2bh1JiqpUE1nocLnmsEzzWC5xrJc43kmYrR4Z5V9bw/TlJBQeSIRdxTX7yncgci90zjBNFgQTRYEu2QRDsk0Y4D1dGV55lIdKtNtbsIFZxFCw78yID3rHLsWfCBA3N8LTjuEBx3SI6BkmOg5Bh4YNUK7cmVuxJlmgMLBvtIZ/ecQuw57IHBMnwsGI4QDEdIhm2SYZtk2HbgVAbtudWLHDWehwsW/cih97yi7Hn0gUWzfC5YThEsp0iWlZJlpWRZeeBVT/Zs+JTIjZW1nBG3kcebyP72i5CZBMLcRm6bLW6bJG6XRd42Sd4urrxd3IQwn8QItwrLE4MySQX3RO6BxqUHGYqcJHJPNE4Q7RBEOyTRDkm0QxLtqGCENP4GzqL3HPiBAddCJIclB+Z4T3AMFBwDJcdAyTFQcgyksYVUu05z4D2DfaCzxChCjwFWWYbbBMM2wbBNMmyTDNskwzYaWkyIb/E8fM+iHzg0MY4Kp+1u0CwnCpaVgmWlZFkpWVZKlpVlGL3WWsxj6Yob9eRGvY0G7vcb9dKcmqz4sE1PbHSo2OhQsdGhcqNDJcMvhK1rrvpd2vIu7ad7tDnxS9gKZ6rfVWfiLqeLu5wu7nK6vMvpWyP9ZhJIvF29WVneo/x0h/LWIMd353na91SWuMfd4h53i3vcLe9x99boJqSo5FvXd6jL+9Sf7lLfGuelEwNc/fuqTtznenGf68V9rpf3uR6N+uhAXnWFECUFFXwkgnvqq/FAwkkq+EwEBdVsQS2jpJotqcZIqjE1DqLIJb+1JLbCCx7+yML3vMLUYwbjeTjPlYLnGsEru+S5RvJMlTxTqXQlfSzjgkU/cug9qyT08EI37m/QLB8KllMEq9yS5RTJslKyrKTC1bytpiCY/COP3zPLQw+wwq77TZ7pUcF0kGCWXzIdJJn2Sqa9CW7o9cO/peVInBIU6JEA7SmvyyKnQFEgihMExTxBKZOkmCcpBZeUgpeY21umFVSQyUcquSe/vVz1N486VkiynwTZeEEupyQbL8kWSbJFBBDPY8qkoIKPRHBPfTUpOtB0pQxSHSSoZgtqGSXVbEk1RlKNIXClNKTGCjr6SEb39AKQ4qOQbdRQursE3QWCXlZJd4GkmyXpZiEk6VgX9VRXiSNiBxpGs2IvaNgjCRM0EwTNBEEzQdJMkDQTyhThJBfrIFcV5rAHBvtMZyuhkbMMtwmGbYJhm2DYJhm2SYZtJLRweItzdqvGMtADHX0mo7S4QS+z1k5i0c0SdLME3SxJN0vSzSKRxfNavONadZoFHzjwMwOmBU/hzmr96BXHQMExUHAMlBwDJcdAhCWdySqCeyL3QOPSM3tFThK5A9Hi9EBf8cwS0WBBNFgSDZZEgyXRjgpGOPp0A9+z6AcOXQsQhJYsuhYsCM7yoWA5RbCcIllOkSynSJaVRLicsJTpPQd+YMDUkEIPnPPOBdVpjvMExx2C4w7JcYfkuENyDCSytTymxu95+AMLp0ZU4eg59wzOLZ7nSsFzjeC5RvJcI3mukTxTPf3PLz/g/8Pp3//883/gOUX5
