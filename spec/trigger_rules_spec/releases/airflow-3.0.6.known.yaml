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
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, failed]}, run: failed, reruns: ['b[1]']}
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
  answered: 4924
  unsupported: 345
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH0HH7BJNr2RqyGVIvnv24Yx05V5h6PTobMr1E/LQvBd34DQ34xwNE+WHhoPY/17VVf+8dgp2cErV4mZ8UkfdA+pm4l9Yx22bMk0+zVwX1JmgJwXw3x4yXSj0kKa4Tb9Tp7flXep8mb+WBH2dKmR5qHHd1+7tqutyd77qztg13Vi+DFCNCwJQmBLIzyNsuuWHApuVLDW+pMk7O5NZ+0bdcrqlXAHmCn5qm7POhcuATuSnYazJg2EoFfvcNgnqFVNmCHrTLRmRQS+qs4UGWv+UAzqb09q+IFC7OWQmFtMOfBlNYwJCvV5NGt90nW7aPeIs/XpXmpcvV9l2XH/NWRjmNfTn0PZlqc1Eo5Q9hYr5+k0QfGYshtbVN2dVUv10zdI2SYQyYTaFCb6ailS5lt0IV4oV3/cljSjMwkwrcUNVYVqahJp7Z5aIv7adCRfoj2wP5J7jPGJGomCEhoMDdjyyU2c/HfC9JIzZUbf3qv9Lk447Dtd+7T7fdL3Yd9u36eKp7tW2AvOkbhguS5u23Qd0mktzd48BiS3+PNjEKsyBYTJiuqcO5qd51xzM34LoiV8SJGSjrrexNwXRafVb+1Mto5CHTVvQs36dQoUrA85lUQXAcKLd0h/1g5vT2t1FApiDBssjVqgrr1vShKrcDq16Nv2m1nmFgwbTW0RzAicwA2oT1r79ve17tSRwrXlq+sjORLEvUjKtcISad2+D6T6MC+PKsMT6O/qAQOyG8KI8SoCs9DIOp+tRj3nXbm4vXasmXI671UuhOmEMjOWmQD4NSNqwA6Bg05J8mLwIM/K/+jnQFuBNsDzz3o4I1PYwCNpgycW4GUbiUi5I+ydEEzFRN8l8mHdNNBJGjTeQ+MlzvB4Vcq5ng6UenakNpy9UbptTvwxUbowJSe2RUwvZwlnNFZGfbnTtuS1yPYwhlQeNTQtTqlBq8qWlKblxK5TbcdS93mbiJvdLEZOyNi8683gxQYJJIVDSwr+2f2lXQ6ebCIbxTc02o2tG3QJGvDKhhw47d2jbdr6Vca5/sxlWKG17P9pNdtKeiJe1YZh0dk0SN6aCXHsqVNJSNbuXbjALUzCSu3In6AArlZPqS7/rnskM8okccmCoSJdz5mJtnE4uVnNiYoK61akdthZuiShnL4Y/9C9odWv/wjzMDGWmYs1Mtj2vJTVjoE3a19H9pF4b3Q1GeTGMla4TX4sdTeNhhSCdO7qmvbTfZcS0UW5fmiQqsY7LnewafTOepwRzc3Xbk/S6z7ITqmBnYjUV+M7MeY7L46EEtpbCDCGhk8lTXUlPxQZdnYENFTNXGHsHrmOXU0rOdlIz3tm1st2fV93nnGxOjcIQQH5xbLVrDexIJy6oW2076SGi6ecwO0DxNc6K/ksUbAA0LgSiXMnM7oN8Kv65P+3Wtc5wQQjEvmri5UREZFes3JbLutYHJPxqrXHpdZTBA7MuhiwL/TkEjdctkgcrOSBzT15WerIdn5ByOe+yiFVnonXNEHGVaphR4W8qrPQAYqPHeccNI7CyhE6UApXMWW5PBMZJTCEyKV1ADThfmWhyDly4Ch1vwIA4W0eHX6OENIyUqBmsoF3eRKMuTl6rz3K2aJ9ez76WkqDxTK2W7B6drSQ/yXN7cjCjSgoIabN+qR6te/ylyxph9GswgfI2IuYvm1/xr3HxSzNpt8oXp8zRjz5dgAEPijPh3Ok6wmQ3baIrkS/JxHKTsXyOOr4mLNBXDjaFqpZop+h/uFlT4mz7gGXHrHdxvuxOJyzi8vVXN3pi270JuDSfcDuqxFTKoevhw0J5NxVQzn4/XU7yjfHDTIdhEDFlb3VPP57WZSC31nNuvkz2A55xaw42ABKOPKpZ3G6bKAX9ti9vaTnB9V8wZEO2ZYfdF/VmkhpdqtWXblPKrmDYBTx4nk2SYwgWFd5h2TeZVnoClmDPAwQ0slodYZPdbosXOULCL64nQR0QbgHbLhL6vMvJne/d0ZBoLlhGnAeSeRLOh3VUAiDlMa4tkMsgC2v3MGfta0+2aWzaF8aMW4VNFilxKFlhTaDOTNBc/PkYxl1iTOhhK6zwKLc3kRwgiFq1U7Ar72skxgmYh9xmNdo9BPuscRaDEoXuI0TsTuUyZg2Z52H36NUsM2rjltJnfVtI4wgyoXBTy2QQwUDYL00yeM+5PsftWMBU1a1MBzm62eF38xvf00SL+CY2ndws2gWbJiuhW/Q6S/cdqdssWijTba6rJi421kEBWYy3Ki5T9gdo/GQTPx4QqfjJRtvPg1saMmseQx/s0iUKdlXbbY7FR7Qs6V5ru85kOy/u1Rzf9u30DttY2vR5bNOyVpYhLGDWl3J3uUWDYLJgaXPuzZsTr01n6wOrwhIZ6diyuit8h+uFl4XESEMLYDVk7RWcUtilrAdV3E7aUq0qiPdIER0LP5vWLSZHHW6kuDLptl0Imw2aad3m8LYFvbLjlgMx2lAb4ifcS+vplzbrrizhwsxC/jAdVCB6bC5Sgj7KDYVu6t28ZW3Hrg/Nw6BrZ8hk7ggJdLYw8Ma5rcOuy9KUCz/9S2+6tKZTupBryByb66Soyval7bQUI1aME6VR6Xn5cc1A4GxT1AVZJbPCsHT+pt5LoRGeJ7ntxXUrZQklpBu8NDo5/O238IxDsx5pibY0bqHhQkKJzY7FetDvl5iOPFqaRwC3qVAh/tte6tJ0f8dTusOCtV4obzSirIQ56QHtejkC405zxuhjbHyw9V/lar5/pPrz8ZY/H2/687Hqz0eSPx9v+jMhzMwlB2gOF2Q/CnoIixvlE+Ti+XPBsNGZLVTlSDQbycXRGm8ZW5OvMoN22wj20dYeMrzGmWuIwFqFzynb3kwc8UIDaLr/onAOT3uD1B8bN6XIm0IozV0aSssejakkAoLDXdEcG4TxQYVcOZGbgwc1eW68O2kNRcubVyjFQy4kcvdE0nBamknTAEtkeDcVQrnvQumlVu4sXkIhHpcRkTo9FKaznhzIqsR2jKUqCaV4lYRE6tZEVojXkCp0ACGSNexImHrHCgvhaCcrYTSFARNI0X2oFHIxUZCOah6/ilJXtlAKSzl4I15FeRyusiwKV1EWg6EIyonKorXUVJZWS7KtVwgwjMIDDSPzRopReU+BUlmPgVFYXWQQ5t4MQp2ZUWiLjkEI7kvdXXh/jTB5I4lWQpwTamMjwpcKl3eLiPujzq/kswgqJggYjHa4GFhwHt793rAD87LZ6Sy1pFWWl8JvriBdQVJN5UaIg4V2iMNIU8RBpJ3hYHnEKCiQPZC3zxKX9YU4mFcLzuGtOWWhOgsjIQ7jUbw+oljzGZL1bxmRe9lO4Avdh73tU3h9IMSDLQDyXjwUZkEVCFMfBqKs4i5L9prbCeeESqYEQrSWQQ4Pxi1d5ZeyKHcvhGilUKs0918oLYRbiGAOWaWZJ0Nhqdy4ve5KScGmUIq7MiTywAiluUmhFG9V6y0WpOTRilq1jAhZ7vBwOmmpGJT1dDiUdnMYlVVwDN2eNCM82lIwLoufpW7KcZIQaWjn8tSfC1CobO2QUlexXhkvlC4B8saZAFnp4qPnWeFicV7D4FFKOheC+VsCIdJaTDfbf7mzQvrZs7K7cxHhVsaXbcl44wAQu9We7ojA7qHdWono4NLKulCt3C34YHd3gc1it9s1tMTOnIyJsLex6U+2pMsj3dnbgIJTX814Xi4xu8OoKZJ8HiHZWVw5Y/FqQXTWYYX88rr3y8tXyY0Rnuzx5WCwmdrOE9JU13tJVWG/Vl8kbt/6wRwBsl5dbr5nMZiiY+JRbYs9Dgsrm2kh7M6qecNyayEPQd2lz6YB2BMYze6ke02zvRZDzr/2ae4Lm8lz3I7ZMPqDmAi0bJkEp6HObe/cbJps1MyCT1q4uwDJ+XvbBLGrYXZjKjnRv7v24R5xzK6x/d70b8qdIj62U7tubFnSXxA0TcicnI7SfxwJAsAC7uy828mMVrMDIN+EDYRLZ4BK19u1cPk+LWC86bmeBVhbg+XshqjdjYrOMoQnw8NdKnxH0P4aXP5NjnKN2tEXZXf8sN9MP23OUqKyws0yx5iw6EPzw18Lzw2v9QU/FWjTzk7Nl/+kxnno13uuFaT0tIvZRG86+BRITVbQNwexWo2Yg5VdsK6HiwsPWfc249hGhPkTzEXL03oSwzZC98UIc7rSXpnIef/tnuDgCXrgK9G4DQYPdDcvopNYHosuiBlwiq+ELNxy+SPujDIxunQaYTbD0z5ZLqBMZdDEeIMXCUZLpeC92CJ+yLkNtIqB5tKEq7ZJmYtAy4GrcA0qos09IfvBCbhcUcHcLMM9PQLNtKh8QjyV625Hm5F0SgaxvZX5t+isJSr050TyMcEg+IE2K0NqOBHD0Jwfi4nl0E/bPdfwaJKDrKltr5PIdg77ZiOFi5qdMqlnO7oj1EkParDwCxDT3Gpjkk3PAFu/aJAnNiGWXMM3D42+fBKy0SHSRZAdRXcSf9ZrHb/MwREjbNMSu+v2E5S3H9xoAL6IQXsAW13g0PMQJxkm5V2PXdhEyl9x9aNzeAfcfp3F9WTZRzhcc3E3o1RwucxcJVtCwF63D6dhc+6QDCo3jQy1VRKFf8Zk3wJLyOCKkzl8ZM/SmGo4pWB7hoNW+C01HMWKtgjdIuDP9ctgt+DA8jAMbTgfdR7+ArljWI/2EyyTPb1jUrBhWGTIZZ/g408LZvJc10RTzyxn1Zrk/C5MCNcCzsHV0nCiDwJzLnxJYnV9qm6KAXuorMnvHSxTYB2o4aWe+PRSRtuGYD9YNIz5lfO5VesnbCDS7dmy6ItmBjKH9Mbhw1yvG2zZk3OUBtJlC78e0kDDMVOJqMdISZu41mF75stcXl0vIbPJ4M5HorSuT7iaC1coTGCauHR3MLJmncjTXtaL7dnKT98BqrgYloHLF+b6QZzienHw9Yfw0xpevF7OWSQwnzKvg2u7PUwcsUms6fvsiKJ8b2l+0sQUIlE7msojZn65JrmA/2nP7EDWO5mcz3Spy6s+YWbYdX/YdNOMRXZ28Z/ffv31t/+hYDSKAkkK9ESA9nsK9ECABKXgglJwQSm4pBRclgpu/ufOcP4HvsvxS6USMZjD0lFJR5/IaLGKEZTuL0E3S9DNEnSzJN0sUhiYxk6NAscyUDIpyeQTlSQFgCXJjhJkiwTZIkG2SJItIlX9uT2dOkWt/IVmwQxWMtgnOksKA88y3CYYtgmGbYJhm2TYVgqJP85t/4f553LV001u1MmN3W5exdDaoiS3KD1tUIKAYCsdHrdoPWxQElvcJ7a4T2xxn9ziPkl2RPBViijr2Kx8h668Q/dpuy49QBFdepwiynfUkrjD0eIOR4s7HC3vcPS2iA4yqK2621XldtWnzarbgtmqbovlNaXbpiq2u1hsd7HY7mK53cXbojhKBbdr36Ms71F+ukN5Wzx75W0RHWanW5XFPe4W97hb3ONueY+7y9EN67VRouI2/MvLVTWdPV/lga2y/5WvIvkqEKJMnSe2iuC7TPBdJvkuk3yXSb75NA3GCtxtzf1WxYeNisR4RRTlVkVi7CKaWytEbHWr2OpWudWtcqtb5Vbn8PXqK4w3Ffcb9R626W2IcKsnN+ptiG+ruLEmxEaHio0OlRsdKjc6VG70C1/t1uopQXW/WfNhq+aGAPeacrPmhiD3qpvrRWx2rtjsXLnZuXKzc+VmDyGKbkM/Wy++jdGoA4l6plB7QaKw0EMwEiVIRgqSkYJkpCQZKUmlL0OlBVoyzYIPHPiZAVciorSqSqY5sOC4Q3DcITjukBx3SI6BNLac+BVhDntgsM90lhhE5eStCDNYwXCEYDhCMBwhGY6QDNtoaC25quA8+sCinzk0MYxqCVIFZ9GC5RTBcopgOUWynCJZViLwcuHn1logClK5A5F7pnFY4KDcgWjxnsgJosGCaLAgGiyJBkuiHRWMmOdUcB59YNHPHLoWJsRkp4KzaMFyimA5RbCcIllOkSwriXA56SnTLPjAgZ8ZMDWiyplPmebAguMOwXGH4LhDctwhOQYS2VoGVOOZ+IGHP7NwakzV0qAaz8MFzzWC5xrBc43kuUbyTMXocM+qet4fJ6mgIHLEIu6pL95TuQORe6ZxgmiwIBosiXZIoh2SaMeB6ujK80wkutWm2l2ECs6iBQd+ZMB7Vjn2LPjAgTm+Fhx3CI47JMdAyTFQcgw8sGqF9uTKXYkyzYEFg32ks3tOIfYc9sBgGT4WDEcIhiMkwzbJsE0ybDtwKoP23OpFjhrPwwWLfuTQe15R9jz6wKJZPhcspwiWUyTLSsmyUrKsPPCqJ3s2fErkxspazojbyONNZH/7RchMAmFuI7fNFrdNErfLIm+bJG8XV94ubkKYT2KEW4XliUGZpIJ7IvdA49KDDEVOErknGieIdgiiHZJohyTaIYl2VDBCGn8DZ9F7DvzAgGshksOSA3O8JzgGCo6BkmOg5BgoOQbS2EKqXac58J7BPtBZYhShxwCrLMNtgmGbYNgmGbZJhm2SYRsNLSbEt3gevmfRDxyaGEeF03Y3aJYTBctKwbJSsqyULCsly8oyjF5rLeaxdMWNenKj3kYD9/uNemlOTVZ82KYnNjpUbHSo2OhQudGhkuEXwtY1V/0ubXmX9tM92pz4JWyFM9XvqjNxl9PFXU4Xdzld3uX0rZF+Mwkk3q7erCzvUX66Q3lrkOO78zzteypL3ONucY+7xT3ulve4e2t0E1JU8q3rO9TlfepPd6lvjfPSiQGu/n1VJ+5zvbjP9eI+18v7XI9GfXQgr7pCiJKCCj4SwT311Xgg4SQVfCaCgmq2oJZRUs2WVGMk1ZgaB1Hkkt9aElvhBQ9/ZOF7XmHqMYPxPJznSsFzjeCVXfJcI3mmSp6pVLqSPpZxwaIfOfSeVRJ6eKEb9zdolg8FyymCVW7JcopkWSlZVlLhat5WUxBM/pHH75nloQdYYdf9Js/0qGA6SDDLL5kOkkx7JdPeBDf0+uHf0nIkTgkK9EiA9pTXZZFToCgQxQmCYp6glElSzJOUgktKwUvM7S3TCirI5COV3JPfXq76m0cdKyTZT4JsvCCXU5KNl2SLJNkiAojnMWVSUMFHIrinvpoUHWi6UgapDhJUswW1jJJqtqQaI6nGELhSGlJjBR19JKN7egFI8VHINmoo3V2C7gJBL6uku0DSzZJ0sxCSdKyLeqqrxBGxAw2jWbEXNOyRhAmaCYJmgqCZIGkmSJoJZYpwkot1kKsKc9gDg32ms5XQyFmG2wTDNsGwTTBskwzbJMM2Elo4vMU5u1VjGeiBjj6TUVrcoJdZayex6GYJulmCbpakmyXpZpHI4nkt3nGtOs2CDxz4mQHTgqdwZ7V+9IpjoOAYKDgGSo6BkmMgwpLOZBXBPZF7oHHpmb0iJ4ncgWhxeqCveGaJaLAgGiyJBkuiwZJoRwUjHH26ge9Z9AOHrgUIQksWXQsWBGf5ULCcIlhOkSynSJZTJMtKIlxOWMr0ngM/MGBqSKEHznnnguo0x3mC4w7BcYfkuENy3CE5BhLZWh5T4/c8/IGFUyOqcPScewbnFs9zpeC5RvBcI3mukTzXSJ6pnv7nlx/w/+H073/++T9Jwimp
