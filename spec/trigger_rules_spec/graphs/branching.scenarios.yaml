# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Branching
about: >-
  A branch that succeeds skips each direct child that it did not choose, whatever that child's rule, unless the child is
  also downstream of a chosen task. Further down, rules decide as usual.
mistakes:
  - Leaving the default rule on the join. It is skipped whichever arm is chosen; use `none_failed_min_one_success`.
  - Putting a task that must always run directly under the branch. No rule saves a child that was not chosen.
tags: branching

scenarios:
  - id: branch-chooses-one
    clause: branch-rejects
    about: The other arms are skipped to their ends.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      c: {after: [pick]}
      after_a: {after: [a]}
      after_b: {after: [b]}
    expect:
      tasks: {pick: success, a: success, b: skipped, c: skipped, after_a: success, after_b: skipped}
      run: success

  - id: branch-chooses-several
    clause: branch-rejects
    about: Every chosen arm runs.
    tasks:
      pick: {branch: [a, c]}
      a: {after: [pick]}
      b: {after: [pick]}
      c: {after: [pick]}
    expect:
      tasks: {a: success, b: skipped, c: success}
      run: success

  - id: branch-chooses-all
    clause: branch-rejects
    about: With every arm chosen, even a default join runs.
    tasks:
      pick: {branch: [a, b]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b]}
    expect:
      tasks: {a: success, b: success, join: success}
      run: success

  - id: branch-chooses-none
    clause: branch-rejects
    about: With no arm chosen, the usual join is skipped, and a none_failed one runs.
    tasks:
      pick: {branch: []}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: none_failed_min_one_success}
      anyway: {after: [a, b], rule: none_failed}
    expect:
      tasks: {pick: success, a: skipped, b: skipped, join: skipped, anyway: success}
      run: success

  - id: branch-overrides-child-rules
    clause: branch-rejects
    about: A direct child that was not chosen is skipped, though its rule is met.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick], rule: all_done}
      c: {after: [pick], rule: none_failed}
      d: {after: [pick], rule: one_success}
      e: {after: [pick], rule: none_skipped}
      f: {after: [pick], rule: one_done}
    expect:
      tasks: {a: success, b: skipped, c: skipped, d: skipped, e: skipped, f: skipped}
      run: success

  - id: branch-leaves-grandchildren-to-their-rules
    clause: branch-rejects
    about: Only direct children are skipped by force.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      c: {after: [b], rule: all_done}
    expect:
      tasks: {b: skipped, c: success}
      run: success

  - id: chosen-child-keeps-its-rule
    clause: branch-rejects
    about: Being chosen does not make a task run if its rule says no.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick], rule: one_failed}
    expect:
      tasks: {a: skipped}
      run: success

  - id: chosen-child-blocked-elsewhere
    clause: branch-rejects
    about: A chosen task is still blocked by another upstream's failure.
    tasks:
      pick: {branch: [a]}
      bad: {does: fail}
      a: {after: [pick, bad]}
    expect:
      tasks: {a: upstream_failed}
      run: failed

  - id: branch-fails
    clause: skip-needs-success
    about: A branch that fails chooses nothing, and its children follow their rules.
    tasks:
      pick: {branch: [a], does: fail}
      a: {after: [pick]}
      b: {after: [pick]}
      c: {after: [pick], rule: all_done}
    expect:
      tasks: {pick: failed, a: upstream_failed, b: upstream_failed, c: success}
      run: failed

  - id: branch-skips-itself
    clause: skip-needs-success
    about: A branch that skips itself chooses nothing, and its children follow their rules.
    tasks:
      pick: {branch: [a], does: skip}
      a: {after: [pick]}
      b: {after: [pick], rule: none_failed}
    expect:
      tasks: {pick: skipped, a: skipped, b: success}
      run: success

  - id: branch-never-runs
    clause: skip-needs-success
    about: A blocked branch skips nothing.
    tasks:
      bad: {does: fail}
      pick: {after: [bad], branch: [a]}
      a: {after: [pick]}
      b: {after: [pick], rule: one_failed}
    expect:
      tasks: {pick: upstream_failed, a: upstream_failed, b: success}
      run: failed

  - id: empty-arm-chosen
    clause: branch-rejects
    about: A branch may choose the join itself, and so skip the optional step.
    tasks:
      pick: {branch: [join]}
      step: {after: [pick]}
      join: {after: [pick, step], rule: none_failed_min_one_success}
    expect:
      tasks: {step: skipped, join: success}
      run: success

  - id: empty-arm-not-chosen
    clause: branch-spares-join
    about: A direct child that was not chosen is spared if a chosen arm leads to it, however far.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [a]}
      join: {after: [pick, b]}
    expect:
      tasks: {a: success, b: success, join: success}
      run: success

  - id: branch-chooses-grandchild
    clause: branch-spares-join
    about: Choosing a task further down does not spare the child that leads to it.
    tasks:
      pick: {branch: [b]}
      a: {after: [pick]}
      b: {after: [a], rule: none_failed}
    expect:
      tasks: {a: skipped, b: success}
      run: success

  - id: two-branches-disagree
    clause: branch-rejects
    about: A child of two branches is skipped unless both choose it.
    tasks:
      first: {branch: [a, b]}
      second: {branch: [b]}
      a: {after: [first, second]}
      b: {after: [first, second]}
    expect:
      tasks: {a: skipped, b: success}
      run: success

  - id: nested-branch-taken
    clause: branch-rejects
    about: The inner branch chooses within the outer one's arm.
    tasks:
      outer: {branch: [inner]}
      inner: {after: [outer], branch: [a]}
      other: {after: [outer]}
      a: {after: [inner]}
      b: {after: [inner]}
      inner_join: {after: [a, b], rule: none_failed_min_one_success}
      join: {after: [inner_join, other], rule: none_failed_min_one_success}
    expect:
      tasks: {other: skipped, a: success, b: skipped, inner_join: success, join: success}
      run: success

  - id: nested-branch-not-taken
    clause: branch-rejects
    about: A skipped inner branch takes its arms and its join with it.
    tasks:
      outer: {branch: [other]}
      inner: {after: [outer], branch: [a]}
      other: {after: [outer]}
      a: {after: [inner]}
      b: {after: [inner]}
      inner_join: {after: [a, b], rule: none_failed_min_one_success}
      join: {after: [inner_join, other], rule: none_failed_min_one_success}
    expect:
      tasks: {inner: skipped, a: skipped, b: skipped, inner_join: skipped, join: success}
      run: success

  - id: nested-none-failed-join-leaks
    clause: branch-rejects
    about: A none_failed join runs although its whole arm was not chosen.
    tasks:
      outer: {branch: [other]}
      inner: {after: [outer], branch: [a]}
      other: {after: [outer]}
      a: {after: [inner]}
      b: {after: [inner]}
      inner_join: {after: [a, b], rule: none_failed}
    expect:
      tasks: {inner: skipped, inner_join: success}
      run: success

  - id: chosen-arm-fails
    clause: branch-rejects
    about: The chosen arm's failure reaches the join.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick], does: fail}
      b: {after: [pick]}
      join: {after: [a, b], rule: none_failed_min_one_success}
    expect:
      tasks: {a: failed, b: skipped, join: upstream_failed}
      run: failed

  - id: join-under-all-success
    clause: [rule-all-success, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_success is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_success}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-all-failed
    clause: [rule-all-failed, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_failed is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_failed}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-all-done
    clause: [rule-all-done, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_done runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_done}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-all-done-min-one-success
    clause: [rule-all-done-min-one-success, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_done_min_one_success is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_done_min_one_success}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-all-done-setup-success
    clause: [rule-all-done-setup-success, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_done_setup_success runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_done_setup_success}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-one-success
    clause: [rule-one-success, branch-rejects]
    about: After one arm has succeeded and one was skipped, one_success runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: one_success}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-one-failed
    clause: [rule-one-failed, branch-rejects]
    about: After one arm has succeeded and one was skipped, one_failed is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: one_failed}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-one-done
    clause: [rule-one-done, branch-rejects]
    about: After one arm has succeeded and one was skipped, one_done runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: one_done}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-none-failed
    clause: [rule-none-failed, branch-rejects]
    about: After one arm has succeeded and one was skipped, none_failed runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: none_failed}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-none-failed-min-one-success
    clause: [rule-none-failed-min-one-success, branch-rejects]
    about: After one arm has succeeded and one was skipped, none_failed_min_one_success runs.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: none_failed_min_one_success}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: join-under-none-skipped
    clause: [rule-none-skipped, branch-rejects]
    about: After one arm has succeeded and one was skipped, none_skipped is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: none_skipped}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-all-skipped
    clause: [rule-all-skipped, branch-rejects]
    about: After one arm has succeeded and one was skipped, all_skipped is skipped.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: all_skipped}
    expect:
      tasks: {a: success, b: skipped, join: skipped}
      run: success

  - id: join-under-always
    clause: [rule-always, branch-rejects]
    about: A join under always runs, but without waiting for either arm.
    tasks:
      pick: {branch: [a]}
      a: {after: [pick]}
      b: {after: [pick]}
      join: {after: [a, b], rule: always}
    expect:
      tasks: {a: success, b: skipped, join: success}
      run: success

  - id: branch-without-children
    clause: branch-rejects
    about: A branch with nothing after it is an ordinary leaf.
    tasks:
      pick: {branch: []}
    expect:
      tasks: {pick: success}
      run: success

  - id: branch-chooses-three
    about: All three chosen children run, and the fourth does not.
    clause: branch-rejects
    tasks:
      route: {branch: [a, b, c]}
      a: {after: route}
      b: {after: route}
      c: {after: route}
      d: {after: route}
    expect: {tasks: {a: success, b: success, c: success, d: skipped}, run: success}
