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
  skip-in-mapped-group-ignored:
    about: A branch or short circuit in a mapped group skips nothing.
    link: https://github.com/apache/airflow/issues/67265
    affects:
    - skip-in-mapped-group
    cases:
      group-branch-ignored: {tasks: {pick: [success, success, success], a: [success, success, success]}, run: success}
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, success, success], b: [success, success, success], join: [success, success, success]}, run: success}
      mapped-group-branch-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-short-circuit-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [success, success, success], plain: success}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, success, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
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
      order-run-goes-on-after-running-child-is-rejected: {tasks: {last: running}, run: failed}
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
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success}
coverage:
  answered: 4802
  unsupported: 23
  cases: eNrtnd1u67YShd8l11tAqxnHSV+lONjQtplE3YrlI8lNc4q++yH141gySa1FXxWwgKKB+Y3FtTgkRzbd/v3wUjZt970xlSla8/DbQ3G/7tf9ul/3637dr/t1v+7X/bpf9+t+3a9/+fXw7aE9mt3Db38/FLudOXZmnxXVR/HZZuUhq8rONEWVvTb16fjwW9eczLeHH01x2L1lXT1vzj7K7m2MndBdZYom+2Gq+iMrspeirE6N8TW2b3XTZbuy2Z3KbgEMtyuq+mC8Ld1bYUPf6ro1bVZ3b6b5KNsF6m5tlXVF+9P3TpU5vNrAQ5u9F8es/tM07o85Y4OsJXvzV+DlrH6Z+zS1V5/j7YMN9v7Fn7bzremW4Y35w+z6QWne5y09bBX9tIGdfWFffxwWhDM1LqqtT83OuK5fNXUf5W5hUz/C7j5t15hi0Z+Puvk5dmfoWnHYX3XM6bWi2y4bsu2r61lzqowHe7Epdh6+4LuZw7617hvjaXN/tdmHy5LmdGivgabY2U4ba9Bn91YeXj2EeTm57Cqqyuo/ePrZ/iyPbXY6mL+OVrft67t5/2GaENj3pmyz/57M6SsxLqhj0UzZPKSXaYNU2BY3YPWpW868qmyt87v6sLO9KPb7dt7wUlbVn0V1MuNw2vnyatpuAdWNndKzhB8bmvrdtlzk0/B6Zbrstc5+fPZTZki8OfH1+mLCXDU7E4/L9mNT70+7Lns/VV15rErT+tv7LDbvx+5z3u7e1C5HVpjxGzbcvJ3u3ie4r6P/K6d5OczApXWu3dOJuj6O6X6xVL4UVTs1juudXZdtWmQ/6v3nvN0O6L7syvpgk6+LNGV21N07VOV7GeQOpl8wwm/UFHaVbeetZv9qzgkwToDL9lFWVvxo6+aH883X2k/mZc9eyr+s5bv6dFg0vBadGfeecQ25bLVmFcN6ZEdjVx+XzW4Dc3LafoGsXNJeth/qfmtp3brif93mtJuoi/bZfhYesT7lvHJtf/s11vbd3sMUbp8r3796b6eXS8ExJcaF4FgVTm/zfs78EdtVRduWuzPer0Ft8b7Y0Rb0XMRK0N7samvlRZ963hp1uaRewb57+GOGIqNfBE5272jb7I+TTbe9XUvrr51jBvf2Ns48c9nzzC6Jbbm/iLE719Tr4b1nTfNN2o1kczGnL5HABtkjs63We59Jl3330/t0p9PhkjHLFWf24rR6uRsMG1Hr5/anxho8rzfmxPWGOm93s+WjsdOnXW5Pc87tuFcb1Ih4PPh61Q6rfYOv8qDfxc9oaRPUCrBD8pK92aFslyv2RDgrinYottwkOXRLYnjVWudS4nLbWgBDGbEckznjloWDMfuL8RmBvjqyibq/duNgk8kVDJeZO6y+izGsm32/JLt1dWqbhnxM6a91w1wFDrXGUAOX/SybZlDxateNOWzfw3W1rm3e1su203nVGzcs+8rBqSwqY2dz1VfipSsxitNXJb4WvLMDvnc9m2reeeB8pWiMXex2X+Pu5tVsWTr21ePhc6yh2s5tE/0AzIjhpsPAuB7Pc+Q41Y/D9H+xc9sMzhlX3M5z4Qy77oxDPRCZ3Xfm2KtdbfbDvc9vOe5tF9SbqfrCfxquaSdaIi7Jv3rWJ8Y1NI37VL3YQiwgeIafE2q+7vSgXT86N3LDDCzssl7sq3r3cw6N89nWi+N63H+zPB+Gj8KOqSspvxbP7L08jIPi5r/DppAhOfvqKXMl1VByzGpRP3Ixuwegf3XcyC+esC4az8Wet7V3qX8AfbWbQ7a8//Vu6Z9Xw/OFzbFzyeL+Om/2182Xi4Uf67ei7sM+pDt/XT/bMOieEYoeumLOz45Dn9ol1TWfw6NT5v6ardJD48Ft2ZV5sUNQNuOu1q8Tc8zO3+K8CXf2CWR6pL/Crh7Eh5Y+z4w115Xlh3pci/p7TqAdZVt39oVUNj0WBRt7A4d1eHygWoPb+mV4z6GOmVgHOWbcdK+6v2hfbg9Tc7+TWl3uafvwlWhT88Vz5eVT7ofbFOxj63f32No/v47z8fdff/nl1/8gGEYhkCLQEwDlOQI9ApAgHRek44J0XJGOa6jj7p9xt/y9P6bzLTKIPphhcVRx9AlGg0PsQXG/BJcluCzBZSkuC0oDt7qjWTCyBAqTCpNPKAklwEDCRgmsSGBFAitSWBE09O/lfl8ZdPDPNAUTrBLsE85CaTCxhG1CaBNCmxDalNAWSonvtkz+7v491dluJxlq9fDeHQ9KiNGEmCc+JpQM0ZjNNiEowW1JME4SjJME4zTBODjjLj6TW6s0oNj0UE0PfUoOhZPSEwrnpic2fXgk3WJJt1jSLdZ0i5OyOF4pIaHJkZoc+ZQamZTAQ2RS/kaLtvVISTZXks2VZHM12dykzF0r87DgG2L1htin9NikHJ5ik7J4peZEYuUGo+UGo+UGo/UGo4MZ3X8RNatBxo9dIyVsJCbnQ/ie5b/wIcqHBHMzEvNEhwhvmfCWKW+Z8pYpLx+LID5RW4/MUwMfEwPBfPUEamogmLueyNQBkVRbJdVWTbVVU23VVHP4uJU6eC0wT4x7TItLyPAhThPjEvJ7CEwcCUk0VBIN1URDNdFQTfSFD1stk9dD8+TIx9TIhASfIjU5MiHJp9DkcZFkcyXZXE02V5PN1WSHPIHjOZW1z389GEZtIOoZoXKBKF/qeTCIEkikQCIFEqmQSIV6H4bAD1/DNAVvGPiZgCMZAX5sGqYZWBg7hLFDGDuUsUMZgRgbLvyCMMNuCPYZZ8EkChdvQZhghTBCCCOEMEIJI5TQhqGx4iqCc/SGop8ZGkyjWIEUwSlaKFOEMkUoU5QyRSmVHvh87HLts0AviHIbkHvGOF/ieLkNqDgHOQEFCyhYQMEKClZQRwQD65wIztEbin5m6FiagMVOBKdooUwRyhShTFHKFKVUgnC46AnTFLxh4GcCRjMqXPmEaQYWxg5h7BDGDmXsUEYgyMYqoBhP4hsOf6ZwNKdiZVCM53DhrBHOGuGsUc4a5aT66MvvrKLn9/0kCgrIgV3M0RvnKLcBuWeME1CwgIIV1KGgDgV1bFCjI+/nMnH8tCn224IITtHCwFsCzql+5BS8YWDGa2HsEMYOZQQqI1AZgRtqVLB3jvz2IUwzsBDsFmdzphM5w24IlvBYCCOEMEIJbUpoU0LbhhkM7H2jP8yI8RwuFL1l6JzrSs7RG4qmPBfKFKFMUUqlUiqVUrnhhufqvfv/vNfKJ2vXjKwj21UkX7+R50nCw6wj67JlXZKs90XXJel6d3W9uwvC/bD68qvC8INBmETBHOQeMW55kCHIKcg9YZyAOgTUoaAOBXUoqCOCAWX8Ck7ROQM/EnAsRa5hZWDGPWEECiNQGYHKCFRGIMYGSu04zcA5wT7iLJhF3mOAUZawTQhtQmhTQpsS2pTQhqHBgniN5/Ccoh8ZGsyjwGm7FZoyUSiVQqlUSqVSKpVSGYa9v1gN1rF4YGKcJsYlCszzxLhlTQ0HPqbFSaKhkmioJBqqiYYq4Qvw1TUbflO03hT9dEs0k7/AV+Fk+E1jJjeZLjeZLjeZrjeZnprpq0Ug/zNqLlhvCX66ITg1yf3fznPRtwyW3GK33GK33GK33mJ3anYDJWrKT63ZcL0t/Omm8NQ8D50YYONvGzq5zXq5zXq5zXq9zXpv1s8O5EU/IfSSgoJbEMzRW/sTyU+i4DMICipb0D4qKltRMYqKiXF9Fo3Fb6yIjfDC4VsKz7nOxHPGx3M4Z6Vw1gjXd+WsUU6qclJROlI+hnGh6C1D51RP8PTyfnG/QlMeCmWKUP1WyhSlVCqlEoWjdVssQEh+y/E52R88wQLfuq/ypKNCGiRk/5U0SEm9Supd4I7++g/5hj6O9FOCQFsAypHbXWVOgEIgxARB5AnSJ0XkKdJxRToeYta/Mo2gApNblMzhu4eHfvWoY4SEfRJYvMD9VFi8wooUVgSA/jomTAoKbkEwR28NZYe3XAmDqEGCyha0j4rKVlSMomIALlSGxFjB0S2M5ngHoPwIVBsxFLdLcAsE76viFiguS3FZHhI61oWe6gpxILbBMExFLhi2hTDBJAgmQTAJiklQTEKYAk5yUQe5ojDDbgj2GWcjqXHNErYJoU0IbUJoU0KbEtogNHB4izm7FWMJdIOjzzCK5Y33x6yxk1i4LMFlCS5LcVmKy4LI4Hkt7rhWnKbgDQM/EzCWPIHfrMaPXjEChREojEBlBCoj0MNCZ7KCYA5yjxi3PLMX5BTkNqDi5YG+4JklULCAghUUrKBgBXVEMODo0wqeU/QjQ8cSxEMrRceSxYNTHgplilCmKGWKUqYopRKEwwVLmM4Z+JGA0ZTyHjjnzgXFacY8YewQxg5l7FDGDmUEgmysjonxOYc/UjiaUYGj5+wZnDWes1I4a4SzRjlrlLNGOakT/c+3h/5/3vn3P//8HwVrndA=
