"""Rate limits by caller. Each worker counts for itself."""

import math
import time
from functools import lru_cache
from ipaddress import ip_network

from starlette.types import Scope

from hasteworte.errors import RequestError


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
