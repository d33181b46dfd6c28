# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  no-loops:
    about: Loops came with 3.4.
    affects:
    - loop
    cases: {}
  failed-branch-gives-values:
    about: A branch whose choice is refused fails only once its code has run, so its XComs can still be read.
    affects:
    - reads-from-branch
    cases: {}
  skip-in-mapped-group-ignored:
    about: A branch or short circuit in a mapped group skips nothing.
    link: https://github.com/apache/airflow/issues/67265
    affects:
    - skip-in-mapped-group
    cases:
      failed-index-of-branch-rejects-nothing: {tasks: {route: [success, failed], tidy: [success, success]}, run: success}
      group-branch-ignored: {tasks: {pick: [success, success, success], a: [success, success, success]}, run: success}
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, success, success], b: [success, success, success], join: [success, success, success]}, run: success}
      mapped-group-branch-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-short-circuit-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [success, success, success], plain: success}, run: success}
      one-choice-for-every-index: {tasks: {quick: [success, success], full: [success, success]}, run: success}
      pair-lists-above-map: {tasks: {b: [success], e: [success, success], f: [success, success], d: [success]}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, success, success], b: [success, success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [success, success, success], tidy: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    - skip-of-mapped-child
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
  unexpanded-member-judged-whole:
    about: In a group mapped over a task, a member whose rule needs a success is judged before it expands, without its upstreams' indexes, and can be blocked at all of its own.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: upstream_failed, c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
  unexpanded-member-sees-every-index:
    about: Until it expands, a none_failed_min_one_success member is judged by every index of its upstreams.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: upstream_failed}, run: failed}
      order-member-waits-for-every-index-to-fail: {tasks: {work: upstream_failed, join: upstream_failed}}
  member-sees-every-index-without-list:
    about: While the source of a mapped group is cleared, a member is judged by every index of its upstreams in the group, and not only by its own.
    affects:
    - cleared-map
    cases:
      clear-of-source-keeps-indexes-apart: {tasks: {fetch: [success, failed], load: [upstream_failed, upstream_failed]}, run: failed, reruns: ['list[0]', 'list[1]']}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
  fail-fast-overwrites-upstream-failed:
    about: Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.
    affects:
    - fail-fast
    cases:
      fail-fast-leaves-upstream-failed: {tasks: {pull: failed, push: skipped, train: failed}, run: failed, reruns: [train]}
  run-ends-as-member-expands:
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [skipped, running]}, run: success}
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
      order-run-succeeds-after-its-last-task-is-rejected: {run: failed}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
coverage:
  answered: 5237
  unsupported: 58
  cases: eNrtnW1v6ziugP/L+TwBZiKlaeevLC4GbqK23pPYubZzOt3B/vcrUZKtF0omnU8XaIHdmQ0f2SJFUdSb958fb+0wTn8N6qKaUf3480fz/ff99/33/ff99/33/ff99/33/ff99/33/ff99/33//zvx28/xps6/fjznx/N6aRukzrvmstn8zXu2m53aSc1NJfd+9Dfbz/+nIa7+m3hrs1t17xpwvzbTf8QYxc1TOYhbddpBGS7USn94Mk8/Kz+9ujr0HSnj92rGtuz8g8bf7b6n8NuUM3pQ5e6NOZNUKGp7bvxx59vzWVcSp8++n7U3Ki6sR+SR3vh9DEolcimPtZz99lOH84IORqquhvunVEnp26XRmu+9jgj6e8TGORXc7krrey/1Un/r66fPtru3fOni2q6u7f28lhTuNG1HyecDE1f5gf926T/ce4/O13RvlOJ9FXbdLJNZrUx5DjplrkmJLy12Q3NSWGSt6a96P9KX/+qLv2nLmbE90FhwvGj1950aofTvc1Kf/XdWTetmrVIAGttRDPfYB/NNLuItrwaPtsxQ3V7jLvX5vRTt9K1/6WdIHJiixkVtGRqxp/YC7VTgAvuxkndxlRm7GsbQddGOxAm1//6S9fy3qm/b43+RXdDdX1VA8b2b7o3TLrtp+Yn9Lvd50d/USiqPUPjxojWXfSzQVkMhl7c9dZUmBUsZt/a2JdCtIC2LKO2sroaVqWgf5TL2IdDSRJkHq+fCZHGtBJWSOOj2t2awbj9RRthzKrgmqHZfaiLb25tMdOTTx/t5VygATRFUHnkV9YrW4gFO8BUVqp71y2gQ5CxrS4JgbjEaF/0dtUmiEK1Rc1DIKC9qrd+UKCLj8X9fUh7dIqb5+sHm1ImwIw5bc1qn7V71xobH8qDkaskoyqd+nQ2+2jAMbUpzu0pea7pDfbdP5XufLaEaRXd0CmqdUHcev65YMG+u3y5CFAU+NeWAecMiEtjlB4lK8+66Vir3W686zF7TDnXC8ZTf1OVt/oBGJ51bcdRB0Kk62jsbEK81m+EOAIjWsqY4c2kGMO1IAkDW5PVJOwfrhVNMjGpK0aOYU/6bCpdyfOm3mA/R2FeMChtL+2b0ZBkIjuWBdkiYRTGx6j4YVDhTg972uZj6iuA1nu9zZ3OSCu5HuD9177JBAjwmLEE52+Yem18W9apZ+ptNExA43rqjFbGGuRVDyOzVUaMMO/Qw3Nr69JEw/a5V7ZddbwolTX+MdqixmbkcjYna3TmVifgyRDa1x7tDQ1J0O7U37vJjE660EejY9ukI1HqmjZfME9PbfPZpoFw+uznsKYrpS7ql+pyBB5Wz+Tqwn74GQ3ZZujD/TpD/ZiO4nPfdnHcNNzubeivut2Gn3j0dxMRlzv6EcP3gEqB/qKTEVOtX5D754OWA6FVoqGo/NBwzP7fu7rrn5cwZcfitFjc88/qpGOy7ln+hXXcdkMTJZLZwoI6Fb5cwPKQCeoQs011m26nzu/zu9T1Nn3Nk6Jlmpdl6MZ0X7v3u27K3fWuPdr19lg+D5mN8wEoMCaQn9jZ7NIPTjYJm+d6S9+xs9AlnOrOtmS2AeYqfm6bq54llIF42ojJg4ExFfusP/HpBVNmUHzXHRmRQeC1QcDkPDmgk1dd2lcEWjeH/LzgZjtskoYsnJmajTuweTTFDAj1djcToeZy0RGgQ4yqq+lq/frlnMJmJG85CwmKhv7dt11ZahP0aNKTQsUZzyoItjUaQy/smqsqFf103dd2XYQy7jiG8x41FqmyN7jBs+RTPkQmnS3MH01vcqNgYckgcUn3zmx+8tZejFtB3LKRyj3HWcQMcsHgD4dD7FBnlzX8LMlHU0gHovD4pv+XJh1nhzwve9ftYt9t36arpy5vtreYJ136/jb3fRtmILjOYcE9BiS2+lOfry/BHM2EsQvM8PMQHkxrA++JXxKkkoNut6EzFdETgvf2l5oHKw9fIFf2MyTTnO8f8F5rQPusdpzT3rmc7kO75lVndeGajDN11HAwXGlzdiddoea8hNNIAFP6YMnLCnWjX+bMpSq3I/el797VMk1zUG+iUZTsOoEZr5vQa+zvdjHK5ZSteWr6SLCar1ISwRyhpt17b8KOMX3ciJZYfkcfEIhdilCUR/mVld6G/nw/6Za9X6b2dmnViMtxs3opNCeMsbHcVMinGUnfdwBUbJyTG5N2YUr+Rz8H+hC8CRbGPtoBgdoOBlnrLLkYV8NIXEYHM5ERKYmoqLtynka4rh0Jo04fSPwCQLwSGHIuIsIim84E+/MXKrfdqZsHODc2haS2yLmFbOSqporIz4Au7bUtch2MPZUHDU0Ls7xQavKxuSu58S6U2/HXvd4m+ia3TBGTEjevOrN5NU6CScFR0sq/tX9rU0OwTgT98K4mmzE2g+4BA96YENnDQQH6tp0CZpyLbzaDC6Vt50fJ0S5TJOJ5MwDmwZcm8RvTQK4/FRppbprd66U363yQAbh6J2gPa8Sj6kq/68hkkoNEDjk2NKTLaXOxVk4nJYs6MTFC2+rUEdv8sES6EoG7fzJ1cKmXm6bkTQPhCPWOOckcTa1gJjG110UxM/DZOcSSRJzVW6OjZpSmw5DsYv6iZbQQAWsc6UzWRYK5u88Ds+0U9qVJPhSXcSma3aZphuuYYG61wQaeToc4O7/Llnc8fjEzsNP8dKiAbdMwD0lorD2KhfTEsNeNH6hQ0XKBsXfgZex6UMnWTmpGR7uWuPv3XUeoc7yjEMHgP37xcNFr6QZRmbiibjZz1gNK001hLoHii5sV7ZcUsO3fOA+IMiuz1BBkX/HP3Xm3rAWHK1og9k0TL7ciIrsS5LbGlrVQIOFXq41L4qN5AjDLysy8y5JD0HfdDkWwFAUy9+R5qSrbmQspl1nPq3B1Jlr3DRHXqIYZFP6mwrITINZ7nHXcoAPLXOh0LCiSGcttSMGoihWIVEoXmAPONyY6BQAuXKWPd79AnO0zwK9R+hp6StQNFtCuz6JeF6e61Wc5XbRN71ffSonTeKbWSm4vtTEzhnku6RotCzwzH8n9XivM8xKFICmfl+CxSs4LnNGvwbTO2wQx17xTGf8aq1ua37slyjghj370yQiMj1CdEefO9wGm4GmXXoh8QSmWO8ezo3Ci0EKZrOlz0F47Yt1n4ewstqavNp3+h5u5JU1iHzBvgnZ++utPPSQs0jDLr25InqfGwbCPOENeDjkkkIBzZw53JktMpf5e38LaIA7PHdXrZ8ZjaMMk7YgKXyGq6erk4TmgXAv5Jydp1vDTLBrA4Gms1OoRbjgvi2xuJe3afJmkD9rOrehYR0448mhucbvfpRSMV7NJCos1Lm4nptF9693kcuFmrt+stOtDdhkVnmenEjEESy8fsPieTL49AQvh1x46JrJnEGGj3UaMl5BCwu9wJN0uINw2QrgE68XO9O7AVDRhLiPOAMlkEufDJioBkOkZyxbIObeADRSY2He1J+O9OGbcUniyAoxDyfJ1Al3MLNa5X+LCMWg06GAHswC4/aHkzEoUPVwBu/ux+GGcdnrInY9Aw1Cw+x7nbihRCFMhYjeY55G3zwwPG3hvZglXKzfXPotmIY0jyCxqXiCAvmIsAivVUW/HitlZezKCYiDsjidZh+dcoHKbTWpYNguCCY05WeLmgj48RfsvxqOd3KyHBvtdC6FVWxZAfPR1+3wzZWLtsiDlXGoZs5D9EVvETSvw3Z80ukRF/Mys7aberbqZ5aS+Oy0T+aSA3WhwCwbxiUZLutfaeJvsxMah0PFt144fsAOpVZ+GNq1rZYXHAmbpLjeXW48JZlaWNmdIvTrxdkG29LIUmD0jHZAWc4XvcKF7XqONSmgBLDQtwcQVCgPRcqTKbYLOzaoCf48KogPoZ9O6dfooTEcFFybdcQ1hs2c2BocKnW5BLHfcfBBLK2pd/IxbaTlK1WZRzhLOzSzkT4hCA6JnQaNCENrc+OnWKZr3rO/Ypbep73Xr9JnMnUeCGA2jdZzYO+w+r/o599O/dCYS2uPPi8ucmvuoqIXtS5H9oaWg22n3Xt/67ROvOl4yzssGdbvAdrBfCzbn96LgZQuZhZx5tDEeU3Kq8NzRuv2X/a3ZCZEAemt0LvrHH+G5lmY5+hTtM62h4XpNic2W+DzoN7HMEBDtlyCA2+mpEP9pb3VpuunmKR3qYAEe6huNRQthTvdARJiPSrnDzTF6jJUPzntUuZrtj1R7HtfseVy157FqzyPJnsdVeyaEmSjlAM3ggmxHQXdhsVI/Qa6ePyYPu8/ZemCORJOfXBytpJexJW0rM2jAR7Cfbe0h/VucKocILPH4JLbtzDwVrzSAZuAoCqfw8gNI/S0KU4u8K4TS3KShtGzRmEo8IBRmJgpO+0XzfRDGR1LyJydyc8SkJs8t464aQNXyvhdKcX8Midx2kTScI2fS1PsSGR7DQii3XSi91eqdOVMoxJ02IlKjh8J0DpYDWZPYqFlqklCKN0lIpGZNZAVnDqlCdAiRzKUjYWodKyy4o50Dhd4UOkwgjX2iADmfKEgHNQ1fRamrWyiFZSW8hy+i3A8XWeaFiyjzwVAE9URl0fp0KkubJdlZLTgYRuGOhpF5J8WoPFKgVBYxMApriwzCzJtBqDEzCu3RMQjOfaubC4/XCJN3kmiBxRmhNnAifKly1bCIMEWTRVAxecBgNN5iYMF2q9EX4xAbm73mUj9aZHkl/HYVEgiSRip3QRws9EIcRjoiDiK9DAfL40WhANkCuaeVuCwS4mDeLDiH+0fKQnMWxkEcxp14eUSx5TMki24ZkVvZzu0LwcPeRyu8PhDizhYAeQwPhZlTBcLUhoEoa7jbnLvmesK5rpIqgRBtZZDDg3FNF/mtLMrNCy5aqdQize0XSgvuFiKYQRZpZslQWKo3rq+7YVTQKZTipgyJ3DFCaa5SKMV71XKpCal5tNhWrSNClgMeTic9FYOySIdDaZjDqKyBY2h9Po3waE/BuMx/5rYp+0lCpK6dy1N7zkChsbVBSqFi+bhCoXYJkHfOBMhqF18VyCoXi/MWBotSkrkQzN8SCJHeYsJs9+VOa+lnT8ruFEaEW26ft0jj3QhA5jMt0TYL7GTa/ZqIDi4nLWvYyn0vIthonmGzDu52MC2xM2eNIux9aLqzren8SHdWOqDg3F0zXOc7/O7wcIoknyhJtisXzmi8aBBtWS+QX3n3dnn9KpkxwgvXxhYw2NhtpxHpqss9taqwy48kgbh973pzqMpadf7wQ+aDKTokFtW62PPIsOiZVsJu15o3zLdMchfUIX0yHcCeBWl2Zx01zZ5dDDn72qe5r+Umz3HbcP3gj8Ii0LybEpwvu7adM7PpslE3Cz4r4+5uJPclbBfErgqCZN7WgoaHQ2SwQR1u0NltseSqxu7ehTvUMbt0Ajj35857n9qxXbbVLOlvlpq+Zo7ER/OEClL4eg1eIvAtC7hrFG7nNVpDD4B80zgQznEGlS53v+GzFqlK8SbtcnZh6WiWsxu4dg8sOrIRXhII98bwHUz7a3A1PTlRN+imuSm7Q4n9ZoYAc1AWlRUuJzrGfX4I/7Xw3PBmaPBTgTZd+Nx8+Y/VXPtuuVJdQUpPu5lN/+YC3+OpyQrlzWmzViPm1OxlGuvSwjOWDdW4MyDC/Anmqu55OThie637FIs5CWsvz+S8/8JXcE4GPdSWlFgHgwe6OzjRcTOPRVcFDTjGN1Bmbr4GFIe5TIwuyUaYzR21TeZ98rEM2liDVgnGYaVupU9+hJzbtasoaO7DuGYblbkSNh8rCxe3ItrcGLMfW/EfeCphbv7inh6BZsJVPv2fynXU0WokMckgNliZf4vOk6JCf6wlH0QMgp/aszKkhRMxDPr5KZ5YDmHabvSGJ6kcZFVtO52etlMYmo0UrvpelElq28Edj08CqMHCz5OMU6uVSXZaA2z5dEaeMoVY8sEH89Doqz8hGx2dmwXZNQMn8UfTluHLnHMxwjat8XLcRNe3691gALaIQXtYXt1cbhGlLyaZXs562BTNX3b2g3P4FQH7ZSIXybIvxLju4u7IqeCaoblUOLuA/bBDOMGbcoNkULlrZKhtksj9Myb70l9CBsfYTSpmD/CYZjinYHuFc2H4fUUcxao2C93y4q/l63xrcKB56IbWnU86w3+FrDRsR/t9oNEeGTIZWN/PMvRS4jw5qWHxJzsgx3adOLXdfPiuSY4xw2R0UWEKriGHiwwgMKfj57xYt7i6jDFgT8k1+S0S+3m44NuN0NwaGLFjHQFdOd0308FNgfC6WHxgK6NtN7SfCuuH/JMJU6uWrztBP7MH8aJvGhrInGgc+p/m3mZv7ZIcOjWQrlv4lZwGuq2ZIkXxKiWt8nXYTmjMJerlMjybDG4HJYWWdRfnFeHKi+kWple42zpZUEnkaYz3YnsQ9dOHXxVXwzJwAcdc8Ijzay8Ovl4SfkLGi5drX7MEZoPmdXB9vIMJMTY5N5HXjmfKx2rzk/HdEIm651ger/NrWMmHID7tMSVIuUeTcZqAPr/qE2a8l8tfNtk1I6HtDf/64/ff//gfCkajKJCkQM8EaL+nQE8ESFAqLigVF5SKS0rFZani5j/uwOu/4LMov1UaEYM5LB2VdPSZjBabGEHp9hJ0tQRdLUFXS9LVIrmB6exUL3AsAyWTkkw+U0mSA1iSbChB1kiQNRJkjSRZI1LTX9vz+aKojT/TLJjBSgb7TGdJbuBZhtkEQzfB0E0wdJMM3Uou8de17f4y/5yv7bqplTqXx+56oQ1l5IYyz/wyJWeoljkcNxTaYG2xwXBig+HEBsPJDYYje1zwjZO1TINUdntRub3o8+aiZKdEipJ9Eym7vXnEdhOL7SYW200st5t4kxfXMyVK0c0l5eaSz1tLbnJgW3KT/1aTtvWSYrNxxWbjis3GlZuNu8lz19I8WuEHysoHyj5vL7vJh33ZTV68knNSyooHDC0eMLR4wNDyAUMXPRrWX6McxJ0eqKSwlTJ7fhF+zfa/84tIfpGib1bKPLOLCL7JBN9kkm8yyTeZ5KtPK8FYUVsvud9a8GljQaK/IgXl1oJE30VKbm0QsdWsYqtZ5Vazyq1mlVuNwy+3kgevFdxvLPe0rdwGD7fl5MZyG/zbFtzYEmKjQcVGg8qNBpUbDSo32oVfbDVNXi+631zyaWvJDQ7uS8rNJTc4uS+6uV3EZuOKzcaVm40rNxtXbrYQUtBt0K+t/yIYjTqQqBcKtRckCnM9BCNRgqSkICkpSEpKkpKSVPsyRFx8LdMs+MCBXxhwxSOIy6ZlmgMLjjkExxyCYw7JMYfkKEhjy4lfEeawBwb7QmeJTlRO3oowgxUMQwiGIQTDEJJhCMnQjYbWkqsKzqMPLPqFQxPdqJYgVXAWLVhGESyjCJZRJMsokqUlAs+3h9bWAlGQyh2I3AuNwxwH5Q5EjfdEThAVFkSFBVFhSVRYEvWoYMQ8p4Lz6AOLfuHQNTchJjsVnEULllEEyyiCZRTJMopkaUmEy0lPmWbBBw78woCpHlXOfMo0BxYccwiOOQTHHJJjDslRkMjWMqAaz8QPPPyFhVN9qpYG1XgeLnimETzTCJ5pJM80kqcqRod7VtXz+zhJBQWRI1ZxT33xnsodiNwLjRNEhQVRYUnUQxL1kEQ9DlRDV55nPNGtNtXuFlRwFi048JEB71n12LPgAwfm2FpwzCE45pAcBSVHQclR8MBqFdqTK3cfyjQHFgz2SGf3nErsOeyBwTJsLBiGEAxDSIZukqGbZOh24DQG7bnVixk1nocLFn3k0HteVfY8+sCiWTYXLKMIllEkS0vJ0lKytDzwmid7NnyYZGVlLWfEOnJcRfbrL0JmEgizjqyrLdZVEut1kesqyfXqyvXqJoT5wEa4VVieGJRJKrgnck80Lj3IUOQkkXumcYKohyDqIYl6SKIekqhHBSOk8Ss4i95z4CcGXHORHJYcmGM9wVFQcBSUHAUlR0HJUZDGFlLtOs2B9wz2ic4SvQg9BlhlGWYTDN0EQzfJ0E0ydJMM3WhoMSFe43n4nkU/cWiiHxVO263QLCMKlpaCpaVkaSlZWkqWlmUYvbFazGPpBTeWkxvLbVRwv99YLs2pyQWftpUTGw0qNhpUbDSo3GhQybALYeuaW/yh0vKh0s+PlOb4L2ErnFn8oTYTDxldPGR08ZDR5UNG3+rpq0kg/xo1r7B8pPDzA4W3Ojm+O88r/UhjiUfMLR4xt3jE3PIRc2/1bkKKuuWqNbe4fKz480PFt/p56cQAt/xjTSceM714zPTiMdPLx0yPen10IK+6QoiSggoeieCe+mrckXCSCr4QQUFVW1DrKKlqS6oykqpMjQMvcslvLYmt8IKHH1n4nleZus9gPA/nmVLwTCN4dZc800ieqpKnKpWupI9lXLDoI4fes2pCdy90436FZtlQsIwiWPWWLKNIlpaSpSUVruZttQKCyR95/J5ZH7qDFXbdV3mmRQXTQIJZf8k0kGTqK5n6Jrihlw/5lpYjcUpQoCMB2lNel3lOgaJAFCMIinqCUidJUU9SKi4pFS8x61umFVSQySOV3JPfXm761aOOFZJsJ0FWXpDrKcnKS7JGkqwRAcTzmDIpqOCRCO6pryZ5B5qulEGqgQRVbUGto6SqLanKSKoyBK6UhtRYQUePZHRPrwDJPwrZRg2lm0vQTSDodZV0E0i6WpKuFkKSjnVRT3WVOCJ2oGE0LfaChh1JmKCpIGgqCJoKkqaCpKlQpggnuVgHuaowhz0w2Bc6W3GNnGWYTTB0EwzdBEM3ydBNMnQjoYXDW5yzWzWWgR7o6AsZpfkNepm1dhKLrpagqyXoakm6WpKuFoksntfiHdeq0yz4wIFfGDDNeQp3VutHrzgKCo6CgqOg5CgoOQoiLOlMVhHcE7knGpee2StyksgdiBqnB/qKZ5aICguiwpKosCQqLIl6VDDC0acVfM+inzh0zUEQWrLomrMgOMuGgmUUwTKKZBlFsowiWVoS4XLCUqb3HPiJAVNdCj1wzjsXVKc5xhMccwiOOSTHHJJjDslRkMjW8pgav+fhTyyc6lGFo+fcMzhrPM+UgmcawTON5JlG8kwjeap6+r+//YD/x9J//vvf/wPwfsJH
