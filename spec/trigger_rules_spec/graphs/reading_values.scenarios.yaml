# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Reading values
about: >-
  A task's rule may let it run without an upstream. If an argument needs that upstream's value, as an XCom with a key of
  its own or one passed through .map() does, the task then fails.
mistakes:
  - Passing a keyed XCom from each arm of a branch to the join. A plain return value arrives as None, but this fails.
tags: reads

scenarios:
  - id: reads-from-skipped-arm
    clause: reads-value
    about: The join's rule lets it run, and the skipped arm has left it nothing to read.
    tasks:
      pick: {branch: [full]}
      full: {after: [pick]}
      delta: {after: [pick]}
      join: {reads: [full, delta], rule: none_failed_min_one_success}
    expect:
      tasks: {delta: skipped, join: failed}
      run: failed

  - id: reads-from-chosen-arm
    clause: [reads-value, graph-edges]
    about: Reading only from the arm that ran does no harm.
    tasks:
      pick: {branch: [full]}
      full: {after: [pick]}
      delta: {after: [pick]}
      join: {after: [delta], reads: [full], rule: none_failed_min_one_success}
    expect:
      tasks: {delta: skipped, join: success}
      run: success

  - id: reads-from-task-that-gave-up
    clause: reads-value
    about: A task that fails or skips itself before it gives its value leaves none. A strict reader never gets to try.
    tasks:
      fails: {does: fail}
      skips: {does: skip}
      after_failure: {reads: [fails], rule: all_done}
      after_skip: {reads: [skips], rule: all_done, map: [succeed, skip]}
      strict: {reads: [skips]}
    expect:
      tasks: {after_failure: failed, after_skip: [failed, failed], strict: skipped}
      run: failed

  - id: reads-too-soon
    clause: reads-value
    about: one_success starts the reader after the first upstream, so the finish order decides whether the value is there.
    tasks:
      fast: {}
      slow: {}
      use: {after: [fast], reads: [slow], rule: one_success}
    expect:
      - {tasks: {use: success}, run: success}
      - {tasks: {use: failed}, run: failed}

  - id: order-reads-too-soon
    clause: reads-value
    about: The order in which it is not.
    tasks:
      fast: {}
      slow: {}
      use: {after: [fast], reads: [slow], rule: one_success}
    order: [pass, finish fast, pass, finish use]
    expect:
      tasks: {slow: success, use: failed}
      run: failed

  - id: reads-same-index
    clause: reads-from-map
    about: In a mapped group, only the index whose upstream was skipped lacks a value.
    tasks:
      fetch: {group: g, does: [succeed, skip]}
      use: {group: g, reads: [fetch], rule: all_done}
    groups:
      g: {map: 2}
    expect:
      tasks: {use: [success, failed]}
      run: failed

  - id: reads-empty-list-from-map
    clause: reads-from-map
    about: A mapped task gives a list, even if no index gave a value.
    tasks:
      each: {map: [skip, skip]}
      gather: {reads: [each], rule: all_done}
    expect:
      tasks: {gather: success}
      run: success

  - id: reads-empty-list-from-group-without-a-list
    clause: reads-from-map
    about: So does a member of a mapped group that never got its list.
    tasks:
      list: {does: fail}
      each: {group: g}
      gather: {reads: [each], rule: all_done}
    groups:
      g: {map: 1, map_over: list}
    expect:
      tasks: {each: upstream_failed, gather: success}
      run: success

  - id: reads-empty-list-from-group
    clause: reads-from-map
    about: A member of a mapped group gives a list too, to a task outside the group.
    tasks:
      each: {group: g, does: skip}
      gather: {reads: [each], rule: all_done}
    groups:
      g: {map: 2}
    expect:
      tasks: {gather: success}
      run: success

  - id: reads-member-that-never-expanded
    about: The task that it reads ended unexpanded, so no index has a value to read.
    clause: reads-from-map
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      prepare: {after: list, does: fail}
      pull: {group: each, after: prepare}
      push: {group: each, reads: [pull], rule: all_done}
    expect: {tasks: {pull: upstream_failed, push: [failed, failed]}, run: failed}

  - id: reads-value-of-a-success
    clause: [reads-value, graph-edges]
    about: A task follows the one that it reads, and finds its value.
    tasks:
      give: {}
      take: {reads: [give], rule: all_done}
    expect: {tasks: {give: success, take: success}, run: success}

  - id: reads-after-a-failure-under-all-done
    clause: reads-value
    about: all_done lets both tasks run, and only the one that reads fails.
    tasks:
      give: {does: fail}
      take: {reads: [give], rule: all_done}
      log: {after: [give], rule: all_done}
    expect: {tasks: {take: failed, log: success}, run: failed}

  - id: reads-does-not-change-the-decision
    clause: reads-value
    about: Under all_success the reader is blocked, so it never gets to miss the value.
    tasks:
      give: {does: fail}
      take: {reads: [give]}
    expect: {tasks: {take: upstream_failed}, run: failed}

  - id: reads-from-a-blocked-task
    clause: reads-value
    about: A task that never ran has given no value.
    tasks:
      bad: {does: fail}
      give: {after: [bad]}
      take: {reads: [give], rule: all_done}
    expect: {tasks: {give: upstream_failed, take: failed}, run: failed}

  - id: reads-needs-every-value
    clause: reads-value
    about: One missing value of two fails the reader. A failed parent that it does not read does not.
    tasks:
      good: {}
      bad: {does: fail}
      both: {reads: [good, bad], rule: all_done}
      one: {after: [bad], reads: [good], rule: all_done}
    expect: {tasks: {both: failed, one: success}, run: failed}

  - id: each-read-is-an-edge
    about: The second task that it reads is a parent too, so the reader does not run.
    clause: graph-edges
    tasks:
      names: {}
      prices: {does: fail}
      report: {reads: [names, prices]}
    expect: {tasks: {report: upstream_failed}, run: failed}

  - id: branch-without-its-value-rejects-nothing
    about: The branch fails for want of a value, so its child is left to its rule.
    clause: reads-value
    tasks:
      pull: {does: fail}
      route: {reads: [pull], rule: all_done, branch: []}
      tidy: {after: route, rule: all_done}
    expect: {tasks: {route: failed, tidy: success}, run: success}
