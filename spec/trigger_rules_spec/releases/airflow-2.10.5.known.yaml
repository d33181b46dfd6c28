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
  answered: 4929
  unsupported: 342
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JkhIvIA3I37bJzNm2xgOJAEESvGn//vHajtP8x6g61Uzqx+8/mn/R3/Xf8Nd8/33/ff99/33/ff99//1/SFs2SFDwOzf4/vv++/77/vu3/P345cd0Uccfv//9ozke1WVWp13TfTZf067td107q7Hpdm/jcL38+H0er+qXlTs3l13zqgnzbxf9Q4S9jE1/fN+9qKk9KU9MH63+57gbVXN8V9Oua4w6vGVuh3768ftr002r9vF9GCbNze+jUsmT5yEu3+6znd9d4XM0LOJuvPbavjmnLl2jzb71OCMZrrN+wrT72XRXpe35Ux31f/XD/N72b54/dqoZd81u1v84DZ+9ftzQq0T6MqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLatJ3+P9McC19UN3xqNSO+jgoTTu/DOO+O7Xi8tpn219CfdAWoxYoEsD5BLPNufW/mpSK1f9T42U4Zqr027V6a44f25Xn4qasKPBJjxgQtmZvpA3uhrjoIlN00q8uUyox/bSXo0uhqxuT6X3/qUl579del0b/oIFfnFzVirImA4RU8YwNGK4AFGDwpZaLD2o+ZZrG5+dBcs/t8HzpoNLaCyuikZv1mXQxbziA0yzr24aBJgszj9TOhHRvXY0oan9Tu0owmljvthCkrgvNts3tXna9D7THTiI7vbXcq0AAaFVQeBYsNtRaa4Q4wlWn1b7oGdOs3vtWa0HeVGB1g3q/aBVHvZlHzEOhLXtTrMCqwxfd0w3VMm2mKm+frBxutrp3mKaetW+2zdm/aYhNDho3RXn06D7w3EGbasFN7TCjzOiTylp8LRg599+VaXlFgH6CmMuDqC4k6jNLDROVZF93H6ciYrnokmlLOBep0HC6q8lY/AsGzzu006Q4IiW6NnUzXqu2boKlDf58ypvM3A+d4LkjCDqXJShKG8IfSXReEhB7bzhg5hcH+2VSi3bZe257xzjvq+O0Tez0eaKdMaWUCWm85dnQ/IW50EewDzL7JNDKo0qkE52+YB+0dq+vMM+U2FiagiQ11QgtjHfKiu+LFKxNGmHfocau1ZWmi8ew0KOt43Z5LuqYCJ6tqfEbWsylFoxOPOgFPhu7x1qNhUDRkaudnm/ZR8+fgG7N5gerUT9XnCDysnq7UhcP4EQ1hZijAYzRD/RiH4ktDcj2hqYTd6zicdR2MH3jH7HJZlyD53tlHc0Vh6PTgbIr1E9LQvBN34DQ34xyNEv6hLt0N4XAQ+9+ruuqf107BDk7pO+JmfFJH3QPqZuLfWMdtmzJNPs1cF9TZoCcF8N8eMl0o9JCmuE2/U6e35V3qfJm/lgR9nSpkeajx3dfu7arrcne+6s7YNd1YvgxQjQsCUJgSyM8jbLrlhwKblSy+XtLknZ3JrH2jbjndUq4AcwU/tc1Z58JlQCfy0zDW5MEwlIp9bpsE9YopMwS96ZaMyKAX1dlCA61/ygGdzWltXxCo3RwyE4tpB76MpjEBoV6vJo1vuk437R5xln69K83Ll6tsO66/5iwM8xr6c2j7stRmolHKnkLFfP0mCD4zFkPr6puzKql+umZpmyRCmTCbwgRfTUWqXMtuhCvFiu/7kkYUZmGmlbihqjAtTULNvTNLxF/bzoQL9Ee2B3LPcR4xI1EwQsPBATse2amznw74bhLG7KgzfdX/pUnHHYdrv/afb7pe7Lvt23TxVPdqW4F5UjcMl6VN2+4DOs2lubvHgMQWfx5sYhXmwDAZMd1TB/PTsG+2QDB/C6InfkmQkI263sbeFESn1W/tT7WMQh42bUHP+nUKFa4MOJdFFQDjiXZLf9QPbk5rdxcJYA4aLI9Yoa68bkkTqnI7tOrZ9Jta5xUOGkxvEc0JnMAMqE1Y+/b3tu/VksC15qnpIzsTxb5IybTCEWrevQ2m+zAujCvDEuvv6AMCsRvDi/IoAbLSyzicrkc95l27ub10rZpwOe5WL4XqhDEwlpsC+TwgacMOgIJNS/Zh8iLMyP/q50BbgDfB8sx7OyJQ28MgaIMlF+NmGIlLuSDtnxBNxETdJPNh3jXRSBg13kDiJ8/xelTIuZ4Nlnp0qjacvlC5bU79MlC5MSYktUdOLWQLZzVXRH660bXntsj1MIZUHjQ2LUypQqnJl5am5MatUG7HUfd6m4mb3C9FTM7avOjM48UECSaFQEkL/9r+pV0NnW4iGMY3NduMrhl1CxjxyoQeOuzcoW3b+VbGuf7NZlihtO39aDfZSXsiXtaGYdLZNUncmApy7alQSUvV7F66wSxMwUjuyp2gA6xUTqov/a57JjPIJ3LIgaEiXc6Zi7VxOrlYzYmJCepWp3bYWrglopy9GP7Qv6DVrf0L8zAzlJmKNTPZ9ryW1IyBNmlfR/eTem10NxjlxTBWuk58LXY0jYcVgnTu6Jr20n6XEdNGuX1pkqjEOi53smv0zXieEszN1W1P0us+y06osp0Jj3dmynNcng4FsJUUJggJncyd6kp6Jjbo2gxMqFi5wtg7cB27mlLytZOa4c4ule3+vOou52RTahSG+PFrY6tda1xHOnFB3WLbSY8QTT+HyQGKr2FW9F+iYOu/cREQpUpmch+kU/HP/Wm3LnWG60Eg9lUTryYiIrtg5XZc1qU+IOFXa43LrqMEHph1LWRZ588haLtujTxYyAGZe/Ky0JNt+ISUS3mXNaw6Ey1rhoirVMOMCn9TYaEHEBs9zjtuFIGFJXSeFKhkznJbIjBMYgqRSen6acD5ykRzc+DCReh4/wXE2TI6/Brlo2GkRM1gBe3qJhp1ce5afZazRfv0eva1lASNZ2q15LboGjMFWCZ5rtKyjmfhI7nfwoMJWGIQZNm6kHpw7/FCLkuK0a/BfMv7BHHXslcW/xqbW5p4u0XBOMOOfvTZBYyPUJwJ507XEebGaZNeiXwFJ5abBOdz1PE4YQ1j5WAPqWqJdor+h5tkJc62D1g22HrXLpbN7IRFXL7+6gZbbHc4AZfmFu5elZhKOXQ9fFgo79YCytnvZ9dJejJ+mNkzDDqm7K0eGcbTumrklobOzZdJlsAzbonCBkDCkUdBi9tdFqWgn/flLa0+uP4OhnhIzuww/aLeTA6kS7X60u1h2QUPu94Hz7M5dQzBGsQ7rBIns1BPwIrteYCARla3I2yyu3PxmkhI+LX4JKgDwq132zVFn5E6ufO9O0kSTR3LiPNAMq3C+bCOSgCkSMa1BXIZlGGtH6a4fe3JNutN+8KYcYu2yZomDiULsgnUmfmciz8fw7hLjAk97JwVHuX2MpLzBlGrdgp2oX6NxDhh85Db20a7h2BbNs56UKLQfYSI3dhcxqwh8zxsNr2aVUlt3FL6rG8LaRxB5h9uJpoMIhgI26vJwOs51+e4DQ6Y2bqF7CCnNwcC3HTI9zTRmr+JTSc3a3zBHstK6Ba9Tup9R+r2lhbKdJvrIouLjXVQQNburYrLrP15Gz83xU8TRCp+ctL28+BWkswSydAH22mJgl0Ed3tp8YkuS7rX2q4z2f6LezXHt307vcOulzZ9Htu0rJVVCwuY5ajcXW6NIZhcWNock/PmxEvZ2XLCqrBERjq2rO4K3+F64WXdMdLQAlg8WXsFpxR2Keu5FrfxtlSrCuI9UkTHws+mdWvPUYcbKa5MussXwmY/Z1p3RbxtQa/suOX8jDbUhvgJ99J6WKbNuitLuDCzkD97BxWInrKLlKCPckOhm6o3b1nbsctJ8zDo2hkymTtxAp0tDLxxbuuw67KS5cJP/9KbLq3plC7kGjLH5jopqrJ9aTstxYgV40RpVHoef1wzEDgKFXVBVsmsSCydv6n3UmiEx09ue3HdeVlCCekGL41ODn/7LTwS0awnYKIdkFtouPBQYrO1Kg/67RXTkUcr+Qjg9iAqxH/bS12abgd5SndYsDQM5Y1GlJUwB0OgXS8nZtzhzxh9jI0PTgpUuZrvH6n+fLzlz8eb/nys+vOR5M/Hm/5MCDNzyQGawwXZj4IewuJG+QS5eP4YMeyLZgtbORLNRnJxtCRcxtbkq8yg3TaCfbS1hwyvceYaIrBW4XPKtjcTR7zQAJruvyicw8PhIPWnzE0p8qYQSnOXhtKyR2MqiYBQmLkoOCgWTcBBGB96yJ+cyM0hhpo894w7tQ1Fy9teKMXjMSRy30XScM6aSdPoS2R4HxZCue9C6aVW7iyYQiEetBGROj0UplOiHMiqxPaapSoJpXiVhETq1kRWCOaQKvQOIZKFdCRMvWOFhXC0M5kwmsKACaRxTBQgFxMF6ajm8asodWULpbDOg7fwVZTH4SrLonAVZTEYiqCcqCxaaE1labUkW4SFAMMoPNAwMm+kGJX3FCiV9RgYhdVFBmHuzSDUmRmFtugYhOC+1N2F99cIkzeSaJnEOaE2cCJ8qXDVbhFhii6LoGLygMFof4uBBd/d7H0xDvGx2TQttaNVlhfC77sgHUFSSeUmiIOFVojDSEPEQaSV4WB5vCgokD2QR1qJy3pCHMyrBefw+EhZqM7COIjDeBCvjyjWfIZkvVtG5F62c/tC52HvDRVeHwjxYAuAvA8PhVlQBcLUh4Eoq7jLkrvmdsKJo5IpgRCtZZDDg3FLV/mlLMrdCyFaKdQqzf0XSgvhFiKYQ1Zp5slQWCo3bq+7nFKwKZTirgyJPDBCaW5SKMVb1XofBil5tNhWLSNCljs8nE5aKgZlPR0Opd0cRmUVHEO359MIj7YUjMviZ6mbcpwkRBrauTz15wIUKls7pNRVrJfPC6VLgLxxJkBWuvgQe1a4WJzXMHiUksyFYP6WQIi0FtPN9l/u2JF+9qzsxl1EuEXzZccy3lMAxO7Cp5slsLFod10iOrj+sq5hK3efPtj4XWCzDu42FC2xM4dmIuxtbPqTLenySHeKN6DgAFkznpfr0O5Ya4okH1pINh1Xzli8WhAdg1ghv/Lu/fLyVXJjhCfbfzkY7LO284Q01fWGU1XYr9UXidu3fjCng6xXlzv0WQym6Jh4VNtiD9bComdaCLvpat6w3H/IQ1B36bNpAPZwRrM76V7T7LzFkPOvfZr7VmfyHLeZNoz+TCcCLbspwUGpc9s7N5smGzWz4OMY7lZBcpLfNkHskpnds0ruBuyufbh9HLNrbMO5NHce+dhO7brnZUl/1dA0IXMGO0r/cSQIAAu4U/hukzNa6A6AfH82EC6dASpd7+nCNf60gPF+6HpMYG0NlrN7pXajKjrmEJ4xDzew8M1C+2twjTg55TVqR1+U3QzEfjP9tDmWicoKd9QcY8KiD80Pfy08N7wgGPxUoE07OzVf/uMc56Ffb8xWkNLTLmZ/vengoyI1WUHfnNFqNWLOaHbBqh4uLjxk3faMYxsR5k8wVzZP6yEN2wjdtyfMwUt7+SLn/VeAgjMp6FmwROM2GDzQ3eGIDml5LLpqZsApvlyycMs1krgzysTowmmE2QxP+2S5yjKVQRPjDV4kGC2VgvdiS/gh5/bWKgaa6xeu2iZlrhQtZ7HCJaiINjeO7Kcr4JpGBXOzDPf0CDTTovJh81Suux1tRtIpGcT2VubfomOYqNAfIcnHBIPgZ92sDKnhRAxDc35iJpZDP223Y8NTSw6ypra9TiLbOeybjRSufHbKpJ7t6E5jJz2owcJvSUxzq41J9kMDbP02Qp7YhFhyod88NPqGSshG50sXQXaq3Un8MbB1/DJnSoywTUvsLu5PUN5+cKMB+CIG7dlsdYHz0EOcZJiUdz2RYRMpf1nWj87hbXL7nRfXk2Wf83DNxd2xUsE1NXMpbQkBe3E/nIbNuUMyqNw0MtRWSRT+GZN9VSwhg8tS5lySPWZjquGUgu0ZzmDh991wFCvaInSLgD/Xb4zdggPLwzC04XzUefgL5I5hPdqPuUz2YI9JwYZhkSH3hoLPSC2YyXNdE009sxxja5KjvTAhXAs4B5dUw4k+CMyR8SWJ1fWpuikG7HmzJr+SsEyBdaCG94Pig00ZbRuC/fTRMOaX1+dWrR/DgUi3x86ib6MZyJzfG4cPc1FvsGVPjlgaSJct/A5JAw3HTCWiHiMlbeJah+1xMHMNdr3OzCaD6yCJ0ro+4WouXKEwgWni0l3PyJp1Ik97WS+2xy4/fQeo4mJYBu5lmJsJcYrrxcF3JMKPdHjxes9nkcB8yrwOLgD3MHHEJrGm77MjivK9pflJE1OIRO1oKo+Y+b2b5Cr/pz3OA1nvZHI+06Uur/qEmWHX/WHTTTMW2dnFf3779dff/oeC0SgKJCnQEwHa7ynQAwESlIILSsEFpeCSUnBZKrj5nzve+R/4wscvlUrEYA5LRyUdfSKjxSpGULq/BN0sQTdL0M2SdLNIYWAaOzUKHMtAyaQkk09UkhQAliQ7SpAtEmSLBNkiSbaIVPXn9nTqFLXyF5oFM1jJYJ/oLCkMPMtwm2DYJhi2CYZtkmFbKST+OLf9H+afyy1QN7lRJzd2u3kVQ2uLktyi9LRBCQKCrXR43KL1sEFJbHGf2OI+scV9cov7JNkRwQcuoqxjs/IduvIO3aftuvQARXTpcYoo31FL4g5HizscLe5wtLzD0dsiOsigtupuV5XbVZ82q24LZqu6LZbXlG6bqtjuYrHdxWK7i+V2F2+L4igV3K59j7K8R/npDuVt8eyVt0V0mJ1uVRb3uFvc425xj7vlPe4uRzes10aJitvwLy9X1XT2fJUHtsr+V76K5KtAiDJ1ntgqgu8ywXeZ5LtM8l0m+ebTNBgrcLc191sVHzYqEuMVUZRbFYmxi2hurRCx1a1iq1vlVrfKrW6VW53D16uvMN5U3G/Ue9imtyHCrZ7cqLchvq3ixpoQGx0qNjpUbnSo3OhQudEvfLVbq6cE1f1mzYetmhsC3GvKzZobgtyrbq4Xsdm5YrNz5Wbnys3OlZs9hCi6Df1svfg2RqMOJOqZQu0FicJCD8FIlCAZKUhGCpKRkmSkJJW+DJUWaMk0Cz5w4GcGXImI0qoqmebAguMOwXGH4LhDctwhOQbS2HLiV4Q57IHBPtNZYhCVk7cizGAFwxGC4QjBcIRkOEIybKOhteSqgvPoA4t+5tDEMKolSBWcRQuWUwTLKYLlFMlyimRZicDLhZ9ba4EoSOUORO6ZxmGBg3IHosV7IieIBguiwYJosCQaLIl2VDBinlPBefSBRT9z6FqYEJOdCs6iBcspguUUwXKKZDlFsqwkwuWkp0yz4AMHfmbA1IgqZz5lmgMLjjsExx2C4w7JcYfkGEhkaxlQjWfiBx7+zMKpMVVLg2o8Dxc81wieawTPNZLnGskzFaPDPavqeX+cpIKCyBGLuKe+eE/lDkTumcYJosGCaLAk2iGJdkiiHQeqoyvPM5HoVptqdxEqOIsWHPiRAe9Z5diz4AMH5vhacNwhOO6QHAMlx0DJMfDAqhXakyt3Jco0BxYM9pHO7jmF2HPYA4Nl+FgwHCEYjpAM2yTDNsmw7cCpDNpzqxc5ajwPFyz6kUPveUXZ8+gDi2b5XLCcIlhOkSwrJctKybLywKue7NnwKZEbK2s5I24jjzeR/e0XITMJhLmN3DZb3DZJ3C6LvG2SvF1cebu4CWE+iRFuFZYnBmWSCu6J3AONSw8yFDlJ5J5onCDaIYh2SKIdkmiHJNpRwQhp/A2cRe858AMDroVIDksOzPGe4BgoOAZKjoGSY6DkGEhjC6l2nebAewb7QGeJUYQeA6yyDLcJhm2CYZtk2CYZtkmGbTS0mBDf4nn4nkU/cGhiHBVO292gWU4ULCsFy0rJslKyrJQsK8sweq21mMfSFTfqyY16Gw3c7zfqpTk1WfFhm57Y6FCx0aFio0PlRodKhl8IW9dc9bu05V3aT/doc+KXsBXOVL+rzsRdThd3OV3c5XR5l9O3RvrNJJB4u3qzsrxH+ekO5a1Bju/O87TvqSxxj7vFPe4W97hb3uPurdFNSFHJt67vUJf3qT/dpb41zksnBrj691WduM/14j7Xi/tcL+9zPRr10YG86gohSgoq+EgE99RX44GEk1TwmQgKqtmCWkZJNVtSjZFUY2ocRJFLfmtJbIUXPPyRhe95hanHDMbzcJ4rBc81gld2yXON5JkqeaZS6Ur6WMYFi37k0HtWSejhhW7c36BZPhQspwhWuSXLKZJlpWRZSYWreVtNQTD5Rx6/Z5aHHmCFXfebPNOjgukgwSy/ZDpIMu2VTHsT3NDrh39Ly5E4JSjQIwHaU16XRU6BokAUJwiKeYJSJkkxT1IKLikFLzG3t0wrqCCTj1RyT357uepvHnWskGQ/CbLxglxOSTZeki2SZIsIIJ7HlElBBR+J4J76alJ0oOlKGaQ6SFDNFtQySqrZkmqMpBpD4EppSI0VdPSRjO7pBSDFRyHbqKF0dwm6CwS9rJLuAkk3S9LNQkjSsS7qqa4SR8QONIxmxV7QsEcSJmgmCJoJgmaCpJkgaSaUKcJJLtZBrirMYQ8M9pnOVkIjZxluEwzbBMM2wbBNMmyTDNtIaOHwFufsVo1loAc6+kxGaXGDXmatncSimyXoZgm6WZJulqSbRSKL57V4x7XqNAs+cOBnBkwLnsKd1frRK46BgmOg4BgoOQZKjoEISzqTVQT3RO6BxqVn9oqcJHIHosXpgb7imSWiwYJosCQaLIkGS6IdFYxw9OkGvmfRDxy6FiAILVl0LVgQnOVDwXKKYDlFspwiWU6RLCuJcDlhKdN7DvzAgKkhhR44550LqtMc5wmOOwTHHZLjDslxh+QYSGRreUyN3/PwBxZOjajC0XPuGZxbPM+VgucawXON5LlG8lwjeaZ6+p9ffsD/h9O///nn/wC0MUUY
