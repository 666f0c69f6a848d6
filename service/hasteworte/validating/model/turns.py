"""A bounded queue in which callers take turns."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Turns(Generic[Item]):
    """Each caller has a lane, and the lanes are served in turn. Not safe for threads.

    A lane is ordered by each item's place in the batch that brought it, so that a short batch
    passes a long one even if both come from one address.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lanes: dict[str, dict[Item, int]] = {}  # the next to be served comes first

    def __iter__(self) -> Iterator[Item]:
        return (item for lane in self._lanes.values() for item in lane)

    def add(self, caller: str, batch: Iterable[Item]) -> list[Item]:
        """Returns the items that no lane has room for: the last of the longest lanes."""
        places = self._lanes.get(caller, {})
        for place, item in enumerate(batch):
            places[item] = min(place, places.get(item, place))
        if places:
            self._lanes[caller] = dict(sorted(places.items(), key=lambda entry: entry[1]))
        excess = sum(map(len, self._lanes.values())) - self._limit
        if excess <= 0:
            return []
        dropped = {max(self._lanes.values(), key=len).popitem()[0] for _ in range(excess)}
        self._close_empty_lanes()
        return list(dropped.difference(self))

    def take(self) -> Item | None:
        """The item whose turn it is. It leaves every lane that holds it."""
        if not self._lanes:
            return None
        caller = next(iter(self._lanes))
        lane = self._lanes[caller] = self._lanes.pop(caller)
        item = next(iter(lane))
        for each in self._lanes.values():
            each.pop(item, None)
        self._close_empty_lanes()
        return item

    def clear(self) -> None:
        self._lanes.clear()

    def _close_empty_lanes(self) -> None:
        self._lanes = {caller: lane for caller, lane in self._lanes.items() if lane}
