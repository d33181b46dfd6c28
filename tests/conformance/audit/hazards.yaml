# Each id names the findings that the graph must give, as kind:task, after a label.
scenarios:
  - id: default-join never-runs:join hidden-failure:join
    tasks: {pick: {chooses: one}, a: {after: pick}, b: {after: pick}, join: {after: [a, b]}, tail: {after: join}}
  - id: long-arm never-runs:join hidden-failure:join
    tasks: {pick: {branch: [a]}, a: {after: pick}, b: {after: pick}, c: {after: b}, join: {after: [a, c]}}
  - id: handler-joined never-runs:both
    tasks: {a: {}, handler: {after: a, rule: one_failed}, both: {after: [a, handler]}}
  - id: nothing-can-fail never-runs:alert
    tasks: {start: {can_fail: false}, alert: {after: start, rule: one_failed}}
  - id: cleanup hidden-failure:clean
    tasks: {a: {}, b: {after: a}, clean: {after: b, rule: all_done}, alert: {after: a, rule: one_failed}}
  - id: handler-last hidden-failure:rollback
    tasks: {a: {}, rollback: {after: a, rule: all_failed}}
  - id: teardown-as-leaf hidden-failure:t
    tasks: {s: {role: setup}, a: {after: s}, t: {after: [s, a], role: teardown, fails_run: true}}
  - id: one-index hidden-failure:gather
    tasks: {m: {map: [succeed, succeed, succeed]}, gather: {after: m, rule: all_done_min_one_success}}
  - id: soft-sensor order-dependent:wait
    tasks: {wait: {can_skip: true}, a: {}, join: {after: [wait, a]}}
  - id: early-starter starts-early:early order-dependent:early
    tasks: {pick: {chooses: one}, a: {after: pick}, early: {after: pick, rule: always}}

  - id: watcher
    tasks: {a: {}, clean: {after: a, rule: all_done}, w: {after: [a, clean], rule: one_failed, does: fail}}
  - id: alert-beside
    tasks: {a: {}, b: {after: a}, end: {after: b}, alert: {after: [a, b], rule: one_failed}}
  - id: proper-join
    tasks:
      pick: {chooses: one}
      a: {after: pick}
      b: {after: pick}
      c: {after: b}
      join: {after: [a, c], rule: none_failed_min_one_success}
      tail: {after: join}
  - id: several-arms
    tasks: {pick: {chooses: all_or_none}, a: {after: pick}, b: {after: pick}, join: {after: [a, b]}}
  - id: teardown
    tasks: {s: {role: setup}, a: {after: s}, b: {after: a}, t: {after: [s, b], role: teardown}}
  - id: fallback
    tasks: {a: {}, b: {after: a, rule: all_failed}, join: {after: [a, b], rule: one_success}}
  - id: short-circuit
    tasks: {gate: {short_circuit: {}}, a: {after: gate}, b: {after: gate}, join: {after: [a, b]}}
  - id: mapped
    tasks: {src: {}, m: {map: unknown, map_over: src}, a: {after: m, group: g}, b: {after: a, group: g}, end: {after: b}}
    groups: {g: {map: unknown, map_over: src}}
