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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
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
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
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
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
coverage:
  answered: 4498
  unsupported: 281
  cases: eNrtne+So7YSxd9lPi9VG7r9L6+SurXF2poZZxnwBZzJ3K199ysBnjG2JM4R35KhKpXE/Br6HLVEL5aTnw+Px6btvjWmNEVrHn5/KP5Fx/nfcBSfx+fxeXwen8fn8Xn8E9qWhDNe8LM3+Dw+j8/j8/i3HA9fHtqT2T/8/vOh2O/NqTOHrChfi7c2O1ZZeexMU5TZU1OfTw+/d83ZfHn43hTV/jnr6unp7PXYPY+xF/SxOJbZY9F22XDxNutM0Rzq1yprzqXxYI/2ipn7d5vHhb3HTHVo7V2N8Zxz/9Rmr89FZ+9ReVJpir1pM/OXad6652P15CHM47m1TFGW2aGuPHm2P46n8SbHNvvv2ZzNwUOdisZepu6erahjdTB/mzZIhdU6Y+vzoOzcvGdTHltr6L6u9jaL4nBopycej2X5V1GeTdYVP+z1y7p6Mm13A9VNVkyHdzzR1C/2zEtx83lpuuypzr6/ZdaXrK3Pzf4moY/Px3EMnnYmnm7Pn5r6cN532cu57I6n8mha//m+2szLqXubnncXzb4bK8z4DRtu3l7unhXVwZvo/+x1Bufa57rp7qxz5++TsIa5i45zZBzaU1nYyVQ0L+0Nti+Ltj3u3/G+qtrixQzVEqD7fLL9sdmfj91c0MHs66bornLq+aqe1P4d7LuHP2aY/P2wnu0kb9vsz/PhyZ54fa4/pvgE7seoMcX+2Vxnntkib4+Hq5jmh7kdnMmHl4G2V8/M3yc7lK2fO5wbm3nWmu6j0KfE/ZIyPV/b9eK1sQteezuTp5xbc+7m8oiMBvk/tX7ZC3wskP069o4e7chbAaUpHrNn61F7W9wXwllRuGlWvmWu+qrulhg+tdY5r69n+A0wLKR27XKaAowtiawy5nA1PiPwWjc/MlsBh3s3KjuXrO5JSVRuPb4dw7o52A9fzMv3j3OXIR9rJTuf2s6W0ks/gNPAYVm2k7j94VZpl+tYmsWTnZBT2F7DpVrXdoGob8+dK7vouZW8Gp9Q9pPKqSxKY6dJWbunxdGtxsW5NWjw3g74wWXWmD/NvvvwcAicTsHG2FVk/zHuWf04ne+n/vlZvY2Pm7az83gYgAkx3HQYGJfxtEZOlyeoNamvtYPL3Dln7b2thXfYpTMO9UBk9clMsSe7+ByGe79fcl+fb+78bOx5u05ehmv/bJ2t7hFX5B+Z9YVxD13G/bLQ22dWQPAEfy+o6brTg3b96NzIDTOwsOtlcSjr/Y8pNM5n+2gdF7r+q5TpMLwWdkzd09dNjPGGL8dqHBQ3/x12CRmKs3/QZO7pMzyeJ49tP3I1uweg/3Sw1RntOfn+XPSe7V3qXN/zVPzlZt+UuX8M+edVY7rmbejBMvdPk8VuOFm5R0ppHq2SY98f2dLqp9sUs9OgeH+0dbbncerqK7vfMXe9m9TcmX64jM3RNQJVPU7p/p4X0JrV2qHqji/9ujPN9vZk3xMMy9nYws3Bbf04XHN4zl5YBzlmfHbdpX9z/naVvZzuH0hW195WYfUxXpfTV53sdbv86tZW2/9+c/1v3wiPZf3Hb1+//vYfBMMoBFIE2gJQniPQGoAESVyQxAVJXJHENZS4+2t86PzRf737JTKIPphhcVRxdAujwSH2oLhfgssSXJbgshSXBZWB/aMEXAUjS6AwqTC5RUmoAAYSNkpgRQIrEliRwoqgoX85Hg6lQQf/naZgglWC3eIsVAYXlrBNCG1CaBNCmxLaQiXxzXab39zfL+2qe5IMLe/47H4sypaLSgnSlKBtQlBfEHTQapMStU4IkhT7JMU+SbFPU+xT2Iir90eTriM5eEGsLojdpsfiBeqJxevUE7xglGSB0bLAaFlgtC4wOq2irzqo1Nj0UE0P3SaHphXzEJpWyx8tXVqopFss6RZLusWabnFaFU9awfToJcG6JHi7IDitni/BaRV93Z2mBssSu2WJ3bLEbl1id7i6++9/Jo3K+LYz/LoqFpPzIWs6JP/Khygf0pcoGbOlQ4S3THjLlLdMecuUl49FEG/g5iPz1MB1YiBYr55ATQ0Ea9cTmTogkmqrpNqqqbZqqq2aag4fF3/DOBuYJ8at0+ISKnyI08S4hPoeAhNHQhINlURDNdFQTTRUE33hw+bengKheXLkOjUyocAvkZocmVDkl9DkcZFkcyXZXE02V5PN1WSHPIHj9pC798XzGEatIGqHULlAlK/0PBhECSRSIJECiVRIpELZh6HQC1qYpuAVA+8IOFIRobeqMM3AwtghjB3C2KGMHcoIxNhw4xeEGXZFsDucBYso3LwFYYIVwgghjBDCCCWMUEIbhsaaqwjO0SuK3jE0WEaxBimCU7RQpghlilCmKGWKUio98Ptux7l3gV4Q5VYgt8M4X+F4uRWoOAc5AQULKFhAwQoKVlBHBAP7nAjO0SuK3jF0rEzAZieCU7RQpghlilCmKGWKUipBONz0hGkKXjHwjoDRigp3PmGagYWxQxg7hLFDGTuUEQiysQ4oxpP4isN3FI7WVKwNivEcLpw1wlkjnDXKWaOcVB99/Z1VdL+/n0RBATkwxRy9cY5yK5DbYZyAggUUrKAOBXUoqGOFGh25nqvE8W1T7LcIEZyihYE3BJxTeeQUvGJgxmth7BDGDmUEKiNQGYEralSwK0d+KxGmGVgIdoOzOZNEzrArgiU8FsIIIYxQQpsS2pTQtmIGA7tu9IccMZ7DhaI3DJ1zqeQcvaJoynOhTBHKFKVUKqVSKZUrbnjurt3/Z2Rm3qzdMzKPbGaRfP5Gnj9JeJh5ZF62zEuS+Vx0XpLOp6vz6d4Q7ofY118Vhv9gECZRMAe5NcbdbmQIcgpyW4wTUIeAOhTUoaAOBXVEMKCNn8EpOmfgNQHHSuQeVgZm3BNGoDAClRGojEBlBGJsoNWO0wycE+waZ8Eq8m4DjLKEbUJoE0KbEtqU0KaENgwNNsRzPIfnFL1maLCOArvtZmjKRKFUCqVSKZVKqVRKZRj2/qw12MfigYlxmhiXKDDPE+Nue2o4cJ0WJ4mGSqKhkmioJhqqhC/AV9ds+KJoXRS9XRLN1C/wVTgZvmjMZJHpssh0WWS6LjI9tdJnm0Dw19XJwbokeLsgOLXI/d/Oc9FLBkuW2C1L7JYldusSu1OrG2hR4V9dLwjXZeHbReGpdR7aMcDGLxs6WWa9LLNellmvy6z3Vv1kQ170DaGXFBTcgGCO3tpfSH4SBXcgKKhsQXNUVLaiYhQVE+P6Khqb31gTG+GFwzcUnnPJxGvGx3M4Z6Vw1giXu3LWKCdVOakoHWkfw7hQ9IahcyoTvLy8X9zP0JSHQpkiVN5KmaKUSqVUonC0b4sFCMlvOD4n88ELLPCt+yxPOiqkQULmr6RBSupVUu8N7uiP//Bv6HWknxIE2gBQjtzurnICFAIhJggiT5CcFJGnSOKKJB5i5r8yjaACkxuUzOG7h4d+dqtjhIR9Eli8wHkqLF5hRQorAkB/HxMmBQU3IJijt4aqw9uuhEHUIEFlC5qjorIVFaOoGIALtSExVnB0A6M5ngBUH4FuI4bidglugeC5Km6B4rIUl+UhoW1d6K6uEAdiKwzDVOSCYRsIE0yCYBIEk6CYBMUkhClgJxe1kSsKM+yKYHc4GymNe5awTQhtQmgTQpsS2pTQBqGBzVvM3q0YS6ArHN3BKFY33h+zxnZi4bIElyW4LMVlKS4LIoP7tbjtWnGaglcMvCNgrHgCv1mNb71iBAojUBiByghURqCHhfZkBcEc5NYYd7tnL8gpyK1Axbcb+oJ7lkDBAgpWULCCghXUEcGArU8zeE7Ra4aOFYiHVoqOFYsHpzwUyhShTFHKFKVMUUolCIcbljCdM/CagNGS8m445/YFxWnGPGHsEMYOZexQxg5lBIJsrI+J8TmHrykcrajA1nN2D84cz1kpnDXCWaOcNcpZo5zUC/3ry0P/P/v8+evX/wG3uKPz
