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
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child. On Airflow 3, nor does a short circuit.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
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
      missing-map-among-several-lists: {tasks: {send: [failed]}, run: failed}
      reads-empty-list-from-group: {tasks: {gather: failed}, run: failed}
      reads-empty-list-from-map: {tasks: {gather: failed}, run: failed}
  decorated-mapped-choice-skips:
    about: A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child, as a classic one does.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-decorated-branch-skips-nothing: {tasks: {odd: [success, skipped], even: [skipped, success]}, run: success}
      mapped-decorated-short-circuit-skips-nothing: {tasks: {haul: [success, skipped, success], tally: skipped}, run: success}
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
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [running, running]}, run: running, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  mark-removes-empty-map:
    about: Any mark turns a map over an empty literal list from skipped to removed.
    affects:
    - marked-empty-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
  mark-without-change-clears-failures:
    about: Marking a task with the state that it has already still clears the failures below it.
    affects:
    - marked-parent
    cases:
      mark-that-changes-nothing-clears-nothing: {tasks: {push: success}, run: success, reruns: [push]}
coverage:
  answered: 4930
  unsupported: 342
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH3jH7HJZlyD53tlHc0Vh6PTgbIr1E9LQvBN34DQ34xyNEv6hLt0N4XAQ+9+ruuqf107BDk7pO+JmfFJH3QPqZuLfWMdtmzJNPs1cF9TZoCcF8N8eMl0o9JCmuE2/U6e35V3qfJm/lgR9nSpkeajx3dfu7arrcne+6s7YNd1YvgxQjQsCUJgSyM8jbLrlhwKblSy+XtLknZ3JrH2jbjndUq4AcwU/tc1Z58JlQCfy0zDW5MEwlIp9bpsE9YopMwS96ZaMyKAX1dlCA61/ygGdzWltXxCo3RwyE4tpB76MpjEBoV6vJo1vuk437R5xln69K83Ll6tsO66/5iwM8xr6c2j7stRmolHKnkLFfP0mCD4zFkPr6puzKql+umZpmyRCmTCbwgRfTUWqXMtuhCvFiu/7kkYUZmGmlbihqjAtTULNvTNLxF/bzoQL9Ee2B3LPcR4xI1EwQsPBATse2amznw74bhLG7KgzfdX/pUnHHYdrv/afb7pe7Lvt23TxVPdqW4F5UjcMl6VN2+4DOs2lubvHgMQWfx5sYhXmwDAZMd1TB/PTsG+2QDB/C6InfkmQkI263sbeFESn1W/tT7WMQh7uIOP0UwFTnW/v8F7rQPusdlqSx0VPt6Fd86JTr3BFwbk6qjgYh7Q7+6MuUHNau8lIAHPXYFnFCnWld0t6UZXbIVnPwt/UOh9x0GB6mWgu4QRmIG7CqLG/t32vlsSvNU9NHwle80VKpiOOUPPubTDdjnF9XImWWH9HHxCI3dhflEeJk5VexuF0PeqavXZze+laNeFy3K1eCtUJY2csNwXy+UPS9h0ABZuWrMXkU5iR/9XPgTYEb4Jlnfd2RKC2h8HTBksuxs0wEpeqwXRhQjQRE3VTztMD17QjYdToA4mfdMfrWCHnekRYItIp3nD6QuW2OfXLAOfGppDUHjm1kGWc1VwR+WlK157bItfD2FN50Ni0MBULpSbPWpqSG+9CuR1/3ettBm9yxhQxuW7zojOWFxMkmBQCJS38a/uXdjV01olgGN/UbDPBZtQtYMQrE3r2cFCAtm3naRnn+jebmYXStvej5GQn+4l4WVOGyWrXJHFjKsi1p0IlLVWze+kGs6AFGYArd4IOsMI5qb70u+6ZTHKQyCF3hop0uWou1sbppGQ1JyYmqFudEmJr6JaIcv1i+EP/gla39i/M38wQaCrWzIDb81pSM5LZZH/NCk7qtdHdYJRPwxjrOvG12NH0H1YW0jmna9pL+11GWhvl9qVJghPruJzLru0343lKMDfHtz1Jr/ssOxHLdjQ83pmp0nF5OhTAVlKYWCR0MueqK+kZ3KBrMzChYuUKY+/AdewqTMnXTmqGO7vEtvvzqruck03FURjix6+prXatcR3pxAV1i3QnPUI0/RwmByi+hlnRf4mCrf/GRUCUKplFgSCdin/uT7t1iTRcRwKxr5p4FRIR2YUut1OzLhECCb9aa1xWHiX+wKxrKMv+QA5B23Vr68ECEMjck5cFomyjKKRcqrysfdWZaDk0RFylGmZU+JsKC0SA2Ohx3nGjCCxIofOrQCVzlttKgWESU4hMStddA85XJprTAxcuXsf7NiDOlt/h1ygfDSMlagYraFdF0aiLc9fqs5wt2qfXs6+lJGg8U6slt7XXmCnAMjl0lZZ1PAsfyf3WH0zcEoMgy9aF1IN7jxdyWYqMfg3mad4niLuWPbb419jc0oTdLSbGGXb0o88uYHyE4kw4d7qOMKdOm/RK5Cs/sdwkOJ+jjscJaxgrZyecNUu0U/Q/3CQrcbZ9wLIx1/uZqt8ET1jE5euvbrDFdpUTcGlu4a5XiamUQ9fDh4Xybi2gnP1+dp2kJ+OHmT3DoGPK3uqRYTytq01uSencfJlkCTzjljZsACQceRS0uN2dUQr6eV/e0qqF6+9giIfkzA7TL+rN5EC6VKsv3d6XXSix64TwPJtTxxCsQbzD6nIyC/UErPSeBwhoZFU8wia7qxevpYSEX8NPgjog3Dq5XYv0GamTO9+7EyjR1LGMOA8k0yqcD+uoBECKZFxbIJdBGfYIYIrb155ss960L4wZt9ibrIXiULKQm0Cdmc+5+PMxjLvEmNDDjlvhUW4PJDmnELVqp2AX+NdIjBM2D7k9cbR7CLZz46wHJQrdR4jYDdFlzBoyz8Mm1atZzdTGLaXP+raQxhFk/uFmoskggoGwLZsMvJ5zfY7bGIGZrVsAD3J6c5DATYd8TxPtFZjYdHKzxhfszayEbtHrpN53pG5PaqFMt7kusrjYWAcFZM3fqrjM2p/T8XNT/BRCpOInJ20/D24lySyRDH2wDZco2MVztwcXnwSzpHut7TqTbcO4V3N827fTO+yWadPnsU3LWlm1sIBZjsrd5dYYgsmFpc3xOm9OvASeLSesCktkpGPL6q7wHa4XXtYdIw0tgMWTtVdwSmGXsp6HcRt2S7WqIN4jRXQs/Gxat/YcdbiR4sqku4MhbPaBpnU3xdsW9MqOW87daENtiJ9wL62HbNqsu7KECzML+TN7UIHo6bxICfooNxS6qXrzlrUdu5w0D4OunSGTuZMq0NnCwBvntg67LitZLvz0L73p0ppO6UKuIXNsrpOiKtuXInseVjFOlEal5/HHNQOBI1RRF2SVzIrE0vmbei+FRnhs5bYX152XJZSQbvDS6OTwt9/CoxTNenIm2gG5hYYLDyU2W6vyoN9eMR15tJKPAG4PokL8t73Upel2kKd0hwVLw1DeaERZCXOgBNr1ctLGHRqN0cfY+OCEQZWr+f6R6s/HW/58vOnPx6o/H0n+fLzpz4QwM5ccoDlckP0o6CEsbpRPkIvnjx/Dvmi2sJUj0WwkF0dLwmVsTb7KDNptI9hHW3vI8BpnriECaxU+p2x7M3HECw2g6f6Lwjk8VA5SfzrdlCJvCqE0d2koLXs0ppIICIWZi4IDZtEEHITxYYn8yYncHH6oyXPPuNPeULS87YVSPB5DIvddJA3nrJk0jb5EhvdhIZT7LpReauXOgikU4kEbEanTQ2E6JcqBrEpsr1mqklCKV0lIpG5NZIVgDqlC7xAiWUhHwtQ7VlgIRzuTCaMpDJhAGsdEAXIxUZCOah6/ilJXtlAK6zx4C19FeRyusiwKV1EWg6EIyonKooXWVJZWS7JFWAgwjMIDDSPzRopReU+BUlmPgVFYXWQQ5t4MQp2ZUWiLjkEI7kvdXXh/jTB5I4mWSZwTagMnwpcKV+0WEabosggqJg8YjPa3GFjw3c3eF+MQH5tN01I7WmV5Ify+C9IRJJVUboI4WGiFOIw0RBxEWhkOlseLggLZA3mklbisJ8TBvFpwDo+PlIXqLIyDOIwH8fqIYs1nSNa7ZUTuZTu3L3Qe9r5R4fWBEA+2AMj78FCYBVUgTH0YiLKKuyy5a24nnDgqmRII0VoGOTwYt3SVX8qi3L0QopVCrdLcf6G0EG4hgjlklWaeDIWlcuP2ukstBZtCKe7KkMgDI5TmJoVSvFWt92iQkkeLbdUyImS5w8PppKViUNbT4VDazWFUVsExdHs+jfBoS8G4LH6WuinHSUKkoZ3LU38uQKGytUNKXcV6ab1QugTIG2cCZKWLD7FnhYvFeQ2DRynJXAjmbwmESGsx3Wz/5Y4d6WfPym7cRYRbNF92LOM9BUDsLny6WQIbi3bXJaKDazPrGrZy9/CDjd8FNuvgbkPREjtzaCbC3samP9mSLo90p3gDCg6QNeN5uUbtjrWmSPKBhmTTceWMxasF0TGIFfIr794vL18lN0Z4sv2Xg8E+aztPSFNdb0ZVhf1afZG4fesHczrIenW5e5/FYIqOiUe1LfZgLSx6poWwm67mDcv9hzwEdZc+mwZgD2c0u5PuNc3OWww5/9qnuW98Js9xm2nD6M90ItCymxIclDq3vXOzabJRMws+quFuFSQn+W0TxC6n2T2r5G7A7tqH28cxu8Y2nEtz55GP7dSue16W9FcUTRMyZ7Cj9B9HggCwgDuF7zY5o4XuAMj3ZwPh0hmg0vV+L1z/TwsY74euxwTW1mA5u1dqN6qiYw7hGfNwAwvfLLS/BtePk1Neo3b0RdnNQOw300+bY5morHC3zTEmLPrQ/PDXwnPDi4XBTwXatLNT8+U/6nEe+vWmbQUpPe1i9tebDj5GUpMV9M0ZrVYj5oxmF6zq4eLCQ9Ztzzi2EWH+BHPV87Qe0rCN0H2zwhy8tJcvct5/PSg4k4KeBUs0boPBA90djuiQlseiq2YGnOLLJQu3XCOJO6NMjC6cRpjN8LRPlqssUxk0Md7gRYLRUil4L7aEH3Jub61ioLl+4aptUuZK0XIWK1yCimhz48h+8gKuaVQwN8twT49AMy0qHzZP5brb0WYknZJBbG9l/i06hokK/RGSfEwwCH7WzcqQGk7EMDTnJ2ZiOfTTdjs2PLXkIGtq2+sksp3DvtlI4apop0zq2Y7uNHbSgxos/AbFNLfamGQ/NMDWbyrkiU2IJR8CMA+Nvr0SstH50kWQnWp3En8MbB2/zJkSI2zTErsL/xOUtx/caAC+iEF7Nltd4Dz0ECcZJuVdT2TYRMpflvWjc3gL3X4fxvVk2WdAXHNxd6xUcE3NXEpbQsBe+A+nYXPukAwqN40MtVUShX/GZF8jS8jgspQ5l2SP2ZhqOKVge4YzWPh9NxzFirYI3SLgz/XbZLfgwPIwDG04H3Ue/gK5Y1iP9iMwkz3YY1KwYVhkyL2h4PNTC2byXNdEU88sx9ia5GgvTAjXAs7BJdVwog8Cc2R8SWJ1fapuigF73qzJryQsU2AdqOH9oPhgU0bbhmA/mTSM+aX3uVXrR3Qg0u2xs+ibagYy5/fG4cNc1Bts2ZMjlgbSZQu/X9JAwzFTiajHSEmbuNZhexzMXINdrzOzyeA6SKK0rk+4mgtXKExgmrh01zOyZp3I017Wi+2xy0/fAaq4GJaBexnmZkKc4npx8P2J8OMeXrze81kkMJ8yr4MLwD1MHLFJrOn77IiifG9pftLEFCJRO5rKI2Z+7ya5yv9pj/NA1juZnM90qcurPmFm2HV/2HTTjEV2dvGf33799bf/oWA0igJJCvREgPZ7CvRAgASl4IJScEEpuKQUXJYKbv7njnf+Bz5s8UulEjGYw9JRSUefyGixihGU7i9BN0vQzRJ0syTdLFIYmMZOjQLHMlAyKcnkE5UkBYAlyY4SZIsE2SJBtkiSLSJV/bk9nTpFrfyFZsEMVjLYJzpLCgPPMtwmGLYJhm2CYZtk2FYKiT/Obf+H+edyC9RNbtTJjd1uXsXQ2qIktyg9bVCCgGArHR63aD1sUBJb3Ce2uE9scZ/c4j5JdkTwgYso69isfIeuvEP3absuPUARXXqcIsp31JK4w9HiDkeLOxwt73D0togOMqituttV5XbVp82q24LZqm6L5TWl26YqtrtYbHex2O5iud3F26I4SgW3a9+jLO9RfrpDeVs8e+VtER1mp1uVxT3uFve4W9zjbnmPu8vRDeu1UaLiNvzLy1U1nT1f5YGtsv+VryL5KhCiTJ0ntorgu0zwXSb5LpN8l0m++TQNxgrcbc39VsWHjYrEeEUU5VZFYuwimlsrRGx1q9jqVrnVrXKrW+VW5/D16iuMNxX3G/UetultiHCrJzfqbYhvq7ixJsRGh4qNDpUbHSo3OlRu9Atf7dbqKUF1v1nzYavmhgD3mnKz5oYg96qb60Vsdq7Y7Fy52blys3PlZg8him5DP1svvo3RqAOJeqZQe0GisNBDMBIlSEYKkpGCZKQkGSlJpS9DpQVaMs2CDxz4mQFXIqK0qkqmObDguENw3CE47pAcd0iOgTS2nPgVYQ57YLDPdJYYROXkrQgzWMFwhGA4QjAcIRmOkAzbaGgtuargPPrAop85NDGMaglSBWfRguUUwXKKYDlFspwiWVYi8HLh59ZaIApSuQORe6ZxWOCg3IFo8Z7ICaLBgmiwIBosiQZLoh0VjJjnVHAefWDRzxy6FibEZKeCs2jBcopgOUWwnCJZTpEsK4lwOekp0yz4wIGfGTA1osqZT5nmwILjDsFxh+C4Q3LcITkGEtlaBlTjmfiBhz+zcGpM1dKgGs/DBc81gucawXON5LlG8kzF6HDPqnreHyepoCByxCLuqS/eU7kDkXumcYJosCAaLIl2SKIdkmjHgeroyvNMJLrVptpdhArOogUHfmTAe1Y59iz4wIE5vhYcdwiOOyTHQMkxUHIMPLBqhfbkyl2JMs2BBYN9pLN7TiH2HPbAYBk+FgxHCIYjJMM2ybBNMmw7cCqD9tzqRY4az8MFi37k0HteUfY8+sCiWT4XLKcIllMky0rJslKyrDzwqid7NnxK5MbKWs6I28jjTWR/+0XITAJhbiO3zRa3TRK3yyJvmyRvF1feLm5CmE9ihFuF5YlBmaSCeyL3QOPSgwxFThK5JxoniHYIoh2SaIck2iGJdlQwQhp/A2fRew78wIBrIZLDkgNzvCc4BgqOgZJjoOQYKDkG0thCql2nOfCewT7QWWIUoccAqyzDbYJhm2DYJhm2SYZtkmEbDS0mxLd4Hr5n0Q8cmhhHhdN2N2iWEwXLSsGyUrKslCwrJcvKMoxeay3msXTFjXpyo95GA/f7jXppTk1WfNimJzY6VGx0qNjoULnRoZLhF8LWNVf9Lm15l/bTPdqc+CVshTPV76ozcZfTxV1OF3c5Xd7l9K2RfjMJJN6u3qws71F+ukN5a5Dju/M87XsqS9zjbnGPu8U97pb3uHtrdBNSVPKt6zvU5X3qT3epb43z0okBrv59VSfuc724z/XiPtfL+1yPRn10IK+6QoiSggo+EsE99dV4IOEkFXwmgoJqtqCWUVLNllRjJNWYGgdR5JLfWhJb4QUPf2The15h6jGD8Tyc50rBc43glV3yXCN5pkqeqVS6kj6WccGiHzn0nlUSenihG/c3aJYPBcspglVuyXKKZFkpWVZS4WreVlMQTP6Rx++Z5aEHWGHX/SbP9KhgOkgwyy+ZDpJMeyXT3gQ39Prh39JyJE4JCvRIgPaU12WRU6AoEMUJgmKeoJRJUsyTlIJLSsFLzO0t0woqyOQjldyT316u+ptHHSsk2U+CbLwgl1OSjZdkiyTZIgKI5zFlUlDBRyK4p76aFB1oulIGqQ4SVLMFtYySarakGiOpxhC4UhpSYwUdfSSje3oBSPFRyDZqKN1dgu4CQS+rpLtA0s2SdLMQknSsi3qqq8QRsQMNo1mxFzTskYQJmgmCZoKgmSBpJkiaCWWKcJKLdZCrCnPYA4N9prOV0MhZhtsEwzbBsE0wbJMM2yTDNhJaOLzFObtVYxnogY4+k1Fa3KCXWWsnsehmCbpZgm6WpJsl6WaRyOJ5Ld5xrTrNgg8c+JkB04KncGe1fvSKY6DgGCg4BkqOgZJjIMKSzmQVwT2Re6Bx6Zm9IieJ3IFocXqgr3hmiWiwIBosiQZLosGSaEcFIxx9uoHvWfQDh64FCEJLFl0LFgRn+VCwnCJYTpEsp0iWUyTLSiJcTljK9J4DPzBgakihB85554LqNMd5guMOwXGH5LhDctwhOQYS2VoeU+P3PPyBhVMjqnD0nHsG5xbPc6XguUbwXCN5rpE810ieqZ7+55cf8P/h9O9//vk/QqlZ5Q==
