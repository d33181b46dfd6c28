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
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
      pair-short-circuit-above-mapped-choice: {tasks: {c: success, d: [failed, success, skipped], f: [upstream_failed, upstream_failed]}, run: failed}
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, success]}, run: success, reruns: []}
      pair-short-circuit-above-stop: {tasks: {d: success, a: [success, success], b: skipped}, run: failed}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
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
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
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
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed, reruns: [create]}
      clear-takes-both-teardowns: {run: success, reruns: [work]}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [work]}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success, reruns: [report]}
      pair-clear-above-mark: {tasks: {f: success, d: success, a: success}, run: success, reruns: [d]}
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
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
coverage:
  answered: 5214
  unsupported: 57
  cases: eNrtnetu6zYSgN8lv2ugNek46asUiwPFZhI1suSV5JOmRd99OSQl8TKkZuRfC8RA95zj+ShxhsPh8Ob95+G17ofxR68aVQ3q4feH6vvz/fn+fH++P9+f78/35/vz/fn+fH++P9+f78//+efhl4fhqk4Pv//zUJ1O6jqq865qPquvYVe3u6YeVV81u7e+u10ffh/7m/pl4S7VdVe9agL+dtVfBNhLX7Wn992LGuqzmojho9Z/9rteVad3NeyaCoqbt4x11w4Pv79WzbCUPr133aC58b1XKnry2IX1233W47urfIr6Vdz1t1brN6bUtam02muPA0l3G/UTht3Pqrkprc+f6qT/1Xbje92+TfypUVW/q3aj/uPcfbb6cV2rIunLoFr9rPas/rLvBHIYtYkuEWlsXe366qQwyWtVN/p/hjEUvqim+9TFQHzrFSYc3rt+3J3q/nSrk9JfXXvWDaBmLSLA2gTRbDLrezXODanto/rPekhQbbVh91KdPrQtL91P3VTGIiEGKmjJWA0f2At10xlH2Q2jug6xDOxrG0HXRjczJtd//alreWvVX9dKf6OdXF1eVI+x4AHdq7GMdRhdwGiAwYNS4B1Wf0w1i43Vh+aq3ed715hOYxsojw5q1G/W1bD19FwzX8Y+3JQkQfB4/UzTj8H0WCGND2p3rXrw5UYbYUiq4Gxb7d5VM7Whthh0otN73ZwztAGhCCoPnMW6Wm264c5gKinVvukW0L0fbKtLmtiVY7SDTXbVJgiim0XhISaWvKjXrldGlynSdbc+7qYxDs/XD4ZSTT2MQ0pbs9pn7d60xuBDwIZoqz6dBd4r42ZasXN9iih4HeJ589cZJbu2+XI9LyuwD1BDHnDthXgdRulhovCsq45x2jOGmx6JhphzjjqcuqsqvHUagcyzLvUw6ACEeLfGzhBatX6D6eom3scMBH8YOPtLRuIHlCqpie/CH0qHLuMSemy7YOTgO/tnVfB223ttf8aDdxD47RNbPR5oowxxYxq03HPs6H5GzOg8eHIw+yboZKZJhxycvmHstHVsWace1Bs0jEDwDXVGK2MN8qJD8WyVASPgHXrcqm1dqmA8O3fKGl7351xZaMDBFgWbkcvZlKLSiUeZME824XHt0WZQBDLW87OOY9T42U2dGV6gGvVTtSliHlZOV8rCrv8IhjAYCnAfTdBpjEPxuSO5SAiNsHvtu4tug/4DD8wul3UJ0hSdJ28uFOgaPThDtX6aNDQN4g4cxqofg1Ei/1B/DPvvTd3010tMsGNTXCzsxWd10gFQ95LphWXcdino8XHiOqNOBT0nMP+eIIigJkBCdat2p85v87vU5Tp+zfn5MlNI0lAw3dfu7aabcne56Vjsem4on8enyvmAKTBE0DSNsNnWNBLYpGSeWcxZ8s5OZJbQqDtOM9fLw1zFz3V10alwHtB5/ND1Jbk3CsXiKbWNfHrBFIxAb7ojIzITRHWyUJnOP6SATuZ06akipnVTCOYVw87YMpjFeIR6vUEWXzWN7tktYiz9elebly/X2HZYf01ZM8pr6M+ubvNSm4gGGXsMZdP1VdDYDDQ2vautLipX9NN1S9slEQrcbPDzezVkqXwruwEu5ytT6Is6kZ+EQS9xI1VmVhq5mntnkoe/1g24i4lHNgK55ziLwEDkDdDm3IAdjuzMeZoNTFHSDNlB2HvV/9Kk407drV3C55tuF/tu+zZdPdW82l4AT2q67jr3aRs+TNCcu7t7jJHY6o+dzav8FNjMRSA8NWZ6moZmb/rmeU/4Ei8f63W79S1URGfVb/VPNQ9CEwx9QU/6dQblLww4kwUNYIYTbZb2pB9cnZdwFwjMFNRbHbFC3XjNnCUU5XZk1ZPpN7VMKxzUQbQIpgROAONp5be+/b5uWzXnbzU8NX5kA148VSmaVThCjbu3DsIHmDBsDEss36MP8MRuCM/Kg/zHSq99d76d9Jh3a8b62tRqwOW4WSepaU4zBoZyqNCUBkR92AGmYsOcfEBahCn5t36O6QvmTWZ15r3uEahuzSBonSUV42qAxGVcJusfkJKIirpLpsO866KBMOi8nmSaO4fLUT7nIptZ6dGZWnf+QuW2O7XzQOXGGJ/UFjnXJlu4qLEgmmYbTX2ps1xrxpDCg/qqNjMqXwr50tyV3Ljly+046l5vE3HI/WIEUtbqRWceL+AkmNQ4Slz51/ovbWoTdCNB17+p0WZ0Va97QI83ponQfnA3fdtOtxLOxTebYfnSup1Gu8HO2SPxvDRs5pxNFfkNNJDrT5lGmptm99J0sC5lRnJX7wjtzELloNrc9zoywSAfyU0ObBrS5ZypWCunk4tFnZAYTNvq1A5bCrdEkLNn3d/EF7S5tX3NNAyGMmhYmMjWl6WmMAbapH0Z3c/qtdJhMMiLzVjpgvhS7WAWbxYI4qmj69pz/51HTOvl9qVRohKWcbmTXaKv+ssQYW6qbiNJq2OWnVAlGxMT3sCU5zQ/3VTANpKfIER0NHcqF9IzsU63pqdCQcsFxt6Bl7GLKTlbOykMd3albPfnTYecs02pUdj4z7Q0tui1+HVQJqyoW2s76xGiakc/OUDxxc2y9osK2PavnAcEqRLM7b10Kvy6Pe+WlU5/OciIp6YJFxMRkV2vchsuy0qfIc23VhuXXQcJvGGWpZB5mT+FTN91S+TeOo6RuSfP6zzJfo9PuZR3XsIqM8Gqpo+4RgWmV/ibMus8BrHe46zjRhGzroTOk7wiibHcjogZJrECgUrx8qnHTY2J5uaG89egw+0XI05W0c23QT7qe0rQDRbQLm6iXhfmrsVnOV20TW+XqZUip5mYUiu5HboKpgDzJM81WhJ4Zj6QTzt4ZgIWKWSybF1JPbi3eCXnFcXgW2++NdkEMde8VRZ+G6qbm3i7NcEwww6+nLILMz6a6gw4d771Zm4cd+mFSFdwQjkkOJ+99scB6xgLZ7aQippoo+g/3CQrMrZ9wLy/1rp+Me9lRyxi8uVbN9him8MROHc3f/MqxxTqodvhw0JpWPMop/80u47Sk/4DZs9m0IG613pk6M/LqpFbGrpUX5AsGcu4JQrrABFHHgUtbjdZlDJxfqpvbvXBxTszxJvkzA7TL+oNciBdq8WWbgvLLnjY9T7zPJtTh5BZg3g3q8TRLHQizIrtpTMOjSxuB9hgN+fCNRGfmJbiI6f2CLfe7a8pTmJneneOJJg55hFngGhWhfN+E+UAkyGBZTPkPCablX4zw21LT7ZJbxwKQ8at2UZLmjgUrcdGUAPTOed+kQuHIGjQmm2zDOA2MqLDBkGfdgXsMv3ih2G6NkFuYxsNDt6ebJjzoEQmePiI3dWcR6wuMbzZaXqFNUmt3Fz7JLL5NI4gsw83D42GEAw0e6vRsDtxLuK47Q0zr3XL2F5GD6cB3GRoijPBij+4ppPDCp+3w7IQuj8vU/opjLqdpZmCoLkssTjfWIYEZOXeFnF59XTYZpqZ4kcJgiLT1KRux86tI8ECSdeelplsVMAugbudtPA4lyXda23gjPb+wpjm+Lqth3ez56VVH/s6rmthzcICsBiVmsutMHhTC0vDGblJnXAhO1lMWArMnhGPLIu5/He4GDyvOgYltMAsnSxRwRXyI8pyqMVtu83Nqjx/DwqiI+FnVbuV5yDeBgUXJt7j82HYzRmWPZFJNy8oO24+PKMVtS5+xq20nJSpk3BlCedmFpoO3pkGRI/YBYVMjHIDoZuoV29J37GLSWPX6dbpEpk7bmKCrRl2w8zWYbd5Hcu5n/6mhZBWNUpXcnGZU3UbFLWwfWk9zNUIC4ZpUq/0LP605B/mHFQQgmwhWI+Ygz+0e841/LMn61Zc9l1mV0LC4LXSqeFvv/nnIarl+Euw/7GG+ssOOTZZqZrAaXMFAnmwjo8AbgeiQPxdX8vSeDNoonTAMgvDpr7BiLIQcCrE9Ov5uIw7+Rmix1B575xAkSvZ/ki153HNnsdVex6L9jyS7HlctWdEwLwlBWgGF2Q7CroLi5X6CXL1pjPEZlc0WdZKkWAukoqDBeE8tiRfeQYN2wj2UZce0r2GmauPmJWKKaesW5g24pU2IIT/rHD0T4Yb6XTEHGqRdgVfmprUl+YtGlKRB/jCxETeKbFg+m2E4ZGH9MmRHI4wlOSpZdyRbVO1tO/5UtwffSK1XSD1p6yJNPa+SIbHMB9KbedLr6V6J87kC3GnDYjY6L4wnhKlQNIkNmrmmsSX4k3iE7FZI1nGmX0qEx18JHHpQBhbxwoz7mhnMr43+Q7jSUOfyEDOJzLSXo39V1bq6uZLzSoP3sMXUeqHiyzxwkWU+KAvMvVEZcEyayyLmyXaIMw4GEbhjoaRaSfFqDRSoFQSMTAKa4sEwsybQKgxEwrt0SFonPtaNhcerxEm7STBMokzQmngRPhc5YphEWGyJgugbPKAwWi8xcCM7VajL8YhNoYt01w/WmRpJaZdFyQQRI2U74I4mOmFOIx0RBxEehkO5seLTAGyBVJPy3FJJMTBtFlwDvePmDXNmRkHcRh34uUR2ZZPkCS6JURqZTu3zwQPe2ko83pPiDubB6Qx3BcmTuUJYxt6oqThrnPumuppzhvlVPGEaCsbuXkwrukiv+ZFqXmNixYqtUhT+/nSjLv5CGaQRZpY0hfm6o3r626mZHTypbgpfSJ1DF+aquRL8V61XIZBah4sthXriJD5gIfTUU/FoCTS4VAc5jAqaeAQWp9PIzzaUzAu8Z+5bfJ+EhGxa6fy2J4zkGlsbZBcqFhunmdqFwFp54yApHbhEfakcqE4bWFjUUoy54PpWzwh0lsgzLZf7tCRfvao7MZdQLhF83nHMtxTMIjdg483S8zGot11CWjv8suyhq3cZXpv33eGYR3cbShaYgdHZgLsra/as63p/Eh3htejzPGxqr/Md6HdodYYiX5lIdp0XDjQeNEg2EFeoGnlfbLLy1fOjAEebf+loLfPWo8D0lWX+01FYbs0XyCu39oOzgZZq84X6BMfjNE+sqjWxR6rNYuecSXspiu8Yb79kLqgDukjdAB7NKPanXXUhJ23EHL2tU9zP9QZPcdtpnX9dKITgebdFO+Y1KVunZmhywbdzPtlDHenIDrHb7sgdsXM7llFNwN2t9bfPg7ZxbfNqTR3GvlUD/Wy52XJ6aIhdCE4gR2k/zjiOYAF3Bl8t8kZLHR7QLo/6wnnYIBKl0u65g5/XMFwP3Q5JrD0BsvZvVK7URUcc/BPmPsbWPhmof3Wu0McnfHqtaGvym4GYt9BnIZDmagsc0PNMeAWra++/23muf71QO+rDA397Fx9Tb/Mcena5b5sAck97Qr761VjflGkJMuUhxNatUbghGYzDmVp5hnLrmfo2ogwfQLc1zwvZzRsH3S/OwGnLu3Ni5SffgHIO5KCHgSLSqyD3gPdBY7giNaEBffMABzCmyUzN98hCWNRIkbXTQPMJnjaJvM9liEPgotXeJXMYKmUeS+2gu9zbmutoCDcvXDNNii4TzQfxfJXoAIarhvZn60wdzQKmJtkuKcHIMyK8ifNY7mOOlqNKCYBYoMV/C04g4kKpxMk6ZAACH7SzcqQFo7EZmROD8yEchOm7W6sf2jJQVbVutU5ZD36oRmk5r5noyDzrHt3FDsKoID5vyMxjLVWJtoO9bDldxHSvMbHotv88NDg91N8NjhcOguSI+1OMp0CW4YvOFICwjqusbu1P5j6tp0bDIwtQtAezFZXcxi6C3MMyHiXAxk2j5puyk6Ds3+V3P7Gi4tkyU95uO7iLlgp744a3EibXcDe2vdnYWNqkATKd40EtU0SuH/CJL8oFpHeTSk4lmRP2UAznGOwvpgjWPhlNxzFqjYL3Rrgz+X3xdZgT3PfDa07n3Qa/mJSR78d7Q+5DPZcD2RgXTfLkEtD3k9IzRikua6LxpaZT7FV0cFeMx9cKjh6N1T9eb4RwHnxOYfV7amaIQTscbMqvY8wz4C1o/qXg8JzTQltO4L92aOuT2+uj7VafgjHeLo9dRb8LhpAcHyv7z7gll5n6x6dsARI183/EZLKdByYSQQRIyZt3lqG7WkwuAO73GVmk95dkKjQsjzhWs5foADHBL90dzOSbh3J4yg7ie2py88pAKqwGpYxlzLgWkKY4U5i70ck/F/omMTLJZ9ZYqZT8Dpz+7c180ZsDguxz44oaoqW8JUmBh8J+tGQHzHTSzfRPf5Pe5rHJL0D5HwQUudXfZqJYdP8sOkmjEV2cvHHb7/++tt/KBiNokCSAj0RoP2eAj0SIEGpuKBUXFAqLikVl7mKw3/udOcf5uc9fik0IgZzWDoq6egTGc02MYLS7SXoagm6WoKulqSrRXID6OxUL3AsAyWTkkw+UUmSA1iSbChB1kiQNRJkjSRZI1LTX+rzuVHUxp9pFsxgJYN9orMkN5hYhtkEQzfB0E0wdJMM3XIu8eNStz/gz/kKqJvcqHN+7C4X2lBGbijzxC+Tc4ZimcNxQ6EN1hYbDCc2GE5sMJzcYDiyx3m/aLGWaZDKbi8qtxd92lyU7JRIUbJvImW3N4/YbmKx3cRiu4nldhNv8uJypkQpurmk3FzyaWvJTQ5sS27y32LStl5SbDau2Gxcsdm4crNxN3nuWppHK3xHWXlH2aftZTf58FR2kxev5JyUsuIOQ4s7DC3uMLS8w9BZjzbrr0EO4vbvCylsocyeX4Rfs/2v/CKSXyTrm4UyT+wigm8ywTeZ5JtM8k0m+erTSjBW1NZL7rcWfNxYkOivSEG5tSDRd5GSWxtEbDWr2GpWudWscqtZ5Vbj8Mut5MFrBfcbyz1uK7fBw205ubHcBv+2BTe2hNhoULHRoHKjQeVGg8qNduEXW02T14vuN5d83Fpyg4NPJeXmkhucfCq6uV3EZuOKzcaVm40rNxtXbrYQUtBt0K+t/yIYjTqQqGcKtRckCnM9BCNRgqSkICkpSEpKkpKSVPs8RFx8zdMs+MCBnxlwwSOIy6Z5mgMLjjkExxyCYw7JMYfkKEhj84lfFuawBwb7TGeJTpRP3rIwgxUMQwiGIQTDEJJhCMnQjYaWkqsCzqMPLPqZQxPdqJQgFXAWLVhGESyjCJZRJMsokqUlAs/3d9bWAlGQyh2I3DONwxwH5Q5EjfdEThAVFkSFBVFhSVRYEvUoYMQ8p4Dz6AOLfubQJTchJjsFnEULllEEyyiCZRTJMopkaUmE80lPnmbBBw78zICpHpXPfPI0BxYccwiOOQTHHJJjDslRkMiWMqASz8QPPPyZhVN9qpQGlXgeLnimETzTCJ5pJM80kqcqRvt7VsXz+zhJBQWRI1ZxT33xnsodiNwzjRNEhQVRYUnUQxL1kEQ9DlRDF54HnuhWm0p3Cwo4ixYc+MiA96x67FnwgQNzbC045hAcc0iOgpKjoOQoeGC1Cu3JhbsPeZoDCwZ7pLN7TiX2HPbAYBk2FgxDCIYhJEM3ydBNMnQ7cBqD9tzixYwSz8MFiz5y6D2vKnsefWDRLJsLllEEyyiSpaVkaSlZWh54zZM82/w0yMrKWsqIdeS4iuzXX4TMJBBmHVlXW6yrJNbrItdVkuvVlevVjQj4iQt/qzA/MciTVHBP5B5pXHyQIctJIvdE4wRRD0HUQxL1kEQ9JFGPAkZI41dwFr3nwI8MuOQiKSw5MMd6gqOg4CgoOQpKjoKSoyCNzaTaZZoD7xnsI50lehF6DLDIMswmGLoJhm6SoZtk6CYZutHQbEK8xvPwPYt+5NBEP8qctluhWUYULC0FS0vJ0lKytJQsLfMwemM1m8fSC24sJzeW26jgfr+xXJxTkws+bisnNhpUbDSo2GhQudGgkmEXwtY1t/hdpeVdpZ/uKc3xX8JWOLP4XW0m7jK6uMvo4i6jy7uMvtXTV5NA/jVqXmF5T+GnOwpvdXJ8d55X+p7GEveYW9xjbnGPueU95t7q3YQUdctVa25xeV/xp7uKb/Xz3IkBbvn7mk7cZ3pxn+nFfaaX95ke9frgQF5xhRAlBRU8EsE99dW4I+EkFXwmgoKqtqDWUVLVllRlJFWZEme8yCW/pSS2wAsefmThe15lyj6D8TycZ0rBM43g1V3yTCN5qkqeqlS6kD7mccGijxx6z6oJ3b3QjfsVmmVDwTKKYNVbsowiWVpKlpZUuJi3lQoIJn/k8XtmfegOltl1X+WZFhVMAwlm/SXTQJKpr2TqG+FALz/km1uOxClBgY4EaE95XeI5GYoCUYwgKOoJSp0kRT1JqbikVDzHrG+ZFlBBJo9Uck9+e77pV486FkiynQRZeUGupyQrL8kaSbJGBBDPY/KkoIJHIrinvprkHWi6kgepBhJUtQW1jpKqtqQqI6nKELhcGlJiBR09ktE9vQIk/8hkGyWUbi5BN4Gg11XSTSDpakm6WghJOtZFPdWV44jYgYbRtNgLGnYkYYKmgqCpIGgqSJoKkqZCniKc5GId5CrCHPbAYJ/pbME1UpZhNsHQTTB0EwzdJEM3ydCNhGYOb3HObpVYBnqgo89klOY36GXW0kksulqCrpagqyXpakm6WiQye16Ld1yrTLPgAwd+ZsA058ncWS0fveIoKDgKCo6CkqOg5CiIsKQzWVlwT+QeaVx8Zi/LSSJ3IGocH+jLnlkiKiyICkuiwpKosCTqUcAIR59W8D2LfuTQJQdBaMmiS86C4CwbCpZRBMsokmUUyTKKZGlJhPMJS57ec+BHBkx1KfTAOe9cUJnmGE9wzCE45pAcc0iOOSRHQSJbymNK/J6HP7Jwqkdljp5zz+Cs8TxTCp5pBM80kmcayTON5Kk60f/+8mD+H0v/+fff/wHFgSOo
