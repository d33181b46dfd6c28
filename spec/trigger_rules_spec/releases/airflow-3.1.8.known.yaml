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
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success}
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
  answered: 4808
  unsupported: 23
  cases: eNrtneuO4zYShd+lf4+ARFW+5VWCxUBts7uVkSWvKKend5B3X1IXW5JJqg71K4ANBGmYX0l1DktkyZaTXy9vea2b77UqVKbVyx8v2fP1fD1fz9fz9Xw9X8/X8/V8PV/P1/P1fD1f//LXy7cXfVHHlz9+vWTHo7o06pRkxWf2pZO8TIq8UXVWJO91db28/NHUV/Xt5bXOyuNH0lTT4eQzbz762AE9Fiqrk1dVVJ9JlrxleXGtlWtQf1R1kxzz+njNmxnQnS4rqlI5R5qPzIR+VJVWOqmaD1V/5nqG2lMbZU2mf7iOVKjy3QSWOjlnl6T6W9X2jyljgowlJ/XT83ZSvU19GsaLr/703gFz/uxvk7xWzUP4tdH5SSX6WF1UgKvVX+rYTl59no60sFH+wwQ25o1T9VnOCGt+WLyurvVRWYkPQ81nfpzZ2VaCPY9uapXN8vms6h99Ol1qWXnyJPaA2gMbRx5wa6PxUjdJV8R3pUl9LZQDezOVe6sK79FUedJmUpVyjNm/dPJpi6++lvoRqLOjSVwZP7+aj7x8dxDq7WqLNisKY1fpyFP/yC86uZbq58XYZHI9q/Orqn1gm02uk/9e1fVebyPqktXDRdJVrdJeym/LMA2zC7rItXH+WJVHk0V2OunpwFteFH9nxVX1U2ouw3elmxlU1WalmFxH/UBdnc3IqPy69wvVJO9V8vrVXoldnU6J+/uz6/Bh2Jp4mY9f6up0PTbJ+Vo0+aXIlXaPt0WvzpfmazpuD2pWOSNMuQ3rTq6Hs7fXgyvR/+XDZdxdsHPr7Lgjiaq69OU+WoHfskIPg/0yapZ7UxbJa3X6mo6bCT3lTV6VpviawFBiZt0eocjPuZcrVbu++A9UZ2bx1tNRdXpXtwLoL4DxeC8ryV51Vb9a31yj7cU8z+wt/2ksP1bXcjbwnjWq39L6NWQ8aszKujVJd0vzbNjui1aObtfTwhbteLys2h1L23XF/b6paXuhzsYn26R/xtqSc8o1+bZLssndnENldvvMz/fszeVlS7AviX4huBSZ1Vufb5XfY8ci0zo/3vB2DdLZebZRzuipiIWgkzpWxspRTi1vjBovqQ+w6xzumK53aReBq9k7tE7+uppyO5m1tLrvHBO4tbe25qlx5sNefY8xu9eQdXfswJCdyjLp9r3RHt6S0y7Bznk9uvrHiGfnbZHJHu7MaEjFHP16Hs50LSfM7Ay+zcKyar6OTd4c1kSbTLe9aTd3utZm2qZNz5R43Kan4/Ya/KzNRannm96Us/u4T4nDr/u7pljMAe5NR9sb3NDclL0RYKbvLfkwBaLn+8BAWCsy3XWG1taymRPdu8a6tikcbYYzoGtO5vM3ZczOqfvltJ8AD2hXpVKpk3oA2gbNXCenR9tKU6G2XxlfON3iP5vsqj61O8IoDz3UxtD93pYt9RDYtTpdZ5+3F/lwAWfvZtmawuYYNtWqMhdDNR+73hbdfr8075RWZVYos5gU7f1Fbjuc7Hq/v1gKPprKONnMhg59GjhdqGpl1trjvUDsxTpZFS9t81p+9S2cbuwu1U7AhOhO2k2MzXhaTJehfe3WlDdzOavOOWVb8WnR3GCbTj/VHZGYbW+KvZsV7dSd+3bIfmsdUR+qaG9ThukaNsI5Yq+Ge2aTAr1Dw7wPzZPpAz2CJ/itoKYLVAvm72Vll7RWSD3LzKxCjZ3W7jrOzJaTnYrq+GMK9auC6WX7vaL9Mn06R5+ZmXDb7o4W03Ne9jNmVxGLDSFd5badXWLbva4dmvTJbmS0RnRA+27fZIw2mtHgrRF1jrYWtvfc72Y7Subnf9zJ3Rddd+9jCvDWTtm/bo3I4/B4JXFj7dbUfFZJYf21eWo/aO9fshZ6YG63wV1Oek419Vd3W5fYvyZrfTdY2naiUG9mCvK630fbRWSKmYs7u3UBjbk7Gj7FeMAePnvoRto6U8Zce8tQVv1C1Z5zAM0sm564bfKS4ZbNO9ga2C3S/c3eEqyrt+6YXY81sBayTL91P6Q/G5/vHcNwux8bXbYrKu+FNgyP7nnHd+Cfdscwt9Tf7S11e2/dX49//v7bb7//R4LJKAnEEmgvgNJUAm0FEEkSJ0niJEmcJYmzL3H7T7+V/tk+mfQtMIkuGGHlKMvRvRj1TrEDlftFclkkl0VyWSyXJSoDu7pLq6BnAVRMspjcS0lRAXSk2CgSKyKxIhIrYrEi0dSf89OpUNLJv9EQDLAMsHs5KyqDgQVsI0AbAdoI0MaANl9JfDdt8nf776HPtjtJ18j79+5wUEQMR8Ts8RhfMQRjNruIoAi3KcI4ijCOIozjCOPEFTf6vHCp0xDFxodyfOg+OlRclI5QcW06YuOnh+ItpniLKd5ijrc4qorDnZIkNDqSoyP3sZFRBdxFRtVvsGlbjqRocynaXIo2l6PNjarcpTZPFrwillfE7uNjo2p4iI2q4oWeUxJLK4ymFUbTCqN5hdHeim6/zpr0IP3HroEWNhCT4iF4ZulveAjjId7aDMTs4RDCLSPcMsYtY9wyxuXLIoBP1JYj09jAbWSgsF4dgRwbKKxdR2TshFCsrRRrK8fayrG2cqw5eNxCH7wUmEbGbePiIiq8i+PIuIj67gIjZ4IiDaVIQznSUI40lCN9wcMW2+Tl0DQ6chsbGVHgQyRHR0YU+RAaPS8UbS5Fm8vR5nK0uRztkCOwf4hl6fNfByajNiLqIKFSElGu0nNgIopEIkkkkkQiWSSSRdn7IeGHr34agjcIfADgQEUIPzb10whMiB2E2EGIHYzYwYhAGetv/Lwwwm4A9iBnhUXkb968MMASYAQBRhBgBANGMKBNhoaaqwCO0RuIPiC0sIxCDVIAh2iCTCHIFIJMYcgUhlQ64Ntjl0ufBTpBKbcRcgcZ5yocJ7cRKk6FHAkFk1AwCQWzUDALdQQwYZ8TwDF6A9EHhA6VibDZCeAQTZApBJlCkCkMmcKQSiHsb3r8NARvEPgAwNKK8nc+fhqBCbGDEDsIsYMROxgRKGRDHVCIB/ENhh8gXFpToTYoxGM4YdYQZg1h1jBmDWNSXfT4O6vg8/tuUgqSkBOmmEpPnEq5jZA7yDgSCiahYBbqYKEOFurYSI0OHM9WYv9pU+i3BQEcogmBdwCcQnmkELxBYMRrQuwgxA5GBDIikBGBG2hWZEcO/PbBTyMwAexOzqZIEinCbgAW8JgAIwgwggFtDGhjQNsGmQzZcYM/zAjxGE4QvUPoFEslxegNREOeE2QKQaYwpJIhlQyp3GDT83Ds9r9otvDJ2iNDy8huEUmXT+S4k3Awy8iybFqWRMu58LIkXk6Xl9OdEfaH1eOvCv03Bn5SCqZCbivj5g8yeDkWcnsZR0IdJNTBQh0s1MFCHQFM0MYv4BCdIvAWgEMl8ggzAiPuESKQEIGMCGREICMCZayn1Q7TCJwC7FbOCqvI+RhgkAVsI0AbAdoY0MaANga0yVBvQ7zEY3gK0VuEFtaR52m7BRoykSCVBKlkSCVDKhlS6Yedv1j19rHywMg4joyLFJimkXHznlocuI2Lo0hDKdJQijSUIw1lwBfBV9do+KpoXhW9XxON1K/gq3AwfNWc0SrTaZXptMp0XmV6bKUvNoH4z6ixYF4TvF8RHFvk7m/nseg1k0Vr7KY1dtMau3mN3bHVLWhRY35qjYbzuvD9qvDYOvc9MYDGr5s6Wmc9rbOe1lnP66x3Vv3kgbzgJ4ROkqTgTgim0lO7C8lNSsGDECSpbJLmyFLZLBXDUjEhrq2ivvkNNbEBnjB8B+Eplky4Zlw8hmNWEmYNYbkzZg1jUhmTKqUD7aMfJ4jeIXQKZSIvL+cX9ws05CFBphCUN0OmMKSSIZVSONi3hQII5HcYn4L5yAvM8637Ig86SqBBBObPoEEM6mVQ7wy39P0/5Ov7ONJNkQTaCaBUcrqHyvFQEkhiAknkkSQnlshjSeIsSdzHLH9lGkBJTO6kZCo+u3/qFx91DJBin0gsnsR5slg8ixWxWJEAdPcxfpKk4E4IptJTi6rD2a74QalBJJVN0hxZKpulYlgqRsD52pAQS3J0J0ZTeQKi+vB0GyFUbhfJLSB5riy3gOWyWC7LQYoe65I+1eXjhNhGhslUpCTDdiKMZBJIJoFkElgmgWUS/JTgSS7oQa4gjLAbgD3I2UBpPLKAbQRoI0AbAdoY0MaANhHqeXgLeXYrxALoRo4exKisbpw/Zg09iSWXRXJZJJfFclkslyUivc9rYY9rhWkI3iDwAYBlxeP5zWr40StEICECCRHIiEBGBDpY0TNZXjAVclsZN39mz8uxkNsIFc8f6PM+syQUTELBLBTMQsEs1BHABI8+LeApRG8ROlQgDpohOlQsDhzykCBTCDKFIVMYMoUhlULY37D46RSBtwAsLSnnA+fYc0FhGjGPEDsIsYMROxixgxGBQjbUx4T4FMO3EC6tKM+j5+gzOEs8ZiVh1hBmDWPWMGYNY1IH+p9vL+3/vPPXP//8H1yj+K8=
