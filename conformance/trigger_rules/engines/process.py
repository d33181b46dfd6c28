"""An engine in a long-lived child process, which may crash, hang or lie without harm to the other cases."""

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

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
# These end a hopeless run.
MAX_RESTARTS = 50
MAX_TIME_OUTS = 10
_EXIT_SECONDS = 2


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
        self._restarts = self._time_outs = 0
        # Why no more children are started.
        self._given_up = ""

    def start(self, jobs: int = 1) -> None:
        try:
            for child in [self._spawn() for _ in range(jobs - len(self._children))]:
                hello = self._greet(child)
                self.name, self.version, self.capabilities = hello.name or self.name, hello.version, hello
                self._protocol = hello.protocol
                self._idle.append(child)
        except ProtocolError as error:
            self.close()
            raise UserError(f"the engine `{self.name}` did not start: {error}") from None
        self.jobs = jobs

    def ask(self, questions: Sequence[Question]) -> list[Reply]:
        if not (self._children or self._restarts or self._given_up):
            self.start()
        replies: list[Reply] = []
        breakdowns: list[Reply] = []
        while (done := len(replies)) < len(questions):
            batch = questions[done : done + self._batch_size]
            answered, fault = self._exchange(batch, breakdowns)
            replies += answered
            if fault is not None:
                replies += self._find_the_guilty(batch[len(answered) :], *fault, breakdowns)
        return replies

    def converse(self, line: bytes, seconds: float) -> bytes:
        """A line and its answer, outside the protocol, for a program of the kit's own. Raises `ProtocolError`."""
        child, _ = self._take_child(0)
        try:
            child.send(line + b"\n")
            answer = child.receive(seconds)
        except ProtocolError as error:
            self._discard(child, error)
            raise
        self._idle.append(child)
        return answer

    def close(self) -> None:
        with self._lock:
            self._given_up = "the engine was closed"
            idle, busy = self._idle, self._children.difference(self._idle)
            self._idle, self._children = [], set()
        for child in busy:
            child.kill()
        for child in idle:
            child.close(_EXIT_SECONDS)

    def _find_the_guilty(
        self, suspects: Sequence[Question], fault: Reply, timed_out: bool, breakdowns: list[Reply]
    ) -> list[Reply]:
        """An engine may compute a whole batch before it answers, so the unanswered cases are asked one at a time."""
        if len(suspects) == 1:
            breakdowns.append(fault)
            return [fault]
        replies, before, began = [], len(breakdowns), time.monotonic()
        for question in suspects:
            answered, again = self._exchange([question], breakdowns)
            replies += answered if again is None else self._find_the_guilty([question], *again, breakdowns)
        if len(breakdowns) > before:
            return replies
        if timed_out and (took := time.monotonic() - began) > self.timeout / 2:
            # The batch was healthy, but too long to compute in one time-out.
            self._batch_size = max(1, int(len(suspects) * self.timeout / took / 4))
            return replies
        # No one case repeats the fault. It happened all the same, so it must not end as a pass.
        breakdowns.append(fault)
        return [fault, *replies[1:]]

    def _exchange(
        self, batch: Sequence[Question], breakdowns: list[Reply]
    ) -> tuple[list[Reply], tuple[Reply, bool] | None]:
        """The replies up to a breakdown; then that breakdown, and whether it was a time-out."""
        if len(breakdowns) >= MAX_BREAKDOWNS_PER_CALL:
            why = f"not asked: the engine broke down {MAX_BREAKDOWNS_PER_CALL} times on this scenario"
            return [Reply(Broken(why))] * len(batch), None
        try:
            child, first_id = self._take_child(len(batch))
        except ProtocolError as error:
            return [Reply(Broken(f"not asked: {error}"))] * len(batch), None
        replies: list[Reply] = []
        try:
            child.send(protocol.batch_line(batch, first_id, self._protocol))
            for number, question in enumerate(batch, first_id):
                answer = protocol.read_answer(child.receive(self.seconds_for(question)), number, question)
                if len(replies) + 1 == len(batch) and child.has_more:
                    raise ProtocolError("more lines than cases (logs belong on standard error)")
                replies.append(Reply(answer, child.log))
        except ProtocolError as error:
            self._discard(child, error)
            return replies, (Reply(Broken(str(error)), child.log), isinstance(error, TimedOut))
        self._idle.append(child)
        return replies, None

    def _take_child(self, cases: int) -> tuple[Child, int]:
        """A child that is ready, and the first of as many fresh ids as there are cases."""
        with self._lock:
            first_id, self._next_id = self._next_id, self._next_id + cases
            if self._idle:
                return self._idle.pop(), first_id
        try:
            self._greet(child := self._spawn())
        except ProtocolError as error:
            self._given_up = self._given_up or f"the engine did not start again: {error}"
            raise ProtocolError(self._given_up) from None
        return child, first_id

    def _spawn(self) -> Child:
        with self._lock:
            if self._given_up:
                raise ProtocolError(self._given_up)
            try:
                self._children.add(child := Child(self._launch))
            except OSError as error:
                raise ProtocolError(str(error)) from None
        return child

    def _greet(self, child: Child) -> protocol.Hello:
        try:
            return protocol.read_hello(child.receive(self._start_timeout))
        except ProtocolError as error:
            self._discard(child, error)
            if child.has_exited and len(last_words := child.log.strip().splitlines()) == 1:
                raise ProtocolError(last_words[0]) from None
            hint = " (the engine speaks first, and must flush each line)" if isinstance(error, TimedOut) else ""
            raise ProtocolError(f"{error}{hint}\n{child.log}".rstrip()) from None

    def _discard(self, child: Child, error: ProtocolError) -> None:
        child.close()
        with self._lock:
            self._children.discard(child)
            self._restarts += 1
            if isinstance(error, TimedOut):
                self._time_outs += 1
            if self._time_outs >= MAX_TIME_OUTS:
                self._given_up = f"the engine was given up after {MAX_TIME_OUTS} time-outs"
            elif self._restarts > MAX_RESTARTS:
                self._given_up = f"the engine was given up after {MAX_RESTARTS} restarts"
