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
    cases:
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
      marked-failed-before-map-expands: {tasks: {list: failed, load: running}, run: failed}
      marked-failed: {tasks: {done: success, east: failed, west: failed, tidy: running}, run: failed}
coverage:
  answered: 4496
  unsupported: 283
  cases: eNrtne+So7YSxd9lPi9VG7r9L6+SurXF2poZZxnwBZzJ3K199ysBnjG2JM4R35KhKpXE/Br6HLVEL5aTnw+Px6btvjWmNEVrHn5/KP5Fx/nfcBSfx+fxeXwen8fn8Xn8E9qWhDNe8LM3+Dw+j8/j8/i3HA9fHtqT2T/8/vOh2O/NqTOHrChfi7c2O1ZZeexMU5TZU1OfTw+/d83ZfHn43hTV/jnr6unp7PXYPY+xF/SxOJbZY9F22XDxNutM0Rzq1yprzqXxYI/2ipn7d5vHhb3HTHVo7V2N8Zxz/9Rmr89FZ+9ReVJpir1pM/OXad6652P15CHM47m1TFGW2aGuPHm2P46n8SbHNvvv2ZzNwUOdisZepu6erahjdTB/mzZIhdU6Y+vzoOzcvGdTHltr6L6u9jaL4nCwl34syvb9zOOxLP8qyrPJuuKHvUFZV0+m7abhj3WTFdPxHU809Ys981LcfF6aLnuqs+9vmTUma+tzs7/J6OPzcSCDp52Lp9vzp6Y+nPdd9nIuu+OpPH5YNj3fl5t5OXVv0/Puotl3Y4UZv2PDzdvL3bOiOngT/Z+9zuBc+1w33Z117vx9EtYwd9FxkoxjeyoLO5uK5qW9wfZl0bbH/Tvel1VbvJihXAJ0n0+2Pzb787GbCzqYfd0U3VVOPV/Vk+K/g3338McMs78f1rOd5W2b/Xk+PNkTr8/1xxyfwP0YNabYP5vrzDNb5e3xcBXT/DC3gzP58DLQ9uqZ+ftkh7L1c4dzYzPPWtN9FPqUuF9Tpudru2C8NnbFa2+n8pRzi87dZB6R0SD/p9Yve4GPFbJfyN7Rox15K6A0xWP2bD1qb4v7QjgrCjfNyrfMVV/V3RLDp9Y65/X1DL8BhpXULl5OU4CxJZFVxhyuxmcEXuvmR2Yr4HDvRmXnktU9KYnKLci3Y1g3B/vhi3n5/nHuMuRjrWTnU9vZUnrpB3AaOKzLdhK3P9wy7XIdS7N4shNyCttruFTr2i4Q9e25c2UXPbeUV+Mjyn5SOZVFaew0KWv3uDi65bg4twYN3tsBP7jMGvOn2XcfHg6B0ynYGLuK7D/GPasfp/P91D9Aq7fxedN2dh4PAzAhhpsOA+MyntbI6fIItSb1tXZwmTvnrL23tfAOu3TGoR6IrD6ZKfZkF5/DcO/3S+7r882dn409b9fJy3Dtn62z1T3iivwjs74w7qHLuF8WevvMCgie4O8FNV13etCuH50buWEGFna9LA5lvf8xhcb5bB+t40LXf5cyHYbXwo6pe/q6iTHe8OVYjYPi5r/DLiFDcfYPmsw9fYbH8+Sx7UeuZvcA9J8OtjqjPSffn4ves71LnWt8noq/3OybMvePIf+8akzXvA1NWOb+abLYDScr90gpzaNVcuwbJFta/XSbYnYaFO+Pts72PE5dfWX3O+aud5OaO9MPl7E5ukagqscp3d/zAlqzWjtU3fGlX3em2d6e7HuCYTkbe7geHnszL93Wj8NFhwft5coOcsz48LrL/+b87TJ7Od0/kaywvS3D6mPALqevetnrhvnVLa62A/7mOuC+FR7r+o/fvn797T8IhlEIpAi0BaA8R6A1AAmSuCCJC5K4IolrKHH31/jU+aP/gvdLZBB9MMPiqOLoFkaDQ+xBcb8ElyW4LMFlKS4LKgP7Zwm4CkaWQGFSYXKLklABDCRslMCKBFYksCKFFUFD/3I8HEqDDv47TcEEqwS7xVmoDC4sYZsQ2oTQJoQ2JbSFSuKbbTe/ub9f+lX3JBl63vHZPbYsRFRKkKYEbROC+oKgg1ablKh1QpCk2Ccp9kmKfZpin8JGXL1AmnQdycELYnVB7DY9Fi9QTyxep57gBaMkC4yWBUbLAqN1gdFpFX3VQaXGpodqeug2OTStmIfQtFr+aOnSQiXdYkm3WNIt1nSL06p40gqmRy8J1iXB2wXBafV8CU6r6OvuNDVYltgtS+yWJXbrErvD1d1/ATRpVMbXneHXVbGYnA9Z0yH5Vz5E+ZC+RMmYLR0ivGXCW6a8Zcpbprx8LIJ4AzcfmacGrhMDwXr1BGpqIFi7nsjUAZFUWyXVVk21VVNt1VRz+Lj4G8bZwDwxbp0Wl1DhQ5wmxiXU9xCYOBKSaKgkGqqJhmqioZroCx829/YUCM2TI9epkQkFfonU5MiEIr+EJo+LJJsryeZqsrmabK4mO+QJHPeH3L0vnscwagVRO4TKBaJ8pefBIEogkQKJFEikQiIVyj4MhV7QwjQFrxh4R8CRigi9VYVpBhbGDmHsEMYOZexQRiDGhhu/IMywK4Ld4SxYROHmLQgTrBBGCGGEEEYoYYQS2jA01lxFcI5eUfSOocEyijVIEZyihTJFKFOEMkUpU5RS6YHftzvOvQv0gii3ArkdxvkKx8utQMU5yAkoWEDBAgpWULCCOiIY2OdEcI5eUfSOoWNlAjY7EZyihTJFKFOEMkUpU5RSCcLhpidMU/CKgXcEjFZUuPMJ0wwsjB3C2CGMHcrYoYxAkI11QDGexFccvqNwtKZibVCM53DhrBHOGuGsUc4a5aT66OvvrKL7/f0kCgrIgSnm6I1zlFuB3A7jBBQsoGAFdSioQ0EdK9ToyPVcJY5vm2K/RYjgFC0MvCHgnMojp+AVAzNeC2OHMHYoI1AZgcoIXFGjgl058luJMM3AQrAbnM2ZJHKGXREs4bEQRghhhBLalNCmhLYVMxjYdaM/5IjxHC4UvWHonEsl5+gVRVOeC2WKUKYopVIplUqpXHHDc3ft/j8kM/Nm7Z6ReWQzi+TzN/L8ScLDzCPzsmVeksznovOSdD5dnU/3hnC/xL7+qjD8B4MwiYI5yK0x7nYjQ5BTkNtinIA6BNShoA4FdSioI4IBbfwMTtE5A68JOFYi97AyMOOeMAKFEaiMQGUEKiMQYwOtdpxm4Jxg1zgLVpF3G2CUJWwTQpsQ2pTQpoQ2JbRhaLAhnuM5PKfoNUODdRTYbTdDUyYKpVIolUqpVEqlUirDsPdnrcE+Fg9MjNPEuESBeZ4Yd9tTw4HrtDhJNFQSDZVEQzXRUCV8Ab66ZsMXReui6O2SaKZ+ga/CyfBFYyaLTJdFpssi03WR6amVPtsEgr+uTg7WJcHbBcGpRe7/dp6LXjJYssRuWWK3LLFbl9idWt1Aiwr/6npBuC4L3y4KT63z0I4BNn7Z0Mky62WZ9bLMel1mvbfqJxvyom8IvaSg4AYEc/TW/kLykyi4A0FBZQuao6KyFRWjqJgY11fR2PzGmtgILxy+ofCcSyZeMz6ewzkrhbNGuNyVs0Y5qcpJRelI+xjGhaI3DJ1TmeDl5f3ifoamPBTKFKHyVsoUpVQqpRKFo31bLEBIfsPxOZkPXmCBb91nedJRIQ0SMn8lDVJSr5J6b3BHf/yHf0OvI/2UINAGgHLkdneVE6AQCDFBEHmC5KSIPEUSVyTxEDP/lWkEFZjcoGQO3z089LNbHSMk7JPA4gXOU2HxCitSWBEA+vuYMCkouAHBHL01VB3ediUMogYJKlvQHBWVragYRcUAXKgNibGCoxsYzfEEoPoIdBsxFLdLcAsEz1VxCxSXpbgsDwlt60J3dYU4EFthGKYiFwzbQJhgEgSTIJgExSQoJiFMATu5qI1cUZhhVwS7w9lIadyzhG1CaBNCmxDalNCmhDYIDWzeYvZuxVgCXeHoDkaxuvH+mDW2EwuXJbgswWUpLktxWRAZ3K/FbdeK0xS8YuAdAWPFE/jNanzrFSNQGIHCCFRGoDICPSy0JysI5iC3xrjbPXtBTkFuBSq+3dAX3LMEChZQsIKCFRSsoI4IBmx9msFzil4zdKxAPLRSdKxYPDjloVCmCGWKUqYoZYpSKkE43LCE6ZyB1wSMlpR3wzm3LyhOM+YJY4cwdihjhzJ2KCMQZGN9TIzPOXxN4WhFBbaes3tw5njOSuGsEc4a5axRzhrlpF7oX18e+v/Z589fv/4PztikiQ==
