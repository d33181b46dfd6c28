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
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed}
coverage:
  answered: 4527
  unsupported: 305
  cases: eNrtnd2Sq7YShd9lrjdVO3T7L6+SOrWLsTUzZGPwARxnTirvfiQBNmBJ9BJ3ybgqlSnra9NrqZEajJO/Xt7yuml/1KpQWaNefn3J/kWv67/hlX29vl5fr6/X1+vr9fX6J7QtESNO8Ks3+Hp9vb5eX69/y+vl20tzUceXX/96yY5HdWnVKcmKW/bZJHmZFHmr6qxI3uvqenn5ta2v6tvLa52Vx4+krabDyS1vP/rYAT0WKquTV1VUtyRL3rK8uNbKNdh8VHWbHPP6eM3bGdAdLiuqUjlH2o9Mh35UVaOapGo/VH3LmxlqDq2VtVnz0/VJhSrfdWDZJOfsklR/qNr8MWV0kLbkpP70vJ1Ub1OfhvHisz+8d0AfP/tDJ9+o9in82jb5SSXNsbqoAFer39XRTl59no5YWCv/qQNb/capupUzwpgfFt9U1/qojMSnofaWH2d22kowx2naWmWzfG5V/bNPp0stK0+exJ5Q88HakSfc2Ki9bNqkK+KH0qS+FsqBvenKvVeF99NUeWr0pCrlGDN/NcnNFF99LZtnoM6OOnGl/fxsP/Ly3UGot6sp2qwotF2lI8/mZ35pkmup/rxom3SuZ3V+VbUPtNnkTfLfq7o+6m1EXbJ6OEm6qlWNl/LbMkzD7IQu8kY7f6zKo84iO52a6cBbXhR/ZMVV9VOqT8N31bQzqKr1SjE5j/qBujrrkVH5de8Xqk3eq+T1056JXZ1Oicf7s/PwadiYeJmPX+rqdD22yflatPmlyFXjHrdFr86X9nM6bj5Ur3JamHIb1h28GY5uzwdXov/Lh9O4O2Hn1plxRxJVdenLfbQCv2VFMwz2y6he7nVZJK/V6XM6rif0lLd5VeriawNDiZ518wlFfs69XKns+uL/oDrTi3czHVWnd3UvgP4EGI/3spLstanqV+Oba9SezPPM3vI/teXH6lrOBt6zVvVbWr+GjEe1WVm3JjXd0jwbNvuikdPY9bQwRTseLyu7YzVmXXG/r2vanKiz8ck26Z8xW3JOuTpfuyTr3PUxVGa2z/z8yF6fXqYE+5LoF4JLkRm99fle+T12LLKmyY933K5BTXaebZQzeipiIeikjpW2cpST5bVR4yX1CXYdwx3T9S52EbjqvaNpkt+vutxOei2tHjvHBLb21sY8Nc582KsfMXr3GrLuPjswZKayTLp9b7SHW3LaJZg5r0dn/xjx7LwWmezhzoyGVPSnX8/Dka7lhJkdwbdZGFbN17HJm8OaaJLptrfGzZ2utZ62adMzJZ636em4OQdvtT4pm/mmN+XMPu5T4vDr8W7ynpuZKavEbnAe6Pahj/LoTGwDcUdzfW5olXqO35IPXUXNfLMYCONX1nTto/G+bOdE967213aOox1zBnQdzHySp4zeXpt+ze1n6bFWTEmzdpVKnUbT3QO2jdNn0+nZ3FLXselqxqdXt0XMSqKqT3bfGCXSDBU09Mj3xU09BXYNUdf/53YpGE7z7F0vblNYf4ZJtar0KVPNx673pbnfVfU7pVGZFUovOYW9CslNH5RdH1chS8FHXRonk9nQx08Dp8tZrfSKfHxUiDmlJ2vnxba45Wff6DWt2cvsBEyI7qDdxJiMp9V0GZrcbuV50ye96pxTpmGfVs0dNun0U90Rid4cp9i7XvdO3bHvH9lvwCPqQxX2YmaYrmG7nCPmdHhk1lfoHBrmfWixdLfoETzB7wU1XcYsmL+XlVn4rJB6lpleq1ozrd2JnOmNKTsV1fHnFOqXBd3x9juK/cp9Oke3TE+4aYpHS+45L/sZM8uIwYaQrnJt/5eYprBrmibdtBsZLRIdYN/tW5HRdjQavLerzlFrob0yf9ebVjI//vN+7z7puiskXYD3psv8dV+CnofHK4kbsxtYe6uSwvhr8mz8oLnKySz0xNwvlrucmjnV1p/dxV9i/pos9t1gaZqOQr3pKcjrfre1i8gU0yd3du8VWn0NNdzreMKe7lB0I7bOlDbXXFjoLapbqOwxB1DPsu6cbSuYDBd23kFrYLdI95eES3BTvXWf2XViA2sgw/Qb/FP6s/H53jEM211b6zK9U/kotGF4dGU8vk6/mR1DX3j/MBfe9gq8Px9/++X791/+I8FklARiCbQXQGkqgbYCiCSJkyRxkiTOksTZl7j5p99Kf7PPL30LTKILRlg5ynJ0L0a9U+xA5X6RXBbJZZFcFstlicrArO7SKuhZABWTLCb3UlJUAB0pNorEikisiMSKWKxINPXn/HQqlHTy7zQEAywD7F7OispgYAHbCNBGgDYCtDGgzVcSP3Sb/MP8e+izzU7SNfL93t23akBUTBDHBO0jgmxBwEGbXUzUNiKIYuyjGPsoxj6OsY/FRozuME66jujgFbG8InYfHysvUEesvE4dwStmiVYYTSuMphVG8wqj4yp61EHFxsaHcnzoPjo0rpi70LhafrR0caEUbzHFW0zxFnO8xXFVPGkF46PXBPOa4P2K4Lh6HoLjKnrcncYG0xq7aY3dtMZuXmO3v7rtl2STRqW/Teu/XRWKSfGQLRySfsdDGA+xJQrG7OEQwi0j3DLGLWPcMsblyyKAO3DLkWls4DYyUFivjkCODRTWriMydkIo1laKtZVjbeVYWznWHDwufIdxMTCNjNvGxUVUeBfHkXER9d0FRs4ERRpKkYZypKEcaShH+oKHLd09FYSm0ZHb2MiIAh8iOToyosiH0Oh5oWhzKdpcjjaXo83laIccgf1DL0/3i5cxGbURUQcJlZKIcpWeAxNRJBJJIpEkEskikSzK3g/5btCKaQjeIPABgAMV4burKqYRmBA7CLGDEDsYsYMRgTLW3/h5YYTdAOxBzgqLyN+8eWGAJcAIAowgwAgGjGBAmwwNNVcBHKM3EH1AaGEZhRqkAA7RBJlCkCkEmcKQKQypdMD3xzSX7gU6QSm3EXIHGecqHCe3ESpOhRwJBZNQMAkFs1AwC3UEMGGfE8AxegPRB4QOlYmw2QngEE2QKQSZQpApDJnCkEoh7G96/DQEbxD4AMDSivJ3Pn4agQmxgxA7CLGDETsYEShkQx1QiAfxDYYfIFxaU6E2KMRjOGHWEGYNYdYwZg1jUl30+Dur4PP+blIKkpATpphKD5xKuY2QO8g4EgomoWAW6mChDhbq2EiNDnyeqcT+blPotwgBHKIJgXcAnEJ5pBC8QWDEa0LsIMQORgQyIpARgRtoVmSfHPithJ9GYALYnZxNkSRShN0ALOAxAUYQYAQD2hjQxoC2DTIZss8N/pAjxGM4QfQOoVMslRSjNxANeU6QKQSZwpBKhlQypHKDTc/TZ9v/TtrCnbVnhpaR3SKSLh/IcSXhYJaRZdm0LImWc+FlSbycLi+nOyPMD7HHXxX6Lwz8pBRMhdxWxs0fZPByLOT2Mo6EOkiog4U6WKiDhToCmKCNX8AhOkXgLQCHSuQZZgRG3CNEICECGRHIiEBGBMpYT6sdphE4BditnBVWkfMxwCAL2EaANgK0MaCNAW0MaJOh3oZ4icfwFKK3CC2sI8/Tdgs0ZCJBKglSyZBKhlQypNIPO3/W6u1j5YGRcRwZFykwTSPj5j21OHAbF0eRhlKkoRRpKEcayoAvgq+u0fBV0bwqer8mGqlfwVfhYPiqOaNVptMq02mV6bzK9NhKX2wChb+ujg7mNcH7FcGxRe7+dh6LXjNZtMZuWmM3rbGb19gdW92CFlX8q+sV4bwufL8qPLbOfU8MoPHrpo7WWU/rrKd11vM6651VP3kgL3iH0EmSFNwJwVR6aHchuUkpeBCCJJVN0hxZKpulYlgqJsTZKuqb31ATG+AJw3cQnmLJhGvGxWM4ZiVh1hCWO2PWMCaVMalSOtA++nGC6B1Cp1Am8vJyfnG/QEMeEmQKQXkzZApDKhlSKYWDfVsogEB+h/EpmI+8wDzfui/yoKMEGkRg/gwaxKBeBvXOcEM//sO/vtuRbook0E4ApZLDPVWOh5JAEhNIIo8kObFEHksSZ0niPmb5K9MASmJyJyVT8dH9U7/4qGOAFPtEYvEkzpPF4lmsiMWKBKC7j/GTJAV3QjCVHlpUHc52xQ9KDSKpbJLmyFLZLBXDUjECzteGhFiSozsxmsoTENWHp9sIoXK7SG4ByXNluQUsl8VyWQ5S9FiX9KkuHyfENjJMpiIlGbYTYSSTQDIJJJPAMgksk+CnBE9yQQ9yBWGE3QDsQc4GSuOZBWwjQBsB2gjQxoA2BrSJUM/DW8izWyEWQDdy9CBGZXXj/DFr6EksuSySyyK5LJbLYrksEel9Xgt7XCtMQ/AGgQ8ALCsez29Ww49eIQIJEUiIQEYEMiLQwYqeyfKCqZDbyrj5M3tejoXcRqh4/kCf95kloWASCmahYBYKZqGOACZ49GkBTyF6i9ChAnHQDNGhYnHgkIcEmUKQKQyZwpApDKkUwv6GxU+nCLwFYGlJOR84x54LCtOIeYTYQYgdjNjBiB2MCBSyoT4mxKcYvoVwaUV5Hj1Hn8FZ4jErCbOGMGsYs4YxaxiTOtB/f3ux/7PPv/7++//chibw
