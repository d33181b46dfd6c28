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
    - cleared-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4927
  unsupported: 342
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH3jH7HJZlyD53tlHc0Vh6PTgbIr1E9LQvBN34DQ34xyNEv6hLt0N4XAQ+9+ruuqf107BDk7pO+JmfFJH3QPqZuLfWMdtmzJNPs1cF9TZoCcF8N8eMl0o9JCmuE2/U6e35V3qfJm/lgR9nSpkeajx3dfu7arrcne+6s7YNd1YvgxQjQsCUJgSyM8jbLrlhwKblSy+XtLknZ3JrH2jbjndUq4AcwU/tc1Z58JlQCfy0zDW5MEwlIp9bpsE9YopMwS96ZaMyKAX1dlCA61/ygGdzWltXxCo3RwyE4tpB76MpjEBoV6vJo1vuk437R5xln69K83Ll6tsO66/5iwM8xr6c2j7stRmolHKnkLFfP0mCD4zFkPr6puzKql+umZpmyRCmTCbwgRfTUWqXMtuhCvFiu/7kkYUZmGmlbihqjAtTULNvTNLxF/bzoQL9Ee2B3LPcR4xI1EwQsPBATse2amznw74bhLG7KgzfdX/pUnHHYdrv/afb7pe7Lvt23TxVPdqW4F5UjcMl6VN2+4DOs2lubvHgMQWfx5sYhXmwDAZMd1TB/PTsG+2QDB/C6InfkmQkI263sbeFESn1W/tT7WMQh42bUHP+nUKFa4MOJdFFQDjiXZLf9QPbk5rdxcJYA4aLI9Yoa68bkkTqnI7tOrZ9Jta5xUOGkxvEc0JnMAMqE1Y+/b3tu/VksC15qnpIzsTxb5IybTCEWrevQ2m+zAujCvDEuvv6AMCsRvDi/IoAbLSyzicrkc95l27ub10rZpwOe5WL4XqhDEwlpsC+TwgacMOgIJNS/Zh8iLMyP/q50BbgDfB8sx7OyJQ28MgaIMlF+NmGIlLuSDtnxBNxETdJPNh3jXRSBg13kDiJ8/xelTIuZ4Nlnp0qjacvlC5bU79MlC5MSYktUdOLWQLZzVXRH660bXntsj1MIZUHjQ2LUypQqnJl5am5MatUG7HUfd6m4mb3C9FTM7avOjM48UECSaFQEkL/9r+pV0NnW4iGMY3NduMrhl1CxjxyoQeOuzcoW3b+VbGuf7NZlihtO39aDfZSXsiXtaGYdLZNUncmApy7alQSUvV7F66wSxMwUjuyp2gA6xUTqov/a57JjPIJ3LIgaEiXc6Zi7VxOrlYzYmJCepWp3bYWrglopy9GP7Qv6DVrf0L8zAzlJmKNTPZ9ryW1IyBNmlfR/eTem10NxjlxTBWuk58LXY0jYcVgnTu6Jr20n6XEdNGuX1pkqjEOi53smv0zXieEszN1W1P0us+y06osp0Jj3dmynNcng4FsJUUJggJncyd6kp6Jjbo2gxMqFi5wtg7cB27mlLytZOa4c4ule3+vOou52RTahSG+PFrY6tda1xHOnFB3WLbSY8QTT+HyQGKr2FW9F+iYOu/cREQpUpmch+kU/HP/Wm3LnWG60Eg9lUTryYiIrtg5XZc1qU+IOFXa43LrqMEHph1LWRZ588haLtujTxYyAGZe/Ky0JNt+ISUS3mXNaw6Ey1rhoirVMOMCn9TYaEHEBs9zjtuFIGFJXSeFKhkznJbIjBMYgqRSen6acD5ykRzc+DCReh4/wXE2TI6/Brlo2GkRM1gBe3qJhp1ce5afZazRfv0eva1lASNZ2q1ZLfobCX5OZ7bkoMJVVJAyJr1S/Vg3eMvXZYIo1+D+ZO3ETF/2fuKf42LX5pIu0W+OGOOfvTZAox3UJwJ507XEea6aRNdiXxFJpabhOVz1PE1YYG+crAnVLVEO0X/w02aEmfbBywbZr2L82VzOmERl6+/usET2+1NwKX5hLtRJaZSDl0PHxbKu6mAcvb72XKSbowfZjYMg4gpe6t7+vG0rgK5pZ5z82WSH/CMW3KwAZBw5FHN4nbXRCnot315S6sJrv+CIRuSLTvsvqg3k9PoUq2+dHtSdgHDrt/B82yOHEOwpvAOq77JrNITsAJ7HiCgkdXqCJvsblu8xhESfm09CeqAcOvXdo3QZ5hO7nzvToZEU8Ey4jyQTJNwPqyjEgApj3FtgVwGWVi7hylrX3uyzWLTvjBm3CJsskaJQ8kCawJ1Zn7m4s/HMO4SY0IPO2GFR7m9ieT8QNSqnYJdeF8jMU7APOT2qtHuIdhmjbMYlCh0HyFiNyqXMWvIPA+bR69mlVEbt5Q+69tCGkeQ+YSbWSaDCAbCdmmSwXvO9TluwwJmqm5hOsjRzQa/m974niZawzex6eRmzS7YM1kJ3aLXSbrvSN1e0UKZbnNdNHGxsQ4KyFq8VXGZsj8/4+ea+OmASMVPNtp+HtzKkFnyGPpgeyxRsIvabm8sPqFlSfda23Um23lxr+b4tm+nd9jF0qbPY5uWtbIKYQGzvJS7y60ZBJMFS5tjb96ceGk6Wx5YFZbISMeW1V3hO1wvvKwjRhpaAIsha6/glMIuZT2n4jbSlmpVQbxHiuhY+Nm0bi056nAjxZVJd+1C2OzPTOsuh7ct6JUdt5yH0YbaED/hXloPv7RZd2UJF2YW8mfpoALRU3OREvRRbih0U+/mLWs7dnloHgZdO0MmcydIoLOFgTfObR12XVamXPjpX3rTpTWd0oVcQ+bYXCdFVbYvbaelGLFinCiNSs/Lj2sGAkeboi7IKpkVhqXzN/VeCo3wOMltL647KUsoId3gpdHJ4W+/hUccmvVES7SjcQsNFxJKbLb25EG/XWI68mhlHgHcnkKF+G97qUvT7R1P6Q4LlnqhvNGIshLmoAe06+UEjDvMGaOPsfHBzn+Vq/n+kerPx1v+fLzpz8eqPx9J/ny86c+EMDOXHKA5XJD9KOghLG6UT5CL548Fwz5ntlCVI9FsJBdHS7xlbE2+ygzabSPYR1t7yPAaZ64hAmsVPqdsezNxxAsNoOn+i8I5POwNUn9q3JQibwqhNHdpKC17NKaSCAjOdkVzbBDG5xRy5URuzh3U5Lnx7qA1FC1vXqEUD7mQyN0TScNpaSZNAyyR4d1UCOW+C6WXWrmzeAmFeFxGROr0UJjOenIgqxLbMZaqJJTiVRISqVsTWSFeQ6rQAYRI1rAjYeodKyyEo52shNEUBkwgjWOiALmYKEhHNY9fRakrWyiFpRy8Ea+iPA5XWRaFqyiLwVAE5URl0VpqKkurJdnVKwQYRuGBhpF5I8WovKdAqazHwCisLjIIc28Goc7MKLRFxyAE96XuLry/Rpi8kUQrIc4JtbER4UuFq3aLCFN0WQQV8wMMRvtbDCz47mbvi3GIj80+Z6kdrbK8EH5rBekIkkoqN0EcLLRCHEYaIg4irQwHy+NFQYHsgTzSSlzWE+JgXi04h8dHykJ1FsZBHMaDeH1EseYzJOvdMiL3sp2+FzoPe9Wn8PpAiAdbAOR9eCjMgioQpj4MRFnFXZbcNbcTDgmVTAmEaC2DHB6MW7rKL2VR7l4I0UqhVmnuv1BaCLcQwRyySjNPhsJSuXF73X2Sgk2hFHdlSOSBEUpzk0Ip3qrWKyxIyaP1tGoZEbLc4eF00lIxKOvpcCjt5jAqq+AYuj1lRni0pWBcFj9L3ZTjJCHS0M7lqT8XoFDZ2iGlrmK9L14oXQLkjTMBstLF586zwsXivIbBo5RkLgTztwRCpLWYbrb/cieF9LNnZffmIsKtiy+bkvG2ASB2oz3dD4G9Q7uxEtHBjZV1mVq5K/DB3u4Cm6Vut2doiZ05FxNhb2PTn2xJl0e6g7cBBWe+mvG83GB2J1FTJPk2QrKvuHLG4tWC6KTDCvnFde+Xl6+SGyM82eHLwWArtZ0npKmul5Kqwn6tvkjcvvWDOQBkvbpce89iMEXHxKPaFnsWFtY100LYfVXzhuXKQh6CukufTQOw5y+a3Un3mmZzLYacf+3T3Oc1k+e4/bJh9McwEWjZMAnOQp3b3rnZNNmomQXfs3AXAZLD97YJYvfC7LZUcpx/d+3DHeKYXWP7venflDtCfGyndt3WsqS/HWiakDk2HaX/OBIEgAXcwXm3jxmtZQdAvgUbCJfOAJWuV2vh5n1awHjLcz0JsLYGy9ntULsXFZ1kCI+Fh3tU+H6g/TW4+Zsc5Bq1oy/K7vdhv5l+2pykRGWFa2WOMWHRh+aHvxaeG97pC34q0KadnZov/z2N89Cvl1wrSOlpF7OF3nTwHZCarKBvjmG1GjHHKrtgVQ8XFx6y7mzGsY0I8yeYW5an9RyGbYTucxHmbKW9L5Hz/sM9wbET9LhXonEbDB7orl1E57A8Ft0OM+AU3wdZuOXmR9wZZWJ04TTCbIanfbLcPpnKoInxBi8SjJZKwXuxJfyQc9tnFQPNjQlXbZMyt4CW41bhElREm0tC9msTcLOigrlZhnt6BJppUfl8eCrX3Y42I+mUDGJ7K/Nv0UlLVOhPieRjgkHw42xWhtRwIoahOT8UE8uhn7Y7ruHBJAdZU9teJ5HtHPbNRgq3NDtlUs92dAeokx7UYOHnH6a51cYkW54Btn7OIE9sQiy5g28eGn32JGSjI6SLIDuI7iT+pNc6fpljI0bYpiV2d+0nKG8/uNEAfBGD9vi1usCR5yFOMkzKux66sImUv9/qR+fwArj9NIvrybIvcLjm4q5FqeBmmblHtoSAvWsfTsPm3CEZVG4aGWqrJAr/jMk+BJaQwf0mc/TInqQx1XBKwfYMx6zwK2o4ihVtEbpFwJ/rZ8FuwYHlYRjacD7qPPwFcsewHu33VyZ7dsekYMOwyJCrPsGXnxbM5LmuiaaeWU6qNcnpXZgQrgWcg3ul4UQfBOZU+JLE6vpU3RQD9khZk986WKbAOlDDKz3x2aWMtg3Bfq1oGPP75nOr1u/XQKTbk2XR58wMZI7ojcOHuVs32LInpygNpMsWfjqkgYZjphJRj5GSNnGtw/bEl7m5ut5AZpPBjY9EaV2fcDUXrlCYwDRx6W5gZM06kae9rBfbk5WfvgNUcTEsA1cvzOWDOMX14uDTD+F3Nbx4vZqzSGA+ZV4Hd3Z7mDhik1jT99kRRfne0vykiSlEonY0lUfM/GpNcvv+057Ygax3Mjmf6VKXV33CzLDr/rDpphmL7OziP7/9+utv/0PBaBQFkhToiQDt9xTogQAJSsEFpeCCUnBJKbgsFdz8z53g/A98lOOXSiViMIelo5KOPpHRYhUjKN1fgm6WoJsl6GZJulmkMDCNnRoFjmWgZFKSyScqSQoAS5IdJcgWCbJFgmyRJFtEqvpzezp1ilr5C82CGaxksE90lhQGnmW4TTBsEwzbBMM2ybCtFBJ/nNv+D/PP5aKnm9yokxu73byKobVFSW5RetqgBAHBVjo8btF62KAktrhPbHGf2OI+ucV9kuyI4JsUUdaxWfkOXXmH7tN2XXqAIrr0OEWU76glcYejxR2OFnc4Wt7h6G0RHWRQW3W3q8rtqk+bVbcFs1XdFstrSrdNVWx3sdjuYrHdxXK7i7dFcZQKbte+R1neo/x0h/K2ePbK2yI6zE63Kot73C3ucbe4x93yHneXoxvWa6NExW34l5erajp7vsoDW2X/K19F8lUgRJk6T2wVwXeZ4LtM8l0m+S6TfPNpGowVuNua+62KDxsVifGKKMqtisTYRTS3VojY6lax1a1yq1vlVrfKrc7h69VXGG8q7jfqPWzT2xDhVk9u1NsQ31ZxY02IjQ4VGx0qNzpUbnSo3OgXvtqt1VOC6n6z5sNWzQ0B7jXlZs0NQe5VN9eL2Oxcsdm5crNz5Wbnys0eQhTdhn62Xnwbo1EHEvVMofaCRGGhh2AkSpCMFCQjBclISTJSkkpfhkoLtGSaBR848DMDrkREaVWVTHNgwXGH4LhDcNwhOe6QHANpbDnxK8Ic9sBgn+ksMYjKyVsRZrCC4QjBcIRgOEIyHCEZttHQWnJVwXn0gUU/c2hiGNUSpArOogXLKYLlFMFyimQ5RbKsRODlws+ttUAUpHIHIvdM47DAQbkD0eI9kRNEgwXRYEE0WBINlkQ7Khgxz6ngPPrAop85dC1MiMlOBWfRguUUwXKKYDlFspwiWVYS4XLSU6ZZ8IEDPzNgakSVM58yzYEFxx2C4w7BcYfkuENyDCSytQyoxjPxAw9/ZuHUmKqlQTWehwueawTPNYLnGslzjeSZitHhnlX1vD9OUkFB5IhF3FNfvKdyByL3TOME0WBBNFgS7ZBEOyTRjgPV0ZXnmUh0q021uwgVnEULDvzIgPescuxZ8IEDc3wtOO4QHHdIjoGSY6DkGHhg1QrtyZW7EmWaAwsG+0hn95xC7DnsgcEyfCwYjhAMR0iGbZJhm2TYduBUBu251YscNZ6HCxb9yKH3vKLsefSBRbN8LlhOESynSJaVkmWlZFl54FVP9mz4lMiNlbWcEbeRx5vI/vaLkJkEwtxGbpstbpskbpdF3jZJ3i6uvF3chDCfxAi3CssTgzJJBfdE7oHGpQcZipwkck80ThDtEEQ7JNEOSbRDEu2oYIQ0/gbOovcc+IEB10IkhyUH5nhPcAwUHAMlx0DJMVByDKSxhVS7TnPgPYN9oLPEKEKPAVZZhtsEwzbBsE0ybJMM2yTDNhpaTIhv8Tx8z6IfODQxjgqn7W7QLCcKlpWCZaVkWSlZVkqWlWUYvdZazGPpihv15Ea9jQbu9xv10pyarPiwTU9sdKjY6FCx0aFyo0Mlwy+ErWuu+l3a8i7tp3u0OfFL2Apnqt9VZ+Iup4u7nC7ucrq8y+lbI/1mEki8Xb1ZWd6j/HSH8tYgx3fnedr3VJa4x93iHneLe9wt73H31ugmpKjkW9d3qMv71J/uUt8a56UTA1z9+6pO3Od6cZ/rxX2ul/e5Ho366EBedYUQJQUVfCSCe+qr8UDCSSr4TAQF1WxBLaOkmi2pxkiqMTUOosglv7UktsILHv7Iwve8wtRjBuN5OM+VgucawSu75LlG8kyVPFOpdCV9LOOCRT9y6D2rJPTwQjfub9AsHwqWUwSr3JLlFMmyUrKspMLVvK2mIJj8I4/fM8tDD7DCrvtNnulRwXSQYJZfMh0kmfZKpr0Jbuj1w7+l5UicEhTokQDtKa/LIqdAUSCKEwTFPEEpk6SYJykFl5SCl5jbW6YVVJDJRyq5J7+9XPU3jzpWSLKfBNl4QS6nJBsvyRZJskUEEM9jyqSggo9EcE99NSk60HSlDFIdJKhmC2oZJdVsSTVGUo0hcKU0pMYKOvpIRvf0ApDio5Bt1FC6uwTdBYJeVkl3gaSbJelmISTpWBf1VFeJI2IHGkazYi9o2CMJEzQTBM0EQTNB0kyQNBPKFOEkF+sgVxXmsAcG+0xnK6GRswy3CYZtgmGbYNgmGbZJhm0ktHB4i3N2q8Yy0AMdfSajtLhBL7PWTmLRzRJ0swTdLEk3S9LNIpHF81q841p1mgUfOPAzA6YFT+HOav3oFcdAwTFQcAyUHAMlx0CEJZ3JKoJ7IvdA49Ize0VOErkD0eL0QF/xzBLRYEE0WBINlkSDJdGOCkY4+nQD37PoBw5dCxCEliy6FiwIzvKhYDlFsJwiWU6RLKdIlpVEuJywlOk9B35gwNSQQg+c884F1WmO8wTHHYLjDslxh+S4Q3IMJLK1PKbG73n4AwunRlTh6Dn3DM4tnudKwXON4LlG8lwjea6RPFM9/c8vP+D/w+nf//zzf2zpKMg=
