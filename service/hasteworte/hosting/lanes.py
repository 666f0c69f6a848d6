"""Runs blocking work beside the event loop, in batches once it piles up.

Busy threads hand the interpreter back and forth at every SQL statement, which can cost more than
the statements. While a batch runs, its callers wait and the event loop is mostly idle, so the
longer the queue, the cheaper each job.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple, TypeVar

from anyio import CapacityLimiter, to_thread

Result = TypeVar("Result")
_BATCH_SECONDS = 0.015
_STUCK_SECONDS = 0.1


class _Job(NamedTuple):
    work: Callable[[], Any]
    reply: asyncio.Future[Any]

    def run(self) -> Callable[[], None]:
        """Returns what hands its outcome to the caller, on the event loop."""
        try:
            return partial(self.reply.set_result, self.work())
        except Exception as error:
            return partial(self.reply.set_exception, error)


class Lanes:
    def __init__(self, most: int) -> None:
        self._threads = CapacityLimiter(most)
        self._waiting: deque[_Job] = deque()
        self._open: set[asyncio.Task[Any] | None] = set()
        self._last_start = 0.0  # of a job
        self._watch: asyncio.TimerHandle | None = None

    async def call(self, work: Callable[[], Result]) -> Result:
        reply: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(partial(copy_context().run, work), reply))
        self._keep_moving()
        return await reply

    def _keep_moving(self) -> None:
        """Another lane helps where one waits for a lock, and only harms where the core is full."""
        if self._watch:
            self._watch.cancel()
        if not self._waiting or len(self._open) >= self._threads.total_tokens:
            return
        if not self._open or time.monotonic() - self._last_start > _STUCK_SECONDS:
            self._last_start = time.monotonic()
            self._open.add(asyncio.create_task(self._drain()))
        self._watch = asyncio.get_running_loop().call_later(_STUCK_SECONDS, self._keep_moving)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                for job, hand_over in await to_thread.run_sync(self._batch, limiter=self._threads):
                    if not job.reply.cancelled():
                        hand_over()
        finally:
            self._open.discard(asyncio.current_task())

    def _batch(self) -> list[tuple[_Job, Callable[[], None]]]:
        done, until = [], time.monotonic() + _BATCH_SECONDS
        while time.monotonic() < until:
            try:
                job = self._waiting.popleft()
            except IndexError:
                break
            self._last_start = time.monotonic()
            done.append((job, job.run()))
        return done
