"""A rule and the states of its upstreams."""

from collections.abc import Sequence

from hypothesis import strategies as st

from trigger_rules_ref import RULES, STATES, Rule, State

from ..questions import Decision

_WIDE_FAN_INS = (101, 129, 201, 257, 501, 1001)


def decisions(rules: Sequence[Rule] = RULES, states: Sequence[State] = STATES) -> st.SearchStrategy[Decision]:
    """A rule and the states of its upstreams: mostly up to eight, and at times a wide fan-in."""
    small = st.builds(Decision, st.sampled_from(rules), st.lists(st.sampled_from(states), max_size=8).map(tuple))
    return st.sampled_from([small, small, wide_decisions(rules, states)]).flatmap(lambda kind: kind)


@st.composite
def wide_decisions(draw: st.DrawFn, rules: Sequence[Rule] = RULES, states: Sequence[State] = STATES) -> Decision:
    """From 7 to 1,001 upstreams in one state, but for one that stands first, last or anywhere."""
    # Hypothesis favours small values and ones that it has drawn before, and would seldom come to a telling case.
    random = draw(st.randoms(use_true_random=True))
    width = random.choice(
        [random.randint(7, 49), random.randint(7, 49), random.randint(50, 100), random.choice(_WIDE_FAN_INS)]
    )
    upstream = [random.choice(states)] * width
    upstream[random.choice([0, -1, -1, random.randrange(width)])] = random.choice(states)
    return Decision(random.choice(rules), tuple(upstream))
