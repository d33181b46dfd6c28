"""The releases that tests pick for a reason. Any other test uses `NEWEST`."""

from trigger_rules.records.releases import NEWEST, RELEASES

NEWEST_2 = [release for release in RELEASES if release.startswith("2.")][-1]
BOTH_MAJORS = [NEWEST_2, NEWEST]
# The last release with the recorded defects of mapped groups and tasks: it ignores a branch in a mapped group, judges
# an unexpanded member as a whole, and its short circuits miss mapped descendants.
WITH_MAPPING_DEFECTS = "3.3.2"
