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
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}, reruns: [route]}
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
      clear-source-of-group-that-then-fails: {tasks: {load: [upstream_failed, upstream_failed], log: [success, success]}, run: success, reruns: [list_files, 'log[0]', 'log[1]']}
      group-skipped-before-its-source: {tasks: {source: skipped, a: skipped, b: upstream_failed}, run: failed}
      lists-one-source-skipped: {tasks: {load: upstream_failed}, run: failed}
      lists-skip-before-failure: {tasks: {load: upstream_failed}, run: failed}
      map-source-skipped: {tasks: {src: skipped, other: success, m: upstream_failed}, run: failed}
      mark-source-failed-then-clear-map: {tasks: {load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
      mark-source-skipped-then-clear-map: {tasks: {list_files: skipped, load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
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
  clear-of-index-takes-whole-task:
    about: A clear of one index with downstream clears every index of that task too.
    link: https://github.com/apache/airflow/pull/56346
    affects:
    - cleared-map
    cases:
      clear-one-index: {tasks: {load: [success, success], report: success}, run: success, reruns: ['load[0]', 'load[1]', report]}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[0]', 'load[1]', report]}
  cleared-map-keeps-its-length:
    about: A cleared map over a map keeps its length though an index of its source now fails.
    affects:
    - cleared-map
    cases:
      clear-shortens-map-over-map: {tasks: {load: [success, success]}, run: success, reruns: ['fetch[0]', 'fetch[1]', 'load[0]', 'load[1]']}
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
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  is-wrong-about-what-the-clear-of-one-index-takes-in:
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]', 'load[1]']}
      clear-index-out-of-the-group-and-back: {run: success, reruns: ['pull[0]', 'pull[1]', 'scale[0]', 'scale[1]', total]}
      clear-index-takes-a-whole-map-below: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]']}
      clear-index-takes-setup-of-member-without-it: {tasks: {check: upstream_failed}, run: failed, reruns: [create, 'load[0]', 'load[1]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]', 'work[1]']}
      clear-index-takes-whole-setup-of-outside-task: {run: success, reruns: ['create[0]', 'create[1]', 'load[0]', 'load[1]', total]}
      clear-leaves-removed-index-that-is-not-cleared: {tasks: {each: [success, success]}, run: success}
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-rejected-unexpanded-map: {tasks: {each: upstream_failed}, run: failed, reruns: []}
      clear-removed-index-keeps-its-item: {tasks: {each: [success, success], last: [success, success]}, run: success}
      clear-removes-index-that-was-not-cleared: {tasks: {split: [success, failed], each: [success, success]}, run: success, reruns: ['each[0]', 'split[1]']}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
      cleared-map-that-is-not-queued-keeps-its-length: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed, reruns: ['split[0]', 'split[1]']}
      mark-failed-keeps-the-choice: {tasks: {route: failed, full: success}, run: success, reruns: [full]}
      new-choice-needs-a-clear: {tasks: {full: upstream_failed}, run: failed, reruns: []}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [failed], b: [upstream_failed]}, run: failed, reruns: [d, 'e[0]']}
      pair-mapped-choice-above-mark: {tasks: {a: [success, failed, success], f: [upstream_failed, upstream_failed, skipped]}, run: failed, reruns: []}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, failed]}, run: failed, reruns: ['b[1]']}
      tie-of-rejection-and-failed-source: {tasks: {each: [success]}, run: success, reruns: ['each[0]', route]}
  skips-the-wrong-tasks-after-a-branch:
    cases:
      failed-index-of-branch-rejects-nothing: {tasks: {route: [failed, failed], tidy: [success, success]}, run: success}
      order-branch-rejects-queued-always: {tasks: {notify: success}, run: success}
      pair-branch-above-lists: {tasks: {f: failed, g: success, c: upstream_failed}, run: failed}
      pair-branch-above-mapped-choice: {tasks: {a: failed, b: [upstream_failed], g: [upstream_failed]}, run: failed}
      pair-branch-above-nested-map: {tasks: {a: failed, d: [success], f: upstream_failed}, run: failed}
      pair-branch-above-skip: {tasks: {c: failed, b: [upstream_failed, upstream_failed], e: failed, f: upstream_failed}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: failed, d: [upstream_failed, upstream_failed]}, run: failed}
      pair-branch-with-trace: {tasks: {c: success, a: failed, b: upstream_failed}, run: failed}
      pair-mapped-choice-above-lists: {tasks: {c: success, e: [failed], f: upstream_failed}, run: failed}
      pair-short-circuit-above-mapped-choice: {tasks: {c: success, d: [failed, failed, skipped], f: [upstream_failed, upstream_failed]}, run: failed}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
  stops-a-run-at-the-wrong-moment:
    cases:
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-lists-above-stop: {tasks: {a: [success, success], c: [success, skipped], b: running}, run: failed}
      pair-mapped-choice-with-stop: {tasks: {b: [skipped, success], d: running}, run: failed}
      pair-missing-instance-above-stop: {tasks: {e: running, c: skipped}, run: failed}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-short-circuit-above-stop: {tasks: {d: success, a: [success, success], b: skipped}, run: failed}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
  does-not-end-a-map-with-its-failed-or-skipped-source:
    cases:
      held-map-loses-its-source: {tasks: {each: running}, run: running}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      missing-work-further-up-holds-teardown: {tasks: {report: [success], delete: success}, run: success}
      order-later-member-loses-its-source-at-once: {tasks: {load: skipped, check: upstream_failed}, run: failed}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, success], tidy: [success, success, success]}, run: success}
      unexpanded-source-is-lost: {tasks: {split: upstream_failed, each: skipped}, run: success}
  a-task-starts-too-early:
    cases:
      order-teardown-waits-for-every-index: {tasks: {delete: success}, starts_before: {delete: [work]}}
coverage:
  answered: 4923
  unsupported: 341
  cases: eNrtneuS4zaugN+lf8dViUn3Ja+ydSqlttndysiSjyRPpzeVdz8kSIk3kAbkfyftquzMGB8kAgRJ8Ob9++GtHaf5j1F1qpnUw+8Pzb/oc/03fJrvz/fn+/P9+f58f74//x/Slg0SFPzODb4/35/vz/fn3/J5+OVhuqjjw+9/PzTHo7rM6rRrus/ma9q1/a5rZzU23e59HK6Xh9/n8ap+8dy5ueyaN02Yv130FxH2Ojb98WP3qqb2pBZi+tHqP8fdqJrjh5p2XWPU4S1zO/TTw+9vTTd57ePHMEyamz9GpZInz0Ncvt1nO3+4wudoWMTdeO21fXNOXbpGm33rcUYyXGf9hGn3s+muStvzpzrqf/XD/NH27wt/7FQz7prdrP84DZ+9ftzQq0T6OqleP6s/qb/sOw05zdpF54QEXze7sTkqTPLWtJ3+n2mOha+qGz61mhFfR4UJp49hnHfHdjxe20z7a+hPugLUakUCWJ8gli1u/WjmtSK1f9T42U4Zqr027V6b4w/ty/PwU1cVeCTGjAlaMjfTD+yFuuogUHbTrC5TKjP+tZWgS6OrGZPrv/7Upbz26q9Lo7/RQa7Or2rEWBMBwxt4xgaMVgALMHhSykSHtR8zzWJz80Nzze7zY+ig0dgKKqOTmvWbdTFsOYPQLOvYh4MmCTKP18+EdmxcjylpfFK7SzOaWO60E6asCM63ze5DdUsdao+ZRnT8aLtTgQbQqKDyKFhsqLXQDHeAqUyrf9c1oFu/8a3WhL6rxOgAW/yqXRD1bhY1D4G+5FW9DaMCW5aebriOaTNNcfN8/WCj1bXTPOW0dat91u5dW2xiyLAx2qtP54GPBsJMG3ZqjwllXodE3vp1wcih775cyysK7APUVAZcfSFRh1F6mKg866L7OB0Z01WPRFPKuUCdjsNFVd66jEDwrHM7TboDQqJbYyfTtWr7Jmjq0N+njOn8zcA5nguSsENpspKEIfxD6a4LQkKPbWeMnMJg/2wq0W5br23PeOcddfz2ib0eD7RTprQyAa23HDu6nxA3ugheAsy+yTQyqNKpBOdvmAftHavrzDPlNhYmoIkNdUILYx3yqrvi1SsTRph36HGrtWVpovHsNCjreN2eS7qmAieranxG1rMpRaMTjzoBT4bu8dajYVA0ZGrnZ5v2UfPnsDRm8wLVqZ+qzxF4WD1dqQuH8Uc0hJmhAI/RDF3GOBR3ealLdpaedolMpFdeFIZOD7TmFT8hpcw7ZAdOczPOUY9ffmg4Hv3vVV31175923EmVYtb5EkddWemI355YR23zcO03jQJXVFngs7v4d8LZHpD6OxMcZt+p07v67vU+TJ/rbm2z/qzlNK47mv3ftXVsjtfdb/qWmEsX8eaxtUnKEwJtEwJbOa09Oo2wVhnCWvGu7OTEt/N6UbQreUKMFfwU9ucdVpbBnROPg1jTR6MKKl4SVOT+PSYMqPJu26UiAw6RD3wN9CQpxzQiZnWXgoCtZtDZo4w7cCX0YwkINTb1WTkTdfpVtojztKvd6V5/XKVbYfot5yFEVtDfw5tX5bapDLKvlOomHqn4KdrW7ZdIZSJlSlMuNVUpMpV5UacUoUvfVHSEsKsyIS6GzoK08QkXtw7s8T4re1MnUOnYrsR9xznETMyBCMmbOTb8cFOZZf0fOnqYAyN+q43/S9NOu44XHvfB77rqbp9t32bLp7q3mwomyd1w3BZG6btA6DnW9usewxIbPH1hBsSnTAnhcmB6WM6mC/m/WswnwpiJX5JkCCNut7G3hREp7nv7U87DQtzKxPQehauU5pwpu5cFlUAjAnaLf1RP7g5+T4rEsCcMFiusEJded06bFfldqjTs9t35fN8Bw2myUc5uhOMw9mmGfH3bd+rNaFqzVPTR3YmipciJWm+I9S8ex9MH2BcGFeGJfz36AMCsRuHi/IoIbHSyzicrkc9cF27ub10rZpwOe7WRQrVCQNZLDcFWsbypA07AAo2rRmEyVMwI/+rnwNtAd4EyyUf7YhAbQ8jmQ2WXIybYSQuBYI0fEI0ERN1k8zHatdEI2HUeAPJMpmN14dCzvVssPSi063h9IXKbXPq19HGDRQhqT1yamHIP6u5IlrS/649t0WuVzBDKT9obFqY4oRSk/SsTckNPqHcDobu9TYzNglcipi8s3nV6cOrCRJMCoGSFv6t/Uu7GjrdRDCM72q2aVkz6hYw4pUJPXTYuUPbtvOfjHP9m02TQmnbL6PdZCfRiXhdq4VJYNckcWMqyLWnQiWtVbN77QazUAQjuSt3gg6wcjipvvS97pnMIJ/IIZGFinSJYy7WxjVn5c2JiQnqVudn2Nq0JaLEuxj+0L+g1a39C/MiM5SZijUzy/bsS2rGQJt5+9H9pN4a3Q1GyS2Mla4T98WOptUwY0/ncq5pr+13HTFtlNuXJolKrONyJ7tm3oznKcGOnZmIHFccnmi9Ho74CZ3MaOpKen406OoJylQptoexd+A6drmi5DwnNeOXXYva/XnVfcjJJrooDAGxLD55u3ygRjpxQd1q1kl3+U0/h6M9ivu4KfovUbAV2rgqjXKfc6Nn4U2WKNuv+9POryWGCy4gXqomXq5DRHZFyG1p+LU0IOFba41Ll6OMHBi/2LAupOcQNEa3CB2slIDMPXldScl2VELK5bDrIlGdidYNQ8RVqmFGhb+psJICiI0e5x03LMDKDTrxCVQyZ7k9Bxj3MIXIpHSBMuCWykSTbeDCVd54gwPE2To1fBslmGGkRM3Ag3b5EI26OBmtPsvZon16PS+1lATNwtRqye6B2UpaJm1uzwtmSEkBIQ3WL9Wjb4+/dF2Di74NJkSLjYj56+ZS/G1c/NLM2LAqTYGjL5fhHwYwKM6Ec6frCJPXtIl6Il8nieUmA/kcdXxNWKB7DjZdqpZop+g/3CwocbZ9wLoj1bs4X3d/ExZxuf/W5dXYdmoCrs0n3O4pMZVy6Hr4YaG8mwooZ/8y/U3yh/GHmd7CIGLK3uqefjz5tRm3SXZuvkw2A55xawg2ABKOPKpZ3G5LKAX99lLe0vKA679gyIbsyQ67r+rdJCm6VN6XbtPHrkjYVTV4nk16YwgWCT5gLTaZJi4ErIueBwhoZAk5wia7nRUvWoSE28ZLgzog3KqyXblbUkYnd753Ry+iuV0ZcR5I5j04H9ZRCYCUx7i2QK6DLCyowxy0rz3ZpqVpXxgzbmk0WTnEoWTZM4E6M+Fy8bfEMO4SY0IPW02FR7kNg2SDPmrVTsEuh/tIjBOwBXKbwWj3EOxjxlkMShS6jxCxO4HrmDVknofdmTezbKiNW0uf9W0hjSO9Tn7stolPlu1UMRlEMBD2I5MMfuFcn+O2EWDqaWsizNHNDrrb61t6mmhl3cSmk5tFuGAnwxO6RftZ99KRuh2clTLdpl8FcbHhBwVkhdyquEx5OaCyTB7x7fdIZZlstP08uKUes4Yx9EffcyQKdpXa7VjFR6As6V5ru85kjy3u1Rzf9u30AXtL2vR5bNOyVpYVLGDWi3J3uUWAYLJgaXOubDEnXmvO5vteYY2MdGzx7grf4XrhdWEw0tACWN3wvYJTCrsUfxDEbW+t1aqCeI8U0bHws2nd4nDU4UaKnkn30kK4b87r+QKznuBsC3plx60HTrShNsRPuJf86ZI2664s4cLMQsthNahA9FhapAR9lBsK3dS7ec/ajl3vmYdB186QydwRDehsYeCNc1uHXdelJhd++pvedGlNp3Qhfcgcm+ukqMr2pe20FiNWjBOlUel5+dFnIHB2KOqCrJJZYVg7f1PvpdAIz2vc9qLfGllDCekGL41ODn/7LTxD0PgjI9EWxS00XEgosdmx0wVc9j9MRx4ttSOA2ySoEP9tL3Vpul+zULrDgrVbKG80onjCnKSAdr0eMXGnJWP0KTY+2I+vcjXfP1H9+XTLn083/flU9ecTyZ9PN/2ZEGbmkgM0hwuyHwU9hMWN8gly8ZZzt7BxmS1U5Ug0G8nFyypsNEfMMZ98lRm020awH23tIcNbnLmGCKxVLDll25uJI15oAE33XxTO4WlqkC7Hsk0p8qYQSnOXhtKyR2MqiYDg8FQ0xwZhfPAgV07k5iBBTZ4b704yQ9Hy5hVK8ZALidw9kTSclmbSNMASGd5NhVDuu1B6qZU7i5dQiMdlRKROD4XprCcHsiqxHWOpSkIpXiUhkbo1kRXiNaQKHUCIZA07EqbescJCONrJShhNYcAE0jgmCpCLiYJ0VPP4VZS6soVSWMrBG7EX5XHoZVkUelEWg6EIyonKorXUVJZWS1ThxQDDKDzQMDJvpBiV9xQolfUYGIXVRQZh7s0g1JkZhbboGITgvtTdhffXCJM3kmglxDmhNjYifKlwUb9WckcEFcd+DEb7Ugws+KXecdq9yVLse1n+8GU7BGm8iWPLzQYHCy0Hh5HGg4NIy8DBch9fUCB7IG9RJS7rvXAwrxacw9tfykJ1FsYuHMaD0z+iWPMZkvVIGZF72U65Cw3e3n8pvD4Q4sEWAHm/GwqzoAqEqQ8DUVZxlzXfzO2EkzolUwIhWssghwfjlnr5pSzK3QshWimUl+b+C6WFcAsRzCFemnkyFJbKjdvrLlkUbAqluCtDIg+MUJqbFErxVuXvdSAlj9bAqmVEyHKHh9NJS8WgrKfDobSbw6isgmPo9jQX4dGWgnFZ/Kx1U46ThEhDO5en/lyBQmVrh5S6Cn+JulC6BMgbZwJkpYsPf2eFi8V5DYNHKQlYCOZvCYRIazHdbP/lTvfoZ8/K7qdFhFvLXjcS46V+QOzmeLqHAft9djMkooO7H35pWbl74cF+7Aqb5Wm3z2eJnTnLEmHvY9OfbEnXR7rTrwEF57Sa8bxe63XHQVMk+cGAZC/Qc8Zib0F0OsFDy4L44pfXr5IbIzzZlcvBYPuznSekqfrrPVVh76svErfv/WAO7VivrnfBsxhM0THxqLbFHkiFtci0EHYv1LxhvTeQh6Du0mfTAOyZiWZ30r2m2RCLIedf+zT3m5PJc9we1zAuRycRaN3kCM4vndveudk02aiZBT/y4E7jJyfgbRPEbljZraTkTP3u2oe7ujHrY/uj6d+VO8d7bKfWb0VZcrlnZ5qQObscpf84EgSABdzpdbf3GK0/B0C+bRoI184Alfr7pnAdPS1gvE3pd+99a7Cc3cK0+0fR6YPwbHa4r4Tv4dlvg+uwyeGrUTv6ouweHfad6afN6UdUVrjb5RgTFn1ofvht4bnh7bjgqwJt2tmp+Vp+ZOI89P66aAUpPe1itr2bDn4coyYr6JujU61GzFHILliJw8WFh/jdyDi2EWH+BHNf8eTPTthG6H5DwZyHtJcWcn75NZvgqAh6RCvRuA0GD3R3H6KzUwsWXdEy4BRfyli59fpF3BllYnSxM8Jshqd9sl4BmcqgifEGLxKMlkrBe7Fl95BzW14VA821BVdtkzJXcdYjUuHSUkSbmzr2JxjgekMFc7MM9/QINNOi8pnuVK67HW1G0ikZxPZW5m/R6UhUuJzsyMcEg+BH0KwMqeFEDENzfpAllkM/bXdJw8NEDrKmtr1OIts57JuNFK5Kdsqknu3oDj0nPajBwt9EmOZWG5NsUwaYv+OfJzYhltxmNw+NfgskZKNjn6sgOzzuJMvpLD9+maMeRtimJXa31icobz+40QB8EYP2yLS6wDHlIU4yTMrrD0rYRGq5ZLqMzuFVavt7Ja4ny36WwjUXdzdJBde7zGWuNQTsrfVwGjbnDsmgctPIUFslUfhnTPbrWAkZXDIyx4Xs6RdTDacUbM9wNAq/J4ajWNFWoVsE/Ol/K+sWHFgehqEN56POw18hdwzr0f4oyWTP25gUbBhWGXI9J/g5pBUzea5roqln1tNlTXLiFiaEvoBzcLkznOiDwJzkXpNYXZ+qm2LAHgNr8psC6xRYB2p4DSc+b5TRtiHYn/AZxvzS99wq/6MuEOn2NFj0G18GMsfqxuGHueA22LInJx8NpMsW/ghHAw3HTCWiHiMlbeJah+0pLXN91F8DZpPBLY1Eya9PuJoLVyhMYJq4dLcmsmadyNNedhHb05CfSweo4mJYBq5LmAsDcYq7iIPfXwh/oWIR++s0qwTmU+Z1cHG2h4kjNok1fZ8dUdTSW5qvNDGFSNSOpvKImV+HSa7Af9pTNpD1TibnM13q+qpPmBl23R823TRjkZ1d/Oe3X3/97X8oGI2iQJICPROg/Z4CPRIgQSm4oBRcUAouKQWXpYKb/9ypy//AL2P8UqlEDOawdFTS0WcyWqxiBKX7S9DNEnSzBN0sSTeLFAamsVOjwLEMlExKMvlMJUkBYEmyowTZIkG2SJAtkmSLSFV/bk+nTlErf6VZMIOVDPaZzpLCYGEZbhMM2wTDNsGwTTJsK4XEH+e2/8P8uV7OdJMbdXJjt5tXMbS2KMktSs8blCAg2EqHpy1ajxuUxBb3iS3uE1vcJ7e4T5IdEfyORJR1bFa+Q1feofu8XZceoIguPU4R5TtqSdzhaHGHo8UdjpZ3OHpbRAcZ1Fbd7apyu+rzZtVtwWxVt8WyT+m2qYrtLhbbXSy2u1hud/G2KI5Swe3a9yjLe5Sf71DeFs+L8raIDrPTrcriHneLe9wt7nG3vMfd5eiG9dooUXEb/uXlqprOnq/yyFbZ/8pXkXwVCFGmzjNbRfBdJvguk3yXSb7LJN98mgZjBe625n6r4uNGRWK8IopyqyIxdhHNrRUitrpVbHWr3OpWudWtcqtz+Hr1FcabivuNeo/b9DZEuNWTG/U2xLdV3FgTYqNDxUaHyo0OlRsdKjf6ha92a/WUoLrfrPm4VXNDgC+acrPmhiBfVDfXi9jsXLHZuXKzc+Vm58rNHkIU3YZ+tl58G6NRBxL1QqH2gkRhoYdgJEqQjBQkIwXJSEkyUpJKX4ZKC7RkmgUfOPALA65ERGlVlUxzYMFxh+C4Q3DcITnukBwDaWw58SvCHPbAYF/oLDGIyslbEWawguEIwXCEYDhCMhwhGbbR0FpyVcF59IFFv3BoYhjVEqQKzqIFyymC5RTBcopkOUWyrETg9cLPrbVAFKRyByL3QuOwwEG5A9HiPZETRIMF0WBBNFgSDZZEOyoYMc+p4Dz6wKJfOHQtTIjJTgVn0YLlFMFyimA5RbKcIllWEuFy0lOmWfCBA78wYGpElTOfMs2BBccdguMOwXGH5LhDcgwksrUMqMYz8QMPf2Hh1JiqpUE1nocLnmsEzzWC5xrJc43kmYrR4Z5V9bw/TlJBQeSIRdxTX7yncgci90LjBNFgQTRYEu2QRDsk0Y4D1dGV55lIdKtNtbsIFZxFCw78xID3rHLsWfCBA3N8LTjuEBx3SI6BkmOg5Bh4YNUK7cmVuxJlmgMLBvtEZ/ecQuw57IHBMnwsGI4QDEdIhm2SYZtk2HbgVAbtudWLHDWehwsW/cSh97yi7Hn0gUWzfC5YThEsp0iWlZJlpWRZeeBVT/Zs+CmRGytrOSNuI083kf3tFyEzCYS5jdw2W9w2Sdwui7xtkrxdXHm7uAlhfhIj3CosTwzKJBXcE7lHGpceZChyksg90zhBtEMQ7ZBEOyTRDkm0o4IR0vgbOIvec+BHBlwLkRyWHJjjPcExUHAMlBwDJcdAyTGQxhZS7TrNgfcM9pHOEqMIPQZYZRluEwzbBMM2ybBNMmyTDNtoaDEhvsXz8D2LfuTQxDgqnLa7QbOcKFhWCpaVkmWlZFkpWVaWYfRaazGPpStu1JMb9TYauN9v1EtzarLi4zY9sdGhYqNDxUaHyo0OlQy/ELauuep3acu7tJ/v0ebEL2ErnKl+V52Ju5wu7nK6uMvp8i6nb430m0kg8Xb1ZmV5j/LzHcpbgxzfnedp31NZ4h53i3vcLe5xt7zH3Vujm5Cikm9d36Eu71N/vkt9a5yXTgxw9e+rOnGf68V9rhf3uV7e53o06qMDedUVQpQUVPCJCO6pr8YDCSep4AsRFFSzBbWMkmq2pBojqcbUOIgil/zWktgKL3j4Ewvf8wpTjxmM5+E8VwqeawSv7JLnGskzVfJMpdKV9LGMCxb9xKH3rJLQwwvduL9Bs3woWE4RrHJLllMky0rJspIKV/O2moJg8k88fs8sDz3ACrvuN3mmRwXTQYJZfsl0kGTaK5n2Jrih/Q//lpYjcUpQoCcCtKe8LoucAkWBKE4QFPMEpUySYp6kFFxSCl5ibm+ZVlBBJp+o5J789nLV3zzqWCHJfhJk4wW5nJJsvCRbJMkWEUA8jymTggo+EcE99dWk6EDTlTJIdZCgmi2oZZRUsyXVGEk1hsCV0pAaK+joExnd0wtAio9CtlFD6e4SdBcIelkl3QWSbpakm4WQpGNd1FNdJY6IHWgYzYq9oGFPJEzQTBA0EwTNBEkzQdJMKFOEk1ysg1xVmMMeGOwLna2ERs4y3CYYtgmGbYJhm2TYJhm2kdDC4S3O2a0ay0APdPSFjNLiBr3MWjuJRTdL0M0SdLMk3SxJN4tEFs9r8Y5r1WkWfODALwyYFjyFO6v1o1ccAwXHQMExUHIMlBwDEZZ0JqsI7oncI41Lz+wVOUnkDkSL0wN9xTNLRIMF0WBJNFgSDZZEOyoY4ejTDXzPoh85dC1AEFqy6FqwIDjLh4LlFMFyimQ5RbKcIllWEuFywlKm9xz4kQFTQwo9cM47F1SnOc4THHcIjjskxx2S4w7JMZDI1vKYGr/n4Y8snBpRhaPn3DM4t3ieKwXPNYLnGslzjeS5RvJMXeh/fnmA/4fTv//55/8A0nzR8A==
