"""Keeps what is slow out of a move, which is played on the event loop.

A move that would have to wait is given up, and what it lacks is found elsewhere. The move is then
made afresh, and finds the result.
"""

import time
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

from anyio import CapacityLimiter, to_thread

from hasteworte import budget

Result = TypeVar("Result")
_SECONDS = 0.008  # of judging, in each attempt


class _PostponedError(Exception):
    def __init__(self, question: Hashable, work: Callable[[], Awaitable[Any]]) -> None:
        self.question, self.work = question, work


class Postponer:
    """For one move."""

    def __init__(self, threads: CapacityLimiter) -> None:
        self._threads = threads
        self._found: dict[Hashable, Any] = {}
        self._until: float | None = None

    async def until_made(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        while True:
            self._until = None
            try:
                return await attempt()
            except _PostponedError as slow:
                self._found[slow.question] = await slow.work()

    def later(self, question: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        if question not in self._found:
            raise _PostponedError(question, work)
        return cast(Result, self._found[question])

    def promptly(self, question: Hashable, work: Callable[[], Result]) -> Result:
        """Here and now, or in a thread if the time runs out."""
        if question not in self._found:
            self._until = self._until or time.monotonic() + _SECONDS
            try:
                self._found[question] = budget.within(self._until, work)
            except budget.TooCostlyError:
                in_thread = partial(to_thread.run_sync, work, limiter=self._threads)
                raise _PostponedError(question, in_thread) from None
        return cast(Result, self._found[question])
