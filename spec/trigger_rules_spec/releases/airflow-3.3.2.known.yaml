# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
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
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: upstream_failed, c: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: upstream_failed, join: upstream_failed}}
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-alert-for-later-index: {tasks: {alert: [skipped, running]}, run: success}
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
coverage:
  answered: 4738
  unsupported: 0
  cases: eNrtne2Om0gXhO/Fv9NSlnPwR25l9Spi7J4xG2y8gHd2FOXetwF7JvZ0N1XNr1cyUj5knoJT1QfSgXbyc/FcNm33vbGVLVq7+LYoHttje2yP7bE9tsf22B7bY3tsj+2xPbbH9n++Lb4s2pPdLr79XBTbrT11dmeK6rV4a015NFXZ2aaozEtTn0+Lb11ztl8WT01x3O5NV9/uNq9lt79or+ihOJ3cAcf99dGa9uxO0rbmr/Puxe143deV9cLtj/JkGlts97Y1bXGwrpyd/dfU564tdx+asm3L44upbPFs9m5Ha56Lsjo3nwh3dFO0rojqzZyKxh67e2L81DzZ/gQ9HwD6E7Sm21vTnI8B5li7H9bu7O4eeK2bH8bZ3rlD2KLZ1a/vx6ibnW3MwR6e3C/231NxdNCTfa4be/Vtzqe2c7EcjHU7b4V/n+3Z5dcV7Q9TtkMJl5iLl6K8O4s7Rl9BXZu2ru/3nY/mpbZ9WKZ47sZPjn3xRWWbzlR163aWXWu2xbm1qHi7L6tdX1lj/7Lb7iOaUdjua3fsbdlsz2XnmFNVbD+G09TPYwdcRaei7UxxfDO1Gwmn7orOjrneEONJx7z7im+HfkD6M7iQhhba9ZX3ybl474f4He7LuYzgSJj6ZG+xF3eN7MZzvx9yW5/vzry3bn/RHK7Dtd27ZI+fkb53PyobGuMzdB33/srpr6Ont5DhG/y9ocYYbsDWdl0/cuOFVZida5qq3v64hS6XdN1cL9rhyeHtMLwWbkxdI5u+3y8nPJTHy6C4z0yPXSVjc9rDqXtz95g+9aY+3N6E/MhvF+0IDJ+OsfZBe3Ze4/LvHVLq9oUb0eKf/uq7ZT5uTLef319Xje2aN2P/se7n/nfDLeR257G/PVb22TkpGzu21nC53WLuMijM5Q7cdmVV9e7q3+J+x/rj3ZXW7xmGy7oaXRO5k14u6eGcV9CF1bqh6srDcN+5rfZ+53DXP/bWBg6A2/p5POaQ/Tv72t/eiqr6vusrd7+5dtaff3z9+sf/EAyjEEgRaA1AWYZASwASpHBBChekcEUK11Dh/Y/Lff/P4YXCl8gg+mCGxVHF0TWMBofYg+J5CW5LcFuC21LcFtQGVYF3wYUlUJhUmFyjJNQAIwkHJbAjgR0J7EhhR9DQH8rdrrLo4L/TFEywSrBrnIXa4MoSsQnhTQhvQnhTwluoJb67Cd/3/tfrjLH/k2ScdYb/7I6LEjSaoFnzmlAzRDX5KkGUkLYkBCcJwUlCcJoQHNxxvz2CmJppQNp0qaZL18lSuCk9Urg3Pdr04ZH0iCU9YkmPWNMjTuri+EwJkSYrNVm5TlUmNfCoTOrf6KRtWinJ4UpyuJIcriaHm9S5U9M8TDxDqzO063RtUg9ftUldPDHnRLQyI2iZEbTMCFpnBB3s6NZ259PNHOTyADEyhY1oMl7CV5Z95SXKS4K9GdGsaYnwkQkfmfKRKR+Z8vYxBfFEbVqZpQqXiUKwXz1CTRWCvetRpg6IpMYqqbFqaqyaGqumhsPrJubBU8IsUbdM0yV0+KjTRF1Cf4/CxJGQxEAlMVBNDFQTA9XEXHjZ5DR5WpolK5epyoQGvyo1WZnQ5Fdp8rhIcriSHK4mh6vJ4WpyQh7hZcXF1PNfD4ZROURtECoTiPK1ngeDKIFMCmRSIJMKmVSo+jAEPnwN0xScM/CGgCMdAT42DdMMLEwcwsQhTBzKxKGMQYwNT/yCMMPmBLvBWbCJwpO3IEywQgQhRBBCBKFEEEp4w9DY5CqCc3RO0RuGBtsoNkGK4BQtVChChSJUKEqFopRLD/y+gHDqWaAXRLkc5DYY52scL5eDjjOQE9CwgIYFNKygYQV9RDBwnhPBOTqn6A1Dx9oEnOxEcIoWKhShQhEqFKVCUcolCIcnPWGagnMG3hAw2lHhmU+YZmBh4hAmDmHiUCYOZQyCbGwGFONJPOfwDYWjPRWbBsV4DhcuGuGiES4a5aJRzqqP/v2dVXT9vp9EQQE5sMQMPXGGcjnIbTBOQMMCGlbQh4I+FPSRo0FHjtd34uVpU+y7BRGcooWBVwScUXVkFJwzMJO1MHEIE4cyBpUxqIzBnBoV7MiR7z6EaQYWgl3hbMYUkTFsTrBExkIEIUQQSnhTwpsS3nJmMLDjRr+YEeM5XCh6xdAZV0rG0TlFU5kLFYpQoSjlUimXSrnMueH5dOzhHyKYeLL2mZFpZDWJZNMn8vxNwsNMI9O2ZdqSTNei05Z0ulydLveO6L/b/PurwvBfDMIkCmYgt8S4+4UMQU5Bbo1xAvoQ0IeCPhT0oaCPCAZM4ydwis4YeEnAsRb5DCsDM+kJY1AYg8oYVMagMgYxNjDVjtMMnBHsEmfBLvIuA4yyRGxCeBPCmxLelPCmhDcMDU6Ip3gOzyh6ydBgHwVW203QVIhCuRTKpVIulXKplMsw7P3GanAeiwsTdZqoSzSYZYm6+zk1LFym6SQxUEkMVBID1cRAlcgFeHXNymepdZZ6PUfN9C/wKpyUzxozmRW6zApdZoWus0JP7fTJSSD/NWpOrHPE6xni1Cb3v53n1HMGS+bELXPiljlx65y4U7sbmKKmfNWales8+XqWPLXPQysGWP28oZN50cu86GVe9Dovem/X3yzIiz4h9JKCgisQzNBT+xvJT6LgBgQFtS1ojYraVtSMomZi3NBFl8lvbBIb4YXDVxSeccXEe8bHczgXpXDRCFe7ctEoZ1U5qygdmT6GcaHoFUNnVCV4e3lf3E/QVIZChSJU3UqFopRLpVyicHTeFhMIya84PiPrwRss8NZ9kicTFTIgIetXMiAl/Srp9w7v6Y9/yDf0ONJPCQKtAChDTvepcwIUAiEhCGJPkJoUsadI4YoUHmKmX5lGUIHJFUpm8NnDQz+51DFCwjkJbF7gOhU2r7AjhR0BoH8eEyYFBVcgmKGnhrrDO10Jg2hAgtoWtEZFbStqRlEzABeahsRYwdEVjGZ4AVB/BGYbMRSPS/AIBK9V8QgUt6W4LQ8JLetCV3WFOBDLMQxzkQmGrSBMMAuCWRDMgmIWFLMQpoCVXNRCrijMsDnBbnA20hqfWSI2IbwJ4U0Ib0p4U8IbhAYWbzFrt2IsgeY4uoFRrG+8X2aNrcTCbQluS3BbittS3BZEBtdrccu14jQF5wy8IWCseQLfWY0vvWIMCmNQGIPKGFTGoIeF1mQFwQzklhh3v2YvyCnI5aDj+wV9wTVLoGEBDStoWEHDCvqIYMDSpwk8o+glQ8caxEMrRceaxYNTGQoVilChKBWKUqEo5RKEwxOWMJ0x8JKA0ZbyLjjn1gXFaSY8YeIQJg5l4lAmDmUMgmxsHhPjMw5fUjjaUYGl5+wanCmei1K4aISLRrlolItGOatX+teXxfCfD//89es/XV12Vg==
