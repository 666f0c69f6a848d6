"""Runs games: each move is one transaction that loads the log, plays, and appends to it."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from random import SystemRandom
from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Connection

from hasteworte.errors import RequestError
from hasteworte.game import engine, lobby, log
from hasteworte.game.replay import replay
from hasteworte.game.state import SPECTATOR, Actor, Game
from hasteworte.game.table import Table
from hasteworte.game.views import view
from hasteworte.hosting import library, tokens
from hasteworte.hosting.judge import Referee
from hasteworte.hosting.live import News
from hasteworte.hosting.postponing import promptly
from hasteworte.rules.rulings import Rulings
from hasteworte.rules.validation.catalogue import default_catalogue
from hasteworte.schemas import events
from hasteworte.schemas.books import AnswerRuling, Ruling, StrikeRuling
from hasteworte.schemas.export import GameExport
from hasteworte.schemas.game import Action, CreatedGame, Joining, NewGame, SeatToken
from hasteworte.schemas.view import GameView
from hasteworte.store import games as rows
from hasteworte.store.database import Database

_CACHED_WEIGHT = 30_000  # about as many words on sheets


class Games:
    def __init__(self, database: Database, books: library.Library) -> None:
        self._database, self._books = database, books
        self._chance = SystemRandom()
        # Only saves replaying the log. A state in here never changes: each move works on a copy.
        self._states: LRUCache[str, Game] = LRUCache(_CACHED_WEIGHT, getsizeof=_weight)
        self._lock = Lock()
        self.clock: Callable[[], float] = time.time
        self.on_move: Callable[[str, int, News], None] = lambda game_id, after, news: None

    def create(self, new: NewGame) -> CreatedGame:
        now, token = self.clock(), tokens.new_token()
        created = lobby.create(new, now, self._chance)
        with self._database.write() as connection:
            if new.book:
                library.authorise(connection, new.book, new.book_token or None)
            game_id = tokens.new_code()
            while rows.last_event_id(connection, game_id) is not None:
                game_id = tokens.new_code()
            rows.add_game(connection, game_id, now)
            data = [created.model_dump_json()]
            rows.append(connection, game_id, data, last_id=1, deadline=None, now=now)
            rows.add_token(connection, game_id, tokens.digest(token), "host", None)
        return CreatedGame(id=game_id, token=token)

    def join(self, game_id: str, joining: Joining, key: str | None) -> SeatToken:
        with self._move(game_id) as (connection, table):
            salt, repeated = _once(connection, game_id, "join", key, joining.model_dump_json())
            token = tokens.repeatable_token(key, salt) if key else tokens.new_token()
            if repeated:
                return SeatToken(seat=_actor(connection, game_id, token).seat or 0, token=token)
            seat = lobby.join(table, joining)
            role = "member" if len(table.game.players[seat].members) > 1 else "player"
            rows.add_token(connection, game_id, tokens.digest(token), role, seat)
            return SeatToken(seat=seat, token=token)

    def reissue(self, game_id: str, token: str, seat: int) -> SeatToken:
        with self._move(game_id) as (connection, table):
            if _actor(connection, game_id, token).role != "host":
                raise engine.NotAllowedError("token: only the host can reissue a seat's token")
            table.require(seat < len(table.game.players), "no_such_seat")
            new = SeatToken(seat=seat, token=tokens.new_token())
            rows.revoke_player(connection, game_id, seat)
            rows.add_token(connection, game_id, tokens.digest(new.token), "player", seat)
            table.emit(events.TokenReissued(seat=seat))
            return new

    def act(self, game_id: str, token: str, action: Action, key: str | None) -> GameView:
        with self._move(game_id) as (connection, table):
            actor = _actor(connection, game_id, token)
            caller = f"{actor.role} {actor.seat}"
            if not _once(connection, game_id, caller, key, action.model_dump_json())[1]:
                engine.act(table, actor, action)
        return view(game_id, table.game, actor, self.clock())

    def view(self, game_id: str, token: str | None) -> GameView:
        with self._database.read() as connection:
            game = self._load(connection, game_id)
            actor = _actor(connection, game_id, token) if token else SPECTATOR
        if game.deadline is not None and game.deadline <= self.clock():
            game = self.advance(game_id)
        return view(game_id, game, actor, self.clock())

    def advance(self, game_id: str) -> Game:
        with self._move(game_id) as (_, table):
            return table.game

    def export(self, game_id: str) -> GameExport:
        with self._move(game_id) as (connection, table):
            table.require(table.game.phase == "finished", "game_not_finished")
            history = map(log.parse_event, rows.events_after(connection, game_id, 0))
            return GameExport(
                game=view(game_id, table.game, SPECTATOR, table.now),
                events=[event.model_dump(mode="json", exclude={"age"}) for event in history],
            )

    def news(self, game_id: str, after: int) -> News:
        with self._database.read() as connection:
            last = _last_event_id(connection, game_id)
            stored = rows.events_after(connection, game_id, after) if after < last else ()
        return _news(min(after, last), map(log.parse_event, stored))

    @contextmanager
    def _move(self, game_id: str) -> Iterator[tuple[Connection, Table]]:
        """The game, locked and brought up to now. An exception in the block stores nothing."""
        with self._database.write() as connection:
            game = self._load(connection, game_id, lock=True).copy()
            book, before = game.settings.book, game.event_id
            rulings_of = partial(self._rulings, connection, book)
            referee = Referee(default_catalogue(), game.settings, rulings_of)
            table = Table(game, self.clock(), self._chance, referee)
            engine.advance(table)
            yield connection, table
            news = _news(before, table.events)
            if table.events:
                data = [event.model_dump_json() for event in table.events]
                rows.append(
                    connection,
                    game_id,
                    data,
                    last_id=game.event_id,
                    deadline=game.deadline,
                    now=table.now,
                )
                if news[1]:
                    rows.notify(connection, game_id, game.event_id)
                if book and game.records_votes and (rulings := _rulings_of(table)):
                    library.record(connection, book, rulings)
        if table.events:
            self._keep(game_id, game)
            self.on_move(game_id, before, news)

    def _rulings(self, connection: Connection, book: str | None) -> Rulings | None:
        if book is None:
            return None
        work = partial(self._books.rulings_in, connection, book)
        return promptly(("book", book), work, partial(self._books.rulings, book))

    def _load(self, connection: Connection, game_id: str, *, lock: bool = False) -> Game:
        with self._lock:
            game = self._states.get(game_id)
        last = _last_event_id(connection, game_id, lock=lock)
        if game and game.event_id > last:
            game = None  # the database was restored from a backup
        if game is None or game.event_id < last:
            stored = rows.events_after(connection, game_id, game.event_id if game else 0)
            game = replay(map(log.parse_event, stored), game.copy() if game else None)
            self._keep(game_id, game)
        return game

    def _keep(self, game_id: str, game: Game) -> None:
        with self._lock:
            self._states[game_id] = game


def _weight(game: Game) -> int:
    words = sum(len(hand.sheet) for hand in game.hands) + len(game.read) + len(game.votes)
    return min(10 + words + len(game.own_tasks), _CACHED_WEIGHT)


def _news(after: int, history: Iterable[log.LogEvent]) -> News:
    public, last = [], after
    for last, event in enumerate(history, after + 1):
        if data := log.publish(event):
            public.append((last, str(event.type), data))
    return last, public


def _last_event_id(connection: Connection, game_id: str, *, lock: bool = False) -> int:
    last = rows.last_event_id(connection, game_id, lock=lock)
    if last is None:
        raise RequestError(404, "unknown_game", "id: there is no such game, or it has expired")
    return last


def _actor(connection: Connection, game_id: str, token: str) -> Actor:
    holder = rows.holder(connection, game_id, tokens.digest(token))
    if holder is None:
        raise RequestError(401, "wrong_token", "Authorization: this is no token of this game")
    return Actor(*holder)


def _once(
    connection: Connection, game_id: str, caller: str, key: str | None, body: str
) -> tuple[str, bool]:
    """The request's salt, and whether it has taken effect before."""
    if not key:
        return "", False
    name, fingerprint = tokens.digest(f"{caller} {key}"), tokens.digest(body)
    earlier = rows.recall(connection, game_id, name)
    if earlier is None:
        salt = tokens.new_token()
        rows.remember(connection, game_id, name, rows.Remembered(fingerprint, salt))
        return salt, False
    if earlier.fingerprint != fingerprint:
        detail = "Idempotency-Key: this key was used for a different request"
        raise RequestError(422, "idempotency_key_reused", detail)
    return earlier.salt, True


def _rulings_of(table: Table) -> list[Ruling]:
    """The votes that just ended; one in which nobody voted says nothing."""
    game, found = table.game, list[Ruling]()
    read = {each.read_id: each.word for each in game.read}
    for vote in table.events:
        if not isinstance(vote, events.VoteClosed) or not vote.ayes + vote.noes:
            continue
        note = f"{vote.ayes}:{vote.noes}"
        if vote.kind == "objection":
            found.append(
                AnswerRuling(
                    kind="answer",
                    task=game.task or "",
                    word=vote.word,
                    valid=vote.accepted,
                    note=note,
                )
            )
        elif vote.read_id in read:
            found.append(
                StrikeRuling(
                    kind="strike",
                    read=read[vote.read_id],
                    word=vote.word,
                    strike=not vote.accepted,
                    note=note,
                )
            )
    return found
