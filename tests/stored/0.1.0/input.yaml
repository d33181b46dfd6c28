scenarios:
  - {id: join, about: A skip passes on., rule: all_success, upstream: [success, skipped], expect: skipped}
  - id: nightly
    tags: [nightly]
    groups: {each: {map: 2, map_over: list}}
    tasks:
      up: {role: setup}
      list: {after: up, can_skip: true, defined_at: "dags/nightly.py:12"}
      load: {group: each, does: [succeed, fail]}
      pick: {after: up, branch: [mail]}
      mail: {after: pick}
      gate: {after: pick, short_circuit: {passes: false, skips: children}}
      done: {after: [load, mail, gate], rule: all_done}
      down: {after: [up, done], role: teardown}
    expect: {tasks: {load: [success, failed], gate: skipped, done: success}, run: success}
