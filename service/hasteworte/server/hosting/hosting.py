"""Everything that needs the database, and the background work that keeps games moving."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from hasteworte.errors import DatabaseDownError, RequestError
from hasteworte.server.hosting.games import Games
from hasteworte.server.hosting.library import Library
from hasteworte.server.hosting.live import Live
from hasteworte.server.hosting.moves import Moves
from hasteworte.server.settings import Settings
from hasteworte.server.store import games as rows
from hasteworte.server.store import idle
from hasteworte.server.store.database import Database
from hasteworte.server.store.notifications import listen

_TICK_SECONDS = 0.2
_TICKS_A_POLL_WITH_NOTIFY = 25
_log = logging.getLogger("hasteworte")


class Hosting:
    def __init__(self, settings: Settings) -> None:
        self._idle_seconds = settings.idle_hours * 3600
        self.database = Database(settings.database_url)
        self.books = Library(self.database)
        self.moves = Moves(self.database, self.books)
        self.games = Games(self.database, self.moves)
        self.live = Live(self.moves.news)
        self.moves.on_move = self.live.moved
        self.call = self.database.call
        self.hearing = threading.Event()  # of other instances' moves, without polling
        self._advancing: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def changed(ends: dict[str, int]) -> None:
            if not stop.is_set():
                for game_id, event_id in ends.items():
                    loop.call_soon_threadsafe(self.live.changed, game_id, event_id)

        if self.database.is_postgres:
            threading.Thread(
                target=listen, args=(self.database, changed, self.hearing, stop), daemon=True
            ).start()
        clock = asyncio.create_task(self._keep_time())
        try:
            yield
        finally:
            stop.set()
            tasks = [clock, *self._advancing.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self.database.close()

    async def _keep_time(self) -> None:
        """Every worker does this; of two that move the same game, one is overtaken."""
        ticks, next_sweep = 0, 0.0
        while True:
            try:
                if time.monotonic() >= next_sweep:
                    next_sweep = time.monotonic() + idle.SWEEP_SECONDS
                    await self.call(self.sweep)
                for game_id in set(await self.call(self._due)) - self._advancing.keys():
                    self._advancing[game_id] = asyncio.create_task(self._advance(game_id))
                if not self.hearing.is_set() or ticks % _TICKS_A_POLL_WITH_NOTIFY == 0:
                    await self._poll()
            except DatabaseDownError:
                await asyncio.sleep(2)
            except Exception:
                _log.exception("the clock failed")
            ticks += 1
            await asyncio.sleep(_TICK_SECONDS)

    def sweep(self) -> None:
        with self.database.write() as connection:
            idle.sweep(connection, self.moves.clock(), self._idle_seconds)

    def _due(self) -> Sequence[str]:
        with self.database.read() as connection:
            return rows.due(connection, self.moves.clock())

    async def _advance(self, game_id: str) -> None:
        try:
            await self.games.advance(game_id)
        except (DatabaseDownError, RequestError):
            pass  # the next tick tries again, unless the game has expired
        except Exception:
            _log.exception("a game cannot move on")
        finally:
            del self._advancing[game_id]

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
