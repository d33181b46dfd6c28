# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
  skip-exception-fails-the-task:
    about: dagprobe treats every exception alike, so a task that raises AirflowSkipException ends failed.
    cases:
      branch-skips-itself: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed}, run: failed}
      done-min-one-success: {tasks: {a: success, b: failed, join: success}, run: failed}
      none-failed-stops-skip: {tasks: {b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      one-success-none: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      race-skip-first: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      run-fails-beside-skipped-leaf: {tasks: {a: failed, b: failed}, run: failed}
      run-succeeds-with-all-skipped: {tasks: {a: failed, b: upstream_failed}, run: failed}
      short-circuit-never-runs: {tasks: {gate: upstream_failed, a: upstream_failed}, run: failed}
      skip-reaches-all-skipped: {tasks: {b: upstream_failed, c: skipped}, run: failed}
      skip-reaches-none-skipped: {tasks: {b: upstream_failed, c: success}, run: failed}
      skip-travels: {tasks: {a: failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      skipped-task-does-nothing: {tasks: {b: upstream_failed, alert: success}, run: failed}
      soft-sensor: {tasks: {wait: failed, a: upstream_failed, b: upstream_failed}, run: failed}
  branch-must-name-a-direct-child:
    about: A branch that names a group, or a task further down, fails. dagprobe rejects any choice that is not a direct child.
    cases:
      branch-chooses-grandchild: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
  branch-skips-a-join:
    about: A branch skips every direct child that it did not choose, even one that a chosen arm leads to.
    cases:
      branch-empty-arm: {tasks: {pick: success, a: success, join: skipped}, run: success}
      empty-arm-not-chosen: {tasks: {a: success, b: success, join: skipped}, run: success}
coverage:
  answered: 172
  unsupported: 1731
  cases: eNrtVv1y2jAMf5f8Xb0AL9MTjpK4OLFnWaMcx7tXJmQJKfTYrbDBUA4I0k+yvix7W1Q2cnqN5AiZikUhgoiSH/gnCOWKhPh9fl43DfKkJz3pSd8+AfHvD7drT0Y8ENw13e4su+6B/gfR6mUAHp1wRof7WC6wTLhH73u54Azxu5Mgm3mEnYJy+UyQe50BlwUpt962t7/f9r1+5wPvsv35v+xKwUeJ59wpdooxHdo4fPdT+Sg307/D1J4cB1/cfxCLl4IDmWKxLdAYColKQLfGDYPtwNlEER3U0UsoFhU6ppdiGbEzDSR/LIe1Tc1B+Re2xRDUZA/wHQGLLsMMb1LWKlg33lGxSFHmYF7ZAJHQNMTA2JI6VNI7eElsy1HHMtuuBkdYQaMChgqtk0ijDweImgdk9cJtIGCkLn2C9GxYUl4iK5xD5DUYUkMQpTsH6rx+iEoqPyHWPq5AYy/VCGEs/Xq04mNJEVpql/pD7wE7RS2p8pGG6EECJ01OC6TCIRe94g8h0Swm5BVY3jtxSDbWaLtjsNrILngP7P3cBQ0Nak85ZYBV6jlddh8dxQTOswptYjAoTDPLZ5VNY12ZXYv0Ribl7EwVufFq29hoxCbFBIdmrCr4qm+EQamPgNqQNtqPrKWJvp117GnMtLw9Ys82jYalPsf2lDS3ZW7SM+J91lODCWr8mcs0A42NPBPMSrDTbOSW2O52HwMsKlI=
unsupported:
  all_done-met: 57
  all_done_min_one_success-met: 15
  all_done_min_one_success-no-success: 20
  all_done_min_one_success-skip: 55
  all_failed-met: 20
  all_failed-not-failed: 93
  all_skipped-not-skipped: 118
  all_success-failure: 92
  all_success-met: 10
  all_success-skip: 25
  always-met: 148
  none_failed-failure: 92
  none_failed-met: 20
  none_failed_min_one_success-failure: 92
  none_failed_min_one_success-met: 10
  none_skipped-met: 35
  none_skipped-skip: 55
  one_done-met: 93
  one_done-none-ran: 20
  one_failed-met: 92
  one_failed-no-failure: 20
  one_success-met: 56
  one_success-no-success: 35
