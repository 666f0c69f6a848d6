"""Rate limits by caller, and the limit on open streams. Each worker counts for itself."""

import math
import sys
import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_network

from starlette.types import Scope

from hasteworte.errors import RequestError

MAX_STREAMS = 10_000
_OTHER_FILES = 240  # for requests, the database and the lexicon


def make_room_for_streams() -> int:
    """Raises the limit on open files, usually 1,024. Returns how many streams then fit."""
    if sys.platform == "win32":
        return MAX_STREAMS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return MAX_STREAMS
    # macOS names no hard limit, yet may refuse more than the second.
    for wanted in (65_536, MAX_STREAMS + _OTHER_FILES):
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            soft = max(soft, wanted)
    return min(MAX_STREAMS, max(soft - _OTHER_FILES, soft // 4))


def address_of(scope: Scope) -> str:
    """Uvicorn has put the true client here if the request came through a trusted proxy."""
    address = (scope.get("client") or ("",))[0]
    try:
        # One household has a whole IPv6 network to choose addresses from.
        return (
            str(ip_network(f"{address}/64", strict=False)) if "." not in address else str(address)
        )
    except ValueError:
        return str(address)


class RateLimit:
    """A bucket for each caller, which holds a minute's worth and refills evenly."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._per_minute, self._what = per_minute, what
        # What is left in it, and since when.
        self._bucket = lru_cache(50_000)(lambda caller: [per_minute, time.monotonic()])

    def spend(self, caller: str) -> None:
        if not self._per_minute:
            return
        left, then = bucket = self._bucket(caller)
        now, rate = time.monotonic(), self._per_minute / 60
        left = min(left + (now - then) * rate, self._per_minute)
        if left < 1:
            detail = f"too many {self._what}: at most {self._per_minute} a minute"
            raise RequestError(
                429, "rate_limited", detail, {"Retry-After": str(math.ceil((1 - left) / rate))}
            )
        bucket[:] = left - 1, now
