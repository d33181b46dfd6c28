# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_done_setup_success
about: >-
  The rule of every teardown. Runs once every upstream has ended, if one of its direct setups succeeded or it has none.
  How the other upstreams ended does not matter.
use_when: The task is a cleanup. Mark it with `as_teardown`, which gives it this rule.
mistakes:
  - >-
    Leaving out the edge from the setup to the teardown. Without a direct setup the rule is `all_done`, and the teardown
    runs although nothing was set up.
  - Expecting all of its setups to be needed. One that succeeded is enough.

scenarios:
  - id: all_done_setup_success-unfinished
    clause: rule-all-done-setup-success
    about: An upstream has yet to end.
    rule: all_done_setup_success
    upstream: {some: running}
    expect: wait

  - id: all_done_setup_success-no-setup
    clause: rule-all-done-setup-success
    about: With no direct setup, it runs once every upstream has ended.
    rule: all_done_setup_success
    upstream: {none: running}
    expect: run

  - id: all_done_setup_success-work-unfinished
    clause: rule-all-done-setup-success
    about: The work has yet to end, so nothing is decided, however the setups ended.
    rule: all_done_setup_success
    upstream: {some: running}
    setups: any
    expect: wait

  - id: all_done_setup_success-setup-unfinished
    clause: rule-all-done-setup-success
    about: A setup has yet to end.
    rule: all_done_setup_success
    upstream: {none: running}
    setups: {some: running}
    expect: wait

  - id: all_done_setup_success-met
    clause: rule-all-done-setup-success
    about: A setup succeeded, so there is something to release, however the work ended.
    rule: all_done_setup_success
    upstream: {none: running}
    setups: {some: success, none: running}
    expect: run

  - id: all_done_setup_success-setups-skipped
    clause: rule-all-done-setup-success
    about: Every setup was skipped, so there is nothing to release.
    rule: all_done_setup_success
    upstream: {none: running}
    setups: {only: skipped}
    expect: skipped

  - id: all_done_setup_success-no-setup-succeeded
    clause: rule-all-done-setup-success
    about: No setup succeeded, and not all of them were skipped.
    rule: all_done_setup_success
    upstream: {none: running}
    setups: {some: [failed, upstream_failed, removed], none: [success, running]}
    expect: upstream_failed

  - id: all_done_setup_success-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_done_setup_success
    upstream: []
    expect: run

  # Worked examples.
  - id: all_done_setup_success-example-work-failed
    clause: rule-all-done-setup-success
    about: The cluster is deleted although the job on it failed.
    tags: example
    rule: all_done_setup_success
    upstream: [failed]
    setups: [success]
    expect: run

  - id: all_done_setup_success-example-setup-failed
    clause: rule-all-done-setup-success
    about: The cluster was never created, so it is not deleted.
    tags: example
    rule: all_done_setup_success
    upstream: [upstream_failed]
    setups: [failed]
    expect: upstream_failed

  - id: all_done_setup_success-example-one-setup-of-two
    clause: rule-all-done-setup-success
    about: One of two resources exists, and must be released.
    tags: example
    rule: all_done_setup_success
    upstream: [upstream_failed]
    setups: [failed, success]
    expect: run
