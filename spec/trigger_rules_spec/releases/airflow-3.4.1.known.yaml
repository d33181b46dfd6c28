# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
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
coverage:
  answered: 4085
  unsupported: 0
  cases: eNrtUluO2zAMvIu+lxfIZQpGoi1tZEklpXqDIHdfKt40dZoF+ltAAxgGOMPXiBczBZb6gykSCpmDwYGBgYGBgYGBgYGBgYGBgf8c5s1IIWsOF4PWUqnkAOOKZ4GQIIZKjBFmzq2YQ+VGb+bImKyHmvc0rKH6r9y7dMFStODG50QgTZuIwHtzsxKrz5FeiuUUCjCh9SQguJCO4+gDcqsS3CMniIQ0QyScwCshMGGIjf9SaHVA0SHiGQoypfqs2KJwpN6g678R9AYC1RNwS99oUtaPyJF7FqyZT6BrOy1ByC6vv2tkdsSw0HLUH30UTCo60pSZ7ntDK1LVlgVIyX3iz0ZN/asoJwhyG+HLZpwxPHXRGn2CnEFyfuZagjlTNwtwqlsk9eExEleIWZQMVcBiE/rXZOtDdH0ypney9WHNlig+a20b2LZQVVMi2sdzQp62C7gnbQvQUupZ71D0WTgv+0N9LfnjYTfBLWq9LqUT8/KC7MfYT/M1ezO8eqww46/+QnvN43j38b33V7WhX8Llev0E4lla7Q==
