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
  answered: 4801
  unsupported: 0
  cases: eNrtneuO4zYShd+lf4+ARFW+dF4lWAw0NrtbGbXlleR0eoO8+1K3tiWT1DnUrwAWMMjA/EriOSySZZue/P30kld1870yhclq8/TbU/a4HtfjelyP63E9rsf1uB7X43pcj+txPa5/+fX07ak+m8PTb38/ZYeDOTfmmGTFR/ZZJ/kpKfLGVFmRvFbl5fz0W1NdzLenH1V2OrwlTTltTj7y5m2IHdFDYbIq+WGK8iPJkpcsLy6VcTXWb2XVJIe8OlzyZgb0j8uK8mScLc1bZkPfyrI2dVI2b6b6yOsZ2j7aKmuy+qfrToU5vdrAU528Z+ek/NNU7V+mjA2ylhzNX56Xk/Jl6tPYXnwOj/c22Odnf9rO16aZh1fmD3PoBqV6n7Z0sFX00wY29oVj+XGaEa2pYVF1eakOpu36XVPzkR9mNnUj3D6nbiqTzfrzUVY/h+70XctOx7uOtXqt6LpJ+my7dj2pLoVxYC82xb6Gz3s3czrW1n1jHG3t3+rko82S6nKq74EqO9hOG2vQZ/OWn14dhHm5tNmVFYXVf3L0s/6Zn4eH5HXy34u5XMf7hjpn1ZikfdaY2kv51bbjUF6a+YQq8toaeihPB9uL7Hispw0veVH8mRUXM4ySnQavpm5mUFnZmTrJ46GhKt9ty02a9K8Xpkley+THZzcT+nyaEtfXZ/Pgrrk18TxvP1fl8XJokvdL0eTnIje1u71LTvN+bj6n7e1N7SpjhRm3Yf3D6/HpXd66Ovq/fJxu/cSaW9e233fCGtbedFirhqE9F5ldXe2UrmfYocjqOj984V1W1dn7bOmZ0ZPVcynoaA5llTU3fer4UznJ/TvY9Qx3TL8bdMN6sZO8rpM/LsdX2/DxVl6n+ATuxsguKYc3c9vzxCZ5nR9vYuwSM/a6v/ekabqa2klm73kdpVvEs5J1yGRNdD5n1GXvfnkfn3Q53TJmnkOTF8d8bB9g/jrbjKvd3PFSWYOnG8OUuF/5pu3tuv9R2Y26ni84U65dGu+WnAFxeHB91Q6rvcF1He+W2y80twlqBdgheUne7FDW8zk4Eq0VWd3viu0kOTVzon/VWtemxO1CNAP69X4+JlPGZm5yMuZ4Mz4D0G1jNlGP926cbDJZ3ZPMPbXbxnwMy+rYbrbm/ce1bRzyIaWTy7lPvW4Ap4H97tEXK3k3y8YZlL3adWMK23u0XS1Lm7flvO1ysmtzu+Gcho3UvnJqVWaFsbO56EqmvN00ssu1ZFoKPtgBP7Y9G4uTaeB0paiMXewO13Fv59VkWTp32/zpc9gV68YuN/0ATIj+of3AtD2e5sh53Oj76f9i57bpnTNtFTLNhS+47c4w1D2RlGczxV7tanPsn/11y0N5mT35zRRdhTYOl61G69mNOqRN8mvPusS4h8ZxH/cju7V6BE/wr4SarjsdaNePph25fgZmdlnPjkV5+DmFhvlsK4BhPe6+ApwOw0dmx7QtEq6LZ/Ken4ZBaed/i40hfXJ2+2HSbpJ9FTGpLtzIzezuge7V3tbbUvim8Wv7drZ2LnXvFF7t5pDMn3+/W7rnVWWa6rMvFZP2b5PFrm88tTtfYV6skrwaNoduuk0xOw2yr72ssaXZ+BbmDrt749G3dMNlbB/beuVUDlO6e+YIWrNqO1RN/t6tO9Pezhu7LbFfzoZKcwmuy5f+nn05MLIt1DLD3nXX/Vn7fJUdm7sNyepq312cruM1Nt8U3LdV/Ue7ttoy/Xtbpnf1+pDWv//6yy+//gfBMAqBFIH2AJSmCLQFIEE6LkjHBem4Ih1XX8fbP8Om83t3LOFbYBBdMMPiqOLoHka9Q+xAcb8ElyW4LMFlKS4LSgP7jgfOgoElUJhUmNyjJJQAPQkbJbAigRUJrEhhRdDQv+fHY2HQwf+iKZhglWD3OAulwcgStgmhTQhtQmhTQpsvJb7bavN7+9+xXG13kr7k9e/d4aCIGI2I2fMxvmQIxmx2EUERbkuEcRJhnEQYpxHGwRl389HWUqUBxcaHanzoPjoUTkpHKJybjtj44ZF4iyXeYom3WOMtjsricKWEhEZHanTkPjYyKoH7yKj8DRZty5ESba5EmyvR5mq0uVGZu1TmYcErYnVF7D4+NiqHx9ioLF6oOZFYWWG0rDBaVhitK4z2ZnT3fc6kBhk+vQyUsIGYlA/he5b+wocoH+LNzUDMng4R3jLhLVPeMuUtU14+FkF8orYcmcYGbiMDwXx1BGpsIJi7jsjYAZFYWyXWVo21VWNt1Vhz+LiFOngpMI2M28bFRWR4H6eRcRH53QdGjoREGiqRhmqkoRppqEb6woctlsnLoWl05DY2MiLBx0iNjoxI8jE0elwk2lyJNlejzdVoczXaIUfgcNxj6fNfB4ZRG4h6RqhUIMqVeg4MogQSKZBIgUQqJFKh3vsh8MNXP03BGwZ+JuBARoAfm/ppBhbGDmHsEMYOZexQRiDG+gs/L8ywG4J9xlkwifzFmxcmWCGMEMIIIYxQwggltGFoqLgK4By9oehnhgbTKFQgBXCKFsoUoUwRyhSlTFFKpQP+Or249FmgE0S5Dcg9Y5wrcZzcBlScgpyAggUULKBgBQUrqCOAgXVOAOfoDUU/M3QoTcBiJ4BTtFCmCGWKUKYoZYpSKkHYX/T4aQreMPAzAaMZ5a98/DQDC2OHMHYIY4cydigjEGRDFVCIJ/ENhz9TOJpToTIoxHO4cNYIZ41w1ihnjXJSXfTtd1bB8/tuEgUF5MAupuiDU5TbgNwzxgkoWEDBCupQUIeCOjao0YH7tZk4fNoU+m1BAKdoYeAdAadUP1IK3jAw47UwdghjhzIClRGojMANNSrYnQO/ffDTDCwEu8PZlOlEyrAbgiU8FsIIIYxQQpsS2pTQtmEGA7tv8IcZIZ7DhaJ3DJ1yXUk5ekPRlOdCmSKUKUqpVEqlUio33PDc3bv754wWPlm7Z2QZ2S0i6fKDHO8kHMwysixbliXJcl90WZIud1eXuzsj2h9W335V6H9j4CdRMAW5LcbNDzJ4OQW5PcYJqENAHQrqUFCHgjoCGFDGL+AUnTLwloBDKXIPKwMz7gkjUBiByghURqAyAjHWU2qHaQZOCXaLs2AWOY8BBlnCNiG0CaFNCW1KaFNCG4Z6C+IlnsNTit4yNJhHntN2CzRlolAqhVKplEqlVCql0g87f7HqrWPxwMg4jYyLFJimkXHzmhoO3MbFSaShEmmoRBqqkYYq4Qvw1TUbvipaV0Xv10Qz+Qt8FU6GrxozWWW6rDJdVpmuq0yPzfTFIpD/GTUXrGuC9yuCY5Pc/e08F71msGSN3bLGblljt66xOza7gRI15qfWbLiuC9+vCo/Nc9+JATZ+3dDJOutlnfWyznpdZ70z6ycH8oKfEDpJQcEdCKboo92J5CZR8BkEBZUtaB8Vla2oGEXFhLgui4biN1TEBnjh8B2Fp1xnwjnj4jmcs1I4a4Tru3LWKCdVOakoHSgf/bhQ9I6hU6oneHo5v7hfoCkPhTJFqH4rZYpSKpVSicLBui0UICS/4/iU7A+eYJ5v3Rd50lEhDRKy/0oapKReJfXO8Ja+/kO+vo8j3ZQg0A6AUuRxd5njoRAIMUEQeYL0SRF5inRckY77mOWvTAOowOQOJVP46f6hXzzqGCBhnwQWL3A/FRavsCKFFQGgu47xk4KCOxBM0UdD2eEsV/wgapCgsgXto6KyFRWjqBiA85UhIVZwdAejKd4BKD881UYIxe0S3ALB+6q4BYrLUlyWg4SOdaGnunwciG0wDFORCobtIEwwCYJJEEyCYhIUk+CngJNc1EGuIMywG4J9xtlAatyzhG1CaBNCmxDalNCmhDYI9RzeYs5uhVgC3eDoM4xieeP8MWvoJBYuS3BZgstSXJbisiDSe16LO64Vpil4w8DPBIwlj+c3q+GjV4xAYQQKI1AZgcoIdLDQmSwvmILcFuPmZ/a8nILcBlQ8P9DnPbMEChZQsIKCFRSsoI4ABhx9WsBTit4ydChBHLRSdChZHDjloVCmCGWKUqYoZYpSKkHYX7D46ZSBtwSMppTzwDl3LihMM+YJY4cwdihjhzJ2KCMQZEN1TIhPOXxL4WhGeY6es2dwlnjOSuGsEc4a5axRzhrlpI70P9+euv9559///PN/mRaBpA==
