# Known failures, written by trigger-rules. Recording again keeps each cause's name, `about`, `link` and `affects`,
# and keeps each case under its cause. It does not keep comments.
version: 1
scenarios:
- input.yaml
causes:
  all_success-decides-wrongly:
    cases:
      join: run
  graphs-with-mapped_groups-end-wrongly:
    cases:
      nightly: {tasks: {load: [success, failed], gate: skipped, done: skipped}, run: failed}
