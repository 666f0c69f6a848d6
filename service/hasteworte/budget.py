"""The limits that the service sets on one request's work. Nothing else sets any."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from threading import BoundedSemaphore
from typing import TypeVar

from hasteworte.errors import BusyError, RequestError

Result = TypeVar("Result")
# In the time of the request's own thread, so that waiting for others does not count.
SECONDS = 120.0
QUICK_SECONDS = 0.5
# Only so many go on beyond that at once, which leaves threads for the quick ones.
LONG_AT_ONCE = 3
_long_turns = BoundedSemaphore(LONG_AT_ONCE)


@dataclass(slots=True)
class _Spending:
    began: float
    is_long: bool = False


_spending: ContextVar[_Spending | None] = ContextVar("spending", default=None)


def check() -> None:
    """For loops to call between two words."""
    if (own := _spending.get()) is None:
        return
    spent = time.thread_time() - own.began
    if spent > SECONDS:
        detail = f"words: judging these takes more than {SECONDS:g} s; send fewer at a time"
        raise RequestError(413, "too_costly", detail)
    if spent > QUICK_SECONDS and not own.is_long:
        own.is_long = _long_turns.acquire(blocking=False)
        if not own.is_long:
            raise BusyError


def within(work: Callable[[], Result]) -> Result:
    before = _spending.set(own := _Spending(time.thread_time()))
    try:
        return work()
    finally:
        _spending.reset(before)
        if own.is_long:
            _long_turns.release()
