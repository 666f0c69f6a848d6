"""A time limit that the service sets on one request's work. Nothing else sets one."""

import time
from contextvars import ContextVar

from hasteworte.errors import RequestError

SECONDS = 1.5
deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))


def check() -> None:
    if time.monotonic() > deadline.get():
        detail = f"words: judging these takes more than {SECONDS} s; send fewer at a time"
        raise RequestError(413, "too_costly", detail)
