"""The task instances of one run, as Airflow's command line or its REST API gives them."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import click

from trigger_rules_ref import InstanceState, TaskInstance

from ... import limits
from ...errors import UserError, suggestion
from ...text import decoded, some_names

_COMMAND = "`airflow tasks states-for-dag-run DAG RUN -o json`"
_IN_THE_MODEL: dict[str, InstanceState] = {
    "waiting": "waiting",
    "scheduled": "queued",
    "queued": "queued",
    "running": "running",
    "restarting": "running",
    "deferred": "running",
    "awaiting_input": "running",
    "up_for_retry": "running",
    "up_for_reschedule": "running",
    "success": "success",
    "failed": "failed",
    "upstream_failed": "upstream_failed",
    "skipped": "skipped",
    "removed": "removed",
}
# A log line may begin with a bracket too, but not with one of these.
_START = re.compile(r'\[\s*\{|\{\s*"')
_TABLE = re.compile(r"^\W*dag_id\b.*\btask_id\b.*\bstate\b|^- dag_id: ", re.MULTILINE)


class ExportedState(NamedTuple):
    # The state as Airflow names it, such as `up_for_retry`.
    airflow_state: str
    # A task that the scheduler ends without running it has the same start and end. None where the export has no dates.
    # The dates of different tasks are never compared, since they come from different clocks.
    ran: bool | None = None

    @property
    def state(self) -> InstanceState:
        return _IN_THE_MODEL[self.airflow_state]

    @property
    def skipped_without_running(self) -> bool:
        """Also true for any skip in an export without dates."""
        return self.airflow_state == "skipped" and not self.ran


ExportedStates = dict[TaskInstance, ExportedState]


@dataclass(frozen=True)
class RunExport:
    source: str
    dag_id: str | None
    # For each task, its instances in each iteration, oldest first. Outside a loop there is one iteration.
    tasks: dict[str, list[ExportedStates]]


def read_export(path: str | Path) -> RunExport:
    """`-` is the standard input."""
    source = "the standard input" if path == "-" else str(path)
    try:
        if path == "-":
            content = sys.stdin.buffer.read(limits.EXPORT_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                content = file.read(limits.EXPORT_BYTES + 1)
    except OSError as error:
        raise UserError(f"{source}: {error.strerror}") from None
    if len(content) > limits.EXPORT_BYTES:
        raise UserError(f"{source}: it is over the limit of {limits.EXPORT_BYTES // 2**20} MiB")
    # Airflow colours its JSON when it writes to a terminal, as under `docker exec -t`.
    text = click.unstyle(decoded(content, source))
    try:
        return _export(source, _entries(text))
    except UserError as error:
        raise UserError(f"{source}: {error}") from None


def _documents(text: str) -> Iterator[Any]:
    """The JSON values among the log lines."""
    decoder, position = json.JSONDecoder(), 0
    while start := _START.search(text, position):
        try:
            document, position = decoder.raw_decode(text, start.start())
        except RecursionError:
            raise UserError("its JSON is nested too deeply") from None
        except ValueError as error:
            position = max(getattr(error, "pos", 0), start.end())
            if '"task_id"' in text[start.start() : position]:
                raise UserError(f"its JSON is broken or cut short: {error}") from None
        else:
            yield document


def _entries(text: str) -> list[Any]:
    entries: list[Any] = []
    pages: list[Any] = []
    for document in _documents(text):
        for reply in document if isinstance(document, list) else [document]:
            # MWAA's `invoke-rest-api` wraps Airflow's reply.
            part = reply.get("RestApiResponse", reply) if isinstance(reply, dict) else reply
            if isinstance(part, dict) and isinstance(part.get("task_instances"), list):
                pages.append(part)
                entries += part["task_instances"]
            elif isinstance(part, dict) and "task_id" in part and (part is not document or "state" in part):
                entries.append(part)
    if not entries and _TABLE.search(text):
        raise UserError(f"this is not JSON; add `-o json` to the command: {_COMMAND}")
    if not entries:
        raise UserError(f"it has no task instances; give the output of {_COMMAND}, or the REST API's `taskInstances`")
    for number, entry in enumerate(entries, 1):
        if not (isinstance(entry, dict) and isinstance(entry.get("task_id"), str) and "state" in entry):
            raise UserError(f"task instance {number} needs a `task_id` and a `state`")
    _refuse_several_runs(entries)
    if pages:
        _refuse_missing_pages(pages, len({_key(entry) for entry in entries}))
    return entries


def _refuse_several_runs(entries: list[Any]) -> None:
    for field in ("dag_id", "dag_run_id", "logical_date", "execution_date"):
        values = dict.fromkeys(str(entry[field]).replace("Z", "+00:00") for entry in entries if entry.get(field))
        if len(values) > 1:
            what = "DAGs" if field == "dag_id" else "runs"
            raise UserError(f"it holds {len(values):,} {what}, {some_names(list(values), 3)}; export one run")


def _refuse_missing_pages(pages: list[Any], found: int) -> None:
    total = max((page["total_entries"] for page in pages if isinstance(page.get("total_entries"), int)), default=0)
    how = "and put all pages in the file, one after another"
    if found < total:
        raise UserError(
            f"pages are missing: it has {found:,} of the run's {total:,} task instances; "
            f"fetch the rest with the API's `offset`, {how}"
        )
    for cursor in ("next_cursor", "previous_cursor"):
        if all(page.get(cursor) for page in pages):
            raise UserError(f"pages are missing: follow `{cursor}` to its end, {how}")


def _export(source: str, entries: list[Any]) -> RunExport:
    has_dates = len({str(entry.get("start_date")) for entry in entries}) > 1 and any(map(_ran, entries))
    tasks: dict[str, dict[tuple[int, str], ExportedStates]] = {}
    for entry in entries:
        instance, iteration = _key(entry)
        exported = ExportedState(_state(entry), _ran(entry) if has_dates else None)
        earlier = tasks.setdefault(instance.task, {}).setdefault(iteration, {}).setdefault(instance, exported)
        if earlier.airflow_state != exported.airflow_state:
            states = f"{earlier.airflow_state} and {exported.airflow_state}"
            raise UserError(f"`{instance}` is both {states}; export one run, at one time")
    dag_id = next((str(entry["dag_id"]) for entry in entries if entry.get("dag_id")), None)
    return RunExport(source, dag_id, {name: [each[key] for key in sorted(each)] for name, each in tasks.items()})


def _key(entry: Any) -> tuple[TaskInstance, tuple[int, str]]:
    """The task instance, and a key that sorts a loop's iterations."""
    instance = TaskInstance(entry["task_id"], _index(entry, "map_index"))
    if isinstance(loop := entry.get("loop_iteration"), dict) and isinstance(loop.get("iteration"), int):
        return instance, (loop["iteration"], "")
    if instance.map_index is None and (iteration := _index(entry, "region_index")) is not None:
        return instance, (iteration, "")
    # A map has a new region in each iteration, and the ids of regions begin with the time.
    return instance, (0, str(entry.get("region_id") or ""))


def _index(entry: Any, field: str) -> int | None:
    if (text := str(entry.get(field)).strip().removesuffix(".0")) in ("None", "", "-1"):
        return None
    if not (text.isdecimal() and len(text) < 10):
        raise UserError(f"`{entry['task_id']}` has the {field} `{text}`, which is not an index")
    return int(text)


def _state(entry: Any) -> str:
    if (state := str(entry["state"]).strip().lower()) in ("none", ""):
        return "waiting"
    if state not in _IN_THE_MODEL:
        raise UserError(f"`{entry['task_id']}` has the unknown state `{state}`{suggestion(state, _IN_THE_MODEL)}")
    return state


def _ran(entry: Any) -> bool:
    return bool(entry.get("start_date")) and entry["start_date"] != entry.get("end_date")
