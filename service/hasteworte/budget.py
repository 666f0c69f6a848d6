"""A time limit that the service sets on one request's work. Nothing else sets one."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from hasteworte.errors import RequestError

Result = TypeVar("Result")
SECONDS = 1.5
deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))


class TooCostlyError(RequestError):
    def __init__(self) -> None:
        detail = f"words: judging these takes more than {SECONDS} s; send fewer at a time"
        super().__init__(413, "too_costly", detail)


def check() -> None:
    if time.monotonic() > deadline.get():
        raise TooCostlyError


def within(until: float, work: Callable[[], Result]) -> Result:
    """Raises TooCostlyError once the monotonic clock has passed `until`."""
    before = deadline.set(until)
    try:
        return work()
    finally:
        deadline.reset(before)
