"""Which tasks clean up, and what they clean up after. Only their names can tell."""

import re

from trigger_rules_ref import Structure

_CREATES = {"create", "start", "launch", "provision", "spin", "setup", "allocate", "acquire", "make"}
_DELETES = {"delete", "stop", "terminate", "destroy", "teardown", "shutdown", "drop", "remove", "release", "kill"}
_CLEANS = {"clean", "cleanup", *_DELETES}
# What costs money for as long as it is there.
_MACHINES = {
    *("cluster", "vm", "instance", "disk", "volume", "machine", "server", "node", "nodegroup", "nodepool"),
    *("ec2", "emr", "tpu", "gpu", "pod", "endpoint"),
}


def _words(name: str) -> set[str]:
    """Those of the task's own id, without its group's, and in the singular."""
    words = re.findall(r"[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])|\d+", name.rpartition(".")[2])
    return {word.lower().removesuffix("s") for word in words}


def is_cleanup(name: str) -> bool:
    return not _CLEANS.isdisjoint(_words(name))


def machine_deleted_by(name: str) -> set[str]:
    """The words for a cluster, VM or the like, if the task deletes one."""
    words = _words(name)
    return words & _MACHINES if words & _DELETES and not words & _CREATES else set()


def creator_for(structure: Structure, cleanup: str) -> str | None:
    """The task upstream that creates what this one deletes: the nearest of those that share most words with it."""
    thing = _words(cleanup) - _CLEANS
    needed = machine_deleted_by(cleanup) or thing
    upstream = {name: _words(name) for name in structure.ancestors([cleanup])}
    creators = [name for name, words in upstream.items() if words & _CREATES and words & needed]
    return max(creators, key=lambda name: (len(upstream[name] & thing), structure.rank[name]), default=None)
