"""Hands each game's events to its listeners, with one query for all of them."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi.sse import format_sse_event

from hasteworte.errors import DatabaseDownError, RequestError
from hasteworte.game import log

Published = tuple[int, bytes]  # an event's id, and the event as it is sent
News = tuple[int, list[Published]]  # the last event's id, and the public events up to it
_RECENT = 100
_QUIET_SECONDS = 5  # until a ping, by whose absence a client soon notices a dead connection
_OPENING, _PING = format_sse_event(retry=1000), format_sse_event(comment="ping")


def news_of(after: int, history: Iterable[log.LogEvent]) -> News:
    public, last = [], after
    for last, event in enumerate(history, after + 1):
        if log.is_public(event):
            sent = format_sse_event(id=str(last), event=event.type, data_str=log.publish(event))
            public.append((last, sent))
    return last, public


@dataclass(slots=True)
class _Channel:
    last: int  # the id of the last event that is known here
    oldest: int  # `recent` has every public event after this one
    recent: deque[Published] = field(default_factory=deque)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    wanted: int = 0
    fetching: asyncio.Task[None] | None = None
    quiet: asyncio.TimerHandle | None = None
    listeners: int = 0
    closed: bool = False

    def add(self, news: News) -> None:
        self.last, found = news
        self.recent += found
        while len(self.recent) > _RECENT:
            self.oldest = self.recent.popleft()[0]
        if found:
            self.wake()

    def after(self, seen: int) -> list[Published]:
        return [event for event in self.recent if event[0] > seen]

    async def wait(self) -> None:
        """Until there are events, or for a quiet while."""
        self.quiet = self.quiet or asyncio.get_running_loop().call_later(_QUIET_SECONDS, self.wake)
        await self.changed.wait()

    def wake(self) -> None:
        if self.quiet:
            self.quiet.cancel()
        self.changed.set()
        self.changed, self.quiet = asyncio.Event(), None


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

    async def stream(self, game_id: str, first: News) -> AsyncGenerator[bytes]:
        """The events of `first`, and then each as it happens."""
        seen, pending = first
        channel = self._channels.setdefault(game_id, _Channel(seen, seen))
        channel.listeners += 1
        try:
            self.changed(game_id, channel.last + 1)  # something may have happened meanwhile
            yield _OPENING
            while not (channel.closed or self._closed):
                if pending:
                    yield b"".join(sent for _, sent in pending)
                    seen, pending = max(seen, pending[-1][0]), []
                elif seen < channel.oldest:
                    seen, pending = await self._news(game_id, seen)
                elif not (pending := channel.after(seen)):
                    await channel.wait()
                    if not channel.after(seen):
                        yield _PING
        except (DatabaseDownError, RequestError):
            return  # the client reconnects, and gets the error as a status
        finally:
            channel.listeners -= 1
            if not channel.listeners:
                del self._channels[game_id]
