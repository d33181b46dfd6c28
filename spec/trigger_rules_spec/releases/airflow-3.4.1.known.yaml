# Known failures, written by trigger-rules. Recording again keeps each cause's name, `about`, `link` and `affects`,
# and keeps each case under its cause. It does not keep comments.
version: 1
causes:
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-alert-for-later-index: {tasks: {alert: [skipped, running]}, run: success}
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
      order-run-goes-on-after-running-child-is-rejected: {tasks: {last: running}, run: failed}
