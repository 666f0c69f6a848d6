"""Everything that needs the database, and the background work that keeps games moving."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from importlib.util import find_spec
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread

from hasteworte.errors import DatabaseDownError, RequestError
from hasteworte.hosting.games import Games
from hasteworte.hosting.lanes import Lanes
from hasteworte.hosting.library import Library
from hasteworte.hosting.live import Live
from hasteworte.hosting.moves import Moves
from hasteworte.hosting.postponing import until_made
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
        self.moves = Moves(self.database, self.books)
        self.games = Games(self.database, self.moves)
        self.live = Live(lambda game_id, after: self.play(self.games.news, game_id, after))
        # Threads of its own, so that a database that hangs cannot hold up /strike.
        self._threads = CapacityLimiter(CONNECTIONS // 2)
        self._lanes = Lanes(CONNECTIONS // 2 if self.database.is_postgres else 1)
        self._judges = CapacityLimiter(1)
        self._advancing: dict[str, asyncio.Task[None]] = {}

    async def call(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._threads)

    async def play(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Like `call`, for the many short jobs of games."""
        move = partial(self._lanes.call, partial(work, *args, **kwargs))
        return await until_made(move, self._judges)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_loop(call: Callable[..., None], *arguments: object) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(call, *arguments)

        self.moves.on_move = partial(on_loop, self.live.moved)
        changed = partial(on_loop, self.live.changed)
        if self.database.is_postgres and find_spec("psycopg"):
            threading.Thread(
                target=listen, args=(self.database, changed, stop), daemon=True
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
        ticks = 0
        while True:
            try:
                if ticks % _TICKS_A_SWEEP == 0:
                    await self.call(self.sweep)
                for game_id in set(await self.play(self._due)) - self._advancing.keys():
                    self._advancing[game_id] = asyncio.create_task(self._advance(game_id))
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
            rows.delete_idle(connection, self.moves.clock() - self._idle_seconds)

    def _due(self) -> Sequence[str]:
        with self.database.read() as connection:
            return rows.due(connection, self.moves.clock())

    async def _advance(self, game_id: str) -> None:
        try:
            await self.play(self.games.advance, game_id)
        except (DatabaseDownError, RequestError):
            pass  # the next tick tries again, unless the game has expired
        except Exception:
            _log.exception("game %s cannot move on", game_id)
        finally:
            del self._advancing[game_id]

    async def _poll(self) -> None:
        """Finds what other workers did."""
        if watched := self.live.watched:
            latest = await self.play(self._last_event_ids, watched)
            for game_id in watched:
                if game_id in latest:
                    self.live.changed(game_id, latest[game_id])
                else:
                    self.live.close(game_id)

    def _last_event_ids(self, game_ids: list[str]) -> dict[str, int]:
        with self.database.read() as connection:
            return rows.last_event_ids(connection, game_ids)
