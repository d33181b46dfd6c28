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
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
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
  answered: 4803
  unsupported: 23
  cases: eNrtnetu67YShd8lv7eAVjPOpa9SHGxo20yibsXykeSmOUXf/ZC62JZMUmvRvwpYQNHA/MaatTgiR7bc/v3wWjZt970xlSla8/DbQ3E/7sf9uB/3437cj/txP+7H/bgf9+N+3I9/+fHw7aE9mO3Db38/FNutOXRmlxXVZ/HVZuU+q8rONEWVvTX18fDwW9cczbeHH02x375nXT0fzj7L7n2MndBtZYom+2Gq+jMrsteirI6N8Q2273XTZduy2R7LbgEMpyuqem+8I917YUPf67o1bVZ376b5LNsF6k5tlXVF+9P3TpXZv9nAfZt9FIes/tM07o85Y4OsJTvzV+DlrH6d+zSNV1/j6YMD9vzFnzb51nTL8Mb8Ybb9pDQf85Eetop+2sDOvrCrP/cLwpkaF9XWx2ZrXOpXQ91nuV3Y1M+wO0/bNaZY5PNZNz/HdIbUiv3uKjGn14puu2yotnPqWXOsjAd7tSV2mr7gu5n9rrXuG+MZc3+12aerkua4b6+BptjapI016Kt7L/dvHsK8Hl11FVVl9e89ebY/y0ObHffmr4PVbXP9MB8/TBMC+2zKNvvv0RzPhXFBHYpmquahvEwbpMK2uAmrj93yyqvK1jq/rfdbm0Wx27Xzgdeyqv4sqqMZp9NeL2+m7RZQ3dhLelbw40BTf9iRi3oaXq9Ml73V2Y+v/pIZCm9OnF9fXDBXw87Ew3L80NS747bLPo5VVx6q0rT+8b6Kzceh+5qPuze1y5EVZvyGDSdvp7P3Be5L9H/ldF0OV+DSOjfuSaKuD2O5XyyVr0XVToPjemfXZVsW2Y969zUftxO6K7uy3tvi6yJDmZ119w5V+VEGub3pF4zwGzWFXWXb+ajZvZlTAYwXwOX4KCsrfrR188P55hvtL+ZlZq/lX9bybX3cLwbeis6Me8+4hlyOWrOKYT2ys7GtD8tht4E5OW2/QFauaC/H93W/tbRuXfG/bmvaXaiL8dl+Fp6xvuS8cm2+/Rprc7fnMIXb58qPc/b28nIlOJbEuBAcqsLpbT5OlT9i26po23J7wvs1qC0+Fjvagp6LWAnamW1trbzIqeetUZdL6hXsO4c/Zmgy+kXgaPeOts3+ONpy29m1tD7vHDO4t7dx5pnLzDO7JLbl7iLG7lxT1sN7z4bmm7Sbyebimr5EAhtkj8y2Wu95Jl323Y8f05mO+0vGLFec2YvT6uVOMGxErZ/bHRtr8LzfmBPXG+p83F0tn429fNrl9jTn3I57tUGNiMeD86t2Wu0bnNuDfhc/oaUtUCvATslr9m6nsl2u2BPhrCjaodlyF8m+WxLDq9Y6VxKX29YCGNqI5ZzMGbvHtePCN05AAHTrx96YnbkC+jbKVvTu2ra9rTrXWVyW+LBMLya7bnb92n2RRzvVxlj75wXGXAUOTcnQLJf95ThdasWbXWDmsH0Pl2pd2wKvl2PH0/I47mz2lb1TWVTGXvZV37KXrhcpjueWfS14aytj5zKbmuN54HxJaYxdFbfnAnEX4Gz9OvRt5v5rbLbazu0n/QTMiOGkw8S4jOfFdJgazWGdeLWLgBmcM64LnhfNCXbpjFM9EJndoObYm12WdsO5T285boIX1Lup+juEabqmLWuJuKvhnNmsQM/QNO9Tm2M7toDgGX4qqPkC1YN2oenczA2XamHX/2JX1dufc2i88G1jOS7c/VfQ82n4LOycut7zvMpmH+V+nBS3UDhsChmKs2+zMtd7Db3JrGn1IxfLwAD0r447/sWt2MXgqSv0jvYu9Xeqb3YXyZbnv95W/dfVcCNia+zU27i/Tl3B9fDlYuHH+j2r+7R3885fl2cbBt3NRNFDV8zpJnPIqV1SXfM13GNl7q/Zcj4M7t3eXplXOwVlM25//Toxx+z1W5x2687eqkz3/lfY1R37MNLXmbHmuv59X49rUX/OCbSzbBvUvuPKpvun4GBv4LAOj3dea3Bbvw7vOTQ8E+sgx4y781X6i/Hl9jAN91uu1eVuy/fnQpuGL25AL2+HP92mYO9vv7v72/5Gd7wef//1l19+/Q+CYRQCKQI9A1CeI9AjAAmSuCCJC5K4IolrKHH3z7hb/t4/z/MtMok+mGFxVHH0GUaDU+xBcb8ElyW4LMFlKS4LKgO3uqNVMLIECpMKk88oCRXAQMJGCaxIYEUCK1JYETT1H+VuVxl08k80BROsEuwzzkJlMLGEbUJoE0KbENqU0BYqie+2Tf7u/j312W4nGXr18N4dD0qI0YSYZz4mVAzRmM1TQlCC25JgnCQYJwnGaYJxcMVdfHi31mlAsemhmh76nBwKF6UnFK5NT2z69Ei6xZJusaRbrOkWJ1VxvFNCQpMjNTnyOTUyqYCHyKT6jTZt65GSbK4kmyvJ5mqyuUmVu9bmYcE3xOoNsc/psUk1PMUmVfFKz4nEyg1Gyw1Gyw1G6w1GByu6/8Zq1oOMH7tGWthITM6H8Jnlv/AhyocEazMS80yHCG+Z8JYpb5nylikvH4sgPlFbj8xTAx8TA8F69QRqaiBYu57I1AmRVFsl1VZNtVVTbdVUc/i4lT54LTBPjHtMi0uo8CFOE+MS6nsITJwJSTRUEg3VREM10VBN9IUPW22T10Pz5MjH1MiEAp8iNTkyocin0OR5kWRzJdlcTTZXk83VZIc8geNzKmuf/3owjNpA1AtC5QJRvtLzYBAlkEiBRAokUiGRCmUfhsAPX8M0BW8Y+IWAIxUBfmwaphlYGDuEsUMYO5SxQxmBGBtu/IIww24I9gVnwSIKN29BmGCFMEIII4QwQgkjlNCGobHmKoJz9IaiXxgaLKNYgxTBKVooU4QyRShTlDJFKZUe+PTY5dpngV4Q5TYg94JxvsLxchtQcQ5yAgoWULCAghUUrKCOCAb2ORGcozcU/cLQsTIBm50ITtFCmSKUKUKZopQpSqkE4XDTE6YpeMPALwSMVlS48wnTDCyMHcLYIYwdytihjECQjXVAMZ7ENxz+QuFoTcXaoBjP4cJZI5w1wlmjnDXKSfXRl99ZRZ/f95MoKCAHppijJ85RbgNyLxgnoGABBSuoQ0EdCurYoEZH3s9V4vhpU+y3BRGcooWBnwg4p/LIKXjDwIzXwtghjB3KCFRGoDICN9SsYO8c+e1DmGZgIdgnnM2ZJHKG3RAs4bEQRghhhBLalNCmhLYNMxnY+0Z/mBHjOVwo+omhcy6VnKM3FE15LpQpQpmilEqlVCqlcsNNz9V79/8dsJVP1q4ZWUeeVpF8/USeOwkPs46sy5Z1SbKei65L0vV0dT3dBeF+WH35VWH4xiBMomAOco8Yt3yQIcgpyD1jnIA6BNShoA4FdSioI4IBbfwKTtE5Az8ScKxErmFlYMY9YQQKI1AZgcoIVEYgxgZa7TjNwDnBPuIsWEXexwCjLGGbENqE0KaENiW0KaENQ4MN8RrP4TlFPzI0WEeBp+1WaMpEoVQKpVIplUqpVEplGPb+YjXYx+KBiXGaGJcoMM8T45Y9NRz4mBYniYZKoqGSaKgmGqqEL8BX12z4TdF6U/TzLdFM/QJfhZPhN82Z3GS63GS63GS63mR6aqWvNoH8z6i5YL0l+PmG4NQi9387z0XfMllyi91yi91yi916i92p1Q20qCk/tWbD9bbw55vCU+s89MQAG3/b1Mlt1stt1stt1utt1nurfvZAXvQTQi8pKPgEgjl6an8h+UkUfAFBQWULmqOishUVo6iYGNdX0dj8xprYCC8c/kThOZdMvGZ8PIdzVgpnjXC5K2eNclKVk4rSkfYxjAtFPzF0TmWCl5f3i/sVmvJQKFOEylspU5RSqZRKFI72bbEAIfknjs/JfPACC3zrvsqTjgppkJD5K2mQknqV1LvAHX3+D/mGPo70U4JATwCUI6e7qpwAhUCICYLIEyQnReQpkrgiiYeY9a9MI6jA5BNK5vDZw1O/+qhjhIR9Eli8wHkqLF5hRQorAkB/HxMmBQWfQDBHTw1Vh7ddCYOoQYLKFjRHRWUrKkZRMQAXakNirODoE4zmeAJQfQS6jRiK2yW4BYLnqrgFistSXJaHhB7rQp/qCnEgtsEwTEUuGPYEYYJJEEyCYBIUk6CYhDAFPMlFPcgVhRl2Q7AvOBspjWuWsE0IbUJoE0KbEtqU0AahgYe3mGe3YiyBbnD0BUaxuvH+mDX2JBYuS3BZgstSXJbisiAy+LwW97hWnKbgDQO/EDBWPIHfrMYfvWIECiNQGIHKCFRGoIeFnskKgjnIPWLc8pm9IKcgtwEVLx/oCz6zBAoWULCCghUUrKCOCAY8+rSC5xT9yNCxAvHQStGxYvHglIdCmSKUKUqZopQpSqkE4XDDEqZzBn4kYLSkvA+cc88FxWnGPGHsEMYOZexQxg5lBIJsrI+J8TmHP1I4WlGBR8/ZZ3DWeM5K4awRzhrlrFHOGuWkTvQ/3x76/3nn3//8838R660i
