"""A time limit that the service sets on one request's work. Nothing else sets one."""

import time
from contextvars import ContextVar

from hasteworte.errors import RequestError

SECONDS = 1.5
deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))


class TooCostlyError(RequestError):
    def __init__(self) -> None:
        detail = f"words: judging these takes more than {SECONDS} s; send fewer at a time"
        super().__init__(413, "too_costly", detail)


def check() -> None:
    if time.monotonic() > deadline.get():
        raise TooCostlyError
