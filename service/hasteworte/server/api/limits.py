"""Rate limits by caller. Each worker counts for itself."""

import math
import time
from ipaddress import ip_network

from cachetools import LRUCache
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
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(50_000)

    def spend(self, caller: str) -> None:
        if not self._per_minute:
            return
        now, rate = time.monotonic(), self._per_minute / 60
        left, then = self._buckets.get(caller, (self._per_minute, now))
        left = min(left + (now - then) * rate, self._per_minute)
        if left < 1:
            detail = f"too many {self._what}: at most {self._per_minute} a minute"
            raise RequestError(
                429, "rate_limited", detail, {"Retry-After": str(math.ceil((1 - left) / rate))}
            )
        self._buckets[caller] = left - 1, now
