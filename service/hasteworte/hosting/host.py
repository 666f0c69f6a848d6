"""Everything that needs the database, and the background work that keeps games moving."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.util import find_spec
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread

from hasteworte.errors import DatabaseDownError, RequestError
from hasteworte.hosting.games import Games
from hasteworte.hosting.library import Library
from hasteworte.hosting.live import Live
from hasteworte.settings import Settings
from hasteworte.store import games as rows
from hasteworte.store.database import CONNECTIONS, Database
from hasteworte.store.notifications import listen

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TICK_SECONDS = 0.2
_TICKS_A_POLL_WITH_NOTIFY = 25
_TICKS_A_SWEEP = 300
_log = logging.getLogger("hasteworte")


class Host:
    def __init__(self, settings: Settings) -> None:
        self._idle_seconds = settings.idle_hours * 3600
        self.database = Database(settings.database_url)
        self.books = Library(self.database)
        self.games = Games(self.database, self.books)
        self.live = Live(lambda game_id, after: self.call(self.games.news, game_id, after))
        # Threads of its own, so that a database that hangs cannot hold up /strike.
        self._threads = CapacityLimiter(CONNECTIONS)

    async def call(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._threads)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def changed(game_id: str, event_id: int) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self.live.changed, game_id, event_id)

        self.games.on_change = changed
        if self.database.is_postgres and find_spec("psycopg"):
            threading.Thread(
                target=listen, args=(self.database, changed, stop), daemon=True
            ).start()
        clock = asyncio.create_task(self._keep_time())
        try:
            yield
        finally:
            stop.set()
            clock.cancel()
            with suppress(asyncio.CancelledError):
                await clock
            self.database.close()

    async def _keep_time(self) -> None:
        """Every worker does this; the lock on a game makes sure that only one of them moves it."""
        ticks = 0
        while True:
            try:
                if ticks % _TICKS_A_SWEEP == 0:
                    await self.call(self.sweep)
                await self.call(self._advance_due)
                if not self.database.is_postgres or ticks % _TICKS_A_POLL_WITH_NOTIFY == 0:
                    await self._poll()
            except DatabaseDownError:
                await asyncio.sleep(2)
            except Exception:
                _log.exception("the clock failed")
            ticks += 1
            await asyncio.sleep(_TICK_SECONDS)

    def sweep(self) -> None:
        with self.database.write() as connection:
            rows.delete_idle(connection, self.games.clock() - self._idle_seconds)

    def _advance_due(self) -> None:
        with self.database.read() as connection:
            due = rows.due(connection, self.games.clock())
        for game_id in due:
            try:
                self.games.advance(game_id)
            except DatabaseDownError:
                raise
            except RequestError:
                continue  # it expired meanwhile
            except Exception:  # one broken game must not stop the others' clocks
                _log.exception("game %s cannot move on", game_id)

    async def _poll(self) -> None:
        """Finds what other workers did."""
        if watched := self.live.watched:
            latest = await self.call(self._last_event_ids, watched)
            for game_id in watched:
                if game_id in latest:
                    self.live.changed(game_id, latest[game_id])
                else:
                    self.live.close(game_id)

    def _last_event_ids(self, game_ids: list[str]) -> dict[str, int]:
        with self.database.read() as connection:
            return rows.last_event_ids(connection, game_ids)
