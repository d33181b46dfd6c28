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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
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
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}}
      order-early-child-finishes-first: {tasks: {early: skipped}}
      order-running-child-finishes: {tasks: {early: skipped}}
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
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
coverage:
  answered: 4802
  unsupported: 0
  cases: eNrtneuO4zYShd+lf4+ARFW+5VWCxUBjs7udUUteSU6nN8i7L3XrtmSSOof6FcACBhmYX0k8h0WybNOTv5+ez1XdfK9MbrLaPP32lD2ux/W4HtfjelyP63E9rsf1uB7X43pcj+tffj19e6ov5vj0299P2fFoLo05JVn+nn3UyblI8nNjqixPXqryenn6ramu5tvTjyorjq9JU06bk/dz8zrEjugxN1mV/DB5+Z5kyXN2zq+VcTXWr2XVJMdzdbyemxnQPy7Ly8I4W5rXzIa+lmVt6qRsXk31fq5naPtoq6zJ6p+uO+WmeLGBRZ28ZZek/NNU7V+mjA2ylpzMX56Xk/J56tPYnn8Mj/c22Odnf9rO16aZh1fmD3PsBqV6m7Z0sFX00wY29oVT+V7MiNbUsKi6vFZH03b9rql5Px9nNnUj3D6nbiqTzfrzXlY/h+70XcuK013HWr1WdN0kfbZ9dT2prrlxYM82xT6Hz3s3U5xq674xjrb2b3Xy3mZJdS3qe6DKjrbTxhr00byeixcHYZ6vbXZleW71F45+1j/Plzq5Fuavi9Vt+/pm3n6Yygd2vTnXyX+v5vqVGDfUJavGbO7Ty9Reym9LO2DltZnPvPxcW+ePZXG0vchOp3ra8HzO8z+z/GqG4bTz5cXUzQwqKzulJwk/NFTlm225yaf+9dw0yUuZ/PjopkyfeFPi6/XZhLlrbk28zNsvVXm6Hpvk7Zo350t+NrW7vcti83ZpPqbt7U3tcmSFGbdh/cPr8eldgrs6+r/zOC/7GTi3rm2/74Q1rL3psKgNQ3vJM7sM27lfz7BjntX1+fiJd1lVZ2+zNWpGT5bZpaCTOZZV1tz0qeOLcjJJ7mDXM9wx/bbRDevVrgZ1nfxxPb3YhvfX8mstmMDdGNm15/hqbnue2CSvz6ebGLsWjb3u7z1pmi67dpLZe36N0i3iWfI6ZLJ4Op8z6rJ3v76NT7oWt4yZ59DkxTEf2wf0S0vt5k7Xyho83UGmxP0SOW1vN4j3yu7o9XzBmXLtGnq35AyIw4OvV+2w2ht8LfjduvyJnm2CWgF2SJ6TVzuU9XwOjkRrRVb322c7SYpmTvSvWuvalLhdiGZAvzHMx2TK2MxNCmNON+MzAN1+ZxP1dO9GYZOp3QJuM7do95f5GJbVqd2Vu61ibBuHfEjp5HrpU68bwGlgv3v0Vc25m2XjDMpe7Loxhe092q6Wpc3bct52Leza3G44xbDj2leKVmWWGzub8662OrebRnb9qq2Wgo92wE9tz8YqZho4XSkqYxe749e4t/Nqsixdunqg+Bh2xbqxy00/ABOif2g/MG2PpzlyGSuCfvo/27lteudMW65Mc+ETbrszDHVPJOXFTLEXu9qc+md/3vJYXmdPfjV5V8qNw2XL1np2ow5pk/yrZ11i3EPjuI/7kd1aPYIn+GdCTdedDrTrR9OOXD8DM7usZ6e8PP6cQsN8thXAsB533xVOh+E9s2PaFglfi2fydi6GQWnnf4uNIX1ydvth0m6SfRUxqS7cyM3s7oHu1d7W25r5pvFz+3a2di51byle7OaQzJ9/v1u651VlmuqjrymT9m+Txa5vLNqdLzfPVsm5GjaHbrpNMTsNss+9rLGl2fhe5w67e4fSt3TDZWwf23qlKIcp3T1zBK1ZtR2q5vzWrTvT3s4buy2xX86GSnMJrsvn/p59OTCyLdQyw9511/1Z+3yVHZu7Dcnqat+GFF/jNTbfFNy35f97u7baev57W893hf2Q1r//+ssvv/4HwTAKgRSB9gCUpgi0BSBBOi5IxwXpuCIdV1/H2z/DpvN7d37hW2AQXTDD4qji6B5GvUPsQHG/BJcluCzBZSkuC0oD+44HzoKBJVCYVJjcoySUAD0JGyWwIoEVCaxIYUXQ0L+dT6fcoIP/SVMwwSrB7nEWSoORJWwTQpsQ2oTQpoQ2X0p8t9Xm9/a/Y7na7iR9yevfu8NBETEaEbPnY3zJEIzZ7CKCItyWCOMkwjiJME4jjIMz7uajraVKA4qND9X40H10KJyUjlA4Nx2x8cMj8RZLvMUSb7HGWxyVxeFKCQmNjtToyH1sZFQC95FR+Rss2pYjJdpciTZXos3VaHOjMnepzMOCV8Tqith9fGxUDo+xUVm8UHMisbLCaFlhtKwwWlcY7c3o7vucSQ0yfHoZKGEDMSkfwvcs/YUPUT7Em5uBmD0dIrxlwlumvGXKW6a8fCyC+ERtOTKNDdxGBoL56gjU2EAwdx2RsQMisbZKrK0aa6vG2qqx5vBxC3XwUmAaGbeNi4vI8D5OI+Mi8rsPjBwJiTRUIg3VSEM10lCN9IUPWyyTl0PT6MhtbGREgo+RGh0ZkeRjaPS4SLS5Em2uRpur0eZqtEOOwOG4x9Lnvw4MozYQdUCoVCDKlXoODKIEEimQSIFEKiRSod77IfDDVz9NwRsGPhBwICPAj039NAMLY4cwdghjhzJ2KCMQY/2Fnxdm2A3BHnAWTCJ/8eaFCVYII4QwQggjlDBCCW0YGiquAjhHbyj6wNBgGoUKpABO0UKZIpQpQpmilClKqXTAn6cXlz4LdIIotwG5A8a5EsfJbUDFKcgJKFhAwQIKVlCwgjoCGFjnBHCO3lD0gaFDaQIWOwGcooUyRShThDJFKVOUUgnC/qLHT1PwhoEPBIxmlL/y8dMMLIwdwtghjB3K2KGMQJANVUAhnsQ3HH6gcDSnQmVQiOdw4awRzhrhrFHOGuWkuujb76yC5/fdJAoKyIFdTNEHpyi3AbkDxgkoWEDBCupQUIeCOjao0YH7tZk4fNoU+m1BAKdoYeAdAadUP1IK3jAw47UwdghjhzIClRGojMANNSrYnQO/ffDTDCwEu8PZlOlEyrAbgiU8FsIIIYxQQpsS2pTQtmEGA7tv8IcZIZ7DhaJ3DJ1yXUk5ekPRlOdCmSKUKUqpVEqlUio33PDc3bv7d48WPlm7Z2QZ2S0i6fKDHO8kHMwysixbliXJcl90WZIud1eXuzsj2h9W335V6H9j4CdRMAW5LcbNDzJ4OQW5PcYJqENAHQrqUFCHgjoCGFDGL+AUnTLwloBDKXIPKwMz7gkjUBiByghURqAyAjHWU2qHaQZOCXaLs2AWOY8BBlnCNiG0CaFNCW1KaFNCG4Z6C+IlnsNTit4yNJhHntN2CzRlolAqhVKplEqlVCql0g87f7HqrWPxwMg4jYyLFJimkXHzmhoO3MbFSaShEmmoRBqqkYYq4Qvw1TUbvipaV0Xv10Qz+Qt8FU6GrxozWWW6rDJdVpmuq0yPzfTFIpD/GTUXrGuC9yuCY5Pc/e08F71msGSN3bLGblljt66xOza7gRI15qfWbLiuC9+vCo/Nc9+JATZ+3dDJOutlnfWyznpdZ70z6ycH8oKfEDpJQcEdCKboo92J5CZR8ACCgsoWtI+KylZUjKJiQlyXRUPxGypiA7xw+I7CU64z4Zxx8RzOWSmcNcL1XTlrlJOqnFSUDpSPflwoesfQKdUTPL2cX9wv0JSHQpkiVL+VMkUplUqpROFg3RYKEJLfcXxK9gdPMM+37os86aiQBgnZfyUNUlKvknpneEt//UO+vo8j3ZQg0A6AUuRxd5njoRAIMUEQeYL0SRF5inRckY77mOWvTAOowOQOJVP46f6hXzzqGCBhnwQWL3A/FRavsCKFFQGgu47xk4KCOxBM0UdD2eEsV/wgapCgsgXto6KyFRWjqBiA85UhIVZwdAejKd4BKD881UYIxe0S3ALB+6q4BYrLUlyWg4SOdaGnunwciG0wDFORCobtIEwwCYJJEEyCYhIUk+CngJNc1EGuIMywG4I94GwgNe5ZwjYhtAmhTQhtSmhTQhuEeg5vMWe3QiyBbnD0AKNY3jh/zBo6iYXLElyW4LIUl6W4LIj0ntfijmuFaQreMPCBgLHk8fxmNXz0ihEojEBhBCojUBmBDhY6k+UFU5DbYtz8zJ6XU5DbgIrnB/q8Z5ZAwQIKVlCwgoIV1BHAgKNPC3hK0VuGDiWIg1aKDiWLA6c8FMoUoUxRyhSlTFFKJQj7CxY/nTLwloDRlHIeOOfOBYVpxjxh7BDGDmXsUMYOZQSCbKiOCfEph28pHM0oz9Fz9gzOEs9ZKZw1wlmjnDXKWaOc1JH+59tT9z/v/Puff/4P6s2Q2g==
