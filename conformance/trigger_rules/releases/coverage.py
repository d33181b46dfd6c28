"""Which cases an engine answered when it was recorded, and which it left unsupported.

There are thousands, so a file holds them packed: a letter for each case of the first release, and the ids of the rest.
That is JSON, compressed with zlib, in base64. The letters follow the spec package's `case-ids-0.1.0.txt.gz`, grouped by
scenario. A case that no recording saw is never lost, so the spec and a user's own files can grow.
"""

import base64
import gzip
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import msgspec

from ..scenarios.files import SPEC, is_bundled
from ..scenarios.model import Case

_LETTERS = {True: "a", False: "u", None: "-"}
_MOST_UNPACKED_BYTES = 100_000_000


class CaseKey(NamedTuple):
    """A user's scenario may share its id with one of the spec's."""

    id: str
    is_bundled: bool = True


class _Packed(msgspec.Struct, forbid_unknown_fields=True):
    first_release: str
    spec: dict[str, bool]
    own: dict[str, bool]


@dataclass
class Coverage:
    # False for a case that was unsupported. A case that no recording saw is absent.
    answered: dict[CaseKey, bool] = field(default_factory=dict)
    # By scenario, where version 1 said only how many of its cases were unsupported.
    counts: dict[str, int] = field(default_factory=dict)

    def unsupported(self, cases: Iterable[Case]) -> int:
        """The cases must be those of whole scenarios."""
        listed = Counter[str]()
        for case in cases:
            listed[case.scenario.id] += self.answered.get(key_of(case)) is False
        return sum(self.counts.get(name, number) for name, number in listed.items())

    def is_counted(self, case: Case) -> bool:
        """Whether the case was there when its scenario's count was taken, as far as can be told."""
        then = first_release().get(case.scenario.id) if key_of(case).is_bundled else None
        return case.scenario.id in self.counts and (then is None or case.id in then)


def key_of(case: Case) -> CaseKey:
    return CaseKey(case.id, is_bundled(case.scenario.place.path))


@cache
def first_release() -> dict[str, list[str]]:
    """The case ids of 0.1.0, by scenario. Records refer to them by position, so the file never changes."""
    scenarios: dict[str, list[str]] = {}
    for case_id in gzip.decompress((SPEC / "case-ids-0.1.0.txt.gz").read_bytes()).decode().splitlines():
        scenarios.setdefault(case_id.partition("[")[0], []).append(case_id)
    return scenarios


def from_counts(counts: Mapping[str, int], *, names_spec: bool) -> Coverage:
    """What a file of version 1 implies. If it saw the spec, it saw the first release's."""
    coverage = Coverage(counts=dict(counts))
    if names_spec or counts.keys() & first_release().keys():
        for scenario, case_ids in first_release().items():
            unsupported = counts.get(scenario, 0)
            if unsupported in (0, len(case_ids)):
                coverage.answered.update(dict.fromkeys(map(CaseKey, case_ids), not unsupported))
                coverage.counts.pop(scenario, None)
    return coverage


def pack(answered: Mapping[CaseKey, bool]) -> str:
    rest = dict(sorted(answered.items()))
    letters = "".join(_LETTERS[rest.pop(key, None)] for key in _first_keys())
    spec = {key.id: value for key, value in rest.items() if key.is_bundled}
    own = {key.id: value for key, value in rest.items() if not key.is_bundled}
    return base64.b64encode(zlib.compress(msgspec.json.encode(_Packed(letters, spec, own)), 9)).decode()


def unpack(text: str) -> dict[CaseKey, bool]:
    """Raises `ValueError` if the text is damaged."""
    try:
        stream = zlib.decompressobj()
        packed = msgspec.json.decode(stream.decompress(base64.b64decode(text), _MOST_UNPACKED_BYTES), type=_Packed)
    except (zlib.error, msgspec.DecodeError) as error:
        raise ValueError(error) from None
    if not stream.eof:
        raise ValueError("it is cut short")
    letters = zip(_first_keys(), packed.first_release, strict=True)
    return {
        **{key: letter == _LETTERS[True] for key, letter in letters if letter != _LETTERS[None]},
        **{CaseKey(case_id): value for case_id, value in packed.spec.items()},
        **{CaseKey(case_id, is_bundled=False): value for case_id, value in packed.own.items()},
    }


def _first_keys() -> list[CaseKey]:
    return [CaseKey(case_id) for case_ids in first_release().values() for case_id in case_ids]
