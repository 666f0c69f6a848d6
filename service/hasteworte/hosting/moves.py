"""Makes moves: loads a game, plays on a copy, and stores the events unless others came first."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from random import SystemRandom
from threading import Lock
from typing import NamedTuple, TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection

from hasteworte.errors import RequestError
from hasteworte.game import engine, log
from hasteworte.game.replay import replay
from hasteworte.game.state import SPECTATOR, Actor, Game
from hasteworte.game.table import Table
from hasteworte.hosting import library, tokens
from hasteworte.hosting.judge import Referee, rulings_of_votes
from hasteworte.hosting.live import News
from hasteworte.hosting.postponing import promptly
from hasteworte.rules.rulings import Rulings
from hasteworte.rules.validation.catalogue import default_catalogue
from hasteworte.store import games as rows
from hasteworte.store import moves
from hasteworte.store.database import Database

Result = TypeVar("Result")
_CACHED_WEIGHT = 30_000  # about as many words on sheets


class Once(NamedTuple):
    """A request with an Idempotency-Key."""

    key: str
    body: str


@dataclass(slots=True)
class Move:
    table: Table
    actor: Actor
    repeated: bool  # the request has taken effect before
    salt: str  # the same for each repetition
    besides: list[Callable[[Connection], object]] = field(default_factory=list)


class Moves:
    def __init__(self, database: Database, books: library.Library) -> None:
        self._database, self._books = database, books
        # Only saves replaying the log. A state in here never changes: each move works on a copy.
        self._states: LRUCache[str, Game] = LRUCache(_CACHED_WEIGHT, getsizeof=_weight)
        self._lock = Lock()
        self.chance = SystemRandom()
        self.clock: Callable[[], float] = time.time
        self.on_move: Callable[[str, int, News], None] = lambda game_id, after, news: None

    def look(self, game_id: str, token: str | None) -> tuple[Game, Actor]:
        """The game as it is stored, and who holds the token."""
        with self._database.read() as connection:
            game, standing = self._load(connection, game_id, token)
        return game, _actor(standing, token)

    def make(
        self,
        game_id: str,
        play: Callable[[Move], Result],
        token: str | None = None,
        once: Once | None = None,
    ) -> Result:
        """`play` gets the game as of now, again if it is overtaken. An exception stores nothing."""
        with self._database.read() as connection:
            while True:
                try:
                    return self._try(connection, game_id, play, token, once)
                except moves.OvertakenError:
                    continue

    def _try(
        self,
        connection: Connection,
        game_id: str,
        play: Callable[[Move], Result],
        token: str | None,
        once: Once | None,
    ) -> Result:
        key = tokens.digest(f"{token or 'join'} {once.key}") if once else ""
        stored, standing = self._load(connection, game_id, token, key)
        actor = _actor(standing, token)
        request = _new_request(key, once.body, standing) if once else None
        game, book = stored.copy(), stored.settings.book
        referee = Referee(
            default_catalogue(), game.settings, partial(self._rulings, connection, book)
        )
        table = Table(game, self.clock(), self.chance, referee)
        engine.advance(table)
        salt = request.salt if request else standing.salt or ""
        move = Move(table, actor, standing.salt is not None, salt)
        result = play(move)
        if book and game.records_votes and (rulings := rulings_of_votes(table)):
            move.besides.append(partial(library.record, book_id=book, rulings=rulings))
        if table.events or request or move.besides:
            self._store(connection, game_id, stored.event_id, move, request)
        return result

    def _store(
        self,
        connection: Connection,
        game_id: str,
        before: int,
        move: Move,
        request: moves.Request | None,
    ) -> None:
        table = move.table
        data, news = (
            [each.model_dump_json() for each in table.events],
            news_of(before, table.events),
        )
        outcome = moves.Outcome(
            before, data, bool(news[1]), table.game.deadline, table.now, request, move.besides
        )
        moves.store(self._database, connection, game_id, outcome)
        self._keep(game_id, table.game)
        self.on_move(game_id, before, news)

    def _rulings(self, connection: Connection, book: str | None) -> Rulings | None:
        if book is None:
            return None
        work = partial(self._books.rulings_in, connection, book)
        return promptly(("book", book), work, partial(self._books.rulings, book))

    def _load(
        self, connection: Connection, game_id: str, token: str | None, key: str = ""
    ) -> tuple[Game, moves.Standing]:
        with self._lock:
            game = self._states.get(game_id)
        standing = moves.standing(connection, game_id, tokens.digest(token) if token else "", key)
        if standing is None:
            raise unknown_game()
        if game and game.event_id > standing.event_id:
            game = None  # the database was restored from a backup
        if game is None or game.event_id < standing.event_id:
            # No later events: the token and the key were looked up as of this one.
            stored = rows.log(connection, game_id, game.event_id if game else 0, standing.event_id)
            if not stored:
                raise unknown_game()
            game = replay(map(log.parse_event, stored), game.copy() if game else None)
            self._keep(game_id, game)
        return game, standing

    def _keep(self, game_id: str, game: Game) -> None:
        with self._lock:
            self._states[game_id] = game


def unknown_game() -> RequestError:
    return RequestError(404, "unknown_game", "id: there is no such game, or it has expired")


def news_of(after: int, history: Iterable[log.LogEvent]) -> News:
    public, last = [], after
    for last, event in enumerate(history, after + 1):
        if data := log.publish(event):
            public.append((last, str(event.type), data))
    return last, public


def _weight(game: Game) -> int:
    words = sum(len(hand.sheet) for hand in game.hands) + len(game.read) + len(game.votes)
    return min(10 + words + len(game.own_tasks), _CACHED_WEIGHT)


def _actor(standing: moves.Standing, token: str | None) -> Actor:
    if token is None:
        return SPECTATOR
    if standing.role is None:
        raise RequestError(401, "wrong_token", "Authorization: this is no token of this game")
    return Actor(standing.role, standing.seat)


def _new_request(key: str, body: str, standing: moves.Standing) -> moves.Request | None:
    """None for a repetition."""
    fingerprint = tokens.digest(body)
    if standing.fingerprint is None:
        return moves.Request(key, fingerprint, tokens.new_token())
    if standing.fingerprint != fingerprint:
        detail = "Idempotency-Key: this key was used for a different request"
        raise RequestError(422, "idempotency_key_reused", detail)
    return None
