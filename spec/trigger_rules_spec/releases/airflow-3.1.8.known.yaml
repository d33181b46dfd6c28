# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
  removed-upstream-blocks:
    about: A `removed` upstream keeps a task waiting for ever.
    link: https://github.com/apache/airflow/issues/33164
    cases:
      all_failed-met[failed,failed,failed,removed]: wait
      all_failed-met[failed,failed,removed,removed]: wait
      all_failed-met[failed,failed,removed]: wait
      all_failed-met[failed,failed,upstream_failed,removed]: wait
      all_failed-met[failed,removed,removed,removed]: wait
      all_failed-met[failed,removed,removed]: wait
      all_failed-met[failed,removed]: wait
      all_failed-met[failed,upstream_failed,removed,removed]: wait
      all_failed-met[failed,upstream_failed,removed]: wait
      all_failed-met[failed,upstream_failed,upstream_failed,removed]: wait
      all_failed-met[removed,removed,removed,removed]: wait
      all_failed-met[removed,removed,removed]: wait
      all_failed-met[removed,removed]: wait
      all_failed-met[removed]: wait
      all_failed-met[upstream_failed,removed,removed,removed]: wait
      all_failed-met[upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,upstream_failed,removed]: wait
      all_success-met[removed,removed,removed,removed]: wait
      all_success-met[removed,removed,removed]: wait
      all_success-met[removed,removed]: wait
      all_success-met[removed]: wait
      all_success-met[success,removed,removed,removed]: wait
      all_success-met[success,removed,removed]: wait
      all_success-met[success,removed]: wait
      all_success-met[success,success,removed,removed]: wait
      all_success-met[success,success,removed]: wait
      all_success-met[success,success,success,removed]: wait
      none_failed-met[removed,removed,removed,removed]: wait
      none_failed-met[removed,removed,removed]: wait
      none_failed-met[removed,removed]: wait
      none_failed-met[removed]: wait
      none_failed-met[skipped,removed,removed,removed]: wait
      none_failed-met[skipped,removed,removed]: wait
      none_failed-met[skipped,removed]: wait
      none_failed-met[skipped,skipped,removed,removed]: wait
      none_failed-met[skipped,skipped,removed]: wait
      none_failed-met[skipped,skipped,skipped,removed]: wait
      none_failed-met[success,removed,removed,removed]: wait
      none_failed-met[success,removed,removed]: wait
      none_failed-met[success,removed]: wait
      none_failed-met[success,skipped,removed,removed]: wait
      none_failed-met[success,skipped,removed]: wait
      none_failed-met[success,skipped,skipped,removed]: wait
      none_failed-met[success,success,removed,removed]: wait
      none_failed-met[success,success,removed]: wait
      none_failed-met[success,success,skipped,removed]: wait
      none_failed-met[success,success,success,removed]: wait
      none_failed_min_one_success-met[success,removed,removed,removed]: wait
      none_failed_min_one_success-met[success,removed,removed]: wait
      none_failed_min_one_success-met[success,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed]: wait
      none_failed_min_one_success-met[success,skipped,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,removed,removed]: wait
      none_failed_min_one_success-met[success,success,removed]: wait
      none_failed_min_one_success-met[success,success,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,success,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed]: wait
      none_failed_min_one_success-no-success[removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,skipped,removed]: wait
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}}
      order-early-child-finishes-first: {tasks: {early: skipped}}
      order-running-child-finishes: {tasks: {early: skipped}}
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      teardown-early: {tasks: {bad: failed, w4: success, join: upstream_failed, t: success}, run: failed, starts_before: {t: [w4]}}
      teardown-waits-for-whole-scope: {tasks: {delete: success}, starts_before: {delete: [slow]}}
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
  success-mark-reaches-every-task:
    about: Marking a run success marks all of its work success, even tasks that had failed or not started.
    affects:
    - stopped-run
    cases:
      marked-success: {tasks: {broken: success, slow: success, last: success}, run: success}
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed}
coverage:
  answered: 4809
  unsupported: 23
  cases: eNrtnW+Pq7YSxr/Lvj5ILTP5s/0q1dURm3h36SGQC6Q5e4/63a9tIAFim3nMq0pBqrqKfxPmeTzYQ0LaXy/ved2032tVqKxRL3+8ZM/jeTyP5/E8nsfzeB7P43k8j+fxPJ7H8/iXHy/fXpqzOrz88eslOxzUuVXHJCuu2VeT5GVS5K2qsyL5qKvL+eWPtr6oby9vdVYePpO2mg4n17z97GMH9FCorE7eVFFdkyx5z/LiUivXYPNZ1W1yyOvDJW9nQHe6rKhK5RxpPzMd+llVjWqSqv1U9TVvZqg5tVbWZs0P1zsVqvzQgWWTnLJzUv2tavPHlNFB2pKj+ul5Oanepz4N48VXf3rvgD5/9rdOvlHtQ/ilbfKjSppDdVYBrlZ/qYOdvPo0HbGwVv5DB7b6hWN1LWeEMT8svqku9UEZiQ9D7TU/zOy0lWDO07S1ymb5XKv6R59Ol1pWHj2JPaDmjbUjD7ixUXvZtElXxHelSX0plAN715V7qwrvu6ny2OhJVcoxZv5qkqspvvpSNo9AnR104kr7+dV+5uWHg1DvF1O0WVFou0pHns2P/Nwkl1L9PGubdK4ndXpTtQ+02eRN8t+LutzrbUSds3q4SLqqVY2X8tsyTMPsgi7yRjt/qMqDziI7HpvpwHteFH9nxUX1U6ovww/VtDOoqvVKMbmO+oG6OumRUfl1rxeqTT6q5O3LXoldnU6J++uz6/Bh2Jh4no+f6+p4ObTJ6VK0+bnIVeMet0WvTuf2azpu3lSvclqYchvWnbwZzm6vB1ei/8uHy7i7YOfWmXFHElV17st9tAK/Z0UzDPbLqF7udVkkb9XxazquJ/SYt3lV6uJrA0OJnnXzDkV+yr1cqez64n+jOtOLdzMdVccPdSuA/gIYj/eykuytqeo345tr1F7M88ze85/a8kN1KWcDH1mr+i2tX0PGo9qsrFuTmm5png2bfdHIaex6WpiiHY+Xld2xGrOuuF/XNW0u1Nn4ZJv0z5gtOadcna9dknXu+hwqM9tnfrpnry8vU4J9SfQLwbnIjN76dKv8HjsUWdPkhxtu16AmO802yhk9FbEQdFSHSls5ysny2qjxkvoAu87hjul6F7sIXPTe0TTJXxddbke9llb3nWMCW3trY54aZz7s1fcYvXsNWXfvHRgyU1km3b432sMtOe0SzJzXo6t/jHh2XotM9nBnRkMq+t0vp+FMl3LCzM7g2ywMq+br2OTFYU00yXTbW+PmjpdaT9u06ZkSj9v0dNxcg9daX5TNfNObcmYf9ylx+HV/NfnIzcyUVWI3OA90/dRnuXcmtoG4obm+NrRKPcfvyaeuoma+WQyE8StruvbReF+2c6J7VftrO8fRjjkDug5mPslTRm+vTb/m9rPkAc3SVSp1VA+A7eL0xXR89LbUZWyamvHV1e0Qs4qo6qPdNkZ5NEMBDS3ybW1TD4FdP9S1/7ldCYarPPvQa9sU1u9hUq0qfcVU87HLbWXuN1X9SmlUZoXSK05hb0Jy0wZll/tNyFLwQVfG0WQ2tPHTwOlqViu9IB/uBWKu6MnSebYdbvnV93lNa7YyOwETojtpNzEm42kxnYcet1t43vU1rzrnlOnXp0Vzg006/VR3RKL3xin2oZe9Y3fu21v2+++I+lSFvZcZpmvYLeeIuRrumU0K9A4N8z50WLpZ9Aie4LeCmq5iFsw/ysqse1ZIPctML1WtmdbuOs70vpQdi+rwYwr1q4JuePsNxX7jPp2ja6Yn3PTEoxX3lJf9jJlVxGBDSFe5tv1LTE/Y9UyTZtqNjNaIDrCv9p3IaDcaDd66VeeotdDemH/oPSuZn/9xu3dfdN0Nki7AW89l/rp1K4/D45XEjdn9q71WSWH8NXk2ftDc5GQWemBu98pdTs2cauuv7t4vMX9N1vpusDQ9R6He9RTkdb/Z2kVkiumLO7u1Cq2+hRo+6njAHj6g6EZsnSltrrmv0DtUt1DZcw6gnmXdONtOMBnu67yD1sBuke7vCJfgpnrv3rNrxAbWQIbp9/eH9Gfj871jGLabttZlWqfyXmjD8OjGeHybfjU7hr7v/m7uu+0NeH89/vn7b7/9/h8JJqMkEEugvQBKUwm0FUAkSZwkiZMkcZYkzr7EzT/9VvqnfXzpW2ASXTDCylGWo3sx6p1iByr3i+SySC6L5LJYLktUBmZ1l1ZBzwKomGQxuZeSogLoSLFRJFZEYkUkVsRiRaKpP+XHY6Gkk3+jIRhgGWD3clZUBgML2EaANgK0EaCNAW2+kviu2+Tv5t9Dn212kq6R9+/d4aCIGI6I2eMxvmIIxmx2EUERblOEcRRhHEUYxxHGiStu9KHiUqchio0P5fjQfXSouCgdoeLadMTGTw/FW0zxFlO8xRxvcVQVhzslSWh0JEdH7mMjowq4i4yq32DTthxJ0eZStLkUbS5HmxtVuUttnix4RSyviN3Hx0bV8BAbVcULPackllYYTSuMphVG8wqjvRVtv/Oa9CD9x66BFjYQk+IheGbpb3gI4yHe2gzE7OEQwi0j3DLGLWPcMsblyyKAT9SWI9PYwG1koLBeHYEcGyisXUdk7IRQrK0UayvH2sqxtnKsOXjcQh+8FJhGxm3j4iIqvIvjyLiI+u4CI2eCIg2lSEM50lCONJQjfcHDFtvk5dA0OnIbGxlR4EMkR0dGFPkQGj0vFG0uRZvL0eZytLkc7ZAjsH+IZenzXwcmozYi6lVCpSSiXKXnwEQUiUSSSCSJRLJIJIuy90PCD1/9NARvEPgVgAMVIfzY1E8jMCF2EGIHIXYwYgcjAmWsv/Hzwgi7AdhXOSssIn/z5oUBlgAjCDCCACMYMIIBbTI01FwFcIzeQPQrQgvLKNQgBXCIJsgUgkwhyBSGTGFIpQO+PXa59FmgE5RyGyH3KuNchePkNkLFqZAjoWASCiahYBYKZqGOACbscwI4Rm8g+hWhQ2UibHYCOEQTZApBphBkCkOmMKRSCPubHj8NwRsEfgVgaUX5Ox8/jcCE2EGIHYTYwYgdjAgUsqEOKMSD+AbDXyFcWlOhNijEYzhh1hBmDWHWMGYNY1Jd9Pg7q+Dz+25SCpKQE6aYSk+cSrmNkHuVcSQUTELBLNTBQh0s1LGRGh14P1OJ/adNod8WBHCIJgTeAXAK5ZFC8AaBEa8JsYMQOxgRyIhARgRuoFmRvXPgtw9+GoEJYHdyNkWSSBF2A7CAxwQYQYARDGhjQBsD2jbIZMjeN/jDjBCP4QTRO4ROsVRSjN5ANOQ5QaYQZApDKhlSyZDKDTY9D+9t/7NnC5+sPTK0jOwWkXT5RI47CQezjCzLpmVJtJwLL0vi5XR5Od0ZYX5YPf6q0H9j4CelYCrktjJu/iCDl2Mht5dxJNRBQh0s1MFCHSzUEcAEbfwCDtEpAm8BOFQijzAjMOIeIQIJEciIQEYEMiJQxnpa7TCNwCnAbuWssIqcjwEGWcA2ArQRoI0BbQxoY0CbDPU2xEs8hqcQvUVoYR15nrZboCETCVJJkEqGVDKkkiGVftj5i1VvHysPjIzjyLhIgWkaGTfvqcWB27g4ijSUIg2lSEM50lAGfBF8dY2Gr4rmVdH7NdFI/Qq+CgfDV80ZrTKdVplOq0znVabHVvpiE4j/jBoL5jXB+xXBsUXu/nYei14zWbTGblpjN62xm9fYHVvdghY15qfWaDivC9+vCo+tc98TA2j8uqmjddbTOutpnfW8znpn1U8eyAt+QugkSQruhGAqPbW7kNykFHwVgiSVTdIcWSqbpWJYKibE2Srqm99QExvgCcN3EJ5iyYRrxsVjOGYlYdYQljtj1jAmlTGpUjrQPvpxgugdQqdQJvLycn5xv0BDHhJkCkF5M2QKQyoZUimFg31bKIBAfofxKZiPvMA837ov8qCjBBpEYP4MGsSgXgb1znBD3/9Dvr6PI90USaCdAEolp3uoHA8lgSQmkEQeSXJiiTyWJM6SxH3M8lemAZTE5E5KpuKz+6d+8VHHACn2icTiSZwni8WzWBGLFQlAdx/jJ0kK7oRgKj21qDqc7YoflBpEUtkkzZGlslkqhqViBJyvDQmxJEd3YjSVJyCqD0+3EULldpHcApLnynILWC6L5bIcpOixLulTXT5OiG1kmExFSjJsJ8JIJoFkEkgmgWUSWCbBTwme5IIe5ArCCLsB2Fc5GyiNRxawjQBtBGgjQBsD2hjQJkI9D28hz26FWADdyNFXMSqrG+ePWUNPYsllkVwWyWWxXBbLZYlI7/Na2ONaYRqCNwj8CsCy4vH8ZjX86BUikBCBhAhkRCAjAh2s6JksL5gKua2Mmz+z5+VYyG2EiucP9HmfWRIKJqFgFgpmoWAW6ghggkefFvAUorcIHSoQB80QHSoWBw55SJApBJnCkCkMmcKQSiHsb1j8dIrAWwCWlpTzgXPsuaAwjZhHiB2E2MGIHYzYwYhAIRvqY0J8iuFbCJdWlOfRc/QZnCUes5IwawizhjFrGLOGMakD/c+3F/s/7/z1zz//B/k6BmE=
