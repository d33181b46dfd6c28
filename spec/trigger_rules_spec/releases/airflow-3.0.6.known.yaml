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
    cases:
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
  branch-cannot-choose-nothing:
    about: A branch that returns None fails.
    affects:
    - branch-chooses-nothing
    cases:
      branch-chooses-none: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, join: upstream_failed, anyway: upstream_failed}, run: failed}
      branch-none-plain: {tasks: {pick: failed, a: upstream_failed}, run: failed}
      branch-without-children: {tasks: {pick: failed}, run: failed}
      group-branch-ignored: {tasks: {pick: [success, failed, success], a: [success, upstream_failed, success]}, run: failed}
  map-forgets-its-source:
    about: The scheduler does not pass the failure or skip of a source on to the task that maps over it.
    link: https://github.com/apache/airflow/issues/37091
    affects:
    - lenient-map-over-task
    cases:
      lists-one-source-skipped: {tasks: {load: upstream_failed}, run: failed}
      lists-skip-before-failure: {tasks: {load: upstream_failed}, run: failed}
      group-skipped-before-its-source: {tasks: {source: skipped, a: skipped, b: upstream_failed}, run: failed}
      map-source-skipped: {tasks: {src: skipped, other: success, m: upstream_failed}, run: failed}
      tie-at-end-of-blocked-maps: {tasks: {c: skipped, d: skipped}, run: success}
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
coverage:
  answered: 4476
  unsupported: 281
  cases: eNrtne2Sm0YXhO9lf5sqh3PQh28l9ZYLS7MrYiT0AvJm4/K9ZwBJu0gzQ/fwLxZVqbjE03C65wBjNEp+Pj0XddN+rU1p8sY8fXnKf6Pt9Dts+WN7bI/tsT22x/bY/gvTlog9TvAxN3hsj+2xPbbfZXv69NQczebpy8+nfLMxx9Zsk7x8zd+apDgkZdGaOi+Tl7o6HZ++tPXJfHr6VueHzS5pq/Hu5LVod2ftBS2Lpm2STXXY5G2Sb7c3O56LsvyRlyeTtPl30yRldXgxTXsDVXWSjys476irvd2zz28+L02bvFTJt7ekOpikqU71xoyJ98+T57wozda7u/leHI+3+491tT1t2mR/KtviWBamce/vAzH7Y/s23t8dNPlmrLHh/Kf6pr7h5M3l7El+2DoL/cceZ0iu2VV1exddt/++CBtYd9DzMDbHvLYHOJa5He+83jc32KbMm6bYXHFbkj1dvje2P7bmbw/d15NsinpzKtop0dZsqjpvP9TU84eq3RWHFy/sOodbM/RnP6wn2+RNk/x12r7YHa+7qjROuB+j2uSbnflYeVKd2qbYvmsKa/fwYnsuf052dkdzO6IXwh49ybveKt+SLvJDe0sMn9rG6E7wsa1vgO4ETdLuTFKfDh7G5pAcjNm+d8wFeK3q74m1vbWHMHm9rV6vxzjYBrIBjHI4mB+mTszfR9uD19ao6q39cG/23973XRr6HFByOjatzW+fmDvh/0/mZE/Q5s33pOjH7DIe+YvtwjFsj9GVWlX2qqhu950O9ko3XapJ/twOnxw6l3lpbG+UVWN3Ft0tKD81BhVvdkW57SqrzV9m075nOAjHfVcbe+ls3sc9qZ7HTX7MG3vvO9i7kR0yq25t8w4DMCKGkw4D01U87pEeGW4BQ69tu8q75Gy8t71whbtyzkM9EEl1NGPsxV5x2+Hc10NuqtPNmXfG7rc3h8twbXY22cM90jX5e2V9Y9xDl3G/3N3sjdpjeIRfG2p8J+zBxrRtN3LDFZjbm0S+LavN9zF0vvbt8+R8dfevuMfD8JrbMe0eOd2FcT7hvjicB8V+lnTYRTI0Z393Tbpb7vBMGj2r3MiHq3sA+k+HWLugHTuvDwPn3j6ldmcfsy/5j+7qGzP39173dVWbtn5Lumv+Len+1N9rxjsP3X20NM/WSdE9ObrW6i+3MWYvg/x6P2/tg75zV32I+4p1x7sprdvTD5exNXZPv0N1vqT7c15AG1Zjh6ot9v19Z1zt7c7+QTjczjoOgJvqeTjm8HC5sK/d7S0vy6/brnL7h0tn/fnH589//A/BMAqBFIFWAJSmCLQAIEEKF6RwQQpXpHD1Fd79c77v/9l/8/UpMIgumGFxVHF0BaPeIXageF6C2xLcluC2FLcFtYGdwsJdcGYJFCYVJlcoCTXAQMJBCexIYEcCO1LYETT0+2K7LQ06+FeagglWCXaFs1AbXFgiNiG8CeFNCG9KePO1xFc74fva/fsyY+yeJMOs8/zsfs7LhlPFiDRGtIoQ9Q1Bi7JljGoRIZKY+CQmPomJT2PiUziID+8tRrOOaPEMrc7QruK1eIM6tHifOsQzRklmBC0zgpYZQeuMoOM6+sMMKlYbL9V46SpaGtfMgzSul9+ndHFSiY9Y4iOW+Ig1PuK4Lh5NBePVc8Q6R7yaIY7r54s4rqM/zk5jxTInbpkTt8yJW+fE7e/uxrSn42iicn7h6H9dFdKkvGRBS9LPvER5Sd+ipGZFS4SPTPjIlI9M+ciUt48piDdw08o0VriIFIL96hBqrBDsXYcydkAkNlaJjVVjY9XYWDU2HF4XfsM4KUwjdYs4XUSHDzqN1EX09yCMHAmJDFQiA9XIQDUyUI3MhZdNvT0FpGm0chGrjGjwi1KjlRFNfpFGj4tEhyvR4Wp0uBodrkYn5BCeV2jcvS+exjAqg6g1QqUCUa7Wc2AQJZBJgUwKZFIhkwpV74d8L2hhmoIzBl4TcKAjfG9VYZqBhYlDmDiEiUOZOJQxiLH+iZ8XZtiMYNc4CzaRf/LmhQlWiCCECEKIIJQIQglvGBqaXAVwjs4oes3QYBuFJkgBnKKFCkWoUIQKRalQlHLpgK8LDqfeBTpBlMtAbo1xrsZxchnoOAU5AQ0LaFhAwwoaVtBHAAPnOQGcozOKXjN0qE3AyU4Ap2ihQhEqFKFCUSoUpVyCsH/S46cpOGPgNQGjHeWf+fhpBhYmDmHiECYOZeJQxiDIhmZAIZ7EMw5fUzjaU6FpUIjncOGiES4a4aJRLhrlrLroj99ZBdf7u0kUFJADS0zRE6col4HcGuMENCygYQV9KOhDQR8ZGnTgeF0nnt82hX6LEMApWhh4ScApVUdKwRkDM1kLE4cwcShjUBmDyhjMqFHBjhz4rYSfZmAh2CXOpkwRKcNmBEtkLEQQQgShhDclvCnhLWMGAztu8IccIZ7DhaKXDJ1ypaQcnVE0lblQoQgVilIulXKplMuMG567Y/f/hY2JN2v3jEwjy0kknT6R428SDmYambYt05ZkuhadtqTT5ep0uTdE91voj18V+v9i4CdRMAW5BcbdLmTwcgpyK4wT0IeAPhT0oaAPBX0EMGAaP4FTdMrACwIOtcg9rAzMpCeMQWEMKmNQGYPKGMRYz1Q7TDNwSrALnAW7yLkMMMgSsQnhTQhvSnhTwpsS3jDUOyGe4jk8pegFQ4N95FltN0FTIQrlUiiXSrlUyqVSLv2w82et3nksLozUaaQu0mCaRupu59SwcBGnk8hAJTJQiQxUIwNVIhfgq2tWPkuts9SrOWqmf4Gvwkn5rDGTWaHLrNBlVug6K/TYTp+cBIK/ro4W6xzxaoY4tsnd385z6jmDJXPiljlxy5y4dU7csd0NTFHhX13PkOs8+WqWPLbPfSsGWP28oZN50cu86GVe9DovemfXjxbkBd8QOklBwSUIpuip3Y3kJlFwDYKC2ha0RkVtK2pGUTMhru+i8+Q3NIkN8MLhSwpPuWLCPePiOZyLUrhohKtduWiUs6qcVZQOTB/9uFD0kqFTqhK8vZxf3E/QVIZChSJU3UqFopRLpVyicHDeFhIIyS85PiXrwRvM8637JE8mKmRAQtavZEBK+lXS7w3e0e//4V/f60g3JQi0BKAUOd1d53goBEJCEMSeIDUpYk+RwhUp3MdMf2UaQAUmlyiZwmf3D/3kUscACecksHmB61TYvMKOFHYEgO55jJ8UFFyCYIqeGuoO53TFD6IBCWpb0BoVta2oGUXNAJxvGhJiBUeXMJriBUD94ZlthFA8LsEjELxWxSNQ3JbithwktKwLXdXl40AswzDMRSoYtoQwwSwIZkEwC4pZUMyCnwJWclELuYIww2YEu8bZQGvcs0RsQngTwpsQ3pTwpoQ3CPUs3mLWboVYAs1wdA2jWN84f8waWomF2xLcluC2FLeluC2I9K7X4pZrhWkKzhh4TcBY83h+sxpeesUYFMagMAaVMaiMQQcLrcnyginILTDuds2el1OQy0DHtwv6vGuWQMMCGlbQsIKGFfQRwIClTxN4StELhg41iINWig41iwOnMhQqFKFCUSoUpUJRyiUI+ycsfjpl4AUBoy3lXHDOrQsK00x4wsQhTBzKxKFMHMoYBNnQPCbEpxy+oHC0ozxLz9k1OFM8F6Vw0QgXjXLRKBeNclYv9K9PT/3/1fjnr1//AnT1k0w=
