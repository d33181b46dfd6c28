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
coverage:
  answered: 4437
  unsupported: 281
  cases: eNrtne9u2zgQxN/Fnyug5a78p69yOASqzcRubcsnyZcWRd/9JDtuYoekZpbfrhZQtIh+I+0MN+hGotufk8dN03YPjd/6qvWTz5PqDzqOf8JR3Y/7cT/ux/24H/fj/zC2GM4EwftscD/ux/24H3/KMfkwaQ9+Ofn8c1Itl/7Q+VVRbZ+rH22x2RfbTeebals8NfXxMPncNUf/YfKlqfbLddHV16eL5023ftFe0F11OPQXPJ+v975oj/1N2rb4elw99See1/XWB+H22+ZQNL5arn1btNXO9+Ws/PeiPnbtZvWq2bTtZv9UbH31WKz7E23xWG22x+Yd0V+9qNq+iO2P4lA1ft/dEuevFl/8cIOBjwDDDdqiW/uiOe4jzL7uf3m/8qtb4LluvhW97VV/CV81q/r59zXqZuWbYud3X/rf/PdDte+hL/6xbvzFd3E8tF0fy67w/clr4T9Hf+zz66r2W7FpTyW8xFw9VZubu/TXGCqo66Kt69tzx33xVPshrKJ67M5f2Q/FV1vfdMW2bvuTm64tltWx9ah4ud5sV0Nljf/ql91rNGdhu677ay83zfK46XrmsK2Wr8tZ1I/nDriIzgb87tD96Puw7ZelqXfXjRpG3izsGTh9dbnuTfUVN7vAyaEZh9YMnz0F3q2rrniq/h1W6Jp5bd7rr99m/zwsb7XdPqyGb5T+D5dvlr8+ffz46W8EwygEUgSaA5BzCDQFIEEKF6RwQQpXpHCNFT78eun7v04PVD8kFjEEMyyOKo7OYTS6xAEUz0twW4LbEtyW4ragNthWeBe8sAQKkwqTc5SEGuBMwkEJ7EhgRwI7UtgRtPS7zWq19eji/6YpmGCVYOc4C7XBhSViE8KbEN6E8KaEt1hLPOw2+4fh98sQPPxNMow3fvXyd/djtW05lUWkFtHcIDo1BC0qZxbV1CASS3xiiU8s8aklPoWDePPj2NXUYRZnaDVDO7dr8QYNaPE+DYgzVkkygpaMoCUjaM0I2tbRbyYoq9YuVbt0bpbamvkstfXy60hnk4o9YrFHLPaI1R6xrYuvRkG7OkesOeJ5htjWzxexraPfTqdWseTELTlxS07cmhN3vLtb3x0PV4PKy8O0+OOqlMbxkiktcR95ifKSU4uSmjktET4y4SNTPjLlI1PePqYgnsCNK51VODUKwX4NCNUqBHs3oLQuiFhjFWusao1VrbGqNRxel37COCp0Rt3UpjN0+FmnRp2hv89C40qIMVAxBqrGQNUYqBpz4WVjT08BqTMrp1alocEvSjUrDU1+kZrXRczhijlcNYer5nDVnFBAeH629/558TiGUSVELRDKCUSFWi+AQZRAJgUyKZBJhUwqVH0cij2ghWkKLhl4QcCJjog9VYVpBhYmDmHiECYOZeJQxiDGxge/KMywJcEucBZsovjwFoUJVogghAhCiCCUCEIJbxiaGq4SOEeXFL1gaLCNUgNSAqdooUIRKhShQlEqFKVcBuDfm+nGngUGQZQrQW6BcaHGCXIl6NiBnICGBTQsoGEFDSvoI4GBc04C5+iSohcMnWoTcNhJ4BQtVChChSJUKEqFopRLEI4PPXGagksGXhAw2lHxySdOM7AwcQgThzBxKBOHMgZBNjUBpXgSLzl8QeFoT6XGoBTP4cJFI1w0wkWjXDTKWQ3Rb99ZJff7h0kUFJADS3TojR3KlSC3wDgBDQtoWEEfCvpQ0EeJBp243tCJL0+bUp9FSOAULQw8I2BH1eEouGRgJmth4hAmDmUMKmNQGYMltSrYlROflYjTDCwEO8NZxxThGLYkWCJjIYIQIgglvCnhTQlvJbMY2HWTH+RI8RwuFD1jaMeV4ji6pGgqc6FCESoUpVwq5VIplyW3PO+uffrg9siTtfeMjCOzUcSN3yjwk0SAGUfGbcu4JRmvRcct6Xi5Ol7uDbEfXhS/eVUY/8EgTqKgA7kpxt1uZIhyCnJzjBPQh4A+FPShoA8FfSQwYIwfwSnaMfCUgFMt8h5WBmbSE8agMAaVMaiMQWUMYmxk1E7TDOwIdoqzYBcFtwEmWSI2IbwJ4U0Jb0p4U8IbhkYH4jGewx1FTxka7KPIbrsRmgpRKJdCuVTKpVIulXIZh4Mfa43OsbjQqFOjzmjQOaPudqaGhVObToyBijFQMQaqxkCVyAV4dc3Ks9SapZ7nqJn+BV6Fk/KsNZOs0CUrdMkKXbNCt3b66BAIfrraLNYc8TxDbG3y8Nt5Tp2zWJITt+TELTlxa07c1u4GRlT4U9cZcs2Tz7Pk1j6P7Rhg9XlLJ3nRS170khe95kUf7PqrDXnJJ4RBUlBwBoIOvXW4kcIkCi5AUFDbgtaoqG1FzShqJsWduuhl+E0NsQleOHxG4Y4rJt0zIZ7DuSiFi0a42pWLRjmryllF6cT4GMeFomcM7ahK8PYKvrgfoakMhQpFqLqVCkUpl0q5ROHk3JYSCMnPON6R9eANFnnrPsqTiQoZkJD1KxmQkn6V9HuDD/TrP/wbexwZpgSBZgDkkNu965wIhUBICILYE6QmRewpUrgihceY8VemCVRgcoaSDr57fOlHtzomSDgngc0LXKfC5hV2pLAjAAzPMXFSUHAGgg69NdQdwXElDqIBCWpb0BoVta2oGUXNAFxsDEmxgqMzGHV4AVB/RKaNFIrHJXgEgteqeASK21LcVoCEtnWhu7piHIiVGIa5cIJhMwgTzIJgFgSzoJgFxSzEKWAnF7WRKwkzbEmwC5xNtMZ7lohNCG9CeBPCmxLelPAGoZHNW8zerRRLoCWOLmAU65vgh1lTO7FwW4LbEtyW4rYUtwWR0f1a3HatNE3BJQMvCBhrnshnVtNbrxiDwhgUxqAyBpUxGGChPVlR0IHcFONu9+xFOQW5EnR8u6EvumcJNCygYQUNK2hYQR8JDNj6NII7ip4ydKpBArRSdKpZAjiVoVChCBWKUqEoFYpSLkE4PrDEacfAUwJGWyq44ZzbF5SmmfCEiUOYOJSJQ5k4lDEIsqk5JsU7Dp9SONpRka3n7B6cMZ6LUrhohItGuWiUi0Y5qxf614fJ6T9r/fnr1395FH0X
