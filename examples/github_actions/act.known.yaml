# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
  conditions-look-at-every-ancestor:
    about: success() and failure() weigh every job further up, and not only the direct `needs`. A job that ran after a failure or a skip does not shield the jobs after it.
    cases:
      all-done-stops-failure: {tasks: {b: success, c: skipped, alert: success}, run: failed}
      handler-runs-its-tail: {tasks: {handler: success, tail: skipped}, run: failed}
      none-failed-stops-skip: {tasks: {b: skipped, c: success, d: skipped}, run: success}
  failure-is-false-without-needs:
    about: A job with no `needs` still has its condition checked, and failure() is false. Airflow runs a task without upstreams under any rule.
    cases:
      one_failed-no-upstream: skipped
coverage:
  answered: 351
  unsupported: 3734
  cases: eNrtVlGOozAMvQvf4wv0Mis3GMg0kGwcb6ca9e7jQLfQlK5W2q/VxKgi9Xt2HNtgPpvORk4/IjlCpubQiCCizBfOS7kt5pXIoy4vZ+0CLLJSCrsVwfvf0lm5wU1ZpUqVKlWqVNmTZVauA3Mzfm8K2c7XB05pK7id6dubvPL+5HxjV3wi7EWOD9HVsf+ixpvSrDUvC/zPbfRftRLWT8Yq3+L9LvWp/E4v+oc6rbXCP9ig7Kf5nv3mreFApjl8NmgMhUQtoDvjhcFO4GyiiA766CU0hw4d01tzjDiZAZJ/xOFs03AzvnNHDEFdLgQ/EbDoNszwLm2vwHnwjvbZfLIBIqEZiIFxJI2opQ/wkti2GyPLbKceHGEHgyIMHVon8Zmi/gFZ43AXCBhpSk+URQ1Hyntkg1eMvAdDGgiiTK9Ik9cfUUvtE+Ps4wn09K06IYytP69efGwpwkjjUW/0EXBS1pE6H+n38UECJ83OCKRgYflTSDSPCfkElucobvnGHm25j3rJQXgP7P0TKBP0nnLSALu0aKZ8AHQUEzjPCtrEYFCY/traDNa1ObhI72TSJkGLJQ9evRsbjdikpODQrJUF3y3dcLdaDkFjSBdtS9b6RD8WjbvP2dZ4YcxqM+jJNOo47qG5OXOrvoDnzKcBE/T4K9eqIK3tXABFFa6ajtwXn9frF6UOg6U=
