# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Loops
about: >-
  From Airflow 3.4, a task group can run again and again. A gate follows its last task, creates the next iteration, and
  stands for the loop to all that comes after it.
mistakes:
  - Ending the body with an all_done task. The gate sees only that task, so the loop goes on after a failure.
  - Taking max_iterations for a normal end. With a condition that is not met by then, the last gate fails.
tags: loops

anchors:
  - &body
    a: {group: g}
    b: {group: g, after: [a]}
    gate: {group: g}
    next: {after: [gate]}
    alert: {after: [gate], rule: one_failed}
  - &thrice
    g: {loop: {gate: gate, max_iterations: 3}}
  - &twice
    g: {loop: {gate: gate, max_iterations: 2}}

scenarios:
  - id: loop-fixed-count
    clause: [loop-shape, loop-iterations, loop-gate]
    about: Without a condition, the loop runs max_iterations times.
    groups: *thrice
    tasks: *body
    expect:
      tasks: {a: [success, success, success], gate: [success, success, success], next: success, alert: skipped}
      run: success

  - id: loop-condition-met
    clause: loop-gate
    about: Once the condition is met, the later iterations are never created.
    groups:
      g: {loop: {gate: gate, max_iterations: 4, until: 2}}
    tasks: *body
    expect:
      tasks: {a: [success, success], b: [success, success], gate: [success, success], next: success}
      run: success

  - id: loop-condition-met-at-the-limit
    clause: [loop-gate, loop-never-met]
    about: The last iteration that is allowed may still meet it.
    groups:
      g: {loop: {gate: gate, max_iterations: 2, until: 2}}
    tasks: *body
    expect: {tasks: {gate: [success, success], next: success}, run: success}

  - id: loop-condition-never-met
    clause: loop-never-met
    about: If none does, the last gate fails.
    groups:
      g: {loop: {gate: gate, max_iterations: 2, until: never}}
    tasks: *body
    expect:
      tasks: {b: [success, success], gate: [success, failed], next: upstream_failed, alert: success}
      run: failed

  - id: loop-condition-raises
    clause: loop-gate
    about: An error in the condition fails the gate, and ends the loop.
    groups:
      g: {loop: {gate: gate, max_iterations: 3, until: 2}}
    tasks:
      <<: *body
      gate: {group: g, does: [fail, succeed]}
    expect: {tasks: {a: [success], gate: [failed], next: upstream_failed}, run: failed}

  - id: loop-failure-ends-it
    clause: [loop-iterations, loop-gate, loop-exit]
    about: A failure reaches the gate of its iteration, and no further one is created.
    groups: *thrice
    tasks:
      <<: *body
      a: {group: g, does: [succeed, fail, succeed]}
    expect:
      tasks:
        a: [success, failed]
        b: [success, upstream_failed]
        gate: [success, upstream_failed]
        next: upstream_failed
        alert: success
      run: failed

  - id: loop-failure-absorbed
    clause: [loop-gate, loop-exit]
    about: An all_done last task hides the failure from the gate. The loop goes on, no alert fires, and the run is green.
    groups: *thrice
    tasks:
      <<: *body
      a: {group: g, does: [succeed, fail, succeed]}
      b: {group: g, after: [a], rule: all_done}
    expect:
      tasks: {a: [success, failed, success], gate: [success, success, success], next: success, alert: skipped}
      run: success

  - id: loop-gate-with-a-rule
    clause: loop-shape
    about: The group's default_args can give the gate another rule.
    groups: *twice
    tasks:
      <<: *body
      b: {group: g, after: [a], does: [fail, succeed]}
      gate: {group: g, rule: all_done}
    expect: {tasks: {b: [failed, success], gate: [success, success], next: success}, run: success}

  - id: loop-skip-ends-it
    clause: [loop-gate, loop-exit]
    about: A skip ends the loop too. What follows is skipped, though the first iteration succeeded.
    groups: *thrice
    tasks:
      <<: *body
      b: {group: g, after: [a], does: [succeed, skip, succeed]}
      tolerant: {after: [gate], rule: none_failed}
      wants_one: {after: [gate], rule: one_success}
    expect:
      tasks: {b: [success, skipped], gate: [success, skipped], next: skipped, tolerant: success, wants_one: skipped}
      run: success

  - id: loop-edge-from-a-member
    clause: loop-exit
    about: A task that is put after a member follows the gate instead.
    groups: *twice
    tasks:
      <<: *body
      b: {group: g, after: [a], does: [succeed, fail]}
      report: {after: [a]}
    expect: {tasks: {a: [success, success], report: upstream_failed}, run: failed}

  - id: loop-after-a-failure
    clause: loop-iterations
    about: Below a failed task there is one iteration, all upstream_failed.
    groups: *thrice
    tasks:
      <<: *body
      up: {does: fail}
      a: {group: g, after: [up]}
    expect: {tasks: {a: [upstream_failed], gate: [upstream_failed], next: upstream_failed}, run: failed}

  - id: loop-upstream-seen-each-time
    clause: loop-iterations
    about: Every iteration looks at the same upstream outside the loop.
    groups: *twice
    tasks:
      <<: *body
      up: {does: fail}
      a: {group: g, after: [up], rule: one_failed}
    expect: {tasks: {a: [success, success], next: success}, run: success}

  - id: loop-not-chosen
    clause: loop-skips
    about: A loop that a branch rejects has one iteration, all skipped.
    groups: *thrice
    tasks:
      <<: *body
      pick: {branch: other}
      other: {after: [pick]}
      a: {group: g, after: [pick]}
    expect: {tasks: {a: [skipped], b: [skipped], gate: [skipped], next: skipped}, run: success}

  - id: loop-not-chosen-goes-on
    clause: loop-skips
    about: If its last task runs even so, the rejected task is skipped in every iteration.
    groups: *twice
    tasks:
      <<: *body
      pick: {branch: other}
      other: {after: [pick]}
      a: {group: g, after: [pick]}
      b: {group: g, after: [a], rule: none_failed}
    expect: {tasks: {a: [skipped, skipped], b: [success, success], next: success}, run: success}

  - id: loop-branch-in-the-body
    clause: loop-skips
    about: A branch chooses anew in each iteration.
    groups: *twice
    tasks:
      pick: {group: g, branch: [[x], [y]]}
      x: {group: g, after: [pick]}
      y: {group: g, after: [pick]}
      join: {group: g, after: [x, y], rule: none_failed_min_one_success}
      gate: {group: g}
    expect:
      tasks: {x: [success, skipped], y: [skipped, success], join: [success, success], gate: [success, success]}
      run: success

  - id: loop-short-circuit-in-the-body
    clause: loop-skips
    about: A short circuit skips the rest of its iteration, and all that follows the loop, whatever their rules.
    groups: *thrice
    tasks:
      <<: *body
      a: {group: g, short_circuit: {passes: [true, false, true]}}
      next: {after: [gate], rule: all_done}
    expect: {tasks: {b: [success, skipped], gate: [success, skipped], next: skipped}, run: success}

  - id: loop-short-circuit-skips-a-queued-task
    clause: [loop-skips, skip-at-once]
    about: It skips at once, so it also reaches a task of its iteration that is queued already.
    groups: *twice
    tasks:
      check: {group: g, short_circuit: {passes: false}}
      work: {group: g, after: [check]}
      anyway: {group: g, after: [work], rule: always}
      gate: {group: g}
    order: [pass, "finish check[1]"]
    expect: {tasks: {work: [skipped], anyway: [skipped], gate: [skipped]}, run: success}

  - id: loop-iterations-overlap
    clause: loop-gate
    about: With a one_success last task, the next iteration starts while a task of this one still runs.
    groups: *twice
    tasks:
      slow: {group: g, does: [fail, succeed]}
      quick: {group: g}
      first: {group: g, after: [slow, quick], rule: one_success}
      gate: {group: g}
    order: [pass, "start slow[1]", "finish quick[1]", pass, "finish first[1]", pass, "finish gate[1]", pass, "finish slow[2]"]
    expect: {tasks: {slow: [failed, success], gate: [success, success]}, run: success}

  - id: loop-in-a-setups-scope
    clause: loop-exit
    about: A teardown after the loop runs once the loop has ended, also by a failure.
    groups: *thrice
    tasks:
      create: {role: setup}
      a: {group: g, after: [create], does: [succeed, fail, succeed]}
      gate: {group: g}
      delete: {after: [create, gate], role: teardown}
    expect: {tasks: {a: [success, failed], gate: [success, upstream_failed], delete: success}, run: failed}

  - id: refused-loop-without-a-task
    clause: refuse-loop
    about: A loop needs a last task.
    groups: *twice
    tasks:
      gate: {group: g}
    expect: refused

  - id: refused-loop-with-two-last-tasks
    clause: refuse-loop
    about: It cannot have two. Join them in one more task.
    groups: *twice
    tasks:
      <<: *body
      c: {group: g, after: [a]}
    expect: refused

  - id: refused-loop-in-a-loop
    clause: refuse-loop
    about: Loops do not nest.
    groups:
      <<: *twice
      inner: {group: g, loop: {gate: inner_gate, max_iterations: 2}}
    tasks:
      a: {group: inner}
      inner_gate: {group: inner}
      gate: {group: g}
    expect: refused

  - id: refused-loop-in-a-mapped-group
    clause: refuse-loop
    about: A mapped group cannot hold a loop.
    groups:
      each: {map: 2}
      g: {group: each, loop: {gate: gate, max_iterations: 2}}
    tasks: *body
    expect: refused

  - id: refused-map-over-a-loops-task
    clause: refuse-loop
    about: A member gives a list in each iteration, so nothing outside can map over it.
    groups: *twice
    tasks:
      <<: *body
      each: {map: 2, map_over: b}
    expect: refused

  - id: loop-seventeen-iterations
    clause: [loop-iterations, loop-gate]
    about: Without a condition, the loop runs to its limit, however high that is.
    groups:
      pages: {loop: {gate: more, max_iterations: 17}}
    tasks:
      fetch: {group: pages}
      more: {group: pages}
    expect:
      tasks:
        fetch:
          [success, success, success, success, success, success, success, success, success, success, success, success,
           success, success, success, success, success]
      run: success

  - id: loop-fails-at-the-eleventh
    clause: [loop-iterations, loop-exit]
    about: The task after the loop sees the gate of iteration 11, which is the latest although 9 sorts after it as text.
    groups:
      pages: {loop: {gate: more, max_iterations: 11}}
    tasks:
      fetch:
        group: pages
        does: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail]
      more: {group: pages}
      publish: {after: [fetch]}
    expect:
      tasks:
        fetch: [success, success, success, success, success, success, success, success, success, success, failed]
        publish: upstream_failed
      run: failed

  - id: loop-after-a-loop
    clause: [loop-gate, loop-exit]
    about: Each loop counts its own iterations.
    groups:
      pages: {loop: {gate: more_pages, max_iterations: 5, until: 4}}
      batches: {loop: {gate: more_batches, max_iterations: 2}}
    tasks:
      fetch: {group: pages}
      more_pages: {group: pages}
      load: {group: batches, after: [fetch]}
      more_batches: {group: batches}
    expect:
      tasks: {fetch: [success, success, success, success], load: [success, success]}
      run: success

  - id: loop-read-from-outside
    about: No iteration gave a value, and the reader after the loop succeeds all the same.
    clause: reads-value
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune, does: fail}
      check: {group: tune, rule: all_done}
      publish: {reads: [fit]}
    expect: {tasks: {fit: [failed], check: [success], publish: success}, run: success}

  - id: loop-reads-same-iteration
    about: The value of the first iteration is of no use to the second.
    clause: reads-value
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune, does: [succeed, fail]}
      score: {group: tune, reads: [fit], rule: all_done}
      check: {group: tune}
    expect: {tasks: {fit: [success, failed], score: [success, failed], check: [success, upstream_failed]}, run: failed}

  - id: loop-after-mapped-short-circuit
    about: An iteration is not an index, so a mapped short circuit skips none.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      any_new: {map: 3, classic: true, short_circuit: {passes: false}}
      fit: {group: tune, after: any_new}
      check: {group: tune}
    expect: {tasks: {fit: [success, success], check: [success, success]}, run: success}

  - id: refused-lists-from-a-loops-task
    about: A member of a loop cannot be one of several sources either.
    clause: refuse-loop
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune, items: 1}
      check: {group: tune}
      extra: {items: 1}
      each: {map_lists: {concat: [fit, extra]}}
    expect: refused

  - id: loop-gate-follows-the-last-task
    clause: loop-shape
    about: The gate names no parent, and the failure of the body's last task still blocks it.
    groups:
      g: {loop: {gate: gate, max_iterations: 3}}
    tasks:
      a: {group: g}
      b: {group: g, after: [a], does: [succeed, fail, succeed]}
      gate: {group: g}
    expect: {tasks: {a: [success, success], b: [success, failed], gate: [success, upstream_failed]}, run: failed}

  - id: loop-never-met-blocks-what-follows
    clause: loop-never-met
    about: The last gate fails, which blocks all_success and not all_done.
    groups:
      g: {loop: {gate: gate, max_iterations: 3, until: never}}
    tasks:
      a: {group: g}
      gate: {group: g}
      next: {after: [gate]}
      log: {after: [gate], rule: all_done}
    expect:
      tasks: {a: [success, success, success], gate: [success, success, failed], next: upstream_failed, log: success}
      run: failed

  - id: loop-met-before-the-limit
    clause: [loop-gate, loop-exit]
    about: The condition is met in the second of four iterations, and the task after the loop runs once.
    groups:
      g: {loop: {gate: gate, max_iterations: 4, until: 2}}
    tasks:
      a: {group: g}
      gate: {group: g}
      next: {after: [gate]}
    expect: {tasks: {a: [success, success], gate: [success, success], next: success}, run: success}

  - id: loop-branch-with-an-all-done-join
    clause: loop-skips
    about: A branch skips only within its own iteration.
    groups:
      g: {loop: {gate: gate, max_iterations: 2}}
    tasks:
      pick: {group: g, branch: [[y], [x]]}
      x: {group: g, after: [pick]}
      y: {group: g, after: [pick]}
      join: {group: g, after: [x, y], rule: all_done}
      gate: {group: g}
    expect: {tasks: {x: [skipped, success], y: [success, skipped], join: [success, success]}, run: success}

  - id: plain-group-inside-a-loop
    about: A task in a plain group inside the loop runs in each iteration.
    clause: [graph-edges, loop-iterations]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      steps: {group: tune}
    tasks:
      fit: {group: steps}
      check: {group: tune}
    expect: {tasks: {fit: [success, success], check: [success, success]}, run: success}

  - id: loop-forgets-an-earlier-failure
    about: The failure in the first iteration decides nothing in the second.
    clause: loop-iterations
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune, does: [fail, succeed]}
      score: {group: tune, after: fit}
      check: {group: tune, rule: all_done}
    expect: {tasks: {score: [upstream_failed, success]}, run: success}

  - id: order-iterations-overlap
    about: The second iteration begins while the first still runs, and each task goes by its own.
    clause: [loop-iterations, loop-gate]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      quick: {group: tune}
      slow: {group: tune, does: [fail, succeed]}
      score: {group: tune, after: slow}
      pick: {group: tune, after: [quick, score], rule: one_success}
      check: {group: tune}
    order: [pass, "finish quick[1]", pass, "finish pick[1]", pass, "finish check[1]", "finish slow[1]"]
    expect: {tasks: {slow: [failed, success], score: [upstream_failed, success]}, run: success}

  - id: order-late-branch-keeps-to-its-iteration
    about: The first iteration's branch ends after the second has begun, and skips nothing of that.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      quick: {group: tune}
      route: {group: tune, branch: [[], [score]]}
      score: {group: tune, after: route}
      pick: {group: tune, after: [quick, score], rule: one_success}
      check: {group: tune}
    order: [pass, "finish quick[1]", pass, "finish pick[1]", pass, "finish check[1]", "finish route[1]"]
    expect: {tasks: {score: [skipped, success]}, run: success}

  - id: every-iteration-sees-outside-parent
    about: The failure before the loop stops the task in the second iteration too.
    clause: loop-iterations
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      pull: {does: fail}
      fit: {group: tune, after: pull}
      check: {group: tune, rule: all_done}
    expect: {tasks: {fit: [upstream_failed, upstream_failed], check: [success, success]}, run: success}

  - id: second-loop-sees-the-last-gate
    about: Two loops share no iterations, so the second sees how the first has ended.
    clause: [loop-iterations, loop-exit]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      ship: {loop: {gate: confirm, max_iterations: 1}}
    tasks:
      fit: {group: tune, does: [succeed, fail]}
      check: {group: tune}
      send: {group: ship, after: check}
      confirm: {group: ship}
    expect: {tasks: {check: [success, upstream_failed], send: [upstream_failed]}, run: failed}

  - id: gate-that-skips-itself-ends-the-loop
    about: Only a gate that succeeds creates the next iteration.
    clause: loop-gate
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune}
      check: {group: tune, does: skip}
    expect: {tasks: {fit: [success], check: [skipped]}, run: success}

  - id: order-branch-reaches-into-a-loop-at-once
    about: An iteration is not an index, so the branch turns its upstream_failed into a skip.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      route: {branch: []}
      pull: {does: fail}
      fit: {group: tune, after: [route, pull]}
      check: {group: tune}
    order: [pass, finish pull, pass, finish route]
    expect: {tasks: {fit: [skipped], check: [skipped]}, run: success}

  - id: branch-beside-mapped-skipper-reaches-later-iterations
    about: The mapped short circuit skips nothing in the loop, and the plain branch beside it still does.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      any_new: {map: 1, classic: true, short_circuit: {passes: true}}
      route: {branch: []}
      fit: {group: tune, after: [any_new, route]}
      check: {group: tune, rule: all_done}
    expect: {tasks: {fit: [skipped, skipped], check: [success, success]}, run: success}
