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
_ANOTHER_LANE_AFTER = 0.1  # seconds of waiting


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

    async def call(self, work: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        reply: asyncio.Future[Result] = loop.create_future()
        self._waiting.append(_Job(partial(copy_context().run, work), reply))
        if not self._open:
            self._open_lane()
        impatience = loop.call_later(_ANOTHER_LANE_AFTER, self._open_lane)
        try:
            return await reply
        finally:
            impatience.cancel()

    def _open_lane(self) -> None:
        if self._waiting and len(self._open) < self._threads.total_tokens:
            self._open.add(asyncio.create_task(self._drain()))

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
            done.append((job, job.run()))
        return done
