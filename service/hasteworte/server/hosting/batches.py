"""Does blocking work beside the event loop, for all who are waiting at once.

What arrives while one batch runs makes up the next. A lone caller waits for nobody, and the busier
the service, the more callers share one query or commit.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from anyio import CapacityLimiter, to_thread

Item = TypeVar("Item")
Result = TypeVar("Result")
_LARGEST = 100


class Batches(Generic[Item, Result]):
    def __init__(self, work: Callable[[Sequence[Item]], Sequence[Result]]) -> None:
        """`work` gives a result for each item. If it raises, so do the calls of its batch."""
        self._work = work
        self._thread = CapacityLimiter(1)
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def call(self, item: Item) -> Result:
        reply: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, reply))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await reply

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_LARGEST], self._waiting[_LARGEST:]
                if batch := [(item, reply) for item, reply in batch if not reply.cancelled()]:
                    await self._run(batch)
        finally:
            self._draining = None

    async def _run(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        items = [item for item, _ in batch]
        try:
            results = await to_thread.run_sync(self._work, items, limiter=self._thread)
            for (_, reply), result in zip(batch, results, strict=True):
                if not reply.done():
                    reply.set_result(result)
        except Exception as error:
            for _, reply in batch:
                if not reply.done():
                    reply.set_exception(error)
