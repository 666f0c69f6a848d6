"""Hands each game's events to its listeners, with one query for all of them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from hasteworte.errors import DatabaseDownError, RequestError

Published = tuple[int, str, str]  # an event's id, type and JSON
News = tuple[int, list[Published]]  # the last event's id, and the public events up to it
_RECENT = 100
_QUIET_SECONDS = 5


@dataclass(slots=True)
class _Channel:
    last: int  # the id of the last event that is known here
    oldest: int  # `recent` has every public event after this one
    recent: deque[Published] = field(default_factory=deque)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    wanted: int = 0
    fetching: asyncio.Task[None] | None = None
    listeners: int = 0
    closed: bool = False

    def add(self, news: News) -> None:
        self.last, found = news
        self.recent += found
        while len(self.recent) > _RECENT:
            self.oldest = self.recent.popleft()[0]
        if found:
            self.wake()

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


class Live:
    """Lives on the event loop; other threads reach it through `call_soon_threadsafe`."""

    def __init__(self, news: Callable[[str, int], Awaitable[News]]) -> None:
        self._news = news
        self._channels: dict[str, _Channel] = {}
        self._closed = False

    @property
    def watched(self) -> list[str]:
        return list(self._channels)

    @property
    def listeners(self) -> int:
        return sum(channel.listeners for channel in self._channels.values())

    def moved(self, game_id: str, after: int, news: News) -> None:
        """A move in this worker brings its events along, which spares the query."""
        channel = self._channels.get(game_id)
        if channel and channel.last == after and not channel.fetching:
            channel.add(news)
        else:
            self.changed(game_id, news[0])

    def changed(self, game_id: str, event_id: int) -> None:
        channel = self._channels.get(game_id)
        if channel and event_id > channel.last:
            channel.wanted = max(channel.wanted, event_id)
            channel.fetching = channel.fetching or asyncio.create_task(
                self._fetch(game_id, channel)
            )

    def close(self, game_id: str | None = None) -> None:
        """Ends the streams of one game, or of all for good."""
        self._closed |= game_id is None
        for own_id, channel in self._channels.items():
            if game_id in (None, own_id):
                channel.closed = True
                channel.wake()

    async def _fetch(self, game_id: str, channel: _Channel) -> None:
        # If this fails, the next poll tries again.
        with suppress(DatabaseDownError, RequestError):
            while channel.wanted > channel.last:
                wanted = channel.wanted
                channel.add(await self._news(game_id, channel.last))
                if channel.last < wanted:
                    break
        channel.fetching, channel.wanted = None, 0

    async def stream(self, game_id: str, first: News) -> AsyncIterator[Published | None]:
        """The events of `first`, and then each as it happens. None after a quiet while."""
        seen, pending = first
        channel = self._channels.setdefault(game_id, _Channel(seen, seen))
        channel.listeners += 1
        try:
            self.changed(game_id, channel.last + 1)  # something may have happened meanwhile
            while not (channel.closed or self._closed):
                for event in pending:
                    yield event
                    seen = max(seen, event[0])
                if seen < channel.oldest:
                    seen, pending = await self._news(game_id, seen)
                    continue
                pending = [event for event in channel.recent if event[0] > seen]
                if not pending:
                    try:
                        async with asyncio.timeout(_QUIET_SECONDS):
                            await channel.changed.wait()
                    except TimeoutError:
                        yield None
        except (DatabaseDownError, RequestError):
            return  # the client reconnects, and gets the error as a status
        finally:
            channel.listeners -= 1
            if not channel.listeners:
                del self._channels[game_id]
