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
coverage:
  answered: 4456
  unsupported: 282
  cases: eNrtne2Om0gXhO/Fv4OU5Rz8kVtZvYoYuz1mg40X8M6Ootz7NmDPDJ7upqr598ZI+ZB5Ck5VH0gH2snPxb6om/Z7bUqTN2bxbZH/Rtvld9jyx/bYHttje2yP7bH9P0xbIvY4wcfc4LE9tsf22H6XbfFl0ZzNdvHt5yLfbs25NbskL1/y1yYpTklZtKbOy+S5ri7nxbe2vpgvi6c6P20PSVuNdycvRXu4am/oMT+f7QGH/dXJJM3FnqRpkr8uu2e74+VQlcYJNz+Kc1KbfHswTdLkR2PL2Zl/k+rSNsXuXVM0TXF6TkqT75OD3dEk+7woL/Unwh49yRtbRPmanPPanNp7Yvg0eTLdCTreA3QnaJL2YJL6cvIwp8r+MGZndvfAS1X/SKztnT2Eyetd9fJ2jKremTo5muOT/cX8e85PFnoy+6o2N9/J5dy0NpZjYuzOsfDvi7nY/Nq8+ZEUTV/CNeb8OS/uzmKP0VVQVUlTVff7LqfkuTJdWEm+b4dPTl3xeWnqNimrxu4s2ibZ5pfGoOLtoSh3XWW1+cts2/doBmFzqOyxt0W9vRStZc5lvn0fzqTaDx1wE53zpk3y02tS2ZGw6jZvzZDriBhOOuTdVTwe+h7pzmBD6lto11XeJWfjvR/iN7gr5zqCA5FUZzPGnu01shvO/XbIbXW5O/PB2P15fbwN1/Zgkz19Rrrefa+sb4zP0G3cuyunu46eXn2GR/hbQw0xjMDGtG03csOFlSc72zRltf0xhq6XdFXfLtr+yeF4GF5yO6a2kZOu368nPBan66DYz5IOu0mG5jTHc/tq7zFd6nV1HN+E3MiHi3YA+k+HWLugHTtvcbn39im1h9yOaP5Pd/WNmfcb0/jz++uqNm39mph/jP25+11/CxnvPHW3x9LsrZOiNkNr9ZfbGLOXQZ5c78BNW5Rl5676EPcb1h3vrrRuTz9cxtZom8ie9HpJ9+e8gTasxg5VWxz7+8642vud/V3/1FnruRu8z8vGRzfVfjhoH/7bkV+6+1telt93Xen2N7fW+vOPr1//+B+CYRQCKQKtAShNEWgJQIIULkjhghSuSOHqK7z7cb3x/9m/UfgSGEQXzLA4qji6hlHvEDtQPC/BbQluS3BbituC2qDM8S64sgQKkwqTa5SEGmAg4aAEdiSwI4EdKewIGvpjsduVBh38N5qCCVYJdo2zUBvcWCI2IbwJ4U0Ib0p487XEdzvj+979epsydn+SDNPO65/d11kDoYoRaYxoHSHqG4IWZasY1TJCJDHxSUx8EhOfxsSncBAfnkeMZh3R4hlanaFdx2vxBnVo8T51iGeMkswIWmYELTOC1hlBx3X0hxlUrDZeqvHSdbQ0rpkHaVwvv0/p4qQSH7HERyzxEWt8xHFdPJoKxqvniHWOeD1DHNfPN3FcR3+cncaKZU7cMidumRO3zonb392NaS/n0UTl+sTR/7gqpEl5yZKWpF95ifKSvkVJzZqWCB+Z8JEpH5nykSlvH1MQT+CmlWmscBkpBPvVIdRYIdi7DmXsgEhsrBIbq8bGqrGxamw4vC78hHFSmEbqlnG6iA4fdBqpi+jvQRg5EhIZqEQGqpGBamSgGpkLL5t6egpI02jlMlYZ0eA3pUYrI5r8Jo0eF4kOV6LD1ehwNTpcjU7IIbwu0fj0vHgaw6gMojYIlQpEuVrPgUGUQCYFMimQSYVMKlS9H/I9oIVpCs4YeEPAgY7wPVWFaQYWJg5h4hAmDmXiUMYgxvonfl6YYTOC3eAs2ET+yZsXJlghghAiCCGCUCIIJbxhaGhyFcA5OqPoDUODbRSaIAVwihYqFKFCESoUpUJRyqUDfltxOPUs0AmiXAZyG4xzNY6Ty0DHKcgJaFhAwwIaVtCwgj4CGDjPCeAcnVH0hqFDbQJOdgI4RQsVilChCBWKUqEo5RKE/ZMeP03BGQNvCBjtKP/Mx08zsDBxCBOHMHEoE4cyBkE2NAMK8SSecfiGwtGeCk2DQjyHCxeNcNEIF41y0Shn1UV/fGcVXO/vJlFQQA4sMUVPnKJcBnIbjBPQsICGFfShoA8FfWRo0IHjdZ14fdoU+i5CAKdoYeAVAadUHSkFZwzMZC1MHMLEoYxBZQwqYzCjRgU7cuC7En6agYVgVzibMkWkDJsRLJGxEEEIEYQS3pTwpoS3jBkM7LjBL3KEeA4Xil4xdMqVknJ0RtFU5kKFIlQoSrlUyqVSLjNueD4du/+XCyaerH1mZBpZTSLp9Ikcf5NwMNPItG2ZtiTTtei0JZ0uV6fLvSO6L0N/fFXo/4uBn0TBFOSWGHe/kMHLKcitMU5AHwL6UNCHgj4U9BHAgGn8BE7RKQMvCTjUIp9hZWAmPWEMCmNQGYPKGFTGIMZ6ptphmoFTgl3iLNhFzmWAQZaITQhvQnhTwpsS3pTwhqHeCfEUz+EpRS8ZGuwjz2q7CZoKUSiXQrlUyqVSLpVy6YedX2v1zmNxYaROI3WRBtM0Unc/p4aFyzidRAYqkYFKZKAaGagSuQCvrln5LLXOUq/nqJn+BV6Fk/JZYyazQpdZocus0HVW6LGdPjkJBL9dHS3WOeL1DHFsk7vfznPqOYMlc+KWOXHLnLh1Ttyx3Q1MUeFvXc+Q6zz5epY8ts99KwZY/byhk3nRy7zoZV70Oi96Z9ePFuQFnxA6SUHBFQim6KndjeQmUXADgoLaFrRGRW0rakZRMyGu76Lr5Dc0iQ3wwuErCk+5YsI94+I5nItSuGiEq125aJSzqpxVlA5MH/24UPSKoVOqEry9nC/uJ2gqQ6FCEapupUJRyqVSLlE4OG8LCYTkVxyfkvXgDeZ56z7Jk4kKGZCQ9SsZkJJ+lfR7h3f0+z/863sc6aYEgVYAlCKn+9Q5HgqBkBAEsSdITYrYU6RwRQr3MdOvTAOowOQKJVP47P6hn1zqGCDhnAQ2L3CdCptX2JHCjgDQPY/xk4KCKxBM0VND3eGcrvhBNCBBbQtao6K2FTWjqBmA801DQqzg6ApGU7wAqD88s40QiscleASC16p4BIrbUtyWg4SWdaGrunwciGUYhrlIBcNWECaYBcEsCGZBMQuKWfBTwEouaiFXEGbYjGA3OBtojc8sEZsQ3oTwJoQ3Jbwp4Q1CPYu3mLVbIZZAMxzdwCjWN84vs4ZWYuG2BLcluC3FbSluCyK967W45VphmoIzBt4QMNY8nu+shpdeMQaFMSiMQWUMKmPQwUJrsrxgCnJLjLtfs+flFOQy0PH9gj7vmiXQsICGFTSsoGEFfQQwYOnTBJ5S9JKhQw3ioJWiQ83iwKkMhQpFqFCUCkWpUJRyCcL+CYufThl4ScBoSzkXnHPrgsI0E54wcQgThzJxKBOHMgZBNjSPCfEphy8pHO0oz9Jzdg3OFM9FKVw0wkWjXDTKRaOc1Rv968ui/9+Kf/769R/dbpbl
