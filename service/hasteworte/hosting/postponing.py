"""Keeps slow judging out of the lanes, where other games would wait for it.

Judging that overruns ends the move and is finished in a thread of its own. The move is then
made afresh, and finds the result.
"""

import time
from collections.abc import Awaitable, Callable, Hashable
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from anyio import CapacityLimiter, to_thread

from hasteworte import budget

Result = TypeVar("Result")
SECONDS = 0.02
_judged: ContextVar[dict[Hashable, Any] | None] = ContextVar("judged", default=None)


class _PostponedError(Exception):
    def __init__(self, question: Hashable, work: Callable[[], Any]) -> None:
        self.question, self.work = question, work


def promptly(
    question: Hashable, work: Callable[[], Result], later: Callable[[], Result] | None = None
) -> Result:
    """`later` stands in for work that needs the move's connection."""
    judged = _judged.get()
    if judged is None:
        return work()
    if question not in judged:
        limit = budget.deadline.set(time.monotonic() + SECONDS)
        try:
            judged[question] = work()
        except budget.TooCostlyError:
            raise _PostponedError(question, later or work) from None
        finally:
            budget.deadline.reset(limit)
    return cast(Result, judged[question])


async def until_made(move: Callable[[], Awaitable[Result]], threads: CapacityLimiter) -> Result:
    judged: dict[Hashable, Any] = {}
    own = _judged.set(judged)
    try:
        while True:
            try:
                return await move()
            except _PostponedError as slow:
                judged[slow.question] = await to_thread.run_sync(slow.work, limiter=threads)
    finally:
        _judged.reset(own)
