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
  skip-in-mapped-group-ignored:
    about: A branch or short circuit in a mapped group skips nothing.
    link: https://github.com/apache/airflow/issues/67265
    affects:
    - skip-in-mapped-group
    cases:
      failed-index-of-branch-rejects-nothing: {tasks: {route: [success, failed], tidy: [success, success]}, run: success}
      group-branch-ignored: {tasks: {pick: [success, success, success], a: [success, success, success]}, run: success}
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, success, success], b: [success, success, success], join: [success, success, success]}, run: success}
      mapped-group-branch-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-short-circuit-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [success, success, success], plain: success}, run: success}
      one-choice-for-every-index: {tasks: {quick: [success, success], full: [success, success]}, run: success}
      pair-lists-above-map: {tasks: {b: [success], e: [success, success], f: [success, success], d: [success]}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, success, success], b: [success, success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [success, success, success], tidy: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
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
      order-run-goes-on-after-running-child-is-rejected: {tasks: {last: running}, run: failed}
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
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-index-takes-setup-of-member-without-it: {tasks: {check: upstream_failed}, run: failed, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['delete[0]', 'work[0]']}
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed, reruns: [create]}
      clear-takes-both-teardowns: {run: success, reruns: [work]}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [work]}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success, reruns: [report]}
      pair-clear-above-mark: {tasks: {f: success, d: success, a: success}, run: success, reruns: [d]}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
coverage:
  answered: 5213
  unsupported: 57
  cases: eNrtnetu6zYSgN8lv2ugNek46asUiwPFZhI1suSV5JOmRd99OSQl8TKkZuRfC8RA95zj+UbiDIfk8Ob95+G17ofxR68aVQ3q4feH6vvz/fn+fH++P9+f78/35/vz/fn+fH++P9+f78//+efhl4fhqk4Pv//zUJ1O6jqq865qPquvYVe3u6YeVV81u7e+u10ffh/7m/pl4S7VdVe9agL+dtVfBNhLX7Wn992LGuqzmojho9Z/9rteVad3NeyaCtTNW8a6a4eH31+rZli0T+9dN2hufO+Vip48dmH5dp/1+O4Kn6J+EXf9rdX2jSl1bSpt9trjQNLdRv2EYfezam5K2/OnOul/td34XrdvE39qVNXvqt2o/zh3n61+XNeqSPoyqFY/qz2rv+w7gRxG7aJLRBpfV7u+OilM8lrVjf6fYQyFL6rpPrUaiG+9woTDe9ePu1Pdn251ov3VtWddAWq2IgKsTxDLJre+V+Nckdo/qv+shwTVXht2L9XpQ/vy0v3UVWU8EmJggpaM1fCBvVBXnQmU3TCq6xDLwL+2EnRpdDVjcv3Xn7qUt1b9da30NzrI1eVF9RgLEdC9Gs/YgNEKxgIMHpSC6LD2Y6ZZbKw+NFftPt+7xjQaW0F5dFCjfrMuhi2nF5p5Hftwo0mC4PH6maYdg+sxJY0PaneteojlRjthSIrgfFvt3lUz1aH2GDSi03vdnDO0AUEFlQfBYkOtNs1wZzCVaLVvugZ06wffak3Td+UYHWCTX7ULgt7NovAQ05e8qNeuV8aWqafrbn3cTGMcnq8fDFpNPYxDSlu32mft3rTFEEPAhmirPp0H3isTZtqwc32KKHgdEnnz1xkju7b5ci0vK7APUEMecPWFRB1G6WGi8Kyr7uN0ZAw3PRINMecCdTh1V1V46zQCmWdd6mHQHRAS3Ro7Q9eq7RtMUzf9fcxA5w8DZ3/JSPwOpUpK4ofwh9JdlwkJPbZdMHLwg/2zKkS7bb22PeOdd9Dx2ye2ejzQThniyjRoueXY0f2MuNFF8BRg9k3QyEyVDjk4fcPYae9YXWcelBssjECIDXVGC2Md8qK74tkrA0bAO/S4VduyVMF4du6UdbxuzzldqMDBqoLPyHo2pah04lEmzJNN97j2aDMoAhnb+VnHfdT42U2NGV6gGvVTtSliHlZOV8rCrv8IhjAYCvAYTdBpjEPxuSG5nhAqYffadxddB/0H3jG7XNYlSFPvPEVzQaFr9OAMxfpp0tC0E3fgMFb9GIwS+Yf6Y9h/b+qmv176BDs2xWphKz6rk+4AdSuZXljGbZOCFh8nrjPqTNBzAvPvCYIe1HSQUNyq3anz2/wudbmOX3N+vswUkjQUXPe1e7vpqtxdbrovdi03lM/jU+ViwCgMETRNI2y2NY0ENimZZxZzlryzE5mla9QNp5nL5WGu4Oe6uuhUOA/oPH7o+pLcG4Vi8ZTaRjG9YApGoDfdkBGZ6UR1slCZxj+kgE7mtPZUEFO7KQTzimFnfBnMYjxCvd4gi6+aRrfsFnGWfr0rzcuXq2w7rL+mrBnlNfRnV7d5qU1Eg4w9hrLp+ipofAYWm9bVVheVU/10zdI2SYSCMBv8/F4NWSpfy26Ay8XK1PVFjchPwqCVuJEqMyuNQs29M8nDX+sGwsX0R7YHcs9xHoGByBugzbkBOxzZmfM0G5h6STNkB93eq/6XJh136m7t0n2+6Xqx77Zv08VTzattBfCkpuuuc5u23YfpNOfm7h5jJLb4Y2fzKj8FNnMR6J4aMz1Nu2Zv+uZFT/gSLx/rdb31LRREZ9Vv9U81D0ITDG1BT/p1BuUvDDiXBRVghhPtlvakH1ydl+4uEJgpqLc6YoW68po5SyjK7ciqJ9NvaplWOKiD3iKYEjgBjKeVX/v2+7pt1Zy/1fDU+JENRPFUpGhW4Qg17t466D7AhWFlWGL5Hn2AJ3ZDeFYe5D9Weu278+2kx7xbM9bXplYDLsfdOklNdZoxMJRDgaY0IGrDDjAFG+bkA9IizMi/9XNMWzBvMqsz73WPQHVrBkEbLKkYNwMkLuMyWf+AaCIm6iaZDvOuiQbCoPF6kmnuHC5H+Zzr2cxKj87UuvMXKrfNqZ0HKjfG+KT2yLk22cJFjQXRNNto6kud5VozhhQe1Fe1mVH5UsiX5qbkxi1fbsdR93qbiEPuFyOQslYvOvN4gSDBpCZQ4sK/1n9pV5tONxJ0/ZsabUZX9boF9Hhlmh7a79xN27bTrYRz/ZvNsHxp3U6j3WDn7JF4Xho2c86miuIGKsi1p0wlzVWze2k6WJcyI7krd4R2ZqFyUG3ue90zwSAfyU0ObCrS5ZypWBunk4vFnJAYTN3q1A5bCrdEkLNnw9/0L2h1a/+aaRgMZVCxMJGtL0tJYQy0Sfsyup/Va6W7wSAvNmOl68SXYgezeLNAEE8dXdOe2+88Ytooty+NEpVQx+VOdom+6i9DhLmpuu1JWt1n2QlVsjEx4Q1MeU7z000BbCX5CUJER3OnspKeiXW6Nj0TClYuMPYOXMcupuR87aQw3NmVst2fN93lnG1KjcImfqalscWuJa4DnbCgbq3trEeIqh395ADFlzDL+i9SsPVfuQgIUiWY23vpVPh1e94tK53+cpART1UTLiYiIrte5TZclpU+Q5pvrTUuuw4SeMMsSyHzMn8Kmbbrlsi9dRwjc0+e13mS/R6fcinvvIRVZoJVTR9xlQpMr/A3ZdZ5DGKjx3nHjSJmXQmdJ3kqibPcjogZJjGFwKR4+dTjpspEc3PD+WvQ4faLESer6ObbIB/1IyVoBgtoFzfRqAtz1+KznC3ap7fLVEtR0ExMqZbcDl0FU4B5kucqLel4Zj6QTzt4ZgIWGWSybF1IPbi3eCHnFcXgW2++NfkEcde8VRZ+G5qbm3i7NcEwww6+nLILMz6a4gw4d771Zm4cN+mFSFdwQjkkOJ+9jscBaxgLZ7aQipZop+g/3CQrcrZ9wLy/1rp2Me9lRyzi8uVbN9him8MRODc3f/MqxxTKoevhw0Jpt+ZRzv5pdh2lJ/0HzJ7NoANlr/XI0J+XVSO3NHSpviBZMp5xSxQ2ACKOPApa3G6yKGX6+am8udUH19+ZId4kZ3aYflFvkAPpUi2+dFtYdsHDrveZ59mcOoTMGsS7WSWOZqETYVZsL50JaGRxO8AGuzkXron4xLQUHwW1R7j1bn9NcRI717tzJMHMMY84B0SzKpz3qygHmAwJPJsh5zHZrPSbGW5berJNeuOuMGTcmm20pIlD0XpsBDUwnXPhF4VwCIIFrdk2ywBuIyM6bBC0aadgl+mXOAzTtQlyG9to5+DtyYY5D0pkOg8fsbua84jVJY43O02vsCapjZtLn/RsPo0jyOzDzUOjIQQDzd5qNOxOnOtx3PaGmde6ZWwvo4fTAG4yNPUzwYo/hKaTwwqft8OyELo9L1P6qRt1O0szBZ3mssTiYmMZEpCVe6vi8urpsM00M8WPEgQq09SkbsfOrSPBAknXnpaZbKRgl8DdTlp4nMuS7rW244z2/sI+zfF1Ww/vZs9Lmz72dVzWwpqFBWAxKnWXW2HwphaWhjNykznhQnaymLAozJERjyyLu/x3uD54XnUMNLTALJ0svYJT8nuU5VCL23abq1V58R4ooiPhZ1W7leegvw0UFybe4/Nh2M0Zlj2RyTavU3bcfHhGG2pD/Ix7aTkpUyfdlSVcmFloOnhnKhA9YhcomT7KDYRuol69JW3HLiaNXadrp0tk7riJ6WzNsBtmtg67zetYLvz0Ny10aVWjdCGXkDlVt0FRle1L62EuRqgYpkm90rP405J/mHNQQRdklWA9Yu78od5zoeGfPVn34rLvMocS0g1eK50a/vabfx6iWo6/BPsfa6i/7JBjk5WqCZw2V6AjD9bxEcDtQBSIv+trWRpvBk2U7rDMwrApbzCiLAScCjHtej4u405+hugxNN47J1DkSr4/Uv15XPPncdWfx6I/jyR/Hlf9GREwb0kBmsMF2Y+CHsJipXyCXLzpDLHZFU2WtVIkmIuk4mBBOI8tyVeeQbttBPuoSw/pXsPM1UfMSsWUU9YtTBvxQhsQuv+scPRPhhvpdMQcSpE2BV+autSX5j0aUlEEeAfBghm2EYanGlLlSA6nFEry1Hh3KtsULW1evhQPOZ9I3RNI/VlpIo0DLJLh3ZQPpb7zpddSuZN48YV4XAZE7HRfGM96UiCpEtsx5qrEl+JV4hOxWyNZJl59KtMB+EjSsANh7B0rzISjnaz40eQHjCcNYyIDuZjISHs19l9ZqSubLzULOXgjXkRpHC6yJAoXURKDvsiUE5UFK6mxLK6WaA8wE2AYhQcaRqaNFKPSngKlkh4Do7C6SCDMvQmEOjOh0BYdgia4r2V34f01wqSNJFgJcU4ojY0InytcsVtEmKzLAiibH2Aw2t9iYMZ3q70vxiE+hl3RXDtaZGkhpo0VpCOIKinfBHEw0wpxGGmIOIi0MhzMjxcZBbIH0kjLcUlPiINpteAcHh8xa6ozMw7iMB7EyyOyNZ8gSe+WEKmX7fQ903nYe0GZ13tCPNg8IO3DfWESVJ4w9qEnSiruOueuqZ3mSFHOFE+I1rKRmwfjli7ya16UuteEaKFQizT1ny/NhJuPYA5ZpIknfWGu3Li97vJJxiZfirvSJ9LA8KWpSb4Ub1XLfRek5MF6WrGMCJnv8HA6aqkYlPR0OBR3cxiVVHAIrU+ZER5tKRiXxM9cN/k4iYg4tFN57M8ZyFS2dkiuq1gul2dKFwFp44yApHThKfWkcKE4rWHjUUoy54PpWzwh0lqgm22/3Lki/exR2b25gHDr4vOmZLhtYBC7zR7vh5i9Q7uxEtDe/ZZlmVq5+/Le1u4Mw1K32zO0xA5OxQTYW1+1Z1vS+ZHumK5HmRNiVX+Zrzu7c6sxEv2QQrSvuHBg8WJBsEm8QNPi+uSXl6+cGwM82uFLQW8rtR4HpKkuV5iKwnapvkBcv7UdHP+xXp3vyCcxGKN95FFtiz05a9Y140LYfVV4w3zBIQ1B3aWP0ADs6Ytqd9a9JmyuhZDzr32a+y3O6Dluv6zrp0ObCDRvmHgnoS5169wMTTZoZt6PX7hrA9FRfdsEsVtkdlsqOvy/u7X+DnHILrFtDp65A8eneqiXbS1LTncJoQnBIesg/ccRLwAs4I7Zu33MYC3bA9ItWE84dwaodLmHa67pxwUMtzyXkwBLa7Cc3Q61e1HBSQb/ELm/R4XvB9pvvWvC0TGuXjv6qux+H/Yd9NNw7hKVZS6hOQbCovXN97/NPNe/Aeh9laGhnZ2rr+nHNy5du1yJLSC5p11hC71qzI+GlGQZfTiEVWsEDmE241CWZp6xbGyGoY0I0yfAlczzcgzDtkH30xJwsNJerkj56Ud+vFMn6FmvSGMd9B7o7mgEp7AmLLhKBuAQXh6ZufmaSNgXJWJ03TTAbIKnfTJfVRnyIIR4hRfJDJZKmfdiK/g+53bPCgbC9QpXbYOCK0PzaSt/BSqg4UaR/WUKcw2jgLlJhnt6AMKsKH+YPJbrXkebEfVJgNjOCv4WHLNEhdMhkXRIAAQ/zGZlSA1HYjMyp2diQrnppu2Gq38uyUHW1LrVOWQ9+l0zSM2VzkZB5ln37rR11IEC5v9UxDDW2phox9PDlp8+SPMaH4su7MNDg59I8dng/OgsSE6tO8l00GsZvuDUCAjruMTuYv5gytt2bjAwvghBe/ZaXc155y7MMSDjXc5c2Dxqugw7Dc7+bXH7My6uJ0t+rcM1F3eHSnnX0ODS2RwC9mK+PwsbU4ckUL5pJKitkiD8Eyb50bCI9C5Dwckje5AGquEcg/XFnLLC77PhKFa0WejWAH8uPyG2BnuW+2Fow/mk0/AXkzr69Wh/q2WwR3cgA+u6WYbcC/J+JWrGIM11TTT2zHxQrYrO7pr54FLA0buE6s/zjQCOhM85rK5P1QwhYE+UVemVg3kGrAPVv/8THl1KaNsQ7C8bdX16OX2s1fJbNybS7cGy4KfPAIITen33ARfxOlv26BAlQLps/u+MVKbhwEwi6DFi0uatZdge+IJrrst1ZTbpXfeIlJblCVdz/gIFBCbEpbt+kTTrSB73spPYHqz8nDpAFRbDMubeBdw8CDPcSez9ToT/IxyTeLnHM0vMdApeZy74tmbeiM1hoe+zI4qaekv4ShODjwTtaMiPmOm9muiq/qc9sGOS3gFyPuhS51d9molh0/yw6SaMRXZy8cdvv/76238oGI2iQJICPRGg/Z4CPRIgQSm4oBRcUAouKQWXuYLDf+4A5x/mFzx+KVQiBnNYOirp6BMZzVYxgtL9JehmCbpZgm6WpJtFCgNo7NQocCwDJZOSTD5RSVIAWJLsKEG2SJAtEmSLJNkiUtVf6vO5UdTKn2kWzGAlg32is6QwmFiG2wTDNsGwTTBskwzbciHx41K3P+DP+Zanm9yoc37sLitt0JEbdJ74OrlgKOocjhuUNnhbbHCc2OA4scFxcoPjyBHn/WjFWqZB0t2uKrerPm1WJQclokqOTUR3e/WI7S4W210strtYbnfxpiguZ0oU1c2acrPm01bNTQFsNTfFbzFpW9cUm50rNjtXbHau3OzcTZG7lubRlO/QlXfoPm3X3RTDk+6mKF7JOSm64g5HizscLe5wtLzD0dmINuuvQQ7i9u8LKWxBZ89X4Zds/ytfRfJVsrFZ0Hliqwi+ywTfZZLvMsl3meSbT9NgrKita+63Kj5uVCTGK6IotyoSYxfR3FohYqtbxVa3yq1ulVvdKrc6h6+3kgevKe436j1u09sQ4VZPbtTbEN9WcWNNiI0OFRsdKjc6VG50qNzoF77aapq8rrrfrPm4VXNDgE+acrPmhiCfVDfXi9jsXLHZuXKzc+Vm58rNHkIU3Qb92vovgtGoA4l6plB7QaKw0EMwEiVIRgqSkYJkpCQZKUmlz0PExdc8zYIPHPiZARcigrhsmqc5sOC4Q3DcITjukBx3SI6BNDaf+GVhDntgsM90lhhE+eQtCzNYwXCEYDhCMBwhGY6QDNtoaCm5KuA8+sCinzk0MYxKCVIBZ9GC5RTBcopgOUWynCJZViLwfH9nbS0QBancgcg90zgscFDuQLR4T+QE0WBBNFgQDZZEgyXRjgJGzHMKOI8+sOhnDl0KE2KyU8BZtGA5RbCcIlhOkSynSJaVRDif9ORpFnzgwM8MmBpR+cwnT3NgwXGH4LhDcNwhOe6QHAOJbCkDKvFM/MDDn1k4NaZKaVCJ5+GC5xrBc43guUbyXCN5pmK0v2dVPL+Pk1RQEDliEffUF++p3IHIPdM4QTRYEA2WRDsk0Q5JtONAdXTheRCJbrWpdLeggLNowYGPDHjPKseeBR84MMfXguMOwXGH5BgoOQZKjoEHVq3Qnly4+5CnObBgsEc6u+cUYs9hDwyW4WPBcIRgOEIybJMM2yTDtgOnMmjPLV7MKPE8XLDoI4fe84qy59EHFs3yuWA5RbCcIllWSpaVkmXlgVc9ybPNT4OsrKyljFhHjqvIfv1FyEwCYdaRdbPFuklivSxy3SS5Xly5XtyIgJ+48LcK8xODPEkF90TukcbFBxmynCRyTzROEO0QRDsk0Q5JtEMS7ShghDR+BWfRew78yIBLIZLCkgNzvCc4BgqOgZJjoOQYKDkG0thMql2mOfCewT7SWWIUoccAiyzDbYJhm2DYJhm2SYZtkmEbDc0mxGs8D9+z6EcOTYyjzGm7FZrlRMGyUrCslCwrJctKybIyD6M3VrN5LF1xo57cqLfRwP1+o16cU5MVH7fpiY0OFRsdKjY6VG50qGT4hbB1zVW/S1vepf10jzYnfglb4Uz1u+pM3OV0cZfTxV1Ol3c5fWukryaB/GvUPGV5j/LTHcpbgxzfnedp31NZ4h53i3vcLe5xt7zH3Vujm5CibrlqzVWX96k/3aW+Nc5zJwa4+vdVnbjP9eI+14v7XC/vcz0a9cGBvOIKIUoKKngkgnvqq/FAwkkq+EwEBdVsQS2jpJotqcZIqjElzkSRS35LSWyBFzz8yML3vMKUYwbjeTjPlYLnGsEru+S5RvJMlTxTqXQhfczjgkUfOfSeVRJ6eKEb9ys0y4eC5RTBKrdkOUWyrJQsK6lwMW8rKQgmf+Txe2Z56AGW2XVf5ZkeFUwHCWb5JdNBkmmvZNob4UAvP+SbW47EKUGBjgRoT3ldEjkZigJRnCAo5glKmSTFPEkpuKQUPMesb5kWUEEmj1RyT357vupXjzoWSLKfBNl4QS6nJBsvyRZJskUEEM9j8qSggkciuKe+mhQdaLqSB6kOElSzBbWMkmq2pBojqcYQuFwaUmIFHT2S0T29AKT4yGQbJZTuLkF3gaCXVdJdIOlmSbpZCEk61kU91ZXjiNiBhtGs2AsadiRhgmaCoJkgaCZImgmSZkKeIpzkYh3kKsIc9sBgn+lsITRSluE2wbBNMGwTDNskwzbJsI2EZg5vcc5ulVgGeqCjz2SUFjfoZdbSSSy6WYJulqCbJelmSbpZJDJ7Xot3XKtMs+ADB35mwLTgydxZLR+94hgoOAYKjoGSY6DkGIiwpDNZWXBP5B5pXHxmL8tJIncgWhwf6MueWSIaLIgGS6LBkmiwJNpRwAhHn1bwPYt+5NClAEFoyaJLwYLgLB8KllMEyymS5RTJcopkWUmE8wlLnt5z4EcGTA0p9MA571xQmeY4T3DcITjukBx3SI47JMdAIlvKY0r8noc/snBqRGWOnnPP4KzxPFcKnmsEzzWS5xrJc43kmTrR//7yYP4fS//599//AWmRGUA=
