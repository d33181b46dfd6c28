# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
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
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}}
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
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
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
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed}
coverage:
  answered: 4524
  unsupported: 307
  cases: eNrtnd2Sq7YShd9lrjdVO3T7L6+SOrWLseUZsjH4AM5kTirvfiQBNmBJ9BJ3yVCVypT1NWgtNVKD5eSvl3NeN+2PWhUqa9TLry/Zv+i4/RuO7Ov4Or6Or+Pr+Dq+jn9C2RLR4gS/aoOv4+v4Or6Of8vx8u2luarjy69/vWTHo7q26pRkxUf22SR5mRR5q+qsSN7q6nZ9+bWtb+rby2udlcf3pK2mzclH3r73sQN6LFRWJ6+qqD6SLDlneXGrlauxea/qNjnm9fGWtzOgu1xWVKVytrTvmQ59r6pGNUnVvqv6I29mqLm0VtZmzU/XmQpVvunAskku2TWp/lC1+WPK6CBtyUn96fk4qc5Tn4b24rO/vLdBXz/7Q3e+Ue1T+K1t8pNKmmN1VQGuVr+rox28+jJtsbBW/lMHtvqDU/VRzghjflh8U93qozISn5raj/w4s9NmgrlO09Yqm/Xno6p/9t3pupaVJ0/HnlBzYu3IE25s1F42bdIl8UNpUt8K5cDOOnPvWeE9mypPjR5UpRxt5q8m+TDJV9/K5hmos6PuuNJ+frbvefnmINT5ZpI2KwptV+noZ/MzvzbJrVR/XrVNuq8XdXlVtQ+0vcmb5L83dXvk24i6ZvVwk3RZqxov5bdlGIbZDV3kjXb+WJVH3YvsdNKnPmdFc28550XxR1bcVD+m+j58U007DT9XtZ4qJjdS31BXF90yyr/u80K1yVuVvH7aW7FL1Cnx+Hx2Iz41Gxev8/ZrXZ1uxza53Io2vxb5w7Jpu816dbm2n9N2c1I9zWlhyu1Yd/FmuLq9IVwd/V8+3MfdHTu3zrQ7OlFV1z7fR1PwMDCmsZ9H9Xyv8yJ5rU6f03Y9oqe8zatSZ18baEr0sJszFPkl93KlshOM/0R1pmfvZtqqTm/qngD9HTBu72Ul2WtT1a/GN1ervZvnPTvnf2rLj9WtnDW8Za3q17R+Ehm3arOyblJqurl51mwWRiOnsRNqYZJ23F5WdslqzMTi/lzntLlTZ+2TddI/YjblnHJ1f+2crPuur6Eys37ml0fv9e1lUrBPiX4muBaZ0Vtf7pnfY8cia5r8eMftJNRkl9lKOaOnIhaCTupYaStHfbK8Nmo8pz7Brmu4Y7rixU4CN714NE3y+02n20lPptVj6ZjA1t7amKfGPR8W60eMXr6GXnfnDjSZoSyTbuEbLeKWnJYJZszr0d0/RjxLr0Umi7izR0NX9Nlvl+FKt3LCzK7gWy0Mq+bz2OTDYU40nenWt8bNnW61HrZp1TMlntfpabu5Bz9qfVM281VvypmF3KfE4dfjU50s+gSPqsMWB3c012mvBejhOyfvOkGa+TowEMaKrOlKQ2Nr2c6J7lNtna0KR4vhDOiqk/n4TRm9cjb9dNoPwGMamJJmWiqVOo1GsgdsiaZvlNOzb6VOUVOxjO+cbvafjXZVn+ySMOpIMyTHUP/e5y31FNgVO11tn9u7fLiDszc9b01hfQ7T1arSd0M1b7vdZ91+wdSflEZlVig9mxT2CSM3NU52ezxhLAUfdWqcTM+GGn0aOJ2paqUn2+MjQ8zdOpkWr7Z8LT/7Iq5pzTJlB2BCdBftBsb0eJpN16GA7SaVs76fVeecMsX4NGvusOlOP9Qdkeh1b4q96Snt1F37fsp+bR1R76qwDyrDcA0r4Rwxt8OjZ32GzqFh3IfqSReCHsET/J5Q0xnKgvlbWZk5zQqpZz3T01BrhrW7kTO95mSnojr+nEL9tKCL2X6xsF+nT8foI9MDburd0Wx6yct+xMw0YrAhpMtcW9olpt7r6qFJoexGRpNEB9hP+ypjtNKMGu+VqLPVWmifut/0epTMr/+8lLtvuu7pRyfgvZ4yf92noOfm8Uzixuza1H5USWH8Nf1s/KB5gsks9MTcH4S7PjVzqq0/uwe7xPw1mey7xtLUE4U66yHI634htZPIFNM3d3YvA1r9eDS8x3jCnt4+dC02z5Q21zwzlFU/UdlrDqAeZV0U2yovGR7avI3WwG6S7h/3LNwLd9JNde5O2lVZw5kNZJh+8X7q/6x9vngMzXZF1sJMXVQ+Mm1oHj32jh/CP8ySoZ+qf5inavt43d+Qv/3y/fsv/5FgMkoCsQTaC6A0lUBbAUSSjpOk4yTpOEs6zr6Om3/6tfQ3uznpW2AQXTDCylGWo3sx6h1iByr3i+SySC6L5LJYLkuUBmZ6l2ZBzwKomGQxuZeSogToSLFRJFZEYkUkVsRiRaKhv+SnU6Gkg3+nIRhgGWD3claUBgML2EaANgK0EaCNAW2+lPih6+Qf5t9DoW1Wkq6S79fuvmQBomKCOCZoHxFkEwIO2uxiorYRQRRjH8XYRzH2cYx9LDZi9PZwUnVEB6+I5RWx+/hYeYI6YuV56gheMUq0wmhaYTStMJpXGB2X0aMKKjY2PpTjQ/fRoXHJ3IXG5fKjpIsLpXiLKd5iireY4y2Oy+JJKRgfvSaY1wTvVwTH5fMQHJfR4+o0NpjW2E1r7KY1dvMau/3Zbb8AmxQq/Xta/+uqUEyKh2zhkPQ7HsJ4iE1RMGYPhxBuGeGWMW4Z45YxLl8WAbyBW45MYwO3kYHCfHUEcmygMHcdkbEDQrG2UqytHGsrx9rKsebgceE3jIuBaWTcNi4uIsO7OI6Mi8jvLjByJCjSUIo0lCMN5UhDOdIXPGzp7akgNI2O3MZGRiT4EMnRkRFJPoRGjwtFm0vR5nK0uRxtLkc75Ajsd708vS9exmTURkQdJFRKIsqVeg5MRJFIJIlEkkgki0SyqPd+yPeCVkxD8AaBDwAcyAjfW1UxjcCE2EGIHYTYwYgdjAiUsf7Czwsj7AZgD3JWmET+4s0LAywBRhBgBAFGMGAEA9pkaKi4CuAYvYHoA0IL0yhUIAVwiCbIFIJMIcgUhkxhSKUDvu/TXHoX6ASl3EbIHWScK3Gc3EaoOBVyJBRMQsEkFMxCwSzUEcCEdU4Ax+gNRB8QOpQmwmIngEM0QaYQZApBpjBkCkMqhbC/6PHTELxB4AMASzPKX/n4aQQmxA5C7CDEDkbsYESgkA1VQCEexDcYfoBwaU6FyqAQj+GEWUOYNYRZw5g1jEl10ePvrIL7/d2kFCQhJ+xiKr1wKuU2Qu4g40gomISCWaiDhTpYqGMjNTpwPpOJ/dum0G8RAjhEEwLvADiF+pFC8AaBEa8JsYMQOxgRyIhARgRuoFGRnTnwWwk/jcAEsDs5myKdSBF2A7CAxwQYQYARDGhjQBsD2jbIYMjOG/whR4jHcILoHUKnWFdSjN5ANOQ5QaYQZApDKhlSyZDKDTY8T+e2/xG0hTdrzwwtI7tFJF2+kONJwsEsI8uyaVkSLfeFlyXxcnd5ubszwvwSe/xVof/BwE9KwVTIbWXcfCODl2Mht5dxJNRBQh0s1MFCHSzUEcAEZfwCDtEpAm8BOJQizzAjMOIeIQIJEciIQEYEMiJQxnpK7TCNwCnAbuWsMIuc2wCDLGAbAdoI0MaANga0MaBNhnoL4iUew1OI3iK0MI88u+0WaMhEglQSpJIhlQypZEilH3b+rNVbx8oDI+M4Mi5SYJpGxs1ranHgNi6OIg2lSEMp0lCONJQBXwRfXaPhq6J5VfR+TTSSv4KvwsHwVWNGq0ynVabTKtN5lemxmb5YBAp/XR0dzGuC9yuCY5Pc/e08Fr1msGiN3bTGblpjN6+xOza7BSWq+FfXK8J5Xfh+VXhsnvt2DKDx64aO1llP66ynddbzOuudWT/ZkBd8Q+gkSQruhGAqvbQ7kdykFDwIQZLKJmkfWSqbpWJYKibE2Szqi99QERvgCcN3EJ5inQnnjIvHcMxKwqwhrO+MWcOYVMakSulA+ejHCaJ3CJ1CPZGnl/OL+wUa8pAgUwjqN0OmMKSSIZVSOFi3hQII5HcYn4L9kSeY51v3RR50lECDCOw/gwYxqJdBvTPc0I//8K/vdaSbIgm0E0Cp5HJPmeOhJJDEBJLII0mfWCKPJR1nScd9zPJXpgGUxOROSqbiq/uHfnGrY4AU+0Ri8STuJ4vFs1gRixUJQHcd4ydJCu6EYCq9tCg7nOWKH5QaRFLZJO0jS2WzVAxLxQg4XxkSYkmO7sRoKu+AKD881UYIldtFcgtI3leWW8ByWSyX5SBF27qku7p8nBDbyDCZipRk2E6EkUwCySSQTALLJLBMgp8S7OSCNnIFYYTdAOxBzgZS45kFbCNAGwHaCNDGgDYGtIlQz+YtZO9WiAXQjRw9iFFZ3jh/zBraiSWXRXJZJJfFclkslyUivfu1sO1aYRqCNwh8AGBZ8nh+sxreeoUIJEQgIQIZEciIQAcr2pPlBVMht5Vx8z17Xo6F3EaoeL6hz7tnSSiYhIJZKJiFglmoI4AJtj4t4ClEbxE6lCAOmiE6lCwOHPKQIFMIMoUhUxgyhSGVQthfsPjpFIG3ACxNKeeGc2xfUJhGzCPEDkLsYMQORuxgRKCQDdUxIT7F8C2ESzPKs/Uc3YOzxGNWEmYNYdYwZg1j1jAmdaD//vZi/2eff/399/8Bt6gZ4w==
