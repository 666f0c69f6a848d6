"""Makes moves: loads a game, plays on a copy, and stores the events unless others came first."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import compress
from random import SystemRandom
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from sqlalchemy import Connection

from hasteworte.errors import RequestError
from hasteworte.game import engine, log, rounds
from hasteworte.game.move import Move
from hasteworte.game.replay import replay
from hasteworte.game.state import HOST, SPECTATOR, Actor, Game
from hasteworte.schemas.game import MAX_GAME_BYTES
from hasteworte.server.hosting import advice, library, tokens
from hasteworte.server.hosting.batches import Batches
from hasteworte.server.hosting.judge import Referee
from hasteworte.server.hosting.live import News, news_of
from hasteworte.server.store import games as rows
from hasteworte.server.store import moves as store
from hasteworte.server.store import notifications
from hasteworte.server.store.database import Database
from hasteworte.validating.catalogue import default_catalogue

Result = TypeVar("Result")
_CACHED_GAMES = 500
_THREADS = 4  # a game has at most one, so its costly words leave the others a way through


class Once(NamedTuple):
    """A request with an Idempotency-Key."""

    key: str
    body: str


@dataclass(slots=True)
class Attempt:
    """A move, who makes it, and the rows that are stored with its events or not at all."""

    game_id: str
    move: Move
    actor: Actor
    repeated: bool  # the request has taken effect before
    salt: str  # the same for each repetition
    request: store.Request | None  # if it is to be remembered
    besides: list[Callable[[Connection], object]] = field(default_factory=list)

    def outcome(self) -> store.Outcome:
        move, game = self.move, self.move.game
        before, new = game.event_id - len(move.events), [e.model_dump_json() for e in move.events]
        return store.Outcome(self.game_id, before, new, move.now, game.deadline, self.request)


@dataclass(slots=True)
class _Cached:
    """Only saves replaying the log. A state in here never changes: each move works on a copy."""

    game: Game | None = None


class Moves:
    """Turns are taken on the event loop; all work is done in threads."""

    def __init__(self, database: Database, books: library.Library) -> None:
        self._database, self._books = database, books
        self._threads = CapacityLimiter(_THREADS)
        # With a query and a commit of its own for each move, 200 games fall behind their clocks.
        self._lookups, self._commits = Batches(self._look_up_all), Batches(self._commit)
        self._cached = lru_cache(_CACHED_GAMES)(lambda game_id: _Cached())
        # Within one worker a game's moves take turns, rather than overtake each other.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.chance = SystemRandom()
        self.clock: Callable[[], float] = time.time
        self.on_move: Callable[[str, int, News], None] = lambda game_id, after, news: None

    async def make(
        self,
        game_id: str,
        play: Callable[[Attempt], Result],
        token: str | None = None,
        once: Once | None = None,
    ) -> Result:
        """`play` gets the game as of now, perhaps more than once. An exception stores nothing."""
        key = tokens.digest(f"{token or 'join'} {once.key}") if once else ""
        fingerprint = tokens.digest(once.body) if once else ""

        def try_once(game: Game, found: store.Lookup, referee: Referee) -> tuple[Attempt, Result]:
            repeated = found.fingerprint is not None
            actor = _actor(game, found, token)
            if repeated and found.fingerprint != fingerprint:
                detail = "Idempotency-Key: this key was used for a different request"
                raise RequestError(422, "idempotency_key_reused", detail)
            move = Move(game.copy(), self.clock(), self.chance, referee, self.unused_code)
            engine.advance(move)
            salt = found.salt or tokens.new_token()
            request = store.Request(key, fingerprint, salt) if key and not repeated else None
            attempt = Attempt(game_id, move, actor, repeated, salt, request)
            result = play(attempt)
            if found.size > MAX_GAME_BYTES:
                _stop_growing(game, attempt)
            return attempt, result

        async with self._turns.setdefault(game_id, asyncio.Lock()):
            while True:
                game, found = await self._load(game_id, token, key)
                referee = await self._referee(game_id, game)
                attempt, result = await to_thread.run_sync(
                    try_once, game, found, referee, limiter=self._threads
                )
                if await self._store(attempt):
                    return result

    async def look(self, game_id: str, token: str | None) -> tuple[Game, Actor]:
        """The game as it is stored, and who holds the token."""
        game, found = await self._load(game_id, token)
        return game, _actor(game, found, token)

    async def glance(self, game_id: str, game: Game) -> Move:
        """A move that emits nothing, and so needs neither a turn nor a copy."""
        referee = await self._referee(game_id, game)
        return Move(game, self.clock(), self.chance, referee, self.unused_code)

    async def news(self, game_id: str, after: int) -> News:
        last = (await self._look_up(game_id)).event_id
        if after >= last:
            return last, []
        return await self._database.call(lambda: news_of(after, self.history(game_id, after, last)))

    def history(self, game_id: str, after: int, last: int) -> list[log.LogEvent]:
        """Blocks."""
        if after >= last:
            return []
        with self._database.read() as connection:
            stored = rows.log(connection, game_id, after, last)
        if not stored:
            raise _unknown_game()
        return list(map(log.parse_event, stored))

    def unused_code(self) -> str:
        """Blocks."""
        with self._database.read() as connection:
            while store.look_up(connection, store.Caller(code := tokens.new_code()))[0]:
                continue
        return code

    def _look_up_all(self, callers: Sequence[store.Caller]) -> list[store.Lookup | None]:
        with self._database.read() as connection:
            return store.look_up(connection, *callers)

    async def _look_up(self, game_id: str, token: str | None = None, key: str = "") -> store.Lookup:
        digest = tokens.digest(token) if token else ""
        found = await self._lookups.call(store.Caller(game_id, digest, key))
        if found is None:
            raise _unknown_game()
        return found

    async def _load(
        self, game_id: str, token: str | None, key: str = ""
    ) -> tuple[Game, store.Lookup]:
        """The game up to the very event as of which the token and the key were looked up."""
        earlier = self._cached(game_id).game
        found = await self._look_up(game_id, token, key)
        for known in (self._cached(game_id).game, earlier):
            if known and known.event_id == found.event_id:
                return known, found
        # A state can be ahead of a database that was restored from a backup.
        start = earlier.copy() if earlier and earlier.event_id < found.event_id else None
        after = start.event_id if start else 0
        game = await self._database.call(
            lambda: replay(self.history(game_id, after, found.event_id), start)
        )
        self._keep(game_id, game)
        return game, found

    def _keep(self, game_id: str, game: Game) -> None:
        self._cached(game_id).game = game
        advice.prepare(game_id, game)

    async def _referee(self, game_id: str, game: Game) -> Referee:
        """Before the move takes one of the few threads, as a large book is slow to analyse."""
        settings = game.settings
        rulings = await self._books.analysed(settings.book) if settings.book else None
        return Referee(game_id, default_catalogue(), settings, rulings)

    async def _store(self, attempt: Attempt) -> bool:
        """False if another move came first."""
        move = attempt.move
        if not (move.events or attempt.request):
            return True
        rulings = [e.ruling for e in move.events if isinstance(e, log.VoteDecided) and e.ruling]
        if rulings and (book := move.game.settings.book):
            attempt.besides.append(partial(library.record, book_id=book, rulings=rulings))
            stored = None  # it locks the book, for which a whole batch must not wait
        else:
            stored = await self._commits.call(attempt)
        if stored is None:
            (stored,) = await self._database.call(self._commit, [attempt], wait=True)
        if stored:
            self._keep(attempt.game_id, move.game)
            before = move.game.event_id - len(move.events)
            self.on_move(attempt.game_id, before, news_of(before, move.events))
        return bool(stored)

    def _commit(self, attempts: Sequence[Attempt], *, wait: bool = False) -> list[bool | None]:
        """None for a game that another instance holds, so that it keeps no other waiting."""
        outcomes = [each.outcome() for each in attempts]
        with self._database.write() as connection:
            ends = store.hold(connection, [each.game_id for each in outcomes], wait=wait)
            stored = [
                store.follows(connection, each, ends.pop(each.game_id))
                if each.game_id in ends
                else None
                for each in outcomes
            ]
            store.append(connection, list(compress(outcomes, stored)))
            public = {}
            for attempt in compress(attempts, stored):
                for write in attempt.besides:
                    write(connection)
                if any(map(log.is_public, attempt.move.events)):
                    public[attempt.game_id] = attempt.move.game.event_id
            notifications.tell(self._database, connection, public)
        return stored


def _stop_growing(before: Game, attempt: Attempt) -> None:
    """A game that is full ends where it stands, and then stores nothing but its rematch."""
    move = attempt.move
    if before.phase in ("lobby", "finished"):
        rematch = move.game.next_game != before.next_game
        move.require(rematch or not (move.events or attempt.request), "game_too_large")
    elif move.game.phase != "finished":
        rounds.finish(move)


def _unknown_game() -> RequestError:
    return RequestError(404, "unknown_game", "id: there is no such game, or it has expired")


def _actor(game: Game, found: store.Lookup, token: str | None) -> Actor:
    if token is None:
        return SPECTATOR
    if found.digest:
        actor = HOST if found.person is None else game.actor(found.person)
        # Who repeats the request by which they gave up their seat is told that it worked.
        if actor or found.fingerprint:
            return actor or SPECTATOR
    raise RequestError(401, "wrong_token", "Authorization: this is no token of this game")
