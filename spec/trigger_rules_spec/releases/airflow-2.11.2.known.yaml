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
coverage:
  answered: 4521
  unsupported: 304
  cases: eNrtne+So7YSxd9lPi9VG7r9b18ldWuLsTUzZDH4As7s3K199ysJsAFLoo/4lgxVqUxZvwado0ZqsJz8enrJ66b9XqtCZY16+vaU/YuO67/hyD6Pz+Pz+Dw+j8/j8/gnlC0RLU7wszb4PD6Pz+Pz+LccT1+emos6Pn379ZQdj+rSqlOSFe/ZR5PkZVLkraqzInmtq+vl6VtbX9WXp+c6K49vSVtNm5P3vH3rYwf0WKisTp5VUb0nWfKS5cW1Vq7G5q2q2+SY18dr3s6A7nJZUZXK2dK+ZTr0raoa1SRV+6bq97yZoebSWlmbNT9cZypU+aoDyyY5Z5ek+lvV5o8po4O0JSf10/NxUr1MfRrai4/+8t4Gff3sb935RrXz8Fr9pY52UOrztMXCWtEPHdjqD07VezkjjKlhUU11rY/KdP2hqX3PjzOb7Aib6zRtrbJZf96r+kffna5rWXl66JjRq0U3bdJl273rSX0tlAN70Sl2Gz7v2VR5arT7SjnazF9N8m6ypL6WzSNQZ0fdaaUN+mjf8vLVQaiXq8murCi0/tLRz+ZHfmmSa6l+XrRu3dezOj+r2gfa3uRN8t+rut4TY0RdsnrI5i69VOOl/LaYAauu7fzOK/JGO3+syqPuRXY6NdOGl7wo/s6Kq+qHU98vr6ppZ1BV61t6kvB9Q12ddcson7rPC9Umr1Xy/GFvmS7xpsT989kN89BsTLzM2y91dboe2+R8Ldr8UuSqcbfbLFbnS/sxbTcn1dORFqbchnUXb4ar2wR3dfR/+XBfdnfg3DrT7uhEVV36dB9NlS9Z0QyN/Xyn52WdFslzdfqYtusBPeVtXpU6+dpAU6JH3ZyhyM+5lyuVnTD8J6ozPcs201Z1elW3BOhvgHF7LyvJnpuqfja+uVrtzTzv2Uv+U1t+rK7lrOE1a1W/9vRzyLhVm5V185EejWN1mTebBczIaewEWZikHbeXlV1aGjOvuD/XOW1u1Fn7ZD3zj5hNOadc3V87x+q+62uozKxz+fnee317mRTsU6KfCC5FZvTW51vm99ixyJomP95wOwc12Xm2os3oqYiFoJM6VtrKUZ8sr40aT6kPsOsa7piuyLCTwFWvHU2T/HXV6XbSc2l1XzkmsLW3Nuapcc8TPSU2+WkUo1euodfduSdN00XajGQ9uqfHiGeBtMhkqXVeZ9Clz349D1e6lmNGzWecyYfD7GUu0C1EjZs7XWtt8LTemBKPC+q03dwt77W+fZr58jTlzIr7sED1iMOD+6d6WPUJ7uWBXcVvaK4TVAvQQ/KSvOmhbOYz9kAYK7KmK7bMTVK2c6L7VFtnUmK8bM2AroyYj8mUMdNCqdRpND49YKsjnainRzdKnUymYBhnbjf7zsawqk92Sjbz6tA2DHmf0vd5Qz0EdrVGVwPn9i4b7qDsVc8bU1ifw3S1qnTeVvO2623W6xcs/UlpVGaF0ndzYSvx3JQY2fVeiS8FH/WAn0zPhpp3GjidKWqlJ7vjfdzNfTWZli62eiw/+hqqac0yYQdgQnQX7QbG9HiaI5ehfuxu/xd9b6vOOWWK22ku3GDTnX6oOyLR684Ue9Wzzam79u2U/do2ot5UYQv/YbiGlWiOmCS/98wmxiM0jPtQvehCzCN4gt8SajrvWFDPH60Zue4OzPS0np2K6vhjCvX3s64X+/nYfrM8HYb3TI+pKSnvk2dyzst+UMz9b7AhpEtOWz0lpqTqSo5JLepGRnd3B9hP+4V89IQ1arwVe85W65J9AH3Vi0Myv/7jaum+r7rnC51jt5LF/HVb7B+bx5OFG7NLUfuuH9KNv6afjR80zwiZhR6Y27Nj16dmTrX1R/folJi/JrN011iaJbtQL3oI8rpf1ew8McX0/ZvdFuFWP4EMj/QP2MODeNdi80xpc01ZXlb9XGSvOYB6lHXdaQupZHgs8jZaA7t5uH+gWoKb6qU7Z1fHDKyBDNMvug/dn7XPl4eh2a6kWpd52i7viTY0j54rx0+572ZR0I+t381jq31+7e/HP//4+vWP/0gwGSWBWALtBVCaSqCtACJJx0nScZJ0nCUdZ1/HzT/9avmn3abzJTCILhhh5SjL0b0Y9Q6xA5X7RXJZJJdFclkslyVKAzO7S7OgZwFUTLKY3EtJUQJ0pNgoEisisSISK2KxItHQn/PTqVDSwb/REAywDLB7OStKg4EFbCNAGwHaCNDGgDZfSnzXZfJ38++hzjYrSVer92t3X6oBUTFBHBO0jwiyCQEHbXYxUduIIIqxj2Lsoxj7OMY+Fhsxej83qTqig1fE8orYfXysPEEdsfI8dQSvGCVaYTStMJpWGM0rjI7L6FEFFRsbH8rxofvo0Lhk7kLjcvle0sWFUrzFFG8xxVvM8RbHZfGkFIyPXhPMa4L3K4Lj8nkIjsvocXUaG0xr7KY1dtMau3mN3f7stl9cTQqV/jWt/3VVKCbFQ7ZwSPoVD2E8xKYoGLOHQwi3jHDLGLeMccsYly+LAN7ALUemsYHbyEBhvjoCOTZQmLuOyNgBoVhbKdZWjrWVY23lWHPwuPAbxsXANDJuGxcXkeFdHEfGReR3Fxg5EhRpKEUaypGGcqShHOkLHrb09lQQmkZHbmMjIxJ8iOToyIgkH0Kjx4WizaVocznaXI42l6MdcgT2+1oe3hcvYzJqI6IOEiolEeVKPQcmokgkkkQiSSSSRSJZ1Hs/5HtBK6YheIPABwAOZITvraqYRmBC7CDEDkLsYMQORgTKWH/h54URdgOwBzkrTCJ/8eaFAZYAIwgwggAjGDCCAW0yNFRcBXCM3kD0AaGFaRQqkAI4RBNkCkGmEGQKQ6YwpNIB37ZpLr0LdIJSbiPkDjLOlThObiNUnAo5EgomoWASCmahYBbqCGDCOieAY/QGog8IHUoTYbETwCGaIFMIMoUgUxgyhSGVQthf9PhpCN4g8AGApRnlr3z8NAITYgchdhBiByN2MCJQyIYqoBAP4hsMP0C4NKdCZVCIx3DCrCHMGsKsYcwaxqS66PF3VsH9/m5SCpKQE3YxlV44lXIbIXeQcSQUTELBLNTBQh0s1LGRGh04n8nE/m1T6LcIARyiCYF3AJxC/UgheIPAiNeE2EGIHYwIZEQgIwI30KjIzhz4rYSfRmAC2J2cTZFOpAi7AVjAYwKMIMAIBrQxoI0BbRtkMGTnDf6QI8RjOEH0DqFTrCspRm8gGvKcIFMIMoUhlQypZEjlBhueh3Pb/xzYwpu1R4aWkd0iki5fyPEk4WCWkWXZtCyJlvvCy5J4ubu83N0ZYX6IPf6q0P9g4CelYCrktjJuvpHBy7GQ28s4EuogoQ4W6mChDhbqCGCCMn4Bh+gUgbcAHEqRR5gRGHGPEIGECGREICMCGREoYz2ldphG4BRgt3JWmEXObYBBFrCNAG0EaGNAGwPaGNAmQ70F8RKP4SlEbxFamEee3XYLNGQiQSoJUsmQSoZUMqTSDzt/1uqtY+WBkXEcGRcpME0j4+Y1tThwGxdHkYZSpKEUaShHGsqAL4KvrtHwVdG8Knq/JhrJX8FX4WD4qjGjVabTKtNplem8yvTYTF8sAoW/ro4O5jXB+xXBsUnu/nYei14zWLTGblpjN62xm9fYHZvdghJV/KvrFeG8Lny/Kjw2z307BtD4dUNH66ynddbTOut5nfXOrJ9syAu+IXSSJAV3QjCVXtqdSG5SCh6EIEllk7SPLJXNUjEsFRPibBb1xW+oiA3whOE7CE+xzoRzxsVjOGYlYdYQ1nfGrGFMKmNSpXSgfPTjBNE7hE6hnsjTy/nF/QINeUiQKQT1myFTGFLJkEopHKzbQgEE8juMT8H+yBPM8637Ig86SqBBBPafQYMY1Mug3hlu6Pt/+Nf3OtJNkQTaCaBUcrmHzPFQEkhiAknkkaRPLJHHko6zpOM+Zvkr0wBKYnInJVPx1f1Dv7jVMUCKfSKxeBL3k8XiWayIxYoEoLuO8ZMkBXdCMJVeWpQdznLFD0oNIqlskvaRpbJZKoalYgScrwwJsSRHd2I0lXdAlB+eaiOEyu0iuQUk7yvLLWC5LJbLcpCibV3SXV0+TohtZJhMRUoybCfCSCaBZBJIJoFlElgmwU8JdnJBG7mCMMJuAPYgZwOp8cgCthGgjQBtBGhjQBsD2kSoZ/MWsncrxALoRo4exKgsb5w/Zg3txJLLIrkskstiuSyWyxKR3v1a2HatMA3BGwQ+ALAseTy/WQ1vvUIEEiKQEIGMCGREoIMV7cnygqmQ28q4+Z49L8dCbiNUPN/Q592zJBRMQsEsFMxCwSzUEcAEW58W8BSitwgdShAHzRAdShYHDnlIkCkEmcKQKQyZwpBKIewvWPx0isBbAJamlHPDObYvKEwj5hFiByF2MGIHI3YwIlDIhuqYEJ9i+BbCpRnl2XqO7sFZ4jErCbOGMGsYs4YxaxiTOtC/vzzZ/9nnr9+//w/tOr4U
