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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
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
  decorated-mapped-choice-skips:
    about: A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child, as a classic one does.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-decorated-branch-skips-nothing: {tasks: {odd: [success, skipped], even: [skipped, success]}, run: success}
      mapped-decorated-short-circuit-skips-nothing: {tasks: {haul: [success, skipped, success], tally: skipped}, run: success}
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
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
coverage:
  answered: 4521
  unsupported: 281
  cases: eNrtneuO4zYShd+lf4+ARFW+5VUWi4HGZnc7o5a8kpxOb5B3X1KXtiWT0jnUv00bGGRgfiXxHBbJskxP/np6Pld1870yuclq8/TbU/YPel3/Ca/s6/X1+np9vb5eX6+v1/9D2RLR4gW/aoOv19fr6/X1+qe8nr491RdzfPrtr6fseDSXxpySLH/PPurkXCT5uTFVlicvVXm9PP3WVFfz7elHlRXH16Qpx83J+7l57WMH9JibrEp+mLx8T7LkOTvn18r4GuvXsmqS47k6Xs/NBOhul+VlYbwtzWtmQ1/LsjZ1Ujavpno/1xPU3doqa7L6p+9KuSlebGBRJ2/ZJSn/MJX7y5ixQdaSk/kz8HZSPo99Gtrzj/72wQZ7/+wP2/naNNPwyvxuju2gVG/jlha2in7awMa+cSrfiwnhTJ0XVZfX6mhc1x+amvfzcWJTO8LuPnVTmWzSn/ey+tl3p+taVpweOub0WtF1k3TZdut6Ul1z48GebYp9Dl/waqY41dZ9Yzxt7m918u6ypLoW9SNQZUfbaWMN+mhez8WLhzDPV5ddWZ5b/YWnn/XP86VOroX582J1276+mbcfpgqBbW/OdfKfq7neEuOOumTVkM1depk6SIVtcQNWXpvpzMvPtXX+WBZH24vsdKrHDc/nPP8jy6+mH047X15M3UygsrJTepTwfUNVvtmWu3zq3s9Nk7yUyY+Pdsp0iTcmbu9PJsxDszPxMm2/VOXpemySt2venC/52dT+9jaLzdul+Ri3u4va5cgKM37DupvXw93bBPd19L/nYV52M3BqnWt/7IQ1zF20X9T6ob3kmV2G7dyvJ9gxz+r6fPzE26yqs7fJGjWhR8vsUtDJHMsqa+761PJFOZokD7DvHv6Ybttoh/VqV4O6Tn6/nl5sw/treVsLRnA7RnbtOb6a+54nNsnr8+kuxq5FQ6+7a4+axsuunWT2mrdRukcCS16LjBZP730GXfbq17fhTtfinjHTHBq9OeSju0G3tNR+7nStrMHjHWRMPC6R43a3QbxXdkevpwvOmHNr6MOS0yMeD27v2mG1F7gt+O26/ImebYJaAXZInpNXO5T1dA4OhLMiq7vt002SopkS3bvWOpcS9wvRBOg2humYjBmbuUlhzOlufHqg3e9sop4e3ShsMrkt4D5zC7e/TMewrE5uV263iqFtGPI+pZPrpUu9dgDHgd3u0VU153aWDTMoe7Hrxhi213BdLUubt+W07VrYtdltOEW/49p3Cqcyy42dzXlbW53dppFdb7XVUvDRDvjJ9WyoYsaB45WiMnaxO97G3c2r0bJ0aeuB4qPfFevGLjfdAIyI7qbdwLgej3PkMlQE3fR/tnPbdM4ZV66Mc+ETdt3ph7ojkvJixtiLXW1O3b0/L3ksr5M7v5q8LeWG4bJlaz25UIu4JL/1rE2MR2gY92E/sltrQPAI/0yo8brTgnb9aNzIdTMws8t6dsrL488x1M9nWwH063H7XeF4GN4zO6auSLgtnsnbuegHxc1/hw0hXXK2+2HiNsmuihhVF37kbnZ3QPtuZ+t9zXzX+Ll9e1tbl9qPFC92c0im93/cLf3zqjJN9dHVlIn722ix6xoLt/Pl5tkqOVf95tBOtzFmp0H2uZc1tjQbPus8YA+fULqWdriM7aOrV4qyn9LtPQfQmlXboWrOb+26M+7ttLHdErvlrK80l+C6fO6u2ZUDA+sgx/R710P3J+3TVXZobjckq8t9DClu4zU03xXc9+X/u1tbbT3/3dXzbWHfp/W/fv3ll1//jWAYhUCKQHsASlME2gKQIB0XpOOCdFyRjmuo4+5Pv+n8qz2/8G1mEH0ww+Ko4ugeRoND7EFxvwSXJbgswWUpLgtKA/uJB86CniVQmFSY3KMklAAdCRslsCKBFQmsSGFF0NC/nU+n3KCD/0lTMMEqwe5xFkqDgSVsE0KbENqE0KaEtlBKfLfV5nf336FcdTtJV/L2e/dzltdcVEyQxgTtI4LahKCDNruYqG1EkMTYJzH2SYx9GmOfwkbcPeYaVR3RwStidUXsPj4WT1BPLJ6nnuAVoyQrjJYVRssKo3WF0XEZfVdBxcbGh2p86D46NC6Zu9C4XL6VdHGhEm+xxFss8RZrvMVxWTwqBeOj1wTrmuD9iuC4fB6C4zL6vjqNDZY1dssau2WN3brG7nB2t9//jAqV/mln+HHVXEzKh2zpkPQXPkT5kDZFyZg9HSK8ZcJbprxlylumvHwsgngCtxyZxgZuIwPBfPUEamwgmLueyNgBkVhbJdZWjbVVY23VWHP4uPknjIuBaWTcNi4uIsO7OI2Mi8jvLjByJCTSUIk0VCMN1UhDNdIXPmzp6SkQmkZHbmMjIxJ8iNToyIgkH0Kjx0WizZVoczXaXI02V6Md8gT2x0MenhcvYxi1gagDQqUCUb7U82AQJZBIgUQKJFIhkQr1PgyFHtDCNAVvGPhAwDMZEXqqCtMMLIwdwtghjB3K2KGMQIwNF35BmGE3BHvAWTCJwsVbECZYIYwQwgghjFDCCCW0YehccTWDc/SGog8MDabRXIE0g1O0UKYIZYpQpihlilIqPfDnacelZ4FeEOU2IHfAOF/ieLkNqDgFOQEFCyhYQMEKClZQxwwG1jkzOEdvKPrA0HNpAhY7MzhFC2WKUKYIZYpSpiilEoTDRU+YpuANAx8IGM2ocOUTphlYGDuEsUMYO5SxQxmBIDtXAc3xJL7h8AOFozk1VwbN8RwunDXCWSOcNcpZo5xUH33/ndXseX8/iYICcmAXU/TGKcptQO6AcQIKFlCwgjoU1KGgjg1q9Mz1XCb2T5vmfoswg1O0MPCOgFOqHykFbxiY8VoYO4SxQxmByghURuCGGhXsyjO/lQjTDCwEu8PZlOlEyrAbgiU8FsIIIYxQQpsS2pTQtmEGA7vu7A855ngOF4reMXTKdSXl6A1FU54LZYpQpiilUimVSqnccMPzcO3230laeLL2yMgysltE0uUbeT5JeJhlZFm2LEuS5b7osiRd7q4ud3dCuB9i339VGP5gECZRMAW5LcZNDzIEOQW5PcYJqENAHQrqUFCHgjpmMKCMX8ApOmXgLQHPpcgjrAzMuCeMQGEEKiNQGYHKCMTYQKk9TzNwSrBbnAWzyHsMcJYlbBNCmxDalNCmhDYltGFosCBe4jk8pegtQ4N5FDhtt0BTJgqlUiiVSqlUSqVSKsOw92etwToWD4yM08i4SIFpGhk3ranhwG1cnEQaKpGGSqShGmmoEr4AX12z4auidVX0fk00k7/AV+Fk+Koxk1WmyyrTZZXpusr02ExfLALBX1dHB+ua4P2K4Ngk9387z0WvGSxZY7essVvW2K1r7I7NbqBEhX91vSJc14XvV4XH5nnoxAAbv27oZJ31ss56WWe9rrPem/WjA3mzTwi9pKDgDgRT9Nb+RPKTKHgAQUFlC9pHRWUrKkZRMXNcm0V98TtXxM7wwuE7Ck+5zsznjI/ncM5K4awRru/KWaOcVOWkovRM+RjGhaJ3DJ1SPcHTy/vF/QJNeSiUKUL1WylTlFKplEoUnq3b5gKE5Hccn5L9wRMs8K37Ik86KqRBQvZfSYOU1Kuk3gnu6Ns//Bt6HOmnBIF2AJQit3vInACFQIgJgsgTpE+KyFOk44p0PMQsf2U6gwpM7lAyhe8eHvrFo44zJOyTwOIF7qfC4hVWpLAiAPTXMWFSUHAHgil6ayg7vOVKGEQNElS2oH1UVLaiYhQVA3ChMmSOFRzdwWiKdwDKj0C1MYfidglugeB9VdwCxWUpLstDQse60FNdIQ7ENhiGqUgFw3YQJpgEwSQIJkExCYpJCFPASS7qINcszLAbgj3g7ExqPLKEbUJoE0KbENqU0KaENggNHN5izm7NsQS6wdEDjGJ54/0x69xJLFyW4LIEl6W4LMVlQWTwvBZ3XGuepuANAx8IGEuewG9W549eMQKFESiMQGUEKiPQw0JnsoJgCnJbjJue2QtyCnIbUPH0QF/wzBIoWEDBCgpWULCCOmYw4OjTAp5S9Jah5xLEQytFzyWLB6c8FMoUoUxRyhSlTFFKJQiHC5YwnTLwloDRlPIeOOfOBc3TjHnC2CGMHcrYoYwdyggE2bk6Zo5POXxL4WhGBY6es2dwlnjOSuGsEc4a5axRzhrlpA7039+e2v/Z519///0/jGaxHg==
