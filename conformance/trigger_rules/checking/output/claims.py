"""Claims in words: the lines that lead a report, and what badges and tables show."""

from collections import Counter
from collections.abc import Iterable, Sequence

from trigger_rules_ref import RULES, STATES, Rule

from ...text import columns
from .. import CheckedRun
from ..profiles import ProfileResult, claimable

NOT_ASKED = "not asked"


def claims(checked: CheckedRun) -> list[str]:
    """For the profiles and then the rules: a headline, and a row for each of which any case was asked."""
    lines = _section(checked, list(checked.profiles), "profile", _why_none(checked))
    if any(checked.claims[rule].was_asked for rule in RULES):
        lines += ["", *_section(checked, RULES, "rule", "")]
    return lines


def _section(checked: CheckedRun, names: Sequence[str], noun: str, why_none: str) -> list[str]:
    found = {name: checked.claims[name] for name in names}
    earned = [one for one in found.values() if one.claim == "conforms"]
    share = f"{len(earned)} of {len(found)} {noun}s" if earned else f"no {noun}{why_none}"
    if earned and noun == "profile" and (rules := rules_text(earned[0].rules)):
        share += f", for {rules}"
    rows: list[Sequence[str]] = [(name, one.claim, grounds(one)) for name, one in found.items() if one.was_asked]
    if rows and (others := len(found) - len(rows)):
        rows.append((f"{others} more", NOT_ASKED, ""))
    return [f"Conforms to {share}.", *columns(rows)]


def unmet_note(checked: CheckedRun, required: Sequence[str]) -> str:
    """A line for each required profile or rule that the engine does not conform to."""
    return "\n".join(
        f"The {'rule' if name in RULES else 'profile'} `{name}` is required, but its claim is "
        f"`{checked.claims[name].claim}`: {grounds(checked.claims[name])}."
        for name in checked.unmet(required)
    )


def _why_none(checked: CheckedRun) -> str:
    if not any(one.cases or one.not_asked for one in checked.claims.values()):
        return ": claims rest on the bundled spec, and no case of a profile was run"
    return ": a quick run earns no claim" if checked.is_quick else ""


def grounds(result: ProfileResult) -> str:
    """How the cases ended, and which were left out."""
    others = [f"{number:,} {status}" for status, number in sorted(result.cases.items()) if status != "passed"]
    counts = ", ".join([_passed(result), *others]) if result.cases else "not run"
    return "; ".join(filter(None, [counts, result.obstacle, _left_out(result.not_asked)]))


def in_brief(result: ProfileResult) -> str:
    """The claim with the figure that qualifies it, for a badge or a table's cell."""
    if not result.was_asked:
        return NOT_ASKED
    if result.claim != "conforms":
        return f"{result.claim}, {_passed(result)}"
    asked, left_out = result.cases.total(), result.not_asked.total()
    return f"conforms, {asked:,} of {asked + left_out:,} asked" if left_out else "conforms"


def rules_text(rules: Sequence[Rule]) -> str:
    """Empty for all of them."""
    missing = [rule for rule in RULES if rule not in rules]
    if len(missing) < len(rules) // 2:
        return f"all rules but {', '.join(missing)}" if missing else ""
    return ", ".join(rules) or "no rule"


def terms(name: str, result: ProfileResult) -> list[str]:
    """What a claim is subject to: the rules that it is for, and the engine's excuses."""
    rules = "" if name in RULES else rules_text(result.rules)
    excuses = ", ".join(result.excuses)
    return [text for text in (rules and f"for {rules}", excuses and f"excused: {excuses}") if text]


def asked_of_any(runs: Iterable[CheckedRun]) -> list[str]:
    """The profiles and rules that a table of these runs has a row for."""
    asked = {name for checked in runs for name, result in checked.claims.items() if result.was_asked}
    return [name for name in claimable() if name in asked]


def _passed(result: ProfileResult) -> str:
    passed, total = result.cases["passed"], result.cases.total()
    return f"{passed:,} passed" if passed == total else f"{passed:,} of {total:,} passed"


def _left_out(not_asked: Counter[str]) -> str:
    """The headline has named the rules already."""
    needs = {"other rules" if name in RULES else f"the state {name}" if name in STATES else name for name in not_asked}
    return f"{not_asked.total():,} not asked, for lack of {', '.join(sorted(needs))}" if not_asked else ""
