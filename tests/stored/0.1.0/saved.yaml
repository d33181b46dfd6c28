version: 1
scenarios:
  - id: nightly
    tags: [nightly]
    tasks:
      up: {role: setup}
      list: {after: [up], can_skip: true, defined_at: 'dags/nightly.py:12'}
      load: {does: [succeed, fail], group: each}
      pick: {after: [up], branch: [mail]}
      mail: {after: [pick]}
      gate: {after: [pick], short_circuit: {passes: false, skips: children}}
      done: {after: [load, mail, gate], rule: all_done}
      down: {after: [up, done], role: teardown}
    groups:
      each: {map: 2, map_over: list}
    expect:
      tasks: {load: [success, failed], gate: skipped, done: success}
      run: success
