"""Makes moves: loads a game, plays on a copy, and stores the events unless others came first."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import SystemRandom
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter
from cachetools import LRUCache
from sqlalchemy import Connection

from hasteworte.errors import RequestError
from hasteworte.game import engine, log
from hasteworte.game.replay import replay
from hasteworte.game.state import SPECTATOR, Actor, Game
from hasteworte.game.table import Table
from hasteworte.server.hosting import library, tokens
from hasteworte.server.hosting.batches import Batches
from hasteworte.server.hosting.judge import Referee, rulings_of_votes
from hasteworte.server.hosting.live import News
from hasteworte.server.hosting.postponing import Postponer
from hasteworte.server.store import games as rows
from hasteworte.server.store.database import Database
from hasteworte.server.store.moves import Outcome, store
from hasteworte.server.store.standings import Caller, Holder, Request, Standing, standings
from hasteworte.validating.catalogue import default_catalogue

Result = TypeVar("Result")
_CACHED_WEIGHT = 30_000  # about as many words on sheets
_JUDGES = 2  # threads; so that one game's costly words leave another's list a way through
_FIRST_PAUSE, _LONGEST_PAUSE = 0.002, 0.25  # seconds, before an overtaken move is tried again


class Once(NamedTuple):
    """A request with an Idempotency-Key."""

    key: str
    body: str


@dataclass(slots=True)
class Move:
    table: Table
    actor: Actor
    request: Request | None
    repeated: bool  # the request has taken effect before
    issued: Holder | None = None
    besides: Callable[[Connection], object] | None = None


class Moves:
    """Lives on the event loop."""

    def __init__(self, database: Database, books: library.Library) -> None:
        self._database, self._books = database, books
        self._standings = Batches(partial(standings, database))
        self._outcomes = Batches(partial(store, database))
        self._judges = CapacityLimiter(_JUDGES)
        # Only saves replaying the log. A state in here never changes: each move works on a copy.
        self._states: LRUCache[str, Game] = LRUCache(_CACHED_WEIGHT, getsizeof=_weight)
        # Within one worker a game's moves take turns, rather than overtake each other.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.chance = SystemRandom()
        self.clock: Callable[[], float] = time.time
        self.on_move: Callable[[str, int, News], None] = lambda game_id, after, news: None

    async def make(
        self,
        game_id: str,
        play: Callable[[Move], Result],
        token: str | None = None,
        once: Once | None = None,
    ) -> Result:
        """`play` gets the game as of now, perhaps more than once. An exception stores nothing."""
        key = tokens.digest(f"{token or 'join'} {once.key}") if once else ""
        caller, postponer = _caller(game_id, token, key), Postponer(self._judges)
        turn = self._turns.setdefault(game_id, asyncio.Lock())

        async def attempt() -> Result:
            pause = _FIRST_PAUSE
            async with turn:
                while True:
                    game, standing = await self._load(caller)
                    actor = _actor(standing, token)
                    request = _request(key, once.body, standing) if once else None
                    table = self._table(game, postponer)
                    move = Move(table, actor, request, standing.earlier is not None)
                    result = play(move)
                    if await self._store(game_id, game.event_id, move):
                        return result
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_PAUSE)

        return await postponer.until_made(attempt)

    async def look(self, game_id: str, token: str | None) -> tuple[Game, Actor]:
        """The game as it is stored, and who holds the token."""
        game, standing = await self._load(_caller(game_id, token))
        return game, _actor(standing, token)

    async def news(self, game_id: str, after: int) -> News:
        last, _, _, missed = await self._standing(Caller(game_id, known=after))
        if missed or after >= last:
            return _news(min(after, last), map(log.parse_event, missed))
        return await self._database.call(lambda: _news(after, self.history(game_id, after, last)))

    def history(self, game_id: str, after: int, last: int) -> list[log.LogEvent]:
        """Blocks."""
        with self._database.read() as connection:
            stored = rows.log(connection, game_id, after, last)
        if not stored:
            raise _unknown_game()
        return list(map(log.parse_event, stored))

    async def _standing(self, caller: Caller) -> Standing:
        standing = await self._standings.call(caller)
        if standing is None:
            raise _unknown_game()
        return standing

    async def _load(self, caller: Caller) -> tuple[Game, Standing]:
        """The game up to the very event as of which the token and the key were looked up."""
        game_id = caller.game_id
        earlier = self._states.get(game_id)
        standing = await self._standing(caller._replace(known=earlier.event_id if earlier else 0))
        for game in (self._states.get(game_id), earlier):
            if game and game.event_id == standing.event_id:
                return game, standing
        # A state can be ahead of a database that was restored from a backup.
        start = earlier.copy() if earlier and earlier.event_id < standing.event_id else None
        if standing.missed:
            game = replay(map(log.parse_event, standing.missed), start)
        else:
            after, last = start.event_id if start else 0, standing.event_id
            game = await self._database.call(
                lambda: replay(self.history(game_id, after, last), start)
            )
        self._states[game_id] = game
        return game, standing

    def _table(self, game: Game, postponer: Postponer) -> Table:
        book = partial(self._database.call, self._books.find, game.settings.book or "")
        referee = Referee(default_catalogue(), game.settings, book, postponer)
        table = Table(game.copy(), self.clock(), self.chance, referee)
        engine.advance(table)
        return table

    async def _store(self, game_id: str, before: int, move: Move) -> bool:
        """False if another move came first."""
        table, request = move.table, None if move.repeated else move.request
        if not (table.events or request):
            return True
        news = _news(before, table.events)
        outcome = Outcome(
            game_id,
            before,
            [event.model_dump_json() for event in table.events],
            table.now,
            table.game.deadline,
            public=bool(news[1]),
            request=request,
            issued=move.issued,
            besides=_besides(move),
        )
        if outcome.besides:
            # Alone, as it may wait for a book's lock.
            (stored,) = await self._database.call(store, self._database, [outcome])
        else:
            stored = await self._outcomes.call(outcome)
        if stored:
            self._states[game_id] = table.game
            self.on_move(game_id, before, news)
        return stored


def _besides(move: Move) -> Callable[[Connection], object] | None:
    game = move.table.game
    book = game.settings.book
    if not (book and game.records_votes and (rulings := rulings_of_votes(move.table))):
        return move.besides

    def record(connection: Connection) -> None:
        library.record(connection, book, rulings)
        if move.besides:
            move.besides(connection)

    return record


def _caller(game_id: str, token: str | None, key: str = "") -> Caller:
    return Caller(game_id, tokens.digest(token) if token else "", key)


def _unknown_game() -> RequestError:
    return RequestError(404, "unknown_game", "id: there is no such game, or it has expired")


def _news(after: int, history: Iterable[log.LogEvent]) -> News:
    public, last = [], after
    for last, event in enumerate(history, after + 1):
        if data := log.publish(event):
            public.append((last, str(event.type), data))
    return last, public


def _weight(game: Game) -> int:
    words = sum(len(hand.sheet) for hand in game.hands) + len(game.read) + len(game.votes)
    return min(10 + words + len(game.own_tasks), _CACHED_WEIGHT)


def _actor(standing: Standing, token: str | None) -> Actor:
    if token is None:
        return SPECTATOR
    if standing.holder is None:
        raise RequestError(401, "wrong_token", "Authorization: this is no token of this game")
    return Actor(standing.holder.role, standing.holder.seat)


def _request(key: str, body: str, standing: Standing) -> Request:
    fingerprint = tokens.digest(body)
    if standing.earlier and standing.earlier.fingerprint != fingerprint:
        detail = "Idempotency-Key: this key was used for a different request"
        raise RequestError(422, "idempotency_key_reused", detail)
    return standing.earlier or Request(key, fingerprint, tokens.new_token())
