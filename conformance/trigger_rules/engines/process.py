"""An engine in a long-lived child process, which may crash, hang or answer nonsense without harm to the other cases."""

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import UserError
from ..questions import Question
from . import protocol
from .child import Child, TimedOut
from .interface import Broken, Engine, Reply
from .protocol import ProtocolError
from .scratch import Launch

__all__ = ["Launch", "ProcessEngine"]

# One call of `ask` holds one scenario. Limiting each call keeps results the same however the scenarios are shared out.
MAX_BREAKDOWNS_PER_CALL = 3
# After this many, the engine is not started again.
MAX_RESTARTS = 50
MAX_TIMEOUTS = 10
_EXIT_SECONDS = 2


class _Breakdown(NamedTuple):
    """The child crashed, hung or broke the protocol, and had to be replaced."""

    reply: Reply
    timed_out: bool


class ProcessEngine(Engine):
    """Calls `launch` for each child that it starts, with a scratch folder that lasts as long as that child.

    Nothing runs until `start` or `ask`. `timeout` is the seconds allowed for one case.
    """

    def __init__(
        self,
        name: str,
        launch: Callable[[Path], Launch],
        *,
        timeout: float = Engine.timeout,
        start_timeout: float = 60,
        batch_size: int = 500,
    ) -> None:
        self.name, self.timeout = name, timeout
        self._launch, self._start_timeout, self._batch_size = launch, start_timeout, batch_size
        self._lock = threading.Lock()
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        self._next_id = self._protocol = 1
        self._restarts = self._timeouts = 0
        # Once no more children are to be started, the reason.
        self._why_stopped = ""

    def start(self, jobs: int = 1) -> None:
        try:
            for child in [self._spawn() for _ in range(jobs - len(self._children))]:
                hello = self._read_hello(child)
                self.name, self.version, self.capabilities = hello.name or self.name, hello.version, hello
                self._protocol = hello.protocol
                self._idle.append(child)
        except ProtocolError as error:
            self.close()
            raise UserError(f"the engine `{self.name}` did not start: {error}") from None
        self.jobs = jobs

    def ask(self, questions: Sequence[Question]) -> list[Reply]:
        if not (self._children or self._restarts or self._why_stopped):
            self.start()
        replies: list[Reply] = []
        breakdowns_left = MAX_BREAKDOWNS_PER_CALL
        while (done := len(replies)) < len(questions):
            answered, breakdowns = self._ask_batch(questions[done : done + self._batch_size], breakdowns_left)
            replies += answered
            breakdowns_left -= breakdowns
        return replies

    def close(self) -> None:
        with self._lock:
            self._why_stopped = "the engine was closed"
            idle, busy = self._idle, self._children.difference(self._idle)
            self._idle, self._children = [], set()
        for child in busy:
            child.kill()
        for child in idle:
            child.close(_EXIT_SECONDS)

    def _ask_batch(self, batch: Sequence[Question], breakdowns_left: int) -> tuple[list[Reply], int]:
        """A reply for each question, and how many of the replies are breakdowns."""
        if breakdowns_left <= 0:
            why = f"not asked: the engine broke down {MAX_BREAKDOWNS_PER_CALL} times on this scenario"
            return [Reply(Broken(why))] * len(batch), 0
        replies, breakdown = self._exchange(batch)
        if breakdown is None:
            return replies, 0
        unanswered = batch[len(replies) :]
        if len(unanswered) == 1:
            return [*replies, breakdown.reply], 1

        # An engine may compute a whole batch before it answers, so any of these may be the cause. Each is asked alone.
        began = time.monotonic()
        alone: list[Reply] = []
        breakdowns = 0
        for question in unanswered:
            answered, more = self._ask_batch([question], breakdowns_left - breakdowns)
            alone += answered
            breakdowns += more
        if breakdowns:
            return replies + alone, breakdowns
        if breakdown.timed_out and (took := time.monotonic() - began) > self.timeout / 2:
            # The batch was healthy, but too long to compute within one timeout.
            self._batch_size = max(1, int(len(unanswered) * self.timeout / took / 4))
            return replies + alone, 0
        # No single case repeats the breakdown. It happened all the same, so it must not end as a pass.
        return [*replies, breakdown.reply, *alone[1:]], 1

    def _exchange(self, batch: Sequence[Question]) -> tuple[list[Reply], _Breakdown | None]:
        """The replies that came before any breakdown, and that breakdown."""
        try:
            child, first_id = self._take_child(len(batch))
        except ProtocolError as error:
            return [Reply(Broken(f"not asked: {error}"))] * len(batch), None
        replies: list[Reply] = []
        try:
            child.send(self._request(batch, first_id))
            for number, question in enumerate(batch, first_id):
                answer = protocol.read_answer(child.receive(self.seconds_for(question)), number, question)
                if len(replies) + 1 == len(batch) and child.has_unread_output:
                    raise ProtocolError("more lines than cases (logs belong on standard error)")
                replies.append(Reply(answer, child.log))
        except ProtocolError as error:
            self._discard(child, error)
            return replies, _Breakdown(Reply(Broken(str(error)), child.log), isinstance(error, TimedOut))
        self._idle.append(child)
        return replies, None

    def _request(self, batch: Sequence[Question], first_id: int) -> bytes:
        return protocol.batch_line(batch, first_id, self._protocol)

    def _take_child(self, cases: int) -> tuple[Child, int]:
        """A child that is ready, and the first of as many fresh ids as there are cases."""
        with self._lock:
            first_id, self._next_id = self._next_id, self._next_id + cases
            if self._idle:
                return self._idle.pop(), first_id
        try:
            self._read_hello(child := self._spawn())
        except ProtocolError as error:
            self._why_stopped = self._why_stopped or f"the engine did not start again: {error}"
            raise ProtocolError(self._why_stopped) from None
        return child, first_id

    def _spawn(self) -> Child:
        with self._lock:
            if self._why_stopped:
                raise ProtocolError(self._why_stopped)
            try:
                self._children.add(child := Child(self._launch))
            except OSError as error:
                raise ProtocolError(str(error)) from None
        return child

    def _read_hello(self, child: Child) -> protocol.Hello:
        try:
            return protocol.read_hello(child.receive(self._start_timeout))
        except ProtocolError as error:
            self._discard(child, error)
            # An engine that exits with one line has explained itself.
            if child.has_exited and len(log_lines := child.log.strip().splitlines()) == 1:
                raise ProtocolError(log_lines[0]) from None
            hint = " (the engine speaks first, and must flush each line)" if isinstance(error, TimedOut) else ""
            raise ProtocolError(f"{error}{hint}\n{child.log}".rstrip()) from None

    def _discard(self, child: Child, error: ProtocolError) -> None:
        child.close()
        with self._lock:
            self._children.discard(child)
            self._restarts += 1
            if isinstance(error, TimedOut):
                self._timeouts += 1
            if self._timeouts >= MAX_TIMEOUTS:
                self._why_stopped = f"the engine was given up after {MAX_TIMEOUTS} timeouts"
            elif self._restarts > MAX_RESTARTS:
                self._why_stopped = f"the engine was given up after {MAX_RESTARTS} restarts"
