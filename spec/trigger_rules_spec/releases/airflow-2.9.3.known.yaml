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
  no-all-done-min-one-success:
    about: The rule all_done_min_one_success came with 3.1.
    affects:
    - all-done-min-one-success
    cases: {}
  short-circuit-in-mapped-group-skips-every-index:
    about: A short circuit that closes at one index of a mapped group skips the other indexes too.
    link: https://github.com/apache/airflow/issues/48845
    affects:
    - skip-in-mapped-group
    cases:
      mapped-group-short-circuit-by-index: {tasks: {a: [skipped, skipped], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [skipped, skipped, skipped], plain: skipped}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [skipped, skipped, skipped], b: [skipped, skipped, skipped]}, run: success}
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [skipped, skipped], join: skipped}}
  one-rules-decided-before-expansion:
    about: In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.
    link: https://github.com/apache/airflow/issues/34023
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed: {tasks: {a: [failed, failed, failed], b: [upstream_failed, upstream_failed, upstream_failed], handler: skipped}, run: success}
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: skipped, ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: skipped}, run: success}
      mapped-group-one-success-judged-whole: {tasks: {b: skipped}, run: success}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}}
      order-early-child-finishes-first: {tasks: {early: skipped}}
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      teardown-early: {tasks: {bad: failed, w4: success, join: upstream_failed, t: success}, run: failed, starts_before: {t: [w4]}}
      teardown-waits-for-whole-scope: {tasks: {delete: success}, starts_before: {delete: [slow]}}
  branch-cannot-choose-group:
    about: A branch that names a task group fails.
    link: https://github.com/apache/airflow/issues/34526
    affects:
    - branch-chooses-group
    cases:
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
  always-accepted-in-map:
    about: The rule always is accepted on a task that must wait for a list.
    link: https://github.com/apache/airflow/issues/30334
    affects:
    - always-in-mapped-group
    cases:
      group-always: accepted
      refused-always-in-mapped-group: accepted
      refused-always-over-source: accepted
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
  worker-checks-rule-again:
    about: The worker checks a queued task's rule again. If a skip has replaced the state that let the task go, the task fails without running.
    affects:
    - skip-replaces-failure
    - skip-of-early-starter
    cases:
      order-queued-task-is-not-judged-again: {tasks: {child: skipped, alert: failed}, run: failed}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  no-values-from-map-fails-reader:
    about: A task that reads a keyed XCom from a mapped task fails if no index gave one, instead of getting an empty list.
    affects:
    - reads-from-map
    cases:
      reads-empty-list-from-group: {tasks: {gather: failed}, run: failed}
      reads-empty-list-from-map: {tasks: {gather: failed}, run: failed}
  mapped-choice-skips-nothing:
    about: A mapped branch or short circuit does not skip the same index of a mapped child.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-classic-branch-skips-same-index: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-classic-short-circuit-skips-same-index: {tasks: {haul: [success, success, success], tally: success}, run: success}
  mark-drops-teardowns:
    about: Marking a run ends it at once, so a teardown never runs, or is marked with the rest.
    link: https://github.com/apache/airflow/pull/45530
    affects:
    - stopped-run
    cases:
      marked-failed-during-setup: {tasks: {create: failed, work: running, delete: running}}
      marked-failed-ends-green: {tasks: {slow: failed, last: running, delete: running}, run: failed}
      marked-failed-runs-teardown: {tasks: {slow: failed, delete: running}, run: failed}
      marked-success-gives-no-value: {tasks: {create: success, delete: success}}
      marked-success-while-teardown-fails: {tasks: {work: success, delete: success}, run: success}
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
  failed-mark-leaves-waiting-tasks:
    about: Marking a run failed leaves the tasks that had no state yet without one.
    link: https://github.com/apache/airflow/issues/43475
    affects:
    - stopped-run
    cases:
      marked-failed: {tasks: {done: success, east: failed, west: failed, tidy: running}, run: failed}
      marked-failed-before-map-expands: {tasks: {list: failed, load: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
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
  answered: 4525
  unsupported: 307
  cases: eNrtnd2Sq7YShd9lrjdVO3T7Z/IqqVO7GFueIRuDD+A4c1J59yMJsAFLope4S4aqVKasr0FrqZEaLCd/vZzyuml/1KpQWaNefn3J/kXH9d9wZF/H1/F1fB1fx9fxdfwTypaIFif4VRt8HV/H1/F1/FuOl28vzUUdXn796yU7HNSlVcckK27ZZ5PkZVLkraqzInmvq+vl5de2vqpvL291Vh4+kraaNie3vP3oYwf0UKisTt5UUd2SLDlleXGtlaux+ajqNjnk9eGatzOgu1xWVKVytrQfmQ79qKpGNUnVfqj6ljcz1FxaK2uz5qfrTIUq33Vg2STn7JJUf6ja/DFldJC25Kj+9HycVKepT0N78dlf3tugr5/9oTvfqPYp/No2+VElzaG6qABXq9/VwQ5efZ62WFgr/6kDW/3BsbqVM8KYHxbfVNf6oIzEp6b2lh9mdtpMMNdp2lpls/7cqvpn352ua1l59HTsCTUn1o484cZG7WXTJl0SP5Qm9bVQDuykM/eeFd6zqfLY6EFVytFm/mqSm0m++lo2z0CdHXTHlfbzs/3Iy3cHoU5Xk7RZUWi7Skc/m5/5pUmupfrzom3SfT2r85uqfaDtTd4k/72q6yPfRtQlq4ebpMta1Xgpvy3DMMxu6CJvtPOHqjzoXmTHoz71KSuae8spL4o/suKq+jHV9+G7atpp+Kmq9VQxuZH6hro665ZR/nWfF6pN3qvk7dPeil2iTonH57Mb8anZuHiZt1/q6ng9tMn5WrT5pcgflk3bbdar86X9nLabk+ppTgtTbse6izfD1e0N4ero//LhPu7u2Ll1pt3Riaq69Pk+moKHgTGN/Tyq53udF8lbdfyctusRPeZtXpU6+9pAU6KH3ZyhyM+5lyuVnWD8J6ozPXs301Z1fFf3BOjvgHF7LyvJ3pqqfjO+uVrt3Tzv2Sn/U1t+qK7lrOE9a1W/pvWTyLhVm5V1k1LTzc2zZrMwGjmNnVALk7Tj9rKyS1ZjJhb35zqnzZ06a5+sk/4RsynnlKv7a+dk3Xd9DZWZ9TM/P3qvby+Tgn1K9DPBpciM3vp8z/weOxRZ0+SHO24noSY7z1bKGT0VsRB0VIdKWznqk+W1UeM59Ql2XcMd0xUvdhK46sWjaZLfrzrdjnoyrR5LxwS29tbGPDXu+bBYP2L08jX0ujt3oMkMZZl0C99oEbfktEwwY16P7v4x4ll6LTJZxJ09Grqiz349D1e6lhNmdgXfamFYNZ/HJh8Oc6LpTLe+NW7ueK31sE2rninxvE5P2809eKv1TdnMV70pZxZynxKHX49Pk/fcjExZJXaB80C3D32VR2liK4g7mut7Q6vUY3xKPnQWNfPFYiCMX1nT1Y/G+7KdE92n2l9bOo5WzBnQlTDzQZ4yenlt+jm3H6XHXDElzdxVKnUcDXcP2DpO303HZ3NLncemrBnfXt0SMUuJqj7adWPUkWbIoKFIvk9u6imwq4i6B4DcTgXDbZ6968ltCutzmK5Wlb5lqnnb9T4196uq/qQ0KrNC6SmnsI8huSmEsuvjMWQp+KBT42h6NhTy08DpdFYrPSMfHhlibunJ3HmxNW752Vd6TWvWMjsAE6K7aDcwpsfTbLoMVW4385z0Ta8655Sp2KdZc4dNd/qh7ohEL45T7F3Pe8fu2vdT9gvwiPpQhX2aGYZrWC7niLkdHj3rM3QODeM+lFi6WvQInuD3hJpOYxbM38vKTHxWSD3rmZ6rWjOs3Y2c6YUpOxbV4ecU6qcFXfH2K4r9zn06RrdMD7gpikdT7jkv+xEz04jBhpAuc239l5iisCuaJtW0GxlNEh1gP+1LkdFyNGq8l6vOVmuhfTR/14tWMr/+83rvvum6RySdgPeiy/x1n4Kem8cziRuzC1h7q5LC+Gv62fhB85iTWeiJuT8td31q5lRbf3ZPf4n5azLZd42lKToKddJDkNf9amsnkSmmb+7sXiu0+hlqeNnxhD29ouhabJ4pba55sNBLVDdR2WsOoB5lXTnbUjAZnuy8jdbAbpLunwkt3At30k116k7alWLDmQ1kmH6Ff+r/rH2+eAzNdtnWwkzxVD4ybWgePRuPn9RvZsnQj94/zKO3fQbvb8jffvn+/Zf/SDAZJYFYAu0FUJpKoK0AIknHSdJxknScJR1nX8fNP/1a+pvdwfQtMIguGGHlKMvRvRj1DrEDlftFclkkl0VyWSyXJUoDM71Ls6BnAVRMspjcS0lRAnSk2CgSKyKxIhIrYrEi0dCf8+OxUNLBv9MQDLAMsHs5K0qDgQVsI0AbAdoI0MaANl9K/NB18g/z76HQNitJV8n3a3dfsgBRMUEcE7SPCLIJAQdtdjFR24ggirGPYuyjGPs4xj4WGzF6xTipOqKDV8Tyith9fKw8QR2x8jx1BK8YJVphNK0wmlYYzSuMjsvoUQUVGxsfyvGh++jQuGTuQuNy+VHSxYVSvMUUbzHFW8zxFsdl8aQUjI9eE8xrgvcrguPyeQiOy+hxdRobTGvspjV20xq7eY3d/uy235JNCpX+Pa3/dVUoJsVDtnBI+h0PYTzEpigYs4dDCLeMcMsYt4xxyxiXL4sA3sAtR6axgdvIQGG+OgI5NlCYu47I2AGhWFsp1laOtZVjbeVYc/C48BvGxcA0Mm4bFxeR4V0cR8ZF5HcXGDkSFGkoRRrKkYZypKEc6QsetvT2VBCaRkduYyMjEnyI5OjIiCQfQqPHhaLNpWhzOdpcjjaXox1yBPa7Xp7eFy9jMmojol4lVEoiypV6DkxEkUgkiUSSSCSLRLKo937I94JWTEPwBoFfATiQEb63qmIagQmxgxA7CLGDETsYEShj/YWfF0bYDcC+yllhEvmLNy8MsAQYQYARBBjBgBEMaJOhoeIqgGP0BqJfEVqYRqECKYBDNEGmEGQKQaYwZApDKh3wfZ/m0rtAJyjlNkLuVca5EsfJbYSKUyFHQsEkFExCwSwUzEIdAUxY5wRwjN5A9CtCh9JEWOwEcIgmyBSCTCHIFIZMYUilEPYXPX4agjcI/ArA0ozyVz5+GoEJsYMQOwixgxE7GBEoZEMVUIgH8Q2Gv0K4NKdCZVCIx3DCrCHMGsKsYcwaxqS66PF3VsH9/m5SCpKQE3YxlV44lXIbIfcq40gomISCWaiDhTpYqGMjNTpwPpOJ/dum0G8RAjhEEwLvADiF+pFC8AaBEa8JsYMQOxgRyIhARgRuoFGRnTnwWwk/jcAEsDs5myKdSBF2A7CAxwQYQYARDGhjQBsD2jbIYMjOG/whR4jHcILoHUKnWFdSjN5ANOQ5QaYQZApDKhlSyZDKDTY8T+e2/6W0hTdrzwwtI7tFJF2+kONJwsEsI8uyaVkSLfeFlyXxcnd5ubszwvwSe/xVof/BwE9KwVTIbWXcfCODl2Mht5dxJNRBQh0s1MFCHSzUEcAEZfwCDtEpAm8BOJQizzAjMOIeIQIJEciIQEYEMiJQxnpK7TCNwCnAbuWsMIuc2wCDLGAbAdoI0MaANga0MaBNhnoL4iUew1OI3iK0MI88u+0WaMhEglQSpJIhlQypZEilH3b+rNVbx8oDI+M4Mi5SYJpGxs1ranHgNi6OIg2lSEMp0lCONJQBXwRfXaPhq6J5VfR+TTSSv4KvwsHwVWNGq0ynVabTKtN5lemxmb5YBAp/XR0dzGuC9yuCY5Pc/e08Fr1msGiN3bTGblpjN6+xOza7BSWq+FfXK8J5Xfh+VXhsnvt2DKDx64aO1llP66ynddbzOuudWT/ZkBd8Q+gkSQruhGAqvbQ7kdykFHwVgiSVTdI+slQ2S8WwVEyIs1nUF7+hIjbAE4bvIDzFOhPOGReP4ZiVhFlDWN8Zs4YxqYxJldKB8tGPE0TvEDqFeiJPL+cX9ws05CFBphDUb4ZMYUglQyqlcLBuCwUQyO8wPgX7I08wz7fuizzoKIEGEdh/Bg1iUC+Deme4oR//4V/f60g3RRJoJ4BSyeWeMsdDSSCJCSSRR5I+sUQeSzrOko77mOWvTAMoicmdlEzFV/cP/eJWxwAp9onE4kncTxaLZ7EiFisSgO46xk+SFNwJwVR6aVF2OMsVPyg1iKSySdpHlspmqRiWihFwvjIkxJIc3YnRVN4BUX54qo0QKreL5BaQvK8st4Dlslguy0GKtnVJd3X5OCG2kWEyFSnJsJ0II5kEkkkgmQSWSWCZBD8l2MkFbeQKwgi7AdhXORtIjWcWsI0AbQRoI0AbA9oY0CZCPZu3kL1bIRZAN3L0VYzK8sb5Y9bQTiy5LJLLIrkslstiuSwR6d2vhW3XCtMQvEHgVwCWJY/nN6vhrVeIQEIEEiKQEYGMCHSwoj1ZXjAVclsZN9+z5+VYyG2Eiucb+rx7loSCSSiYhYJZKJiFOgKYYOvTAp5C9BahQwnioBmiQ8niwCEPCTKFIFMYMoUhUxhSKYT9BYufThF4C8DSlHJuOMf2BYVpxDxC7CDEDkbsYMQORgQK2VAdE+JTDN9CuDSjPFvP0T04SzxmJWHWEGYNY9YwZg1jUgf6728v9n/2+dfff/8fqsonhg==
