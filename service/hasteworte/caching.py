"""A cache that is bounded by the size of its values, and can say what it holds."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """`memo[key]` is as fast as a dict. When it is full, the oldest values go."""

    def __init__(
        self,
        make: Callable[[Key], Value],
        capacity: int,
        weigh: Callable[[Value], int] = lambda _: 1,
    ) -> None:
        self._make, self._room, self._weigh = make, capacity, weigh
        self._order: deque[Key] = deque()
        self._lock = Lock()

    def __missing__(self, key: Key) -> Value:
        value = self._make(key)
        with self._lock:
            if key not in self:
                self[key] = value
                self._order.append(key)
                self._room -= self._weigh(value)
            while self._room < 0 and len(self._order) > 1:
                self._room += self._weigh(self.pop(self._order.popleft()))
        return value
