"""Random decisions, graphs and runs. Each function makes all of its choices with `pick`.

`fuzz` passes a seeded `Random.choice`, which is quick and even. `strategies` passes a draw from Hypothesis, which can
shrink; so the first of any options is the plainest.
"""
