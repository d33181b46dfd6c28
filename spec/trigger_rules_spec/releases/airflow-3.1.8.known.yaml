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
    cases:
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
coverage:
  answered: 4779
  unsupported: 0
  cases: eNrtne9u27gSxd8lnyugqxn/21dZXBSqzSTeKpKvJDebW/TdLynJSWST1DnUpwUsoGhr/UaaczikJjbd/np4PDZt960xpSla8/DnQ3E/7sf9uB/3437cj/txP+7H/bgf9+N+3I9/+fHw5aE9mf3Dn78eiv3enDpzyIrytXhrs2OVlcfONEWZPTX1+fTwZ9eczZeH701R7Z+zrp6ezl6P3fMYe0Efi2OZPRZtlw0Xb7POFM2hfq2y5lwaD/Zor5i5v9s8LuwtZqpDa+9qjOec+1ObvT4Xnb1H5UmlKfamzcxP07x1z8fqyUOYx3NrmaIss0NdefJsfxxP402Obfbfszmbg4c6FY29TN09W1HH6mD+MW2QCqt1xtbnQdm5ec+mPLbW0H1d7W0WxeHQTk88HsvyZ1GeTdYVP+z1y7p6Mm13BdVNVkyHdzzR1C/2zEtx9Xppuuypzr6/ZdaXrK3Pzf4qoY/Xx3EMnnYmnq7Pn5r6cN532cu57I6n8mha//m+2szLqXubnncXzb4bK8z4DRtu3l7unhXVwZvo/+x1Bufa57rpbqxz52+TsIa5i45zZBzaU1nYyVQ0L+0Vti+Ltj3u3/G+qtrixQzVEqD7fLL9sdmfj91c0MHs66boPuXU81U9qf0b2HcPf8ww+fthPdtJ3rbZ3+fDkz3x+lx/TPEJ3I9RY4r9s/mceWaLvD0ePsU0P8z14ExevAy0vXpm/jnZoWz93OHc2Myz1nQfhT4lbpeU6fnarhevjV3w2uuZPOXcmnMzl0dkNMj/qvXLXuBjgezXsXf0aEfeCihN8Zg9W4/a6+K+EM6Kwk2z8i1z1Vd118TwqrXOef15hl8Bw0Jq1y6nKcDYksgqYw6fxmcEXuvmR2Yr4HDrRmXnktU9KYnKrcfXY1g3B/vii3n5/nHuMuRjrWTnU9vZUnrpB3AaOCzLdhK3P9wq7XIdS7N4shNyCttruFTr2i4Q9fW5c2UXPbeSV+MTyr5SOZVFaew0KWv3tDi61bg4twYN3tsBP7jMGvO32XcfHg6B0ynYGLuK7D/GPasfp/P91D8/q7fxcdN2dh4PAzAhhpsOA+MyntbI6fIEtSb1tXZwmTvnrL3XtfAOu3TGoR6IrD6ZKfZkF5/DcO/3S+7r89Wdn409b9fJy3Dtn62z1S3iivwjs74wbqHLuF8WevvMCgie4O8FNV13etCuH50buWEGFna9LA5lvf8xhcb5bB+t40LXf5QyHYbXwo6pe/q6iTHe8OVYjYPi5r/DLiFDcfYPmsw9fYbH8+Sx7Uc+ze4B6F8dbHVGe06+Pxe9Z3uXOtf3PBU/3eybMrePIf+8akzXvA09WOb+NFnshpOVe6SU5tEqOfb9kS2tfrpNMTsNivdHW2d7Hqeu/mT3O+aud5WaO9MPl7E5ukagqscp3d/zAlqzWjtU3fGlX3em2V6f7HuCYTkbW7g5uK0fh2sOz9kL6yDHjM+um/Svzl+vspfT/QPJ6trbKqw+xuty+lMn+7ldfnVrq+1/v7n+t2+Ex7L+64+vX//4D4JhFAIpAm0BKM8RaA1AgiQuSOKCJK5I4hpK3P0aHzp/9R/vfokMog9mWBxVHN3CaHCIPSjul+CyBJcluCzFZUFlYH+UgKtgZAkUJhUmtygJFcBAwkYJrEhgRQIrUlgRNPQvx8OhNOjgv9MUTLBKsFuchcrgwhK2CaFNCG1CaFNCW6gkvtlu85v7/dKuuifJ0PKGn93xoIQYTYjZ8jGhYojGrDYJQQluS4JxkmCcJBinCcbBFffpPaO5TgOKTQ/V9NBtcihclJ5QuDY9senDI+kWS7rFkm6xplucVMXxTgkJTY7U5MhtamRSAQ+RSfUbbdrmIyXZXEk2V5LN1WRzkyp3rs3DghfE6oLYbXpsUg1fYpOqeKbnRGJlgdGywGhZYLQuMDpY0f3nOZMeZHz3MtLCRmJyPoTPLP/KhygfEqzNSMyWDhHeMuEtU94y5S1TXj4WQbyjNh+ZpwauEwPBevUEamogWLueyNQBkVRbJdVWTbVVU23VVHP4uJk+eC4wT4xbp8UlVPgQp4lxCfU9BCaOhCQaKomGaqKhmmioJvrCh822yfOheXLkOjUyocAvkZocmVDkl9DkcZFkcyXZXE02V5PN1WSHPIHjdo+59389GEatIGqHULlAlK/0PBhECSRSIJECiVRIpELZhyHwzdcwTcErBt4RcKQiwLdNwzQDC2OHMHYIY4cydigjEGPDjV8QZtgVwe5wFiyicPMWhAlWCCOEMEIII5QwQgltGBprriI4R68oesfQYBnFGqQITtFCmSKUKUKZopQpSqn0wO+7F+feC/SCKLcCuR3G+QrHy61AxTnICShYQMECClZQsII6IhjY50Rwjl5R9I6hY2UCNjsRnKKFMkUoU4QyRSlTlFIJwuGmJ0xT8IqBdwSMVlS48wnTDCyMHcLYIYwdytihjECQjXVAMZ7EVxy+o3C0pmJtUIzncOGsEc4a4axRzhrlpProz59ZRffv+0kUFJADU8zRG+cotwK5HcYJKFhAwQrqUFCHgjpWqNGR67lKHN9tin23IIJTtDDwhoBzKo+cglcMzHgtjB3C2KGMQGUEKiNwRY0KduXIdx/CNAMLwW5wNmeSyBl2RbCEx0IYIYQRSmhTQpsS2lbMYGDXjX4xI8ZzuFD0hqFzLpWco1cUTXkulClCmaKUSqVUKqVyxQ3PzbX7fxZm5p21W0bmkc0sks/fyPOThIeZR+Zly7wkmc9F5yXpfLo6n+4V4b5Y/fmjwvAPBmESBXOQW2Pc9UaGIKcgt8U4AXUIqENBHQrqUFBHBAPa+BmconMGXhNwrERuYWVgxj1hBAojUBmByghURiDGBlrtOM3AOcGucRasIu82wChL2CaENiG0KaFNCW1KaMPQYEM8x3N4TtFrhgbrKLDbboamTBRKpVAqlVKplEqlVIZh7zdWg30sHpgYp4lxiQLzPDHuuqeGA9dpcZJoqCQaKomGaqKhSvgCfHTNhi+K1kXR2yXRTP0CH4WT4YvGTBaZLotMl0Wm6yLTUyt9tgnkv0bNBeuS4O2C4NQi9386z0UvGSxZYrcssVuW2K1L7E6tbqBFTfmqNRuuy8K3i8JT6zy0Y4CNXzZ0ssx6WWa9LLNel1nvrfrJhrzoO4ReUlBwA4I5emt/IflJFNyBoKCyBc1RUdmKilFUTIzrq2hsfmNNbIQXDt9QeM4lE68ZH8/hnJXCWSNc7spZo5xU5aSidKR9DONC0RuGzqlM8PLyfnA/Q1MeCmWKUHkrZYpSKpVSicLRvi0WICS/4ficzAcvsMCn7rM86aiQBgmZv5IGKalXSb1XuKM//iHf0NuRfkoQaANAOXK7m8oJUAiEmCCIPEFyUkSeIokrkniImf/INIIKTG5QMofvHh762a2OERL2SWDxAuepsHiFFSmsCAD9fUyYFBTcgGCO3hqqDm+7EgZRgwSVLWiOispWVIyiYgAu1IbEWMHRDYzmeAJQfQS6jRiK2yW4BYLnqrgFistSXJaHhLZ1obu6QhyIrTAMU5ELhm0gTDAJgkkQTIJiEhSTEKaAnVzURq4ozLArgt3hbKQ0blnCNiG0CaFNCG1KaFNCG4QGNm8xe7diLIGucHQHo1jdeL/MGtuJhcsSXJbgshSXpbgsiAzu1+K2a8VpCl4x8I6AseIJfGc1vvWKESiMQGEEKiNQGYEeFtqTFQRzkFtj3PWevSCnILcCFV9v6AvuWQIFCyhYQcEKClZQRwQDtj7N4DlFrxk6ViAeWik6ViwenPJQKFOEMkUpU5QyRSmVIBxuWMJ0zsBrAkZLyrvhnNsXFKcZ84SxQxg7lLFDGTuUEQiysT4mxuccvqZwtKICW8/ZPThzPGelcNYIZ41y1ihnjXJSL/TvLw/9f9756/fv/wP5HIOv
